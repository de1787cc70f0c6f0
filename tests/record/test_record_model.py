"""Whatever a player does through the API, the record is what they asked to keep."""

import random

import pytest
from record_model import WORDS, Model, held, random_game

pytestmark = pytest.mark.unshared


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_the_record_and_the_past_answers_equal_a_plain_model(db, seed):
    chooser, model = random.Random(seed), Model()
    for act in chooser.sample(["save", "save", "look", "import", "delete", "mark"] * 4, 24):
        (turns, secret), day = random_game(chooser), f"2026-01-0{chooser.randint(1, 3)}"
        game = db.new_game()
        for turn in turns:
            game.play(turn)
        if act == "save":
            told, replace = game.solved or chooser.random() < 0.6, chooser.random() < 0.3
            game.save([secret] if told else [], day=day, replace=replace)
            model.save(day, turns, secret if told else None, replace)
        if act in ("save", "look"):
            db.resume_game(game.to_json()).standing(day=day)
            game.undo()
            game.hint()
        elif act == "import":
            db.import_history([{"day": day, "turns": turns, "secret": secret}], game="termo")
            model.add(day, turns, secret)
        elif act == "mark":
            model.marked |= set(db.mark_used("pt", chooser.choice(WORDS[:4]), game="termo"))
        elif saved := db.history():
            gone = db.delete_played(chooser.choice(saved).id)
            model.games.remove((str(gone.day), gone.turns, gone.secrets[0]))
        assert held(db) == model.expected
