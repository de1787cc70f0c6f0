"""Slips, second taps, reloads and a slow server lose no move, and invent none."""

import random
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import pytest
from playwright.sync_api import expect

from solver.db.file import store

pytestmark = pytest.mark.slow
SECOND_TURN = "/?game=termo&turn=carro:GBGBG"
FOUR_BLANKS = "/hangman?dictionary=pt&pattern=4"


def interruptions(player, tab):
    """Yields after each way of leaving a view and coming back."""
    player.page.reload()
    yield
    player.follow("Dictionaries")
    player.page.reload()
    player.follow(tab)
    yield
    player.switches_language("Português")
    player.switches_language("English")
    yield


@contextmanager
def holding(path):
    """Another program has the database open for writing."""
    hold = f"import duckdb; c = duckdb.connect({str(path)!r}); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold], **pipes) as holder:
        holder.stdout.readline()
        yield
        holder.communicate(b"\n")


def test_a_coloured_row_is_kept(visit):
    player = visit(SECOND_TURN)
    player.at_guess(2)
    player.types("mundo")
    player.colours("BYBBG")
    for _ in interruptions(player, "Words"):
        player.at_guess(2)
        player.has_boards("CARRO:GBGBG MUNDO:BYBBG")
    player.taps(1, 2)
    player.page.reload()
    player.press("Save the colours")
    player.has_in_address("turn", "carro:GYGBG")
    player.has_boards("CARRO:GYGBG MUNDO:BYBBG")


def test_hangmans_blanks_and_its_form_are_kept(visit):
    player = visit("/hangman?dictionary=pt")
    entered = {"Or the shape": "3 3!", "Lives": "7", "Letters that have missed": "z"}
    for label, text in entered.items():
        player.fills(label, text)
    player.field("Dictionary").select_option("en")
    player.has_in_address("dictionary", "en")
    player.page.reload()
    for label, text in entered.items():
        expect(player.field(label)).to_have_value(text)
    player.press("Start the game", "O", "Letter 2, blank", "Letter 5, blank")
    for _ in interruptions(player, "Hangman"):
        expect(player.button("“O” is in 2 places")).to_be_visible()
    player.sees("6 lives left")
    expect(player.page.locator(".sign")).to_have_text("!")


def test_an_edited_query_is_kept_and_so_is_the_game_behind_it(visit):
    player = visit(SECOND_TURN)
    player.follow("SQL")
    editor, own = player.field("Query"), "SELECT 'mine'"
    expect(editor).to_have_value(re.compile("l1 = 'c'"))
    editor.fill(own)
    for _ in interruptions(player, "SQL"):
        expect(player.button("The board's query")).to_be_visible()
        expect(editor).to_have_value(own)
    player.page.locator(".example").first.click()
    expect(player.page.get_by_role("table")).to_be_visible()
    player.page.reload()
    player.finds_it_sound()
    player.press(own)
    expect(editor).to_have_value(own)
    player.follow("Words")
    player.has_boards("CARRO:GBGBG")


@pytest.mark.parametrize("seconds", [0.1, 0.5])
def test_a_second_tap_does_nothing(visit, seconds):
    player = visit(SECOND_TURN)
    player.at_guess(2)
    best = player.page.locator(".best").text_content()
    player.taps_twice("The game refused it", seconds, player.is_advised)
    player.taps_twice("Use it", seconds)
    assert (player.in_address("turn"), player.in_address("refused")) == (["carro:GBGBG"], [best])
    player.colours("GBBBG")
    player.taps_twice("Next", seconds, lambda: player.at_guess(3))
    assert len(player.in_address("turn")) == 2
    expect(player.page.get_by_role("textbox")).to_have_value("")

    player = visit(FOUR_BLANKS)
    player.press("Z")
    player.taps_twice("“Z” is not there", seconds, lambda: player.sees("Try next"))
    assert player.in_address("move") == ["z"]


def test_a_second_enter_does_nothing(visit):
    player = visit(SECOND_TURN)
    player.at_guess(2)
    player.page.keyboard.down("Enter")
    player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    expect(player.button("Next")).to_be_visible()
    assert player.in_address("turn") == ["carro:GBGBG"]


def test_a_reply_that_comes_during_a_click_does_not_lose_it(visit, replies):
    player = visit()
    player.at_guess(1)
    replies.clear()
    player.page.keyboard.type("carro gbgbg\nmundo")
    player.draft().first.hover()
    player.page.mouse.down()
    replies.set()
    player.is_advised()
    player.page.mouse.up()
    player.has_boards("CARRO:GBGBG MUNDO:YBBBB")


