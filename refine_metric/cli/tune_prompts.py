"""``refine-metric tune-prompts``."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.labels import NOT_FOR_LABELS, label_scoring, own_journal
from refine_metric.cli.shared_options import IdColumn, LabelConfig, TextColumn, with_scorer
from refine_metric.files import FileOptions, check_output, write_text
from refine_metric.labels.label_set import DEFAULT_LABEL_SET, known_label
from refine_metric.scorer import Scorer

if TYPE_CHECKING:
    from refine_metric.labels.prompts import PromptSet
    from refine_metric.labels.tuning.ratings import Rated

_NO_MODEL = ("model", "model_revision", "device", "precision", "backend", "batch_size")


@with_scorer(DEFAULT_LABEL_SET, (*NOT_FOR_LABELS, *_NO_MODEL), LabelConfig)
@with_file_options
def tune_prompts(
    scorer: Scorer,
    file_options: FileOptions,
    reports: Annotated[Path, typer.Argument(help="Reports, in any format that `score` reads.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The YAML file for the frozen prompt set.")
    ],
    raters: Annotated[
        list[Path] | None,
        typer.Argument(help="0/1 labels, a file a rater. Leave out if the reports' file has them."),
    ] = None,
    label: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Tune only this label. Repeatable. Default: all rated."),
    ] = None,
    threshold: Annotated[
        float, typer.Option(min=0, max=1, help="A label is done at this F1.")
    ] = 0.9,
    rounds: Annotated[int, typer.Option(min=0, help="At most this many revisions a label.")] = 5,
    held_out: Annotated[
        float, typer.Option(help="The share of reports kept from the loop, for the final figure.")
    ] = 0.3,
    examples: Annotated[
        int, typer.Option(min=1, help="False positives, and as many negatives, shown at a time.")
    ] = 5,
    unattended: Annotated[
        bool, typer.Option("--unattended", help="Try every proposal, and print no report.")
    ] = False,
    seed: Annotated[int, typer.Option(help="Chooses the held-out reports and the examples.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
) -> None:
    """Improve the LLM extractor's prompts against clinicians' labels, and freeze them."""
    from refine_metric.analysis.tuning_summary import Change, summary
    from refine_metric.cli.prompt_review import Clinician, Unattended, print_trial
    from refine_metric.labels.llm_extractor import LLMExtractor
    from refine_metric.labels.tuning.loop import PromptLoop, measure
    from refine_metric.labels.tuning.ratings import hold_out, read_rated

    options, label_set = scorer.options, label_scoring(scorer).label_set
    if options.endpoint is None:
        raise ValueError("Name the LLM to tune for, with --endpoint URL and --llm NAME.")
    check_output(output, (reports, *(raters or ()), options.resume))
    journal = options.resume or own_journal(output)
    extractor = LLMExtractor(label_set, replace(options, resume=journal))
    rated = read_rated(
        label_set, reports, raters or (), extractor.names, text_column, id_column, **file_options
    )
    tuning, unseen = hold_out(rated, held_out, seed)
    names = _labels_to_tune(label_set.names, tuning, label or ())
    first = _with_new_labels(extractor.prompts, names)

    typer.echo(f"Tuning on {len(tuning)} reports; {len(unseen)} are held out.", err=True)
    questioner, progress = extractor.questioner, options.progress is not False
    loop = PromptLoop(
        questioner, first, tuning, names, examples=examples, seed=seed, progress=progress
    )
    at_first = dict(loop.measured)
    reviewer = Unattended(examples) if unattended else Clinician(examples, as_json)
    with suppress(Clinician.Stop):
        for trial in loop.run(reviewer, threshold, rounds):
            print_trial(trial)
            if trial.kept:  # at once, so that an interruption loses none of the clinician's work
                write_text(output, loop.prompts.to_yaml())

    before, after = (
        {name: measure(questioner, prompts, name, unseen, progress) for name in names}
        for prompts in (first, loop.prompts)
    )
    changes = Change(at_first, loop.measured), Change(before, after)
    figures = {
        "llm": options.llm,
        "threshold": threshold,
        "below_threshold": loop.below(threshold),
        "seed": seed,
        "tuning": changes[0].to_dict(),
        "held_out": changes[1].to_dict(),
    }
    write_text(output, loop.prompts.to_yaml(figures))
    if not options.resume:
        Path(journal).unlink(missing_ok=True)
    if as_json:
        sys.stdout.write(json.dumps(figures) + "\n")
    else:
        summary(*changes).show()
    if below := loop.below(threshold):
        typer.echo(f"Still below F1 {threshold:g}: {', '.join(below)}.", err=True)
    typer.echo(f"Wrote {output}. Use it with --prompts.", err=True)


def _labels_to_tune(
    known: Sequence[str], reports: Sequence["Rated"], asked: Sequence[str]
) -> list[str]:
    rated = {label for report in reports for label in report.labels}
    names = [*(label for label in known if label in rated), *sorted(rated.difference(known))]
    return list(dict.fromkeys(known_label(name, names, "--label") for name in asked)) or names


def _with_new_labels(prompts: "PromptSet", names: Sequence[str]) -> "PromptSet":
    for name in names:
        if name not in prompts.questions:
            typer.echo(f"Adding the label {name}, from its 0/1 column.", err=True)
            prompts = prompts.with_label(name)
    return prompts
