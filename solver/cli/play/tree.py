"""solver tree"""

from typing import Annotated, Literal

import typer

from solver import Tree
from solver.cli import terminal
from solver.cli.options import GameOptions
from solver.cli.output import number, show_json, show_records, table
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n


@with_options(but="turns boards strategy refused")
def tree(
    context: typer.Context,
    setup: GameOptions,
    opener: Annotated[
        str | None, typer.Option(metavar="WORD", help="The first guess. Default: rank openers.")
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Try every guess, to prove the result.")
    ] = False,
    width: Annotated[
        int | None, typer.Option(metavar="N", help="Guesses tried at each step. Default: 12.")
    ] = None,
    save: Annotated[
        bool, typer.Option("--save", help="Store the tree, for hint and solve to follow.")
    ] = False,
    form: Annotated[
        Literal["table", "text", "json", "csv"],
        typer.Option("--format", help="table sums the tree up; the others print all of it."),
    ] = "table",
) -> None:
    """Search for the decision tree with the fewest guesses.

    Ctrl-C gives the best tree so far.

    \b
    Examples:
      solver tree -d en --opener salet --exact
      solver tree -d en --hard --save
      solver tree -d en --opener salet --format text > tree.txt
    """
    found = setup.start(context).tree(opener, width=width, exact=exact, save=save)
    if form == "json":
        show_json(found)
    elif form == "csv":
        show_records(found.nodes, "path turn guess candidates is_candidate average", form)
    else:
        terminal.show(_outline(found) if form == "text" else _summary(found, bool(opener)))
    if found.interrupted:
        terminal.note(_("Stopped early; this is the best tree so far."))
    if save:
        terminal.note(
            _("Saved. hint and solve follow it under these rules, while it fits the words.")
        )


def _summary(found: Tree, opener_given: bool) -> str:
    rows = [(x.display, number(x.total_guesses), number(x.average, 4)) for x in found.openers]
    wins = _n(
        "{opener} finds {count} secret within {most} guesses.",
        "{opener} finds {count} secrets within {most} guesses.",
        opener=found.openers[0].display,
        count=len(found.plays),
        most=max(len(play.guesses) for play in found.plays),
    )
    if not found.proven:
        verdict = _("Not proven the best; --exact tries every guess.")
    elif opener_given:
        verdict = _("Proven: no tree with this opener is better.")
    else:
        verdict = _("Proven: no tree is better.")
    ranked = table((_("opener"), _("total guesses"), _("average")), rows)
    return f"{ranked}\n\n{terminal.wrapped(wins)}\n{terminal.wrapped(verdict)}"


def _outline(found: Tree) -> str:
    """Each line: the marks that lead there, the guess to play, and how many words are left."""
    return "\n".join(
        f"{'  ' * (node.turn - 1)}{node.path.rpartition(':')[2]} {node.guess}".removeprefix(
            " " * (node.turn == 1)
        )
        + (f" ({node.candidates})" if node.candidates > 1 else "")
        for node in found.nodes
    )
