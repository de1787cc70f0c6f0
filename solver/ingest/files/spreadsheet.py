"""Spreadsheets: xlsx, and the xls and ods that the same library reads.

The library fills in the whole grid between a sheet's first cell and its last, and aborts the
process when that does not fit. So it runs in a child process, whose memory is watched.
"""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from solver.errors import SolverError
from solver.ingest.entries import Row, Table, cell_text
from solver.ingest.files import limits
from solver.ingest.files.sources import Source
from solver.ingest.files.text import Text
from solver.messages import Message
from solver.messages.files import Say

_CHILD = Path(__file__).with_name("spreadsheet_child.py")
_WATCH_SECONDS = 0.005
_HIDDEN_CELLS = re.compile(rb'hidden="(?:1|true)"|table:visibility="(?:collapse|filter)"')


class _Sheet(NamedTuple):
    name: str
    hidden: bool
    #: How many rows are not blank, if the sheet was copied.
    height: int


def read_spreadsheet(source: Source, wanted: str | None, scratch: Path) -> Table:
    hides_cells = _looked_through(source)
    folder = Path(tempfile.mkdtemp(dir=scratch))
    sheets = _copied_sheets(source, wanted, folder)
    names = [sheet.name for sheet in sheets]
    if not sheets or (wanted and wanted not in names):
        raise SolverError(Say.unknown_sheet(file=source.name, sheet=wanted, sheets=names))
    chosen = max(sheets, key=lambda sheet: sheet.height)
    notes = [] if wanted else _other_sheets(chosen, sheets)
    if hides_cells:
        notes.append(Say.hidden_cells_read())
    copy = Source(source.name, folder / str(sheets.index(chosen)), None)
    rows = _rows(Text(copy, "utf-8", chosen.height)) if chosen.height else iter(())
    return Table(Say.format_spreadsheet(), rows, size=chosen.height, notes=notes)


def _other_sheets(chosen: _Sheet, sheets: list[_Sheet]) -> list[Message]:
    notes = []
    if sum(sheet.height > 0 for sheet in sheets) > 1:
        shown = [sheet.name for sheet in sheets if not sheet.hidden]
        notes.append(Say.one_sheet_read(sheet=chosen.name, sheets=shown))
    if hidden := [sheet.name for sheet in sheets if sheet.hidden]:
        notes.append(Say.hidden_sheets_left_out(count=len(hidden), sheets=hidden))
    return notes


def _rows(copy: Text) -> Iterator[Row]:
    for block in copy.line_blocks(any_line_end=False):
        for row in json.loads("[" + block.strip().replace("\n", ",") + "]"):
            yield [cell_text(value) for value in row]


def _looked_through(source: Source) -> bool:
    """Checks the size unpacked, and tells whether some rows or columns are hidden."""
    if not zipfile.is_zipfile(source.path):
        return False
    try:
        with zipfile.ZipFile(source.path) as archive:
            limits.check_bytes(sum(member.file_size for member in archive.infolist()), source.name)
            sheets = [n for n in archive.namelist() if "worksheets/" in n or n == "content.xml"]
            return any(_hides_cells(archive, name) for name in sheets)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise SolverError(Say.damaged_spreadsheet(file=source.name)) from None


def _hides_cells(archive: zipfile.ZipFile, member: str) -> bool:
    with archive.open(member) as sheet:
        blocks = iter(lambda: sheet.read(1 << 22), b"")
        likely = (block for block in blocks if b"hidden=" in block or b"visibility=" in block)
        return any(map(_HIDDEN_CELLS.search, likely))


def _copied_sheets(source: Source, wanted: str | None, folder: Path) -> list[_Sheet]:
    arguments = [source.path, folder, json.dumps(wanted), *sys.path]
    command = [sys.executable, "-P", "-S", *map(str, [_CHILD, *arguments])]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=subprocess.PIPE) as child:
        try:
            complaint = _watched(child, source, folder)
        finally:
            child.kill()
    if b"memory allocation" in complaint or b"MemoryError" in complaint:
        raise _too_large(source)
    if b"No space left" in complaint:
        raise OSError(complaint.decode(errors="replace").splitlines()[-1])
    if child.returncode:
        raise SolverError(Say.damaged_spreadsheet(file=source.name))
    return [_Sheet(*each) for each in json.loads((folder / "index").read_text("ascii"))]


def _watched(child: subprocess.Popen[bytes], source: Source, folder: Path) -> bytes:
    """Waits for the child to end, and returns what it wrote to stderr."""
    while True:
        with suppress(subprocess.TimeoutExpired):
            return child.communicate(timeout=_WATCH_SECONDS)[1]
        limits.check_bytes(sum(copy.stat().st_size for copy in folder.iterdir()), source.name)
        with suppress(psutil.Error):
            # On Windows, a virtual environment's python.exe only starts the real one.
            process = psutil.Process(child.pid)
            workers = [process, *(process.children() if sys.platform == "win32" else ())]
            if sum(each.memory_info().rss for each in workers) >> 20 > _allowance(source):
                raise _too_large(source)


def _allowance(source: Source) -> int:
    return limits.SHEET_MEGABYTES + (limits.SHEET_GROWTH * source.size >> 20)


def _too_large(source: Source) -> SolverError:
    return SolverError(Say.sheet_too_large(file=source.name, megabytes=_allowance(source)))