@pytest.mark.parametrize("is_offline", [False, True], ids=["slow", "offline"])
def test_moves_that_outrun_the_server_all_count_in_order(visit, replies, is_offline):
    def cut_off(is_cut):
        if is_offline:
            player.page.context.set_offline(is_cut)
        else:
            (replies.clear if is_cut else replies.set)()

    player = visit(FOUR_BLANKS)
    player.sees("Try next")
    cut_off(True)
    player.press("Z", "“Z” is not there", "A", "Letter 2, blank", "“A” is in 1 place")
    player.page.keyboard.type("x\nq\n")
    player.sees("2 lives left")
    cut_off(False)
    player.sees("Try next")
    assert player.in_address("move") == ["z", "a:2", "x", "q"]

    player.follow("Words")
    player.at_guess(1)
    cut_off(True)
    player.page.keyboard.type("mundo 00002\ncarro")
    player.colours("GBGBG")
    player.press("Next")
    cut_off(False)
    player.at_guess(3)
    player.has_in_address("turn", "mundo:BBBBG", "carro:GBGBG")
    player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]


def test_undo_takes_back_the_last_thing_that_was_entered(visit):
    player = visit(SECOND_TURN)
    player.at_guess(2)
    player.press("Use it", "The game refused it")
    player.sees("Refused by the game")
    player.has_boards("CARRO:GBGBG")
    player.press("Undo")
    assert (player.in_address("turn"), player.in_address("refused")) == (["carro:GBGBG"], [])
    player.at_guess(2)
    player.press("The game refused it")
    player.page.keyboard.type("certo gbbbg\nmundo")
    for turns in (2, 1, 1):
        player.press("Undo")
        assert len(player.in_address("turn")) == turns
    assert player.in_address("refused") == []


def test_a_board_that_was_wrongly_all_green_asks_for_its_later_rows(visit):
    turns = ["mundo:GGGGG,BBBBG", "carro:-,GBGBG", "festa:-,BGBGB", "vinho:-,BBBBG"]
    player = visit("/?game=dueto&turn=" + "&turn=".join(turns))
    player.at_guess(5)
    player.taps(1, 1)
    player.sees("Board 1 is open again. Tap its tiles in turn 2.")
    expect(player.button("Save the colours")).to_have_count(0)
    player.finds_it_sound()
    player.taps(2, 5, times=2)
    player.press("That row is all grey")
    player.sees("in turn 4")
    assert player.in_address("turn") == turns
    player.button("All green").first.click()
    player.press("Save the colours")
    mended = ["mundo:BGGGG,BBBBG", "carro:BBBBG,GBGBG", "festa:BBBBB,BGBGB", "vinho:GGGGG,BBBBG"]
    player.has_in_address("turn", *mended)


def test_colours_do_not_pass_to_another_word(visit):
    player = visit(SECOND_TURN)
    player.at_guess(2)
    player.types("mundo")
    player.colours("GYBBG")
    player.page.locator(".likely").get_by_text("certo").click()
    player.has_boards("CARRO:GBGBG CERTO:BBBBB")
    player.colours("GGBBB")
    player.page.get_by_role("textbox").fill("curto")
    player.has_boards("CARRO:GBGBG CURTO:BBBBB")


def test_a_mistyped_word_is_mended_in_place(visit):
    player = visit("/?game=termo&turn=carrp:GBGBG&turn=mudno:BBBBG")
    player.sees("Did you mean")
    player.finds_it_sound()
    player.page.locator(".notice").get_by_role("button", name="carro").click()
    player.has_boards("CARRO:GBGBG MUDNO:BBBBG")
    player.press("Mend a word")
    player.fills("Turn 2", "Mundo")
    player.finds_it_sound()
    player.press("Save the words")
    player.has_in_address("turn", "carro:GBGBG", "mundo:BBBBG")


def test_a_turn_that_cannot_be_comes_back_to_its_row(visit):
    player = visit(SECOND_TURN)
    player.at_guess(2)
    player.types("arara")
    player.colours("BBYBB")
    player.press("Next")
    player.is_told("arara (grey, grey, yellow, grey, grey) cannot happen")
    player.at_guess(2)
    player.has_boards("CARRO:GBGBG ARARA:BBYBB")
    assert player.in_address("turn") == ["carro:GBGBG"]


def test_a_misplaced_letter_is_mended_in_place(visit):
    player = visit(FOUR_BLANKS + "&move=a:1&move=t&move=z")
    player.press("O", "Letter 4, blank", "Letter 1, A", "Letter 1, blank", "Letter 2, blank")
    player.finds_it_sound()
    player.press("“A” is in 1 place", "T, missed", "Letter 3, blank", "“T” is in 1 place")
    player.press("“O” is in 1 place")
    assert player.in_address("move") == ["a:2", "t:3", "z", "o:4"]


