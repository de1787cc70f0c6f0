"""How well `best` plays on the bundled lexicons. A weaker solver fails here.

The games are seeded, so a result moves only when the code or the data does. Each ceiling is a
little above today's figure; lower it when the solver gets better. The word games' ceilings
are meant to fail if the look-ahead is switched off, if the likeliest word is played on several
boards, or if the screening of guesses is inverted. Try those three before you raise one.
"""

import shutil
from math import log2
from statistics import fmean

import pytest

from solver import Database


@pytest.mark.parametrize(
    ("preset", "games", "ceiling"),
    [("termo", 300, 3.31), ("quarteto", 25, 6.89), ("wordle-tr", 200, 3.77)],
)
def test_word_games(bundled, preset, games, ceiling):
    (result,) = bundled.new_game(preset).bench(games=games)
    assert result.won == games
    assert result.average <= ceiling


def test_the_sql_strategy(bundled):
    """It is meant to fail without the score's term for doubt."""
    (result,) = bundled.new_game("termo").bench("sql", games=300)
    assert (result.won, result.average <= 3.40) == (300, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "answers", "bits"),
    [
        ("pt", "termo/answers-sample.txt", 11.11),
        ("tr", "wordle-tr/answers-sample.txt", 12.47),
        ("en", "wordle-en/answers.txt", 11.57),
    ],
)
def test_the_loaded_weights_expect_the_real_answers(
    bundled_file, tmp_path, outside, name, answers, bits
):
    """The games above draw their secrets by weight, so they cannot tell if that is wrong."""
    db = Database(shutil.copy(bundled_file, tmp_path))
    language = db.new_game(dictionary=name).language
    query = (
        "SELECT word, weight / sum(weight) OVER () FROM words WHERE dictionary = ? AND length = 5"
    )
    chances = dict(db.sql(query, [name]).rows)
    secrets = chances.keys() & map(
        language.normalise, (outside / answers).read_text("utf-8").split()
    )
    assert fmean(-log2(chances[secret]) for secret in secrets) <= bits


def test_hangman(bundled):
    best, greedy = bundled.bench_hangman(["best", "presence"], dictionary="tr", length=4, games=600)
    assert best.rate_by_weight >= 0.73
    assert best.rate_by_weight > greedy.rate_by_weight + 0.3
    (told,) = bundled.bench_hangman(category="animal", length=4)
    assert told.won >= 0.96 * told.games
