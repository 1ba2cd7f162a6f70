import random

import pytest

from refine_metric.synthetic.corpus_files import CORPUS, corpus_schema, read_yaml
from refine_metric.synthetic.marks import parse_line
from refine_metric.synthetic.qualifiers import qualify

SAYS = {
    (word, value)
    for entry in read_yaml(CORPUS / "qualifiers.yaml")
    for value, words in entry["says"].items()
    for word in words
}


@pytest.mark.parametrize("seed", range(20))
def test_the_adjective_and_its_label_go_to_the_same_finding(seed):
    line = "No [ascites|ascites,no], but a [mass|mass,liver] in the liver and [stones|gallstones]."
    sentence = qualify(parse_line(line, corpus_schema()), random.Random(seed))
    assert [sentence.text[m.start : m.end] for m in sentence.marks] == ["ascites", "mass", "stones"]
    (value,) = sentence.marks[1].attributes
    assert (sentence.text[len("No ascites, but a ") : sentence.marks[1].start - 1], value) in SAYS


@pytest.mark.parametrize(
    "line",
    [
        "A [mass|mass,liver,solid] of solid tissue.",
        "No [mass|mass,no].",
        "[Cysts|cyst,liver] in the liver.",
        "{partial} A [mass|mass,lung].",
    ],
)
def test_what_an_adjective_could_contradict_is_left_alone(line):
    sentence = parse_line(line, corpus_schema())
    assert qualify(sentence, random.Random(0)) is sentence
