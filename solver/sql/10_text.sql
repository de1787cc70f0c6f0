-- From typed text to the form that a game compares, and back. solver/language/ does the same in
-- Python. In that form a word has one character for each tile: a tile of several, such as ch, is
-- a private-use character, from U+F0000 (983040) on, that stands in for it.
--
-- Names that end in __ cannot hide a column of the caller's. The table `languages` has a row for
-- each profile, which solver/db/file/definitions.py writes.

CREATE MACRO solver_core.absent_dictionary(name__) AS
    error(format('There is no dictionary ''{}''. The table dictionaries lists them.', name__));

CREATE MACRO solver_core.concatenated(texts__) AS coalesce(list_aggregate(texts__, 'string_agg', ''), '');

CREATE MACRO solver_core.copies(word__, letter__) AS
    length(word__) - length(replace(word__, letter__, ''));

-- Σ at the end of a word is ς, and İ leaves no second dot.
CREATE MACRO solver_core.lowered(text__) AS
    nfc_normalize(replace(
        lower(regexp_replace(
            text__, '([A-Za-zΆ-Ͽἀ-ῼ][.''’\x{300}-\x{36f}]*)Σ([.''’\x{300}-\x{36f}]*($|[^A-Za-zΆ-Ͽἀ-ῼ.''’\x{300}-\x{36f}]))', '\1ς\2', 'g'
        )),
        'i' || chr(775), 'i'
    ));

-- A syllable of Hangul, from U+AC00 (44032) on, is a number that counts its initial, its vowel and
-- its final. Each of those also has a character of its own, from U+1100 (4352) on.
CREATE MACRO solver_core.hangul_keys() AS
    string_split('ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ' || 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ' || 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ', '');

CREATE MACRO solver_core.in_jamo(text__) AS
    solver_core.concatenated([
        CASE
            WHEN code__ BETWEEN 44032 AND 55203 THEN solver_core.concatenated(list_select(solver_core.hangul_keys(), [
                1 + (code__ - 44032) // 588, 20 + (code__ - 44032) // 28 % 21, CASE WHEN (code__ - 44032) % 28 = 0 THEN 0 ELSE 40 + (code__ - 44032) % 28 END
            ]))
            WHEN code__ BETWEEN 4352 AND 4370 THEN solver_core.hangul_keys()[code__ - 4351]
            WHEN code__ BETWEEN 4449 AND 4469 THEN solver_core.hangul_keys()[code__ - 4429]
            WHEN code__ BETWEEN 4520 AND 4546 THEN solver_core.hangul_keys()[code__ - 4479]
            WHEN code__ >= 0 THEN chr(code__)
        END FOR code__ IN [unicode(each__) FOR each__ IN string_split(text__, '')]
    ]);

CREATE MACRO solver_core.cluster_slot(cluster__) AS ('0x' || md5(cluster__)[:6])::INTEGER % 61440;

-- `known__` has each tile and its stand-in, as in ' ch=X ng=Y'. A cluster that no word has can still
-- be played, if it is made of the keyboard's characters: it gets a stand-in that is not taken.
CREATE MACRO solver_core.in_clusters(text__, known__, keyboard__) AS
    solver_core.concatenated([
        CASE
            WHEN length(tile__) = 1 OR trim(tile__, keyboard__) <> '' THEN tile__
            WHEN contains(known__, ' ' || tile__ || '=') THEN left(split_part(known__, ' ' || tile__ || '=', 2), 1)
            ELSE chr(solver_core.cluster_slot(tile__) + CASE WHEN contains(known__, chr(983040 + solver_core.cluster_slot(tile__))) THEN 1048576 ELSE 983040 END)
        END
        FOR tile__ IN regexp_extract_all(text__,
            '\S(?:[\x{94d}\x{9cd}\x{acd}\x{b4d}\x{c4d}\x{ccd}\x{d4d}\x{1039}\x{17d2}][\x{915}-\x{17a2}]|[\pM\x{e33}\x{eb3}])*|\s')
    ]);

-- `steps__` has a line for each step of a profile: what to do, with this, and this, between tabs.
CREATE MACRO solver_core.normalised(steps__, text__) AS
    regexp_replace(
        list_reduce([split(line__, chr(9)) FOR line__ IN split(steps__, chr(10))], lambda done__, step__: [CASE step__[1]
            WHEN 'replace' THEN replace(done__[1], step__[2], step__[3])
            WHEN 'lower' THEN solver_core.lowered(done__[1])
            WHEN 'jamo' THEN solver_core.in_jamo(done__[1])
            WHEN 'clusters' THEN solver_core.in_clusters(done__[1], step__[2], step__[3])
            -- Most words are ASCII, and most folds are not.
            ELSE CASE
                WHEN strlen(done__[1]) = length(done__[1]) AND NOT regexp_matches(step__[2], '[[:ascii:]]')
                THEN done__[1]
                ELSE translate(done__[1], step__[2], step__[3])
            END
        END], [nfc_normalize(regexp_replace(
            text__::VARCHAR, '[\x{ad}\x{200b}-\x{200f}\x{202a}-\x{202e}\x{2060}\x{fe0e}\x{fe0f}\x{feff}]', '', 'g'
        ))])[1],
        '^[\pZ\t-\r\x1c-\x1f\x85]+|[\pZ\t-\r\x1c-\x1f\x85]+$', '', 'g'
    );

