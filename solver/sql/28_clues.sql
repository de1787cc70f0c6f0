-- What is known about a secret, as clues that a word fits or breaks.

-- The marks of the copies of one letter, from the left.
CREATE MACRO solver_core.marks_of_letter(guess__, marks__, letter__) AS
    array_to_string([its__ FOR its__, place__ IN split(marks__, '') IF guess__[place__] = letter__], '');

CREATE MACRO solver_core.at_tile(letter__, position__, length__) AS
    rpad(lpad(letter__, position__::INTEGER, '_'), length__::INTEGER, '_');

-- All that marks tell is that the secret is, or is not, LIKE a pattern. A tile gives two such
-- clues. The yellow r of carro:BBYBB says that the secret is not like __r__, and is like %r%.
-- The grey r after it says that it is not like ___r_, nor like %r%r%.
CREATE MACRO solver_core.both_clues(guess__, marks__) AS flatten([
    [
        {
            kind: CASE WHEN mark__ = 'G' THEN 'hit' ELSE 'miss' END,
            pattern: solver_core.at_tile(guess__[at__], at__, length(guess__)),
            holds: mark__ = 'G'
        },
        {
            kind: CASE WHEN mark__ = 'B' THEN 'most' ELSE 'least' END,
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
        FOR clue__ IN solver_core.both_clues(row__.guess, row__.marks)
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

CREATE MACRO solver_core.clue(rank__, pattern__, holds__) AS {rank: rank__, pattern: pattern__, holds: holds__};

-- The clues that letters give by themselves. `letters__` is a list of {kind, letter, position}, and
-- `known__` the clues so far. A letter that is both present and excluded has no more copies than known.
CREATE MACRO solver_core.with_letters(known__, letters__, length__) AS list_transform(
    [list_distinct(known__ || flatten([
        CASE told__.kind
            WHEN 'green' THEN [solver_core.clue(1, solver_core.at_tile(told__.letter, told__.position, length__), true)]
            WHEN 'given' THEN [solver_core.clue(1, solver_core.at_tile(told__.letter, 1, length__), true)]
            WHEN 'yellow' THEN [
                solver_core.clue(3, '%' || told__.letter || '%', true),
                solver_core.clue(4, solver_core.at_tile(told__.letter, told__.position, length__), false)
            ]
            WHEN 'contains' THEN [
                solver_core.clue(3, repeat('%' || told__.letter, len([1 FOR same__ IN letters__ IF same__ = told__])) || '%', true)
            ]
        END FOR told__ IN letters__
    ]))],
    lambda present__: list_sort(present__ || [
        solver_core.clue(2, repeat('%' || told__.letter, 1 + coalesce(greatest(
            len([1 FOR hit__ IN present__ IF hit__.rank = 1 AND contains(hit__.pattern, told__.letter)]),
            list_max([solver_core.copies(some__.pattern, told__.letter) FOR some__ IN present__ IF some__.holds])
        ), 0)) || '%', false)
        FOR told__ IN letters__ IF told__.kind = 'exclude'
    ])
)[1];

-- A game's first letter, if it gives that, as one of `letters__`. It binds the guesses too.
CREATE MACRO solver_core.as_given(is_given__, word__) AS
    [{kind: 'given', letter: left(each__, 1), position: 1} FOR each__ IN [word__] IF is_given__ AND each__ IS NOT NULL];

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
