"""Who the server turns away, what it will not open, and how much it takes on."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from solver.web import bodies, limits
from solver.web.routes import PAGE
from solver.web.server import _own_addresses

ENDLESS = "SELECT max(hash(n)) FROM range(1e12::BIGINT) AS numbers(n)"
ELSEWHERE = "elsewhere.example"
UPLOAD = "POST /api/ingest HTTP/1.1\r\nHost: localhost\r\nContent-Length:"


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_it_listens_on_the_loopback_address_only(server):
    listening = [c.laddr for c in psutil.Process().net_connections() if c.status == "LISTEN"]
    assert [each.ip for each in listening if each.port == server.port] == ["127.0.0.1"]


def test_foreign_hosts_and_origins_are_refused(server, web):
    for path in ("/", "/static/js/main.js", "/api/dicts", "/page/texts"):
        for host in (ELSEWHERE, f"localhost.{ELSEWHERE}:{server.port}", f"{ELSEWHERE}@localhost"):
            assert refusal(web.get(path, headers={"Host": host})) == (403, "foreign_host")
        for origin in (f"http://{ELSEWHERE}", "null", f"http://127.0.0.1:{server.port + 1}"):
            assert refusal(web.get(path, headers={"Origin": origin})) == (403, "foreign_origin")
        own = f"localhost:{server.port}"
        assert web.get(path, headers={"Host": own, "Origin": f"http://{own}"}).status_code == 200


@pytest.mark.parametrize("site", ["cross-site", "same-site"])  # Another port is the same site.
def test_another_site_may_link_to_the_page_but_not_use_the_api(web, site):
    followed = {"Sec-Fetch-Site": site, "Accept": "text/html"}
    assert web.get("/?game=dueto", headers=followed).status_code == 200
    assert refusal(web.get("/api/hint", headers=followed)) == (403, "foreign_origin")


def test_with_a_host_every_request_needs_the_token(serve):
    server, other = serve(host="127.0.0.1"), serve(host="127.0.0.1")
    web = server.client
    for path in ("/", "/static/js/main.js", "/api/dicts", "/page/progress", "/nothing"):
        for token in ("", other.token, "é"):
            assert refusal(web.get(path, params={"token": token})) == (403, "token_needed")
    for scheme in ("Bearer", "bearer", "BEARER"):
        signed = {"Authorization": f"{scheme} {server.token}"}
        assert web.get("/api/dicts", headers=signed).is_success
    assert "HttpOnly" in web.get(server.address).headers["set-cookie"]
    assert web.get("/static/js/main.js").is_success
    assert refusal(web.get(server.address, headers={"Host": ELSEWHERE})) == (403, "foreign_host")


def test_what_writes_needs_a_post_the_token_and_the_pages_own_origin(serve, db):
    server = serve(host="127.0.0.1")
    signed, fields = {"Authorization": f"Bearer {server.token}"}, {"name": "pt"}
    writing = [f"/page/{name}" for name, each in PAGE.items() if each.lane == "write"]
    assert "/page/remove" in writing
    for path in writing:
        post = partial(server.client.post, path)
        assert refusal(post(data=fields)) == (403, "token_needed")
        foreign = signed | {"Origin": f"http://{ELSEWHERE}"}
        assert refusal(post(data=fields, headers=foreign)) == (403, "foreign_origin")
        assert refusal(post(data={"name": " " * 100_001}, headers=signed))[1] == "body_too_large"
        assert refusal(server.client.get(path, params=fields, headers=signed))[0] == 405
    assert len(db.dictionaries()) == 3


def test_a_refused_visit_gets_a_page_in_which_the_host_is_text(web):
    reply = web.get("/", headers={"Accept": "text/html", "Host": "<b>", "Accept-Language": "pt"})
    assert (reply.status_code, reply.headers["content-type"][:9]) == (403, "text/html")
    assert '<html lang="pt">' in reply.text
    assert "&lt;b&gt;" in reply.text


def test_every_reply_carries_the_strict_policy(web):
    for path in ("/", "/static/icon.svg", "/api/dicts", "/api/hint?game=x", "/nothing"):
        headers = web.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"


def test_no_request_can_name_a_path(web, tmp_path):
    strategy, listed = tmp_path / "mine.sql", tmp_path / "list.txt"
    strategy.write_text("SELECT word, 1 AS score FROM remaining")
    listed.write_text("secreta")
    for name in ("hint", "nudge", "review"):
        reply = web.get(f"/api/{name}", params={"strategy": str(strategy)})
        assert refusal(reply) == (400, "not_a_choice")
    reply = web.get("/api/hangman", params={"pattern": "4", "strategy": str(strategy)})
    assert refusal(reply) == (400, "unknown_hangman_strategy")
    named = {"name": "x", "lang": "xx"}
    for field, path in (("file", listed), ("file", "-"), ("answers", listed), ("profile", listed)):
        reply = web.post("/api/ingest", data=named | {field: str(path)}, files={"file": b"gato"})
        assert refusal(reply) == (400, "not_an_upload")
    reply = web.post("/api/sql", json={"query": f"FROM read_text('{listed}')"})
    assert refusal(reply) == (400, "query_reaches_out")
    assert web.get("/static/%2e%2e/app.py").status_code == 404


def test_an_uploads_name_leads_nowhere(web, tmp_path):
    (tmp_path / "x.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n")
    fields = {"name": "x", "lang": "xx", "dry_run": "1"}

    def sent(name, content):
        return web.post("/api/ingest", data=fields, files={"file": (name, content)}).json()

    error = sent(str(tmp_path / "x.dic"), b"1\ngato/S\n")["error"]
    assert (error["code"], error["fields"]["file"]) == ("affix_rules_missing", "x.dic")
    assert not (tmp_path / "x.dic").exists()
    for name, kept in (("-", "words"), ("..", "words"), ("~/*.txt", "_.txt"), ("NUL", "_NUL")):
        assert sent(name, b"gato")["files"][0]["file"] == kept


def test_too_much_is_refused(web):
    turns = {"turn": ["carro:BBBBB"] * (limits.MOST_VALUES + 1)}
    assert refusal(web.get("/api/hint", params=turns)) == (400, "too_many_values")
    assert refusal(web.get("/api/hint", params={"turn": "a" * 1001})) == (400, "value_too_long")
    assert refusal(web.post("/api/sql", json={"query": " " * 100_001})) == (413, "body_too_large")
    unmeasured = iter([b" " * 60_000] * 2)
    assert refusal(web.post("/api/sql", content=unmeasured)) == (413, "body_too_large")
    rows = {"query": "FROM range(1e12::BIGINT)"}
    assert refusal(web.post("/api/sql", json=rows)) == (400, "too_many_rows")
    shown = web.post("/page/rows", json=rows).json()
    assert (len(shown["rows"]), shown["more"], shown["csv"]) == (limits.MOST_ROWS_SHOWN, True, None)
    long = {"query": "SELECT repeat('x', 11_000_000)"}
    assert refusal(web.post("/api/sql", json=long)) == (400, "result_too_large")


def test_a_large_upload_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(f"{UPLOAD} 50000001\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_an_upload_that_stalls_gives_up_its_place(server, web, monkeypatch):
    monkeypatch.setattr(bodies, "SILENCE_SECONDS", 0.1)
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(f"{UPLOAD} 500\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 400")
        assert refusal(web.post("/api/ingest", json={})) == (400, "missing_parameter")


def test_slow_queries_hold_up_no_hint_and_a_third_is_refused(web, monkeypatch):
    monkeypatch.setattr(limits, "QUERY_SECONDS", 1)
    with ThreadPoolExecutor(3) as pool:
        sent = [pool.submit(web.post, "/api/sql", json={"query": ENDLESS}) for _ in range(3)]
        replies = as_completed(sent)
        assert refusal(next(replies).result()) == (429, "queries_busy")
        assert web.get("/api/hint").is_success
        assert [refusal(each.result()) for each in replies] == [(400, "query_timed_out")] * 2
    assert web.post("/api/sql", json={"query": "SELECT 1 AS one"}).json() == [{"one": 1}]


def test_the_first_address_for_phones_is_that_of_the_default_route(monkeypatch):
    cards = {"virtual": "192.168.56.1", "real": "10.0.0.7"}
    addresses = {k: [SimpleNamespace(address=v, family=socket.AF_INET)] for k, v in cards.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=1))
    )
    monkeypatch.setattr("solver.web.server._on_default_route", lambda family: "10.0.0.7")
    assert _own_addresses(socket.AF_INET) == ["10.0.0.7", "192.168.56.1"]
