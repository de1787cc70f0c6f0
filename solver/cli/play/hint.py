"""solver hint, and how hints, nudges and verdicts on a player's own word are shown."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from solver import BoardState, Game, Hint, NoCandidatesError, Nudge, TriedWord, UsageError
from solver.cli import options, terminal
from solver.cli.options import GameOptions
from solver.cli.output import number, percent, show_json, show_records, table
from solver.cli.play.boards import boards_view, is_just_over, likely_view, note_marks, share_view
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n, worded


@with_options()
def hint(
    context: typer.Context,
    setup: GameOptions,
    green: options.Green = None,
    yellow: options.Yellow = None,
    contains: options.Contains = None,
    exclude: options.Exclude = None,
    nudge: Annotated[
        bool, typer.Option("--nudge", help="Name no word: only say how many are left.")
    ] = False,
    step: Annotated[
        int | None,
        typer.Option(metavar="N", help="Nudge further: 2 gives a letter, and 3 one tile."),
    ] = None,
    idea: Annotated[
        str | None,
        typer.Option("--try", metavar="WORD", help="Judge your own word, and name no other."),
    ] = None,
    image: options.Picture = None,
    opener: options.Openers = None,
    show_sql: options.ShowSql = False,
    count: options.Count = 5,
    form: options.Format = "table",
) -> None:
    """Suggest the next guess, or nudge you towards it.

    Each suggestion shows its chance of being the secret, and how many words it is expected to
    leave.

    \b
    Examples:
      solver hint carro:GBGBG
      solver hint --green 1c,3r --yellow 2o --exclude a
      solver hint carro:GBGBG --nudge
      solver hint carro:GBGBG --try certo
      solver hint --image termo.png
      solver hint --game dueto serta:BYBBG,GBBYB
      solver hint --game wordle-tr --format json erika:BYYBY
    """
    step = 1 if nudge and step is None else step
    if step is not None and idea is not None and form != "table":
        raise UsageError(_("For JSON or CSV, give either --nudge or --try."))
    facts = options.facts_given(green=green, yellow=yellow, contains=contains, exclude=exclude)
    playing = setup.start(context, image, opener, **facts)
    if show_sql and not playing.solved:
        terminal.show(terminal.safe(playing.hint_sql()))
    elif playing.solved or (step is None and idea is None):
        _advise(playing, setup, count, form)
    else:
        _help_without_spoiling(playing, step, idea, form)


def _advise(game: Game, setup: GameOptions, count: int, form: str) -> None:
    try:
        advice = game.hint(count)
    except NoCandidatesError:
        # A mistyped guess is the likeliest cause.
        for typo in filter(None, map(game.check_word, setup.guesses_typed(game))):
            terminal.note(typo)
        raise
    for typo in advice.typos:
        terminal.note(typo)
    show_hint(game, advice, form, set())
    if form == "table" and is_just_over(game):
        terminal.show(share_view(game))


def _help_without_spoiling(game: Game, step: int | None, idea: str | None, form: str) -> None:
    nudges = [] if step is None else nudges_up_to(game, step)
    tried = None if idea is None else game.try_word(idea)
    if form != "table":
        note_marks(game)
    elif game.turns:
        terminal.show(boards_view(game) + "\n")
    if step and form != "table":
        show_nudge(game.nudge(step), form)
    elif step:
        terminal.show(nudges_view(game, nudges))
    if tried:
        show_tried(tried, form)
    if step and step < nudges[-1].steps and form == "table":
        terminal.note(_("For a little more help, give --step {step}.", step=step + 1))


#: A chance below this tells a player nothing, so a list of only such chances is left out.
_SLIM = 0.01
_ON_PROBES = ("probe_first", "probe_listed")
#: Keeps a word and its chance on one line.
_NO_BREAK = "\u00a0"


def paragraphs(texts: Iterable[str], indent: str = "") -> str:
    """Messages or texts, each from a new line, fitted to the terminal."""
    lines = terminal.safe("\n".join(map(worded, texts)))
    return terminal.wrapped(lines, indent).replace(_NO_BREAK, " ")


def show_hint(game: Game, hint: Hint, form: str, explained: set[str]) -> None:
    """All but its typos, which come before it. What it has `explained`, it does not again."""
    if form == "table":
        terminal.show(_hint_view(game, hint, explained))
    else:
        note_marks(game)
        for text in hint.warnings:
            terminal.note(text)
        if form == "json":
            show_json(hint)
        else:
            show_records(hint.suggestions, "word display score chance expected_left", form)
    for text in hint.other_notes:
        terminal.note(text)


def _solved_view(game: Game, hint: Hint) -> str:
    done = _n("Solved in {count} guess.", "Solved in {count} guesses.", count=len(game.turns))
    if several := [" / ".join(each.spellings) for each in hint.boards if len(each.spellings) > 1]:
        done = paragraphs([done, _("Spellings: {words}", words=several)])
    return f"{boards_view(game)}\n\n{done}"


def _hint_view(game: Game, hint: Hint, explained: set[str]) -> str:
    if game.solved:
        return _solved_view(game, hint)
    blocks = [boards_view(game)] if game.turns else []
    blocks += [paragraphs([text]) for text in hint.warnings]
    if len(hint.boards) == 1 or not game.turns:
        blocks.append(paragraphs(_state(hint.boards[0], bool(hint.doubt))))
    else:
        doubted = [text.fields["board"] for text in hint.warnings]
        states = (
            _on_board(at, _short_state(b, at in doubted)) for at, b in enumerate(hint.boards, 1)
        )
        blocks.append(paragraphs(states, "  "))
    blocks.append(_suggestions_view(hint, explained, is_first=not game.turns))
    # The two reasons for a probe are one lesson. Any other is about this turn's boards.
    if hint.why and hint.why.code not in explained:
        blocks.append(paragraphs([hint.why]))
        explained.update(_ON_PROBES if hint.why.code in _ON_PROBES else ())
    return "\n\n".join(blocks)


def _on_board(board: int, text: str) -> str:
    return _("Board {board}: {text}", board=board, text=text)


def _short_state(board: BoardState, is_doubted: bool) -> str:
    """For one of several boards, which each get a line."""
    if board.candidates == 1 or board.likely[0].probability < _SLIM:
        return _state(board, is_doubted)[0]
    words = likely_view(board.likely[:3], _NO_BREAK)
    if board.likely_count == board.candidates:
        return _("{total} words left: {words}", total=board.candidates, words=words)
    return _n(
        "{total} words left, {count} likely: {words}",
        "{total} words left, {count} likely: {words}",
        total=board.candidates,
        count=board.likely_count,
        words=words,
    )


def _state(board: BoardState, is_doubted: bool = False) -> list[str]:
    first, total = board.likely[0], board.candidates
    if board.solved:
        return [_("solved: {word}", word=" / ".join(board.spellings))]
    if total == 1:
        return [_("1 word left: {word}", word=first.display)]
    if board.likely_count == total or is_doubted:
        left = _n("{count} word left.", "{count} words left.", count=total)
    else:
        left = _n(
            "{total} words left: {count} is likely, the rest are obscure.",
            "{total} words left: {count} are likely, the rest are obscure.",
            total=total,
            count=board.likely_count,
        )
    if first.probability < _SLIM:
        return [left]
    return [left, _("Likeliest: {words}", words=likely_view(board.likely[:4], _NO_BREAK))]


def _suggestions_view(hint: Hint, explained: set[str], is_first: bool) -> str:
    shown = hint.worth_showing
    columns = {
        _("play"): [each.display for each in shown],
        _("chance"): [percent(each.chance) for each in shown],
        _("leaves"): [number(each.expected_left, 1) for each in shown],
        _("score"): [number(each.score, 2) for each in shown],
    }
    meanings = {
        _("chance"): _("it is the secret"),
        _("leaves"): _("words left after it"),
        _("score"): _("higher is better"),
    }
    if is_first and all(each.chance < _SLIM for each in shown):
        del columns[_("chance")], meanings[_("chance")]
    rows = list(zip(*columns.values(), strict=True))
    news = {column: meaning for column, meaning in meanings.items() if column not in explained}
    explained.update(news)
    return table(list(columns), rows) + (f"\n{legend(news)}" if news else "")


def legend(meanings: dict[str, str]) -> str:
    """What the columns mean: on one line if that fits, and else one to a line."""
    parts = [f"{column}: {meaning}" for column, meaning in meanings.items()]
    line = "; ".join(parts)
    return terminal.styled(
        paragraphs([line] if len(line) <= terminal.width() else parts, "  "), dim=True
    )


def nudges_view(game: Game, nudges: Sequence[Nudge]) -> str:
    """Any doubt comes with the first step."""
    warnings = [paragraphs([text]) for text in nudges[0].warnings if nudges[0].step == 1]
    if game.rules.boards == 1 or not game.turns:
        told = paragraphs(dict.fromkeys(each.message for each in nudges))
    else:
        told = paragraphs((_on_board(each.board, each.message) for each in nudges), "  ")
    return "\n\n".join([*warnings, told])


def nudges_up_to(game: Game, step: int) -> list[Nudge]:
    """Each open board's count, and then the further steps."""
    last = game.nudge(step)
    counts = [game.nudge(1, board) for board in game.open_boards]
    return [*counts, *map(game.nudge, range(2, step)), last] if step > 1 else counts


def show_nudge(nudge: Nudge, form: str) -> None:
    """For programs."""
    for text in nudge.warnings:
        terminal.note(text)
    if form == "json":
        show_json(nudge)
    else:
        show_records([nudge], "step steps board candidates likely_count letter position", form)


def show_tried(tried: TriedWord, form: str) -> None:
    if form == "table":
        terminal.show(paragraphs(tried.messages))
    elif form == "json":
        show_json(tried)
    else:
        columns = "word display fits listed legal skill expected_left best_expected_left"
        show_records([tried], columns, form)
