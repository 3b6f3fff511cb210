"""The edition that a text says it is."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from arbitre_corpus import catalogue
from arbitre_corpus.reading.cues import LANGUAGES, any_of, language_of, unaccented
from arbitre_corpus.reading.lines import Line

_MONTHS = {
    name[:length]: number
    for cues in LANGUAGES.values()
    for number, name in enumerate(map(unaccented, cues["months"]), start=1)
    for length in (3, 4, len(name))
    # It could be juin or juillet.
    if name[:length] != "jui"
}
_DAY = r"([0-9]{1,2}) ?(?:er|ᵉʳ|st|nd|rd|th|\.)?"
_DATE = re.compile(
    rf"\b(?:{_DAY} ([a-z]{{3,9}})\.?,? ([0-9]{{4}})"
    rf"|([a-z]{{3,9}})\.? {_DAY},? ([0-9]{{4}})"
    r"|([0-9]{4})[-/]([0-9]{2})[-/]([0-9]{2})"
    r"|([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4}|[0-9]{2}))\b"
)
_DATING = re.compile(unaccented(any_of("dating")))
_HINTING = re.compile(unaccented(any_of("hinting")))
_LABELLED = {
    code: re.compile(rf"\b(?:{'|'.join(cues['labels'])})\b[ :\[(]{{1,4}}(?:du )?(?=[0-9])")
    for code, cues in LANGUAGES.items()
}
_LONGEST_LINE = 600


def stated_edition(lines: list[Line], language: str) -> str:
    """The ISO date that these lines give to the rules in this language; empty if they give none.

    Pages also carry the dates of posts and updates, so a date counts only beside a cue.
    """
    texts = [line.text[:_LONGEST_LINE] for line in lines]
    texts = [text for text in texts if re.search("[0-9]{4}|[0-9]/[0-9]", text)]
    texts.sort(key=lambda text: language_of(text) not in (language, ""))
    own = _LABELLED.get(language)
    for text in texts:
        label = own.search(text) if own else None
        if label and (day := next(dates_in(text[label.end() :][:20], day_first=True), "")):
            return day
    day_first = LANGUAGES.get(language, {}).get("day_first", True)
    unlabelled = [unaccented(t) for t in texts if not any(p.search(t) for p in _LABELLED.values())]
    for text in unlabelled:
        cue = _DATING.search(text)
        if cue and (day := next(dates_in(text[cue.end() :][:80], day_first=day_first), "")):
            return day
    hinted = (text for text in unlabelled if _HINTING.search(text) or _DATE.fullmatch(text))
    days = (day for text in hinted for day in dates_in(text, day_first=day_first))
    return next(filter(catalogue.find, days), "")


def dates_in(text: str, *, day_first: bool) -> Iterator[str]:
    """Each real date in the text, in ISO form. `day_first` says how to take 04/02/2011."""
    for match in _DATE.finditer(unaccented(text)):
        a, b, c = filter(None, match.groups())
        if match[1]:
            orders = [(c, _MONTHS.get(b, 0), a)]
        elif match[4]:
            orders = [(c, _MONTHS.get(a, 0), b)]
        elif match[7]:
            orders = [(a, int(b), c)]
        else:
            orders = [(c, int(b), a), (c, int(a), b)][:: 1 if day_first else -1]
        for year, month, day in orders:
            century = 0 if len(year) == 4 else 1900 if year >= "93" else 2000
            with suppress(ValueError):
                yield date(century + int(year), month, int(day)).isoformat()
                break
