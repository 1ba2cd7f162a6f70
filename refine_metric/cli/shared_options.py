"""The options that commands share, and the ``Scorer`` that they describe.

A command that scores takes them all at once::

    @with_scorer()                      # or with_scorer("clinical", without=LABELS_ONLY)
    def compare(references: Path, scorer: Scorer, id_column: IdColumn = None) -> None: ...

The decorator replaces the parameter ``scorer`` by ``--config``, ``--model`` and the rest. A command
that needs only a few uses the annotations (``model: Model = None``) and ``build_scorer``.
"""

import inspect
import os
import warnings
from collections.abc import Callable, Collection, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from refine_metric.labels.label_set import LABEL_SETS
from refine_metric.scorer import CONFIGS, Scorer
from refine_metric.scoring.options import BACKENDS, PRECISIONS

_SCORE, _RUN, _FILES = "Score", "Speed", "Reading files"
_LABELS = f"Labels (--config {' or '.join(LABEL_SETS)})"


def _option(flag: str, metavar: str | None, panel: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel, show_default=False)


_CONFIG = _option("--config", "NAME", _SCORE, f"One of {', '.join(CONFIGS)}.")
Config = Annotated[str | None, _CONFIG]
RepeatedConfig = Annotated[list[str] | None, _CONFIG]  # a list only so that a repeat is noticed
LabelConfig = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=f"The label set: {' or '.join(LABEL_SETS)}. Default: {LABEL_SETS[0]}.",
        rich_help_panel=_SCORE,
    ),
]
Model = Annotated[
    str | None,
    _option("--model", "FOLDER|HUB_ID", _SCORE, "A checkpoint, in place of the bundled model."),
]
ModelRevision = Annotated[
    str | None, _option("--model-revision", "REVISION", _SCORE, "A Hub model's commit or tag.")
]
Weight = Annotated[
    list[str] | None,
    _option("--weight", "NAME=FACTOR", _SCORE, "Multiply a criterion's penalties. Repeatable."),
]
RubricFile = Annotated[
    Path | None, _option("--rubric", "FILE", _SCORE, "A rubric in YAML, in place of --config.")
]
SkipEmptyReferences = Annotated[
    bool,
    _option("--skip-empty-references", None, _SCORE, "Leave rows with no reference unscored."),
]
Truncate = Annotated[
    bool, _option("--truncate", None, _SCORE, "Let a pair model cut what exceeds its context.")
]
Device = Annotated[
    str | None, _option("--device", "NAME", _RUN, "cpu, cuda, cuda:1 or mps. Default: the best.")
]
Precision = Annotated[
    str | None, _option("--precision", "NAME", _RUN, f"{', '.join(PRECISIONS)}. Default: fp32.")
]
Backend = Annotated[
    str | None, _option("--backend", "NAME", _RUN, f"{' or '.join(BACKENDS)}. Default: torch.")
]
BatchSize = Annotated[
    int | None, _option("--batch-size", "N", _RUN, "At most this many texts a forward pass.")
]
Workers = Annotated[
    int | None, _option("--workers", "N", _RUN, "Processes that score a large job. Default: 1.")
]
Progress = Annotated[
    bool | None,
    _option("--progress/--no-progress", None, _RUN, "Default: a bar on long work only."),
]
Uncertain = Annotated[
    list[str] | None,
    _option(
        "--uncertain",
        "POLICY",
        _LABELS,
        "How hedges count: paper (default), positive or negative; or LABEL=POLICY, repeatable.",
    ),
]
ZeroDivision = Annotated[
    int | None,
    _option("--zero-division", "0|1", _LABELS, "F1 of a label on neither side. Default: left out."),
]
Endpoint = Annotated[
    str | None,
    _option("--endpoint", "URL", _LABELS, "An OpenAI-compatible server. Reports are sent to it."),
]
Llm = Annotated[str | None, _option("--llm", "NAME", _LABELS, "The model to ask at --endpoint.")]
Prompts = Annotated[
    Path | None, _option("--prompts", "FILE", _LABELS, "A prompt set in YAML, for --endpoint.")
]
Resume = Annotated[
    Path | None,
    _option(
        "--resume", "FILE", _LABELS, "Keep the LLM's answers here, and reuse them. Holds no text."
    ),
]
Concurrency = Annotated[
    int | None, _option("--concurrency", "N", _LABELS, "Requests to the LLM at once. Default: 8.")
]
Timeout = Annotated[
    float | None, _option("--timeout", "SECONDS", _LABELS, "For each request. Default: 120.")
]

