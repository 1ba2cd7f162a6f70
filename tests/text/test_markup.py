import pytest

from refine_metric.text.markup import plain_text
from refine_metric.text.sentences import split_sentences

READ = {
    "<think>Goiter.</think>Edema.": ["edema"],
    "Edema. <THINKING>Goiter.</THINKING> Mass.": ["edema", "mass"],
    "<think>Perhaps <answer>Goiter.</answer> or": [],
    "<unused94>thought Goiter.": [],
    "<think>Goiter. <answer>Edema.</answer>": ["edema"],
    "Goiter. <answer>Edema.": ["edema"],
    "A cyst <5 mm and a mass >2 cm.": ["a cyst < 5 mm and a mass > 2 cm"],
    "A cyst &lt;5&nbsp;mm": ["a cyst < 5 mm"],
    "<style>p {color: red}</style><!-- Goiter. --><p>Ede<i>ma</i></p>": ["edema"],
    "<ref>Edema</ref><box>[[10, 20, 30, 40]]</box> is mild [0.1, 0.2, 0.3, 0.4].": [
        "edema is mild"
    ],
    "<obj>Edema<box><x1><y2><x3><y4></box></obj> <obj>No mass</obj>": ["edema", "no mass"],
    "<|im_start|>assistant\n[CLS] Edema [SEP] [PAD]<|im_end|>": ["edema"],
    "Edema.\\n\\nFluid\\thickening.": ["edema", "fluid thickening"],
    "| Edema | No |\n|---|---|\n| Goiter | Yes |": ["edema : no", "goiter : yes"],
    "<table><tr><td>Edema</td><td>No</td></tr></table>": ["edema : no"],
    '{"pleural_effusion": false, "edema": "mild", "mass": null, "cyst": ""}': [
        "pleural effusion : false",
        "edema : mild",
        "mass : none",
    ],
    '{"edema": {"present": false}, "cyst": {"side": "left", "size": "5 mm"}}': [
        "edema : false",
        "cyst : left , 5 mm",
    ],
    '[{"finding": "mass", "box": [1, 2], "side": "left"}, {"finding": "cyst"}]': [
        "mass , left",
        "cyst",
    ],
    '[{"side": "left", "name": "mass"}]': ["side : left , mass"],
    '{"edema": 0, "mass": 1}': ["edema : false", "mass : true"],
    '{"mass": true, "grade": 1}': ["mass : true", "grade : 1"],
    '{"reasoning": {"steps": ["Goiter."]}, "answer": "Edema."}': ["edema"],
    "['Kerley's lines', 'No mass']": ["kerley ' s lines", "no mass"],
    'Here it is.\n{"findings": ["Edema.", "A mass is': ["here it is", "edema", "a mass is"],
}


@pytest.mark.parametrize("text", READ)
def test_only_the_report_is_read(text):
    assert [" ".join(sentence.words) for sentence in split_sentences(text)] == READ[text]


@pytest.mark.parametrize(
    "text",
    [
        " FINDINGS:  A cyst <5 mm [image 4], Rt. base & hilum (cyst?).\r\n\n- Edema \u2013 mild. ",
        "1. A 5*4 mm nodule.\n2. Fracture of rib #4, seen on ___.",
    ],
)
def test_plain_prose_is_its_own_plain_text(text):
    assert plain_text(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<think>Goiter.</think>\n## Findings\n**Edema**. </s> <pad>", "Findings\nEdema."),
        ('{"findings": "Edema.", "mass": false}', "findings: Edema.\nmass: false"),
        ("<think>Goiter.", ""),
    ],
)
def test_plain_text_has_no_reasoning_or_markup(text, expected):
    assert plain_text(text) == expected
