"""A run, told for a terminal."""

from collections.abc import Iterator

from arbitre.engine.citing.events import ROUTINE, Event
from arbitre.engine.scenario.snapshot import Table
from arbitre.playing import Played
from arbitre_site.language.narration import (
    bare_keyword,
    card_name,
    counter_name,
    narrate,
    phrasebook,
    with_card_names,
    word_fact,
)
from arbitre_site.language.narration.layers import tell_layers


class RunSheet:
    """In one language."""

    def __init__(self, played: Played, language: str) -> None:
        self._scenario, self._run, self._language = played.scenario, played.run, language
        self._called = played.french if language == "fr" else {}
        self._words = phrasebook(language)["words"]

    def lines(self) -> Iterator[str]:
        """Each step's events, then the outcome, with the layers of each permanent that has any."""
        words, run = self._words, self._run
        yield " · ".join(filter(None, [self._scenario.title.get(self._language), run.edition]))
        for frame in run.frames:
            yield f"\n{words['step'].format(frame.step) if frame.step else words['set-up']}"
            told = [event for event in frame.events if event.kind not in ROUTINE]
            yield from map(self._event, told or frame.events[-1:])
        yield f"\n{words[f'outcome-{run.outcome}']}"
        for marker in run.frames[-1].table["markers"]:
            line = words[f"marker-{marker['state']}"].format(marker["number"], self._seat(marker))
            removals = words["removals"].format(marker["removals"]) if marker["removals"] else ""
            yield f"  {line}{removals}"
        if run.version > 1:
            yield from self._table(run.frames[-1].table)
            for row in run.frames[-1].table["objects"]:
                if row["zone"] == "battlefield" and row["layers"]:
                    yield from self._layers(row)
        for card, sentence in run.ignored:
            yield words["text-ignored"].format(card_name(card, self._called), sentence)
        for seat, answer in run.unused_answers:
            yield words["answer-unused"].format(self._seat({"seat": seat}), answer)

    def _event(self, event: Event) -> str:
        words, edition = self._words, self._run.edition
        rules = [
            words[f"cited-{r.status}"].format(
                r.number if r.edition == edition else f"{r.number} ({r.edition})", r.cited_edition
            )
            for r in event.references
        ]
        # In format 2 it is seldom the text that is silent: more often an answer is missing.
        is_open = event.category == "undetermined" and self._run.version > 1
        lead = words.get(f"lead-{'open' if is_open else event.category}", "")
        text = narrate(with_card_names(event, self._called), self._language, self._scenario.names)
        return f"  {lead}{text}" + (f" [{', '.join(rules)}]" if rules else "")

    def _seat(self, row: Table) -> str:
        return word_fact({"seat": row["seat"]}, self._language, self._scenario.names)

    def _table(self, table: Table) -> Iterator[str]:
        words = self._words
        for seat in table["seats"]:
            poison = words["table-poison"].format(seat["poison"]) if seat["poison"] else ""
            out = "" if seat["in_game"] else words["table-out"]
            yield f"  {words['table-life'].format(self._seat(seat), seat['life'])}{poison}{out}"
            for row in table["objects"]:
                zone = words.get(f"zone-{row['zone']}")
                if zone and (row["controller"] or row["owner"]) == seat["seat"]:
                    yield f"    {zone:21}{self._object(row)}"

    def _layers(self, row: Table) -> Iterator[str]:
        yield "\n" + self._words["table-layers"].format(card_name(row["name"], self._called))
        for step in tell_layers(row["layers"], self._language, self._scenario.names, self._called):
            lead = ", ".join(filter(None, [step["heading"], step["source"]]))
            yield f"  {lead}. {step['result']} [{step['rule']}]"
            yield from (f"    {reason['text']} [{reason['rule']}]" for reason in step["why"])

    def _object(self, row: Table) -> str:
        words = self._words
        notes = [
            card_name(row["name"], self._called),
            row["size"] and "/".join(map(str, row["size"])),
            row["tapped"] and words["table-tapped"],
            row["damage"] and words["table-damage"].format(row["damage"]),
            *(f"{counter_name(kind, self._language)} ×{n}" for kind, n in row["counters"].items()),
            *(bare_keyword(keyword, self._language) for keyword in row["keywords"]),
        ]
        return ", ".join(filter(None, notes))
