"""How long work tells its caller what it is doing."""

from collections.abc import Callable

from solver.messages import Message

#: Called with what is being done, and the share of it that is finished, if that is known.
Progress = Callable[[Message, float | None], None]


def silent(doing: Message, share: float | None) -> None:
    """The progress of a caller that shows none."""
