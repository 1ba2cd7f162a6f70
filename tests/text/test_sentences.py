import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.text.clauses import clauses_around
from refine_metric.text.sentences import MAX_WORDS, split_sentences
from refine_metric.text.words import words_of

REPORTS = st.lists(
    st.sampled_from(
        [
            *"no left Effusion 1.5 cm vs e.g. Findings: IMPRESSION: History: 2) the é ß".split(),
            *"<b> </think> <obj> &lt; Rt. (cyst?) \\n ** Liver: of: 0 5 { } [ ] \uff21".split(),
            *"\"'.,:-*\n ?",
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
        ("No pneumothorax\nLarge left effusion.", ["No pneumothorax", "Large left effusion"]),
        ("No focal\nconsolidation or\nedema", ["No focal\nconsolidation or\nedema"]),
        ("<p>Goiter.</p><p>No lung\nmass or edema.</p>", ["Goiter", "No lung\nmass or edema"]),
        (
            "- No effusion, edema or suspicious\nlung mass\n- Goiter",
            ["No effusion, edema or suspicious\nlung mass", "Goiter"],
        ),
        ("Edema: No\nGoiter: Yes", ["Edema: No", "Goiter: Yes"]),
        ("A lesion (cyst?) is seen. Goiter", ["A lesion (cyst?) is seen", "Goiter"]),
        ("A lesion (cyst? abscess?).", ["A lesion (cyst? abscess?)"]),
        ("No evid. of Rt. 4th. rib injury. Goiter", ["No evid. of Rt. 4th. rib injury", "Goiter"]),
        ("A .5 cm cyst. Goiter", ["A .5 cm cyst", "Goiter"]),
        (
            'Edema " Goiter \u2022 A "bat wing" pattern.',
            ["Edema", "Goiter", 'A "bat wing" pattern'],
        ),
        ("Edema; goiter; a mass; likely benign.", ["Edema", "goiter", "a mass; likely benign"]),
        ("Edema; goiter; a mass. No cyst.", ["Edema; goiter; a mass", "No cyst"]),
        (
            "mild edema there is no effusion the heart is large no mass",
            ["mild edema", "there is no effusion", "the heart is large", "no mass"],
        ),
        ("\u5fc3\u5f71\u589e\u5927\u3002Edema.", ["\u5fc3\u5f71\u589e\u5927", "Edema"]),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(text, expected):
    assert [sentence for _, sentence in split(text)] == expected


def test_a_long_sentence_is_read_to_its_end():
    text = "the ribs are intact, " * 100 + "goiter"
    pieces = split_sentences(text)
    assert max(len(piece.words) for piece in pieces) <= MAX_WORDS
    assert [word for piece in pieces for word in piece.words] == words_of(text)


@given(REPORTS | st.text())
def test_offsets_index_the_original_text(text):
    for sentence in split_sentences(text):
        spans = sentence.word_spans(text)
        assert len(spans) == len(sentence.words)
        assert 0 <= spans[0][0] <= sentence.start < sentence.end == spans[-1][1] <= len(text)
        for word, (start, end) in zip(sentence.words, spans, strict=True):
            if word in ("left", "effusion", "1.5"):
                assert text[start:end].lower() == word


@given(REPORTS)
def test_case_and_runs_of_spaces_change_nothing(text):
    def read(text):
        return [(sentence.section, sentence.words) for sentence in split_sentences(text)]

    assert read(text.upper().replace(" ", "   ")) == read(text)


def test_each_finding_gets_its_own_clause():
    words = words_of("small left effusion, and a large right mass")
    assert clauses_around(words, [(2, 3), (8, 9)]) == [(0, 3), (5, 9)]
