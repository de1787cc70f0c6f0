"""Where a loaded list's weights come from, as SQL over the staged words."""

from solver.ingest.options import Options
from solver.ingest.staging import Staging

#: A word that is no marked answer keeps this share of its weight, for when no answer fits.
NOT_AN_ANSWER = 1e-6

# Games choose among the words that people know, not in proportion to their use. So the weight
# rises with frequency, is one half at once in a million words (Zipf 3), and levels off.
_FROM_ZIPF = "1 / (1 + exp(2 * (3 - coalesce(zipf, 0))))"
_FROM_COUNTS = "coalesce(nullif(count, 0), (SELECT min(count) / 2 FROM merged WHERE count > 0))"


def exported(place: int, kind: str) -> str:
    """SQL for one of the values that an export gave the word."""
    return f"json_extract_string(split_part(details, chr(9), 1), {place})::{kind}"


def weighted_columns(staging: Staging, options: Options, has_export: bool) -> tuple[str, str]:
    """What the weights are called in the report, and SQL for the columns from `zipf` on."""
    if options.uniform:
        called, weight = "equal", "1.0"
    elif staging.value("SELECT max(count) > 0 FROM merged"):
        called, weight = "counts", _FROM_COUNTS
    elif staging.value("SELECT count(zipf) FROM merged"):
        called, weight = "wordfreq", _FROM_ZIPF
    else:
        called, weight = "equal", "1.0"
    zipf, is_answer, acceptance, sources = "zipf", "false", "1.0", "NULL"
    if has_export:
        zipf = f"CASE WHEN details IS NULL THEN zipf ELSE {exported(0, 'DOUBLE')} END"
        is_answer = f"coalesce({exported(2, 'BOOLEAN')}, false)"
        acceptance, sources = f"coalesce({exported(3, 'DOUBLE')}, 1)", exported(4, "VARCHAR")
        if not options.uniform:
            called, weight = "export", f"coalesce({exported(1, 'DOUBLE')}, {weight})"
    if options.answers:
        called, is_answer = "answers", "word IN (SELECT word FROM answers)"
        weight = f"CASE WHEN {is_answer} THEN 1 ELSE {NOT_AN_ANSWER} * least({weight}, 1) END"
    return called, (
        f"{zipf} AS zipf, ({weight})::DOUBLE AS weight, {is_answer} AS is_answer, "
        f"{acceptance}::DOUBLE AS acceptance, {sources}::VARCHAR AS sources"
    )
