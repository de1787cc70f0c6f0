"""Brings the pt and tr catalogues in line with the code, compiles them, and lists what they lack.

    .venv/bin/python scripts/translations.py

Run it after changing any text. Fill in the empty entries of solver/messages/translations/*.po,
and run it again.
"""

import io
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from string import Formatter

import typer
from babel.messages import extract, mofile, pofile
from babel.messages.catalog import Catalog

from solver.cli.app import build
from solver.cli.help import help_texts
from solver.cli.voice import ADVICE
from solver.messages import Catalogue, Text
from solver.messages.locales import CATALOGUES
from solver.web.endpoints.queries import examples

PACKAGE = CATALOGUES.parents[1]
#: Each catalogue's name, and the locale that gives it its plural forms.
TRANSLATED = {"pt": "pt_BR", "tr": "tr"}
# Zero takes the plural in everyday Portuguese. Turkish nouns take none after a number, but the
# sentence for one thing may differ all the same.
_PLURAL_FORMS = "nplurals=2; plural=(n != 1);"

#: An English text, or its singular and plural.
Source = str | tuple[str, ...]


def english_texts() -> dict[Source, str]:
    """Every text that people read, with where it is first found."""
    found: dict[Source, str] = {}
    for source, place in _sources():
        # A text of fields alone has nothing to translate.
        if any(map(str.isalpha, "".join(part[0] for part in Formatter().parse(str(source))))):
            found.setdefault(source, place)
    return found


def _sources() -> Iterator[tuple[Source, str]]:
    for path in sorted(PACKAGE.rglob("*.py")):
        place, code = path.relative_to(PACKAGE).as_posix(), path.read_bytes()
        if b"(Catalogue):" in code:
            import_module("solver." + place.removesuffix(".py").replace("/", "."))
        calls = extract.extract("python", io.BytesIO(code), {"_": None, "_n": (1, 2)})
        yield from ((source, place) for _, source, _, _ in calls)
    for catalogue in sorted(Catalogue.__subclasses__(), key=lambda each: each.__module__):
        for text in vars(catalogue).values():
            if isinstance(text, Text):
                place = f"{catalogue.__module__.removeprefix('solver.')}.{text.code}"
                yield ((text.one, text.many) if text.many else text.one), place
                yield from [(text.fix, place)] if text.fix else []
    yield from ((text, f"advice.{code}") for code, text in ADVICE.items())
    yield from ((text, "help") for text in help_texts(typer.main.get_command(build())))
    yield from ((title, "a query in docs/sql.md") for title in examples())


def po_file(code: str) -> Path:
    return CATALOGUES / f"{code}.po"


def read_catalogue(code: str) -> Catalog:
    return pofile.read_po(io.BytesIO(po_file(code).read_bytes() if po_file(code).exists() else b""))


def updated(code: str) -> Catalog:
    """The catalogue with exactly today's texts, and the translations that it has of them."""
    earlier = read_catalogue(code)
    catalogue = Catalog(
        TRANSLATED[code],
        project="word-solver",
        version="",
        header_comment="# Model-written. scripts/translations.py updates and compiles this file.",
        fuzzy=False,
        creation_date=earlier.creation_date,
        revision_date=earlier.creation_date,
        last_translator="word-solver",
        language_team="word-solver",
        msgid_bugs_address="word-solver",
    )
    catalogue.mime_headers = [("Plural-Forms", _PLURAL_FORMS)]
    for source, place in english_texts().items():
        known = earlier.get(source)
        kept = known.string if known and known.id == source else None
        catalogue.add(
            source, kept or ("" if isinstance(source, str) else ("", "")), auto_comments=[place]
        ).flags.clear()
    return catalogue


def save(code: str, catalogue: Catalog) -> None:
    CATALOGUES.mkdir(exist_ok=True)
    with po_file(code).open("wb") as file:
        pofile.write_po(file, catalogue, width=100)
    with po_file(code).with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


def untranslated(catalogue: Catalog) -> list[Source]:
    return [
        entry.id if isinstance(entry.id, str) else tuple(entry.id)
        for entry in catalogue
        if entry.id
        and not all([entry.string] if isinstance(entry.id, str) else entry.string or [""])
    ]


def main() -> None:
    for code in TRANSLATED:
        catalogue = updated(code)
        save(code, catalogue)
        print(f"{code}: {len(catalogue)} texts, {len(untranslated(catalogue))} to translate")


if __name__ == "__main__":
    main()
