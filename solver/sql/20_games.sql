-- The games, and the words that each of them plays with.
--
-- DuckDB pastes a macro's arguments over every bare name in its body that matches a parameter.
-- So columns are named with their table here, and private parameters end in two underscores.

-- As one text, it takes DuckDB far less time at each mention than a MAP of structs would.
CREATE MACRO solver_core.presets() AS '{
    termo     = {dictionary: pt, boards: 1, guesses: 6, hard_mode: termo},
    dueto     = {dictionary: pt, boards: 2, guesses: 7, hard_mode: termo},
    quarteto  = {dictionary: pt, boards: 4, guesses: 9, hard_mode: termo},
    letreco   = {dictionary: pt, boards: 1, guesses: 6, hard_mode: NULL},
    wordle-tr = {dictionary: tr, boards: 1, guesses: 6, hard_mode: wordle},
    wordle    = {dictionary: en, boards: 1, guesses: 6, hard_mode: wordle}
}'::MAP(VARCHAR, STRUCT(dictionary VARCHAR, boards INTEGER, guesses INTEGER, hard_mode VARCHAR));

CREATE VIEW solver_core.games AS
SELECT key AS name, value.dictionary, 5 AS length, value.boards, value.guesses
FROM (SELECT unnest(map_entries(solver_core.presets()), max_depth := 2));
COMMENT ON VIEW solver_core.games IS 'The preset games.';
COMMENT ON COLUMN solver_core.games.name IS 'What the macros take as their game.';
COMMENT ON COLUMN solver_core.games.dictionary IS 'The dictionary that it plays with.';
COMMENT ON COLUMN solver_core.games.length IS 'The tiles in a word.';
COMMENT ON COLUMN solver_core.games.boards IS 'How many secrets are sought at once.';
COMMENT ON COLUMN solver_core.games.guesses IS 'How many guesses are allowed.';

-- Wherever a game is asked for, a dictionary's name means that dictionary with Wordle's rules.
CREATE MACRO solver_core.game_preset(game__) AS
    if(map_contains(solver_core.presets(), lower(game__)), lower(game__), 'wordle');

CREATE MACRO solver_core.game_dictionary(game__, dictionary__) AS
    coalesce(dictionary__, solver_core.presets()[lower(game__)].dictionary, game__, '');

-- True, or else an error that says why there is no such game.
CREATE MACRO solver_core.is_game(game__, length__, dictionary__) AS CASE
    WHEN game__ IS NULL OR NOT list_contains(
        (SELECT list(listed.name) FROM main.dictionaries AS listed), dictionary__
    ) IS TRUE THEN error(if(
        game__ IS NULL OR game__ = dictionary__,
        format('There is no game or dictionary ''{}''. FROM games and FROM dictionaries list them.',
            coalesce(game__, 'NULL')),
        format('The game {} needs the dictionary ''{}'', which is not in this file. '
            || 'FROM dictionaries lists those that are.', game__, dictionary__)
        || if(dictionary__ IN ('en', 'pt', 'tr'), ' To load it: solver restore ' || dictionary__, '')
    ))
    WHEN (length__ BETWEEN 3 AND 12) IS NOT TRUE
        THEN error(concat('length must be from 3 to 12, not ', length__, '.'))
    ELSE true
END;

-- A ban or a past answer that names no game holds in every game.
CREATE MACRO solver_core.banned_words(dictionary__, preset__) AS TABLE
SELECT edit.word FROM main.word_edits AS edit
WHERE edit.dictionary = dictionary__ AND edit.action = 'ban'
    AND (edit.game IS NULL OR edit.game = preset__);

CREATE MACRO solver_core.past_answers(dictionary__, preset__) AS TABLE
SELECT used.word FROM solver_core.used_words AS used
WHERE used.dictionary = dictionary__ AND (used.game IS NULL OR used.game = preset__);

-- The one definition of the words in play. The command line and the Python API read it too.
-- A weight of a thousandth, rather than none, still solves a game that makes an exception.
CREATE MACRO solver_core.in_play(preset__, length__, dictionary__, edits__) AS TABLE
SELECT listed.* REPLACE (
    listed.weight
    -- Letreco's secrets repeat no letter.
    * if(preset__ = 'letreco' AND list_unique(split(listed.word, '')) < listed.length, 0.001, 1)
    * if(edits__ AND listed.word IN (FROM solver_core.past_answers(dictionary__, preset__)), 0.001, 1)
    AS weight
)
FROM main.words AS listed
WHERE listed.dictionary = dictionary__ AND listed.length = length__
    AND NOT (edits__ AND listed.word IN (FROM solver_core.banned_words(dictionary__, preset__)));

CREATE MACRO solver_core.words_in_play(game, length := 5, dictionary := NULL, edits := true) AS TABLE
SELECT playable.*
FROM solver_core.in_play(
    solver_core.game_preset(game), length, solver_core.game_dictionary(game, dictionary), edits
) AS playable,
    (
        SELECT solver_core.is_game(game, length, list_name) AS ok
        FROM (SELECT solver_core.game_dictionary(game, dictionary) AS list_name)
    ) AS checked
WHERE checked.ok;
COMMENT ON MACRO TABLE solver_core.words_in_play IS
    'The rows of words that a game can use, less its bans, and with that game''s weights: FROM words_in_play(''termo''). edits := false disregards bans and past answers.';

-- Such a word is suggested only when it is a board's likeliest candidate.
CREATE MACRO solver_core.is_offensive(sources__) AS
    contains(concat(' ', sources__, ' '), ' offensive ');

-- A word that cannot be the secret is suggested only if the game is all but sure to accept it.
CREATE MACRO solver_core.is_probe(acceptance__, sources__) AS
    acceptance__ >= 0.95 AND NOT solver_core.is_offensive(sources__);
