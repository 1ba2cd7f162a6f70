"""Ranking several systems, with intervals and paired tests, and writing what was asked for."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from refine_metric.cli.compare.options import (
    Also,
    AlsoColumn,
    AlsoColumnLower,
    Between,
    ByFinding,
    ChangesPage,
    GroupByColumn,
    PageRows,
    Tokenizer,
)
from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.shared_options import (
    CommonIds,
    IdColumn,
    PredictionColumn,
    ReferenceColumn,
    build_scorer,
    scorer_files,
    with_scorer,
)
from refine_metric.cli.statistics_options import ClusterColumn, Confidence, Resamples, Seed
from refine_metric.cli.statistics_output import (
    AsCsv,
    AsJson,
    AsLatex,
    AsMarkdown,
    Output,
    OutputFiles,
)
from refine_metric.files import (
    Columns,
    FileOptions,
    Pairs,
    as_id,
    check_output,
    read_systems,
    write_text,
)
from refine_metric.files.names import list_some
from refine_metric.labels.label_set import DEFAULT_LABEL_SET, LABEL_SETS
from refine_metric.scorer import Scorer
from refine_metric.scoring.options import LABELS_ONLY

_REGION = "region"  # the one name for --group-by that needs no column


@with_scorer(without=("workers",))
@with_file_options
def compare(
    systems: Annotated[
        list[Path],
        typer.Argument(
            help="A file of predictions for each system, named by its stem, or a folder of them."
        ),
    ],
    references: Annotated[
        Path, typer.Option("--references", "-r", metavar="FILE", help="The reference reports.")
    ],
    scorer_options: Mapping[str, Any],
    file_options: FileOptions,
    also: Also = None,
    also_column: AlsoColumn = None,
    also_column_lower: AlsoColumnLower = None,
    tokenizer: Tokenizer = "words",
    by_finding: ByFinding = False,
    group_by: GroupByColumn = None,
    html: ChangesPage = None,
    between: Between = None,
    html_rows: PageRows = 100,
    cluster_column: ClusterColumn = None,
    resamples: Resamples = 10_000,
    confidence: Confidence = 0.95,
    seed: Seed = 0,
    normal_report: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="What the constant baseline says of every study."),
    ] = None,
    as_json: AsJson = False,
    markdown: AsMarkdown = False,
    latex: AsLatex = False,
    as_csv: AsCsv = False,
    output: OutputFiles = None,
    plot: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Draw the ranking, and with --by-finding the findings: .png, .svg or .pdf.",
        ),
    ] = None,
    prediction_column: PredictionColumn = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
    common_ids: CommonIds = False,
) -> None:
    """Rank several systems on the same references, with intervals, paired tests and baselines."""
    from refine_metric.analysis.changes import changes_between, changes_page
    from refine_metric.analysis.comparison import compare_systems
    from refine_metric.analysis.comparison_plot import comparison_plot
    from refine_metric.analysis.comparison_tables import comparison_tables
    from refine_metric.analysis.further import FurtherScores, GivenScores, names_a_label_set
    from refine_metric.analysis.groups import GroupBy
    from refine_metric.analysis.intervals import Resampling
    from refine_metric.analysis.plot import check_plot, save_plot
    from refine_metric.analysis.ratings import cluster_ids
    from refine_metric.cli.compare.folders import system_files

    systems, group_column = system_files(systems, references), _one_column(group_by or ())
    names = list(dict.fromkeys(filter(None, map(str.strip, ",".join(also or ()).split(",")))))
    scorer, label_options = _main_scorer(scorer_options, any(map(names_a_label_set, names)))
    further = FurtherScores(scorer, names, tokenizer, label_options)
    scorers = [scorer, *further.scorers.values()]
    inputs = [references, *systems, *(file for one in scorers for file in scorer_files(one))]
    resampling = Resampling(resamples, confidence, seed)
    out = Output.checked(as_json, markdown, latex, as_csv, output or (), inputs)
    if plot:
        check_plot(plot, inputs)
    if html:
        check_output(html, [*inputs, *(output or ()), plot])
    elif between:
        raise ValueError("--between chooses the two systems of --html. Pass --html FILE too.")

    higher, lower = (
        list(dict.fromkeys(also_column or ())),
        list(dict.fromkeys(also_column_lower or ())),
    )
    by_region = group_column is not None and group_column.casefold() == _REGION
    read = read_systems(
        systems,
        references,
        Columns(prediction_column, reference_column, id_column),
        extra=list(filter(None, [cluster_column, None if by_region else group_column])),
        optional=[_REGION] * by_region,
        scores=[*higher, *lower],
        common_ids=common_ids,
        **file_options,
    )
    changed = _two_systems(list(read), between) if html else None
    first, clusters, groups = next(iter(read.values())), None, None
    if not scorer.options.skip_empty_references:
        _refuse_empty_references(references, first)
    if cluster_column:
        clusters = cluster_ids(
            first.extra[cluster_column], cluster_column, range(1, len(first) + 1)
        )
    if group_column:
        values = first.extra.get(_REGION if by_region else group_column)
        groups = GroupBy(group_column, values and [as_id(value) for value in values])
    comparison = compare_systems(
        scorer,
        {name: pairs.predictions for name, pairs in read.items()},
        first.references,
        clusters,
        resampling,
        normal_report,
        also=further,
        given=[
            GivenScores(name, {system: pairs.extra[name] for system, pairs in read.items()}, flag)
            for columns, flag in ((higher, False), (lower, True))
            for name in columns
        ],
        by_finding=by_finding,
        group_by=groups,
    )
    document, content = comparison_tables(comparison), comparison.to_dict()
    out.save(document, content)
    if plot:
        save_plot(comparison_plot(comparison), plot)
    if html and changed:
        changes = changes_between(scorer, read[changed[0]], read[changed[1]])
        by_label = not scorer.scoring.scores_reports
        write_text(html, changes_page(comparison, changed, changes, html_rows, by_label))
    out.print(document, content)


def _main_scorer(typed: Mapping[str, Any], also_labels: bool) -> tuple[Scorer, dict[str, Any]]:
    """With the label sets' options, which --also may need although the main score does not."""
    if not also_labels:
        return build_scorer(**typed), {}
    given = {name: typed[name] for name in LABELS_ONLY}
    parsed = vars(build_scorer(DEFAULT_LABEL_SET, **given).options)
    if typed["config"] not in LABEL_SETS:
        typed = {name: value for name, value in typed.items() if name not in given}
    return build_scorer(**typed), {name: parsed[name] for name in given}


def _one_column(given: Sequence[str]) -> str | None:
    if len(columns := list(dict.fromkeys(given))) > 1:
        raise ValueError(
            f"--group-by takes one column, and got {', '.join(columns)}. Run compare once for "
            "each, or add a column that combines them."
        )
    return columns[0] if columns else None


def _two_systems(names: Sequence[str], between: tuple[str, str] | None) -> tuple[str, str]:
    if between is None and len(names) == 2:
        return names[0], names[1]
    if between is None or between[0] == between[1]:
        raise ValueError(
            "--html shows what changed between two systems. Give two files, the earlier first, or "
            f"choose two with --between BEFORE AFTER. The systems: {', '.join(names)}."
        )
    if unknown := [name for name in between if name not in names]:
        raise ValueError(
            f"--between names no system {unknown[0]!r}. The systems: {', '.join(names)}."
        )
    return between


def _refuse_empty_references(file: Path, pairs: Pairs) -> None:
    rows = zip(pairs.ids, pairs.references, strict=True)
    if empty := [name for name, texts in rows if not "".join(texts).strip()]:
        raise ValueError(
            f"{file}: the reference is empty for the ids {list_some(empty, 10)}. "
            "Pass --skip-empty-references to leave such rows out."
        )
