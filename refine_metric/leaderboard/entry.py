"""A line of the leaderboard: a name and corpus figures, with nothing about any one report."""

import hashlib
import json
import math
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from refine_metric.analysis.intervals import Estimate
from refine_metric.leaderboard.refusal import RefusalError

FORMAT_VERSION = 1
LONGEST_NAME = 60


@dataclass(frozen=True)
class Entry:
    """One system's line on the board. It holds no report.

    Args:
        name: the system's name.
        signature: that of the scorer.
        reference_set: the fingerprint of the references.
        total: the total, with its interval.
        sub_scores: the same for each sub-score.
        flags: how many reports have each flag.
        submitted: when it was submitted. Demo systems and baselines never were.
    """

    name: str
    signature: str
    reference_set: str
    total: Estimate
    sub_scores: dict[str, Estimate]
    flags: dict[str, int]
    submitted: datetime | None = None

    @property
    def key(self) -> str:
        """What a store keeps it under, made from the name, the signature and the references."""
        return entry_key(self.name, self.signature, self.reference_set)

    def to_json(self) -> str:
        """The content of its file in a store."""
        content = {
            "format_version": FORMAT_VERSION,
            "name": self.name,
            "submitted": self.submitted and self.submitted.isoformat(timespec="seconds"),
            "signature": self.signature,
            "reference_set": self.reference_set,
            "total": self.total.to_dict(),
            "sub_scores": {name: each.to_dict() for name, each in self.sub_scores.items()},
            "flags": self.flags,
        }
        return json.dumps(content, indent=1) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Entry":
        """The inverse of ``to_json``.

        Args:
            text: the content of an entry's file.
        """
        try:
            content = json.loads(text)
            if (version := content["format_version"]) == FORMAT_VERSION:
                return cls(
                    checked_name(content["name"]),
                    str(content["signature"]),
                    str(content["reference_set"]),
                    _estimate(content["total"]),
                    {name: _estimate(each) for name, each in content["sub_scores"].items()},
                    {name: int(count) for name, count in content["flags"].items()},
                    datetime.fromisoformat(content["submitted"]),
                )
        except (AttributeError, KeyError, TypeError, ValueError):
            raise ValueError("It is damaged. Delete it, or restore it.") from None
        raise ValueError(
            f"It has entry format {version!r}, and this release reads format {FORMAT_VERSION}. "
            "Upgrade refine-metric."
        )


def _estimate(content: dict[str, Any]) -> Estimate:
    if content["value"] is None:
        return Estimate(None)
    figures = [float(one) for one in (content["value"], *(content["interval"] or ()))]
    if not all(map(math.isfinite, figures)):
        raise ValueError("A figure is not finite.")
    return Estimate(*figures)


def checked_name(typed: str) -> str:
    """The name as it is shown: on one line, with no invisible or direction-changing characters."""
    printable = "".join(c for c in typed if c.isprintable() or c.isspace())
    name = " ".join(unicodedata.normalize("NFC", printable).split())
    if not _folded(name):
        raise RefusalError("Give your system a name, with at least one letter or digit.")
    if len(name) > LONGEST_NAME:
        raise RefusalError(f"A name can have at most {LONGEST_NAME} characters.")
    return name


def _folded(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(folded.split()) if any(map(str.isalnum, folded)) else ""


def entry_key(name: str, signature: str, reference_set: str) -> str:
    """Equal for names that differ only in case or spacing, and safe as a file's name."""
    described = json.dumps([_folded(name), signature, reference_set])
    return hashlib.sha256(described.encode()).hexdigest()[:32]
