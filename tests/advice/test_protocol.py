from datetime import date

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from baker.advice.answers import LossExplanation
from baker.advice.protocol import ExplainLoss, Reply, decode, decode_answer, reply_line
from baker.engine.cards import DECK
from baker.engine.text import Text
from tests.advice.helpers import knife_edge

values = st.integers(-(2**63), 2**63) | st.sampled_from(DECK)


def texts():
    names = st.sampled_from(["a", "n", "card", "template", "self"])
    fields = st.dictionaries(names, values, max_size=3)
    return st.builds(lambda template, fields: Text(template, **fields), st.text(), fields)


def sent(text):
    line = reply_line(1, LossExplanation(DECK[0], (), text), is_last=True)
    assert line.count(b"\n") == 1
    return decode_answer(ExplainLoss(knife_edge()), decode(line, Reply)).sentence


def with_types(text):
    """A card equals its number, so equality alone would miss a mix-up."""
    return text.template, {name: (type(each), each) for name, each in text.values.items()}


@given(texts())
@example(Text("{card} {n}", card=DECK[5], n=5))
def test_a_text_comes_back_as_it_was_sent(text):
    assert with_types(sent(text)) == with_types(text)


def test_a_value_that_would_come_back_changed_is_not_sent():
    with pytest.raises(TypeError, match="cannot be sent"):
        sent(Text("{day}", day=date(2027, 1, 1)))
