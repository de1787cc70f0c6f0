"""Language codes, and the several that one language may go by."""

import re

from solver.errors import UsageError
from solver.messages.language import Say

#: Codes that share a profile, and a list in wordfreq.
_SAME = {"no": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "cnr": "sh", "hbs": "sh", "tl": "fil"}
_SAME |= {"iw": "he", "in": "id", "mo": "ro", "prs": "fa", "jp": "ja"}


def language_code(text: str) -> str:
    """The language part of a code: pt-BR and PT_br are both pt."""
    match = re.fullmatch(r"([A-Za-z]{2,20})([-_][A-Za-z0-9_-]+)?", text.strip())
    if not match:
        raise UsageError(Say.bad_language_code(text=text))
    return match[1].lower()


def usual_code(code: str) -> str:
    """The code that the profiles and wordfreq use: no is nb, and both deu and ger are de."""
    if len(code) == 3 and code not in _SAME:
        import langcodes

        code = langcodes.Language.get(code).prefer_macrolanguage().language or code
    return _SAME.get(code, code)
