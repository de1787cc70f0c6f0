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

-- The same facts as bits, so that one & finds those that two words share.
CREATE MACRO solver_core.fact_bits(facts__, count__) AS
    list_bit_or([set_bit(bitstring('0', count__), fact__::INTEGER - 1, 1) FOR fact__ IN facts__]);

-- Each word of a relation once, with its `facts` and their `bits`.
CREATE MACRO solver_core.with_facts(rules__, words__) AS TABLE
SELECT word, facts, solver_core.fact_bits(facts, fact_count) AS bits
FROM (
    SELECT word, solver_core.facts(word, rules.alphabet) AS facts, solver_core.fact_count(rules.length, rules.alphabet) AS fact_count
    FROM query_table(rules__) AS rules, (SELECT DISTINCT word FROM query_table(words__))
);

-- Sums differ in their last digits with the order of their terms. Rounded, equal sums are equal.
CREATE MACRO solver_core.settled(sum__) AS round(sum__ + 1e-11, 6);

-- The clues that bind the next guess. In hard mode, letters that are told by themselves all bind.
CREATE MACRO solver_core.demands(shown__, letters__, hard_mode__, length__) AS
    CASE WHEN hard_mode__ IS NULL THEN [] ELSE solver_core.with_letters(solver_core.clues(shown__, hard_mode__), letters__, length__) END
    || [solver_core.clue(2, '%' || told__.letter || '%', false) FOR told__ IN letters__ IF told__.kind = 'avoided'];

