"""The macros over a user's table, in plain DuckDB, against one call at a time."""

import re
import shutil

import duckdb
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import ROOT, WORDS

from solver import Database, feedback

#: Each public macro's arguments, by parameter, in two calls that give different rows.
CALLS = {
    "words_in_play": {"game": ("termo", "tr"), "length": (4, 5)},
    "candidates": {
        **{"game": ("termo", "wordle"), "turns": (["carro:GBGBG"], []), "board": (1, 1)},
        **{"exclude": ("u", "o"), "n": (1, 3)},
    },
    "suggestions": {
        **{"game": ("termo", "wordle"), "turns": (["carro:GBGBG"], []), "hard": (True, False)},
        **{"guesses": (3, 6), "n": (1, 2)},
    },
    "ratings": {"game": ("termo", "wordle"), "words": (["mundo", "certo"], ["clamp"])},
    "play": {"game": ("termo", "wordle"), "secrets": (["corvo"], ["hatch", "mouse"])},
    "find_words": {"dictionary": ("pt", "tr"), "pattern": ("c*", "*k"), "length": (4, 5)},
    "hangman_words": {"dictionary": ("pt", "tr"), "length": (3, 4)},
    "hangman_candidates": {"dictionary": ("pt", "tr"), "pattern": ("_a_a", "___k"), "n": (2, 1)},
    "hangman_letters": {"dictionary": ("pt", "tr"), "pattern": ("_a_a", "___k"), "n": (2, 1)},
    "feedback": {"guess": ("carro", "ab"), "secret": ("certo", "ba")},
    "normalise": {"dictionary": ("pt", "tr"), "text": ("IÇÁ", "IŞIK")},
    "written": {"dictionary": ("pt", "tr"), "word": ("forca", "ışık")},
    "sort_key": {"dictionary": ("pt", "tr"), "word": ("forca", "ışık")},
}
#: These take a table by its name, which is no expression.
OVER_TABLES = {"hints", "reviews"}
#: Every parameter, column, alias and table that our SQL names.
_SQL = re.sub(
    "--.*|'[^']*'", "", "".join(p.read_text("utf-8") for p in sorted(ROOT.glob("solver/sql/*.sql")))
)
NAMES = sorted({name for name in re.findall(r"\b[a-z]\w*", _SQL) if not name.endswith("__")})


@pytest.fixture(scope="module")
def database(small_file, tmp_path_factory):
    return Database(shutil.copy(small_file, tmp_path_factory.mktemp("own")))


@pytest.fixture(scope="module")
def rows(database):
    with duckdb.connect(database.path, read_only=True) as plain:
        yield lambda query, *values: plain.execute(query, values).fetchall()


def literal(value):
    return f"'{value}'" if isinstance(value, str) else repr(value)


def call(macro, arguments):
    """`arguments` has SQL for each parameter. Those without a default are given by position."""
    required = 1 if macro in ("words_in_play", "find_words", "hangman_words") else 2
    required -= macro in ("candidates", "suggestions")
    named = [f"{name} := {sql}" for name, sql in arguments.items()][required:]
    return f"{macro}({', '.join([*list(arguments.values())[:required], *named])})"


def test_every_public_macro_is_tried_here(rows):
    public = (
        "SELECT function_name FROM duckdb_functions() WHERE schema_name = 'main' AND NOT internal"
    )
    assert {name for (name,) in rows(public)} == {*CALLS, *OVER_TABLES}


@pytest.mark.parametrize("macro", CALLS)
def test_a_macro_over_a_table_gives_what_single_calls_give(rows, macro):
    values, is_scalar = CALLS[macro], macro in ("feedback", "normalise", "written", "sort_key")
    alone = [call(macro, {k: literal(v[at]) for k, v in values.items()}) for at in (0, 1)]
    start = "SELECT" if is_scalar else "FROM"
    expected = [(at, *row) for at in (0, 1) for row in rows(f"{start} {alone[at]}")]
    assert {row[0] for row in expected} == {0, 1}

    @settings(max_examples=2)
    @example(list(values))
    @example(
        [*list(values)[1:], "word"][: len(values)] if "word" not in values else ["word", "name"]
    )
    @given(
        st.lists(st.sampled_from(NAMES), min_size=len(values), max_size=len(values), unique=True)
    )
    def check(columns):
        decoys = "".join(f", 'decoy' AS \"{name}\"" for name in NAMES if name not in columns)
        table = " UNION ALL ".join(
            f"SELECT {at} AS row_0{decoys}"
            + "".join(
                f', {literal(v[at])} AS "{c}"'
                for c, v in zip(columns, values.values(), strict=True)
            )
            for at in (0, 1)
        )
        rows(f"CREATE OR REPLACE TEMP TABLE mine AS {table}")
        joined = call(macro, {k: f'"{c}"' for k, c in zip(values, columns, strict=True)})
        query = (
            f"{joined} FROM mine"
            if is_scalar
            else f"found_0.* FROM mine, LATERAL {joined} AS found_0"
        )
        assert sorted(rows(f"SELECT row_0, {query}"), key=repr) == sorted(expected, key=repr)

    check()


