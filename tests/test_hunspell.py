import random
from pathlib import Path

import pytest
from spylls.hunspell import Dictionary

from solver import SolverError

AFF = """SET {encoding}
{flag_type}
NEEDAFFIX {N}
FORBIDDENWORD {F}
PFX {R} Y 1
PFX {R} 0 re .
PFX {U} N 1
PFX {U} 0 un .
SFX {S} Y 2
SFX {S} 0 s [^y]
SFX {S} y ies y
SFX {E} Y 1
SFX {E} 0 er/{S} .
"""
DIC = """7
play/{R}{_}{E}
fly/{S}
tie/{U}{_}{S}
build/{N}{_}{E}
foot/{S}
foots/{F}
café\tpo:noun
"""
FORMS = """builder builders cafe flies fly foot play player players replay replayer replayers
    tie ties untie"""
FLAG_TYPES = {
    "": ("NFRUSE", ""),
    "FLAG long": (["Na", "Nb", "Ra", "Rb", "Sa", "Sb"], ""),
    "FLAG num": (["1", "22", "333", "4", "55", "6"], ","),
    "FLAG UTF-8": ("ÁÉÍÓÚÑ", ""),
}


@pytest.fixture
def pair(tmp_path):
    def write(flag_type="", encoding="UTF-8"):
        names, between = FLAG_TYPES[flag_type]
        values = dict(zip("NFRUSE", names, strict=True), _=between)
        aff = AFF.format(flag_type=flag_type, encoding=encoding, **values)
        (tmp_path / "en.aff").write_text(aff, encoding)
        (tmp_path / "en.dic").write_text(DIC.format(**values), encoding)
        return tmp_path / "en.dic"

    return write


@pytest.mark.parametrize("flag_type", FLAG_TYPES)
def test_expansion(db, stored, pair, flag_type):
    db.ingest(pair(flag_type), name="x", lang="en")
    assert stored() == FORMS.split()


def test_length_bounds_the_expansion_and_set_names_the_encoding(db, stored, pair):
    report = db.ingest(pair(encoding="ISO8859-1"), name="x", lang="en", length=4)
    assert stored("display") == ["café", "fly", "foot", "play", "tie", "ties"]
    assert report.skipped == 0


def test_both_files_may_be_named(db, stored, pair, tmp_path):
    stems = pair().rename(tmp_path / "stems.txt")
    db.ingest([tmp_path / "en.aff", stems], name="x", lang="en")
    assert stored() == FORMS.split()


def test_broken_rules_are_refused(db, pair, tmp_path):
    dic = pair()
    (tmp_path / "en.aff").write_text("SFX S Y 1\nSFX S\n")
    with pytest.raises(SolverError, match="Hunspell pair"):
        db.ingest(dic, name="x", lang="en")


@pytest.mark.parametrize(
    ("name", "lang", "expected"),
    [
        ("pt_BR", "pt", {"casa", "outra", "aulas", "amora"}),
        ("pl_PL", "pl", {"świat", "żółty"}),
        ("tr_TR", "tr", {"ışık", "evler"}),
    ],
)
def test_spylls_accepts_the_forms_of_real_dictionaries(db, stored, name, lang, expected):
    base = Path("/usr/share/hunspell") / name
    if not base.with_suffix(".dic").exists():
        pytest.skip(f"Debian's Hunspell dictionary {name} is not installed")
    db.ingest(base.with_suffix(".dic"), name="x", lang=lang, length=5)
    assert expected <= set(stored())
    game = db.new_game(dictionary="x", strategy="frequency")
    assert game.suggestions()
    checker = Dictionary.from_files(str(base))
    # Words are stored in lower case, and capitals match names and acronyms too.
    sample = random.Random(0).sample(stored("display"), 1000)
    assert [
        w for w in sample if not (checker.lookup(w) or checker.lookup(game.language.upper(w)))
    ] == []
