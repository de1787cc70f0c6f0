"""A user's additions, bans and past answers, kept apart from the words so as to outlive them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
    String,
    TableClause,
    column,
    delete,
    false,
    func,
    insert,
    literal,
    or_,
    select,
    union_all,
    update,
)

from solver import schema
from solver.db.dictionaries import Dictionary, contents, real_tiles, recount, with_tiles_of
from solver.db.file.store import Store
from solver.db.tables import (
    ADDED,
    DICTIONARY,
    DISPLAY,
    IS_ANSWER,
    SOURCES,
    WEIGHT,
    WORD,
    marked_words,
    played,
    unnested,
)
from solver.db.trees import doubt_trees, drop_broken_trees
from solver.db.words import Predicate, displays_of
from solver.errors import SolverError, UsageError
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages import Message
from solver.messages.database import Say
from solver.rules.games import scopes_of
from solver.schema import used_words, word_edits

KINDS = ADD, BAN, USED = "add", "ban", "used"
#: A note names at most so many words.
_FEW = 10
_ACTION, _GAME = column("action", String), column("game", String)


class Edit(NamedTuple):
    word: str
    display: str
    action: str
    #: The preset that a ban or a past answer is for, or None for every game.
    game: str | None


@dataclass(frozen=True)
class WordEdit:
    """An addition, a ban or a past answer."""

    dictionary: str
    word: str
    display: str
    #: add, ban or used.
    kind: str
    #: The preset that it is for, or None for every game.
    game: str | None


class ChangedWords(list[str]):
    """The words that an edit changed, as the game compares them."""

    def __init__(
        self, words: Iterable[str] = (), notes: Iterable[Message] = (), displays: Iterable[str] = ()
    ) -> None:
        super().__init__(dict.fromkeys(words))
        #: What else the edit did, such as deleting a saved tree.
        self.notes = list(notes)
        #: The same words in their real spelling.
        self.displays = list(dict.fromkeys(displays))


def edits_of(store: Store, dictionary: str) -> list[Edit]:
    """Those that were made by hand."""
    return [Edit(*row) for row in store.rows(_stored(dictionary))]


def edits_in_game(store: Store, dictionary: str, kind: str | None, game: str | None) -> list[Edit]:
    """Those of one kind that hold in one game, with the record's answers. None stands for any."""
    every = (Edit(*row) for row in store.rows(_stored(dictionary, used_words)))
    return _holding(every, dictionary, kind, game)


def _holding(edits: Iterable[Edit], name: str, kind: str | None, game: str | None) -> list[Edit]:
    if kind not in (None, *KINDS):
        raise UsageError(Say.unknown_edit(kind=kind, kinds=KINDS))
    return [
        edit
        for edit in edits
        if kind in (None, edit.action) and (not game or edit.game in (None, *scopes_of(game, name)))
    ]


def _stored(dictionary: str, past_answers: TableClause = marked_words) -> Executable:
    edited = select(WORD, DISPLAY, _ACTION, _GAME).select_from(word_edits)
    used = select(WORD, DISPLAY, literal(USED), _GAME).select_from(past_answers)
    both = union_all(*(each.where(DICTIONARY == dictionary) for each in (edited, used)))
    return both.order_by(_ACTION, WORD, _GAME)


def add_words(store: Store, dictionary: Dictionary, texts: Sequence[str]) -> ChangedWords:
    """Makes the words playable: stored, unbanned, and sure to be accepted."""
    with store.writing() as connection:
        dictionary, edits = _new_edits(connection, dictionary, texts, ADD, None)
        _forget(connection, dictionary.name, edits, BAN)
        apply_edits(connection, dictionary, edits)
        return _changed(connection, dictionary, edits, may_better_trees=True)


def ban_words(
    store: Store, dictionary: Dictionary, texts: Sequence[str], game: str | None
) -> ChangedWords:
    with store.writing() as connection:
        dictionary, edits = _new_edits(connection, dictionary, texts, BAN, game)
        _record(connection, dictionary.name, edits)
        return _changed(connection, dictionary, edits, may_better_trees=False)


def mark_used(
    store: Store, dictionary: Dictionary, texts: Sequence[str], game: str | None
) -> ChangedWords:
    """Records past answers, in the dictionary's spelling where it has them."""
    name = dictionary.name
    with store.writing() as connection:
        dictionary, edits = _new_edits(connection, dictionary, texts, USED, game)
        displays = _displays(connection, name, edits)
        spelt = [edit._replace(display=displays.get(edit.word, edit.display)) for edit in edits]
        _record(connection, name, spelt)
        changed = _changed(connection, dictionary, edits, may_better_trees=True)
    if missing := list(dict.fromkeys(e.display for e in edits if e.word not in displays)):
        note = Say.used_not_listed(dictionary=name, count=len(missing), words=missing[:_FEW])
        changed.notes.append(note)
    return changed


