"""wordfreq's words as entries, for an ingest that is given no file."""

from itertools import chain

from solver.errors import UsageError
from solver.files.entries import Batch, Entries, batched
from solver.language.frequencies import frequency_bands
from solver.messages import ingest
from solver.messages.files import Say
from solver.prior.acceptance import CORPUS

WORDFREQ, WORDFREQ_LICENCE = "wordfreq", "CC BY-SA 4.0"
_COMMON_ZIPF = 3.5


def read_wordfreq(code: str) -> Entries:
    if not (bands := frequency_bands(code)):
        raise UsageError(ingest.Say.not_in_wordfreq(code=code))
    # Its rare words have the letters of every language, which would all join the alphabet.
    letters = set("".join(chain.from_iterable(bands[: round(100 * (9 - _COMMON_ZIPF))])))
    words = [word for word in chain.from_iterable(bands) if letters.issuperset(word)]
    batches, notes = map(Batch, batched(words)), [ingest.Say.wordfreq_alone()]
    return Entries(Say.format_frequencies(), batches, len(words), kind=CORPUS, notes=notes)
