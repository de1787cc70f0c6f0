import sys

import pytest


def test_playing_along(cli):
    outcome = cli("hangman", stdin="4\n2 4\nz\nundo\nno\n_a_a_\nca_a\n")
    assert "_ A _ A" in outcome.out
    assert "Missed: z" in outcome.out
    assert "has 5 characters" in outcome.err
    assert "both revealed and missed" in outcome.err
    assert outcome.out.endswith("hangman _a_a --missed c\n")
    assert "Solved: sol" in cli("hangman", stdin="___\nsol\n\n").out


@pytest.mark.parametrize(
    ("length", "no"), [(3, "não"), (3, "NAO"), (5, "hayır"), (3, "yok"), (4, "nada"), (2, "no")]
)
def test_no_is_a_miss_and_never_a_win(cli, load, length, no):
    load(["não", "sol", "yok", "nada", "casa", "no", "ar", "hayir", "carro"])
    shown = cli("hangman", "-d", "x", "--strategy", "presence", stdin=f"{length}\n{no}\n").out
    assert ("Solved" in shown, "Lives: 4 of 5" in shown) == (False, True)


def test_a_command_that_could_be_the_secret_is_asked_about_once(cli, load):
    load(["não", "sal", "mar", "par", "lar", "rir"])
    assert "Solved: não" in cli("hangman", "-d", "x", stdin="3\nnão\nsim\n").out
    outcome = cli("hangman", "-d", "x", stdin="3\nnão\n\ndesfazer\nnão\nsair\n")
    assert outcome.err.count("the secret itself?") == 1
    assert outcome.out.count("Lives: 4 of 5") == 2
    assert "To resume" in outcome.out


def test_a_whole_word_is_confirmed_at_a_terminal_or_if_it_is_unknown(cli, monkeypatch):
    assert "Solved" not in cli("hangman", stdin="5\nlsita\nn\n").out
    assert "Solved: lsita" in cli("hangman", stdin="5\nlsita\n\n").out
    monkeypatch.setattr("solver.cli.play.hangman.sys", type("Sys", (), {"stdin": sys.stdout}))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "Solved" not in cli("hangman", stdin="5\ncerto\nn\nporta\nn\n").out


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        *((word, "cama 20% cana 20%") for word in ("list", "lista", "LİSTE")),
        *((word, "take the last move back") for word in ("help", "ajuda", "yardım", "?")),
        *((word, "hangman _a_a --missed sl") for word in ("sair", "çık")),
        *((word, "hangman _a_a --missed s --") for word in ("desfazer", "geri")),
    ],
)
def test_commands_in_three_languages(cli, word, shown):
    outcome = cli("hangman", "--strategy", "presence", stdin=f"_a_a\ns\nl\n{word}\n")
    assert shown in " ".join(outcome.out.split())


@pytest.mark.parametrize(
    "typed", ["bichos\n_a_a", "4 animais\n_a_a", "_a_a\ncategoria hayvan", "_a_a\nkategori\nanimal"]
)
def test_a_category_can_be_told_at_any_time(cli, db, tmp_path, typed):
    (tmp_path / "animals").write_text("vaca")
    db.add_category("pt", "animal", tmp_path / "animals")
    shown = cli("hangman", stdin=f"{typed}\n").out
    assert "Category: Animals" in shown
    assert "Likeliest: vaca 9" in shown
    assert shown.endswith("hangman _a_a --category animal\n")


def test_a_word_in_place_of_a_pattern_starts_no_game(cli):
    outcome = cli("hangman", stdin="lista\n")
    assert ("Solved" in outcome.out, "has no blank" in outcome.err) == (False, True)


def test_the_usual_games_dictionary_is_the_default(cli):
    cli("config", "game", "wordle-tr")
    assert cli.json("hangman", "k_t_p")["word"] == "kitap"
    assert cli.json("hangman", "_aca", "-d", "pt")["word"] == "maçã"
