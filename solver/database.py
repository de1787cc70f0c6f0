"""The way in: a database of dictionaries, and what can be done with one."""

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from solver.db import dictionaries, edits
from solver.db.dictionaries import Dictionary
from solver.db.migrate import ensure_schema, setting_up
from solver.db.store import Store
from solver.errors import SolverError
from solver.ingest.editions import lexicons, newer_lexicons
from solver.progress import Progress, silent
from solver.rules.presets import preset, rules_for

if TYPE_CHECKING:
    from solver.db.user_sql import SqlResult
    from solver.hangman.game import Hangman
    from solver.ingest.report import IngestReport
    from solver.wordle.game import Game

FilePath = str | PathLike[str]


# Methods import what they need themselves, so that a command pays only for what it does.
class Database:
    """A database file. Opening one creates or upgrades it, and holds no lock afterwards.

    With no path it is the file that SOLVER_DB names, or else one in the user's data folder.
    `bundled=False` leaves the pt and tr lexicons unloaded, which makes a new file quickly.
    """

    def __init__(
        self, path: FilePath | None = None, *, bundled: bool = True, progress: Progress = silent
    ) -> None:
        # The command line hands in its own store, to make do with one connection.
        self._store = store = path if isinstance(path, Store) else Store(path)
        self._progress = progress
        self.path = store.path
        with store.held():
            ensure_schema(store, self._load_lexicons if bundled else lambda _: None, progress)
            if bundled and newer_lexicons(store):
                with setting_up(store, progress):
                    self._load_lexicons(store)

    def new_game(
        self,
        game: str | None = None,
        *,
        dictionary: str | None = None,
        length: int | None = None,
        boards: int | None = None,
        guesses: int | None = None,
        hard: bool = False,
        strategy: str = "best",
    ) -> "Game":
        """Starts a preset, Termo by default. A dictionary without a game means Wordle's rules."""
        from solver.wordle.game import Game

        rules = rules_for(
            game, dictionary=dictionary, length=length, boards=boards, guesses=guesses, hard=hard
        )
        return Game(self._store, rules, strategy, self._progress)

    def new_hangman(
        self,
        pattern: str,
        missed: str = "",
        *,
        dictionary: str = "pt",
        lives: int = 5,
        strategy: str = "best",
    ) -> "Hangman":
        """Starts hangman from a pattern such as `_a_a` or `___ ___`, and the letters missed."""
        from solver.hangman.game import Hangman

        return Hangman(self._store, dictionary, pattern, missed, lives, strategy, self._progress)

    def sql(
        self, query: str, parameters: Sequence[Any] | None = None, *, timeout: float = 30
    ) -> "SqlResult":
        """Runs SQL read-only, with values bound to its `?` marks."""
        from solver.db.user_sql import run_sql

        return run_sql(self._store, query, parameters, timeout)

    def ingest(
        self, files: FilePath | Sequence[FilePath], *, name: str, lang: str, **options: Any
    ) -> "IngestReport":
        """Loads a dictionary. The options are the command's flags: `replace=True`, and so on."""
        from solver.ingest.load import ingest
        from solver.ingest.options import Options

        listed = [files] if isinstance(files, str | PathLike) else files
        return ingest(self._store, listed, name, lang, Options(**options), self._progress)

    def dictionaries(self) -> list[Dictionary]:
        return dictionaries.all_dictionaries(self._store)

    def export(self, dictionary: str) -> "SqlResult":
        """All of a dictionary. Saved as CSV or JSON, `ingest` makes the same one from it."""
        from solver.db.user_sql import SqlResult
        from solver.ingest.export_format import COLUMNS, exported_rows

        with self._store.held():
            return SqlResult(list(COLUMNS), exported_rows(self._store, self._named(dictionary)))

    def remove(self, dictionary: str) -> Dictionary:
        """Deletes a dictionary with its additions, bans and trees."""
        return dictionaries.remove_dictionary(self._store, dictionary)

    def restore(self, dictionary: str, *, replace: bool = False) -> Dictionary:
        """Loads a bundled lexicon again, after it was removed or replaced."""
        from solver.ingest.bundled import load_lexicon

        if dictionary not in lexicons():
            raise SolverError(f"{dictionary!r} is not bundled. These are: {', '.join(lexicons())}.")
        if not replace and any(d.name == dictionary and not d.bundled for d in self.dictionaries()):
            raise SolverError(f"{dictionary} is now a list of your own. To lose it, add --replace.")
        load_lexicon(self._store, lexicons()[dictionary], self._progress)
        return self._named(dictionary)

    def add_words(self, dictionary: str, words: Sequence[str]) -> list[str]:
        """Adds words that a game accepts. Returns them as the game compares them."""
        added = edits.add_words(self._store, self._named(dictionary), _listed(words))
        return _words(added)

    def ban_words(
        self, dictionary: str, words: Sequence[str], *, game: str | None = None
    ) -> list[str]:
        """Stops words from being suggested, in one preset or in every game."""
        scope = preset(game).game if game else None
        return _words(edits.ban_words(self._store, self._named(dictionary), _listed(words), scope))

    def unban_words(
        self, dictionary: str, words: Sequence[str], *, game: str | None = None
    ) -> list[str]:
        """Lifts the bans that hold in a preset, or all bans. Returns the words that had one."""
        scope = preset(game).game if game else None
        return _words(
            edits.unban_words(self._store, self._named(dictionary), _listed(words), scope)
        )

    def _named(self, dictionary: str) -> Dictionary:
        return dictionaries.dictionary_named(self._store, dictionary)

    def _load_lexicons(self, store: Store) -> None:
        from solver.ingest.bundled import load_newer_lexicons

        load_newer_lexicons(store, self._progress)


def _listed(words: Sequence[str]) -> Sequence[str]:
    """A lone string is one word, not a sequence of letters."""
    return [words] if isinstance(words, str) else words


def _words(changes: Sequence[edits.Edit]) -> list[str]:
    return list(dict.fromkeys(edit.word for edit in changes))
