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
    ],
)
def test_a_game_that_cannot_be_rated(cli, arguments, cause):
    assert cause in cli("review", *arguments).err
