"""Finding the files of a data package without importing it: some wrappers are slow, and some are under the GPL."""

from importlib.util import find_spec
from pathlib import Path

from wordlathe.errors import MachineError


def package_folder(package: str) -> Path | None:
    """Where a top-level package is installed, if it is."""
    spec = find_spec(package)
    return Path(spec.submodule_search_locations[0]) if spec and spec.submodule_search_locations else None


def data_file(package: str, relative: str) -> Path:
    """A file or folder inside an installed package."""
    folder = package_folder(package)
    if folder is None or not (folder / relative).exists():
        raise MachineError(
            f"The data file {package}/{relative} is missing. Its package is absent or of another version: "
            "install Wordlathe again, in an environment of its own."
        )
    return folder / relative
