"""Loading users' lists, from entries to stored words: all of it is stored, or none."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from sqlalchemy import insert

from solver.db.dictionaries import Dictionary, contents
from solver.db.edits import Edit
from solver.db.file.setup_lock import setting_up
from solver.db.file.store import Store
from solver.db.games import fit_own_game
from solver.db.tables import count_totals
from solver.db.trees import drop_trees
from solver.errors import SolverError, UsageError
from solver.files.entries import Batch, Entries
from solver.files.limits import check_entries
from solver.files.opening import opened
from solver.files.options import Listed
from solver.files.reading import read_files, read_second
from solver.files.sources import Source, check_most_can_be_spelt
from solver.hangman.categories import replace_own_entries
from solver.hangman.rules import secret_of
from solver.ingest import alphabet, export
from solver.ingest.acceptance import estimated_columns, kind_of_list
from solver.ingest.entry_table import ANSWERS, EntryTable, Forms, joined
from solver.ingest.frequency_list import WORDFREQ, WORDFREQ_LICENCE, read_wordfreq
from solver.ingest.options import ESTIMATED, SURE, IngestOptions, check_options
from solver.ingest.report import FileReport, IngestReport, Skipped, changes_to, replacement_notes
from solver.ingest.staging import FULLEST, Staging, WordColumns, staging_area, stored
from solver.ingest.weights import are_too_even, count_expression, weighted_columns
from solver.language import Language
from solver.language.frequencies import as_wordfreq_stores
from solver.language.profile import MAX_WORD_LENGTH
from solver.language.profile_files import language_code, language_name
from solver.language.scripts import basic_letters
from solver.language.tiles import CLUSTERS, STAND_IN_RANGE
from solver.messages import Message, database
from solver.messages import files as reading
from solver.messages.ingest import Say
from solver.prior.acceptance import CHECKED, CORPUS
from solver.progress import Progress
from solver.rules.games import LONGEST, SHORTEST
from solver.schema import trees

_USUAL_LENGTH = 5
# Programs know this refusal by its code, whichever dictionary has the name.
_BUNDLED_TAKEN = replace(Say.bundled_name_taken, code=database.Say.name_taken.code)


def ingest(
    store: Store,
    files: Sequence[Listed],
    name: str | None,
    lang: str | None,
    options: IngestOptions,
    progress: Progress,
) -> IngestReport:
    """With no file, the words are wordfreq's. An export needs no name or language."""
    check_options(options)
    alone = nullcontext() if options.get("dry_run") else setting_up(store, progress)
    with alone, staging_area() as staging:
        progress(Say.opening_files(), None)
        sources = [opened(file, staging.folder, options.get("member")) for file in files]
        if name is None or lang is None:
            own_name, own_code = _exported_as(sources, options, staging.folder)
            name, lang = own_name if name is None else name, own_code if lang is None else lang
        if not name or name != name.strip() or not name.isprintable() or len(name) > 64:
            raise UsageError(Say.bad_name(name=name))
        earlier, taken = contents(store).dictionaries.get(name), database.Say.name_taken(name=name)
        if earlier and not (options.get("replace") or options.get("dry_run")):
            raise SolverError(_BUNDLED_TAKEN(name=name) if earlier.bundled else taken)
        game = contents(store).games.get(name.lower())
        if game and game.dictionary != name and not earlier:
            raise UsageError(Say.name_of_a_game(game=game.game, dictionary=game.dictionary))
        load = Load(
            staging,
            alphabet.base_language(language_code(lang), earlier, options),
            options,
            progress,
        )
        load.read(sources)
        progress(Say.sorting_words(), None)
        report, columns = load.prepared(name)
        dictionary = load.dictionary(name)
        report.notes.extend(replacement_notes(earlier, dictionary, report.answers))
        report.notes.extend(alphabet.kept_folds(earlier, dictionary.profile, options))
        if options.get("dry_run"):
            return report
        progress(Say.storing_words(), None)
        edits, total = load.edits(), load.count_total(report)
        rows = staging.finish(columns, dictionary.profile)
        with stored(store, dictionary, rows, edits) as (connection, existed):
            # Another process may have taken the name while this one was reading.
            if existed and not options.get("replace"):
                raise SolverError(taken)
            report.notes.extend(drop_trees(connection, trees.c.dictionary == name))
            for category, spellings in load.own.categories.items():
                words = [(secret_of(each, dictionary.profile) or "", each) for each in spellings]
                replace_own_entries(connection, name, category, words)
            if total:
                connection.execute(insert(count_totals).values(dictionary=name, total=total))
            if report.game_length:
                fit_own_game(connection, name, report.game_length, list(report.lengths))
    return report


