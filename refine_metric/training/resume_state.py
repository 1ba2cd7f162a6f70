"""Checking that a saved step is whole, and making sure that it stays so."""

import json
import os
import zipfile
from pathlib import Path

import safetensors


def damaged_file(step: Path) -> Path | None:
    """A file that was cut short after it was saved, as by a copy that did not finish."""
    return next((file for file in sorted(step.iterdir()) if not _is_whole(file)), None)


def flush_to_disk(step: Path) -> None:
    """Otherwise a power cut could keep the mark that a step is whole, and lose its files."""
    for path in filter(Path.is_file, step.iterdir()):
        with path.open("rb+") as file:
            os.fsync(file.fileno())


def _is_whole(file: Path) -> bool:
    try:
        if file.suffix == ".json":
            json.loads(file.read_bytes())
        elif file.suffix == ".safetensors":
            safetensors.safe_open(file, "numpy")
        elif file.suffix in (".pt", ".pth"):  # torch writes zip files, which end in their index
            zipfile.ZipFile(file).close()
    except (ValueError, safetensors.SafetensorError, zipfile.BadZipFile):
        return False
    return True
