"""A player's own openers: when they are followed, and what they cost."""

from collections.abc import Sequence

from solver.db.words import fetch_display
from solver.messages import Message
from solver.messages.games import Say
from solver.progress import Progress
from solver.rules.games import GameState
from solver.wordle.results import ScoredWord
from solver.wordle.situation import Situation
from solver.wordle.strategies.registry import BEST, Strategy

#: A board can be won when one word has this chance.
_WINNABLE = 0.5
#: A wasted guess costs one. What an opener costs beyond that is the risk of losing.
_RISKY = 1.0
#: A cost below this, in guesses, is within the estimate's own error.
_SLIGHT = 0.005


def next_opener(state: GameState, openers: Sequence[str]) -> str | None:
    """The first that is still to play, unless another word has been played in their place."""
    played = [turn.guess for turn in state.turns]
    waiting = (word for word in openers if word not in (*played, *state.refused))
    return next(waiting, None) if set(played) <= set(openers) else None


def own_opener(
    situation: Situation, openers: Sequence[str], strategy: Strategy, progress: Progress
) -> tuple[ScoredWord | None, Message | None]:
    """The opener to play now, if any, and what it costs or why it is passed over."""
    state = situation.state
    if state.solved or not (word := next_opener(state, openers)):
        return None, None
    store, playable = situation.store, situation.playable
    listed = fetch_display(store, playable, word)
    if not listed and (banned := fetch_display(store, playable.unbanned(), word)):
        return None, Say.opener_banned(word=banned)
    display, knows_something = listed or word, not state.is_opening
    if state.given.broken_by(word):
        return None, None
    if state.required.broken_by(word):
        return None, Say.opener_illegal(word=display)
    if knows_something and any(b.words.chances.max() >= _WINNABLE for b in situation.candidates):
        return None, Say.opener_needless(word=display)
    best = BEST.suggest(situation, 1, progress)[0]
    best_score, score = (0, 0) if word == best.word else BEST.compare(situation, [best.word, word])
    cost = max(best_score - score, 0)
    if knows_something and (cost > _RISKY or state.left <= len(state.open_boards) + 1):
        return None, Say.opener_risky(word=display)
    told = Say.opener_costs if cost >= _SLIGHT else Say.opener_is_free
    # Only `best` can put a score of its own on any word.
    scored = ScoredWord(word, display, round(best.score - cost, 6) if strategy is BEST else 0.0)
    return scored, told(word=display, best=best.display, cost=round(cost, 2) or 0.01)
