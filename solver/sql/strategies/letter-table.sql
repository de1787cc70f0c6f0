-- The `letter-table` strategy: a letter is worth its published frequency in the language, in percent.
-- In a language with no such table, it is worth its frequency in the words of this length.
WITH letter_values AS (
    SELECT letter, published AS worth FROM alphabet__ WHERE published IS NOT NULL
    UNION ALL
    SELECT letter, 100 * count(*) / sum(count(*)) OVER ()
    FROM (SELECT unnest(split(word, '')) AS letter FROM whole_length__ WHERE (SELECT count(published) FROM alphabet__) = 0)
    GROUP BY letter
)
SELECT word, round(coalesce(sum(worth), 0)::DOUBLE, 6) AS score
FROM (SELECT word, unnest(list_distinct(split(word, ''))) AS letter FROM choices)
LEFT JOIN letter_values USING (letter)
GROUP BY word;
