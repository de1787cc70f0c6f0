"""The macros, in plain DuckDB, against the plain rules and the API."""

import shutil
from itertools import product

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import WORDS, random_words

from solver import GAMES, Database, SolverError, feedback
from solver.rules.constraints import HARD_MODES, from_rows
from solver.rules.feedback import why_impossible

OWN = [word for length in (3, 5, 8, 12) for word in random_words(length, 60, length, "acro")]
WELSH = ["achub", "chwech", "llech", "llaeth", "ceg", "cell", "call", "chwa", "lle", "ech"]


@pytest.fixture(scope="module")
def edited(small_file, tmp_path_factory):
    """`x` has answers, additions, bans and past answers, and `cy` has tiles such as ch."""
    folder = tmp_path_factory.mktemp("macros")
    database = Database(shutil.copy(small_file, folder))
    for name, lines in {
        "x": [f"{word} {1 + at * at % 97}" for at, word in enumerate(OWN)],
        "answers": OWN[::3],
        "cy": WELSH,
    }.items():
        (folder / name).write_text("\n".join(lines), "utf-8")
    database.ingest(folder / "x", name="x", lang="pt", answers=folder / "answers")
    database.ingest(folder / "cy", name="cy", lang="xx", alphabet="a,b,c,ch,e,g,h,l,ll,t,th,u,w")
    database.add_words("x", ["carro", "coçar"])
    database.ban_words("x", OWN[::7])
    database.ban_words("pt", ["corvo"], game="termo")
    with duckdb.connect(database.path) as connection:
        used = [("x", word, word, None) for word in OWN[::6]] + [("pt", "corpo", "corpo", "dueto")]
        connection.executemany("INSERT INTO solver_core.marked_words VALUES (?, ?, ?, ?)", used)
        connection.execute("UPDATE words SET sources = 'a offensive' WHERE word = 'clamp'")
        connection.execute(
            "UPDATE words SET sources = 'offensive' WHERE word IN ('batch', 'watch')"
        )
    return database


@pytest.fixture(scope="module")
def rows(edited):
    with duckdb.connect(edited.path, read_only=True) as plain:
        yield lambda query, *values: plain.execute(query, values).fetchall()


def started(database, name, turns, **options):
    game = database.new_game(**{"game" if name in GAMES else "dictionary": name}, **options)
    for turn in turns:
        game.play(turn)
    return game


