"""Adding the games of a file: the record's export, or any table of days, guesses and secrets."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice

from sqlalchemy import Connection

from solver.db.dictionaries import Contents, Dictionary, contents
from solver.db.file.store import Store
from solver.errors import SolverError, without_fix
from solver.files.columns import DAY_NAMES, ENTRY_NAMES, GAME_NAMES, GUESS_NAMES, plain_name
from solver.files.days import readings_of
from solver.files.entries import Nested, Row
from solver.files.opening import scratch_folder
from solver.files.options import Listed, Reading
from solver.files.query import Queried
from solver.language import Language
from solver.messages import Message, games
from solver.messages.record import Say
from solver.progress import Progress
from solver.record.history import PlayedGame
from solver.record.saving import Entry, add_entries, entry_of, games_like, is_same
from solver.rules.feedback import feedback
from solver.rules.games import GameState, Rules, adjusted
from solver.rules.turns import Turn, parse_guess, parse_marks
from solver.wordle.review import ratings

MOST_GAMES = 50_000
_NAMES = {"day": DAY_NAMES, "game": GAME_NAMES, "guesses": GUESS_NAMES, "secrets": ENTRY_NAMES}
#: What only the record's own export has. With all of them, a game comes in just as it was.
_OWN = ("id", "dictionary", "length", "boards", "guess_limit", "hard", "skill", "luck")
_TITLES = {"wordle turkce": "wordle-tr"}
_TRUE = ("true", "1", "verdadeiro", "doğru")
_ROWS_NAMED = 5

#: A row's cells by what they hold. Guesses and secrets may each have several columns.
Cells = dict[str, list[str]]


@dataclass(frozen=True)
class ImportedGames:
    #: How many rows were read, how many games were added, and how many the record had already.
    read: int
    added: int
    present: int
    #: A note on each row that could not be used, or that disagrees with the record.
    notes: list[Message]
    dry_run: bool


def import_games(
    store: Store,
    file: Listed,
    game: str | None,
    reading: Reading,
    dry_run: bool,
    load: Callable[[str], Dictionary],
    progress: Progress,
) -> ImportedGames:
    """`load` gives a dictionary, which it may have to load first."""
    name, rows = _rows(file, game, reading)
    entries, notes = dict[int, Entry](), list[Message]()
    for number, (cells, day) in enumerate(zip(rows, _days(name, rows), strict=True), 1):
        try:
            rules = _rules(contents(store), cells, game)
            entries[number] = _entry(store, cells, rules, load(rules.dictionary).profile, day)
        except SolverError as error:
            shown = " ".join(filter(None, [*cells["day"], *_items(cells["guesses"])]))[:40]
            notes.append(Say.row_unusable(row=number, cells=shown, reason=without_fix(error)))
    if rows and not entries:
        raise SolverError(Say.no_usable_game(file=name, rows=notes[:_ROWS_NAMED]))
    with store.reading() as connection:
        new = list(_lacking(connection, entries, notes))
    if new and not dry_run:
        # A game from an export keeps the rating that it earned on its day.
        unrated = {number: entries[number] for number in new if not entries[number].game.id}
        rated = ratings(store, [(each.state, each.secrets) for each in unrated.values()], progress)
        for (number, each), (skill, luck) in zip(unrated.items(), rated, strict=True):
            entries[number] = each._replace(game=replace(each.game, skill=skill, luck=luck))
        held = contents(store)
        with store.writing() as connection:
            new = list(_lacking(connection, entries, []))  # Another import may have come between.
            add_entries(connection, held, [entries[number] for number in new])
    return ImportedGames(len(rows), len(new), len(entries) - len(new), notes, dry_run)


def _rows(file: Listed, game: str | None, reading: Reading) -> tuple[str, list[Cells]]:
    with scratch_folder() as folder:
        queried = Queried.of(file, Language("und"), reading, folder)
        table, name = queried.table(phrases=True), queried.source.name
        rows = list(islice(table.rows, MOST_GAMES + 1))
    if len(rows) > MOST_GAMES:
        raise SolverError(Say.too_many_games(file=name, most=MOST_GAMES))
    places = _places(table.header or ())
    if rows and not (places["day"] and places["guesses"]):
        raise SolverError(Say.games_lack_columns(file=name, cells=(table.header or rows[0])[:8]))
    if rows and not (places["game"] or game):
        raise SolverError(Say.games_lack_game(file=name))
    return name, [
        {key: [row[at].strip() for at in each if at < len(row)] for key, each in places.items()}
        for row in rows
    ]


def _places(header: Row) -> dict[str, list[int]]:
    """Columns such as guess1 to guess6 go together, and then one that counts them is left out."""
    names = [plain_name(cell) for cell in header]
    places = {key: [names.index(key)] for key in _OWN} if set(_OWN) <= set(names) else {}
    for key, known in _NAMES.items():
        numbered = [
            at
            for at, name in enumerate(names)
            if name not in known and re.sub(r"[\s_]*\d+$", "", name) in known
        ]
        plain = sorted((name != "turns", at) for at, name in enumerate(names) if name in known)
        places[key] = numbered or [at for _, at in plain[:1]]
    return places


def _days(name: str, rows: Sequence[Cells]) -> Sequence[date | None]:
    texts = ["".join(cells["day"]) for cells in rows]
    days, *others = readings_of(texts)
    for text, first, second in zip(texts, days, others[0], strict=True) if others else ():
        if first and second and first != second:
            raise SolverError(
                Say.unclear_days(file=name, text=text, first=str(first), second=str(second))
            )
    return [next(filter(None, each), None) for each in zip(days, *others, strict=True)]


def _rules(held: Contents, cells: Cells, game: str | None) -> Rules:
    name = "".join(cells["game"]) or game or ""
    if "id" not in cells:
        return held.game(_TITLES.get(plain_name(name), name))
    name, dictionary = name.partition("(")[0], "".join(cells["dictionary"])
    # The record outlives a game of one's own.
    usual = held.games.get(name.lower()) or Rules(name, dictionary, hard_mode="wordle")
    length, boards, guesses = (int(_number(cells, key) or 0) for key in _OWN[2:5])
    rules = adjusted(usual, dictionary=dictionary, length=length, boards=boards, guesses=guesses)
    return replace(rules, hard="".join(cells["hard"]).lower() in _TRUE)


def _entry(store: Store, cells: Cells, rules: Rules, language: Language, day: date | None) -> Entry:
    if not day:
        raise SolverError(Say.row_lacks_day(example=str(date.today())))
    if not (guesses := _items(cells["guesses"])):
        raise SolverError(Say.row_lacks_guesses())
    given = [text for text in _items(cells["secrets"]) if text not in ("?", "NULL")]
    secrets = [parse_guess(text, language, rules.length) for text in given]
    state = GameState(rules)
    for text in guesses:
        typed, _, marks = text.partition(":")
        guess = parse_guess(typed, language, rules.length)
        if state.solved:
            raise SolverError(games.Say.already_won(guess=typed))
        if not marks and len(secrets) != rules.boards:
            raise SolverError(Say.row_lacks_secret())
        marks = marks or ",".join(feedback(guess, secret) for secret in secrets)
        turn = Turn(guess, parse_marks(marks, guess, state.solutions, "en"))
        state = replace(state, turns=(*state.turns, turn))
    if not (state.solved or state.lost):
        raise SolverError(Say.row_unfinished())
    is_news = secrets != [word for word in state.solutions if word]
    entry = entry_of(contents(store), state, secrets if is_news else (), day)
    if "id" not in cells:
        return entry
    number, skill, luck = (_number(cells, key) for key in ("id", "skill", "luck"))
    return entry._replace(game=replace(entry.game, id=int(number or 0), skill=skill, luck=luck))


def _items(cells: Sequence[str]) -> list[str]:
    """The words or turns in some cells, which may be lists, or have commas or spaces between."""
    items: list[str] = []
    for cell in cells:
        text = " ".join(cell.items) if isinstance(cell, Nested) else cell
        if text.startswith("["):  # A list, as DuckDB or JSON writes one in a cell.
            text = re.sub(r"[]['\"]", "", text)
        items += re.split(
            r"[\s,;]+(?=[^\s,;:]+:)" if ":" in text else r"[\s,;/|>→]+", text.strip(" .")
        )
    return list(filter(None, items))


def _number(cells: Cells, key: str) -> float | None:
    if not (text := "".join(cells[key])):
        return None
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]+)?(e0)?", text):
        raise SolverError(Say.row_lacks_number(text=text[:20]))
    return float(text.replace(",", "."))


def _lacking(
    connection: Connection, entries: dict[int, Entry], notes: list[Message]
) -> Iterator[int]:
    """The rows whose games are neither in the record nor earlier in the file."""
    kinds: dict[tuple[object, ...], dict[date, list[PlayedGame]]] = {}
    for number, (game, *_) in entries.items():
        kind = game.game, game.dictionary, game.length, game.boards, game.guess_limit
        if kind not in kinds:
            kinds[kind] = defaultdict(list)
            for saved in games_like(connection, game):
                kinds[kind][saved.day].append(saved)
        that_day = kinds[kind][game.day]
        if any(each.turns == game.turns for each in that_day):
            continue
        if same := next((each for each in that_day if is_same(each, game)), None):
            notes += [Say.row_differs(row=number, id=same.id)] if same.id else []
            continue
        # Each id of an export is a game of its own.
        that_day.append(replace(game, id=0, secrets=[None] if game.id else game.secrets))
        yield number
