"""The application: every route, behind one gate."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from opentelemetry.trace import Tracer
from prometheus_client import Histogram
from starlette.exceptions import HTTPException
from starlette.routing import Route

from api.dashboard import analyses as analysis_pages
from api.dashboard import contract_review, overview, review_queue, sign_in
from api.dashboard import flowdowns as flowdown_pages
from api.dashboard import portfolios as portfolio_pages
from api.dashboard import tickets as ticket_pages
from api.gate import Gate
from api.mcp_server import HttpEndpoint
from api.problems import respond_to
from api.routes import analyses, flowdowns, forms, operations, portfolios, reviews, tickets
from runtime.services import Services

_API = (analyses, portfolios, flowdowns, reviews, forms, tickets, operations)
_PAGES = (
    sign_in,
    overview,
    analysis_pages,
    contract_review,
    review_queue,
    ticket_pages,
    portfolio_pages,
    flowdown_pages,
)


async def create_app(services: Services, tracer: Tracer | None = None) -> FastAPI:
    mcp = await HttpEndpoint.create(services)
    app = FastAPI(
        title="Clausegraph",
        version=version("clausegraph"),
        summary=f"Checks contracts against the U.S. federal regulations. Packs: {', '.join(services.packs)}.",
        docs_url=None,
        redoc_url=None,
        lifespan=lambda _: mcp.sessions.run(),
        exception_handlers=dict.fromkeys((HTTPException, RequestValidationError), respond_to),
    )
    # One flat list, so that the gate finds the very route that the router will.
    app.routes.extend(route for module in (*_API, *_PAGES) for route in module.router.routes)
    app.routes.extend(operations.probes.routes)
    app.routes.append(Route("/mcp", mcp, methods=["GET", "POST", "DELETE"]))
    app.mount("/static", StaticFiles(packages=[("api.dashboard", "static"), ("clausegraph.reports.grid", "static")]))
    app.mount("/api/assets", StaticFiles(packages=[("fastapi_offline", "static")]))
    durations = Histogram(
        "clausegraph_request_seconds", "Time to answer a request", ["method", "route", "status"], registry=None
    )
    app.state.services, app.state.durations = services, durations
    app.add_middleware(Gate, routes=app.routes, pool=services.pool, durations=durations, tracer=tracer)
    if origins := services.settings.origins:
        # Without credentials: another origin must bring a token, and cannot borrow the cookie.
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["Authorization", "Idempotency-Key", "Mcp-Session-Id", "Mcp-Protocol-Version"],
            expose_headers=["Location", "Content-Disposition", "Mcp-Session-Id"],
        )
    return app
