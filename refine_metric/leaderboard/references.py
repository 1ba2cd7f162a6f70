"""The owner's reference set, which stays in memory."""

import hashlib
import json
import tempfile
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from typing import Unpack

from huggingface_hub import HfApi

from refine_metric.files import FileOptions, as_id, read_reports
from refine_metric.files.keys import key_columns
from refine_metric.files.text_column import TextColumn
from refine_metric.leaderboard.hub import hub_errors, parse_address


@dataclass(frozen=True)
class ReferenceSet:
    ids: list[str] = field(repr=False)  # the file's, or else "1", "2", ...
    texts: list[list[str]] = field(repr=False)  # a study may have several
    id_column: str | None
    # Other columns that tell the studies apart, such as image_path. A submission may share one.
    keys: dict[str, list[str]] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with any id or text, but not with the file's name, format or order of ids."""
        studies = sorted(zip(self.ids, self.texts, strict=True))
        return hashlib.sha256(json.dumps(studies).encode()).hexdigest()[:12]


def read_references(
    location: str,
    column: str | None = None,
    id_column: str | None = None,
    **options: Unpack[FileOptions],
) -> ReferenceSet:
    """From a file, or from ``hf://datasets/org/name/file``, of which no copy is kept."""
    if (address := parse_address(location)) is None:
        return _read(location, column, id_column, options)
    repository, path = address
    if not path:
        raise ValueError(f"Name the file too, as in hf://datasets/{repository}/references.csv.")
    api = HfApi()
    with tempfile.TemporaryDirectory() as cache:
        with hub_errors(f"download {location}"):
            private = api.dataset_info(repository).private
            file = api.hf_hub_download(repository, path, repo_type="dataset", cache_dir=cache)
        if not private:
            warnings.warn(f"{repository} is public: anyone can read the references.", stacklevel=2)
        return _read(file, column, id_column, options)


def _read(
    path: str, column: str | None, id_column: str | None, options: FileOptions
) -> ReferenceSet:
    read = read_reports(
        path,
        column,
        id_column,
        role="reference",
        flag="--reference-column",
        several=True,
        **options,
    )
    text = TextColumn(read.table, read.text_columns, "reference")
    texts = [text.several(record, number) for number, record in enumerate(read.records, 1)]
    names = [] if id_column else key_columns(read.table, (*read.text_columns, read.id_column or ""))
    keys = {name: [as_id(record.get(name)) for record in read.records] for name in names}
    return ReferenceSet(read.ids, texts, read.id_column, keys)
