"""Loading users' lists, from entries to stored words: all of it is stored, or none."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from solver.db.dictionaries import Dictionary, contents
from solver.db.edits import Edit
from solver.db.file.store import Store
from solver.db.trees import drop_trees
from solver.errors import SolverError, UsageError
from solver.ingest import alphabet, export
from solver.ingest.entries import Batch, Entries
from solver.ingest.entry_table import ANSWERS, EntryTable, Forms, joined
from solver.ingest.limits import check_entries
from solver.ingest.options import Options
from solver.ingest.reading import read_files
from solver.ingest.report import FileReport, IngestReport, Skipped, changes_to
from solver.ingest.staging import FULLEST, Staging, WordColumns, staging_area, stored
from solver.ingest.weights import count_expression, drop_total_row, weighted_columns
from solver.language import Language
from solver.language.frequencies import as_wordfreq_stores
from solver.language.profile_files import language_code
from solver.language.scripts import basic_letters
from solver.language.tiles import CLUSTERS, STAND_IN_RANGE
from solver.messages import Message, database
from solver.messages import files as reading
from solver.messages.ingest import Say
from solver.progress import Progress
from solver.resources import FilePath
from solver.rules.games import LONGEST, SHORTEST
from solver.schema import trees

_USUAL_LENGTH = 5


def ingest(
    store: Store,
    files: Sequence[FilePath],
    name: str,
    lang: str,
    options: Options,
    progress: Progress,
) -> IngestReport:
    if not name or name != name.strip() or not name.isprintable() or len(name) > 64:
        raise UsageError(Say.bad_name(name=name))
    earlier, taken = contents(store).dictionaries.get(name), database.Say.name_taken(name=name)
    if earlier and not (options.replace or options.dry_run):
        raise SolverError(taken)
    code = language_code(lang)
    with staging_area() as staging:
        base = alphabet.base_language(code, earlier)
        load = _Load(staging, base, options, progress)
        load.read(files)
        progress(Say.sorting_words(), None)
        report, columns = load.prepared(name)
        if options.dry_run:
            return report
        progress(Say.storing_words(), None)
        dictionary, edits = load.dictionary(name), load.edits()
        rows = staging.finish(columns, dictionary.profile)
        with stored(store, dictionary, rows, edits) as (connection, existed):
            # Another process may have taken the name while this one was reading.
            if existed and not options.replace:
                raise SolverError(taken)
            report.notes.extend(drop_trees(connection, trees.c.dictionary == name))
    return report


class _Load:
    """One ingest's files, and what it learns of them for the report."""

    def __init__(
        self,
        staging: Staging,
        base: Language,
        options: Options,
        progress: Progress,
    ) -> None:
        self.staging, self._pipeline = staging, Pipeline(staging, base, options)
        self._options, self._progress = options, progress
        self._table, self._notes = self._pipeline.table, self._pipeline.notes
        self._files: list[FileReport] = []
        self._counts: dict[int, str] = {}
        self._has_export = False
        self._source: str | None = None
        self._licence: str | None = None

    @property
    def language(self) -> Language:
        return self._pipeline.language

    def read(self, files: Sequence[FilePath]) -> None:
        options, folder = self._options, self.staging.folder
        self._progress(Say.opening_files(), None)
        for number, (name, entries) in enumerate(read_files(files, self.language, options, folder)):
            self._has_export |= entries.is_export
            if entries.about and number == 0:
                own, self._source, self._licence = export.described(
                    entries.about, self.language.code, name
                )
                if own:
                    self._pipeline.use(own)
            self._stage(number, name, entries)
            self._files.append(
                FileReport(
                    name, entries.format, entries.encoding, entries.column, entries.count_column
                )
            )
            if entries.count_column:
                scratch = self.staging.scratch
                self._counts[number] = count_expression(scratch, number, name, options.decimal)
                if label := drop_total_row(scratch, number, self._counts[number]):
                    self._notes.append(reading.Say.total_left_out(label=label))
        if options.answers:
            # The column and the sheet describe the main files, not this one.
            plain = Options(uniform=True, length=options.length, encoding=options.encoding)
            for name, entries in read_files([options.answers], self.language, plain, folder):
                self._stage(ANSWERS, name, entries)

    def _stage(self, number: int, name: str, entries: Entries) -> None:
        def told(done: int) -> None:
            share = min(1, done / entries.size) if entries.size else None
            self._progress(Say.reading_file(file=Path(name).name, count=done), share)

        self._pipeline.stage(number, name, entries, told)

    def prepared(self, name: str) -> tuple[IngestReport, WordColumns]:
        staging, table, options = self.staging, self._table, self._options
        self._pipeline.settle_alphabet()
        language = self.language
        table.sort_out(language, options.longest, self._counts)
        skipped, usable = table.skipped(), staging.value("SELECT count(*) FROM usable")
        if not usable:
            raise _no_words(", ".join(each.file for each in self._files), skipped)
        if options.answers:
            self._check_answers()
        if language.inferred and (apostrophes := table.skipped_for_apostrophes(language)):
            self._notes.append(Say.apostrophes_skipped(count=apostrophes))
        staging.add_zipfs(language)
        staging.merge(FULLEST)
        changed, changes = changes_to(table.touched(), language)
        weights, columns = weighted_columns(staging, options, self._has_export)
        lengths, answers = _by_length(staging, columns)
        words = sum(lengths.values())
        left_out = sum(each.count for each in skipped)
        report = IngestReport(
            name=name,
            language=language.code,
            read=usable + left_out,
            stored=words,
            duplicates=usable - words,
            skipped=left_out,
            skipped_by_reason=skipped,
            answers=sum(answers.values()),
            weights=weights,
            alphabet=language.listed(language.alphabet),
            alphabet_inferred=language.inferred,
            files=self._files,
            notes=self._notes,
            dry_run=options.dry_run,
            changed=changed,
            changed_by_rule=changes,
            lengths=lengths,
            game_length=_game_length(answers) or _game_length(lengths),
        )
        return report, columns

    def _check_answers(self) -> None:
        skipped = self._table.skipped(answers=True)
        if not self.staging.value("SELECT count(*) FROM answers"):
            raise _no_words(str(self._options.answers), skipped)
        if skipped:
            self._notes.append(Say.answers_skipped(skipped=_summary(skipped)))

    def dictionary(self, name: str) -> Dictionary:
        options, language = self._options, self.language
        files = ", ".join(Path(each.file).name for each in self._files)
        source, licence = options.source or self._source or files, options.licence or self._licence
        return Dictionary(name, language.code, source, licence, 0, 0, False, language)

    def edits(self) -> list[Edit]:
        """The additions and bans that came in an export."""
        query = "SELECT word, display, edits FROM merged JOIN exported USING (word)"
        rows = self.staging.scratch.execute(query + " WHERE edits IS NOT NULL").fetchall()
        return [edit for row in rows for edit in export.edits_in(*row)]


