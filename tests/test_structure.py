"""The rules of the layout, which docs/architecture.md explains."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module

import pytest
from support import ROOT

import solver
from solver.messages import Text

PACKAGE = ROOT / "solver"
CLIENTS = ("cli", "web")
#: A folder may import only from its own line and from those above it.
LAYERS = (
    "messages resources",
    "errors progress threads compiled children",
    "language",
    "rules schema",
    "sql prior",
    "db",
    "files",
    "hangman",
    "wordle",
    "ingest",
    "shares",
    "record",
    "api",
)
LAYER_OF = {name: at for at, line in enumerate(LAYERS) for name in line.split()}
MODULES = {path.relative_to(PACKAGE): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}


def part_of(path):
    return path.parts[0].removesuffix(".py")


def imported_parts(source):
    """Folders of the package, or "" for a public name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom | ast.Import):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for package, part, *_ in (f"{start}{each.name}.".split(".") for each in node.names):
                if package == "solver":
                    yield "" if part in solver.__all__ else part


def test_clients_import_only_the_public_api_and_the_messages():
    allowed = {"", "messages", *CLIENTS}
    imports = {
        (str(path), part)
        for path, source in MODULES.items()
        if part_of(path) in CLIENTS
        for part in imported_parts(source.replace("solver.files.encoding", "plumbing"))
    }
    assert imports
    assert [each for each in imports if each[1] not in allowed] == []


def test_imports_point_one_way():
    assert [
        (str(path), part)
        for path, source in MODULES.items()
        if part_of(path) in LAYER_OF
        for part in imported_parts(source)
        if LAYER_OF.get(part, len(LAYERS)) > LAYER_OF[part_of(path)]
    ] == []


def test_no_client_keeps_a_connection_open():
    holders = {part_of(path) for path, source in MODULES.items() if ".reading()" in source}
    assert "db" in holders and holders.isdisjoint({"api", *CLIENTS})


def test_a_hint_loads_nothing_that_only_files_and_upgrades_need(small_file):
    script = "import sys; from solver.cli.app import run; run(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "--db", small_file, "hint", "carro:GBGBG"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "duckdb" in loaded
    assert loaded.isdisjoint({"chardet", "filelock", "psutil", "alembic", "numba", "langcodes"})


def catalogue():
    names = [path.stem for path in (PACKAGE / "messages").glob("*.py")]
    says = (getattr(import_module(f"solver.messages.{name}"), "Say", None) for name in names)
    return [text for say in says if say for text in vars(say).values() if isinstance(text, Text)]


def test_each_code_is_one_text_and_is_used():
    codes = [text.code for text in catalogue()]
    assert len(codes) == len(set(codes)) > 100
    users = "".join(MODULES.values())
    assert [code for code in codes if not re.search(rf"[.']{code}\b", users)] == []


def test_nothing_below_the_clients_names_a_flag():
    named = [
        t.code for t in catalogue() if re.search(r"(?<!\w)--?[a-z]", f"{t.one}{t.many}{t.fix}")
    ]
    assert named == ["skipped_by_length"]  # A released value in the report, which programs compare.


@pytest.mark.parametrize("name", solver.__all__)
def test_each_public_name_is_in_the_manual(name):
    assert getattr(solver, name)
    assert f"`{name}" in (ROOT / "docs/python.md").read_text("utf-8")


def imported_modules(node):
    if isinstance(node, ast.ImportFrom) and node.module.startswith("solver."):
        yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))


def test_no_modules_import_each_other():
    names = {f"solver.{'.'.join(path.with_suffix('').parts)}": path for path in MODULES}
    graph = {
        name: {m for node in ast.parse(MODULES[path]).body for m in imported_modules(node)}
        for name, path in names.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) > len(names)
