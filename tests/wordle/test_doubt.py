"""Doubt: a wrong tile or a missing word that explains the marks better than the words that fit."""

import copy
import random
from itertools import product

import pytest
from support import SLIPPED, WITH_A_RARE_WORD, random_words

from solver import NoCandidatesError, SolverError, feedback
from solver.cli import notation
from solver.cli.prompt import Prompt


@pytest.fixture
def weighed(db, load):
    load(WITH_A_RARE_WORD, file="list.csv", chances=True)
    return db


def played(game, turns):
    for turn in turns:
        game.play(turn)
    return game


def test_a_slip_is_named_before_the_advice_and_no_word_is_near_certain(weighed, cli):
    hint = cli.json("hint", "-d", "x", *SLIPPED)
    assert hint["doubt"]["corrections"] == [
        {"turn": 1, "board": 1, "guess": "torca", "marks": "BBYBY", "likeliest": "armar"},
        {"turn": 2, "board": 1, "guess": "lemes", "marks": "BBBBB", "likeliest": "fugir"},
    ]
    assert 0 < hint["suggestions"][0]["chance"] == hint["boards"][0]["likely"][0]["probability"]
    assert hint["suggestions"][0]["chance"] < 0.001
    shown = cli("hint", "-d", "x", *SLIPPED).out
    assert shown.index("2. turn 2 as lemes:BBBBB") < shown.index("fugir") < shown.index("rumpi")
    assert cli.json("hint", "-d", "x", "torca:BBYBB", "lemes:BBBBB")["doubt"] is None


@pytest.mark.parametrize("last", ["lemes:BBGBB", "lemes:BBBBG"])
def test_with_spoilers_off_no_word_is_named(weighed, cli, last):
    told = cli("solve", "-d", "x", "--nudge", SLIPPED[0], last, stdin="\n")
    assert "turn 2 as lemes:BBBBB" in told.out + told.err
    assert not any(word in told.out + told.err for word in ("fugir", "armar", "fumar", "rumpi"))


def test_a_word_in_use_that_the_dictionary_lacks_is_named(db, load):
    load(["word,weight", "mouth,0.9", "stoup,0.00001"], "en", "list.csv", chances=True)
    doubt = played(db.new_game(dictionary="x"), ["mouth:BYYYB"]).hint().doubt
    assert (doubt.corrections, doubt.spellings[0]) == ([], "about")


def test_the_corrections_are_those_that_plain_search_finds(db, load):
    words, chooser = random_words(3, 60, 4), random.Random(3)
    load(words, uniform=True)
    dead_ends = 0
    for _ in range(25):
        rows = [(w, feedback(w, chooser.choice(words))) for w in chooser.sample(words, 2)]
        if any(marks == "GGGG" for _, marks in rows):
            continue
        game = played(db.new_game("x"), map(":".join, rows))
        try:
            game.suggestions(1)
        except NoCandidatesError as error:
            dead_ends += 1
            counts = {}
            for word, (at, (guess, typed)) in product(words, enumerate(rows)):
                marks, (other, its) = feedback(guess, word), rows[1 - at]
                is_near = sum(a != b for a, b in zip(marks, typed, strict=True)) == 1
                if is_near and feedback(other, word) == its and (at or marks != "GGGG"):
                    counts[at + 1, marks] = counts.get((at + 1, marks), 0) + 1
            offered = [each.fields for each in error.fields["corrections"]]
            assert [f["count"] for f in offered] == sorted(counts.values(), reverse=True)[:4]
            for number, fields in enumerate(offered, 1):
                mended = copy.copy(game)
                assert mended.fix(number).marks == (fields["marks"],)
                assert len(mended.candidates()) == counts[fields["turn"], fields["marks"]]
    assert dead_ends > 10


def test_a_correction_is_applied_to_its_own_board(weighed):
    turns = ["torca:BYBBB,BBYBB", "lemes:BBYBB,BBGBB"]
    game = played(weighed.new_game(dictionary="x", boards=2), turns)
    assert [each.board for each in game.hint().doubt.corrections] == [2, 2]
    game.fix(2)
    assert list(map(str, game.turns)) == [turns[0], "lemes:BBYBB,BBBBB"]


