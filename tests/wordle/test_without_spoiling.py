"""Nudges, and verdicts on a player's own word."""

import re

import pytest
from support import WORDS

from solver import SolverError


def named(outcome):
    """The dictionary's words that were printed, on either stream."""
    return set(re.findall(r"\w+", (outcome.out + outcome.err).lower())) & set(WORDS["pt"].split())


def test_the_steps_go_from_a_count_to_a_letter_to_a_tile(db, load):
    load("corpo 60\ncorvo 30\ncerto 9\ncurto 1\nmundo 50\ncarro 1", chances=True)
    game = db.new_game(dictionary="x")
    game.play("carro:GBGBG")
    count, letter, tile = map(game.nudge, (1, 2, 3))
    assert (count.candidates, count.likely_count, count.letter, count.steps) == (4, 3, None, 3)
    assert (letter.letter, letter.position) == ("p", None)
    assert tile.message == "The likeliest letter for tile 4 is P."


@pytest.mark.parametrize(
    ("name", "turn", "told"),
    [
        ("termo", "nuvex:GGGGB", [None, None]),
        ("wordle", "batch:BGGGG", [None, None]),
        ("termo", "nuvxe:GGGBY", [None, "e"]),
        ("termo", "nuvxx:GGGBB", ["e", "e"]),
        ("termo", "nuvme:GGGYY", [None, None]),
    ],
)
def test_no_nudge_gives_the_last_unknown_tile_away(db, name, turn, told):
    game = db.new_game(name)
    game.play(turn)
    assert [game.nudge(step).letter for step in (2, 3)] == told


def test_a_lost_games_review_names_no_secret_without_spoilers(cli):
    lost = ("solve", "--guesses", 2, "curto:GBGGG", "mundo:BBBBG")
    assert "certo" in cli(*lost, stdin="review\n").out.partition("skill")[2]
    assert "certo" not in named(cli(*lost, "--nudge", stdin="review\n"))


def test_likely_words_lead_with_a_polite_one_and_a_sure_word_stands_alone(bundled, db, load):
    game = bundled.new_game()
    game.play("torça:BBBBB")
    assert "pênis" not in [each.display for each in game.hint().boards[0].likely]
    load("certo 1\ncorpo 0.0001\ncorvo 0.0001\ncurto 0.0001\nmundo 1", chances=True)
    game = db.new_game("x")
    game.play("carro:GBGBG")
    hint = game.hint()
    assert [each.word for each in (*hint.worth_showing, *hint.boards[0].likely)] == ["certo"] * 2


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
    assert "Only one tile is unknown" in outcome.out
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
