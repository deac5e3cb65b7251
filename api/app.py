"""The application: every route, behind one gate."""

import pkgutil
from importlib import import_module
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from opentelemetry.trace import Tracer
from prometheus_client import Histogram
from starlette.exceptions import HTTPException
from starlette.routing import Route

from api import dashboard
from api.gate import Gate
from api.mcp_server import HttpEndpoint
from api.problems import respond_to
from api.routes import analyses, flowdowns, forms, operations, portfolios, reviews, tickets
from runtime.services import Services

_API = (analyses, portfolios, flowdowns, reviews, forms, tickets, operations)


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
    pages = (import_module(each.name) for each in pkgutil.iter_modules(dashboard.__path__, "api.dashboard."))
    routers = [module.router for module in (*_API, *pages) if hasattr(module, "router")]
    # One flat list, so that the gate finds the very route that the router will.
    app.routes.extend(route for router in (*routers, operations.probes) for route in router.routes)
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
