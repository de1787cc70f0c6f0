"""How many screenshots are read right, and how long that takes."""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.drawing import THEMES, Screen, saved
from benchmarks.harness import Harness, header, row, timed
from benchmarks.speed import FLOOR
from solver import GAMES, Database, Game, SolverError
from solver.rules.turns import judged

OUTCOMES = ("right", "right, with a note", "refused", "wrong, with a note", "wrong in silence")
#: None is among the fonts of data/glyphs.png. Debian has them as fonts-dejavu-core,
#: fonts-lato, fonts-cantarell and fonts-league-spartan.
FONTS = (
    *("DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "DejaVuSansMono-Bold.ttf", "Lato-Bold.ttf"),
    *("Lato-Black.ttf", "Cantarell-Bold.otf", "LeagueSpartan-Bold.otf"),
)
_DRAWN, _RUNS = 300, 3


def outcome(game: Game, picture: bytes, turns: Sequence[str]) -> str:
    try:
        reading = game.read_picture(picture)
    except SolverError:
        return "refused"
    doubts = [note for note in reading.notes if note.code != "row_not_marked"]
    if list(map(str, reading.turns)) == list(turns):
        return "right, with a note" if doubts else "right"
    return "wrong, with a note" if doubts else "wrong in silence"


def drawn_games(
    database: Database, count: int, seed: int = 0
) -> Iterator[tuple[Game, bytes, list[str]]]:
    """Random games on random screens: a new game, its picture, and the turns in that."""
    chooser = random.Random(seed)
    listed = {name: database.new_game(name, strategy="frequency").candidates() for name in GAMES}
    for _ in range(count):
        game = database.new_game(chooser.choice(list(GAMES)))
        rules = game.rules
        words = chooser.sample(listed[rules.game], chooser.randint(rules.boards, rules.guesses))
        secrets = [word.word for word in chooser.sample(words, rules.boards)]
        for word in words[: chooser.randint(1, len(words))]:
            if not game.solved:
                game.play(word.word, judged(word.word, secrets, game.turns).marks)
        screen = Screen(
            chooser.choice(list(THEMES.values())),
            chooser.choice(FONTS),
            side=chooser.choice((28, 34, 44, 60, 90)),
            lettering=chooser.uniform(0.45, 0.65),
            gap=chooser.uniform(0.06, 0.16),
            abreast=chooser.choice((1, 2, 2, 4)),
            rows=rules.guesses,
            keys=chooser.choice((0, 1, 1.4)),
            typed="SALTO"[: chooser.choice((0, 3, 5))],
            toast=chooser.choice((0, 1, 1.7))
            * (game.solved and rules.boards == 1 < len(game.turns)),
        )
        shown = [
            f"{game.language.upper(word.display)}:{','.join(turn.marks)}"
            for word, turn in zip(words, game.turns, strict=False)
        ]
        picture = saved(screen.image(shown), chooser.choice((0, 0, 85, 60)))
        # One game in five is not told the colours, and must then refuse any that are not its own.
        colours = screen.theme.colours or "green,yellow,grey orange,blue,grey"
        told = database.new_game(rules.game, colours=colours if chooser.random() < 0.8 else None)
        yield told, picture, list(map(str, game.turns))


def reading(harness: Harness) -> None:
    database, folder = Database(harness.database), harness.lists / "screenshots"
    real: Counter[str] = Counter()
    header("Picture", "Read", "Seconds", "Times the floor")
    for line in (folder / "turns.tsv").read_text("utf-8").splitlines():
        name, game, turns = line.split("\t")
        read = outcome(database.new_game(game), (folder / name).read_bytes(), turns.split())
        real[read] += 1
        if read == "refused":
            row(name, read, "", "")
            continue
        pairs = [
            (
                harness.solver(f"read --game {game}", folder / name),
                timed(sys.executable, "-c", FLOOR),
            )
            for _ in range(_RUNS)
        ]
        ratio = median(run.seconds / floor.seconds for run, floor in pairs)
        row(name, read, f"{median(run.seconds for run, _ in pairs):.2f}", f"{ratio:.2f}")
    drawn = Counter(outcome(*each) for each in drawn_games(database, _DRAWN))
    print()
    header("Pictures", *OUTCOMES)
    for name, counts in (("real", real), ("drawn", drawn)):
        row(f"{counts.total()} {name}", *(counts[each] for each in OUTCOMES))
