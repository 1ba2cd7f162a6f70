"""Check behavioural cases from a JSONL file: python benchmarks/cases.py benchmarks/data/cases.jsonl

| check     | holds when                                                               |
| clean     | the errors total of `prediction` is above -0.35                          |
| criterion | that errors sub-score is the lowest of the six, and at most -0.5         |
| order     | the clinical total of `better` exceeds that of `worse` by more than 0.01 |
| equal     | the clinical totals of `a` and `b` differ by less than 0.05              |
"""

import json
import warnings
from collections import Counter
from pathlib import Path

import typer
from scipy.stats import binomtest

from refine_metric import Scorer
from refine_metric.scorer import OutOfScopeWarning


def holds(case: dict[str, str], errors: Scorer, clinical: Scorer) -> bool:
    reference = case["reference"]
    if case["check"] in ("order", "equal"):
        keys = ("better", "worse") if case["check"] == "order" else ("a", "b")
        first, second = clinical.score([case[k] for k in keys], [reference] * 2).per_report["total"]
        return first - second > 0.01 if case["check"] == "order" else abs(first - second) < 0.05
    result = errors.score([case["prediction"]], [reference])
    if case["check"] == "clean":
        return result.total > -0.35
    return result.sub_scores[case["criterion"]] <= min(-0.5, *result.sub_scores.values())


def main(path: Path, model: str | None = None) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    scorers = Scorer("errors", model=model), Scorer("clinical", model=model)
    failed = {n: case["kind"] for n, case in enumerate(cases, 1) if not holds(case, *scorers)}
    passed = len(cases) - len(failed)
    low, high = binomtest(passed, len(cases)).proportion_ci(method="wilson")
    print(f"{passed} of {len(cases)} hold: {passed / len(cases):.1%} [{low:.1%}, {high:.1%}]")
    if failed:
        print(f"Failed: lines {list(failed)}; by kind {dict(Counter(failed.values()))}")


if __name__ == "__main__":
    typer.run(main)
