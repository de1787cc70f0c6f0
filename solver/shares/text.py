"""Share texts: a header, then rows of squares, with several boards abreast and in bands."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from solver.errors import SolverError
from solver.language.profile import INVISIBLE
from solver.messages.shares import Say
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT, is_win
from solver.rules.games import GameState, Rules
from solver.rules.turns import SOLVED, read_groups

#: One line of a share text: the marks of each board that stands in it.
Line = list[str]

_SQUARES = {
    **{"green": "🟩", "yellow": "🟨", "black": "⬛", "white": "⬜"},
    **{"orange": "🟧", "blue": "🟦", "red": "🟥"},
}
_ANY_SQUARE = f"[{''.join(_SQUARES.values())}]"
#: Slack has :large_green_square:, Discord :green_square:, and both :black_large_square:.
_NAMED = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:", re.IGNORECASE)
_DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_KEYCAP = "\u20e3"
#: As in 3/6, or X/6 for a lost game. A date or an address has more slashes.
_SCORE = re.compile(r"(?<![\w/])(\d\d?|X)/(\d\d?)(?![\w/])", re.IGNORECASE)
_HEADER = re.compile(rf"term\.ooo|#\d|{_KEYCAP}|{_SCORE.pattern}", re.IGNORECASE)
_ROW = re.compile(rf"{_ANY_SQUARE}(?:.*{_ANY_SQUARE})?")
#: As Dueto and Quarteto have them.
_ABREAST = 2
_WRITTEN = str.maketrans({HIT: "🟩", ELSEWHERE: "🟨", ABSENT: "⬛"})


def is_share(text: str) -> bool:
    """Whether the text is a share text, or its start. One row of squares is only marks."""
    plain = _plain(text)
    rows = [line for line in plain.splitlines() if _ROW.search(line)]
    return len(rows) > 1 or bool(_HEADER.search(plain) or _NAMED.match(text.strip()))


def read_share(text: str, state: GameState) -> list[tuple[str, ...]]:
    """The marks of each turn, on every board, after the turns that the game already has."""
    rules, plain = state.rules, _plain(text)
    lines = list(_lines(plain, rules))
    if not any(lines):
        raise SolverError(Say.no_squares())
    if rules.boards == 1 and sum(map(bool, lines)) == 1:  # A chat has put it all on one line.
        lines = [[marks] for line in lines for marks in line]
    boards = [board for band in _bands(lines, rules) for board in _boards(band)]
    if len(boards) != rules.boards:
        raise SolverError(Say.boards_in_share(count=len(boards), boards=rules.boards))
    _check_scores(plain, boards, rules)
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
    for first in range(0, rules.boards, _ABREAST):
        rows = (turn.marks[first : first + _ABREAST] for turn in state.turns[: rules.guesses])
        lines = "\n".join(" ".join(row) for row in rows if set(row) != {SOLVED})
        blocks.append(lines.replace(SOLVED, ABSENT * rules.length).translate(_WRITTEN))
    return "\n\n".join(blocks)


def _plain(text: str) -> str:
    """With squares and keycaps in place of their names."""
    text = _NAMED.sub(lambda name: _SQUARES[name[1].lower()], INVISIBLE.sub("", text))
    for digit, name in enumerate(_DIGITS, 1):
        text = text.replace(f":{name}:", f"{digit}{_KEYCAP}")
    return text


def _is_score_line(line: str, rules: Rules) -> bool:
    """Keycaps say when each board was won, and a red square that it was lost."""
    lost = line.count("🟥")
    is_all_lost = 0 < lost < rules.length and not set(line) & set("🟩🟨⬛⬜🟧🟦")
    return _KEYCAP in line or (is_all_lost and rules.boards > 1)


def _lines(text: str, rules: Rules) -> Iterator[Line]:
    """A line without squares is empty."""
    for number, line in enumerate(text.splitlines(), 1):
        if not (row := _ROW.search(line)) or _is_score_line(line, rules):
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
        yield read_groups(squares, rules.length)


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
