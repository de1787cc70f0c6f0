"""The report hides nothing, and what it advises works."""

import shlex
from itertools import product

import pytest


def changes(report):
    return {each.rule.code: each for each in report.changed_by_rule}


def test_each_rule_is_counted_with_examples_and_its_undoing(load, stored):
    report = load(["FORÇA", "forca", "forca", "Rio", "ca\u00adsa", "pa\u0303o", "mesa", "Bom dia"])
    assert (report.changed, report.duplicates, report.lengths) == (4, 2, {3: 2, 4: 2, 5: 1})
    assert {
        code: (c.count, c.merged, c.examples, c.undo) for code, c in changes(report).items()
    } == {
        "changed_invisible": (1, 0, ["ca<U+00AD>sa → casa"], {}),
        "changed_composed": (1, 0, ["pa\u0303o → pão"], {}),
        "changed_capitals": (2, 0, ["FORÇA → força", "Rio → rio"], {}),
        "changed_folded": (2, 1, ["força → forca", "pão → pao"], {"keep": "ãç"}),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("pt", "força forca"),
        ("he", "ילדים ילדימ"),
        ("xx", "Qach qach"),
        ("ro", "ştiu știu"),
        ("ko", "바람"),
    ],
)
def test_the_undoing_leaves_every_word_as_it_is(load, stored, lang, words):
    (change,) = load(words.split(), lang=lang).changed_by_rule
    assert load(words.split(), lang=lang, **change.undo).changed == 0
    assert stored() == sorted(words.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "words", "options", "proper"),
    [
        ("he", "ילדימ ילדים", {}, "ילדים"),
        ("el", "ΚΟΣΜΟΣ κοσμοσ κόσμος", {}, "κόσμος"),
        ("de", "weiss weiß", {"fold": "ß=ss"}, "weiß"),
    ],
)
def test_a_merged_word_keeps_its_proper_spelling(load, stored, lang, words, options, proper):
    load(words.split(), lang=lang, **options)
    assert stored("display") == [proper]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "word"),
    [
        ("no", "ikke"),
        ("hr", "kuća"),
        ("sr", "кућа"),
        ("tl", "bahay"),
        ("ell", "είναι"),
        ("he", "שָׁלוֹם"),
        ("ko", "사람"),
        ("ta", "அம்மா"),
        ("zh", "國家"),
    ],
)
def test_a_common_word_finds_its_frequency(load, stored, lang, word):
    assert load([word], lang=lang).weights == "wordfreq"
    assert stored("zipf")[0] > 5


def test_a_word_is_looked_up_as_wordfreq_stores_it(load, stored):
    assert load(["weiß"], lang="de").changed == 0
    assert stored("word, zipf") == [("weiß", pytest.approx(5.7, abs=0.3))]


def test_a_key_that_no_word_uses_can_be_played(db, load):
    load(["книга", "слово"], lang="ru")
    assert db.new_game(dictionary="x").play("ЁЖИКИ:BBYYB").guess == "ёжики"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "words", "advice"),
    [
        ("es", "árbol señor", ["`ignore_accents` `keep` ñ"]),
        ("he", "מחברת", []),
        ("ru", "ёлка май", []),
        ("ne", "नेपाल", ["`tiles` clusters"]),
        ("it", "l'ora casa", ['`keep` "\'"']),
    ],
)
def test_advice_fits_the_list(load, lang, words, advice):
    notes = load(words.split(), lang=lang, dry_run=True).notes
    assert len(notes) == len(advice)
    assert all(note.endswith(end) for note, end in zip(notes, advice, strict=True))


@pytest.mark.slow
def test_a_games_own_list_shows_how_it_counts(load):
    by_characters = ["".join(x) for x in product("कमल", ["ा", "न"], "रस", ["ी", "त"], "प")]
    by_clusters = ["".join(x) for x in product(["का", "म", "ल"], ["री", "स"], "पत", "नब")]
    apostrophes = ["".join(x) for x in product("abc", "de'", "fgh", "i")]
    assert load(by_characters, lang="hi", name="a").lengths == {5: 24}
    assert load(by_clusters, lang="ne", name="b").lengths == {4: 24}
    assert load(apostrophes, lang="xx", name="c").lengths == {4: 27}
    assert len(load(by_characters, lang="hi", name="d", tiles="clusters").lengths) == 3


@pytest.mark.parametrize("words", ["casa mesa", "ab", "gatinho casinha"])
def test_the_command_to_play_it_works(cli, tmp_path, words):
    (tmp_path / "list").write_text(words.replace(" ", "\n"))
    told = cli("ingest", tmp_path / "list", "--name", "my list", "--lang", "pt").err
    played = cli(*shlex.split(told.partition("Play it: ")[2])[3:])
    assert played.status == 0, played.err
    assert words.split()[0] in played.out
