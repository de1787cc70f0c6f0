"""Word frequencies, from wordfreq. Its data is asked for when loading, and never bundled."""

import gzip
import re
from collections.abc import Sequence
from functools import cache

import langcodes
import msgpack  # type: ignore[import-untyped]
import wordfreq
from wordfreq.preprocess import preprocess_text
from wordfreq.util import data_path

from solver.language.profile_files import usual_code

#: Lower-case spellings by rarity: those of band i make up 10 ** (-i / 100) of running text.
Bands = Sequence[Sequence[str]]

_BEYOND_LATIN = re.compile("[^\x00-\u017f]")


def has_frequencies(code: str) -> bool:
    """wordfreq itself would settle for a neighbouring language."""
    return usual_code(code) in wordfreq.available_languages()


def frequency_bands(code: str, wordlist: str = "best") -> Bands:
    """Empty if wordfreq lacks the language."""
    return wordfreq.get_frequency_list(usual_code(code), wordlist) if has_frequencies(code) else []


def as_text(bands: Bands) -> str:
    """A line for each band, with tabs between its spellings."""
    return "\n".join(map("\t".join, bands))


def as_wordfreq_stores(spellings: str, code: str) -> str:
    """weiß is stored as weiss, Hebrew without its points, and Serbian in Latin letters."""
    is_latin = spellings.isascii() or not _BEYOND_LATIN.search(spellings)
    if (is_latin and spellings.casefold() == spellings) or not has_frequencies(code):
        return spellings
    code = usual_code(code)
    stored = preprocess_text(spellings, langcodes.get("sr" if code == "sh" else code))
    return stored.translate(_simplified_chinese()) if code == "zh" else stored


@cache
def _simplified_chinese() -> dict[int, str]:
    """The table of wordfreq.chinese, which cannot be imported without jieba and its 19 MB."""
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))
