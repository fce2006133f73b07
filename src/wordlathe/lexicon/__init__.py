"""Entries, sounds, categories, facts and meanings; building and opening the store."""
