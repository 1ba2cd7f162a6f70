"""The short cuts for plain prose and for repeated sentences change nothing that is read."""

import os
import random

from refine_metric.text.sentences import KnownStatements, split_sentences

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
WORDS = "The no there left effusion is of and lungs clear".split()
DOUBTFUL = """. . . . , ; - ( ) / ' % + 0 1 5 12 2.5 x cm mm a e g i m p y o vs Dr incl approx Rt
fx 4th rib findings Impression conclusion history key a) 1) --- : * **""".split()
OPENINGS = [
    *("", "", " ", " ", " ", " ", "\n", "\n\n", "\n- ", "\n* ", "\n2. ", " 2. ", "\nLiver: "),
    *("Findings: ", "\nFINDINGS:\n", " Impression: ", "\n\n**Impression:**\n- ", "\nPlan: "),
    *("\nClinical history: ", " Comparison:", "\nImpression:\n1. ", "\nKey findings : "),
]


def prose(chance):
    def sentence():
        words = chance.choices(WORDS, k=chance.choice([0, 1, 2, 3, 14]))
        for _ in range(chance.choice([0, 0, 0, 1, 1, 3])):
            words.insert(chance.randint(0, len(words)), chance.choice(DOUBTFUL))
        return "".join(word + chance.choice(["", " ", " ", " ", "  "]) for word in words)

    text = ".".join(chance.choice(OPENINGS) + sentence() for _ in range(chance.randint(1, 4)))
    return chance.choice(["", "", "<think>No.</think>"]) + text + chance.choice(["", ".", ".\n"])


def read(text, known=None):
    return [
        (s.words, s.start, s.end, s.section, s.heading, s.word_spans(text))
        for s in split_sentences(text, known)
    ]


def test_plain_prose_is_read_as_any_other_text_is(monkeypatch):
    chance, known = random.Random(0), KnownStatements()
    texts = [prose(chance) for _ in range(50 * ROUNDS)]
    quickly = [read(text, known) for text in texts]
    monkeypatch.setattr("refine_metric.text.sentences.between_stops", lambda text: [])
    for text, sentences in zip(texts, quickly, strict=True):
        assert sentences == read(text), ascii(text)


def test_a_known_sentence_takes_its_place_and_section_from_the_new_report():
    known = KnownStatements()
    _, first = split_sentences("Clear lungs. Small effusion.", known)
    text = "<think>Hm.</think>Impression: Stable. SMALL EFFUSION."
    _, second = split_sentences(text, known)
    assert second.words is first.words
    assert (text[second.start : second.end], second.section) == ("SMALL EFFUSION", "impression")


def test_known_statements_are_bounded_in_number_and_length():
    known = KnownStatements()
    split_sentences(f"Long {'a' * 1000}.", known)
    assert not known
    split_sentences(" ".join(f"Nodule {n} is new." for n in range(25_000)), known)
    assert 0 < len(known) <= 20_000
