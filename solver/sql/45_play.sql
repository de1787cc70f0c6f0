-- Whole games. They are all played at once, a turn at a time. Games that have shown the same marks
-- are one state and share one guess, so the choice never sees a secret.

CREATE MACRO solver_core.played_games(setting__, weights__, given__) AS TABLE
WITH RECURSIVE
game_rules AS (FROM solver_core.active_rules(setting__)),
game_pool AS (FROM solver_core.pool('game_rules', weights__)),

-- Each game's secrets, and as number 0, the openers.
asked AS (
    SELECT number AS state, CASE
        WHEN rules.boards = 1 OR typed IS NULL THEN solver_core.items('secret', [typed])
        WHEN len(regexp_extract_all(typed, '[^\s,]+')) = rules.boards THEN solver_core.items('secret', regexp_extract_all(typed, '[^\s,]+'))
        ELSE error(format('The game has {} boards, so a secret is {} words with spaces between, not ''{}''.', rules.boards, rules.boards, typed))
    END AS items
    FROM game_rules AS rules, (
        SELECT unnest(secrets) AS typed, generate_subscripts(secrets, 1) AS number
        FROM (SELECT solver_core.as_list('secrets', secrets) AS secrets FROM query_table(given__))
        WHERE len(secrets) > 0 OR error('There is no secret to play. Give a list, such as [''certo''].')
    )
    UNION ALL SELECT 0, solver_core.items('opener', solver_core.as_list('openers', openers)) FROM query_table(given__)
),
listed AS (
    SELECT state AS number, list(CASE WHEN problem IS NULL THEN word ELSE error(problem) END ORDER BY item.number) AS words
    FROM solver_core.parsed_items('game_rules', 'asked') AS item GROUP BY state
),

walk(number, secrets, guesses, shown) AS (
    SELECT number, words, []::VARCHAR[], []::STRUCT(turn BIGINT, board BIGINT, guess VARCHAR, marks VARCHAR)[]
    FROM listed WHERE number > 0
    UNION ALL (
        WITH
        -- Games with the fewest turns have the most words left. Only so many of them move at a time, which bounds the memory.
        queued AS (
            SELECT *, dense_rank() OVER (ORDER BY len(guesses), shown, letters) AS state,
                len(guesses) = min(len(guesses)) OVER () AND state * len(secrets) > 240 AS waits
            FROM (SELECT walk.*, solver_core.as_given(rules.first_letter, secrets[1]) AS letters FROM walk, game_rules AS rules)
            WHERE NOT list_has_all(guesses, secrets)
        ),
        unfinished AS (FROM queued WHERE NOT waits),
        states AS (
            -- An opener gives way to the solver's own choice only if the rules forbid it.
            SELECT *, (solver_core.fits(opener, solver_core.demands(shown, letters, hard_mode, length)) AND opener IS NOT NULL) IS NOT TRUE AS searches
            FROM (
                SELECT DISTINCT ON (state) state, len(unfinished.guesses) AS turn_count, shown, rules.hard_mode, rules.length,
                    (SELECT words FROM listed WHERE number = 0)[len(unfinished.guesses) + 1] AS opener, NULL::VARCHAR AS problem,
                    letters, []::STRUCT(kind VARCHAR, word VARCHAR)[] AS words
                FROM unfinished, game_rules AS rules
            )
        ),
        searching AS (SELECT * EXCLUDE (opener, hard_mode, length) FROM states WHERE searches),
        open_boards AS (FROM solver_core.boards('game_rules', 'searching') WHERE solution IS NULL),
        remaining AS (FROM solver_core.remaining('game_rules', 'game_pool', 'open_boards')),
        chosen AS (
            SELECT state, opener AS guess FROM states WHERE NOT searches
            UNION ALL
            SELECT state, word FROM solver_core.scored('game_rules', 'game_pool', 'remaining', 'searching')
            -- A game ends when no word fits one of its boards.
            WHERE place = 1 AND state NOT IN (SELECT state FROM (SELECT state, board FROM open_boards EXCEPT SELECT state, board FROM remaining))
        )
        SELECT number, secrets, list_append(guesses, guess),
            shown || list({turn: len(guesses) + 1, board: board, guess: guess, marks: solver_core.feedback(guess, secret)} ORDER BY board)
        FROM (SELECT *, unnest(secrets) AS secret, generate_subscripts(secrets, 1) AS board FROM unfinished JOIN chosen USING (state))
        WHERE NOT list_contains(guesses, secret)
        GROUP BY number, secrets, guesses, guess, shown
        UNION ALL SELECT number, secrets, guesses, shown FROM queued WHERE waits
        UNION ALL SELECT NULL, NULL, NULL, NULL FROM solver_core.ballast('unfinished')
    )
)
SELECT number, solver_core.with_real_tiles(array_to_string(secrets, ' '), rules.stand_ins, rules.tiles) AS secret,
    [solver_core.with_real_tiles(guess__, rules.stand_ins, rules.tiles) FOR guess__ IN walk.guesses] AS guesses,
    list_has_all(walk.guesses, secrets) AND len(walk.guesses) <= rules.guesses AS won
FROM walk, game_rules AS rules WHERE number IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY number ORDER BY len(walk.guesses) DESC) = 1;

CREATE MACRO solver_core.play(
    game, secrets, hard := false, length := NULL, dictionary := NULL, guesses := NULL, openers := [], boards := NULL, weights := NULL
) AS TABLE
WITH own__ AS (FROM solver_core.own_weights(weights)),
setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, boards, guesses, hard),
given__(secrets, openers) AS (SELECT secrets, openers)
SELECT played.secret, played.guesses, played.won
FROM (FROM setting__), solver_core.played_games('setting__', weights, 'given__') AS played ORDER BY played.number;
COMMENT ON MACRO TABLE solver_core.play IS
    'Plays any openers, and then the first of suggestions, against each secret, on past the limit. It gives secret, guesses and won: FROM play(''termo'', [''certo'', ''força'']). With several boards, a secret is its words with spaces between.';
