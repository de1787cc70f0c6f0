"""What the page needs for itself: its texts, what there is to choose from, and keyboards."""

import unicodedata
from typing import Any

from solver import GAMES, Language
from solver.messages import Text
from solver.web.call import Call
from solver.web.endpoints import dictionaries
from solver.web.limits import UPLOAD_MEGABYTES
from solver.web.texts import Page

#: The games' own names, where they are more than the preset's name with a capital.
_TITLES = {"wordle-tr": "Wordle Türkçe"}
#: Each of the page's languages has one form for 0, one for 1, and one for any greater count.
_COUNTS = (0, 1, 2)
#: A larger alphabet is left to the device's own keyboard.
_MOST_KEYS = 150


def texts(call: Call) -> dict[str, list[str]]:
    """Each text's forms in the reader's language. The page fills in the fields."""
    translations = call.voice.locale.translations
    return {
        code: [translations.ngettext(text.one, text.many, count) for count in _COUNTS]
        if text.many
        else [translations.gettext(text.one)]
        for code, text in vars(Page).items()
        if isinstance(text, Text)
    }


def choices(call: Call) -> dict[str, Any]:
    return {
        "games": [
            {
                "name": r.game,
                "title": _TITLES.get(r.game, r.game.title()) if r.game in GAMES else r.game,
                "is_own": r.game not in GAMES,
                "dictionary": r.dictionary,
                "boards": r.boards,
                "guesses": r.guesses,
            }
            for r in call.database.games()
        ],
        "chosen": call.database.game(call.settings.game) if call.settings.game else None,
        "is_recording": call.settings.is_recording,
        "dictionaries": dictionaries.listed(call),
        "bundled": sorted({rules.dictionary for rules in GAMES.values()}),
        "upload_megabytes": UPLOAD_MEGABYTES,
    }


def for_keyboard(language: Language) -> dict[str, Any]:
    """`keys` spell words, and `letters` are whole tiles. They differ where tiles are clusters."""
    letters = language.letters
    keys = list(language.keyboard) if language.tiling == "clusters" else letters
    capitals = {tile: big for tile in letters if (big := language.upper(tile)) != tile}
    others = [*language.fold, *language.respell]
    return {
        "code": language.code,
        "keys": keys if len(keys) <= _MOST_KEYS else [],
        "letters": letters if len(letters) <= _MOST_KEYS else [],
        "capitals": capitals,
        # What a key stands for, where that is not itself: in Portuguese, Ç is c.
        "typed": {
            key: language.written(language.normalise(key))
            for key in (*capitals.values(), *others, *map(str.upper, others))
        },
        "finals": {
            tile: form
            for form, tile in language.fold.items()
            if "FINAL" in unicodedata.name(form[0], "") and tile not in capitals
        },
        "right_to_left": language.right_to_left,
    }
