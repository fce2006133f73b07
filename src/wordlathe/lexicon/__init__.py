"""An opened store: entries, sounds, categories, facts and meanings."""
