"""Where entries are kept: a file each, added once and never changed, in a folder or on the Hub."""

import math
import random
import threading
import time
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from filelock import FileLock
from huggingface_hub import HfApi

from refine_metric.files import check_output, write_text
from refine_metric.leaderboard.entry import Entry
from refine_metric.leaderboard.hub import hub_errors, parse_address, status_of

_FOLDER = "entries"
_FRESH_SECONDS = 30  # page loads must not use up the Hub's rate limit
_PATIENCE_SECONDS = 10
_ATTEMPTS = 12


class Store(Protocol):
    def entries(self) -> list[Entry]: ...

    def add(self, entry: Entry) -> None:
        """Keep the entry, or raise ``FileExistsError`` if its key is taken.

        Any other failure is another ``OSError``.
        """


def open_store(location: str) -> Store:
    """Open a store. One that cannot be written is refused now.

    Args:
        location: a folder, or ``hf://datasets/org/name``.
    """
    if (address := parse_address(location)) is None:
        return FolderStore(Path(location))
    if address[1]:
        raise ValueError(f"A store is a whole repository. Pass hf://datasets/{address[0]}.")
    return HubStore(address[0])


def _readable(paths: Iterable[Path]) -> list[Entry]:
    """One bad file costs its own line, not the whole board."""
    entries = []
    for path in paths:
        try:
            entries.append(Entry.from_json(path.read_bytes()))
        except (OSError, ValueError) as error:
            warnings.warn(f"Leaving out {_FOLDER}/{path.name}. {error}", stacklevel=2)
    return entries


class FolderStore:
    """Entries as JSON files in a folder.

    Args:
        root: the folder. It is made with the first entry.
    """

    def __init__(self, root: Path) -> None:
        self.folder = root.expanduser().resolve() / _FOLDER
        check_output(self.folder / "entry.json")

    def entries(self) -> list[Entry]:
        """Every entry. A file that cannot be read is left out, with a warning."""
        return _readable(sorted(self.folder.glob("[!.]*.json")))

    def add(self, entry: Entry) -> None:
        """Keep an entry, or raise ``FileExistsError`` if its key is taken.

        Args:
            entry: a submission's scores.
        """
        path = self.folder / f"{entry.key}.json"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock"):
                if not (taken := path.exists()):
                    write_text(path, entry.to_json())
        except OSError as error:  # a file in the folder's place is a FileExistsError too
            raise OSError(f"Cannot write to {self.folder}: {error}") from error
        if taken:
            raise FileExistsError(path)


class HubStore:
    """Entries as JSON files in a dataset repository on the Hub.

    Args:
        repository: its id, such as ``org/name``. If it is missing, it is made as a private one.
    """

    def __init__(self, repository: str) -> None:
        self._api, self._repository = HfApi(), repository
        self._lock = threading.Lock()
        self._fresh_until = -math.inf
        self._known: dict[str, list[Entry]] = {}  # by each file's hash, so it downloads once
        with hub_errors(f"open or create the dataset repository {repository}"):
            # A token for this one repository may not create any, so look first.
            if not self._api.repo_exists(repository, repo_type="dataset"):
                self._api.create_repo(repository, repo_type="dataset", private=True, exist_ok=True)
        self._refresh()

    def entries(self) -> list[Entry]:
        """During an outage, those last seen."""
        with self._lock:
            if time.monotonic() > self._fresh_until:
                try:
                    self._refresh()
                except OSError as error:
                    warnings.warn(str(error), stacklevel=2)
            return list({e.key: e for entries in self._known.values() for e in entries}.values())

    def add(self, entry: Entry) -> None:
        """Keep an entry, or raise ``FileExistsError`` if its key is taken.

        Args:
            entry: a submission's scores.
        """
        with hub_errors(f"write to the dataset repository {self._repository}"):
            for attempt in range(1, _ATTEMPTS + 1):
                try:
                    added = self._commit(entry)
                    break
                except Exception as error:
                    if status_of(error) not in (409, 412) or attempt == _ATTEMPTS:
                        raise
                    time.sleep(random.uniform(0, 0.1 * attempt))
        if not added:
            self._fresh_until = -math.inf  # the Hub has an entry that may not be known here
            raise FileExistsError(entry.key)
        with self._lock:
            self._known[entry.key] = [entry]

    def _commit(self, entry: Entry) -> bool:
        """Whether the name was free. It still is if the commit lands: a stale parent is refused."""
        path = f"{_FOLDER}/{entry.key}.json"
        head = self._api.dataset_info(self._repository, timeout=_PATIENCE_SECONDS)
        if any(file.rfilename == path for file in head.siblings or ()):
            return False
        self._api.upload_file(
            path_or_fileobj=entry.to_json().encode(),
            path_in_repo=path,
            repo_id=self._repository,
            repo_type="dataset",
            commit_message="Add an entry",
            parent_commit=head.sha,
        )
        return True

    def _refresh(self) -> None:
        self._fresh_until = time.monotonic() + _FRESH_SECONDS
        with hub_errors(f"read the dataset repository {self._repository}"):
            # Asked first because it fails at once, where listing retries for half a minute.
            head = self._api.dataset_info(self._repository, timeout=_PATIENCE_SECONDS).sha
            files = self._api.list_repo_tree(
                self._repository, repo_type="dataset", revision=head, recursive=True
            )
            paths = {
                file.blob_id: file.path
                for file in files
                if hasattr(file, "blob_id") and Path(file.path).match(f"{_FOLDER}/*.json")
            }
            self._known = {
                blob: self._known[blob] if blob in self._known else self._download(path)
                for blob, path in paths.items()
            }

    def _download(self, path: str) -> list[Entry]:
        cached = self._api.hf_hub_download(self._repository, path, repo_type="dataset")
        return _readable([Path(cached)])
