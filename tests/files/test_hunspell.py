import random
from pathlib import Path

import pytest
from readers import read
from spylls.hunspell import Dictionary

from solver import SolverError
from solver.files import hunspell, limits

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


@pytest.fixture
def expanded(tmp_path):
    def words(aff, stems, lang="xx", encoding="utf-8", **options):
        (tmp_path / "x.aff").write_text(aff, encoding)
        (tmp_path / "x.dic").write_text("\n".join([str(len(stems)), *stems]), encoding)
        return sorted(read(tmp_path / "x.dic", lang, **options).words)

    return words


def test_every_form_goes_through_oconv(expanded, db, stored, tmp_path):
    aff = "SET UTF-8\nOCONV 2\nOCONV ĳ ij\nOCONV Ĳ IJ\nSFX A Y 1\nSFX A 0 erĳ .\n"
    assert expanded(aff, ["prĳs", "Ĳs/A"]) == ["IJs", "IJserij", "prijs"]
    db.ingest(tmp_path / "x.dic", name="x", lang="xx", length=5)
    assert stored("word, length") == [("ijs", 3), ("prijs", 5)]


def test_oconv_takes_the_longest_match_and_knows_the_ends_of_a_word(expanded):
    aff = "SET UTF-8\nOCONV 4\nOCONV a b\nOCONV aa c\nOCONV s_ z\nOCONV _s x\n"
    assert expanded(aff, ["saaass"]) == ["xcbsz"]


@pytest.mark.parametrize("line", ["SET\tKOI8-U", "SET  KOI8-U\t# Ukrainian", " SET KOI8-U\r"])
def test_fields_may_be_apart_by_any_spaces(expanded, line):
    aff = f"{line}\nSFX\tA\tY\t1\n# A comment\nSFX\tA\tа\tі\tа\n"
    assert expanded(aff, ["їжа/A"], encoding="koi8-u") == ["їжа", "їжі"]


def test_the_word_set_with_a_count_is_no_affix_file():
    assert read("SET\t500\nGET\t20\n").words == ["SET", "GET"]


@pytest.mark.parametrize("aliases_first", [True, False])
def test_a_flag_that_is_a_number_is_no_alias(expanded, aliases_first):
    parts = ["AF 3\nAF 7\nAF 1,7\nAF 9\n", "NEEDAFFIX 1\nFORBIDDENWORD 9\n"]
    aff = "".join(["FLAG num\n", *(parts if aliases_first else parts[::-1])])
    aff += "SFX 7 Y 1\nSFX 7 0 s .\n"
    assert expanded(aff, ["cat/1", "trouser/2", "foot/1", "foots/3"]) == [
        *("cat", "cats", "foot", "trousers")
    ]


def test_a_flag_may_have_two_groups_of_rules(expanded):
    aff = "SFX A Y 1\nSFX A 0 s .\nREP 1\nREP ( )\nSFX A Y 1\nSFX A 0 ed .\n"
    assert expanded(aff, ["play/A"]) == ["play", "played", "plays"]


def test_the_length_is_in_tiles(expanded, db, stored, tmp_path):
    expanded("SFX A Y 1\nSFX A 0 ng .\n", ["chelat", "chela/A", "ngikel/A"])
    alphabet = "a,ch,e,i,k,l,ng,t"
    db.ingest(tmp_path / "x.dic", name="x", lang="xx", alphabet=alphabet, length=5)
    assert sorted(stored("display")) == ["chela", "chelang", "chelat", "ngikel"]


def rules(kind, flag, count, then=""):
    adds = (f"{flag.lower()}{n}{then}" for n in range(count))
    return f"{kind} {flag} Y {count}\n" + "".join(f"{kind} {flag} 0 {add} .\n" for add in adds)


@pytest.mark.parametrize("unusable", ["", "O"])
def test_one_stem_cannot_go_on_without_end(expanded, monkeypatch, unusable):
    monkeypatch.setattr(limits, "MOST_STEM_STEPS", 10_000)
    aff = "ONLYINCOMPOUND O\n" + rules("SFX", "A", 500, f"/B{unusable}")
    aff += rules("SFX", "B", 500) + rules("PFX", "C", 500)
    with pytest.raises(SolverError, match=r"'casa' .* limit of 10,000 forms"):
        expanded(aff, ["casa/AC"])


def test_too_many_words_are_foreseen(expanded, monkeypatch):
    monkeypatch.setattr(hunspell, "_STEPS_TO_JUDGE", 105_000)
    aff = rules("SFX", "A", 100) + rules("PFX", "C", 100)
    with pytest.raises(SolverError, match="about 50,000,000 words"):
        expanded(aff, [f"w{n}/AC" for n in range(5000)])


def test_one_fertile_stem_does_not_condemn_the_rest(expanded, monkeypatch):
    monkeypatch.setattr(hunspell, "_STEPS_TO_JUDGE", 1000)
    monkeypatch.setattr(hunspell.random.Random, "shuffle", lambda *_: None)
    aff = rules("SFX", "A", 100) + rules("PFX", "C", 100)
    assert len(expanded(aff, ["casa/AC", *(f"w{n}" for n in range(5000))])) == 101**2 + 5000


@pytest.mark.slow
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
