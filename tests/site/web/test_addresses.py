"""The addresses that people have bookmarked and cited. Add to them; remove none."""

from pathlib import Path

import pytest

from arbitre import engine
from arbitre_site.web.views.source import engine_modules
from tests.pocket_rules import FIRST, THIRD

PAGES = f"""index.html 100.html rule/100.2.html {FIRST}/index.html {THIRD}/index.html glossary.html
    keywords.html terms.html terms-fr.html search.html sources.html translations.html editions.html
    changes/index.html changes/{THIRD}.html changes/feed.xml compare.html number.html draft.html
    grand-melee.html code/index.html scenarios/index.html play.html study.html exam.html
    offline.html card.html board.html ../graph.json ../service-worker.js"""
CORE_CODE = """actions bundled card_checks card_reading card_words cards citations eras events
    expectations fields game passing play reading runs scenario scope snapshot state step_reading
    toml_slips"""
RULE_CODE = """acting activating alternating_teams amounts attachments attack_options attacking
    blocking casting choices combat_damage continuous control damage damage_division defenders
    departed draft_formats draws effects emperor ending extra_turns first_draw free_for_all
    grand_melee hands influence lands leaving life losing marker_dealing marker_removal markers
    mulligans object_effects order planechase player_effects prevention priority resolving seating
    selectors setting_team_life shared_life shared_poison stacks starting state_based steps targets
    team_resources team_vs_team trigger_order triggers turns two_headed_giant uniqueness variants
    winning zones"""


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_promised_address_exists(pocket_site, language):
    assert [page for page in PAGES.split() if not (pocket_site / language / page).is_file()] == []
    assert 'id="100.2"' in (pocket_site / language / "100.html").read_text("utf-8")


def test_the_code_pages_keep_their_addresses_wherever_a_module_is_filed(pocket_site):
    promised = {*CORE_CODE.split(), *(f"rules.{name}" for name in RULE_CODE.split())}
    assert promised <= {page.stem for page in (pocket_site / "fr/code").iterdir()}


def test_no_two_modules_of_the_engine_share_an_address():
    modules = [
        path for path in Path(engine.__file__).parent.rglob("*.py") if path.stem != "__init__"
    ]
    assert len(engine_modules()) == len(modules)