-- The steps of the dictionary of this name. The solver writes this macro anew whenever a profile
-- changes, because a join with a subquery in its ON would try every pair of rows.
CREATE MACRO solver_core.steps_for(name__) AS NULL::VARCHAR;

CREATE MACRO solver_core.normalise(dictionary, text) AS
    CASE WHEN [text][1] IS NOT NULL THEN solver_core.normalised(solver_core.steps_for(dictionary), text) END;
COMMENT ON MACRO solver_core.normalise IS
    'Text in the form that the dictionary''s games compare, as in words.word: normalise(''tr'', ''IŞIK'') is ışık. It has one character for each tile.';

CREATE MACRO solver_core.with_real_tiles(word__, stand_ins__, tiles__) AS
    CASE WHEN regexp_matches(word__, '[\x{f0000}-\x{10efff}]') THEN array_to_string([
        CASE WHEN unicode(each__) < 983040 THEN each__ ELSE coalesce(tiles__[nullif(instr(stand_ins__, each__), 0)], chr(65533)) END
        FOR each__ IN string_split(word__, '')
    ], '') ELSE word__ END;

CREATE MACRO solver_core.written(dictionary, word) AS (
    SELECT CASE
        WHEN listed.name IS NULL AND wanted__ IS NOT NULL
        THEN solver_core.absent_dictionary(wanted__)
        ELSE solver_core.with_real_tiles(given__, spoken.stand_ins, spoken.tiles)
    END
    FROM (SELECT dictionary AS wanted__, word AS given__)
    LEFT JOIN main.dictionaries AS listed ON listed.name = wanted__
    LEFT JOIN solver_core.languages AS spoken ON spoken.profile = listed.profile
);
COMMENT ON MACRO solver_core.written IS
    'A word or a letter of words.word, with each tile in its real spelling. The two differ only where a tile has several characters, such as ch.';

CREATE MACRO solver_core.sorting_as(word__, alphabet__, by_code_point__) AS
    CASE WHEN alphabet__ = by_code_point__ THEN word__ ELSE translate(word__, alphabet__, by_code_point__) END;

CREATE MACRO solver_core.sort_key(dictionary, word) AS (
    SELECT CASE
        WHEN listed.name IS NULL AND wanted__ IS NOT NULL
        THEN solver_core.absent_dictionary(wanted__)
        ELSE solver_core.sorting_as(given__, spoken.alphabet, spoken.by_code_point)
    END
    FROM (SELECT dictionary AS wanted__, word AS given__)
    LEFT JOIN main.dictionaries AS listed ON listed.name = wanted__
    LEFT JOIN solver_core.languages AS spoken ON spoken.profile = listed.profile
);
COMMENT ON MACRO solver_core.sort_key IS
    'What to sort by for the order of the dictionary''s alphabet: ORDER BY sort_key(dictionary, word).';

-- The first character of a normalised text that is no tile of the alphabet, or NULL.
CREATE MACRO solver_core.foreign_letter(word__, alphabet__, has_clusters__) AS
    nullif(left(ltrim(
        CASE WHEN has_clusters__ THEN regexp_replace(word__, '[\x{f0000}-\x{10efff}]', '', 'g') ELSE word__ END, alphabet__
    ), 1), '');

-- Each row of a relation that has a `dictionary`, with that dictionary's language. The name passes
-- through the check, or DuckDB 2 would see that no word has it, and give no rows and no error.
CREATE MACRO solver_core.and_language(asked__) AS TABLE
SELECT asked.* REPLACE (coalesce(listed.name, solver_core.absent_dictionary(coalesce(asked.dictionary, 'NULL'))) AS dictionary),
    spoken.* EXCLUDE (profile)
FROM query_table(asked__) AS asked
LEFT JOIN main.dictionaries AS listed ON listed.name = asked.dictionary
LEFT JOIN solver_core.languages AS spoken ON spoken.profile = listed.profile
WHERE CASE WHEN spoken.alphabet IS NULL THEN solver_core.absent_dictionary(coalesce(asked.dictionary, 'NULL')) ELSE true END;
