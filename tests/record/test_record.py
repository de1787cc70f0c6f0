"""The record changes only when the player says so."""

from datetime import date

import duckdb
import pytest
from support import ROOT, solver_process

from solver import SolverError

pytestmark = pytest.mark.unshared

WON = "carro GBGBG\ncerto GGGGG\n"
LOST = ("solve", "--guesses", 2, "--save", "mundo:BBBBG")


def played(db, day, *guesses, secret="certo"):
    game = db.new_game()
    for guess in guesses:
        game.play(guess, game.feedback(guess, secret))
    return game.save(day=f"2025-01-{day:02}")


def used(db):
    return [(edit.word, edit.game) for edit in db.edits(kind="used")]


def secrets(db):
    return [game.secrets for game in db.history()]


@pytest.fixture
def at_terminal(monkeypatch):
    for module in ("solve", "recording"):
        monkeypatch.setattr(f"solver.cli.play.{module}.at_terminal", lambda: True)


def test_a_pipe_is_not_asked_and_saves_nothing(db, cli):
    assert "today's game" not in cli("solve", stdin=WON + "y\n").err
    assert db.history() == used(db) == []


def test_a_terminal_asks_once_and_flags_and_the_setting_answer_for_it(db, cli, at_terminal):
    asked = cli("solve", stdin=WON + "\nundo\ncurto GGGGG\n")
    assert asked.err.count("today's game") == 1 and "will count as a past one" in asked.out
    assert "today's game" not in cli("solve", "--no-save", stdin=WON).err
    cli("config", "record", "off")
    cli("solve", stdin=WON + "y\n")
    assert db.history() == []
    cli("config", "record", "ask")
    assert "certo now counts as a past answer" in cli("solve", stdin=WON + "y\n").out
    assert db.sql("FROM history").rows == [
        ("termo", date.today(), ["carro:GBGBG", "certo:GGGGG"], ["certo"], True)
    ]
    assert db.sql("FROM used_words").rows == [("pt", "certo", "certo", "termo")]
    cli("config", "record", "on")
    cli("solve", "--game", "letreco", stdin=WON)
    assert used(db) == [("certo", "letreco"), ("certo", "termo")]


@pytest.mark.parametrize(
    ("answer", "kept"), [("y", ["curto"]), ("", ["certo"]), ("both", ["certo", "curto"])]
)
def test_a_second_game_on_one_day_asks_whether_to_replace(db, cli, at_terminal, answer, kept):
    cli("solve", "--save", stdin=WON)
    cli("solve", "--save", stdin=f"curto GGGGG\n{answer}\n")
    assert secrets(db) == [[word] for word in kept] and [word for word, _ in used(db)] == kept


def test_a_what_if_leaves_the_saved_game_until_the_player_saves_again(db, cli):
    cli("solve", "--save", stdin=WON + "undo\nundo\ncerto GGGGG\n")
    assert [len(game.turns) for game in db.history()] == [2]
    cli("solve", "--save", stdin=WON + "undo\nundo\ncerto GGGGG\nsave\n")
    assert [(game.id, len(game.turns)) for game in db.history()] == [(1, 1)]


def test_a_review_saves_under_its_day_and_a_corrected_answer_replaces_the_first(db, cli):
    lost = ("review", "carro:GBGBG", "--guesses", 1, "--day", "2025-03-04", "--secret")
    assert (cli(*lost, "certo").status, db.history()) == (2, [])
    assert "takes the place" not in cli(*lost, "certo", "--save").err
    assert "takes the place of #1" in cli(*lost, "curto", "--save").err
    assert (secrets(db), used(db)) == ([["curto"]], [("curto", "termo")])
    assert db.history()[0].day == date(2025, 3, 4)
    assert "not over" in cli("review", "carro:GBGBG", "--save").err


def test_a_game_counts_for_a_name_only_with_that_games_rules(db, load):
    load(["certo", "mundo"], name="mine")
    ways = [{"length": 4}, {"boards": 2}, {"hard": True}, {"dictionary": "mine"}]
    for way in ways:
        game = db.new_game(**{"game": "termo", **way})
        for word in (
            ["casa"] if "length" in way else ["mundo", "nuvem"] if "boards" in way else ["certo"]
        ):
            game.play(word, ["G" * len(word), "BBBBB"][: len(game.open_boards)])
        game.save()
    assert [(each.game, each.games) for each in db.stats()] == [
        *(("termo", 1), ("termo(boards=2)", 1), ("termo(dictionary=mine)", 1)),
        ("termo(length=4)", 1),
    ]
    assert [each.word for each in db.edits("pt", game="termo")] == ["casa", "certo"]


