"""Share texts: a header, then rows of squares, with several boards abreast and in bands."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from solver.errors import SolverError
from solver.language.profile import INVISIBLE
from solver.messages.shares import Say
from solver.rules.colours import COLOUR_OF, NAMED, SQUARES, square_marks, with_squares
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT, is_win
from solver.rules.games import GameState, Rules
from solver.rules.turns import SOLVED, read_groups

#: One line of a share text: the marks of each board that stands in it.
Line = list[str]

_ANY_SQUARE = f"[{''.join(COLOUR_OF)}]"
_DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_KEYCAP = "\u20e3"
#: As in 3/6, or X/6 for a lost game. A date or an address has more slashes.
_SCORE = re.compile(r"(?<![\w/])(\d\d?|X)/(\d\d?)(?![\w/])", re.IGNORECASE)
_HEADER = re.compile(rf"term\.ooo|#\d|{_KEYCAP}|{_SCORE.pattern}", re.IGNORECASE)
_ROW = re.compile(rf"{_ANY_SQUARE}(?:.*{_ANY_SQUARE})?")
#: As Dueto and Quarteto have them.
_ABREAST = 2
#: Quarteto shares only this header, and a keycap or a red square for each board.
_QUARTETO = re.compile(rf"term\.ooo/4.*(?:\s*(?:\d{_KEYCAP}|🟥)){{4}}", re.IGNORECASE)


def is_share(text: str) -> bool:
    """Whether the text is a share text, or its start. One row of squares is only marks."""
    plain = _plain(text)
    rows = [line for line in plain.splitlines() if _ROW.search(line)]
    return len(rows) > 1 or bool(_HEADER.search(plain) or NAMED.match(text.strip()))


def read_share(text: str, state: GameState) -> list[tuple[str, ...]]:
    """The marks of each turn, on every board, after the turns that the game already has."""
    rules = state.rules
    boards = _own_boards(_plain(text), rules)
    turns = list(zip_longest(*boards, fillvalue=SOLVED))
    for at, played in enumerate(state.turns[: rules.guesses]):
        if [played.marks] != turns[at : at + 1]:
            raise SolverError(Say.share_of_other_turns(turn=at + 1))
    return turns[len(state.turns) :]


def share_text(state: GameState) -> str:
    """The grid of a game that is over. Turns past the limit are no part of it."""
    rules = state.rules
    if not (state.solved or state.lost):
        raise SolverError(Say.nothing_to_share())
    blocks = [f"{rules.game} {len(state.turns) if state.won else 'X'}/{rules.guesses}"]
    blocks[0] += "*" * rules.hard
    squares = "".join(SQUARES[colour][0] for colour in rules.colours.split()[0].split(","))
    written = str.maketrans(HIT + ELSEWHERE + ABSENT, squares)
    for first in range(0, rules.boards, _ABREAST):
        rows = (turn.marks[first : first + _ABREAST] for turn in state.turns[: rules.guesses])
        lines = "\n".join(" ".join(row) for row in rows if set(row) != {SOLVED})
        blocks.append(lines.replace(SOLVED, ABSENT * rules.length).translate(written))
    return "\n\n".join(blocks)


def _plain(text: str) -> str:
    """With squares and keycaps in place of their names."""
    text = with_squares(INVISIBLE.sub("", text))
    for digit, name in enumerate(_DIGITS, 1):
        text = text.replace(f":{name}:", f"{digit}{_KEYCAP}")
    return text


def _own_boards(text: str, rules: Rules) -> list[list[str]]:
    """The boards of this game's part of a message, which may have several games."""
    parts = _parts(text)
    if len(parts) == 1:
        return _read_boards(text, rules)
    name = _letters(rules.game)
    read, errors = [], []
    for part in [part for part in parts if name in _letters(part)] or parts:
        try:
            read.append(_read_boards(part, rules))
        except SolverError as error:
            if error.code != "boards_in_share" and (
                rules.boards == 4 or not _QUARTETO.search(part)
            ):
                errors.append(error)
    if len(read) > 1:
        raise SolverError(Say.several_shares(count=len(read)))
    if not read:
        raise errors[0] if errors else SolverError(Say.share_of_other_games(count=len(parts)))
    return read[0]


def _parts(text: str) -> list[str]:
    """A header that follows marks or keycaps starts another game. Line numbers are kept."""
    parts, has_result = [""], False
    for number, line in enumerate(text.splitlines(keepends=True)):
        is_result = bool(_ROW.search(line)) or _KEYCAP in line
        if has_result and _HEADER.search(line) and not is_result:
            parts, has_result = [*parts, "\n" * number], False
        parts[-1] += line
        has_result |= is_result
    return parts if has_result else parts[:-1] or parts


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


