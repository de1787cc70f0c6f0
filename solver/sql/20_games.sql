-- The games, and the words that each of them plays with.
--
-- DuckDB pastes a macro's arguments into its body, where the body's own columns and tables would
-- capture their names. So a public macro reads its arguments once, in a SELECT with nothing in
-- scope, and hands the name of that relation to the private macros. Their parameters end in __.
--
-- IMPORT DATABASE makes macros in alphabetical order, those of `main` first, and checks each only as
-- far as its first use of a parameter. So a public macro's FROM starts with one; what a private macro
-- calls before that has a name earlier in the alphabet; and no macro reads a view.
--
-- The file's storage format keeps no MATERIALIZED. A relation that is read twice is made once anyway.
-- Write CASE, not if(): DuckDB 2 stores that as a function, which DuckDB 1 lacks.

CREATE VIEW solver_core.games AS
SELECT name, dictionary, length, boards, guesses FROM solver_core.game_rules;
COMMENT ON VIEW solver_core.games IS 'The presets, and your own games. A dictionary''s name is a game too.';
COMMENT ON COLUMN solver_core.games.name IS 'What the macros take as their game.';
COMMENT ON COLUMN solver_core.games.dictionary IS 'The dictionary that it plays with.';
COMMENT ON COLUMN solver_core.games.length IS 'The tiles in a word.';
COMMENT ON COLUMN solver_core.games.boards IS 'How many secrets are sought at once.';
COMMENT ON COLUMN solver_core.games.guesses IS 'How many guesses are allowed.';

-- The games whose bans and past answers hold in one. A dictionary's own game is Wordle's.
CREATE MACRO solver_core.scopes_of(game__, dictionary__) AS
    CASE WHEN game__ IN ('wordle', dictionary__) THEN ['wordle', dictionary__] ELSE [game__] END;

-- One row, with a game's rules and its language. `hard_mode` is NULL unless it is being played.
-- `setting__` has game, length, dictionary, boards, guesses and hard; NULL means the game's own.
CREATE MACRO solver_core.active_rules(setting__) AS TABLE
-- These two pass through a check, or DuckDB 2 would see that no word has them, and skip the errors below.
SELECT game.* EXCLUDE (asked, hard, usual_mode) REPLACE (
        CASE WHEN listed.name IS NULL THEN error('') ELSE game.dictionary END AS dictionary, CASE WHEN game.length BETWEEN 3 AND 12 THEN game.length ELSE error('') END AS length
    ),
    CASE WHEN game.hard THEN game.usual_mode END AS hard_mode,
    solver_core.scopes_of(game.name, game.dictionary) || [''] AS scopes,
    counted.total AS count_total, spoken.* EXCLUDE (profile)
FROM (
    SELECT asked.game::VARCHAR AS asked, coalesce(own.name, asked.game::VARCHAR) AS name,
        coalesce(asked.dictionary::VARCHAR, own.dictionary, asked.game::VARCHAR) AS dictionary,
        coalesce(asked.length::INTEGER, usual.length) AS length,
        coalesce(asked.boards::INTEGER, usual.boards) AS boards,
        -- Each further board brings one more guess, as in Dueto and Quarteto.
        coalesce(asked.guesses::INTEGER, usual.guesses + coalesce(asked.boards::INTEGER - usual.boards, 0)) AS guesses,
        asked.hard::BOOLEAN AS hard, usual.hard_mode AS usual_mode, usual.repeat_weight, usual.colours, usual.first_letter,
        coalesce(own.answers_recur, false) AS answers_recur
    FROM query_table(setting__) AS asked
    LEFT JOIN solver_core.game_rules AS own ON lower(own.name) = lower(asked.game::VARCHAR)
    JOIN solver_core.game_rules AS usual ON usual.name = coalesce(own.name, 'wordle')
) AS game
LEFT JOIN main.dictionaries AS listed ON listed.name = game.dictionary
LEFT JOIN solver_core.languages AS spoken ON spoken.profile = listed.profile
LEFT JOIN solver_core.count_totals AS counted ON counted.dictionary = game.dictionary
WHERE CASE
    WHEN game.asked IS NULL OR (spoken.alphabet IS NULL AND game.asked = game.dictionary) THEN error(format(
        'There is no game or dictionary ''{}''. FROM games and FROM dictionaries list them.', coalesce(game.asked, 'NULL')
    ))
    WHEN spoken.alphabet IS NULL THEN error(
        format('The game {} needs the dictionary ''{}'', which is not in this file. FROM dictionaries lists those that are.', game.asked, game.dictionary)
        || CASE WHEN game.dictionary IN ('en', 'pt', 'tr') THEN ' To load it: solver restore ' || game.dictionary ELSE '' END
    )
    WHEN game.length NOT BETWEEN 3 AND 12 THEN error(format('length must be from 3 to 12, not {}.', game.length))
    WHEN game.boards NOT BETWEEN 1 AND 32 THEN error(format('boards must be from 1 to 32, not {}.', game.boards))
    WHEN game.guesses NOT BETWEEN 1 AND 99 THEN error(format('guesses must be from 1 to 99, not {}.', game.guesses))
    WHEN game.hard AND game.usual_mode IS NULL THEN error(game.name || ' has no hard mode.')
    WHEN game.hard AND game.boards > 1 THEN error('Hard mode is for one board only.')
    WHEN game.first_letter AND game.boards > 1 THEN error('A game that gives its first letter has one board only.')
    ELSE true
