from collections import defaultdict
from functools import cache

import duckdb
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import random_words

from solver import Database, SolverError, feedback
from solver.rules.turns import Turn
from solver.wordle.situation import fetch_situation
from solver.wordle.tree import search
from solver.wordle.tree.kernel import BOUND_ONLY, IMPOSSIBLE
from solver.wordle.tree.problem import tree_problem
from solver.wordle.tree.solver import TreeSolver, Width


def least_cost(weights, guesses, rules, opener=None):
    """The plain search: every legal guess at every step."""

    @cache
    def cost(secrets, turns):
        if len(turns) == rules.guesses:
            return float("inf")
        if len(secrets) == 1 and turns:
            return weights[secrets[0]]
        required, totals = rules.required_after([t for t in turns if t]), []
        for guess in [opener] if opener and not turns else guesses:
            if not required.broken_by(guess):
                parts = defaultdict(tuple)
                for secret in set(secrets) - {guess}:
                    parts[feedback(guess, secret)] += (secret,)
                # Outside hard mode, only the number of turns matters.
                after = {m: (*turns, Turn(guess, (m,)) if rules.hard else None) for m in parts}
                totals.append(sum(cost(tuple(sorted(parts[m])), after[m]) for m in parts))
        return sum(weights[secret] for secret in secrets) + min(totals)

    return cost(tuple(weights), ())


def replayed(tree, secret, rules):
    decisions, turns = {node.path: node.guess for node in tree.nodes}, []
    while not turns or turns[-1].guess != secret:
        guess = decisions[" ".join(map(str, turns))]
        assert not rules.required_after(turns).broken_by(guess)
        turns.append(Turn(guess, (feedback(guess, secret),)))
    assert len(turns) <= rules.guesses
    return [turn.guess for turn in turns]


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "hard"), [("wordle", False), ("wordle", True), ("termo", True)])
@settings(max_examples=15)
@example(seed=1, limit=4, kind="counts")
@given(
    seed=st.integers(0, 10**6), limit=st.integers(2, 4), kind=st.sampled_from(["answers", "counts"])
)
def test_the_search_equals_a_plain_exhaustive_one(
    db, load, tmp_path, preset, hard, seed, limit, kind
):
    # Words that end alike are hard to tell apart, so that the limit and the probes matter.
    listed = sorted({*(w + "a" for w in random_words(seed, 14, 2)), *random_words(seed, 4, 3)})
    if kind == "answers":
        weights = dict.fromkeys(listed[:-3], 1)
        (tmp_path / "answers").write_text("\n".join(weights))
        load(listed, lang="xx", answers=tmp_path / "answers")
    else:
        weights = {word: 2 ** (at * seed % 5) for at, word in enumerate(listed)}
        load([f"{word} {weight}" for word, weight in weights.items()], lang="xx", chances=True)
    game = db.new_game(preset, dictionary="x", length=3, guesses=limit, hard=hard)
    opener = listed[0] if seed % 2 else None
    least = least_cost(weights, listed, game.rules, opener)
    if least == float("inf"):
        with pytest.raises(SolverError, match="that is proven"):
            game.tree(opener, exact=True, width=1)
        return
    tree = game.tree(opener, exact=True, width=1)
    plays = {secret: replayed(tree, secret, game.rules) for secret in weights}
    assert {play.secrets[0]: play.guesses for play in tree.plays} == plays
    assert tree.total_guesses == sum(map(len, plays.values()))
    assert sum(weights[secret] * len(plays[secret]) for secret in weights) == least
    assert (tree.proven, tree.average) == (True, pytest.approx(least / sum(weights.values())))


@pytest.mark.parametrize("length", [4, pytest.param(7, marks=pytest.mark.slow)])
def test_a_narrow_search_is_not_called_proven_unless_it_is_the_best(db, load, length):
    listed = [word.ljust(length, "z") for word in random_words(5, 900, 4, "abcdefghijklmnop")]
    load(listed, uniform=True)
    game = db.new_game(dictionary="x", length=length, guesses=8)
    narrow, exact = game.tree(listed[0], width=1), game.tree(listed[0], exact=True)
    assert (narrow.proven, exact.proven) == (False, True)
    assert narrow.total_guesses > exact.total_guesses
    assert exact.total_guesses == sum(len(replayed(exact, word, game.rules)) for word in listed)


def test_ctrl_c_gives_the_best_so_far(db):
    def interrupt_once(doing, share, seen=[]):  # noqa: B006
        if doing.code == "trying_opener" and not seen:
            seen.append(doing)
            raise KeyboardInterrupt

    game = Database(db.path, progress=interrupt_once).new_game()
    tree = game.tree(exact=True)
    assert (tree.interrupted, tree.proven) == (True, False)
    assert all(play.guesses == replayed(tree, play.secrets[0], game.rules) for play in tree.plays)


