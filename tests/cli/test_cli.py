"""What every command shares, and the one-shot Wordle commands."""

import csv
import io
import re

import pytest
from support import ROOT, solver_process
from surface import commands


@pytest.mark.parametrize(("path", "command"), list(commands()), ids=str)
def test_every_command_has_an_example_a_format_and_documented_flags(cli, path, command):
    shown = cli(*path, "--help")
    assert f"solver {' '.join(path)}" in shown.out.partition("Example")[2]
    assert "--format" in shown.out
    assert max(map(len, shown.out.splitlines())) <= 80
    manual = "\n".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    flags = [flag for option in command.params for flag in option.opts if flag.startswith("--")]
    assert [name for name in [f"solver {path[0]}", *flags] if name not in manual] == []


def test_hint_json(cli):
    hint = cli.json("hint", "CARRO:GBGBG", "--refused", "curto,circo", "--refused", "corvo")
    assert hint["boards"][0]["candidates"] == 2
    assert hint["boards"][0]["likely"][0] == {
        "word": "certo",
        "display": "certo",
        "probability": 0.5,
    }
    assert set(hint["suggestions"][0]) == {"word", "display", "score", "chance", "expected_left"}


def test_a_won_game_has_no_suggestion(cli):
    hint = cli.json("hint", "forca:GGGGG")
    assert (hint["suggestions"], hint["boards"][0]["solved"]) == ([], True)
    assert "Solved in 1 guess." in cli("hint", "forca:22222").out


def test_hint_shows_how_marks_were_read_without_colour(cli):
    shown = cli("hint", "--game", "wordle-tr", "incir:YYBGG").out
    assert "(İ)(N) C [İ][R]   yellow yellow grey green green" in shown
    assert "\x1b" not in shown


def test_four_boards_fit_side_by_side(cli):
    shown = cli("hint", "--game", "quarteto", "certo:GGGGG,BBBBG,GBGBG,BBGGG").out
    assert re.search("Board 1 .* Board 4", shown)
    assert max(map(len, shown.splitlines())) <= 80


def test_candidates_take_letters_directly(cli):
    found = cli.json(
        "candidates", "--green", "1c", "--yellow", "2r", "--exclude", "o", "--exclude", "e"
    )
    assert [row["word"] for row in found] == ["carta"]


def test_letters(cli):
    assert cli.json("letters", "--game", "wordle-tr", "--length", 4)[0] == {
        "letter": "ı",
        "occurrences": 4,
        "words": 2,
    }
    assert "████" in cli("letters").out


def test_csv(cli):
    rows = list(
        csv.DictReader(io.StringIO(cli("candidates", "--green", "1f,4c", "--format", "csv").out))
    )
    assert [(row["word"], row["display"]) for row in rows] == [("forca", "força")]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("hint", "carro:GGGGY"), 1, "cannot happen"),
        (("hint", "zzzzz:GGGGB"), 1, "No word in pt fits"),
        (("hint", "-d", "nope"), 1, "no dictionary 'nope'"),
        (("hint", "--length", "9"), 1, "no word of 9 letters"),
        (("hint", "carro:GGGGG", "certo:GGGGG"), 1, "already won"),
        (("candidates", "--green", "9a"), 1, "outside the word"),
        (("candidates", "--contains", "z"), 1, "fits those letters"),
        (("hint", "--game", "nope"), 2, "--game"),
        (("hint", "--strategy", "nope"), 2, "--strategy"),
        (("hint", "--length", "many"), 2, "--length"),
        (("hint", "-n", "0"), 2, "-n"),
        (("hunt",), 2, "hint"),
    ],
)
def test_errors_name_their_cause(cli, arguments, status, cause):
    outcome = cli(*arguments)
    assert (outcome.status, outcome.out) == (status, "")
    assert cause in outcome.err


def test_users_text_stays_text(cli, load):
    name = "[bold]';DROP TABLE words;--"
    load(["casal"], name=name, source="=cmd()")
    assert cli.json("hint", "-d", name)["suggestions"][0]["word"] == "casal"
    assert "[bold]" in cli("dicts").out
    assert (
        "\x1b"
        not in cli("sql", "SELECT chr(27)").out
        + cli("hint", "\x1b[2J").err
        + cli("hint", "--\x1b").err
    )
    assert ",'=cmd()" in cli("dicts", "--format", "csv").out


def test_a_closed_pipe_is_no_error(db):
    process = solver_process("--db", db.path, "sql", "FROM range(500000)", "--format", "csv")
    process.stdout.readline()
    process.stdout.close()
    said = process.stderr.read().removeprefix("Running the query...\n")  # On a busy machine.
    assert (said, process.wait()) == ("", 0)


def test_a_hint_imports_nothing_heavy(db, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    monkeypatch.setenv("SOLVER_DB", str(db.path))
    out, imports = solver_process("hint", "carro:GBGBG").communicate()
    assert "certo" in out
    assert "duckdb" in imports
    assert not re.findall(
        r"\b(numba|alembic|wordfreq|prompt_toolkit|spylls|postgresql|starlette)\b", imports
    )
