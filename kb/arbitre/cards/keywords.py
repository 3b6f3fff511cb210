"""Where an ability uses a keyword of an edition, whose own titles give the list."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from arbitre.cards.abilities import Ability

# Titles that cards do not print as they stand. Nearly every card is cast, played or activated.
_WORDED = {
    "Activate": "",
    "Cast": "",
    "Play": "",
    "Counter": r"counter(?= (?:target|that|it|all|up to|the|each|them)\b)(?<!\d counter)|countered",
    "Double": r"doubles?(?! strike|-| team| agenda)",
    "Exile": r"(?<!in )(?<!from )(?<!into )exiles?",
    "Tap and Untap": r"(?:un)?taps?(?! step)",
    "Planeswalk": r"planeswalks?",
    "Set in Motion": r"sets? [\w ]{0,20}in motion",
    "Open an Attraction": r"opens? \w+ Attractions?",
    "Face a Villainous Choice": r"villainous choice",
    "Manifest": r"manifests?(?! dread)",
    "Monstrosity": r"monstrosity|monstrous",
    "Scry": r"scry|scries",
    "Landwalk": r"(?!planeswalk)[a-z]+walk",
    "Cycling": r"[a-z]*cycling|cycles?",
    "Kicker": r"(?:multi)?kicker|kicked",
    "Morph": r"(?:mega)?morph",
    "Phasing": r"phasing|phase[sd]?[ -](?:in|out)(?! which)",
    "Banding": r"banding|bands with other",
    "Partner": r"partner|friends forever|choose a Background|doctor's companion",
    "Companion": r"(?<!'s )companion",
    "Enchant": r"enchant",
    "Equip": r"equip",
    "Foretell": r"foretell|foretold",
    "Hidden Agenda": r"(?:hidden|double) agenda",
    "Daybound and Nightbound": r"daybound|nightbound",
    "Umbra Armor": r"(?:umbra|totem) armor",
    "Visit": r"(?<!to )visit",
    "∞ (Infinity)": r"∞",
}
# Those of them that a card can use without the first word of their title.
_TRACES = {
    "Face a Villainous Choice": "villainous",
    "Monstrosity": "monstro",
    "Scry": "scry scries",
    "Landwalk": "walk",
    "Cycling": "cycl",
    "Kicker": "kicke",
    "Phasing": "phas",
    "Banding": "band",
    "Partner": "partner friends background companion",
    "Foretell": "foret",
    "Hidden Agenda": "agenda",
    "Daybound and Nightbound": "bound",
    "Umbra Armor": "armor",
}
_COUNTED = re.compile(
    r"flying|\w+ strike|deathtouch|decayed|exalted|haste|hexproof|indestructible|lifelink|menace"
    r"|reach|shadow|trample|vigilance"
)
"""The keywords that a counter grants. A "storm counter" has nothing to do with storm."""
_OPENS = re.compile(r'(?:^|[.:•—\n"] ?|\}, |~, )$')


class Keywords:
    """A finder of keywords, given each one's title by its rule."""

    def __init__(self, titles: Mapping[str, str]) -> None:
        worded = {key: _WORDED.get(title, _inflected(title)) for key, title in titles.items()}
        self._patterns = {key: pattern for key, pattern in worded.items() if pattern}
        self._titles = titles
        self.rules = [(key, titles[key]) for key in self._patterns]
        self._traces = [(trace, key) for key, title in self.rules for trace in _traces(title)]

    def used_in(self, ability: Ability) -> Iterator[tuple[str, str]]:
        """The rule and the title of each keyword that an ability has, grants or speaks of."""
        keys, finder = self._finder(f"{ability.label} {ability.text}")
        found = filter(_is_keyword, finder.finditer(ability.text))
        for match in (finder.fullmatch(ability.label), *found):
            if match and match.lastindex:
                key = keys[match.lastindex - 1]
                yield key, self._titles[key]

    def masked(self, text: str) -> str:
        """The text with `<keyword>` for each keyword."""
        return self._finder(text)[1].sub("<keyword>", text)

    def _finder(self, text: str) -> tuple[list[str], re.Pattern[str]]:
        """Of the few keywords that a text may hold: one for them all is slow to compile and run."""
        lower = text.lower()
        keys = list(dict.fromkeys(key for trace, key in self._traces if trace in lower))
        return keys, _any_of(*(self._patterns[key] for key in keys))


@cache
def _any_of(*patterns: str) -> re.Pattern[str]:
    # An empty group after each tells which one matched.
    choice = "|".join(f"(?:{pattern})()" for pattern in patterns)
    return re.compile(rf"(?<![\w-])(?:{choice or '(?!)'})(?![\w-])", re.IGNORECASE)


def _traces(title: str) -> list[str]:
    """Letters of which a text that uses the keyword must hold one run."""
    return _TRACES.get(title, title.rstrip("!").partition(" ")[0].lower()).split()


def _inflected(title: str) -> str:
    first, space, rest = title.rstrip("!").partition(" ")
    return f"{re.escape(first)}(?:e?s|{re.escape(first[-1:])}?ed|d)?{re.escape(space + rest)}"


def _is_keyword(match: re.Match[str]) -> bool:
    before, after = match.string[: match.start()], match.string[match.end() :]
    if after.startswith(" counter") and not _COUNTED.fullmatch(match[0].lower()):
        return False
    # Inside a sentence, a capital marks a name or a type: a Storm Crow, a Mount.
    return not match[0][0].isupper() or bool(_OPENS.search(before))
