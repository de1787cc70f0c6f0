"""Reading what the user types: with editing and history at a terminal, plainly from a pipe."""

import sys
from pathlib import Path
from typing import Any

from solver.cli import terminal


class Prompt:
    def __init__(self, history: Path | None = None) -> None:
        self._session: Any = None
        if sys.stdin.isatty() and sys.stdout.isatty():
            from prompt_toolkit import PromptSession
            from prompt_toolkit.history import FileHistory

            self._session = PromptSession(history=FileHistory(history) if history else None)

    def ask(self, question: str) -> str:
        """A line. Raises EOFError at the end of the input."""
        terminal.progress.end()
        if self._session:
            return str(self._session.prompt(question)).strip()
        print(question, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not (line and sys.stdin.isatty()):
            print(terminal.safe(line.strip()), file=sys.stderr)  # Nothing else echoes a pipe.
        if not line:
            raise EOFError
        return line.replace("\ufeff", "").strip()
