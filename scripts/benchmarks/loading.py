"""What the bundled lexicons hold, and how fast a list loads."""

from benchmarks.harness import LISTS, Harness, header, middle, row
from benchmarks.strategies import REAL_LISTS
from solver import Database
from solver.files.word_lists import read_word_groups


def lexicons(harness: Harness) -> None:
    header("Lexicon", "Words", "Of five letters", "Sample answers held", "Accepted words held")
    database = Database(harness.database)
    database.restore("en", replace=True)
    for each in database.dictionaries():
        if each.bundled:
            query = "SELECT word FROM words WHERE dictionary = ? AND length = 5"
            held = set(database.sql(query, [each.name]).rows)
            lists = [
                set(read_word_groups(harness.lists / f, each.profile, 1, {}))
                for f in REAL_LISTS[each.name]
            ]
            shares = (f"{len(words & held):,} of {len(words):,}" for words in lists)
            row(each.name, f"{each.word_count:,}", f"{len(held):,}", *shares)


def ingest(harness: Harness) -> None:
    header("Words", "Seconds", "MB")
    listed, tenfold = harness.lists / LISTS["ime"][0], harness.scratch / "tenfold.txt"
    words = listed.read_text("utf-8").split()
    tenfold.write_text("\n".join(f"{word}q{end}" for end in "abcdefghij" for word in words))
    run = middle(
        [harness.solver("ingest --name timed --lang pt --replace", tenfold) for _ in range(5)]
    )
    row(f"{run.json['stored']:,}", f"{run.seconds:.1f}", f"{run.megabytes:.0f}")
    harness.solver("remove timed --yes")
