"""Reading JSON in the shapes that research code saves, and JSON Lines."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from refine_metric.files import limits
from refine_metric.files.cells import is_chat, is_grounded, is_sentences
from refine_metric.files.ids import repeated
from refine_metric.files.names import is_id_name, is_known, is_named, list_some, meaning
from refine_metric.files.source import Source
from refine_metric.files.splits import choose_split, is_split_name, named_split
from refine_metric.files.table import TEXT, Record, Table


def read_json(source: Source, split: str | None = None) -> Table:
    """The content decides between JSON and JSON Lines: their extensions are often confused."""
    if _is_json_lines(source):
        limits.check_rows(source.extent.total, source.name)
        if source.extent.first_long:
            raise limits.long_line(source.name, source.extent.first_long)
        return _table(source.name, lambda: _json_lines(source))
    source.check_size()
    content = _parse(_whole_text(source), source.name, 1)
    if not isinstance(content, dict | list):
        raise ValueError(f"{source.name} holds a single value. Save a list, or an object by id.")
    return _document(content, source.name, split)


def _whole_text(source: Source) -> str:
    """Joined a part at a time, since a line held as an object takes many times its length."""
    lines = source.lines()
    return "".join("".join(part) for part in iter(lambda: list(islice(lines, 4096)), []))


def _table(name: str, lines: Callable[[], Iterable[Record]]) -> Table:
    columns = dict.fromkeys(column for record in lines() for column in record)
    return Table(name, tuple(columns), lines)


def _held(name: str, records: list[Record], keyed: bool = False, indexed: bool = False) -> Table:
    return replace(_table(name, lambda: records), keyed=keyed, indexed=indexed)


def _is_json_lines(source: Source) -> bool:
    if source.extent.first_long == 1 and source.extent.total <= 1:
        return False
    lines = (line for line in source.lines() if not line.isspace())
    first, second = next(lines, ""), next(lines, None)
    if second is None:
        return source.suffix in (".jsonl", ".ndjson") and first.lstrip().startswith('"')
    try:
        json.loads(first, strict=False)
    except (ValueError, RecursionError):
        return False
    return True


def _json_lines(source: Source) -> Iterator[Record]:
    for number, line in enumerate(source.lines(), 1):
        if line.strip():
            value = _parse(line.rstrip(), source.name, number)
            is_keyed = isinstance(value, dict) and len(value) == 1 and _is_by_id(value)
            yield _by_id(value)[0] if is_keyed else _record(value)


def _is_by_id(value: dict[str, Any]) -> bool:
    return all(any(map(str.isdigit, key)) and "report" not in key.lower() for key in value)


def _parse(text: str, name: str, first_line: int) -> Any:
    def without_repeats(items: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(content := dict(items)) < len(items):
            twice = list_some(repeated([key for key, _ in items]), 5)
            raise ValueError(f"{name} has duplicate ids or keys: {twice}. Keep one of each.")
        return content

    try:
        content = json.loads(text, strict=False, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {first_line + error.lineno - 1}, column {error.colno}"
        problem = f"{error.msg.removesuffix(' at')} at {where}"
    except RecursionError:
        raise limits.too_deep(name) from None
    else:
        if text.count("[") + text.count("{") > limits.NESTING:
            limits.check_nesting(content, name)
        return content
    # Raised out here, because the decoder's error holds the whole text.
    raise ValueError(f"{name} is not valid JSON: {problem}.")


def _is_report(value: Any) -> bool:
    """Whether this list of objects is one report, and not a list of rows or of captions."""
    return is_chat(value) or is_grounded(value)


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, dict) for row in value)


def _record(value: Any) -> Record:
    if _is_rows(value) and not _is_report(value):
        # COCO's tools keep a list of captions for each image.
        first = value[0]
        return {k: [one.get(k) for one in value] if meaning(k) else first[k] for k in first}
    return (value or {TEXT: None}) if isinstance(value, dict) else {TEXT: value}


def _records(values: Collection[Any]) -> list[Record]:
    """In a file of grounded reports, a normal study's sentences may have no boxes at all."""
    grounded = any(map(is_grounded, values))
    return [{TEXT: one} if grounded and is_sentences(one) else _record(one) for one in values]


def _by_id(content: dict[str, Any]) -> list[Record]:
    rows = zip(content, _records(content.values()), strict=True)
    return [{"id": key} | record | {"id": key} for key, record in rows]


