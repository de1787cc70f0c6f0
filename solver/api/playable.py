"""What a word game and a game of hangman have in common."""

import copy
import threading
from typing import Any, Self

from solver.db.dictionaries import Dictionary, contents
from solver.db.file.store import Store
from solver.language import Language
from solver.progress import Progress, silent

#: Held while a game swaps its state for the next, so that two threads' moves both count.
MOVING = threading.RLock()


class Playable:
    """A state that never changes, swapped for another at each move, and where its words are."""

    def __init__(self, store: Store, dictionary: str, progress: Progress) -> None:
        self._store, self._name, self._progress = store, dictionary, progress
        self._written_in = self.language

    @property
    def language(self) -> Language:
        return self._dictionary.profile

    @property
    def _dictionary(self) -> Dictionary:
        dictionary = contents(self._store).dictionary(self._name)
        self._written_in = dictionary.profile
        return dictionary

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return copy.copy(self)

    def __getstate__(self) -> dict[str, Any]:
        """A pickle names the file. It leaves the progress callback, which belongs to a process."""
        return vars(self) | {"_progress": silent}
