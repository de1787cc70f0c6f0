from collections import defaultdict
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import random_words

from solver import SolverError
from solver.db.word_arrays import letters_of
from solver.hangman.advice import STRATEGIES
from solver.hangman.look_ahead import ExactLookAhead, LookAhead
from solver.hangman.rules import hidden


def letters(hint):
    return [suggestion.letter for suggestion in hint.suggestions]


def test_a_revealed_letter_is_in_no_blank(db, load):
    load(["casa", "cana", "caso", "caco", "cabo"])
    likely = db.new_hangman("ca__", dictionary="x").hint().parts[0].likely
    assert {word.word for word in likely} == {"caso", "cabo"}


@pytest.mark.parametrize("pattern", ["_a_a", ". a . a", "?Á*ã", "_ A _ A"])
def test_ways_to_write_a_pattern(db, pattern):
    assert db.new_hangman(pattern).pattern == "_a_a"


def test_letters_follow_the_language(db):
    assert db.new_hangman("_aca").hint().word == "maçã"
    assert db.new_hangman("I_I_", "l", dictionary="tr").hint().word == "ışık"
    assert db.new_hangman("İ_İ_", "ş", dictionary="tr").hint().word == "ilik"


def test_the_commonest_letter_is_not_always_right(db, load):
    load(["abc", "abd", "aef", "egh"], uniform=True)
    hints = {
        s: db.new_hangman("___", dictionary="x", lives=1, strategy=s).hint() for s in STRATEGIES
    }
    assert (letters(hints["best"])[0], hints["best"].win_probability) == ("e", 0.5)
    assert hints["best"].notes[0].startswith("'a' is likelier to hit, but 'e' wins more often")
    assert (letters(hints["presence"])[0], hints["presence"].suggestions[0].probability) == (
        "a",
        0.75,
    )


def test_occurrences_counts_copies_and_presence_counts_words(db, load):
    load(["aaa", "bcd", "bef"], uniform=True)
    for strategy, letter in (("occurrences", "a"), ("presence", "b")):
        assert letters(db.new_hangman("3", dictionary="x", strategy=strategy).hint())[0] == letter


@pytest.mark.parametrize("pattern", ["_o_ _ia", "_ o _   _ i a", "_o_/_ia"])
def test_a_phrase_is_solved_part_by_part_with_shared_letters(db, pattern):
    hint = db.new_hangman(pattern, "sr").hint()
    assert (hint.word, sorted(letters(hint))) == ("bom dia", ["b", "d", "m"])


def test_a_compounds_hyphen_is_not_a_position(db):
    game = db.new_hangman("______-___")
    game.play("o", [8])
    assert game.pattern == "______-_o_"
    game.play("s", [7])
    assert game.hint().word == "guarda-sol"


@pytest.mark.parametrize(
    ("pattern", "word"),
    [("_o_ _ia!", "bom dia!"), ("_o_, _ia 2", "bom, dia 2"), ("( _ o _ )   _ i a", "(bom) dia")],
)
def test_digits_and_punctuation_are_passed_over(db, pattern, word):
    game = db.new_hangman(pattern, "sr")
    assert game.hint().word == word
    game.play("d", [4])
    assert "dia" in game.pattern


def test_the_first_move_is_searched_once_and_is_never_stale(db, load, monkeypatch):
    def first_move():
        hint = db.new_hangman("___", dictionary="x", lives=1).hint()
        return letters(hint)[0], hint.win_probability

    load(["abc", "abd", "aef", "egh"], uniform=True)
    assert first_move() == ("e", 0.5)
    with monkeypatch.context() as patched:
        patched.delattr(LookAhead, "best_letter")
        assert first_move() == ("e", 0.5)
    db.ban_words("x", "egh")
    assert first_move() == ("a", pytest.approx(1 / 3))


def test_an_unknown_word_is_played_by_spelling(db, load):
    load(["quero", "queda", "aqui", "quilo", "banana", "cabana"])
    hint = db.new_hangman("q___a", "o", dictionary="x", strategy="presence").hint()
    assert hint.candidates == 1
    hint = db.new_hangman("q_____", dictionary="x").hint(30)
    assert (hint.candidates, letters(hint)[0], "q" in letters(hint)) == (0, "u", False)
    assert "No word in x fits" in hint.notes[0]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.reveal("_a_a_"), "has 5 characters"),
        (lambda game: game.reveal("c__a"), "Position 2 was 'a'"),
        (lambda game: game.reveal("aa_a"), "shown before"),
        (lambda game: game.reveal("_ara"), "both revealed and missed"),
        (lambda game: game.play("a"), "already revealed"),
        (lambda game: game.play("c", [2]), "already filled"),
        (lambda game: game.play("c", [5]), "no position 5"),
    ],
)
def test_a_wrong_move_changes_nothing(db, move, cause):
    game = db.new_hangman("_a_a", "r")
    with pytest.raises(SolverError, match=cause):
        move(game)
    assert (game.pattern, game.missed) == ("_a_a", "r")


def most_won(weights, lives):
    """The plain search: every letter at every step."""

    @cache
    def won(words, lives):
        if not lives:
            return 0
        best = weights[words[0]] if len(words) == 1 else 0
        for letter in set("".join(words)):
            parts = defaultdict(tuple)
            for word in words:
                parts[tuple(c == letter for c in word)] += (word,)
            if len(parts) > 1:
                best = max(best, sum(won(p, lives - (not any(at))) for at, p in parts.items()))
        return best

    return won(tuple(weights), lives)


