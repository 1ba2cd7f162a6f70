"""Which references describe a normal study."""

from collections.abc import Sequence
from itertools import islice

from refine_metric.models.finding.model import FindingModel
from refine_metric.ran.labels import NO_FINDING
from refine_metric.result import Result
from refine_metric.rows import Row, is_blank
from refine_metric.scorer import Scorer

_READ_AT_ONCE = 512


def normal_references(scorer: Scorer, rows: Sequence[Row], result: Result) -> list[bool]:
    """For each row, whether none of its references states a finding. ``result`` scored ``rows``."""
    if scorer.config == "ran":
        return [NO_FINDING in (labels or ()) for labels in result.per_report["reference_labels"]]
    model = scorer.model
    if not isinstance(model, FindingModel):  # a pair model cannot read one report alone
        model = Scorer(device=scorer.options.device).model
    assert isinstance(model, FindingModel)
    texts = iter({text: None for row in rows for text in row.references if not is_blank(text)})
    abnormal: set[str] = set()
    while reports := model.read(islice(texts, _READ_AT_ONCE)):
        abnormal.update(t for t, r in reports.items() if any(not f.gone for f in r.findings))
    return [abnormal.isdisjoint(row.references) for row in rows]
