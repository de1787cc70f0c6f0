"""Word frequencies, from wordfreq. Its data is asked for when loading, and never bundled."""

from collections.abc import Sequence

#: Lower-case spellings by rarity: those at index i make up 10 ** (-i / 100) of running text.
Bands = Sequence[Sequence[str]]


def frequency_bands(code: str, wordlist: str = "best") -> Bands:
    """Empty if wordfreq lacks the language."""
    import wordfreq

    if code not in wordfreq.available_languages(wordlist):
        return []
    return wordfreq.get_frequency_list(code, wordlist)


def attested_spellings(code: str) -> set[str]:
    return {spelling for band in frequency_bands(code) for spelling in band}
