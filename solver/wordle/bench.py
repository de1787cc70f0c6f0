"""What a benchmark of a word game found."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from statistics import fmean

import numpy as np

from solver.db.file.store import Store
from solver.db.word_arrays import Words
from solver.errors import check_range
from solver.files.options import Listed, Reading
from solver.files.word_lists import read_second_words, read_word_groups
from solver.messages.bench import Say
from solver.progress import Progress
from solver.rules.constraints import from_row
from solver.rules.dealing import MOST_GAMES, dealt, note_left_out, sampled, sampled_by_weight
from solver.rules.games import GameState, Rules
from solver.rules.turns import judged
from solver.wordle.arrays.marks import Integers, marks_matrix, marks_number
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.hint import tree_guess
from solver.wordle.results import Play
from solver.wordle.situation import Candidates, Situation, fetch_situation, fetch_situations
from solver.wordle.spellings import likely_spellings
from solver.wordle.strategies.registry import Strategy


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


#: The words of so many states are fetched at once, and then the file is let go.
_BATCH = 250
#: A player who has had so many words refused stops trying spellings.
_MOST_REFUSALS = 20


@dataclass(frozen=True)
class Schedule:
    """The games to play, and what the judge accepts."""

    secrets: list[tuple[str, ...]]
    accepted: frozenset[str] | None
    openers: Sequence[str]


def schedule(
    store: Store,
    rules: Rules,
    secrets: Listed | None,
    accepted: Listed | None,
    games: int | None,
    seed: int,
    openers: Sequence[str],
    reading: Reading,
    progress: Progress,
) -> Schedule:
    check_range("games", games, 1, MOST_GAMES)
    start = fetch_situation(store, GameState(replace(rules, first_letter=False)))
    check_open_boards(start)
    board = start.candidates[0].words
    language = board.language
    if secrets is not None:
        listed = read_word_groups(secrets, language, rules.boards, reading)
    else:
        wanted = games and games * rules.boards
        words = sampled_by_weight(board.all_words(), board.chances.tolist(), wanted, seed)
        listed = [(word,) for word in words]

    def is_playable(group: tuple[str, ...]) -> bool:
        return all(len(word) == rules.length and language.spells_a_word(word) for word in group)

    groups = [group for group in listed if is_playable(group)]
    unusable = [" ".join(group) for group in listed if not is_playable(group)]
    note_left_out(unusable, len(groups), progress)
    if secrets is None and not games and len(set(board.weights)) > 1:
        progress(Say.every_word_once(), None)
    if len(groups[0]) == rules.boards:
        chosen = sampled(groups, games, seed)
    else:
        chosen = dealt([word for (word,) in groups], rules.boards, games, seed)
    if accepted is None:
        return Schedule(chosen, None, openers)
    allowed = frozenset(read_second_words(accepted, language, reading))
    return Schedule(chosen, allowed, openers)


def bench_wordle(
    store: Store, rules: Rules, strategy: Strategy, games: Schedule, progress: Progress
) -> WordleBench:
    plays = _played(store, rules, strategy, games, progress)
    lengths = [len(play.guesses) for play in plays if set(play.secrets) <= set(play.guesses)]
    return WordleBench(
        strategy=strategy.name,
        games=len(plays),
        won=sum(play.won for play in plays),
        average=round(fmean(lengths), 6) if lengths else None,
        distribution=dict(sorted(Counter(lengths).items())),
        unsolved=len(plays) - len(lengths),
        games_with_refusals=sum(bool(play.refused) for play in plays),
        plays=plays,
    )


@dataclass
class _Game:
    secrets: Sequence[str]
    state: GameState
    refused: list[str] = field(default_factory=list)
    #: Where the game stood before its last move.
    earlier: Situation | None = None

    def offer(self, guess: str, accepted: frozenset[str] | None) -> None:
        if accepted is None or guess in accepted or guess in self.secrets:
            self.state = self.state.played(judged(guess, self.secrets, self.state.turns))
        else:
            self.state = self.state.refusing(guess)
            self.refused.append(guess)


def _played(
    store: Store, rules: Rules, strategy: Strategy, games: Schedule, progress: Progress
) -> list[Play]:
    """All the games move together, so that those in the same state share one suggestion."""
    start = GameState(rules)
    played = running = [_Game(each, start.starting_with(each[0][0])) for each in games.secrets]
    for game, opener in product(played, games.openers):
        if not (game.state.solved or game.state.required.broken_by(opener)):
            game.offer(opener, games.accepted)
    while running := [game for game in running if not game.state.solved]:
        alike: defaultdict[GameState, list[_Game]] = defaultdict(list)
        for game in running:
            alike[game.state].append(game)
        states, running = list(alike), []
        for first in range(0, len(states), _BATCH):
            doing = Say.playing(strategy=strategy.name, number=len(states[first].turns) + 1)
            progress(doing, first / len(states))
            situations = _situations(store, [alike[s][0] for s in states[first : first + _BATCH]])
            for situation, guess in _next_guesses(situations, strategy, progress):
                for game in alike[situation.state]:
                    game.offer(guess, games.accepted)
                    # In hard mode a turn changes the probes too, which SQL must find again.
                    is_stale = rules.hard and game.state.turns != situation.state.turns
                    game.earlier = None if is_stale else situation
                    running.append(game)
    return [
        Play(list(g.secrets), [turn.guess for turn in g.state.turns], g.refused, g.state.won)
        for g in played
    ]


def _situations(store: Store, games: Sequence[_Game]) -> list[Situation]:
    handed_down = Narrowing().handed_down
    known = [game.earlier and handed_down(game.earlier, game.state) for game in games]
    unknown = [game.state for game, situation in zip(games, known, strict=True) if not situation]
    return [*filter(None, known), *(fetch_situations(store, unknown) if unknown else ())]


def _next_guesses(
    situations: Sequence[Situation], strategy: Strategy, progress: Progress
) -> Iterator[tuple[Situation, str]]:
    """Where no word fits, it plays the spellings that a hint offers, while the game can be won."""
    undecided = []
    for situation in situations:
        if on_tree := tree_guess(situation, strategy):
            yield situation, on_tree.word
        elif all(board.words for board in situation.candidates):
            undecided.append(situation)
        elif spellings := _spellings(situation):
            yield situation, spellings[0]
    chosen = strategy.choose(undecided, progress) if undecided else []
    yield from zip(undecided, chosen, strict=True)


def _spellings(situation: Situation) -> list[str]:
    state = situation.state
    if state.left < len(state.open_boards) or len(state.refused) >= _MOST_REFUSALS:
        return []
    boards = zip(state.open_boards, situation.candidates, strict=True)
    return likely_spellings(situation, next(at for at, board in boards if not board.words), 1)


class Narrowing:
    """Games that played one guess from one situation share the work of marking its words."""

    def __init__(self) -> None:
        self._earned = cache(_earned)

    def handed_down(self, earlier: Situation, state: GameState) -> Situation | None:
        """The situation one move later, or None if it takes words that the earlier one lacks."""
        if earlier.tree_node:
            return None
        was_refused = state.turns == earlier.state.turns
        later = _after_refusal(earlier, state) if was_refused else self._after_turn(earlier, state)
        # With no marked answer left, the search widens to words that were never fetched.
        widens = any(each.selection.answers_only and not each.words for each in later.candidates)
        return None if widens else later

    def _after_turn(self, earlier: Situation, state: GameState) -> Situation:
        turn, still_open = state.turns[-1], state.open_boards
        rows = [
            (candidates, turn.marks[board])
            for board, candidates in zip(earlier.state.open_boards, earlier.candidates, strict=True)
            if board in still_open
        ]
        narrowed = {(c.words, marks): self._narrowed(c, turn.guess, marks) for c, marks in rows}
        return replace(earlier, state=state, candidates=[narrowed[c.words, m] for c, m in rows])

    def _narrowed(self, candidates: Candidates, guess: str, marks: str) -> Candidates:
        words = candidates.words.take(self._earned(candidates.words, guess) == marks_number(marks))
        selection = candidates.selection.fitting(from_row(guess, marks))
        return replace(candidates, selection=selection, words=words)


def _after_refusal(earlier: Situation, state: GameState) -> Situation:
    (refused,) = state.refused - earlier.state.refused

    def without(words: Words) -> Words:
        (row,) = words.rows_of(words.alike([refused]))
        return words if row < 0 else words.take(np.arange(len(words)) != row)

    left = {
        each.words: Candidates(replace(each.selection, refused=state.refused), without(each.words))
        for each in earlier.candidates
    }
    return replace(
        earlier,
        state=state,
        playable=replace(earlier.playable, refused=state.refused),
        candidates=[left[each.words] for each in earlier.candidates],
        probes=without(earlier.probes),
    )


def _earned(words: Words, guess: str) -> Integers:
    return marks_matrix(words.alike([guess]).letters, words.letters).ravel()
