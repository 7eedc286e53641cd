"""The quicker compiler must mean what Jinja2's own does."""

from html import unescape

import jinja2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from evidence_atlas.site.output.compiler import Compiler

SOURCE = """
{% macro box(label, end="") %}<b title="{{ label }}">
{{ caller() if caller is defined else end }}</b>{% endmacro %}
{% set kept %}{{ text }}{% endset %}
{% for one in (text, [text], 1.5, none) %}{% call box(one) %}{{ kept }}{% endcall %}{% endfor %}
{{ box(text ~ trusted, end=text.strip()) }}{{ trusted }}{% filter trim %}{{ text }}{% endfilter %}
"""


def template(source, compiler):
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.code_generator_class = compiler
    return environment.from_string(source)


OURS = template(SOURCE, Compiler)
STOCK = template(SOURCE, jinja2.Environment.code_generator_class)


@given(st.text("<>&\"'a; é"))
def test_text_is_escaped_once_and_markup_not_at_all(text):
    ours, stock = (one.render(text=text, trusted=Markup("<br>")) for one in (OURS, STOCK))
    assert unescape(ours) == unescape(stock)
    assert [ours.count(sign) for sign in "<>&\"'"] == [stock.count(sign) for sign in "<>&\"'"]


@pytest.mark.parametrize("source", ["{{ absent }}", "{{ absent() }}"])
def test_an_unknown_name_is_still_refused(source):
    with pytest.raises(jinja2.UndefinedError, match="absent"):
        template(source, Compiler).render()
