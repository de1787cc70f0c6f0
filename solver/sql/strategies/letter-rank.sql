-- The `letter-rank` strategy: the letters are ranked by how often the words of this length have them.
-- The last place is worth a tenth, and each place above it a tenth more.
WITH letter_values AS (
    SELECT letter, ((SELECT count(place) FROM alphabet__) + 1 - row_number() OVER (ORDER BY count(*) DESC, place)) / 10 AS worth
    FROM (SELECT unnest(split(word, '')) AS letter FROM whole_length__) JOIN alphabet__ USING (letter)
    GROUP BY letter, place
)
SELECT word, round(coalesce(sum(worth), 0)::DOUBLE, 6) AS score
FROM (SELECT word, unnest(list_distinct(split(word, ''))) AS letter FROM choices)
LEFT JOIN letter_values USING (letter)
GROUP BY word;
