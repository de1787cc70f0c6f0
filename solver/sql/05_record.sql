-- The games played, and the past answers that follow from them.

-- A saved game counts for a named game only if it has that game's rules. Otherwise its name says
-- what differs, as termo(length=6) does. A game that has been removed keeps its name.
-- One that gives its first letter tells its length with that, and may have another each day.
CREATE MACRO solver_core.saved_games() AS TABLE
SELECT saved.* REPLACE (saved.game || coalesce('(' || nullif(concat_ws(', ',
        CASE WHEN saved.dictionary <> own.dictionary THEN 'dictionary=' || saved.dictionary END,
        CASE WHEN saved.length <> usual.length AND NOT usual.first_letter THEN 'length=' || saved.length END,
        CASE WHEN saved.boards <> usual.boards THEN 'boards=' || saved.boards END,
        CASE WHEN saved.guess_limit - saved.boards <> usual.guesses - usual.boards THEN 'guesses=' || saved.guess_limit END
    ), '') || ')', '') AS game), saved.game AS played_as
FROM solver_core.played AS saved
LEFT JOIN solver_core.game_rules AS own ON own.name = saved.game
LEFT JOIN solver_core.game_rules AS usual
    ON usual.name = coalesce(own.name, CASE WHEN saved.game = saved.dictionary THEN 'wordle' END);

CREATE VIEW solver_core.history AS
SELECT game, day, turns, secrets, won FROM solver_core.saved_games() ORDER BY day, id;
COMMENT ON VIEW solver_core.history IS 'The games that you have played.';
COMMENT ON COLUMN solver_core.history.game IS 'The name of the game, with any rules that were not its own.';
COMMENT ON COLUMN solver_core.history.day IS 'The day that it was played on.';
COMMENT ON COLUMN solver_core.history.turns IS 'Its turns, as the macros take them.';
COMMENT ON COLUMN solver_core.history.secrets IS 'Each board''s secret, or NULL where that is not known.';
COMMENT ON COLUMN solver_core.history.won IS 'Whether every board was solved in time.';

CREATE VIEW solver_core.used_words AS
FROM solver_core.marked_words
UNION ALL BY NAME
SELECT saved.dictionary, saved.word, coalesce(listed.display, saved.word) AS display, saved.game
FROM (SELECT DISTINCT dictionary, game, word FROM (SELECT dictionary, game, unnest(answers) AS word FROM solver_core.played)) AS saved
ANTI JOIN solver_core.marked_words AS marked USING (dictionary, game, word)
LEFT JOIN main.words AS listed ON listed.dictionary = saved.dictionary AND listed.word = saved.word;
COMMENT ON VIEW solver_core.used_words IS
    'Past answers: those that you marked, and the secrets in your record. They weigh a thousandth as much, or else 1 in a game whose answers recur.';
COMMENT ON COLUMN solver_core.used_words.dictionary IS 'The name of its dictionary.';
COMMENT ON COLUMN solver_core.used_words.word IS 'The form that games compare.';
COMMENT ON COLUMN solver_core.used_words.display IS 'Its real spelling.';
COMMENT ON COLUMN solver_core.used_words.game IS 'The game that has used it, or NULL for every game.';
