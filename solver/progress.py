"""How long work tells its caller what it is doing."""

from collections.abc import Callable

#: Called with what is being done, and the share of it that is finished, if that is known.
Progress = Callable[[str, float | None], None]

#: Ends a message about one-off work, which is worth showing however the caller shows the rest.
ONCE = "; this happens once"


def silent(doing: str, share: float | None) -> None:
    """The progress of a caller that shows none."""
