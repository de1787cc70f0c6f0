"""How quickly `solver serve` answers: one player, and then many beside a slow query."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from statistics import median, quantiles
from typing import NamedTuple

import httpx
import psutil

from benchmarks.harness import Harness, header, row
from benchmarks.strategies import REAL_LISTS
from solver import GAMES, Database, feedback

_PLAYERS = 20
_GAMES_ALONE = 10
#: The crowd plays these in turn, each player as fast as the server answers.
_CROWD = ("termo", "termo", "dueto", "quarteto")
_SLOW_QUERY = "SELECT max(levenshtein(a.word, b.word)) FROM words AS a, words AS b"


class Request(NamedTuple):
    seconds: float
    succeeded: bool


def serving(harness: Harness) -> None:
    language = Database(harness.database).new_game("termo").language
    listed = (harness.lists / REAL_LISTS["pt"][0]).read_text("utf-8").split()
    words, chooser = [language.word(word) for word in listed], random.Random(0)

    def secrets(game: str) -> list[str]:
        return chooser.sample(words, GAMES[game].boards)

    header("Load", "Hints", "Failed", "Median s", "95th percentile s", "Peak MB")
    with _server(harness) as (client, process):
        for game in dict.fromkeys(_CROWD):
            _play(client, game, secrets(game))  # The first game warms the server.
            alone = [r for _ in range(_GAMES_ALONE) for r in _play(client, game, secrets(game))]
            _report(f"one player, {game}", alone, "")
        games = [(game, secrets(game)) for game in _CROWD * (2 * _PLAYERS // len(_CROWD))]
        crowd, megabytes = _crowd(client, process, games)
        _report(f"{_PLAYERS} players and a slow query", crowd, f"{megabytes:.0f}")


def _crowd(
    client: httpx.Client, process: psutil.Process, games: Sequence[tuple[str, list[str]]]
) -> tuple[list[Request], float]:
    """Every hint, and the most memory that the server and its sandbox held together."""
    peak = 0.0
    with ThreadPoolExecutor(1) as analyst, ThreadPoolExecutor(_PLAYERS) as players:
        query = analyst.submit(_run_slow_query, client)
        playing = [players.submit(_play, client, *game) for game in games]
        while wait(playing, 0.05).not_done:
            peak = max(peak, _megabytes(process))
            if query.done():
                query.result()
                query = analyst.submit(_run_slow_query, client)
        query.result()
    return [request for game in playing for request in game.result()], peak


def _run_slow_query(client: httpx.Client) -> None:
    reply = client.post("/api/sql", json={"query": _SLOW_QUERY})
    if reply.is_success or reply.json()["error"]["code"] != "query_timed_out":
        raise SystemExit(f"The slow query should run until it is stopped: {reply.text}")


def _play(client: httpx.Client, game: str, secrets: list[str]) -> list[Request]:
    requests: list[Request] = []
    turns: list[str] = []
    unsolved = set(secrets)
    while unsolved and len(turns) < GAMES[game].guesses:
        start = time.perf_counter()
        reply = client.get("/api/hint", params={"game": game, "turn": turns})
        # A secret that the dictionary lacks ends the game, and the answer that says so is right.
        is_dead_end = reply.status_code == 400 and "conflict" in reply.json()["error"]["fields"]
        requests.append(Request(time.perf_counter() - start, reply.is_success or is_dead_end))
        if not reply.is_success:
            break
        guess = reply.json()["suggestions"][0]["word"]
        turns.append(f"{guess}:{','.join(feedback(guess, secret) for secret in secrets)}")
        unsolved.discard(guess)
    return requests


@contextmanager
def _server(harness: Harness) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    command = [sys.executable, "-m", "solver", "--db", str(harness.database), "serve"]
    command += ["--port", "0", "--no-browser", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            # Each key of the JSON has a line of its own, and the address comes first.
            address = json.loads(server.stdout.readline().rstrip(b",\r\n") + b"}")["address"]
            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                yield client, psutil.Process(server.pid)
        finally:
            server.terminate()


def _megabytes(server: psutil.Process) -> float:
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 2**20


def _report(load: str, requests: Sequence[Request], megabytes: str) -> None:
    seconds = [request.seconds for request in requests]
    failed = sum(not request.succeeded for request in requests)
    slowest = quantiles(seconds, n=20)[-1]
    row(load, len(requests), failed, f"{median(seconds):.3f}", f"{slowest:.3f}", megabytes)
