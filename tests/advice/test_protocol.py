from datetime import date

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from baker.advice.answers import LossExplanation
from baker.advice.protocol import ExplainLoss, Reply, decode, decode_answer, reply_line
from baker.engine import Move, Place
from baker.engine.cards import DECK
from baker.engine.rule_types import Level
from baker.engine.text import Text
from tests.advice.helpers import knife_edge

cards = st.sampled_from(DECK)
plain_values = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(2**63), 2**63),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text() | cards.map(str),
    st.sampled_from(Level),
    cards,
    st.builds(Move, cards, cards | st.sampled_from(Place), st.none() | st.integers(0, 7)),
)


def texts(values):
    names = st.sampled_from(["a", "n", "card", "template", "self"])
    fields = st.dictionaries(names, values, max_size=3)
    return st.builds(lambda template, fields: Text(template, **fields), st.text(), fields)


def sent(text):
    line = reply_line(1, LossExplanation(DECK[0], (), text), is_last=True)
    assert line.count(b"\n") == 1
    return decode_answer(ExplainLoss(knife_edge()), decode(line, Reply)).sentence


def with_types(value):
    """A card equals its number, and a level its name, so equality alone would miss a mix-up."""
    if isinstance(value, Text):
        return value.template, {name: with_types(each) for name, each in value.values.items()}
    if isinstance(value, list | tuple):
        return type(value), list(map(with_types, value))
    return type(value), value


@given(
    texts(st.recursive(plain_values, lambda inner: texts(inner) | st.lists(inner), max_leaves=6))
)
@example(Text("{a}", a="easy"))
@example(Text("{a}", a=Text("{card} {n}", card=DECK[5], n=5)))
def test_a_text_comes_back_as_it_was_sent(text):
    assert with_types(sent(text)) == with_types(text)


def test_a_value_that_would_come_back_changed_is_not_sent():
    with pytest.raises(TypeError, match="holds a date"):
        sent(Text("{day}", day=date(2027, 1, 1)))
