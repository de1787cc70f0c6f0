"""Every address that gives data, with what it takes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from solver.web.call import Call
from solver.web.endpoints import dictionaries, games, hangman, page, queries


class Endpoint(NamedTuple):
    answer: Callable[[Call], Any]
    parameters: str
    #: Which of `limits.new_lanes` it waits in.
    lane: str
    method: str = "GET"


#: The JSON API, under /api. It is documented, and what is released must keep working.
API = {
    "hint": Endpoint(games.hint, f"{games.GAME} {games.FACTS} n", "hint"),
    "nudge": Endpoint(games.nudge, f"{games.GAME} step board", "hint"),
    "try": Endpoint(games.try_word, f"{games.GAME} word", "hint"),
    "review": Endpoint(games.review, f"{games.GAME} secret", "hint"),
    "hangman": Endpoint(hangman.hint, f"{hangman.GAME} n", "hint"),
    "sql": Endpoint(queries.run, "query format", "query", "POST"),
    "dicts": Endpoint(dictionaries.listed, "", "lookup"),
    "ingest": Endpoint(dictionaries.ingest, dictionaries.INGEST, "ingest", "POST"),
}

#: What the page asks, under /page. The two are released together, so these may change.
PAGE = API | {
    "texts": Endpoint(page.texts, "", "lookup"),
    "choices": Endpoint(page.choices, "", "lookup"),
    "boards": Endpoint(games.boards, games.GAME, "lookup"),
    "advice": Endpoint(games.advice, games.GAME, "hint"),
    "typos": Endpoint(games.typos, games.GAME, "hint"),
    "word": Endpoint(games.word, f"{games.GAME} text", "lookup"),
    "picture": Endpoint(games.picture, f"{games.GAME} file", "picture", "POST"),
    "share": Endpoint(games.share, f"{games.GAME} text", "lookup", "POST"),
    "add-game": Endpoint(games.add, f"{games.GAME} name", "write", "POST"),
    "remove-game": Endpoint(games.remove, "name", "write", "POST"),
    "tiles": Endpoint(games.tiles, f"{games.GAME} text", "lookup"),
    "board-query": Endpoint(games.query, f"{games.GAME} board", "hint"),
    "categories": Endpoint(hangman.categories, "dictionary", "lookup"),
    "gallows": Endpoint(hangman.gallows, hangman.GAME, "lookup"),
    "gallows-query": Endpoint(hangman.query, hangman.GAME, "hint"),
    "find": Endpoint(dictionaries.find, dictionaries.FIND, "hint"),
    "length": Endpoint(dictionaries.playable_length, "dictionary", "hint"),
    "remove": Endpoint(dictionaries.remove, "name", "write", "POST"),
    "restore": Endpoint(dictionaries.restore, "name replace", "write", "POST"),
    "rows": Endpoint(queries.rows, "query", "query", "POST"),
    "schema": Endpoint(queries.schema, "", "hint"),
    "cookbook": Endpoint(queries.cookbook, "", "lookup"),
}