def _document(content: Any, name: str, split: str | None) -> Table:
    limits.check_rows(len(content), name)
    if isinstance(content, list):
        return _held(name, _records(content))
    if _is_names_and_rows(content):
        return _from_names_and_rows(content, name)
    if any(_is_report(value) for key, value in content.items() if _is_column(key)):
        return _held(name, [content])  # JSON Lines with a single line
    if splits := _splits(content, split):
        chosen = choose_split(name, splits, split)
        return replace(_document(content[chosen], name, None), split=chosen)
    if (key := _wrapped_key(content)) == "annotations":
        return _held(name, _coco(content[key]))
    if key is not None:
        return _document(content[key], name, split)
    if any(map(is_known, content)):
        return _from_columns(content, name)
    records = _records(content.values())
    if _is_index(content) and any(is_id_name(column) for row in records[:1] for column in row):
        return _held(name, records)
    return _held(name, _by_id(content), keyed=True)


def _is_column(key: str) -> bool:
    return is_known(key) or is_named(key, "chats") or is_named(key, "answers")


def _splits(content: dict[str, Any], asked: str | None) -> list[str]:
    """The keys of the splits, if this object holds splits."""
    parts = [key for key, value in content.items() if value and isinstance(value, dict | list)]
    named = [key for key in parts if is_split_name(key) or named_split([key], asked)]
    if not named or "annotations" in parts:
        return []
    # Beside `test` there may be `test_external`, but `meta` or a list of class names is no split.
    splits = [key for key in parts if key in named or _is_rows(content[key])]
    is_beside_rows = not any(_is_rows(content[key]) for key in named) and (
        len(splits) > len(named) or any(map(is_known, parts))
    )
    return [] if is_beside_rows else splits


def _is_names_and_rows(content: dict[str, Any]) -> bool:
    """pandas' ``orient="split"``: the names, and then a list a row."""
    rows = content.get("data")
    is_table = isinstance(rows, list) and all(isinstance(row, list) for row in rows)
    return is_table and isinstance(content.get("columns"), list)


def _from_names_and_rows(content: dict[str, Any], name: str) -> Table:
    names = [str(column) for column in content["columns"]]
    records = [dict(zip(names, row, strict=False)) for row in content["data"]]
    index = content.get("index")
    if not isinstance(index, list) or len(index) != len(records) or any(map(is_id_name, names)):
        return _held(name, records)
    if not _is_index(map(str, index)):
        records = [{"index": key} | record for key, record in zip(index, records, strict=True)]
    return _held(name, records, indexed=True)


def _is_index(keys: Iterable[str]) -> bool:
    """Whether these keys only count rows, as pandas' do."""
    return all(key == str(number) for number, key in enumerate(keys))


def _wrapped_key(content: dict[str, Any]) -> str | None:
    """The key that holds the rows, if this object only wraps them."""
    tables = [key for key, value in content.items() if _is_rows(value)]
    if "annotations" in tables:
        return "annotations"
    if len(tables) == 1 and not _is_by_id({tables[0]: None}):
        return tables[0]
    return next(
        (key for key in ("data", "results") if isinstance(content.get(key), dict | list)), None
    )


def _coco(annotations: list[Record]) -> list[Record]:
    """An image's several captions are its several references; a caption's own id means nothing."""
    if not all("image_id" in row for row in annotations):
        return annotations
    images: dict[str, list[Record]] = {}
    for row in annotations:
        images.setdefault(str(row["image_id"]), []).append({k: row[k] for k in row if k != "id"})
    return [_record(rows) for rows in images.values()]


def _from_columns(content: dict[str, Any], name: str) -> Table:
    """``{"predictions": [...], "references": [...]}``, pandas' default shape, or a single row."""
    if any(isinstance(value, str) and meaning(key) for key, value in content.items()):
        return _held(name, [content])
    shape = type(next(value for key, value in content.items() if is_known(key)))
    columns = {key: value for key, value in content.items() if isinstance(value, shape)}
    if shape is dict:
        columns = {key: value for key, value in columns.items() if value}
        limits.check_columns(len(columns), name)
        index = dict.fromkeys(row for column in columns.values() for row in column)
        has_id = any(map(is_id_name, columns))
        keeps_index = not (has_id or _is_index(index))
        rows = {row: {key: columns[key].get(row) for key in columns} for row in index}
        records = [({"id": row} if keeps_index else {}) | rows[row] for row in index]
        return _held(name, records, indexed=not has_id)
    if shape is not list:
        return _held(name, [content])
    lengths = {key: len(value) for key, value in columns.items() if is_known(key)}
    if len(set(lengths.values())) > 1:
        counts = ", ".join(f"{length} {key}" for key, length in lengths.items())
        raise ValueError(f"{name} holds lists of unequal lengths: {counts}.")
    columns = {key: value for key, value in columns.items() if len(value) in lengths.values()}
    values = zip(*columns.values(), strict=True)
    return _held(name, [dict(zip(columns, row, strict=True)) for row in values])
