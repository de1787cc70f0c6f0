"""Which profile a list is read by: what was stated, over what was stored, over what is built in."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from solver.db.dictionaries import Dictionary
from solver.ingest.options import Options
from solver.language import Language, built_in_language
from solver.language.profile_files import borrowed_profile, read_profile
from solver.language.scripts import LENDERS, main_script
from solver.language.settings import APOSTROPHES, parse_folds, with_settings
from solver.language.tiles import CHARACTERS, CLUSTERS, cluster_pattern
from solver.messages import Message
from solver.messages.ingest import Say

_SAMPLE = 2000
#: So many words, nearly all of one length, are a game's own list, and show how it counts tiles.
_ENOUGH, _NEARLY_ALL = 20, 0.98


def base_language(code: str, earlier: Dictionary | None) -> Language:
    """A replaced dictionary keeps its profile, but an alphabet that was inferred is so again."""
    if earlier and earlier.language == code:
        kept = earlier.profile
        return kept.with_letters("") if kept.inferred else kept
    return built_in_language(code) or Language(code)


def stated(base: Language, options: Options) -> Language:
    language = read_profile(Path(options.profile), base) if options.profile else base
    settings: dict[str, object] = {
        key: value
        for key in ("alphabet", "keep", "tiles")
        if (value := getattr(options, key)) is not None
    }
    if options.fold is not None:
        settings["fold"] = parse_folds(options.fold)
    language = with_settings(language, settings)
    return replace(language, inferred=base.inferred and language.alphabet == base.alphabet)


def sample_of(texts: Sequence[str]) -> list[str]:
    spread = (text.strip() for text in texts[:: len(texts) // _SAMPLE + 1])
    return [text[:100] for text in spread if text]


def script_of_sample(sample: Sequence[str]) -> str:
    return main_script(Counter("".join(sample)))


def fitted(
    base: Language, options: Options, sample: Sequence[str]
) -> tuple[Language, list[Message]]:
    """For a list with no stated alphabet: the language, with what its words show of it."""
    notes, own = [], built_in_language(base.code)
    if not (base.inferred and base.tiling):
        base = _over_defaults(base, own, script_of_sample(sample))
        language = stated(base, options)
        if not own and _counts_apostrophes(sample, language):
            base = with_settings(base, {"keep": "'"})
            notes.append(Say.apostrophe_is_a_tile())
        # A choice of the user's own comes after this, and so overrules it.
        tiling = _tiling_shown(sample, language)
        if tiling and stated(replace(base, tiling=tiling), options).tiling != language.tiling:
            base = replace(base, tiling=tiling)
            notes.append(Say.counts_clusters() if tiling == CLUSTERS else Say.counts_characters())
    language = stated(base, options)
    return replace(language, tiling=language.tiling or CHARACTERS), notes


def _over_defaults(base: Language, own: Language | None, script: str) -> Language:
    """The defaults of the language or its script, under what the first release stored."""
    if own and not base.inferred:
        return base
    defaults = Language(base.code)
    if own or script in LENDERS:
        defaults = own.with_letters("") if own else borrowed_profile(base.code, LENDERS[script])
    earlier = {key: getattr(base, key) for key in ("fold", "lower", "code_pages", "letter_table")}
    return with_settings(defaults, {key: value for key, value in earlier.items() if value})


def _one_length(words: Sequence[str], length: Callable[[str], int] = len) -> int | None:
    """The length that nearly all the words have, if there are enough of them to tell."""
    if len(words) < _ENOUGH:
        return None
    ((commonest, count),) = Counter(map(length, words)).most_common(1)
    return commonest if count >= _NEARLY_ALL * len(words) else None


def _counts_apostrophes(sample: Sequence[str], language: Language) -> bool:
    if set(language.keep) & set(APOSTROPHES):
        return False
    length = _one_length(sample)
    having = [word for word in sample if "'" in word or "’" in word]
    return bool(having) and all(len(word) == length for word in having)


def _tiling_shown(sample: Sequence[str], language: Language) -> str | None:
    words = [language.untiled(language.spelling(text)) for text in sample]
    if all(map(str.isalpha, words)):
        return None
    by_characters = _one_length(words)
    by_clusters = _one_length(words, lambda word: len(cluster_pattern().sub(".", word)))
    if by_characters and not by_clusters and language.tiling == CLUSTERS:
        return CHARACTERS
    return CLUSTERS if by_clusters and not by_characters and not language.tiling else None
