-- What the tables hold. The migrations make them, and a comment of your own is never replaced.

COMMENT ON TABLE main.dictionaries IS 'One row for each word list.';
COMMENT ON COLUMN main.dictionaries.name IS 'What the macros and the other tables call it.';
COMMENT ON COLUMN main.dictionaries.language IS 'The code of its language.';
COMMENT ON COLUMN main.dictionaries.source IS 'Where its words came from.';
COMMENT ON COLUMN main.dictionaries.licence IS 'The terms that they came under, if known.';
COMMENT ON COLUMN main.dictionaries.word_count IS 'How many words it has.';
COMMENT ON COLUMN main.dictionaries.answer_count IS 'How many are marked as the possible secrets; 0 if any may be one.';
COMMENT ON COLUMN main.dictionaries.bundled IS 'Whether it came with the solver.';
COMMENT ON COLUMN main.dictionaries.profile IS 'The alphabet, folds and capitals of its language, as JSON.';

COMMENT ON TABLE main.words IS 'One row for each dictionary and word. words_in_play(game) applies bans and a game''s weights.';
COMMENT ON COLUMN main.words.dictionary IS 'The name of its dictionary.';
COMMENT ON COLUMN main.words.word IS 'The form that games compare, with one character for each tile: forca.';
COMMENT ON COLUMN main.words.display IS 'Its commonest real spelling: força.';
COMMENT ON COLUMN main.words.length IS 'How many tiles it has.';
COMMENT ON COLUMN main.words.zipf IS 'Its frequency: 3 is once in a million words, 6 once in a thousand. NULL if unknown.';
COMMENT ON COLUMN main.words.weight IS 'Its relative chance of being the secret; or its count, if the list has counts.';
COMMENT ON COLUMN main.words.is_answer IS 'Whether it is marked as a possible secret.';
COMMENT ON COLUMN main.words.acceptance IS 'The chance that the game accepts it as a guess.';
COMMENT ON COLUMN main.words.sources IS 'The tags that its sources give it, with spaces between.';
COMMENT ON COLUMN main.words.tiles IS 'Its tiles in real spelling, if one has several characters, as ch may. Otherwise NULL.';
COMMENT ON COLUMN main.words.l1 IS 'Tile 1.';
COMMENT ON COLUMN main.words.l2 IS 'Tile 2, or NULL past the end.';
COMMENT ON COLUMN main.words.l3 IS 'Tile 3, or NULL past the end.';
COMMENT ON COLUMN main.words.l4 IS 'Tile 4, or NULL past the end.';
COMMENT ON COLUMN main.words.l5 IS 'Tile 5, or NULL past the end.';
COMMENT ON COLUMN main.words.l6 IS 'Tile 6, or NULL past the end.';
COMMENT ON COLUMN main.words.l7 IS 'Tile 7, or NULL past the end.';
COMMENT ON COLUMN main.words.l8 IS 'Tile 8, or NULL past the end.';
COMMENT ON COLUMN main.words.l9 IS 'Tile 9, or NULL past the end.';
COMMENT ON COLUMN main.words.l10 IS 'Tile 10, or NULL past the end.';
COMMENT ON COLUMN main.words.l11 IS 'Tile 11, or NULL past the end.';
COMMENT ON COLUMN main.words.l12 IS 'Tile 12, or NULL past the end.';
COMMENT ON COLUMN main.words.l13 IS 'Tile 13, or NULL past the end.';
COMMENT ON COLUMN main.words.l14 IS 'Tile 14, or NULL past the end.';
COMMENT ON COLUMN main.words.l15 IS 'Tile 15, or NULL past the end.';
COMMENT ON COLUMN main.words.l16 IS 'Tile 16, or NULL past the end.';
COMMENT ON COLUMN main.words.l17 IS 'Tile 17, or NULL past the end.';
COMMENT ON COLUMN main.words.l18 IS 'Tile 18, or NULL past the end.';
COMMENT ON COLUMN main.words.l19 IS 'Tile 19, or NULL past the end.';
COMMENT ON COLUMN main.words.l20 IS 'Tile 20, or NULL past the end.';
COMMENT ON COLUMN main.words.l21 IS 'Tile 21, or NULL past the end.';
COMMENT ON COLUMN main.words.l22 IS 'Tile 22, or NULL past the end.';
COMMENT ON COLUMN main.words.l23 IS 'Tile 23, or NULL past the end.';
COMMENT ON COLUMN main.words.l24 IS 'Tile 24, or NULL past the end.';
COMMENT ON COLUMN main.words.l25 IS 'Tile 25, or NULL past the end.';
COMMENT ON COLUMN main.words.l26 IS 'Tile 26, or NULL past the end.';
COMMENT ON COLUMN main.words.l27 IS 'Tile 27, or NULL past the end.';
COMMENT ON COLUMN main.words.l28 IS 'Tile 28, or NULL past the end.';
COMMENT ON COLUMN main.words.l29 IS 'Tile 29, or NULL past the end.';
COMMENT ON COLUMN main.words.l30 IS 'Tile 30, or NULL past the end.';
COMMENT ON COLUMN main.words.l31 IS 'Tile 31, or NULL past the end.';
COMMENT ON COLUMN main.words.l32 IS 'Tile 32, or NULL past the end.';

