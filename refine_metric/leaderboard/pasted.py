"""Scoring a pasted pair. Nothing here touches the reference set."""

from copy import copy

from refine_metric.leaderboard.refusal import RefusalError, refusing_long_pairs
from refine_metric.scorer import CONFIGS, Scorer
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import as_rows, is_blank

LONGEST_REPORT = 20_000


class PairScorers:
    """The board's score first, and with the bundled model the other configs too."""

    def __init__(self, scorer: Scorer) -> None:
        self.explains = scorer.scoring.explains
        options, scorers = scorer.options, [scorer]
        if options.model is None:
            shared = {name: getattr(options, name) for name in ("device", "precision", "backend")}
            scorers += [Scorer(config, **shared) for config in CONFIGS]
        # Copies share a second model, so a pair waits for no submission and sees none of its
        # cached sentences. A pair model may be too large to load twice.
        self.scorers: dict[str, Scorer] = {}
        for one in scorers:
            self.scorers.setdefault(one.scoring.title, copy(one) if self.explains else one)

    def score(self, prediction: str, reference: str, name: str) -> Result:
        if name not in self.scorers:
            raise RefusalError(f"Choose a score: {', '.join(self.scorers)}.")
        if is_blank(reference):
            raise RefusalError("Paste a reference report to score against.")
        if max(len(prediction), len(reference)) > LONGEST_REPORT:
            raise RefusalError(f"A report can have at most {LONGEST_REPORT:,} characters here.")
        with refusing_long_pairs():
            return self.scorers[name].score_rows(as_rows([prediction], [reference]), self.explains)
