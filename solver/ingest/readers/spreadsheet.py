"""Spreadsheets: xlsx, and the xls and ods that the same library reads."""

import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineWorkbook

from solver.errors import SolverError
from solver.ingest.entries import Row, Table, cell_text
from solver.ingest.limits import MOST_SHEET_CELLS, check_bytes
from solver.ingest.sources import Source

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
        raise SolverError(
            f"{source.name} is an archive, or a damaged spreadsheet. Unpack it and give the "
            "word list inside, or save the sheet again as xlsx or CSV."
        ) from None
    listed = ", ".join(sheets)
    if not sheets or (wanted and wanted not in sheets):
        raise SolverError(f"{source.name} has no sheet {wanted!r}. Give --sheet one of: {listed}.")
    name = wanted or max(sheets, key=lambda each: sheets[each].height)
    notes = []
    if not wanted and sum(sheet.height > 0 for sheet in sheets.values()) > 1:
        notes.append(f"Only the longest sheet, {name}, was read. --sheet chooses from: {listed}.")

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
                    raise SolverError(
                        f"{source.name} has cells spread over too large a sheet. "
                        "Delete the far-off ones, or save the words as CSV."
                    )
