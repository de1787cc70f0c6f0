"""solver find"""

from typing import Annotated, Any

import typer

from solver import UsageError
from solver.cli import options, terminal
from solver.cli.output import number, show_records, table
from solver.cli.voice import _, _n

#: A table shows no more words than this, unless it is asked to.
_USUAL = 50


def _tiles(help_text: str) -> Any:
    return typer.Option(metavar="LETTERS", help=help_text)


def find(
    context: typer.Context,
    shape: Annotated[
        str | None, typer.Argument(metavar="PATTERN", help="The same as --pattern.")
    ] = None,
    pattern: Annotated[
        str,
        typer.Option("--pattern", metavar="PATTERN", help="_ is one tile, and * any run of them."),
    ] = "",
    anagram: Annotated[str, _tiles("All these tiles; ? is a blank.")] = "",
    rack: Annotated[str, _tiles("Some of these tiles; ? is a blank.")] = "",
    letters: Annotated[str, _tiles("Only these letters, as often as wanted.")] = "",
    contains: options.Contains = None,
    length: Annotated[
        int | None, typer.Option(metavar="N", help="Only words of N letters.")
    ] = None,
    dictionary: options.Dictionary = None,
    show_sql: options.ShowSql = False,
    count: Annotated[int | None, typer.Option("-n", metavar="N", help="Show only so many.")] = None,
    form: options.Format = "table",
) -> None:
    """Find words for a crossword, an anagram or a rack of tiles.

    \b
    Examples:
      solver find c_r_o
      solver find --anagram porta
      solver find --rack "aeinrs?" --length 7
      solver find -d tr --letters aeklm --contains k
    """
    if shape and pattern:
        raise UsageError(_("Give the pattern once. Put quotes around one that has a *."))
    asked: dict[str, Any] = {"pattern": shape or pattern, "anagram": anagram, "rack": rack}
    asked |= {"letters": letters, "length": length, **options.facts_given(contains=contains)}
    if not any(asked.values()) and length is None:
        raise UsageError(_("Say what to find, as in: solver find c_r_o"))
    database = options.open_database(context)
    name = options.dictionary_named(database, dictionary)
    if show_sql:
        terminal.show(terminal.safe(database.find_sql(name, **asked)))
        return
    shown = database.find(
        name, **asked, count=_USUAL if count is None and form == "table" else count
    )
    if form != "table":
        show_records(shown, "word display zipf", form)
    elif shown:
        rows = [(each.display, "" if each.zipf is None else number(each.zipf, 1)) for each in shown]
        terminal.show(table((_("word"), "zipf"), rows))
    if len(shown) < shown.total:
        terminal.note(_("{total} words fit. For more of them, give -n.", total=shown.total))
    else:
        terminal.note(_n("{count} word fits.", "{count} words fit.", count=shown.total))
