import pytest

from refine_metric.models.finding.read.site_choice import choose_organs
from refine_metric.synthetic.corpus_files import corpus_schema


@pytest.mark.parametrize(
    ("chances", "several", "organs"),
    [
        ({"liver": 0.9, "spleen": 0.05}, False, [{"liver"}]),
        ({"liver": 0.6, "spleen": 0.35}, False, [{"liver"}]),
        ({"liver": 0.6, "spleen": 0.35}, True, [{"liver"}, {"spleen"}]),
        ({"frontal_lobe": 0.5, "parietal_lobe": 0.4}, False, [{"frontal_lobe", "parietal_lobe"}]),
        ({"brain": 0.5, "frontal_lobe": 0.4}, False, [{"brain"}]),
        ({"liver": 0.3, "spleen": 0.2, "lung": 0.2}, False, [set()]),
        ({"": 0.6, "liver": 0.4}, False, [set()]),
    ],
)
def test_doubt_gives_a_wider_site_or_none_and_never_a_second_finding(chances, several, organs):
    assert choose_organs(chances, several, corpus_schema())[0] == organs
