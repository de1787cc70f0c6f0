"""Checks that a database file gives the same rows in every DuckDB that the manual names.

    .venv/bin/python scripts/check_clients.py FILE

Each is installed in a temporary folder. DuckDB-Wasm needs Node.js.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

#: The oldest, the one that the package falls back on, and the newest.
RELEASES = ("duckdb==1.4.*", "duckdb==1.5.*", "duckdb")
WASM = "@duckdb/duckdb-wasm@1.32.0"

_MINE = """CREATE TEMP TABLE mine AS
    SELECT 1 AS id, ['torça:YBBBG', 'fatia:GGGGG'] AS turns, 'Fatiá' AS word, 2 AS weight"""
#: Every public macro and view. A row comes back as one text, which all clients give alike.
_RELATIONS = (
    "candidates('termo', ['torça:YBBBG'], exclude := 'e', n := 5)",
    "suggestions('dueto', ['torça:YBBBG,BBBBB'], n := 3)",
    "ratings('termo', ['areio', 'torça'])",
    "hints('termo', 'mine')",
    "reviews('termo', 'mine')",
    "suggestions('termo', weights := 'mine')",
    "play('dueto', ['certo força'], openers := ['selim'])",
    "find_words('tr', anagram := 'IŞIK')",
    "(SELECT count(*) FROM words_in_play('letreco'))",
    "(SELECT count(*) FROM hangman_words('pt', length := 3))",
    "(SELECT word FROM hangman_candidates('pt', '_ira_a', category := 'animal', n := 3))",
    "(SELECT letter FROM hangman_letters('pt', '_a_a_', missed := 'eo', n := 3))",
    "(SELECT feedback('carro', 'certo'), normalise('tr', 'IŞIK'), written('pt', 'a'))",
    "(SELECT sort_key('tr', 'ç') < sort_key('tr', 'd'))",
    "(SELECT word FROM (VALUES ('termo')) AS g(name), LATERAL candidates(g.name, n := 1))",
    *(f"(SELECT count(*) FROM {view})" for view in ("games", "history", "used_words")),
    *(f"(SELECT count(*) FROM {view})" for view in ("word_categories", "category_names")),
    "(SELECT count(*) FROM word_letters WHERE word = 'certo')",
    "(SELECT count(*) FROM letter_frequency WHERE dictionary = 'tr' AND length = 3)",
)
_QUERIES = [
    f"SELECT concat_ws(' ', *COLUMNS(*)) AS line FROM (SELECT COLUMNS(*)::VARCHAR FROM {each})"
    for each in _RELATIONS
]
_SETTINGS = "SET autoload_known_extensions = false; SET autoinstall_known_extensions = false"

_PYTHON = """
import duckdb, json, sys
path, setup, queries = json.load(sys.stdin)
connection = duckdb.connect(path, read_only=True)
connection.execute(setup + "; SET enable_progress_bar = false")
found = [[line for (line,) in connection.execute(query).fetchall()] for query in queries]
print(json.dumps([duckdb.__version__, found]))
"""
_NODE = """
const duckdb = require("@duckdb/duckdb-wasm/blocking"), fs = require("fs");
const [path, setup, queries] = JSON.parse(fs.readFileSync(0));
const mainModule = require.resolve("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm");
const bundles = { mvp: { mainModule }, eh: { mainModule } };
duckdb.createDuckDB(bundles, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME).then(async (db) => {
  await db.instantiate();
  db.registerFileBuffer("words.duckdb", fs.readFileSync(path));
  db.open({ path: "words.duckdb", accessMode: duckdb.DuckDBAccessMode.READ_ONLY });
  const connection = db.connect();
  connection.query(setup);
  const found = queries.map((query) => connection.query(query).toArray().map((row) => row.line));
  console.log(JSON.stringify([`Wasm ${db.getVersion()}`, found]));
}).catch((error) => { console.error(String(error.message)); process.exit(1); });
"""


def answers(file: Path, folder: str, *command: str) -> tuple[str, list[list[str]]]:
    """Both programs look for their DuckDB in the folder first."""
    asked = json.dumps([str(file), f"{_SETTINGS}; {_MINE}", _QUERIES])
    done = subprocess.run(
        command, cwd=folder, input=asked, stdout=subprocess.PIPE, text=True, check=True
    )
    # Sums differ in their last digits with the order of their terms.
    version, found = json.loads(re.sub(r"(\.\d{6})\d+", r"\1", done.stdout))
    return version, found


def main() -> None:
    file = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        _, expected = answers(file, folder, sys.executable, "-c", _PYTHON)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", "."]
    clients = [([*pip, each], [sys.executable, "-c", _PYTHON]) for each in RELEASES]
    clients.append((["npm", "install", "--silent", "--prefix", ".", WASM], ["node", "-e", _NODE]))
    for install, command in clients:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(install, cwd=folder, check=True)
            version, found = answers(file, folder, *command)
        for relation, ours, theirs in zip(_RELATIONS, expected, found, strict=True):
            if not ours or ours != theirs:
                sys.exit(f"DuckDB {version} gives {theirs} for {relation}, and not {ours}.")
        print(f"DuckDB {version} gives the same rows.")


if __name__ == "__main__":
    main()
