"""What people really say, wrong calls, and secrets that the dictionary lacks."""

from itertools import product

import duckdb
import pytest

from solver import SolverError
from solver.hangman import practice


@pytest.mark.parametrize(
    ("dictionary", "pattern", "secret"),
    [
        ("pt", "_om dia!", "bom dia!"),
        ("pt", "_oa sorte", "boa sorte"),
        ("pt", "bem-vin_o", "bem-vindo"),
        ("tr", "iyi ge_eler", "iyi geceler"),
    ],
)
def test_a_set_phrase_beats_commoner_words(bundled, dictionary, pattern, secret):
    hint = bundled.new_hangman(pattern, dictionary=dictionary, strategy="presence").hint()
    assert hint.likely[0].display == secret
    assert hint.likely[0].probability > 0.9
    assert all(part.likely[0].probability > 0.9 for part in hint.parts)


def test_a_closing_sign_tells_of_a_saying_here_and_in_sql(bundled):
    def likeliest(pattern):
        return bundled.new_hangman(pattern).candidates(1)[0]

    assert likeliest("_a_a____!").word == "parabens!"
    assert likeliest("_a_a____!").probability > 2 * likeliest("_a_a____").probability
    with duckdb.connect(bundled.path, read_only=True) as connection:
        for pattern in "_a_a____!", "3 3?", "_o_ _ia.":
            query = "SELECT chance FROM hangman_candidates('pt', ?, n := 1)"
            ((chance,),) = connection.execute(query, [pattern]).fetchall()
            assert chance == pytest.approx(likeliest(pattern).probability, rel=0.01)


def test_a_wrong_call_costs_a_life_and_rules_its_word_out(db, load):
    load(["casa", "cama", "cana"])
    game = db.new_hangman("ca_a", dictionary="x", lives=3)
    game.wrong_call("CASA")
    for slip in "casa", "casas", "ca sa":
        with pytest.raises(SolverError, match=r"called already|cannot be a wrong call"):
            game.wrong_call(slip)
    assert (game.lives_left, game.wrong_calls) == (2, ["casa"])
    assert {each.word for each in game.candidates()} == {"cama", "cana"}
    assert {row[0] for row in db.sql(game.candidates_sql()).rows} == {"cama", "cana"}
    game.undo()
    assert (game.lives_left, game.hint().candidates) == (3, 3)


@pytest.mark.parametrize(
    ("pattern", "calls"),
    [("_a _o", ["pa do"]), ("_a _o", ["pa do", "la no"]), ("pa _o", ["pa do"])],
)
def test_a_wrong_phrase_leaves_every_other_combination(db, load, pattern, calls):
    counts = {"pa": 5, "la": 3, "da": 1, "do": 7, "no": 2}
    load([f"{word} {count}" for word, count in counts.items()])
    game = db.new_hangman(pattern, dictionary="x")
    for call in calls:
        game.wrong_call(call)
    firsts = ["pa", "la", "da"] if pattern[0] == "_" else ["pa"]
    left = {f"{a} {b}": counts[a] * counts[b] for a, b in product(firsts, ["do", "no"])}
    left = {phrase: weight for phrase, weight in left.items() if phrase not in calls}

    def chance(text):
        return pytest.approx(sum(w for p, w in left.items() if text in p) / sum(left.values()))

    hint = game.hint()
    assert hint.candidates == len(left)
    assert {each.word: each.probability for each in hint.likely} == {p: chance(p) for p in left}
    assert all(each.probability == chance(each.letter) for each in hint.suggestions)
    assert all(each.probability == chance(each.word) for each in hint.parts[1].likely)


def test_playing_along_takes_a_wrong_call_and_resumes_with_it(cli):
    played = cli("hangman", stdin="_a_a\nnão casa\nquit\n")
    assert "Lives: 4 of 5" in played.out
    assert "hangman _a_a --wrong casa" in played.out
    assert "Missed: casa" in cli("hangman", "_a_a", "--wrong", "casa").out


def test_the_chance_of_winning_allows_for_a_word_that_the_dictionary_lacks(bundled, db):
    def hint(pattern, lives=1):
        return bundled.new_hangman(pattern, lives=lives).hint()

    common, rare = hint("elefan_e"), hint("_ibrante")
    assert common.candidates == rare.candidates == 1
    assert rare.win_probability < hint("_ibrante", 5).win_probability < 1
    assert rare.unknown_probability > 10 * common.unknown_probability > 0
    own = db.new_hangman("_aca").hint()
    assert (own.win_probability, own.unknown_probability) == (1, None)


@pytest.mark.parametrize(
    ("secret", "pattern"),
    [("Guarda-chuva", "______-_____"), ("Tudo bem?", "____/___?"), ("S.O.S 2", "_/_/_/2")],
)
def test_practice_shows_a_secrets_signs(db, secret, pattern):
    assert db.hangman_pattern(secret) == pattern
    assert db.new_hangman(pattern).pattern == pattern.replace("/", " ")


def test_practice_picks_what_people_know(bundled, monkeypatch):
    monkeypatch.setattr(practice, "drawn", lambda rows, *_: [{row[0] for row in rows}])
    names, countries = (
        bundled.pick_hangman_secret("tr", category="name"),
        bundled.pick_hangman_secret("pt", category="country"),
    )
    assert {"mehmet", "kifaye"} & names == {"mehmet"}
    assert {"brasil", "países baixos caribenhos"} & countries == {"brasil"}
