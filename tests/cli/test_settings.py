"""Settings, the choice of locale, and shortcuts."""

import os
from pathlib import Path

import pytest

from solver.cli.settings import chosen_locale


def test_a_setting_is_kept_until_it_is_unset(cli):
    assert cli("config", "game", "Wordle-TR").status == 0
    assert cli("config", "locale", "en_GB").status == 0
    assert cli.json("config") == [
        {"key": "game", "value": "wordle-tr"},
        {"key": "locale", "value": "en"},
        *({"key": key, "value": None} for key in ("marks", "record", "opener")),
    ]
    assert cli.json("config", "game", "--unset") == [{"key": "game", "value": None}]


@pytest.mark.parametrize(
    "arguments", [("colour", "red"), ("game", "chess"), ("--unset",), ("game", "termo", "--unset")]
)
def test_a_wrong_setting_is_refused(cli, arguments):
    assert cli("config", *arguments).status == 2
    assert not Path(os.environ["SOLVER_SETTINGS"]).exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_are_read_as_editors_save_them(cli, encoding):
    Path(os.environ["SOLVER_SETTINGS"]).write_text('# çık\r\ngame = "dueto"\r\n', encoding)
    assert cli.json("config", "game") == [{"key": "game", "value": "dueto"}]


def test_broken_settings_are_named_and_left_alone(cli):
    path = Path(os.environ["SOLVER_SETTINGS"])
    path.write_text("game = dueto")
    outcome = cli("config", "locale", "pt")
    assert (outcome.status, str(path) in outcome.err) == (1, True)
    assert path.read_text() == "game = dueto"


def test_the_flag_beats_the_variable_the_setting_and_the_system(cli, monkeypatch):
    assert chosen_locale(None) == "en"
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert chosen_locale(None) == "en"
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    assert chosen_locale(None) == "tr"
    cli("config", "locale", "pt-BR")
    assert chosen_locale(None) == "pt"
    monkeypatch.setenv("SOLVER_LOCALE", "en")
    assert (chosen_locale(None), chosen_locale("TR")) == ("en", "tr")
    assert cli("--locale", "fr", "dicts").status == 2


@pytest.mark.parametrize(
    ("name", "typed", "resumed"),
    [
        ("Dueto", "", "solve --game dueto\n"),
        ("forca", "4\n", "hangman ____ -d pt\n"),
        ("adam-asmaca", "4\n", "hangman ____ -d tr\n"),
    ],
)
def test_a_games_name_starts_it(cli, name, typed, resumed):
    assert cli(name, stdin=typed).out.endswith(resumed)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("hint", "--lenght", "5"), "no option --lenght. Did you mean --length?"),
        (("hint", "--format", "xml"), "--format must be one of: table, json, csv."),
        (("hint", "--format"), "--format lacks its value"),
        (("sql", "--timeout", "soon"), "--timeout must be a number"),
        (("export",), "NAME is missing."),
        (("dicts", "pt"), "no place for pt."),
        (("bench",), "Name one of these commands: wordle, hangman."),
    ],
)
def test_wrong_usage_is_explained(cli, arguments, cause):
    outcome = cli(*arguments)
    assert (outcome.status, cause in outcome.err) == (2, True)
