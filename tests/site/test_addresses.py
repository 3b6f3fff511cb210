"""The addresses that people have bookmarked and cited. Add to them; remove none."""

import pytest

from tests.pocket_rules import FIRST, THIRD

PAGES = f"""index.html 100.html rule/100.2.html {FIRST}/index.html {THIRD}/index.html glossary.html
    keywords.html terms.html terms-fr.html search.html sources.html translations.html editions.html
    changes/index.html changes/{THIRD}.html changes/feed.xml compare.html number.html draft.html
    grand-melee.html code/index.html scenarios/index.html play.html study.html exam.html
    ../graph.json ../service-worker.js"""


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_promised_address_exists(pocket_site, language):
    assert [page for page in PAGES.split() if not (pocket_site / language / page).is_file()] == []
    assert 'id="100.2"' in (pocket_site / language / "100.html").read_text("utf-8")
