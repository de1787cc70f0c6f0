"""Reading a request's body, and no more of it than its limit."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import parse_qsl

from anyio import fail_after
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message as Event

from solver import UsageError
from solver.messages import Message
from solver.messages.web import Say
from solver.web.call import Parameters
from solver.web.limits import (
    BODY_KILOBYTES,
    MOST_VALUES,
    SILENCE_SECONDS,
    UPLOAD_MEGABYTES,
    Refusal,
)


@asynccontextmanager
async def body_parameters(request: Request, uploads: bool) -> AsyncIterator[Parameters]:
    """The fields of a form or of a JSON object. Uploaded files last until the block ends."""
    if request.method != "POST":
        yield []
        return
    if uploads:
        most, told = UPLOAD_MEGABYTES * 10**6, Say.upload_too_large(megabytes=UPLOAD_MEGABYTES)
    else:
        most, told = BODY_KILOBYTES * 1000, Say.body_too_large(kilobytes=BODY_KILOBYTES)
    limited = _limited(request, most, told)
    try:
        yield await _fields(limited)
    finally:
        await limited.close()


async def _fields(request: Request) -> Parameters:
    kind = request.headers.get("content-type", "")
    try:
        # Starlette would take the bytes that `curl -d` leaves unescaped for Latin-1.
        if kind.startswith("application/x-www-form-urlencoded"):
            text = (await request.body()).decode()
            return parse_qsl(text, True, errors="strict", max_num_fields=MOST_VALUES)
        if kind.startswith("multipart/form-data"):
            form = await request.form(max_files=MOST_VALUES, max_fields=MOST_VALUES)
            return form.multi_items()
        return list((await request.json()).items())
    except (HTTPException, ValueError, AttributeError, RecursionError, TimeoutError):
        raise UsageError(Say.unreadable_body()) from None


def _limited(request: Request, most: int, told: Message) -> Request:
    """Starlette has such a limit too, but its refusal is neither JSON nor names the limit."""
    if int(request.headers.get("content-length", 0)) > most:
        raise Refusal(told, 413)
    received = 0

    async def receive() -> Event:
        nonlocal received
        # A phone that drops off in the middle of an upload would otherwise keep its lane.
        with fail_after(SILENCE_SECONDS):
            event = await request.receive()
        received += len(event.get("body", b""))
        if received > most:
            raise Refusal(told, 413)
        return event

    return Request(request.scope, receive)
