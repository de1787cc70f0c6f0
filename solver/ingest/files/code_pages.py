"""Choosing the code page of a file that is not Unicode, and saying when that is in doubt.

Close code pages agree on most letters: KOI8-R reads all of Ukrainian but і, ї, є and ґ. So every
page is tried, on a sample that has each of the file's bytes, and the best must beat the others
on the words where they differ.
"""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from solver.ingest.files.sources import Source
from solver.language import Language
from solver.language.frequencies import attested_spellings, frequency_bands
from solver.language.profile_files import built_in_languages
from solver.messages import Message
from solver.messages.files import Say

#: Where two do equally well, the earlier one is taken.
_CODE_PAGES = (
    *("cp1252", "iso-8859-1", "iso-8859-2", "cp1250", "cp1254", "iso-8859-9", "iso-8859-15"),
    *("cp1257", "iso-8859-13", "iso-8859-4", "iso-8859-16", "iso-8859-3", "iso-8859-10"),
    *("iso-8859-14", "cp1258", "cp1251", "koi8-r", "koi8-u", "iso-8859-5", "kz1048", "cp1253"),
    *("iso-8859-7", "cp1255", "iso-8859-8", "cp1256", "iso-8859-6", "cp874", "mac-roman"),
    *("mac-turkish", "mac-latin2", "mac-iceland", "mac-cyrillic", "mac-greek", "cp850", "cp852"),
    *("cp857", "cp866", "cp1125", "cp855", "cp437", "cp775", "cp737", "cp862", "cp932", "euc-jp"),
    *("cp949", "gb18030", "big5"),
)
#: Files named after these standards often have a few characters of the wider page.
_WIDER = {"shift_jis": "cp932", "euc_kr": "cp949", "gb2312": "gb18030", "gbk": "gb18030"}
_ASCII = bytes(range(0x80))
#: In East Asian code pages, a character's later bytes may be any of these.
_IN_RUNS = bytes([*b"0123456789", *range(0x40, 0x7F), *range(0x80, 0x100)])
_RUN = re.compile(b"[%b]+" % re.escape(_IN_RUNS))
_PUNCTUATION = re.compile("[0-9@\\[-`{-~\u00a0‘’“”„«»–—…•、。，]")
_SAMPLE_WORDS = 1000
_WORDS_OF_A_BYTE = 5
_LONGEST_RUN = 200
#: With fewer words than this, chardet's statistics say little.
_ENOUGH_FOR_CHARDET = 100


class Sample(NamedTuple):
    """Words that have bytes beyond ASCII."""

    #: Spread evenly, so that shares among them hold for the file.
    usual: list[bytes]
    #: A few for each byte that those lack, wherever in the file it is.
    rare: list[bytes]


class _Reading(NamedTuple):
    page: str
    words: list[str]
    spellings: list[str]
    #: For each word: 1 if it has only the language's letters, and 1 more if it is a known word.
    points: list[int]


