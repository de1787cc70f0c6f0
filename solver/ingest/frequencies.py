"""Word frequencies, from wordfreq. Its data is asked for when loading, and never bundled."""


def word_frequencies(code: str, wordlist: str = "best") -> dict[str, float]:
    """Each spelling's share of running text; empty if wordfreq lacks the language."""
    import wordfreq

    if code not in wordfreq.available_languages(wordlist):
        return {}
    return wordfreq.get_frequency_dict(code, wordlist)
