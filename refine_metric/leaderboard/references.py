"""The owner's reference set, which stays in memory."""

import hashlib
import json
import tempfile
import warnings
from dataclasses import dataclass, field
from functools import cached_property

from huggingface_hub import HfApi

from refine_metric.files import read_reports
from refine_metric.files.columns import TextColumn
from refine_metric.leaderboard.hub import hub_errors, parse_address


@dataclass(frozen=True)
class ReferenceSet:
    ids: list[str] = field(repr=False)  # the file's, or else "1", "2", ...
    texts: list[list[str]] = field(repr=False)  # a study may have several
    id_column: str | None

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with any id or text, but not with the file's name, format or order of ids."""
        studies = sorted(zip(self.ids, self.texts, strict=True))
        return hashlib.sha256(json.dumps(studies).encode()).hexdigest()[:12]


def read_references(
    location: str, column: str | None = None, id_column: str | None = None
) -> ReferenceSet:
    """From a file, or from ``hf://datasets/org/name/file``, of which no copy is kept."""
    if (address := parse_address(location)) is None:
        return _read(location, column, id_column)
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
        return _read(file, column, id_column)


def _read(path: str, column: str | None, id_column: str | None) -> ReferenceSet:
    read = read_reports(
        path, column, id_column, role="reference", flag="--reference-column", several=True
    )
    text = TextColumn(read.table, read.text_columns)
    texts = [text.several(record, number) for number, record in enumerate(read.records, 1)]
    return ReferenceSet(read.ids, texts, read.id_column)
