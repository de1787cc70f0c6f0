"""The macros that handle text give what the Python pipeline gives."""

import json
from dataclasses import replace

import duckdb
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from solver import Database
from solver.db.file.definitions import refresh_languages
from solver.db.file.store import store_at
from solver.language import Language
from solver.language.profile_files import built_in_language
from solver.language.settings import with_settings


def stated(code, **changes):
    return with_settings(built_in_language(code) or Language(code), changes)


def clustered(code, *words):
    language = built_in_language(code)
    return language.with_letters(filter(str.isalpha, language.keyboard)).with_tiles_of(words)


#: Each language, with the characters that are hardest for it.
CASES = {
    "pt": (stated("pt"), "açÇãÃoÖñ\u0327\u0303İßẞ"),
    "tr": (stated("tr"), "IİiıâÎ\u0307\u0302"),
    "el": (stated("el", keep="ς", alphabet="ασςο"), "ΑΣσςόΌο\u0301"),
    "he": (stated("he"), "שםמן\u05b8\u05c1\ufb2a"),
    "ko": (stated("ko", fold={"ㅘ": "ㅗㅏ"}), "가힣과닭ㄱㅘ\u1100\u1112\u1161\u1175\u11a8\u11c2"),
    "ta": (clustered("ta", "வணக்கம்", "கொடி"), "கமடப\u0bcd\u0bbf\u0bc6\u0bbe\u0bca\u093e"),
    "hi": (clustered("hi", "नमस्कार"), "सकरक़\u094d\u093e\u093c\u0902"),
    "hu": (stated("hu", alphabet="a,c,cs,d,dz,dzs,s,sz,z,zs"), "cdszSZ"),
    "tlh": (stated("tlh", alphabet="a,ch,gh,H,I,n,ng,q,Q,'"), "cnghHqQiIA'’ʼ"),
    "old": (Language("de", "aeös", {"ß": "ss", "ς": "σ", "x": "e"}, inferred=True), "ßẞSxΣöÖ"),
}
ANYWHERE = ' \t\n\u00a0\u3000\u200b\u00ad\ufeff-.a1"\\'
TEXTS = st.fixed_dictionaries(
    {name: st.lists(st.text(hard * 2 + ANYWHERE, max_size=8), min_size=8, max_size=8)
     for name, (_, hard) in CASES.items()}
)  # fmt: skip


@pytest.fixture(scope="module")
def connection(tmp_path_factory):
    path = Database(tmp_path_factory.mktemp("text") / "words.duckdb", bundled=False).path
    with store_at(path).writing() as writer:
        for name, (language, _) in CASES.items():
            profile = json.loads(language.to_json())
            if name == "old":
                profile = dict(list(profile.items())[:7])
            writer.exec_driver_sql(
                "INSERT INTO dictionaries VALUES (?, '', '', NULL, 0, 0, false, ?)",
                (name, json.dumps(profile, ensure_ascii=False)),
            )
        refresh_languages(writer)
    with duckdb.connect(path, read_only=True) as opened:
        yield opened


# Each example is a query of many texts, and a failure names its own, so none is shrunk.
@settings(max_examples=25, phases=[Phase.generate])
@given(texts=TEXTS)
def test_the_macros_equal_the_pipeline(connection, texts):
    pairs = [(name, text) for name, some in texts.items() for text in some]
    rows = connection.execute(
        """SELECT name, text, word, sort_key(name, word), written(name, word)
        FROM (
            SELECT *, normalise(name, text) AS word
            FROM (SELECT unnest(?) AS name, unnest(?) AS text)
        )""",
        list(map(list, zip(*pairs, strict=True))),
    ).fetchall()
    assert len(rows) == len(pairs)
    for name, text, word, key, written in rows:
        language = CASES[name][0]
        assert (name, text, word) == (name, text, language.normalise(text))
        assert key == language.sort_key(word)
        assert written == language.written(word) or "\ufffd" in written


def test_a_new_cluster_never_takes_the_stand_in_of_a_known_one():
    tamil = CASES["ta"][0]
    guest = tamil.word("பி")
    crowded = replace(tamil, alphabet=tamil.alphabet + guest)
    assert crowded.word("பி") != guest
    assert crowded.written(crowded.word("பி")) == "பி"


def test_written_gives_the_real_tiles(connection):
    query = "SELECT written('hu', normalise('hu', 'DZSA')), length(normalise('hu', 'DZSA'))"
    assert connection.execute(query).fetchall() == [("dzsa", 2)]


@pytest.mark.parametrize("macro", ["normalise", "written", "sort_key"])
def test_null_gives_null_and_an_unknown_dictionary_is_an_error(connection, macro):
    assert connection.execute(f"SELECT {macro}('pt', NULL)").fetchall() == [(None,)]
    with pytest.raises(duckdb.Error, match="no dictionary 'zz'"):
        connection.execute(f"SELECT {macro}('zz', 'a')")
