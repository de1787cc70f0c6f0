"""Playing against a secret that the solver keeps."""

import duckdb


def test_practice_marks_the_guesses_reviews_them_and_records_nothing(db, cli):
    lines = "zzzzz\ncarro\ncarro\n\ntry curto\nundo\ncerto\n"
    outcome = cli("practice", "--secret", "CERTO", stdin=lines)
    assert "[C] A [R] R [O]" in outcome.out
    assert "5 words fit." in outcome.out and "Won in 2" in outcome.out
    assert outcome.err.count("Error:") == 3
    assert db.history() == db.edits() == []


def test_practice_tells_the_answer_only_when_it_ends(db, cli):
    secrets = db.new_game("dueto").pick_secrets(3)
    shown, _, told = cli("practice", "--game", "dueto", "--seed", 3, stdin="\n\nq\n").out.partition(
        "The answer: "
    )
    assert told.strip() == ", ".join(secrets) and not any(word in shown for word in secrets)


def test_secrets_are_likely_and_never_offensive_or_banned(db, load):
    load("mundo 90\ncerto 90\nnuvem 90\nzurro 0.00001\nporta 90", chances=True)
    db.ban_words("x", "porta")
    with duckdb.connect(db.path) as connection:
        connection.execute(
            "UPDATE words SET sources = 'offensive' WHERE word = 'nuvem' AND dictionary = 'pt'"
        )
    game = db.new_game("x")
    assert {game.pick_secrets(seed)[0] for seed in range(12)} == {"mundo", "certo"}
    assert not {db.pick_hangman_secret("x", seed=seed) for seed in range(12)} & {"nuvem", "porta"}


def test_hangman_practice(cli):
    arguments = ("practice", "--game", "forca", "--secret", "bom-dia")
    review = cli.json(*arguments, stdin="Á\na\nz\n\nbom sol\nBOM DIA\n")
    assert (review["won"], [(m["letter"], m["hit"]) for m in review["moves"]]) == (
        True,
        [("a", True), ("z", False)],
    )
    assert "The answer: bom-dia" in cli(*arguments, "--lives", 1, stdin="z\n").out