def test_a_macro_in_a_subquery_counts_each_rows_own_words(rows):
    query = """SELECT (SELECT count(*) FROM words_in_play(dictionary))
        FROM (VALUES ('pt'), ('tr')) AS t(dictionary) ORDER BY dictionary"""
    assert rows(query) == [(sum(len(w) == 5 for w in WORDS[x].split()),) for x in ("pt", "tr")]


GAMES = [
    (1, ["carro:GBGBG"]),
    (2, ["mundo:BBBBG", "posto:BBBGG", "certo:GGGGG"]),
    (3, ["carro:GBGB"]),
    (4, []),
    (5, ["carro:GBGBG", "certo:BBBBB"]),
    (6, ["carro:GBGBG"]),
    (7, ["mundo:BBBBG"]),
    (8, ["arara:BBBBB"]),
]


@pytest.fixture(scope="module")
def my_games(rows):
    listed = ", ".join(f"({id}, {turns}::VARCHAR[], 'x')" for id, turns in GAMES)
    rows(f"CREATE TEMP TABLE my_games AS FROM (VALUES {listed}) AS t(id, turns, game)")


def test_hints_are_the_single_calls_and_a_bad_game_spoils_no_other(rows, my_games):
    found = {id: rest for id, *rest in rows("FROM hints('termo', 'my_games')")}
    for id in (1, 4, 6):
        words = rows("FROM candidates('termo', ?)", dict(GAMES)[id])
        ((best, *_),) = rows("FROM suggestions('termo', ?, n := 1)", dict(GAMES)[id])
        assert found[id] == [len(words), words[0][0], best, None]
    assert found[2] == [0, None, None, None]
    assert found[3][:3] == found[5][:3] == [None] * 3
    assert "'carro:GBGB' has 4 marks" in found[3][3]
    assert "fits carro:GBGBG certo:BBBBB" in found[5][3]


def test_reviews_count_and_rate_as_review_does_with_the_sql_scores(database, rows, my_games):
    found = rows("FROM reviews('termo', 'my_games')")
    assert [(row[0], row[1]) for row in found] == [
        *((1, 1), (2, 1), (2, 2), (2, 3), (3, None), (5, None), (6, 1), (7, 1), (8, 1))
    ]
    assert all(row[1:-1] == (None,) * 7 and row[-1] for row in found if row[0] in (3, 5))
    game, turns = database.new_game(), dict(GAMES)[2]
    for turn in turns:
        game.play(turn)
    for row, turn in zip(found[1:4], game.review().turns, strict=True):
        assert (*row[2:5], row[7]) == (turn.guess, turn.before, turn.after, turn.luck)
        before = turns[: row[1] - 1]
        best = rows("SELECT score FROM suggestions('termo', ?, n := 1)", before)[0][0]
        own = rows("SELECT score FROM ratings('termo', [?], ?)", turn.guess, before)[0][0]
        assert row[6] == pytest.approx(100 * min(max(1 - (best - own), 0), 1), abs=0.06)


def test_a_table_of_several_batches_gives_what_its_halves_give(rows):
    """The more boards a game has, the fewer games a batch takes."""
    rows("""CREATE TEMP TABLE deals AS
        SELECT id, array_to_string(list(word ORDER BY md5(id || word))[:16], ' ') AS secret,
            ['porta:' || array_to_string([feedback('porta', w) FOR w IN split(secret, ' ')], ',')]
            AS turns
        FROM range(24) AS t(id), words_in_play('termo') GROUP BY id""")
    for call in (
        "hints('termo', 'part', boards := 16)",
        "reviews('termo', 'part', boards := 16)",
        "play('termo', (SELECT list(secret ORDER BY id) FROM part), boards := 16)",
    ):
        query = "WITH part AS (FROM deals WHERE {} ORDER BY id) FROM " + call
        whole, *halves = (rows(query.format(each)) for each in ("true", "id < 12", "id >= 12"))
        assert whole == halves[0] + halves[1]
        assert len(whole) == 24


