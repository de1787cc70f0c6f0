"""Where a loaded list's weights come from, as SQL over the staged words."""

from dataclasses import replace

from solver.ingest.options import Options
from solver.ingest.staging import Staging, WordColumns

#: A word that is no marked answer keeps this share of its weight, for when no answer fits.
NOT_AN_ANSWER = 1e-6

# Games choose among the words that people know, not in proportion to their use. So the weight
# rises with frequency, is one half at once in a million words (Zipf 3), and levels off.
_FROM_ZIPF = "1 / (1 + exp(2 * (3 - coalesce(merged.zipf, 0))))"
_FROM_COUNTS = "coalesce(nullif(count, 0), (SELECT min(count) / 2 FROM merged WHERE count > 0))"


def weighted_columns(
    staging: Staging, options: Options, has_export: bool
) -> tuple[str, WordColumns]:
    """What the weights are called in the report, and the columns."""
    if options.uniform:
        called, columns = "equal", WordColumns("1")
    elif staging.value("SELECT max(count) > 0 FROM merged"):
        called, columns = "counts", WordColumns(_FROM_COUNTS)
    elif staging.value("SELECT count(zipf) FROM merged"):
        called, columns = "wordfreq", WordColumns(_FROM_ZIPF)
    else:
        called, columns = "equal", WordColumns("1")
    if has_export:
        called = called if options.uniform else "export"
        columns = WordColumns(
            weight="1" if options.uniform else f"coalesce(exported.weight, {columns.weight})",
            zipf="CASE WHEN exported.weight IS NULL THEN merged.zipf ELSE exported.zipf END",
            is_answer="coalesce(exported.is_answer, false)",
            acceptance="coalesce(exported.acceptance, 1)",
            sources="exported.sources",
            rows="merged LEFT JOIN exported USING (word)",
        )
    if options.answers:
        is_answer = "word IN (SELECT word FROM answers)"
        others = f"{NOT_AN_ANSWER} * least(({columns.weight})::DOUBLE, 1)"
        weight = f"CASE WHEN {is_answer} THEN 1 ELSE {others} END"
        called, columns = "answers", replace(columns, is_answer=is_answer, weight=weight)
    return called, columns