END
-- This tells the planner that there is one row, and so to read only that dictionary and length.
LIMIT 1;

-- Games choose among the words that people know, not in proportion to their use. So the chance of
-- being on a game's list rises with frequency, is one half at Zipf 3, and levels off. A secret is
-- always an accepted word; the floor keeps the unlikeliest one solvable.
CREATE MACRO solver_core.levelled(zipf__, acceptance__) AS greatest(acceptance__, 1e-4) / (1 + exp(2 * (3 - zipf__)));

-- The one definition of the words in play. The command line and the Python API read it too.
-- A ban or a past answer holds if it names one of `scopes`, or no game; but not if `scopes` is NULL.
--
-- A weight is the chance of being on the game's list. Where answers recur, a past one surely is.
-- Elsewhere it keeps a thousandth, which still solves a game that makes an exception.
CREATE MACRO solver_core.in_play(rules__) AS TABLE
SELECT listed.* REPLACE (
    greatest(
        CASE WHEN rules.count_total IS NULL THEN listed.weight ELSE solver_core.levelled(9 + log10(greatest(listed.weight, 1e-300) / rules.count_total), listed.acceptance) END
        * CASE WHEN rules.repeat_weight = 1 THEN 1 WHEN list_unique(split(listed.word, '')) < listed.length THEN rules.repeat_weight ELSE 1 END
        * CASE WHEN edited.is_used AND NOT rules.answers_recur THEN 0.001 ELSE 1 END,
        CASE WHEN edited.is_used AND rules.answers_recur THEN 1 END
    ) AS weight
)
FROM query_table(rules__) AS rules
JOIN main.words AS listed ON listed.dictionary = rules.dictionary AND listed.length = rules.length
LEFT JOIN (
    SELECT word, bool_or(is_ban) AS is_banned, bool_or(NOT is_ban) AS is_used
    FROM (
        SELECT dictionary, word, coalesce(game, '') AS game, true AS is_ban FROM main.word_edits WHERE action = 'ban'
        UNION ALL SELECT dictionary, word, coalesce(game, ''), false FROM solver_core.marked_words
        UNION ALL SELECT dictionary, unnest(answers), game, false FROM solver_core.played
    ) AS edit
    JOIN query_table(rules__) AS scoped ON scoped.dictionary = edit.dictionary AND list_contains(scoped.scopes, edit.game)
    GROUP BY word
) AS edited ON edited.word = listed.word
WHERE edited.is_banned IS NOT TRUE;

CREATE MACRO solver_core.words_in_play(game, length := NULL, dictionary := NULL, edits := true) AS TABLE
WITH setting__(game, length, dictionary, boards, guesses, hard) AS (SELECT game, length, dictionary, NULL, NULL, false),
rules__ AS (
    SELECT rules.* REPLACE (CASE WHEN edits__ THEN rules.scopes END AS scopes)
    FROM (SELECT edits AS edits__), solver_core.active_rules('setting__') AS rules
)
SELECT playable.* FROM (SELECT game), solver_core.in_play('rules__') AS playable;
COMMENT ON MACRO TABLE solver_core.words_in_play IS
    'The rows of words that a game can use, less its bans, and with that game''s weights: FROM words_in_play(''termo''). edits := false disregards bans and past answers.';

-- The words that are banned in every game, of the dictionary that `asked__` names.
CREATE MACRO solver_core.banned_everywhere(asked__) AS TABLE
SELECT edit.word FROM query_table(asked__) AS asked JOIN main.word_edits AS edit ON edit.dictionary = asked.dictionary
WHERE edit.action = 'ban' AND edit.game IS NULL;

-- Such a word is suggested only when it is a board's likeliest candidate.
CREATE MACRO solver_core.is_offensive(sources__) AS
    contains(concat(' ', sources__, ' '), ' offensive ');

-- A word that cannot be the secret is suggested only if the game is all but sure to accept it.
CREATE MACRO solver_core.is_probe(acceptance__, sources__) AS
    acceptance__ >= 0.95 AND NOT solver_core.is_offensive(sources__);
