"""The JSON API gives what the commands give, and the manual says so."""

import os
import re
import signal
import sys
from string import Formatter

import httpx
import pytest
from support import ROOT, solver_process

from solver.messages import LOCALES, Catalogue, Text
from solver.web import limits
from solver.web.app import STATIC
from solver.web.routes import API, PAGE
from solver.web.texts import OPTION_LABELS, REWORDED, Page

SAME = {
    "hint?game=termo&turn=carro:GBGBG": "hint --game termo carro:GBGBG",
    "hint?turn=zzzzz:00000&refused=certo,porta&n=2": "hint zzzzz:00000 --refused certo,porta -n 2",
    "hint?game=dueto&turn=mundo:GGGGG,BBBBG": "hint --game dueto mundo:GGGGG,BBBBG",
    "hint?dictionary=en&hard=1&turn=batch:BGGGG": "hint -d en --hard batch:BGGGG",
    "hint?length=4&guesses=3&strategy=entropy": "hint --length 4 --guesses 3 --strategy entropy",
    "hint?game=wordle-tr&turn=IRMAK:YYBBB": "hint --game wordle-tr IRMAK:YYBBB",
    "nudge?turn=carro:GBGBG": "hint carro:GBGBG --nudge",
    "try?turn=carro:GBGBG&word=curto": "hint carro:GBGBG --try curto",
    "review?turn=carro:GBGBG&turn=certo:GGGGG": "review carro certo --secret certo",
    "hangman?pattern=_a_a&missed=e&lives=3": "hangman _a_a --missed e --lives 3",
    "hangman?pattern=4&move=a:2,4&move=e": "hangman _a_a --missed e",
    "dicts": "dicts",
    "candidates?turn=carro:GBGBG&n=2": "candidates carro:GBGBG -n 2",
    "candidates?game=dueto&board=2&green=1f": "candidates --game dueto --board 2 --green 1f",
    "find?pattern=*ça": "find *ça",
    "find?dictionary=tr&length=4&n=2": "find -d tr --length 4 -n 2",
}
REFUSED = {
    "hint?game=chess": "unknown_game",
    "hint?turn=carro:GBG": "mark_count",
    "hint?turns=carro:GBGBG": "unknown_parameter",
    "hint?length=five": "not_a_number",
    "hint?length=4&length=5": "repeated_parameter",
    "hint?hard=maybe": "not_a_choice",
    "hint?n=0": "out_of_range",
    "hint?n=101": "out_of_range",
    "hint?locale=xx": "not_a_choice",
    "hint?dictionary=%00%ff": "unknown_dictionary",
    "find?pattern=a*&n=0": "out_of_range",
    "try": "missing_parameter",
    "hangman?pattern=4&move=a:x": "unreadable_move",
    "hangman?pattern=30+30+30+30": "value_too_long",
}
SCRIPTS = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
TEXTS = {code: text for code, text in vars(Page).items() if isinstance(text, Text)}


def upload(web, content=b"gato\nperro\nmp3", file="mio.txt", **fields):
    data = {"name": "mio", "lang": "xx", **fields}
    return web.post("/api/ingest", data=data, files={"file": (file, content)})


def test_answers_are_those_of_the_commands(web, cli):
    for address, command in SAME.items():
        assert web.get(f"/api/{address}").json() == cli.json(*command.split()), address


def test_bad_input_gets_a_code_and_a_sentence(web):
    for address, code in REFUSED.items():
        reply = web.get(f"/api/{address}")
        assert (reply.status_code, reply.json()["error"]["code"]) == (400, code), address
        assert reply.json()["error"]["message"].endswith(".")
    assert web.get("/api/nothing").status_code == 404
    assert web.get("/api/sql").json()["error"]["code"] == "wrong_method"


def test_corrections_come_as_fields(web):
    reply = web.get("/api/hint?turn=carro:GBGBY&locale=pt").json()["error"]
    mended = reply["fields"]["corrections"][0]["fields"]
    assert (mended["turn"], mended["marks"], mended["position"]) == (1, "GBGBG", 5)


def test_the_default_game_is_the_users_setting(serve):
    web = serve(game="quarteto").client
    assert len(web.get("/api/hint").json()["boards"]) == 4
    assert len(web.get("/api/hint?dictionary=pt").json()["boards"]) == 1


