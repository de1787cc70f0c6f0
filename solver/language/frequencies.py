"""Word frequencies, from wordfreq. Its data is asked for when loading, and never bundled.

Its files are read here, in the format that it documents: importing it takes longer than reading
one, and it would keep every word in memory as an object of its own.
"""

import gzip
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgpack  # type: ignore[import-untyped]

from solver.language.codes import usual_code

_READING = threading.Lock()
_BEYOND_LATIN = re.compile("[^\x00-\u017f]")


@dataclass(frozen=True)
class Bands:
    """Lower-case spellings by rarity: those of band i make up 10 ** (-i / 100) of running text."""

    #: A line for each band, with tabs between its spellings.
    text: str = ""

    def __iter__(self) -> Iterator[list[str]]:
        return (line.split("\t") if line else [] for line in self.text.split("\n"))

    def __getitem__(self, which: slice) -> "Bands":
        return Bands("\n".join(self.text.split("\n")[which]))

    def __bool__(self) -> bool:
        return bool(self.text)


def frequency_bands(code: str, wordlist: str = "best") -> Bands:
    """Empty if wordfreq lacks the language. A list is read once, whichever threads ask for it."""
    path = _list_file(code, wordlist)
    with _READING:
        return _read(path) if path else Bands()


def attested_spellings(code: str) -> set[str]:
    return set(frequency_bands(code).text.split())


def as_wordfreq_stores(spellings: str, code: str) -> str:
    """weiß is stored as weiss, Hebrew without its points, and Serbian in Latin letters."""
    is_latin = spellings.isascii() or not _BEYOND_LATIN.search(spellings)
    if (is_latin and spellings.casefold() == spellings) or not _list_file(code):
        return spellings
    import langcodes
    from wordfreq.preprocess import preprocess_text

    code = usual_code(code)
    stored = preprocess_text(spellings, langcodes.get("sr" if code == "sh" else code))
    return stored.translate(_simplified_chinese()) if code == "zh" else stored


@cache
def _folder() -> Path:
    package = find_spec("wordfreq")
    assert package
    return Path(str(package.origin)).with_name("data")


def _list_file(code: str, wordlist: str = "best") -> Path | None:
    sizes = ("large", "small") if wordlist == "best" else (wordlist,)
    paths = (_folder() / f"{size}_{usual_code(code)}.msgpack.gz" for size in sizes)
    return next(filter(Path.exists, paths), None)


@cache
def _read(path: Path) -> Bands:
    with gzip.open(path) as file:
        items = msgpack.Unpacker(file)
        bands = items.read_array_header() - 1
        items.skip()  # The header.
        return Bands("\n".join("\t".join(items.unpack()) for _ in range(bands)))


@cache
def _simplified_chinese() -> dict[int, str]:
    with gzip.open(_folder() / "_chinese_mapping.msgpack.gz") as file:
        return dict(msgpack.load(file, strict_map_key=False))
