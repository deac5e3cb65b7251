"""An in-memory MCP session, whose tools are LangChain tools."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from langchain_core.tools import BaseTool
from langchain_mcp_adapters.tools import load_mcp_tools
from mcp.server.fastmcp import FastMCP
from mcp.shared.memory import create_connected_server_and_client_session

from clausegraph.errors import Unavailable


@asynccontextmanager
async def connected(server: FastMCP) -> AsyncIterator[dict[str, BaseTool]]:
    """A session cancels the task that opened it when it fails, so it gets a task of its own."""
    ready: asyncio.Future[list[BaseTool]] = asyncio.get_running_loop().create_future()
    done = asyncio.Event()

    async def own() -> None:
        async with create_connected_server_and_client_session(server) as session:
            ready.set_result(await load_mcp_tools(session))
            await done.wait()

    owner = asyncio.create_task(own(), name="mcp session")
    try:
        either: list[asyncio.Future[Any]] = [ready, owner]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if owner.done():
            owner.result()
        yield {tool.name: tool for tool in ready.result()}
    finally:
        done.set()
        await asyncio.wait([owner])


async def call(tool: BaseTool, /, **arguments: object) -> dict[str, Any]:
    """A tool's answer. Only when invoked with a ToolCall does an error differ from ordinary text."""
    message = await tool.ainvoke({"type": "tool_call", "id": tool.name, "name": tool.name, "args": arguments})
    if message.status == "error":
        raise Unavailable(message.text)
    answer: dict[str, Any] = json.loads(message.text)
    return answer
