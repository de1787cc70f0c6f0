"""Games, the games played, and what the macros need to know of a dictionary, as rows.

The installer fills `languages`, and puts the presets into `game_rules`.
"""

from alembic import op

revision = "0003"
down_revision = "0002"

_TABLES = [
    """CREATE TABLE solver_core.languages (
        profile VARCHAR NOT NULL,
        alphabet VARCHAR NOT NULL,
        by_code_point VARCHAR NOT NULL,
        steps VARCHAR NOT NULL,
        stand_ins VARCHAR NOT NULL,
        tiles VARCHAR[] NOT NULL,
        has_clusters BOOLEAN NOT NULL
    )""",
    """CREATE TABLE solver_core.count_totals (
        dictionary VARCHAR NOT NULL,
        total DOUBLE NOT NULL
    )""",
    """CREATE TABLE solver_core.game_rules (
        name VARCHAR NOT NULL,
        dictionary VARCHAR NOT NULL,
        length INTEGER NOT NULL,
        boards INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        hard_mode VARCHAR,
        repeat_weight DOUBLE NOT NULL,
        answers_recur BOOLEAN NOT NULL
    )""",
    """CREATE TABLE solver_core.played (
        id INTEGER NOT NULL,
        game VARCHAR NOT NULL,
        dictionary VARCHAR NOT NULL,
        day DATE NOT NULL,
        turns VARCHAR[] NOT NULL,
        secrets VARCHAR[] NOT NULL,
        won BOOLEAN NOT NULL,
        opener VARCHAR NOT NULL,
        skill DOUBLE,
        luck DOUBLE,
        marked VARCHAR[] NOT NULL
    )""",
]


def upgrade() -> None:
    for statement in _TABLES:
        op.execute(statement)
