-- Whole games. They are all played at once, a turn at a time. Games that have shown the same marks
-- are one state and share one guess, so the choice never sees a secret.

CREATE MACRO solver_core.played_games(game__, secrets__, hard__, length__, dictionary__, guesses__) AS TABLE
WITH RECURSIVE
game_rules AS MATERIALIZED (
    FROM solver_core.rules(game__, length__, dictionary__, NULL, guesses__, hard__) AS rules
    WHERE rules.boards = 1 OR error(
        'play is for games of one board. For more, run: solver bench wordle --strategy sql'
    )
),
game_pool AS MATERIALIZED (FROM solver_core.pool(game__, length__, dictionary__)),
given AS (SELECT secrets__::VARCHAR[] AS texts),
normalised AS MATERIALIZED (
    SELECT number, typed, solver_core.normalised(game_rules.profile, typed) AS word
    FROM (
        SELECT unnest(texts) AS typed, generate_subscripts(texts, 1) AS number FROM given
        WHERE len(texts) > 0 OR error('There is no secret to play. Give a list, such as [''certo''].')
    ), game_rules
),
listed AS MATERIALIZED (
    SELECT number, solver_core.checked_word(
        coalesce(word, error('A secret is NULL. Leave it out of the list.')), typed, game_rules
    ) AS word
    FROM normalised, game_rules
),

-- Each word, and each secret, with the turns that lead to it. A state's name is those turns.
walk(word, is_secret, state, turn_count, is_found) AS (
    SELECT word, word IN (SELECT word FROM listed), '', 0, false
    FROM (SELECT word FROM game_pool UNION SELECT word FROM listed)
    UNION ALL (
        WITH
        unfound AS MATERIALIZED (FROM walk WHERE NOT is_found),
        states AS MATERIALIZED (
            SELECT state, turn_count, solver_core.clues([
                {guess: played__[:length__], marks: played__[-length__:]}
                FOR played__ IN regexp_extract_all(if(hard_mode IS NULL, '', state), '\S+')
            ], hard_mode) AS demands
            FROM (SELECT DISTINCT state, turn_count FROM unfound WHERE is_secret), game_rules
        ),
        fitting AS (
            SELECT state, 1 AS board, game_pool.*
            FROM unfound SEMI JOIN states USING (state) JOIN game_pool USING (word)
        ),
        remaining AS (FROM solver_core.remaining('fitting')),
        chosen AS (
            SELECT state, word AS guess
            FROM solver_core.scored('game_rules', 'game_pool', 'remaining', 'states')
            QUALIFY row_number() OVER (PARTITION BY state ORDER BY score DESC, round(win, 12) DESC, alphabetical) = 1
        )
        SELECT word, is_secret, state || guess || ':' || solver_core.feedback(guess, word) || ' ',
            turn_count + 1, word = guess
        FROM unfound JOIN chosen USING (state)
    )
),
endings AS (
    SELECT word, max(turn_count) AS turn_count, arg_max(state, turn_count) AS state, bool_or(is_found) AS is_found
    FROM walk WHERE is_secret GROUP BY word
)
SELECT solver_core.written_by(game_rules.profile, listed.word) AS secret,
    regexp_extract_all(solver_core.written_by(game_rules.profile, state), '(\S+):[GYB]+ ', 1) AS guesses,
    is_found AND turn_count <= game_rules.guesses AS won
FROM listed JOIN endings USING (word), game_rules
ORDER BY listed.number;

CREATE MACRO solver_core.play(
    game, secrets, hard := false, length := 5, dictionary := NULL, guesses := NULL
) AS TABLE
FROM solver_core.played_games(game, secrets, hard, length, dictionary, guesses);
COMMENT ON MACRO TABLE solver_core.play IS
    'Plays the first of suggestions against each secret, on past the limit, and gives secret, guesses and won: FROM play(''termo'', [''certo'', ''força'']).';
