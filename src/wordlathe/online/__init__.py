"""Outside services, used only when asked: Wikipedia, Wikidata, title dumps, dictionaries and chat models."""
