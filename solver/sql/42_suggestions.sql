-- The best next guesses, for one game or for a table of games; and the scores of any guesses.

-- Each of read_states(), with its `words_left` and `likeliest` on the open boards, and any `problem`:
-- its own, a turn that hard mode forbids, letters for no single board, or a board that no word fits.
CREATE MACRO solver_core.standing(rules__, states__, boards__, remaining__) AS TABLE
SELECT states.state, coalesce(left_over.words_left, 0) AS words_left, left_over.likeliest, coalesce(
    states.problem,
    CASE WHEN rules.first_letter AND len([1 FOR told__ IN states.letters IF told__.kind = 'given']) = 0
        THEN rules.name || ' gives the first letter, so that is needed first. If it is m, add green := ''1m''.'
    END,
    CASE WHEN rules.hard_mode IS NULL THEN NULL ELSE list_any_value([
        format('Turn {} of {} is not legal in hard mode: it goes against earlier marks.', row__.turn, states.typed)
        FOR row__ IN states.shown IF list_bool_or([
            solver_core.breaks(row__.guess, demand__) FOR demand__ IN solver_core.clues(states.shown[:row__.turn - 1], rules.hard_mode)
        ])
    ]) END,
    CASE
        WHEN left_over.open_boards > 1 AND len([1 FOR told__ IN states.letters IF told__.kind <> 'avoided']) > 0
        THEN 'green, yellow, contains and exclude are about one board. For several, give turns.'
    END,
    solver_core.no_word_fits(rules.dictionary, states.typed, left_over.empty_board)
) AS problem
FROM query_table(rules__) AS rules, query_table(states__) AS states LEFT JOIN (
    SELECT state, count(*) AS open_boards, sum(words_left)::BIGINT AS words_left, min(board) FILTER (words_left IS NULL) AS empty_board,
        arg_max(likeliest, (chance, -board)) AS likeliest
    FROM query_table(boards__) LEFT JOIN (
        SELECT state, board, count(*) AS words_left, max(chance) AS chance,
            arg_min(written, (-weight, solver_core.sorting_as(word, game.alphabet, game.by_code_point))) AS likeliest
        FROM query_table(remaining__), query_table(rules__) AS game GROUP BY state, board
    ) USING (state, board)
    GROUP BY state
) AS left_over ON left_over.state = states.state;

-- The standing() of each of `asked__` (state, items, searches), with a row for each guess that is
-- scored. A state that is won, or has a problem, is one row with no `word`.
CREATE MACRO solver_core.advice(rules__, pool__, asked__) AS TABLE
WITH states AS (
    SELECT each_state.*, asked.searches
    FROM solver_core.read_states(rules__, asked__) AS each_state JOIN query_table(asked__) AS asked USING (state)
),
open_boards AS (FROM solver_core.boards(rules__, 'states') WHERE solution IS NULL),
remaining AS (FROM solver_core.remaining(rules__, pool__, 'open_boards'))
SELECT standing.*, guess.* EXCLUDE (state, written, display),
    coalesce(guess.written, solver_core.with_real_tiles(guess.word, rules.stand_ins, rules.tiles)) AS written,
    coalesce(guess.display, solver_core.with_real_tiles(guess.word, rules.stand_ins, rules.tiles)) AS display
FROM query_table(rules__) AS rules, solver_core.standing(rules__, 'states', 'open_boards', 'remaining') AS standing
LEFT JOIN solver_core.scored(rules__, pool__, 'remaining', 'states') AS guess ON guess.state = standing.state;

-- advice() for one game, whose problem is an error. `given__` has turns, facts, refused and offered.
CREATE MACRO solver_core.advice_on(setting__, weights__, given__) AS TABLE
WITH game_rules AS (FROM solver_core.active_rules(setting__)),
game_pool AS (FROM solver_core.pool('game_rules', weights__)),
one_game AS (
    SELECT 1 AS state, searches, solver_core.turn_items(turns) || solver_core.letter_items(facts)
        || solver_core.items('refused', solver_core.as_list('refused', refused))
        || solver_core.items('offered', solver_core.as_list('words', offered)) AS items
    FROM query_table(given__)
)
FROM solver_core.advice('game_rules', 'game_pool', 'one_game') WHERE CASE WHEN problem IS NULL THEN word IS NOT NULL ELSE error(problem) END;

