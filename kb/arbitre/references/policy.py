"""Finding what a text cites of the four documents, where a bare "section 2.1" is of its own."""

import re
from functools import cache

from arbitre.references.grammar import Citation, find_citations
from arbitre_corpus.numbers import APPENDIX

RULES_LABEL = "CR"
"""What a mention of the Comprehensive Rules as a whole cites, as one of the IPG cites `IPG`."""

_NAMES = {
    "IPG": r"IPG|Infraction Procedure Guide|[Gg]uide des procédures et infractions",
    "MTR": r"MTR|Tournament [Rr]ules|[Rr]ègles de tournoi",
    "JAR": r"JAR|Judging at Regular(?: REL| Rules Enforcement Level)?|Arbitrer en jeu convivial",
    RULES_LABEL: r"Comprehensive [Rr]ules|[Rr]ègles complètes",
}
_NAME = "|".join(_NAMES.values())
_MAY_NAME = re.compile("ourn|IPG|MTR|JAR|nfraction|Regular|convivial")
_NUMBER = r"[1-9][0-9]?(?:\.[1-9][0-9]?)?(?![0-9]|\.[0-9])"
_NOUN = r"(?:[Ss]ections?|[Cc]hapters?|[Cc]hapitres?)\s"
_MAGIC = r"(?:Magic(?:: The Gathering)?[®™]? )?"
_CITATION = re.compile(
    rf"\b(?:(?P<before>IPG|MTR|JAR)\s(?:{_NOUN})?|(?:(?P<named>{_NAME}),\s)?{_NOUN}"
    rf"|(?<=[^\W\d] \()(?=[1-9][0-9]?\.[0-9]{{1,2}}\)))(?P<number>{_NUMBER})"
    rf"(?=(?:\s(?:of|in|des?|du)\s(?:the\s|l’)?{_MAGIC}(?P<after>{_NAME}))?)"
    rf"|\b(?:(?P<owner>IPG|MTR)\s)?(?:Appendix|[Aa]nnexe)\s(?P<letter>[A-H])\b"
    rf"|\b(?P<whole>{_NAME})\b"
)
_LISTED = re.compile(rf"(?:,\s|\s(?:and|or|et|ou|to|à)\s|[–-])({_NUMBER})(?!\s[a-zé]{{4}})")
# "Constructed Tournament Rules" is a chapter's title, and "tournament rules" may be any.
_UNLIKE_A_NAME = re.compile(r"(?:Constructed|Limited|Team|Giant|Universal|Draft|Sanctioning) \Z")


@cache
def policy_citations(text: str, book: str) -> tuple[Citation, ...]:
    """In order. Each `first` is a section's key, a rule's number or the label of a document.

    Without a `book`, only what names its document counts.
    """
    rules = [cited for cited in find_citations(text) if len(cited.first) >= 3] if book else []
    found = list(rules)
    for match in _CITATION.finditer(text):
        name = next(filter(None, match.group("before", "named", "after", "owner", "whole")), "")
        label = next((label for label, n in _NAMES.items() if re.fullmatch(n, name)), book.upper())
        lead, end = match.span()
        if match["whole"]:
            if lead and not _UNLIKE_A_NAME.search(text, max(0, lead - 15), lead):
                found.append(Citation(lead, end, label, label, lead))
        elif label and label != RULES_LABEL:
            key = f"{label} {match['number'] or APPENDIX + ' ' + match['letter']}"
            start = lead if match["before"] or match["letter"] else match.start("number")
            found.append(Citation(start, end, key, key, lead))
            while match["number"] and (listed := _LISTED.match(text, end)):
                if ("." in listed[1]) != ("." in key):
                    break
                key, end = f"{label} {listed[1]}", listed.end()
                found.append(Citation(listed.start(1), end, key, key, listed.start(1)))
    return tuple(sorted(found, key=lambda cited: cited.start))


def sections_and_rules(text: str, book: str) -> list[Citation]:
    """The same, less the mentions of a whole document."""
    return [cited for cited in policy_citations(text, book) if cited.first not in _NAMES]


def documents_named(text: str) -> list[Citation]:
    """The mentions of a whole document in a text of the rules. Few texts have any."""
    if not _MAY_NAME.search(text):
        return []
    return [cited for cited in policy_citations(text, "") if cited.first in _NAMES]
