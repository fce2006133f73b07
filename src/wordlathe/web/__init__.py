"""The workbench: a page served on this machine only. docs/web.md describes it and its routes."""
