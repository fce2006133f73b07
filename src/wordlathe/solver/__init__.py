"""Whole jobs: everything that the command line, the web page and the assistant server can be asked to do."""
