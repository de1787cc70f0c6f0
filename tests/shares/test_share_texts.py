"""Share texts: reading them, at the prompt and in a review, and printing a game's own."""

import copy

import pytest
from support import REPORTS

from solver import SolverError
from solver.cli.prompt import Prompt

SQUARES = {"G": "🟩", "Y": "🟨", "B": "⬛"}
WORDS, MARKS = ["mundo", "força", "certo"], ["BBBBG", "BYGYB", "GGGGG"]


def grid(*rows, **squares):
    return "\n".join(rows).translate(str.maketrans(SQUARES | squares))


TERMO = f"joguei term.ooo #1790 *3/6 🔥 2\n\n{grid(*MARKS)}\n"
DUETO = "joguei term.ooo/2 #1739 🔥 1\n\n1️⃣2️⃣\n" + grid("GGGGG BBBBG", "BBBBB GGGGG")
BANDS = (
    "GGGGG BBBBG",
    "BBBBB GGGGG",
    "",
    "BBBBG BGYBB",
    "BBGBG BBBYB",
    "GGGGG BBBBB",
    "BBBBB GGGGG",
)
DIGITS, THREE, SUTOM = (
    (REPORTS / f"share-{name}.txt").read_text("utf-8")
    for name in ("quarteto-digits", "termo-three-games", "sutom")
)
QUORDLE = "Daily Quordle 1739\n1️⃣2️⃣\n3️⃣4️⃣\n\n" + grid(*BANDS)
FOUR = ["GGGGG,BBBBG,BBBBG,BGYBB", "-,GGGGG,BBGBG,BBBYB", "-,-,GGGGG,BBBBB", "-,-,-,GGGGG"]
SLACK = {"G": ":large_green_square:", "Y": ":large_yellow_square:", "B": ":black_large_square:"}
DISCORD = {"G": ":green_square: ", "Y": ":yellow_square: ", "B": ":white_large_square: "}


@pytest.mark.parametrize(
    ("game", "text", "marks"),
    [
        ("termo", TERMO, MARKS),
        ("termo", TERMO.replace("\n", " "), MARKS),
        ("termo", "> " + TERMO.replace("\n", "\r\n\r\n> "), MARKS),
        ("termo", "[12/6/2026 09:10] Ana: " + TERMO, MARKS),
        ("wordle", "Wordle 1,986 3/6*\n\n" + grid(*MARKS, B="⬜️", G="🟧", Y="🟦"), MARKS),
        ("wordle", "Wordle 1,986 3/6\n" + grid(*MARKS, **SLACK), MARKS),
        ("wordle", grid(*MARKS, **DISCORD), MARKS),
        ("wordle-tr", "Wordle Türkçe 812 X/6\n\n" + grid(*["BYBBG"] * 6), ["BYBBG"] * 6),
        ("letreco", f"Letreco #9 (3/6)\n{grid(*MARKS, B='🟥')}\nhttps://example.com/x", MARKS),
        ("dueto", DUETO, ["GGGGG,BBBBG", "-,GGGGG"]),
        ("dueto", DUETO.replace("1️⃣2️⃣", ":one::two:"), ["GGGGG,BBBBG", "-,GGGGG"]),
        ("dueto", grid("GGGGG BBBBG", "      GGGGG"), ["GGGGG,BBBBG", "-,GGGGG"]),
        ("dueto", "term.ooo/2\n🟥🟥\n" + grid(*["BBBBG BYBBB"] * 7), ["BBBBG,BYBBB"] * 7),
        ("quarteto", QUORDLE, FOUR),
        ("quarteto", QUORDLE.replace("\n\n", "\n"), FOUR),
        ("termo", THREE, ["GBGBG", "YGGBG", "GGGGG"]),
        ("dueto", THREE, ["BBBBB,BBGBG", "GGGGG,BBBBY", "-,GGGGG"]),
        ("termo", f"Wordle 1,986 1/6\n{grid('GGGGG')}\n{TERMO}https://term.ooo", MARKS),
        ("letreco", grid(*MARKS, G="🟦", Y="🟧"), MARKS),
    ],
)
def test_each_games_text_is_read(new_game, game, text, marks):
    assert new_game(game).is_share(text)
    assert new_game(game).read_share(text) == marks


@pytest.mark.parametrize(
    ("game", "text", "code"),
    [
        ("termo", "joguei term.ooo #1790 3/6", "no_squares"),
        ("termo", TERMO.replace("🟨", "", 1), "share_row_length"),
        ("termo", TERMO.replace("🟨", "🟪"), "share_symbol"),
        ("termo", TERMO.replace("3/6", "4/6"), "share_incomplete"),
        ("termo", TERMO.replace("🟩" * 5, ""), "share_incomplete"),
        ("termo", TERMO * 2, "several_shares"),
        ("termo", DUETO + "\n" + DIGITS, "share_of_other_games"),
        ("termo", THREE.replace("3/6", "4/6"), "share_incomplete"),
        ("termo", SUTOM, "other_colours"),
        ("quarteto", DIGITS, "share_has_no_marks"),
        ("quarteto", DIGITS.replace("5️⃣", "🟥"), "share_has_no_marks"),
        ("quarteto", THREE, "share_has_no_marks"),
        ("termo", DUETO, "boards_in_share"),
        ("quarteto", DUETO, "boards_in_share"),
        ("dueto", DUETO.replace("2️⃣", "3️⃣"), "share_incomplete"),
    ],
)
def test_a_text_that_is_damaged_or_another_games_is_refused(new_game, game, text, code):
    with pytest.raises(SolverError) as raised:
        new_game(game).read_share(text)
    assert raised.value.code == code


