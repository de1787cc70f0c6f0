"""Files that a user offers to a query of their own, as tables."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from solver.db.file.sandbox import OwnTable
from solver.errors import UsageError
from solver.files.opening import scratch_folder
from solver.files.options import Listed, TableReading
from solver.files.query import Queried
from solver.language import Language
from solver.messages.sql import Say
from solver.progress import Progress


@contextmanager
def own_tables(
    lists: Mapping[str, Listed], reading: TableReading, progress: Progress
) -> Iterator[list[OwnTable]]:
    for name in lists:
        if not isinstance(name, str) or not re.fullmatch(r"[^\W\d]\w*", name):
            raise UsageError(Say.bad_table_name(name=name))
    with scratch_folder() as folder:
        tables = []
        for name, listed in lists.items():
            file = Queried.of(listed, Language("und"), {**reading, "query": None}, folder)
            table, notes = file.as_table(name)
            tables.append(table)
            for note in notes:
                progress(note, None)
        yield tables
