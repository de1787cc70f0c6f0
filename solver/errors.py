"""The errors that users can cause and fix. Each message names the cause and the fix."""


class SolverError(Exception):
    """A problem with the input or the data."""


class UsageError(SolverError):
    """Options that make no sense, alone or together."""


class DatabaseError(SolverError):
    """The database file cannot be used: it is busy, damaged, too new or not ours."""


class NoCandidatesError(SolverError):
    """No word of the dictionary fits what is known."""
