"""What the pages of history may state, on an invented rulebook with real dates."""

import json
from dataclasses import replace

import feedparser
import pytest
from bs4 import BeautifulSoup

from arbitre.diff import diff_editions
from arbitre.vocabulary.termbase.terms import Term, Termbase
from arbitre_corpus.document import Rule
from arbitre_site.cli.history_reports import editions_lines, outcome, step_lines, trace_json
from arbitre_site.reports.data import json_of
from arbitre_site.reports.outline import report_of
from arbitre_site.web.pages import changes, editions, numbers
from arbitre_site.web.rendering import environment
from arbitre_site.web.site import Site
from arbitre_site.web.views.timeline import timeline_of
from tests.kb.rulebooks import FERRY, graph_of, rulebook, without

# The catalogue has one release between the first two of these, and none between the next two.
FIRST, SECOND, THIRD, LAST = "2016-01-16", "2016-07-22", "2016-08-26", "2018-01-19"
MISSING = "2016-04-08"
EIGHT = FERRY | {"100.1": FERRY["100.1"].replace("six", "eight")}
MOVED = without(EIGHT, "100.4", "101.1", "101.2") | {"101.1": FERRY["101.2"]}
LINKS = f"""version = 1
old_edition = "{SECOND}"
new_edition = "{THIRD}"
[[links]]
reason = "Animals now swim."
rules = {{ "100.4" = [] }}
"""


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history")
    (folder / "links.toml").write_text(LINKS, "utf-8")
    books = [*map(rulebook, (FIRST, SECOND, THIRD, LAST), (FERRY, EIGHT, MOVED, MOVED))]
    with_example = Rule("100.2", FERRY["100.2"], ("Ana pays one coin.",))
    rules = tuple(with_example if rule.key == "100.2" else rule for rule in books[-1].rules)
    return graph_of(folder, *books[:-1], replace(books[-1], rules=rules))


@pytest.fixture(scope="module")
def files(graph):
    parts = (part for module in (changes, editions, numbers) for part in module.parts(Site(graph)))
    return dict(file for part in parts for file in part.files())


def words(markup):
    return " ".join(BeautifulSoup(markup, "html.parser").get_text(" ").split())


def timeline(graph, key):
    macro = environment("en").get_template("parts/timeline.html").module.timeline
    return words(str(macro(timeline_of(graph, key))))


def test_a_report_after_a_gap_is_dated_to_the_span(files):
    report = words(files[f"en/changes/{SECOND}.html"])
    assert "What changed between January 16, 2016 and July 22, 2016" in report
    assert "missing from this library: April 8, 2016" in report
    assert "What changed on" not in report
    assert "missing" not in words(files[f"en/changes/{THIRD}.html"])


@pytest.mark.parametrize("page", ["editions.html", "changes/index.html"])
def test_the_lists_name_a_gap(files, page):
    assert "absente de cette bibliothèque : 8 avril 2016" in words(files[f"fr/{page}"])


def test_the_terminal_names_a_gap(graph):
    assert f"  (missing from the library: {MISSING})" in editions_lines(graph)
    trace = graph.trace(FIRST, "100.1")
    assert next(step_lines(graph, trace)).startswith(f"  {FIRST} to {SECOND}  100.1")
    assert trace_json(graph, trace)["steps"][0]["missing"] == (MISSING,)


@pytest.mark.parametrize(("language", "day"), [("en", "April 8, 2016"), ("fr", "8 avril 2016")])
def test_a_feed_reader_gets_each_release(files, language, day):
    folder = f"https://rules.example/site/{language}/changes/"
    headers = {"content-location": f"{folder}feed.xml", "content-type": "application/atom+xml"}
    feed = feedparser.parse(files[f"{language}/changes/feed.xml"], response_headers=headers)
    assert (feed.bozo, feed.version, feed.feed.language) == (False, "atom10", language)
    assert [entry.link for entry in feed.entries] == [
        f"{folder}{edition}.html" for edition in (LAST, THIRD, SECOND)
    ]
    assert len({entry.id for entry in feed.entries}) == 3
    assert feed.entries[1].updated_parsed[:3] == (2016, 8, 26)
    assert [day in entry.summary for entry in feed.entries] == [False, False, True]
    assert [entry.title.count("2016") for entry in feed.entries[1:]] == [1, 2]


def test_a_timeline_dates_a_change_to_the_span(graph):
    assert timeline(graph, "100.1").startswith("between January 16, 2016 and July 22, 2016")
    assert "April 8, 2016" in timeline(graph, "100.1")


def test_a_timeline_labels_examples_and_skips_no_year(graph):
    assert "Example: Ana pays" in timeline(graph, "100.2")
    assert "renumbered Still so in 2018" in timeline(graph, "101.1")


def test_a_number_has_each_wording_with_its_dates(files):
    [meaning] = json.loads(files["data/numbers/100.json"])["100.1"]
    assert meaning["wordings"] == [
        {"first": SECOND, "last": LAST, "text": EIGHT["100.1"]},
        {"first": FIRST, "last": FIRST, "text": FERRY["100.1"]},
    ]


def test_only_a_rule_that_was_read_is_said_to_be_removed(graph, files):
    report = words(files[f"en/changes/{THIRD}.html"])
    assert "100.4 removed" in report
    assert "Reason (from this library’s links.toml): Animals now swim." in report
    assert "101.1 no successor found" in report
    outcomes = [outcome(graph, graph.trace(FIRST, key)) for key in ("100.4", "101.1")]
    assert outcomes == ["removed", "none found"]
    found = json_of(diff_editions(graph, FIRST, LAST))
    removed = {link["old"]: link["truly_removed"] for link in found["links"] if not link["new"]}
    assert removed == {("100.4",): True, ("101.1",): False}
    assert found["summary"]["removed"] == 2


def test_a_renumbering_has_a_name_and_links(files):
    line = BeautifulSoup(files[f"en/changes/{THIRD}.html"], "html.parser").select_one(
        ".renumbered li"
    )
    assert line.text.startswith("101.2 → 101.1 Pilgrims and children")
    assert [link["href"] for link in line("a")] == [
        f"../{SECOND}/index.html#101.2",
        f"../{THIRD}/index.html#101.1",
    ]


def test_the_draft_and_the_prose_are_named_for_what_they_were(real_graph):
    told = timeline(real_graph, "807.4d")
    assert told.count("never in force") == 2
    assert "Spheres of influence" in told
    assert "spheres-of" not in told
    assert "Reason (model-labelled" in told
    assert sum("never in force" in line for line in editions_lines(real_graph)) == 2


def test_a_report_s_french_titles_follow_the_termbase_given(graph):
    termbase = Termbase([Term("Ferries", "bacs", (), ("section",), ("Ana",), False)])
    ends = graph.edition(FIRST), graph.edition(SECOND)
    [section] = report_of(diff_editions(graph, FIRST, SECOND), *ends, termbase).sections
    assert section.title.text("fr") == "Bacs"
