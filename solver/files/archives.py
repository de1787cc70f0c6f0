"""Taking a word list out of a zip or tar file. A member's name never becomes a path."""

import errno
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import Any

from solver.errors import SolverError
from solver.files.limits import check_bytes
from solver.messages.files import Say

#: What comes with a list, and is none.
_PACKAGING = re.compile(
    r"(^|/)(\.[^./]|__MACOSX|(read_?me|licen[cs]e|copying|change(s|log)|authors|notice|hyph_)[^/]*$)"
    r"|\.(md|rst|aff|html?|xml|xcu|pdf|png|jpe?g|svg|gif)$",
    re.IGNORECASE,
)
#: A workbook is a zip file too.
_OF_WORKBOOKS = {"[Content_Types].xml", "xl/workbook.xml", "content.xml"}
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, LZMAError, EOFError, RuntimeError)
_SHOWN = 20


def extracted(path: Path, name: str, member: str | None, scratch: Path) -> tuple[str, Path] | None:
    """The list's name and its copy, with any Hunspell rules beside it. None if it is no archive."""
    try:
        with _members(path) as (sizes, stream_of):
            if sizes is None or _OF_WORKBOOKS & set(sizes):
                return None
            chosen, folder = _chosen(sizes, name, member), Path(tempfile.mkdtemp(dir=scratch))
            rules = _rules_of(chosen, sizes)
            copies = {chosen: "list.dic", rules: "list.aff"} if rules else {chosen: "list"}
            for each, copy in copies.items():
                # Neither library gives more bytes than a member declares.
                check_bytes(sizes[each], name)
                with stream_of(each) as stream, (folder / copy).open("wb") as file:
                    shutil.copyfileobj(stream, file)
    except (*_DAMAGE, ValueError, OSError) as error:
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise
        raise SolverError(Say.damaged_archive(file=name)) from None
    return f"{name}/{chosen}", folder / copies[chosen]


@contextmanager
def _members(path: Path) -> Iterator[tuple[dict[str, int] | None, Callable[[str], Any]]]:
    """Each file's size by its name, and a way to open one. Links and folders are no files."""
    with path.open("rb") as file:
        head = file.read(263)
    if head.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(path) as zipped:
            files = (each for each in zipped.infolist() if not each.is_dir())
            yield {each.filename: each.file_size for each in files}, zipped.open
    elif head[257:] in (b"ustar\0", b"ustar "):
        with tarfile.open(path, "r:") as tar:
            found = {each.name: each for each in tar if each.isfile()}
            yield (
                {key: each.size for key, each in found.items()},
                lambda key: tar.extractfile(found[key]),
            )
    else:
        yield None, str


def _rules_of(member: str, sizes: Mapping[str, int]) -> str | None:
    rules = member.removesuffix(".dic") + ".aff"
    return rules if member.endswith(".dic") and rules in sizes else None


def _chosen(sizes: Mapping[str, int], name: str, wanted: str | None) -> str:
    largest = sorted(sizes, key=lambda each: (bool(_PACKAGING.search(each)), -sizes[each], each))
    if not largest:
        raise SolverError(Say.empty_file(file=name))
    if wanted:
        found = (
            [wanted] if wanted in sizes else [m for m in largest if PurePosixPath(m).name == wanted]
        )
        if not found:
            raise SolverError(
                Say.unknown_member(file=name, member=wanted, members=largest[:_SHOWN])
            )
    else:
        lists = [each for each in largest if sizes[each] and not _PACKAGING.search(each)]
        found = [each for each in lists if _rules_of(each, sizes)] or lists or largest
    if len(found) > 1:
        retry = {"member": found[0]}
        raise SolverError(Say.unclear_member(file=name, members=found[:_SHOWN], retry=retry))
    return found[0]