def _by_length(staging: Staging, columns: WordColumns) -> tuple[dict[int, int], dict[int, int]]:
    """How many words have each length, and how many answers."""
    rows = staging.scratch.execute(
        f"SELECT length, count(*), count(*) FILTER (is_answer) FROM ({columns.query()}) "
        "GROUP BY length ORDER BY length"
    ).fetchall()
    return {n: words for n, words, _ in rows}, {n: answers for n, _, answers in rows if answers}


def _game_length(lengths: Mapping[int, int]) -> int | None:
    """Five, unless no word has it, or nearly all have some other length."""
    allowed = {length: count for length, count in lengths.items() if SHORTEST <= length <= LONGEST}
    commonest = max(allowed, key=allowed.__getitem__, default=None)
    is_its_own = commonest and allowed[commonest] > 0.9 * sum(lengths.values())
    return _USUAL_LENGTH if _USUAL_LENGTH in allowed and not is_its_own else commonest


def _summary(skipped: Sequence[Skipped]) -> list[Message]:
    return [
        Say.skipped_example(reason=each.reason, entries=each.count, example=each.examples[0])
        if each.examples
        else Say.skipped_count(reason=each.reason, entries=each.count)
        for each in skipped
    ]


def _no_words(name: str, skipped: Sequence[Skipped]) -> SolverError:
    text = Say.all_skipped if skipped else Say.no_words
    return SolverError(text(file=name, skipped=_summary(skipped)))


_PRIVATE = re.compile(f"[{STAND_IN_RANGE}]")


class Pipeline:
    """The stages run in this order: `stage` for each file, and then `settle_alphabet`."""

    def __init__(self, staging: Staging, base: Language, options: Options) -> None:
        self._staging, self._base, self._options = staging, base, options
        self.table, self.language = EntryTable(staging), alphabet.stated(base, options)
        self.notes: list[Message] = []
        #: The entries so far, in all the files.
        self.count = 0
        self._infers, self._script = not self.language.alphabet, ""

    def use(self, own: Language) -> None:
        """For an export, which brings its language along."""
        self.language, self._infers = alphabet.stated(own, self._options), False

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
        sample = alphabet.sample_of(first.texts)
        self._script = alphabet.script_of_sample(sample) or "?"
        self.language, notes = alphabet.fitted(self._base, self._options, sample)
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
