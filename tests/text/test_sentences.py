import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.text.clauses import clauses_around
from refine_metric.text.sentences import MAX_WORDS, split_sentences
from refine_metric.text.words import word_spans, words_of

REPORTS = st.lists(
    st.sampled_from(
        [
            *"no left Effusion 1.5 cm vs e.g. Findings: IMPRESSION: History: 2) the é ß".split(),
            *".,:-*\n ?",
        ]
    )
).map(" ".join)


def split(text):
    return [(s.section, text[s.start : s.end]) for s in split_sentences(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A 2.5 cm mass. No edema.", ["A 2.5 cm mass", "No edema"]),
        ("a 2 . 5 cm mass . no edema .", ["a 2 . 5 cm mass", "no edema"]),
        ("Scar vs. atelectasis.Heart normal", ["Scar vs. atelectasis", "Heart normal"]),
        ("1. Edema. 2) Goiter.", ["Edema", "Goiter"]),
        ("- Edema\n- Goiter", ["Edema", "Goiter"]),
        ("Edema\r\nGoiter", ["Edema", "Goiter"]),
        ("There is no\npneumothorax.", ["There is no\npneumothorax"]),
        ("Pneumothorax:\nnone", ["Pneumothorax:\nnone"]),
        ("... 12 !!", []),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(text, expected):
    assert [sentence for _, sentence in split(text)] == expected


def test_headings_set_the_section():
    text = "History: Cough. Fever.\n**Findings:** Edema.\n## Impression\nGoiter."
    assert split(text) == [
        ("history", "Cough"),
        ("history", "Fever"),
        ("findings", "Edema"),
        ("impression", "Goiter"),
    ]


def test_findings_with_no_heading_are_not_swallowed_by_the_history():
    assert split("Indication: cough. Edema.") == [("history", "cough"), ("findings", "Edema")]


def test_a_heading_word_inside_a_sentence_heads_nothing():
    assert split("Abnormal exam: edema.") == [("findings", "Abnormal exam: edema")]


def test_a_long_sentence_is_read_to_its_end():
    text = "the ribs are intact, " * 100 + "goiter"
    pieces = split_sentences(text)
    assert max(len(piece.words) for piece in pieces) <= MAX_WORDS
    assert [word for piece in pieces for word in piece.words] == words_of(text)


@given(REPORTS | st.text())
def test_offsets_index_the_original_text(text):
    for sentence in split_sentences(text):
        assert tuple(words_of(text[sentence.start : sentence.end])) == sentence.words
        spans = word_spans(text, sentence.start, sentence.end)
        assert (spans[0][0], spans[-1][1]) == (sentence.start, sentence.end)


@given(REPORTS)
def test_case_and_runs_of_spaces_change_nothing(text):
    def read(text):
        return [(sentence.section, sentence.words) for sentence in split_sentences(text)]

    assert read(text.upper().replace(" ", "   ")) == read(text)


def test_each_finding_gets_its_own_clause():
    words = words_of("small left effusion, and a large right mass")
    assert clauses_around(words, [(2, 3), (8, 9)]) == [(0, 3), (5, 9)]
