"""Writing the file that `--out` names."""

import os
from pathlib import Path

from arbitre_corpus.atomic import write_atomically
from arbitre_corpus.errors import ArbitreError


def write_out(out: Path, data: bytes) -> None:
    """The whole file or nothing. A link stays a link, and a pipe or a device is written into."""
    if out.is_dir():
        raise ArbitreError(f"{out} is a folder: give --out the name of a file.")
    try:
        if out.exists() and not out.is_file():
            out.write_bytes(data)
        else:
            write_atomically(Path(os.path.realpath(out)), data)
    except FileExistsError:
        raise ArbitreError(f"{out} cannot be written: {out.parent} is not a folder.") from None
    except OSError as error:
        raise ArbitreError(f"{out} cannot be written: {error.strerror}.") from None
