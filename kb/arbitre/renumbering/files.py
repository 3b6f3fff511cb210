"""A file of notes, which must come back byte for byte but for its citations."""

import stat
from dataclasses import dataclass
from pathlib import Path

from arbitre_corpus.atomic import write_atomically
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import read_limited
from arbitre_corpus.saved_text import text_and_encoding


@dataclass(frozen=True, slots=True)
class NotesFile:
    """Its text, with what is needed to write another in the same form."""

    text: str
    encoding: str
    byte_order_mark: bytes

    def encode(self, text: str) -> bytes:
        """The bytes of a file like this one."""
        return self.byte_order_mark + text.encode(self.encoding)


def read_notes(path: Path) -> NotesFile:
    """Any plain text. Line ends are not touched."""
    try:
        data = read_limited(path)
    except ArbitreError as error:
        raise ArbitreError(f"{path}: {error}") from None
    text, encoding = text_and_encoding(data)
    body = text.encode(encoding, errors="replace")
    if "\0" in text or text.startswith("%PDF-") or not data.endswith(body):
        raise ArbitreError(f"{path} is not plain text: save your notes as UTF-8 text or Markdown.")
    return NotesFile(text, encoding, data.removesuffix(body))


def save_notes(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Write a new file or, if asked, replace one whole, keeping its permissions and its links."""
    if not overwrite:
        if path.exists() or path.is_symlink():
            raise ArbitreError(f"{path} exists: name a new file, or overwrite with --in-place.")
        write_atomically(path, data)
        return
    real = path.resolve()
    mode = real.stat().st_mode
    if not stat.S_ISREG(mode) or not mode & stat.S_IWUSR:
        raise ArbitreError(f"{path} is read-only: write a new file with --out.")
    write_atomically(real, data)
    real.chmod(stat.S_IMODE(mode))
