"""A stand-in for the Hugging Face Hub on loopback: model, dataset and Space repositories.

The ``hub`` fixture points this process at a fresh one, logged in and with an empty cache;
``hub.environment()`` does the same for a subprocess. ``hub.repos[kind, "org/name"]`` has ``files``
and ``private``. Only the branch ``main`` exists, and a stale ``parent_commit`` gets HTTP 412.
"""

import base64
import hashlib
import json
import os
import re
import threading
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
import yaml

from tests.support.loopback import LoopbackServer

_REPO = r"(?P<name>[\w.-]+/[\w.-]+)"
_API = rf"/api/(?P<kind>model|dataset|space)s/{_REPO}"
_ROUTES = (
    ("POST", r"/api/repos/create", "_create"),
    ("POST", r"/api/validate-yaml", "_validate_card"),
    ("GET", r"/api/whoami-v2", "_whoami"),
    ("GET", rf"{_API}(?:/revision/(?P<revision>[^/]+))?", "_info"),
    ("GET", rf"{_API}/tree/(?P<revision>[^/]+)(?:/(?P<folder>.*))?", "_tree"),
    ("PUT", rf"{_API}/settings", "_settings"),
    ("POST", rf"{_API}/preupload/main", "_preupload"),
    ("POST", rf"{_API}/commit/main", "_commit"),
    (
        "GET",
        rf"/(?:(?P<kind>dataset|space)s/)?{_REPO}/resolve/(?P<revision>[^/]+)/(?P<path>.+)",
        "_download",
    ),
)


@dataclass
class Repo:
    kind: str
    name: str
    private: bool
    sdk: str | None = None
    commits: dict = field(default_factory=dict)  # sha to files, oldest first

    @property
    def head(self):
        return next(reversed(self.commits))

    @property
    def files(self):
        return self.commits[self.head]

    def commit(self, files):
        sha = _oid(repr((self.kind, self.name, len(self.commits), files)).encode())
        self.commits[sha] = files


