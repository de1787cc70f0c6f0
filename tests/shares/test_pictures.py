"""Reading screenshots. The boards are drawn here, in fonts that the reader's sheet lacks."""

import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from benchmarks.drawing import THEMES, Screen, saved
from benchmarks.pictures import outcome
from PIL import Image, ImageDraw, ImageFont
from support import REPORTS

from solver import SolverError

TERMO = ["MUNDO:BBBBG", "FORÇA:BYGYB", "CERTO:GGGGG"]
PLAIN = ["mundo:BBBBG", "forca:BYGYB", "certo:GGGGG"]
QUARTETO = ["CERTO:GGGGG,BBBBG,BBBBG,BGYBB", "MUNDO:-,GGGGG,BBGBG,BBBYB"]
FONTS = ("DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "DejaVuSansMono-Bold.ttf")


@pytest.fixture(autouse=True)
def fonts():
    try:
        for name in FONTS:
            ImageFont.truetype(name)
    except OSError:
        pytest.skip("the boards are drawn in DejaVu, which Debian has as fonts-dejavu-core")


def read(game, image, quality=0):
    reading = game.read_picture(saved(image, quality))
    notes = [(note.code, note.fields.get("row")) for note in reading.notes]
    return list(map(str, reading.turns)), notes


def refusal(game, picture):
    with pytest.raises(SolverError) as raised:
        game.read_picture(picture if isinstance(picture, bytes) else saved(picture))
    return raised.value.code


def test_a_board_is_read_in_any_theme_font_and_size(new_game):
    looks = [(FONTS[0], 32, 1.4, 0), (FONTS[1], 64, 1, 60), (FONTS[2], 48, 0, 80)]
    for (name, theme), (font, side, keys, quality) in product(THEMES.items(), looks):
        image = Screen(theme, font, side, keys=keys).image(TERMO)
        notes = [("marks_from_trim", None)] * (theme.style == "letter")
        if theme.style == "edge":
            assert refusal(new_game(), saved(image, quality)) == "unknown_colours"
            continue
        assert read(new_game(colours=theme.colours), image, quality) == (PLAIN, notes), (name, font)


@pytest.mark.parametrize(
    ("name", "rules", "turns", "notes"),
    [
        ("coloured-letters", {}, "crane:BBBBB spilt:YBGBG", ["marks_from_trim"]),
        ("letreco-colour-blind", {"game": "letreco"}, "torca:YYGYB selim:BGBBB", []),
        (
            "quordle-light",
            {"boards": 4},
            "crane:BBBBB,BBYBG,YBBBB,BBBBB stole:YYYBB,BBBBG,BBBYB,BBYBB",
            [],
        ),
        ("toast", {}, "badge:BBBBB spilt:YBGBG moist:GGGGG", ["row_covered"]),
    ],
)
def test_other_games_pictures_are_read(db, load, name, rules, turns, notes):
    words = "crane spilt stole moist badge barge basge torca selim fotar trois ethos"
    load(words.split(), "en", uniform=True)
    game = db.new_game(dictionary="x", **rules)
    reading = game.read_picture(REPORTS / f"pic-{name}.png")
    assert " ".join(map(str, reading.turns)) == turns
    assert [note.code for note in reading.notes if note.code != "marks_fit_nothing"] == notes


@pytest.mark.parametrize(("theme", "width"), [("light", 1), ("dark", 1.7), ("termo", 2.2)])
def test_a_row_under_a_toast_is_found_in_the_dictionary(new_game, theme, width):
    screen = Screen(THEMES[theme], toast=width)
    assert read(new_game(), screen.image(TERMO)) == (PLAIN, [("row_covered", 1)])
    unlisted = screen.image(["XUNDK:BBBBB", *TERMO[1:]])
    assert read(new_game(), unlisted) == (PLAIN[1:], [("row_left_out", 1)])


@pytest.mark.parametrize(
    ("game", "theme", "colours", "fits"),
    [
        ("termo", "sutom", "red,yellow,blue", None),
        ("termo", "letreco", "green,yellow,red", "letreco"),
        ("termo", "colour-blind", "blue,orange,grey", "letreco"),
        ("letreco", "contrast", "orange,blue,grey", "termo"),
    ],
)
def test_another_games_colours_are_refused_with_their_fix(new_game, game, theme, colours, fits):
    with pytest.raises(SolverError) as raised:
        read(new_game(game), Screen(THEMES[theme]).image(TERMO))
    assert (raised.value.fields["colours"], raised.value.fields.get("game")) == (colours, fits)


def test_a_picture_of_another_game_or_length_is_offered_as_that(cli, tmp_path):
    for turns, offer in [(QUARTETO, "--game quarteto"), (["GUARDA:BBBBBG"], "--length 6")]:
        Screen().image(turns).save(picture := tmp_path / "board.png")
        assert offer in cli("read", picture).err


@pytest.mark.parametrize(("abreast", "keys"), [(4, 1), (2, 1.4), (1, 0)])
def test_boards_are_read_in_any_arrangement(new_game, abreast, keys):
    screen = Screen(side=36, abreast=abreast, rows=9, keys=keys, typed="PEDRA")
    turns = [turn[:5].lower() + turn[5:] for turn in QUARTETO]
    assert read(new_game("quarteto"), screen.image(QUARTETO), 90) == (
        turns,
        [("row_not_marked", 3)],
    )


def test_turkish_letters_are_told_by_their_dots_and_tails(new_game):
    turns, _ = read(
        new_game("wordle-tr"),
        Screen(THEMES["light"]).image(["IİSŞG:BBBBB", "ĞOÖUÜ:BBBBB", "ÇÜCÜŞ:BBBBB"]),
    )
    assert turns == ["ıisşg:BBBBB", "ğoöuü:BBBBB", "çücüş:BBBBB"]


@pytest.mark.parametrize(
    ("lang", "words"),
    [("ru", "щенок шиной объём"), ("el", "θάλος ψυχές ζεύξη"), ("es", "niños ninos")],
)
def test_a_users_own_alphabet_is_read(db, load, lang, words):
    load(words.split(), lang)
    game = db.new_game(dictionary="x")
    words = list(map(game.word, words.split()))
    turns, _ = read(game, Screen().image([f"{word.upper()}:BBBBB" for word in words]))
    assert turns == [f"{word}:BBBBB" for word in words]


def test_an_alphabet_that_is_not_drawn_is_refused(db, load):
    load(["שלומי", "ילדים"], "he")
    assert refusal(db.new_game(dictionary="x"), Screen().image(TERMO)) == "alphabet_not_drawn"


def test_a_row_that_is_no_word_keeps_its_letters(new_game):
    image = Screen().image(["CERTQ:GGGGB"])
    assert read(new_game(), image) == (["certq:GGGGB"], [("row_not_listed", 1)])


def test_a_tile_that_is_no_letter_is_named(new_game):
    assert read(new_game(), Screen().image(["CER%O:GGGBG"]))[1][0] == ("row_unclear", 1)


@pytest.mark.parametrize("theme", ["termo", "dark", "letreco"])
def test_a_row_that_is_being_typed_is_left_out(new_game, theme):
    screen = Screen(THEMES[theme], typed="CERTO")
    game = new_game(colours=screen.theme.colours)
    assert read(game, screen.image(TERMO[:1])) == (PLAIN[:1], [("row_not_marked", 2)])
    assert read(game, replace(screen, typed="CE").image(TERMO[:1])) == (PLAIN[:1], [])


@pytest.mark.parametrize(
    ("top", "first", "note"),
    [
        (57, 0, ("row_cut_off", 1)),
        (72, 1, ("row_left_out", 1)),
        (88, 1, ("row_left_out", 1)),
        (97, 1, ("rows_may_be_above", None)),
    ],
)
def test_a_row_that_is_cut_off_is_named(new_game, top, first, note):
    image = Screen(THEMES["dark"]).image(TERMO)
    assert read(new_game(), image.crop((0, top, *image.size))) == (PLAIN[first:], [note])


def test_a_row_that_is_covered_is_named(new_game):
    image = Screen().image(TERMO)
    ImageDraw.Draw(image).rectangle((84, 30, 240, 90), "#009afe")
    assert read(new_game(), image) == (PLAIN[1:], [("row_left_out", 1)])


@pytest.mark.parametrize("last", ["CERTO:GGGGG", "CERTO:BBBBB"])
def test_marks_that_contradict_each_other_are_named(new_game, last):
    _, notes = read(new_game(), Screen().image(["MUNDO:GBBBG", last]))
    assert notes == [("marks_fit_nothing", None)]


def test_a_high_contrast_that_is_not_wordles_is_named(new_game):
    image = Screen(THEMES["contrast"]._replace(yellow="#2060e0")).image(TERMO)
    assert read(new_game(), image) == (PLAIN, [("unfamiliar_colours", None)])


def test_what_no_game_shows_is_refused(new_game):
    termo, dueto = new_game(), new_game("dueto")
    assert refusal(termo, Screen().image(["CARRO:BBBYB"])) == "impossible_row"
    assert refusal(termo, Screen().image(TERMO[::-1])) == "impossible_row"
    assert refusal(termo, Screen().image(QUARTETO)) == "boards_in_picture"
    assert refusal(termo, Screen().image(["GUARDA:BBBBBG"])) == "no_board"
    assert refusal(termo, Screen().image(TERMO).convert("L")) == "unknown_colours"
    purple = Screen(THEMES["dark"]._replace(yellow="#a040d0"))
    blue = Screen(THEMES["dark"]._replace(green="#3388ff"))
    assert refusal(termo, blue.image(TERMO)) == "other_colours"
    assert refusal(termo, purple.image(TERMO)) == "unknown_colours"
    one, other = Screen().image(TERMO[:1]), Screen().image(TERMO[1:2])
    both = Image.new("RGB", (2 * one.width, one.height))
    both.paste(one)
    both.paste(other, (one.width, 0))
    assert refusal(dueto, both) == "boards_differ"


def test_a_file_that_is_no_screenshot_is_refused(new_game):
    game, whole = new_game(), saved(Screen().image(TERMO))
    assert refusal(game, b"") == refusal(game, whole[: len(whole) // 2]) == "not_a_picture"
    assert refusal(game, b"\0\0\0\x18ftypheic" + bytes(99)) == "picture_is_heic"
    assert refusal(game, Image.new("RGB", (1, 1))) == "no_board"
    assert refusal(game, Image.effect_noise((300, 300), 60)) == "no_board"
    assert refusal(game, Image.new("1", (7000, 6000))) == "picture_too_large"
    assert refusal(game, whole + bytes(30_000_000)) == "picture_too_large"


def test_the_commands_take_a_picture(cli, tmp_path):
    Screen(typed="CERTO").image(TERMO[:2]).save(picture := tmp_path / "board.png")
    assert cli.json("read", picture) == {"turns": PLAIN[:2]}
    shown = cli("read", picture)
    assert " F (O)[R](C) A " in shown.out
    assert "Row 3 has no marks yet" in shown.err
    assert cli.json("hint", "--image", picture)["suggestions"][0]["word"] == "certo"
    assert "Won in 3" in cli("review", "--image", picture, PLAIN[2]).out
    assert "Solved in 3" in cli("solve", "--image", picture, stdin="certo ggggg\n").out
    assert "Cannot read" in cli("read", tmp_path / "missing.png").err


def test_a_pictures_marks_are_not_taken_for_turkish_initials(cli, tmp_path):
    cli("config", "marks", "tr")
    Screen().image(TERMO).save(tmp_path / "board.png")
    assert cli.json("read", tmp_path / "board.png") == {"turns": PLAIN}


def test_a_hint_without_a_picture_does_not_import_pillow(db):
    command = [sys.executable, "-X", "importtime", "-m", "solver", "--db", db.path, "hint"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "duckdb" in imports
    assert " PIL" not in imports


@pytest.mark.slow
def test_real_screenshots(bundled, outside):
    folder = outside / "screenshots"
    labels = [line.split("\t") for line in (folder / "turns.tsv").read_text("utf-8").splitlines()]
    outcomes = [
        outcome(bundled.new_game(game), (folder / name).read_bytes(), turns.split())
        for name, game, turns in labels
    ]
    assert set(outcomes) <= {"right", "right, with a note"}
    assert outcomes.count("right") >= 11
    toast = "guest:BBBBB blond:BYYBB polar:GGGBB polly:GGGBY polyp:GGGGG"
    sutom = bundled.new_game("wordle", length=7, colours="red,yellow,blue")
    for game, name, turns in [
        (bundled.new_game("wordle"), "wordle-toast.jpg", toast),
        (sutom, "sutom.png", "pariees:GBBGBBY positon:GGGGGBB positif:GGGGGGG"),
    ]:
        picture = (outside / "boards" / name).read_bytes()
        assert outcome(game, picture, turns.split()) == "right, with a note"
