"""Windows and macOS, as far as their errors and habits can be fed in here; and closed streams."""

import errno
import os
import sys
from concurrent.futures import Future
from pathlib import Path

import colorama
import pytest
from support import solver_process

from solver import SolverError
from solver.cli import system, terminal
from solver.db.file.failures import explained
from solver.threads import in_threads

FILE = Path("corrupt.duckdb")


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(system, "WINDOWS", True)


@pytest.mark.parametrize(
    ("reason", "code"),
    [
        (
            f'IO Error: Cannot open file "{FILE}": O arquivo já está sendo usado por outro '
            "processo.\r\n\nFile is already open in \nC:\\Python\\python.exe (PID 4242)",
            "busy",
        ),
        (f'IO Error: Cannot open file "{FILE}": Access is denied.', "not_permitted"),
        (f'IO Error: Cannot open file "{FILE}": Erişim engellendi.', "failed"),
        (f'IO Error: Could not write file "{FILE}": There is not enough space', "disk_full"),
        ("Invalid Input Error: the configuration has been locked", "failed"),
        ("IO Error: Corrupt database file: computed checksum 1 does not match", "damaged"),
    ],
)
def test_only_corruption_is_called_damage(reason, code):
    error = explained(FILE, reason)
    assert error.code == code
    assert ("python.exe (PID 4242)" in str(error)) == (code == "busy")


def test_no_wait_for_a_thread_is_deaf_to_ctrl_c(monkeypatch):
    result = Future.result
    monkeypatch.setattr(Future, "result", lambda future: future.done() and result(future))
    assert list(in_threads(lambda n: sum(range(n)) + 1, [2_000_000])) == [1_999_999_000_001]


@pytest.mark.parametrize(("on_windows", "status"), [(True, 0), (False, 1)])
def test_a_closed_pipe_is_an_invalid_argument_on_windows(cli, monkeypatch, on_windows, status):
    def closed(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(system, "WINDOWS", on_windows)
    monkeypatch.setattr(terminal, "show", closed)
    assert cli("dicts").status == status


def test_wildcards_are_expanded_for_files_only(cli, windows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, word in (("[1].txt", "casa"), ("[2].txt", "mesa"), ("zaza", "")):
        Path(name).write_text(word)
    assert cli.json("ingest", "[*].txt", "--name", "x", "--lang", "pt")["stored"] == 2
    assert cli.json("hangman", "?a?a")["parts"][0]["pattern"] == "_a_a"


def test_a_temporary_file_that_cannot_be_deleted_hides_no_error(load, monkeypatch, tmp_path):
    def in_use(*_, **__):
        raise OSError(errno.EBUSY, "The file is being used by another process")

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(os, "rmdir", in_use)
    assert load(["casa"]).stored == 1
    with pytest.raises(SolverError, match="not valid JSON"):
        load('["casa", "mes')


def test_windows_gets_colour_and_commands_that_its_shells_take(cli, windows, monkeypatch):
    asked = []
    monkeypatch.setattr(colorama, "just_fix_windows_console", lambda: asked.append(True))
    shown = cli("solve", "--game", "dueto", stdin="certo GGGGG BBBBG\n").out
    assert shown.endswith('solve "certo:GGGGG,BBBBG" --game dueto\n')
    assert asked
    assert [system.quoted(r"C:\a\b"), system.quoted(r"C:\a b")] == [r"C:\a\b", r'"C:\a b"']


@pytest.mark.skipif(sys.platform == "win32", reason="closes descriptors before exec")
@pytest.mark.parametrize(
    ("command", "closed"), [("dicts", 1), ("solve", 0), ("hangman", 0), ("solve", 2)]
)
def test_a_closed_stream_is_a_clean_exit(db, command, closed):
    process = solver_process("--db", db.path, command, preexec_fn=lambda: os.close(closed))
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 0
