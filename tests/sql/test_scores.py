"""The SQL score against games that are played, and against `best`."""

import random
from statistics import fmean

import duckdb
import pytest
from fitting.careless import CarelessPlayer

from solver.wordle.strategies.registry import BEST


@pytest.fixture
def rows(bundled_file):
    with duckdb.connect(bundled_file, read_only=True) as plain:
        yield lambda query, *values: plain.execute(query, values).fetchall()


def likely_words(game, count):
    board = game._situation().candidates[0].words
    return random.Random(0).choices(board.all_words(), board.chances.tolist(), k=count)


@pytest.mark.slow
def test_an_opener_costs_what_playing_it_costs(bundled, rows):
    game, openers = bundled.new_game(), ["certo", "areio", "xampu", "arara", "xxxxx"]
    query = "SELECT avg(len(guesses)) FROM play('termo', split(?, ' '), openers := [?])"
    played = [rows(query, " ".join(likely_words(game, 600)), each)[0][0] for each in openers]
    rated = dict(rows("SELECT word, score FROM ratings('termo', ?)", openers))
    for scores in ([rated[each] for each in openers], BEST.compare(game._situation(), openers)):
        assert [scores[0] - score for score in scores] == pytest.approx(
            [average - played[0] for average in played], abs=0.15
        )


@pytest.mark.slow
def test_a_wasted_opener_costs_about_one_guess_on_several_boards(bundled, rows):
    by_best = BEST.compare(bundled.new_game("quarteto")._situation(), ["certo", "xxxxx"])
    in_sql = [score for (score,) in rows("SELECT score FROM ratings('quarteto', '[certo,xxxxx]')")]
    assert [good - wasted for good, wasted in (by_best, in_sql)] == pytest.approx([1, 1], abs=0.25)


@pytest.mark.slow
def test_skill_is_the_same_in_reviews_and_review(bundled, rows):
    game, games, skills = bundled.new_game(), [], []
    player = CarelessPlayer(game, seed=1)
    for _ in range(20):
        list(player.turns())
        games.append(" ".join(map(str, game.turns)))
        skills += [turn.skill for turn in game.review().turns]
    mine = "WITH mine AS (SELECT unnest($1) AS turns, 0 AS id)"
    in_sql = rows(f"{mine} SELECT skill FROM reviews('termo', 'mine')", games)
    gaps = [abs(theirs - ours) for (theirs,), ours in zip(in_sql, skills, strict=True)]
    assert fmean(gaps) <= 4
    assert fmean(gap > 15 for gap in gaps) <= 0.05


def test_only_a_suggestion_is_charged_for_a_refusal(db):
    with duckdb.connect(db.path) as plain:
        rating = "SELECT score FROM ratings('termo', ['corvo'], ['carro:GBGBG'])"
        suggested = "SELECT score FROM suggestions('termo', ['carro:GBGBG']) WHERE word = 'corvo'"
        skill = """WITH mine AS (SELECT 1 AS id, 'carro:GBGBG corvo:GGGGG' AS turns)
            SELECT skill FROM reviews('termo', 'mine') WHERE turn = 2"""
        before = [plain.execute(query).fetchone() for query in (rating, skill, suggested)]
        plain.execute("UPDATE words SET acceptance = 0.5 WHERE word = 'corvo'")
        after = [plain.execute(query).fetchone() for query in (rating, skill, suggested)]
    assert after[:2] == before[:2]
    assert after[2] < before[2]
