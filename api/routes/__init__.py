"""The JSON API. Who may call each route is in `api.access`."""

from typing import Any

from fastapi import APIRouter, Depends
from fastapi.security import HTTPBearer

from api.problems import Problem


def api_router(tag: str) -> APIRouter:
    problems: dict[int | str, dict[str, Any]] = {
        "4XX": {"model": Problem, "description": "Refused; nothing was stored"},
        503: {"model": Problem, "description": "The database or the eCFR cannot be used now"},
    }
    # The dependency only documents the token. The gate has already checked it.
    return APIRouter(tags=[tag], responses=problems, dependencies=[Depends(HTTPBearer(auto_error=False))])
