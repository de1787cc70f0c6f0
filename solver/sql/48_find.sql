-- Finding words of any length, for crosswords, anagrams and games with a rack of tiles.

-- Whether these tiles and so many blanks are enough for the word.
CREATE MACRO solver_core.can_spell(word__, tiles__, blanks__) AS CASE
    WHEN length(word__) > length(tiles__) + blanks__ THEN false
    -- Its first few tiles rule most words out, far more quickly than counting would.
    WHEN (NOT contains(tiles__, word__[1]))::INTEGER + (NOT contains(tiles__, word__[2]))::INTEGER + (NOT contains(tiles__, word__[3]))::INTEGER
        + (NOT contains(tiles__, word__[4]))::INTEGER + (NOT contains(tiles__, word__[5]))::INTEGER > blanks__ THEN false
    ELSE blanks__ >= list_sum([
        greatest(solver_core.copies(word__, tile__) - solver_core.copies(tiles__, tile__), 0) FOR tile__ IN list_distinct(split(word__, ''))
    ])
END;

-- `given__` has dictionary, length, and as `texts`: pattern, anagram, rack, letters and contains.
CREATE MACRO solver_core.found_words(given__) AS TABLE
WITH typed AS (
    -- Commas stay until a text is tiled, so that n,g is not ng.
    SELECT dictionary, length::INTEGER AS length, alphabet, by_code_point, has_clusters, [
        regexp_replace(translate(solver_core.normalised(steps, text__), '?.', '__'), '[\s,]', '', 'g') FOR text__ IN texts
    ] AS texts
    FROM solver_core.and_language(given__)
), asked AS (
    SELECT dictionary, length, alphabet, by_code_point, replace(texts[1], '*', '%') AS pattern,
        replace(texts[2], '_', '') AS anagram, solver_core.copies(texts[2], '_') AS anagram_blanks,
        replace(texts[3], '_', '') AS rack, solver_core.copies(texts[3], '_') AS rack_blanks, texts[4] AS letters, texts[5] AS needed
    FROM (
        SELECT *, solver_core.foreign_letter(
            concat(translate(texts[1], '_*', ''), replace(concat(texts[2], texts[3]), '_', ''), texts[4], texts[5]), alphabet, has_clusters
        ) AS stranger FROM typed
    )
    WHERE CASE
        WHEN stranger IS NOT NULL THEN error(format(
            '''{}'' is not in the alphabet of {}. In a pattern, _ is one tile and * any run; in an anagram or a rack, ? is a blank.', stranger, dictionary
        ))
        WHEN length NOT BETWEEN 1 AND 32 THEN error(format('length must be from 1 to 32, not {}.', length))
        ELSE true
    END
    LIMIT 1
)
SELECT coalesce(array_to_string(listed.tiles, ''), listed.word) AS word, listed.display, listed.zipf, row_number() OVER (
    ORDER BY listed.zipf DESC NULLS LAST, listed.weight DESC, solver_core.sorting_as(listed.word, asked.alphabet, asked.by_code_point)
) AS place
FROM asked JOIN main.words AS listed ON listed.dictionary = asked.dictionary
WHERE CASE
    WHEN listed.length <> asked.length THEN false
    WHEN listed.length <> length(asked.anagram) + asked.anagram_blanks THEN false
    WHEN listed.word NOT LIKE asked.pattern THEN false
    WHEN trim(listed.word, asked.letters) <> '' THEN false
    WHEN CASE WHEN asked.anagram IS NULL THEN false ELSE NOT solver_core.can_spell(listed.word, asked.anagram, asked.anagram_blanks) END THEN false
    WHEN CASE WHEN asked.rack IS NULL THEN false ELSE NOT solver_core.can_spell(listed.word, asked.rack, asked.rack_blanks) END THEN false
    ELSE CASE WHEN asked.needed IS NULL THEN true ELSE solver_core.can_spell(asked.needed, listed.word, 0) END
END AND listed.word NOT IN (SELECT banned.word FROM solver_core.banned_everywhere('asked') AS banned);

CREATE MACRO solver_core.find_words(
    dictionary, pattern := NULL, anagram := NULL, rack := NULL, letters := NULL, contains := NULL, length := NULL, n := NULL
) AS TABLE
WITH given__(dictionary, length, texts) AS (
    SELECT dictionary::VARCHAR, length, [
        nullif(pattern::VARCHAR, ''), nullif(anagram::VARCHAR, ''), nullif(rack::VARCHAR, ''), nullif(letters::VARCHAR, ''), nullif(contains::VARCHAR, '')
    ]
),
first__(most) AS (SELECT n)
SELECT word, display, zipf FROM first__, solver_core.found_words('given__')
WHERE most IS NULL OR place <= most ORDER BY place;
COMMENT ON MACRO TABLE solver_core.find_words IS
    'Words of any length, commonest first, as word, display and zipf: FROM find_words(''pt'', pattern := ''c_r*''). It also takes anagram (all these tiles; ? is a blank), rack (some of them), letters (only these, as often as wanted), contains, length and n.';