def test_the_games_are_the_presets(rows):
    assert sorted(rows("FROM games WHERE name <> 'cy'")) == sorted(
        [
            (each.game, each.dictionary, each.length, each.boards, each.guesses)
            for each in GAMES.values()
        ]
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_its_own_bans_and_weights(rows, name):
    weights = dict(rows("SELECT word, weight FROM words_in_play(?, dictionary := 'pt')", name))
    assert ("corvo" in weights) == (name != "termo")
    assert weights["carro"] == weights["certo"] * GAMES[name].repeat_weight
    assert weights["corpo"] == weights["carro"] * (0.001 if name == "dueto" else 1)


@pytest.mark.parametrize(("length", "letters"), [(5, "aıb"), (4, "aıb"), (7, "ab"), (0, "a")])
def test_feedback_is_the_plain_rule_for_every_pair(rows, length, letters):
    words = ["".join(each) for each in product(letters, repeat=length)]
    query = "WITH w AS (SELECT unnest(split(?, ' ')) AS word) SELECT *, feedback(a.word, b.word)"
    pairs = rows(query + " FROM w AS a, w AS b", " ".join(words))
    assert len(pairs) == len(words) ** 2
    assert [pair for pair in pairs if pair[2] != feedback(*pair[:2])] == []


@pytest.mark.parametrize(
    ("guess", "marks", "found"), [("carro", "GBYBG", None), ("dar", "GBG", "dor")]
)
def test_feedback_works_in_subqueries_and_lateral_joins(rows, guess, marks, found):
    start = "WITH t AS (SELECT ? AS guess, ? AS marks) SELECT word FROM words"
    ours = "dictionary = 'pt' AND length = length((SELECT guess FROM t))"
    expected = rows(f"{start}, t WHERE {ours} AND feedback(guess, word) = marks", guess, marks)
    assert not found or expected == [(found,)]
    for query in (
        f"WHERE {ours} AND NOT EXISTS (SELECT 1 FROM t WHERE feedback(t.guess, word) != t.marks)",
        f", LATERAL (SELECT feedback(guess, word) = marks AS fits FROM t) WHERE {ours} AND fits",
    ):
        assert sorted(rows(f"{start} {query}", guess, marks)) == sorted(expected)


@st.composite
def histories(draw):
    name = draw(st.sampled_from(["termo", "letreco", "dueto", "wordle-tr", "x", "x"]))
    listed = OWN if name == "x" else WORDS[GAMES[name].dictionary].split()
    length = draw(st.sampled_from([3, 5, 8, 12])) if name == "x" else 5
    word = st.sampled_from([each for each in listed if len(each) == length])
    boards = 2 if name == "dueto" else 1
    secrets = draw(st.lists(word, min_size=boards, max_size=boards, unique=True))
    return name, length, secrets, draw(st.lists(word, max_size=3, unique=True))


@settings(max_examples=25)
@given(histories())
def test_candidates_are_the_apis(edited, rows, case):
    name, length, secrets, guesses = case
    game, turns = started(edited, name, [], length=length, strategy="sql"), []
    for guess in guesses:
        if not game.solved:
            marks = ",".join(game.feedback(guess, secret) for secret in secrets)
            turns.append(f"{game.language.upper(guess)}:{marks}")
            game.play(turns[-1])
    asked = "FROM candidates(?, ?, ?, length := ?)", name, turns, len(secrets), length
    try:
        expected = game.candidates(len(secrets))
    except SolverError:
        with pytest.raises(duckdb.Error, match="No word of"):
            rows(*asked)
    else:
        assert rows(*asked) == [
            (each.word, each.display, pytest.approx(each.score, abs=1e-9)) for each in expected
        ]


@given(st.lists(st.text("aıb", min_size=4, max_size=4), min_size=2, max_size=4))
@settings(max_examples=25)
def test_clues_are_the_plain_constraints_and_hard_modes(rows, words):
    secret, *guesses = words
    played = [(guess, feedback(guess, secret)) for guess in guesses]
    every = ["".join(each) for each in product("aıbc", repeat=4)]
    query = """SELECT mode, list(word ORDER BY word) FROM unnest(split(?, ' ')) AS w(word), (
        SELECT mode, solver_core.clues(?, mode) AS clues
        FROM unnest([NULL, 'wordle', 'termo', 'strict']) AS m(mode)
    ) WHERE solver_core.fits(word, clues) GROUP BY mode"""
    found = rows(query, " ".join(every), [{"guess": g, "marks": m} for g, m in played])
    assert dict(found) == {
        mode: sorted(word for word in every if not known(played).broken_by(word))
        for mode, known in {None: from_rows, **HARD_MODES}.items()
    }


def test_impossible_marks_are_those_of_the_plain_rule(rows):
    query = """SELECT guess, marks, list_any_value([
        solver_core.why_impossible(solver_core.marks_of_letter(guess, marks, letter), marks)
        FOR letter IN split(guess, '')
    ]) FROM unnest(['aabbc', 'abaca', 'abcde']) AS g(guess), unnest(split(?, ' ')) AS m(marks)"""
    found = rows(query, " ".join(map("".join, product("GYB", repeat=5))))
    assert len(found) == 3 * 3**5
    assert [row for row in found if bool(row[2]) != bool(why_impossible(*row[:2]))] == []


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("termo", ["FORÇA:byGbb"]),
        ("termo", [" força 0 1 2 0 0 "]),
        ("termo", ["força:⬛\ufe0f🟨🟩⬜⬜"]),
        ("termo", ["força:PAvCc"]),
        ("wordle-tr", ["IRMAK:YYBBB"]),
        ("dueto", ["mundo:GGGGGBBBBG", "força:BYGBB"]),
        ("dueto", ["mundo:GGGGG|BBBBG", "força:- BYGBB"]),
        ("dueto", ["mundo:GGGGG,BBBBG", "força:BBBBB,BYGBB"]),
    ],
)
def test_turns_are_read_as_the_command_line_reads_them(edited, rows, name, turns):
    game = started(edited, name, turns, strategy="sql")
    found = rows("SELECT word FROM candidates(?, ?, board := ?)", name, turns, game.rules.boards)
    assert found == [(each.word,) for each in game.candidates()] != []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("words_in_play('nowhere') WHERE l1 = 'z'", "no game or dictionary 'nowhere'"),
        ("words_in_play(NULL)", "no game or dictionary"),
        ("words_in_play('termo', length := 40)", "from 3 to 12"),
        ("words_in_play('termo', dictionary := 'zz')", "needs the dictionary 'zz'"),
        ("find_words('zz', 'a*')", "no dictionary 'zz'"),
        ("candidates('nowhere')", "no game or dictionary"),
        ("candidates('termo', dictionary := 'fr')", "needs the dictionary 'fr'"),
        ("candidates('termo', board := 2)", "board must be"),
        ("candidates('termo', ['carro'])", "is no turn"),
        ("candidates('termo', [NULL])", "is no turn"),
        ("candidates('termo', ['casa:BBBB'])", "has 4 letters"),
        ("candidates('termo', ['carro:BBBB'])", "has 4 marks"),
        ("candidates('termo', ['carro:BBXBB'])", "'X' is no mark"),
        ("candidates('wordle-tr', ['water:BBBBB'])", "letter 'w'"),
        ("candidates('termo', ['carro:BBBYB'])", "impossible"),
        ("candidates('termo', ['carro:GGGGG', 'certo:BBBBB'])", "already won"),
        ("candidates('dueto', ['carro:BBBBB'])", "marks for 1 board"),
        ("candidates('dueto', ['carro:BBBBB,-'])", "not solved"),
        ("candidates('dueto', ['carro:GBGBG,GGGGY'])", "impossible"),
        ("candidates('dueto', ['carro:GGGGG,GBGBG', 'certo:YBBBB,GGGGG'])", "already solved"),
        (
            "suggestions('termo', ['carro:GBGBG', 'certo:BBBBB']) LIMIT 1",
            "No word of pt fits carro:GBGBG certo:BBBBB",
        ),
        ("candidates('termo', green := 'c1')", "'c1' is not a position and a letter"),
        ("candidates('termo', yellow := '6a')", "'6a' is outside"),
        ("suggestions('termo', exclude := 'a,ş')", "letter 'ş'"),
        ("suggestions('dueto', exclude := 'a')", "about one board"),
        ("ratings('termo', ['certo', 'casa'])", "'casa' has 4 letters"),
        ("ratings('termo', ['certo'], ['carro:GBGBG', 'certo:BBBBB'])", "No word of pt fits"),
        ("play('termo', ['certo'], openers := ['casa'])", "'casa' has 4 letters"),
        ("play('termo', [NULL])", "secret is NULL"),
        ("find_words('nowhere', 'a*')", "no dictionary 'nowhere'"),
        ("find_words('pt', 'a%')", "'%' is not in the alphabet"),
        ("find_words('pt', letters := 'a?')", "not in the alphabet"),
        ("suggestions('nowhere')", "no game or dictionary"),
        ("suggestions('letreco', hard := true)", "no hard mode"),
        ("suggestions('dueto', hard := true)", "one board only"),
        ("suggestions('termo', ['carro:GBGBG', 'mundo:BBBBG'], true)", "not legal in hard mode"),
        ("play('dueto', ['certo'])", "a secret is 2 words"),
        ("play('termo', ['certo', 'casa'])", "has 4 letters"),
        ("play('termo', [])", "no secret"),
        ("play('termo', 'mine')", "secrets takes a list.*SELECT list"),
        ("play('termo', ['certo'], openers := 'mundo')", "openers takes a list"),
        ("ratings('termo', 'mundo')", "words takes a list"),
    ],
)
def test_bad_input_raises_an_error_that_names_the_cause(rows, call, cause):
    with pytest.raises(duckdb.InvalidInputException, match=cause):
        rows(f"SELECT count(*) FROM (FROM {call})")


