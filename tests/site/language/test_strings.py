"""Every string of the site exists in both languages, with the same placeholders."""

import re
from pathlib import Path

import pytest

import arbitre_site
from arbitre_site.language.strings import Strings, strings

PACKAGE = Path(arbitre_site.__file__).parent
ASKED_FOR = re.compile(r"""\bt\(\s*["']([a-z]+\.[\w-]*\w)["']\s*[,)]""")


def forms(text):
    return [text] if isinstance(text, str) else text


def test_both_languages_fill_the_same_placeholders():
    english, french = strings("en"), strings("fr")
    for name in english:
        holes = [set(re.findall(r"\{(\w+)", forms(table[name])[-1])) for table in (english, french)]
        assert holes[0] == holes[1], name
        assert all(forms(french[name])), name


def test_every_string_asked_for_exists():
    sources = [path for kind in ("py", "html", "js") for path in PACKAGE.rglob(f"*.{kind}")]
    asked = {name for path in sources for name in ASKED_FOR.findall(path.read_text("utf-8"))}
    assert len(asked) > 100
    assert asked - strings("fr").keys() == set()


def test_french_has_its_own_typography():
    loose = re.compile(r"""'|"| [:;?!»]|« |[^\W\d][;?!]""")
    assert [
        name for name, text in strings("fr").items() if any(map(loose.search, forms(text)))
    ] == []


@pytest.mark.parametrize(
    ("language", "date", "none", "many"),
    [
        ("en", "February 1, 2008", "0 rules", "3,162 rules"),
        ("fr", "1er février 2008", "0 règle", "3\u202f162 règles"),
    ],
)
def test_dates_and_counts_follow_the_language(language, date, none, many):
    t = Strings(language)
    assert t.edition("2008-02-01") == date
    assert [t("library.rule-count", count=count) for count in (0, 3162)] == [none, many]