def _exported_as(
    sources: Sequence[Source], options: IngestOptions, scratch: Path
) -> tuple[str, str]:
    with suppress(SolverError):
        file, entries = next(read_files(sources[:1], Language("und"), options, scratch))
        if entries.about:
            return export.name_and_code(entries.about, file)
    raise UsageError(Say.name_and_language_needed())


class Load:
    """One ingest's files, and what it learns of them for the report."""

    def __init__(
        self,
        staging: Staging,
        base: Language,
        options: IngestOptions,
        progress: Progress,
    ) -> None:
        self.staging, self._pipeline = staging, Pipeline(staging, base, options)
        self._options, self._progress = options, progress
        self._table, self._notes = self._pipeline.table, self._pipeline.notes
        self._longest = options.get("length") or MAX_WORD_LENGTH
        self._files: list[FileReport] = []
        self._counts: dict[int, str] = {}
        self._kinds: set[str | None] = set()
        self._has_export, self._answers_file = False, ""
        self._about, self.own = export.About(), export.Own([], {})

    @property
    def language(self) -> Language:
        return self._pipeline.language

    def read(self, files: Sequence[Listed | Source]) -> None:
        options, folder = self._options, self.staging.folder
        answers = options.get("answers")
        if files:
            weighed = not options.get("uniform") and answers is None
            lists = read_files(
                files, self.language, options, folder, weighed=weighed, longest=self._longest
            )
        else:
            lists = iter([(WORDFREQ, read_wordfreq(self.language.code))])
            self._about = export.About(licence=WORDFREQ_LICENCE)
        for number, (name, entries) in enumerate(lists):
            self._has_export |= entries.is_export
            if entries.about and number == 0:
                self._about = export.described(entries.about, self.language.code, name)
                if self._about.language:
                    self._pipeline.use(self._about.language)
            self._stage(number, name, entries)
            self.own.add(entries.abouts, name)
            if entries.count_column:
                self._take_counts(number, name, entries)
            self._kinds.add(CORPUS if entries.count_column else entries.kind)
            self._files.append(
                FileReport(
                    name, entries.format, entries.encoding, entries.column, entries.count_column
                )
            )
        if answers is not None:
            name, entries = read_second(answers, self.language, options, folder, self._longest)
            self._answers_file = name
            self._stage(ANSWERS, name, entries)

    def _take_counts(self, number: int, name: str, entries: Entries) -> None:
        scratch = self.staging.scratch
        count = count_expression(scratch, number, name, self._options.get("decimal"))
        if (
            entries.counts_guessed
            and not self._options.get("chances")
            and are_too_even(scratch, number, count)
        ):
            self._notes.append(reading.Say.counts_not_taken(columns=[entries.count_column]))
            entries.count_column = None
        else:
            self._counts[number] = count

    def _stage(self, number: int, name: str, entries: Entries) -> None:
        def told(done: int) -> None:
            share = min(1, done / entries.size) if entries.size else None
            self._progress(Say.reading_file(file=Path(name).name, count=done), share)

        self._pipeline.stage(number, name, entries, told)

    def merge(self) -> tuple[list[Skipped], int]:
        """Makes the staged entries words. Returns those skipped, and how many were usable."""
        staging, table, options = self.staging, self._table, self._options
        self._pipeline.settle_alphabet()
        language = self.language
        table.sort_out(language, self._longest, self._counts)
        skipped, usable = table.skipped(), staging.value("SELECT count(*) FROM usable")
        names = ", ".join(each.file for each in self._files)
        # Whoever states an alphabet may mean to leave most of a list out.
        if not (options.get("alphabet") or options.get("profile")):
            foreign, examples = table.foreign(language)
            check_most_can_be_spelt(foreign, self._pipeline.count, examples, names, language)
        if not usable:
            raise _no_words(names, skipped)
        if options.get("answers") is not None:
            self._check_answers()
        if language.inferred and (apostrophes := table.skipped_for_apostrophes(language)):
            self._notes.append(Say.apostrophes_skipped(count=apostrophes))
        staging.add_zipfs(language)
        staging.merge(FULLEST)
        return skipped, usable

    def kind(self) -> str | None:
        """None for a game's own list. An export is taken as it is."""
        if self._has_export and self._options.get("acceptance") != ESTIMATED:
            return None
        return kind_of_list(self.staging, self._kinds, self._options)

    def prepared(self, name: str) -> tuple[IngestReport, WordColumns]:
        skipped, usable = self.merge()
        staging, options, language = self.staging, self._options, self.language
        changed, changes = changes_to(self._table.touched(), language)
        kind = self.kind()
        columns = estimated_columns(staging, language, kind) if kind else WordColumns("1")
        if not kind and CHECKED in self._kinds:  # A spell checker's tags hold in any game.
            columns = replace(estimated_columns(staging, language, CHECKED), acceptance="1")
        weights, columns = weighted_columns(staging, options, self._has_export, columns)
        assumed = "export" if self._has_export else ESTIMATED if kind else SURE
        if not (called := language_name(language.code)):
            self._notes.append(Say.unknown_language(code=language.code))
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
            dry_run=options.get("dry_run", False),
            changed=changed,
            changed_by_rule=changes,
            lengths=lengths,
            game_length=_game_length(answers) or _game_length(lengths, options.get("length")),
            acceptance=options.get("acceptance") or assumed,
            language_name=called,
        )
        return report, columns

    def _check_answers(self) -> None:
        skipped = self._table.skipped(answers=True)
        if not self.staging.value("SELECT count(*) FROM answers"):
            raise _no_words(self._answers_file, skipped)
        if skipped:
            self._notes.append(Say.answers_skipped(skipped=_summary(skipped)))

    def dictionary(self, name: str) -> Dictionary:
        options, language = self._options, self.language
        files = ", ".join(Path(each.file).name for each in self._files)
        source = options.get("source") or self._about.source or files
        licence = options.get("licence") or self._about.licence
        return Dictionary(name, language.code, source, licence, 0, 0, False, language)

    def count_total(self, report: IngestReport) -> float | None:
        """What the weights are counts out of, if games are to level them off."""
        if report.weights == "counts":
            # In a small text, a word that is met once is far rarer than that makes it seem.
            least = "if(bool_and(count = round(count)), 1e6, 0)"
            return float(self.staging.value(f"SELECT greatest(sum(count), {least}) FROM merged"))
        is_kept = report.weights == "export" and not self._options.get("chances")
        return self._about.count_total if is_kept else None

    def edits(self) -> list[Edit]:
        """The additions and bans that came in an export."""
        query = "SELECT word, display, edits FROM merged JOIN exported USING (word)"
        rows = self.staging.scratch.execute(query + " WHERE edits IS NOT NULL").fetchall()
        return [edit for row in rows for edit in export.edits_in(*row)] + self.own.edits


