"""Playing many Wordle-style games with the suggestions that `hint` would give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from solver.bench.secrets import check_games, dealt, left_out, sampled, sampled_by_weight
from solver.db.dictionaries import dictionary_named
from solver.db.store import Store
from solver.errors import NoCandidatesError
from solver.ingest.options import FilePath
from solver.ingest.word_lists import read_word_groups
from solver.progress import Progress
from solver.rules.presets import Rules
from solver.rules.turns import Turn, judged, parse_guess
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.game import Game
from solver.wordle.position import Position
from solver.wordle.results import Play


@dataclass(frozen=True)
class WordleBench:
    strategy: str
    games: int
    won: int
    #: Over the games that were finished, however late. None if there was none.
    average: float | None
    #: How many games took each number of guesses.
    distribution: dict[int, int]
    #: Games that could not be finished, as the dictionary or the game lacks a secret.
    unsolved: int
    games_with_refusals: int
    plays: list[Play]


@dataclass(frozen=True)
class Schedule:
    """The games to play, and what the judge accepts."""

    secrets: list[tuple[str, ...]]
    accepted: frozenset[str] | None
    notes: list[str]


def schedule(
    store: Store,
    rules: Rules,
    secrets: FilePath | None,
    accepted: FilePath | None,
    games: int | None,
    seed: int,
) -> Schedule:
    check_games(games)
    start = Position.start(store, dictionary_named(store, rules.dictionary), rules)
    language = start.dictionary.profile
    check_open_boards(start)
    if secrets:
        listed = read_word_groups(secrets, language, rules.boards)
    else:
        board = start.candidates[0]
        wanted = games and games * rules.boards
        words = sampled_by_weight(board.words.all_words(), board.chances.tolist(), wanted, seed)
        listed = [(word,) for word in words]

    def is_playable(group: tuple[str, ...]) -> bool:
        return all(len(word) == rules.length and language.spells_a_word(word) for word in group)

    groups = [group for group in listed if is_playable(group)]
    unusable = [" ".join(group) for group in listed if not is_playable(group)]
    notes = left_out(unusable, len(groups), f"not {rules.length} letters of the alphabet")
    if not (secrets or games) and len(set(start.candidates[0].words.weights)) > 1:
        notes.append("Every word is played once, however unlikely. --games N samples by weight.")
    if len(groups[0]) == rules.boards:
        chosen = sampled(groups, games, seed)
    else:
        chosen = dealt([word for (word,) in groups], rules.boards, games, seed)
    allowed = frozenset(w for (w,) in read_word_groups(accepted, language)) if accepted else None
    return Schedule(chosen, allowed, notes)


def bench_wordle(
    store: Store,
    rules: Rules,
    strategy: str,
    games: Schedule,
    opener: str | None,
    progress: Progress,
) -> WordleBench:
    player = _Player(Game(store, rules, strategy, progress), games.accepted, opener)
    plays: list[Play] = []
    with store.held():
        for secrets in games.secrets:
            progress(f"Playing with {strategy}", len(plays) / len(games.secrets))
            plays.append(player.play(secrets))
    lengths = [len(play.guesses) for play in plays if set(play.secrets) <= set(play.guesses)]
    return WordleBench(
        strategy=strategy,
        games=len(plays),
        won=sum(play.won for play in plays),
        average=round(fmean(lengths), 6) if lengths else None,
        distribution=dict(sorted(Counter(lengths).items())),
        unsolved=len(plays) - len(lengths),
        games_with_refusals=sum(bool(play.refused) for play in plays),
        plays=plays,
    )


class _Player:
    def __init__(self, game: Game, accepted: frozenset[str] | None, opener: str | None) -> None:
        self._game, self._accepted = game, accepted
        # The same turns and refusals always get the same suggestion, so it is asked for once.
        self._known: dict[tuple[tuple[Turn, ...], tuple[str, ...]], str | None] = {}
        if opener:
            self._known[(), ()] = parse_guess(opener, game.language, game.rules.length)

    def play(self, secrets: Sequence[str]) -> Play:
        game, refused = self._game, []
        game.restart()
        while not game.solved and (guess := self._next_guess()):
            if self._accepted is None or guess in self._accepted or guess in secrets:
                game.play(guess, judged(guess, secrets, game.turns).marks)
            else:
                game.refuse(guess)
                refused.append(guess)
        guesses = [turn.guess for turn in game.turns]
        won = game.solved and len(guesses) <= game.rules.guesses
        return Play(list(secrets), guesses, refused, won)

    def _next_guess(self) -> str | None:
        state = self._game.turns, tuple(self._game.refused)
        if state not in self._known:
            try:
                self._known[state] = self._game.suggestions(1)[0].word
            except NoCandidatesError:
                self._known[state] = None
        return self._known[state]
