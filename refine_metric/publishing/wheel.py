"""The package's own wheel: reading one, and building one from a clone."""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from email import message_from_bytes
from importlib.metadata import distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

_SOURCES = ("setup.cfg", "pyproject.toml", "README.md", "LICENSE")


@dataclass(frozen=True)
class Wheel:
    name: str
    content: bytes = field(repr=False)
    requirements: tuple[str, ...]

    @classmethod
    def read(cls, path: Path) -> "Wheel":
        if not path.is_file():
            raise FileNotFoundError(f"No wheel {path}. `python -m build --wheel` makes one.")
        try:
            with zipfile.ZipFile(path) as archive:
                (entry,) = (n for n in archive.namelist() if n.endswith(".dist-info/METADATA"))
                metadata = message_from_bytes(archive.read(entry))
            if str(metadata["Name"]).replace("_", "-") != "refine-metric":
                raise ValueError
        except (ValueError, zipfile.BadZipFile):
            raise ValueError(f"{path} is not a wheel of refine-metric. Build it again.") from None
        name = f"refine_metric-{metadata['Version']}-py3-none-any.whl"
        return cls(name, path.read_bytes(), tuple(metadata.get_all("Requires-Dist", ())))

    @classmethod
    def build(cls, clone: Path) -> "Wheel":
        """From a copy, so that the clone stays clean and no stale ``build/`` gets in."""
        if not all((clone / name).exists() for name in (*_SOURCES, "refine_metric")):
            raise ValueError(f"{clone} is not a clone of refine-metric to build. Pass --wheel.")
        with tempfile.TemporaryDirectory() as temporary:
            copy = Path(temporary)
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(clone / "refine_metric", copy / "refine_metric", ignore=ignored)
            for name in _SOURCES:
                shutil.copy(clone / name, copy)
            command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir=dist", "."]
            if any(Version(d.version) >= Version("70.1") for d in distributions(name="setuptools")):
                command += ["--no-build-isolation", "--no-index"]  # it needs no download
            if subprocess.run(command, cwd=copy, capture_output=True).returncode:
                raise OSError(
                    f"pip could not build the wheel. In {clone}, run `python -m build --wheel` "
                    "or `uv build --wheel`, and pass the result as --wheel."
                )
            return cls.read(next((copy / "dist").glob("*.whl")))

    def dependencies(self, extras: Iterable[str]) -> list[str]:
        """What it needs with these extras, as lines for pip. The package itself is never one."""
        wanted, lines = {"", *extras}, []
        for requirement in map(Requirement, self.requirements):
            marker, requirement.marker = requirement.marker, None
            if marker is None or any(marker.evaluate({"extra": extra}) for extra in wanted):
                if requirement.name.replace("_", "-") != "refine-metric":
                    lines.append(str(requirement))
                elif not requirement.extras <= wanted:
                    return self.dependencies(wanted | requirement.extras)
        return list(dict.fromkeys(lines))
