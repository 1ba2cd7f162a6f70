"""A label set's result as a table with a row a label."""

from refine_metric.analysis.intervals import Estimate
from refine_metric.analysis.tables import Table
from refine_metric.labels.label_set import LabelSet
from refine_metric.labels.results import extra_titles
from refine_metric.scoring.result import Result


def label_table(result: Result, label_set: LabelSet) -> Table:
    extras = result.extras
    rows = [
        [
            name,
            *(Estimate(own[k]).text() for k in ("precision", "recall", "f1")),
            str(own["support"]),
        ]
        for name, own in extras["per_label"].items()
    ]
    means = {"total (macro-F1)": result.total}
    means |= {title: extras[key] for key, title in extra_titles(label_set).items()}
    apart = [[name, "", "", Estimate(value).text(), ""] for name, value in means.items()]
    return Table(label_set.title, ["label", "precision", "recall", "F1", "support"], rows, apart)
