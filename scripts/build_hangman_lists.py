"""Rebuilds data/hangman_lists/ from open packages. Needs `pip install faker`.

These lists go behind the model-labelled ones of data/categories/. Afterwards run
scripts/fit_hangman.py.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module

from babel import Locale

from solver.resources import DATA

#: Job titles longer than this come from official tables, and nobody plays them.
_MOST_WORDS = 2


def faker(provider: str, locale: str, name: str) -> list[str]:
    listed = getattr(import_module(f"faker.providers.{provider}.{locale}").Provider, name)
    return [entry for entry in listed if len(entry.split()) <= _MOST_WORDS]


def countries(locale: str) -> list[str]:
    # Continents have numbers, and the codes from X and Z on are for testing.
    territories = Locale.parse(locale).territories.items()
    return [name for code, name in territories if code.isalpha() and code not in ("XA", "XB", "ZZ")]


def cities(locale: str) -> Iterator[str]:
    """Those that time zones are named after."""
    for zone, names in Locale.parse(locale).time_zones.items():
        if not zone.startswith("Etc/") and "city" in names:
            yield names["city"]


def write(file: str, entries: Iterable[str]) -> None:
    path = DATA / "hangman_lists" / file
    path.parent.mkdir(parents=True, exist_ok=True)
    kept = {entry.strip() for entry in entries if set(entry).isdisjoint("(,/.")}
    path.write_text("".join(f"{entry}\n" for entry in sorted(kept)), "utf-8")


def main() -> None:
    for language, locale in (("pt", "pt_BR"), ("tr", "tr_TR")):
        write(f"{language}/name.Faker.txt", faker("person", locale, "first_names"))
        write(f"{language}/job.Faker.txt", faker("job", locale, "jobs"))
        write(f"{language}/place.CLDR.txt", cities(locale))
    write("pt/colour.Faker.txt", faker("color", "pt_BR", "all_colors"))
    write("pt/country.CLDR.txt", set(countries("pt_PT")) - set(countries("pt_BR")))


if __name__ == "__main__":
    main()
