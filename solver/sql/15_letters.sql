-- The letters of every word, one to a row.

CREATE VIEW solver_core.word_letters AS
SELECT dictionary, word, position, coalesce(tiles[position], word[position]) AS letter
FROM (SELECT dictionary, word, tiles, unnest(range(1, length + 1)) AS position FROM main.words);
COMMENT ON VIEW solver_core.word_letters IS 'One row for each tile of each word.';
COMMENT ON COLUMN solver_core.word_letters.dictionary IS 'The name of the word''s dictionary.';
COMMENT ON COLUMN solver_core.word_letters.word IS 'The word, as in words.';
COMMENT ON COLUMN solver_core.word_letters.position IS 'The tile''s place, from 1.';
COMMENT ON COLUMN solver_core.word_letters.letter IS 'The tile, in real spelling.';

CREATE VIEW solver_core.letter_frequency AS
SELECT dictionary, length, coalesce(tiles[position], word[position]) AS letter,
    count(*) AS occurrences,
    count(*) FILTER (WHERE instr(word, word[position]) = position) AS words
FROM (
    SELECT dictionary, length, word, tiles, unnest(range(1, length + 1)) AS position FROM main.words
)
GROUP BY ALL;
COMMENT ON VIEW solver_core.letter_frequency IS 'How common each letter is among the words of one length.';
COMMENT ON COLUMN solver_core.letter_frequency.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN solver_core.letter_frequency.length IS 'The length of the words that are counted.';
COMMENT ON COLUMN solver_core.letter_frequency.letter IS 'The tile, in real spelling.';
COMMENT ON COLUMN solver_core.letter_frequency.occurrences IS 'How often it occurs in them.';
COMMENT ON COLUMN solver_core.letter_frequency.words IS 'How many of them hold it.';
