"""An ingest from start to end: all of it is stored, or none."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from solver.db.dictionaries import Dictionary, all_dictionaries, is_stored, name_taken, store_words
from solver.db.edits import Edit, apply_edits
from solver.db.store import Store
from solver.errors import SolverError, UsageError
from solver.ingest import alphabet, export_format
from solver.ingest.counts import count_expression, drop_total_row
from solver.ingest.entries import Entries
from solver.ingest.frequencies import Bands, frequency_bands
from solver.ingest.limits import check_entries
from solver.ingest.options import FilePath, Options
from solver.ingest.reading import read_files
from solver.ingest.report import FileReport, IngestReport, Skipped
from solver.ingest.staging import ANSWERS, Staging, staging_area
from solver.ingest.weights import exported, weighted_columns
from solver.language import Language, built_in_language, language_code
from solver.language.profile_files import parse_folds, read_profile, with_settings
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
        raise UsageError(f"{name!r} cannot be a name. Give --name 1 to 64 visible characters.")
    earlier = next((each for each in all_dictionaries(store) if each.name == name), None)
    if earlier and not (options.replace or options.dry_run):
        raise name_taken(name)
    store.release()
    code = language_code(lang)
    with staging_area() as staging, ThreadPoolExecutor(1) as background:
        load = _Load(staging, _base_language(code, earlier), options, progress)
        # The frequencies load while DuckDB takes in the entries.
        bands = background.submit(frequency_bands, code)
        load.read(files)
        progress("Sorting the words", None)
        report, rows = load.prepared(name, bands.result())
        if not options.dry_run:
            progress("Storing the words", None)
            dictionary = load.dictionary(name)
            with store.writing() as connection:
                # Another process may have taken the name while this one was reading.
                if not options.replace and is_stored(connection, name):
                    raise name_taken(name)
                store_words(connection, dictionary, rows)
                apply_edits(connection, dictionary, load.edits())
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


class _Load:
    """The state of one ingest, between reading the files and storing the rows."""

    def __init__(
        self, staging: Staging, base: Language, options: Options, progress: Progress
    ) -> None:
        self._staging, self._options, self._progress = staging, options, progress
        self._language = _stated(base, options)
        self._files: list[FileReport] = []
        self._notes: list[str] = []
        self._counts: dict[int, str] = {}
        self._entries = 0
        self._has_export = False
        self._source: str | None = None
        self._licence: str | None = None

    def read(self, files: Sequence[FilePath]) -> None:
        options, folder = self._options, self._staging.folder
        self._progress("Opening the files", None)
        for number, (name, entries) in enumerate(
            read_files(files, self._language, options, folder)
        ):
            self._has_export |= entries.format.startswith("export")
            if entries.about and number == 0:
                own, self._source, self._licence = export_format.described(
                    entries.about, self._language.code, name
                )
                self._language = _stated(own, options) if own else self._language
            self._stage(number, name, entries)
            self._files.append(
                FileReport(
                    name, entries.format, entries.encoding, entries.column, entries.count_column
                )
            )
            if entries.count_column:
                scratch = self._staging.scratch
                self._counts[number] = count_expression(scratch, number, name, options.decimal)
                if label := drop_total_row(scratch, number, self._counts[number]):
                    self._notes.append(f"The row {label!r} was left out, as it sums the others.")
        if options.answers:
            # --column and --sheet describe the main files, not this one.
            plain = Options(uniform=True, length=options.length, encoding=options.encoding)
            for name, entries in read_files([options.answers], self._language, plain, folder):
                self._stage(ANSWERS, name, entries)

    def _stage(self, number: int, name: str, entries: Entries) -> None:
        done = 0
        for batch in entries.batches:
            done += len(batch.texts)
            check_entries(self._entries + done, name)
            self._staging.add(number, batch, self._language)
            share = min(1, done / entries.size) if entries.size else None
            self._progress(f"Reading {Path(name).name}: {done:,} entries", share)
        self._entries += done
        self._notes += entries.notes

    def prepared(self, name: str, bands: Bands) -> tuple[IngestReport, Path]:
        staging, options = self._staging, self._options
        if not self._language.alphabet:
            self._infer_alphabet()
        language = self._language
        staging.sort_out(language, options.longest, self._counts)
        skipped, usable = staging.skipped(), staging.value("SELECT count(*) FROM usable")
        if not usable:
            raise _no_words(", ".join(each.file for each in self._files), skipped)
        if options.answers:
            self._check_answers()
        staging.merge(bands, language)
        weights, columns = weighted_columns(staging, options, self._has_export)
        stored, answers = staging.scratch.execute(
            f"SELECT count(*), count(*) FILTER (is_answer) FROM (SELECT {columns} FROM merged)"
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
        return report, staging.written(columns)

    def _infer_alphabet(self) -> None:
        self._language, rare = alphabet.inferred(self._staging.scratch, self._language)
        if self._options.fold or self._language.alphabet.isascii():
            return
        self._notes.append(
            "The alphabet was inferred, so each accented letter is a letter of its own"
            + (f" (rare: {' '.join(rare[:30])})" if rare else "")
            + ". If the game ignores some accents, load it again with --replace --fold á=a,é=e."
        )

    def _check_answers(self) -> None:
        skipped = self._staging.skipped(answers=True)
        if not self._staging.value("SELECT count(*) FROM answers"):
            raise _no_words(str(self._options.answers), skipped)
        if skipped:
            self._notes.append(f"Skipped among the answers: {_summary(skipped)}.")

    def dictionary(self, name: str) -> Dictionary:
        options, language = self._options, self._language
        files = ", ".join(Path(each.file).name for each in self._files)
        source, licence = options.source or self._source or files, options.licence or self._licence
        return Dictionary(name, language.code, source, licence, 0, 0, False, language)

    def edits(self) -> list[Edit]:
        """The additions and bans that came in an export."""
        if not self._has_export:
            return []
        query = f"SELECT word, display, {exported(5, 'VARCHAR')} AS edits FROM merged"
        rows = self._staging.scratch.execute(query + " WHERE edits IS NOT NULL").fetchall()
        return [edit for row in rows for edit in export_format.edits_in(*row)]


def _summary(skipped: Sequence[Skipped]) -> str:
    return "; ".join(
        f"{each.count:,} {each.reason}"
        + (f", such as {each.examples[0]!r}" if each.examples else "")
        for each in skipped
    )


def _no_words(name: str, skipped: Sequence[Skipped]) -> SolverError:
    if not skipped:
        return SolverError(f"{name} has no usable word. Give a file that has words in it.")
    return SolverError(
        f"{name} has no usable word ({_summary(skipped)}). "
        "Check --lang, --column, --encoding and --length."
    )
