"""Whether a list is a game's own, and if not, how likely the game is to accept each word."""

from collections.abc import Collection
from typing import NamedTuple

from solver.ingest.options import ESTIMATED, SURE, IngestOptions
from solver.ingest.staging import LINES, Staging, WordColumns
from solver.language import Language
from solver.language.frequencies import frequency_bands
from solver.language.profile_files import usual_code
from solver.prior import acceptance as model
from solver.prior.acceptance import CHECKED, CORPUS

#: A plain list of so many words and of many lengths is a dictionary of the language.
_GENERAL = 5000
#: Where nothing tells how common words are, all count as ordinary ones.
_ORDINARY_ZIPF = 3

#: A word that is also a name is taken to be so much commoner than its commonest relative that is
#: none, as pierre is than pierres; and at least so common.
_ABOVE_KIN, _LEAST_OWN_ZIPF = 1, 2.8
#: There a name has one further form and a noun more; an irregular form has up to three, and a
#: verb or an adjective more.
_HEADWORDS_WHERE_NOUNS_HAVE_CAPITALS = {"^stem2", "^stem3", "^stem4", "stem4"}

# Relatives differ only in their last letters, and are not both headwords. wordfreq stands in for
# those that are longer than the list's words.
_KIN = """
    CREATE TABLE kin AS
    WITH relatives AS (
        SELECT word, zipf, unnest([word, word[:-2], word[:-3], word[:-4]]) AS root,
               true AS is_listed, is_headword AS stands_alone
        FROM merged JOIN traits USING (tags) WHERE NOT is_name AND zipf IS NOT NULL
        UNION ALL
        SELECT word, zipf, unnest([word[:-3], word[:-4]]), false, false FROM zipfs
        WHERE length(word) > (SELECT max(length(word)) FROM merged)
    )
    SELECT merged.word, max(relatives.zipf) AS kin_z
    FROM merged JOIN traits USING (tags) JOIN relatives ON root = merged.word[:-2]
    WHERE is_name AND is_word AND NOT (is_headword AND stands_alone)
        AND (is_listed OR starts_with(relatives.word, merged.word))
    GROUP BY ALL"""
_DESCRIBED = f"""
    CREATE VIEW described AS
    SELECT merged.*, traits.* EXCLUDE (tags), coalesce(english_z, 0) AS english_z,
        {{in_corpus}} AS in_corpus, CASE
            WHEN NOT (is_name AND is_word) THEN {{z}}
            ELSE least({{z}}, greatest(kin_z + {_ABOVE_KIN}, {_LEAST_OWN_ZIPF}))
        END AS z
    FROM merged JOIN traits USING (tags) LEFT JOIN kin USING (word) LEFT JOIN (
        SELECT word, log10(sum(frequency)) + 9 AS english_z FROM english GROUP BY word
    ) USING (word)"""


class Traits(NamedTuple):
    """What a word's tags say of it."""

    sources: str
    is_word: bool
    is_name: bool
    is_headword: bool
    #: A stem that takes no suffix: often a loanword, or an irregular form.
    is_bare: bool
    #: Whether Hunspell has it, but not as a headword.
    is_derived: bool


def _traits(joined: str, marks_names: bool, in_corpus: bool) -> Traits:
    """`marks_names` is whether a capital does. In a corpus it may only start a sentence."""
    tags = set(joined.split())
    kinds = {tag.lstrip("^") for tag in tags if not (marks_names and tag[0] == "^")}
    stems = {kind for kind in kinds if kind.startswith("stem")}
    is_word = any(not kind.startswith("po:") for kind in kinds)
    is_name = marks_names and any(tag[0] == "^" for tag in tags) and not (in_corpus and is_word)
    is_headword = bool(stems if marks_names else tags & _HEADWORDS_WHERE_NOUNS_HAVE_CAPITALS)
    kind = "stem" if stems else "form" if "form" in kinds else "word" * (is_word and is_name)
    sources = [kind, "name" * is_name, *sorted(tag for tag in tags if tag.startswith("po:"))]
    is_derived = kind in ("stem", "form") and not is_headword
    is_bare = is_headword and stems == {"stem0"}
    return Traits(
        " ".join(filter(None, sources)), is_word, is_name, is_headword, is_bare, is_derived
    )


