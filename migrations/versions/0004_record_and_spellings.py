"""Each step is a function, in the order of `upgrade`."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _tag_additions()


def _tag_additions() -> None:
    """The first release gave an added word no `sources`, which every word of a lexicon has."""
    op.execute(
        """UPDATE main.words SET sources = 'added' WHERE sources IS NULL
        AND dictionary IN (SELECT name FROM main.dictionaries WHERE bundled)"""
    )
    op.execute("DELETE FROM solver_core.hangman_terms WHERE trait = 'sources' AND value = ''")
