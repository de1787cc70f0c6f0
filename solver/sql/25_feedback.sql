-- The marks that a guess earns. Hits use up their copies of a letter first, and the copies left
-- over turn the guess's other copies yellow, from the left.

CREATE MACRO solver_core.copies(word__, letter__) AS
    length(word__) - length(replace(word__, letter__, ''));

-- The rule itself, for any length: a tile is yellow if the secret has enough of its letter for
-- every copy up to this one and every later hit.
--
-- A lambda cannot see the columns of an outer query, nor hold a subquery. So the two words go in
-- as the only item of a list, and the lambdas see nothing else.
CREATE MACRO solver_core.marks(guess__, secret__) AS list_transform(
    [{guess: guess__, secret: secret__}],
    lambda pair__: CASE WHEN length(pair__['guess']) = length(pair__['secret']) THEN array_to_string(
        list_transform(split(pair__['guess'], ''), lambda letter__, at__: CASE
            WHEN pair__['secret'][at__] = letter__ THEN 'G'
            WHEN NOT contains(pair__['secret'], letter__) THEN 'B'
            WHEN solver_core.copies(pair__['guess'], letter__) = 1 THEN 'Y'
            WHEN solver_core.copies(pair__['secret'], letter__) >= len(list_filter(
                split(pair__['guess'], ''),
                lambda other__, place__:
                    other__ = letter__ AND (place__ <= at__ OR pair__['secret'][place__] = letter__)
            )) THEN 'Y'
            ELSE 'B'
        END),
        ''
    )[:length(pair__['guess'])] END
)[1];

-- One tile of five, several times faster. It is NULL if both words repeat its letter.
CREATE MACRO solver_core.quick_mark(guess__, secret__, at__) AS CASE
    WHEN NOT contains(secret__, guess__[at__]) THEN 'B'
    WHEN secret__[at__] = guess__[at__] THEN 'G'
    WHEN length(replace(guess__, guess__[at__], '')) = 4 THEN 'Y'
    WHEN length(replace(secret__, guess__[at__], '')) < 4 THEN NULL
    -- The secret's only copy goes to a hit, or else to the first copy in the guess.
    WHEN instr(guess__, guess__[at__]) < at__ THEN 'B'
    WHEN guess__[instr(secret__, guess__[at__])] = guess__[at__] THEN 'B'
    ELSE 'Y'
END;

CREATE MACRO solver_core.feedback(guess, secret) AS coalesce(
    CASE WHEN length(guess) = 5 AND length(secret) = 5 THEN
        solver_core.quick_mark(guess, secret, 1) || solver_core.quick_mark(guess, secret, 2)
        || solver_core.quick_mark(guess, secret, 3) || solver_core.quick_mark(guess, secret, 4)
        || solver_core.quick_mark(guess, secret, 5)
    END,
    solver_core.marks(guess, secret)
);
COMMENT ON MACRO solver_core.feedback IS
    'The marks that a guess earns: feedback(''carro'', ''certo'') is GBGBG. Give it normalised words. NULL if their lengths differ.';
