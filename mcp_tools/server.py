"""The MCP servers. `api/` adds the product's own tools to the first with `add_tool`."""

import inspect
import logging
from typing import Any

from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations

from clausegraph.store.mirror_source import Source
from mcp_tools.catalogue import CatalogueTools
from mcp_tools.texts import TextTools

_INSTRUCTIONS = (
    "U.S. federal regulations (the eCFR) as of a date. Identifiers are strings. Check each answer's `status`: "
    "only `not_found` says anything about the law, and `unavailable` is an outage."
)


def regulation_server(source: Source, **options: Any) -> FastMCP:
    """All ten regulation tools. `options` go to FastMCP."""
    return server_of(TextTools(source), CatalogueTools(source), with_schemas=True, **options)


def server_of(*groups: object, with_schemas: bool = False, **options: Any) -> FastMCP:
    """Only outside callers get schemas for the answers: the SDK checks the schema itself twice in every call."""
    root = logging.getLogger()
    handlers, level = list(root.handlers), root.level
    server = FastMCP("clausegraph", _INSTRUCTIONS, **options)
    root.handlers = handlers  # FastMCP sets up logging for the whole process, which is not its to do
    root.setLevel(level)
    for group in groups:
        for name, tool in inspect.getmembers(group, inspect.iscoroutinefunction):
            if not name.startswith("_"):
                server.add_tool(tool, annotations=ToolAnnotations(readOnlyHint=True), structured_output=with_schemas)
    return server
