"""What every request passes through before its body is read: sign-in, roles, CSRF and the size limit."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass

from opentelemetry.trace import Tracer
from prometheus_client import Histogram
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.routing import BaseRoute, Match, Mount
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api import access, sessions
from api.problems import respond_to
from api.telemetry import record_span
from clausegraph.contracts.limits import FILE_BYTES, MEGABYTE
from clausegraph.store.database import Pool

logger = logging.getLogger(__name__)

BODY_BYTES = 8 * MEGABYTE
UPLOAD_BYTES = FILE_BYTES + MEGABYTE
_UPLOADS = {
    "POST /analyses",
    "POST /dashboard/new",
    "POST /flowdowns",
    "POST /dashboard/flowdowns",
    "POST /portfolios",
    "POST /dashboard/portfolios",
    "POST /tickets/{ticket_id}/resolve",
    "POST /tickets/resolve",
    "POST /dashboard/tickets/{ticket_id}",
}
_PUBLIC_BYTES = 4096
_DATABASE_PATIENCE = 10  # seconds
_ROUTINE = ("/health", "/metrics", "/static", "/analyses/{analysis_id}/summary")  # polled, so logged only at debug

_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
}


@dataclass(frozen=True)
class Gate:
    app: ASGIApp
    routes: Sequence[BaseRoute]
    pool: Pool
    durations: Histogram
    tracer: Tracer | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._answer(scope, receive, send)
        elif scope["type"] == "lifespan":
            await self.app(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status, request = time.perf_counter(), 0, Request(scope)
        method = "GET" if request.method == "HEAD" else request.method
        path = self._path_of({**scope, "method": method})

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["cache-control"] = "no-cache" if path in ("/static", "/api/assets") else "no-store"
            await send(message)

        try:
            await self.app(scope, await self._admit(request, method, path, receive), send_guarded)
        except ClientDisconnect:
            pass
        except Exception as error:
            response = await respond_to(request, error)
            if not status:
                await response(scope, receive, send_guarded)
        if path is not None:
            self._observe(request, method, path, status, time.perf_counter() - started)

    def _path_of(self, scope: Scope) -> str | None:
        """The template of the route that will answer. One that has none is in no table, and so is closed."""
        for route in self.routes:
            if route.matches(scope)[0] is Match.FULL:
                if isinstance(route, Mount):
                    return route.path if scope["method"] == "GET" else None
                return getattr(route, "path_format", "")
        return None

    async def _admit(self, request: Request, method: str, path: str | None, receive: Receive) -> Receive:
        action = f"{method} {path}"
        if action in access.PUBLIC:
            if method != "GET":
                sessions.check_origin(request)
            return _Body(request, receive, _PUBLIC_BYTES)
        async with asyncio.timeout(_DATABASE_PATIENCE):
            user = request.state.user = await sessions.identify(self.pool, request)
        if path is None:
            raise self._unmatched(request.scope)
        access.require(user, action)
        body = _Body(request, receive, UPLOAD_BYTES if action in _UPLOADS else BODY_BYTES)
        if method != "GET" and (session := sessions.session_of(request)):
            sessions.check_origin(request)
            sessions.check_csrf_token(request, session, await body.peek(sessions.OPENING))
        return body

    def _unmatched(self, scope: Scope) -> HTTPException:
        if allowed := [method for method in ("GET", "POST", "DELETE") if self._path_of({**scope, "method": method})]:
            return HTTPException(405, f"Use {' or '.join(allowed)} here.", {"Allow": ", ".join(allowed)})
        return HTTPException(404, "There is nothing at this address.")

    def _observe(self, request: Request, method: str, path: str, status: int, seconds: float) -> None:
        self.durations.labels(method, path, status).observe(seconds)
        user = getattr(request.state, "user", None)
        named = getattr(request.state, "analysis_id", None) or request.path_params.get("analysis_id")
        ids = {"analysis_id": named} if named and status < 400 else {}  # a refused one is only what the caller typed
        told = {"method": method, "route": path, "status": status, "user": user and user.name, **ids}
        level = logging.DEBUG if path.startswith(_ROUTINE) and status < 400 else logging.INFO
        logger.log(level, "A request was answered.", extra={**told, "ms": round(seconds * 1000, 1)})
        if self.tracer:
            by_convention = {"http.request.method": method, "http.route": path, "http.response.status_code": status}
            record_span(self.tracer, f"{method} {path}", seconds, by_convention | ids)


class _Body:
    """A request's body, cut off as soon as it passes the limit, whatever its headers claim."""

    def __init__(self, request: Request, receive: Receive, limit: int) -> None:
        self._receive = receive
        self._limit = limit
        self._seen = 0
        self._peeked: list[Message] = []
        self._check(int(request.headers.get("content-length", 0)))

    async def __call__(self) -> Message:
        return self._peeked.pop(0) if self._peeked else await self._next()

    async def peek(self, size: int) -> bytes:
        while self._seen < size and (not self._peeked or self._peeked[-1].get("more_body")):
            self._peeked.append(await self._next())
        return b"".join(message.get("body", b"") for message in self._peeked)

    async def _next(self) -> Message:
        message = await self._receive()
        self._seen += len(message.get("body", b""))
        self._check(self._seen)
        return message

    def _check(self, size: int) -> None:
        if size > self._limit:  # FastAPI turns any other exception from a body into a 400
            limit = f"{self._limit // MEGABYTE} MB" if self._limit >= MEGABYTE else f"{self._limit} bytes"
            raise HTTPException(413, f"The request is larger than {limit}, which is the limit. Split it.")
