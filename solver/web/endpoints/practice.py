"""A practice game's secret is in its address, where the player should not be able to read it."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from solver import UsageError
from solver.messages.web import Say
from solver.web.call import Call


def veiled(secret: str) -> str:
    return urlsafe_b64encode(secret.encode()).decode().rstrip("=")


def secret_in(call: Call) -> str:
    """Empty if the game is not for practice."""
    try:
        return urlsafe_b64decode(f"{call.text('practice') or ''}==").decode()
    except ValueError:
        raise UsageError(Say.unreadable_practice()) from None
