"""The owner's reference set, which stays in memory."""

import hashlib
import json
import tempfile
import warnings
from dataclasses import dataclass, field
from functools import cached_property

from huggingface_hub import HfApi

from refine_metric.files import as_id, read_table
from refine_metric.files.columns import choose_id, choose_text
from refine_metric.files.ids import check_ids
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
    table = read_table(path, (column, id_column))
    text = choose_text(table, "reference", column, "--reference-column")
    id_name = choose_id(table, id_column)
    records = list(table.lines() if table.by_line and id_name is None else table)
    while records and not records[-1]:
        records.pop()
    if not records:
        raise ValueError(f"{table.name} has no rows.")
    ids = [as_id(record.get(id_name) if id_name else n) for n, record in enumerate(records, 1)]
    if id_name:
        check_ids(ids, table.name, id_name)
    return ReferenceSet(ids, [text.several(r, n) for n, r in enumerate(records, 1)], id_name)
