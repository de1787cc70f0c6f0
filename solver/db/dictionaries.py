"""What a file holds besides its words; and storing and removing dictionaries."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    column,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    update,
)

from solver import schema
from solver.db import tables
from solver.db.file.definitions import refresh_languages
from solver.db.file.opening import is_ready
from solver.db.file.sql_text import quoted
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, IS_ANSWER, STORED_COLUMNS, WORD, unnested
from solver.db.trees import drop_trees
from solver.errors import SolverError, UsageError
from solver.language import Language
from solver.language.tiles import is_stand_in
from solver.messages import games
from solver.messages.database import Say
from solver.progress import Progress
from solver.resources import lexicons
from solver.rules.games import GAMES, Rules, scopes_of


@dataclass(frozen=True)
class Dictionary:
    """A named list of words."""

    name: str
    language: str
    source: str
    licence: str | None
    word_count: int
    #: How many words are marked as the possible secrets; 0 if any word may be one.
    answer_count: int
    #: Whether it came with the package, and so is replaced by a newer release's list.
    bundled: bool
    profile: Language = field(repr=False, compare=False)


def is_stored(connection: Connection, name: str) -> bool:
    listed = schema.dictionaries
    return bool(connection.scalar(select(func.count()).where(listed.c.name == name)))


class WordFiles(NamedTuple):
    """Parquet files of a dictionary's rows."""

    #: Its `display` is NULL where that is the word itself.
    words: Path
    spellings: Path


def store_words(connection: Connection, dictionary: Dictionary, files: WordFiles) -> None:
    """Puts these words in place of the dictionary's. Edits and trees stay."""
    name, listed = dictionary.name, schema.dictionaries
    entry = vars(dictionary) | {"profile": dictionary.profile.to_json()}
    if is_stored(connection, name):
        connection.execute(update(listed).where(listed.c.name == name).values(entry))
    else:
        connection.execute(insert(listed).values(entry))
    refresh_languages(connection)
    names = [*STORED_COLUMNS.split(), "tiles"]
    cells = (func.coalesce(DISPLAY, WORD) if each == "display" else column(each) for each in names)
    rows = select(literal(name), *cells).select_from(tables.parquet_file(files.words))
    with _keeping_own_columns(connection, name):
        _delete_words(connection, name)
        connection.execute(insert(schema.words).from_select(["dictionary", *names], rows))
    shared, source = tables.shared_words, tables.parquet_file(files.spellings)
    spelt = select(literal(name), WORD, DISPLAY, tables.ZIPF).select_from(source)
    connection.execute(insert(shared).from_select(list(shared.c), spelt))


@contextmanager
def _keeping_own_columns(connection: Connection, name: str) -> Iterator[None]:
    """A word that is stored again keeps its values in the columns that the user added."""
    described = connection.execute(text("DESCRIBE main.words")).scalars()
    own = [quoted(each) for each in described if each not in schema.words.c]
    if not own:
        yield
        return
    connection.exec_driver_sql(
        f"CREATE TEMP TABLE kept AS SELECT word, {', '.join(own)} FROM main.words "
        "WHERE dictionary = ?",
        (name,),
    )
    yield
    connection.exec_driver_sql(
        f"UPDATE main.words SET {', '.join(f'{each} = earlier.{each}' for each in own)} "
        "FROM temp.kept AS earlier WHERE words.dictionary = ? AND words.word = earlier.word",
        (name,),
    )
    connection.exec_driver_sql("DROP TABLE temp.kept")


def with_tiles_of(
    connection: Connection, dictionary: Dictionary, spellings: Iterable[str]
) -> Dictionary:
    """The dictionary as it is stored, with any cluster of these spellings that it had not met."""
    listed = schema.dictionaries
    ours = listed.c.name == dictionary.name
    stored = connection.scalar(select(listed.c.profile).where(ours))
    known = Language.from_json(stored) if stored else dictionary.profile
    if (language := known.with_tiles_of(spellings)) is not known:
        connection.execute(update(listed).where(ours).values(profile=language.to_json()))
        refresh_languages(connection)
    return replace(dictionary, profile=language)


def real_tiles(language: Language, words: Iterable[str]) -> ColumnElement[Any]:
    """The column `tiles` for these words, as rows."""
    spelt = ("\t".join(w) if any(map(is_stand_in, w)) else "" for w in words)
    listed = func.nullif(unnested(map(language.written, spelt)), "")
    return func.string_split(listed, "\t").label("tiles")


