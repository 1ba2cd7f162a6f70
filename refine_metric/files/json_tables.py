"""Reading JSON in the shapes that research code saves, and JSON Lines."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from refine_metric.files.file_warnings import warn
from refine_metric.files.ids import repeated
from refine_metric.files.names import is_id_name, is_known, list_some, meaning
from refine_metric.files.source import Source
from refine_metric.files.table import TEXT, Record, Table


def read_json(source: Source) -> Table:
    """The content decides between JSON and JSON Lines: their extensions are often confused."""
    if _is_json_lines(source):
        return _table(source.name, lambda: _json_lines(source))
    content = _parse("".join(source.lines()), source.name, 1)
    if not isinstance(content, dict | list):
        raise ValueError(f"{source.name} holds a single value. Save a list, or an object by id.")
    records, keyed = _records(content, source.name)
    return _table(source.name, lambda: records, keyed)


def _table(name: str, lines: Callable[[], Iterable[Record]], keyed: bool = False) -> Table:
    columns = dict.fromkeys(column for record in lines() for column in record)
    return Table(name, tuple(columns), lines, keyed=keyed)


def _is_json_lines(source: Source) -> bool:
    lines = (line for line in source.lines() if line.strip())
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
        return json.loads(text, strict=False, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {first_line + error.lineno - 1}, column {error.colno}"
        problem = f"{error.msg.removesuffix(' at')} at {where}"
    except RecursionError:
        problem = "it is nested too deeply"
    # Raised out here, because the decoder's error holds the whole text.
    raise ValueError(f"{name} is not valid JSON: {problem}.")


def _record(value: Any) -> Record:
    if isinstance(value, list) and value and all(isinstance(one, dict) for one in value):
        # COCO's tools keep a list of captions for each image.
        first = value[0]
        return {k: [one.get(k) for one in value] if meaning(k) else first[k] for k in first}
    return (value or {TEXT: None}) if isinstance(value, dict) else {TEXT: value}


def _by_id(content: dict[str, Any]) -> list[Record]:
    return [{"id": key} | _record(value) | {"id": key} for key, value in content.items()]


def _records(content: Any, name: str) -> tuple[list[Record], bool]:
    """The rows, and whether their ids were an object's keys."""
    if isinstance(content, list):
        return [_record(value) for value in content], False
    if _is_split(content):
        names = [str(column) for column in content["columns"]]
        return [dict(zip(names, row, strict=False)) for row in content["data"]], False
    if (key := _wrapped_key(content, name)) is not None:
        if key == "annotations":
            return _coco(content[key]), False
        return _records(content[key], name)
    if any(map(is_known, content)):
        return _from_columns(content, name), False
    records = [_record(value) for value in content.values()]
    if _is_index(content) and any(is_id_name(column) for row in records[:1] for column in row):
        return records, False
    return _by_id(content), True


def _is_split(content: dict[str, Any]) -> bool:
    """pandas' ``orient="split"``: the names, and then a list a row."""
    rows = content.get("data")
    is_table = isinstance(rows, list) and all(isinstance(row, list) for row in rows)
    return is_table and isinstance(content.get("columns"), list)


def _is_index(keys: Iterable[str]) -> bool:
    """Whether these keys only count rows, as pandas' do."""
    return all(key == str(number) for number, key in enumerate(keys))


def _wrapped_key(content: dict[str, Any], name: str) -> str | None:
    """The key that holds the rows, if this object only wraps them."""
    tables = [
        key
        for key, value in content.items()
        if isinstance(value, list) and value and all(isinstance(row, dict) for row in value)
    ]
    if "annotations" in tables:
        return "annotations"
    if "test" in tables and len(tables) > 1:
        warn(f"{name} holds several splits. Reading 'test'.")
        return "test"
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


def _from_columns(content: dict[str, Any], name: str) -> list[Record]:
    """``{"predictions": [...], "references": [...]}``, pandas' default shape, or a single row."""
    if any(isinstance(value, str) and meaning(key) for key, value in content.items()):
        return [content]
    shape = type(next(value for key, value in content.items() if is_known(key)))
    columns = {key: value for key, value in content.items() if isinstance(value, shape)}
    if shape is dict:
        columns = {key: value for key, value in columns.items() if value}
        index = dict.fromkeys(row for column in columns.values() for row in column)
        has_id = _is_index(index) or any(map(is_id_name, columns))
        return [
            ({} if has_id else {"id": row}) | {key: columns[key].get(row) for key in columns}
            for row in index
        ]
    if shape is not list:
        return [content]
    lengths = {key: len(value) for key, value in columns.items() if is_known(key)}
    if len(set(lengths.values())) > 1:
        counts = ", ".join(f"{length} {key}" for key, length in lengths.items())
        raise ValueError(f"{name} holds lists of unequal lengths: {counts}.")
    columns = {key: value for key, value in columns.items() if len(value) in lengths.values()}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
