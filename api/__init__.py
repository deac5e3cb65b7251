"""The service: the HTTP API, the dashboard, the product's MCP tools, and long-running workers."""
