import hashlib
import io
import json
import shutil
import signal
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import duckdb
import pytest
import sharing
from filelock import FileLock
from hypothesis import HealthCheck, settings
from support import ROOT, SHARED, WORDS

from solver import Database
from solver.cli.app import run
from solver.ingest import acceptance, staging
from solver.language.frequencies import frequency_bands
from solver.resources import lexicons

MAKE_THE_FILE = "language prior sql ingest db/file"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# As in the command: without this, DuckDB looks for pandas once for each bound value.
sys.modules.setdefault("pandas", None)

# A background job ignores Ctrl-C, and so would the solver's processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_users_database(monkeypatch, tmp_path):
    monkeypatch.setenv("SOLVER_DB", str(tmp_path / "default.duckdb"))
    monkeypatch.setenv("SOLVER_SETTINGS", str(tmp_path / "settings.toml"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("SOLVER_LOCALE", raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("SOLVER_COMMAND", raising=False)


@pytest.fixture(autouse=True)
def shared_reads(request):
    if request.node.get_closest_marker("unshared"):
        yield
        return
    with patch("duckdb.connect", sharing.connect):
        yield
    sharing.release()


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    """A database whose user has removed the bundled dictionaries, so that it is small."""
    path = Database(tmp_path_factory.mktemp("empty") / "words.duckdb", bundled=False).path
    with duckdb.connect(path) as connection:
        for lexicon in lexicons().values():
            connection.execute("INSERT INTO bundled_editions VALUES (?, ?)", lexicon[:2])
    return path


@pytest.fixture(scope="session")
def small_file(tmp_path_factory, empty_file):
    """Small dictionaries under the presets' names, with equal weights."""
    folder = tmp_path_factory.mktemp("small")
    database = Database(shutil.copy(empty_file, folder))
    for name, words in WORDS.items():
        (folder / name).write_text("\n".join(words.split()), "utf-8")
        database.ingest(folder / name, name=name, lang=name, uniform=True)
    return database.path


@pytest.fixture(scope="session")
def bundled_file(tmp_path_factory, pytestconfig):
    """Built once for all workers, and kept between runs until what makes it changes."""
    folders = ["data", "migrations", *(f"solver/{name}" for name in MAKE_THE_FILE.split())]
    files = sorted(path for folder in folders for path in (ROOT / folder).rglob("*.*"))
    sources = b"".join(path.read_bytes() for path in files if "__pycache__" not in path.parts)
    kept = pytestconfig.cache.mkdir("bundled")
    built = (
        kept / f"{hashlib.sha256(sources + duckdb.__version__.encode()).hexdigest()[:16]}.duckdb"
    )
    with FileLock(kept / "lock"):
        if not built.exists():
            for stale in kept.glob("*.duckdb*"):
                stale.unlink()
            Database(built)
        return Path(shutil.copy(built, tmp_path_factory.mktemp("bundled") / "words.duckdb"))


@pytest.fixture
def db(small_file, tmp_path):
    return Database(shutil.copy(small_file, tmp_path / "words.duckdb"))


@pytest.fixture(scope="session")
def new_game(small_file):
    """Starts games on the small dictionaries, for tests that change nothing in them."""
    return Database(small_file).new_game


@pytest.fixture
def bundled(bundled_file):
    """Shared between tests, which must not change its words."""
    return Database(bundled_file)


@pytest.fixture
def common_words(request, monkeypatch):
    """Made-up lists are weighed by wordfreq's small lists, as the large ones are slow to load."""
    if "outside" not in request.fixturenames:
        for stage in (staging, acceptance):
            monkeypatch.setattr(
                stage, "frequency_bands", lambda code: frequency_bands(code, "small")
            )


@pytest.fixture
def load(db, tmp_path, common_words):
    """Ingests bytes, text or a list of words as the dictionary `x`."""

    def ingest(content, lang="pt", file="list.txt", name="x", **options):
        content = "\n".join(content) if isinstance(content, list) else content
        (tmp_path / file).write_bytes(content.encode() if isinstance(content, str) else content)
        return db.ingest(tmp_path / file, name=name, lang=lang, **{"replace": True, **options})

    return ingest


@pytest.fixture
def stored(db):
    def column(columns="word", name="x"):
        query = f"SELECT {columns} FROM words WHERE dictionary = ? ORDER BY word"
        with duckdb.connect(db.path, read_only=True) as connection:
            rows = connection.execute(query, [name]).fetchall()
        return rows if "," in columns else [value for (value,) in rows]

    return column


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(db, capsys, monkeypatch):
    def command(*arguments, stdin="", path=None):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        status = run(["--db", str(path or db.path), *map(str, arguments)])
        return Outcome(status, *capsys.readouterr())

    def as_json(*arguments, **options):
        outcome = command(*arguments, "--format", "json", **options)
        assert outcome.status == 0, outcome.err
        return json.loads(outcome.out)

    command.json = as_json
    return command


@pytest.fixture(scope="session")
def outside():
    if not SHARED.is_dir():
        pytest.skip(f"other people's word lists are not in {SHARED}")
    return SHARED
