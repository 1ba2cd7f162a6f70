"""The Space's upload: ``hub_card/``, the wheel, and what makes the one install the other."""

import re
from pathlib import Path

from huggingface_hub import RepoCard

from refine_metric.publishing.upload import CARD, Upload
from refine_metric.publishing.wheel import Wheel

SPACE, SCRIPT = "hub_card", "refine.py"
APP, START, _REQUIREMENTS = "app.py", "start.py", "requirements.txt"
_LAUNCHER = Path(__file__).parents[1] / "card_templates" / "start.py.txt"
# Every kind of Space offers 3.10 and 3.12, and the package needs more than 3.10.
_PYTHON = "3.12"
_OWN_LINE = re.compile(r"refine[-_]metric", re.IGNORECASE)


def space_upload(folder: Path, repository: str, wheel_file: Path | None) -> Upload:
    if missing := [name for name in (CARD, APP, _REQUIREMENTS) if not (folder / name).is_file()]:
        raise FileNotFoundError(f"{folder} lacks {', '.join(missing)}. Copy {SPACE}/ again.")
    # `evaluate.load("org/name")` imports name.py.
    script = f"{repository.partition('/')[2]}.py"
    if script in (APP, START, "refine_metric.py") or script.count(".") > 1:
        raise ValueError(f"evaluate could not load a Space named {repository}. Try org/refine.")
    card = _card(folder / CARD)
    wheel = Wheel.read(wheel_file) if wheel_file else Wheel.build(folder.resolve().parent)
    files: dict[str, Path | bytes] = {
        CARD: card,
        APP: folder / APP,
        START: _LAUNCHER,
        SCRIPT: folder / SCRIPT,
        script: folder / SCRIPT,
        _REQUIREMENTS: _requirements(folder / _REQUIREMENTS, wheel),
        wheel.name: wheel.content,
    }
    return Upload("space", files, r"refine_metric-[^/]*\.whl")


def _card(path: Path) -> bytes:
    card = RepoCard(path.read_text(encoding="utf-8-sig"))
    card.data["app_file"] = START
    card.data["python_version"] = card.data.get("python_version") or _PYTHON
    return card.content.encode()


def _requirements(path: Path, wheel: Wheel) -> bytes:
    """The owner's lines, with the wheel's dependencies in place of the package."""
    lines = [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    named = re.findall(r"\[([\w, -]+)\]", " ".join(filter(_OWN_LINE.search, lines)))
    extras = {"leaderboard", *re.findall(r"[\w-]+", " ".join(named))}
    kept = [line for line in lines if not _OWN_LINE.search(line)]
    header = f"# The dependencies of {wheel.name}, which {START} installs."
    return "\n".join([header, *kept, *wheel.dependencies(extras), ""]).encode()
