-- The marks that a guess earns. Hits use up their copies of a letter first, and the copies left
-- over turn the guess's other copies yellow, from the left.
--
-- It calls no other macro, so that it also works in a file that is attached but not in USE.

CREATE MACRO solver_core.feedback(guess, secret) AS coalesce(
    -- Five tiles, written out, are several times faster. A tile that is no hit is yellow if the
    -- guess has its letter once. If the secret has it once, that copy goes to a hit or else to
    -- the first in the guess. If both repeat it, the tile is NULL, and the full rule decides.
    CASE WHEN length(guess) = 5 AND length(secret) = 5 THEN
        CASE WHEN NOT contains(secret, guess[1]) THEN 'B'
            WHEN secret[1] = guess[1] THEN 'G'
            WHEN length(replace(guess, guess[1], '')) = 4 THEN 'Y'
            WHEN length(replace(secret, guess[1], '')) = 4 THEN if(
                instr(guess, guess[1]) = 1 AND guess[instr(secret, guess[1])] != guess[1], 'Y', 'B'
            ) END
        || CASE WHEN NOT contains(secret, guess[2]) THEN 'B'
            WHEN secret[2] = guess[2] THEN 'G'
            WHEN length(replace(guess, guess[2], '')) = 4 THEN 'Y'
            WHEN length(replace(secret, guess[2], '')) = 4 THEN if(
                instr(guess, guess[2]) = 2 AND guess[instr(secret, guess[2])] != guess[2], 'Y', 'B'
            ) END
        || CASE WHEN NOT contains(secret, guess[3]) THEN 'B'
            WHEN secret[3] = guess[3] THEN 'G'
            WHEN length(replace(guess, guess[3], '')) = 4 THEN 'Y'
            WHEN length(replace(secret, guess[3], '')) = 4 THEN if(
                instr(guess, guess[3]) = 3 AND guess[instr(secret, guess[3])] != guess[3], 'Y', 'B'
            ) END
        || CASE WHEN NOT contains(secret, guess[4]) THEN 'B'
            WHEN secret[4] = guess[4] THEN 'G'
            WHEN length(replace(guess, guess[4], '')) = 4 THEN 'Y'
            WHEN length(replace(secret, guess[4], '')) = 4 THEN if(
                instr(guess, guess[4]) = 4 AND guess[instr(secret, guess[4])] != guess[4], 'Y', 'B'
            ) END
        || CASE WHEN NOT contains(secret, guess[5]) THEN 'B'
            WHEN secret[5] = guess[5] THEN 'G'
            WHEN length(replace(guess, guess[5], '')) = 4 THEN 'Y'
            WHEN length(replace(secret, guess[5], '')) = 4 THEN if(
                instr(guess, guess[5]) = 5 AND guess[instr(secret, guess[5])] != guess[5], 'Y', 'B'
            ) END
    END,

    -- The full rule: a tile is yellow if the secret has enough of its letter for every copy up to
    -- this one and every later hit. A lambda cannot see the columns of an outer query, nor hold a
    -- subquery. So the two words go in as the only item of a list, and the lambdas see only that.
    list_transform([{g: guess, s: secret}], lambda pair__:
        CASE WHEN length(pair__['g']) = length(pair__['s']) THEN array_to_string(
            list_transform(split(pair__['g'], ''), lambda letter__, at__: CASE
                WHEN pair__['s'][at__] = letter__ THEN 'G'
                WHEN NOT contains(pair__['s'], letter__) THEN 'B'
                WHEN length(replace(pair__['g'], letter__, '')) = length(pair__['g']) - 1 THEN 'Y'
                WHEN length(pair__['s']) - length(replace(pair__['s'], letter__, '')) >= len(list_filter(
                    split(pair__['g'], ''),
                    lambda other__, place__:
                        other__ = letter__ AND (place__ <= at__ OR pair__['s'][place__] = letter__)
                )) THEN 'Y'
                ELSE 'B'
            END),
            ''
        )[:length(pair__['g'])] END
    )[1]
);
COMMENT ON MACRO solver_core.feedback IS
    'The marks that a guess earns: feedback(''carro'', ''certo'') is GBGBG. Give it normalised words. NULL if their lengths differ.';
