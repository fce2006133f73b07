"""The data and the code that make the models in the package. `training/README.md` says how to run them."""
