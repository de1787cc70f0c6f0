"""What may have gone wrong: turns that conflict, a mistyped tile or word, or the wrong game."""

from collections.abc import Iterator

from solver.db.dictionaries import Dictionary, contents
from solver.db.file.store import Store
from solver.db.word_arrays import fetch_words
from solver.db.words import Selection, fetch_display
from solver.errors import NoCandidatesError, UsageError
from solver.messages import Marks, Message
from solver.messages.games import Say
from solver.rules.constraints import from_rows
from solver.rules.feedback import feedback
from solver.rules.games import GAMES, GameState, Rules
from solver.wordle.arrays.outlook import one_slip_from
from solver.wordle.doubt import offered, weigh
from solver.wordle.situation import Situation, fetch_dead_end
from solver.wordle.spellings import likely_spellings


def check_open_boards(situation: Situation, *, spoils: bool = True) -> None:
    """Without `spoils`, the error names no word that may be the secret."""
    if situation.state.rules.first_letter and not situation.state.first_letter:
        raise UsageError(Say.first_letter_unknown(game=situation.state.rules.game))
    for board, candidates in zip(situation.state.open_boards, situation.candidates, strict=True):
        if not candidates.words:
            raise no_candidates(situation, board, spoils=spoils)


def no_candidates(situation: Situation, board: int, *, spoils: bool = True) -> NoCandidatesError:
    rules, rows = situation.state.rules, situation.state.rows(board)
    if situation.state.facts and fetch_words(
        situation.store, situation.playable.fitting(from_rows(rows))
    ):
        return NoCandidatesError(Say.letters_fit_nothing(dictionary=rules.dictionary))
    found, several = fetch_dead_end(situation.store, situation.playable, rows), rules.boards > 1
    where = {"dictionary": rules.dictionary, "board": board + 1}
    if not found.has_words:
        return NoCandidatesError(Say.no_word_of_length(**where, length=rules.length))
    conflict = [
        Say.conflicting_turn(turn=at + 1, guess=rows[at][0], marks=Marks(rows[at][1]))
        for at in found.conflict
    ]
    corrections = [] if found.banned else offered([weigh(situation, board)], spoils=spoils)
    if not spoils:
        text = Say.no_word_fits_board_quietly if several else Say.no_word_fits_quietly
        otherwise = (
            Say.tile_may_be_wrong(corrections=corrections) if corrections else Say.check_tiles()
        )
        return NoCandidatesError(
            text(**where, conflict=conflict, corrections=corrections, otherwise=otherwise)
        )
    if found.banned:
        text = Say.only_banned_fit_board if several else Say.only_banned_fit
        return NoCandidatesError(text(**where, words=found.banned, word=found.banned[0]))
    if corrections:
        text = Say.likely_slip_board if several else Say.likely_slip
    else:
        text = Say.no_word_fits_board if several else Say.no_word_fits
    spellings = likely_spellings(situation, board)
    otherwise = Say.secret_may_be_spelt(words=spellings) if spellings else Say.secret_not_listed()
    found_out = {"conflict": conflict, "corrections": corrections, "spellings": spellings}
    return NoCandidatesError(text(**where, **found_out, otherwise=otherwise))


def doubtful_wins(state: GameState) -> Iterator[Message]:
    """Notes on winning words that earlier marks ruled out, as when another word was played."""
    for board, secret in enumerate(state.solutions):
        for guess, marks in state.rows(board):
            if secret and feedback(guess, secret) != marks:
                yield Say.doubtful_win(secret=secret, guess=guess, marks=Marks(marks))
                break


_MOST_SIMILAR = 3


def typo(situation: Situation, guess: str, typed: str) -> Message:
    """A note on a guess that the dictionary lacks. `typed` still has its accents."""
    rules = situation.state.rules
    where = {"guess": guess, "dictionary": rules.dictionary}
    for game, other in _games_that_spell(situation.store, typed, rules):
        word = other.profile.normalise(typed)
        if fetch_display(situation.store, Selection(other, len(word), obeys_bans=False), word):
            return Say.word_of_other_game(**where | {"guess": word}, game=game)
    similar = [w.display for w in one_slip_from(guess, situation.probes).likeliest(_MOST_SIMILAR)]
    if len(similar) == 1:
        return Say.did_you_mean(**where, word=similar[0], words=similar)
    return (
        Say.did_you_mean_any(**where, words=similar) if similar else Say.guess_not_listed(**where)
    )


def letters_of_other_game(store: Store, typed: str, letter: str, rules: Rules) -> Message | None:
    """A pointer to the game whose alphabet has a letter that this one's lacks."""
    for game, _ in () if letter.isascii() else _games_that_spell(store, typed, rules):
        return Say.letters_of_other_game(text=typed, letter=letter, game=game)
    return None


def _games_that_spell(store: Store, typed: str, rules: Rules) -> Iterator[tuple[str, Dictionary]]:
    """The presets in other languages that could take the text. Plain a to z points to none."""
    if typed.isascii() or GAMES.get(rules.game, GAMES["wordle"]).dictionary != rules.dictionary:
        return
    held = contents(store).dictionaries
    for game in GAMES.values():
        other = held.get(game.dictionary) if game.dictionary != rules.dictionary else None
        if other and other.profile.spells_a_word(other.profile.spelling(typed)):
            yield game.game, other
