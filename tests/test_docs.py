import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import duckdb
import pytest
from support import ROOT

from solver import Database, Game, Hangman
from solver.ingest.alphabet import read_profile
from solver.language import Language

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    # Tiles in a transcript, such as [B](R), look like links.
    prose = re.sub("```.*?```", "", page.read_text("utf-8"), flags=re.S)
    links = re.findall(r"\]\(([^)#:]+)[)#]", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_runs(bundled_file, monkeypatch):
    monkeypatch.setenv("SOLVER_DB", str(bundled_file))
    names = {}
    exec(block("docs/python.md", "python"), names)
    assert len(names["game"].turns) == 2


def test_the_example_profile_is_valid(tmp_path):
    (tmp_path / "az.toml").write_text(block("docs/ingesting.md", "toml"), "utf-8")
    assert read_profile(tmp_path / "az.toml", Language("az")).word("IŞIQ") == "ışıq"


def test_the_readmes_queries_give_what_it_says(bundled_file):
    with duckdb.connect(bundled_file, read_only=True) as plain:
        lines = block("README.md", "sql").splitlines()
        guess, secret, game = (plain.execute(line).fetchone() for line in lines)
        assert plain.execute("FROM candidates('Termo') LIMIT 1").fetchall()
    assert (guess[0], secret[0], round(secret[2], 2), game[2]) == ("senil", "fatia", 0.99, True)


@pytest.mark.slow
def test_the_study_draws_its_plot(bundled_file, tmp_path):
    script = block("docs/study.md", "python") + "assert spread.games.sum() == 100"
    settings = {**os.environ, "SOLVER_DB": str(bundled_file), "MPLBACKEND": "agg"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=settings, check=True)
    assert (tmp_path / "guesses.png").stat().st_size


def test_the_lists_for_a_game_of_ones_own(db, load, tmp_path, monkeypatch):
    (tmp_path / "es.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .")
    stems = "cerdo/S mundo/S salir/S árbol/S gato/S zorra/S Pedro Campo campo/S mamás mamas"
    load(["11", *stems.split()], lang="es", file="es.dic", name="es", ignore_accents=True)
    db.ban_words("es", "zorra")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/own-game.md").read_text("utf-8")
    with duckdb.connect(db.path, read_only=True) as plain:
        for query in re.findall("```sql\n(.*?)```", page, re.S):
            plain.execute(query)
    answers, accepted = (
        Path(f"{name}.txt").read_text().split() for name in ("answers", "accepted")
    )
    assert answers == ["arbol", "cerdo", "mundo", "salir"]
    assert set(accepted) == {*answers, "gatos", "campo", "mamas"}
    days = [each["day"] for each in json.loads(Path("schedule.json").read_bytes())]
    assert days == [f"2030-01-0{day}" for day in range(1, 5)]
    assert "mamas,mamás" in Path("spellings.csv").read_text("utf-8")


@pytest.mark.parametrize("kind", [Database, Game, Hangman])
def test_the_python_tables_are_the_signatures(kind):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    section = page.partition(f"## `{kind.__name__}`")[2].partition("\n## ")[0]
    cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.M))
    for name, listed in re.findall(r"`(\w+)\((.*?)\)`", cells):
        real = list(inspect.signature(getattr(kind, name)).parameters.values())[1:]
        by_place, _, by_name = (re.findall(r"\w+", each) for each in listed.partition("*"))
        assert by_place == [p.name for p in real if p.kind == p.POSITIONAL_OR_KEYWORD], name
        unpacked = (get_args(p.annotation)[0] for p in real if p.kind == p.VAR_KEYWORD)
        keywords = [keyword for group in unpacked for keyword in group.__annotations__]
        assert set(by_name) <= {*keywords, *(p.name for p in real if p.kind == p.KEYWORD_ONLY)}, (
            name
        )
    public = [name for name in vars(kind) if not name.startswith("_")]
    assert [name for name in public if f"`{name}" not in section] == []
