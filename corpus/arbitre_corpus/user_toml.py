"""Reading a TOML file that a person has written, with errors that name the fault."""

import tomllib
from collections.abc import Mapping
from typing import Any

from arbitre_corpus.errors import ArbitreError


def read_toml(data: bytes, name: str) -> dict[str, Any]:
    """The top table of the file of this name."""
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ArbitreError(f"{name} is not UTF-8, as TOML must be: save it as UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ArbitreError(f"{name} is not valid TOML: {error}.") from None


def refuse_unknown(table: Mapping[str, object], known: tuple[str, ...], place: str) -> None:
    """A misspelt key would otherwise be ignored in silence."""
    for field in table:
        if field not in known:
            raise ArbitreError(f"{place}: `{field}` is not one of {', '.join(known)}.")