@pytest.mark.parametrize("text", [grid("GYBBB"), "carro " + grid("GYBBB"), "gybbb", "list 2"])
def test_a_move_is_no_share_text(new_game, text):
    assert not new_game().is_share(text)


@pytest.mark.parametrize("is_won", [True, False])
@pytest.mark.parametrize(("name", "boards"), [("wordle-tr", 1), ("dueto", 2), ("termo", 3)])
def test_a_games_own_grid_is_read_back(new_game, name, boards, is_won):
    fresh = new_game(name, boards=boards, marks="tr")
    game, words = copy.copy(fresh), [each.word for each in fresh.candidates()]
    secrets = words[: game.rules.boards]
    guesses = [words[-1], *secrets] if is_won else words[-game.rules.guesses :]
    for guess in guesses:
        with pytest.raises(SolverError, match="not over"):
            game.share_text()
        game.play(guess, [game.feedback(guess, secret) for secret in secrets])
    assert game.share_text().startswith(f"{name} {len(guesses) if is_won else 'X'}/")
    for guess, marks in zip(guesses, fresh.read_share(game.share_text()), strict=True):
        fresh.play(guess, marks)
    assert fresh.turns == game.turns


def test_a_review_takes_its_marks_from_a_share_text(cli, tmp_path):
    (tmp_path / "shared").write_text(TERMO, "utf-16")
    rated = cli.json("review", *WORDS, "--share", tmp_path / "shared")
    assert [turn["marks"] for turn in rated["turns"]] == [[marks] for marks in MARKS]
    assert "has 3 turns" in cli("review", "certo", "--share", "-", stdin=TERMO).err
    assert "Cannot read" in cli("review", "certo", "--share", tmp_path).err


@pytest.mark.parametrize(
    "lines",
    [
        TERMO + "\nhttps://term.ooo\nmundo força certo\n",
        TERMO + "mundo\nforc\ncarta\nundo\nforça certo casas\nforça, certo\n",
        TERMO.replace("\n", "\nolha só\n", 1) + "mundo força certo\n",
        "3/6\nmundo bbbbg\nforça bygyb\ncerto ggggg\n",
        f"mundo bbbbg\n{TERMO}força\ncerto\n",
        f"{TERMO}undo\nmundo bbbbg\nforça bygyb\ncerto ggggg\n",
    ],
)
def test_a_piped_share_text_is_followed_by_its_words(cli, lines):
    played = cli("solve", "--nudge", stdin=lines).out
    assert f"termo 3/6\n\n{grid(*MARKS)}\n" in played
    assert "review mundo:00002 forca:01210 certo:22222" in played


def test_a_share_text_that_is_pasted_at_once_asks_for_each_word(cli, monkeypatch):
    answers, asked = iter([QUORDLE, "certo mundo", "vinho", "pedra", ""]), []
    monkeypatch.setattr(Prompt, "ask", lambda _, question: asked.append(question) or next(answers))
    assert "Solved in 4" in cli("solve", "--game", "quarteto").out
    assert asked[1:4] == [f"word of row {row} of 4> " for row in (1, 3, 4)]


def test_a_share_text_must_agree_with_the_turns_so_far(cli):
    assert (
        "marks of turn 1" in cli("solve", "--nudge", stdin=f"mundo bbbbb\n{TERMO}força certo\n").err
    )


def test_hint_and_review_print_the_grid_of_a_game_that_is_over(cli):
    for command in ("hint", "review"):
        assert f"termo 1/6\n\n{grid('GGGGG')}" in cli(command, "certo:GGGGG").out
        assert "🟩" not in cli(command, "mundo:BBBBG").out
    assert "termo X/1" in cli("solve", "--guesses", 1, stdin="mundo bbbbg\n").out


def test_a_game_reads_and_writes_its_own_colours(db, load):
    load(["marche", "minute", "maison"], "fr")
    db.add_game("sutom", dictionary="x", length=6, colours="red, yellow, blue")
    game = db.new_game("sutom")
    assert game.read_share(SUTOM) == ["GGBBBB", "GYYBBB", "GGGGGG"]
    assert str(game.play("marche:🟥🟥🟦🟦🟦🟦")) == "marche:GGBBBB"
    game.play("maison", ":red_square:" * 6)
    assert game.share_text().endswith("🟥🟥🟦🟦🟦🟦\n🟥🟥🟥🟥🟥🟥")
    with pytest.raises(SolverError, match="green,yellow,grey"):
        db.new_game("sutom").play("marche:🟩🟩⬛⬛⬛⬛")


def test_squares_in_other_colours_are_refused_with_the_flag_that_reads_them(cli):
    assert "--colours red,yellow,blue" in cli("hint", "carro:🟥🟥🟦🟦🟦").err
    read = cli.json("candidates", "carro:🟥🟦🟥🟦🟥", "--colours", "red,yellow,blue")
    assert read == cli.json("candidates", "carro:GBGBG")
    for wrong in ("red,blue", "red,red,blue", "pink,red,blue", "red,white,blue blue,red,grey"):
        assert "Cannot read the colours" in cli("hint", "--colours", wrong).err


@pytest.mark.parametrize("gap", ["", ":", " ", ": "])
def test_named_squares_may_follow_a_turns_colon(new_game, gap):
    named = grid("YBGBG", **SLACK)
    assert new_game(marks="tr").play(f"torca{gap}{named}").marks == ("YBGBG",)


@pytest.mark.parametrize("text", [DIGITS, THREE])
def test_quartetos_text_does_not_hold_the_prompt(cli, text):
    told = cli("solve", "--game", "quarteto", stdin=text + "\ncerto\n" + "ggggg\n" * 4)
    assert "has no marks" in told.err
    assert "Solved in 1" in told.out
