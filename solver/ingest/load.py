"""Loading users' lists: all of it is stored, or none."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from solver.db.contents import contents
from solver.db.dictionaries import Dictionary
from solver.db.edits import Edit
from solver.db.file.store import Store
from solver.db.tables import trees
from solver.db.trees import drop_trees
from solver.errors import SolverError, UsageError
from solver.ingest import export, profiles
from solver.ingest.changes import changes_to
from solver.ingest.entries import Entries
from solver.ingest.entry_table import ANSWERS
from solver.ingest.files.reading import read_files
from solver.ingest.options import FilePath, Options
from solver.ingest.pipeline import Pipeline
from solver.ingest.report import FileReport, IngestReport, Skipped
from solver.ingest.staging import FULLEST, Staging, WordColumns, staging_area
from solver.ingest.storing import stored
from solver.ingest.tables.counts import count_expression, drop_total_row
from solver.ingest.weights import weighted_columns
from solver.language import Language, language_code
from solver.language.frequencies import frequency_bands
from solver.messages import Message, database
from solver.messages import files as reading
from solver.messages.ingest import Say
from solver.progress import Progress
from solver.rules.presets import LONGEST, SHORTEST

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
    with staging_area() as staging, ThreadPoolExecutor(1) as background:
        base = profiles.base_language(code, earlier)
        load = _Load(staging, base, options, progress, background)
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
        background: ThreadPoolExecutor,
    ) -> None:
        self.staging, self._pipeline = staging, Pipeline(staging, base, options)
        self._options, self._progress, self._background = options, progress, background
        self._table, self._notes = self._pipeline.table, self._pipeline.notes
        self._zipfs: Future[None] | None = None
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
            # From the first batch on the folds are known, so the frequencies load meanwhile.
            self._zipfs = self._zipfs or self._background.submit(self._add_zipfs, self.language)

        self._pipeline.stage(number, name, entries, told)

    def _add_zipfs(self, language: Language) -> None:
        self.staging.add_zipfs(frequency_bands(language.code), language)

    def prepared(self, name: str) -> tuple[IngestReport, WordColumns]:
        staging, table, options = self.staging, self._table, self._options
        self._pipeline.settle_alphabet()
        language = self.language
        table.sort_out(language, options.longest, self._counts)
        skipped, usable = table.skipped(), staging.value("SELECT count(*) FROM usable")
        if not (usable and self._zipfs):
            raise _no_words(", ".join(each.file for each in self._files), skipped)
        if options.answers:
            self._check_answers()
        if language.inferred and (apostrophes := table.skipped_for_apostrophes(language)):
            self._notes.append(Say.apostrophes_skipped(count=apostrophes))
        self._zipfs.result()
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
