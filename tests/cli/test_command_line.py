"""Slips on the command line, its help, and completion in the shell."""

import os

import pytest
from support import solver_process
from surface import commands

#: What a command needs before its options are looked at.
NEEDED = {
    "review": "certo:22222",
    "find": "c*",
    "hangman": "_a_a",
    "sql": "FROM(VALUES(1))",
    "export": "pt",
    "remove": "nope",
    "restore": "nope",
    "ingest": "- --name y --lang pt --dry-run",
    "games add": "y -d pt",
    "games remove": "y",
    "categories add": "y -",
    "categories remove": "y",
    "words clear": "ban certo",
    "bench wordle": "--games 1",
    "bench hangman": "--games 1 --strategy presence",
    "tree": "--boards 2",
    "serve": "--port 65536",
    **{f"words {name}": "certo" for name in ("add", "ban", "unban", "used")},
}


@pytest.mark.slow
@pytest.mark.parametrize("path", [path for path, _ in commands()], ids=" ".join)
def test_a_value_of_the_wrong_kind_is_an_error_and_never_a_traceback(cli, path, common_words):
    options = [x for x in dict(commands())[path].params if x.opts[0][0] == "-" and not x.is_flag]
    for option in options:
        for value in ("ontem?", "-1", "9" * 20):
            needed = NEEDED.get(" ".join(path), "").split()
            outcome = cli(*path, option.opts[0], value, *needed, stdin="carro\n")
            assert outcome.status == 0 or "Error: " in outcome.err, (option.name, value)
            if value == "ontem?" and option.type.name != "str" and option.name != "port":
                assert outcome.status == 2 or option.opts[0] in needed, option.name


def test_marks_may_stand_apart_and_the_database_may_come_last(cli, db):
    assert cli.json("hint", "carro", "GBGBG") == cli.json("hint", "carro:GBGBG")
    apart = cli.json("hint", "--game", "dueto", "carro", "GBGBG", "BBBBG", "vinho:BBBBG,BBGBG")
    assert apart == cli.json("hint", "--game", "dueto", "carro:GBGBG,BBBBG", "vinho:BBBBG,BBGBG")
    assert cli.json("dicts", "--db", db.path, path=db.path.with_name("no")) == cli.json("dicts")


def test_the_help_starts_with_the_games_and_ends_with_the_measuring(cli):
    shown = cli("help").out
    places = [
        shown.index(f"\n  {name}") for name in ("termo,", "solve ", "sql ", "ingest ", "bench ")
    ]
    assert places == sorted(places) and shown == cli("--help").out
    assert cli("help", "words", "ban").out == cli("words", "ban", "--help").out


def test_a_game_explains_itself_once_and_is_resumed_by_solve_in_one_notation(cli):
    shown = cli("solve", stdin="mundo BBBBG\nundo\nmundo BBBBG\n").out
    assert shown.count("higher is better") == 1 and shown.count("cannot be the secret") <= 1
    assert " solve mundo:BBBBG --game termo" in shown
    assert (
        " review mundo:00002 certo:22222 "
        in cli("solve", "mundo:BBBBG", "certo:22222", stdin="\n").out
    )


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("me", ["meu"]),
        ("hint --game m", ["meu"]),
        ("find -d t", ["tr"]),
        ("termo --har", ["--hard"]),
    ],
)
def test_the_shell_is_offered_commands_games_and_dictionaries(db, line, offered):
    db.add_game("meu", dictionary="pt")
    asking = {"COMP_WORDS": f"solver {line}", "COMP_CWORD": str(len(line.split()))}
    asking |= {"_SOLVER_COMPLETE": "complete_bash", "SOLVER_DB": str(db.path)}
    assert solver_process(env=os.environ | asking).communicate()[0].split() == offered


def test_completion_is_installed_for_the_users_shell(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SHELL", "/bin/bash")
    assert cli("--install-completion").status == 0
    assert (
        cli("--show-completion").out.strip()
        == (tmp_path / ".bash_completions/solver.sh").read_text().strip()
    )
