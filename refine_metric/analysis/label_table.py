"""Tables with a row a label."""

from collections.abc import Collection, Sequence

from refine_metric.analysis.intervals import Estimate, Resampling
from refine_metric.analysis.tables import Table
from refine_metric.analysis.tuning_summary import bootstrap_macro_f1
from refine_metric.labels import f1
from refine_metric.labels.label_set import LabelSet
from refine_metric.labels.results import extra_titles
from refine_metric.scoring.result import Result


def label_table(result: Result, label_set: LabelSet) -> Table:
    """A ``result`` of ``label_set``: each label's figures, and then the averages."""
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


def accuracy_table(
    title: str,
    names: Sequence[str],
    extracted: Sequence[Collection[str]],
    truth: Sequence[Collection[str]],
    resampling: Resampling,
) -> Table:
    """An extractor against people's labels, with an interval for each F1.

    Args:
        title: the table's title, to which the number of reports is added.
        names: the labels to show.
        extracted: each report's positive labels, by the extractor.
        truth: the same, by people.
        resampling: how the intervals are drawn.
    """
    each = f1.outcomes(f1.label_matrix(extracted, names), f1.label_matrix(truth, names))
    mean, *scores = bootstrap_macro_f1(each, resampling).estimates()
    rows = [
        [
            name,
            str(f1.support(counts)),
            *(Estimate(f1.as_number(m(counts))).text(2) for m in (f1.precision, f1.recall)),
            score.text(2),
        ]
        for name, counts, score in zip(names, each.sum(0), scores, strict=True)
    ]
    header = ["label", "support", "precision", "recall", "F1"]
    apart = [["mean (macro-F1)", "", "", "", mean.text()]]
    return Table(f"{title} ({len(truth):,} reports)", header, rows, apart)
