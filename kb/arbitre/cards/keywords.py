"""Where an ability uses a keyword of an edition, whose own titles give the list."""

import re
from collections.abc import Iterator, Mapping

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
        self.rules = [(key, titles[key]) for key, pattern in worded.items() if pattern]
        # An empty group after each tells which one matched.
        choice = "|".join(f"(?:{pattern})()" for pattern in worded.values() if pattern)
        pattern = rf"(?<![\w-])(?:{choice or '(?!)'})(?![\w-])"
        self._any = re.compile(pattern, re.IGNORECASE)

    def used_in(self, ability: Ability) -> Iterator[tuple[str, str]]:
        """The rule and the title of each keyword that an ability has, grants or speaks of."""
        found = filter(_is_keyword, self._any.finditer(ability.text))
        for match in (self._any.fullmatch(ability.label), *found):
            if match and match.lastindex:
                yield self.rules[match.lastindex - 1]

    def masked(self, text: str) -> str:
        """The text with `<keyword>` for each keyword."""
        return self._any.sub("<keyword>", text)


def _inflected(title: str) -> str:
    first, space, rest = title.rstrip("!").partition(" ")
    return f"{re.escape(first)}(?:e?s|{re.escape(first[-1:])}?ed|d)?{re.escape(space + rest)}"


def _is_keyword(match: re.Match[str]) -> bool:
    before, after = match.string[: match.start()], match.string[match.end() :]
    if after.startswith(" counter") and not _COUNTED.fullmatch(match[0].lower()):
        return False
    # Inside a sentence, a capital marks a name or a type: a Storm Crow, a Mount.
    return not match[0][0].isupper() or bool(_OPENS.search(before))
