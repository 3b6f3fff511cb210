"""The words before a dash that have no meaning in the rules."""

import re

_ABILITY_WORDS = (
    "adamant|addendum|alliance|battalion|bloodrush|celebration|channel|chroma|cohort|constellation|"
    "converge|corrupted|council's dilemma|coven|delirium|descend [48]|disappear|domain|eerie|"
    "eminence|enrage|fateful hour|fathomless descent|ferocious|flurry|formidable|grandeur|hellbent|"
    "heroic|imprint|infusion|inspired|join forces|kinship|landfall|lieutenant|magecraft|metalcraft|"
    "morbid|opus|pack tactics|paradox|parley|radiance|raid|rally|renew|repartee|revolt|"
    "secret council|spell mastery|strive|survival|sweep|tempting offer|threshold|undergrowth|"
    "valiant|vivid|void|will of the council"
)
_FLAVOR_WORDS = r"(?!Max Speed|To Solve|Choose )[A-Z][a-z'-]+(?: [A-Za-z'-]+)* [A-Z][a-z'-]+[!?]?"
"""A title of several words. One word alone may be a keyword, as `Boast` is."""
_LABEL = re.compile(rf"^(?:(?i:{_ABILITY_WORDS})|{_FLAVOR_WORDS}) (?:—|--?) (?!•)")


def without_label(line: str) -> str:
    return _LABEL.sub("", line)
