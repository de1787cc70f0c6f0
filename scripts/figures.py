"""Remakes every figure in docs/benchmarks.md, and prints them as its tables.

    .venv/bin/python scripts/figures.py LISTS [SECTION...]
    .venv/bin/python scripts/figures.py LISTS --against COMMIT

LISTS is a folder of other people's word lists; docs/benchmarks.md says which. All sections
together take over an hour on two cores. Leave the machine idle for the timed ones.
"""

import argparse
import compileall
import tempfile
from pathlib import Path

from benchmarks import (
    daily,
    doubt,
    hangman,
    languages,
    limits,
    loading,
    macros,
    pictures,
    release,
    scores,
    speed,
    strategies,
    trees,
    web,
)
from benchmarks.harness import Harness

import solver

SECTIONS = {
    "lexicons": loading.lexicons,
    "games": strategies.real_games,
    "strategies": strategies.all_strategies,
    "languages": languages.new_languages,
    "openers": daily.fixed_sets,
    "histories": daily.histories,
    "record": daily.importing,
    "doubt": doubt.slips,
    "sql": macros.in_sql_alone,
    "scores": scores.openers,
    "skills": scores.skills,
    "sql-speed": macros.query_times,
    "speed": speed.commands,
    "ingest": loading.ingest,
    "limits": limits.oversized,
    "real-secrets": hangman.real_secrets,
    "phrases": hangman.everyday_phrases,
    "hangman": hangman.whole_lists,
    "proofs": hangman.proofs,
    "trees": trees.searches,
    "pictures": pictures.reading,
    "web": web.serving,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default: all")
    parser.add_argument("--against", metavar="COMMIT", help="only compare times with this commit")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    # Without bytecode, every start-up would be timed with a compilation in it.
    compileall.compile_dir(Path(solver.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        harness = Harness(given.lists.resolve(), Path(scratch))
        if given.against:
            release.side_by_side(harness, given.against)
            return
        for name in given.sections or SECTIONS:
            print(f"\n## {name}\n", flush=True)
            SECTIONS[name](harness)


if __name__ == "__main__":
    main()
