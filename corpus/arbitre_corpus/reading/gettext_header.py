"""What the header of a gettext file says of its translation."""

import re

from babel.messages import Catalog

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import edition_id
from arbitre_corpus.reading.bilingual import main_language
from arbitre_corpus.reading.characters import plain

_LONGEST_CREDIT = 1_000
# Pages are published, and nobody agreed to have their address on them.
_ADDRESS = re.compile(r"<[^<>]*>|[^\s@]{1,64}@\S+")
_PLACEHOLDERS = {"", "none", "full name", "language", "anonymous", "automatically generated"}


def edition_of(stated: str) -> str:
    """The edition, if this is a date."""
    return edition_id(stated) if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", stated) else ""


def language_of(catalog: Catalog, given: str, texts: list[str]) -> str:
    """The language that the user gives, else that of the header, else that of the texts."""
    stated = re.match("[a-z]{2}(?![a-z])", (catalog.locale_identifier or "").lower())
    language = given or (stated[0] if stated else main_language(texts))
    if language == "en":
        raise ArbitreError("a gettext file holds a translation; name its language with --language.")
    return language


def credit_of(catalog: Catalog, listed: str) -> str:
    """Those `listed` in the credits entry, then the last translator and the team."""
    # An editor names the team after the language when it is given no other name.
    nobody = _PLACEHOLDERS | {(catalog.locale_identifier or "").lower()}
    if locale := catalog.locale:
        spellings = (locale.english_name, locale.display_name, locale.get_language_name("en"))
        nobody |= {name.lower() for name in spellings if name}
    parts = [*re.split("[;\n]", listed), catalog.last_translator, catalog.language_team]
    names = (" ".join(_ADDRESS.sub("", plain(part[:_LONGEST_CREDIT])).split()) for part in parts)
    return "; ".join(dict.fromkeys(n for n in names if n.lower() not in nobody))[:_LONGEST_CREDIT]
