"""Our own data files, and those of a data package, which is not imported: some are slow, and some under the GPL."""

import json
import lzma
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordlathe.errors import MachineError

DATA = Path(__file__).parent.parent / "data"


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


def read_extract(name: str) -> dict[str, Any]:
    """What `training/extracts.py` kept of a package that is too large to depend on."""
    return dict(json.loads(lzma.decompress((DATA / f"{name}.json.xz").read_bytes())))
