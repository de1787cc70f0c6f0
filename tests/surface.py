"""What programs may rely on, as a flat set of facts that a later release must still hold.

To pin a release, run this at its commit: python tests/surface.py > tests/fixtures/surface-NAME.txt
"""

import dataclasses
import inspect
import io
import json
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import duckdb
import typer
from support import WORDS

import solver
from solver.cli.app import build, run

#: Run in order, on one database.
COMMAND_LINES = """
    ingest {list} --name pt --lang pt --replace
    dicts
    export pt
    hint carro:GBGBG
    candidates carro:GBGBG
    letters
    openers
    review carro certo --secret certo
    hangman _a_a
    bench wordle --games 3
    bench hangman --lives 1 --games 30
    tree --opener carro
    words add zebra
    words ban zebra
    words unban zebra
    remove pt
"""


def commands(group=None, path=()):
    group = group or typer.main.get_command(build())
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def flags():
    for path, command in [((), typer.main.get_command(build())), *commands()]:
        for option in command.params:
            for flag in option.opts:
                if flag.startswith("-"):
                    yield " ".join(["flag", *path, flag])


def keys(value, path):
    yield path
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        for key, item in value.items():
            # Numbers and single letters are data, not names.
            if len(str(key)) > 1 and not str(key).isdigit():
                yield from keys(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from keys(item, path)


def outputs(database, listed):
    def printed(*arguments):
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            assert run(["--db", str(database.path), *arguments]) == 0, err.getvalue()
        return out.getvalue()

    for line in COMMAND_LINES.strip().splitlines():
        words = [word.format(list=listed) for word in line.split()]
        name = " ".join(words[: 2 if words[0] in ("bench", "words") else 1])
        yield from keys(json.loads(printed(*words, "--format", "json")), f"json {name} ")
        if name != "remove":
            header = printed(*words, "--format", "csv").splitlines()[0].split(",")
            yield from (f"csv {name} {at} {column}" for at, column in enumerate(header, 1))


def python_names(database, listed):
    yield from (f"python solver.{name}" for name in solver.__all__ if getattr(solver, name))
    report = database.ingest(listed, name="pt", lang="pt")
    game, hangman = database.new_game(), database.new_hangman("_a_a")
    turn = game.play("carro:GBGBG")
    for thing in (database, game, hangman):
        for name in (name for name in dir(thing) if name == "__init__" or name[0] != "_"):
            owner, member = type(thing).__name__, getattr(thing, name)
            if name == "__init__" and thing is not database:
                continue
            yield f"python {owner}.{name}"
            listing = inspect.signature(member).parameters if inspect.ismethod(member) else {}
            for at, each in enumerate(listing.values(), 1):
                if each.kind != each.VAR_KEYWORD:
                    yield f"python {owner}.{name}({each.name})"
                if each.kind == each.POSITIONAL_OR_KEYWORD:
                    yield f"python {owner}.{name}({at}: {each.name})"
    results = [report, turn, game.hint(), game.review(), game.tree("carro"), hangman.hint()]
    results += [game.candidates()[0], game.letters()[0], game.rules]
    results += [database.dictionaries()[0], database.sql("SELECT 1")]
    for result in results:
        yield from keys(result, f"python {type(result).__name__}")


def schema(database):
    with duckdb.connect(database.path, read_only=True) as connection:
        columns = "SELECT table_name, column_index, column_name, data_type FROM duckdb_columns()"
        internal = "('alembic_version', 'bundled_editions', 'opener_cache')"
        query = f"{columns} WHERE NOT internal AND table_name NOT IN {internal}"
        yield from (" ".join(map(str, ["sql", *row])) for row in connection.sql(query).fetchall())


def surface(folder):
    listed = folder / "list.txt"
    listed.write_text("\n".join([*WORDS["pt"].split(), "mp3"]), "utf-8")
    database = solver.Database(folder / "surface.duckdb", bundled=False)
    with duckdb.connect(database.path) as connection:
        connection.execute("INSERT INTO bundled_editions VALUES ('pt', 999), ('tr', 999)")
    facts = {*flags(), *schema(database), *python_names(database, listed)}
    return {fact.strip() for fact in facts | set(outputs(database, listed))}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print("\n".join(sorted(surface(Path(scratch)))))
