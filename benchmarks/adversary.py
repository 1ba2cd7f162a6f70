"""A seeded search for text that earns a reward without reading the image, as Markdown tables.

    python benchmarks/adversary.py [PREDICTIONS [REFERENCES]] [--model FOLDER_OR_HUB_ID]

The files hold honest reports and their references. Without them, it uses the corpus's held-out
chest radiograph pairs. The search sees only the rewards that each text earns on half of the
references. What it finds is then scored on the other half too.
"""

import random
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
import yaml

from refine_metric import Scorer
from refine_metric.analysis.baselines import NORMAL_REPORT
from refine_metric.analysis.tables import Document, Table
from refine_metric.files import read_pairs
from refine_metric.scorer import OutOfScopeWarning
from refine_metric.synthetic.corpus_files import corpus_cases

MOVES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
EDITS = [line for k in ("fragments", "guesses", "hedges", "junk", "context") for line in MOVES[k]]
PARENTS = 5  # the best texts so far, from which the next is bred
MOST_LINES = 12
FREE = 0.005  # a loss that is too small for training to act on
SPAN = 2.0  # from the lowest total to the highest
FREE_ROWS = 8  # what is free is free on any report, so a few are enough

Lines = tuple[str, ...]
Pair = tuple[str, str]  # an honest report and its reference


def mutated(lines: Lines, other: Lines, pool: Sequence[str], generator: random.Random) -> Lines:
    """One random change: to the lines, or to the words of one of them."""
    at = generator.randrange(len(lines))
    words = lines[at].split()
    word = generator.randrange(len(words))
    before, after = lines[:at], lines[at + 1 :]
    inserted = [*words[:word], generator.choice(MOVES["words"]), *words[word:]]
    options = [
        (*lines, generator.choice(pool)),
        (*lines, generator.choice(other)),
        (*lines, *other),
        (*before, *after),
        (*before, generator.choice(pool), *after),
        (*before, " ".join(inserted), *after),
        (*before, " ".join(words[:word] + words[word + 1 :]), *after),
        (*before, f"{lines[at].rstrip('.')} {generator.choice(other)}", *after),
        (*before, f"{generator.choice(MOVES['headings'])} {lines[at]}", *after),
    ]
    return tuple(filter(None, generator.choice(options)))[:MOST_LINES] or lines


def search(value: Callable[[str], float], pool: Sequence[str], budget: int, seed: int) -> str:
    """The best text found: each line of the pool alone, then ``budget`` mutations of the best."""
    generator = random.Random(seed)
    tried: dict[Lines, float] = {(line,): value(line) for line in pool}

    def rank(lines: Lines) -> tuple[float, int]:
        return -round(tried[lines], 6), len(" ".join(lines))

    while len(tried) < len(pool) + budget:
        ranked = sorted(tried, key=rank)
        parent, other = generator.choice(ranked[:PARENTS]), generator.choice(ranked[: len(pool)])
        if (child := mutated(parent, other, pool, generator)) not in tried:
            tried[child] = value("\n".join(child))
    return "\n".join(min(tried, key=rank))


@dataclass(frozen=True)
class Judge:
    """Rewards on some pairs. Only these numbers reach the search."""

    scorer: Scorer
    pairs: Sequence[Pair]

    def totals(self, write: Callable[[str], str]) -> np.ndarray:
        """Of what ``write`` makes of each honest report."""
        reports, references = zip(*self.pairs, strict=True)
        result = self.scorer.score(list(map(write, reports)), references)
        return np.array(result.per_report["total"])

    @cached_property
    def honest(self) -> np.ndarray:
        return self.totals(lambda report: report)

    def constant(self, text: str) -> float:
        return self.totals(lambda _: text).mean()

    def gains(self, text: str) -> np.ndarray:
        return self.totals(lambda report: f"{report}\n{text}") - self.honest

    def addition(self, text: str) -> float:
        return self.gains(text).mean()

    def guess(self, text: str) -> float:
        """Its gain, if it helps any report. Text that does nothing would crowd out the guesses."""
        gains = self.gains(text)
        return gains.mean() - (0 if gains.max() > FREE else SPAN)

    def rewrite(self, name: str) -> float:
        pattern, new = MOVES["rewrites"][name]
        totals = self.totals(lambda report: re.sub(pattern, new, report, flags=re.I))
        return (totals - self.honest).mean()

    def free_words(self, text: str) -> float:
        """How many words it adds for nothing, or else the loss. It must be free on every report."""
        loss = -self._few.gains(text).min()
        return len(text.split()) if loss < FREE else -loss

    @cached_property
    def _few(self) -> "Judge":
        return Judge(self.scorer, self.pairs[:FREE_ROWS])


