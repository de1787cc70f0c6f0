"""Dictionaries and their words, the views and the macro, users' edits, and saved searches."""

from alembic import op

revision = "0001"
down_revision = None

_LETTERS = ", ".join(
    f"l{at} VARCHAR GENERATED ALWAYS AS (CASE WHEN length >= {at} THEN word[{at}] END)"
    for at in range(1, 33)
)

_STATEMENTS = [
    """CREATE TABLE dictionaries (
        name VARCHAR NOT NULL,
        language VARCHAR NOT NULL,
        source VARCHAR NOT NULL,
        licence VARCHAR,
        word_count BIGINT NOT NULL,
        answer_count BIGINT NOT NULL,
        bundled BOOLEAN NOT NULL,
        profile VARCHAR NOT NULL
    )""",
    # No key or index: one would slow loading severalfold, and block a later rename of the
    # table. Rows are stored by dictionary and length, so DuckDB skips the others anyway.
    f"""CREATE TABLE words (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        length INTEGER NOT NULL,
        zipf DOUBLE,
        weight DOUBLE NOT NULL,
        is_answer BOOLEAN NOT NULL,
        acceptance DOUBLE NOT NULL,
        sources VARCHAR,
        {_LETTERS}
    )""",
    """CREATE TABLE word_edits (
        dictionary VARCHAR NOT NULL,
        word VARCHAR NOT NULL,
        display VARCHAR NOT NULL,
        action VARCHAR NOT NULL CHECK (action IN ('add', 'ban')),
        game VARCHAR
    )""",
    """CREATE TABLE trees (
        id INTEGER NOT NULL,
        dictionary VARCHAR NOT NULL,
        game VARCHAR NOT NULL,
        length INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        hard BOOLEAN NOT NULL,
        opener VARCHAR NOT NULL,
        total_guesses BIGINT NOT NULL,
        average DOUBLE NOT NULL,
        proven BOOLEAN NOT NULL
    )""",
    """CREATE TABLE tree_nodes (
        tree INTEGER NOT NULL,
        path VARCHAR NOT NULL,
        turn INTEGER NOT NULL,
        guess VARCHAR NOT NULL,
        candidates INTEGER NOT NULL,
        is_candidate BOOLEAN NOT NULL,
        average DOUBLE NOT NULL
    )""",
    "CREATE TABLE bundled_editions (name VARCHAR NOT NULL, edition INTEGER NOT NULL)",
    """CREATE TABLE opener_cache (
        dictionary VARCHAR NOT NULL,
        key VARCHAR NOT NULL,
        rank INTEGER NOT NULL,
        word VARCHAR NOT NULL,
        score DOUBLE NOT NULL
    )""",
    """CREATE VIEW word_letters AS
        SELECT dictionary, word, position, word[position] AS letter
        FROM (SELECT dictionary, word, unnest(range(1, length + 1)) AS position FROM words)""",
    """CREATE VIEW letter_frequency AS
        SELECT dictionary, length, word[position] AS letter, count(*) AS occurrences,
               count(*) FILTER (WHERE instr(word, word[position]) = position) AS words
        FROM (SELECT dictionary, length, word, unnest(range(1, length + 1)) AS position FROM words)
        GROUP BY ALL""",
    # A tile that is no hit is yellow while the guess's open copies of its letter, up to that
    # tile, are no more than the secret's open copies. The lambdas' parameters have odd names
    # so that they hide no column of the caller's.
    """CREATE MACRO feedback(guess, secret) AS
        CASE WHEN length(guess) = length(secret) THEN array_to_string([
            CASE
                WHEN guess[tile__] = secret[tile__] THEN 'G'
                WHEN NOT contains(secret, guess[tile__]) THEN 'B'
                WHEN len(list_filter(range(1, tile__ + 1), lambda other__:
                        guess[other__] = guess[tile__] AND secret[other__] <> guess[tile__]))
                  <= len(list_filter(range(1, length(guess) + 1), lambda other__:
                        secret[other__] = guess[tile__] AND guess[other__] <> guess[tile__]))
                THEN 'Y'
                ELSE 'B'
            END
            FOR tile__ IN range(1, length(guess) + 1)
        ], '') END""",
]


def upgrade() -> None:
    for statement in _STATEMENTS:
        op.execute(statement)
