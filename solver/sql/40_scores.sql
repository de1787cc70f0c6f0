-- How good a guess is. It is worked out for many states of a game at once, so that suggestions(),
-- hints(), reviews() and play() are the same choice, made for one state or for hundreds.

-- A word's facts, as numbers: "tile 3 is r" for each tile, and then "has a second r" for each.
-- Two secrets give a guess the same marks exactly when they share the same facts with it.
-- Lists of facts sort as their words do in the alphabet.
CREATE MACRO solver_core.facts(word__, alphabet__) AS [
    1 + instr(alphabet__, word__[1 + slot__ % length(word__)]) + (1 + length(alphabet__)) * CASE
        WHEN slot__ < length(word__)
        THEN slot__
        ELSE length(word__) - 1 + solver_core.copies(word__[:1 + slot__ - length(word__)], word__[1 + slot__ - length(word__)])
    END
    FOR slot__ IN range(2 * length(word__))
];

CREATE MACRO solver_core.fact_count(length__, alphabet__) AS (2 * length__ * (1 + length(alphabet__)))::INTEGER;

-- The same facts as bits, so that one & finds those that two words share. A letter tells more than
-- its place does, so its fact has a second bit, and counts double.
CREATE MACRO solver_core.fact_bits(facts__, count__) AS list_bit_or([
    set_bit(bitstring('0', count__ + count__ // 2), fact__::INTEGER - 1, 1)
    FOR fact__ IN facts__ || [letter__ + count__ // 2 FOR letter__ IN facts__[len(facts__) // 2 + 1:]]
]);

-- Each word of a relation once, with its `facts` and their `bits`.
CREATE MACRO solver_core.with_facts(rules__, words__) AS TABLE
SELECT word, facts, solver_core.fact_bits(facts, fact_count) AS bits
FROM (
    SELECT word, solver_core.facts(word, rules.alphabet) AS facts, solver_core.fact_count(rules.length, rules.alphabet) AS fact_count
    FROM query_table(rules__) AS rules, (SELECT DISTINCT word FROM query_table(words__))
);

-- Sums differ in their last digits with the order of their terms. Rounded, equal sums are equal.
CREATE MACRO solver_core.settled(sum__) AS round(sum__ + 1e-11, 6);

-- DuckDB 2 shares out a step of a recursion only if the step before gave it thousands of rows. So each
-- step that had any work adds as many as these, left empty. With two cores that halves the time.
CREATE MACRO solver_core.ballast(work__) AS TABLE
SELECT one.* FROM (FROM query_table(work__) LIMIT 1) AS one, range(16384);

-- The clues that bind the next guess. In hard mode, letters that are told by themselves all bind.
CREATE MACRO solver_core.demands(shown__, letters__, hard_mode__, length__) AS
    CASE WHEN hard_mode__ IS NULL THEN [] ELSE solver_core.with_letters(solver_core.clues(shown__, hard_mode__), letters__, length__) END
    || [solver_core.clue(2, '%' || told__.letter || '%', false) FOR told__ IN letters__ IF told__.kind = 'avoided']
    || [solver_core.clue(1, told__.letter || '%', true) FOR told__ IN letters__ IF told__.kind = 'given'];

-- The misses to come after the first, in a part whose other words have so many bits of doubt. Doubt costs
-- more the more there is, and the fewer facts are hidden: words that share most letters are hard to tell
-- apart. scripts/fit_score.py fits the DOUBLEs of this macro and the next two on played games.
CREATE MACRO solver_core.further_misses(bits__, hidden__, length__, is_hard__) AS
    bits__ * greatest(0.157::DOUBLE + 0.0162::DOUBLE * bits__ - 0.0139::DOUBLE * hidden__, 0.0712::DOUBLE)
    * 25 / (length__ * length__) * CASE WHEN is_hard__ THEN 1.49::DOUBLE ELSE 1 END;

-- The chance that a first miss loses the game, with so many guesses to spare before this one.
CREATE MACRO solver_core.risk_in_part(further__, spare__) AS
    CASE WHEN spare__ <= 1 THEN 1 WHEN further__ = 0 THEN 0 ELSE least(2.53::DOUBLE * further__ ** 3 * 0.0383::DOUBLE ** (spare__ - 2), 1) END;

-- What the misses of several boards cost, with the risk that they outnumber the spare guesses. Each guess
-- marks every board, so they share their misses; while much is unknown, they need little more than one does.
CREATE MACRO solver_core.shared_cost(misses__, boards__, spare__, loss__) AS [
    later__ + loss__ * CASE WHEN spare__ < 0 THEN 1 ELSE (1 - exp(-later__)) * least(0.0767::DOUBLE * later__, 0.5) ** spare__ END
    FOR later__ IN [CASE WHEN boards__ = 1 THEN misses__ ELSE least(
        misses__ * 0.678::DOUBLE * 0.792::DOUBLE ** (boards__ - 2), misses__ / boards__ + 0.243::DOUBLE * log2(boards__)
    ) END]
][1];

-- Each state's guesses, with the `chance` to win, a `rating`, and a `score`, which also charges for the
-- risk that the game refuses the word. The parameters name relations: active_rules(), pool(), the
-- remaining() of the open boards, and read_states() with one more column, `searches`. Where that is
-- true a shortlist is scored, and its guesses have a `place`, the best first. The words of the kind
-- `offered` are scored in any case.
CREATE MACRO solver_core.scored(rules__, pool__, remaining__, states__) AS TABLE
WITH
-- An opener is played in every game. Unless the list is a bundled one, it is among its 500 surest words.
surest AS (
    SELECT max(acceptance, 500)[-1] AS bar FROM query_table(pool__), query_table(rules__) AS rules
    WHERE rules.dictionary IN (SELECT name FROM main.dictionaries WHERE NOT bundled)
),
demanding AS (
    SELECT state, turn_count, searches, CASE WHEN turn_count + len(letters) = 0 THEN coalesce(bar, 0) ELSE 0 END AS least_acceptance,
        solver_core.words_of(words, 'offered') AS offered,
        least(greatest(100 // rules.boards, 10), 50) AS listed_of_a_board, greatest(200 // (1 + turn_count * rules.boards), 50) AS probe_count,
        turn_count = 0 AND len([1 FOR told__ IN letters IF told__.kind <> 'avoided']) = 0 AS is_opening,
        solver_core.demands(shown, letters, rules.hard_mode, rules.length)
        || [solver_core.clue(5, word__, false) FOR word__ IN solver_core.words_of(words, 'refused')] AS demands
    FROM query_table(states__), query_table(rules__) AS rules, surest
    WHERE searches OR len(offered) > 0
),

-- 1. The secrets. Of many, an even sample by weight stands for the unlikely ones.
ordered AS (
    SELECT state, board, word, sources, chance, searches, acceptance >= least_acceptance AS is_sure,
        row_number() OVER likeliest_first AS place,
        sum(chance) OVER likeliest_first AS so_far,
        count(*) OVER (likeliest_first ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS word_count,
        CASE WHEN is_opening THEN 1500 ELSE 500 END AS most
    FROM query_table(remaining__) JOIN demanding USING (state)
    WINDOW likeliest_first AS (PARTITION BY state, board ORDER BY weight DESC, word)
),
sampled AS (
    FROM (
        SELECT state, board, word, greatest(chance, 1e-12) AS chance, CASE
            WHEN word_count <= 50 OR chance * most > 1 + 1e-9 THEN greatest(chance, 1e-12)
            ELSE (floor(so_far * most + 1 / pi()) - floor((so_far - chance) * most + 1 / pi())) / most
        END AS mass
        FROM ordered
    ) WHERE mass > 0
),
-- The facts that all of a board's secrets have are known already. The others are `hidden`.
secrets AS (
    SELECT state, board, chance, mass, -mass * log2(chance) AS surprise, facts,
        xor(bits, bit_and(bits) OVER (PARTITION BY state, board)) AS hidden, bit_count(hidden) AS hidden_count
    FROM sampled JOIN solver_core.with_facts(rules__, 'sampled') USING (word)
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
    SELECT state, probe_count, least_acceptance, demands, doubts FROM (
        SELECT state, list(coalesce(doubt, 0)::INTEGER ORDER BY fact) AS doubts
        FROM (
            SELECT state, unnest(generate_series(1, solver_core.fact_count(rules.length, rules.alphabet))) AS fact
            -- No probe does better than guessing one of two words.
            FROM (SELECT state FROM ordered WHERE searches GROUP BY state HAVING count(*) > 2), query_table(rules__) AS rules
        ) LEFT JOIN doubts USING (state, fact)
        GROUP BY state
    ) JOIN demanding USING (state)
),
probes AS (
    SELECT word, acceptance, solver_core.facts(word, rules.alphabet) AS facts,
        row_number() OVER (ORDER BY weight DESC, word) AS place
    FROM query_table(pool__), query_table(rules__) AS rules
    WHERE solver_core.is_probe(acceptance, sources)
),
promising AS (
    SELECT state, unnest(arg_max(place, doubt * 100_000_000 - place, probe_count)) AS place
    FROM (
        SELECT state, probe_count, place, list_sum([doubts[fact__] FOR fact__ IN facts])::BIGINT AS doubt
        FROM probes, in_doubt
        WHERE acceptance >= least_acceptance AND solver_core.fits(word, demands)
    )
    GROUP BY state
),
shortlist AS (
    SELECT state, word, bool_or(is_listed) AS is_listed, bool_or(NOT is_listed) AS is_offered FROM (
        SELECT state, word, true AS is_listed FROM promising JOIN probes USING (place)
        UNION ALL
        SELECT state, word, true FROM ordered JOIN (SELECT state, demands, listed_of_a_board FROM demanding WHERE searches) USING (state)
        WHERE (place = 1 OR (place <= listed_of_a_board AND is_sure AND NOT solver_core.is_offensive(sources))) AND solver_core.fits(word, demands)
        UNION ALL
        SELECT state, unnest(offered), false FROM demanding
    )
    GROUP BY state, word
),
guesses AS (
    SELECT row_number() OVER () AS guess, *
    FROM shortlist JOIN (
        SELECT word, bits, row_number() OVER (ORDER BY facts) AS alphabetical FROM solver_core.with_facts(rules__, 'shortlist')
    ) USING (word)
),

-- 3. Each guess splits each board's secrets into parts that give it the same marks. One number names
-- a part, which is quicker to group by. Its last six bits count the facts that are still hidden.
parts AS (
    SELECT guess, part, sum(mass) AS weight, max(chance) AS likeliest, sum(surprise) AS surprise
    FROM (
        SELECT guess, mass, chance, surprise, bits & hidden AS shared,
            (hash(shared::BLOB) >> 14)::BIGINT * 8192 + board * 64 + hidden_count - bit_count(shared) AS part
        FROM guesses JOIN secrets USING (state)
    )
    GROUP BY guess, part
),

-- 4. If a part's likeliest word is wrong, that costs a miss, and then further ones.
outlooks AS (
    SELECT state, count(*) AS open_boards, any_value(rules.length) AS length, any_value(rules.hard_mode IS NOT NULL) AS is_hard,
        any_value(rules.guesses - turn_count) - open_boards AS spare,
        -- A lost game is priced at 30 guesses. Past the limit, only finishing soon is left to play for.
        CASE WHEN spare < 0 THEN 0 ELSE 30 END AS loss
    FROM ordered JOIN demanding USING (state), query_table(rules__) AS rules
    WHERE place = 1
    GROUP BY state
),
costs AS (
    SELECT guess, count(*) AS part_count, sum(wrong * (1 + further)) AS misses, sum(wrong * solver_core.risk_in_part(further, spare)) AS risk
    FROM (
        SELECT guess, spare, greatest(weight - likeliest, 0) AS wrong,
            CASE WHEN wrong < 1e-11 THEN 0 ELSE greatest((surprise + likeliest * log2(likeliest)) / wrong + log2(wrong), 0) END AS bits,
            solver_core.further_misses(bits, part & 63, length, is_hard) AS further
        FROM parts JOIN (SELECT guess, spare, length, is_hard FROM guesses JOIN outlooks USING (state)) USING (guess)
    )
    GROUP BY guess
),
chances AS (SELECT state, word, 1 - product(1 - chance) AS chance FROM ordered GROUP BY ALL),

-- 5. A game takes one guess for each board, and its misses. The rating is the guesses left over.
totals AS (
    SELECT state, word, pool.written, pool.display, alphabetical, is_offered, coalesce(chances.chance, 0) AS win,
        -- A probe that splits nothing would be played for ever.
        is_listed AND (part_count > open_boards OR chances.chance IS NOT NULL) AS is_suggested,
        spare - (1 - win) - CASE
            WHEN open_boards = 1 THEN misses + loss * CASE WHEN spare = 0 THEN 1 - win ELSE risk END
            ELSE win * solver_core.shared_cost(misses, open_boards - 1, spare, loss)
                + (1 - win) * solver_core.shared_cost(misses, open_boards, spare - 1, loss)
        END AS rating,
        -- A guess that the game refuses is priced at half of one.
        solver_core.settled(rating - 0.5 * (1 - coalesce(pool.acceptance, 1)) * (1 - win)) AS score
    FROM guesses JOIN costs USING (guess) JOIN outlooks USING (state)
    LEFT JOIN chances USING (state, word) LEFT JOIN query_table(pool__) AS pool USING (word)
)
SELECT state, word, written, display, score, solver_core.settled(rating) AS rating, win AS chance, alphabetical, is_offered,
    CASE WHEN is_suggested THEN row_number() OVER (
        PARTITION BY state ORDER BY is_suggested DESC, score DESC, round(win, 12) DESC, alphabetical
    ) END AS place
FROM totals;
