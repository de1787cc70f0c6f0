import hashlib
import shutil

import duckdb
import pytest
from support import ROOT

from solver import Database, SolverError
from solver.ingest.editions import lexicons
from solver.resources import DATA

#: Databases load a lexicon again only when its edition rises, so changed data needs a new one.
DATA_OF_EDITIONS = {(1, 1): "fba4bd0f4e9a16dc"}


def test_changed_data_has_a_new_edition():
    profiles = [ROOT / f"solver/language/profiles/{name}.toml" for name in lexicons()]
    files = [DATA / "priors.json", *(DATA / f"{name}.tsv.gz" for name in lexicons()), *profiles]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    assert DATA_OF_EDITIONS[tuple(each.edition for each in lexicons().values())] == digest


def test_the_data_is_small():
    assert sum(file.stat().st_size for file in DATA.rglob("*")) < 8_000_000


def test_words_have_their_real_spelling_and_a_weight(bundled):
    query = (
        "SELECT display FROM words WHERE word IN ('forca', 'kağıt', 'paralelepipedo') ORDER BY 1"
    )
    assert bundled.sql(query).rows == [("força",), ("kağıt",), ("paralelepípedo",)]
    repeated = "SELECT count(*) - count(DISTINCT (dictionary, word)), min(weight) > 0 FROM words"
    assert bundled.sql(repeated).rows == [(0, True)]


def test_the_prior_prefers_common_headwords(bundled):
    query = "SELECT word FROM words WHERE word IN ('carta', 'falou', 'abafe') ORDER BY weight DESC"
    assert bundled.sql(query + ", dictionary LIMIT 1").rows == [("carta",)]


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
