"""The one way from entries to a stored dictionary, for bundled lexicons and users' lists alike.

The stages run in this order: `stage` for each file, `sort_out`, `merge`, `stored`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from solver.db.dictionaries import Dictionary, is_stored, store_words
from solver.db.edits import Edit, apply_edits
from solver.db.file.store import Store
from solver.ingest.entries import Entries
from solver.ingest.files.limits import check_entries
from solver.ingest.staging import Forms, Staging, WordColumns, joined
from solver.language import Language
from solver.language.frequencies import Bands
from solver.language.profile import MAX_WORD_LENGTH


class Pipeline:
    def __init__(self, staging: Staging, language: Language) -> None:
        self.staging, self.language = staging, language
        self._entries = 0

    def stage(self, number: int, name: str, entries: Entries, told: Callable[[int], None]) -> None:
        """Takes in one file's entries, telling how many are done after each batch."""
        done = 0
        for batch in entries.batches:
            done += len(batch.texts)
            check_entries(self._entries + done, name)
            self.staging.add(number, batch, self.forms(joined(list(map(str.strip, batch.texts)))))
            told(done)
        self._entries += done

    def forms(self, entries: str) -> Forms:
        spellings = self.language.spelling(entries)
        return Forms(spellings, self.language.folded(spellings))

    def sort_out(
        self, longest: int = MAX_WORD_LENGTH, counts: Mapping[int, str] | None = None
    ) -> None:
        self.staging.sort_out(self.language, longest, counts or {})

    def merge(self, bands: Bands) -> None:
        self.staging.merge(bands, self.language)

    @contextmanager
    def stored(
        self, store: Store, dictionary: Dictionary, columns: WordColumns, edits: Sequence[Edit] = ()
    ) -> Iterator[tuple[Connection, bool]]:
        """Puts the words in place of the dictionary's, and says whether it had been there.

        The transaction ends with the `with` block, so an error inside takes all of it back.
        """
        rows = self.staging.written(columns, dictionary.profile)
        with store.writing() as connection:
            existed = is_stored(connection, dictionary.name)
            store_words(connection, dictionary, rows)
            apply_edits(connection, dictionary, edits)
            yield connection, existed
