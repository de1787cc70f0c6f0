-- The best next guesses. Everything here works on many states of a game at once, so that
-- suggestions() and play() are the same choice, made for one state or for hundreds.

-- A word's facts, as numbers: "tile 3 is r" for each tile, and then "has a second r" for each.
-- Two secrets give a guess the same marks exactly when they share the same facts with it.
-- Lists of facts sort as their words do in the alphabet.
CREATE MACRO solver_core.facts(word__, alphabet__) AS [
    1 + instr(alphabet__, word__[1 + slot__ % length(word__)]) + (1 + length(alphabet__)) * if(
        slot__ < length(word__),
        slot__,
        length(word__) - 1 + solver_core.copies(word__[:1 + slot__ - length(word__)], word__[1 + slot__ - length(word__)])
    )
    FOR slot__ IN range(2 * length(word__))
];

CREATE MACRO solver_core.fact_count(rules__) AS
    (2 * rules__['word_length'] * (1 + length(rules__['alphabet'])))::INTEGER;

-- The same facts as bits, so that one & finds those that two words share.
CREATE MACRO solver_core.fact_bits(facts__, count__) AS
    list_bit_or([set_bit(bitstring('0', count__), fact__::INTEGER - 1, 1) FOR fact__ IN facts__]);

-- Sums differ in their last digits with the order of their terms. Rounded, equal sums are equal.
CREATE MACRO solver_core.settled(sum__) AS round(sum__ + 1e-11, 6);