def test_a_fix_that_cannot_be_changes_nothing(new_game):
    game = played(new_game("wordle", hard=True), ["batch:BGGGG", "catch:BGGGG"])
    for number, turn, code in [
        (1, "", "no_such_correction"),
        (3, "hatch:BGGGG", "no_such_turn"),
        (1, "batch:GGGGG", "fix_breaks_turn"),
        (1, "mouse:GBBBB", "fix_breaks_turn"),
    ]:
        with pytest.raises(SolverError) as raised:
            game.fix(number, turn)
        assert raised.value.code == code
    assert list(map(str, game.turns)) == ["batch:BGGGG", "catch:BGGGG"]


@pytest.mark.parametrize(
    ("line", "turns"),
    [
        ("fix 2", "torca:BBYBB lemes:BBBBB"),
        ("corrigir 1", "torca:BBYBY lemes:BBGBB"),
        ("fix 1 mundo bgbbb", "mundo:BGBBB lemes:BBGBB"),
        ("fix 1 00101", "torca:BBYBY lemes:BBGBB"),
        ("fix 1 forca", "forca:BBYBB lemes:BBGBB"),
        ("fix\nfix x\nfix 0\nfix 9\nfix 3 mundo bgbbb\nfix 1 mund", "torca:BBYBB lemes:BBGBB"),
    ],
)
def test_the_prompt_takes_a_fix(weighed, cli, line, turns):
    told = cli("solve", "-d", "x", *SLIPPED, stdin=line + "\n")
    assert "fix 1" in told.err
    assert f"solve {turns} " in told.out


def test_turkish_screens_say_how_y_and_g_were_read(cli):
    assert "solver config marks tr" in cli("--locale", "tr", "hint", "carro:GGGYY").err
    assert "solver config marks tr" in cli("--locale", "tr", "solve", stdin="certo ggggg\n").err
    for locale, marks in [("tr", "GBGBG"), ("tr", "20202"), ("en", "GGGGG")]:
        assert "config marks" not in cli("--locale", locale, "hint", f"carro:{marks}").err


@pytest.mark.parametrize(("answer", "is_solved"), [("evet", False), ("h", True)])
def test_a_terminal_asks_once_what_y_and_g_mean(cli, monkeypatch, answer, is_solved):
    answers = ["?", answer]
    monkeypatch.setattr(notation, "at_terminal", lambda: True)
    monkeypatch.setattr(Prompt, "ask", lambda *_: answers.pop(0))
    for _ in range(2):
        hint = cli.json("--locale", "tr", "hint", "mundo:GGGGG")
        assert (hint["boards"][0]["solved"], answers) == (is_solved, [])


def test_two_nudges_do_not_spell_the_word_out(db, load):
    load(["akşam", "akvam", "karst", "okuma", "ikmal"], "tr", uniform=True)
    turns = ["karst:YYBBB", "okuma:BGBYY", "ikmal:BGYGB"]
    game = played(db.new_game(dictionary="x"), turns)
    assert game.nudge(2).letter == "ş"
    assert (game.nudge(3).position, game.nudge(3).letter) == (5, "m")  # Not the second a.


def test_practice_is_never_in_doubt(weighed):
    practice = weighed.new_game("x").practice("rumpi")
    assert [str(practice.play(turn[:5])) for turn in SLIPPED] == SLIPPED
    assert not practice.game.nudge().warnings


def test_a_past_answer_that_fits_is_named_in_a_doubt(db, load):
    load([*WITH_A_RARE_WORD, "rumbi,0.01", "zimri,0.9"], chances=True)
    db.mark_used("x", "zimri")
    hint = played(db.new_game("x"), SLIPPED).hint()
    assert hint.doubt and hint.boards[0].likely[0].word == "rumbi"
    assert "zimri was already an answer in x." in hint.notes
