-- The words that may still be a board's secret.

-- words_in_play, with only the columns that the macros below need.
CREATE MACRO solver_core.pool(game__, length__, dictionary__) AS TABLE
SELECT listed.word, listed.display, listed.weight, listed.is_answer, listed.acceptance,
    listed.sources, coalesce(array_to_string(listed.tiles, ''), listed.word) AS written
FROM solver_core.in_play(
    solver_core.game_preset(game__), length__, solver_core.game_dictionary(game__, dictionary__), true
) AS listed;

-- Of the words that fit each board of each state, the marked answers; or, if none of those fits,
-- all of them. `fitting__` names a relation with state, board and the columns of pool().
CREATE MACRO solver_core.remaining(fitting__) AS TABLE
SELECT *, weight / coalesce(nullif(sum(weight) OVER (PARTITION BY state, board), 0), 1) AS chance
FROM (
    FROM query_table(fitting__)
    QUALIFY is_answer OR NOT bool_or(is_answer) OVER (PARTITION BY state, board)
);

CREATE MACRO solver_core.no_word_fits(dictionary__, board__) AS error(format(
    'No word of {} fits the marks on board {}. Check them; or else the secret is banned or missing.',
    dictionary__, board__
));

CREATE MACRO solver_core.board_candidates(game__, turns__, board__, length__, dictionary__, boards__) AS TABLE
WITH
game_rules AS MATERIALIZED (FROM solver_core.rules(game__, length__, dictionary__, boards__, NULL, false)),
asked AS MATERIALIZED (
    SELECT list_name, alphabet, array_to_string(list_sort(split(alphabet, '')), '') AS code_points,
        wanted_board, solver_core.clues([row__ FOR row__ IN shown IF row__.board = wanted_board], NULL) AS clues
    FROM solver_core.read_turns('game_rules', turns__), (SELECT board__ AS wanted_board)
    WHERE wanted_board BETWEEN 1 AND boards
        OR error(concat('board must be from 1 to ', boards, ', not ', wanted_board, '.'))
),
fitting AS (
    SELECT 1 AS state, 1 AS board, pool.*
    FROM solver_core.pool(game__, length__, dictionary__) AS pool, asked
    WHERE solver_core.fits(pool.word, asked.clues)
)
SELECT found.written AS word, found.display, found.chance
FROM asked LEFT JOIN solver_core.remaining('fitting') AS found ON true
WHERE if(found.word IS NULL, solver_core.no_word_fits(list_name, wanted_board), true)
ORDER BY found.weight DESC,
    if(alphabet = code_points, found.word, translate(found.word, alphabet, code_points));

CREATE MACRO solver_core.candidates(
    game, turns := [], board := 1, length := 5, dictionary := NULL, boards := NULL
) AS TABLE
FROM solver_core.board_candidates(game, turns, board, length, dictionary, boards);
COMMENT ON MACRO TABLE solver_core.candidates IS
    'The words that may be a board''s secret, likeliest first, as word, display and chance: FROM candidates(''termo'', [''torça:YBBBG'']).';