class StandInHub(LoopbackServer):
    token = "stand-in-token"
    user = "org"

    def __init__(self, home):
        super().__init__()
        self.home = Path(home)
        self.repos, self.requests = {}, []
        self.refusal = None  # a status and a message, for any new repository
        self.outage = False  # while true, every connection is dropped
        self._lock = threading.Lock()

    def add(self, kind, name, files=None, private=False, sdk=None):
        repo = self.repos[kind, name] = Repo(kind, name, private, sdk)
        repo.commit({".gitattributes": b"", **(files or {})})
        return repo

    def environment(self):
        """For a subprocess that knows no other Hub, token or cache."""
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("HF_", "HUGGING"))}
        return kept | {
            "HF_ENDPOINT": self.address,
            "HF_TOKEN": self.token,
            "HF_HOME": str(self.home),
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        }

    def respond(self, request):
        if self.outage:
            return None
        path = unquote(urlsplit(request.path).path)
        with self._lock:
            self.requests.append((request.method, path))
            for method, pattern, handler in _ROUTES:
                match = re.fullmatch(pattern, path)
                if match and method == request.method.replace("HEAD", "GET"):
                    return self._route(getattr(self, handler), request, match.groupdict())
        return _error(404, "NotFound")

    def _route(self, handler, request, parts):
        known = request.headers.get("authorization") == f"Bearer {self.token}"
        if not known and (request.method in ("POST", "PUT") or not parts):
            return _error(401, "Unauthorized")
        if not parts:
            return handler(request)
        repo = self.repos.get((parts.pop("kind") or "model", parts.pop("name")))
        if repo is None or (repo.private and not known):
            return _error(404 if known else 401, "RepoNotFound")
        if "revision" in parts:
            revision = parts.pop("revision")
            parts["sha"] = repo.head if revision in (None, "main") else revision
            if parts["sha"] not in repo.commits:
                return _error(404, "RevisionNotFound")
        return handler(request, repo, **parts)

    def _url(self, kind, name):
        return f"{self.address}/{'' if kind == 'model' else f'{kind}s/'}{name}"

    def _whoami(self, request):
        return 200, {}, {"type": "user", "name": self.user, "orgs": []}

    def _create(self, request):
        asked = request.json
        kind = asked.get("type", "model")
        name = f"{asked['organization'] or self.user}/{asked['name']}"
        if not name.startswith(f"{self.user}/"):
            return _error(403, "Forbidden")
        if self.refusal:
            return self.refusal[0], {}, {"error": self.refusal[1]}
        exists = (kind, name) in self.repos
        if not exists:
            self.add(kind, name, private=_asks_private(asked), sdk=asked.get("sdk"))
        return 409 if exists else 200, {}, {"url": self._url(kind, name)}

    def _validate_card(self, request):
        front = re.match(r"---\n(.*?\n)---", request.json["content"], re.DOTALL)
        base = (yaml.safe_load(front[1]) if front else {}).get("base_model", "a/b")
        if re.fullmatch(_REPO, base):
            return 200, {}, {"errors": [], "warnings": []}
        return 400, {}, {"errors": [{"message": "base_model is not a model id"}]}

    def _info(self, request, repo, sha):
        siblings = [{"rfilename": path} for path in repo.commits[sha]]
        return 200, {}, {"id": repo.name, "sha": sha, "private": repo.private, "siblings": siblings}

    def _tree(self, request, repo, sha, folder):
        recursive = parse_qs(urlsplit(request.path).query.lower()).get("recursive") == ["true"]
        prefix, entries = f"{folder}/" if folder else "", {}
        for path, content in repo.commits[sha].items():
            if path.startswith(prefix):
                child, nested, _ = path.removeprefix(prefix).partition("/")
                if nested:
                    entries[prefix + child] = {"type": "directory", "oid": sha}
                if recursive or not nested:
                    entries[path] = {"type": "file", "size": len(content), "oid": _oid(content)}
        if not entries:
            return _error(404, "EntryNotFound")
        return 200, {}, [{"path": path, **entry} for path, entry in entries.items()]

    def _settings(self, request, repo):
        repo.private = _asks_private(request.json)
        return 200, {}, {}

    def _preupload(self, request, repo):
        modes = [
            {"path": file["path"], "uploadMode": "regular", "shouldIgnore": False}
            | ({"oid": _oid(repo.files[file["path"]])} if file["path"] in repo.files else {})
            for file in request.json["files"]
        ]
        return 200, {}, {"files": modes}

    def _commit(self, request, repo):
        files = dict(repo.files)
        for line in map(json.loads, request.body.splitlines()):
            key, value = line["key"], line["value"]
            if key == "header" and value.get("parentCommit", repo.head) != repo.head:
                return _error(412, "PreconditionFailed")
            if key == "file":
                files[value["path"]] = base64.b64decode(value["content"])
            if key == "deletedFile" and files.pop(value["path"], None) is None:
                return _error(404, "EntryNotFound")
        repo.commit(files)
        url = f"{self._url(repo.kind, repo.name)}/commit/{repo.head}"
        return 200, {}, {"commitUrl": url, "commitOid": repo.head}

    def _download(self, request, repo, sha, path):
        if (content := repo.commits[sha].get(path)) is None:
            return _error(404, "EntryNotFound", {"X-Repo-Commit": sha})
        return 200, {"ETag": f'"{_oid(content)}"', "X-Repo-Commit": sha}, content


def _asks_private(settings):
    return settings.get("visibility") == "private" or settings.get("private") is True


def _oid(content):
    return hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest()


def _error(status, code, headers=None):
    return status, {"X-Error-Code": code, **(headers or {})}, {"error": code}


@pytest.fixture
def hub(tmp_path_factory, monkeypatch):
    """Make a new ``HfApi()`` to upload. Backbones in the usual cache are out of sight meanwhile."""
    from huggingface_hub import constants, file_download, hf_api

    with StandInHub(tmp_path_factory.mktemp("hub_home")) as server:
        template = f"{server.address}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
        monkeypatch.setattr(constants, "ENDPOINT", server.address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        # Before version 1, downloads use their own copy of the template.
        monkeypatch.setattr(file_download, "HUGGINGFACE_CO_URL_TEMPLATE", template, raising=False)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(server.home / "hub"))
        monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(server.home / "token"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(hf_api.api, "endpoint", server.address)
        monkeypatch.setenv("HF_TOKEN", server.token)
        yield server
