"""The way in: a database of dictionaries, and what can be done with one."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, Unpack

from sqlalchemy import ClauseElement, Engine

from solver.api.boundary import public, written
from solver.api.game import Game
from solver.api.hangman import Hangman, playable_secret
from solver.api.practice import HangmanPractice
from solver.api.sql import SqlSession, bound, readable
from solver.db import dictionaries, edits
from solver.db import games as own_games
from solver.db.dictionaries import Dictionary, contents, opened
from solver.db.edits import ChangedWords, WordEdit
from solver.db.file.opening import exists
from solver.db.file.sandbox import OwnTable, Sandbox, SqlResult
from solver.db.file.sql_text import sql_text
from solver.db.file.store import Store, store_at
from solver.db.finding import FoundWords, Search, fetch_found, finding
from solver.errors import DatabaseError, SolverError, UsageError
from solver.files.options import Listed, Reading, TableReading
from solver.hangman import practice
from solver.hangman.categories import Category, categories_of, chosen_category
from solver.hangman.rules import pattern_of, told_shape
from solver.ingest.options import IngestOptions
from solver.messages import games
from solver.messages import ingest as ingesting
from solver.messages.database import Say
from solver.progress import Progress, silent
from solver.record import history
from solver.record.history import PlayedGame, Stats
from solver.record.saving import day_of, delete_game
from solver.resources import FilePath, lexicons, newer_lexicons
from solver.rules.constraints import HARD_MODES
from solver.rules.games import NO_REPEATS, Rules, adjusted

if TYPE_CHECKING:
    from solver.hangman.bench import HangmanBench
    from solver.ingest.report import IngestReport
    from solver.record.importing import ImportedGames

_EXAMPLES = 3


# The methods that read files import `ingest` themselves: it takes as long to load as a hint takes.
class Database:
    """A database file. Opening one creates or upgrades it, and holds no lock afterwards.

    With no path it is the file that SOLVER_DB names, or else one in the user's data folder.
    `bundled=False` leaves the pt and tr lexicons unloaded, which makes a new file quickly.
    A database and its games may be used from any number of threads.
    """

    @public
    def __init__(
        self,
        path: FilePath | None = None,
        *,
        bundled: bool = True,
        create: bool = True,
        progress: Progress = silent,
    ) -> None:
        self._store, self._progress = store_at(path), progress
        self.path, self._bundled = self._store.path, bundled
        if not (create or exists(self.path)):
            raise DatabaseError(Say.no_file(path=str(self.path)))
        held = opened(self._store, self._load_lexicons, progress)
        if bundled and newer_lexicons(held.editions):
            from solver.db.file.setup_lock import setting_up

            with setting_up(self._store, progress):
                self._load_lexicons(self._store)

    @public
    def new_game(
        self,
        game: str | None = None,
        *,
        dictionary: str | None = None,
        length: int | None = None,
        boards: int | None = None,
        guesses: int | None = None,
        hard: bool = False,
        colours: str | None = None,
        strategy: FilePath = "best",
        marks: str = "en",
        openers: str | Sequence[str] = (),
        green: str = "",
        yellow: str = "",
        contains: str = "",
        exclude: str = "",
    ) -> Game:
        """Starts a game, Termo by default. A dictionary without a game means Wordle's rules.

        With `marks="tr"`, typed marks are Y, S and G for yeşil, sarı and gri. `openers` are
        suggested first. The last four are what is known already, as `Game.candidates` takes them.
        """
        base = self.game(game or ("wordle" if dictionary else "termo"))
        rules = adjusted(
            base,
            dictionary=dictionary,
            length=length,
            boards=boards,
            guesses=guesses,
            hard=hard,
            colours=colours,
        )
        self._named(rules.dictionary)
        started = Game(self._store, rules, fspath(strategy), self._progress, marks, openers)
        return started._knowing(green=green, yellow=yellow, contains=contains, exclude=exclude)

    def games(self) -> list[Rules]:
        """The presets, and then your own games."""
        return list(contents(self._store).games.values())

    @public
    def game(self, name: str) -> Rules:
        """A game's usual rules. A dictionary's name is a game too, with Wordle's."""
        return contents(self._store).game(name)

    @public
    def add_game(
        self,
        name: str,
        *,
        dictionary: str,
        length: int | None = None,
        boards: int | None = None,
        guesses: int | None = None,
        hard_mode: str | None = "wordle",
        distinct_letters: bool = False,
        answers_recur: bool = False,
        colours: str | None = None,
        first_letter: bool = False,
        replace: bool = False,
    ) -> Rules:
        """Stores a game of your own. What is not given is as in Wordle."""
        if hard_mode not in (None, *HARD_MODES):
            raise UsageError(games.Say.unknown_hard_mode(text=hard_mode, modes=list(HARD_MODES)))
        base = Rules(
            name,
            self._named(dictionary).name,
            hard_mode=hard_mode,
            repeat_weight=NO_REPEATS if distinct_letters else 1.0,
            answers_recur=answers_recur,
            first_letter=first_letter,
        )
        rules = adjusted(base, length=length, boards=boards, guesses=guesses, colours=colours)
        own_games.add_game(self._store, rules, replace)
        return rules

    @public
    def remove_game(self, name: str) -> Rules:
        return own_games.remove_game(self._store, name)

    @public
    def history(self, game: str | None = None) -> list[PlayedGame]:
        """The games in the record, the earliest first."""
        return history.games_played(self._store, history.recorded_name(self._store, game))

    @public
    def import_history(
        self,
        file: Listed,
        *,
        game: str | None = None,
        dry_run: bool = False,
        **reading: Unpack[Reading],
    ) -> "ImportedGames":
        """Adds a file's games to the record, but for those that it has. `game` is the default."""
        from solver.record.importing import import_games

        return import_games(
            self._store, file, self._scope(game), reading, dry_run, self._named, self._progress
        )

    @public
    def delete_played(self, id: int) -> PlayedGame:
        """Takes a game out of the record. Its secrets are then no longer past answers."""
        return delete_game(self._store, id)

    @public
    def stats(self, game: str | None = None, *, since: date | str | None = None) -> list[Stats]:
        """The figures of each game in the record, or of one; from a day on, or of all days."""
        name = history.recorded_name(self._store, game)
        return history.fetch_stats(self._store, name, day_of(since) if since else None)

    @public
    def stats_sql(self, game: str | None = None, *, since: date | str | None = None) -> str:
        """The queries behind `stats`, ready for DuckDB's shell."""
        name = history.recorded_name(self._store, game)
        queries = history.stats_queries(name, day_of(since) if since else None)
        return "\n\n".join(map(sql_text, queries))

    @public
    def find(
        self, dictionary: str, *, count: int | None = None, **search: Unpack[Search]
    ) -> FoundWords:
        """Each spelling of words of any length: the commonest first, or a rack's longest.

        In `pattern`, _ is a tile and * any run. An `anagram` has all these tiles and a `rack` some
        of them, with ? for a blank. `letters` may be used as often as wanted, and no others.
        `contains` and `length` narrow them.
        """
        return fetch_found(self._store, self._named(dictionary), search, count)

    @public
    def find_sql(self, dictionary: str, **search: Unpack[Search]) -> str:
        """The query behind `find`, ready for DuckDB's shell."""
        return sql_text(finding(self._named(dictionary), search))

    @property
    def engine(self) -> Engine:
        """A read-only SQLAlchemy engine. It holds the file only while a statement runs."""
        return self._store.engine

    @public
    def resume_game(self, saved: str) -> Game:
        """The game that `Game.to_json` described. Its turns are checked as if played again."""
        try:
            options = json.loads(saved)
            turns, refused = options.pop("turns"), options.pop("refused")
            game = self.new_game(**options)
            for word in refused:
                game.refuse(word)
            for turn in turns:
                game.play(turn)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise SolverError(games.Say.unreadable_game()) from None
        return game

    @public
    def new_hangman(
        self,
        pattern: str,
        missed: str = "",
        *,
        dictionary: str = "pt",
        lives: int = 5,
        strategy: str = "best",
        category: str | None = None,
    ) -> Hangman:
        """Starts hangman from a pattern such as `_a_a` or `___ ___`, and the letters missed."""
        self._named(dictionary)
        pattern, told = told_shape(pattern)
        category = told or category
        return Hangman(
            self._store, dictionary, pattern, missed, lives, strategy, self._progress, category
        )

    @public
    def pick_hangman_secret(
        self, dictionary: str = "pt", *, category: str | None = None, seed: int | None = None
    ) -> str:
        """A likely secret for practice, in its real spelling. It is never offensive."""
        named = self._named(dictionary)
        chosen = chosen_category(self._store, named.name, category)
        return practice.pick_hangman_secret(self._store, named, chosen, seed)

    @public
    def hangman_pattern(self, secret: str, dictionary: str = "pt") -> str:
        """The blanks and signs that a game shows for a secret, for `new_hangman`."""
        language = self._named(dictionary).profile
        playable_secret(secret, language)
        return pattern_of(secret, language)

    @public
    def practice_hangman(
        self,
        secret: str | None = None,
        *,
        dictionary: str = "pt",
        lives: int = 5,
        category: str | None = None,
        seed: int | None = None,
    ) -> HangmanPractice:
        """Starts hangman against this secret, or against one that the solver picks."""
        secret = secret or self.pick_hangman_secret(dictionary, category=category, seed=seed)
        pattern = self.hangman_pattern(secret, dictionary)
        game = self.new_hangman(pattern, dictionary=dictionary, lives=lives, category=category)
        return HangmanPractice(game, secret)

    @public
    def bench_hangman(
        self,
        strategies: str | Sequence[str] = (),
        *,
        dictionary: str = "pt",
        lives: int = 5,
        secrets: Listed | None = None,
        length: int | None = None,
        games: int | None = None,
        seed: int = 0,
        exact: bool = False,
        category: str | None = None,
        **reading: Unpack[Reading],
    ) -> "list[HangmanBench]":
        """Plays the same games of hangman with each strategy: `best` by default, or "all"."""
        from solver.hangman.bench import Plan, bench_strategies

        words = self._named(dictionary)
        plan = Plan(lives, secrets, length, games, seed, exact, category, reading)
        results = bench_strategies(self._store, words, _listed(strategies), plan, self._progress)
        return written(results, words.profile)

    @public
    def categories(self, dictionary: str = "pt") -> list[Category]:
        """What a game of hangman may tell about its secret."""
        return categories_of(self._store, self._named(dictionary).name)

    @public
    def add_category(
        self, dictionary: str, name: str, file: Listed, **reading: Unpack[Reading]
    ) -> Category:
        """Lists a file's words and phrases in a category, in place of those added to it before."""
        from solver.hangman.own_categories import add_category

        named = self._named(dictionary)
        return add_category(self._store, named, name, file, reading, self._progress)

    @public
    def remove_category(self, dictionary: str, name: str) -> int:
        """Takes out what `add_category` put in, and returns how many entries that was."""
        from solver.hangman.own_categories import remove_category

        return remove_category(self._store, self._named(dictionary), name)

    @public
    def sql(
        self,
        query: str | ClauseElement,
        parameters: Sequence[Any] | Mapping[str, Any] | None = None,
        *,
        timeout: float = 30,
        limit: int | None = None,
        megabytes: int | None = None,
        load: Mapping[str, Listed] | None = None,
        every: bool = False,
        **reading: Unpack[TableReading],
    ) -> SqlResult:
        """Runs SQL read-only, in a process of its own, with values bound to its `?` marks.

        The query may also be a SQLAlchemy statement.

        `load` offers files, lists and DataFrames as tables, by name. `limit` bounds the rows, and
        `megabytes` the memory (1,000). With `every`, `earlier` has the earlier queries' results.
        """
        with (
            self._loaded(load, reading) as tables,
            Sandbox(self._store, megabytes, tables, progress=self._progress) as sandbox,
        ):
            result = sandbox.run(*bound(query, parameters), timeout, limit, every)
        return readable(self._store, result)

    @public
    def sql_session(
        self, *, load: Mapping[str, Listed] | None = None, **reading: Unpack[TableReading]
    ) -> SqlSession:
        """For queries that share temporary tables and macros. What it loads is read once."""
        with self._loaded(load, reading) as tables:
            return SqlSession(self._store, tables, self._progress)

    def _loaded(
        self, load: Mapping[str, Listed] | None, reading: TableReading
    ) -> AbstractContextManager[Sequence[OwnTable]]:
        if not load:
            return nullcontext(())
        from solver.files.loading import own_tables

        return own_tables(load, reading, self._progress)

    @public
    def ingest(
        self,
        files: FilePath | Sequence[FilePath] = (),
        *,
        name: str | None = None,
        lang: str | None = None,
        words: str | Iterable[Any] | None = None,
        **options: Unpack[IngestOptions],
    ) -> "IngestReport":
        """Loads a dictionary from files, from `words`, or else from wordfreq: all, or nothing."""
        from solver.ingest.pipeline import ingest

        listed: Sequence[Listed] = [files] if isinstance(files, str | PathLike) else files
        if words is not None:
            if listed:
                raise UsageError(ingesting.Say.files_and_words())
            listed = [words.split() if isinstance(words, str) else words]
        return ingest(self._store, listed, name, lang, options, self._progress)

    def dictionaries(self) -> list[Dictionary]:
        return list(contents(self._store).dictionaries.values())

    @public
    def export(self, dictionary: str) -> SqlResult:
        """All of a dictionary. Saved as CSV or JSON, `ingest` makes the same one from it."""
        from solver.files.exported import COLUMNS
        from solver.ingest.export import exported_rows

        return SqlResult(list(COLUMNS), exported_rows(self._store, self._named(dictionary)))

    @public
    def remove(self, dictionary: str) -> Dictionary:
        """Deletes a dictionary with its edits and trees."""
        removed = contents(self._store).dictionary(dictionary)
        dictionaries.remove_dictionary(self._store, dictionary)
        return removed

    @public
    def restore(self, dictionary: str, *, replace: bool = False) -> Dictionary:
        """Loads a bundled lexicon again, after it was removed or replaced."""
        from solver.ingest.bundled import load_lexicon

        if dictionary not in lexicons():
            raise SolverError(Say.not_bundled(name=dictionary, names=list(lexicons())))
        if not replace and any(d.name == dictionary and not d.bundled for d in self.dictionaries()):
            raise SolverError(Say.own_list(name=dictionary))
        load_lexicon(self._store, lexicons()[dictionary], self._progress)
        return self._named(dictionary)

    @public
    def add_words(
        self,
        dictionary: str,
        words: str | Sequence[str] = (),
        *,
        file: Listed | None = None,
        **reading: Unpack[Reading],
    ) -> ChangedWords:
        """Adds words that a game accepts."""
        named = self._named(dictionary)
        found, others = _words_in(file, named, reading)
        return _passing_over(others, edits.add_words(self._store, named, [*_listed(words), *found]))

    @public
    def ban_words(
        self,
        dictionary: str,
        words: str | Sequence[str] = (),
        *,
        file: Listed | None = None,
        game: str | None = None,
        **reading: Unpack[Reading],
    ) -> ChangedWords:
        """Stops words from being suggested, in one game or in every game."""
        named, scope = self._named(dictionary), self._scope(game)
        found, others = _words_in(file, named, reading)
        banned = edits.ban_words(self._store, named, [*_listed(words), *found], scope)
        return _passing_over(others, banned)

    @public
    def unban_words(
        self, dictionary: str, words: str | Sequence[str], *, game: str | None = None
    ) -> ChangedWords:
        """Lifts the bans that hold in a game, or all bans. Returns the words that had one."""
        return self.clear_edits(dictionary, edits.BAN, words, game=game)

    @public
    def mark_used(
        self,
        dictionary: str,
        words: str | Sequence[str] = (),
        *,
        file: Listed | None = None,
        game: str | None = None,
        **reading: Unpack[Reading],
    ) -> ChangedWords:
        """Records past answers, of one game or of every game.

        They become far less likely, or else likelier in a game whose answers recur. A file with
        dates shows whether they do.
        """
        named = self._named(dictionary)
        found, others, days = list[str](), list[str](), list[tuple[date | None, str]]()
        if file is not None:
            from solver.files.word_lists import read_answers

            answers, others = read_answers(file, named.profile, reading)
            found = list(dict.fromkeys(answer.word for answer in answers))
            days = [(day, named.profile.normalise(word)) for word, day in answers]
        changed = edits.mark_used(self._store, named, [*_listed(words), *found], self._scope(game))
        changed.notes += own_games.learn_of_repeats(self._store, named, game, days)
        return _passing_over(others, changed)

    @public
    def edits(
        self, dictionary: str | None = None, *, kind: str | None = None, game: str | None = None
    ) -> list[WordEdit]:
        """The additions, bans and past answers: all, or those of a kind that hold in a game."""
        named = [self._named(dictionary)] if dictionary else self.dictionaries()
        return [
            WordEdit(each.name, each.profile.written(edit.word), *edit[1:])
            for each in named
            for edit in edits.edits_in_game(self._store, each.name, kind, self._scope(game))
        ]

    @public
    def clear_edits(
        self,
        dictionary: str,
        kind: str,
        words: str | Sequence[str] | None = None,
        *,
        game: str | None = None,
    ) -> ChangedWords:
        """Takes back edits of one kind (add, ban or used): these words', or else all of them."""
        named, texts = self._named(dictionary), None if words is None else _listed(words)
        cleared = edits.clear_edits(self._store, named, kind, texts, self._scope(game))
        if kind == edits.USED and words is None:
            own_games.forget_repeats(self._store, dictionary, game)
        if named.bundled and any(note.code == "additions_stay" for note in cleared.notes):
            self.restore(dictionary)  # Only the lexicon knows how sure of those words it was.
        return cleared

    def _scope(self, game: str | None) -> str | None:
        return self.game(game).game if game else None

    def _named(self, dictionary: str) -> Dictionary:
        """The dictionary. A bundled one that is loaded on request is loaded now, if it is due."""
        if self._bundled and _is_due(self._store, dictionary):
            from solver.db.file.setup_lock import setting_up
            from solver.ingest.bundled import load_lexicon

            with setting_up(self._store, self._progress):
                if _is_due(self._store, dictionary):
                    self._progress(Say.first_request(name=dictionary), None)
                    load_lexicon(self._store, lexicons()[dictionary], self._progress)
        return contents(self._store).dictionary(dictionary)

    def _load_lexicons(self, store: Store) -> None:
        if self._bundled:
            from solver.ingest.bundled import load_newer_lexicons

            load_newer_lexicons(store, self._progress)


def _is_due(store: Store, name: str) -> bool:
    """Whether a lexicon was never loaded. The user's own list of that name stays as it is."""
    held = contents(store)
    return name not in held.dictionaries and name not in held.editions and name in lexicons()


def _words_in(
    file: Listed | None, dictionary: Dictionary, reading: Reading
) -> tuple[list[str], list[str]]:
    if file is None:
        return [], []
    from solver.files.word_lists import read_words

    return read_words(file, dictionary.profile, reading)


def _passing_over(others: list[str], changed: ChangedWords) -> ChangedWords:
    if others:
        changed.notes.append(Say.entries_passed_over(count=len(others), entries=others[:_EXAMPLES]))
    return changed


def _listed(names: str | Sequence[str]) -> Sequence[str]:
    """A lone string is one name or word, not a sequence of letters."""
    return [names] if isinstance(names, str) else names
