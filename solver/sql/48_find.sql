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
WITH normalised AS (
    -- Commas stay until a text is tiled, so that n,g is not ng.
    SELECT dictionary, length::INTEGER AS length, alphabet, by_code_point, has_clusters, stand_ins, tiles, lower(nfc_normalize(texts[1])) AS as_typed, [
        regexp_replace(translate(solver_core.normalised(steps, text__), '?.', '__'), '[\s,]', '', 'g') FOR text__ IN texts
    ] AS hyphenated
    FROM solver_core.and_language(given__)
), typed AS (
    SELECT *, CASE WHEN contains(alphabet, '-') THEN hyphenated ELSE [replace(text__, '-', '') FOR text__ IN hyphenated] END AS texts FROM normalised
), asked AS (
    SELECT dictionary, length, alphabet, by_code_point, stand_ins, tiles, as_typed, replace(texts[1], '*', '%') AS pattern,
        replace(nullif(hyphenated[1], texts[1]), '*', '%') AS compound,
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
), searched AS (
    SELECT own.word, own.tiles, own.display, own.length, own.zipf, own.weight, false AS is_compound
    FROM asked JOIN main.words AS own ON own.dictionary = asked.dictionary
    UNION ALL
    SELECT replace(entry.word, ' ', ''), [replace(solver_core.with_real_tiles(entry.word, stand_ins, asked.tiles), ' ', '-')], min(entry.display),
        length(replace(entry.word, ' ', '')), NULL, sum(entry.weight), true
    FROM asked JOIN solver_core.category_entries AS entry ON entry.dictionary = asked.dictionary
    WHERE replace(entry.word, ' ', '-') LIKE asked.compound AND contains(entry.display, '-') GROUP BY entry.word, stand_ins, asked.tiles
), fitting AS (
    SELECT listed.* FROM asked, searched AS listed
    WHERE CASE
        WHEN listed.length <> asked.length THEN false
        WHEN listed.length <> length(asked.anagram) + asked.anagram_blanks THEN false
        WHEN listed.word NOT LIKE asked.pattern THEN false
        -- A hyphen asks for one of hangman's compounds, or else for just that word without it.
        WHEN asked.compound IS NOT NULL AND NOT is_compound AND listed.word <> asked.pattern THEN false
        WHEN trim(listed.word, asked.letters) <> '' THEN false
        WHEN CASE WHEN asked.anagram IS NULL THEN false ELSE NOT solver_core.can_spell(listed.word, asked.anagram, asked.anagram_blanks) END THEN false
        WHEN CASE WHEN asked.rack IS NULL THEN false ELSE NOT solver_core.can_spell(listed.word, asked.rack, asked.rack_blanks) END THEN false
        ELSE CASE WHEN asked.needed IS NULL THEN true ELSE solver_core.can_spell(asked.needed, listed.word, 0) END
    END AND listed.word NOT IN (SELECT banned.word FROM solver_core.banned_everywhere('asked') AS banned)
), spelt AS (
    SELECT fitting.* REPLACE (
        coalesce(other.display, fitting.display) AS display, CASE WHEN other.display IS NULL THEN fitting.zipf ELSE other.zipf END AS zipf
    )
    FROM fitting LEFT JOIN (SELECT shared.* FROM asked JOIN solver_core.shared_words AS shared USING (dictionary)) AS other USING (word)
)
SELECT coalesce(array_to_string(spelt.tiles, ''), word) AS word, display, zipf, row_number() OVER (
    ORDER BY display IS DISTINCT FROM as_typed, CASE WHEN rack IS NOT NULL THEN spelt.length END DESC, zipf DESC NULLS LAST, weight DESC,
        solver_core.sorting_as(word, alphabet, by_code_point), display
) AS place
FROM spelt, asked;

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
    'Each spelling of words of any length, commonest first, as word, display and zipf: FROM find_words(''pt'', pattern := ''c_r*''). It also takes anagram (all these tiles; ? is a blank), rack (some of them; longest first), letters (only these, as often as wanted), contains, length and n.';
