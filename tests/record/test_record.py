"""The record of games played, its figures, and practice."""

from datetime import date

import duckdb
import pytest

from solver import SolverError

pytestmark = pytest.mark.unshared

WON = "carro GBGBG\ncerto GGGGG\n"
LOST = ("solve", "--guesses", 2, "--save", "mundo:BBBBG")


def played(db, day, *guesses, secret="certo"):
    game = db.new_game(guesses=3)
    for guess in guesses:
        game.play(guess, game.feedback(guess, secret))
    return game.save(day=f"2025-01-{day:02}")


def used(db):
    return [(edit.word, edit.game) for edit in db.edits(kind="used")]


def test_only_a_terminal_saves_unasked_and_a_setting_stops_that(db, cli, monkeypatch):
    cli("solve", stdin=WON)
    assert db.history() == used(db) == []
    monkeypatch.setattr("solver.cli.play.solve.at_terminal", lambda: True)
    cli("solve", "--no-save", stdin=WON)
    cli("config", "record", "off")
    cli("solve", stdin=WON)
    assert db.history() == []
    cli("config", "record", "--unset")
    cli("solve", stdin=WON)
    assert db.sql("FROM history").rows == [
        ("termo", date.today(), ["carro:GBGBG", "certo:GGGGG"], ["certo"], True)
    ]
    assert used(db) == [("certo", "termo")]


def test_undoing_the_end_takes_the_game_and_its_answer_back(db, cli):
    cli("solve", "--save", stdin=WON + "undo\n")
    assert db.history() == used(db) == []
    cli("solve", "--save", stdin=WON + "undo\ncurto GGGGG\n")
    assert ([game.secrets for game in db.history()], used(db)) == (
        [["curto"]],
        [("curto", "termo")],
    )


@pytest.mark.parametrize(
    ("lines", "secrets"),
    [("", [None]), ("nuvem\ncerto\n", ["certo"]), ("certo GGGGG\n", ["certo"])],
)
def test_a_lost_game_asks_for_its_answer(db, cli, lines, secrets):
    outcome = cli(*LOST, stdin="carro GBGBG\n" + lines)
    assert "What was the answer?" in outcome.out
    assert ("nuvem does not fit" in outcome.err) == ("nuvem" in lines)
    (game,) = db.history()
    assert (game.won, len(game.turns), game.secrets) == (False, 2, secrets)
    assert [word for word, _ in used(db)] == list(filter(None, secrets))


def test_a_lost_board_takes_its_own_answer(db):
    game = db.new_game("dueto", guesses=2)
    game.play("certo:GGGGG,BBBBG")
    with pytest.raises(SolverError, match="not over"):
        game.save()
    game.play("vinho:BBGBG")
    first = game.save()
    assert (first.secrets, game.save("MUNDO").secrets) == (["certo", None], ["certo", "mundo"])
    assert [game.save()] == db.history()
    db.delete_played(first.id)
    assert db.history() == used(db) == []


def test_deleting_a_game_keeps_the_answers_that_others_marked(db):
    db.mark_used("pt", "mundo", game="termo")
    games = [played(db, 1, "mundo", secret="mundo"), played(db, 2, "certo"), played(db, 3, "certo")]
    db.delete_played(games[0].id)
    db.delete_played(games[1].id)
    assert [word for word, _ in used(db)] == ["certo", "mundo"]
    db.delete_played(games[2].id)
    assert [word for word, _ in used(db)] == ["mundo"]


