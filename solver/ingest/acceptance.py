"""Whether a list is a game's own, and if not, how likely the game is to accept each word."""

from collections.abc import Collection

from solver.ingest.options import ESTIMATED, SURE, IngestOptions
from solver.ingest.staging import Staging, WordColumns
from solver.language import Language
from solver.language.frequencies import frequency_bands
from solver.language.profile_files import usual_code
from solver.prior import acceptance as model
from solver.prior.acceptance import CHECKED, CORPUS

#: A plain list of so many words and of many lengths is a dictionary of the language.
_GENERAL = 5000
#: Where nothing tells how common words are, all count as ordinary ones.
_ORDINARY_ZIPF = 3

# A list that is all in capitals says nothing of names.
_DESCRIBED = """
    CREATE VIEW described AS
    SELECT merged.*, {z} AS z, coalesce(english_z, 0) AS english_z, {in_corpus} AS in_corpus, CASE
        WHEN contains(tags, 'stem') THEN 'stem'
        WHEN contains(tags, 'form') THEN 'form'
        WHEN NOT contains(tags, 'word') AND {has_cases} THEN 'name'
    END AS sources
    FROM merged LEFT JOIN (
        SELECT word, log10(sum(frequency)) + 9 AS english_z FROM english GROUP BY word
    ) USING (word)"""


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
    has_cases = staging.value("SELECT avg((tags NOT LIKE '%name%')::INTEGER) > 0.1 FROM merged")
    has_cases = has_cases and code not in model.NOUNS_HAVE_CAPITALS
    staging.scratch.execute(_DESCRIBED.format(z=z, in_corpus=kind == CORPUS, has_cases=has_cases))


def estimated_columns(staging: Staging, language: Language, kind: str) -> WordColumns:
    """The columns of acceptance and sources, with weights all equal."""
    describe(staging, language, kind)
    is_wordfreq = kind == CORPUS and not staging.value("SELECT count(count) FROM merged")
    fewest = model.FEWEST_FROM_WORDFREQ if is_wordfreq else model.FEWEST_PROBES
    staging.scratch.execute(
        f"""CREATE TABLE estimates AS
        SELECT word, display, count, zipf, sources, {model.estimate()} AS estimate FROM described;
        DROP VIEW described; DROP TABLE english; DROP TABLE merged;
        CREATE TABLE bars AS {model.bars("estimates", fewest)};
        CREATE VIEW merged AS FROM estimates JOIN bars ON size = length(word)"""
    )
    return WordColumns("1", acceptance=model.ACCEPTANCE, sources="merged.sources")
