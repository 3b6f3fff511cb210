"""What a user names for adding: a file, a folder of files or a web address."""

import os
from pathlib import Path

from arbitre_corpus.cards.recognising import holds_cards
from arbitre_corpus.errors import ArbitreError

_SUFFIXES_OF_NO_TEXT = {
    *(".css", ".js", ".json", ".ini", ".db", ".woff", ".woff2", ".ttf", ".mo"),
    *(".png", ".jpg", ".jpeg", ".gif", ".svg", ".ico", ".webp"),
}


def is_url(target: str) -> bool:
    """Whether this names a web address rather than a path."""
    return target.lower().startswith(("http://", "https://"))


def targets_in(target: str, library: Path) -> list[str]:
    """The target or, for a folder, its files, less what a browser or a desktop leaves there."""
    folder = Path(target)
    if not target:
        raise ArbitreError("An empty path names no file.")
    if is_url(target) or not os.path.isdir(target):  # noqa: PTH112 (Path's raises on a long name)
        return [target]
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        pages = {Path(name).stem for name in names}
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__MACOSX"))
            # `page_files` or `page_fichiers` holds the pictures of a saved `page.html`.
            and not ("_" in name and name.rpartition("_")[0] in pages)
            and Path(parent, name).resolve() != library.resolve()
        ]
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += (path for path in paths if path.is_file() and _is_wanted(path))
    if not found:
        raise ArbitreError(f"{folder}: this folder holds no document.")
    return sorted(map(str, found))


def _is_wanted(file: Path) -> bool:
    return file.suffix.lower() not in _SUFFIXES_OF_NO_TEXT or holds_cards(file)


def _refuse(error: OSError) -> None:
    raise ArbitreError(f"{error.filename}: it cannot be read ({error.strerror}).")
