"""How long work tells its caller what it is doing."""

from collections.abc import Callable

#: Called with what is being done, and the share of it that is finished, if that is known.
Progress = Callable[[str, float | None], None]


def silent(doing: str, share: float | None) -> None:
    """The progress of a caller that shows none."""
