"""Turning any failure into a response: JSON for the API, a page for the dashboard."""

import json
import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import psycopg
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.datastructures import URL
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from api.access import Forbidden, Unauthenticated
from api.dashboard.pages import go, page
from clausegraph.errors import BadInput, ClausegraphError, Conflict, NotFound, TooLarge, Unavailable
from clausegraph.store import purge

logger = logging.getLogger(__name__)

_STATUSES: dict[type[ClausegraphError], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    BadInput: 422,
    Unavailable: 503,
}
_CODES = {status: kind.code for kind, status in _STATUSES.items()} | {400: BadInput.code, 405: "wrong_method"}
_EXPECTED = (ClausegraphError, RequestValidationError, HTTPException, psycopg.OperationalError, TimeoutError)


class Detail(BaseModel):
    field: str
    message: str


class Problem(BaseModel):
    error: str = Field(description="A stable code, such as bad_input or conflict")
    message: str = Field(description="The cause and the remedy")
    details: list[Detail] = Field(description="The fields at fault")


def status_of(error: ClausegraphError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


async def respond_to(request: Request, error: Exception) -> Response:
    status, message, details = _explain(await _purged(request, error) or error)
    headers = dict(getattr(error, "headers", None) or {})
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    is_page = request.scope["path"].startswith(("/dashboard", "/sign-", "/api/docs"))
    if is_page and "text/html" in request.headers.get("accept", ""):
        if status == 401:
            return _to_sign_in(request)
        return page(request, "problem", status, title=HTTPStatus(status).phrase, message=message)
    body = {"error": _CODES.get(status, "internal"), "message": message, "details": details}
    return Response(json.dumps(body), status, headers, "application/json")  # escaped, as it may echo a lone surrogate


def _to_sign_in(request: Request) -> Response:
    """Afterwards, back to the page that was asked for, or to the one whose form was lost."""
    lost = request.method != "GET" and request.url.path != "/sign-out"
    back = request.url if request.method == "GET" else URL(request.headers.get("referer", "/dashboard"))
    return go("/sign-in", next=f"{back.path}?{back.query}".rstrip("?"), done="expired" if lost else None)


async def _purged(request: Request, error: Exception) -> NotFound | None:
    """A purge between two statements of a request can break it anywhere, and is no fault in the code."""
    analysis_id = request.path_params.get("analysis_id")
    if analysis_id and not isinstance(error, _EXPECTED):
        with suppress(psycopg.Error):
            if await purge.is_erased(request.app.state.services.pool, analysis_id):
                return NotFound(f"Analysis {analysis_id} has just been purged.")
    return None


def _explain(error: Exception) -> tuple[int, str, list[dict[str, str]]]:
    match error:
        case BadInput(field=str(field)):
            return status_of(error), str(error), [{"field": field, "message": str(error)}]
        case ClausegraphError():
            return status_of(error), str(error), []
        case RequestValidationError():
            details = [{"field": _field(entry), "message": entry["msg"]} for entry in error.errors()[:20]]
            return 422, f"{details[0]['field']}: {details[0]['message'].rstrip('.')}.", details
        case HTTPException():
            return error.status_code, error.detail, []
        case psycopg.OperationalError() | TimeoutError():
            logger.warning("The database failed (%s).", type(error).__name__)
            return 503, "The database cannot be used now. Try again shortly.", []
    logger.error("A request failed.", exc_info=error)
    return 500, "Clausegraph failed on this request. The server's log says where.", []


def _field(entry: dict[str, Any]) -> str:
    source, *path = entry["loc"]
    return source if entry["type"] == "json_invalid" or not path else ".".join(map(str, path))
