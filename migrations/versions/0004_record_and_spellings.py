"""Each step is a function, in the order of `upgrade`."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _tag_additions()
    _keep_rules_and_derive_answers()
    _add_spellings()
    _add_colours_and_first_letter()


def _tag_additions() -> None:
    """The first release gave an added word no `sources`, which every word of a lexicon has."""
    op.execute(
        """UPDATE main.words SET sources = 'added' WHERE sources IS NULL
        AND dictionary IN (SELECT name FROM main.dictionaries WHERE bundled)"""
    )
    op.execute("DELETE FROM solver_core.hangman_terms WHERE trait = 'sources' AND value = ''")


#: Each secret, as words.word has it. `marked` has those that a save copied into used_words.
_SECRETS = """CREATE TEMP TABLE secrets__ AS
    SELECT saved.* EXCLUDE (secret), coalesce(listed.word, secret) AS word
    FROM (
        SELECT id, game, dictionary, secret, list_contains(marked, secret) AS is_copied
        FROM solver_core.played, unnest(list_distinct(secrets)) AS each(secret)
    ) AS saved
    LEFT JOIN (
        SELECT dictionary, word, array_to_string(tiles, '') AS secret FROM main.words
        WHERE tiles IS NOT NULL
    ) AS listed USING (dictionary, secret)"""
#: The turns show a game's length and boards. Its limit is the usual one, unless it ended otherwise.
_RULES = """UPDATE solver_core.played AS saved SET
    length = length(regexp_extract(turns[1], ':([GYB]+)[^:]*$', 1)), boards = len(secrets),
    guess_limit = CASE WHEN NOT won THEN len(turns) ELSE greatest(
        len(turns), len(secrets) + coalesce(
            (SELECT guesses - boards FROM solver_core.game_rules WHERE name = saved.game), 5
        )
    ) END,
    answers = coalesce((SELECT list(word ORDER BY word) FROM secrets__ WHERE id = saved.id), [])"""
#: A game with other boards was never that game, and neither were its answers.
_STRANGERS = """UPDATE solver_core.played AS saved SET answers = []
    WHERE boards <> coalesce(
        (SELECT boards FROM solver_core.game_rules WHERE name = saved.game),
        CASE WHEN game = dictionary THEN 1 END
    )"""
_COPIES = """DELETE FROM solver_core.marked_words AS marked USING secrets__ AS saved
    WHERE is_copied AND marked.dictionary = saved.dictionary AND marked.game = saved.game
        AND marked.word = saved.word"""


def _keep_rules_and_derive_answers() -> None:
    """A saved game gains its rules. used_words becomes a view, of the record and of own marks."""
    connection = op.get_bind()
    indexes = connection.exec_driver_sql(
        """SELECT index_name, sql FROM duckdb_indexes()
        WHERE schema_name = 'solver_core' AND table_name IN ('played', 'used_words')"""
    ).all()
    columns = (
        "length INTEGER",
        "boards INTEGER",
        "guess_limit INTEGER",
        "hard BOOLEAN DEFAULT false",
    )
    for statement in (
        _SECRETS,
        # An index of the user's stops its table from being altered. It goes, and comes back,
        # only between transactions; that is safe, as this is a draft.
        *('DROP INDEX solver_core."{}"'.format(name.replace('"', '""')) for name, _ in indexes),
        "COMMIT; BEGIN",
        *(f"ALTER TABLE solver_core.played ADD {column}" for column in columns),
        "ALTER TABLE solver_core.played RENAME marked TO answers",
        "ALTER TABLE solver_core.used_words RENAME TO marked_words",
        # The installer replaces this, and then knows its twin in `main` for its own.
        "CREATE VIEW solver_core.used_words AS FROM solver_core.marked_words",
        *(_RULES, _STRANGERS, _COPIES, "DROP TABLE secrets__"),
        "COMMIT; BEGIN",
        *(sql.replace(".used_words(", ".marked_words(") for _, sql in indexes),
    ):
        connection.exec_driver_sql(statement)


def _add_spellings() -> None:
    """For the words that have several. A lexicon's new edition brings its own."""
    op.execute(
        """CREATE TABLE solver_core.shared_words (
            dictionary VARCHAR NOT NULL,
            word VARCHAR NOT NULL,
            display VARCHAR NOT NULL,
            zipf DOUBLE
        )"""
    )


def _add_colours_and_first_letter() -> None:
    """A user's own game gets Wordle's colours. The installer writes the presets again."""
    add = "ALTER TABLE solver_core.game_rules ADD COLUMN"
    op.execute(f"{add} colours VARCHAR DEFAULT 'green,yellow,grey orange,blue,grey'")
    op.execute(f"{add} first_letter BOOLEAN DEFAULT false")