PredictionColumn = Annotated[
    str | None, _option("--prediction-column", "NAME", _FILES, "The column of predictions.")
]
ReferenceColumn = Annotated[
    str | None,
    _option("--reference-column", "NAME", _FILES, "The column of references. A+B joins two."),
]
TextColumn = Annotated[
    str | None, _option("--text-column", "NAME", _FILES, "The column of reports. A+B joins two.")
]
IdColumn = Annotated[
    str | None,
    _option("--id-column", "NAME", _FILES, "The column of ids, or none to pair rows by position."),
]
CommonIds = Annotated[
    bool, _option("--common-ids", None, _FILES, "Leave out ids that only one file has.")
]


def build_scorer(
    config: Config = None,
    model: Model = None,
    model_revision: ModelRevision = None,
    weight: Weight = None,
    rubric: RubricFile = None,
    skip_empty_references: SkipEmptyReferences = False,
    truncate: Truncate = False,
    device: Device = None,
    precision: Precision = None,
    backend: Backend = None,
    batch_size: BatchSize = None,
    workers: Workers = None,
    progress: Progress = None,
    uncertain: Uncertain = None,
    zero_division: ZeroDivision = None,
    endpoint: Endpoint = None,
    llm: Llm = None,
    prompts: Prompts = None,
    resume: Resume = None,
    concurrency: Concurrency = None,
    timeout: Timeout = None,
) -> Scorer:
    """A scorer from options as they were typed. Nothing is loaded yet."""
    return Scorer(
        config,
        model=model,
        model_revision=model_revision,
        weights=_weights(weight) if weight else None,
        rubric=rubric,
        skip_empty_references=skip_empty_references,
        truncate=truncate,
        device=device,
        precision=precision or "fp32",
        backend=backend or "torch",
        batch_size=batch_size,
        workers=1 if workers is None else workers,
        progress=progress,
        uncertain=_policy(uncertain) if uncertain else None,
        zero_division=zero_division,
        endpoint=endpoint,
        llm=llm,
        prompts=prompts,
        resume=resume,
        concurrency=concurrency,
        timeout=timeout,
    )


def with_scorer(
    config: str | None = None, without: Collection[str] = (), config_option: Any = RepeatedConfig
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Offer the options of ``build_scorer``, and pass the command their ``scorer``.

    ``config`` applies when neither --config nor --rubric is given. ``without`` names parameters of
    ``build_scorer`` that the command does not offer. ``config_option`` describes --config. A
    command that builds its own scorers has ``scorer_options`` in place of ``scorer``.
    """
    offered = {
        name: parameter.replace(annotation=config_option) if name == "config" else parameter
        for name, parameter in inspect.signature(build_scorer).parameters.items()
        if name not in without
    }

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        wanted = inspect.signature(command).parameters

        @wraps(command)
        def run(**given: Any) -> None:
            options = {name: given.pop(name) for name in offered if name in given}
            if isinstance(options.get("config"), list):
                options["config"] = _last_config(options["config"])
            if options.get("config") is None and options.get("rubric") is None:
                options["config"] = config
            if "scorer_options" in wanted:
                command(scorer_options=options, **given)
            else:
                command(scorer=build_scorer(**options), **given)

        own = [p for p in wanted.values() if p.name not in ("scorer", "scorer_options")]
        parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *offered.values())]
        # Typer reads a command's options from these two.
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {p.name: p.annotation for p in parameters}
        return run

    return decorate


def scorer_files(scorer: Scorer) -> list[Path]:
    """The files that --resume, --prompts and --rubric name, which no output may replace."""
    options = scorer.options
    named = (options.resume, options.prompts, options.rubric)
    return [Path(path) for path in named if isinstance(path, str | os.PathLike)]


def _assignments(items: Sequence[str], flag: str, example: str) -> dict[str, str]:
    assigned = {}
    for item in (part for given in items for part in given.split(",")):
        name, _, value = (part.strip() for part in item.partition("="))
        if not (name and value):
            raise ValueError(f"Write {flag} as in {flag} {example}, not {item!r}.")
        if name in assigned:
            raise ValueError(f"{flag} names {name} twice.")
        assigned[name] = value
    return assigned


def _last_config(given: Sequence[str]) -> str:
    if others := [name for name in dict.fromkeys(given) if name != given[-1]]:
        warnings.warn(
            f"--config is repeated, and only the last one, {given[-1]}, is used. For one table of "
            f"them all, run compare --config {given[-1]} --also {','.join(others)}.",
            stacklevel=2,
        )
    return given[-1]


def _weights(items: Sequence[str]) -> dict[str, float]:
    weights = {}
    for name, factor in _assignments(items, "--weight", "false_finding=2").items():
        try:
            weights[name] = float(factor)
        except ValueError:
            raise ValueError(f"--weight {name} needs a number, not {factor!r}.") from None
    return weights


def _policy(items: Sequence[str]) -> str | dict[str, str]:
    if len(items) == 1 and "=" not in items[0]:
        return items[0]
    return _assignments(items, "--uncertain", "Edema=negative")
