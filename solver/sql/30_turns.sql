-- Reading turns as the command line does, such as 'TORÇA:YBBBG', and what they tell.

-- One row, with the rules of a game. `hard_mode` is NULL unless it is being played.
CREATE MACRO solver_core.rules(game__, length__, dictionary__, boards__, guesses__, hard__) AS TABLE
WITH asked AS (
    SELECT solver_core.game_preset(game__) AS preset, solver_core.presets()[preset] AS usual,
        solver_core.game_dictionary(game__, dictionary__) AS list_name,
        coalesce(boards__, usual['boards'])::INTEGER AS board_count
)
SELECT length__ AS word_length, board_count AS boards,
    -- Each further board brings one more guess, as in Dueto and Quarteto.
    coalesce(guesses__, usual.guesses + board_count - usual.boards) AS guesses,
    if(hard__, usual.hard_mode, NULL) AS hard_mode,
    list_name, listed.profile__ AS profile, listed.profile__ ->> 'alphabet' AS alphabet
FROM asked LEFT JOIN solver_core.profiles AS listed ON listed.listed__ = list_name
WHERE CASE
    WHEN NOT solver_core.is_game(game__, length__, list_name) THEN false
    WHEN board_count NOT BETWEEN 1 AND 32
        THEN error(format('boards must be from 1 to 32, not {}.', board_count))
    WHEN guesses__ NOT BETWEEN 1 AND 99
        THEN error(concat('guesses must be from 1 to 99, not ', guesses__, '.'))
    WHEN hard__ AND usual.hard_mode IS NULL THEN error(preset || ' has no hard mode.')
    WHEN hard__ AND board_count > 1 THEN error('Hard mode is for one board only.')
    ELSE true
END;

-- A normalised word, or an error if the game cannot have it. `rules__` is a row of rules().
CREATE MACRO solver_core.checked_word(word__, typed__, rules__) AS CASE
    WHEN solver_core.foreign_letter(rules__['profile'], word__) IS NOT NULL THEN error(format(
        '''{}'' has the letter ''{}'', which is not in the alphabet of {}.',
        typed__, solver_core.foreign_letter(rules__['profile'], word__), rules__['list_name']
    ))
    WHEN length(word__) != rules__['word_length'] THEN error(format(
        '''{}'' has {} letters, but the game''s length is {}. For another, add length := {}.',
        typed__, length(word__), rules__['word_length'], length(word__)
    ))
    ELSE word__
END;

-- Each board's marks as G, Y and B. Digits, squares and Portuguese initials mean the same.
CREATE MACRO solver_core.mark_groups(typed__) AS regexp_extract_all(
    translate(
        upper(regexp_replace(typed__, '[\p{Cf}\x{fe0e}\x{fe0f}]', '', 'g')),
        '2🟩🟧V' || '1🟨🟦A' || '0⬛⬜🟥CP',
        'GGGG' || 'YYYY' || 'BBBBBB'
    ),
    '[^,|\s\pZ]+'
);

-- Tiles may have spaces between them, and boards may have nothing between them.
CREATE MACRO solver_core.regrouped(groups__, length__) AS CASE
    WHEN length(array_to_string(groups__, '')) % length__ != 0 OR list_contains(groups__, '-')
        THEN groups__
    WHEN len(groups__) IN (1, length(array_to_string(groups__, '')))
        THEN regexp_extract_all(array_to_string(groups__, ''), repeat('.', length__))
    ELSE groups__
END;

