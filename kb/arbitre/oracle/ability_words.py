"""The words before a dash that have no meaning in the rules."""

import re

_ABILITY_WORDS = (
    "will of the council|fathomless descent|council's dilemma|secret council|tempting offer|"
    "constellation|spell mastery|descend [48]|fateful hour|pack tactics|celebration|join forces|"
    "undergrowth|formidable|lieutenant|metalcraft|battalion|bloodrush|corrupted|disappear|"
    "ferocious|magecraft|threshold|addendum|alliance|converge|delirium|eminence|grandeur|"
    "hellbent|infusion|inspired|landfall|radiance|repartee|survival|adamant|channel|imprint|"
    "kinship|paradox|valiant|chroma|cohort|domain|enrage|flurry|heroic|morbid|parley|revolt|"
    "strive|coven|eerie|rally|renew|sweep|vivid|opus|raid|void"
)
"""The longest first."""
_FLAVOR_WORDS = r"(?!Max Speed|To Solve|Choose )[A-Z][a-z'-]+(?: [A-Za-z'-]+)* [A-Z][a-z'-]+[!?]?"
"""A title of several words. One word alone may be a keyword, as `Boast` is."""
_LABEL = re.compile(rf"^(?:(?i:{_ABILITY_WORDS})|{_FLAVOR_WORDS}) (?:—|--?) (?!•)")


def without_label(line: str) -> str:
    return _LABEL.sub("", line)
