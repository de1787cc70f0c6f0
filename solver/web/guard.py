"""Who may ask, and what a browser may do with the answer. Every request passes through here."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from html import escape
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from solver.messages import LOCALES, voice_for
from solver.messages.web import Say
from solver.web.limits import Refusal
from solver.web.replies import failure

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect")),
    *(f"{kind} 'none'" for kind in ("base-uri", "form-action", "frame-ancestors")),
    # The browser itself then refuses to take any string for markup.
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
# It has no styles, since their files would be refused too.
_REFUSAL = """<!doctype html>
<html lang="{locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>word-solver</title>
<main><h1>word-solver</h1><p>{sentence}</p></main>
"""


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    #: What the server is called, besides its own addresses and localhost.
    names: Collection[str]
    token: str | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, app = Request(scope), self.app
        try:
            self._check_host(request)
            _check_origin(request)
            self._check_token(request)
        except Refusal as refusal:
            app = _turned_away(request, refusal)

        async def with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                headers.update(_HEADERS)
                if self._is_token(request.query_params.get("token", "")):
                    # The page's files are fetched without its address, so a cookie carries it.
                    cookie = f"{_cookie_name(request)}={self.token}"
                    headers.append("Set-Cookie", f"{cookie}; Path=/; HttpOnly; SameSite=Lax")
            await send(event)

        await app(scope, receive, with_headers)

    def _check_host(self, request: Request) -> None:
        """Another site could otherwise point its own name at this address, and read from it."""
        host = request.headers.get("host", "").lower()
        name, _, port = host.rpartition(":")
        name = (name if name and port.isdecimal() else host).removeprefix("[").removesuffix("]")
        if name not in (*_LOOPBACK, *self.names, request.scope["server"][0]):
            raise Refusal(Say.foreign_host(host=host[:100]), 403)

    def _check_token(self, request: Request) -> None:
        offered = (
            request.query_params.get("token", ""),
            request.cookies.get(_cookie_name(request), ""),
            re.sub("(?i)^bearer +", "", request.headers.get("authorization", "")),
        )
        if self.token and not any(map(self._is_token, offered)):
            raise Refusal(Say.token_needed(), 403)

    def _is_token(self, text: str) -> bool:
        return self.token is not None and compare_digest(text.encode(), self.token.encode())


def _check_origin(request: Request) -> None:
    """A link from another site may open the page. Nothing else may come from one."""
    own = f"http://{request.headers['host']}".lower()
    # An image or a script is fetched without an Origin, but with this.
    elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if request.headers.get("origin", own).lower() != own or (elsewhere and not _is_visit(request)):
        raise Refusal(Say.foreign_origin(), 403)


def _is_visit(request: Request) -> bool:
    """Whether a person is opening the page. Browsers say so outright only to localhost."""
    is_data = request.scope["path"].startswith(("/api/", "/page/", "/static/"))
    wants_page = "text/html" in request.headers.get("accept", "")
    return request.method == "GET" and wants_page and not is_data


def _cookie_name(request: Request) -> str:
    """A computer's servers all share its cookies, whatever their ports."""
    return f"solver-{request.scope['server'][1]}"


def _turned_away(request: Request, refusal: Refusal) -> Response:
    if not _is_visit(request):
        return failure(request, refusal.message, refusal.status)
    wanted = request.headers.get("accept-language", "")[:2]
    locale = wanted if wanted in LOCALES else "en"
    sentence = escape(voice_for(locale)(refusal.message))
    return HTMLResponse(_REFUSAL.format(locale=locale, sentence=sentence), refusal.status)
