"""The page of Magic cards, with the files that `assets/js/cards/data.js` describes."""

from collections.abc import Iterator
from functools import partial

from arbitre.cards.survey import Survey
from arbitre_corpus.cards.model import Card
from arbitre_corpus.cards.store import CardStore
from arbitre_site.language.grounds import ground_in_words
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.shards import shard_of
from arbitre_site.web.site import Part, Site

_CARDS_IN_A_SHARD = 128
_INDEX = "data/cards/index.json"


def parts(site: Site) -> Iterator[Part]:
    """The cards name their grounds by place, so a new edition rewrites one small table."""
    yield Part("card page", partial(_pages, site))
    if site.cards and site.card_survey:
        data, jobs = partial(_data, site.cards, site.card_survey), site.card_survey.jobs()
        yield Part("cards", data, site.card_survey.version, is_long=True, groundwork=jobs)
        yield Part("card grounds", partial(_grounds, site.card_survey))
    else:
        yield Part("cards", lambda: [json_file(_INDEX, {"cards": 0})])


def _pages(site: Site) -> Iterator[File]:
    sources = site.cards.sources() if site.cards else []
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "card.html", "card.html", t("oracle.title"), sources=sources)


def _grounds(survey: Survey) -> Iterator[File]:
    table = [
        {"rules": ground.rules, "reason": ground.reason, "keyword": ground.keyword}
        | {code: ground_in_words(ground, Strings(code)) for code in LANGUAGES}
        for ground in survey.grounds
    ]
    yield json_file("data/cards/grounds.json", table)


def _data(store: CardStore, survey: Survey) -> Iterator[File]:
    cards, grounds = list(store.cards()), survey.by_card()
    shards: list[list[Card]] = [[] for _ in range(len(cards) // _CARDS_IN_A_SHARD + 1)]
    for card in cards:
        shards[shard_of(card.name, len(shards))].append(card)
    sizes = {"text": 0, "rulings": 0}
    for number, shard in enumerate(shards):
        texts = {card.name: _text(card, grounds[card.name]) for card in shard}
        rulings = {card.name: card.rulings for card in shard if card.rulings}
        for kind, content in (("text", texts), ("rulings", rulings)):
            file = json_file(f"data/cards/{kind}/{number}.json", content)
            sizes[kind] += len(file[1]) if content else 0
            yield file
    yield json_file("data/cards/names.json", _names(cards))
    yield json_file(_INDEX, {"cards": len(cards), "shards": len(shards), "bytes": sizes})


def _text(card: Card, grounds: list[int]) -> list[object]:
    return [card.faces, card.layout, grounds, len(card.rulings), card.namesakes]


def _names(cards: list[Card]) -> dict[str, object]:
    ranked = sorted(cards, key=lambda card: (card.is_novelty, not card.rank, card.rank))
    return {
        "ranked": sum(bool(card.rank) and not card.is_novelty for card in cards),
        "real": sum(not card.is_novelty for card in cards),
        "names": list(map(_in_both_languages, ranked)),
    }


def _in_both_languages(card: Card) -> str | list[str]:
    french = [face.french.name for face in card.faces]
    return [card.name, *french] if any(french) else card.name
