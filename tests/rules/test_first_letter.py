"""Games that give the first letter, and strict hard mode."""

import duckdb
import pytest

from solver import SolverError, UsageError, feedback


@pytest.fixture
def lingo(db):
    db.add_game("lingo", dictionary="pt", first_letter=True, hard_mode="strict")
    return db


def test_every_suggestion_starts_with_the_given_letter(lingo):
    for strategy in ("best", "entropy", "sql", "letter-rank", "frequency"):
        game = lingo.new_game("lingo", green="1c", strategy=strategy, openers="mundo")
        assert {each.word[0] for each in game.suggestions(30)} == {"c"}, strategy
        game = lingo.new_game("lingo", strategy=strategy)
        game.play("carro:GBGBG")
        assert {each.word[0] for each in game.suggestions(30)} == {"c"}, strategy


def test_the_first_letter_is_needed_and_binds(lingo):
    with pytest.raises(UsageError, match="1m"):
        lingo.new_game("lingo").hint()
    game = lingo.new_game("lingo", green="1c")
    for turn, code in [
        ("porta:BBBBB", "other_first_letter"),
        ("carro:BBBBB", "first_tile_is_right"),
    ]:
        with pytest.raises(SolverError) as raised:
            game.play(turn)
        assert raised.value.code == code
    assert not game.try_word("porta").legal
    with pytest.raises(UsageError, match="No tree"):
        game.tree()
    with pytest.raises(UsageError, match="one board"):
        lingo.new_game("lingo", boards=2)


def test_a_letter_that_only_the_first_guess_told_goes_with_it(lingo):
    game = lingo.new_game("lingo")
    game.play("carro:GBGBG")
    assert (game.first_letter, game.review().turns[0].best[0]) == ("c", "c")
    game.undo()
    assert game.first_letter is None


@pytest.mark.parametrize("strategy", ["best", "sql"])
def test_a_benchmark_keeps_both_rules(lingo, strategy):
    (result,) = lingo.new_game("lingo", hard=True).bench(strategy)
    assert result.won == result.games > 30
    for play in result.plays:
        (secret,) = play.secrets
        for at, guess in enumerate(play.guesses):
            assert guess[0] == secret[0]
            assert all(
                feedback(each, guess) == feedback(each, secret) for each in play.guesses[:at]
            )


def test_strict_hard_mode_refuses_what_wordles_allows(db):
    db.add_game("strict", dictionary="en", hard_mode="strict")
    for name, is_legal in [("wordle", True), ("strict", False)]:
        game = db.new_game(name, hard=True)
        game.play("mouse:BGGGG")
        assert game.try_word("mouse").legal == is_legal


@pytest.mark.parametrize(
    ("typed", "resumed"),
    [
        ("c", "--green 1c"),
        ("carro\n7\nG 6", "--length 6 --green 1G"),
        ("g.....", "--length 6 --green 1g"),
    ],
)
def test_the_prompt_asks_for_the_letter_and_the_length(lingo, cli, typed, resumed):
    assert (
        f"solve --game lingo {resumed}\n" in cli("solve", "--game", "lingo", stdin=typed + "\n").out
    )


def test_the_rules_are_listed_with_the_command_that_makes_them(cli):
    flags = "--hard-mode strict --colours red,yellow,blue --first-letter"
    (game,) = cli.json("games", "add", "sutom", "-d", "pt", *flags.split())
    assert game["command"].endswith(flags)
    assert cli.json("games")[-1] == game


def test_practice_tells_the_first_letter(lingo, cli):
    told = cli("practice", "--game", "lingo", "--secret", "certo", stdin="porta\ncarro\ncerto\n")
    assert told.out.index("starts with C") < told.out.index("Won in 2")
    assert "porta does not start with c" in told.err


def test_the_macros_keep_the_rules_and_the_colours(lingo):
    lingo.add_game("sutom", dictionary="pt", first_letter=True, colours="red,yellow,blue")
    (bench,) = lingo.new_game("lingo", hard=True).bench("sql", secrets=["certo", "preto", "festa"])
    with duckdb.connect(lingo.path, read_only=True) as plain:

        def column(query):
            return [row[0] for row in plain.sql(query).fetchall()]

        assert {word[0] for word in column("FROM suggestions('sutom', green := '1p')")} == {"p"}
        assert {word[0] for word in column("FROM suggestions('sutom', ['carro:GBBBG'])")} == {"c"}
        assert column("FROM candidates('sutom', ['corpo:🟥🟦🟥🟦🟥'])") == column(
            "FROM candidates('termo', ['corpo:GBGBG'])"
        )
        assert column(
            "SELECT guesses FROM play('lingo', ['certo', 'preto', 'festa'], hard := true)"
        ) == [play.guesses for play in bench.plays]
        plain.sql(
            """CREATE TEMP TABLE mine AS FROM (VALUES
                (1, 'carro:GBGBG certo:GGGGG'), (2, 'porta:GGGGG'), (3, 'carro:GBGBG perto:BGGGG')
            ) AS games(id, turns)"""
        )
        assert column("SELECT best[1] FROM reviews('sutom', 'mine')") == ["c", "c", "p", None]
        for call, told in [
            ("suggestions('sutom')", "green := '1m'"),
            ("suggestions('sutom', ['porta:GBBBB'], green := '1c')", "must start"),
            ("candidates('termo', ['carro:🟥🟦🟥🟦🟥'])", "--colours"),
            (
                "suggestions('lingo', ['carro:GBGBG', 'corpo:GBGBG', 'carta:GBGGB'], hard := true)",
                "hard mode",
            ),
        ]:
            with pytest.raises(duckdb.Error, match=told):
                column(f"FROM {call}")


def test_a_game_of_another_days_length_counts_in_the_record(lingo):
    game = lingo.new_game("lingo", length=6)
    game.play("guarda:GGGGGG")
    assert game.save().game == "lingo"


def test_the_first_row_shows_the_days_length(lingo, cli):
    assert "Solved in 1" in cli("hint", "--game", "lingo", "guarda:GGGGGG").out
    assert "has 6 letters" in cli("hint", "--game", "lingo", "carro:GBGBG", "guarda:GGGGGG").err
    assert "has 6 letters" in cli("hint", "--game", "termo", "guarda:GGGGGG").err
