"""All the MCP tools, over standard input and output or over HTTP."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial

from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.server.fastmcp import FastMCP
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import ToolAnnotations
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from api import actions
from api.product_tools import Call, ProductTools
from api.sessions import check_origin
from clausegraph.store.users import User
from graph.drain import drain
from mcp_tools.server import regulation_server
from runtime.services import Services


async def serve_stdio(services: Services, name: str) -> None:
    """Like any command, this has the database itself, acts as an admin and runs its own threads."""
    server = await _server(services, lambda _: User(name=name, role="admin"), partial(drain, services))
    await server.run_stdio_async()


class HttpEndpoint:
    """Streamable HTTP, behind the gate. `sessions.run()` must be open while it serves."""

    def __init__(self, server: FastMCP, origins: Collection[str]) -> None:
        server.streamable_http_app()  # makes the session manager
        self.sessions = server.session_manager
        self._origins = origins

    @classmethod
    async def create(cls, services: Services) -> "HttpEndpoint":
        server = await _server(services, _sender, partial(actions.settled, services))
        return cls(server, services.settings.origins)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if request.headers.get("origin") not in self._origins:  # the protocol demands this, token or no token
            check_origin(request)
        # Told who is calling, the SDK keeps each session to the user who opened it.
        scope["user"] = AuthenticatedUser(AccessToken(token="", client_id=scope["state"]["user"].name, scopes=[]))
        await self.sessions.handle_request(scope, receive, send)


def _sender(call: Call) -> User:
    request = call.request_context.request
    assert request is not None
    user: User = request.state.user
    return user


async def _server(
    services: Services, user_of: Callable[[Call], User], finish: Callable[[Sequence[str]], Awaitable[object]]
) -> FastMCP:
    # The SDK's check of the Host header guards servers that have no sign-in; here it would only break proxies.
    any_host = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    server = regulation_server(await services.regulations.source(), transport_security=any_host)
    tools = ProductTools(services, user_of, finish)
    for tool in (tools.evaluate_clause, tools.get_analysis, tools.check_portfolio, tools.get_portfolio):
        server.add_tool(tool, annotations=ToolAnnotations(readOnlyHint=False, destructiveHint=False))
    for reader in (tools.trace_finding, tools.list_flow_downs):
        server.add_tool(reader, annotations=ToolAnnotations(readOnlyHint=True))
    return server
