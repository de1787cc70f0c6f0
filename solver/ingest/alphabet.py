"""A list's language: the profile that it is read by, and the alphabet that its words show.

What was stated goes over what was stored, and that over what is built in.
"""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import duckdb

from solver.db.dictionaries import Dictionary
from solver.errors import SolverError
from solver.files.encoding import decoded
from solver.ingest.options import IngestOptions
from solver.language import Language
from solver.language.profile_files import built_in_language, usual_code
from solver.language.scripts import (
    ACCENTED,
    ANY,
    LENDERS,
    basic_letters,
    is_mark,
    main_script,
    script_of,
    unaccented,
)
from solver.language.settings import APOSTROPHES, Settings, parse_folds, with_settings
from solver.language.tiles import CHARACTERS, CLUSTERS, STAND_IN_RANGE, cluster_pattern
from solver.messages import Message
from solver.messages import language as profiles
from solver.messages.ingest import Say
from solver.messages.system import reason_of
from solver.resources import user_path

_SAMPLE = 2000
#: A player may type these, whether or not the list has them.
_WESTERN = "àáâãäçèéêëìíîïñòóôõöùúûü"
#: So many words, nearly all of one length, are a game's own list, and show how it counts tiles.
_ENOUGH, _NEARLY_ALL = 20, 0.98


def base_language(code: str, earlier: Dictionary | None, options: IngestOptions) -> Language:
    """A replaced dictionary keeps its profile, but an alphabet that was inferred is so again."""
    if not earlier or earlier.language != code:
        return built_in_language(code) or Language(code)
    kept = earlier.profile
    if _gives_folds(options, kept):
        own = _own_language(kept)
        letters = "".join(letter for letter in kept.fold if letter in own.alphabet)
        usual = {letter: own.fold[letter] for letter in kept.fold if letter in own.fold}
        unfolded = with_settings(replace(kept, fold=usual), {"keep": letters})
        kept = replace(unfolded, keep=kept.keep)
    return kept.with_letters("") if kept.inferred else kept


def _own_language(language: Language) -> Language:
    """What a new list in this language, or else in its script, would start from."""
    lender = LENDERS.get(main_script(Counter(language.letters)), language.code)
    return built_in_language(language.code) or built_in_language(lender) or Language(language.code)


def _gives_folds(options: IngestOptions, base: Language) -> bool:
    is_given = options.get("fold") is not None or options.get("ignore_accents", False)
    profile = options.get("profile")
    return is_given or bool(profile and "fold" in _settings_in(user_path(profile), base))


def kept_folds(earlier: Dictionary | None, new: Language, options: IngestOptions) -> list[Message]:
    """A note on the folds that only the replaced dictionary had asked for."""
    if not earlier or earlier.language != new.code or _gives_folds(options, new):
        return []
    asked = (new.fold.items() & earlier.profile.fold.items()) - _own_language(new).fold.items()
    folds = ",".join(f"{letter}={target}" for letter, target in sorted(asked))
    return [Say.folds_kept(folds=folds)] if folds else []


def stated(base: Language, options: IngestOptions) -> Language:
    profile = options.get("profile")
    language = read_profile(user_path(profile), base) if profile else base
    settings = {
        key: value
        for key in ("alphabet", "keep", "tiles")
        if (value := options.get(key)) is not None
    }
    if (folds := options.get("fold")) is not None:
        settings["fold"] = parse_folds(folds)
    language = with_settings(language, settings)
    language = replace(language, inferred=base.inferred and language.alphabet == base.alphabet)
    return without_accents(language, language.alphabet + language.keyboard + _WESTERN, options)


def without_accents(language: Language, text: str, options: IngestOptions) -> Language:
    """The language with a fold for each accented letter of the text, if those are to be ignored."""
    if not options.get("ignore_accents"):
        return language
    asked_for = language.spelling(f"{options.get('keep') or ''}{options.get('alphabet') or ''}")
    kept = {*asked_for, *language.keep, *language.fold, *"".join(language.fold.values())}
    plain = {letter: unaccented(letter) for letter in sorted(set(text) - kept)}
    folds = {
        letter: target
        for letter, bare in plain.items()
        if bare != letter
        and set(target := language.untiled(bare)) <= set("".join(language.letters) or target)
    }
    return with_settings(language, {"fold": folds}) if folds else language


def read_profile(path: Path, base: Language) -> Language:
    """`base`, with whatever the TOML file states in place of its own."""
    return with_settings(base, _settings_in(path, base))


def _settings_in(path: Path, base: Language) -> Settings:
    try:
        return tomllib.loads(decoded(path.read_bytes(), base.code_pages))
    except OSError as error:
        raise SolverError(
            profiles.Say.unreadable_profile(path=str(path), reason=reason_of(error))
        ) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SolverError(
            profiles.Say.profile_not_toml(path=str(path), reason=str(error))
        ) from None


