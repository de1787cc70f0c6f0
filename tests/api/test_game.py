"""Playing through the Python API."""

import math
from collections import Counter

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import WORDS, random_words

from solver import NoCandidatesError, SolverError, feedback
from solver.wordle.strategies.registry import STRATEGIES


def words(found):
    return [each.word for each in found]


def test_a_grey_copy_limits_the_count_without_banning_the_letter(db):
    game = db.new_game()
    game.play("arara:YYBBG")
    assert "carta" in words(game.candidates())


@pytest.mark.parametrize("turn", ["kalem:GGGGY", "kalem:GGGG", "qalem:BBBBB", "kale:BBBB", "kalem"])
def test_a_refused_turn_changes_nothing(db, turn):
    game = db.new_game("wordle-tr")
    with pytest.raises(SolverError):
        game.play(turn)
    assert game.turns == ()


def test_a_word_that_the_dictionary_lacks_is_played_with_a_note(db):
    game = db.new_game()
    game.play("cxrxo:GBGBG")
    assert "cxrxo is not in pt" in game.hint().notes[0]


@pytest.mark.parametrize(("winner", "doubted"), [("certo", False), ("carta", True)])
def test_a_win_that_earlier_marks_ruled_out_gets_a_note(db, winner, doubted):
    game = db.new_game()
    game.play("carro:GBGBG")
    game.play(winner, "GGGGG")
    assert game.solved
    assert any("does not fit carro:GBGBG" in note for note in game.hint().notes) == doubted


def test_no_word_left_names_the_conflict_and_the_corrections(db):
    game = db.new_game()
    for turn in ("nuvem:BBBBB", "carro:GBGBG", "campo:GGBBG"):
        game.play(turn)
    with pytest.raises(NoCandidatesError) as refusal:
        game.hint()
    assert "  turn 2 (carro:GBGBG)\n  turn 3 (campo:GGBBG)" in str(refusal.value)
    assert "turn 1 (" not in str(refusal.value)
    assert "turn 3 as campo:GBBBG (tile 2, a, grey) leaves circo" in str(refusal.value)
    game.undo()
    assert words(game.candidates()) == ["circo", "corpo"]


def test_a_present_letter_that_is_excluded_has_no_more_copies(db):
    found = db.new_game().candidates(green="1c", contains="r", exclude="r,e,u,i,v,p")
    assert words(found) == ["carta"]


def test_best_probes_to_split_words_that_differ_in_one_letter(db):
    game = db.new_game("wordle", guesses=4)
    game.play("batch:BGGGG")
    best = game.suggestions()[0]
    assert (best.word, best.chance) == ("clamp", 0)
    assert best.expected_left == pytest.approx(8 / 6)


@pytest.mark.parametrize("strategy", ["best", "entropy", "minimax"])
def test_the_last_guess_is_a_candidate(db, strategy):
    game = db.new_game("wordle", guesses=2, strategy=strategy)
    game.play("batch:BGGGG")
    assert game.suggestions()[0].chance == pytest.approx(1 / 6)


def test_best_gives_up_speed_to_avoid_losing(db, load):
    load("batch 60\ncatch 20\nmatch 10\nlatch 10\nclamp 1\nvutch 1", lang="en", chances=True)
    chosen = {}
    for guesses in (3, 6):
        game = db.new_game(dictionary="x", guesses=guesses)
        game.play("vutch:BBGGG")
        chosen[guesses] = game.suggestions()[0].word
    assert chosen == {3: "clamp", 6: "batch"}


def test_entropy_and_minimax_score_as_defined(db):
    secrets = WORDS["en"].split()
    for strategy, score in {
        "entropy": lambda sizes: (
            -sum(n / len(secrets) * math.log2(n / len(secrets)) for n in sizes)
        ),
        "minimax": lambda sizes: len(secrets) - max(sizes),
    }.items():
        found = db.new_game("wordle", strategy=strategy).suggestions(100)
        assert {s.word: s.score for s in found} == pytest.approx(
            {g: score(Counter(feedback(g, s) for s in secrets).values()) for g in secrets}
        )


def test_undo_restores_every_board(db):
    game = db.new_game("dueto")
    start = game.hint()
    game.play("certo:GGGGG,BBBBG")
    assert [board.solved for board in game.hint().boards] == [True, False]
    game.undo()
    assert game.hint() == start


def test_letreco_doubts_repeated_letters_but_still_solves_them(db):
    game = db.new_game("letreco")
    game.play("curto:GBGBG")
    likely = game.hint().boards[0].likely
    assert {word.word for word in likely} == {"carro", "circo", "corpo", "corvo"}
    game.undo()
    game.play("nuvem:BBBBB")
    chances = {word.word: word.probability for word in game.hint().boards[0].likely}
    assert all(len(set(word)) == 5 for word in chances)