def test_hard_mode_after_two_turns_keeps_the_game(visit):
    player = visit(SECOND_TURN + "&turn=mundo:BBBBG")
    player.at_guess(3)
    player.press("Rules")
    player.page.get_by_label("Hard mode").check()
    player.press("Apply")
    player.is_told("mundo is illegal in hard mode")
    player.page.reload()
    player.has_boards("CARRO:GBGBG MUNDO:BBBBG")
    expect(player.button("Rules")).to_be_enabled()
    player.finds_it_sound()
    player.press("Turn hard mode off")
    player.sees("Best guess")


def test_a_busy_database_keeps_the_game_and_says_why(visit, db, monkeypatch):
    monkeypatch.setattr(store, "PATIENCE", 0.1)
    player = visit(FOUR_BLANKS)
    player.sees("Try next")
    with holding(db.path):
        player.press("Z", "“Z” is not there")
        player.is_told("is in use by")
        player.press("X", "“X” is not there")
        player.sees("3 lives left")
    player.sees("Try next")
    expect(player.page.get_by_text("is in use by")).to_have_count(0)


WORDS = ("mundo", "certo", "festa", "vinho")
NEXT_MARK = {"B": "Y", "Y": "G", "G": "B"}


@dataclass(frozen=True)
class Row:
    """A turn of Dueto. Its last two tiles stay grey, so no marks are impossible or a win."""

    word: str
    marks: tuple[str, str] = ("BBBBB", "BBBBB")

    def tapped(self, board, at):
        marks = list(self.marks)
        marks[board] = marks[board][:at] + NEXT_MARK[marks[board][at]] + marks[board][at + 1 :]
        return replace(self, marks=tuple(marks))


@dataclass
class Model:
    """What was entered: the games that Back leads through, and the row begun after each."""

    games: list[tuple[Row, ...]] = field(default_factory=lambda: [()])
    begun: dict[tuple[Row, ...], Row | None] = field(default_factory=dict)

    @property
    def turns(self):
        return self.games[-1]

    @property
    def row(self):
        return self.begun.get(self.turns)

    def move(self, turns, row=None):
        self.begun |= {self.turns: None, turns: row}
        self.games.append(turns)

    def boards(self):
        rows = filter(None, (*self.turns, self.row))
        shown = [[f"{row.word.upper()}:{marks}" for marks in row.marks] for row in rows]
        return [" ".join(row[board] for row in shown) for board in (0, 1)]


def test_the_boards_are_what_was_entered_whatever_comes_between(visit, replies):
    chance, model, player = random.Random(5), Model(), visit("/?game=dueto&guesses=30")

    def type_a_word():
        word = chance.choice([each for each in WORDS if not model.row or each != model.row.word])
        player.page.get_by_role("textbox").fill("")
        player.page.get_by_role("textbox").fill(word)
        model.begun[model.turns] = Row(word)
        player.taps(len(model.turns) + 1, 1)
        model.begun[model.turns] = model.row.tapped(0, 0)

    def tap():
        board, at = chance.randrange(2), chance.randrange(3)
        player.taps(len(model.turns) + 1, at + 1, board + 1)
        model.begun[model.turns] = model.row.tapped(board, at)

    def play():
        player.taps_twice("Next", chance.uniform(0.1, 0.5))
        model.move((*model.turns, model.row))

    def mend():
        turns = list(model.turns)
        turn, board, at = (chance.randrange(most) for most in (len(turns), 2, 3))
        player.taps(turn + 1, at + 1, board + 1)
        player.taps_twice("Save the colours", chance.uniform(0.1, 0.5))
        turns[turn] = turns[turn].tapped(board, at)
        model.move(tuple(turns), model.row)

    def undo():
        player.press("Undo")
        if model.row:
            model.begun[model.turns] = None
        else:
            model.move(model.turns[:-1])

    def back():
        player.page.go_back()
        model.games.pop()

    def reload():
        replies.set()
        player.page.reload()

    def look_elsewhere():
        player.follow(chance.choice(["Hangman", "Find", "Dictionaries"]))
        player.page.go_back()

    def slow_down_or_catch_up():
        (replies.clear if replies.is_set() else replies.set)()

    player.at_guess(1)
    done = set()
    for _ in range(90):
        possible = [reload, look_elsewhere, slow_down_or_catch_up, slow_down_or_catch_up]
        possible += [tap, tap, play, play, play, type_a_word] if model.row else [type_a_word] * 5
        possible += [mend, undo] * bool(model.turns) + [back] * (len(model.games) > 1)
        action = chance.choice(possible)
        action()
        done.add(action)
        player.has_boards(*model.boards())
        assert len(player.in_address("turn")) == len(model.turns)
    assert len(done) == 9
    replies.set()
    player.at_guess(len(model.turns) + 1)
    player.has_boards(*model.boards())
