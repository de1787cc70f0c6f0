"""A list that is not the game's own: what is assumed of its words, and what the report says."""

import json
from pathlib import Path

import duckdb
import pytest
from support import random_words

from solver import Database, UsageError
from solver.prior import acceptance

SPANISH = Path("/usr/share/hunspell/es_ES.dic")


@pytest.fixture
def checker(load, tmp_path):
    (tmp_path / "es.aff").write_text("SFX S Y 1\nSFX S 0 s .")
    stems = "5\ngato/S\nperro\nPedro\nRosa\nrosa\nsol"
    return lambda lang="es", **options: load(stems, lang=lang, file="es.dic", **options)


def test_stems_and_names_are_kept_and_each_length_has_probes(checker, stored, monkeypatch):
    monkeypatch.setattr(acceptance, "FEWEST_PROBES", 1)
    assert checker().acceptance == "estimated"
    assert dict(stored("word, sources")) == {
        **dict.fromkeys(["gato", "perro", "sol"], "stem"),
        **{"gatos": "form", "rosa": "stem name", "pedro": "name"},
    }
    chance = dict(stored("word, acceptance"))
    assert chance["pedro"] < chance["gatos"] < 0.95 <= chance["perro"]
    assert {len(word) for word in chance if chance[word] >= 0.95} == {3, 4, 5}


def test_a_capital_marks_no_name_in_german(checker, stored):
    checker("de")
    assert dict(stored("word, sources"))["pedro"] == "stem"


def test_a_word_does_not_weigh_as_the_name_that_is_spelt_like_it(load, stored, tmp_path):
    (tmp_path / "fr.aff").write_text("SET UTF-8\nAM 1\nAM po:v1 is:x\nSFX S Y 1\nSFX S 0 s .")
    names = "Jacques po:prn\nLondres po:npr\nPierre po:prn\n"
    words = "jacques po:nom\nlondrès po:nom\npierre/S po:nom is:fem\nporte/S po:nom\nporte\t1"
    for acceptance_ in None, "sure":
        options = {"ignore_accents": True, "acceptance": acceptance_}
        load(f"8\n{names}{words}", lang="fr", file="fr.dic", **options)
        assert dict(stored("word, sources")) == {
            "jacques": "stem name po:nom po:prn",
            "londres": "stem name po:nom po:npr",
            "pierre": "stem name po:nom po:prn",
            "porte": "stem po:nom po:v1",
            **dict.fromkeys(["pierres", "portes"], "form po:nom"),
        }
        weights = dict(stored("word, weight"))
        assert max(weights["jacques"], weights["londres"]) < 0.5 < 0.9 < weights["pierre"]


@pytest.mark.parametrize("strategy", ["entropy", "sql"])
def test_a_game_opens_only_with_its_surest_words(db, load, strategy):
    def openers():
        return [each.word for each in db.new_game("x", strategy=strategy).suggestions()]

    load(random_words(3, 600, 5), lang="xx")
    best = openers()[0]
    with duckdb.connect(db.path) as connection:
        connection.execute("UPDATE words SET acceptance = 0.999 WHERE word = ?", [best])
    assert best not in openers()


def test_answers_and_a_list_that_is_said_to_be_the_games_are_sure(checker, stored):
    checker(answers=["pedro"])
    assert [word for word, chance in stored("word, acceptance") if chance == 1] == ["pedro"]
    assert checker(acceptance="sure").acceptance == "sure"
    assert set(stored("acceptance")) == {1}
    with pytest.raises(UsageError, match="sure or estimated"):
        checker(acceptance="yes")


def test_the_kind_of_a_plain_list_is_told_by_its_lengths_and_counts(load):
    general = [word for n in (6, 7, 8) for word in random_words(n, 2000, n)]
    lists = (random_words(1, 6000, 9), general, ["casa 90", "mesa 4"])
    assumed = [load(each, lang="xx", dry_run=True).acceptance for each in lists]
    assert assumed == ["sure", "estimated", "estimated"]
    assert load(general, lang="xx", length=6).acceptance == "estimated"


def test_a_language_needs_no_file(cli, stored):
    report = cli.json("ingest", "--name", "x", "--lang", "is", "--length", "4")
    assert (report["language_name"], report["game_length"]) == ("Icelandic", 4)
    assert "Hunspell" in report["notes"][0]
    chance = dict(stored("word, acceptance"))
    assert chance["love"] < 0.5 < 0.95 <= chance["ekki"]
    assert "wordfreq has no words" in cli("ingest", "--name", "y", "--lang", "haw").err


def test_an_export_loads_with_no_flags(cli, checker, db, stored, tmp_path):
    checker()
    before, exported = stored("word, weight, acceptance, sources"), cli("export", "x").out
    db.remove("x")
    assert cli.json("ingest", "-", stdin=exported)["language"] == "es"
    assert stored("word, weight, acceptance, sources") == before
    rows = cli.json("export", "x")
    rows[0]["about"] = rows[0]["about"].replace('"name": "x", ', "")
    (tmp_path / "older.json").write_text(json.dumps(rows))
    assert db.ingest(tmp_path / "older.json").name == "older"
    assert cli("ingest", "-", stdin="casa").status == 2


def test_the_report_says_what_would_be_lost(load, tmp_path):
    def notes(report):
        return [note.code for note in report.notes]

    load(["casa", "mesa"], answers=["casa"], source="Ana", licence="CC0")
    assert notes(load(["casa"])) == ["drops_answers", "drops_source", "drops_licence"]
    assert notes(load(["casa"])) == []
    assert notes(load(["casa"], lang="spanish")) == ["unknown_language"]
    fresh = Database(tmp_path / "fresh.duckdb", bundled=False)
    assert notes(fresh.ingest(words=["house"], name="en", lang="en")) == ["hides_bundled"]


@pytest.mark.slow
@pytest.mark.skipif(not SPANISH.exists(), reason="needs Debian's hunspell-es")
@pytest.mark.parametrize("files", [[SPANISH], []], ids=["hunspell", "wordfreq"])
def test_a_real_game_accepts_nearly_all_the_probes(db, stored, outside, files):
    db.ingest(files, name="x", lang="es", fold="á=a,é=e,í=i,ó=o,úü=u", length=5)
    accepted = set((outside / "languages/es-accepted.txt").read_text("utf-8").split())
    probes = {w for w, chance in stored("word, acceptance") if chance >= 0.95 and len(w) == 5}
    assert len(probes & accepted) > 0.98 * len(probes) > 600
