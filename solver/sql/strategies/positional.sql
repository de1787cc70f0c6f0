-- The `positional` strategy: each tile of a word scores the candidates with that letter there.
--
-- To make your own, copy this file, change it, and give --strategy mine.sql. It is one SELECT that
-- returns word and score, and it may read remaining, playable, choices and turns.
WITH tile_values AS (
    SELECT place, word[place] AS letter, count(*) AS worth
    FROM (SELECT word, unnest(generate_series(1, length)) AS place FROM remaining)
    GROUP BY place, letter
)
SELECT word, coalesce(sum(worth), 0) AS score
FROM (SELECT word, unnest(generate_series(1, length)) AS place FROM choices) AS tile
LEFT JOIN tile_values ON tile_values.place = tile.place AND letter = word[tile.place]
GROUP BY word;
