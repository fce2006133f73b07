"""The routes under /api, by topic."""
