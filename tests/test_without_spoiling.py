"""Nudges, and verdicts on a player's own word."""

import re

import pytest
from support import WORDS

from solver import SolverError


def named(outcome):
    """The dictionary's words that were printed, on either stream."""
    return set(re.findall(r"\w+", (outcome.out + outcome.err).lower())) & set(WORDS["pt"].split())


def test_the_steps_go_from_a_count_to_a_letter_to_a_tile(db, load):
    load("corpo 60\ncorvo 30\ncerto 9\ncurto 1\nmundo 50\ncarro 1")
    game = db.new_game(dictionary="x")
    game.play("carro:GBGBG")
    count, letter, tile = map(game.nudge, (1, 2, 3))
    assert (count.candidates, count.likely_count, count.letter, count.steps) == (4, 3, None, 3)
    assert (letter.letter, letter.position) == ("p", None)
    assert tile.message == "The likeliest letter for tile 2 is O."


def test_a_last_unknown_tile_is_kept_for_the_last_step(db):
    game = db.new_game()
    game.play("nuvex:GGGGB")
    assert (game.nudge(2).letter, game.nudge(3).message) == (None, "Tile 5 is M.")


def test_a_nudge_is_about_the_board_that_is_nearest_to_being_solved(db):
    game = db.new_game("dueto")
    game.play("carro:GBGBG,GGGBB")
    assert [game.nudge().board, game.nudge(1, 1).candidates] == [2, 5]
    game.play("carta:GBGBB,GGGGG")
    with pytest.raises(SolverError, match="Board 2 is already solved"):
        game.nudge(1, 2)


@pytest.mark.parametrize("form", ["table", "json"])
@pytest.mark.parametrize("turn", ["nuvex:GGGGB", "nuvex:GGGBB"])
@pytest.mark.parametrize("flags", [("--nudge", "--step", 3), ("--try", "nuvez")])
def test_no_word_is_named_even_at_a_dead_end(cli, form, turn, flags):
    outcome = cli("hint", turn, *flags, "--format", form)
    assert outcome.status == (turn == "nuvex:GGGBB")
    assert named(outcome) == set()


@pytest.mark.slow
def test_a_session_of_nudges_names_no_word_until_it_is_asked_to(cli):
    lines = "\nGBBBB\nnuvex GGGBB\nundo\nnuvex GGGGB\n\n\n\nreview\ntry nuvez\nr\n"
    outcome = cli("solve", "--nudge", stdin=lines)
    assert named(outcome) == {"termo"}  # The game's name.
    assert "Tile 5 is M." in outcome.out
    assert outcome.out.endswith("--nudge\n")
    assert "nuvem" in named(cli("solve", "--nudge", stdin=lines + "show\n"))


def test_an_idea_that_does_not_fit_is_told_why(cli):
    tried = cli.json("hint", "nuvem:BBBBB", "carro:GBGBG", "--try", "FORÇA")
    assert (tried["display"], tried["fits"], tried["listed"]) == ("força", False, True)
    assert tried["messages"][0] == "força does not fit the marks of carro. Letter 1 must be c."


def test_an_idea_gets_the_skill_that_a_review_would_give_it(db):
    game = db.new_game("wordle", guesses=4)
    game.play("batch:BGGGG")
    best, poor = game.try_word("clamp"), game.try_word("hatch")
    assert [(best.fits, best.skill), poor.fits] == [(False, 100), True]
    assert poor.expected_left > poor.best_expected_left == best.expected_left
    game.play("hatch:BGGGG")
    assert poor.skill == game.review().turns[1].skill < 100


def test_an_idea_that_the_game_would_not_take(db):
    game = db.new_game(hard=True)
    game.play("carro:GBGBG")
    game.refuse("corvo")
    for word, code in {"mundo": "illegal", "cervo": "not_listed", "corvo": "banned"}.items():
        assert f"idea_{code}" in [message.code for message in game.try_word(word).messages]
    assert len(game.turns) == 1