def test_a_saved_tree_is_followed_until_the_words_change(cli, db):
    def suggestion(*turns):
        hint = cli.json("hint", *turns)
        return hint["suggestions"][0]["word"], "Following the saved tree." in hint["notes"]

    tree = cli.json("tree", "--opener", "arara", "--save")
    for node in tree["nodes"][:6]:
        assert suggestion(*node["path"].split()) == (node["guess"], True)
    assert not suggestion("carro:GBGBG")[1]
    assert not suggestion("--hard")[1]
    total = db.sql("SELECT sum(turn) FROM tree_nodes WHERE is_candidate").rows
    assert total == db.sql("SELECT total_guesses FROM trees").rows == [(tree["total_guesses"],)]
    assert "The saved tree for termo that opens with arara" in cli("words", "add", "zebra").err
    assert not suggestion()[1]
    assert db.sql("FROM tree_nodes").rows == []


def test_a_tree_goes_only_when_an_edit_touches_it(db, load, tmp_path):
    def trees():
        return db.sql("SELECT proven FROM trees").rows

    (tmp_path / "answers").write_text("abc\nabd\nxyz")
    load(["abc", "abd", "xyz", "qqq"], answers=tmp_path / "answers")
    db.new_game("termo", dictionary="x", length=3).tree(save=True, exact=True)
    assert db.new_game("quarteto", dictionary="x").refuse("zzzzz", remember=True) == []
    assert db.ban_words("x", ["qqq"]).notes == db.ban_words("x", "abd", game="dueto").notes == []
    assert trees() == [(True,)]
    assert db.add_words("x", ["cdz"]).notes == []
    assert trees() == [(False,)]  # It still wins, but the new guess might make a better one.
    assert [note.code for note in db.ban_words("x", "abd").notes] == ["tree_dropped"]
    assert trees() == []
    db.new_game("termo", dictionary="x", length=3).tree(save=True)
    assert [note.code for note in db.unban_words("x", "abd").notes] == ["tree_dropped"]
    db.new_game("termo", dictionary="x", length=3).tree(save=True)
    assert [note.code for note in load(["abc"]).notes] == ["drops_answers", "tree_dropped"]


def test_a_tree_exports_as_text(cli, load):
    load(["abc", "abd", "xyz"], uniform=True)
    shown = cli("tree", "-d", "x", "--length", 3, "--opener", "abc", "--format", "text").out
    assert shown == "abc (3)\n  BBB xyz\n  GGB abd\n"


def test_a_tree_is_for_one_board(cli):
    assert cli("tree", "--game", "dueto").status == 2


def test_a_bundled_lexicons_tree_is_for_its_likely_words_and_says_so(cli, db, load, monkeypatch):
    monkeypatch.setattr(search, "_FEW_ENOUGH", 2)
    load("abc 5000\nabd 3000\nxyz 2000\nabe 1\nabf 1", chances=True)
    with duckdb.connect(db.path) as connection:
        connection.execute("UPDATE dictionaries SET bundled = true WHERE name = 'x'")
    asked = ("tree", "-d", "x", "--length", 3)
    assert "the 3 likeliest of 5 words" in cli(*asked, "--save").err
    assert (len(cli.json(*asked)["plays"]), cli.json(*asked)["coverage"]) == (3, 0.9998)
    assert db.ban_words("x", "zzz").notes == []
    assert len(cli.json(*asked, "--guesses", 7)["plays"]) == 5


def test_a_tree_shows_real_spellings(db, load):
    load(["chelat", "chelab", "ngikel"], lang="pau", alphabet="a,b,ch,e,i,k,l,ng,t")
    said = []
    tree = (
        Database(db.path, progress=lambda doing, _: said.append(doing))
        .new_game(dictionary="x")
        .tree()
    )
    assert tree.openers[0].display == tree.opener == "chelab"
    assert "".join(said).isascii()
    with duckdb.connect(db.path, read_only=True) as plain:
        found = plain.execute("SELECT word FROM hangman_candidates('x', 'ch____')").fetchall()
    assert sorted(found) == [("chelab",), ("chelat",)]


def test_a_saved_tree_is_not_followed_to_a_word_that_the_game_refused(db):
    game = db.new_game()
    opener = game.tree("carro", save=True).nodes[0].guess
    assert game.suggestions()[0].word == opener
    game.refuse(opener)
    assert opener not in [each.word for each in game.suggestions()]


def test_counting_parts_bounds_a_set_as_the_whole_scan_does_or_one_below(db, load):
    load(random_words(1, 300, 5, "abcdefgh"), uniform=True)
    game = db.new_game("x")
    problem, _ = tree_problem(fetch_situation(game._store, game._state), None)
    bounds = []
    for by_parts in (False, True):
        solver = TreeSolver(problem._replace(by_parts=by_parts), 6)
        with solver._search(Width(1), 0) as search:
            sets = (solver.everything[start:] for start in range(0, 250, 25))
            bounds.append([solver._call(search, x, 1, IMPOSSIBLE, BOUND_ONLY) for x in sets])
    assert problem.by_parts and {a - b for a, b in zip(*bounds, strict=True)} <= {0, 1}
