"""Fitting a prior, and that loading gives the weights that were fitted."""

import json
import shutil

import numpy as np
import pytest
from fitting.word_games import Sample

from solver import Database
from solver.prior.features import CONSTANT, FEATURES, FIVE_LETTERS, OTHER_LENGTHS, Models
from solver.prior.weights import PRIORS


@pytest.fixture
def invented(monkeypatch):
    """A game that accepts everything, whose answers follow one feature and are half known."""
    draw, count = np.random.default_rng(1), 20_000
    features = {CONSTANT: np.ones(count), "signal": draw.normal(size=count)}
    features |= {f"noise {n}": draw.normal(size=count) for n in range(8)}
    models = Models({CONSTANT: ""}, dict.fromkeys(features, ""))
    monkeypatch.setitem(FEATURES, "xx", {FIVE_LETTERS: models})
    chance = 1 / (1 + np.exp(1 - 2 * features["signal"]))
    answers = (draw.random(count) < chance / 2).astype(float)
    return Sample("xx", list(map(str, range(count))), features, np.ones(count), answers, 0.5)


def test_fitting_finds_the_whole_lists_model_from_half_of_it(invented):
    model = invented.fitted(np.ones(len(invented.words)))["answer"]
    assert (model[CONSTANT], model["signal"]) == pytest.approx((-1, 2), abs=0.15)
    assert sum(name.startswith("noise") for name in model) <= 3


def test_a_held_out_weight_does_not_know_its_own_answer(invented):
    before = invented.out_of_fold()[1]
    invented.answers[:40] = 1 - invented.answers[:40]
    assert (invented.out_of_fold()[1] != before).any()
    invented.answers[1:40] = 1 - invented.answers[1:40]
    assert invented.out_of_fold()[1][0] == before[0]


@pytest.mark.parametrize("name", FEATURES)
def test_every_coefficient_has_a_feature(name):
    fitted = json.loads(PRIORS.read_bytes())[name]
    for lengths, models in FEATURES[name].items():
        for model, features in models._asdict().items():
            assert CONSTANT in fitted[lengths][model]
            assert fitted[lengths][model].keys() <= features.keys()
            # Fitting reads the features of the five-letter model only.
            assert features.items() <= getattr(FEATURES[name][FIVE_LETTERS], model).items()


def test_one_games_editing_does_not_reach_other_lengths():
    assert "starts with a or b" not in FEATURES["tr"][OTHER_LENGTHS].answer


def weights(db, dictionary, *words):
    query = "SELECT word, weight FROM words WHERE dictionary = ? AND list_contains(?, word)"
    found = dict(db.sql(query, [dictionary, list(words)]).rows)
    return [found[word] for word in words]


def test_familiar_portuguese_words_come_first_at_any_length(bundled):
    words = ("pudim", "foram", "janela", "falaram")
    household, conjugated, longer, longer_conjugated = weights(bundled, "pt", *words)
    assert household > 0.5 > 0.2 > conjugated
    assert longer > 0.5 > 0.2 > longer_conjugated


def test_sources_are_sorted_tags_without_repeats(bundled):
    query = "SELECT DISTINCT sources FROM words WHERE dictionary = 'pt'"
    sets = [sources.split(" ") for (sources,) in bundled.sql(query).rows]
    assert all(tags == sorted(set(tags)) for tags in sets)
    assert any("offensive" in tags for tags in sets)


@pytest.mark.slow
def test_english_prefers_headwords_and_still_accepts_inflections(bundled_file, tmp_path):
    db = Database(shutil.copy(bundled_file, tmp_path))
    db.restore("en")
    crane, cranes, plural, past, name = weights(
        db, "en", "crane", "cranes", "books", "asked", "texas"
    )
    assert crane > 0.5 > 0.1 > max(cranes, plural, past, name)
    query = "SELECT acceptance FROM words WHERE dictionary = 'en' AND word = 'books'"
    assert db.sql(query).rows[0][0] > 0.95
