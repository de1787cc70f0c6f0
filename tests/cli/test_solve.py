import shlex
import signal

import pytest
from support import solver_process


def test_marks_alone_mean_the_suggestion_was_played(cli):
    suggested = cli.json("hint", "carro:GBGBG")["suggestions"][0]["word"]
    outcome = cli("solve", stdin="carro GBGBG\nGGGGG\nreview\n")
    assert "".join(f"[{letter}]" for letter in suggested.upper()) in outcome.out
    assert "Solved in 2 guesses." in outcome.out
    assert "Won in 2, with skill" in outcome.out
    assert outcome.status == 0


def test_a_typo_is_asked_again_and_spends_no_turn(cli):
    outcome = cli("solve", stdin="GBGB\nGBXBG\ncarro GGGGY\ncarro\nGBGBG\n")
    assert outcome.err.count("Error:") == 3
    assert outcome.out.endswith(" solve carro:GBGBG --game termo\n")


def test_marks_with_a_typo_are_told_from_a_word_like_marks(cli):
    assert (
        "'x' in 'bbbbx' is not a mark" in cli("solve", "--game", "dueto", stdin="bbbbb bbbbx\n").err
    )
    assert cli("solve", "--game", "wordle", stdin="bobby BGBBB\n").out.endswith(
        "bobby:BGBBB --game wordle\n"
    )


def test_undo_list_and_sql(cli):
    outcome = cli("solve", stdin="carro:GBGBG\nzzzzz:GGGGB\nundo\nlist\nsql\n")
    assert "Type undo" in outcome.err
    assert "Took back zzzzz:GGGGB." in outcome.out
    assert "l1 = 'c'" in outcome.out
    assert any(
        set(line.split()) == {"certo", "circo", "corpo", "corvo", "curto"}
        for line in outcome.out.splitlines()
    )


def test_a_refusal_spends_no_turn_and_is_remembered(cli):
    first = cli.json("hint")["suggestions"][0]
    outcome = cli("solve", stdin="r\n")
    assert outcome.err.count("1/6 marks for") == 2
    assert outcome.err.count(f"marks for {first['display']}>") == 1
    assert first["word"] not in [s["word"] for s in cli.json("hint", "-n", 99)["suggestions"]]


def test_the_printed_command_resumes_the_game(cli):
    outcome = cli("solve", "--game", "dueto", "--guesses", 8, stdin="certo GGGGG BBBBG\n")
    _, _, path, *resumed = shlex.split(outcome.out.splitlines()[-1])
    hint = cli.json(*resumed, path=path)
    assert ([board["solved"] for board in hint["boards"]], hint["guesses_left"]) == (
        [True, False],
        7,
    )


def waiting_session(db):
    process = solver_process("--db", db.path, "solve", "carro:GBGBG")
    while process.stderr.read(1) not in (">", ""):
        pass
    return process


def test_ctrl_c_prints_the_command_that_resumes(db):
    process = waiting_session(db)
    process.send_signal(signal.SIGINT)
    assert process.wait() == 130
    out, err = process.communicate()
    assert out.endswith("solve carro:GBGBG --game termo\n")
    assert "Traceback" not in err


def test_an_open_game_does_not_block_an_ingest(db, load):
    process = waiting_session(db)
    assert load(["casa"]).stored == 1
    assert "Solved in 2" in process.communicate("certo GGGGG\n")[0]


def printed(outcome):
    """The arguments of the command that a session ends with."""
    return shlex.split(outcome.out.splitlines()[-1])[3:]


def turns(outcome):
    return [word for word in printed(outcome) if ":" in word]


@pytest.fixture
def wordy(cli, load):
    """A session on words that are also commands, or marks, or nearly marks."""
    load(["lista", "ajuda", "acapa", "acaba", "capaz", "mundo", "certo", "nuvem"], uniform=True)
    return lambda lines, *flags: cli("solve", "-d", "x", *flags, stdin=lines)


@pytest.mark.parametrize("word", ["SAIR", "ÇIK", "cik"])
def test_leaving_in_any_language(cli, word):
    outcome = cli("solve", stdin=f"{word}\ncarro GBGBG\n")
    assert (turns(outcome), "Error" in outcome.err) == ([], False)


def test_other_commands_in_any_language(cli):
    outcome = cli("solve", stdin="carro VCVCV\ndesfazer\nmundo 00002\nGERİ\nyardim\n")
    assert (outcome.out.count("Took back"), turns(outcome)) == (2, [])
    assert "take the last turn or refusal back" in outcome.out


@pytest.mark.parametrize("answer", ["", "lista", "não"])
def test_a_command_that_is_also_a_word_is_asked_about(wordy, answer):
    outcome = wordy(f"mundo\nlista\n{answer}\nBBBBB\n")
    assert "lista is also a word. Did you play it?" in outcome.err
    assert any({"acaba", "nuvem"} <= set(line.split()) for line in outcome.out.splitlines())
    assert turns(outcome) == ["mundo:BBBBB"]


