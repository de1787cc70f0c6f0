"""Results and errors as JSON, worded for a program or for the page."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from solver import DatabaseError, Message, SolverError
from solver.messages import LOCALES, Text, Voice, voice_for
from solver.messages.plain import jsonable
from solver.web.limits import Refusal
from solver.web.texts import OPTION_LABELS, REWORDED, Page

#: Options of the public API that no request can set.
_OUT_OF_REACH = frozenset({"path", "timeout", "megabytes", "limit"})
_TURN = "{guess}:{marks}"
_COLOURS = {"G": Page.green(), "Y": Page.yellow(), "B": Page.grey()}


@dataclass(frozen=True)
class _WebVoice(Voice):
    """Leaves out a fix that names an option which the reader cannot set."""

    for_page: bool = False

    def sentences(self, text: Text, fields: Mapping[str, Any]) -> str:
        named = set(re.findall(r"{option\.(\w+)}", text.fix or ""))
        if named & _OUT_OF_REACH or (self.for_page and named - set(OPTION_LABELS)):
            text = replace(text, fix=None)
        if self.for_page:
            text = REWORDED.get(text.code, text)
        return super().sentences(text, fields)

    def vformat(self, format_string: str, args: Any, kwargs: Any) -> str:
        """The page teaches no notation for turns, so it names their colours."""
        if self.for_page and _TURN in format_string:
            colours = [_COLOURS.get(mark, mark) for mark in kwargs["marks"] if mark != ","]
            kwargs = {**kwargs, "marks": colours}
            format_string = format_string.replace(_TURN, "{guess} ({marks})")
        return super().vformat(format_string, args, kwargs)


def is_from_page(request: Request) -> bool:
    return str(request.scope["path"]).startswith("/page/")


def voice_of(request: Request) -> Voice:
    """English unless `locale` says otherwise. To the page, an option is its field's label."""
    locale = request.query_params.get("locale", "")
    plain = voice_for(locale if locale in LOCALES else "en")

    def label(option: str) -> str:
        return f"“{plain(OPTION_LABELS[option]())}”" if option in OPTION_LABELS else option

    voice = _WebVoice(**vars(plain), for_page=is_from_page(request))
    return replace(voice, option=label) if voice.for_page else voice


def json_reply(plain: Any, status: int = 200) -> Response:
    # A JSON request may hold half a surrogate pair, which an error would repeat.
    body = json.dumps(plain, ensure_ascii=False).encode(errors="replace")
    return Response(body, status, media_type="application/json")


def error_reply(request: Request, error: SolverError) -> Response:
    """The page gets its errors with status 200, as a browser logs any other as a fault."""
    status = 200 if is_from_page(request) else _status(error)
    return failure(request, error.message, status)


def failure(request: Request, message: str, status: int) -> Response:
    reply = json_reply({"error": described(message, voice_of(request))}, status)
    if status == 429:
        reply.headers["Retry-After"] = "1"
    return reply


def _status(error: SolverError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return 503 if isinstance(error, DatabaseError) else 400


def described(value: Any, voice: Voice) -> Any:
    """A message as its code, fields and sentence. Its fields may hold further messages."""
    if isinstance(value, Message):
        fields = {name: described(field, voice) for name, field in value.fields.items()}
        return {"code": value.code, "fields": fields, "message": voice(value)}
    if isinstance(value, list | tuple):
        return [described(item, voice) for item in value]
    return jsonable(value, voice)