@pytest.mark.parametrize(("game", "turns"), [("termo", []), ("dueto", ["carro:GBGBG,BBBBG"])])
def test_ratings_are_on_the_scale_of_suggestions(rows, game, turns):
    suggested = rows("FROM suggestions(?, ?)", game, turns)
    words = [display.upper() for _, display, *_ in reversed(suggested)]
    assert rows("FROM ratings(?, ?, ?)", game, words, turns) == suggested


def test_play_on_several_boards_follows_its_openers_and_then_suggestions(rows):
    ((secret, guesses, won),) = rows("FROM play('dueto', ['certo FORÇA'], openers := ['milho'])")
    assert (secret, guesses[0], won) == ("certo forca", "milho", True)
    turns = []
    for at, guess in enumerate(guesses):
        if at:
            assert rows("SELECT word FROM suggestions('dueto', ?, n := 1)", turns) == [(guess,)]
        marks = ["-" if s in guesses[:at] else feedback(guess, s) for s in secret.split()]
        turns.append(f"{guess}:{','.join(marks)}")


@pytest.mark.parametrize(
    ("facts", "turns", "words"),
    [
        ({"green": "1c,3r", "exclude": "a,u"}, [], "certo circo corpo corvo"),
        (
            {"yellow": "1o", "contains": "t,r"},
            [],
            "certo curto parto perto porta preto prato resto rosto termo torta",
        ),
        ({"contains": "o,o"}, ["carro:GBGBG"], "corpo corvo"),
        ({"green": "3r", "exclude": "r,o,e"}, [], "carta"),
    ],
)
def test_facts_mean_the_same_in_sql_the_api_and_hint(database, rows, cli, facts, turns, words):
    named = "".join(f", {name} := '{text}'" for name, text in facts.items())
    assert {w for w, *_ in rows(f"FROM candidates('termo', ?{named})", turns)} == set(words.split())
    flags = [each for name, text in facts.items() for each in (f"--{name}", text)]
    hint = cli.json("hint", *turns, *flags, "--strategy", "sql", "-n", 1)
    assert hint["boards"][0]["candidates"] == len(words.split())
    best = rows(f"SELECT word FROM suggestions('termo', ?{named}, n := 1)", turns)
    assert [(each["word"],) for each in hint["suggestions"]] == best


@pytest.mark.parametrize(
    ("dictionary", "asked", "words"),
    [
        ("pt", {"pattern": "C_R_O"}, "carro certo circo corpo corvo curto"),
        ("pt", {"pattern": "*ÇÃ*"}, "acao cama cana capa cara carro carta casa campo forca maca"),
        ("pt", {"anagram": "porta"}, "parto porta prato"),
        ("pt", {"anagram": "ra?"}, "dar mar"),
        ("pt", {"rack": "aaslm", "contains": "a,a"}, "mala sala"),
        ("pt", {"rack": "so?", "length": 3}, "sol"),
        ("pt", {"letters": "ar"}, "arara"),
        ("tr", {"pattern": "I*K"}, "ırmak ışık ılık"),
    ],
)
def test_finding_words_in_sql_and_at_the_command_line(rows, cli, dictionary, asked, words):
    named = "".join(f", {name} := {literal(value)}" for name, value in asked.items())
    found = rows(f"FROM find_words(?{named})", dictionary)
    assert sorted(word for word, *_ in found) == sorted(words.split())
    flags = ["find", "-d", dictionary, *(x for k, v in asked.items() for x in (f"--{k}", v))]
    assert [tuple(each.values()) for each in cli.json(*flags)] == found
    assert rows(cli(*flags, "--show-sql").out) == found


def test_finding_words_counts_a_games_own_tiles(db, load):
    load(["chelat", "ngikel", "nagel"], lang="xx", alphabet="a,ch,e,g,i,k,l,n,ng,t")
    query = """SELECT word FROM find_words('x', '_ik*')
        UNION ALL SELECT word FROM find_words('x', anagram := 'tal?ch')"""
    assert db.sql(query).rows == [("ngikel",), ("chelat",)]
    assert [each.word for each in db.find("x", rack="n,g,aelik")] == ["nagel"]
