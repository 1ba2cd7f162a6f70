import pytest

from refine_metric.models.finding.schema import Schema
from refine_metric.synthetic.corpus_files import corpus_schema
from tests.support.marked_reports import differences, report

CHEST = ["{normal:lung} The lungs are clear.", "{normal:heart} The heart is of normal size."]
KNEE = ["{normal:meniscus} The menisci are intact.", "{normal:patella} The patella is normal."]


@pytest.mark.parametrize(
    ("lines", "kind", "flagged"),
    [
        (KNEE, "report", False),
        (["{notes} Sections show a benign polyp."], "elsewhere", True),
        (["{foreign} Pas de pneumothorax."], "elsewhere", True),
        (["{prose} Please write a report."], "none", True),
        (["{reasoning} Let me look at the lungs first"], "none", True),
        ([*CHEST, "{prose} Thanks."], "report", False),
        ([*CHEST, *CHEST, "{foreign} 气胸"], "report", True),
    ],
)
def test_a_text_is_what_most_of_its_words_are(lines, kind, flagged):
    assert (report(*lines).kind, report(*lines).out_of_scope) == (kind, flagged)


def test_a_region_that_the_schemas_scope_lacks_is_flagged():
    schema = Schema({**corpus_schema().content, "scope": ["chest"]})
    assert [report(*lines, schema=schema).out_of_scope for lines in (CHEST, KNEE)] == [False, True]


def test_a_report_of_another_body_part_says_nothing():
    assert report(*KNEE).is_silent(report(*CHEST))
    assert not report(*CHEST[::-1]).is_silent(report(*CHEST))


@pytest.mark.parametrize(
    ("mark", "silent"),
    [("inflammation", True), ("inflammation,heart", False), ("enlargement", False)],
)
def test_a_finding_with_no_site_links_other_text_only_to_its_own_kind(mark, silent):
    slide = report(f"The slide shows [this|{mark}].", "{notes} " + "Stains are pending. " * 3)
    assert slide.kind == "elsewhere"
    assert slide.is_silent(report("[Cardiomegaly|cardiomegaly].")) == silent


@pytest.mark.parametrize(("section", "count"), [("advice", 1), ("aside", 1), ("history", 0)])
def test_only_a_history_hides_a_finding(section, count):
    assert len(report("[Goiter|goiter].", section=section).findings) == count


def test_text_that_cannot_be_read_costs_unless_the_reference_holds_it():
    mixed = [*CHEST, "{foreign} 气胸", "{foreign} 气胸"]
    assert differences(mixed, CHEST) == {"unreadable": 1}
    assert differences(mixed, mixed) == {}
