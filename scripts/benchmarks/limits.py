"""How long oversized files take to be read or refused, and in how much memory."""

import gzip
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from pathlib import Path

import psutil

from benchmarks.harness import Harness, header, row

_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _zipped(path: Path, members: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)


def _far_ods(path: Path) -> None:
    cell = '<table:table-cell office:value-type="string"><text:p>casa</text:p></table:table-cell>'
    content = (
        f'<table:table table:name="list"><table:table-row>{cell}</table:table-row>'
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell/>'
        '</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="89"/>'
        f"{cell}</table:table-row></table:table>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    _zipped(path, {"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def _xlsx(path: Path, cells: list[tuple[str, int, str]]) -> None:
    """`cells` has each one's column, row and text."""
    rows = "".join(
        f'<row r="{at}"><c r="{column}{at}"'
        + (f' t="inlineStr"><is><t>{text}</t></is></c></row>' if text else ' s="0"/></row>')
        for column, at, text in cells
    )

    def link(kind: str, target: str) -> str:
        one = f'<Relationship Id="a" Type="{_NAMESPACE}/{kind}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    sheets = '<sheets><sheet name="list" sheetId="1" r:id="a"/></sheets>'
    members = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{_NAMESPACE}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    _zipped(path, members)


def _words(count: int) -> list[str]:
    return ["".join(w) for _, w in zip(range(count), product("abcdefghij", repeat=6), strict=False)]


def _repeated(piece: str, times: int) -> Callable[[Path], None]:
    def write(path: Path) -> None:
        with gzip.open(path, "wb", compresslevel=1) as file:
            for _ in range(100):
                file.write(piece.encode() * (times // 100))

    return write


def _hunspell(stems: int, inner: int, outer: int, prefixes: int) -> Callable[[Path], None]:
    def rules(kind: str, flag: str, count: int, then: str = "") -> str:
        lines = (f"{kind} {flag} 0 {add}{then} .\n" for add in _words(count))
        return f"{kind} {flag} Y {count}\n" + "".join(lines)

    def write(path: Path) -> None:
        aff = rules("SFX", "A", inner, "/B") + rules("SFX", "B", outer)
        path.with_suffix(".aff").write_text(aff + rules("PFX", "C", prefixes))
        path.write_text(f"{stems}\n" + "".join(f"{stem}/AC\n" for stem in _words(stems)))

    return write


CASES: dict[str, Callable[[Path], None]] = {
    "An ods with a cell at row 1,000,002 and column 90": _far_ods,
    "An xlsx with cells at A1 and Z1048576": lambda path: _xlsx(
        path, [("A", 1, "casa"), ("Z", 1_048_576, "mesa")]
    ),
    "An xlsx of 80,000 rows with an empty cell at AA1": lambda path: _xlsx(
        path, [("AA", 1, ""), *(("A", at, word) for at, word in enumerate(_words(80_000), 1))]
    ),
    "A gzip of one line of 300 MB": _repeated("a", 300_000_000),
    "A gzip of one line of 60 million words": _repeated("casa,", 60_000_000),
    "25 million lines": _repeated("casa\n", 25_000_000),
    "A Hunspell stem with 500 x 500 suffixes and 500 prefixes": _hunspell(1, 500, 500, 500),
    "1,000 stems with 50 x 50 suffixes and 50 prefixes": _hunspell(1000, 50, 50, 50),
}


def _watched(command: list[str]) -> tuple[str, float, float]:
    """What came of it, its seconds, and the most megabytes that it and its children held."""
    start, most = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                most = max(most, sum(each.memory_info().rss for each in [run, *run.children()]))
            time.sleep(0.005)
        said = run.stderr.read()
    if run.returncode and "limit of" not in " ".join(said.split()):
        raise SystemExit(f"{command} failed:\n{said}")
    return "refused" if run.returncode else "read", time.perf_counter() - start, most / 2**20


def oversized(harness: Harness) -> None:
    header("File", "Outcome", "Seconds", "MB")
    ingest = [sys.executable, "-m", "solver", "--db", str(harness.database), "ingest"]
    for number, (name, write) in enumerate(CASES.items()):
        write(path := harness.scratch / f"oversized{number}")
        flags = ["--name", "oversized", "--lang", "pt", "--dry-run"]
        outcome, seconds, megabytes = _watched([*ingest, str(path), *flags])
        row(name, outcome, f"{seconds:.1f}", f"{megabytes:.0f}")
        path.unlink()
