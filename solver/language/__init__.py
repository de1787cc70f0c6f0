"""Language profiles, as data, and the one pipeline that normalises text."""

from solver.language.profile import Language

__all__ = ["Language"]
