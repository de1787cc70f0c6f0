"""Languages whose tiles are not simply their characters, from the list to the last screen."""

import json
import pickle
import re
import shutil
import unicodedata

import duckdb
import pytest

from solver import Database, SolverError
from solver.language.tiles import GUESTS, STAND_IN_RANGE

STAND_IN = re.compile(f"[{STAND_IN_RANGE}\ufffd]|\\\\udb[89a-f]|\\\\U00(0f|10)")
PALAUAN = "a,b,ch,d,e,i,k,l,m,ng,o,r,s,t,u"
KOREAN = "바람 하늘 가방 사과"
#: Each list's words, and the options that it is loaded with.
LISTS = {
    "de": ("größe außen spieß tisch", {}),
    "he": ("מחברת מנורה ילדים", {}),
    "ko": (KOREAN, {}),
    "ta": ("வணக்கம் மரங்கள் அம்மா", {}),
    "pau": ("chelat ngikel blai chemat delach omenga ngalek", {"alphabet": PALAUAN}),
    "uk": ("м'ясо сім’я пʼять", {}),
}


@pytest.fixture(scope="module")
def loaded_file(tmp_path_factory, empty_file):
    folder = tmp_path_factory.mktemp("tiles")
    database = Database(shutil.copy(empty_file, folder))
    for name, (words, options) in LISTS.items():
        (folder / name).write_text(words.replace(" ", "\n"), "utf-8")
        assert database.ingest(folder / name, name=name, lang=name, **options).skipped == 0
    return database.path


@pytest.fixture
def db(loaded_file, tmp_path):
    return Database(shutil.copy(loaded_file, tmp_path / "words.duckdb"))


@pytest.fixture
def tiles_of(stored):
    """Each word's l1, l2 and so on with spaces between, by its display."""

    def tiles(name="x"):
        letters = ", ".join(f"l{at}" for at in range(1, 33))
        rows = stored(f"display, length, length(word), {letters}", name)
        assert all(row[1] == row[2] == 32 - row[3:].count(None) for row in rows)
        return {row[0]: " ".join(filter(None, row[3:])) for row in rows}

    return tiles


def candidates(db, name, *turns, **letters):
    game = db.new_game(dictionary=name)
    for turn in turns:
        game.play(turn)
    return sorted(each.display for each in game.candidates(**letters))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("de", {"größe": "g r ö ß e", "außen": "a u ß e n", "spieß": "s p i e ß"}),
        ("ko", {"바람": "ㅂ ㅏ ㄹ ㅏ ㅁ", "하늘": "ㅎ ㅏ ㄴ ㅡ ㄹ", "가방": "ㄱ ㅏ ㅂ ㅏ ㅇ"}),
        ("ta", {"வணக்கம்": "வ ண க் க ம்", "மரங்கள்": "ம ர ங் க ள்", "அம்மா": "அ ம் மா"}),
        ("pau", {"chelat": "ch e l a t", "ngikel": "ng i k e l", "blai": "b l a i"}),
        ("uk", {"м'ясо": "м ' я с о", "сім'я": "с і м ' я", "п'ять": "п ' я т ь"}),
    ],
)
def test_the_columns_hold_the_games_tiles(tiles_of, name, expected):
    assert expected.items() <= tiles_of(name).items()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "words", "expected"),
    [
        ("ko", unicodedata.normalize("NFD", "바람 사과"), ["ㅂ ㅏ ㄹ ㅏ ㅁ", "ㅅ ㅏ ㄱ ㅘ"]),
        ("xx", "바람", ["ㅂ ㅏ ㄹ ㅏ ㅁ"]),
        ("hi", "नमस्कार हिंदी", ["न म स्का र", "हिं दी"]),
        ("ja", "ラーメン 人々 さくら", ["ラ ー メ ン", "人 々", "さ く ら"]),
        ("haw", "ʻohana 'āina", ["ʻ o h a n a", "ʻ ā i n a"]),
        ("tlh", "Qach qach Qapla'", ["Q a c h", "q a c h", "Q a p l a '"]),
        ("ro", "ştiu știu", ["ș t i u"]),
        ("fa", "كتاب کتاب", ["ک ت ا ب"]),
    ],
)
def test_other_languages_of_the_same_kinds(load, tiles_of, lang, words, expected):
    assert load(words.split(), lang=lang).skipped == 0
    assert sorted(tiles_of().values()) == sorted(expected)


def test_a_final_form_is_the_same_letter(db):
    assert candidates(db, "he", "ילדים:BBBBY") == ["מחברת", "מנורה"]


def test_a_jamo_is_one_letter_at_either_end_of_a_syllable(db):
    game = db.new_game(dictionary="ko")
    assert game.feedback("바람", "하늘") == game.feedback("ㅂㅏㄹㅏㅁ", "하늘") == "BGYBB"


def test_a_cluster_that_no_word_has_can_be_played(db):
    game = db.new_game(dictionary="ta")
    assert game.play("பிரச்சினை:BGBBB").guess == "பிரச்சினை"
    saved = pickle.dumps(game)
    GUESTS.clear()
    game = pickle.loads(saved)
    assert game.language.tiles(game.turns[0].guess) == ["பி", "ர", "ச்", "சி", "னை"]
    assert [each.word for each in game.candidates()] == ["மரங்கள்"]
    with pytest.raises(SolverError, match="not in the ta alphabet"):
        game.play("नमस्कारम:BBBBB")


