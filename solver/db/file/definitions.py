"""Installing the views, macros and comments of solver/sql/, again whenever their text changes.

Views and macros are made in the schema `solver_core`, and call each other there. One that has a
COMMENT is public, and gets a twin in `main`, unless the user has that name in use. A table of
`solver_core` that has a COMMENT gets a view there. A twin is ours for as long as it is like its
original; once the user has changed it, it is theirs and is left alone.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import duckdb
from sqlalchemy import Connection, text

from solver.db.file.sql_text import literal, quoted
from solver.db.file.store import Store
from solver.language import Language
from solver.language.tiles import CLUSTERS, JAMO
from solver.rules.games import GAMES, Rules

SCHEMA = "solver_core"

_FOLDER = Path(__file__).parents[2] / "sql"
_KINDS = "MACRO TABLE|MACRO|VIEW|TABLE"
_SUBJECT = re.compile(rf"^(?:CREATE|COMMENT ON) ({_KINDS}|COLUMN) {SCHEMA}\.(\w+)", re.M)
_PUBLIC = re.compile(rf"^COMMENT ON ({_KINDS}) {SCHEMA}\.(\w+)", re.M)
#: The row of `installed` that holds the digest of all the files. The others are for comments.
_EVERYTHING = "*"
_OBJECTS = text(
    """SELECT schema_name, 'TABLE', table_name, '', comment FROM duckdb_tables()
    UNION ALL SELECT schema_name, 'VIEW', view_name, sql[instr(sql, ' AS ') + 4:], comment
    FROM duckdb_views() WHERE NOT internal
    UNION ALL SELECT schema_name, if(function_type = 'macro', 'MACRO', 'MACRO TABLE'),
        function_name, list_sort(list((parameters, macro_definition)))::VARCHAR, min(comment)
    FROM duckdb_functions() WHERE NOT internal GROUP BY ALL"""
)
_COLUMN_COMMENTS = text(
    """SELECT table_name, column_name, comment FROM duckdb_columns()
    WHERE schema_name = 'main' AND comment IS NOT NULL AND NOT internal"""
)


class _Object(NamedTuple):
    schema: str
    kind: str
    name: str
    definition: str
    comment: str | None


@cache
def _source() -> str:
    files = (path.read_text("utf-8") for path in sorted(_FOLDER.glob("*.sql")))
    return "\n".join([f"-- {list(GAMES.values())}", *files])


def macro_text(name: str) -> str:
    """The statement that makes a one-line macro, for a scratch database that needs it too."""
    return str(re.findall(rf"^CREATE MACRO {SCHEMA}\.{name}\(.*;$", _source(), re.M)[0])


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:16]


def are_installed(store: Store) -> bool:
    """IMPORT DATABASE brings no comments, and a user's own SQL may bring a new profile."""
    query = f"""SELECT digest FROM {SCHEMA}.installed WHERE name = '{_EVERYTHING}'
        AND (SELECT count(comment) FROM duckdb_tables() WHERE table_name = 'alembic_version') > 0
        AND NOT EXISTS (FROM main.dictionaries ANTI JOIN {SCHEMA}.languages USING (profile))"""
    return bool(store.value(text(query)) == _digest(_source()))


def install(connection: Connection) -> list[str]:
    """Returns the public names that the user's own objects have too."""
    before = _objects(connection)
    earlier = {
        tuple(row)
        for row in connection.execute(text(f"SELECT name, digest FROM {SCHEMA}.installed"))
    }
    own_comments = {
        subject: comment
        for subject, comment in _comments(connection, before).items()
        if (subject, _digest(comment)) not in earlier
    }
    own = _uninstall(connection, before)
    taken = {(_namespace(each.kind), each.name.lower()) for each in own}
    public = {name: kind for kind, name in _PUBLIC.findall(_source())}
    twins = {name: kind for name, kind in public.items() if (_namespace(kind), name) not in taken}
    for statement in _statements(twins):
        connection.exec_driver_sql(statement)
    refresh_languages(connection)
    _store_presets(connection)
    written = _comments(connection, _objects(connection))
    for subject, comment in own_comments.items():
        if written.pop(subject, comment) != comment:
            connection.exec_driver_sql(f"COMMENT ON {subject} IS {literal(comment)}")
    _record(connection, written | {_EVERYTHING: _source()})
    return sorted(public.keys() & {name for _, name in taken})


def refresh_languages(connection: Connection) -> None:
    """Writes what the macros need of each dictionary's profile. Call it when one changes."""
    listed = connection.exec_driver_sql("SELECT name, profile FROM main.dictionaries ORDER BY name")
    profiles: dict[str, str] = dict(listed.all())
    languages = {profile: Language.from_json(profile) for profile in profiles.values()}
    connection.exec_driver_sql(f"DELETE FROM {SCHEMA}.languages")
    for profile, language in languages.items():
        alphabet, stand_ins = language.alphabet, language.stand_ins
        connection.exec_driver_sql(
            f"INSERT INTO {SCHEMA}.languages VALUES (?, ?, ?, ?, ?, split(?, ' '), ?)",
            (
                *(profile, alphabet, "".join(sorted(alphabet)), _steps(language)),
                *("".join(stand_ins.values()), " ".join(stand_ins), language.tiling == CLUSTERS),
            ),
        )
    # `normalise` cannot look its steps up: with a subquery in its ON, a join tries every pair.
    cases = "".join(
        f" WHEN name__ = {literal(name)} THEN {literal(_steps(languages[profile]))}"
        for name, profile in profiles.items()
    )
    connection.exec_driver_sql(
        f"CREATE OR REPLACE MACRO {SCHEMA}.steps_for(name__) AS CASE{cases}"
        f" WHEN name__ IS NULL THEN NULL::VARCHAR ELSE {SCHEMA}.absent_dictionary(name__) END"
    )


