-- The `frequency` strategy: each distinct letter of a word scores the candidates that hold it.
--
-- To make your own, copy this file, change it, and give --strategy mine.sql. It is one SELECT that
-- returns word and score, and it may read remaining, playable, choices and turns.
WITH letter_values AS (
    SELECT letter, count(*) AS worth
    FROM (SELECT unnest(list_distinct(split(word, ''))) AS letter FROM remaining)
    GROUP BY letter
)
SELECT word, coalesce(sum(worth), 0) AS score
FROM (SELECT word, unnest(list_distinct(split(word, ''))) AS letter FROM choices)
LEFT JOIN letter_values USING (letter)
GROUP BY word;