def _by_length(staging: Staging, columns: WordColumns) -> tuple[dict[int, int], dict[int, int]]:
    """How many words have each length, and how many answers."""
    rows = staging.scratch.execute(
        f"SELECT length, count(*), count(*) FILTER (is_answer) FROM ({columns.query()}) "
        "GROUP BY length ORDER BY length"
    ).fetchall()
    return {n: words for n, words, _ in rows}, {n: answers for n, _, answers in rows if answers}


def _game_length(lengths: Mapping[int, int], asked: int | None = None) -> int | None:
    """The one asked for; or else five, unless no word has it, or nearly all have another."""
    allowed = {length: count for length, count in lengths.items() if SHORTEST <= length <= LONGEST}
    if asked in allowed:
        return asked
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


_FOLDING = "fold", "ignore_accents"
_PRIVATE = re.compile(f"[{STAND_IN_RANGE}]")


class Pipeline:
    """The stages run in this order: `stage` for each file, and then `settle_alphabet`."""

    def __init__(self, staging: Staging, base: Language, options: IngestOptions) -> None:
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
                self.language, used, folds_stated=any(map(self._options.get, _FOLDING))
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
        self.language = alphabet.without_accents(self.language, spellings, self._options)
        if self._infers and self.language.tiling == CLUSTERS:
            self.language = alphabet.with_keys_for(self.language, spellings, self._script)
        language = self.language = self.language.with_tiles_of([spellings])
        lookups = untiled = language.untiled(spellings)
        if (listed_as := as_wordfreq_stores(spellings, language.code)) != spellings:
            lookups = language.untiled(language.respelled(listed_as))
        return Forms(entries, spellings, language.tiled(untiled), listed_as, lookups)
