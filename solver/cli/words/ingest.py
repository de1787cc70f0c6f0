"""solver ingest"""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.cells import cell_len

from solver import Change, FileReport, IngestOptions, IngestReport
from solver.cli import options, system, terminal
from solver.cli.output import fields, number, show_json, show_records
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n, worded

#: The report's screen shows no more of an alphabet than this.
_MOST_LETTERS = 300
#: With more lengths than this, a list is a whole language, and only JSON has each one.
_MOST_LENGTHS = 4
#: Room for the report's labels, in any locale.
_LABELS = 14


@with_options()
def ingest(
    context: typer.Context,
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE", help="Word lists; - is stdin. Default: wordfreq's words."),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What to call the dictionary.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="CODE", help="Its language: pt, tr, en, es, or any other.")
    ] = None,
    *,
    given: IngestOptions,
    form: options.Format = "table",
) -> None:
    """Load a dictionary from word lists.

    Reads text, CSV, JSON, xlsx, Parquet and Hunspell, packed or not, and any other layout with
    --query. All but an export need --name and --lang.

    \b
    Examples:
      solver ingest es_ES.dic --name es --lang es --ignore-accents --keep ñ
      solver ingest --name it --lang it --length 5
      solver ingest words.db --name tr2 --lang tr --query "SELECT word FROM w"
      solver ingest pau.txt --name pau --lang pau --alphabet a,b,ch,d,e,i,k,ng
      solver ingest guesses.txt --answers answers.txt --name en --lang en
    """
    database = options.open_database(context)
    report = database.ingest(system.expanded(files or ()), name=name, lang=lang, **given)
    if form == "json":
        show_json(report)
    elif form == "csv":
        show_records([report], "name read stored duplicates skipped", form)
    else:
        terminal.show(_report_view(report))
    for text in report.notes:
        terminal.note(text)
    if report.dry_run:
        terminal.note(_("This was a dry run: nothing was stored."))
    elif form == "table":
        terminal.offer(_("Play it: {command}", command=_play_command(context, report)))


def _play_command(context: typer.Context, report: IngestReport) -> str:
    if report.game_length is None:
        blanks = str(max(report.lengths, key=report.lengths.__getitem__))
        return options.command_line(context, "hangman", "-d", report.name, blanks, flags=())
    rules = options.open_database(context).game(report.name)
    if (rules.dictionary, rules.length) == (report.name, report.game_length):
        return options.play_command(context, rules.game)
    length = "--length", str(report.game_length)
    return options.command_line(context, "solve", "-d", report.name, *length, flags=())


def _report_view(report: IngestReport) -> str:
    lines = []
    for file in report.files:
        lines += [(_("File"), file.file), (_("Read as"), "; ".join(_how_read(file)))]
    lines += [
        (_("Language"), f"{report.language_name or '?'} ({report.language})"),
        (_("Alphabet"), _alphabet(report)),
        (_("Weights"), _weights(report.weights)),
        (_("Acceptance"), _acceptance(report.acceptance)),
    ]
    return fields([*lines, *_counts(report), (_("Lengths"), _lengths(report))])


def _how_read(file: FileReport) -> Iterator[str]:
    yield worded(file.format)
    if file.encoding:
        yield file.encoding
    if file.column and file.column != "all":
        yield _("words: column {column}", column=file.column)
    if file.count_column:
        yield _("counts: column {column}", column=file.count_column)


def _alphabet(report: IngestReport) -> str:
    # With spaces after its commas, a long alphabet can be broken into lines.
    letters = report.alphabet.replace(",", ", ")
    if len(letters) > _MOST_LETTERS:
        count = report.alphabet.count(",") + 1 if "," in letters else len(letters)
        start = letters[: _MOST_LETTERS // 10].rsplit(",", 1)[0]
        letters = _n(
            "{start}… {count} tile in all",
            "{start}… {count} tiles in all",
            count=count,
            start=start,
        )
    return _("{letters} (inferred)", letters=letters) if report.alphabet_inferred else letters


def _weights(source: str) -> str:
    return {
        "counts": _("the file's counts, which games level off; if they are chances: --chances"),
        "chances": _("the file's numbers, as chances"),
        "wordfreq": _("word frequencies from wordfreq"),
        "export": _("as exported"),
        "answers": _("equal among the answers"),
        "equal": _("all equal"),
    }[source]


def _acceptance(assumed: str) -> str:
    return {
        "sure": _("sure, as a game's own list; if not: --acceptance estimated"),
        "estimated": _("estimated; for a game's own list: --acceptance sure"),
        "export": _("as exported"),
    }[assumed]


def _counts(report: IngestReport) -> Iterator[tuple[str, str]]:
    def figure(count: int) -> str:
        return number(count).rjust(len(number(report.read)))

    yield _("Read"), figure(report.read)
    yield _("Stored"), figure(report.stored)
    yield _("Duplicates"), figure(report.duplicates)
    if report.answers:
        yield _("Answers"), figure(report.answers)
    yield _("Skipped"), figure(report.skipped)
    for each in report.skipped_by_reason:
        yield "", _with_examples(f"{figure(each.count)} {worded(each.reason)}", each.examples)
    yield _("Changed"), figure(report.changed)
    for change in report.changed_by_rule:
        yield "", _with_examples(f"{figure(change.count)} {worded(change.rule)}", change.examples)
        indent = " " * (len(figure(0)) + 1)
        yield from (("", indent + line) for line in _consequences(change))


def _with_examples(line: str, examples: list[str]) -> str:
    """As many as fit on the line, and at least one."""
    lines = [f"{line}: {', '.join(examples[:count])}" for count in range(len(examples), 0, -1)]
    fitting = (each for each in lines if cell_len(each) <= terminal.width() - _LABELS)
    return next(fitting, lines[-1] if lines else line)


def _consequences(change: Change) -> Iterator[str]:
    if change.merged:
        yield _n(
            "{count} was merged with another entry",
            "{count} were merged with other entries",
            count=change.merged,
        )
    for option, value in change.undo.items():
        flag = f"--{option} {system.quoted(value)}"
        yield _("to undo: {flag}", flag=flag)


def _lengths(report: IngestReport) -> str:
    """The words of each length, in as many columns as fit; or of the one that is to be played."""
    if report.game_length and len(report.lengths) > _MOST_LENGTHS:
        words = report.lengths[report.game_length]
        return _(
            "{length} tiles: {words}   other lengths: {others}",
            length=report.game_length,
            words=words,
            others=report.stored - words,
        )
    most = len(number(max(report.lengths.values())))
    cells = [
        _n(
            "{count} tile: {words}",
            "{count} tiles: {words}",
            count=n,
            words=number(words).rjust(most),
        )
        for n, words in report.lengths.items()
    ]
    width = max(map(len, cells))
    across = max(1, (terminal.width() - _LABELS) // (width + 3))
    rows = (cells[at : at + across] for at in range(0, len(cells), across))
    return "\n".join("   ".join(cell.rjust(width) for cell in row) for row in rows)
