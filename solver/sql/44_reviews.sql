-- How good each guess of some games was, and how kind its marks were.

-- `games__` has state and items. A game gives a row for each turn, or one with its problem.
CREATE MACRO solver_core.rated_turns(rules__, pool__, games__) AS TABLE
WITH
whole_games AS (FROM solver_core.read_states(rules__, games__)),

-- A game after each number of turns. Games that have shown the same marks share a state.
stages AS (
    SELECT *, dense_rank() OVER (ORDER BY shown, letters) AS state FROM (
        SELECT number, done, letters, [row__ FOR row__ IN every_row IF row__.turn <= done] AS shown,
            [row__ FOR row__ IN every_row IF row__.turn = done + 1] AS next_rows,
            array_to_string([item__.typed FOR item__ IN items[:done]], ' ') AS typed
        FROM (
            SELECT state AS number, items, letters, shown AS every_row, unnest(generate_series(0, turn_count)) AS done
            FROM whole_games JOIN query_table(games__) USING (state) WHERE problem IS NULL
        )
    )
),
states AS (
    SELECT state, any_value(done) AS turn_count, min(typed) AS typed, any_value(shown) AS shown,
        any_value(letters) AS letters, NULL::VARCHAR AS problem,
        coalesce(list(DISTINCT {kind: 'offered', word: next_rows[1].guess}) FILTER (len(next_rows) > 0), []) AS words,
        max(len(next_rows)) > 0 AS searches
    FROM stages GROUP BY state
),
all_boards AS (FROM solver_core.boards(rules__, 'states')),
open_boards AS (FROM all_boards WHERE solution IS NULL),
remaining AS (FROM solver_core.remaining(rules__, pool__, 'open_boards')),
standings AS (FROM solver_core.standing(rules__, 'states', 'open_boards', 'remaining')),
guesses_scored AS (FROM solver_core.scored(rules__, pool__, 'remaining', 'states')),

problems AS (
    SELECT number, arg_min(problem, done) AS problem FROM (
        SELECT state AS number, 0 AS done, problem FROM whole_games
        UNION ALL SELECT number, done, problem FROM stages JOIN standings USING (state)
        UNION ALL SELECT number, done, format('In {}, the word that won board {} goes against earlier marks.', typed, board)
        FROM stages JOIN all_boards USING (state) WHERE NOT solver_core.fits(solution, clues)
    ) WHERE problem IS NOT NULL GROUP BY number
),

-- Luck is the share of outcomes that would have left more of the weight. A win leaves none.
played_rows AS (SELECT number, done, state, unnest(next_rows, max_depth := 2) FROM stages),
outcomes AS (
    SELECT state, board, guess, solver_core.feedback(guess, word) AS marks, round(sum(chance), 12) AS chance,
        CASE WHEN bool_or(guess = word) THEN 0 ELSE round(sum(chance), 12) END AS leaves
    FROM (SELECT DISTINCT state, board, guess FROM played_rows) JOIN remaining USING (state, board)
    GROUP BY ALL
),
fortunes AS (
    SELECT number, done, avg(luck) AS luck FROM (
        SELECT number, done, sum(chance * CASE WHEN leaves > came THEN 1 WHEN leaves = came THEN 0.5 ELSE 0 END) AS luck
        FROM (
            SELECT number, done, board, chance, leaves,
                coalesce(max(leaves) FILTER (outcomes.marks = played_rows.marks) OVER (PARTITION BY number, done, board), 0) AS came
            FROM played_rows JOIN outcomes USING (state, board, guess)
        )
        GROUP BY number, done, board
    )
    GROUP BY number, done
),

rated AS (
    SELECT before.number, before.done + 1 AS turn,
        coalesce(own.written, solver_core.with_real_tiles(own.word, rules.stand_ins, rules.tiles)) AS guess,
        earlier.words_left AS words_before, later.words_left AS words_after,
        CASE WHEN own.rating >= best.rating THEN guess ELSE best.written END AS best,
        -- A point is lost for each hundredth of a guess that it is expected to cost more.
        round(100 * least(greatest(1 - (best.rating - own.rating), 0), 1), 1) AS skill, round(100 * fortunes.luck, 1) AS luck
    FROM query_table(rules__) AS rules, stages AS before
    JOIN stages AS after ON after.number = before.number AND after.done = before.done + 1
    JOIN standings AS earlier ON earlier.state = before.state
    JOIN standings AS later ON later.state = after.state
    JOIN guesses_scored AS own ON own.state = before.state AND own.word = before.next_rows[1].guess
    JOIN guesses_scored AS best ON best.state = before.state AND best.place = 1
    JOIN fortunes ON fortunes.number = before.number AND fortunes.done = before.done
    WHERE before.number NOT IN (SELECT number FROM problems)
)
FROM rated UNION ALL BY NAME FROM problems;

-- A batch of games at a time, so that memory does not grow with the table. Games that open alike go together.
CREATE MACRO solver_core.reviews_by_id(setting__, weights__, games__) AS TABLE
WITH RECURSIVE
-- Today's bans and past answers, which a saved game's own secret is among, did not hold when it was played.
game_rules AS (SELECT * REPLACE (NULL::VARCHAR[] AS scopes) FROM solver_core.active_rules(setting__)),
game_pool AS (FROM solver_core.pool('game_rules', weights__)),
each_game AS (
    SELECT id, state, items, (row_number() OVER (ORDER BY items) - 1) * rules.boards // 100 AS batch
    FROM (SELECT id, row_number() OVER () AS state, solver_core.turn_items(turns) AS items FROM query_table(games__)), game_rules AS rules
),
reviewed(batch, review) AS (
    SELECT -1::BIGINT, NULL::STRUCT(
        number BIGINT, turn BIGINT, guess VARCHAR, words_before BIGINT, words_after BIGINT, best VARCHAR, skill DOUBLE, luck DOUBLE, problem VARCHAR
    ) FROM solver_core.ballast('game_rules')
    UNION ALL (
        WITH this_batch AS (FROM each_game WHERE batch = (SELECT max(batch) + 1 FROM reviewed))
        SELECT NULL, each_turn FROM solver_core.rated_turns('game_rules', 'game_pool', 'this_batch') AS each_turn
        UNION ALL SELECT batch, NULL FROM solver_core.ballast('this_batch')
    )
)
SELECT id, review.* FROM reviewed JOIN each_game ON state = review.number;

CREATE MACRO solver_core.reviews(
    game, relation, hard := false, length := NULL, dictionary := NULL, boards := NULL, guesses := NULL, weights := NULL
) AS TABLE
WITH own__ AS (FROM solver_core.own_weights(weights)),
games__ AS (SELECT given.id, given.turns FROM query_table(relation) AS given),
setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, boards, guesses, hard)
SELECT id, turn, guess, words_before, words_after, best, skill, luck, problem AS error
FROM (FROM setting__), solver_core.reviews_by_id('setting__', weights, 'games__') ORDER BY number, turn;
COMMENT ON MACRO TABLE solver_core.reviews IS
    'For each turn of each row of a table or view that has id and turns: id, turn, guess, words_before, words_after, best, skill, luck. A mistyped game is one row, with its id and error. FROM reviews(''termo'', ''my_games'').';