@given(
    st.dictionaries(
        st.text("abcdefg", min_size=3, max_size=3),
        st.sampled_from([1, 2, 8]),
        min_size=5,
        max_size=30,
    ),
    st.integers(1, 3),
)
def test_the_search_equals_a_plain_exhaustive_one(weights, lives):
    words, rows = letters_of(np.array(list(weights))), np.arange(len(weights))
    heft = np.array(list(weights.values()), float)
    # By weight, it gives up a little to save lives.
    given_up = most_won(weights, lives) / heft.sum()
    given_up -= LookAhead(words, heft).best_letter(rows, lives)[1]
    assert -1e-9 < given_up < 0.02
    alike = most_won(dict.fromkeys(weights, 1), lives) / len(weights)
    for ahead in (LookAhead(words, np.ones(len(rows))), ExactLookAhead(words, heft)):
        assert ahead.best_letter(rows, lives)[1] == pytest.approx(alike)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_bench_plays_as_the_command_does(cli, db, load, tmp_path, strategy):
    listed = random_words(0, 60, 3, "aıişçz")
    load([f"{word} {at % 7 + 1}" for at, word in enumerate(listed)], lang="tr")
    phrases = [f"{listed[1]} {listed[20]}", f"{listed[9]} kaz", f"{listed[30]} {listed[4]}"]
    (tmp_path / "told").write_text("\n".join([*listed[5:9], *phrases[1:]]), "utf-8")
    db.add_category("x", "told", tmp_path / "told")
    secrets = [*listed[::10], "kaç", "zzzz", *phrases[:2], f"zk {listed[2]}"]
    (tmp_path / "secrets").write_text("\n".join(secrets), "utf-8")
    lost, misses = {}, 0
    for secret in secrets:
        game = db.new_hangman(
            hidden(secret).pattern, dictionary="x", lives=2, strategy=strategy, category="told"
        )
        while game.lives_left and not game.solved:
            letter = letters(game.hint())[0]
            game.play(
                letter, [at for at, each in enumerate(secret.replace(" ", ""), 1) if each == letter]
            )
        lost |= {} if game.solved else {secret: game.missed}
        misses += len(game.missed)
    options = ("--secrets", tmp_path / "secrets", "--lives", 2, "--strategy", strategy)
    result = cli.json("bench", "hangman", "-d", "x", "--category", "told", *options)
    assert {loss["word"]: loss["missed"] for loss in result["lost"]} == lost
    assert result["misses"] == pytest.approx(misses / len(secrets), abs=1e-6)
    assert 0 < result["won"] == result["by_lives"]["2"] == len(secrets) - len(lost)


def test_the_bench_explains_a_sample(cli):
    result = cli.json("bench", "hangman", "--games", 20, "--lives", 1)
    low, high = result["interval"]
    assert (result["games"], low < result["won"] / 20 < high) == (20, True)
    shown = cli("bench", "hangman", "--games", 20, "--lives", 1).out
    assert all(title in shown for title in ("95% interval", "still fitted", "in lost words"))


def test_no_letter_stands_out_when_every_game_is_lost(cli):
    shown = cli("bench", "hangman", "--lives", 1, "--secrets", "-", stdin="zzz").out
    assert ("still fitted" in shown, "in lost words" in shown) == (True, False)


def test_the_bench_credits_best_for_the_likely_words_it_wins(cli, load, stored):
    listed = ["abc 1", "abd 1", "aef 1", "egh 1", "xyz 1000000000"]
    load(listed)
    weights = dict(stored("word, weight"))
    asked = ("bench", "hangman", "-d", "x", "--lives", 1, "--strategy", "best,presence")
    results = cli.json(*asked)
    for result in results:
        lost = sum(weights[loss["word"]] for loss in result["lost"])
        assert result["rate_by_weight"] == pytest.approx(1 - lost / sum(weights.values()), abs=1e-6)
    assert results[0]["rate_by_weight"] > results[1]["rate_by_weight"]
    assert "by weight" in cli(*asked).out
    load(listed, uniform=True)
    assert [result["rate_by_weight"] for result in cli.json(*asked)] == [None, None]


def test_exact_play_wins_what_the_plain_search_does(cli, load):
    listed = random_words(3, 50, 3, "abcdefgh")
    load(listed)
    result = cli.json("bench", "hangman", "-d", "x", "--exact", "--length", 3, "--lives", 2)
    assert (result["won"], result["proven"]) == (most_won(dict.fromkeys(listed, 1), 2), True)


def test_shown_sql_finds_the_candidates(cli, db):
    query = cli("hangman", "_a_a", "--missed", "s,m", "--show-sql").out
    assert [row[0] for row in db.sql(query).rows] == ["cana", "capa", "cara"]


def test_the_bench_plays_a_line_as_one_secret(cli, tmp_path):
    (tmp_path / "secrets").write_text("Bom dia!\nboa noite\nrio azul\nsol\nışık\n2024", "utf-8")
    result = cli.json("bench", "hangman", "--secrets", tmp_path / "secrets")
    assert (result["games"], result["phrases"], result["left_out"]) == (4, 3, 2)
    assert [(row["length"], row["games"]) for row in result["by_length"]] == [
        *((3, 1), (6, 1), (7, 1), (8, 1))
    ]
