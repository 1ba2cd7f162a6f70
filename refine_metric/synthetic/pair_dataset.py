"""The pair dataset on disk: parquet files, and a README that lists them and holds the rubric.

``datasets.load_dataset(folder, "pairs")`` opens it, and so does ``read_pair_dataset``, which needs
only pyarrow. No message quotes a report.
"""

import hashlib
import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from refine_metric.files import atomic_path, collecting_warnings, write_text
from refine_metric.files.limits import too_deep
from refine_metric.files.source import Source
from refine_metric.rubrics import Rubric
from refine_metric.scoring.rows import as_report, is_blank

FORMAT_VERSION = 1
CARD = "README.md"
SPLITS = ("train", "validation", "test")
_TEXTS = ("reference", "accepted", "rejected")
_SCORES = ("accepted_scores", "rejected_scores")
_COLUMNS = (*_TEXTS, *_SCORES)
_OWN_KEY = "refine_metric"  # of the card's front matter
_FRONT_MATTER = re.compile(r"---\n(.*?\n)---(?:\n|\Z)", re.DOTALL)
_OWN_FILE = re.compile(rf"(?:{'|'.join(SPLITS)})-[0-9a-f]{{12}}\.parquet")


@dataclass(frozen=True)
class Pair:
    """Two candidates for a reference. Scores are unweighted rewards: higher is better.

    Args:
        reference: the report that both candidates are judged against.
        accepted: the candidate whose scores have the higher sum.
        rejected: the other candidate.
        accepted_scores: a reward for every criterion: minus the errors, or the points kept.
        rejected_scores: the same for the other candidate.
        provenance: further columns, such as where the pair came from.
    """

    reference: str = field(repr=False)
    accepted: str = field(repr=False)
    rejected: str = field(repr=False)
    accepted_scores: Mapping[str, float]
    rejected_scores: Mapping[str, float]
    provenance: Mapping[str, Any] = field(default_factory=dict)

    @property
    def margin(self) -> float:
        """How much higher the accepted candidate's total is."""
        return math.fsum(self.accepted_scores.values()) - math.fsum(self.rejected_scores.values())


@dataclass(frozen=True)
class PairDataset:
    """Pairs in splits, checked against their rubric.

    Args:
        rubric: every pair scores exactly its criteria.
        splits: the pairs of ``train``, and optionally of ``validation`` and ``test``. No reference
            may be in two splits.
    """

    rubric: Rubric
    splits: Mapping[str, Sequence[Pair]]

    def __post_init__(self) -> None:
        if unknown := [name for name in self.splits if name not in SPLITS]:
            raise ValueError(f"Unknown split {unknown[0]!r}. Valid splits: {', '.join(SPLITS)}.")
        if not self.splits.get("train"):
            raise ValueError("There are no pairs to train on.")
        homes: dict[str, str] = {}
        for split, pairs in self.splits.items():
            for number, pair in enumerate(pairs):
                where = f"Row {number} of the {split} split"
                _check_pair(pair, self.rubric, where)
                if (home := homes.setdefault(reference_key(pair.reference), split)) != split:
                    raise ValueError(
                        f"{where} has a reference that is in the {home} split too. "
                        "Keep each reference in one split."
                    )


def reference_key(reference: str) -> str:
    """A hash that is the same for references that differ only in case and spacing."""
    plain = " ".join(reference.casefold().split())
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()


def assign_splits(keys: Iterable[str], shares: Mapping[str, float], seed: int) -> dict[str, str]:
    """Give each split in ``shares`` its share of the distinct keys, and ``train`` the rest."""
    order = sorted(set(keys), key=lambda key: hashlib.sha256(f"{seed}:{key}".encode()).digest())
    homes, total = dict.fromkeys(order, "train"), len(order)
    for split, share in shares.items():
        if not 0 <= share < 1:
            raise ValueError(f"The {split} share must be at least 0 and less than 1.")
        wanted = max(round(share * total), 1) if share else 0
        for _ in range(min(wanted, len(order) - 1)):  # train keeps at least one
            homes[order.pop()] = split
    return homes


def split_pairs(
    pairs: Sequence[Pair], *, validation: float = 0.1, test: float = 0.0, seed: int = 0
) -> dict[str, list[Pair]]:
    """Split by reference, so that none is in two splits. Empty splits are left out."""
    keys = [reference_key(pair.reference) for pair in pairs]
    homes = assign_splits(keys, {"validation": validation, "test": test}, seed)
    splits: dict[str, list[Pair]] = {name: [] for name in SPLITS}
    for key, pair in zip(keys, pairs, strict=True):
        splits[homes[key]].append(pair)
    return {name: members for name, members in splits.items() if members}


