"""An object's way through the layers, in English or French."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from arbitre_site.language.narration import card_name, fill, keyword_name, phrasebook, word_fact

Row = Mapping[str, Any]


def tell_layers(
    account: Row, language: str, names: Sequence[str] = (), called: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    """From the `layers` of a table's row: what is printed, then each step, all as plain text.

    Each has a `heading` with its `rule`, a `source` and its card's `text`, the `result`, whether it
    `applied`, and `why`: sentences as `text` and `rule`. `called` gives cards their French names.
    """
    voice, before = LayerVoice(language, names, called or {}), account["printed"]
    first = {"heading": voice.say("printed"), "rule": "613.1", "source": "", "text": ""}
    told = [first | {"result": voice.whole(before), "applied": True, "why": []}]
    for step in account["steps"]:
        after = step["after"]
        result = " ".join(voice.changes(before, after)) if after else voice.say("not-applied")
        hides = next((r for r in step["reasons"] if r["kind"] == "face-down"), None)
        told.append(
            {
                "heading": voice.say("layer-face-down" if hides else f"layer-{step['layer']}"),
                "rule": (hides or step)["rule"],
                "source": voice.source(step),
                "text": step["text"],
                "result": result or voice.say("no-change"),
                "applied": bool(after),
                "why": [{"text": voice.reason(r), "rule": r["rule"]} for r in step["reasons"]],
            }
        )
        before = after or before
    return told


class LayerVoice:
    def __init__(self, language: str, names: Sequence[str], called: Mapping[str, str]) -> None:
        self._language, self._names, self._called = language, names, called
        self._book = phrasebook(language)["layers"]

    def say(self, key: str, **facts: Any) -> str:
        return fill(self._book[key], facts, self._language, self._names)

    def source(self, step: Row) -> str:
        counted = (self.say("counters", amount=n, counter=k) for k, n in step["counters"].items())
        return ", ".join(counted) or card_name(step["source"], self._called)

    def reason(self, reason: Row) -> str:
        others = [{"object": card_name(name, self._called)} for name in reason["others"]]
        is_of_counters = not others and f"{reason['kind']}-counters" in self._book
        return self.say(reason["kind"] + "-counters" * is_of_counters, others=others)

    def whole(self, now: Row) -> str:
        colors = self._joined(self._book[f"adjective-{color}"] for color in now["colors"])
        said = [self.type_line(now), colors or self._book["adjective-colorless"], _size(now)]
        abilities = [self.say("has", abilities=self._abilities(now["abilities"]))]
        return " ".join([" · ".join(filter(None, said)) + ".", *abilities * bool(now["abilities"])])

    def changes(self, before: Row, now: Row) -> Iterator[str]:
        if now["name"] != before["name"]:
            yield (
                self.say("name", name={"object": card_name(now["name"], self._called)})
                if now["name"]
                else self.say("no-name")
            )
        if now["controller"] != before["controller"]:
            yield self.say("controller", player={"seat": now["controller"]})
        if self.type_line(now) != self.type_line(before):
            yield self.say("types", types=self.type_line(now))
        if now["colors"] != before["colors"]:
            colors = [self._book[color] for color in now["colors"]]
            yield self.say("colors" if colors else "colorless", colors=colors)
        if lost := [each for each in before["abilities"] if each not in now["abilities"]]:
            is_all = lost[1:] and not now["abilities"]
            yield self.say("loses-all" if is_all else "loses", abilities=self._abilities(lost))
        if gained := [each for each in now["abilities"] if each not in before["abilities"]]:
            yield self.say("gains", abilities=self._abilities(gained))
        if now["size"] and now["size"] != (before["size"] or [0, 0]):
            yield self.say("size" if before["size"] else "size-so-far", size=_size(now))

    def type_line(self, now: Row) -> str:
        """English puts supertypes first and `creature` last; French does the opposite."""
        types = sorted(now["types"], key=lambda word: word == "creature")
        words = [self._book.get(f"type-{word}", word) for word in (*now["supertypes"], *types)]
        line = " ".join(words[::-1] if self._language == "fr" else words) or self._book["no-type"]
        line = re.sub(r"^créature (?=artefact|enchantement)", "créature-", line)
        line = line[0].upper() + line[1:]
        return " — ".join(filter(None, [line, " ".join(map(self.subtype, now["subtypes"]))]))

    def subtype(self, word: str) -> str:
        return self._book.get(f"type-{word}", word.title())

    def _abilities(self, abilities: list[str]) -> list[str]:
        """A bare keyword is one word in lower case. Any other ability is quoted."""
        return [
            keyword_name(each, self._language)
            if each.replace("-", "").isalpha() and each.islower()
            else self.say("quoted", text=each.removesuffix("."))
            for each in abilities
        ]

    def _joined(self, words: Iterable[str]) -> str:
        return word_fact(list(words), self._language)


def _size(now: Row) -> str:
    return "/".join(map(str, now["size"] or ()))
