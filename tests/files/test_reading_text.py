"""Lists as people type, number, paste and program them: the words come out, and only they."""

import json
import random

import pytest
from readers import language, read, workbook

from solver import SolverError
from solver.files import sources
from solver.files.word_lists import read_phrases, read_word_groups
from solver.language import Language

WORDS = ["força", "carro", "termo", "líder"]


def lines(pattern, numbers=(1, 2, 3, 4), words=WORDS):
    return "".join(pattern.format(n=n, w=w) + "\n" for n, w in zip(numbers, words, strict=True))


NUMBERS = {"up": (1, 2, 3, 4), "gaps": (1, 2, 7, 12), "down": (4, 3, 2, 1), "on": (51, 52, 53, 54)}
MARKED = ["{n}. {w}", "{n}) {w}", "({n}) {w}", "[{n}] {w}", "{n}.{w}", "{n}.\t{w}", "{n}º {w}"]
BARE = ["{n} {w}", "{n}\t{w}", "{n},{w}", "{n}: {w}", "{n} - {w}", "{n}-{w}", "#{n} {w}"]


@pytest.mark.parametrize("pattern", MARKED + BARE)
@pytest.mark.parametrize("way", NUMBERS)
def test_row_numbers_are_not_counts(pattern, way):
    assert read(lines(pattern, NUMBERS[way]))[:2] == (WORDS, [])


@pytest.mark.parametrize("pattern", MARKED)
@pytest.mark.parametrize("numbers", [(900, 41, 7, 2), (1, 1, 1, 1), (1, 2, 1, 2)])
def test_marked_numbers_are_row_numbers_in_any_order(pattern, numbers):
    assert read("Palavras\n" + lines(pattern, numbers))[:2] == (WORDS, [])


@pytest.mark.parametrize("pattern", ["{n}. {w}", "{n} {w}"])
def test_remarks_around_a_numbered_list_give_no_words(load, stored, pattern):
    load("Lista de palavras\n" + lines(pattern) + "Feita por mim")
    assert stored("display") == sorted(WORDS)


def test_a_countdown_may_have_gaps():
    assert read(lines("{n} {w}", (10, 8, 5, 4, 1), [*WORDS, "sol"])).counts == []
    assert read(lines("{n} {w}", (3, 2, 2, 1, 1), [*WORDS, "sol"])).counts == list("32211")


