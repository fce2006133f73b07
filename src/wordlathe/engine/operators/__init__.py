"""The few operators that plans are made of. Each turns a table of bindings into batches of longer ones."""