def write_pair_dataset(
    folder: str | os.PathLike[str],
    dataset: PairDataset,
    card: str = "",
    metadata: Mapping[str, Any] | None = None,
) -> None:
    """Write or replace a dataset.

    The README goes last, so an interrupted write leaves the earlier dataset whole.

    Args:
        folder: where it goes. A README there that is not a pair dataset's is never replaced.
        dataset: the pairs and their rubric.
        card: the README's body. The default is only a title.
        metadata: further keys for the README's front matter, such as ``license``.
    """
    folder = Path(folder).expanduser()
    if (folder / CARD).exists():
        _read_front_matter(folder)  # refuses to replace a README that is someone else's
    configs, written = [], set()
    for config, as_row in (("pairs", _pairs_row), ("preference", _preference_row)):
        # One table for all splits, because `datasets` needs them to share a schema.
        rows = [as_row(pair, dataset.rubric) for ps in dataset.splits.values() for pair in ps]
        names = dict.fromkeys(name for row in rows for name in row)
        table = pa.table({name: [row.get(name) for row in rows] for name in names})
        files, start = [], 0
        for split, pairs in dataset.splits.items():
            if pairs:
                path = _write_parquet(folder / config, split, table.slice(start, len(pairs)))
                files.append({"split": split, "path": f"{config}/{path.name}"})
                written.add(path)
                start += len(pairs)
        configs.append({"config_name": config, "data_files": files})
    front = {
        **(metadata or {}),
        "configs": [{**configs[0], "default": True}, configs[1]],
        _OWN_KEY: {"format_version": FORMAT_VERSION, "rubric": dataset.rubric.to_dict()},
    }
    body = card or f"# Report pairs scored on the rubric `{dataset.rubric.name}`\n"
    write_text(folder / CARD, f"---\n{yaml.safe_dump(front, sort_keys=False)}---\n\n{body}")
    for path in [*folder.glob("pairs/*"), *folder.glob("preference/*")]:
        if _OWN_FILE.fullmatch(path.name) and path not in written:
            path.unlink()


def read_pair_dataset(
    source: str | os.PathLike[str],
    rubric: Rubric | None = None,
    *,
    validation: float = 0.1,
    seed: int = 0,
    encoding: str | None = None,
) -> PairDataset:
    """Read pairs, and check them against their rubric.

    Args:
        source: a dataset folder, or a JSONL file with one pair on each line.
        rubric: required for a file. For a folder, the default is the rubric saved in it.
        validation: the share of references to hold out, if there is no validation split.
        seed: chooses those references.
        encoding: that of a JSONL file which is not Unicode.
    """
    path = Path(source).expanduser()
    if path.is_dir():
        own, splits = _read_folder(path)
        rubric = rubric or own
    elif not path.exists():
        raise FileNotFoundError(f"No pair dataset {path}. `refine-metric dataset` makes one.")
    elif rubric is None:
        raise ValueError(f"{path} is a file, which holds no rubric. Name one with --rubric.")
    else:
        splits = _read_jsonl(path, rubric, encoding)
    if not splits.get("validation"):
        splits |= split_pairs(splits.get("train", []), validation=validation, seed=seed)
    return PairDataset(rubric, {name: pairs for name, pairs in splits.items() if pairs})


def holds_ratings(source: str | os.PathLike[str], encoding: str | None = None) -> bool:
    """Whether this is a file that is not JSONL of pairs, and so should be a table of ratings."""
    if not Path(source).expanduser().is_file():
        return False
    if not (file := Source(source, encoding)).is_text:
        return True
    with collecting_warnings():  # whoever reads the file next gives them
        first = next((line for line in file.lines() if line.strip()), "")
    return not re.search(r'"(?:accepted|rejected)(?:_scores)?"\s*:', first)


def _check_pair(pair: Pair, rubric: Rubric, where: str) -> None:
    if is_blank(pair.reference):
        raise ValueError(f"{where} has an empty reference.")
    for column in _SCORES:
        scores = getattr(pair, column)
        if not isinstance(scores, Mapping) or set(scores) != set(rubric.names):
            raise ValueError(
                f"{where}: {column} must score exactly the criteria of the rubric "
                f"{rubric.name!r}: {', '.join(rubric.names)}."
            )
        for name, score in scores.items():
            if isinstance(score, bool) or not isinstance(score, Real) or not math.isfinite(score):
                raise ValueError(f"{where}: {name} in {column} is not a number.")
            if rubric.scale != "points" and float(score) > 0:
                raise ValueError(
                    f"{where}: {name} in {column} is above 0. On the {rubric.scale} scale a score "
                    "is minus the number of errors."
                )
    if pair.margin <= 0:
        raise ValueError(f"{where}: accepted_scores must sum to more than rejected_scores.")


