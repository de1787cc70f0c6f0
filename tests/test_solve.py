import shlex
import signal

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
    assert outcome.out.endswith(" hint carro:GBGBG\n")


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
    assert "AND l1 = 'c'" in outcome.out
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
    assert out.endswith("hint carro:GBGBG\n")
    assert "Traceback" not in err


def test_an_open_game_does_not_block_an_ingest(db, load):
    process = waiting_session(db)
    assert load(["casa"]).stored == 1
    assert "Solved in 2" in process.communicate("certo GGGGG\n")[0]
