"""Loading users' lists: all of it is stored, or none."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from solver.db.contents import contents
from solver.db.dictionaries import Dictionary
from solver.db.edits import Edit
from solver.db.file.store import Store
from solver.db.tables import trees
from solver.db.trees import drop_trees
from solver.errors import SolverError, UsageError
from solver.ingest import alphabet, export
from solver.ingest.entries import Entries
from solver.ingest.files.reading import read_files
from solver.ingest.options import FilePath, Options
from solver.ingest.pipeline import Pipeline
from solver.ingest.report import FileReport, IngestReport, Skipped
from solver.ingest.staging import ANSWERS, Staging, WordColumns, staging_area
from solver.ingest.tables.counts import count_expression, drop_total_row
from solver.ingest.weights import weighted_columns
from solver.language import Language, built_in_language, language_code
from solver.language.frequencies import Bands, frequency_bands
from solver.language.profile_files import parse_folds, read_profile, with_settings
from solver.messages import Message, database
from solver.messages import files as reading
from solver.messages.ingest import Say
from solver.progress import Progress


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
        load = _Load(staging, _base_language(code, earlier), options, progress)
        # The frequencies load while DuckDB takes in the entries.
        bands = background.submit(frequency_bands, code)
        load.read(files)
        progress(Say.sorting_words(), None)
        report, columns = load.prepared(name, bands.result())
        if options.dry_run:
            return report
        progress(Say.storing_words(), None)
        dictionary = load.dictionary(name)
        with load.stored(store, dictionary, columns, load.edits()) as (connection, existed):
            # Another process may have taken the name while this one was reading.
            if existed and not options.replace:
                raise SolverError(taken)
            report.notes.extend(drop_trees(connection, trees.c.dictionary == name))
    return report


def _base_language(code: str, earlier: Dictionary | None) -> Language:
    """A replaced dictionary keeps the profile that was stated for it."""
    if earlier and earlier.language == code:
        kept = earlier.profile
        return replace(kept, alphabet="") if kept.inferred else kept
    return built_in_language(code) or Language(code)


def _stated(base: Language, options: Options) -> Language:
    language = read_profile(Path(options.profile), base) if options.profile else base
    settings: dict[str, object] = {}
    if options.alphabet is not None:
        settings["alphabet"] = options.alphabet
    if options.fold is not None:
        settings["fold"] = parse_folds(options.fold)
    language = with_settings(language, settings)
    if not language.alphabet:
        return replace(language, fold=alphabet.case_folds() | dict(language.fold))
    return replace(language, inferred=base.inferred and language.alphabet == base.alphabet)


class _Load(Pipeline):
    """The pipeline for files of unknown make, and what it learns for the report."""

    def __init__(
        self, staging: Staging, base: Language, options: Options, progress: Progress
    ) -> None:
        super().__init__(staging, _stated(base, options))
        self._options, self._progress = options, progress
        self._files: list[FileReport] = []
        self._notes: list[Message] = []
        self._counts: dict[int, str] = {}
        self._has_export = False
        self._source: str | None = None
        self._licence: str | None = None

    def read(self, files: Sequence[FilePath]) -> None:
        options, folder = self._options, self.staging.folder
        self._progress(Say.opening_files(), None)
        for number, (name, entries) in enumerate(read_files(files, self.language, options, folder)):
            self._has_export |= entries.is_export
            if entries.about and number == 0:
                own, self._source, self._licence = export.described(
                    entries.about, self.language.code, name
                )
                self.language = _stated(own, options) if own else self.language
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

        self.stage(number, name, entries, told)
        self._notes += entries.notes

    def prepared(self, name: str, bands: Bands) -> tuple[IngestReport, WordColumns]:
        staging, options = self.staging, self._options
        if not self.language.alphabet:
            self._infer_alphabet()
        language = self.language
        self.sort_out(options.longest, self._counts)
        skipped, usable = staging.skipped(), staging.value("SELECT count(*) FROM usable")
        if not usable:
            raise _no_words(", ".join(each.file for each in self._files), skipped)
        if options.answers:
            self._check_answers()
        self.merge(bands)
        weights, columns = weighted_columns(staging, options, self._has_export)
        stored, answers = staging.scratch.execute(
            f"SELECT count(*), count(*) FILTER (is_answer) FROM ({columns.query()})"
        ).fetchall()[0]
        left_out = sum(each.count for each in skipped)
        report = IngestReport(
            name=name,
            language=language.code,
            read=usable + left_out,
            stored=stored,
            duplicates=usable - stored,
            skipped=left_out,
            skipped_by_reason=skipped,
            answers=answers,
            weights=weights,
            alphabet=language.alphabet,
            alphabet_inferred=language.inferred,
            files=self._files,
            notes=self._notes,
            dry_run=options.dry_run,
        )
        return report, columns

    def _infer_alphabet(self) -> None:
        self.language, rare = alphabet.inferred(self.staging.scratch, self.language)
        if self._options.fold or self.language.alphabet.isascii():
            return
        self._notes.append(Say.alphabet_inferred())
        if rare:
            self._notes.append(Say.rare_letters(letters=list(rare[:30])))

    def _check_answers(self) -> None:
        skipped = self.staging.skipped(answers=True)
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
