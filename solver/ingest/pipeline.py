"""From a user's entries to words, while the language learns what the list shows of it."""

import re
from collections.abc import Callable
from dataclasses import replace

from solver.ingest import alphabet, profiles
from solver.ingest.entries import Batch, Entries
from solver.ingest.entry_table import EntryTable, Forms, joined
from solver.ingest.files.limits import check_entries
from solver.ingest.options import Options
from solver.ingest.staging import Staging
from solver.language import Language
from solver.language.frequencies import as_wordfreq_stores
from solver.language.scripts import basic_letters
from solver.language.tiles import CLUSTERS, STAND_IN_RANGE
from solver.messages import Message

_PRIVATE = re.compile(f"[{STAND_IN_RANGE}]")


class Pipeline:
    """The stages run in this order: `stage` for each file, and then `settle_alphabet`."""

    def __init__(self, staging: Staging, base: Language, options: Options) -> None:
        self._staging, self._base, self._options = staging, base, options
        self.table, self.language = EntryTable(staging), profiles.stated(base, options)
        self.notes: list[Message] = []
        #: The entries so far, in all the files.
        self.count = 0
        self._infers, self._script = not self.language.alphabet, ""

    def use(self, own: Language) -> None:
        """For an export, which brings its language along."""
        self.language, self._infers = profiles.stated(own, self._options), False

    def stage(self, number: int, name: str, entries: Entries, told: Callable[[int], None]) -> None:
        """Takes in one file's entries, telling how many are done after each batch."""
        earlier = self.count
        for batch in entries.batches:
            self.count += len(batch.texts)
            check_entries(self.count, name)
            if self._infers and not self._script:
                self._look_at(batch)
            self.table.add(number, batch, self._forms(joined(list(map(str.strip, batch.texts)))))
            told(self.count - earlier)
        self.notes += entries.notes

    def settle_alphabet(self) -> None:
        if self._infers:
            self.language, used = alphabet.inferred(self._staging.scratch, self.language)
            self.notes += alphabet.advice(
                self.language, used, folds_stated=bool(self._options.fold)
            )

    def _look_at(self, first: Batch) -> None:
        """The first entries show the list's script, and perhaps how its game counts tiles."""
        sample = profiles.sample_of(first.texts)
        self._script = profiles.script_of_sample(sample) or "?"
        self.language, notes = profiles.fitted(self._base, self._options, sample)
        if self.language.tiling == CLUSTERS and not self.language.keyboard:
            self.language = replace(self.language, keyboard=basic_letters(self._script))
        self.notes += notes

    def _forms(self, entries: str) -> Forms:
        if self.language.has_stand_ins:
            entries = _PRIVATE.sub("\ufffd", entries)
        spellings = self.language.spelling(entries)
        # A space may have hidden behind an invisible character.
        if len(spellings) != len(entries) and " " in spellings:
            spellings = "\n".join(map(str.strip, spellings.split("\n")))
        if self._infers and self.language.tiling == CLUSTERS:
            self.language = alphabet.with_keys_for(self.language, spellings, self._script)
        language = self.language = self.language.with_tiles_of([spellings])
        lookups = untiled = language.untiled(spellings)
        if (listed_as := as_wordfreq_stores(spellings, language.code)) != spellings:
            lookups = language.untiled(language.respelled(listed_as))
        return Forms(entries, spellings, language.tiled(untiled), listed_as, lookups)
