-- The marks that a guess earns. Hits use up their copies of a letter first, and the copies left
-- over turn the guess's other copies yellow, from the left.
--
-- It calls no other macro, so that it also works in a file that is attached but not in USE.

CREATE MACRO solver_core.feedback(guess, secret) AS coalesce(
    -- Five tiles, written out, are several times faster. Each is a digit in base 3 (grey, yellow,
    -- green), and the number picks one of the 243 possible marks. A tile that is no hit is yellow
    -- if the guess has its letter once, or the secret has it as often. A secret's only copy goes
    -- to a hit, or else to the first in the guess. Any other case is NULL, for the full rule.
    CASE WHEN length(guess) = 5 AND length(secret) = 5 THEN [
        array_to_string(['BYG'[1 + number__ // unit__ % 3] FOR unit__ IN [1, 3, 9, 27, 81]], '')
        FOR number__ IN range(243)
    ][
        1
        + CASE WHEN NOT contains(secret, guess[1]) THEN 0
            WHEN secret[1] = guess[1] THEN 2 * 1
            WHEN length(replace(guess, guess[1], '')) = 4 THEN 1
            WHEN length(replace(secret, guess[1], '')) = 4
                THEN CASE WHEN instr(guess, guess[1]) = 1 AND guess[instr(secret, guess[1])] != guess[1] THEN 1 ELSE 0 END
            WHEN length(replace(secret, guess[1], '')) <= length(replace(guess, guess[1], '')) THEN 1
        END
        + CASE WHEN NOT contains(secret, guess[2]) THEN 0
            WHEN secret[2] = guess[2] THEN 2 * 3
            WHEN length(replace(guess, guess[2], '')) = 4 THEN 3
            WHEN length(replace(secret, guess[2], '')) = 4
                THEN CASE WHEN instr(guess, guess[2]) = 2 AND guess[instr(secret, guess[2])] != guess[2] THEN 3 ELSE 0 END
            WHEN length(replace(secret, guess[2], '')) <= length(replace(guess, guess[2], '')) THEN 3
        END
        + CASE WHEN NOT contains(secret, guess[3]) THEN 0
            WHEN secret[3] = guess[3] THEN 2 * 9
            WHEN length(replace(guess, guess[3], '')) = 4 THEN 9
            WHEN length(replace(secret, guess[3], '')) = 4
                THEN CASE WHEN instr(guess, guess[3]) = 3 AND guess[instr(secret, guess[3])] != guess[3] THEN 9 ELSE 0 END
            WHEN length(replace(secret, guess[3], '')) <= length(replace(guess, guess[3], '')) THEN 9
        END
        + CASE WHEN NOT contains(secret, guess[4]) THEN 0
            WHEN secret[4] = guess[4] THEN 2 * 27
            WHEN length(replace(guess, guess[4], '')) = 4 THEN 27
            WHEN length(replace(secret, guess[4], '')) = 4
                THEN CASE WHEN instr(guess, guess[4]) = 4 AND guess[instr(secret, guess[4])] != guess[4] THEN 27 ELSE 0 END
            WHEN length(replace(secret, guess[4], '')) <= length(replace(guess, guess[4], '')) THEN 27
        END
        + CASE WHEN NOT contains(secret, guess[5]) THEN 0
            WHEN secret[5] = guess[5] THEN 2 * 81
            WHEN length(replace(guess, guess[5], '')) = 4 THEN 81
            WHEN length(replace(secret, guess[5], '')) = 4
                THEN CASE WHEN instr(guess, guess[5]) = 5 AND guess[instr(secret, guess[5])] != guess[5] THEN 81 ELSE 0 END
            WHEN length(replace(secret, guess[5], '')) <= length(replace(guess, guess[5], '')) THEN 81
        END
    ] END,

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
