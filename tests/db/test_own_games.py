"""Games as rows: the user's own, a dictionary's, and what a history or counts do to them."""

import shlex
from datetime import date, timedelta

import pytest
from support import WORDS, random_words

from solver import GAMES, Database


def weights(db, game):
    return dict(db.sql("SELECT word, weight FROM words_in_play(?)", [game]).rows)


def test_an_own_game_works_wherever_a_preset_does(db, cli):
    cli("games", "add", "Curto", "-d", "pt", "--length", 4, "--boards", 2, "--distinct-letters")
    cli("config", "game", "curto")
    cli("words", "ban", "cama")
    cli("words", "used", "cana")
    assert cli.json("hint")["guesses_left"] == 7
    assert "Curto: 4 letters, 2 boards" in cli("curto").out
    assert db.sql("FROM games WHERE name = 'Curto'").rows == [("Curto", "pt", 4, 2, 7)]
    found = weights(db, "CURTO")
    assert ("cama" in found, found["cana"], found["casa"]) == (False, 1e-6, 1e-3)
    assert cli.json("candidates", "--game", "termo", "--length", 4, "--green", "3m")
    cli("games", "remove", "curto")
    assert (cli.json("hint")["guesses_left"], cli("curto").status) == (6, 2)


def test_each_listed_command_remakes_its_game(db, cli):
    db.add_game("meu", dictionary="tr", guesses=8, hard_mode=None, answers_recur=True)
    before = db.games()
    commands = [shlex.split(each["command"])[3:] for each in cli.json("games")]
    db.remove_game("meu")
    assert [cli(*command).status for command in commands] == [0] * (len(GAMES) + 1)
    assert db.games() == before


@pytest.mark.parametrize(
    "arguments",
    [
        *("add termo -d tr", "add a/b -d pt", "add x -d zz", "remove pt", "remove termo"),
        *("add stats -d pt", "add Forca -d pt", "add tr -d pt"),
    ],
)
def test_a_game_that_cannot_be_changes_nothing(db, cli, arguments):
    assert cli("games", *arguments.split()).status in (1, 2)
    assert db.games() == list(GAMES.values())


def test_a_dictionarys_name_plays_its_length_until_it_is_removed(db, cli, load):
    load(["abacate", "cadeira"])
    assert cli.json("hint", "--game", "x")["boards"][0]["candidates"] == 2
    load(["casa"])
    assert list(weights(db, "x")) == ["casa"]
    db.remove("x")
    assert db.games() == list(GAMES.values())


COUNTED = "de 900000000\nmundo 9000000\ncerto 9000\nzurro 9"


def test_games_level_counts_off_and_the_table_keeps_them(db, load, stored):
    load(COUNTED, acceptance="sure")
    found = weights(db, "x")
    assert stored("weight") == [9000, 9e8, 9e6, 9]
    assert found["mundo"] < 1.2 * found["certo"] > 40 * found["zurro"]
    load(COUNTED, chances=True)
    assert weights(db, "x") == {"mundo": 9e6, "certo": 9000, "zurro": 9}


def test_an_export_loads_with_no_flags_and_plays_the_same(db, cli, load, empty_file, tmp_path):
    load(COUNTED)
    (tmp_path / "saved.csv").write_text(cli("export", "x").out, "utf-8")
    (other := tmp_path / "other.duckdb").write_bytes(empty_file.read_bytes())
    assert cli("ingest", tmp_path / "saved.csv", path=other).status == 0
    assert weights(Database(other), "x") == weights(db, "x")


def dated(words):
    return [f"{date(2025, 1, 1) + timedelta(at)} {word}" for at, word in enumerate(words)]


def test_where_answers_recur_a_past_one_is_likelier(db, load):
    load("certo 5\nmundo 2\nnuvem 1\nde 1000000000")
    db.add_game("again", dictionary="x", answers_recur=True)
    db.mark_used("x", "mundo")
    again, once = weights(db, "again"), weights(db, "x")
    assert again["mundo"] == 1 > again["certo"] == once["certo"] > 100 * once["mundo"]


def test_a_dated_history_with_repeats_changes_the_rule_until_it_is_cleared(db, cli):
    history = "\n".join(dated(["certo", "mundo", "CERTO", "nuvem", "mundo"]))
    told = cli("words", "used", "--game", "termo", stdin=history).err
    assert "repeats 2 answers" in told
    assert (weights(db, "termo")["certo"], db.game("dueto").answers_recur) == (1, False)
    cli(*" ".join(told.split()).partition("solver ")[2].split())
    assert (db.games(), db.edits()) == (list(GAMES.values()), [])


def test_a_rare_encore_or_an_undated_repeat_changes_no_rule(db, load):
    load(words := random_words(1, 300, 5))
    notes = db.mark_used("x", file=dated([*words[:150], words[0]]), game="x").notes
    assert [note.code for note in notes] == ["answers_seldom_recur"]
    notes = db.mark_used("pt", file=WORDS["pt"].split()[:3] * 2).notes
    assert [note.code for note in notes] == ["repeats_without_dates"]
    assert db.games() == list(GAMES.values())