def kind_of_list(
    staging: Staging, kinds: Collection[str | None], options: IngestOptions
) -> str | None:
    """CHECKED or CORPUS, or None for a game's own list. `kinds` is what its files showed."""
    if options.get("acceptance") == SURE:
        return None
    if shown := next((kind for kind in (CORPUS, CHECKED) if kind in kinds), None):
        return shown
    is_general = staging.value(
        f"""SELECT sum(words) >= {_GENERAL} AND max(words) < 0.5 * sum(words) FROM (
            SELECT count(*) AS words FROM (
                SELECT word FROM merged
                UNION ALL SELECT word FROM skipped WHERE reason = 'skipped_by_length'
            ) GROUP BY length(word)
        )"""
    )
    return CHECKED if is_general or options.get("acceptance") == ESTIMATED else None


def describe(staging: Staging, language: Language, kind: str) -> None:
    """Makes `described`: the merged words, with all that the model's features read."""
    code = usual_code(language.code)
    staging.add_frequencies("english", [] if code == "en" else frequency_bands("en"), language)
    if staging.value("SELECT count(zipf) FROM merged"):
        z = "coalesce(zipf, 0)"
    elif total := staging.value("SELECT sum(count) FROM merged"):
        z = f"if(count > 0, least(greatest(log10(count / {total}) + 9, 1), 7), 0)"
    else:
        z = str(_ORDINARY_ZIPF)
    # A list that is all in capitals says nothing of names.
    has_cases = staging.value("SELECT avg((NOT contains(tags, '^'))::INTEGER) > 0.1 FROM merged")
    _add_traits(staging, has_cases and code not in model.NOUNS_HAVE_CAPITALS, kind == CORPUS)
    staging.scratch.execute(f"{_KIN}; {_DESCRIBED.format(z=z, in_corpus=kind == CORPUS)}")


def _add_traits(staging: Staging, marks_names: bool, in_corpus: bool) -> None:
    """There are few different sets of tags, so each is looked at once."""
    sets = staging.value("SELECT list(DISTINCT tags) FROM merged")
    columns = zip(*((tags, *_traits(tags, marks_names, in_corpus)) for tags in sets), strict=True)
    flags = ", ".join(f"{LINES}::BOOLEAN AS {name}" for name in Traits._fields[1:])
    staging.scratch.execute(
        f"CREATE TABLE traits AS SELECT {LINES} AS tags, nullif({LINES}, '') AS sources, {flags}",
        ["\n".join(map(str, column)) for column in columns],
    )


def estimated_columns(staging: Staging, language: Language, kind: str) -> WordColumns:
    """The columns of acceptance and sources, with weights all equal."""
    describe(staging, language, kind)
    is_wordfreq = kind == CORPUS and not staging.value("SELECT count(count) FROM merged")
    fewest = model.FEWEST_FROM_WORDFREQ if is_wordfreq else model.FEWEST_PROBES
    has_headwords = staging.value("SELECT bool_or(is_headword) FROM traits")
    bars = model.bars("estimates", fewest, model.SURE_HEADWORD * has_headwords)
    staging.scratch.execute(
        f"""CREATE TABLE estimates AS
        SELECT word, display, count, zipf, z, sources, is_derived, {model.estimate()} AS estimate
        FROM described;
        DROP VIEW described; DROP TABLE english; DROP TABLE merged;
        CREATE TABLE bars AS {bars};
        CREATE VIEW merged AS FROM estimates JOIN bars ON size = length(word)"""
    )
    return WordColumns("1", acceptance=model.ACCEPTANCE, sources="merged.sources", use="merged.z")
