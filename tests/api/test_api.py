"""What holds for the whole Python API: its errors, games as values, and live dictionaries."""

import copy
import dataclasses
import pickle

import duckdb
import pytest
from support import random_words, solver_process

from solver import Database, NoCandidatesError, SolverError, UsageError, feedback


def words(found):
    return [each.word for each in found]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda db: feedback("abc", "abcd"), "unequal_lengths"),
        (lambda db: feedback(None, "abcd"), "wrong_type"),
        (lambda db: db.new_hangman(5), "wrong_type"),
        (lambda db: db.new_hangman("___").play("a", "1"), "wrong_type"),
        (lambda db: db.new_game().candidates(exclude=["a"]), "wrong_type"),
        (lambda db: db.new_game().play("carro", [1, 2]), "wrong_type"),
        (lambda db: db.new_game().hint("3"), "wrong_type"),
        (lambda db: db.new_game().feedback("abc", "carro"), "word_length"),
        (lambda db: db.new_game(length="5"), "wrong_type"),
        (lambda db: db.new_game(length=2), "out_of_range"),
        (lambda db: db.add_words("pt", [5]), "wrong_type"),
        (lambda db: db.ingest(5, name="x", lang="pt"), "wrong_type"),
        (lambda db: db.sql("SELECT ?", [lambda: 1]), "bad_parameter"),
        (lambda db: db.resume_game("[]"), "unreadable_game"),
        (lambda db: Database(db._store), "wrong_type"),
        (lambda db: Database("a\0b"), "unusable_path"),
        (lambda db: db.ingest("a\0b", name="x", lang="pt"), "unreadable_file"),
    ],
)
def test_bad_input_is_a_solver_error_with_a_code(db, call, code):
    with pytest.raises(SolverError) as refusal:
        call(db)
    assert refusal.value.code == code


def test_an_error_is_data_and_only_the_command_line_names_a_flag(cli, db):
    with pytest.raises(UsageError) as refusal:
        db.new_game().hint(0)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, error.fields) == ("too_small", {"name": "count", "least": 1, "value": 0})
    assert str(error) == "`count` must be at least 1, not 0."
    assert cli("hint", "-n", 0).err == "Error: -n must be at least 1, not 0.\n"
    assert "--length" in cli("hint", "casa:BBBB").err
    assert "--length" not in cli("solve", stdin="casa BBBB\n").err


def test_corrections_are_data(db):
    game = db.new_game()
    game.play("carro:GBGBG")
    game.play("campo:GGBBG")
    with pytest.raises(NoCandidatesError) as refusal:
        game.hint()
    first = refusal.value.fields["corrections"][0].fields
    assert (first["turn"], first["marks"], first["position"], first["count"]) == (2, "GBBBG", 2, 4)


def test_results_can_be_copied_with_their_notes(db):
    game = db.new_game()
    game.play("cxrxo:GBGBG")
    assert dataclasses.asdict(game.hint())["notes"][0].code == "guess_not_listed"


@pytest.mark.parametrize("way", ["copy", "deepcopy", "pickle", "json"])
def test_a_game_is_a_value(db, way):
    game = Database(db.path, progress=lambda *_: None).new_game("dueto", strategy="entropy")
    game.play("certo:GGGGG,BBBBG")
    game.refuse("limpo")
    twin = {
        "copy": lambda: copy.copy(game),
        "deepcopy": lambda: copy.deepcopy(game),
        "pickle": lambda: pickle.loads(pickle.dumps(game)),
        "json": lambda: db.resume_game(game.to_json()),
    }[way]()
    assert (twin.rules, twin.turns, twin.refused) == (game.rules, game.turns, ["limpo"])
    assert twin.hint() == game.hint()
    twin.undo()
    assert (twin.guesses_left, game.guesses_left) == (7, 6)


def test_hangman_is_a_value(db):
    game = db.new_hangman("_a_a", lives=1)
    for twin in (copy.copy(game), pickle.loads(pickle.dumps(game))):
        twin.play("z")
        assert (twin.lost, game.lost) == (True, False)


def test_a_game_is_lost_when_its_guesses_run_out(db):
    game = db.new_game(guesses=1)
    assert not game.lost
    game.play("certo:GGGGG")
    assert not game.lost
    game.undo()
    game.play("carro:GBGBG")
    assert (game.lost, game.guesses_left) == (True, 0)
    game.play("certo:GGGGG")
    assert (game.lost, game.solved, game.guesses_left) == (True, True, 0)


def test_feedback_takes_words_as_people_write_them(db):
    assert db.new_game().feedback("torca", "LANÇA") == "BBBGG"
    assert db.new_game("wordle-tr").feedback("SINIR", "sinir") == "GBGBG"


@pytest.mark.parametrize("by_another_process", [False, True])
def test_a_live_game_sees_edits(db, by_another_process):
    def edit(action, word):
        if by_another_process:
            assert solver_process("--db", db.path, "words", action, word).wait() == 0
        else:
            getattr(db, f"{action}_words")("pt", [word])

    game, hangman = db.new_game(), db.new_hangman("cer_o")
    game.play("carro:GBGBG")
    assert "certo" in words(game.suggestions(100))
    assert hangman.hint().word == "certo"
    edit("ban", "certo")
    assert "certo" not in words(game.suggestions(100))
    edit("add", "cervo")
    assert "cervo" in words(game.candidates())
    assert hangman.hint().word == "cervo"


def test_a_remembered_refusal_outlives_a_restart(db):
    game = db.new_game()
    first = game.suggestions()[0].word
    game.refuse(first, remember=True)
    game.restart()
    assert first not in words(game.suggestions(100))


def test_games_share_the_words_that_they_fetch(db):
    first, second = (Database(db.path).new_game(preset) for preset in ("termo", "termo"))
    assert first._situation().probes is second._situation().probes


@pytest.mark.parametrize("turns", [[], ["zzzzz:BBBBB"]])
def test_as_many_suggestions_as_were_asked_for(db, load, turns):
    load(random_words(0, 500, 5), uniform=True)
    game = db.new_game(dictionary="x", strategy="entropy")
    for turn in turns:
        game.play(turn)
    assert [len(game.suggestions(count)) for count in (5, 300, 5)] == [5, 300, 5]


@pytest.mark.parametrize("turns", [[], ["zzzzz:BBBBB"]])
def test_an_offensive_word_is_suggested_only_as_the_likeliest(db, load, turns):
    load("batch 5\ncatch 4\nmatch 3\nlatch 2\nclamp 1", lang="en")
    with duckdb.connect(db.path) as connection:
        connection.execute("UPDATE words SET sources = 'offensive' WHERE word = 'clamp'")
    game = db.new_game(dictionary="x")
    for turn in turns:
        game.play(turn)
    assert set(words(game.suggestions(9))) == {"batch", "catch", "match", "latch"}
    game.play("batch:BYBYB")
    assert words(game.suggestions()) == ["clamp"]


def test_past_answers_cost_no_new_search_for_the_opener(db):
    said = []
    game = Database(db.path, progress=lambda doing, _: said.append(doing.code)).new_game()
    game.hint()
    db.mark_used("pt", ["carro", "certo", "mundo"])
    game.hint()
    assert said == ["finding_opener"]
