"""One pass over every system's rows, so that each report is read once for all that is asked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from refine_metric.analysis.by_finding import Outcome, outcomes_of
from refine_metric.analysis.column import Field
from refine_metric.models.finding.price.describing import regions_of
from refine_metric.models.finding.read.report import Report
from refine_metric.scorer import Scorer
from refine_metric.scoring.progress import remembered_parts
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import Row, is_blank

_Pair = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class ScoredSystems:
    results: dict[Scorer, Field[Result]]
    normal: list[bool]  # for each row, whether its references are
    regions: list[list[str]]  # and those that they cover
    outcomes: dict[str, list[list[Outcome]]]  # for each system and row; empty unless asked for


def score_systems(
    scorers: Sequence[Scorer], rows: Field[Sequence[Row]], by_finding: bool
) -> ScoredSystems:
    """Systems often write the same text, so each distinct pair is scored once for all of them.

    Args:
        scorers: those that share a model take turns on each part. The first reads the references.
        rows: each system's, all with the same references.
        by_finding: whether to note what became of each of the systems' findings.
    """
    # A study's rows stay together, so its reference is read in one batch.
    distinct = {_pair(row): row for study in zip(*rows.every, strict=True) for row in study}
    analysed = {_pair(row) for own in rows.systems.values() for row in own if by_finding}
    parts: dict[Scorer, list[Result]] = {scorer: [] for scorer in scorers}
    normal, regions, outcomes = {}, {}, {}
    for part in remembered_parts(list(distinct.values()), scorers[0].options.progress):
        for scorer, results in parts.items():
            results.append(scorer.score_rows(part))
        wanted = [row for row in part if _pair(row) in analysed]
        read = scorers[0].read([*_references(part), *(row.prediction for row in wanted)])
        for row in part:
            references = [read[text] for text in _references([row])]
            normal[row.references] = are_normal(references)
            regions[row.references] = sorted({r for one in references for r in regions_of(one)})
            if _pair(row) in analysed:
                outcomes[_pair(row)] = outcomes_of(read[row.prediction], references)
    position = {pair: number for number, pair in enumerate(distinct)}
    return ScoredSystems(
        {scorer: _shared_out(scorer, own, position, rows) for scorer, own in parts.items()},
        [normal[row.references] for row in rows.every[0]],
        [regions[row.references] for row in rows.every[0]],
        {n: [outcomes[_pair(row)] for row in own] for n, own in rows.systems.items() if by_finding},
    )


def are_normal(references: Iterable[Report]) -> bool:
    """The one definition, under every config: none asserts a finding, even a device or a hedge."""
    return all(finding.gone for reference in references for finding in reference.findings)


def _pair(row: Row) -> _Pair:
    return row.prediction, row.references


def _references(rows: Sequence[Row]) -> list[str]:
    return [text for row in rows for text in row.references if not is_blank(text)]


def _shared_out(
    scorer: Scorer,
    parts: Sequence[Result],
    position: Mapping[_Pair, int],
    rows: Field[Sequence[Row]],
) -> Field[Result]:
    whole = scorer.merge(parts)

    def result_of(own: Sequence[Row]) -> Result:
        places = [position[_pair(row)] for row in own]
        columns = {name: [column[n] for n in places] for name, column in whole.per_report.items()}
        return scorer.scoring.summarise(columns, [whole.flags[n] for n in places], whole.signature)

    return rows.map(result_of)
