"""The quicker environment writes what Jinja2's own does."""

import jinja2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from arbitre_site.quick_jinja import QuickEnvironment

TEMPLATES = {
    "parts": "{% macro cell(v) %}<td title='{{ v }}'>{{ v }}{{ caller() }}</td>{% endmacro %}",
    "page": """{% from "parts" import cell %}{% set kept %}{{ value }}{% endset %}
        {% block main %}{% for each in [value, kept, value ~ kept] %}{% set a = each %}
        {% call cell(same(a)) %}{{ each }}{% endcall %}{% endfor %}{% endblock %}""",
}
OPTIONS = {"loader": jinja2.DictLoader(TEMPLATES), "undefined": jinja2.StrictUndefined}
QUICK, STOCK = (kind(autoescape=True, **OPTIONS) for kind in (QuickEnvironment, jinja2.Environment))
HOSTILE = st.text("<>&\"'aé{}", max_size=3)


@given(HOSTILE | HOSTILE.map(Markup) | st.lists(HOSTILE, max_size=2) | st.integers() | st.none())
def test_any_value_is_escaped_alike(value):
    quick, stock = (
        each.get_template("page").render(value=value, same=lambda v: v) for each in (QUICK, STOCK)
    )
    assert quick == stock


def test_a_missing_name_is_still_an_error():
    with pytest.raises(jinja2.UndefinedError):
        QUICK.from_string("{{ missing }}").render()
