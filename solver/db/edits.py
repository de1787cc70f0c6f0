"""A user's additions and bans. They are kept apart from the words, and so outlive them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    Connection,
    column,
    delete,
    false,
    func,
    insert,
    literal,
    or_,
    select,
    update,
)

from solver.db import tables
from solver.db.dictionaries import Dictionary, recount
from solver.db.file.store import Store
from solver.db.selection import Predicate
from solver.db.tables import DICTIONARY, DISPLAY, IS_ANSWER, WEIGHT, WORD, unnested, word_edits
from solver.db.trees import doubt_trees, drop_broken_trees
from solver.errors import SolverError
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages import Message
from solver.messages.database import Say

ADD, BAN = "add", "ban"
_ACTION, _GAME = word_edits.c.action, word_edits.c.game


class Edit(NamedTuple):
    word: str
    display: str
    action: str
    #: The preset that a ban is for, or None for every game.
    game: str | None


class ChangedWords(list[str]):
    """The words that an edit changed, as the game compares them."""

    def __init__(self, words: Iterable[str] = (), notes: Iterable[Message] = ()) -> None:
        super().__init__(dict.fromkeys(words))
        #: What else the edit did, such as deleting a saved tree.
        self.notes = list(notes)


def edits_of(store: Store, dictionary: str) -> list[Edit]:
    query = select(WORD, DISPLAY, _ACTION, _GAME).where(DICTIONARY == dictionary)
    return [Edit(*row) for row in store.rows(query.order_by(_ACTION, WORD, _GAME))]


def add_words(store: Store, dictionary: Dictionary, texts: Sequence[str]) -> ChangedWords:
    """Makes the words playable: stored, unbanned, and sure to be accepted."""
    edits = _edits(dictionary.profile, texts, ADD, None)
    with store.writing() as connection:
        _forget(connection, dictionary.name, edits)
        apply_edits(connection, dictionary, edits)
        return _changed(connection, dictionary, edits, are_new_guesses=True)


def ban_words(
    store: Store, dictionary: Dictionary, texts: Sequence[str], game: str | None
) -> ChangedWords:
    edits = _edits(dictionary.profile, texts, BAN, game)
    with store.writing() as connection:
        _record(connection, dictionary.name, edits)
        return _changed(connection, dictionary, edits, are_new_guesses=False)


def unban_words(
    store: Store, dictionary: Dictionary, texts: Sequence[str], game: str | None
) -> ChangedWords:
    """Lifts the bans that hold in a game, or all of them, and returns the words that had one."""
    words = {edit.word for edit in _edits(dictionary.profile, texts, BAN, game)}
    lifted = [
        edit
        for edit in edits_of(store, dictionary.name)
        if edit.action == BAN and edit.word in words and (not game or edit.game in (None, game))
    ]
    if not lifted:
        return ChangedWords()
    scope = [or_(_GAME.is_(None), _GAME == game)] if game else []
    with store.writing() as connection:
        _forget(connection, dictionary.name, lifted, _ACTION == BAN, *scope)
        return _changed(connection, dictionary, lifted, are_new_guesses=True)


def _changed(
    connection: Connection, dictionary: Dictionary, edits: Sequence[Edit], *, are_new_guesses: bool
) -> ChangedWords:
    """The edits' words, once the saved trees have been brought in line with them."""
    words = [edit.word for edit in edits]
    if are_new_guesses:
        doubt_trees(connection, dictionary.name, set(map(len, words)))
    notes = drop_broken_trees(connection, dictionary.name)
    return ChangedWords(map(dictionary.profile.written, words), notes)


def apply_edits(connection: Connection, dictionary: Dictionary, new: Sequence[Edit] = ()) -> None:
    """Records new edits, and brings the dictionary's words in line with all of them."""
    name, language = dictionary.name, dictionary.profile
    stored = select(WORD, DISPLAY, _ACTION, _GAME).where(DICTIONARY == name)
    # A new list may come with other folds, so each word is made again from its spelling.
    edits = [
        Edit(language.normalise(display), display, action, game)
        for _, display, action, game in [*connection.execute(stored), *new]
    ]
    connection.execute(delete(word_edits).where(DICTIONARY == name))
    _record(connection, name, edits)
    letters = set(language.alphabet)
    added = {e.word: e.display for e in edits if e.action == ADD and set(e.word) <= letters}
    if added:
        _store_additions(connection, name, added)
    recount(connection, name)


def _edits(language: Language, texts: Sequence[str], action: str, game: str | None) -> list[Edit]:
    edits = [Edit(language.word(t), language.spelling(t).strip(), action, game) for t in texts]
    for text, edit in zip(texts, edits, strict=True):
        if not 1 <= len(edit.word) <= MAX_WORD_LENGTH:
            raise SolverError(Say.no_word(text=text, most=MAX_WORD_LENGTH))
    return edits


def _record(connection: Connection, name: str, edits: Sequence[Edit]) -> None:
    distinct = {(edit.word, edit.action, edit.game): edit for edit in edits}.values()
    for action, game in {(edit.action, edit.game) for edit in distinct}:
        alike = [edit for edit in distinct if (edit.action, edit.game) == (action, game)]
        _forget(connection, name, alike, _ACTION == action, _GAME.is_not_distinct_from(game))
        words, displays = unnested(e.word for e in alike), unnested(e.display for e in alike)
        rows = select(literal(name), words, displays, literal(action), literal(game))
        connection.execute(insert(word_edits).from_select(list(word_edits.c), rows))


def _forget(connection: Connection, name: str, edits: Sequence[Edit], *which: Predicate) -> None:
    """Deletes what is recorded of these words."""
    listed = WORD.in_(select(unnested(edit.word for edit in edits)))
    connection.execute(delete(word_edits).where(DICTIONARY == name, listed, *which))


def _store_additions(connection: Connection, name: str, added: dict[str, str]) -> None:
    ours = DICTIONARY == name
    connection.execute(
        update(tables.words).where(ours, WORD.in_(select(unnested(added)))).values(acceptance=1.0)
    )
    # A new word is as likely as the average one that is not a marked answer.
    average = select(func.avg(WEIGHT)).select_from(tables.words).where(ours, ~IS_ANSWER)
    least = select(func.min(WEIGHT)).select_from(tables.words).where(ours)
    weight = connection.scalar(average) or connection.scalar(least) or 1.0
    new = select(unnested(added).label("word"), unnested(added.values()).label("display"))
    rows = (
        select(
            literal(name), WORD, DISPLAY, func.length(WORD), literal(weight), false(), literal(1.0)
        )
        .select_from(new.subquery())
        .where(WORD.not_in(select(column("word")).select_from(tables.words).where(ours)))
    )
    names = ["dictionary", "word", "display", "length", "weight", "is_answer", "acceptance"]
    connection.execute(insert(tables.words).from_select(names, rows))
