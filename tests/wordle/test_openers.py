"""A player's own openers, and the best fixed set."""

from itertools import combinations

import pytest
from support import WORDS

from solver import UsageError, feedback


def advice(db, turns=(), game="termo", **options):
    playing = db.new_game(game, **options)
    for turn in turns:
        playing.play(turn)
    hint = db.resume_game(playing.to_json()).hint()
    return hint.suggestions[0].word, [note.code for note in hint.notes]


def test_openers_come_first_in_order_with_their_cost(db):
    game = db.new_game(openers="ARARA, nuvem")
    hint, free = game.hint(), db.new_game().suggestions(1)[0]
    assert [each.word for each in hint.suggestions[:2]] == ["arara", free.word]
    cost = 1 - db.new_game().try_word("arara").skill / 100
    assert hint.notes[0].fields["cost"] == pytest.approx(cost, abs=0.006) and cost > 0.1
    assert advice(db, ["arara:BBBBB"], openers="arara,nuvem") == ("nuvem", ["opener_is_free"])
    game.refuse("arara")
    assert game.suggestions()[0].word == "nuvem"


@pytest.mark.parametrize(
    ("turn", "options", "why"),
    [
        ("arara:YYBBG", {}, ["opener_needless"]),
        ("arara:BBBBB", {"guesses": 3}, ["opener_risky"]),
        ("arara:BYBBB", {"hard": True}, ["opener_illegal"]),
        ("sonho:BBBBB", {}, []),
    ],
)
def test_the_set_is_left_when_following_it_would_hurt(db, turn, options, why):
    own = advice(db, [turn], **options)[0]
    assert advice(db, [turn], openers="arara,nuvem", **options) == (own, why)


def test_facts_count_as_turns_do_for_leaving_the_set(db):
    hint = db.new_game(openers="arara").hint(green="1c,2e,3r,4t,5o")
    assert (hint.suggestions[0].word, hint.notes[0].code) == ("certo", "opener_needless")


def test_a_banned_opener_is_left_out(db):
    db.ban_words("pt", "arara", game="termo")
    assert advice(db, openers="arara") == (advice(db)[0], ["opener_banned"])


def test_usual_openers_are_for_their_game_or_dictionary(cli):
    def first(*flags):
        return cli.json("hint", *flags)["suggestions"][0]["word"]

    free = first(), first("--game", "wordle-tr"), first("--length", 4)
    cli("config", "opener", "arara")
    cli("config", "opener", "ÓSSEO,nuvem", "--game", "dueto")
    assert (first(), first("--game", "dueto")) == ("arara", "osseo")
    assert (first("--opener", ""), first("--game", "wordle-tr"), first("--length", 4)) == free
    assert first("--opener", "vinho") == "vinho"
    assert cli("config", "opener", "casa").status == 1
    cli("config", "opener", "--unset")
    assert (first(), first("--game", "dueto")) == (free[0], "osseo")


def test_the_command_that_resumes_keeps_the_openers(cli):
    assert cli("solve", "--opener", "arara,nuvem").out.endswith(" --opener arara,nuvem\n")


def test_a_benchmark_plays_a_set_to_its_end(cli):
    plays = cli.json("bench", "wordle", "--opener", "arara,nuvem")["plays"]
    assert {tuple(play["guesses"][:2]) for play in plays} == {("arara",), ("arara", "nuvem")}


def test_too_many_openers_are_refused(db):
    with pytest.raises(UsageError, match="at most 2"):
        db.new_game(guesses=3, openers="arara,nuvem,certo")


def test_the_best_pair_is_that_of_an_exhaustive_search(db):
    words = db.new_game().candidates()

    def singled_out(pair):
        marks = {tuple(feedback(guess, each.word) for guess in pair) for each in words}
        return len(marks) / len(words)

    found = db.new_game().openers(2, together=True)
    best = max(map(singled_out, combinations([each.word for each in words], 2)))
    assert singled_out([each.word for each in found]) == best
    assert found[-1].score == pytest.approx(best, abs=1e-6)


def test_a_set_keeps_the_users_word_and_adds_only_sure_ones(db, cli):
    db.ban_words("pt", banned := [each.word for each in db.new_game().openers(2, together=True)])
    found = [each["word"] for each in cli.json("openers", "-n", 3, "--keep", "zebra")]
    assert found[0] == "zebra" and len(set(found)) == 3
    assert not set(found) & set(banned) and set(WORDS["pt"].split()) & set(found)


@pytest.mark.slow
def test_the_bundled_set_beats_the_chain(bundled):
    assert bundled.new_game("quarteto").openers(3, together=True)[-1].score >= 0.865