-- Each state's guesses, with `score`, and the `chance` to win. The parameters name relations: active_rules(),
-- pool(), the remaining() of the open boards, and read_states() with one more column, `searches`.
-- Where that is true a shortlist is scored, and its guesses have a `place`, the best first. The words
-- of the kind `offered` are scored in any case.
CREATE MACRO solver_core.scored(rules__, pool__, remaining__, states__) AS TABLE
WITH
demanding AS (
    SELECT state, turn_count, searches, solver_core.words_of(words, 'offered') AS offered,
        least(greatest(100 // rules.boards, 10), 50) AS listed_of_a_board,
        turn_count = 0 AND len([1 FOR told__ IN letters IF told__.kind <> 'avoided']) = 0 AS is_opening,
        solver_core.demands(shown, letters, rules.hard_mode, rules.length)
        || [solver_core.clue(5, word__, false) FOR word__ IN solver_core.words_of(words, 'refused')] AS demands
    FROM query_table(states__), query_table(rules__) AS rules
    WHERE searches OR len(offered) > 0
),

-- 1. The secrets. Of many, an even sample by weight stands for the unlikely ones.
ordered AS (
    SELECT state, board, word, sources, chance, searches,
        row_number() OVER likeliest_first AS place,
        sum(chance) OVER likeliest_first AS so_far,
        count(*) OVER (likeliest_first ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS word_count,
        is_opening, CASE WHEN is_opening THEN 1500 ELSE 500 END AS most
    FROM query_table(remaining__) JOIN demanding USING (state)
    WINDOW likeliest_first AS (PARTITION BY state, board ORDER BY weight DESC, word)
),
sampled AS (
    FROM (
        SELECT state, board, word, is_opening, chance, CASE
            WHEN word_count <= 50 OR chance * most > 1 + 1e-9 THEN greatest(chance, 1e-12)
            ELSE (floor(so_far * most + 1 / pi()) - floor((so_far - chance) * most + 1 / pi())) / most
        END AS mass
        FROM ordered
    ) WHERE mass > 0
),
secrets AS (
    SELECT state, board, is_opening, chance, mass, -mass * log2(greatest(chance, 1e-300)) AS surprise, facts, bits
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
    SELECT state, demands, doubts FROM (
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
    SELECT word, solver_core.facts(word, rules.alphabet) AS facts,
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
shortlist AS (
    SELECT state, word, bool_or(is_listed) AS is_listed, bool_or(NOT is_listed) AS is_offered FROM (
        SELECT state, word, true AS is_listed FROM promising JOIN probes USING (place)
        UNION ALL
        SELECT state, word, true FROM ordered JOIN (SELECT state, demands, listed_of_a_board FROM demanding WHERE searches) USING (state)
        WHERE (place = 1 OR (place <= listed_of_a_board AND NOT solver_core.is_offensive(sources))) AND solver_core.fits(word, demands)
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

-- 3. Each guess splits each board's secrets into parts that give it the same marks.
-- One number names a part, which is quicker to group by. Its last five bits count an opener's shared facts.
parts AS (
    SELECT guess, part, sum(mass) AS weight, max(chance) AS likeliest, sum(surprise) AS surprise
    FROM (
        SELECT guess, mass, chance, surprise, guesses.bits & secrets.bits AS shared,
            (hash(shared) >> 12)::BIGINT * 2048 + board * 32 + CASE WHEN is_opening THEN least(bit_count(shared), 31) ELSE 0 END AS part
        FROM guesses JOIN secrets USING (state)
    )
    GROUP BY guess, part
),

-- 4. A part costs a miss if its likeliest word is wrong, and a little more for each bit of doubt.
-- After an opener, doubt costs more where more is shown, since words that share most of their
-- letters are hard to tell apart. A part risks the game if it has more words than the spare guesses
-- can sort out, at about 25 times as many for each. The numbers were chosen by playing Termo and
-- Wordle Türkçe, and results change little within a factor of two of them.
outlooks AS (
    SELECT state, count(*) AS open_boards, any_value(ordered.is_opening) AS is_opening,
        any_value(rules.guesses - turn_count) AS guesses_left, guesses_left - open_boards AS spare
    FROM ordered JOIN demanding USING (state), query_table(rules__) AS rules
    WHERE place = 1
    GROUP BY state
),
costs AS (
    SELECT guess, count(*) AS part_count, sum(wrong + weight * bits * CASE WHEN is_opening THEN 0.05::DOUBLE + 0.01::DOUBLE * shown ELSE 0.06 END) AS misses,
        sum(wrong * CASE WHEN spare <= 1 THEN 1 ELSE least(greatest(pow(2, bits) - spare, 0) / pow(25, spare - 1), 1) ** 2 END) AS risk
    FROM (
        SELECT guess, weight, part % 32 AS shown, greatest(weight - likeliest, 0) AS wrong,
            greatest(surprise / weight + log2(weight), 0) AS bits
        FROM parts
    ) JOIN (SELECT guess, spare, is_opening FROM guesses JOIN outlooks USING (state)) USING (guess)
    GROUP BY guess
),
chances AS (SELECT state, word, 1 - product(1 - chance) AS chance FROM ordered GROUP BY ALL),

-- 5. A game takes one guess for each board, and its misses. The score is the guesses left over.
totals AS (
    SELECT state, word, pool.written, pool.display, alphabetical, is_offered, coalesce(chances.chance, 0) AS win,
        -- A probe that splits nothing would be played for ever.
        is_listed AND (part_count > open_boards OR chances.chance IS NOT NULL) AS is_suggested,
        solver_core.settled(
            spare - (1 - win)
            -- Boards share their misses, since each guess marks all of them.
            - misses * CASE WHEN open_boards = 1 THEN 1 ELSE 0.65 * pow(0.8, open_boards - 2) END
            -- A lost game is priced at 30 guesses, and a guess that the game refuses at half of one.
            - 30 * CASE WHEN spare > 0 THEN risk WHEN spare = 0 THEN 1 - win + risk * (open_boards > 1)::INTEGER ELSE 0 END
            - 0.5 * (1 - coalesce(pool.acceptance, 1)) * (1 - win)
        ) AS score
    FROM guesses JOIN costs USING (guess) JOIN outlooks USING (state)
    LEFT JOIN chances USING (state, word) LEFT JOIN query_table(pool__) AS pool USING (word)
)
SELECT state, word, written, display, score, win AS chance, alphabetical, is_offered,
    CASE WHEN is_suggested THEN row_number() OVER (
        PARTITION BY state ORDER BY is_suggested DESC, score DESC, round(win, 12) DESC, alphabetical
    ) END AS place
FROM totals;
