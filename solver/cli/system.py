"""What differs between systems and shells: streams, colour, wildcards and quoting."""

import errno
import glob
import io
import os
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress

import colorama

WINDOWS = sys.platform == "win32"


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # This also fills the closed descriptor, which the database could otherwise be given.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Programs get UTF-8 whatever the locale; a terminal gets what it can show.
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if WINDOWS:
        colorama.just_fix_windows_console()  # The classic console shows colour only if asked.


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        WINDOWS and error.errno == errno.EINVAL and error.filename is None
    )


def expanded(files: Sequence[str]) -> list[str]:
    """Windows' shells leave wildcards to the program. Only files get this: ? is a blank too."""
    if not WINDOWS:
        return list(files)
    patterns = (file.replace("[", "[[]") for file in files)
    matches = (sorted(glob.glob(pattern)) for pattern in patterns)  # noqa: PTH207
    return [each for file, found in zip(files, matches, strict=True) for each in found or [file]]


def quoted(word: str) -> str:
    """A word of a command to paste. Accented letters stay bare, so that Turkish reads well."""
    if not WINDOWS:
        # An apostrophe is far easier to read in double quotes than as shlex escapes it.
        if "'" in word and not re.search(r'["`$!]|\\(\\|\n|$)', word):
            return f'"{word}"'
        return word if re.fullmatch(r"[\w:,./-]+", word) else shlex.quote(word)
    # cmd knows only double quotes, and PowerShell takes a bare comma for a list.
    return word if re.fullmatch(r"[\w:./\\-]+", word) else '"{}"'.format(word.replace('"', '""'))
