"""Rules without numbers, as passages under stable slugs."""

import hashlib
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from arbitre_corpus.document import Document, Extent, Rule
from arbitre_corpus.reading.bilingual import main_language
from arbitre_corpus.reading.cues import unaccented
from arbitre_corpus.reading.lines import Line, is_prose
from arbitre_corpus.reading.openings import EXAMPLE, RUN_ON_EXAMPLE
from arbitre_corpus.reading.unwrapping import unwrap

_KNOWN = tomllib.loads(Path(__file__).with_name("known_prose.toml").read_text(encoding="utf-8"))
_LONGEST_KNOWN = 50_000
_SLUG_WORDS = 5
_LETTER = re.compile("[a-zA-Z0-9]")


def known_prose(text: str) -> dict[str, Any] | None:
    """The catalogued prose that ends this text, however it was saved and whatever title it got."""
    if len(text) > _LONGEST_KNOWN:
        return None
    letters = "".join(_LETTER.findall(text)).lower().encode()
    for prose in _KNOWN["prose"]:
        if hashlib.sha256(letters[-prose["length"] :]).hexdigest() == prose["sha256"]:
            return dict(prose)
    return None


def read_prose(lines: list[Line], language: str) -> tuple[Document, ...]:
    """Known prose at its catalogued boundaries; any other at its titles and paragraphs."""
    text = " ".join(line.text for line in lines)
    known = known_prose(text)
    rules = _catalogued(text, known) if known else _by_paragraph(unwrap(lines))
    if not rules:
        return ()
    language = language or main_language([rule.text for rule in rules])
    extent = Extent(False, tuple(rule.key for rule in rules))
    return (Document(known["edition"] if known else "", language, extent, rules),)


def _catalogued(text: str, known: dict[str, Any]) -> tuple[Rule, ...]:
    passages = known["passages"]
    spans = []
    position = list(_LETTER.finditer(text))[-known["length"]].start()
    for passage in passages:
        start, position = _find(passage.get("heading") or passage["opens"], text, position)
        spans.append((start, position if "heading" in passage else start))
    ends = [start for start, _ in spans[1:]] + [len(text)]
    rules = []
    for passage, (_, start), end in zip(passages, spans, ends, strict=True):
        own, *examples = RUN_ON_EXAMPLE.split(text[start:end].strip(" |"))
        if "resumes" in passage and examples:
            cut = _find(passage["resumes"], examples[-1], 0)[0]
            own, examples[-1] = f"{own}\n{examples[-1][cut:]}".strip(), examples[-1][:cut].strip()
        rules.append(Rule(passage["slug"], own, tuple(examples), title=passage["title"]))
    return tuple(rules)


def _find(words: str, text: str, start: int) -> tuple[int, int]:
    """Where the letters of `words` next stand, whatever lies between them."""
    pattern = "[^a-zA-Z0-9]*".join(_LETTER.findall(words))
    match = re.compile(pattern, re.IGNORECASE | re.ASCII).search(text, start)
    return match.span() if match else (len(text), len(text))


def _by_paragraph(paragraphs: list[Line]) -> tuple[Rule, ...]:
    gathered: list[tuple[str, list[str], list[str]]] = []
    for line, following in zip(paragraphs, [*paragraphs[1:], None], strict=False):
        if gathered and (cue := EXAMPLE.match(line.text)):
            gathered[-1][2].extend(RUN_ON_EXAMPLE.split(line.text[cue.end() :]))
        elif not is_prose(line.text) and following and is_prose(following.text):
            gathered.append((line.text, [], []))
        else:
            if not gathered or not gathered[-1][0]:
                gathered.append(("", [], []))
            own, *examples = RUN_ON_EXAMPLE.split(line.text)
            gathered[-1][1].append(own)
            gathered[-1][2].extend(examples)
    rules = []
    seen: Counter[str] = Counter()
    for title, texts, examples in gathered:
        title = title or " ".join(texts[0][:200].split()[:_SLUG_WORDS]).rstrip(".,;:")
        slug = "-".join(re.findall("[a-z0-9]+", unaccented(title)))
        # A slug must never pass for the number of a chapter or a section.
        slug = slug if slug[:1].isalpha() else f"passage-{slug}".rstrip("-")
        seen[slug] += 1
        rules.append(Rule(slug, "\n".join(texts), tuple(examples), seen[slug], title))
    return tuple(rules)
