"""The options that commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Language(StrEnum):
    """A language that Arbitre's own words come in."""

    EN = "en"
    FR = "fr"


class Book(StrEnum):
    """A tournament document."""

    IPG = "ipg"
    JAR = "jar"
    MTR = "mtr"


LibraryOption = Annotated[
    Path | None,
    typer.Option(
        "--library",
        envvar="ARBITRE_LIBRARY",
        metavar="DIR",
        help="The library folder. By default, one in your user data folder.",
    ),
]
EditionOption = Annotated[
    str, typer.Option("--edition", help="A date, a set code, latest, 2004-draft or melee-prose.")
]
DocumentOption = Annotated[
    Book | None,
    typer.Option(
        "--document", case_sensitive=False, help="A tournament document, in place of the rules."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
