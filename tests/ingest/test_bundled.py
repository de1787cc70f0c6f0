import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path

import duckdb
import pytest
from support import ROOT

from solver import Database, SolverError
from solver.resources import DATA, lexicons

#: Databases load a lexicon again only when its edition rises, so changed data needs a new one.
DATA_OF_EDITIONS = {
    ("pt", 4): "f93ed7fd6ce16aa9",
    ("tr", 4): "3e4368e2b4747e92",
    ("en", 3): "ca8eda4bb9b1d164",
}


@pytest.mark.parametrize("name", lexicons())
def test_changed_data_has_a_new_edition(name):
    priors = [json.loads(file.read_bytes()).get(name) for file in sorted(DATA.glob("*priors.json"))]
    files = [*DATA.rglob(f"{name}.tsv.gz"), *DATA.glob(f"*/{name}/*.txt")]
    digest = hashlib.sha256(json.dumps(priors).encode())
    for file in sorted(files, key=Path.as_posix):
        digest.update(file.read_bytes())
    # Code pages change no word, so only the first one is held to an edition.
    profile = (ROOT / f"solver/language/profiles/{name}.toml").read_bytes()
    digest.update(re.sub(rb'(code_pages = \["\w+").*', rb"\1]", profile))
    assert DATA_OF_EDITIONS[name, lexicons()[name].edition] == digest.hexdigest()[:16]


def test_the_notice_covers_all_the_data():
    notice = (DATA / "NOTICE").read_text("utf-8")
    files = {path.name for path in DATA.iterdir()} - {"NOTICE", "lexicons.toml"}
    assert {name for name in files if name not in notice} == set()
    cited = set(re.findall(r"licences/([\w.-]+\.txt)", notice))
    assert cited == {path.name for path in (DATA / "licences").iterdir()}


@pytest.mark.parametrize("name", lexicons())
def test_the_lexicon_was_built_with_the_offensive_words(name):
    listed = set((DATA / f"offensive/{name}.txt").read_text("utf-8").split())
    text = gzip.decompress((DATA / f"{name}.tsv.gz").read_bytes()).decode()
    rows = (line.partition("\t") for line in text.splitlines())
    tagged = {
        word: "offensive" in tags for word, _, tags in rows if word in listed or "offensive" in tags
    }
    assert len(tagged) > 50
    assert tagged == dict.fromkeys(tagged.keys() & listed, True)


def test_the_data_is_small():
    assert sum(file.stat().st_size for file in DATA.rglob("*")) < 8_000_000


def test_words_have_their_real_spelling_and_a_weight(bundled):
    query = (
        "SELECT display FROM words WHERE word IN ('forca', 'kağıt', 'paralelepipedo') ORDER BY 1"
    )
    assert bundled.sql(query).rows == [("força",), ("kağıt",), ("paralelepípedo",)]
    repeated = "SELECT count(*) - count(DISTINCT (dictionary, word)), min(weight) > 0 FROM words"
    assert bundled.sql(repeated).rows == [(0, True)]


def test_every_word_is_spelt_from_its_alphabet(bundled):
    """Loading trusts a lexicon's file, and sorts nothing out."""
    query = "SELECT word FROM words WHERE dictionary = ? AND NOT regexp_full_match(word, ?)"
    for each in bundled.dictionaries():
        assert bundled.sql(query, [each.name, f"[{each.profile.alphabet}]+"]).rows == []


def test_the_prior_prefers_common_headwords(bundled):
    query = "SELECT word FROM words WHERE word IN ('carta', 'falou', 'abafe') ORDER BY weight DESC"
    assert bundled.sql(query + ", dictionary LIMIT 1").rows == [("carta",)]


@pytest.mark.slow
def test_a_newer_edition_loads_by_itself_and_keeps_edits(bundled_file, tmp_path):
    old = Database(shutil.copy(bundled_file, tmp_path))
    old.add_words("tr", ["zzzzz"])
    old.ban_words("tr", ["kalem"])
    old.remove("pt")
    with duckdb.connect(old.path) as connection:
        connection.execute("UPDATE bundled_editions SET edition = 0")
        connection.execute(
            "DELETE FROM words WHERE word = 'kalen' OR word = 'kalem' OR word = 'kalıp'"
        )
    new = Database(old.path)
    assert [dictionary.name for dictionary in new.dictionaries()] == ["tr"]
    found = {c.word for c in new.new_game("wordle-tr", strategy="frequency").candidates()}
    assert found & {"zzzzz", "kalem", "kalıp"} == {"zzzzz", "kalıp"}


def test_a_users_own_list_is_never_replaced_unasked(db, stored):
    own = stored(name="tr")
    with duckdb.connect(db.path) as connection:
        connection.execute("UPDATE bundled_editions SET edition = 0")
    Database(db.path)
    with pytest.raises(SolverError, match="a list of your own"):
        db.restore("tr")
    assert stored(name="tr") == own
    assert db.restore("tr", replace=True).word_count > 100_000


def test_the_shipped_openers_are_those_of_todays_words(bundled_file, tmp_path):
    """If this fails, run scripts/find_openers.py."""
    said = []
    database = Database(
        shutil.copy(bundled_file, tmp_path), progress=lambda doing, _: said.append(doing.code)
    )
    for preset in ("termo", "dueto", "quarteto", "letreco", "wordle-tr"):
        assert database.new_game(preset).suggestions()
    assert said == []