def test_letter_filters_count_tiles(db):
    assert candidates(db, "pau", green="1ch", exclude="m") == ["chelat"]
    assert candidates(db, "pau", yellow="4ng") == ["ngalek", "ngikel"]
    query = db.new_game(dictionary="pau").candidates_sql(green="5ch", exclude="ng")
    assert not STAND_IN.search(query)
    with duckdb.connect(db.path, read_only=True) as connection:
        assert [row[1] for row in connection.execute(query).fetchall()] == ["delach"]


@pytest.mark.parametrize("form", ["table", pytest.param("json", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("hint -d pau chelat:GGBGG", "chemat"),
        ("hint -d pau chelat:GGGGB", "chelat"),
        ("hint -d pau --hard chelat:GGBGG ngikel:BBBYB", "ch"),
        ("hint -d pau chelat:YBBBB --nudge", ""),
        ("hint -d pau --try ngikel", ""),
        ("hint -d pau --strategy sql chelat:BYYBB", "ngikel"),
        ("hint -d pau --strategy frequency", "ch"),
        ("hint -d pau --strategy letter-rank", "ch"),
        ("hint -d ta பிரச்சினை:BGBBB", "மரங்கள்"),
        ("hint -d ta பிரச்சினை:GGBBB", "பிரச்சினை"),
        ("hint -d pau hotel:BBBBB", "ch,d"),
        ("letters -d pau", "ng"),
        ("openers -d pau", ""),
        ("review -d pau ngikel:BBBYY chelat:GGGGG", "ngikel"),
        ("bench wordle -d pau --strategy frequency", ""),
        ("hangman -d pau ch____ --missed m,ng", "l"),
        ("hangman -d pau _e___", "ch"),
        ("hangman -d ta ____ம் --missed பி", "க்"),
        ("words ban -d ta பிரச்சினை", "பிரச்சினை"),
        ("export pau", "omenga"),
        ("sql FROM/**/candidates('pau')", "omenga"),
        ("sql FROM/**/suggestions('pau')", "omenga"),
        ("sql FROM/**/word_letters", "ng"),
        ("sql FROM/**/words", "omenga"),
    ],
)
def test_no_stand_in_is_ever_shown(cli, line, shown, form):
    outcome = cli(*line.split(), *["--format", form] * (form != "table"))
    assert outcome.status in (0, 1), outcome.err
    assert shown in outcome.out + outcome.err
    assert not STAND_IN.search(outcome.out + outcome.err), outcome


@pytest.mark.slow
def test_trees_and_hangman_benchmarks_count_tiles(cli):
    tree = cli("tree", "-d", "pau", "--save", "--opener", "chelat", "--format", "json")
    followed = cli("hint", "-d", "pau", "chelat:GGBGG")
    bench = cli("bench", "hangman", "-d", "pau", "--lives", "1", "--format", "json")
    assert "chelat:GGBGG" in tree.out
    assert "Following the saved tree" in followed.err
    assert bench.status == 0
    assert not STAND_IN.search(f"{tree}{followed}{bench}")


def test_added_words_have_tiles_and_may_bring_new_clusters(db, tiles_of):
    assert db.add_words("pau", "CHUCHAB") == ["chuchab"]
    assert tiles_of("pau")["chuchab"] == "ch u ch a b"
    game = db.new_game(dictionary="ta")
    game.play("பிரச்சினை:GGGGB")
    db.add_words("ta", "பிரச்சிகா")
    assert tiles_of("ta")["பிரச்சிகா"] == "பி ர ச் சி கா"
    assert [each.word for each in game.candidates()] == ["பிரச்சிகா"]


def test_edits_follow_a_list_whose_tiles_change(db, load, stored, tiles_of):
    db.add_words("pau", "chuchab")
    db.ban_words("pau", "chelat")
    load(["chelat", "chemat"], lang="pau", name="pau", alphabet="abcehlmtu")
    assert tiles_of("pau")["chuchab"] == "c h u c h a b"
    assert stored("tiles", "pau") == [None] * 3
    game = db.new_game(dictionary="pau", length=6)
    assert [each.word for each in game.candidates()] == ["chemat"]


@pytest.mark.parametrize("name", ["pau", "ta"])
def test_an_export_gives_the_same_tiles(cli, db, load, stored, name):
    load(cli("export", name).out, lang=name)
    assert stored("word, display, tiles") == stored("word, display, tiles", name)
    profiles = {each.name: each.profile for each in db.dictionaries()}
    assert profiles["x"] == profiles[name]


def test_ties_follow_the_alphabet(db):
    words = db.new_game(dictionary="pau").candidates()
    in_order = ["chelat", "chemat", "delach", "ngalek", "ngikel", "omenga"]
    assert [each.word for each in words] == in_order


def test_a_profile_of_the_first_release_means_what_it_did(db, load, stored):
    load(["grösse"], lang="de")
    old = {"code": "de", "alphabet": "egrsö", "fold": {"ß": "ss"}, "lower": {}, "inferred": True}
    old |= {"code_pages": [], "letter_table": {}}
    with duckdb.connect(db.path) as connection:
        connection.execute(
            "UPDATE dictionaries SET profile = ? WHERE name = 'x'", [json.dumps(old)]
        )
    assert db.new_game(dictionary="x", length=6).word("Größe") == "grösse"
    assert load(["größe"], lang="de").changed_by_rule[0].undo == {"keep": "ß"}
    assert stored() == ["grösse"]
    load(["größe"], lang="de", keep="ß")
    assert stored() == ["größe"]