@pytest.mark.parametrize(
    ("name", "turns", "options"),
    [
        ("dueto", ["carro:GBGBG,BBBBG"], {"guesses": 3}),
        ("termo", ["posto:BBBGG"], {"hard": True}),
        ("cy", ["CEG:BGB"], {"length": 3}),
    ],
)
def test_the_sql_strategy_is_the_macro(edited, rows, name, turns, options):
    game = started(edited, name, turns, strategy="sql", **options)
    game.refuse(game.suggestions()[0].word if name != "cy" else "call")
    assert rows(game.hint_sql()) == [
        (each.word, each.display, each.score, pytest.approx(each.chance, abs=1e-9))
        for each in game.suggestions(1000)
    ]


@pytest.mark.parametrize(
    ("name", "options"),
    [("x", {"length": 8}), ("termo", {"hard": True}), ("wordle", {"guesses": 2})],
)
def test_play_chooses_as_suggestions_does(edited, rows, name, options):
    """The benchmark asks about each state, and has no way to show it a secret."""
    (bench,) = started(edited, name, [], **options).bench("sql")
    named = "".join(f", {option} := {value}" for option, value in options.items())
    played = rows(f"FROM play(?, ?{named})", name, [each.secrets[0] for each in bench.plays])
    assert played == [(each.secrets[0], each.guesses, each.won) for each in bench.plays]
    assert all(guesses[-1] == secret for secret, guesses, _ in played)