def sample_of(texts: Sequence[str]) -> list[str]:
    spread = (text.strip() for text in texts[:: len(texts) // _SAMPLE + 1])
    return [text[:100] for text in spread if text]


def script_of_sample(sample: Sequence[str]) -> str:
    return main_script(Counter("".join(sample)))


def fitted(
    base: Language, options: IngestOptions, sample: Sequence[str]
) -> tuple[Language, list[Message]]:
    """For a list with no stated alphabet: the language, with what its words show of it."""
    notes, own = [], built_in_language(base.code)
    if not base.inferred:
        lender = None if own else LENDERS.get(script_of_sample(sample))
        if lender and (lent := built_in_language(lender)):
            base = replace(lent, code=base.code)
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


#: A letter in fewer words than this share is pointed out, as it may belong to loanwords.
RARE = 0.001
#: With fewer letters than this in all its words, a list may lack one that a player will type.
_SHORT_LIST = 20_000
_MOST_NAMED = 30

_WORDS_WITH_LETTER = f"""
    SELECT letter, count(*)
    FROM (
        SELECT unnest(list_distinct(string_split(word, ''))) AS letter
        FROM entries WHERE regexp_full_match(
            translate(word, $kept, repeat('a', length($kept))),
            '[\\pL{STAND_IN_RANGE}][\\pL\\pM{STAND_IN_RANGE}]*'
        )
    )
    GROUP BY letter ORDER BY letter
"""


def with_keys_for(language: Language, spellings: str, script: str) -> Language:
    """The language with the characters that clusters of these spellings are made of."""
    seen = {x for x in language.untiled(spellings) if x.isalpha() or is_mark(x)}
    new = sorted(x for x in seen - set(language.keyboard) if script_of(x) in (script, ANY))
    return replace(language, keyboard=language.keyboard + "".join(new)) if new else language


def inferred(
    scratch: duckdb.DuckDBPyConnection, language: Language
) -> tuple[Language, dict[str, int]]:
    """The language with every tile of the entries' main script, and how many words have each.

    No letter is dropped for being rare: that would lose words without being asked to.
    """
    rows = scratch.execute(_WORDS_WITH_LETTER, {"kept": language.keep}).fetchall()
    words_with = Counter({language.written(letter): count for letter, count in rows})
    script = main_script(words_with)

    def belongs(tile: str) -> bool:
        is_loose_mark = language.tiling == CLUSTERS and is_mark(tile[0])
        # The e of 1ᵉʳ and the o of nº only abbreviate.
        is_raised = unicodedata.decomposition(tile[0]).startswith("<super>")
        return script_of(tile) in (script, ANY) and not (is_loose_mark or is_raised)

    used = {tile: count for tile, count in words_with.items() if belongs(tile)}
    keys = [*filter(belongs, language.keyboard)]
    if not keys and words_with.total() < _SHORT_LIST:
        keys = [*filter(belongs, language.spelling(basic_letters(script)))]
    targets = filter(belongs, "".join(language.fold.values()))
    wanted = {*used, *keys, *targets, *language.keep} - set(language.fold)
    fold = {letter: target for letter, target in language.fold.items() if set(target) <= wanted}
    language = replace(language, fold=fold, inferred=True)
    return language.with_letters(_in_order(scratch, wanted, language)), used


def _in_order(scratch: duckdb.DuckDBPyConnection, tiles: set[str], language: Language) -> list[str]:
    """Sorted as the language does: Swedish ends with å, ä, ö. A cluster follows its letter."""
    firsts = {tile[0] for tile in tiles}
    order = [x for x in dict.fromkeys(language.keyboard + language.keep) if x in firsts]
    if len(order) < len(firsts):
        # DuckDB finds places for the letters that the profile lacks. The rest keep their order.
        known, collated = iter(order), _collated(scratch, firsts, usual_code(language.code))
        order = [next(known) if letter in order else letter for letter in collated]
    place = {letter: at for at, letter in enumerate(order)}
    return sorted(tiles, key=lambda tile: (place[tile[0]], tile))


def _collated(scratch: duckdb.DuckDBPyConnection, letters: set[str], code: str) -> str:
    known = {name for (name,) in scratch.execute("PRAGMA collations").fetchall()}
    code = "hr" if code == "sh" else code
    collation = code if code in known and len(code) <= 3 else "en"
    query = f"""SELECT string_agg(letter, '' ORDER BY letter COLLATE "{collation}", letter)
        FROM unnest(string_split(?, '')) t(letter)"""
    return str(scratch.execute(query, ["".join(letters)]).fetchall()[0][0])


def advice(language: Language, used: Mapping[str, int], *, folds_stated: bool) -> Iterator[Message]:
    """What the user may want to change about an inferred alphabet, as far as it fits the script."""
    script = main_script(used)
    unexpected = [x for x in language.letters if x in used and x not in language.keyboard]
    if script in ACCENTED and not folds_stated:
        if any(len(x) == 1 and x != unaccented(x) in language.letters for x in unexpected):
            own = "".join(x for x in language.keyboard if unaccented(x) != x)
            yield Say.accents_and_own_letters(letters=own) if own else Say.alphabet_inferred()
        least = RARE * max(used.values())
        if rare := [x for x in unexpected if used[x] < least and not x.isascii()]:
            yield Say.rare_letters(letters=rare[:_MOST_NAMED])
    marks = [tile for tile in used if is_mark(tile[0])]
    if marks and language.tiling == CHARACTERS:
        yield Say.marks_are_tiles()
