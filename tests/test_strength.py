"""How well `best` plays on the bundled lexicons. A weaker solver fails here.

The games are seeded, so a result moves only when the code or the data does. Each ceiling is a
little above today's figure; lower it when the solver gets better.
"""

import pytest


@pytest.mark.parametrize(
    ("preset", "games", "ceiling"),
    [("termo", 150, 3.32), ("quarteto", 25, 6.75), ("wordle-tr", 100, 3.73)],
)
def test_word_games(bundled, preset, games, ceiling):
    (result,) = bundled.new_game(preset).bench(games=games)
    assert result.won == games
    assert result.average <= ceiling


def test_hangman(bundled):
    best, greedy = bundled.bench_hangman(["best", "presence"], dictionary="tr", length=4, games=600)
    assert best.rate_by_weight >= 0.49
    assert best.rate_by_weight > greedy.rate_by_weight + 0.05