def test_one_games_answer_never_passes_to_another_game(db):
    for name in ("termo", "letreco"):
        game = db.new_game(name)
        game.play("certo:GGGGG")
        saved = game.save()
    db.delete_played(saved.id)
    assert used(db) == [("certo", "termo")]


def test_a_save_that_fails_leaves_nothing(db, monkeypatch):
    played(db, 1, "certo")
    before = db.history()
    monkeypatch.setattr("solver.record.saving.doubt_trees", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        played(db, 1, "mundo", "certo")
    assert (db.history(), used(db)) == (before, [("certo", "termo")])


def test_two_processes_that_save_one_game_record_it_once(db):
    runs = [solver_process("--db", db.path, "review", "certo:22222", "--save") for _ in "ab"]
    assert [(run.communicate() and run.returncode) for run in runs] == [0, 0]
    assert secrets(db) == [["certo"]]


def test_a_saved_answer_is_named_when_it_leads_and_stays_until_its_game_goes(db):
    played(db, 1, "força", secret="força")
    game = db.new_game()
    game.play("porta:BGGBG")
    assert "força was already an answer in termo." in game.hint().notes
    cleared = db.clear_edits("pt", "used")
    assert (cleared, [note.code for note in cleared.notes]) == ([], ["saved_answers_stay"])


def test_a_saved_answer_follows_its_dictionarys_new_folds(db, load):
    load(["sueño", "perro"], lang="es")
    game = db.new_game("x")
    game.play("sueño:GGGGG")
    game.save()
    load(["sueño", "perro"], lang="es", fold="ñ=n")
    assert db.sql("SELECT word FROM words_in_play('x') WHERE weight < 0.01").rows == [("sueno",)]


@pytest.mark.parametrize(
    ("lines", "known"),
    [("", [None]), ("nuvem\ncerto\n", ["certo"]), ("certo GGGGG\n", ["certo"])],
)
def test_a_lost_game_asks_for_its_answer(db, cli, lines, known):
    outcome = cli(*LOST, stdin="carro GBGBG\n" + lines)
    assert "What was the answer?" in outcome.out
    assert ("nuvem does not fit" in outcome.err) == ("nuvem" in lines)
    (game,) = db.history()
    assert (game.won, len(game.turns), game.secrets) == (False, 2, known)
    assert [word for word, _ in used(db)] == list(filter(None, known))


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
    played(db, 4, "força", "mundo", "nuvem", "vinho", "linha", "folha")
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
    assert [each["games"] for each in cli.json("stats", "--since", "2025-01-04")] == [2]
    assert "█" in cli("stats").out
    assert [game["day"] for game in cli.json("history", "-n", 2)] == ["2025-01-04", "2025-01-05"]


@pytest.mark.parametrize(
    "arguments",
    [
        "history --delete 7",
        "stats --game nope",
        "solve --day 2999-01-01 certo:22222",
        "solve --day ontem",
        "history --dry-run",
    ],
)
def test_a_slip_is_named(db, cli, arguments):
    outcome = cli(*arguments.split())
    assert (outcome.status > 0, outcome.err.startswith("Error:"), db.history()) == (True, True, [])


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


def test_resuming_keeps_the_colours_and_the_word_on_saving(cli):
    flags = ("--colours", "blue,orange,grey", "--no-save", "--day", "2025-03-04")
    assert cli("solve", *flags).out.endswith(" ".join(flags) + "\n")


def test_mending_a_saved_game_says_that_the_record_keeps_it(db, cli):
    shown = cli("solve", "--save", stdin="carro GBBBG\ncerto GGGGG\nfix 1 GBGBG\n").out
    assert "keeps the game as it was saved" in shown
    assert db.history()[0].turns[0] == "carro:GBBBG"


def test_a_game_is_not_deleted_under_another_games_name(db, cli):
    cli("solve", "--save", stdin=WON)
    assert cli("history", "--delete", 1, "--game", "dueto").status == 2
    assert len(db.history()) == 1


def test_the_answers_of_several_games_are_not_marked_in_one(db, cli):
    command = ("words", "used", "--file", ROOT / "tests/fixtures/reports/my-games.csv")
    refused = cli(*command, "--game", "termo")
    assert (refused.status, used(db)) == (1, [])
    cli(*command, "--game", "termo", "--query", refused.err.partition("as in: ")[2])
    assert [word for word, _ in used(db)] == ["fatia", "jatos", "lince"]