CREATE VIEW solver_core.spellings AS
SELECT dictionary, word, coalesce(spelt.display, listed.display) AS display, CASE WHEN spelt.display IS NULL THEN listed.zipf ELSE spelt.zipf END AS zipf
FROM main.words AS listed LEFT JOIN solver_core.shared_words AS spelt USING (dictionary, word);
COMMENT ON VIEW solver_core.spellings IS 'One row for each real spelling of a word, so that avó and avô are both here.';
COMMENT ON COLUMN solver_core.spellings.dictionary IS 'The name of its dictionary.';
COMMENT ON COLUMN solver_core.spellings.word IS 'The form that games compare, as words has it.';
COMMENT ON COLUMN solver_core.spellings.display IS 'The spelling.';
COMMENT ON COLUMN solver_core.spellings.zipf IS 'The frequency of this spelling. NULL if unknown.';

COMMENT ON TABLE main.word_edits IS 'The words that you added or banned. A banned word stays in words.';
COMMENT ON COLUMN main.word_edits.dictionary IS 'The name of its dictionary.';
COMMENT ON COLUMN main.word_edits.word IS 'The form that games compare.';
COMMENT ON COLUMN main.word_edits.display IS 'The word as it was typed.';
COMMENT ON COLUMN main.word_edits.action IS 'add or ban.';
COMMENT ON COLUMN main.word_edits.game IS 'The game that a ban holds in, or NULL for every game.';

COMMENT ON TABLE main.trees IS 'Saved decision trees.';
COMMENT ON COLUMN main.trees.id IS 'What tree_nodes calls it.';
COMMENT ON COLUMN main.trees.dictionary IS 'The dictionary that it plays with.';
COMMENT ON COLUMN main.trees.game IS 'The game whose rules it follows.';
COMMENT ON COLUMN main.trees.length IS 'The tiles in a word.';
COMMENT ON COLUMN main.trees.guesses IS 'How many guesses are allowed.';
COMMENT ON COLUMN main.trees.hard IS 'Whether it plays hard mode.';
COMMENT ON COLUMN main.trees.opener IS 'Its first guess.';
COMMENT ON COLUMN main.trees.total_guesses IS 'The guesses over all secrets, each counted once.';
COMMENT ON COLUMN main.trees.average IS 'The expected guesses, by weight.';
COMMENT ON COLUMN main.trees.proven IS 'Whether no tree is better.';

COMMENT ON TABLE main.tree_nodes IS 'What each saved tree plays, in each state that it can reach.';
COMMENT ON COLUMN main.tree_nodes.tree IS 'The id of its tree.';
COMMENT ON COLUMN main.tree_nodes.path IS 'The turns that lead here.';
COMMENT ON COLUMN main.tree_nodes.turn IS 'The number of this guess, from 1.';
COMMENT ON COLUMN main.tree_nodes.guess IS 'The word to play.';
COMMENT ON COLUMN main.tree_nodes.candidates IS 'How many words may still be the secret.';
COMMENT ON COLUMN main.tree_nodes.is_candidate IS 'Whether the guess is one of them.';
COMMENT ON COLUMN main.tree_nodes.average IS 'The expected guesses from here.';

COMMENT ON TABLE main.opener_cache IS 'Internal: first guesses that have been worked out.';
COMMENT ON TABLE main.bundled_editions IS 'Internal: which bundled lists have been loaded.';
COMMENT ON TABLE main.alembic_version IS 'Internal: the revision of the tables.';
