import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge

from refine_metric.analysis.column import Field
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.text_metrics import TITLES, TOKENIZERS, TextMetrics
from refine_metric.scoring.rows import as_rows

WORDS = st.sampled_from("no left effusion is seen .".split())
ROW = st.tuples(
    st.lists(WORDS, max_size=9).map(" ".join),
    st.lists(st.lists(WORDS, min_size=1, max_size=9).map(" ".join), min_size=1, max_size=3),
)


def column(name, predictions, references, tokenizer="words"):
    rows = as_rows(predictions, references, skip_empty_references=True)
    return TextMetrics(tokenizer).column(name, Field({"system": rows}, {}))


def by_pycocoevalcap(predictions, references):
    sides = dict(enumerate(references)), {n: [text] for n, text in enumerate(predictions)}
    bleu, _ = Bleu(4).compute_score(*sides, verbose=0)
    return [*bleu, Rouge().compute_score(*sides)[0], Cider().compute_score(*sides)[0]]


@given(st.lists(ROW, min_size=1, max_size=6))
def test_every_metric_equals_pycocoevalcaps_and_ignores_a_skipped_row(rows):
    predictions, references = zip(*rows, strict=True)
    with_skipped = [*predictions, "no effusion"], [*references, ""]
    tallies = (column(name, *with_skipped).systems[0].tally for name in TITLES)
    found = [tally.total(tally.counts.sum(0)) for tally in tallies]
    assert found == pytest.approx(by_pycocoevalcap(predictions, references), abs=1e-12)


def test_whitespace_hands_over_the_text_as_it_is():
    predictions, references = ["no  effusion .", "Left\neffusion"], [["no effusion ."], ["left"]]
    tallies = (column(n, predictions, references, "whitespace").systems[0].tally for n in TITLES)
    found = [tally.total(tally.counts.sum(0)) for tally in tallies]
    assert found == pytest.approx(by_pycocoevalcap(predictions, references), abs=1e-12)


def test_bleu_is_resampled_as_a_corpus():
    rng, resampling = np.random.default_rng(0), Resampling(20)
    predictions, references = (
        [" ".join(rng.choice(list("abc"), rng.integers(3, 15))) for _ in range(8)] for _ in range(2)
    )
    drawn = [
        by_pycocoevalcap(np.repeat(predictions, n), [[r] for r in np.repeat(references, n)])[3]
        for n in next(resampling.draws(8))
    ]
    found = column("bleu4", predictions, references).systems[0].tally.estimates(None, resampling)
    assert found["total"].interval == pytest.approx(np.quantile(drawn, [0.025, 0.975]).tolist())


@pytest.mark.parametrize(
    ("tokenizer", "tokens"),
    [
        ("words", "a 2.5 cm well-defined mass , right . no change ."),
        ("no-punctuation", "a 2.5 cm well-defined mass right no change"),
        ("whitespace", "<think>Hm.</think>A 2.5 cm well-defined **mass**, right.No change."),
    ],
)
def test_the_tokenizer_is_in_the_signature(tokenizer, tokens):
    text = "<think>Hm.</think>A 2.5 cm well-defined **mass**, right.No change."
    assert TOKENIZERS[tokenizer](text) == tokens
    assert f"|tok:{tokenizer}|" in column("bleu1", [text], [text], tokenizer).signature
