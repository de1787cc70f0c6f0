"""Every address that gives data, with what it takes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from solver.web.call import Call
from solver.web.endpoints import dictionaries, games, hangman, page, queries, record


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
    "candidates": Endpoint(games.candidates, f"{games.GAME} {games.FACTS} board n", "hint"),
    "find": Endpoint(dictionaries.found, f"{dictionaries.FIND} n", "hint"),
    "hangman": Endpoint(hangman.hint, f"{hangman.GAME} n", "hint"),
    "sql": Endpoint(queries.run, "query parameters format", "query", "POST"),
    "dicts": Endpoint(dictionaries.listed, "", "lookup"),
    "ingest": Endpoint(dictionaries.ingest, dictionaries.INGEST, "ingest", "POST"),
}

#: What the page asks, under /page. The two are released together, so these may change.
PAGE = {
    "texts": Endpoint(page.texts, "", "lookup"),
    "choices": Endpoint(page.choices, "", "lookup"),
    # Word games
    "boards": Endpoint(games.boards, games.PLAY, "lookup"),
    "tiles": Endpoint(games.tiles, f"{games.PLAY} text", "lookup"),
    "word": Endpoint(games.word, f"{games.PLAY} text", "lookup"),
    "share": Endpoint(games.share, f"{games.PLAY} text", "lookup", "POST"),
    "picture": Endpoint(games.picture, f"{games.PLAY} file", "picture", "POST"),
    "advice": Endpoint(games.advice, games.PLAY, "hint"),
    "typos": Endpoint(games.typos, games.PLAY, "hint"),
    "nudge": Endpoint(games.nudge, f"{games.PLAY} step", "hint"),
    "try": Endpoint(games.try_word, f"{games.PLAY} word", "hint"),
    "reviews": Endpoint(games.reviews, games.PLAY, "hint"),
    "secret": Endpoint(games.secret, games.PLAY, "hint"),
    "add-game": Endpoint(games.add, f"{games.PLAY} name replace", "write", "POST"),
    "remove-game": Endpoint(games.remove, "name", "write", "POST"),
    # The record
    "record": Endpoint(record.figures, "", "hint"),
    "standing": Endpoint(record.standing, f"{games.PLAY} day", "lookup"),
    "save": Endpoint(record.save, f"{games.PLAY} day replace", "write", "POST"),
    "delete-played": Endpoint(record.delete, "id day turn", "write", "POST"),
    "import-games": Endpoint(record.import_games, record.IMPORT, "ingest", "POST"),
    # Hangman
    "categories": Endpoint(hangman.categories, "dictionary", "lookup"),
    "gallows": Endpoint(hangman.gallows, hangman.PLAY, "lookup"),
    "hangman": Endpoint(hangman.hint, hangman.PLAY, "hint"),
    "hangman-secret": Endpoint(hangman.secret, "dictionary category", "hint"),
    "hangman-nudge": Endpoint(hangman.nudge, hangman.PLAY, "hint"),
    "hangman-review": Endpoint(hangman.review, hangman.PLAY, "hint"),
    # Dictionaries
    "find": Endpoint(dictionaries.find, dictionaries.FIND, "hint"),
    "length": Endpoint(dictionaries.playable_length, "dictionary", "hint"),
    "ingest": API["ingest"],
    "remove": Endpoint(dictionaries.remove, "name", "write", "POST"),
    "restore": Endpoint(dictionaries.restore, "name replace", "write", "POST"),
    # SQL
    "board-query": Endpoint(games.query, f"{games.PLAY} board", "hint"),
    "gallows-query": Endpoint(hangman.query, hangman.PLAY, "hint"),
    "rows": Endpoint(queries.rows, "query", "query", "POST"),
    "schema": Endpoint(queries.schema, "", "hint"),
    "cookbook": Endpoint(queries.cookbook, "", "lookup"),
}
