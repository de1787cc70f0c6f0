"""The feedback rule, for words that are already as the game compares them."""

from collections.abc import Sequence

from solver.api.boundary import public
from solver.errors import SolverError
from solver.messages.games import Say
from solver.rules import feedback as rule


@public
def feedback(guess: str | Sequence[str], secret: str | Sequence[str]) -> str:
    """The marks that a guess earns, such as GBGBG for carro against certo.

    It compares the letters as they are. `Game.feedback` knows about case, accents and tiles.
    """
    if len(guess) != len(secret):
        raise SolverError(Say.unequal_lengths(guess=guess, secret=secret))
    return rule.feedback(guess, secret)
