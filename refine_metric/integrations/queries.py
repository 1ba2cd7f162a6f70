"""Taking the prompt off a query, which is a prompt and its completion decoded together.

Decoding does not give the prompt back as it was typed. It changes spaces and adds special tokens,
an image becomes many tags, and a prompt that was too long has lost its start. So the two are
compared on what is neither a space nor a tag.
"""

import re
from itertools import islice
from unicodedata import normalize

_TAG = r"<[^<>\s]{1,40}>|\[/?[A-Z_]{1,40}\]"
# U+FFFD is what is left of a character when a prompt is cut inside it.
_PIECE = re.compile(rf"(?P<tag>{_TAG})|[^\s\ufffd]")
_LEAST_OVERLAP = 12  # characters; fewer could end the prompt and start the query by chance


def without_prompt(query: str, prompt: str) -> str | None:
    """The completion in ``query``, or ``None`` if that does not start with ``prompt`` or its end.

    The prompt is matched only at the start, so a policy hides nothing by repeating it.
    """
    if query.startswith(prompt):
        return query[len(prompt) :]
    query, prompt = normalize("NFC", query), normalize("NFC", prompt)
    pieces = list(_PIECE.finditer(prompt))
    asked = [piece for piece in pieces if not piece["tag"]]
    decoded = list(islice((p for p in _PIECE.finditer(query) if not p["tag"]), len(asked)))
    overlap = _overlap("".join(p[0] for p in asked), "".join(p[0] for p in decoded))
    if overlap is None:
        return None
    completion = query[decoded[overlap - 1].end() :] if overlap else query
    for piece in pieces:  # the tags that end the prompt
        if not asked or piece.start() > asked[-1].start():
            tags = re.match(rf"(?:\s|{_TAG})*?{re.escape(piece[0])}", completion)
            completion = completion[tags.end() :] if tags else completion
    return completion


def _overlap(prompt: str, query: str) -> int | None:
    """The length of the longest end of ``prompt`` that starts ``query``."""
    opening = query[:_LEAST_OVERLAP]
    if len(opening) < _LEAST_OVERLAP:
        return len(prompt) if query == prompt else None
    start = -1
    while (start := prompt.find(opening, start + 1)) >= 0:
        if query.startswith(prompt[start:]):
            return len(prompt) - start
    return None
