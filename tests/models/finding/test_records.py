from dataclasses import replace

import pytest

from refine_metric.models.finding.read.reading import Mention, Reading
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.records import changed
from refine_metric.synthetic.corpus_files import corpus_schema


def cyst(**values):
    return Mention(corpus_schema().concepts.concept("cyst", frozenset(["liver"])), **values)


def test_a_changed_copy_is_what_replace_gives_and_leaves_the_original():
    mention = cyst(side="left", count=3)
    assert changed(mention, side="right") == replace(mention, side="right")
    assert mention.side == "left"
    with pytest.raises(AttributeError):
        changed(mention, sied="right")


def test_what_follows_from_a_readings_mentions_follows_new_ones():
    reading = Reading((cyst(certainty="no"),), sites=frozenset(["spleen"]))
    assert (reading.stated, reading.all_sites) == ((), {"liver", "spleen"})
    assert reading.with_mentions([cyst()]).stated == (cyst(),)
    assert reading.with_mentions([]).all_sites == {"spleen"}


def test_a_report_keeps_work_only_for_the_same_argument():
    report, calls, first, second = Report("", [], corpus_schema()), [], ["a"], ["b"]

    def work(_, given):
        calls.append(given)
        return given[0]

    assert [report.once(work, given) for given in (first, first, second)] == ["a", "a", "b"]
    assert calls == [first, second]
