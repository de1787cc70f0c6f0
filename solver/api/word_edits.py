"""What `Database` does to list and record edits, beyond the queries."""

import re
from collections.abc import Sequence
from os import PathLike

from solver.db import edits
from solver.db.dictionaries import Dictionary
from solver.db.edits import ChangedWords, WordEdit
from solver.db.file.store import Store
from solver.errors import SolverError
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.edits import Say

_EXAMPLES = 3


def listed_edits(
    store: Store, dictionaries: Sequence[Dictionary], kind: str | None, game: str | None
) -> list[WordEdit]:
    return [
        WordEdit(each.name, each.profile.written(edit.word), edit.display, edit.action, edit.game)
        for each in dictionaries
        for edit in edits.edits_in_game(store, each.name, kind, game)
    ]


def mark_used(
    store: Store,
    dictionary: Dictionary,
    words: Sequence[str],
    file: str | PathLike[str] | None,
    game: str | None,
) -> ChangedWords:
    """Lists of past answers come with dates and numbers, so a file's other text is passed over."""
    found, others = _words_in(file, dictionary) if file is not None else ([], [])
    changed = edits.mark_used(store, dictionary, [*words, *found], game)
    if others:
        changed.notes.append(Say.entries_passed_over(count=len(others), entries=others[:_EXAMPLES]))
    return changed


def _words_in(file: str | PathLike[str], dictionary: Dictionary) -> tuple[list[str], list[str]]:
    """The file's words, and its pieces of text that are none."""
    from solver.ingest.word_lists import read_phrases

    language, words, others = dictionary.profile, list[str](), list[str]()
    for piece in re.findall(r"[^\s,;:]+", " ".join(read_phrases(file, language))):
        is_word = len(piece) <= MAX_WORD_LENGTH and language.spells_a_word(language.spelling(piece))
        (words if is_word else others).append(piece)
    if not words:
        raise SolverError(Say.no_word_in_file(dictionary=dictionary.name))
    return words, others
