"""Settings for outside services. `WORDLATHE_NAME` in the environment wins over `name` in the config file."""

import os
import re
import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import urlsplit

from wordlathe.errors import InputError
from wordlathe.folding import printable


@dataclass(frozen=True, slots=True)
class Settings:
    contact: str = ""
    wikipedia_url: str = "https://en.wikipedia.org"
    wikidata_url: str = "https://query.wikidata.org"
    dumps_url: str = "https://dumps.wikimedia.org"
    wiktionary_url: str = "https://en.wiktionary.org"
    urban_url: str = "https://api.urbandictionary.com"
    # No default, so that a puzzle goes only where the user has said.
    model_url: str = ""
    model_key: str = field(default="", repr=False)
    # Thinking counts toward this cap, and can take tens of thousands of tokens.
    model_max_tokens: str = "32000"

    @property
    def most_tokens(self) -> int:
        if not re.fullmatch(r"[1-9][0-9]{0,8}", number := re.sub("[,_]", "", self.model_max_tokens)):
            raise InputError(
                f"WORDLATHE_MODEL_MAX_TOKENS (or model_max_tokens in {config_file()}) must be a number such as 32000."
            )
        return int(number)

    def address(self, service: str, path: str) -> str:
        """The address of a path at a service. The setting may already hold the beginning of the path, or all of it."""
        base: str = getattr(self, f"{service}_url").rstrip("/")
        if not _is_address(base):
            raise InputError(
                f"WORDLATHE_{service.upper()}_URL (or {service}_url in {config_file()}) must be an address such as "
                "https://example.org or http://localhost:8080, with no password and no `?`."
            )
        given, steps = urlsplit(base).path, path.split("/")
        shared = max(n for n in range(1, len(steps) + 1) if given.endswith("/".join(steps[:n])))
        return "/".join([base, *steps[shared:]])


def config_file() -> Path:
    """Where the config file is looked for. It need not exist."""
    if home := os.environ.get("WORDLATHE_HOME"):
        return Path(home).expanduser() / "config.toml"
    import platformdirs

    return platformdirs.user_config_path("wordlathe", appauthor=False) / "config.toml"


def load_settings() -> Settings:
    """The settings in force. No message quotes a value, since any of them may be a misplaced key."""
    names = [setting.name for setting in fields(Settings)]
    values = _configured(names)
    values |= {name: value for name in names if (value := os.environ.get(f"WORDLATHE_{name.upper()}", "").strip())}
    if "model_url" not in values and (address := os.environ.get("OPENAI_BASE_URL", "").strip()):
        # That key belongs to that address, and is sent to no other.
        values = {"model_url": address, "model_key": os.environ.get("OPENAI_API_KEY", "").strip(), **values}
    return Settings(**values)


def _configured(names: list[str]) -> dict[str, str]:
    path = config_file()
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        spot = str(error).rpartition(" (at ")[2].rstrip(")") if " (at " in str(error) else "it is not UTF-8"
        raise InputError(f'{path} is not valid TOML ({spot}). Write each setting as name = "value".') from None
    for name, value in table.items():
        if name not in names:
            raise InputError(f"{path} has an unknown setting, {printable(name[:16])}. Known: {', '.join(names)}.")
        if not isinstance(value, str) and name != "model_max_tokens":
            raise InputError(f"In {path}, the value of {name} must be in quotes.")
    return {name: text for name, value in table.items() if (text := str(value).strip())}


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        well_formed = parts.scheme in ("http", "https") and parts.port != 0 and (parts.hostname or "").encode("idna")
    except ValueError:
        return False
    return bool(well_formed) and text.isprintable() and "@" not in parts.netloc and not set(text) & set("?# ")
