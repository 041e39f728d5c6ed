"""The shortcut that writes our events agrees with a full RFC 8785."""

import sys

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.log.codec import canonical
from tests.golden.states import NAMES, golden_events
from tests.support.tabletop import plain

SAFE = 2**53 - 1
what_we_write = st.recursive(
    st.none() | st.booleans() | st.integers(-SAFE, SAFE) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=12,
)


def test_on_every_character_of_unicode():
    everything = "".join(chr(code) for code in range(sys.maxunicode + 1) if not 0xD800 <= code <= 0xDFFF)
    assert canonical(everything) == rfc8785.dumps(everything)


def test_on_region_ids_as_keys_which_sort_as_text():
    assert canonical({2: 1, 10: 1}) == rfc8785.dumps({"2": 1, "10": 1}) == b'{"10":1,"2":1}'


@settings(derandomize=True, deadline=None, database=None)
@given(what_we_write)
def test_on_any_value_of_the_kind_that_we_write(value):
    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize("name", NAMES)
def test_on_every_golden_event(name):
    events = golden_events(name)
    assert canonical(events) == rfc8785.dumps(plain(events))
