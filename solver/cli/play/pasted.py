"""A share text at the prompt of `solve`. It has marks and no words, so those are asked for."""

import copy
import re
from contextlib import suppress

from solver import Game, SolverError
from solver.cli.options import listed
from solver.cli.voice import _, _n

#: A link, a hashtag, a named square, or a line without a letter.
_NO_WORDS = re.compile(r"[/#]|:\w+:|^[\W\d]*$")


class Pasted:
    """A terminal gives the text at once, and a pipe line by line. Words end it."""

    def __init__(self, game: Game, text: str) -> None:
        self._game, self._lines = game, [text]
        self.words: list[str] = []

    def takes(self, text: str) -> bool:
        """Adds the line to the share text, if it is more of that."""
        is_more = bool(self._game.is_share(text) or _NO_WORDS.search(text)) and text != "?"
        if is_more and not self.words:
            self._lines.append(text)
            return True
        return not text

    def rows(self) -> list[str]:
        return self._game.read_share("\n".join(self._lines))

    def has_squares(self) -> bool:
        return self._fault() != "no_squares"

    def has_no_marks(self) -> bool:
        """Whether it is all there, and is of a game that shares none."""
        return self._fault() == "share_has_no_marks"

    def _fault(self) -> str:
        try:
            self.rows()
        except SolverError as error:
            return error.code
        return ""

    def question(self) -> str:
        with suppress(SolverError):
            if rows := self.rows():
                played = len(self._game.turns)
                numbers = {"row": played + len(self.words) + 1, "rows": played + len(rows)}
                return _("word of row {row} of {rows}", **numbers)
        return _("rest of the share text")

    def add_words(self, text: str) -> list[str]:
        """Takes all of a line's words, or none. Each is tried, so that a slip shows at once."""
        rows, words = self.rows(), listed([text])
        if len(words) > (lacking := len(rows) - len(self.words)):
            raise SolverError(
                _n(
                    "The share text needs {count} more word, not {given}.",
                    "The share text needs {count} more words, not {given}.",
                    count=lacking,
                    given=len(words),
                )
            )
        trial = copy.copy(self._game)
        for word, marks in zip(self.words + words, rows, strict=False):
            trial.play(word, marks)
        self.words += words
        return words
