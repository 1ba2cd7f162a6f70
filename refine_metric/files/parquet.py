"""Reading Parquet files."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from typing import Any

from refine_metric.files import limits
from refine_metric.files.damage import refusing_damage
from refine_metric.files.names import is_id_name
from refine_metric.files.source import Source
from refine_metric.files.table import Record, Table

_VALUE_BYTES = 8  # the least that a value takes in memory, even if a run of them is stored as one


def read_parquet(source: Source) -> Table:
    from pyarrow.types import is_nested

    def lines() -> Iterator[Record]:
        with _opened(source) as file:
            for batch in file.iter_batches(256, columns=names, use_threads=False):
                yield from batch.to_pylist()

    source.unzip()
    with _opened(source) as file:
        schema, metadata = file.schema_arrow, file.metadata
        # `datasets` keeps images as nested bytes. They are most of such a file, and no report.
        names = [f.name for f in schema if not (is_nested(f.type) and "binary" in str(f.type))]
        from_pandas = b"pandas" in (schema.metadata or {})
    _check_limits(source, metadata, names)
    indexed = from_pandas and not any(map(is_id_name, names))
    return Table(source.name, tuple(names), lines, indexed=indexed)


@contextmanager
def _opened(source: Source, **options: Any) -> Iterator[Any]:
    from pyarrow.parquet import ParquetFile

    with refusing_damage(source.name, "a Parquet file"), source.bytes() as stream:
        yield ParquetFile(stream, buffer_size=2**20, pre_buffer=False, **options)


def _check_limits(source: Source, metadata: Any, names: list[str]) -> None:
    """The footer tells what is stored. A repeated text is stored once, so its uses are counted."""
    limits.check_rows(metadata.num_rows, source.name)
    limits.check_columns(metadata.num_columns, source.name)
    read = set(names)
    chunks = [
        chunk
        for group in map(metadata.row_group, range(metadata.num_row_groups))
        for chunk in map(group.column, range(group.num_columns))
        if chunk.path_in_schema in read or chunk.path_in_schema.partition(".")[0] in read
    ]
    stored = sum(c.total_uncompressed_size + _VALUE_BYTES * c.num_values for c in chunks)
    limits.check_size(stored, source.name)
    texts = [chunk for chunk in chunks if chunk.physical_type == "BYTE_ARRAY"]
    # Unpacking one column of a row group can take four times its size, if it is a single cell.
    limits.check_part(
        max((chunk.total_uncompressed_size for chunk in texts), default=0), source.name
    )
    # Arrow cannot leave these two encodings packed, so they are read a few rows at a time.
    unpacked = {c.path_in_schema for c in texts if any("DELTA" in name for name in c.encodings)}
    packed = list({chunk.path_in_schema for chunk in texts} - unpacked)
    size = 0
    rows = 16 if unpacked else 2**16
    with _opened(source, read_dictionary=packed) as file:
        # Older Arrows cannot put packed lists from two row groups in one batch.
        for name, group in product(names, range(metadata.num_row_groups)):
            for batch in file.iter_batches(rows, [group], [name], use_threads=False):
                size += sum(_text_bytes(column, source.name) for column in batch.columns)
                limits.check_size(size, source.name)


def _text_bytes(array: Any, file: str) -> int:
    import pyarrow as pa
    import pyarrow.compute as pc

    if pa.types.is_struct(array.type):
        return sum(_text_bytes(field, file) for field in array.flatten())
    if pa.types.is_nested(array.type):
        return _text_bytes(array.values, file)
    is_packed = pa.types.is_dictionary(array.type)
    values = array.dictionary if is_packed else array
    if values.type not in (pa.string(), pa.large_string(), pa.binary(), pa.large_binary()):
        return values.nbytes
    lengths = pc.binary_length(values)
    if (pc.max(lengths).as_py() or 0) > limits.CELL_BYTES:
        raise limits.large_cell(file)
    return pc.sum(lengths.take(array.indices) if is_packed else lengths).as_py() or 0
