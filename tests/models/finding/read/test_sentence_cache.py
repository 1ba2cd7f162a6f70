from hypothesis import given
from hypothesis import strategies as st

from refine_metric.models.finding.read.reading import Reading
from refine_metric.models.finding.read.sentence_cache import SentenceCache


def reading(number):
    return Reading(traits={"garbled": number})


def add(cache, *numbers, reference=False):
    for number in numbers:
        cache.add((str(number),), reading(number), reference=reference)


def held(cache):
    return [number for number in range(20) if cache.get((str(number),)) == reading(number)]


@given(st.lists(st.tuples(st.integers(0, 19), st.booleans()), min_size=1))
def test_it_stays_within_its_size_and_holds_the_newest_sentence(additions):
    cache = SentenceCache(4)
    for number, reference in additions:
        add(cache, number, reference=reference)
        assert len(cache) <= 4
    assert number in held(cache)
    assert len(held(cache)) == len(cache)


def test_the_least_recently_used_goes_first():
    cache = SentenceCache(4)
    add(cache, 0, 1, 2, 3)
    cache.get(("0",))
    add(cache, 4)
    assert held(cache) == [0, 2, 3, 4]


def test_references_outlast_predictions_but_leave_them_room():
    cache = SentenceCache(4)
    add(cache, 0, 1, 2, 3, reference=True)
    add(cache, 3, *range(4, 20))
    assert held(cache) == [1, 2, 3, 19]
