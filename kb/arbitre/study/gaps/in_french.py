"""The French counterpart of a gap in an English rule."""

import re

from arbitre.study.cards import BLANK, Author
from arbitre.study.gaps.gap import Gap
from arbitre.study.material import Material
from arbitre.study.questions import written_gap
from arbitre.study.sentences import openings

# What follows a colon explains the answer, and so tells it.
_EXPLANATION = re.compile(rf"(?<={BLANK})([^:;«(]*?)\s[:;].*")


def french_prompt(
    material: Material, key: str, excerpt: str, gap: Gap
) -> tuple[str, Author | None]:
    """A sentence written for it, or else the translation or the note. Blank if none has the gap."""
    if not all(gap.french):
        return "", None
    if found := _framed(material, key, excerpt, gap) or written_gap(material, key, gap.english[0]):
        return found, Author()
    for french in (material.translated.get(key), material.noted.get(key)):
        if french and (found := _blanked(french.text, gap)):
            return found, french.author
    return "", None


def _framed(material: Material, key: str, excerpt: str, gap: Gap) -> str:
    """Many rules say one same thing, each of its own keyword."""
    heading = material.heading_of(key)
    if not gap.frame or heading not in material.keywords:
        return ""
    title = material.edition.text_of(heading)
    subject = rf"^{re.escape(title)} (?:is|represents) |instances of {re.escape(title)}(?:,| on) "
    if not re.search(subject, excerpt[: gap.span[0]], re.IGNORECASE):
        return ""
    name = material.named(title, material.keywords[heading]).read_in("fr")[0]
    return gap.frame.format(keyword=name)


def _blanked(text: str, gap: Gap) -> str:
    """The text up to the right word, if it holds that word once and nothing else tells it."""
    options = "|".join(map(re.escape, gap.french))
    pattern = re.compile(rf"(?<![\w+/-])(?:{options})(?![\w/-])", re.IGNORECASE)
    for _, excerpt in openings(text):
        if found := pattern.findall(excerpt):
            prompt = _EXPLANATION.sub(r"\1.", pattern.sub(BLANK, excerpt))
            is_fair = not re.search(gap.french_unless, prompt)
            is_alone = [each.lower() for each in found] == [gap.french[0].lower()]
            return prompt if is_alone and is_fair else ""
    return ""