def test_a_thinned_ranking_is_told_from_counts():
    words = [f"cas{a}{b}" for a in "aeiou" for b in "lmrs"]
    ranks = sorted(random.Random(1).sample(range(1, 300), 20))
    assert read(lines("{n} {w}", ranks, words)).counts == []
    assert read(lines("{n} {w}", ranks[::-1], words)).counts == []
    assert read(lines("{w},{n}", range(1, 21), words)).counts == []
    counts = [str(1000 // rank) for rank in range(1, 21)]
    assert read(lines("{n} {w}", counts, words)).counts == counts
    assert read(lines("{n} {w}", counts[::-1], words)).counts == counts[::-1]


def test_a_numbered_list_keeps_its_real_counts():
    assert read(lines("{n}. {w} 5{n}0")).counts == ["510", "520", "530", "540"]
    assert read(lines("{n}. {w};5{n}0"))[:2] == (WORDS, ["510", "520", "530", "540"])
    assert read("count,word\n" + lines("{n},{w}")).counts == list("1234")
    assert read(lines("{n} {w}"), count_column="1").counts == list("1234")


def test_a_numbered_list_is_weighed_as_a_plain_one(load, stored):
    load(WORDS)
    plain = stored("word, weight")
    load(lines("{n}. {w}", (9, 7, 4, 1)))
    assert stored("word, weight") == plain


QUOTED = '"força", "carro", "termo", "líder"'
LISTS = {
    "bullets": lines("- {w}"),
    "numbers in one line": lines("{n}. {w}").replace("\n", " "),
    "numbers and commas": lines("{n}. {w}").strip().replace("\n", ", "),
    "numbers in JSON": json.dumps(lines("{n}. {w}").splitlines()),
    "const": f"const WORDS = [{QUOTED}];",
    "minified": f'"use strict";var a=1,b=[{QUOTED.replace(" ", "")}];export{{b as default}};',
    "typescript": f"import x from 'y'\nexport const WORDS: string[] = [\n{QUOTED},\n] as const\n",
    "default export": f"export default [{QUOTED}]".replace('"', "'"),
    "module": f'/* "not" = ["these"] */\nmodule.exports = [ // it\'s "ours"\n{QUOTED}];',
    "set": f"const WORDS = new Set([{QUOTED}]);\nconsole.log('loaded');".replace('"', "`"),
    "escapes": r'let w = ["for\u00e7a", "carro", "termo", "l\xedder"]',
    "split": 'const WORDS = "força carro termo líder".split(" ");',
    "objects": "const W = [" + lines("{{word: '{w}', kind: 'noun'}},") + "];",
    "spread": f"const ALL = [{QUOTED}, ...MORE];",
    "python": f'"""The words."""\n# All of them\nWORDS = (\n    {QUOTED},\n)\n',
    "printed by python": "[\n" + lines("  '{w}',") + "]",
    "java": f"class W {{\n  static final String[] WORDS = {{{QUOTED}}};\n}}",
    "php": f"<?php\n$words = array({QUOTED});",
    "trailing comma": f"[{QUOTED},];",
    "commented JSON": f"// The words\n[{QUOTED}]",
    "fenced JSON": f"```json\n[{QUOTED}]\n```\n",
    "fenced lines": "```\n" + lines("{w}") + "```",
    "bare brackets": "[força, carro, termo, líder]",
    "full stop": "força, carro, termo, líder.",
    "full stop after quotes": QUOTED + ".",
    "full stop after spaces": "força carro termo líder.\n",
    "full stop on its own line": "força, carro, termo,\nlíder.",
    "full stop in a grid": "força, carro,\ntermo, líder.",
    "full stop after semicolons": "força;\ncarro;\ntermo;\nlíder.",
    "a stop on each line": lines("{w}."),
    "label": "Palavras: força, carro, termo, líder!",
    "underlined": "Palavras\n=====\n" + lines("{w}"),
    "underlined phrase": "Minha lista, de 2024\n---\n\n" + ", ".join(WORDS),
    "underlined over spaces": "Five letter\n===========\n" + " ".join(WORDS),
    "overlined": "*****\nLista\n*****\n" + lines("{w}"),
    "subtitle": "Lista\n=====\nNomes\n-----\n" + lines("{w}"),
    "sections": "Lista\n=====\n\nUns\n---\nforça\ncarro\n\nOutros\n------\ntermo\nlíder\n",
    "rules between words": "força\ncarro\n-----\ntermo\n-----\nlíder\n-----\n",
    "underlined numbered list": "Word list\n=========\n" + lines("{n}. {w}"),
    "markdown table": "| word | kind |\n|---|---|\n" + lines("| {w} | noun |"),
}


@pytest.mark.parametrize("way", LISTS)
def test_the_words_and_only_they(way):
    assert read(LISTS[way])[:2] == (WORDS, [])


def test_a_title_is_noted_and_an_underlined_header_is_one():
    assert read(LISTS["underlined"]).notes == ["underlined_left_out"]
    assert read(LISTS["underlined"], column="palavras").words == WORDS
    table = "id  word  count\n--  ----  -----\n" + lines("{n}{n}  {w}  {n}0", (5, 1, 9, 3))
    assert read(table)[:3] == (WORDS, ["50", "10", "90", "30"], [])


def test_an_abbreviation_keeps_its_full_stop():
    assert read("casa\nsr.\nmesa\netc.").words == ["casa", "sr.", "mesa", "etc."]
    assert read("casa, sr., mesa.").words == ["casa", "sr.", "mesa"]


def test_one_of_several_lists_in_code_is_chosen_by_name():
    code = f"const ANSWERS = ['mundo'];\nconst GUESSES = [{QUOTED}];"
    with pytest.raises(SolverError, match=r"(?s)ANSWERS: mundo.*GUESSES: força"):
        read(code)
    assert read(code, column="answers").words == ["mundo"]
    assert sorted(read(code, column="all").words) == sorted([*WORDS, "mundo"])


def test_a_column_named_as_counts_may_lack_most_of_them():
    counts = ["n/a", "70", "", "NaN"]
    assert read("word,count\n" + lines("{w},{n}", counts)).counts == counts


def test_counts_in_code():
    assert read("counts = {'casa': 1_500, 'mesa': 20}")[:2] == (["casa", "mesa"], ["1500", "20"])


@pytest.mark.parametrize("code", ['w = [\n"casa"\n"mesa"]', 'w = [\n"casa",\n"mes'])
def test_broken_code_is_refused_with_its_line(code):
    with pytest.raises(SolverError, match="at line 3"):
        read(code)


@pytest.mark.parametrize(
    "sense", ['"a ""big""\tone"', '"one\ntwo\n\nthree\nfour"', '"a 5"" nail"', '"so" to say', '"']
)
def test_quoted_cells_between_tabs(sense):
    table = "word\tsense\tcount\n" + lines('"{w}"\t' + sense + '\t"{n},500"', (8, 2, 9, 1))
    assert read(table)[:2] == (WORDS, ["8,500", "2,500", "9,500", "1,500"])


def test_a_quotation_mark_may_be_an_entry_between_tabs():
    found = read('casa\t90\n"\t70\nmesa\t30\n"ah\t8\nporta\t5\nsim"\t2\n')
    assert found.words == ["casa", '"', "mesa", '"ah', "porta", 'sim"']
    assert found.counts == ["90", "70", "30", "8", "5", "2"]


SCRIPTS = {
    "tamil": "வணக்கம் மரங்கள் அம்மா வீடு பள்ளி",
    "thai": "น้ำแข็ง ผู้หญิง เรื่อง ที่นี่ ข้าว",
    "hebrew": "שָׁלוֹם מַחְבֶּרֶת ג׳ירפה צה״ל יְלָדִים",
    "arabic": "كِتَاب مَدْرَسَة قَلَم می\u200cروم بَيْت",
    "jamo": "\u1107\u1161\u1105\u1161\u11b7 ㅎㅏㄴㅡㄹ 가방 사과 \u1102\u1161\u1106\u116e",
    "apostrophes": "'ach 'oH 'a' ‘a‘a’ м'ясо",
    "signs": "ʻohana ラーメン пʼять col·legi ‘āina",
}


@pytest.mark.parametrize("script", SCRIPTS)
def test_words_of_every_script_are_words(script):
    words, counts = SCRIPTS[script].split(), ["70", "9", "500", "31", "2"]
    assert read("\n".join(words), "xx").words == words
    for separator in (", ", " ", "\t", "، ", "、"):
        wrapped = separator.join(words) + "\n" + separator.join(words[:3])
        assert read(wrapped, "xx").words == words + words[:3]
    for pattern in ("{w},{n}", "{w} {n}", "{n};{w};see page {n}"):
        assert read(lines(pattern, counts, words), "xx")[:2] == (words, counts)


def test_apostrophes_around_every_word_are_quotes():
    assert read("'casa'\n'mesa'\n''a''", "xx").words == ["casa", "mesa", "'a'"]
    assert read("word,kind\n'casa',x\n'mesa',x\n", "xx").words == ["casa", "mesa"]
    assert read("'a'\nbe\nce", Language("xx", "abce'")).words == ["'a'", "be", "ce"]


def test_counts_in_arabic_digits(load, stored):
    load("كتاب,١٢٠\nقلم,٧", lang="xx")
    assert stored("weight") == [7, 120]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_block_may_end_anywhere(monkeypatch, encoding):
    monkeypatch.setattr(sources, "_BLOCK", 101)
    words = WORDS * 40
    assert read("\r\n".join(words).encode(encoding)).words == words
    assert read("\r\n".join(map(json.dumps, words)).encode(encoding)).words == words


PHRASES = ["bom dia", "boa noite", "Olá, mundo!", "Apollo 13", "Matrix: o filme", "sol"]
PHRASE_FILES = {
    "list.txt": "\n".join([*PHRASES, "sol"]),
    "numbered.txt": lines("{n}. {w}", range(1, 7), PHRASES),
    "one.csv": "frase\n" + lines('"{w}"', range(6), PHRASES),
    "two.csv": lines('"{w}",coisa', range(6), PHRASES),
    "headed.csv": "id;secret;hint\n" + lines("{n};{w};a hint", range(6), PHRASES),
    "list.json": json.dumps([{"text": phrase, "level": 2} for phrase in PHRASES]),
    "list.xlsx": workbook([["word"], *([phrase] for phrase in PHRASES)]),
}


@pytest.mark.parametrize("name", PHRASE_FILES)
def test_phrases_stay_whole(tmp_path, name):
    content = PHRASE_FILES[name]
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    assert read_phrases(tmp_path / name, language("pt"), {}) == PHRASES


def test_phrases_of_two_words_are_not_two_columns(tmp_path):
    (tmp_path / "list").write_text("bom dia\nboa noite\nrio azul\nsol\n")
    assert read_phrases(tmp_path / "list", language("pt"), {}) == [
        *("bom dia", "boa noite", "rio azul", "sol")
    ]


def test_secrets_of_several_boards_may_have_combining_marks(tmp_path):
    (tmp_path / "list").write_text("น้ำ ข้าว\nที่ ผู้\n", "utf-8")
    assert list(map(len, read_word_groups(tmp_path / "list", Language("xx"), 2, {}))) == [2, 2]
