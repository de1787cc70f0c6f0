"""Spreadsheets: xlsx, and the xls and ods that the same library reads."""

import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineWorkbook

from solver.errors import SolverError
from solver.ingest.entries import Row, Table, cell_text
from solver.ingest.files.limits import MOST_SHEET_CELLS, check_bytes
from solver.ingest.files.sources import Source
from solver.messages.files import Say

_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"')


def read_spreadsheet(source: Source, wanted: str | None) -> Table:
    try:
        if zipfile.is_zipfile(source.path):
            _check_size(source)
        with source.path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        sheets = {name: book.get_sheet_by_name(name) for name in book.sheet_names}
    except (SolverError, KeyboardInterrupt):
        raise
    except BaseException:  # The Rust library's panics are not Exceptions.
        raise SolverError(Say.damaged_spreadsheet(file=source.name)) from None
    if not sheets or (wanted and wanted not in sheets):
        raise SolverError(Say.unknown_sheet(file=source.name, sheet=wanted, sheets=list(sheets)))
    name = wanted or max(sheets, key=lambda each: sheets[each].height)
    notes = []
    if not wanted and sum(sheet.height > 0 for sheet in sheets.values()) > 1:
        notes.append(Say.one_sheet_read(sheet=name, sheets=list(sheets)))

    def rows() -> Iterator[Row]:
        for row in sheets[name].to_python():
            yield [cell_text(value) for value in row]

    return Table("spreadsheet", rows(), size=sheets[name].height, notes=notes)


def _check_size(source: Source) -> None:
    with zipfile.ZipFile(source.path) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()), source.name)
        for member in archive.namelist():
            if "worksheets/" in member:
                columns = rows = 0
                with archive.open(member) as sheet:
                    while block := sheet.read(1 << 22):
                        for letters, row in _CELL.findall(block):
                            columns, rows = max(columns, len(letters)), max(rows, int(row))
                # Counts every column whose name has that many letters.
                if 26**columns * rows > MOST_SHEET_CELLS:
                    raise SolverError(Say.sheet_too_large(file=source.name))
