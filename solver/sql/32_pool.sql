-- The words that the game macros choose from: those in play, and the caller's own answers.
--
-- `weights__` is the caller's own argument: a relation's name, or NULL. The public macro has read that
-- relation as `own__`, with own_weights(), before any name of ours could hide it.

-- A relation with no rows gives one, with no `state`.
CREATE MACRO solver_core.own_weights(weights__) AS TABLE
WITH none__ AS (SELECT NULL AS word, NULL AS weight), read__ AS (
    SELECT row_number() OVER () AS state, weights.word::VARCHAR AS typed, weights.weight::VARCHAR AS typed_weight
    FROM query_table(coalesce(weights__, 'none__')) AS weights
)
SELECT read__.* FROM (SELECT weights__) LEFT JOIN read__ ON true;

-- Each word of own_weights() once, with the weights of its spellings added up. Bans hold for it too.
CREATE MACRO solver_core.own_words(rules__, own__, name__) AS TABLE
WITH each_row AS (
    SELECT *, solver_core.items('secret', [typed]) AS items, try_cast(typed_weight AS DOUBLE) AS weight FROM query_table(own__)
)
SELECT word, sum(weight) AS weight, arg_min(trim(each_row.typed), (-weight, each_row.typed)) AS typed
FROM each_row LEFT JOIN solver_core.parsed_items(rules__, 'each_row') AS item USING (state)
WHERE CASE
    WHEN state IS NULL THEN error(format('{} has no rows. Give it a word and a weight for each secret.', name__))
    WHEN each_row.typed IS NULL THEN error(format('In {}, a word is NULL. Leave that row out.', name__))
    WHEN problem IS NOT NULL THEN error(format('In {}, {}', name__, problem))
    WHEN (weight >= 0 AND isfinite(weight)) IS NOT TRUE THEN error(format(
        'In {}, the weight of ''{}'' is {}. It must be a number, and not negative.', name__, each_row.typed, coalesce(typed_weight, 'NULL')
    ))
    ELSE word NOT IN (
        SELECT edit.word FROM main.word_edits AS edit, query_table(rules__) AS rules
        WHERE edit.action = 'ban' AND edit.dictionary = rules.dictionary AND list_contains(rules.scopes, coalesce(edit.game, ''))
    )
END
GROUP BY word;

-- in_play(), with only the columns that the other macros need. The caller's own words are the marked
-- answers, in place of the dictionary's. A weight of 0 is raised, so that its word is found in the end.
CREATE MACRO solver_core.pool(rules__, weights__) AS TABLE
WITH usual AS (
    SELECT word, display, weight, is_answer, acceptance, sources, coalesce(array_to_string(tiles, ''), word) AS written
    FROM solver_core.in_play(rules__)
), own AS (FROM solver_core.own_words(rules__, 'own__', weights__)),
with_own AS (
    SELECT word, coalesce(display, own.typed) AS display, greatest(own.weight, 1e-300) AS weight, true AS is_answer, 1::DOUBLE AS acceptance, sources,
        solver_core.with_real_tiles(word, rules.stand_ins, rules.tiles) AS written
    FROM query_table(rules__) AS rules, own LEFT JOIN usual USING (word)
    UNION ALL SELECT * REPLACE (false AS is_answer) FROM usual WHERE word NOT IN (SELECT word FROM own)
)
-- Only the one that is named here is planned, so a call without weights pays nothing for them.
FROM query_table(CASE WHEN weights__ IS NULL THEN 'usual' ELSE 'with_own' END);
