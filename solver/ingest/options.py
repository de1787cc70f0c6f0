"""What a user may say about an ingest. The API, the command and the page all read this."""

from typing import Annotated

from solver.errors import UsageError, check_range
from solver.files.options import Help, Listed, Reading
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.ingest import Say
from solver.resources import FilePath

SURE, ESTIMATED = "sure", "estimated"


class IngestOptions(Reading, total=False):
    answers: Annotated[Listed | None, Help("The words that may be secrets.", "FILE")]
    uniform: Annotated[bool, Help("Give all words one weight.")]
    chances: Annotated[bool, Help("The numbers are chances of being the secret.")]
    replace: Annotated[bool, Help("Replace a dictionary; additions and bans stay.")]
    dry_run: Annotated[bool, Help("Report, but store nothing.")]
    length: Annotated[int | None, Help("Keep only words of up to N letters.", "N")]
    acceptance: Annotated[
        str | None, Help("sure if this is the game's own list of words.", "sure|estimated")
    ]
    alphabet: Annotated[
        str | None, Help("The game's letters, in order: abc, or a,b,ch.", "LETTERS")
    ]
    fold: Annotated[str | None, Help("Letters that count as others.", "áà=a,é=e")]
    ignore_accents: Annotated[bool, Help("Fold every accented letter that is not kept.")]
    keep: Annotated[
        str | None, Help("Letters, capitals or signs to keep as they are written.", "LETTERS")
    ]
    tiles: Annotated[str | None, Help("What a tile is: characters, clusters or jamo.", "KIND")]
    profile: Annotated[FilePath | None, Help("A language profile, in TOML.", "FILE")]
    source: Annotated[str | None, Help("Where the list comes from.", "TEXT")]
    licence: Annotated[str | None, Help("The list's licence.", "TEXT")]


def check_options(options: IngestOptions) -> None:
    if not f"{options.get('source')}{options.get('licence')}".isprintable():
        raise UsageError(Say.bad_credit())
    if options.get("uniform") and options.get("chances"):
        raise UsageError(Say.uniform_and_chances())
    if options.get("answers") is not None and options.get("chances"):
        raise UsageError(Say.answers_and_chances())
    check_range("length", options.get("length"), 1, MAX_WORD_LENGTH)
    if (acceptance := options.get("acceptance")) not in (None, SURE, ESTIMATED):
        raise UsageError(Say.bad_acceptance(value=acceptance))
