"""Policy's vocabulary leads to the documents' own English, and stays out of the rules'."""

import html
import re
import tomllib
from collections import Counter
from importlib.resources import files

from arbitre.vocabulary.termbase import entries, term_for
from arbitre.vocabulary.termbase.policy import policy_slang, policy_terms

NEWEST = ("ipg-2024-09-23.html", "jar-2024-09-23.html", "mtr-2025-11-10.html")


def spaced(text):
    return " " + " ".join(re.findall(r"\w+", text.casefold()))


def test_the_rules_vocabulary_has_none_of_it():
    assert not set(policy_terms()) & set(entries())
    assert term_for("Warning") is None
    assert term_for("Backup").kinds[0] == "ability"


def test_terms_and_slang_are_listed_once():
    counts = Counter(term.english.casefold() for term in policy_terms())
    counts.update((each.language, each.phrase.casefold()) for each in policy_slang())
    assert [key for key, count in counts.items() if count > 1] == []


def test_judges_slang_is_known_in_both_languages():
    means = {(each.language, each.phrase): each.means for each in policy_slang()}
    assert means["fr", "trigger oublié"] == ("Missed Trigger",)
    assert means["fr", "GL"] == means["en", "GL"] == ("Game Loss",)


def test_the_notes_name_infractions_as_the_termbase_does():
    path = files("arbitre_corpus.primer") / "policy" / "ipg.toml"
    notes = tomllib.loads(path.read_text(encoding="utf-8"))["note"]
    french = {term.english: term.french for term in policy_terms()}
    titles = [note["title"] for note in notes if "penalty" in note]
    assert len(titles) == 23
    for title in titles:
        assert spaced(title["fr"]).startswith(spaced(french[title["en"].partition(" — ")[0]]))


def test_terms_and_slang_lead_to_the_documents_own_english(shared):
    pages = [(shared / "corpus/policy" / name).read_text(encoding="utf-8") for name in NEWEST]
    text = spaced(html.unescape(re.sub(r"<[^>]+>", " ", " ".join(pages))))
    phrases = {phrase for each in policy_slang() for phrase in each.means}
    phrases |= {term.english for term in policy_terms()}
    assert sorted(phrase for phrase in phrases if spaced(phrase) not in text) == []