def test_sql_gives_the_commands_json_and_csv(web, cli):
    query = "SELECT word, '=1+1' AS word, NULL AS nothing FROM words ORDER BY 1 LIMIT 3"
    assert web.post("/api/sql", json={"query": query}).json() == cli.json("sql", query)
    file = web.post("/api/sql", data={"query": query, "format": "csv"}).text
    assert file == cli("sql", query, "--format", "csv").out
    assert "'=1+1" in file


def test_unreadable_bodies_are_refused(web):
    for body in (b"{", b"[]", b"\xff", b"[" * 50_000):
        assert web.post("/api/sql", content=body).json()["error"]["code"] == "unreadable_body"
    assert web.post("/api/sql", json={"query": 7}).json()["error"]["code"] == "not_text"
    broken = {"content-type": "multipart/form-data; boundary=x"}
    assert web.post("/api/ingest", content=b"no parts", headers=broken).status_code == 400


def test_an_upload_is_reported_as_the_command_would_and_stored_only_when_asked(
    web, cli, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mio.txt").write_bytes(b"gato\nperro\nmp3")
    expected = cli.json("ingest", "mio.txt", "--name", "mio", "--lang", "es", "--dry-run")
    assert upload(web, lang="es", dry_run="true").json() | {"notes": []} == expected | {"notes": []}
    assert web.get("/api/hint?dictionary=mio").status_code == 400
    assert upload(web).json()["stored"] == 2
    assert web.get("/api/hint?dictionary=mio").json()["suggestions"][0]["word"] == "perro"
    assert upload(web).json()["error"]["code"] == "name_taken"


def test_a_hunspell_pair_is_uploaded_together(web):
    pair = {"x.dic": b"1\ngato/S\n", "x.aff": b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"}
    files = [("file", item) for item in pair.items()]
    reply = web.post("/api/ingest", data={"name": "x", "lang": "xx"}, files=files)
    assert reply.json()["stored"] == 2


def test_another_process_can_ingest_beside_the_server(web, db, tmp_path):
    assert web.get("/api/hint").json()["boards"][0]["candidates"] > 1
    (tmp_path / "new.txt").write_text("zebra")
    arguments = ("ingest", tmp_path / "new.txt", "--name", "pt", "--lang", "xx", "--replace")
    with solver_process("--db", db.path, *arguments) as ingest:
        assert ingest.wait() == 0, ingest.stderr.read()
    assert web.get("/api/hint").json()["suggestions"][0]["word"] == "zebra"


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_the_command_prints_its_address_and_stops_quietly(db):
    arguments = ("serve", "--port", 0, "--no-browser", "--host", "127.0.0.1")
    with solver_process("--db", db.path, *arguments) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert httpx.get(address, trust_env=False, timeout=30).status_code == 200
        finally:
            process.send_signal(signal.SIGINT)
        code, notes = process.stdout.read(), process.stderr.read()
    assert "token=" in address
    assert code.count("█") > 100
    assert (process.returncode, "Traceback" in notes) == (0, False)


def test_a_port_that_is_taken_is_explained(server, cli):
    outcome = cli("serve", "--port", server.port, "--no-browser")
    assert outcome.status == 1
    assert f"Port {server.port} is in use" in outcome.err
    assert "--port" in outcome.err


def test_other_commands_do_not_load_the_server():
    environment = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    with solver_process("--help", env=environment) as process:
        imported = process.communicate()[1]
    assert "typer" in imported
    assert not re.search("starlette|uvicorn", imported)


def test_the_page_offers_the_manuals_cookbook_and_the_schema(web):
    cookbook = (ROOT / "docs/sql.md").read_text("utf-8").split("\n## Cookbook")[1].split("\n## ")[0]
    examples = web.get("/page/cookbook").json()
    assert len(examples) == cookbook.count("```sql") > 5
    assert [each["title"] for each in examples if "SELECT" in each["title"]] == []
    schema = {each["name"].split("(")[0]: each for each in web.get("/page/schema").json()}
    assert (schema["feedback"]["kind"], schema["word_letters"]["kind"]) == ("macro", "view")
    assert {each["name"]: each["comment"] for each in schema["words"]["columns"]}["weight"]


def test_the_scripts_and_the_catalogue_have_the_same_texts():
    used = set(re.findall(r'\bt\(\s*"(\w+)"', SCRIPTS))
    assert used | {text.code for text in OPTION_LABELS.values()} == set(TEXTS)


def test_nothing_that_the_page_is_told_has_a_flag_a_command_or_a_turns_notation(web):
    told = [text for kind in Catalogue.__subclasses__() for text in vars(kind).values()]
    texts = {each.code: each for each in told if isinstance(each, Text)} | REWORDED
    del texts["too_many_rows"]  # Only the API says it.
    terminal = re.compile(r"(?<!\w)--[a-z]|solver (ingest|sql|restore|words|config)|}:{example")
    assert [code for code, text in texts.items() if terminal.search(f"{text.one} {text.fix}")] == []
    for locale, grey in (("en", "grey"), ("pt", "cinza")):
        fault = web.get(f"/page/boards?turn=arara:BBYBB&locale={locale}").json()["fault"]
        assert f"arara ({grey}, {grey}, " in fault["message"]
    assert "arara:BBYBB" in web.get("/api/hint?turn=arara:BBYBB").json()["error"]["message"]
    fields, files = {"name": "x", "lang": "xx", "length": 4}, {"file": b"gato\nperro"}
    (skipped,) = web.post("/page/ingest", data=fields, files=files).json()["skipped_by_reason"]
    assert skipped["reason"] == "longer than “Length”"


def test_every_language_has_the_fields_that_the_scripts_fill_in(web):
    def fields(wording):
        return {(name, form) for _, name, form, _ in Formatter().parse(wording) if name}

    for locale in LOCALES:
        for code, forms in web.get("/page/texts", params={"locale": locale}).json().items():
            assert fields(forms[-1]) == fields(TEXTS[code].many or TEXTS[code].one), (locale, code)
            assert not any(form for _, form in fields(forms[-1]))


def test_the_manual_has_every_address_parameter_and_limit():
    manual = (ROOT / "docs/web.md").read_text("utf-8")
    wanted = [f"`{each.method} /api/{name}`" for name, each in API.items()]
    wanted += [f"`{name}`" for each in API.values() for name in each.parameters.split()]
    wanted += [f"`/page/{name}`" for name, each in PAGE.items() if each.lane == "write"]
    wanted += [f" {value:,} " for value in vars(limits).values() if type(value) is int]
    assert [each for each in wanted if each not in manual] == []


def test_every_released_address_and_parameter_is_still_taken():
    """Their keys are the commands', which tests/test_promises.py holds. Only ever add to this."""
    game = "game dictionary length boards guesses hard strategy turn refused"
    released = {
        "GET hint": f"{game} n",
        "GET nudge": f"{game} step board",
        "GET try": f"{game} word",
        "GET review": f"{game} secret",
        "GET hangman": "pattern missed move dictionary category lives strategy n",
        "POST sql": "query format",
        "GET dicts": "",
        "POST ingest": "file answers profile name lang length encoding column count_column decimal "
        "sheet alphabet fold keep tiles source licence uniform replace dry_run",
    }
    taken = {f"{each.method} {name}": each.parameters.split() for name, each in API.items()}
    for request, parameters in released.items():
        assert set(parameters.split()) <= set(taken[request]), request


def test_a_players_word_is_bound_and_a_form_is_utf8(web):
    def form(body):
        kind = {"content-type": "application/x-www-form-urlencoded"}
        return web.post("/api/sql", content=body, headers=kind).json()

    query, found = "SELECT word FROM words WHERE display = ", [{"word": "forca"}]
    for mark, values in (("?", ["força"]), ("$w", {"w": "força"})):
        asked = {"query": query + mark, "parameters": values}
        assert web.post("/api/sql", json=asked).json() == found
    assert form(f"query={query}'força';".encode()) == found
    assert form(f'query={query}?&parameters=["for%C3%A7a"]'.encode()) == found
    assert form(f"""query={query}?&parameters=["' OR true --"]""".encode()) == []
    assert form(f"query={query}?&parameters=força".encode())["error"]["code"] == "not_values"
    assert form(f"query={query}'força'".encode("latin-1"))["error"]["code"] == "unreadable_body"
