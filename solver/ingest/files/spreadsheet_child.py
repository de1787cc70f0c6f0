"""Run as a script by spreadsheet.py: copies a workbook's sheets to files of JSON Lines.

    spreadsheet_child.py WORKBOOK FOLDER SHEET [IMPORT_PATH...]

Sheet N goes to FOLDER/N, if it is the one named, or if none is and it is not hidden. FOLDER/index
is written last, and has each sheet's name, whether it is hidden, and how many rows were copied.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path


def main(workbook: Path, folder: Path, wanted: str) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with workbook.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    index = []
    for at, sheet in enumerate(book.sheets_metadata):
        hidden, height = sheet.visible != SheetVisibleEnum.Visible, 0
        is_read = sheet.name == wanted if wanted else not hidden
        if is_read and sheet.typ == SheetTypeEnum.WorkSheet:
            cells = book.get_sheet_by_index(at)
            height = copied(cells.iter_rows() if cells.height else (), folder / str(at))
            del cells  # Or it would stay in memory beside the next.
        index.append([sheet.name, hidden, height])
    (folder / "index").write_text(json.dumps(index), "ascii")


def copied(rows: Iterable[Iterable[object]], path: Path) -> int:
    """Writes the rows that are not blank, and counts them."""
    encode, height = json.JSONEncoder(default=str, ensure_ascii=False).encode, 0
    with path.open("w", encoding="utf-8") as file:
        for row in rows:
            if any(row):
                file.write(encode(row) + "\n")
                height += 1
    return height


if __name__ == "__main__":
    sys.path[:] = sys.argv[4:]
    main(Path(sys.argv[1]), Path(sys.argv[2]), json.loads(sys.argv[3]))
