"""solver ingest"""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from solver.cli import options, system, terminal
from solver.cli.output import fields, show_json, show_records
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver import IngestReport

_WEIGHTS = {
    "counts": "the file's counts",
    "wordfreq": "word frequencies from wordfreq",
    "export": "as exported",
    "answers": "equal among the answers",
    "equal": "all equal",
}


def _text(metavar: str, help_text: str) -> Any:
    return typer.Option(metavar=metavar, help=help_text)


def ingest(
    context: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Word lists; - is stdin.")],
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="What to call the dictionary.")
    ],
    lang: Annotated[str, _text("CODE", "Its language: pt, tr, en, es, or any other.")],
    answers: Annotated[str | None, _text("FILE", "The words that may be secrets.")] = None,
    uniform: Annotated[bool, typer.Option("--uniform", help="Give all words one weight.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a dictionary; additions and bans stay.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, but store nothing.")] = False,
    length: Annotated[int | None, _text("N", "Keep only words of up to N letters.")] = None,
    encoding: Annotated[str | None, _text("NAME", "Such as utf-8 or cp1254.")] = None,
    column: Annotated[str | None, _text("NAME|N", "The column of words, or all.")] = None,
    count_column: Annotated[str | None, _text("NAME|N", "The column of counts, or none.")] = None,
    decimal: Annotated[str | None, _text("point|comma", "The counts' decimal separator.")] = None,
    sheet: Annotated[str | None, _text("NAME", "Which sheet of a spreadsheet.")] = None,
    alphabet: Annotated[str | None, _text("LETTERS", "The game's letters, in order.")] = None,
    fold: Annotated[str | None, _text("áà=a,é=e", "Letters that count as others.")] = None,
    profile: Annotated[str | None, _text("FILE", "A language profile, in TOML.")] = None,
    source: Annotated[str | None, _text("TEXT", "Where the list comes from.")] = None,
    licence: Annotated[str | None, _text("TEXT", "The list's licence.")] = None,
    form: options.Format = "table",
) -> None:
    """Load a dictionary from word lists.

    Reads text, CSV, JSON, xlsx, Parquet and Hunspell, gzipped or not, and finds the format and
    the encoding itself.

    \b
    Examples:
      solver ingest palabras.txt --name es --lang es --fold á=a,é=e,í=i,ó=o,úü=u
      solver ingest pl_PL.dic --name pl --lang pl --length 5
      solver ingest guesses.txt --answers answers.txt --name en --lang en
    """
    given = {key: value for key, value in context.params.items() if key not in ("files", "form")}
    report = options.open_database(context).ingest(system.expanded(files), **given)
    if form == "json":
        show_json(report)
    elif form == "csv":
        show_records([report], "name read stored duplicates skipped", form)
    else:
        terminal.show(_report_view(report))
    for text in report.notes:
        terminal.note(text)
    if dry_run:
        terminal.note(_("This was a dry run: nothing was stored."))
    elif form == "table":
        command = options.command_line(context, "solve", "-d", name, flags=())
        terminal.note(_("Play it: {command}", command=command))


def _report_view(report: "IngestReport") -> str:
    lines = []
    for file in report.files:
        how = [file.format, file.encoding]
        how += [file.column and f"words: column {file.column}"] * (file.column != "all")
        how += [file.count_column and f"counts: column {file.count_column}"]
        lines += [("File", file.file), ("Read as", "; ".join(filter(None, how)))]
    inferred = " (inferred)" if report.alphabet_inferred else ""
    lines += [("Alphabet", report.alphabet + inferred), ("Weights", _WEIGHTS[report.weights])]
    digits = len(f"{report.read:,}")
    counts = {"Read": report.read, "Stored": report.stored, "Duplicates": report.duplicates}
    counts |= {"Answers": report.answers} if report.answers else {}
    lines += [
        (label, f"{n:{digits},}") for label, n in (counts | {"Skipped": report.skipped}).items()
    ]
    for each in report.skipped_by_reason:
        examples = ": " + ", ".join(each.examples) if each.examples else ""
        lines.append(("", f"{each.count:{digits},} {each.reason}{examples}"))
    return fields(lines)
