-- From typed text to the form that a game compares, and back. solver/language/ does the same in
-- Python. In that form a word has one character for each tile: a tile of several, such as ch, is
-- a private-use character, from U+F0000 (983040) on, that stands in for it.
--
-- Names that end in __ cannot hide a column of the caller's.

CREATE VIEW solver_core.profiles AS
    SELECT name AS listed__, profile::JSON AS profile__ FROM main.dictionaries;

CREATE MACRO solver_core.no_dictionary(name__) AS
    error(format('There is no dictionary ''{}''. The table dictionaries lists them.', name__));

CREATE MACRO solver_core.profile_of(name__) AS
    coalesce((SELECT profile__ FROM solver_core.profiles WHERE listed__ = name__), solver_core.no_dictionary(name__));

CREATE MACRO solver_core.joined(texts__) AS coalesce(list_aggregate(texts__, 'string_agg', ''), '');

-- A profile's pipeline is a list of steps. Each is [what to do, with this, and this].

CREATE MACRO solver_core.replacements(object__) AS
    [['replace', pair__.key, pair__.value] FOR pair__ IN map_entries(object__::MAP(VARCHAR, VARCHAR))];

-- One translate() is far quicker than a replace() for each fold, but puts in only one character.
CREATE MACRO solver_core.fold_steps(folds__) AS
    list_append(
        list_filter(folds__, lambda fold__: length(fold__[3]) <> 1),
        list_reduce(
            folds__,
            lambda all__, fold__: if(length(fold__[3]) = 1, [all__[1], all__[2] || fold__[2], all__[3] || fold__[3]], all__),
            ['translate', '', '']
        )
    );

CREATE MACRO solver_core.steps_of(profile__) AS
    list_concat(
        -- Capitals that are kept as they are hide behind spare characters while the rest is lowered.
        [['replace', kept__, if(kept__ = lower(kept__), kept__, chr(1110015 + at__::INTEGER))] FOR kept__, at__ IN string_split(profile__ ->> 'keep', '')],
        solver_core.replacements(json_extract(profile__, 'lower')),
        [['lower']],
        [['replace', chr(1110015 + at__::INTEGER), kept__] FOR kept__, at__ IN string_split(profile__ ->> 'keep', '')],
        solver_core.replacements(json_extract(profile__, 'respell')),
        if((profile__ ->> 'tiling') = 'jamo', [['jamo']], []),
        solver_core.fold_steps(solver_core.replacements(json_extract(profile__, 'fold'))),
        if(
            (profile__ ->> 'tiling') = 'clusters',
            [['clusters', profile__ ->> 'stand_ins', profile__ ->> 'keyboard']],
            solver_core.replacements(json_extract(profile__, 'stand_ins'))  -- The longest tiles come first.
        )
    );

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
CREATE MACRO solver_core.jamo_keys() AS
    string_split('ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ' || 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ' || 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ', '');

CREATE MACRO solver_core.in_jamo(text__) AS
    solver_core.joined([
        CASE
            WHEN code__ BETWEEN 44032 AND 55203 THEN solver_core.joined(list_select(solver_core.jamo_keys(), [
                1 + (code__ - 44032) // 588, 20 + (code__ - 44032) // 28 % 21, if((code__ - 44032) % 28 = 0, 0, 40 + (code__ - 44032) % 28)
            ]))
            WHEN code__ BETWEEN 4352 AND 4370 THEN solver_core.jamo_keys()[code__ - 4351]
            WHEN code__ BETWEEN 4449 AND 4469 THEN solver_core.jamo_keys()[code__ - 4429]
            WHEN code__ BETWEEN 4520 AND 4546 THEN solver_core.jamo_keys()[code__ - 4479]
            WHEN code__ >= 0 THEN chr(code__)
        END FOR code__ IN [unicode(each__) FOR each__ IN string_split(text__, '')]
    ]);

CREATE MACRO solver_core.slot_of(cluster__) AS ('0x' || md5(cluster__)[:6])::INTEGER % 61440;

-- `known__` is the profile's stand-ins, as JSON text. A cluster that no word has can still be
-- played, if it is made of the keyboard's characters: it gets a stand-in that is not taken.
CREATE MACRO solver_core.in_clusters(text__, known__, keyboard__) AS
    solver_core.joined([
        CASE
            WHEN length(tile__) = 1 OR trim(tile__, keyboard__) <> '' THEN tile__
            WHEN contains(known__, '"' || tile__ || '"') THEN left(split_part(known__, '"' || tile__ || '":"', 2), 1)
            ELSE chr(solver_core.slot_of(tile__) + if(contains(known__, chr(983040 + solver_core.slot_of(tile__))), 1048576, 983040))
        END
        FOR tile__ IN regexp_extract_all(text__,
            '\S(?:[\x{94d}\x{9cd}\x{acd}\x{b4d}\x{c4d}\x{ccd}\x{d4d}\x{1039}\x{17d2}][\x{915}-\x{17a2}]|[\pM\x{e33}\x{eb3}])*|\s')
    ]);