CREATE MACRO solver_core.suggestions(
    game, turns := [], hard := false, length := NULL, dictionary := NULL, boards := NULL, guesses := NULL, refused := [],
    green := NULL, yellow := NULL, contains := NULL, exclude := NULL, n := NULL, weights := NULL
) AS TABLE
WITH own__ AS (FROM solver_core.own_weights(weights)),
setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, boards, guesses, hard),
given__(turns, facts, refused, offered, searches) AS (
    SELECT turns, [green::VARCHAR, yellow::VARCHAR, contains::VARCHAR, exclude::VARCHAR], refused, NULL, true
),
first__(most) AS (SELECT n)
SELECT written AS word, display, score, chance FROM first__, solver_core.advice_on('setting__', weights, 'given__')
WHERE CASE WHEN problem IS NULL THEN place <= coalesce(most, place) ELSE true END ORDER BY place;
COMMENT ON MACRO TABLE solver_core.suggestions IS
    'The next guesses, best first, as word, display, score and chance: FROM suggestions(''termo'', [''torça:YBBBG''], n := 3). The score is the guesses expected to be left over, less penalties for risk. It also takes green, yellow, contains and exclude.';

CREATE MACRO solver_core.ratings(
    game, words, turns := [], length := NULL, dictionary := NULL, boards := NULL, guesses := NULL,
    green := NULL, yellow := NULL, contains := NULL, exclude := NULL, n := NULL, weights := NULL
) AS TABLE
WITH own__ AS (FROM solver_core.own_weights(weights)),
setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, boards, guesses, false),
given__(turns, facts, refused, offered, searches) AS (
    SELECT turns, [green::VARCHAR, yellow::VARCHAR, contains::VARCHAR, exclude::VARCHAR], NULL, words, false
),
first__(most) AS (SELECT n)
SELECT written AS word, display, rating AS score, chance FROM first__, solver_core.advice_on('setting__', weights, 'given__')
QUALIFY row_number() OVER (ORDER BY rating DESC, round(chance, 12) DESC, alphabetical) <= coalesce(most, 1e18)
ORDER BY rating DESC, round(chance, 12) DESC, alphabetical;
COMMENT ON MACRO TABLE solver_core.ratings IS
    'Any guesses, best first, as word, display, score and chance, on the scale of suggestions: FROM ratings(''termo'', [''areio'', ''torça'']).';

-- Games with the same turns are one state. The states are worked out a batch at a time, so that memory
-- does not grow with the table. One with more turns has fewer words left, and takes less room.
CREATE MACRO solver_core.advice_by_id(setting__, weights__, games__) AS TABLE
WITH RECURSIVE
game_rules AS (FROM solver_core.active_rules(setting__)),
game_pool AS (FROM solver_core.pool('game_rules', weights__)),
each_game AS (
    SELECT *, dense_rank() OVER (ORDER BY items) AS state
    FROM (SELECT id, row_number() OVER () AS number, solver_core.turn_items(turns) AS items FROM query_table(games__))
),
batched AS (
    SELECT state, items, true AS searches, floor(sum(rules.boards / least(greatest(len(items), 1), 3)) OVER (ORDER BY state) / 300) AS batch
    FROM (SELECT DISTINCT ON (state) state, items FROM each_game), game_rules AS rules
),
advised(batch, state, words_left, likeliest, written, problem) AS (
    SELECT -1::DOUBLE, NULL::BIGINT, NULL::BIGINT, NULL::VARCHAR, NULL::VARCHAR, NULL::VARCHAR FROM solver_core.ballast('game_rules')
    UNION ALL (
        WITH this_batch AS (FROM batched WHERE batch = (SELECT max(batch) + 1 FROM advised))
        SELECT batch, state, words_left, likeliest, written, problem
        FROM this_batch JOIN solver_core.advice('game_rules', 'game_pool', 'this_batch') USING (state)
        QUALIFY row_number() OVER (PARTITION BY state ORDER BY place) = 1
        UNION ALL SELECT NULL, NULL, NULL, NULL, NULL, NULL FROM solver_core.ballast('this_batch')
    )
)
SELECT id, number, advised.* FROM each_game JOIN advised USING (state);

CREATE MACRO solver_core.hints(
    game, relation, hard := false, length := NULL, dictionary := NULL, boards := NULL, guesses := NULL, weights := NULL
) AS TABLE
WITH own__ AS (FROM solver_core.own_weights(weights)),
games__ AS (SELECT given.id, given.turns FROM query_table(relation) AS given),
setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, boards, guesses, hard)
SELECT id, CASE WHEN problem IS NULL THEN words_left END AS words_left, CASE WHEN problem IS NULL THEN likeliest END AS likeliest,
    CASE WHEN problem IS NULL THEN written END AS suggestion, problem AS error
FROM (FROM setting__), solver_core.advice_by_id('setting__', weights, 'games__') ORDER BY number;
COMMENT ON MACRO TABLE solver_core.hints IS
    'For each row of a table or view that has id and turns: id, words_left, likeliest, suggestion, and the error of a mistyped game. FROM hints(''termo'', ''my_games'').';
