import pytest


def test_the_best_guess_has_full_skill_and_a_wasted_one_none(cli):
    best = cli.json("hint")["suggestions"][0]["word"]
    first, wasted, *_ = cli.json("review", best, best, "nuvem", "--secret", "nuvem")["turns"]
    assert (first["best"], first["skill"], first["before"]) == (best, 100, 42)
    assert (wasted["skill"], wasted["luck"], wasted["after"]) == (0, 50, wasted["before"])


def test_luck_is_the_share_of_worse_outcomes(cli, load):
    load(["abc", "abd", "abe", "xyz"], uniform=True)

    def luck(secret):
        return cli.json("review", "abc", "--secret", secret, "-d", "x", "--length", 3)["turns"][0][
            "luck"
        ]

    assert [luck("abc"), luck("xyz"), luck("abd")] == [87.5, 62.5, 25]


@pytest.mark.parametrize(
    ("game", "secrets"), [("dueto", "mundo,certo"), ("quarteto", "mundo,certo,força,carro")]
)
def test_several_boards(cli, game, secrets):
    review = cli.json("review", "porta", *secrets.split(","), "--game", game, "--secret", secrets)
    assert (review["won"], review["turns"][-1]["after"]) == (True, 0)
    assert review["turns"][0]["before"] == 42 * len(secrets.split(","))
    # Playing a word again, while a board is down to one, wastes a whole guess.
    *found, last = secrets.split(",")
    again = cli.json("review", "porta", *found, "porta", last, "--game", game, "--secret", secrets)
    assert [turn["skill"] for turn in again["turns"][-2:]] == [0, 100]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("carro", "--secret", "certo,mundo"), "1 word"),
        (("certo", "carro", "--secret", "certo"), "already won"),
        (("carro", "certo:GGGGG"), "'carro' has no marks"),
        (("carro:GBGBG", "--secret", "mundo"), "does not fit carro:GBGBG"),
    ],
)
def test_a_game_that_cannot_be_rated(cli, arguments, cause):
    assert cause in cli("review", *arguments).err


def test_the_turns_alone_are_enough_and_are_shown_in_their_real_spelling(cli):
    guessed = cli.json("review", "forca", "certo", "--secret", "certo")
    assert cli.json("review", "forca:BYGYB", "certo:22222") == guessed
    assert "força" in cli("review", "forca:BYGYB", "certo:22222").out


def test_an_open_game_is_not_called_lost(cli):
    assert "still open" in cli("review", "carro:GBGBG").out
    assert "Not won" in cli("review", "carro:GBGBG", "--guesses", 1).out


def test_each_board_is_counted_apart(cli):
    arguments = ("review", "carro:GBGBG,GGGGG", "certo:GGGGG", "--game", "dueto")
    first, second = cli.json(*arguments)["turns"]
    assert (first["boards_before"], first["boards_after"]) == ([42, 42], [5, 0])
    assert (second["boards_before"], second["boards_after"]) == ([5, 0], [0, 0])
    assert ["carro", "5", "-"] in [line.split() for line in cli(*arguments).out.splitlines()]


@pytest.mark.parametrize(
    ("edit", "guesses"), [("ban", ("festa", "mundo")), ("used", ("festa", "nuvem"))]
)
def test_a_banned_or_used_secret_is_rated_as_it_was_before(cli, edit, guesses):
    def ratings():
        review = cli.json("review", *guesses, "--secret", "nuvem")
        return [(turn["before"], turn["after"], turn["luck"]) for turn in review["turns"]]

    before = ratings()
    assert cli("words", edit, "nuvem").status == 0
    assert ratings() == before


def test_a_secret_that_is_not_listed_is_rated_with_a_note(cli):
    outcome = cli("review", "zebro", "zebra", "--secret", "zebra")
    assert "Won in 2" in outcome.out
    assert "solver words add zebra" in outcome.err
