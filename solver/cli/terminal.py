"""Writing to the terminal: results on stdout; notes, errors and progress on stderr."""

import os
import re
import shutil
import sys
import textwrap
import time
from typing import TYPE_CHECKING, Any

import typer

from solver import Message
from solver.cli.voice import _, worded

if TYPE_CHECKING:
    from rich.progress import Progress

# Control characters could move the cursor or retitle the window; the others reorder text.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
#: Without a terminal, a stage of work is mentioned only once it has gone on so many seconds.
_QUIET_SECONDS = 2


def safe(text: str) -> str:
    """Text from a user or a file, with nothing left in it that a terminal would obey."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def width() -> int:
    return max(shutil.get_terminal_size().columns, 40)


def styled(text: str, **style: Any) -> str:
    """In colour, where stdout is a terminal that wants it."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if plain or not sys.stdout.isatty() else typer.style(text, **style)


def wrapped(text: str, indent: str = "") -> str:
    """Lines broken between words to fit the terminal. Flags and paths stay whole."""
    return "\n".join(
        textwrap.fill(
            line,
            width(),
            subsequent_indent=indent + " " * (len(line) - len(line.lstrip())),
            break_long_words=False,
            break_on_hyphens=False,
        )
        for line in text.split("\n")
    )


def show(text: str = "") -> None:
    """A result. Any of a user's text in it must have gone through `safe`."""
    progress.end()
    print(text, flush=True)


def note(text: str) -> None:
    sys.stdout.flush()
    _tell(worded(text))


def offer(line: str) -> None:
    """A note with a command in it. It is not broken into lines, so that it can be pasted."""
    progress.end()
    sys.stdout.flush()
    print(safe(line), file=sys.stderr, flush=True)


def error(text: str, *, at_prompt: bool = False) -> None:
    _tell(_("Error: {text}", text=worded(text, at_prompt=at_prompt)))


def _tell(text: str) -> None:
    progress.end()
    print(wrapped(safe(text)) if sys.stderr.isatty() else safe(text), file=sys.stderr, flush=True)


class _ProgressDisplay:
    """A bar that appears when work reports, and goes as soon as anything else is written."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._stage, self._quiet_since = "", time.monotonic()

    def __call__(self, doing: Message, share: float | None) -> None:
        if doing.lasting:
            note(doing)
        if sys.stderr.isatty():
            self._draw(_("Working") if doing.lasting else safe(worded(doing)), share)
            return
        quiet = time.monotonic() - self._quiet_since
        if not doing.lasting and doing.code != self._stage and quiet > _QUIET_SECONDS:
            self._stage, self._quiet_since = doing.code, time.monotonic()
            note(worded(doing) + "...")

    def _draw(self, doing: str, share: float | None) -> None:
        if self._bar is None:
            from rich import progress as bars  # Most commands end before they need a bar.
            from rich.console import Console

            self._bar = bars.Progress(
                bars.TextColumn("{task.description}", markup=False),
                bars.BarColumn(bar_width=20),
                bars.TaskProgressColumn(),
                bars.TimeElapsedColumn(),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._bar.add_task(doing, total=None)
            self._bar.start()
        (task,) = self._bar.tasks
        # A total of None, which update() cannot set, makes the bar pulse; a full one would stop it.
        task.total = None if share is None else 1.0001
        self._bar.update(task.id, description=doing, completed=share or 0)

    def end(self) -> None:
        if self._bar is not None:
            bar, self._bar = self._bar, None
            bar.stop()


progress = _ProgressDisplay()
