"""The syllabus in a real browser: its levels, its weights, and the links from before it."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from arbitre.study.syllabus import syllabus
from tests.site.auditing import faults
from tests.site.browsing import PHONE

DRAWS = """async level => {
    const { paperOf } = await import("../assets/js/study/paper.js");
    const { today } = await import("../assets/js/study/queue.js");
    const { cardsOn } = await import("../assets/js/study/deck.js");
    const [papers, rounds, standing] = [[], [], new Map()];
    const [toDateString, seen] = [Date.prototype.toDateString, {memory: {due: Infinity}}];
    for (let day = 0; day < 30; day++) {
        papers.push(paperOf({topic: "syllabus", level, seed: String(day), questions: 20}).cards);
        Date.prototype.toDateString = () => `day ${day}`;
        rounds.push(today(cardsOn("syllabus", level), level, standing).fresh);
        for (const card of rounds[day])
            standing.set(card, {...seen, kept: {wording: card.wording, reviews: [[1, 3]]}});
    }
    Date.prototype.toDateString = toDateString;
    return JSON.stringify({papers, rounds});
}"""


@pytest.mark.parametrize("level", syllabus().levels)
def test_papers_and_rounds_follow_the_weights(visit, primer_site, level):
    drawn = json.loads(visit(primer_site).open("en/exam.html?questions=1").evaluate(DRAWS, level))
    for draws in drawn.values():
        cards = [card for draw in draws for card in draw]
        assert all(level in card["paths"] for card in cards)
        assert all(len({card["family"] for card in draw}) == len(draw) for draw in draws)
        counts = Counter(card["topic"] for card in cards)
        shares = {id_: 100 * counts[id_] / len(cards) for id_ in syllabus().topics}
        weights = {id_: topic.weights[level] for id_, topic in syllabus().topics.items()}
        assert shares == pytest.approx(weights, abs=3)
    sorts = Counter(card["sort"] for draw in drawn["rounds"] for card in draw)
    assert sorts["question"] > sorts["ruling"] > sorts["recall"] > 0


def test_a_chosen_level_is_remembered_and_a_links_level_is_not(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    visitor.open("fr/study.html").select_option("[name=level]", "store-judge")
    page = visitor.open("fr/exam.html?level=competitive-judge")
    expect(page.locator("#paper")).to_contain_text("Arbitre de compétition", use_inner_text=False)
    page = visitor.open("fr/exam.html")
    page.wait_for_url("**level=store-judge&topic=syllabus**")
    page.click("#level a")
    expect(page.locator("main .notice").last).to_contain_text("rien d’officiel")
    assert faults(page) == []


def test_a_released_link_sets_the_paper_that_it_did(visit, real_site):
    link = "en/exam.html?topic=all&questions=20&minutes=20&seed=lyon&check=g33thk"
    page = visit(real_site).open(link)
    expect(page.locator(".card").first).to_have_attribute("data-card", "cloze:721.2")
    expect(page.locator("#trouble")).to_be_hidden()
