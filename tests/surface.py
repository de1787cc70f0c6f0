"""What programs may rely on, as a flat set of facts that a later release must still hold.

To pin what the manual shows at a release: python tests/surface.py > tests/fixtures/surface.txt
"""

import dataclasses
import inspect
import io
import json
import re
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import duckdb
import typer
from support import ROOT, WORDS

import solver.schema
from solver.cli.app import build, run
from solver.web.routes import API

#: Run in order, on one database.
COMMAND_LINES = """
    ingest {list} --name pt --lang pt --replace
    dicts
    export pt
    hint carro:GBGBG
    hint carro:GBGBG --nudge
    hint carro:GBGBG --try certo
    candidates carro:GBGBG
    letters
    openers
    openers -n 2 --together
    find c_r_o
    games add mine -d pt
    games
    games remove mine
    stats
    history
    practice --secret certo
    review carro certo --secret certo
    hangman _a_a
    hangman _a_a --list
    categories add things {list}
    categories
    bench wordle --games 3
    bench hangman --lives 1 --games 30
    tree --opener carro
    words add zebra
    words ban zebra
    words used certo
    words list
    words clear used certo
    words unban zebra
    config
    categories remove things
    remove pt
"""
#: A second run of these would find nothing to do.
ONCE = ("remove", "categories remove", "games remove")
#: A call of each public macro that gives rows.
TABLE_MACROS = {
    "candidates": "'termo'",
    "suggestions": "'termo'",
    "play": "'termo', ['certo']",
    "words_in_play": "'termo'",
    "ratings": "'termo', ['certo']",
    "hints": "'termo', 'mine'",
    "reviews": "'termo', 'mine'",
    "find_words": "'pt', 'c*'",
    "hangman_words": "'pt'",
    "hangman_candidates": "'pt', '_a_a'",
    "hangman_letters": "'pt', '_a_a'",
}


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
        typed = patch("sys.stdin", io.TextIOWrapper(io.BytesIO(b"certo")))
        with typed, redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            assert run(["--db", str(database.path), *arguments]) == 0, err.getvalue()
        return out.getvalue()

    for line in COMMAND_LINES.strip().splitlines():
        words = [word.format(list=listed) for word in line.split()]
        name = " ".join(words[: 2 if words[0] in ("bench", "words", "categories", "games") else 1])
        name += "".join(f" {word}" for word in words if word in ("--nudge", "--try", "--list"))
        yield from keys(json.loads(printed(*words, "--format", "json")), f"json {name} ")
        if name not in ONCE:
            header = printed(*words, "--format", "csv").splitlines()[0].split(",")
            yield from (f"csv {name} {at} {column}" for at, column in enumerate(header, 1))


def python_names(database, listed):
    yield from (f"python solver.{name}" for name in solver.__all__ if getattr(solver, name))
    yield from (f"python solver.schema.{name}" for name in solver.schema.__all__)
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
                if each.kind == each.VAR_KEYWORD:
                    keywords = get_args(each.annotation)[0].__annotations__
                    yield from (f"python {owner}.{name}({keyword})" for keyword in keywords)
                else:
                    yield f"python {owner}.{name}({each.name})"
                if each.kind == each.POSITIONAL_OR_KEYWORD:
                    yield f"python {owner}.{name}({at}: {each.name})"
    results = [report, turn, game.hint(), game.review(), game.tree("carro"), hangman.hint()]
    results += [game.candidates()[0], game.letters()[0], game.rules]
    results += [database.dictionaries()[0], database.sql("SELECT 1")]
    results += [game.nudge(), game.try_word("certo"), *game.bench(games=2)]
    game.play("certo:GGGGG")
    results += [game.save(), *database.stats(), *database.find("pt", pattern="c_r_o")]
    for result in results:
        yield from keys(result, f"python {type(result).__name__}")


def routes():
    for name, endpoint in API.items():
        for parameter in ["", *endpoint.parameters.split()]:
            yield f"http {endpoint.method} /api/{name} {parameter}"


def schema(database):
    """A fact `sql NAME has N columns` stops a table, view or macro from gaining one."""
    with duckdb.connect(database.path, read_only=True) as connection:
        macros = connection.sql(
            """SELECT function_name, function_type, parameters FROM duckdb_functions()
            WHERE schema_name = 'main' AND NOT internal"""
        ).fetchall()
        tables = {name for (name,) in connection.sql("SHOW TABLES").fetchall()}
        tables -= {"alembic_version", "bundled_editions", "opener_cache"}
        relations = {name: name for name in tables}
        connection.execute("CREATE TEMP TABLE mine AS SELECT 1 AS id, ['certo:GGGGG'] AS turns")
        for name, kind, parameters in macros:
            yield from (f"sql {name}({at}: {each})" for at, each in enumerate(parameters, 1))
            if kind == "table_macro":
                relations[f"{name}()"] = f"{name}({TABLE_MACROS[name]})"
        for name, relation in relations.items():
            columns = connection.sql(f"DESCRIBE FROM {relation}").fetchall()
            yield f"sql {name} has {len(columns)} columns"
            yield from (f"sql {name} {at} {c[0]} {c[1]}" for at, c in enumerate(columns, 1))


def surface(folder):
    listed = folder / "list.txt"
    listed.write_text("\n".join([*WORDS["pt"].split(), "mp3"]), "utf-8")
    database = solver.Database(folder / "surface.duckdb", bundled=False)
    with duckdb.connect(database.path) as connection:
        connection.execute("INSERT INTO bundled_editions VALUES ('pt', 999), ('tr', 999)")
    facts = {*flags(), *routes(), *python_names(database, listed), *schema(database)}
    return {fact.strip() for fact in facts | set(outputs(database, listed))}


def shown(facts, root=ROOT):
    """Those whose name the manual has. A relation's columns all count, since * shows them."""
    pages = [root / "README.md", *root.glob("docs/*.md")]
    manual = "".join(page.read_text("utf-8") for page in pages).replace("-", "_")
    names = set(re.findall(r"\w+", manual))
    last = {fact: re.findall(r"\w+", fact.replace("-", "_"))[-1] for fact in facts}
    return {fact for fact in facts if fact.startswith(("sql", "csv")) or last[fact] in names}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print("\n".join(sorted(shown(surface(Path(scratch))))))
