"""Telling who sent a request, and whether a browser sent it on that person's own behalf."""

import hmac
import re

from starlette.requests import Request

from api.access import Forbidden, Unauthenticated
from clausegraph.store import users
from clausegraph.store.database import Pool
from clausegraph.store.users import User

COOKIE = "clausegraph_session"
OPENING = 1024  # bytes of a form that must hold its CSRF token, so that a forged upload is refused unread

_FORM_TOKEN = re.compile(rb'\bcsrf(?:=|"\r\n\r\n)([0-9a-f]{64})')


def session_of(request: Request) -> str | None:
    """The cookie, unless a token takes its place."""
    return None if "authorization" in request.headers else request.cookies.get(COOKIE)


async def identify(pool: Pool, request: Request) -> User:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        user = await users.by_secret(pool, "token", token.strip())
    else:
        user = await users.by_secret(pool, "session", session) if (session := session_of(request)) else None
    if user is None:
        raise Unauthenticated("Sign in, or send `Authorization: Bearer TOKEN` with a token that is not revoked.")
    return user


def csrf_token(session: str) -> str:
    return hmac.new(session.encode(), b"csrf", "sha256").hexdigest()


def check_csrf_token(request: Request, session: str, opening: bytes) -> None:
    in_form = _FORM_TOKEN.search(opening[:OPENING])
    given = in_form[1] if in_form else request.headers.get("x-csrf-token", "").encode()
    if not hmac.compare_digest(given, csrf_token(session).encode()):
        raise Forbidden("This form is from an earlier sign-in, or another site. Go back, reload it and send it again.")


def check_origin(request: Request) -> None:
    """Browsers say where a request comes from, and no page can make them lie."""
    if site := request.headers.get("sec-fetch-site"):
        own = site in ("same-origin", "none")
    else:
        origin = request.headers.get("origin")
        own = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not own:
        raise Forbidden("This request came from another site, so it was refused.")
