-- The words that may still be a board's secret. `states__` names a relation like read_states().

-- A row for each state and board, with the `clues` that bind its secret.
CREATE MACRO solver_core.boards(rules__, states__) AS TABLE
SELECT state, board, CASE WHEN trim(board_rows[-1].marks, 'G') = '' THEN board_rows[-1].guess END AS solution,
    solver_core.with_letters(solver_core.clues(board_rows, NULL), letters, length)
    || [solver_core.clue(5, word__, false) FOR word__ IN solver_core.words_of(words, 'refused')] AS clues
FROM (
    SELECT state, board, letters, words, length, [row__ FOR row__ IN shown IF row__.board = board] AS board_rows
    FROM (
        SELECT states.*, rules.length, unnest(generate_series(1, rules.boards)) AS board
        FROM query_table(states__) AS states, query_table(rules__) AS rules
        WHERE states.problem IS NULL
    )
);

-- A bit for each of the first 62 letters of the alphabet that a text has.
CREATE MACRO solver_core.letter_bits(text__, alphabet__) AS
    coalesce(list_bit_or([
        1::UBIGINT << least(instr(alphabet__, letter__), 63)::UBIGINT FOR letter__ IN split(text__, '') IF letter__ <> ''
    ]), 0) & 9223372036854775806;

-- Of the words of pool() that fit each of boards(), the marked answers; or, if none of those fits,
-- all of them.
CREATE MACRO solver_core.remaining(rules__, pool__, boards__) AS TABLE
WITH fitting AS (
    SELECT state, board, pool.* EXCLUDE (bits)
    FROM (
        SELECT each_word.*, CASE WHEN board_count > 8 THEN solver_core.letter_bits(word, rules.alphabet) END AS bits
        FROM query_table(pool__) AS each_word, query_table(rules__) AS rules, (SELECT count(*) AS board_count FROM query_table(boards__))
    ) AS pool, (
        SELECT state, board, clues,
            solver_core.letter_bits(solver_core.concatenated([clue__.pattern FOR clue__ IN clues IF clue__.holds]), rules.alphabet) AS present,
            present | solver_core.letter_bits(
                solver_core.concatenated([clue__.pattern FOR clue__ IN clues IF clue__.pattern LIKE '!%_!%' ESCAPE '!']), rules.alphabet
            ) AS known
        FROM query_table(boards__), query_table(rules__) AS rules
    )
    -- The letters that are known to be there, or not to be, rule most words out in one step. For a
    -- few boards, that saves less than the bits cost.
    WHERE CASE WHEN bits & known <> present THEN false ELSE solver_core.fits(word, clues) END
)
SELECT fitting.*, weight / coalesce(nullif(total, 0), 1) AS chance
FROM fitting JOIN (
    SELECT state, board, bool_or(is_answer) AS has_answer, coalesce(sum(weight) FILTER (is_answer), sum(weight)) AS total
    FROM fitting GROUP BY state, board
) USING (state, board)
WHERE is_answer OR NOT has_answer;

CREATE MACRO solver_core.no_word_fits(dictionary__, typed__, board__) AS format(
    'No word of {} fits {} on board {}. Check the marks; or else the secret is banned or missing.',
    dictionary__, coalesce(typed__, 'this game'), board__
);

CREATE MACRO solver_core.board_candidates(setting__, weights__, given__) AS TABLE
WITH
game_rules AS (FROM solver_core.active_rules(setting__)),
game_pool AS (FROM solver_core.pool('game_rules', weights__)),
asked AS (
    SELECT 1 AS state, board::INTEGER AS board, solver_core.turn_items(turns) || solver_core.letter_items(facts) AS items
    FROM query_table(given__)
),
states AS (FROM solver_core.read_states('game_rules', 'asked')),
wanted AS (SELECT boards.* FROM solver_core.boards('game_rules', 'states') AS boards JOIN asked USING (state, board))
SELECT found.written AS word, found.display, found.chance,
    row_number() OVER (ORDER BY found.weight DESC, solver_core.sorting_as(found.word, rules.alphabet, rules.by_code_point)) AS place
FROM game_rules AS rules, asked JOIN states USING (state) LEFT JOIN solver_core.remaining('game_rules', 'game_pool', 'wanted') AS found USING (state)
WHERE CASE
    WHEN found.word IS NOT NULL THEN true
    WHEN states.problem IS NOT NULL THEN error(states.problem)
    WHEN asked.board BETWEEN 1 AND rules.boards THEN error(solver_core.no_word_fits(rules.dictionary, states.typed, asked.board))
    ELSE error(concat('board must be from 1 to ', rules.boards, ', not ', asked.board, '.'))
END;

CREATE MACRO solver_core.candidates(
    game, turns := [], board := 1, length := NULL, dictionary := NULL, boards := NULL,
    green := NULL, yellow := NULL, contains := NULL, exclude := NULL, n := NULL, weights := NULL
) AS TABLE
WITH own__ AS (FROM solver_core.own_weights(weights)),
setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, boards, NULL, false),
given__(turns, board, facts) AS (SELECT turns, board, [green::VARCHAR, yellow::VARCHAR, contains::VARCHAR, exclude::VARCHAR]),
first__(most) AS (SELECT n)
SELECT word, display, chance FROM first__, solver_core.board_candidates('setting__', weights, 'given__')
WHERE most IS NULL OR place <= most ORDER BY place;
COMMENT ON MACRO TABLE solver_core.candidates IS
    'The words that may be a board''s secret, likeliest first, as word, display and chance: FROM candidates(''termo'', [''torça:YBBBG'']). It also takes green := ''1c,3r'', yellow, contains and exclude; and n, for only the first so many.';
