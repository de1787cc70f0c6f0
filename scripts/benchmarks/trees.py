"""Decision trees, against the times reported for Alex Selby's C++ solver on one core."""

from benchmarks.harness import Harness, header, middle, row

#: The list, the flags, and the C++ solver's seconds.
_SEARCHES = (
    ("nyt", "--opener salet --exact", 2.6),
    ("nyt", "--opener salet --exact --hard", 4.0),
    ("nyt", "", 3.7),
    ("kelimeler", "", 13.6),
)


def searches(harness: Harness) -> None:
    header("List", "Flags", "Opener", "Total", "Proven", "Seconds", "Times the C++", "MB")
    harness.solver(f"tree {harness.dictionary('nyt')} --opener salet --width 1")  # Compiles it.
    for name, flags, reference in _SEARCHES:
        run = middle([harness.solver(f"tree {harness.dictionary(name)} {flags}") for _ in range(3)])
        tree = run.json
        found = tree["opener"], f"{tree['total_guesses']:,}", "yes" if tree["proven"] else "no"
        cost = f"{run.seconds:.1f}", f"{run.seconds / reference:.2f}", f"{run.megabytes:.0f}"
        row(name, f"`{flags}`" if flags else "none", *found, *cost)
