"""Data packages and the knowledge files in, a store out. Searches import only `cache`."""