def test_the_figures_are_those_of_the_queries_and_outlive_the_dictionary(db, cli):
    played(db, 5, "força", "certo")
    played(db, 1, "certo")
    played(db, 2, "força", "certo")
    played(db, 4, "força", "mundo", "nuvem")
    played(db, 3, "força", "mundo", "certo")
    db.remove("pt")
    (stats,) = cli.json("stats")
    assert [stats[key] for key in ("games", "wins", "streak", "best_streak", "average")] == [
        *(5, 4, 1, 3, 2)
    ]
    assert stats["distribution"] == {"1": 1, "2": 2, "3": 1}
    assert stats["openers"][0] == {"opener": "força", "games": 4, "wins": 3, "average": 2.33}
    assert stats["skill"] == pytest.approx(sum(g.skill for g in db.history()) / 5, abs=0.06)
    with duckdb.connect(db.path, read_only=True) as plain:
        queries = cli("stats", "--show-sql", "--game", "Termo").out.split("\n\n")
        assert [plain.execute(query).fetchall()[0][:3] for query in queries] == [
            *(("termo", 5, 4), ("termo", 1, 3), ("termo", 1, 1), ("termo", "força", 4))
        ]
    assert "█" in cli("stats").out
    assert [game["day"] for game in cli.json("history", "-n", 2)] == ["2025-01-04", "2025-01-05"]


@pytest.mark.parametrize(
    "arguments", ["history --delete 7", "stats --game nope", "solve --day 2999-01-01 certo:22222"]
)
def test_a_slip_is_named(db, cli, arguments):
    outcome = cli(*arguments.split())
    assert (outcome.status > 0, outcome.err.startswith("Error:"), db.history()) == (True, True, [])


def test_practice_marks_the_guesses_reviews_them_and_records_nothing(db, cli):
    lines = "zzzzz\ncarro\ncarro\n\ntry curto\nundo\ncerto\n"
    outcome = cli("practice", "--secret", "CERTO", stdin=lines)
    assert "[C] A [R] R [O]" in outcome.out
    assert "5 words fit." in outcome.out and "Won in 2" in outcome.out
    assert outcome.err.count("Error:") == 3
    assert db.history() == used(db) == []


def test_practice_tells_the_answer_only_when_it_ends(db, cli):
    secrets = db.new_game("dueto").pick_secrets(3)
    shown, _, told = cli("practice", "--game", "dueto", "--seed", 3, stdin="\n\nq\n").out.partition(
        "The answer: "
    )
    assert told.strip() == ", ".join(secrets) and not any(word in shown for word in secrets)


def test_secrets_are_likely_and_never_offensive_or_banned(db, load):
    load("mundo 90\ncerto 90\nnuvem 90\nzurro 0.00001\nporta 90", chances=True)
    db.ban_words("x", "porta")
    with duckdb.connect(db.path) as connection:
        connection.execute(
            "UPDATE words SET sources = 'offensive' WHERE word = 'nuvem' AND dictionary = 'pt'"
        )
    game = db.new_game("x")
    assert {game.pick_secrets(seed)[0] for seed in range(12)} == {"mundo", "certo"}
    assert not {db.pick_hangman_secret("x", seed=seed) for seed in range(12)} & {"nuvem", "porta"}


def test_hangman_practice(cli):
    arguments = ("practice", "--game", "forca", "--secret", "bom-dia")
    review = cli.json(*arguments, stdin="Á\na\nz\n\nbom sol\nBOM DIA\n")
    assert (review["won"], [(m["letter"], m["hit"]) for m in review["moves"]]) == (
        True,
        [("a", True), ("z", False)],
    )
    assert "The answer: bom-dia" in cli(*arguments, "--lives", 1, stdin="z\n").out


def test_a_win_with_a_slip_in_its_marks_is_saved_all_the_same(db, cli):
    assert "Error" not in cli("solve", "--save", "carro:GBGBG", "mundo:GGGGG").err
    assert [game.secrets for game in db.history()] == [["mundo"]]


def test_saving_a_game_does_not_change_its_review_in_sql(db):
    turns = "mundo:BBBBG posto:BBBGG certo:GGGGG"
    query = f"CREATE TEMP VIEW g AS SELECT 1 AS id, '{turns}' AS turns; FROM reviews('termo', 'g')"
    before, game = db.sql(query).rows, db.new_game()
    for turn in turns.split():
        game.play(turn)
    game.save()
    assert db.sql(query).rows == before and len(before) == 3
