"""A Ran Score as a table with a row a label."""

from refine_metric.analysis.intervals import Estimate
from refine_metric.analysis.tables import Table
from refine_metric.ran.labels import CHEXPERT
from refine_metric.result import Result


def label_table(result: Result) -> Table:
    extras = result.extras
    rows = [
        [
            name,
            *(Estimate(own[k]).text() for k in ("precision", "recall", "f1")),
            str(own["support"]),
        ]
        for name, own in extras["per_label"].items()
    ]
    means = {"total (macro-F1)": result.total, "micro-F1": extras["micro_f1"]}
    for size in CHEXPERT:
        for average in ("macro", "micro"):
            means[f"CheXpert {size}, {average}-F1"] = extras[f"chexpert_{size}_{average}_f1"]
    apart = [[name, "", "", Estimate(value).text(), ""] for name, value in means.items()]
    return Table("Ran Score", ["label", "precision", "recall", "F1", "support"], rows, apart)
