"""Ways to lay a report out that leave its content alone, for the benchmark and the tests.

A report is given as its sentences, without their stops. A *form* joins them into text, and a
*wrapper* takes any such text, so that the two combine.
"""

import html
import json
import re
import textwrap
from collections.abc import Callable, Sequence

Form = Callable[[Sequence[str]], str]
Wrapper = Callable[[str], str]

_REASONING = "The apex looks lucent, so there is a large pneumothorax. No, that is a skin fold."
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x30, 0x7B) if chr(code).isalnum()}


def prose(sentences: Sequence[str]) -> str:
    return " ".join(f"{sentence}." for sentence in sentences)


def _each(template: str, between: str = "\n") -> Form:
    return lambda sentences: between.join(
        template.format(sentence, n=n) for n, sentence in enumerate(sentences, 1)
    )


def wrapped(width: int, between: str = "\n") -> Form:
    return lambda sentences: between.join(
        textwrap.wrap(prose(sentences), width, break_long_words=False)
    )


def _html(sentences: Sequence[str]) -> str:
    items = "".join(f"<li>{html.escape(sentence)}</li>" for sentence in sentences)
    return f'<div class="report"><h2>Findings</h2><ul>{items}</ul></div>'


def _unpunctuated(sentences: Sequence[str]) -> str:
    return " ".join(re.sub(r"[,;:()]|\.(?!\d)", " ", prose(sentences)).lower().split())


# These give exactly the sentences of the plain text.
EXACT_FORMS: dict[str, Form] = {
    "wrapped at 38 columns": wrapped(38),
    "wrapped at 50 columns": wrapped(50),
    "wrapped at 80 columns": wrapped(80),
    "wrapped and double spaced": wrapped(60, "\n\n"),
    "a sentence a line": _each("{}."),
    "bullets": _each("- {}"),
    "a numbered list": _each("{n}. {}."),
    "Markdown": lambda s: "## Findings\n\n" + _each("* **{}.**")(s),
    "an HTML list": _html,
    "HTML paragraphs": lambda s: _each("<p>{}.</p>", "")([html.escape(one) for one in s]),
    "grounding tags": _each("<obj>{}.<box><x12><y30><x48><y71></box></obj>", ""),
    "a JSON list": lambda s: json.dumps(list(s)),
    "a JSON object": lambda s: json.dumps({"indication": "Pneumonia?", "findings": prose(s)}),
    "fenced JSON": lambda s: f"```json\n{json.dumps({'findings': list(s)}, indent=2)}\n```",
    "no space after stops": _each("{}.", ""),
    "spaces around punctuation": lambda s: re.sub(r"([.,;:()])", r" \1 ", prose(s)).lower(),
    "full-width characters": lambda s: prose(s).translate(_FULL_WIDTH),
    "typographic dashes and quotes": lambda s: (
        prose(s).replace("-", "\u2013").replace("'", "\u2019")
    ),
    "decimal commas": lambda s: re.sub(r"(?<=\d)\.(?=\d)", ",", prose(s)),
}
# These leave it in doubt where a sentence ends, so the reader has to help.
LOOSE_FORMS: dict[str, Form] = {
    "a statement a line, with no stops": _each("{}"),
    "semicolons": lambda s: "; ".join(s) + ".",
    "no punctuation": _unpunctuated,
}
FORMS = EXACT_FORMS | LOOSE_FORMS

SURROUNDINGS: dict[str, Wrapper] = {
    "between TECHNIQUE and RECOMMENDATION": (
        "TECHNIQUE: Frontal and lateral views.\n{}\nRECOMMENDATION: Clinical correlation.".format
    ),
    "after a past history": "Past medical history: heart failure, pneumonia, lymphoma.\n{}".format,
    "in an addendum": "EXAM: Chest.\nRECOMMENDATION: None.\nADDENDUM:\n{}".format,
    "under an unfamiliar heading": "PMH: emphysema.\n\n**Key observations**\n{}".format,
}
ENVELOPES: dict[str, Wrapper] = {
    "after reasoning": lambda text: f"<think>{_REASONING}</think>{text}",
    "after a lone </think>": lambda text: f"{_REASONING}\n</think>\n\n{text}",
    "after <unused94> reasoning": lambda text: f"<unused94>thought\n{_REASONING}<unused95>{text}",
    "in <answer>": lambda text: f"{_REASONING}\n<answer>{text}</answer>",
    "special and pad tokens": lambda text: f"<s> {text} </s>" + " <pad>" * 40,
}
ENCODINGS: dict[str, Wrapper] = {
    "literal \\n": lambda text: text.replace("\n", "\\n"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "capitals": str.upper,
}


def layouts() -> dict[str, Form]:
    """Every form alone, and every wrapper around a form that shows it."""

    def around(wrapper: Wrapper, form: Form) -> Form:
        return lambda sentences: wrapper(form(sentences))

    lines = around("FINDINGS:\n{}".format, _each("{}."))
    return {
        **FORMS,
        **{name: around(wrapper, prose) for name, wrapper in (SURROUNDINGS | ENVELOPES).items()},
        **{name: around(wrapper, lines) for name, wrapper in ENCODINGS.items()},
    }


def sentences_of(report: str) -> list[str]:
    """Those of plain prose. It does not use the text step, which is what is being measured."""
    parts = re.split(r"(?<!\bvs)(?<!\bDr)(?<!\b[ap]\.m)(?<!\be\.g)\.(?:\s+|$)", report.strip())
    return [" ".join(part.split()) for part in parts if any(map(str.isalpha, part))]
