import shutil

import pytest

from solver import Database, SolverError
from solver.db.file.store import store_at
from solver.hangman.categories import category_called
from solver.ingest.bundled import bundled_entries
from solver.messages.hangman import CATEGORY_LABELS


@pytest.fixture
def add(db, tmp_path):
    def add_category(name, text, dictionary="x"):
        (tmp_path / "entries").write_text(text, "utf-8")
        return db.add_category(dictionary, name, tmp_path / "entries")

    return add_category


def chances(database, pattern, **options):
    words = database.new_hangman(pattern, **options).candidates(100_000)
    return {word.display: word.probability for word in words}


def test_a_category_makes_words_likelier_and_rules_none_out(db, add):
    add("Trabalho", "mala\nJACA", "pt")
    untold, told = chances(db, "_a_a"), chances(db, "_a_a", category="trabalhos")
    assert set(untold) == set(told) > {"jaca", "mala", "casa"}
    assert told["mala"] > 0.45 > untold["mala"] > untold["casa"] > told["casa"] > 0


def test_a_listed_phrase_is_found_whole(db, add):
    add("place", "África do Sul\nCoreia do Sul\nGuiné-Bissau", "pt")
    hint = db.new_hangman("a____a __ ___", category="lugar").hint()
    assert (hint.word, hint.notes) == ("áfrica do sul", [])
    assert db.new_hangman("5 6").candidates()[0].display == "guiné-bissau"


def test_a_listed_phrase_has_the_patterns_hyphens(db, add):
    add("thing", "buraco negro\nguarda-chuva\ncaixa d'água", "pt")
    query = "SELECT list(display) FROM hangman_candidates('pt', ?) WHERE chance > 0.01"
    for pattern, phrases in {
        "6-5": {"guarda-chuva"},
        "6 5": {"guarda-chuva", "buraco negro"},
        "_____ _'____": {"caixa d'água"},
        "_o_-_ia": {"bom-dia"},
    }.items():
        found = {text for text, chance in chances(db, pattern).items() if chance > 0.01}
        assert found == set(db.sql(query, [pattern]).rows[0][0])
        assert found >= phrases
        assert ("buraco negro" in found) == (pattern == "6 5")


def test_own_categories_outlive_a_new_list_but_not_their_dictionary(db, load, add):
    load(["casa"])
    add("food", "maçã\npão")
    load(["masa"], lang="tr")
    assert [(c.name, c.word_count) for c in db.categories("x")] == []
    load(["casa"], lang="xx", alphabet="acçmopsã")
    assert db.sql("SELECT word FROM word_categories ORDER BY 1").rows == [("maçã",), ("pão",)]
    db.remove("x")
    load(["casa"])
    assert db.categories("x") == []


def test_adding_and_removing_from_the_command_line(cli):
    added = cli(
        "categories", "add", "pokémon", "-", stdin="Pikachu\nMr. Mime\nPorygon2\nピカチュウ"
    )
    assert "Left out 'ピカチュウ'" in added.err
    assert cli.json("categories") == [{"name": "pokémon", "label": "pokémon", "word_count": 3}]
    assert cli.json("bench", "hangman", "--category", "POKEMON")["won"] == 3
    assert "Its categories are: pokémon" in cli("hangman", "5", "--category", "digimon").err
    assert "Removed 3 entries" in cli("categories", "remove", "pokemon").err
    assert cli.json("categories") == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("", "sol", "cannot name"), ("a\nb", "sol", "cannot name"), ("ok", "ışık\n12", "No entry")],
)
def test_a_category_that_cannot_be_added_changes_nothing(db, add, name, text, cause):
    with pytest.raises(SolverError, match=cause):
        add(name, text, "pt")
    assert db.categories("pt") == []


@pytest.mark.slow
def test_english_has_weights_and_categories(bundled_file, tmp_path):
    database = Database(shutil.copy(bundled_file, tmp_path))
    (told,) = database.bench_hangman(dictionary="en", secrets=["cow", "dog"], category="animals")
    assert told.won == 2
    assert {each.name for each in database.categories("en")} == set(CATEGORY_LABELS)
    game = database.new_hangman("_a_e", dictionary="en", category="food")
    assert game.candidates(1)[0].word == "cake"


@pytest.mark.parametrize("name", ["pt", "tr"])
def test_each_bundled_category_has_a_label_and_other_names(bundled, name):
    language = bundled.new_hangman("_", dictionary=name).language
    listed = {e.category for each in bundled_entries(language).values() for e in each} - {None}
    aliased = {row[0] for row in bundled.sql("SELECT category FROM category_names").rows}
    assert listed == aliased == set(CATEGORY_LABELS) == {c.name for c in bundled.categories(name)}


@pytest.mark.parametrize(
    ("dictionary", "pattern", "category", "word"),
    [
        ("pt", "_ao", "comidas", "pão"),
        ("pt", "_a_ao", "PAÍSES", "japão"),
        ("pt", "c___i_ d_ s__", None, "coreia do sul"),
        ("tr", "i__i_", "şehirler", "izmir"),
        ("tr", "_e_iz", None, "deniz"),
    ],
)
def test_the_bundled_weights_favour_what_people_choose(
    bundled, dictionary, pattern, category, word
):
    game = bundled.new_hangman(pattern, dictionary=dictionary, category=category)
    assert game.candidates(1)[0].display == word


@pytest.mark.parametrize(
    ("pattern", "category", "secret"),
    [
        ("_ira_a", "animal", "girafa"),
        ("__a__a-____a", "objeto", "guarda-chuva"),
        ("_o__ _o__", "cidade", "Nova York"),
    ],
)
def test_no_life_is_spent_on_a_tiny_gain(bundled, pattern, category, secret):
    game = bundled.new_hangman(pattern, category=category)
    while not game.solved:
        hint = game.hint()
        best = hint.suggestions[0]
        assert best.probability > 0.9 or hint.likely[0].probability < 0.9
        game.play(best.letter, game.feedback(best.letter, secret))
    assert game.lives_left >= 4


def test_short_words_are_likely_inside_a_phrase(bundled):
    parts = bundled.new_hangman("ca_e __ _ _eite", "r", strategy="presence").hint().parts
    assert (parts[1].likely[0].word, parts[2].likely[0].word) == ("do", "o")


def test_hangmans_own_words_are_in_no_word_game(bundled):
    query = "SELECT count(*) FROM {} WHERE word IN ('whatsapp', 'pikachu', 'smartphones')"
    counts = [bundled.sql(query.format(t)).rows[0][0] for t in ("hangman_words('pt')", "words")]
    assert counts[0] == 3 > counts[1]


@pytest.mark.parametrize("locale", ["pt", "tr"])
def test_each_name_that_a_screen_teaches_is_taken(cli, bundled, locale):
    shown = cli("--locale", locale, "categories", path=bundled.path).out
    taught = [line.split("  ")[0] for line in shown.splitlines()[1:]]
    store = store_at(bundled.path)
    with store.reading():
        assert [category_called(store, "pt", name) for name in taught] == list(CATEGORY_LABELS)