def test_the_search_widens_when_no_answer_fits(db, load, tmp_path):
    (tmp_path / "answers").write_text("catch\nhouse")
    load(WORDS["en"].split(), lang="en", answers=tmp_path / "answers")
    game = db.new_game(dictionary="x")
    assert game.hint().boards[0].candidates == 2
    game.play("house:BGGGG")
    hint = game.hint()
    assert hint.boards[0].candidates == 3
    assert "widened to all words" in hint.notes[0]


def test_a_refusal_is_remembered_for_its_preset_until_unbanned(db):
    first = db.new_game().suggestions()[0].word
    db.new_game().refuse(first, remember=True)
    assert first not in words(db.new_game().suggestions(100))
    assert first in words(db.new_game("dueto").suggestions(100))
    assert db.unban_words("pt", [first]) == [first]
    assert db.new_game().suggestions()[0].word == first


def test_an_unlikely_word_is_never_a_probe(db):
    with duckdb.connect(db.path) as connection:
        connection.execute("UPDATE words SET acceptance = 0.5 WHERE word = 'clamp'")
    game = db.new_game("wordle")
    game.play("batch:BGGGG")
    assert "clamp" not in words(game.suggestions(100))


def test_the_opener_is_cached_and_never_stale(db):
    def cached():
        return db.sql("SELECT count(DISTINCT key) FROM opener_cache").rows[0][0]

    first = db.new_game().suggestions()
    assert (db.new_game().suggestions(), cached()) == (first, 1)
    db.new_game(guesses=3).suggestions()
    assert cached() == 2
    with duckdb.connect(db.path) as connection:
        connection.execute("UPDATE words SET weight = 1000 WHERE word = 'nuvem'")
    assert db.new_game().suggestions()[0].word == "nuvem"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_openers_share_no_letter(db, strategy):
    chain = words(db.new_game(strategy=strategy).openers(2))
    assert len(chain) == 2
    assert not set(chain[0]) & set(chain[1])


def test_after_two_revealed_copies_one_is_illegal(db):
    game = db.new_game("wordle", hard=True)
    game.play("cacti:GGYYB")
    with pytest.raises(SolverError, match=r"illegal in hard mode\. It must have c 2 times"):
        game.play("caput:GGBBY")
    assert words(game.suggestions(100)) == ["catch"]


def obeys_wordle(word, rows):
    return all(
        (mark != "G" or word[at] == letter)
        and word.count(letter) >= sum(g == letter and m != "B" for g, m in zip(*row, strict=True))
        for row in rows
        for at, (letter, mark) in enumerate(zip(*row, strict=True))
    )


def obeys_termo(word, rows):
    tiles_kept = all(
        (word[at] == letter) == (mark == "G")
        for row in rows
        for at, (letter, mark) in enumerate(zip(*row, strict=True))
    )
    last = list(zip(*rows[-1], strict=True))
    shown = Counter(letter for letter, mark in last if mark != "B")
    return tiles_kept and all(
        word.count(letter) == shown[letter] if mark == "B" else word.count(letter) >= shown[letter]
        for letter, mark in last
    )


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "obeys"), [("wordle", obeys_wordle), ("termo", obeys_termo)])
def test_hard_mode_suggests_exactly_the_legal_words(db, load, preset, obeys):
    listed = random_words(1, 150, 4, "abcdef")
    load(listed, uniform=True)

    @settings(max_examples=25)
    @given(
        st.sampled_from(listed),
        st.sampled_from(list(STRATEGIES)),
        st.randoms(note_method_calls=False),
    )
    def check(secret, strategy, chooser):
        game = db.new_game(
            preset, dictionary="x", length=4, hard=True, guesses=20, strategy=strategy
        )
        rows, guess = [], chooser.choice(listed)
        while guess != secret and len(rows) < 3:
            rows.append((guess, feedback(guess, secret)))
            game.play(*rows[-1])
            suggested = words(game.suggestions(1000))
            legal = {word for word in listed if obeys(word, rows)}
            assert set(suggested) <= legal
            if strategy == "entropy" and game.hint().boards[0].candidates > 1:
                assert set(suggested) == legal - {played for played, _ in rows}
            guess = chooser.choice(suggested)

    check()


@pytest.mark.parametrize("length", [3, 8, 12])
def test_any_length_is_solved(db, load, length):
    listed = random_words(length, 500, length)
    load(listed, uniform=True)
    game, secret = db.new_game(dictionary="x", length=length), listed[7]
    while not game.solved:
        guess = game.suggestions(1)[0].word
        game.play(guess, feedback(guess, secret))
    assert len(game.turns) <= 5


def test_a_resumed_game_reads_marks_as_it_did(db):
    game = db.new_game("wordle-tr", marks="tr")
    game.play("deniz:GGGGG")
    resumed = db.resume_game(game.to_json())
    assert resumed.turns == game.turns and resumed.play("çocuk:GGGGG").marks == ("BBBBB",)