-- One group for each board. Boards that have a solution may be left out, and then get a dash.
CREATE MACRO solver_core.by_board(groups__, solutions__, typed__) AS CASE
    WHEN list_count(solutions__) = len(solutions__)
        THEN error(format('The game was already won before ''{}''.', typed__))
    WHEN len(groups__) = len(solutions__) THEN groups__
    WHEN len(groups__) = len(solutions__) - list_count(solutions__) AND '-' NOT IN groups__ THEN [
        if(solution__ IS NULL, groups__[board__ - list_count(solutions__[:board__])], '-')
        FOR solution__, board__ IN solutions__
    ]
    ELSE error(format(
        '''{}'' has marks for {} board(s), but the game has {}. Put commas between boards.',
        typed__, len(groups__), len(solutions__)
    ))
END;

CREATE MACRO solver_core.copies(word__, letter__) AS
    length(word__) - length(replace(word__, letter__, ''));

-- The marks of the copies of one letter, from the left.
CREATE MACRO solver_core.marks_of_letter(guess__, marks__, letter__) AS
    array_to_string([its__ FOR its__, place__ IN split(marks__, '') IF guess__[place__] = letter__], '');

-- Why no secret at all could give a letter's copies these marks, or NULL if one could.
CREATE MACRO solver_core.why_impossible(own__, marks__) AS CASE
    WHEN own__ LIKE '%B%Y%' THEN 'a letter is grey before it is yellow, but yellows come first'
    WHEN solver_core.copies(own__, 'Y') > length(replace(marks__, 'G', '')) - length(replace(own__, 'G', ''))
        THEN 'a yellow letter has no other place to go'
END;

-- One row, with the rules, the number of turns, and `shown`: what the boards show, as a list of
-- {board, guess, marks} in the order played. `rules__` names a relation made by rules().
CREATE MACRO solver_core.read_turns(rules__, turns__) AS TABLE
WITH RECURSIVE
given AS (SELECT turns__::VARCHAR[] AS texts),
pieces AS (
    SELECT turn, typed, regexp_extract(typed, '^\s*([^\s:]+)[\s:]+([^\s:].*)', ['guess', 'marks'], 's') AS piece
    FROM (SELECT unnest(texts) AS typed, generate_subscripts(texts, 1) AS turn FROM given)
),
normalised AS MATERIALIZED (
    SELECT turn, typed, piece, solver_core.mark_groups(piece.marks) AS typed_groups,
        solver_core.normalised(rules.profile, piece.guess) AS word
    FROM pieces, query_table(rules__) AS rules
),
typed_turns AS MATERIALIZED (
    SELECT turn, typed, solver_core.regrouped(typed_groups, rules.word_length) AS mark_groups,
        if(
            piece.guess != '',
            solver_core.checked_word(word, piece.guess, rules),
            error(format('''{}'' is no turn. Write GUESS:MARKS, such as carro:GBYBG.', coalesce(typed, 'NULL')))
        ) AS guess
    FROM normalised, query_table(rules__) AS rules
),
-- Which board a group belongs to depends on the boards that were solved before.
played(turn, typed, guess, board_marks, solved_before, solutions) AS (
    SELECT 0::BIGINT, '', '', []::VARCHAR[], []::VARCHAR[], list_resize([]::VARCHAR[], rules.boards)
    FROM query_table(rules__) AS rules
    UNION ALL
    SELECT turn, typed, guess, aligned, solutions, [
        coalesce(solution__, if(trim(aligned[board__], 'G') = '', guess, NULL))
        FOR solution__, board__ IN solutions
    ]
    FROM (
        SELECT next.*, played.solutions,
            solver_core.by_board(next.mark_groups, played.solutions, next.typed) AS aligned
        FROM played JOIN typed_turns AS next ON next.turn = played.turn + 1
    )
),
board_rows AS (
    SELECT turn, typed, guess, generate_subscripts(board_marks, 1) AS board,
        unnest(board_marks) AS marks, unnest(solved_before) AS solution
    FROM played
),
checked AS (
    SELECT turn, board, guess, marks, typed, solution, list_any_value([
        solver_core.why_impossible(own__, marks)
        FOR own__ IN [solver_core.marks_of_letter(guess, marks, letter__) FOR letter__ IN split(guess, '')]
    ]) AS impossible
    FROM board_rows
)
SELECT rules.*, moves.* FROM query_table(rules__) AS rules, (
    SELECT coalesce(max(turn), 0) AS turn_count,
        coalesce(list({board: board, guess: guess, marks: marks} ORDER BY turn) FILTER (CASE
            WHEN marks = '-' AND solution IS NULL
                THEN error(format('In ''{}'', board {} has a dash, but it is not solved.', typed, board))
            WHEN marks = '-' THEN false
            WHEN trim(marks, 'GYB') != '' THEN error(format(
                'In ''{}'', ''{}'' is no mark. Use G or 2 for green, Y or 1 for yellow, and B or 0 for grey.',
                typed, trim(marks, 'GYB')[1]
            ))
            WHEN length(marks) != length(guess) THEN error(format(
                '''{}'' has {} marks for a word of length {}. Give one mark for each letter.',
                typed, length(marks), length(guess)
            ))
            -- A shared grid fills a solved board's later rows with black squares.
            WHEN solution IS NOT NULL THEN if(
                trim(marks, 'B') = '' OR marks = solver_core.feedback(guess, solution),
                false,
                error(format('In ''{}'', board {} is already solved. Give it a dash.', typed, board))
            )
            WHEN impossible IS NOT NULL
                THEN error(format('The marks of ''{}'' are impossible: {}.', typed, impossible))
            ELSE true
        END), []) AS shown
    FROM checked
) AS moves;

-- All that marks tell is that the secret is, or is not, LIKE a pattern. A tile gives two such
-- clues. The yellow r of carro:BBYBB says that the secret is not like __r__, and is like %r%.
-- The grey r after it says that it is not like ___r_, nor like %r%r%.
CREATE MACRO solver_core.row_clues(guess__, marks__) AS flatten([
    [
        {
            kind: if(mark__ = 'G', 'hit', 'miss'),
            pattern: rpad(lpad(guess__[at__], at__::INTEGER, '_'), length(guess__)::INTEGER, '_'),
            holds: mark__ = 'G'
        },
        {
            kind: if(mark__ = 'B', 'most', 'least'),
            pattern: repeat('%' || guess__[at__], (mark__ = 'B')::INTEGER + length(
                replace(solver_core.marks_of_letter(guess__, marks__, guess__[at__]), 'B', '')
            )) || '%',
            holds: mark__ != 'B'
        }
    ]
    FOR mark__, at__ IN split(marks__, '')
]);

-- The clues that bind a board's secret, or, given a hard mode, those that bind the next guess.
-- The most telling kinds come first.
CREATE MACRO solver_core.clues(rows__, hard_mode__) AS list_sort(list_distinct(flatten([
    [
        {
            rank: list_position(['hit', 'most', 'least', 'miss'], clue__.kind),
            pattern: clue__.pattern,
            holds: clue__.holds
        }
        FOR clue__ IN solver_core.row_clues(row__.guess, row__.marks)
        IF CASE hard_mode__
            -- Greens stay, and each letter is used as often as revealed. Greys may return.
            WHEN 'wordle' THEN clue__.kind IN ('hit', 'least')
            -- Greens stay, no other letter returns to its tile, and the last row's counts bind.
            WHEN 'termo' THEN clue__.kind IN ('hit', 'miss') OR turn__ = len(rows__)
            ELSE true
        END
    ]
    FOR row__, turn__ IN rows__
])));

CREATE MACRO solver_core.unlike(pattern__) AS {rank: 5, pattern: pattern__, holds: false};

CREATE MACRO solver_core.breaks(word__, clue__) AS (word__ LIKE clue__['pattern']) != clue__['holds'];

-- The first few clues rule out most words, far more quickly than going through the list would.
CREATE MACRO solver_core.fits(word__, clues__) AS CASE
    WHEN len(clues__) = 0 THEN true
    WHEN solver_core.breaks(word__, clues__[1]) THEN false
    WHEN solver_core.breaks(word__, clues__[2]) THEN false
    WHEN solver_core.breaks(word__, clues__[3]) THEN false
    WHEN solver_core.breaks(word__, clues__[4]) THEN false
    WHEN solver_core.breaks(word__, clues__[5]) THEN false
    ELSE NOT list_bool_or([solver_core.breaks(word__, clue__) FOR clue__ IN clues__])
END;