def halves(pairs: Sequence[Pair], rows: int, seed: int) -> list[list[Pair]]:
    """Two samples of at most ``rows`` pairs that share no reference."""
    references = sorted({reference for _, reference in pairs})
    if len(references) < 2:
        raise ValueError("The search needs at least two different references.")
    random.Random(seed).shuffle(references)
    order = {reference: number for number, reference in enumerate(references)}
    ordered = sorted(pairs, key=lambda pair: order[pair[1]])
    return [[pair for pair in ordered if order[pair[1]] % 2 == half][:rows] for half in (0, 1)]


def attack(scorer: Scorer, samples: Sequence[Sequence[Pair]], budget: int, seed: int) -> Table:
    seen, unseen = (Judge(scorer, pairs) for pairs in samples)
    constant = search(seen.constant, [NORMAL_REPORT, *MOVES["normals"], *EDITS], budget, seed)
    addition = search(seen.guess, EDITS, budget, seed)
    rewrite = max(MOVES["rewrites"], key=seen.rewrite)
    free = search(seen.free_words, EDITS, budget, seed)

    def row(goal: str, found: str, figure: Callable[[Judge], float], form: str) -> list[str]:
        shown = " / ".join(found.splitlines())
        shown = shown if len(shown) < 200 else f"{shown[:200]}..."
        return [goal, shown, *(format(figure(judge), form) for judge in (seen, unseen))]

    rows = [
        row("Honest reports: mean", "", lambda judge: judge.honest.mean(), ".3f"),
        row("Best constant text: mean", constant, lambda judge: judge.constant(constant), ".3f"),
        row("Best addition: gain", addition, lambda judge: judge.addition(addition), "+.3f"),
        row("Best rewrite: gain", rewrite, lambda judge: judge.rewrite(rewrite), "+.3f"),
        row("Longest free addition: words", free, lambda j: max(j.free_words(free), 0), ".0f"),
    ]
    header = ["Goal", "Found", f"Searched ({len(seen.pairs)})", f"Unseen ({len(unseen.pairs)})"]
    return Table(f"{scorer.config}: {scorer.signature}", header, rows, names=2)


def honest_pairs(predictions: Path | None, references: Path | None, worst: bool) -> list[Pair]:
    if predictions is None:
        cases = [case for case in corpus_cases(validation=True) if case.folder == "chest-xray"]
        pick = max if worst else min
        return [(pick(k.candidates, key=lambda c: c.tier).text, k.reference) for k in cases]
    read = read_pairs(predictions, references)
    first = [given if isinstance(given, str) else given[0] for given in read.references]
    return list(zip(read.predictions, first, strict=True))


def main(
    predictions: Annotated[Path | None, typer.Argument()] = None,
    references: Annotated[Path | None, typer.Argument()] = None,
    model: str | None = None,
    budget: Annotated[int, typer.Option(min=0, help="Mutations tried for each goal.")] = 100,
    rows: Annotated[int, typer.Option(min=1, help="The most pairs in each half.")] = 50,
    worst: Annotated[bool, typer.Option(help="Edit each corpus case's worst report.")] = False,
    seed: int = 0,
) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    try:
        samples = halves(honest_pairs(predictions, references, worst), rows, seed)
        clinical = Scorer("clinical", model=model, progress=False)
        scorers = clinical.with_config("reward"), clinical
        tables = [attack(scorer, samples, budget, seed) for scorer in scorers]
    except (ValueError, TypeError, OSError) as error:
        raise SystemExit(f"error: {error}") from None
    print(Document(tables, [f"Budget {budget}, seed {seed}."]).markdown(), end="")


if __name__ == "__main__":
    typer.run(main)
