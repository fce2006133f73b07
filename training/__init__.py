"""The data and the code that make the models in the package. docs/reader.md says how to train the reader."""
