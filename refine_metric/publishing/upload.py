"""Sending a set of files to a Hub repository, in one commit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.utils import validate_repo_id

from refine_metric import __version__

CARD = "README.md"


@dataclass(frozen=True)
class Upload:
    kind: str  # the Hub's word: model, dataset or space
    files: Mapping[str, Path | bytes] = field(repr=False)  # by their path in the repository
    replaces: str = ""  # a pattern: files of an earlier upload that this one makes stale

    def size(self, name: str) -> int:
        content = self.files[name]
        return len(content) if isinstance(content, bytes) else content.stat().st_size


def check_repository(repository: str) -> None:
    try:
        validate_repo_id(repository)
        if "/" in repository:
            return
    except ValueError:
        pass
    raise ValueError(f"{repository!r} is not a Hub id. Name the repository as org/name.")


def send(upload: Upload, repository: str, *, public: bool = False) -> str:
    """Create or update the repository, and return its address."""
    if get_token() is None:
        raise OSError("Publishing needs a token with write access: `hf auth login`, or HF_TOKEN.")
    try:
        return _send(HfApi(), upload, repository, public)
    except Exception as error:  # the Hub client's errors share no base class
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status is None and isinstance(error, ValueError):
            raise
        cause = f"HTTP {status}" if status else type(error).__name__
        said = " ".join(str(getattr(error, "server_message", None) or "").split())
        parts = [f"Cannot publish {repository} ({cause}).", said and f'The Hub says: "{said}"']
        raise OSError(" ".join(filter(None, [*parts, _advice(status, repository)]))) from error


def _advice(status: int | None, repository: str) -> str:
    if status in (401, 403):
        return f"Your token needs write access to {repository.partition('/')[0]}: `hf auth login`."
    if status is None:
        return "Check the network and HF_HUB_OFFLINE, then run the command again."
    # Another refusal, such as a Space that needs a paid plan, would only be given again.
    return "Run the command again later." if status == 429 or status >= 500 else ""


def _send(api: HfApi, upload: Upload, repository: str, public: bool) -> str:
    kind = upload.kind
    sdk = "gradio" if kind == "space" else None
    url = api.create_repo(
        repository, repo_type=kind, private=not public, exist_ok=True, space_sdk=sdk
    )
    # `private` above does nothing to a repository that was already there.
    existing = api.repo_info(repository, repo_type=kind)
    if not existing.private and not public:
        raise ValueError(
            f"{repository} exists and is public, so nothing was uploaded. "
            "Pass --public, or name another repository."
        )
    stale = [
        CommitOperationDelete(name)
        for name in api.list_repo_files(repository, repo_type=kind)
        if name not in upload.files and re.fullmatch(upload.replaces, name)
    ]
    added = [CommitOperationAdd(name, content) for name, content in upload.files.items()]
    message = f"Publish with refine-metric {__version__}"
    api.create_commit(repository, [*added, *stale], commit_message=message, repo_type=kind)
    if existing.private and public:
        api.update_repo_settings(repository, repo_type=kind, private=False)
    return str(url)