def clear_edits(
    store: Store, dictionary: Dictionary, kind: str, texts: Sequence[str] | None, game: str | None
) -> ChangedWords:
    """Takes back those that hold in a game, or all. Without `texts`, every word's."""
    name = dictionary.name
    words = {edit.word for edit in _edits(dictionary.profile, texts or (), kind, game)}

    def asked(edits: Iterable[Edit]) -> list[Edit]:
        return [e for e in _holding(edits, name, kind, game) if texts is None or e.word in words]

    changed = ChangedWords()
    if cleared := asked(edits_of(store, name)):
        changed = _cleared(store, dictionary, cleared, game if kind != ADD else None)
    if kind == USED and (saved := asked(edits_in_game(store, name, kind, game))):
        staying = sorted({edit.display for edit in saved})
        changed.notes.append(Say.saved_answers_stay(count=len(staying), words=staying[:_FEW]))
    return changed


def _cleared(
    store: Store, dictionary: Dictionary, cleared: list[Edit], game: str | None
) -> ChangedWords:
    """An edit for every game that is taken back in one goes on in each of the others."""
    name, kind, scope, kept = dictionary.name, cleared[0].action, [], []
    if game:
        scope = [or_(_GAME.is_(None), _GAME.in_(scopes_of(game, name)))]
        games = dict.fromkeys([*(each.game for each in contents(store).games_of(name)), name])
        others = [each for each in games if each not in scopes_of(game, name)]
        kept = [e._replace(game=other) for e in cleared if e.game is None for other in others]
    with store.writing() as connection:
        _forget(connection, name, cleared, kind, *scope)
        _record(connection, name, kept)
        if kind == ADD:
            _delete_additions(connection, dictionary, cleared)
        changed = _changed(connection, dictionary, cleared, may_better_trees=kind != ADD)
        if kind == ADD and (staying := sorted(_displays(connection, name, cleared).values())):
            changed.notes.append(
                Say.additions_stay(dictionary=name, count=len(staying), words=staying[:_FEW])
            )
    if kept:
        changed.notes.append(Say.edit_narrowed(games=others))
    return changed


def _changed(
    connection: Connection, dictionary: Dictionary, edits: Sequence[Edit], *, may_better_trees: bool
) -> ChangedWords:
    """The edits' words, once the saved trees have been brought in line with them."""
    words = [edit.word for edit in edits]
    if may_better_trees:
        doubt_trees(connection, dictionary.name, set(map(len, words)))
    notes = drop_broken_trees(connection, dictionary.name)
    return ChangedWords(
        map(dictionary.profile.written, words), notes, (edit.display for edit in edits)
    )


def apply_edits(connection: Connection, dictionary: Dictionary, new: Sequence[Edit] = ()) -> None:
    """Records new edits, and brings the dictionary's words in line with all of them."""
    name = dictionary.name
    held = [Edit(*row) for row in connection.execute(_stored(name))]
    language = with_tiles_of(connection, dictionary, (e.display for e in [*held, *new])).profile
    # A new list may come with other folds, so each word is made again from its spelling.
    edits = [edit._replace(word=language.normalise(edit.display)) for edit in [*held, *new]]
    if moved := [now for was, now in zip(held, edits, strict=False) if now != was]:
        for kept in (word_edits, marked_words):
            _update(connection, kept, "word", moved, DICTIONARY == name, by="display")
    _record(connection, name, edits[len(held) :])
    _remake_answers(connection, name, language)
    letters = set(language.alphabet)
    added = {e.word: e.display for e in edits if e.action == ADD and set(e.word) <= letters}
    if added:
        _store_additions(connection, name, language, added)
    recount(connection, name)


def answers_among(secrets: Iterable[str | None], language: Language) -> list[str]:
    """A saved game's known secrets, as its dictionary compares them."""
    return sorted({language.normalise(secret) for secret in secrets if secret})


def _remake_answers(connection: Connection, name: str, language: Language) -> None:
    saved = select(played.c.id, played.c.secrets, played.c.answers).where(DICTIONARY == name)
    for number, secrets, answers in connection.execute(saved).all():
        if answers and (remade := answers_among(secrets, language)) != answers:
            connection.execute(update(played).where(played.c.id == number).values(answers=remade))


