import re

import duckdb
import pytest
from support import ROOT

from solver.language import Language
from solver.language.profile_files import read_profile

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
    assert (guess[0], secret[0], round(secret[2], 2), game[2]) == ("selim", "fatia", 0.99, True)