@pytest.mark.parametrize("gap", ["\n", " ", ":"])
@pytest.mark.slow
def test_a_word_and_then_its_marks_is_played_whatever_it_looks_like(wordy, gap):
    words = ["lista", "ajuda", "acapa", "acaba", "capaz"]
    lines = "".join(f"{word}{gap}BBBBB\n" for word in words)
    assert turns(wordy(lines, "--strategy", "frequency")) == [f"{word}:BBBBB" for word in words]


def test_marks_that_are_also_a_word_are_marks_after_enter(wordy):
    assert turns(wordy("mundo\nacapa\n\n")) == ["mundo:YBYBY"]


@pytest.mark.parametrize(
    "lines",
    [
        "carro\nGGGGY\nGBGBG\nBBBB\nBBBBG\n",
        "carro\nBBBBB\nundo\ng b g b g\nlist\n00002\n",
        "carro\nBBBBB\nGBGBG BBBBG\n",
    ],
)
def test_marks_are_typed_one_board_at_a_time(cli, lines):
    outcome = cli("solve", "--game", "dueto", stdin=lines)
    assert "carro on board 2>" in outcome.err
    assert turns(outcome) == ["carro:GBGBG,BBBBG"]


def test_board_by_board_passes_over_solved_boards_and_list_names_its_own(cli):
    start = ("solve", "--game", "quarteto", "certo:BBBBG,GGGGG,GBGBG,GBGGG")
    outcome = cli(*start, stdin="list\nlist 4\nmundo GGGGG\nBBBBG\nBGBBG\n")
    assert "mundo on board 3>" in outcome.err
    assert "fit board 1:" in outcome.out
    assert "board 4:\n" in outcome.out
    assert turns(outcome)[1] == "mundo:GGGGG,-,BBBBG,BGBBG"


def test_an_error_at_the_prompt_names_no_flag(cli):
    cli("words", "ban", "nuvem")
    outcome = cli("solve", "--hard", stdin="casa\nGBBBB,GBBBB\nnuvex GGGGB\ncarro BBBBB\n")
    assert outcome.err.count("Error:") == 3
    assert "banned or refused fit: nuvem" in outcome.err
    assert " -" not in outcome.err


def test_a_mistyped_guess_is_pointed_out_once_and_before_its_marks_are_asked_for(cli):
    said = cli("solve", stdin="munfo\nBBBBG\nporta BYYYB\n").err
    assert said.count("munfo is not in pt") == 1
    assert said.index("Did you mean mundo?") < said.index("marks for munfo>")


def test_a_win_can_be_marked_as_used_and_reviewed_as_printed(cli):
    outcome = cli("solve", stdin="carro GBGBG\ncerto GGGGG\nused\n\n")
    assert "Type used to mark" in outcome.out
    assert [(e["word"], e["game"]) for e in cli.json("words", "list")] == [("certo", "termo")]
    assert cli.json(*printed(outcome))["won"]


def test_yes_after_a_win_still_reviews_and_marks_nothing(cli):
    assert "Won in 1" in cli("solve", stdin="certo GGGGG\ny\n").out
    assert cli.json("words", "list") == []


def test_a_spelling_is_offered_when_no_word_fits_and_no_slip_explains_it(cli):
    outcome = cli("solve", stdin="zuxqw GGGGB\nGGGGG\n")
    assert "Solved in 2" in outcome.out
    assert turns(outcome)[1].startswith("zu")


@pytest.mark.slow
def test_settings_choose_the_game_and_the_marks_but_change_no_printed_command(cli):
    lines = "carro YYYBB\nundo\ncarro GBGBG\ncerto GGGGG\n"
    before = printed(cli("solve", stdin=lines))
    cli("config", "game", "wordle-tr")
    cli("config", "marks", "tr")
    assert [turn["marks"] for turn in cli.json(*before)["turns"]] == [["GBGBG"], ["GGGGG"]]
    outcome = cli("solve", stdin="kalem YSGGG\n")
    assert "Y is green, S is yellow and G is grey" in outcome.out
    assert printed(outcome) == ["solve", "kalem:21000", "--game", "wordle-tr"]
    assert cli.json("review", "kalem", "--secret", "kalem")["won"]
    assert cli.json("hint", "-d", "pt", "certo:YYYYY")["boards"][0]["solved"]


def test_the_printed_command_lifts_a_refusals_ban(cli):
    shown = " ".join(cli("solve", "--game", "wordle-tr", stdin="r\n").out.split())
    command = shown.partition("To allow it again: solver ")[2].split()[:7]
    assert len(cli.json(*command)) == 1
