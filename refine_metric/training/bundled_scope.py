"""Fitting the trait that tells other medical documents from radiology reports.

Such text is a hundredth of what the reader trains on, and names the same findings, so the reader
alone takes most of it for a report. The trait is fitted afterwards, on the reader's frozen states.
It decides only the flag ``out_of_scope``.
"""

import random
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from refine_metric.models.finding.model import FindingModel
from refine_metric.models.finding.read.pieces import WordPieces
from refine_metric.models.finding.read.report import ELSEWHERE
from refine_metric.synthetic.corpus_files import corpus_cases, corpus_sentences, other_documents
from refine_metric.text.sentences import Words, split_sentences

_MOST_SENTENCES = 9000  # of each class
_BATCH = 64
_DECAY = 1e-2


def fit_elsewhere(model: FindingModel, seed: int) -> None:
    """Replace that trait's row of the reader's head with a logistic regression."""
    sentences = corpus_sentences()
    own = [s.text for s in sentences if s.kind in ("report", "aside", "heading")]
    own += [case.reference for case in corpus_cases()]
    others = [*other_documents(), *(s.text for s in sentences if s.kind in ("notes", "imaging"))]
    rng = random.Random(seed)
    classes = [
        rng.sample(w, min(len(w), _MOST_SENTENCES)) for w in map(_distinct_words, (own, others))
    ]
    weight, bias = logistic(*(sentence_states(model, words) for words in classes))
    heads, attributes = model.reader.heads, model.schema.attributes
    row = len(attributes.kinds) + attributes.traits.index(ELSEWHERE)
    heads.sentence.weight[row], heads.sentence.bias[row] = weight, bias
    model.forget()


def _distinct_words(texts: Iterable[str]) -> list[Words]:
    split = (sentence for text in texts for sentence in split_sentences(text))
    return sorted({sentence.words for sentence in split if sentence.section != "history"})


@torch.no_grad()
def sentence_states(model: FindingModel, sentences: Sequence[Words]) -> Tensor:
    """``[sentences, 2 * hidden]``: what the heads see of each whole sentence."""
    reader = model.reader
    pieces = WordPieces(reader.tokenizer, sentences)
    order = torch.tensor([pieces.length(words) for words in sentences]).argsort(stable=True)
    batches = (pieces.batch([sentences[n] for n in part.tolist()]) for part in order.split(_BATCH))
    states = [reader.heads.encode(reader.backbone, **batch).sentence for batch in batches]
    return torch.cat(states)[order.argsort()]


def logistic(negative: Tensor, positive: Tensor) -> tuple[Tensor, Tensor]:
    """The weights and the bias of a regression in which both classes count alike."""
    every = torch.cat([negative, positive]).double()
    mean, spread = every.mean(0), every.std(0).mean()  # some states never vary
    classes = [(states - mean) / spread for states in (negative, positive)]
    weight, bias = (mean.new_zeros(shape, requires_grad=True) for shape in (len(mean), ()))
    optimizer = torch.optim.LBFGS([weight, bias], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        total = _DECAY * weight.square().sum()
        for label, states in enumerate(classes):
            logits = states @ weight + bias
            total = total + binary_cross_entropy_with_logits(logits, torch.full_like(logits, label))
        total.backward()
        return total

    optimizer.step(loss)
    return (weight / spread).detach().float(), (bias - weight @ (mean / spread)).detach().float()
