"""Hangman as the player sees it."""

from collections.abc import Sequence

from rich.cells import cell_len

from solver import Hangman, HangmanHint, LikelyWord, PartState
from solver.cli import terminal
from solver.cli.output import percent, show_json, show_records, table
from solver.cli.voice import _, _n
from solver.messages.hangman import CATEGORY_LABELS

_GALLOWS = ("  +---+", "  |   {0}", "  |  {2}{1}{3}", "  |  {4} {5}", " ===")
_GALLOWS_WIDTH = 12
_BODY = "O|/\\/\\"
_LIKELY = 3


def gallows_view(game: Hangman) -> str:
    """The figure is whole at the last life, however many lives there are."""
    lost = game.lives - game.lives_left
    drawn = max(lost * len(_BODY) // game.lives, lost > 0)
    body = _BODY[:drawn].ljust(len(_BODY))
    missed = " ".join(tile for each in game.missed.split(",") for tile in game.language.tiles(each))
    missed = ", ".join(filter(None, [missed, *game.wrong_calls]))
    beside = [
        "",
        " ".join(map(game.language.upper, game.language.tiles(game.pattern))),
        _("Lives: {left} of {lives}", left=game.lives_left, lives=game.lives),
        _("Missed: {letters}", letters=missed) if missed else _("Missed: none"),
        category_line(game),
    ]
    # What would not fit beside the gallows goes below it.
    room = terminal.width() - _GALLOWS_WIDTH
    below = [_wrapped_between_words(text) for text in beside if cell_len(text) > room]
    lines = [
        f"{line.format(*body):{_GALLOWS_WIDTH}}{text * (cell_len(text) <= room)}".rstrip()
        for line, text in zip(_GALLOWS, beside, strict=True)
    ]
    return terminal.safe("\n".join(lines + below))


def category_line(game: Hangman) -> str:
    name = game.category
    return _("Category: {label}", label=CATEGORY_LABELS.get(name, name)) if name else ""


def _wrapped_between_words(spaced: str) -> str:
    """In a spaced pattern, three spaces part words."""
    lines = [""]
    for word in spaced.split("   "):
        if lines[-1] and cell_len(f"{lines[-1]}   {word}") > terminal.width():
            lines.append("")
        lines[-1] += "   " * bool(lines[-1]) + word
    return terminal.wrapped("\n".join(lines))


def _likely(words: Sequence[LikelyWord]) -> str:
    return ", ".join(f"{word.display} {percent(word.probability)}" for word in words[:_LIKELY])


def _words_left(part: PartState) -> str:
    return _n(
        "{count} word left. Likeliest: {words}",
        "{count} words left. Likeliest: {words}",
        count=part.candidates,
        words=_likely(part.likely),
    )


def _state_lines(hint: HangmanHint) -> list[str]:
    if hint.word:
        return [_("Only one fits: {word}. Its letters are safer than calling it.", word=hint.word)]
    is_phrase = len(hint.parts) > 1
    lines = [
        f"{part.pattern}: " * is_phrase + _words_left(part)
        for part in hint.parts
        if part.candidates and "_" in part.pattern
    ]
    # Early on, the likeliest phrases are a jumble of common words.
    if is_phrase and (phrases := [each for each in hint.likely if each.probability >= 0.05]):
        lines.append(_("The whole phrase may be: {phrases}", phrases=_likely(phrases)))
    if hint.win_probability is not None:
        chance, letter = percent(hint.win_probability), hint.suggestions[0].letter
        if hint.unknown_probability is None:
            chance = _("{chance}, if the list has the secret", chance=chance)
        lines.append(
            _("Chance of winning, trying {letter} next: {chance}", letter=letter, chance=chance)
        )
    return lines


def _hint_view(game: Hangman, hint: HangmanHint) -> str:
    if game.solved:
        solved = _("Solved: {word}", word=" / ".join(hint.spellings) or hint.word or game.pattern)
        return f"{gallows_view(game)}\n\n{terminal.wrapped(terminal.safe(solved))}"
    rows = [(each.letter, percent(each.probability)) for each in hint.suggestions]
    state = terminal.wrapped(terminal.safe("\n".join(_state_lines(hint))), "  ")
    letters = table((_("try"), _("chance of a hit")), rows)
    return "\n\n".join(filter(None, [gallows_view(game), state, letters]))


def show_hangman(game: Hangman, hint: HangmanHint, form: str) -> None:
    if form == "json":
        show_json(hint)
    elif form == "csv":
        show_records(hint.suggestions, "letter probability", form)
    else:
        terminal.show(_hint_view(game, hint))
    for text in hint.notes:
        terminal.note(text)


def show_candidates(words: Sequence[LikelyWord], form: str) -> None:
    if form != "table":
        show_records(words, "word display probability", form)
    elif words:
        rows = [(word.display, percent(word.probability)) for word in words]
        terminal.show(table((_("word"), _("chance")), rows))
    else:
        terminal.note(_("No word in the dictionary fits."))
