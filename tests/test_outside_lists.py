"""Other people's real lists and published results. Skipped where those lists are absent."""

import csv

import pytest

from solver import feedback
from solver.language.profile_files import built_in_language

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "sample", "share"), [("pt", "termo", 1), ("tr", "wordle-tr", 0.997)]
)
def test_the_lexicons_hold_the_games_answers(bundled, outside, name, sample, share):
    listed = (outside / sample / "answers-sample.txt").read_text("utf-8").split()
    answers = set(map(built_in_language(name).word, listed))
    rows = bundled.sql("SELECT word FROM words WHERE dictionary = ? AND length = 5", [name]).rows
    assert len(answers & {word for (word,) in rows}) >= share * len(answers)


@pytest.mark.parametrize(
    ("file", "lang", "count"),
    [
        ("wordle-en/guesses.txt", "en", 12_972),
        ("termo/answers-sample.txt", "pt", 721),
        ("wordle-tr/letter_frequency_results.csv", "tr", 5528),
        ("ingest/br-latin1.txt", "pt", 245_119),
        ("ingest/tr_50k.txt", "tr", 48_595),
        ("ingest/es.json.gz", "es", 86_158),
    ],
)
def test_lists_load_with_no_flag(db, outside, file, lang, count):
    assert db.ingest(outside / file, name="x", lang=lang).stored == count
    assert db.new_game(dictionary="x", strategy="frequency").suggestions()


def test_letter_rank_matches_the_published_turkish_solver(db, outside):
    assert db.ingest(outside / "wordle-tr/kelimeler.txt", name="x", lang="tr").stored == 5528
    with (outside / "wordle-tr/letter_frequency_results.csv").open(encoding="utf-8") as file:
        published = {row["words"]: float(row["score"]) for row in csv.DictReader(file)}
    game = db.new_game(dictionary="x", strategy="letter-rank")
    assert {c.word: c.score for c in game.candidates()} == pytest.approx(published)
    openers = game.openers(3)
    assert ([c.word for c in openers], openers[0].score) == (["erika", "tonlu", "süyüm"], 13.5)
    for guess, marks in (("erika", "BYYBY"), ("tonlu", "BBBYB"), ("süyüm", "BBBBB")):
        assert game.suggestions(1)[0].word == guess
        game.play(guess, marks)
    assert (len(game.candidates()), game.suggestions(1)[0].word) == (8, "bilar")


def test_letter_table_matches_the_published_portuguese_solver(db, outside):
    assert db.ingest(outside / "pt-five/dados_filtrados.csv", name="x", lang="pt").stored == 5426
    best = db.new_game(dictionary="x", strategy="letter-table").suggestions(2)
    assert [(each.word, each.score) for each in best] == [("rosea", 52.27), ("serao", 52.27)]


@pytest.mark.parametrize(("hard", "total"), [(False, 7920), (True, 8122)])
def test_the_proven_best_trees_for_salet(db, outside, hard, total):
    lists = outside / "wordle-en"
    db.ingest(lists / "guesses.txt", name="x", lang="en", answers=lists / "answers.txt")
    tree = db.new_game(dictionary="x", hard=hard).tree("salet", exact=True)
    assert (tree.total_guesses, tree.proven, len(tree.plays)) == (total, True, 2315)


def test_the_turkish_tree_beats_the_best_known_when_replayed(db, outside):
    db.ingest(outside / "wordle-tr/kelimeler.txt", name="x", lang="tr", uniform=True)
    tree = db.new_game(dictionary="x").tree("karst")
    decisions, total = {node.path: node.guess for node in tree.nodes}, 0
    for (secret,) in db.sql("SELECT word FROM words WHERE dictionary = 'x'").rows:
        turns = []
        while (guess := decisions[" ".join(turns)]) != secret:
            turns.append(f"{guess}:{feedback(guess, secret)}")
        assert len(turns) < 6
        total += len(turns) + 1
    assert total == tree.total_guesses <= 21_025


def test_hangman_on_the_ime_usp_list(cli, db, outside):
    report = db.ingest(outside / "hangman/br-sem-acentos.txt", name="x", lang="pt", uniform=True)
    assert report.stored == 245_119
    assert cli.json("hangman", "a_a_a", "-d", "x")["candidates"] == 29
    by_count, by_words = cli.json(
        "bench", "hangman", "-d", "x", "--strategy", "occurrences,presence"
    )
    assert (by_count["won"], by_words["won"]) == (237_641, 237_802)
    assert {"fixasses", "zunais"} <= {loss["word"] for loss in by_count["lost"]}
    for length, lost in ((2, 31), (3, 125), (4, 744)):
        proof = cli.json("bench", "hangman", "-d", "x", "--exact", "--length", length)
        assert (len(proof["lost"]), proof["proven"]) == (lost, True)