def sampled(source: Source) -> Sample:
    sample, seen = Sample([], []), _ASCII
    for block in _whole_runs(source):
        if not block.translate(None, seen):
            continue
        words = [run[:_LONGEST_RUN] for run in _RUN.findall(block) if not run.isascii()]
        if not sample.usual:
            sample.usual.extend(words[:: len(words) // _SAMPLE_WORDS + 1])
            seen += bytes(set(b"".join(sample.usual)))
        for byte in sorted(set(block.translate(None, seen))):
            sample.rare.extend(islice((w for w in words if byte in w), _WORDS_OF_A_BYTE))
            seen += bytes([byte])
    return sample


def _whole_runs(source: Source) -> Iterator[bytes]:
    """Blocks that end between two words, and so never within a character of two bytes."""
    rest = b""
    for block in source.blocks():
        whole = block.rstrip(_IN_RUNS) or block
        yield rest + whole
        rest = block[len(whole) :]
    yield rest


def best_code_page(sample: Sample, language: Language) -> tuple[str, Message | None]:
    """The likeliest code page, and a note if it is in doubt."""
    words = sample.usual + sample.rare
    letters, known = _letters_of(language), attested_spellings(language.code)
    readings = [
        _judged(page, read, language, letters, known)
        for page, read in _decodings(words, language.code_pages + _CODE_PAGES)
    ]
    best = max(readings, key=lambda reading: sum(reading.points))
    fitting = sum(map(bool, best.points[: len(sample.usual)])) / len(sample.usual)
    if fitting < 0.5:
        return _guessed(words)
    for rival in readings:
        if rival is not best and (note := _contested(best, rival, language)):
            return best.page, note
    strange = [word for word, points in zip(best.words, best.points, strict=True) if not points]
    if fitting < 0.9 or sum(not _is_letters(word) for word in strange) > 0.02 * len(words):
        return best.page, Say.encoding_guessed(encoding=best.page, words=strange[:5])
    return best.page, None


def _decodings(words: list[bytes], pages: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Each different way to read the words, with the first page that gives it."""
    found: dict[str, str] = {}
    for page in pages:
        with suppress(UnicodeError):
            found.setdefault(b"\n".join(words).decode(page), page)
    ways = [(page, text.split("\n")) for text, page in found.items()]
    return [(page, read) for page, read in ways if len(read) == len(words)]


def _letters_of(language: Language) -> frozenset[str]:
    """The alphabet, or else the letters of the language's keyboard and common words."""
    if language.alphabet:
        return frozenset(language.alphabet)
    common = islice(chain.from_iterable(frequency_bands(language.code)), 20_000)
    counts = Counter(language.normalise(" ".join(common)))
    used = (letter for letter, count in counts.items() if count > 2 and _is_letters(letter))
    return frozenset(language.normalise(language.keyboard)).union(used)


def _is_letters(word: str) -> bool:
    return all(unicodedata.category(each)[0] in "LM" for each in _PUNCTUATION.sub("", word))


def _judged(
    page: str, words: list[str], language: Language, letters: frozenset[str], known: set[str]
) -> _Reading:
    # Normalising one long text is many times faster than normalising each word.
    text = language.spelling(_PUNCTUATION.sub("", "\n".join(words)))
    spellings = text.split("\n")

    def is_known(spelling: str) -> bool:
        is_listed = spelling in known or spelling.casefold() in known
        return is_listed and len(spelling) > 1 and not spelling.isascii() and _is_letters(spelling)

    pairs = zip(spellings, language.folded(text).split("\n"), strict=True)
    points = [letters.issuperset(word) + is_known(spelling) for spelling, word in pairs]
    return _Reading(page, words, spellings, points)


def _contested(best: _Reading, rival: _Reading, language: Language) -> Message | None:
    """A note, if the best page has not won twice as many of the words as the rival has."""
    differing = [
        (at, best.points[at] - rival.points[at])
        for at, spelling in enumerate(best.spellings)
        if spelling != rival.spellings[at]
    ]
    won, lost = sum(lead > 0 for _, lead in differing), sum(lead < 0 for _, lead in differing)
    expected = best.page in language.code_pages and rival.page not in language.code_pages
    # Where both readings are foreign, the words are skipped either way, or noted as strange.
    shown = [at for at, lead in differing if lead <= 0 and rival.points[at]][:3]
    if won > 2 * lost or not shown or (expected and not lost):
        return None
    return Say.encoding_contested(
        encoding=best.page,
        words=[best.words[at] for at in shown],
        other=rival.page,
        other_words=[rival.words[at] for at in shown],
    )


def _guessed(words: list[bytes]) -> tuple[str, Message]:
    """For a language of which too little is known, or a list that is in another one."""
    guesses = [_by_chardet(words), *_by_other_languages(words), "iso-8859-1"]
    if len(words) < _ENOUGH_FOR_CHARDET:
        guesses.insert(-1, guesses.pop(0))
    ways = _decodings(words, guesses)
    page, read = next((way for way in ways if all(map(_is_letters, way[1]))), ways[0])
    return page, Say.encoding_guessed(encoding=page, words=_varied(read))


def _by_other_languages(words: list[bytes]) -> list[str]:
    """The list may be in a close relative of a built-in language, or under another code."""
    return [
        page
        for other in built_in_languages()
        for page, read in _decodings(words, other.code_pages)
        if sum(other.spells_a_word(other.spelling(word)) for word in read) >= 0.98 * len(read)
    ]


def _by_chardet(words: list[bytes]) -> str:
    import chardet

    found = chardet.detect(b" ".join(words))["encoding"]
    try:
        page = codecs.lookup(found or "").name
    except LookupError:
        return "iso-8859-1"
    return _WIDER.get(page, page)


def _varied(words: list[str]) -> list[str]:
    """A few words that between them show the most characters beyond ASCII."""
    chosen: list[str] = []
    for _ in range(5):
        shown = set(_ASCII.decode()).union(*chosen)
        word = max(words, key=lambda each: len(set(each[:20]) - shown))[:20]
        if not shown.issuperset(word):
            chosen.append(word)
    return chosen
