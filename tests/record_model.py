"""A plain model of the record: it holds what the player asked to keep, and nothing else."""

from solver import feedback

#: The first three may be the secret, and the rest are only guessed.
WORDS = ("certo", "curto", "mundo", "nuvem", "vinho", "folha", "prata", "festa")


def random_game(chooser, most=3):
    """Its turns, and its secret. With six wrong guesses it is lost."""
    secret, *others = chooser.sample(WORDS[:3], 1) + chooser.sample(WORDS[3:], 5)
    guesses = [*others[: chooser.randrange(most)], secret]
    if chooser.random() < 0.25:
        guesses = [*others, others[0]]
    return [f"{guess}:{feedback(guess, secret)}" for guess in guesses], secret


class Model:
    def __init__(self):
        #: Each is a day, turns, and a secret or None.
        self.games = []
        self.marked = set()

    def same(self, day, turns, secret):
        return [
            each
            for each in self.games
            if each[0] == day and (each[1] == turns or (secret and each[2] == secret))
        ]

    def save(self, day, turns, secret, replace=False):
        gone = self.same(day, turns, secret)
        secret = secret or next((each[2] for each in gone), None)
        self.games = [g for g in self.games if g not in gone and not (replace and g[0] == day)]
        self.games.append((day, turns, secret))

    def add(self, day, turns, secret):
        if not self.same(day, turns, secret):
            self.games.append((day, turns, secret))

    @property
    def expected(self):
        answers = self.marked | {secret for _, _, secret in self.games if secret}
        return sorted(self.games, key=str), sorted(answers)


def held(db):
    games = [(str(each.day), each.turns, each.secrets[0]) for each in db.history()]
    query = "SELECT word FROM words_in_play('termo') WHERE weight < 0.01 ORDER BY word"
    with db.engine.connect() as connection:
        weakened = list(connection.exec_driver_sql(query).scalars())
    listed = sorted({edit.word for edit in db.edits(kind="used")})
    return sorted(games, key=str), weakened if weakened == listed else (weakened, listed)
