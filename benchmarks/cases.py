"""Check behavioural cases from a JSONL file: python benchmarks/cases.py benchmarks/data/cases.jsonl

| check     | holds when                                                               |
| clean     | the errors total of `prediction` is above -0.35                          |
| criterion | that errors sub-score is the lowest of the six, and at most -0.5         |
| charges   | that errors sub-score is at most -0.5                                    |
| order     | the clinical total of `better` exceeds that of `worse` by more than 0.01 |
| equal     | the clinical totals of `a` and `b` differ by less than 0.05              |

An `order` case with a `config` of its own is scored under that, and must lead by more than 0.05.
"""

import json
import warnings
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

import typer
from scipy.stats import binomtest

from refine_metric import Scorer
from refine_metric.scorer import OutOfScopeWarning


def holds(case: dict[str, str], scorer: Callable[[str], Scorer]) -> bool:
    reference = case["reference"]
    if case["check"] in ("order", "equal"):
        keys = ("better", "worse") if case["check"] == "order" else ("a", "b")
        result = scorer(case.get("config", "clinical")).score(
            [case[k] for k in keys], [reference] * 2
        )
        first, second = result.per_report["total"]
        lead = 0.05 if "config" in case else 0.01
        return first - second > lead if case["check"] == "order" else abs(first - second) < 0.05
    result = scorer("errors").score([case["prediction"]], [reference])
    if case["check"] == "clean":
        return result.total > -0.35
    rivals = result.sub_scores.values() if case["check"] == "criterion" else ()
    return result.sub_scores[case["criterion"]] <= min([-0.5, *rivals])


def main(path: Path, model: str | None = None) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    scorer = cache(lambda config: Scorer(config, model=model))
    failed = {n: case["kind"] for n, case in enumerate(cases, 1) if not holds(case, scorer)}
    passed = len(cases) - len(failed)
    low, high = binomtest(passed, len(cases)).proportion_ci(method="wilson")
    print(f"{passed} of {len(cases)} hold: {passed / len(cases):.1%} [{low:.1%}, {high:.1%}]")
    if failed:
        print(f"Failed: lines {list(failed)}; by kind {dict(Counter(failed.values()))}")


if __name__ == "__main__":
    typer.run(main)
