"""What a table's cell holds: text, or a score with its marks."""

from dataclasses import dataclass

from refine_metric.analysis.intervals import Estimate

BEHIND = "\N{DAGGER}"


@dataclass(frozen=True)
class Score:
    estimate: Estimate
    digits: int = 3
    best: bool = False  # of its column
    behind: bool = False  # significantly worse than the best

    @property
    def value(self) -> str:
        return Estimate(self.estimate.value).text(self.digits)

    @property
    def mark(self) -> str:
        return BEHIND * self.behind

    @property
    def interval(self) -> str:
        return self.estimate.text(self.digits).removeprefix(self.value).strip()


Cell = str | Score


def one_line(text: str) -> str:
    return " ".join(text.split())
