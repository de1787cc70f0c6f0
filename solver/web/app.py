"""The application: the page's files, and the way from a request to its endpoint and back."""

import asyncio
import logging
import mimetypes
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from solver import Database, SolverError
from solver.messages import LOCALES
from solver.messages.plain import jsonable
from solver.messages.web import Say
from solver.web.activity import Activity, Job
from solver.web.bodies import body_parameters
from solver.web.call import Call, Settings
from solver.web.guard import Guard
from solver.web.limits import UPLOAD_LANES, Lane, new_lanes
from solver.web.replies import error_reply, failure, json_reply, voice_of
from solver.web.routes import API, PAGE, Endpoint

STATIC = Path(__file__).with_name("static")
VIEWS = ("/", "/hangman", "/find", "/record", "/sql", "/dictionaries")
#: What any request may carry, besides its endpoint's own parameters.
_ANYWHERE = ("locale", "token")


@dataclass(frozen=True)
class Site:
    """What is served. `activity` must be the database's progress callback."""

    database: Database
    activity: Activity
    settings: Settings = field(default_factory=Settings)
    lanes: dict[str, Lane] = field(default_factory=new_lanes)


def application(site: Site, names: Collection[str] = (), token: str | None = None) -> ASGIApp:
    # Windows takes these from its registry, where a script may be called plain text.
    for kind, suffix in (("text/javascript", ".js"), ("text/css", ".css")):
        mimetypes.add_type(kind, suffix)
    routes = [
        *(Route(view, _page) for view in VIEWS),
        *(
            Route(f"/{folder}/{name}", partial(_answer, site, each), methods=[each.method])
            for folder, endpoints in (("api", API), ("page", PAGE))
            for name, each in endpoints.items()
        ),
        Route("/page/progress", partial(_progress, site)),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _misdirected})
    return Guard(app, names, token)


async def _page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def _answer(site: Site, endpoint: Endpoint, request: Request) -> Response:
    try:
        async with (
            site.lanes[endpoint.lane].entered(),
            body_parameters(request, uploads=endpoint.lane in UPLOAD_LANES) as body,
        ):
            parameters = [*request.query_params.multi_items(), *body]
            call = Call(site.database, site.settings, voice_of(request), parameters)
            job = Job(request.headers.get("solver-job", ""))
            # Other work goes on to its end, as it may write, or find what is then kept.
            stoppable = _until_hang_up(job, request) if endpoint.lane == "query" else nullcontext()
            with site.activity.watching(job), stoppable:
                return await run_in_threadpool(_worked_out, endpoint, call)
    except SolverError as error:
        return error_reply(request, error)
    except ClientDisconnect:
        return Response(status_code=400)
    except Exception:
        logging.getLogger("uvicorn.error").exception("%r failed", request.scope["path"])
        return failure(request, Say.server_failed(), 500)


@contextmanager
def _until_hang_up(job: Job, request: Request) -> Iterator[None]:
    async def wait_for_hang_up() -> None:
        await request.receive()  # The body has been read, so nothing else can come.
        job.is_dropped = True

    waiting = asyncio.create_task(wait_for_hang_up())
    try:
        yield
    finally:
        waiting.cancel()


def _worked_out(endpoint: Endpoint, call: Call) -> Response:
    call.check_names([*endpoint.parameters.split(), *_ANYWHERE])
    call.choice("locale", LOCALES)
    result = endpoint.answer(call)
    return result if isinstance(result, Response) else json_reply(jsonable(result, call.voice))


async def _progress(site: Site, request: Request) -> Response:
    job = request.query_params.get("job", "")
    doing, share = site.activity.report(job) or (None, None)
    told = {"doing": doing, "share": share, "is_running": site.activity.is_running(job)}
    return json_reply(jsonable(told, voice_of(request)))


async def _misdirected(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    address = request.scope["path"][:100]
    if error.status_code != 405:
        return failure(request, Say.unknown_address(address=address), 404)
    allowed = (error.headers or {}).get("Allow", "GET")
    told = Say.wrong_method(address=address, method=request.method, methods=allowed)
    reply = failure(request, told, 405)
    reply.headers["Allow"] = allowed
    return reply
