import pytest

from refine_metric.analysis.changes import changes_between, changes_page, findings_responsible
from refine_metric.analysis.comparison import compare_systems
from refine_metric.analysis.intervals import Resampling
from refine_metric.files import Pairs
from tests.support.chromium import chromium, find_chromium
from tests.support.sample_rows import LEFT, NORMAL, PNEUMOTHORAX, RIGHT

pytestmark = pytest.mark.filterwarnings("ignore:The intervals rest on only")

HEART = "Moderate cardiomegaly."
MARKUP = "<img src=a.png>"
IDS = ["fixed", MARKUP, "reworded", "equal"]
REFERENCES = [f"{LEFT} {HEART}", PNEUMOTHORAX, LEFT, NORMAL]
BEFORE = Pairs(IDS, [RIGHT, PNEUMOTHORAX, LEFT, NORMAL], REFERENCES, {})
AFTER = Pairs(IDS, [LEFT, f"{NORMAL} {MARKUP}", f"{LEFT} {NORMAL}", NORMAL], REFERENCES, {})


def named(errors):
    return [(one["criterion"], one["finding"]) for one in errors]


def test_a_change_holds_only_the_errors_that_differ(errors):
    worse, reworded, better = changes = changes_between(errors, BEFORE, AFTER)
    assert (named(worse.fixed), named(worse.new)) == ([], [("omitted_finding", "pneumothorax")])
    assert (named(better.fixed), better.new) == ([("wrong_location", "pleural effusion")], [])
    assert (reworded.id, reworded.gain) == ("reworded", pytest.approx(0, abs=1e-4))
    gains = {one.finding: one.gain for one in findings_responsible(changes)}
    expected = {"pneumothorax": worse.gain, "pleural effusion": better.gain}
    assert gains == pytest.approx(expected, abs=1e-3)


def test_errors_are_marked_in_the_reference_that_counted(errors):
    references = [["", HEART, LEFT], " "]
    before, after = (Pairs(["a", "b"], [text] * 2, references, {}) for text in (LEFT, RIGHT))
    [change] = changes_between(errors, before, after)
    assert [len(change.errors_in_reference(index)) for index in range(3)] == [0, 0, 1]


def test_under_a_label_set_a_report_changes_by_its_wrong_labels(errors):
    changes = changes_between(errors.with_config("ran"), BEFORE, AFTER)
    assert [change.gain for change in changes] == [-2, 0, 0]
    assert {one.finding for one in findings_responsible(changes)} == {"No Finding", "Pneumothorax"}


@pytest.mark.skipif(not find_chromium(), reason="needs Chromium")
def test_the_page_in_a_browser(errors, tmp_path):
    systems = {"old": BEFORE.predictions, "<b>new</b>": AFTER.predictions}
    ranking = compare_systems(errors, systems, REFERENCES, None, Resampling(100))
    changes = changes_between(errors, BEFORE, AFTER)
    (tmp_path / "page.html").write_text(changes_page(ranking, tuple(systems), changes, 5, False))
    requests = []
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        assert page.locator("h1").inner_text() == "From old to <b>new</b>"
        assert page.locator("#worse article h2").all_inner_texts() == [MARKUP]
        assert page.locator("#better article h2").all_inner_texts() == ["fixed"]
        assert "pneumothorax" in page.locator("#worse .reference mark").inner_text()
        assert page.locator("#better .chip").all_inner_texts() == ["Wrong location"]
        before, after, change = (
            float(t.split()[0]) for t in page.locator("dd").all_inner_texts()[:3]
        )
        assert change == pytest.approx(after - before, abs=2e-3)
        assert "_" not in page.locator("main").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert len(requests) == 1
