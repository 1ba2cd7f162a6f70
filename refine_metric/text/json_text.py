"""JSON as lines of text. It is read token by token, so it may be cut off or quoted as in Python."""

import re
from collections.abc import Iterator

from refine_metric.text.lines import BREAK
from refine_metric.text.traced import Edit, Traced

_OPENS = re.compile(
    r"""(?:(?:\A|(?<=[\n:>`\]]))[ \t]*+(?:\[\s*+){1,3}(?:\{\s*+)?|\{\s*+)(?=["'])"""
)
_STRING = r"""{0}(?:[^{0}\\]|\\.?|{0}(?!\s*+(?:[,:\]}}]|\Z)))*+{0}?"""
_TOKEN = re.compile(
    "|".join((_STRING.format('"'), _STRING.format("'"), r"[\[\]{},:]|[^\s\[\]{},:]+")), re.DOTALL
)
_NOT_READ = re.compile(
    r"reasoning|thinking|thoughts?|rationale|role|(?:\w+ )?id|(?:b|bounding )?box(?:es| 2d)?"
    r"|bbox 2d|coordinates|confidence"
)
_HOLDS_TEXT = re.compile(
    r"text|sentences?|content|answer|output|response|prediction|finding|name|label|observation"
    r"|abnormality|description|items?"
)
# These say more of the finding before them: {"finding": "effusion", "side": "left"}.
_QUALIFIES = re.compile(r"side|laterality|location|site|severity|size|certainty|change|details?")
_ANSWERS = re.compile(r"(?:is )?present|presence|status|value|detected")
# Where these are the only values, they are a table of labels and not counts or grades.
_LABELS = {"0": "false", "0.0": "false", "1": "true", "1.0": "true", "null": "none"}


def without_json(traced: Traced) -> Traced:
    """Each member becomes a line "key: value", and each string of a list becomes an item."""
    text = traced.text
    if "{" not in text and "[" not in text:
        return traced
    return traced.edit(_edits(text))


def _edits(text: str) -> Iterator[Edit]:
    at = 0
    while opening := _OPENS.search(text, at):
        tokens = _tokens(text, opening.start())
        at = opening.start()
        read = list(_read(tokens))
        labels = all(token[0] in _LABELS for before, token in read if before == ": ")
        for before, token in read:
            start, end = _inside(token)
            if start > at:
                yield at, start, before
            if token[0] == "null" or (labels and before == ": "):
                yield start, end, _LABELS[token[0]]
            yield from ((n, n + 1, " ") for n in range(start, end) if text[n] == "_")
            at = end
        if at < tokens[-1].end():
            yield at, tokens[-1].end(), BREAK
        at = tokens[-1].end()


def _tokens(text: str, start: int) -> list[re.Match[str]]:
    """Those of the value that opens at ``start``."""
    tokens, depth = [], 0
    for token in _TOKEN.finditer(text, start):
        tokens.append(token)
        depth += (token[0] in "[{") - (token[0] in "]}")
        if not depth:
            break
    return tokens


def _read(tokens: list[re.Match[str]]) -> Iterator[tuple[str, re.Match[str]]]:
    """The keys and values that are read, each after the punctuation that joins it on."""
    containers: list[str] = []
    keys: list[tuple[re.Match[str], int]] = []  # those that wait for a value, with their depths
    skipping = 0  # the depth of a key whose value is not read
    said: list[str] = []  # the keys that this object has had
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        word = token[0]
        if word in "[{":
            containers.append(word)
            said = said if skipping else []
        elif word in ("]", "}", ","):
            if word != ",":
                containers.pop()
            while keys and keys[-1][1] >= len(containers):
                keys.pop()
            if skipping >= len(containers):
                skipping = 0
        elif word == ":" or skipping:
            continue
        elif following and following[0] == ":":
            skipping = len(containers) if _NOT_READ.fullmatch(_name(token)) else 0
            keys.append((token, len(containers)))
        elif word.strip("\"'"):
            yield from _member([key for key, _ in keys], token, containers[-1] == "[", said)
            said += [_name(key) for key, _ in keys[-1:]]
            keys = []


def _member(
    keys: list[re.Match[str]], value: re.Match[str], listed: bool, said: list[str]
) -> Iterator[tuple[str, re.Match[str]]]:
    shown = [key for key in keys if _name(key) and not _HOLDS_TEXT.fullmatch(_name(key))]
    last = _name(shown[-1]) if shown and (said or len(shown) > 1) else ""
    if _ANSWERS.fullmatch(last) or _QUALIFIES.fullmatch(last):
        shown.pop()
        before = ": " if shown or _ANSWERS.fullmatch(last) else ", "
    elif shown:
        before = f":{BREAK}- " if listed else ": "
    elif keys and said and (_ANSWERS.fullmatch(said[0]) or _QUALIFIES.fullmatch(said[0])):
        before = ", "  # the name comes after what is said of it
    else:
        before = f"{BREAK}- "
    yield from ((f":{BREAK}" if n else BREAK, key) for n, key in enumerate(shown))
    yield before, value


def _inside(token: re.Match[str]) -> tuple[int, int]:
    """Its range, without its quotes."""
    word = token[0]
    if word[0] not in "\"'":
        return token.span()
    return token.start() + 1, token.end() - (len(word) > 1 and word[-1] == word[0])


def _name(key: re.Match[str]) -> str:
    return key[0].strip("\"'").lower().replace("_", " ")
