"""What a player may have meant by a word that this game does not have."""

from collections.abc import Iterator

from solver.db.contents import contents
from solver.db.look_up import fetch_display
from solver.db.selection import Selection
from solver.db.situation import Situation
from solver.language import Language
from solver.messages import Message
from solver.messages.games import Say
from solver.rules.presets import GAMES, Rules
from solver.wordle.arrays.outlook import one_slip_from

_MOST_SIMILAR = 3


def typo(situation: Situation, guess: str, typed: str) -> Message:
    """A note on a guess that the dictionary lacks. `typed` still has its accents."""
    rules = situation.state.rules
    where = {"guess": guess, "dictionary": rules.dictionary}
    held = contents(situation.store).dictionaries
    for game, language in _games_that_spell(typed, rules):
        if game.dictionary in held:
            word = language.normalise(typed)
            words = Selection(held[game.dictionary], len(word), obeys_bans=False)
            if fetch_display(situation.store, words, word):
                return Say.word_of_other_game(**where | {"guess": word}, game=game.game)
    similar = [w.display for w in one_slip_from(guess, situation.probes).likeliest(_MOST_SIMILAR)]
    if len(similar) == 1:
        return Say.did_you_mean(**where, word=similar[0], words=similar)
    return (
        Say.did_you_mean_any(**where, words=similar) if similar else Say.guess_not_listed(**where)
    )


def letters_of_other_game(typed: str, letter: str, rules: Rules) -> Message | None:
    """A pointer to the game whose alphabet has a letter that this one's lacks."""
    for game, _ in () if letter.isascii() else _games_that_spell(typed, rules):
        return Say.letters_of_other_game(text=typed, letter=letter, game=game.game)
    return None


def _games_that_spell(typed: str, rules: Rules) -> Iterator[tuple[Rules, Language]]:
    """The presets in other languages that could take the text. Plain a to z points to none."""
    if typed.isascii() or GAMES[rules.game].dictionary != rules.dictionary:
        return
    from solver.language.profile_files import built_in_language

    for game in GAMES.values():
        language = game.dictionary != rules.dictionary and built_in_language(game.dictionary)
        if language and language.spells_a_word(language.spelling(typed)):
            yield game, language