def test_play_keeps_the_order_and_loses_a_secret_that_the_dictionary_lacks(rows):
    played = rows("SELECT secret, won FROM play('termo', ['FORÇA', 'zebra', 'corvo', 'força'])")
    assert played == [("forca", True), ("zebra", False), ("corvo", False), ("forca", True)]


def test_tiles_of_several_characters_are_shown_as_they_are_spelt(edited, rows):
    assert rows("SELECT word FROM candidates('cy', ['chwa:YBB'], length := 3)") == [("llech",)]
    assert rows("SELECT secret, guesses[-1] FROM play('cy', ['LLECH'], length := 3)") == [
        ("llech", "llech")
    ]
    assert rows("SELECT words FROM letter_frequency WHERE letter = 'll' AND length = 3") == [(3,)]
    for strategy in ("best", "positional", "letter-rank"):
        game = started(edited, "cy", ["llech:BBY"], length=3, strategy=strategy)
        assert [each.word for each in game.candidates()] == ["chwa"]
        assert [row[1] for row in rows(game.candidates_sql())] == ["chwa"]


def test_an_offensive_word_is_suggested_only_as_the_likeliest_candidate(rows):
    found = {word for word, *_ in rows("FROM suggestions('wordle', ['catch:BGGGG'])")}
    assert found & {"clamp", "batch", "watch", "whelp"} == {"batch", "whelp"}


def test_all_that_is_public_has_a_comment(rows):
    assert not rows(
        """SELECT table_name, column_name FROM duckdb_columns() WHERE comment IS NULL
            AND NOT internal AND schema_name = 'main'
            AND table_name NOT IN ('opener_cache', 'bundled_editions', 'alembic_version')
        UNION ALL SELECT table_name, '' FROM duckdb_tables()
            WHERE comment IS NULL AND schema_name = 'main'"""
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "folder", "most", "won"),
    [("termo", "termo", 3.43, 1), ("wordle-tr", "wordle-tr", 3.82, 0.996)],
)
def test_play_is_strong_on_real_answers(bundled_file, outside, name, folder, most, won):
    secrets = (outside / folder / "answers-sample.txt").read_text("utf-8")
    query = r"""SELECT avg(len(guesses)), avg(won::INTEGER)
        FROM play(?, regexp_extract_all(?, '\S+'))"""
    with duckdb.connect(bundled_file, read_only=True) as plain:
        average, rate = plain.execute(query, [name, secrets]).fetchone()
    assert average <= most
    assert rate >= won


def test_normalise_joins_words_as_they_are_spelt_without_trying_every_pair(rows):
    query = """SELECT word FROM unnest(['FORÇA', 'Ósseo']) AS past(spelt)
        JOIN words ON word = normalise('pt', spelt) AND dictionary = 'pt' ORDER BY word"""
    assert rows(query) == [("forca",), ("osseo",)]
    assert "CROSS_PRODUCT" not in rows(f"EXPLAIN {query}")[0][1]


def test_what_the_first_release_had_works_in_an_attached_file(small_file):
    with duckdb.connect() as plain:
        plain.execute(f"ATTACH '{small_file}' AS other (READ_ONLY)")
        query = """SELECT DISTINCT other.feedback(word, 'dar')
            FROM other.word_letters JOIN other.letter_frequency USING (letter) WHERE word = 'dor'"""
        assert plain.execute(query).fetchall() == [("GBG",)]
