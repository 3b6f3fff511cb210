"""The words that stand for a page where its link is pasted, far from the page's own notices."""

from collections.abc import Iterable, Sequence

from arbitre.translations import Status
from arbitre_site.language.strings import Strings
from arbitre_site.web.rendering import Frame
from arbitre_site.web.views.first_words import first_words
from arbitre_site.web.views.policy import Heading, PartView
from arbitre_site.web.views.rich_text import Passage, Segment
from arbitre_site.web.views.rules import Texts

_LENGTH = 260


def of_rule(t: Strings, frame: Frame, texts: Texts, lead: str = "") -> str:
    """In the page's language where that is current, and else in the official English."""
    passage, is_official = _best(t.language, texts)
    words = [passage.text, *(block.text for block in passage.blocks)]
    return of_words(t, frame, words, lead, is_official=is_official and not frame.is_primer)


def of_section(t: Strings, frame: Frame, heading: Heading, parts: Sequence[PartView]) -> str:
    """An infraction leads with its penalty, and says if that can be raised or lowered."""
    lead = ""
    if heading.penalty:
        varies = "-varies" if heading.variations else ""
        lead = t(f"preview.penalty{varies}", penalty=heading.penalty.text(t.language))
    shown = [part for part in parts if part.name == "definition"] or parts
    return of_rule(t, frame, shown[0], lead) if shown else lead


def of_words(
    t: Strings,
    frame: Frame,
    paragraphs: Iterable[Sequence[Segment]],
    lead: str = "",
    *,
    is_official: bool = False,
) -> str:
    """What limits their authority comes first, since applications cut the end off."""
    words = " ".join("".join(piece.text for piece in each) for each in paragraphs)
    said = [
        t("preview.old", edition=t.edition(frame.edition)) if frame.is_superseded else "",
        lead,
        "" if is_official else t("preview.unofficial"),
        first_words(words.replace("\n", " ").strip(), _LENGTH),
    ]
    return " ".join(filter(None, said))


def _best(language: str, texts: Texts) -> tuple[Passage, bool]:
    for found in texts.translations:
        if (found.language, found.status) == (language, Status.CURRENT):
            return found.passage, False
    note = texts.notes.get(language)
    if note and note.status is Status.CURRENT and (language != "en" or not texts.passage.text):
        return note.passage, False
    return texts.passage, True
