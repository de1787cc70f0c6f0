"""Spreadsheets: xlsx, and the xls and ods that the same library reads.

The library fills in the whole grid between a sheet's first cell and its last, and aborts the
process when that does not fit. So it runs in a child process, whose memory is watched.
"""

import json
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from solver.children import Child, Crashed, Failed, Overgrown
from solver.errors import SolverError
from solver.files import limits
from solver.files.entries import Row, Table, cell_text
from solver.files.sources import Source, Text
from solver.messages import Message
from solver.messages.files import Say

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
    child, most = Child(_Copier), limits.MOST_BYTES
    try:
        sheets = child.ask("copy", source.path, folder, wanted, most, megabytes=_allowance(source))
    except (Overgrown, Crashed):
        raise _too_large(source) from None
    except Failed as failure:
        if failure.kind == "MemoryError":
            raise _too_large(source) from None
        if "No space left" in failure.reason:
            raise OSError(failure.reason) from None
        raise SolverError(Say.damaged_spreadsheet(file=source.name)) from None
    finally:
        child.end()
    limits.check_bytes(sum(copy.stat().st_size for copy in folder.iterdir()), source.name)
    return sheets


class _Copier:
    """The child's worker. Sheet N goes to the file N as JSON Lines, less its blank rows."""

    def copy(self, workbook: Path, folder: Path, wanted: str | None, room: int) -> Iterator[_Sheet]:
        """Copies the sheet that is wanted, or else all that show, until `room` bytes are used."""
        with workbook.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        self._room = room
        for at, sheet in enumerate(book.sheets_metadata):
            hidden = sheet.visible != SheetVisibleEnum.Visible
            is_read = sheet.name == wanted if wanted else not hidden
            has_cells = is_read and sheet.typ == SheetTypeEnum.WorkSheet
            height = self._copied(book.get_sheet_by_index(at), folder / str(at)) if has_cells else 0
            yield _Sheet(sheet.name, hidden, height)

    def _copied(self, cells: CalamineSheet, path: Path) -> int:
        encode, height = json.JSONEncoder(default=str, ensure_ascii=False).encode, 0
        with path.open("wb") as file:
            for row in filter(any, cells.iter_rows() if cells.height else ()):
                if self._room < 0:
                    break
                self._room -= file.write(f"{encode(row)}\n".encode())
                height += 1
        return height


def _allowance(source: Source) -> int:
    return limits.SHEET_MEGABYTES + (limits.SHEET_GROWTH * source.size >> 20)


def _too_large(source: Source) -> SolverError:
    return SolverError(Say.sheet_too_large(file=source.name, megabytes=_allowance(source)))
