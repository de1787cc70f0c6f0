"""Games that come in from a file."""

import shutil
from datetime import date

import pytest
from readers import workbook
from support import ROOT

from solver import Database, SolverError

pytestmark = pytest.mark.unshared

REPORTS = ROOT / "tests/fixtures/reports"
NYT = """SELECT printDate AS day, data.boardState AS guesses,
    data.boardState[data.currentRowIndex] AS secret
FROM (SELECT unnest(states, max_depth := 2) FROM file)"""


def outline(db):
    return [(g.game, str(g.day), len(g.turns), g.secrets, g.won) for g in db.history()]


def test_a_spreadsheets_games_come_in_once_and_a_dry_run_stores_none(db, cli):
    arguments = ("history", "--import", REPORTS / "my-games.csv")
    assert (cli.json(*arguments, "--dry-run")["added"], db.history()) == (4, [])
    assert cli(*arguments).status == 0
    assert outline(db) == [
        ("termo", "2026-01-13", 3, ["fatia"], True),
        ("termo", "2026-01-14", 2, ["lince"], True),
        ("dueto", "2026-01-14", 4, ["certo", "pulga"], True),
        ("termo", "2026-01-15", 6, ["jatos"], False),
    ]
    before = db.history()
    assert (cli.json(*arguments)["present"], db.history()) == (4, before)


def test_a_query_covers_another_layout(db):
    with pytest.raises(SolverError, match="needs a header"):
        db.import_history(REPORTS / "nyt-state.json", game="wordle")
    db.import_history(REPORTS / "nyt-state.json", game="wordle", query=NYT)
    assert outline(db) == [("wordle", "2026-05-03", 3, ["moist"], True)]


@pytest.mark.parametrize(
    "content",
    [
        b"date,guess 1,guess 2,guess 3,guesses,answer\n01/13/2026,Carro,certo,,2,certo",
        b"day\tturns\n2026-01-13\tcarro:GBGBG, certo:22222",
        b'[{"day": "2026-01-13T08:00", "guesses": ["carro", "certo"], "secret": "certo"}]',
        workbook([["Dia", "Palpites", "Palavra"], [date(2026, 1, 13), "carro > certo", "CERTO"]]),
    ],
    ids=["columns", "marks", "json", "xlsx"],
)
def test_an_imported_game_is_the_game_that_was_played(db, tmp_path, content):
    game = db.new_game()
    game.play("carro:GBGBG")
    game.play("certo:GGGGG")
    db.delete_played((saved := game.save(day="2026-01-13")).id)
    (tmp_path / "games").write_bytes(content)
    with pytest.raises(SolverError, match="which game"):
        db.import_history(tmp_path / "games")
    db.import_history(tmp_path / "games", game="termo")
    assert db.history() == [saved]


def test_each_row_that_cannot_be_used_is_named_and_the_record_wins_a_disagreement(db):
    rows = [
        ("2026-01-01", "termo", "certo", "certo"),
        ("ontem", "termo", "certo", "certo"),
        ("2026-01-02", "xadrez", "certo", "certo"),
        ("2026-01-03", "termo", "carro", "certo"),
        ("2026-01-04", "termo", "sol certo", "certo"),
        ("2026-01-05", "dueto", "certo", "certo"),
        ("2999-01-06", "termo", "certo", "certo"),
        ("2026-01-07", "termo", "certo carro", "certo"),
    ]
    names = ("day", "game", "guesses", "secrets")
    report = db.import_history([dict(zip(names, row, strict=True)) for row in rows])
    assert (report.added, [note.fields["row"] for note in report.notes]) == (1, [*range(2, 9)])
    report = db.import_history([names, ("2026-01-01", "termo", "carro certo", "certo")])
    assert [note.code for note in report.notes] == ["row_differs"]
    assert outline(db) == [("termo", "2026-01-01", 1, ["certo"], True)]


@pytest.mark.parametrize("query", [None, "FROM file"])
def test_dates_that_can_be_read_two_ways_are_refused(db, tmp_path, query):
    (path := tmp_path / "games.csv").write_text("day,guesses,secret\n01/02/2026,certo,certo")
    with pytest.raises(SolverError, match="2026-02-01 or 2026-01-02"):
        db.import_history(path, game="termo", query=query)


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_gives_a_new_file_the_same_record_and_advice(db, cli, small_file, tmp_path, form):
    db.add_game("meu", dictionary="pt", length=4)
    for day, (rules, turns) in enumerate(
        [
            ({}, "mundo:GGGGG"),
            ({"hard": True}, "carro:GBGBG certo:GGGGG"),
            ({"guesses": 1}, "carro:GBGBG"),
            ({"game": "dueto"}, "certo:GGGGG,BBBBG mundo:-,GGGGG"),
            ({"game": "meu"}, "casa:GGGG"),
            ({"game": "wordle-tr"}, "ırmak:GGGGG"),
            ({"dictionary": "tr"}, "kalem:GGGGG"),
        ],
        1,
    ):
        game = db.new_game(**rules)
        for turn in turns.split():
            game.play(turn)
        game.save(day=f"2026-01-{day:02}")
    db.delete_played(1)
    (tmp_path / "record").write_text(cli("history", "--format", form).out, "utf-8")
    new = Database(shutil.copy(small_file, tmp_path / "new.duckdb"))
    assert new.import_history(tmp_path / "record").notes == []
    assert (new.history(), new.stats(), new.edits()) == (db.history(), db.stats(), db.edits())
    assert new.new_game().hint() == db.new_game().hint()
    assert db.import_history(tmp_path / "record").added == 0
