import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.leaderboard.entry import Entry, checked_name
from refine_metric.leaderboard.refusal import RefusalError
from tests.support.leaderboards import entry


@given(st.text(max_size=70), st.floats(-100, 100))
def test_any_accepted_name_survives_being_stored(typed, total):
    with suppress(RefusalError):
        made = entry(checked_name(typed), total)
        assert made.name.isprintable()
        assert made.key.isalnum()
        assert Entry.from_json(made.to_json()) == made


@pytest.mark.parametrize("typed", ["", " \n", "\u200b", "...", "x" * 61])
def test_a_name_is_short_and_visible(typed):
    with pytest.raises(RefusalError, match="name"):
        checked_name(typed)


@pytest.mark.parametrize("typed", ["MY  model", "mymodel", "My\u200b Model\u202e", "\uff2dy Model"])
def test_lookalike_names_share_a_key(typed):
    assert entry(checked_name(typed)).key == entry("My Model").key != entry("My Model 2").key


def test_a_newer_format_asks_for_an_upgrade():
    with pytest.raises(ValueError, match=r"format 2.*Upgrade"):
        Entry.from_json('{"format_version": 2}')


@pytest.mark.parametrize(
    "change",
    [{"total": None}, {"name": 7}, {"flags": []}, {"total": {"value": "nan", "interval": None}}],
)
def test_a_wrong_field_is_damage(change):
    with pytest.raises(ValueError, match="damaged"):
        Entry.from_json(json.dumps(json.loads(entry("a").to_json()) | change))