-- Each state's guesses, with `score`, the chance to `win`, and their `alphabetical` order. The parameters name
-- relations: rules(), pool(), remaining(), and (state, turn_count, demands) for each state, where
-- the demands are the clues that a guess must fit.
CREATE MACRO solver_core.scored(rules__, pool__, remaining__, states__) AS TABLE
WITH
-- 1. The secrets. Of many, an even sample by weight stands for the unlikely ones.
ordered AS MATERIALIZED (
    SELECT state, board, word, acceptance, sources, chance,
        row_number() OVER likeliest_first AS place,
        sum(chance) OVER likeliest_first AS so_far,
        count(*) OVER (likeliest_first ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS word_count,
        turn_count = 0 AS is_opening, if(is_opening, 1500, 500) AS most
    FROM query_table(remaining__) JOIN query_table(states__) USING (state)
    WINDOW likeliest_first AS (PARTITION BY state, board ORDER BY weight DESC, word)
),
secrets AS MATERIALIZED (
    SELECT state, board, is_opening, chance, mass, -mass * log2(greatest(chance, 1e-300)) AS surprise, facts,
        solver_core.fact_bits(facts, fact_count) AS bits
    FROM (
        SELECT state, board, is_opening, chance, solver_core.fact_count(rules) AS fact_count,
            solver_core.facts(word, rules.alphabet) AS facts, mass
        FROM (
            SELECT *, CASE
                WHEN word_count <= most OR chance * most > 1 + 1e-9 THEN greatest(chance, 1e-12)
                ELSE (floor(so_far * most + 1 / pi()) - floor((so_far - chance) * most + 1 / pi())) / most
            END AS mass
            FROM ordered
        ), query_table(rules__) AS rules
        WHERE mass > 0
    )
),

-- 2. The shortlist: the likeliest candidates, and the probes whose facts are most in doubt.
doubts AS (
    SELECT state, fact, round(1e4 * sum(share * (1 - share)) + 1e-7) AS doubt
    FROM (
        SELECT state, board, fact, sum(mass) AS share
        FROM (SELECT state, board, mass, unnest(facts) AS fact FROM secrets)
        GROUP BY ALL
    )
    GROUP BY ALL
),
in_doubt AS (
    SELECT state, demands, doubts FROM (
        SELECT state, list(coalesce(doubt, 0)::INTEGER ORDER BY fact) AS doubts
        FROM (
            SELECT state, unnest(generate_series(1, solver_core.fact_count(rules))) AS fact
            -- No probe does better than guessing one of two words.
            FROM (SELECT state FROM ordered GROUP BY state HAVING count(*) > 2), query_table(rules__) AS rules
        ) LEFT JOIN doubts USING (state, fact)
        GROUP BY state
    ) JOIN query_table(states__) USING (state)
),
probes AS MATERIALIZED (
    SELECT word, acceptance, solver_core.facts(word, rules.alphabet) AS facts,
        row_number() OVER (ORDER BY weight DESC, word) AS place
    FROM query_table(pool__), query_table(rules__) AS rules
    WHERE solver_core.is_probe(acceptance, sources)
),
promising AS (
    SELECT state, unnest(arg_max(place, doubt * 100_000_000 - place, 100)) AS place
    FROM (
        SELECT state, place, list_sum([doubts[fact__] FOR fact__ IN facts])::BIGINT AS doubt
        FROM probes, in_doubt
        WHERE solver_core.fits(word, demands)
    )
    GROUP BY state
),
shortlist AS MATERIALIZED (
    SELECT state, word, acceptance FROM promising JOIN probes USING (place)
    UNION
    SELECT state, word, acceptance FROM ordered JOIN query_table(states__) USING (state)
    WHERE (place = 1 OR (place <= 50 AND NOT solver_core.is_offensive(sources)))
        AND solver_core.fits(word, demands)
),
guesses AS MATERIALIZED (
    SELECT row_number() OVER () AS guess, *
    FROM shortlist JOIN (
        SELECT word, solver_core.fact_bits(facts, fact_count) AS bits,
            row_number() OVER (ORDER BY facts) AS alphabetical
        FROM (
            SELECT word, solver_core.facts(word, rules.alphabet) AS facts, solver_core.fact_count(rules) AS fact_count
            FROM (SELECT DISTINCT word FROM shortlist), query_table(rules__) AS rules
        )
    ) USING (word)
),

-- 3. Each guess splits each board's secrets into parts that give it the same marks.
parts AS (
    SELECT guess, board, sum(mass) AS weight, max(chance) AS likeliest, sum(surprise) AS surprise, shown
    FROM (
        SELECT guess, board, mass, chance, surprise, guesses.bits & secrets.bits AS shared,
            hash(shared) AS marks, if(is_opening, bit_count(shared), NULL) AS shown
        FROM guesses JOIN secrets USING (state)
    )
    GROUP BY guess, board, marks, shown
),

-- 4. A part costs a miss if its likeliest word is wrong, and a little more for each bit of doubt.
-- After an opener, doubt costs more where more is shown, since words that share most of their
-- letters are hard to tell apart. A part risks the game if it has more words than the spare guesses
-- can sort out, at about 25 times as many for each. The numbers were chosen by playing Termo and
-- Wordle Türkçe, and results change little within a factor of two of them.
outlooks AS (
    SELECT state, count(DISTINCT board) AS open_boards,
        any_value(rules.guesses - turn_count) AS guesses_left, guesses_left - open_boards AS spare
    FROM ordered JOIN query_table(states__) USING (state), query_table(rules__) AS rules
    WHERE place = 1
    GROUP BY state
),
costs AS (
    SELECT guess, count(*) AS part_count, sum(wrong + weight * bits * coalesce(0.05 + 0.01 * shown, 0.06)) AS misses,
        sum(wrong * if(spare <= 1, 1, least(greatest(pow(2, bits) - spare, 0) / pow(25, spare - 1), 1) ** 2)) AS risk
    FROM (
        SELECT guess, weight, shown, greatest(weight - likeliest, 0) AS wrong,
            greatest(surprise / weight + log2(weight), 0) AS bits
        FROM parts
    ) JOIN (SELECT guess, spare FROM guesses JOIN outlooks USING (state)) USING (guess)
    GROUP BY guess
),
chances AS (SELECT state, word, 1 - product(1 - chance) AS chance FROM ordered GROUP BY ALL)

-- 5. A game takes one guess for each board, and its misses. The score is the guesses left over.
SELECT state, word, alphabetical, coalesce(chances.chance, 0) AS win, solver_core.settled(
    spare - (1 - win)
    -- Boards share their misses, since each guess marks all of them.
    - misses * if(open_boards = 1, 1, 0.65 * pow(0.8, open_boards - 2))
    -- A lost game is priced at 30 guesses, and a guess that the game refuses at half of one.
    - 30 * CASE WHEN spare > 0 THEN risk WHEN spare = 0 THEN 1 - win + risk * (open_boards > 1)::INTEGER ELSE 0 END
    - 0.5 * (1 - acceptance) * (1 - win)
) AS score
FROM guesses JOIN costs USING (guess) JOIN outlooks USING (state) LEFT JOIN chances USING (state, word)
-- A probe that splits nothing would be played for ever.
WHERE part_count > open_boards OR chances.chance IS NOT NULL;

-- The suggestions for each of `states__`, a relation of state, turn_count, shown (as read_turns
-- gives it), refused (words that are out of the game) and avoided (letters not to be guessed).
CREATE MACRO solver_core.advice(rules__, pool__, states__) AS TABLE
WITH
refusing AS (
    SELECT *, [solver_core.unlike(word__) FOR word__ IN refused] AS refusals FROM query_table(states__)
),
demanding AS MATERIALIZED (
    SELECT state, turn_count,
        solver_core.clues(if(rules.hard_mode IS NULL, [], shown), rules.hard_mode) || refusals
        || [solver_core.unlike('%' || letter__ || '%') FOR letter__ IN avoided] AS demands
    FROM refusing, query_table(rules__) AS rules
),
open_boards AS MATERIALIZED (
    SELECT state, board, solver_core.clues(board_rows, NULL) || refusals AS clues
    FROM (
        SELECT state, board, refusals, [row__ FOR row__ IN shown IF row__.board = board] AS board_rows
        FROM (
            SELECT refusing.*, unnest(generate_series(1, rules.boards)) AS board
            FROM refusing, query_table(rules__) AS rules
        )
    )
    WHERE (trim(board_rows[-1].marks, 'G') = '') IS NOT TRUE
),
fitting AS (
    SELECT state, board, pool.* FROM query_table(pool__) AS pool, open_boards
    WHERE solver_core.fits(pool.word, clues)
),
remaining AS MATERIALIZED (
    SELECT found.*
    FROM open_boards LEFT JOIN solver_core.remaining('fitting') AS found USING (state, board),
        query_table(rules__) AS rules
    WHERE if(found.word IS NULL, solver_core.no_word_fits(rules.list_name, board), true)
)
SELECT state, word, written, display, score, win AS chance,
    row_number() OVER (PARTITION BY state ORDER BY score DESC, round(win, 12) DESC, alphabetical) AS place
FROM solver_core.scored(rules__, pool__, 'remaining', 'demanding') JOIN query_table(pool__) USING (word);

-- For `--strategy sql`, which has read its turns already, and may ask about many states, as JSON.
CREATE MACRO solver_core.advice_for(states__, game__, length__, dictionary__, boards__, guesses__, hard__) AS TABLE
WITH
game_rules AS MATERIALIZED (FROM solver_core.rules(game__, length__, dictionary__, boards__, guesses__, hard__)),
game_pool AS MATERIALIZED (FROM solver_core.pool(game__, length__, dictionary__)),
game_states AS MATERIALIZED (
    SELECT unnest(states__::JSON::STRUCT(
        state INTEGER, turn_count INTEGER, shown STRUCT(board INTEGER, guess VARCHAR, marks VARCHAR)[],
        refused VARCHAR[], avoided VARCHAR[]
    )[], max_depth := 2)
)
FROM solver_core.advice('game_rules', 'game_pool', 'game_states');

CREATE MACRO solver_core.best_guesses(game__, turns__, hard__, length__, dictionary__, boards__, guesses__, refused__) AS TABLE
WITH
game_rules AS MATERIALIZED (FROM solver_core.rules(game__, length__, dictionary__, boards__, guesses__, hard__)),
game_pool AS MATERIALIZED (FROM solver_core.pool(game__, length__, dictionary__)),
refusals AS (
    SELECT coalesce(list(solver_core.checked_word(word, typed, game_rules)), []) AS refused_words
    FROM (
        SELECT typed, solver_core.normalised(game_rules.profile, typed) AS word
        FROM (SELECT unnest(refused__::VARCHAR[]) AS typed), game_rules
    ), game_rules
),
game_state AS MATERIALIZED (
    SELECT 1 AS state, turn_count, shown, refused_words AS refused, []::VARCHAR[] AS avoided
    FROM solver_core.read_turns('game_rules', turns__), refusals
    WHERE hard_mode IS NULL OR coalesce(list_bool_and([
        if(
            list_bool_or([solver_core.breaks(row__.guess, demand__) FOR demand__ IN solver_core.clues(shown[:nth__ - 1], hard_mode)]),
            error(format('Turn {} is not legal in hard mode: it goes against earlier marks.', nth__)),
            true
        )
        FOR row__, nth__ IN shown
    ]), true)
)
SELECT advised.written AS word, advised.display, advised.score, advised.chance
FROM solver_core.advice('game_rules', 'game_pool', 'game_state') AS advised
ORDER BY advised.place;

CREATE MACRO solver_core.suggestions(
    game, turns := [], hard := false, length := 5, dictionary := NULL, boards := NULL,
    guesses := NULL, refused := []
) AS TABLE
FROM solver_core.best_guesses(game, turns, hard, length, dictionary, boards, guesses, refused);
COMMENT ON MACRO TABLE solver_core.suggestions IS
    'The next guesses, best first, as word, display, score and chance: FROM suggestions(''termo'', [''torça:YBBBG'']) LIMIT 3. The score is the guesses expected to be left over, less penalties for risk.';
