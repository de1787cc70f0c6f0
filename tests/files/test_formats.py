"""The same words, saved in many ways, give the same dictionary."""

import gzip
import json
import unicodedata

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from readers import workbook

from solver import SolverError
from solver.files import limits

COUNTS = {
    "word": 7,
    "força": 1500,
    "null": 30,
    "maçã": 2,
    "nan": 41,
    "true": 5,
    "none": 66,
    "casa": 900,
}
LISTED = list(COUNTS)
EXPECTED = sorted(zip(LISTED, map(float, COUNTS.values()), strict=True))


def rows(pattern, header=""):
    return header + "".join(
        pattern.format(w=w, n=n, i=i) for i, (w, n) in enumerate(COUNTS.items(), 1)
    )


PLAIN = {
    "lines": rows("{w}\n"),
    "crlf and blank lines": rows("{w}\r\n\r\n"),
    "cr": rows("{w}\r"),
    "unicode line ends": rows("{w}\u2028"),
    "upper case": rows("{w}\n").upper(),
    "decomposed": unicodedata.normalize("NFD", rows("{w}\n")),
    "quoted lines": rows('"{w}"\n'),
    "trailing commas": rows('"{w}",\n'),
    "commas": ", ".join(LISTED),
    "quoted commas": ",".join(f'"{w}"' for w in LISTED),
    "python list": repr(LISTED),
    "spaces": " ".join(LISTED),
    "wrapped": " ".join(LISTED[:5]) + "\n" + " ".join(LISTED[5:]),
    "row numbers": rows("{i};{w}\n"),
    "word classes": rows("{w}\tnoun\n"),
    "definitions": rows('{w},"it is, in short, number {i}"\n', "palavra,sentido\n"),
    "json array": json.dumps(LISTED),
    "json with bare words": json.dumps(LISTED).replace('"true"', "true").replace('"nan"', "NaN"),
    "json wrapped": json.dumps({"language": "pt", "words": LISTED}, indent=2),
    "json lines of strings": "\n".join(map(json.dumps, LISTED)),
    "gzip": gzip.compress(rows("{w}\n").encode()),
    "xlsx": workbook([["Palavras"], *([True if w == "true" else w] for w in LISTED)]),
    **{e: rows("{w}\n").encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    **{e: rows("{w}\n").encode(e) for e in ("latin-1", "cp1252", "mac-roman", "cp850")},
}
COUNTED = {
    "word count": rows("{w} {n}\n"),
    "count word": rows("  {n} {w}\n"),
    "csv": rows("{w},{n}\n"),
    "csv with header": rows("{w},{n}\n", "word,count\n"),
    "unknown header": rows("{w};{n}\n", "ordet;antal\n"),
    "title rows": rows("{w};{n}\n;\n", "My list;\nMade in;2020\n\nPalavra;Frequência\n"),
    "title without header": rows("{w}\t{n}\n", "A list of words\n"),
    "excel separator": rows("{w}|{n}\n", "sep=|\n"),
    "decimal commas": rows("{w};{n},0\n"),
    "decimal commas after spaces": rows("{w} {n},00\n"),
    "thousands": rows("{w};{n},0\n").replace("1500", "1.500"),
    "spaced thousands": rows("{w} {n}\n").replace("1500", "1 500"),
    "total row": rows("{w},{n}\n") + f"Total,{sum(COUNTS.values())}",
    "ranked": rows("{i},{w},{n}\n"),
    "json object": json.dumps(COUNTS),
    "json objects": json.dumps([{"count": n, "word": w} for w, n in COUNTS.items()]),
    "json rows": json.dumps(list(COUNTS.items())),
    "json columns": json.dumps({"word": LISTED, "freq": list(COUNTS.values())}),
    "json lines": "\n".join(json.dumps({"w": w, "n": n}) for w, n in COUNTS.items()),
    "xlsx": workbook([["Read me"]], [["A title"], [], ["word", "count"], *COUNTS.items()]),
}


@pytest.mark.parametrize("way", PLAIN)
def test_words(load, stored, way):
    report = load(PLAIN[way], uniform=way == "row numbers")
    assert stored("display") == sorted(LISTED)
    assert (report.read, report.skipped) == (8, 0)


@pytest.mark.parametrize("way", COUNTED)
def test_words_with_counts(load, stored, way):
    assert load(COUNTED[way]).read == 8
    assert stored("display, weight") == EXPECTED


def test_parquet(db, stored, tmp_path):
    query = "SELECT unnest($1) AS termo, unnest($2) AS vezes"
    duckdb.sql(query, params=[LISTED, list(COUNTS.values())]).write_parquet(str(tmp_path / "p"))
    (tmp_path / "p").rename(tmp_path / "words[1].bin")
    assert db.ingest(tmp_path / "words[1].bin", name="x", lang="pt").files[0].format == "Parquet"
    assert stored("display, weight") == EXPECTED


def test_stdin_and_several_files(cli, stored, tmp_path):
    (tmp_path / "more.json").write_text('["mesa", "casa"]')
    packed = gzip.compress(b"casa\nporta")
    report = cli.json(
        "ingest", "-", tmp_path / "more.json", "--name", "x", "--lang", "pt", stdin=packed
    )
    assert (report["read"], report["duplicates"], stored()) == (4, 1, ["casa", "mesa", "porta"])


@pytest.mark.parametrize("lang", ["tr", "az", "xx"])
@pytest.mark.parametrize("encoding", ["cp1254", "iso-8859-9"])
def test_turkish_never_loads_as_icelandic_letters(load, stored, lang, encoding):
    load("ışık\nağaç\nkalem".encode(encoding), lang=lang)
    assert stored() == ["ağaç", "kalem", "ışık"]


@pytest.mark.parametrize("encoding", ["iso-8859-2", "cp1250"])
def test_a_language_with_no_profile_finds_its_code_page(load, stored, encoding):
    words = ["książka", "świat", "żółty", "źródło"]
    load("\n".join(words).encode(encoding), lang="pl")
    assert set(stored()) == set(words)


def test_the_encoding_can_be_stated(load, stored):
    load("þú".encode("latin-1"), lang="xx", encoding="latin-1")
    assert stored() == ["þú"]


def test_an_unclear_column_is_shown_and_can_be_named(load, stored):
    table = "pt,en\ncasa,house\nporta,door\nmesa,table\n"
    with pytest.raises(SolverError, match=r"(?s)casa, porta.*house, door.*`column`"):
        load(table)
    load(table, column="en")
    assert stored() == ["door", "house", "table"]


def test_a_lone_header_stays_a_word_with_a_note(load, stored):
    assert load("word\ncasa").notes[0].code == "header_kept"
    load("word\ncasa", column="word")
    assert stored() == ["casa"]


def test_the_word_total_is_no_total_row(load, stored):
    load("casa 5\nmesa 4\ntotal 30")
    assert stored() == ["casa", "mesa", "total"]


def test_unclear_thousands_need_the_decimal_separator(load, stored):
    with pytest.raises(SolverError, match="`decimal`"):
        load("casa;1.500\nmesa;20")
    load("casa;1.500\nmesa;20", decimal="comma")
    assert stored("weight") == [1500, 20]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\n \n", "no usable word"),
        (b"word,count\n", "no usable word"),
        (b"123\n4-5", "no usable word"),
        (bytes(range(256)) * 9, "binary file"),
        (b"[" * 100_000, "nested too deeply"),
        (b'["casa", "mes', "not valid JSON"),
        (gzip.compress(b"casa\n" * 999)[:-9], "cut-off gzip"),
        (b"PAR1 and no more", "damaged Parquet"),
        (b"PK\x03\x04 and no more", "archive"),
        (b"<!DOCTYPE html><p>casa</p>", "web page"),
        ("maçã\nação\n".encode() + "avó".encode("latin-1"), "Line 3 .* not valid utf-8"),
        (b'casa,1\n"mesa,2\nporta,3\n', "quotation mark"),
        (b"word,count\ncasa,1,5\nmesa,2,5\n", "more cells than its header"),
        (b"a,1\nb,2\nc,3\nd,4\ne,5\nf,6\ng,many\n", "count of 'g'"),
        (b"2\ncasa/S\nmesa/S\n", r"needs its \.aff"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_files_are_refused_with_the_cause(db, load, content, cause):
    with pytest.raises(SolverError, match=cause):
        load(content)
    assert "x" not in [dictionary.name for dictionary in db.dictionaries()]


def test_limits(load, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 10)
    with pytest.raises(SolverError, match="limit of 10 entries"):
        load(["casa"] * 11)
    monkeypatch.setattr(limits, "MOST_BYTES", 1 << 20)
    with pytest.raises(SolverError, match="1 MB unpacked"):
        load(gzip.compress(b"a" * (2 << 20)))


PIECES = [
    *(c.encode() for c in "\n\r\t ,;\"'[]{}:#/|\\"),
    *(piece.encode() for piece in ("w = [", "\n===\n", "1. ", ".", "(", ")", "/*", "`")),
    b"casa",
    b"word",
    b"1",
    b"2.5",
    b"\xe7",
    b"\xc3\xa7",
]
STARTS = [
    b"",
    b"",
    b"PAR1",
    b"PK\x03\x04",
    b"\x1f\x8b",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b'["',
    b'{"',
    b"sep=",
]


@pytest.mark.slow
@settings(max_examples=120)
@given(
    st.sampled_from(STARTS),
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map(b"".join),
)
def test_any_bytes_give_a_result_or_a_clean_error(load, start, content):
    try:
        report = load(start + content, lang="xx", dry_run=True)
    except SolverError as error:
        assert "list.txt" in str(error)
    else:
        assert report.read == report.stored + report.duplicates + report.skipped
        assert report.stored