def _steps(language: Language) -> str:
    """The language's pipeline, as the macro `normalised` follows it."""

    def replacing(pairs: Mapping[str, str]) -> list[tuple[str, ...]]:
        return [("replace", old, new) for old, new in pairs.items()]

    hidden = language.hidden_capitals
    # One translate() is far quicker than a replace() for each fold, but puts in only one character.
    single = {old: new for old, new in language.fold.items() if len(new) == 1}
    known = "".join(f" {tile}={stand_in}" for tile, stand_in in language.stand_ins.items())
    clusters = [("clusters", known, language.keyboard)]
    steps = [
        *replacing(hidden),
        *replacing(language.lower),
        ("lower",),
        *replacing({spare: kept for kept, spare in hidden.items()}),
        *replacing(language.respell),
        *[("jamo",)] * (language.tiling == JAMO),
        *replacing({old: new for old, new in language.fold.items() if old not in single}),
        ("translate", "".join(single), "".join(single.values())),
        *(clusters if language.tiling == CLUSTERS else replacing(language.stand_ins)),
    ]
    return "\n".join(map("\t".join, steps))


def _store_presets(connection: Connection) -> None:
    """A preset keeps what its dated history has shown: that its answers recur."""
    recurring = f"SELECT name FROM {SCHEMA}.game_rules WHERE answers_recur"
    seen = set(connection.exec_driver_sql(recurring).scalars())
    for rules in GAMES.values():
        store_rules(
            connection, replace(rules, answers_recur=rules.answers_recur or rules.game in seen)
        )


def store_rules(connection: Connection, rules: Rules) -> None:
    """Puts a game's row in place of any of that name."""
    table, row = f"{SCHEMA}.game_rules", {k: v for k, v in vars(rules).items() if k != "hard"}
    connection.exec_driver_sql(f"DELETE FROM {table} WHERE lower(name) = lower(?)", (rules.game,))
    places = ", ".join("?" * len(row))
    connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({places})", tuple(row.values()))


def _statements(twins: dict[str, str]) -> Iterator[str]:
    """All that the files say, and the same again in `main` for these names, of these kinds."""
    for name, kind in twins.items():
        if kind == "TABLE":
            yield f"CREATE VIEW main.{name} AS {_whole_table(name)}"
    for statement in duckdb.connect().extract_statements(_source()):
        yield statement.query
        if (subject := _SUBJECT.search(statement.query)) and subject[2] in twins:
            in_main = subject[0].replace(SCHEMA, "main").replace("ON TABLE", "ON VIEW")
            yield statement.query.replace(subject[0], in_main, 1)


def _uninstall(connection: Connection, objects: list[_Object]) -> list[_Object]:
    """Drops what an earlier install made and nobody has changed. Returns the rest of `main`."""
    originals = {
        (each.name, definition)
        for each in objects
        if each.schema == SCHEMA
        for definition in (each.definition or None, _whole_table(each.name))
    }
    own = []
    for each in objects:
        if each.schema == "main" and (each.name, each.definition) not in originals:
            own.append(each)
        elif each.schema in ("main", SCHEMA) and each.kind != "TABLE":
            connection.exec_driver_sql(f"DROP {each.kind} {each.schema}.{quoted(each.name)}")
    return own


def _objects(connection: Connection) -> list[_Object]:
    found = (_Object(*row) for row in connection.execute(_OBJECTS))
    # Only DuckDB 1 writes a schema before the functions that its own syntax stands for.
    return [
        each._replace(definition=each.definition.replace("main.list_", "list_")) for each in found
    ]


def _comments(connection: Connection, objects: list[_Object]) -> dict[str, str]:
    """The comments in `main`, each under what COMMENT ON calls its subject."""
    return {
        f"{each.kind} main.{quoted(each.name)}": each.comment
        for each in objects
        if each.schema == "main" and each.comment
    } | {
        f"COLUMN main.{quoted(table)}.{quoted(column)}": comment
        for table, column, comment in connection.execute(_COLUMN_COMMENTS)
    }


def _record(connection: Connection, texts: dict[str, str]) -> None:
    rows = (f"({literal(name)}, '{_digest(each)}')" for name, each in texts.items())
    connection.exec_driver_sql(f"DELETE FROM {SCHEMA}.installed")
    connection.exec_driver_sql(f"INSERT INTO {SCHEMA}.installed VALUES {', '.join(rows)}")


def _whole_table(name: str) -> str:
    """A query, as DuckDB writes it back in a view's definition."""
    return f"SELECT * FROM {SCHEMA}.{name};"


def _namespace(kind: str) -> str:
    """Tables and views cannot share a name. A macro may have the name of either."""
    return "TABLE" if kind == "VIEW" else kind
