from itertools import product

import pytest

from solver import SolverError, UsageError, feedback
from solver.rules.feedback import why_impossible
from solver.rules.turns import Turn, is_marks, parse_marks


@pytest.mark.parametrize(
    ("guess", "secret", "marks"),
    [
        ("carro", "certo", "GBGBG"),
        ("osseo", "posto", "YBGBG"),
        ("arara", "carta", "YYBBG"),
        ("sınır", "sinir", "GBGBG"),
    ],
)
def test_feedback(guess, secret, marks):
    assert feedback(guess, secret) == marks


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "aaaa"])
def test_marks_are_called_impossible_exactly_when_no_secret_gives_them(guess):
    possible = {feedback(guess, "".join(secret)) for secret in product("abcdz", repeat=4)}
    for marks in map("".join, product("GYB", repeat=4)):
        assert (why_impossible(guess, marks) is None) == (marks in possible), marks


@pytest.mark.parametrize(
    "typed",
    [
        "GYBBB",
        "gybbb",
        "21000",
        "🟩🟨⬛⬛⬛",
        "🟧🟦⬛⬜⚫",
        "🟧\ufe0f🟦⬛\ufe0f⬜\ufe0f⬜",
        "g y b b b",
        "VACCC",
        "vappp",
    ],
)
def test_ways_to_write_marks(typed):
    assert parse_marks(typed, "mundo", [None]) == ("GYBBB",)


def test_solved_boards_may_be_a_dash_or_left_out():
    for typed in ("-,GYBBB", "GYBBB", "BBBBG GYBBB", "⬛⬛⬛⬛⬛ 🟩🟨⬛⬛⬛", "0000021000"):
        assert parse_marks(typed, "mundo", ["certo", None]) == ("-", "GYBBB")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("GGGGY", "no other place"),
        ("GGGG", "has 4 marks"),
        ("GGXGG", "not a mark"),
        ("-", "not solved"),
        ("YSGGG", "has an S"),
    ],
)
def test_wrong_marks_are_refused(typed, cause):
    with pytest.raises(SolverError, match=cause):
        parse_marks(typed, "mundo", [None])


def test_turkish_marks_need_asking_for():
    assert parse_marks("ysggg", "kalem", [None], "tr") == ("GYBBB",)
    assert parse_marks("GGGGG", "kalem", [None], "tr") == ("BBBBB",)
    with pytest.raises(SolverError, match="'B' in 'YSBBB' is not a mark"):
        parse_marks("YSBBB", "kalem", [None], "tr")


@pytest.mark.parametrize("notation", ["en", "tr"])
def test_a_portable_turn_means_the_same_in_every_notation(notation):
    for marks in map("".join, product("GYB", repeat=4)):
        if not why_impossible("abcd", marks):
            typed = Turn("abcd", (marks, "GGGG")).portable.partition(":")[2]
            assert parse_marks(typed, "abcd", [None, None], notation) == (marks, "GGGG")


def test_letters_of_two_notations_make_a_word():
    assert [is_marks(text) for text in ("acaba", "vacca", "gybbb", "VA000")] == [0, 1, 1, 1]


def test_presets(new_game):
    assert new_game("Termo").rules == new_game("termo").rules
    games = [new_game(name).rules for name in ("termo", "dueto", "quarteto", "wordle-tr")]
    facts = [(r.dictionary, r.boards, r.guesses) for r in games]
    assert facts == [("pt", 1, 6), ("pt", 2, 7), ("pt", 4, 9), ("tr", 1, 6)]
    assert new_game(dictionary="tr").rules.game == "wordle"
    assert new_game(boards=8).rules.guesses == 13


@pytest.mark.parametrize(
    "options",
    [
        {"game": "letreco", "hard": True},
        {"game": "dueto", "hard": True},
        {"length": 2},
        {"game": "?"},
    ],
)
def test_rules_that_make_no_sense(new_game, options):
    with pytest.raises(UsageError):
        new_game(**options)
