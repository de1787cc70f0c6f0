"""Strategies that are a SELECT in a file."""

import re
import shutil
import subprocess

import duckdb
import pytest
from support import ROOT

from solver import SolverError
from solver.wordle.strategies.sql import EXAMPLES


@pytest.fixture
def mine(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "mine.sql").write_text(text, encoding)
        return tmp_path / "mine.sql"

    return written


@pytest.mark.parametrize("name", ["positional", "frequency"])
def test_a_copy_of_an_example_plays_as_the_built_in_one(db, tmp_path, monkeypatch, name):
    copy, started, start = shutil.copy(EXAMPLES / f"{name}.sql", tmp_path), [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(a) or start(*a, **k))
    ours, theirs = db.new_game("dueto").bench([name, copy], games=5)
    assert theirs.plays == ours.plays
    assert len(started) == 1


def test_a_file_reads_the_candidates_the_legal_guesses_and_the_turns(db, mine):
    path = mine(
        """-- It's mine; a probe scores its turn.
        SELECT word,
            chance + (SELECT max(turn) FROM turns WHERE marks = 'BBBGG') * (chance = 0)::INT
            AS score
        FROM playable WHERE l1 IN ('c', 'p') AND (SELECT sum(chance) FROM remaining) > 0.99; -- End
        """,
        "utf-16",
    )
    game = db.new_game("wordle", dictionary="pt", hard=True, strategy=path)
    game.play("posto:BBBGG")
    found = [(each.word, each.score) for each in game.suggestions(9)]
    probes = [(word, 1) for word in ("custo", "parto", "perto", "posto", "prato", "preto")]
    assert found == [*probes, ("certo", 0.333333333), ("curto", 0.333333333)]
    assert [each.word for each in game.candidates()] == ["certo", "curto", "dueto"]
    with duckdb.connect(db.path, read_only=True) as plain:
        assert [row[::2] for row in plain.execute(game.hint_sql()).fetchall()] == found


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SELECT word FROM remaining", "columns word and score, but it returns: word"),
        ("SELECT 'zzzzz' AS word, 1 AS score", "'zzzzz', which is not a legal guess"),
        ("SELECT word, 1 AS score FROM playable UNION SELECT 'mundo', 0", "'mundo', which is not"),
        ("SELECT word, NULL AS score FROM remaining", "scored no word"),
        ("SELECT word, 1 / 0 AS score FROM remaining", "division by zero"),
        ("SELECT 1; DELETE FROM words", "one SELECT"),
        ("", "one SELECT"),
        ("SELECT word,\n  nonsense AS score FROM remaining", "LINE 2: +nonsense"),
        ("SELECT content AS word, 1 AS score FROM read_text('{path}')", "cannot reach files"),
    ],
)
def test_a_bad_file_is_a_clear_error(db, mine, tmp_path, text, cause):
    game = db.new_game(hard=True, strategy=mine(text.format(path=tmp_path / "mine.sql")))
    game.play("carro:GBGBG")
    with pytest.raises(SolverError, match=f"(?s)mine.sql.*{cause}"):
        game.suggestions()


def test_a_missing_file_is_named(cli):
    outcome = cli("hint", "--strategy", "missing.sql")
    assert (outcome.status, "missing.sql" in outcome.err) == (1, True)


def test_a_benchmark_stops_a_strategy_that_never_finishes(cli, mine):
    outcome = cli("bench", "wordle", "--strategy", mine("SELECT 'mundo' AS word, 1 AS score"))
    assert (outcome.status, "no nearer" in outcome.err) == (1, True)


def test_the_manuals_example_wins_its_games(db, mine):
    example = re.search("```sql\n(.*?)```", (ROOT / "docs/strategies.md").read_text("utf-8"), re.S)
    (result,) = db.new_game("wordle-tr").bench(mine(example[1]), games=5)
    assert result.won == 5
