"""The workbench: a page served on this machine only. docs/web.md describes it and its API.

`static/` is the page: plain JavaScript modules, read when the server starts, which never build markup from text.
"""
