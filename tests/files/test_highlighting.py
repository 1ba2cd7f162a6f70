import re
from html import unescape

from hypothesis import given
from hypothesis import strategies as st

from refine_metric.files.highlighting import colour, highlight


def explanation(span, criterion="false_finding", penalty=1.0, reason='<b title="x">'):
    spans = {"prediction_span": span, "reference_span": None}
    return {"criterion": criterion, "penalty": penalty, "reason": reason, **spans}


@given(st.text("<>&\"'ab \n", max_size=20), st.data())
def test_exactly_the_spans_are_marked_and_text_stays_text(text, data):
    edges = st.lists(st.integers(0, len(text)), min_size=2, max_size=2).map(sorted)
    spans = data.draw(st.lists(edges, max_size=4))
    explanations = [explanation(span) for span in spans]
    page = str(highlight(text, explanations, "prediction"))
    bare = re.sub(r"</?mark[^<>]*>", "", page)
    assert "<" not in bare
    assert unescape(bare) == text
    marked = unescape("".join(re.findall(r"<mark[^<>]*>([^<]*)</mark>", page)))
    assert marked == "".join(c for n, c in enumerate(text) if any(a <= n < b for a, b in spans))
    assert "<mark" not in highlight(text, explanations, "reference")


def test_an_overlap_has_the_larger_penaltys_colour_and_both_reasons():
    both = [explanation([0, 4], reason="A."), explanation([0, 4], "wrong_location", 2, "B.")]
    page = highlight("Left effusion.", both, "prediction")
    assert colour("wrong_location") in page
    assert colour("false_finding") not in page
    assert 'title="A.\nB." data-notes="1,2">Left</mark>' in page
