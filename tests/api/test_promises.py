"""Programs written against a release keep working, and its databases open whole."""

import gzip

import pytest
from support import ROOT
from surface import surface

from solver import Database

pytestmark = pytest.mark.unshared

FIXTURES = ROOT / "tests/fixtures"


def unpacked(name, folder):
    (folder / "old.duckdb").write_bytes(gzip.decompress((FIXTURES / name).read_bytes()))
    return folder / "old.duckdb"


def test_every_released_flag_key_name_and_column_is_still_there(tmp_path):
    pinned = set((FIXTURES / "surface.txt").read_text("utf-8").splitlines())
    assert len(pinned) > 500
    assert sorted(pinned - surface(tmp_path)) == []


def test_the_released_keyword_options_are_still_taken(db, load, tmp_path):
    (tmp_path / "answers").write_text("casa")
    (tmp_path / "profile").write_text("")
    report = load(
        "word;n\ncása;1,5\nmesa;2",
        **{"answers": tmp_path / "answers", "uniform": False, "replace": True, "dry_run": True},
        **{"length": 4, "encoding": "utf-8", "column": "word", "count_column": "n", "sheet": None},
        **{"decimal": "comma", "alphabet": "acems", "fold": "á=a", "source": "s", "licence": "l"},
        profile=tmp_path / "profile",
    )
    assert (report.stored, report.answers) == (2, 1)
    letters = {"green": "1c", "yellow": "2r", "contains": "t", "exclude": "o"}
    game = db.new_game()
    assert [each.word for each in game.candidates(**letters)] == ["carta"]
    assert [row[0] for row in db.sql(game.candidates_sql(**letters)).rows] == ["carta"]
    assert not game.widened(**letters)


def test_a_released_database_keeps_its_dictionaries_and_its_tree(tmp_path):
    old = Database(unpacked("format-0001.duckdb.gz", tmp_path))
    assert [(d.name, d.word_count, d.answer_count) for d in old.dictionaries()] == [
        *(("kelime", 4, 0), ("palavras", 6, 4))
    ]
    game = old.new_game("termo", dictionary="palavras")
    assert game.hint().notes == ["Following the saved tree."]
    assert game.play("FORÇA:BYGYB").guess == "forca"
    assert [word.word for word in game.candidates()] == ["certo"]
    unbanned = old.new_game(dictionary="kelime", strategy="frequency").candidates()
    assert {word.word: word.score for word in unbanned} == {"ırmak": 10, "kağıt": 9, "sınır": 7}
    assert old.sql("SELECT feedback(word, 'certo'), l3 FROM words WHERE word = 'carro'").rows == [
        ("GBGBG", "r")
    ]


def test_a_released_database_keeps_what_its_user_put_in_and_plays_with_it(tmp_path):
    old = Database(unpacked("format-0001-own-objects.duckdb.gz", tmp_path))
    kept = {
        "SELECT played::VARCHAR, secret FROM my_games": [("2026-01-02", "perro")],
        "FROM my_words": [("perro", "p", "BBBBG")],
        "SELECT name, word_count, licence FROM dictionaries": [("mio", 8, "CC0")],
        "SELECT opener, total_guesses, proven FROM trees": [("mundo", 8, True)],
        "SELECT word, action, game FROM word_edits ORDER BY word": [
            *(("gatos", "ban", None), ("nubes", "ban", "termo"), ("ñandu", "add", None))
        ],
    }
    assert {query: old.sql(query).rows for query in kept} == kept
    game = old.new_game(dictionary="mio")
    assert (game.hint().notes, game.suggestions()[0].word) == (
        ["Following the saved tree."],
        "mundo",
    )
    game.play("ÁRBOL:YBBBB")
    assert [each.word for each in game.candidates()] == ["ñandu"]


def test_the_third_formats_file_keeps_its_game_counts_and_record(tmp_path):
    old = Database(unpacked("format-0003-own-objects.duckdb.gz", tmp_path), bundled=False)
    assert (old.game("doble").boards, old.game("doble").answers_recur) == (2, True)
    assert [(each.game, each.streak, each.skill) for each in old.stats()] == [("doble", 1, 84.5)]
    levelled = "SELECT weight::DECIMAL(3, 2)::VARCHAR FROM words_in_play('contado') ORDER BY word"
    assert old.sql(levelled).rows[:3] == [("0.92",), ("0.95",), ("0.61",)]


def test_the_fourth_formats_file_keeps_its_rules_spellings_and_past_answers(tmp_path):
    old = Database(unpacked("format-0004-own-objects.duckdb.gz", tmp_path), bundled=False)
    assert (old.game("primera").first_letter, old.game("primera").colours) == (
        True,
        "red,yellow,blue",
    )
    assert [each.display for each in old.find("acentos", pattern="papa")] == ["papa", "papá"]
    assert [each.game for each in old.stats()] == ["doble", "primera", "primera(guesses=7)"]
    assert [each.word for each in old.edits("acentos", kind="used")] == ["mundo", "perro"]
    old.delete_played(old.history("primera")[0].id)
    assert [each.word for each in old.edits("acentos", kind="used")] == ["mundo"]
