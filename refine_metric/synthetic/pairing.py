"""From labelled candidates to accepted and rejected pairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from refine_metric.rubrics import MRSCORE_POINTS
from refine_metric.synthetic.corpus_files import Candidate, Case
from refine_metric.synthetic.pair_dataset import Pair

Scored = tuple[str, Mapping[str, float], Mapping[str, Any]]  # text, rewards, provenance


def pair_up(
    reference: str, candidates: Sequence[Scored], provenance: Mapping[str, Any]
) -> Iterator[Pair]:
    """Every two candidates whose totals differ. The higher total is accepted."""
    ranked = sorted(candidates, key=lambda candidate: -sum(candidate[1].values()))
    for (accepted, high, of_accepted), (rejected, low, of_rejected) in combinations(ranked, 2):
        sides = {
            **{f"accepted_{key}": value for key, value in of_accepted.items()},
            **{f"rejected_{key}": value for key, value in of_rejected.items()},
        }
        pair = Pair(reference, accepted, rejected, high, low, {**provenance, **sides})
        if pair.margin > 1e-9:
            yield pair


def rewards_of(candidate: Candidate, rubric: str) -> dict[str, float]:
    """A candidate's labels as rewards, on ``errors`` or ``mrscore``."""
    if rubric == "mrscore":
        return {
            name: 0.0 if name in candidate.fails else points
            for name, points in MRSCORE_POINTS.items()
        }
    return {name: 0.0 - count for name, count in candidate.errors.items()}


def pairs_of(cases: Iterable[Case], rubric: str) -> list[Pair]:
    return [
        pair
        for case in cases
        for pair in pair_up(
            case.reference,
            [(c.text, rewards_of(c, rubric), {}) for c in case.candidates],
            {"region": case.folder, "batch": case.batch},
        )
    ]