def _pairs_row(pair: Pair, rubric: Rubric) -> dict[str, Any]:
    row: dict[str, Any] = {column: getattr(pair, column) for column in _TEXTS}
    for column in _SCORES:
        row[column] = {name: float(getattr(pair, column)[name]) + 0.0 for name in rubric.names}
    return row | {name: value for name, value in pair.provenance.items() if name not in row}


def _preference_row(pair: Pair, rubric: Rubric) -> dict[str, Any]:
    """TRL joins a prompt and a completion with nothing between, hence the blank line."""
    return {
        "prompt": f"{pair.reference}\n\n",
        "chosen": pair.accepted,
        "rejected": pair.rejected,
        "margin": pair.margin,
    }


def _write_parquet(folder: Path, split: str, table: pa.Table) -> Path:
    """The name holds a hash, because `datasets` serves stale rows for a name that it has seen."""
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink)
    content = sink.getvalue().to_pybytes()
    path = folder / f"{split}-{hashlib.sha256(content).hexdigest()[:12]}.parquet"
    with atomic_path(path) as partial:
        partial.write_bytes(content)
    return path


def _read_front_matter(folder: Path) -> dict[str, Any]:
    try:
        match = _FRONT_MATTER.match((folder / CARD).read_text(encoding="utf-8-sig"))
        front = yaml.safe_load(match[1] if match else "")
        version = front[_OWN_KEY]["format_version"]
    except (FileNotFoundError, KeyError, TypeError, UnicodeError, yaml.YAMLError):
        raise ValueError(
            f"{folder} is not a pair dataset: it has no {CARD} that `refine-metric dataset` wrote. "
            "Name another folder."
        ) from None
    if version != FORMAT_VERSION:
        raise ValueError(
            f"{folder} has dataset format {version!r}, and this release reads format "
            f"{FORMAT_VERSION}. Upgrade refine-metric."
        )
    return front


def _read_folder(folder: Path) -> tuple[Rubric, dict[str, list[Pair]]]:
    front = _read_front_matter(folder)
    try:
        rubric = Rubric.from_dict(front[_OWN_KEY]["rubric"])
        configs = {config["config_name"]: config["data_files"] for config in front["configs"]}
        files = {entry["split"]: folder / entry["path"] for entry in configs["pairs"]}
    except (KeyError, TypeError):
        raise ValueError(f"The front matter of {folder / CARD} is damaged. Restore it.") from None
    return rubric, {split: _read_parquet(path) for split, path in files.items()}


def _read_parquet(path: Path) -> list[Pair]:
    try:
        with pq.ParquetFile(path) as file:
            rows = file.read().to_pylist()
    except (OSError, pa.ArrowException):
        raise OSError(f"{path} is missing or corrupt. Copy or make the dataset again.") from None
    return [_as_pair(row, path, number) for number, row in enumerate(rows)]


def _read_jsonl(path: Path, rubric: Rubric, encoding: str | None) -> dict[str, list[Pair]]:
    splits: dict[str, list[Pair]] = {}
    for number, row in _json_lines(path, encoding):
        pair = _as_pair(row, path, number)
        _check_pair(pair, rubric, f"{path}, line {number}")
        if (split := row.get("split") or "train") not in SPLITS:
            raise ValueError(f"{path}, line {number}: split must be one of {', '.join(SPLITS)}.")
        splits.setdefault(split, []).append(pair)
    return splits


def _json_lines(path: Path, encoding: str | None) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(Source(path, encoding).lines(), 1):
        try:
            if line.strip():
                yield number, json.loads(line)
        except json.JSONDecodeError:
            raise ValueError(f"{path}, line {number} is not JSON. Write one pair a line.") from None
        except RecursionError:
            raise too_deep(str(path)) from None


def _as_pair(row: Any, path: Path, number: int) -> Pair:
    if missing := [name for name in _COLUMNS if not isinstance(row, dict) or name not in row]:
        raise ValueError(f"{path}: row {number} lacks {', '.join(missing)}.")
    reference, accepted, rejected = (as_report(row[n], f"{path}, {n}", number) for n in _TEXTS)
    provenance = {name: value for name, value in row.items() if name not in _COLUMNS}
    return Pair(
        reference, accepted, rejected, row["accepted_scores"], row["rejected_scores"], provenance
    )