def remove_dictionary(store: Store, name: str) -> None:
    with store.writing() as connection:
        connection.execute(delete(schema.dictionaries).where(schema.dictionaries.c.name == name))
        _delete_words(connection, name)
        refresh_languages(connection)
        for rows in (schema.word_edits, tables.marked_words, tables.category_entries):
            connection.execute(delete(rows).where(DICTIONARY == name))
        own = tables.game_rules.c
        is_its_game = own.name == name, own.dictionary == name, own.name.not_in(list(GAMES))
        connection.execute(delete(tables.game_rules).where(*is_its_game))
        drop_trees(connection, schema.trees.c.dictionary == name)


def _delete_words(connection: Connection, name: str) -> None:
    derived = tables.opener_cache, tables.count_totals, tables.hangman_extras, tables.hangman_terms
    for rows in (schema.words, tables.shared_words, *derived):
        connection.execute(delete(rows).where(DICTIONARY == name))


def recount(connection: Connection, name: str) -> None:
    counts = select(func.count(), func.count().filter(IS_ANSWER)).select_from(schema.words)
    word_count, answer_count = connection.execute(counts.where(DICTIONARY == name)).one()
    connection.execute(
        update(schema.dictionaries)
        .where(schema.dictionaries.c.name == name)
        .values(word_count=word_count, answer_count=answer_count)
    )


_CONTENTS = text(
    f"""SELECT (SELECT list(({", ".join(schema.dictionaries.c.keys())}) ORDER BY name)
               FROM dictionaries),
              (SELECT list((name, edition)) FROM bundled_editions),
              (SELECT list(DISTINCT (dictionary, game)) FROM (
                  SELECT dictionary, game FROM word_edits WHERE action = 'ban'
                  UNION ALL SELECT dictionary, game FROM solver_core.marked_words
                  UNION ALL SELECT dictionary, game FROM solver_core.played)),
              (SELECT list(DISTINCT dictionary) FROM trees),
              (SELECT list((name, dictionary, length, boards, guesses, false, hard_mode,
                  repeat_weight, answers_recur, colours, first_letter) ORDER BY name)
               FROM solver_core.game_rules)"""
)


@dataclass(frozen=True)
class Contents:
    dictionaries: Mapping[str, Dictionary]
    #: The edition of each bundled lexicon that the file has been offered.
    editions: Mapping[str, int]
    #: (dictionary, game) for each scope that has a ban or a past answer. No game means every game.
    bans: frozenset[tuple[str, str | None]]
    with_trees: frozenset[str]
    #: The presets and then the user's own games, by their names in lower case.
    games: Mapping[str, Rules]

    def game(self, name: str) -> Rules:
        """A game by its name in any case; or a dictionary's name, for Wordle with its words."""
        if rules := self.games.get(name.lower()):
            return rules
        if name in self.dictionaries or name in lexicons():
            return replace(GAMES["wordle"], game=name, dictionary=name)
        names = dict.fromkeys([*(each.game for each in self.games.values()), *self.dictionaries])
        raise UsageError(games.Say.unknown_game(game=name, games=list(names)))

    def games_of(self, dictionary: str) -> list[Rules]:
        """Those that play with a dictionary; or else the game that its name is."""
        found = [each for each in self.games.values() if each.dictionary == dictionary]
        return found or [self.game(dictionary)]

    def dictionary(self, name: str) -> Dictionary:
        if name not in self.dictionaries:
            told = Say.unknown_dictionary if self.dictionaries else Say.no_dictionaries
            raise SolverError(told(name=name, names=list(self.dictionaries)))
        return self.dictionaries[name]

    def has_bans(self, dictionary: str, game: str) -> bool:
        """Where there are none, queries leave the check out: they are faster, and read better."""
        return any((dictionary, each) in self.bans for each in (None, *scopes_of(game, dictionary)))


def contents(store: Store) -> Contents:
    return store.remembered(Contents, lambda: _fetched(store))


def opened(store: Store, fill: Callable[[Store], None], progress: Progress) -> Contents:
    """The contents, once the file has been created, with `fill`, or upgraded if need be."""
    store.forget()
    if not is_ready(store, then=lambda: contents(store)):
        from solver.db.file.upgrade import set_up  # Alembic is slow to import.

        set_up(store, fill, progress)
    return contents(store)


def _fetched(store: Store) -> Contents:
    listed, editions, bans, trees, stored = (each or [] for each in store.rows(_CONTENTS)[0])
    rows = (dict(zip(schema.dictionaries.c.keys(), row, strict=True)) for row in listed)
    dictionaries = {
        row["name"]: Dictionary(**{**row, "profile": Language.from_json(row["profile"])})
        for row in rows
    }
    known = dict(GAMES) | {row[0].lower(): Rules(*row) for row in stored}
    return Contents(dictionaries, dict(editions), frozenset(bans), frozenset(trees), known)