def _read_boards(text: str, rules: Rules) -> list[list[str]]:
    lines = list(_lines(text, rules))
    if not any(lines):
        raise SolverError(Say.share_has_no_marks() if _QUARTETO.search(text) else Say.no_squares())
    if rules.boards == 1 and sum(map(bool, lines)) == 1:  # A chat has put it all on one line.
        lines = [[marks] for line in lines for marks in line]
    boards = [board for band in _bands(lines, rules) for board in _boards(band)]
    if len(boards) != rules.boards:
        raise SolverError(Say.boards_in_share(count=len(boards), boards=rules.boards))
    _check_scores(text, boards, rules)
    return boards


def _is_score_line(line: str, rules: Rules) -> bool:
    """Keycaps say when each board was won, and a red square that it was lost."""
    squares = re.findall(_ANY_SQUARE, line)
    return _KEYCAP in line or (set(squares) == {"🟥"} and len(squares) < min(rules.length, 5))


def _lines(text: str, rules: Rules) -> Iterator[Line]:
    """A line without squares is empty."""
    lines = ["" if _is_score_line(line, rules) else line for line in text.splitlines()]
    marks = str.maketrans(square_marks(rules.colours, "".join(lines)))
    for number, line in enumerate(lines, 1):
        if not (row := _ROW.search(line)):
            yield []
            continue
        squares = re.sub(r"[\s,|]", "", row[0])
        beside = line[: row.start()][-1:] + line[row.end() :][:1]
        odd = re.sub(_ANY_SQUARE, "", squares)
        odd += "".join(
            each for each in beside if "SQUARE" in unicodedata.name(each, "").split()[-1:]
        )
        if odd:
            raise SolverError(Say.share_symbol(line=number, symbol=odd[0]))
        if len(squares) % rules.length:
            sizes = {"count": len(squares), "length": rules.length}
            raise SolverError(Say.share_row_length(line=number, **sizes))
        yield read_groups(squares.translate(marks), rules.length)


def _bands(lines: Sequence[Line], rules: Rules) -> list[list[Line]]:
    """Blank lines part the bands. If those were lost or doubled, a band ends with its boards."""
    blocks = [list(block) for has_rows, block in groupby(lines, bool) if has_rows]
    if sum(len(block[0]) for block in blocks) == rules.boards:
        return blocks
    bands: list[list[Line]] = []
    for line in filter(None, lines):
        if not bands or all(_is_over(board, rules) for board in _boards(bands[-1])):
            bands.append([])
        bands[-1].append(line)
    return bands


def _boards(band: Sequence[Line]) -> list[list[str]]:
    """Below a board that is won there are black squares, or nothing."""
    boards: list[list[str]] = [[] for _ in band[0]]
    for line in band:
        unsolved = [board for board in boards if not (board and is_win(board[-1]))]
        standing = boards if len(line) == len(boards) else unsolved
        if len(line) != len(standing):
            raise SolverError(Say.share_incomplete())
        for board, marks in zip(standing, line, strict=True):
            if not (board and is_win(board[-1])):
                board.append(marks)
            elif set(marks) != {ABSENT}:
                raise SolverError(Say.share_incomplete())
    return boards


def _is_over(board: Sequence[str], rules: Rules) -> bool:
    return is_win(board[-1]) or len(board) >= rules.guesses


def _check_scores(text: str, boards: Sequence[Sequence[str]], rules: Rules) -> None:
    """Refuses a text that has lost or gained a row on its way."""
    turns = max(map(len, boards))
    won = [len(board) for board in boards if is_win(board[-1])]
    is_won = len(won) == len(boards)
    scores = [score.upper() for score, of in _SCORE.findall(text) if int(of) == rules.guesses]
    keycaps = [int(digit) for digit in re.findall(rf"(\d){_KEYCAP}", text)]
    # Some games score a loss as the last guess, and others as X.
    possible = {str(turns)} if is_won else {"X", str(turns)} if turns == rules.guesses else set()
    if (
        turns > rules.guesses
        or any(len(board) < turns and not is_win(board[-1]) for board in boards)
        or (scores and not possible & set(scores))
        or (keycaps and (keycaps != won or not (is_won or turns == rules.guesses)))
    ):
        raise SolverError(Say.share_incomplete())
