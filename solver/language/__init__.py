"""Language profiles, as data, and the one pipeline that normalises text."""

from solver.language.codes import language_code
from solver.language.profile import Language
from solver.language.profile_files import built_in_language

__all__ = ["Language", "built_in_language", "language_code"]
