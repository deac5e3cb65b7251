"""Signing in and out, and the API's documentation page."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from api import sessions
from api.callers import Wired
from api.dashboard.pages import go, page
from clausegraph.store import users

router = APIRouter(include_in_schema=False)

_OURS = re.compile(r"/(dashboard|api/docs)([/?][!-~]*)?")  # so that signing in can lead to no other site


@router.get("/")
async def home() -> Response:
    return go("/dashboard")


@router.get("/sign-in")
async def sign_in_form(request: Request, next: str = "") -> Response:
    return page(request, "sign_in", next=next, refused=False)


@router.post("/sign-in")
async def sign_in(
    request: Request, services: Wired, token: Annotated[str, Form()] = "", next: Annotated[str, Form()] = ""
) -> Response:
    session = await users.open_session(services.pool, token.strip())
    if session is None:
        return page(request, "sign_in", 401, next=next, refused=True)
    response = go(next if _OURS.fullmatch(next) else "/dashboard")
    lifetime, secure = int(users.SESSION_LIFETIME.total_seconds()), request.url.scheme == "https"
    response.set_cookie(sessions.COOKIE, session, lifetime, secure=secure, httponly=True, samesite="lax")
    return response


@router.post("/sign-out")
async def sign_out(request: Request, services: Wired) -> Response:
    await users.close_session(services.pool, sessions.session_of(request) or "")
    response = go("/sign-in")
    response.delete_cookie(sessions.COOKIE, httponly=True)
    return response


@router.get("/api/docs")
async def api_docs(request: Request) -> Response:
    return page(request, "api_docs")
