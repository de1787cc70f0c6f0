"""Oversized input is refused by a stated limit, and no reader leaves a file open.

The limits are lowered here. scripts/benchmarks/limits.py times the real ones.
"""

import gzip
import json
from string import ascii_lowercase

import duckdb
import psutil
import pytest
from readers import language, ods, ods_row, read, workbook
from support import ROOT

from solver import SolverError
from solver.files import entries, limits, sources, structured
from solver.files.reading import read_files


def far_cell(book):
    book["sheet0"]["Z1048576"] = "longe"


@pytest.mark.parametrize(
    "book",
    [
        ods(ods_row("casa") + ods_row("longe", after_rows=1_000_000, after_columns=89)),
        workbook([["casa"]], change=far_cell),
    ],
    ids=["ods", "xlsx"],
)
def test_a_sheet_of_far_off_cells(monkeypatch, book):
    monkeypatch.setattr(limits, "SHEET_MEGABYTES", 60)
    with pytest.raises(SolverError, match=r"limit of 60 MB of memory.*far-off"):
        read(book)
    assert read(workbook([["casa"]])).words == ["casa"]


@pytest.mark.parametrize("piece", [b"a", b"casa,", b"casa ", "maçã;".encode("cp1252")])
def test_one_endless_line(monkeypatch, piece):
    monkeypatch.setattr(limits, "LONGEST_LINE", 1000)
    with pytest.raises(SolverError, match="limit of 1,000 characters"):
        read(gzip.compress(piece * 1001))
    assert read(piece * 200).words


def test_json_may_be_one_long_line(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_LINE", 1000)
    assert len(read(json.dumps(["casa"] * 500)).words) == 500


def test_a_long_entry_is_cut_and_still_skipped(load):
    assert read("casa\n" + "a" * 9999).words == ["casa", "a" * limits.LONGEST_ENTRY]
    assert load("casa\n" + "a" * 9999).skipped == 1


@pytest.mark.parametrize(
    ("contents", "limit"),
    [
        (["casa\n" * 125], "100 entries"),
        (["casa\r" * 125], "100 entries"),
        (["casa\u2028" * 125], "100 entries"),
        (["casa\n" * 70, "mesa\n" * 70], "100 entries"),
        (["".join(f"{w}a {w}e {w}i {w}o {w}u\n" for w in ascii_lowercase)], "100 entries"),
        (["casa" + "\n" * 300], "200 lines"),
        ([json.dumps(["casa"] * 125)], "100 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_many_entries_are_refused_before_one_is_read(monkeypatch, tmp_path, contents, limit):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 100)
    monkeypatch.setattr(limits, "MOST_LINES", 200)
    files = [tmp_path / str(at) for at in range(len(contents))]
    for file, content in zip(files, contents, strict=True):
        file.write_bytes(content.encode())
    with pytest.raises(SolverError, match=f"limit of {limit}"):
        next(read_files(files, language("pt"), {}, tmp_path))


def test_blank_lines_are_not_entries(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 100)
    assert len(read("casa\n\n \n" * 100).words) == 100


def parquet_file(path):
    duckdb.sql("SELECT 'w' || range AS word FROM range(3000)").write_parquet(str(path))


WRITERS = {
    "text": lambda path: path.write_text("casa\n" * 3000),
    "csv": lambda path: path.write_text("casa,50\nmesa,7\n" * 1500),
    "json lines": lambda path: path.write_text('{"word": "casa"}\n' * 3000),
    "gzip": lambda path: path.write_bytes(gzip.compress(b"casa\n" * 3000)),
    "sheet": lambda path: path.write_bytes(ods(ods_row("casa") * 3000)),
    "parquet": parquet_file,
}


@pytest.mark.parametrize("way", WRITERS)
def test_a_reader_that_is_stopped_has_no_file_open(monkeypatch, tmp_path, way):
    monkeypatch.setattr(entries, "_BATCH", 10)
    monkeypatch.setattr(sources, "_BLOCK", 1000)
    WRITERS[way](tmp_path / "list")
    [(_, found)] = read_files([tmp_path / "list"], language("pt"), {}, tmp_path)
    assert len(next(found.batches).texts) == 10
    assert [each for each in psutil.Process().open_files() if str(tmp_path) in each.path] == []


def test_parquet_is_read_in_pages(monkeypatch, tmp_path):
    monkeypatch.setattr(structured, "_CELLS_AT_ONCE", 1100)
    parquet_file(tmp_path / "list")
    assert read(tmp_path / "list").words == [f"w{n}" for n in range(3000)]


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs/formats.md").read_text("utf-8").partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper():
            ways = (f"{value:,} ", f"{value / 1e6:g} million", f"{value / 2**20:,g} MB")
            assert any(f" {way}" in manual for way in ways), name
