"""What both kinds of benchmark take, and their JSON."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from solver.cli.output import show_json

Secrets = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="The secrets to play. The player never sees them."),
]
Games = Annotated[int | None, typer.Option(metavar="N", help="Play a sample. Default: all.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Which sample.")]
Strategies = Annotated[
    list[str] | None,
    typer.Option(
        "--strategy", metavar="NAMES", help="One, several to compare, or all. Default: best."
    ),
]


def show_results(results: Sequence[Any]) -> None:
    show_json(results[0] if len(results) == 1 else results)