def _new_edits(
    connection: Connection,
    dictionary: Dictionary,
    texts: Sequence[str],
    kind: str,
    game: str | None,
) -> tuple[Dictionary, list[Edit]]:
    """A word that is stored may bring a cluster that the dictionary had not met."""
    dictionary = with_tiles_of(connection, dictionary, map(dictionary.profile.spelling, texts))
    return dictionary, _edits(dictionary.profile, texts, kind, game)


def _edits(language: Language, texts: Sequence[str], action: str, game: str | None) -> list[Edit]:
    edits = [Edit(language.word(t), language.spelling(t).strip(), action, game) for t in texts]
    for text, edit in zip(texts, edits, strict=True):
        if not 1 <= len(edit.word) <= MAX_WORD_LENGTH:
            raise SolverError(Say.no_word(text=text, most=MAX_WORD_LENGTH))
    return edits


def _record(connection: Connection, name: str, edits: Sequence[Edit]) -> None:
    """A row that is there already stays, with any columns of the user's own."""
    distinct = {(edit.word, edit.action, edit.game): edit for edit in edits}
    held = {(e.word, e.action, e.game) for e in connection.execute(_stored(name))}
    for action, game in {(edit.action, edit.game) for edit in edits}:
        alike = [edit for edit in distinct.values() if (edit.action, edit.game) == (action, game)]
        kept, kind = (marked_words, []) if action == USED else (word_edits, [literal(action)])
        scope = DICTIONARY == name, _GAME.is_not_distinct_from(game), *(_ACTION == k for k in kind)
        _update(connection, kept, "display", alike, *scope, by="word")
        if new := [edit for edit in alike if (edit.word, action, game) not in held]:
            words, displays = unnested(e.word for e in new), unnested(e.display for e in new)
            rows = select(literal(name), words, displays, *kind, literal(game))
            connection.execute(insert(kept).from_select(list(kept.c), rows))


def _update(
    connection: Connection,
    kept: TableClause,
    field: str,
    edits: Sequence[Edit],
    *scope: Predicate,
    by: str,
) -> None:
    """Sets one field in the rows that have the same `by` as an edit."""
    values = {getattr(edit, by): getattr(edit, field) for edit in edits}
    given = select(unnested(values).label("key"), unnested(values.values()).label("new")).subquery()
    change = update(kept).where(*scope, kept.c[by] == given.c.key)
    connection.execute(change.values({field: given.c.new}))


def _forget(
    connection: Connection, name: str, edits: Sequence[Edit], action: str, *which: Predicate
) -> None:
    """Deletes these words' edits of one kind."""
    kept, kind = (marked_words, []) if action == USED else (word_edits, [_ACTION == action])
    connection.execute(delete(kept).where(DICTIONARY == name, _is_one_of(edits), *kind, *which))


def _is_one_of(edits: Sequence[Edit]) -> Predicate:
    return WORD.in_(select(unnested(edit.word for edit in edits)))


def _displays(connection: Connection, name: str, edits: Sequence[Edit]) -> dict[str, str]:
    return displays_of(connection, name, (edit.word for edit in edits))


def _delete_additions(connection: Connection, dictionary: Dictionary, edits: list[Edit]) -> None:
    """A word that the list has too stays in it."""
    ours = DICTIONARY == dictionary.name
    connection.execute(delete(schema.words).where(ours, _is_one_of(edits), SOURCES == ADDED))
    recount(connection, dictionary.name)


def _store_additions(
    connection: Connection, name: str, language: Language, added: dict[str, str]
) -> None:
    ours = DICTIONARY == name
    connection.execute(
        update(schema.words).where(ours, WORD.in_(select(unnested(added)))).values(acceptance=1.0)
    )
    # A new word is as likely as the average one that is not a marked answer.
    average = select(func.avg(WEIGHT)).select_from(schema.words).where(ours, ~IS_ANSWER)
    least = select(func.min(WEIGHT)).select_from(schema.words).where(ours)
    weight = connection.scalar(average) or connection.scalar(least) or 1.0
    new = select(
        unnested(added).label("word"),
        unnested(added.values()).label("display"),
        real_tiles(language, added),
    )
    rows = (
        select(literal(name), WORD, DISPLAY, func.length(WORD), literal(weight), false())
        .add_columns(literal(1.0), literal(ADDED), column("tiles"))
        .select_from(new.subquery())
        .where(WORD.not_in(select(column("word")).select_from(schema.words).where(ours)))
    )
    names = ("dictionary", "word", "display", "length", "weight", "is_answer", "acceptance")
    connection.execute(insert(schema.words).from_select([*names, "sources", "tiles"], rows))