CREATE MACRO solver_core.after_steps(steps__, text__) AS
    regexp_replace(
        list_reduce(steps__, lambda done__, step__: [CASE step__[1]
            WHEN 'replace' THEN replace(done__[1], step__[2], step__[3])
            WHEN 'lower' THEN solver_core.lowered(done__[1])
            WHEN 'jamo' THEN solver_core.in_jamo(done__[1])
            WHEN 'clusters' THEN solver_core.in_clusters(done__[1], step__[2], step__[3])
            -- Most words are ASCII, and most folds are not.
            ELSE if(
                strlen(done__[1]) = length(done__[1]) AND NOT regexp_matches(step__[2], '[[:ascii:]]'),
                done__[1],
                translate(done__[1], step__[2], step__[3])
            )
        END], [nfc_normalize(regexp_replace(
            text__::VARCHAR, '[\x{ad}\x{200b}-\x{200f}\x{202a}-\x{202e}\x{2060}\x{fe0e}\x{fe0f}\x{feff}]', '', 'g'
        ))])[1],
        '^[\pZ\t-\r\x1c-\x1f\x85]+|[\pZ\t-\r\x1c-\x1f\x85]+$', '', 'g'
    );

-- For a macro that has the profile at hand, in a column. It has no subquery.
CREATE MACRO solver_core.normalised(profile__, text__) AS
    CASE WHEN text__ IS NOT NULL THEN solver_core.after_steps(solver_core.steps_of(profile__), text__) END;

-- The steps of the dictionary of this name. The solver writes this macro anew whenever a profile
-- changes, because a join with a subquery in its ON would try every pair of rows.
CREATE MACRO solver_core.steps_for(name__) AS NULL::VARCHAR[][];

CREATE MACRO solver_core.normalise(dictionary, text) AS
    CASE WHEN text IS NOT NULL THEN solver_core.after_steps(solver_core.steps_for(dictionary), text) END;
COMMENT ON MACRO solver_core.normalise IS
    'Text in the form that the dictionary''s games compare, as in words.word: normalise(''tr'', ''IŞIK'') is ışık. It has one character for each tile.';

CREATE MACRO solver_core.with_real_tiles(word__, stand_ins__, tiles__) AS
    CASE WHEN regexp_matches(word__, '[\x{f0000}-\x{10efff}]') THEN solver_core.joined([
        if(unicode(each__) < 983040, each__, coalesce(tiles__[list_position(stand_ins__, each__)], chr(65533)))
        FOR each__ IN string_split(word__, '')
    ]) ELSE word__ END;

-- As `written`, for a macro that has the profile at hand, in a column.
CREATE MACRO solver_core.written_by(profile__, word__) AS
    solver_core.with_real_tiles(word__, profile__ ->> '$.stand_ins.*', json_keys(profile__, 'stand_ins'));

CREATE MACRO solver_core.written(dictionary, word) AS (
    SELECT if(
        listed__ IS NULL AND wanted__ IS NOT NULL,
        solver_core.no_dictionary(wanted__),
        solver_core.with_real_tiles(given__, their_stand_ins__, their_tiles__)
    )
    FROM (SELECT dictionary::VARCHAR AS wanted__, word::VARCHAR AS given__) LEFT JOIN (
        SELECT listed__, profile__ ->> '$.stand_ins.*' AS their_stand_ins__, json_keys(profile__, 'stand_ins') AS their_tiles__
        FROM solver_core.profiles
    ) ON listed__ = wanted__
);
COMMENT ON MACRO solver_core.written IS
    'A word or a letter of words.word, with each tile in its real spelling. The two differ only where a tile has several characters, such as ch.';

CREATE MACRO solver_core.sort_key(dictionary, word) AS (
    SELECT CASE
        WHEN listed__ IS NULL AND wanted__ IS NOT NULL THEN solver_core.no_dictionary(wanted__)
        WHEN in_order__ = by_code_point__ THEN given__
        ELSE translate(given__, in_order__, by_code_point__)
    END
    FROM (SELECT dictionary::VARCHAR AS wanted__, word::VARCHAR AS given__) LEFT JOIN (
        SELECT listed__, profile__ ->> 'alphabet' AS in_order__,
               solver_core.joined(list_sort(string_split(in_order__, ''))) AS by_code_point__
        FROM solver_core.profiles
    ) ON listed__ = wanted__
);
COMMENT ON MACRO solver_core.sort_key IS
    'What to sort by for the order of the dictionary''s alphabet: ORDER BY sort_key(dictionary, word).';

-- The first character of a normalised text that is no tile of the profile's, or NULL.
CREATE MACRO solver_core.foreign_letter(profile__, word__) AS
    nullif(left(ltrim(
        if((profile__ ->> 'tiling') = 'clusters', regexp_replace(word__, '[\x{f0000}-\x{10efff}]', '', 'g'), word__),
        profile__ ->> 'alphabet'
    ), 1), '');
