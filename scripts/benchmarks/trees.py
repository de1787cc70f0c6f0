"""Decision trees, and the proofs of the best of all openers."""

from benchmarks.harness import Harness, header, middle, row

#: The list, the flags, and how many runs to take the median of.
_SEARCHES = (
    ("nyt", "--opener salet --exact", 3),
    ("nyt", "--opener salet --exact --hard", 3),
    ("nyt", "", 3),
    ("kelimeler", "", 3),
    ("termo-sample", "--exact", 3),
    ("nyt", "--exact", 1),
)


def searches(harness: Harness) -> None:
    header("List", "Flags", "Opener", "Total", "Proven", "Seconds", "MB")
    for flags in ("", "--hard"):  # This compiles the kernels.
        harness.solver(f"tree {harness.dictionary('nyt')} --opener salet --width 1 {flags}")
    for name, flags, runs in _SEARCHES:
        line = f"tree {harness.dictionary(name)} {flags}"
        run = middle([harness.solver(line) for _ in range(runs)])
        tree = run.json
        found = tree["opener"], f"{tree['total_guesses']:,}", "yes" if tree["proven"] else "no"
        cost = f"{run.seconds:.1f}", f"{run.megabytes:.0f}"
        row(name, f"`{flags}`" if flags else "none", *found, *cost)
