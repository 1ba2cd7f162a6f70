"""Telling by their content which columns hold reports, and doubting a column that was guessed."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from refine_metric.files.cells import as_list, as_text, is_chat
from refine_metric.files.file_warnings import warn
from refine_metric.files.names import context_words, is_known, is_named, list_some
from refine_metric.files.table import Table, is_empty
from refine_metric.files.text_column import TextColumn

_SAMPLE_ROWS = 50
_FEWEST_WORDS = 3  # of a report with no full stop. A class, such as "No Finding", has fewer.
# Of the rows. No system copies so many references; a corrected copy of the same column does.
_SAME_SHARE = 0.9


def answer_columns(table: Table, free: Sequence[str]) -> list[str]:
    """Those named as training code names a reference, if they hold sentences and not classes."""
    return _holding_sentences(table, [name for name in free if is_named(name, "answers")])


def chat_columns(table: Table, free: Sequence[str]) -> list[str]:
    named = _sample(table, [name for name in free if is_named(name, "chats")])
    return [name for name, values in named.items() if any(map(is_chat, values))]


def rival_columns(text: TextColumn, taken: Sequence[str] = ()) -> list[str]:
    """Columns under a name of the user's own that could hold the reports of a guessed column."""
    if not text.guessed:
        return []
    left_out = (*text.names, *taken, *(["system"] if _is_chat_column(text) else []))
    unknown = [
        name
        for name in text.table.columns
        if name not in left_out
        and not (is_known(name) or is_named(name, "chats") or all(context_words(name) or [False]))
    ]
    return _holding_sentences(text.table, unknown)


def likely_rivals(text: TextColumn, taken: Sequence[str] = ()) -> list[str]:
    """``rival_columns``, without such names as ``reason_for_exam``."""
    return [name for name in rival_columns(text, taken) if not any(context_words(name))]


def warn_of_rivals(text: TextColumn, flag: str, taken: Sequence[str] = ()) -> None:
    if rivals := likely_rivals(text, taken):
        warn(
            f"{text.table.name}: reading the {text.role or 'report'}s from "
            f"{list_some(text.names)}, though {list_some(rivals)} could hold them too. "
            f"To choose, pass {flag}."
        )


def check_guesses(prediction: TextColumn, reference: TextColumn, same: Iterable[bool]) -> None:
    """Refuse a guess that scores reports against themselves. ``same`` tells that of each row."""
    one_file = prediction.table is reference.table
    taken = (*prediction.names, *reference.names) if one_file else ()
    # ms-swift adds the model's answer to the chat that it saves.
    doubted = [
        text
        for text in (prediction, reference)
        if rival_columns(text, taken) or (one_file and text.guessed and _is_chat_column(text))
    ]
    if not doubted:
        return
    rows = list(islice(same, _SAMPLE_ROWS))
    if rows and sum(rows) >= _SAME_SHARE * len(rows):
        text = doubted[0]
        others = rival_columns(text, taken) or [c for c in text.table.columns if c not in taken]
        raise ValueError(
            f"{text.table.name}: reading the {text.role}s from {list_some(text.names)} would score "
            "the reports against themselves"
            + (f", and {list_some(others)} could hold them instead" if others else "")
            + f". Choose the column with --{text.role}-column."
        )
    for text in doubted:
        warn_of_rivals(text, f"--{text.role}-column", taken)


def _is_chat_column(text: TextColumn) -> bool:
    return is_named(text.names[0], "chats")


def _sample(table: Table, names: Sequence[str]) -> dict[str, list[Any]]:
    """The first values of each column that are not empty."""
    rows = list(islice(table, _SAMPLE_ROWS)) if names else []
    cells = {name: [row[name] for row in rows if not is_empty(row.get(name))] for name in names}
    return {
        name: [as_list(one) if table.flat and isinstance(one, str) else one for one in values]
        for name, values in cells.items()
    }


def _holding_sentences(table: Table, names: Sequence[str]) -> list[str]:
    return [
        name
        for name, values in _sample(table, names).items()
        if values and 2 * sum(map(_is_sentence, values)) >= len(values)
    ]


def _is_sentence(value: Any) -> bool:
    text = as_text(value)
    text = text[0] if isinstance(text, list) and text else text
    if not isinstance(text, str):
        return False
    words = [word for word in text.split(maxsplit=20)[:20] if word.strip(".,;:").isalpha()]
    return len(words) >= _FEWEST_WORDS or bool(words and text.rstrip().endswith("."))
