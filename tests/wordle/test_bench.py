import pytest
from support import WORDS, random_words

from solver import feedback
from solver.wordle.strategies.registry import STRATEGIES


@pytest.fixture
def listed(tmp_path):
    def write(text, name="secrets"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def test_every_secret_is_played_as_hint_would(cli, db):
    result = cli.json("bench", "wordle", "--game", "wordle")
    assert result["games"] == result["won"] == len(WORDS["en"].split())
    for play in result["plays"]:
        game = db.new_game("wordle")
        for guess in play["guesses"]:
            assert game.suggestions()[0].word == guess
            game.play(guess, feedback(guess, play["secrets"][0]))
        assert game.solved
    total = sum(int(guesses) * games for guesses, games in result["distribution"].items())
    assert result["average"] == pytest.approx(total / result["games"])


@pytest.mark.parametrize(
    ("preset", "options"),
    [("termo", {}), ("termo", {"hard": True}), ("letreco", {"guesses": 3}), ("dueto", {})],
)
def test_shortcuts_choose_what_a_whole_hint_does(db, load, preset, options):
    listed = random_words(2, 200, 4, "abcdefgh")
    load([f"{word} {3 ** (at % 7)}" for at, word in enumerate(listed)])
    game = db.new_game(preset, dictionary="x", length=4, **options)
    plays = game.bench(games=6, accepted=listed[::3])[0].plays
    assert any(play.refused for play in plays)
    for play in plays:
        game.restart()
        for guess in play.guesses:
            while (suggested := game.suggestions()[0].word) in play.refused:
                game.refuse(suggested)
            assert suggested == guess
            game.play(guess, [feedback(guess, secret) for secret in play.secrets])
        assert game.solved


def test_games_go_on_past_the_limit_and_an_unknown_secret_is_lost(cli, listed):
    asked = ("bench", "wordle", "--game", "wordle", "--strategy", "frequency", "--guesses", 2)
    asked += ("--secrets", listed("WATCH\nzzzzz\ntoolong\n"))
    result = cli.json(*asked)
    late, unknown = result["plays"]
    assert (late["won"], late["guesses"][-1], unknown["won"]) == (False, "watch", False)
    assert (result["won"], result["unsolved"]) == (0, 1)
    shown = cli(*asked)
    assert "watch:GGGGG" in shown.out
    assert "'toolong'" in shown.err


def test_a_secret_that_the_dictionary_lacks_is_tried_by_spelling(cli, listed):
    (play,) = cli.json("bench", "wordle", "--secrets", listed("cesto"))["plays"]
    assert (play["won"], play["guesses"][-1]) == (True, "cesto")


def test_a_refused_guess_costs_no_turn_and_is_not_carried_over(cli, listed):
    opener = cli.json("hint")["suggestions"][0]["word"]
    accepted = listed(WORDS["pt"].replace(opener, "").replace(" ", "\n"), "accepted")
    result = cli.json(
        "bench", "wordle", "--secrets", listed("nuvem\nfolha"), "--accepted", accepted
    )
    for play in result["plays"]:
        assert (play["refused"], opener in play["guesses"], play["won"]) == ([opener], False, True)


def test_several_boards_take_lines_or_deal_by_seed(cli, listed):
    def hands(*arguments):
        result = cli.json("bench", "wordle", "--game", "dueto", *arguments)
        return [play["secrets"] for play in result["plays"]]

    assert hands("--secrets", listed("força mundo\ncerto nuvem\n")) == [
        *(["forca", "mundo"], ["certo", "nuvem"])
    ]
    dealt = ("--secrets", listed("carro\ncerto\nmundo\nnuvem\nporta"), "--games", 9)
    assert len(hands(*dealt)) == 9
    assert hands(*dealt) == hands(*dealt) != hands(*dealt, "--seed", 1)
    wrong = cli("bench", "wordle", "--game", "quarteto", "--secrets", listed("carro certo\n" * 2))
    assert "4 boards" in wrong.err


def test_strategies_are_compared_on_the_same_sample(cli):
    results = cli.json("bench", "wordle", "--strategy", "all", "--games", 4, "--opener", "NUVEM")
    assert [result["strategy"] for result in results] == list(STRATEGIES)
    assert len({str([play["secrets"] for play in result["plays"]]) for result in results}) == 1
    assert {play["guesses"][0] for result in results for play in result["plays"]} == {"nuvem"}


def test_a_sample_follows_the_weights(cli, load):
    load("carro 1000000\ncerto 1\nmundo 1\nnuvem 1", chances=True)
    assert cli.json("bench", "wordle", "-d", "x", "--games", 1)["plays"][0]["secrets"] == ["carro"]
