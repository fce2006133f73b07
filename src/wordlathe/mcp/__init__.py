"""The Model Context Protocol server, which needs the `mcp` extra."""
