"""The routes under /api, by topic, which docs/web.md lists. No request names a file or an address."""
