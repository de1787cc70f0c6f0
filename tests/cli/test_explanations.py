"""Screens that explain themselves, and what is offered when a word is not in the dictionary."""

from itertools import product

import pytest
from support import random_words

from solver import NoCandidatesError, feedback


def test_a_word_that_cannot_be_the_secret_comes_with_its_reason(cli):
    shown = cli("hint", "batch:BGGGG", "--game", "wordle", "--guesses", 4).out
    assert "clamp cannot be the secret" in shown
    assert "chance: it is the secret; leaves: words left after it; score: higher" in shown


def test_a_board_with_one_word_is_said_to_be_able_to_wait(db):
    game = db.new_game("wordle", boards=2, strategy="entropy")
    game.play("batch:BGGGG,BYYBB")
    hint = game.hint()
    assert [board.candidates for board in hint.boards] == [6, 1]
    assert hint.why.startswith("Board 2 must be slate, but that can wait")


def test_two_words_are_shown_without_padding(cli):
    position = ("hint", "carro:GBGBG", "--refused", "curto,circo,corvo")
    assert " 0%" not in cli(*position).out
    assert len(cli.json(*position)["suggestions"]) == 5


def test_likely_words_are_counted_apart_from_obscure_ones(cli, load):
    load("certo 9000\nmundo 9000\nzebro 1\nxexeu 1", chances=True)
    assert "4 words left: 2 are likely, the rest are obscure." in cli("hint", "-d", "x").out
    assert "42 words left.\n" in cli("hint").out


@pytest.mark.parametrize("typed", ["munfo", "mnudo"])
def test_did_you_mean(cli, typed):
    assert cli.json("hint", f"{typed}:BBBBG")["typos"] == [
        f"{typed} is not in pt. Did you mean mundo?"
    ]
    dead_end = cli("hint", f"{typed}:GGGGB").err
    assert dead_end.index("Did you mean mundo?") < dead_end.index("No word in pt fits")


@pytest.mark.parametrize("turn", ["ırmak:00000", "köpek:00000"])
def test_a_turkish_word_points_to_the_turkish_game(cli, turn):
    assert "--game wordle-tr" in cli("hint", turn).err


def test_a_row_with_an_s_gets_the_setting_that_it_needs(cli):
    outcome = cli("hint", "--game", "wordle-tr", "kalem:YSGGG")
    assert (outcome.status, "solver config marks tr" in outcome.err) == (1, True)


@pytest.mark.slow
def test_the_spellings_offered_are_exactly_non_words_that_fit(db, load):
    listed = random_words(3, 25, 4, "abcd")
    load(listed, uniform=True, alphabet="abcd")
    every, dead_ends = list(map("".join, product("abcd", repeat=4))), 0
    for secret in every[::23]:
        game = db.new_game(dictionary="x", length=4)
        rows = [(guess, feedback(guess, secret)) for guess in ("abca", "ddbc")]
        for row in rows:
            game.play(*row)
        fitting = {word for word in every if all(feedback(g, word) == m for g, m in rows)}
        if fitting.isdisjoint(listed):
            with pytest.raises(NoCandidatesError) as refusal:
                game.hint()
            spellings, dead_ends = refusal.value.fields["spellings"], dead_ends + 1
            assert len(fitting & set(spellings)) == len(spellings) == min(len(fitting), 5)
    assert dead_ends > 3


@pytest.mark.parametrize(("locale", "columns"), [("en", 80), ("pt", 40), ("tr", 40)])
@pytest.mark.slow
def test_a_whole_game_fits_the_terminal(cli, monkeypatch, columns, locale):
    monkeypatch.setenv("COLUMNS", str(columns))
    lines = "help\nporta BGBBB BYGGB BGGBG GGGGG\nlist\nnudge\ntry mundo\nreview\n"
    outcome = cli("--locale", locale, "solve", "--game", "quarteto", stdin=lines)
    *screen, _command = outcome.out.splitlines()
    assert len(screen) > 50
    assert [line for line in screen if len(line) > columns] == []


def test_a_word_in_use_is_offered_first_when_a_users_list_lacks_the_secret(db, load):
    load(["perro", "mundo"], lang="es", alphabet="abcdefghijklmnopqrstuvwxyz")
    game = db.new_game("x")
    game.play("gatas:GGGBG")
    with pytest.raises(NoCandidatesError) as raised:
        game.hint()
    assert raised.value.fields["spellings"][0] == "gatos"
