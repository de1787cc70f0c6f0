"""Reading a file's entries without storing them, and making files to read."""

import io
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import openpyxl

from solver.files.reading import read_files
from solver.language import Language
from solver.language.profile_files import built_in_language


class Read(NamedTuple):
    words: list[str]
    counts: list[str]
    notes: list[str]
    encoding: str | None


def language(code):
    return built_in_language(code) or Language(code)


def read(content, lang="pt", **options):
    """The entries of some text, bytes or a path, and the codes of the notes on them."""
    with tempfile.TemporaryDirectory() as folder:
        path = content if isinstance(content, Path) else Path(folder, "list.txt")
        if path is not content:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        spoken = language(lang) if isinstance(lang, str) else lang
        [(_, entries)] = read_files([path], spoken, options, Path(folder), weighed=True)
        batches = list(entries.batches)
    return Read(
        [text.strip() for batch in batches for text in batch.texts],
        [count for batch in batches for count in batch.counts or ()],
        [note.code for note in entries.notes],
        entries.encoding,
    )


def workbook(*sheets, change=None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for at, cells in enumerate(sheets):
        sheet = book.create_sheet(f"sheet{at}")
        for row in cells:
            sheet.append(row)
    if change:
        change(book)
    book.save(saved)
    return saved.getvalue()


def ods_row(word, after_rows=0, after_columns=0):
    gap = f'<table:table-row table:number-rows-repeated="{after_rows}"><table:table-cell/>'
    indent = f'<table:table-cell table:number-columns-repeated="{after_columns}"/>'
    return (
        f"{gap}</table:table-row>" * bool(after_rows)
        + f"<table:table-row>{indent * bool(after_columns)}"
        + f'<table:table-cell office:value-type="string"><text:p>{word}</text:p>'
        + "</table:table-cell></table:table-row>"
    )


def ods(shown, hidden=""):
    """A spreadsheet of LibreOffice's, from the rows of a sheet and of a hidden one."""
    content = (
        "<office:document-content><office:automatic-styles>"
        '<style:style style:name="unseen" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>'
        "</office:automatic-styles><office:body><office:spreadsheet>"
        + f'<table:table table:name="old" table:style-name="unseen">{hidden}</table:table>'
        * bool(hidden)
        + f'<table:table table:name="list">{shown}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", content)
    return saved.getvalue()
