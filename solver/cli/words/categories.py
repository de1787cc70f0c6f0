"""solver categories: listing hangman's categories, and adding one's own."""

from typing import Annotated

import typer

from solver import Reading, UsageError
from solver.cli import options, terminal
from solver.cli.options import Dictionary, dictionary_named
from solver.cli.output import number, show_records, show_rows, table
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n, worded
from solver.messages.hangman import typed_name

categories = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME", help="The category.")]


@categories.callback(invoke_without_command=True)
def listing(
    context: typer.Context,
    dictionary: Dictionary = None,
    form: options.Format = "table",
) -> None:
    """List hangman's categories, or add your own.

    \b
    Examples:
      solver categories -d tr
      solver categories add pokemon pokemon.txt
    """
    if context.invoked_subcommand:
        if dictionary:
            raise UsageError(_("Put -d after {command}.", command=context.invoked_subcommand))
        return
    database = options.open_database(context)
    dictionary = dictionary_named(database, dictionary)
    listed = database.categories(dictionary)
    if form != "table":
        show_records(listed, "name label word_count", form)
    elif listed:
        rows = [
            (worded(typed_name(each.name)), worded(each.label), number(each.word_count))
            for each in listed
        ]
        terminal.show(table((_("category"), _("holds"), _("words")), rows))
    else:
        terminal.note(
            _("{name} has no categories. See: solver categories add --help", name=dictionary)
        )


@categories.command()
@with_options()
def add(
    context: typer.Context,
    name: Name,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="One word or phrase a line, or - for stdin.")
    ],
    dictionary: Dictionary = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Add a category from a file, or add to one that is there.

    The file takes the place of any that you added under that name before.

    \b
    Example:
      solver categories add hayvan kuşlar.txt -d tr
    """
    database = options.open_database(context)
    dictionary = dictionary_named(database, dictionary)
    added = database.add_category(dictionary, name, file, **reading)
    if form != "table":
        show_records([added], "name label word_count", form)
    terminal.note(
        _n(
            "The category {name} of {dictionary} now has {count} entry.",
            "The category {name} of {dictionary} now has {count} entries.",
            count=added.word_count,
            name=added.name,
            dictionary=dictionary,
        )
    )


@categories.command()
def remove(
    context: typer.Context,
    name: Name,
    dictionary: Dictionary = None,
    form: options.Format = "table",
) -> None:
    """Take out what you added to a category.

    \b
    Example:
      solver categories remove pokemon
    """
    database = options.open_database(context)
    dictionary = dictionary_named(database, dictionary)
    count = database.remove_category(dictionary, name)
    if form != "table":
        show_rows(("dictionary", "removed"), [(dictionary, count)], form)
    terminal.note(_n("Removed {count} entry.", "Removed {count} entries.", count=count))
