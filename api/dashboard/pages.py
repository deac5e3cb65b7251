"""Rendering a page. Every value is escaped, and no template marks one as safe."""

from functools import cache, partial
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from api import access, labels, sessions
from api.dashboard import decisions, marked_contract, marks
from clausegraph.domain.contract import Clause
from clausegraph.domain.report import DISCLAIMER
from clausegraph.reports import details, wording
from clausegraph.reports.html import templates

# A page shows only these, so that no link can put words of its own in the product's mouth.
NOTICES = {
    "approve": "Approved.",
    "reject": "Rejected.",
    "escalate": "Escalated to an admin.",
    "claim": "Claimed. Others will leave it to you.",
    "release": "Released to the queue.",
    "reopen": "Reopened for review.",
    "answered": "Your answers are recorded.",
    "resolved": "The ticket is resolved, and its threads are running again.",
    "watching": "The eCFR is already being asked. Reload this page in a moment.",
    "expired": "Your sign-in had expired, so what you sent was not recorded. Sign in, and send it again.",
    "purged": "The contract was erased.",
}


def page(request: Request, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    user, session = getattr(request.state, "user", None), sessions.session_of(request)
    values.setdefault("notice", NOTICES.get(request.query_params.get("done", "")))
    csrf = sessions.csrf_token(session) if user and session else ""
    visit = {"user": user, "csrf": csrf, "may": partial(access.may, user), "here": partial(_here, request)}
    return HTMLResponse(_templates().get_template(f"{template}.html").render(**visit, **values), status)


def go(path: str, **query: object) -> RedirectResponse:
    return RedirectResponse(_link(path, query), 303)


def item_path(analysis_id: str, position: int) -> str:
    """By position, because a clause list may choose ids that no address can hold."""
    return f"/dashboard/analyses/{analysis_id}/items/{position}"


def _here(request: Request, path: str = "", /, **changes: object) -> str:
    """This page or another, with the filters of this one."""
    return _link(path or request.scope["path"], {**request.query_params, "done": None, **changes})


def _link(path: str, query: dict[str, object]) -> str:
    kept = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(kept)}" if kept else path


def _printable(value: object) -> object:
    """Control characters in a contract could reorder the words around them."""
    return wording.printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _templates() -> Environment:
    environment = templates("api.dashboard", "templates").overlay(finalize=_printable, auto_reload=False)
    environment.globals.update(
        labels=labels, wording=wording, details=details, marks=marks, item_path=item_path, disclaimer=DISCLAIMER
    )
    environment.globals.update(decisions=decisions, contract=marked_contract)
    environment.filters.update(number="{:,}".format, for_page=labels.for_page)
    environment.filters["link"] = lambda item: item_path(item.analysis_id, item.position)
    environment.tests["clause"] = lambda subject: isinstance(subject, Clause)
    return environment
