"""``refine-metric train``: a reward model from pairs, or the bundled one tuned to ratings."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.shared_options import IdColumn, PredictionColumn, ReferenceColumn
from refine_metric.cli.statistics_options import CriterionColumn, ErrorsColumn, RatingColumn
from refine_metric.files import Columns, FileOptions


def _option(panel: str, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel, show_default=False)


_PAIR, _FINDING, _LOSS, _RUN = "The pair architecture", "The finding architecture", "Loss", "Run"


@with_file_options
def train(
    file_options: FileOptions,
    data: Annotated[
        Path,
        typer.Argument(
            help="A pair dataset's folder, a JSONL file of pairs, or a table of ratings."
        ),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            help="A new folder for the model. Repeat the command to resume a stopped run.",
        ),
    ],
    recipe: Annotated[
        str | None, typer.Option(help="A YAML file of settings, or llama-3-8b. Flags override it.")
    ] = None,
    architecture: Annotated[str | None, typer.Option(help="pair (the default) or finding.")] = None,
    rubric: Annotated[
        str | None,
        typer.Option(help="errors, mrscore or a YAML file. By default the dataset's own."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    backbone: Annotated[
        str | None, _option(_PAIR, "A decoder or an encoder: a Hub id or a folder.")
    ] = None,
    backbone_revision: Annotated[str | None, _option(_PAIR, "Its branch, tag or commit.")] = None,
    lora_rank: Annotated[int | None, _option(_PAIR, "The adapter's rank. Default 16.")] = None,
    max_length: Annotated[
        int | None, _option(_PAIR, "Tokens a prompt. By default the backbone's context.")
    ] = None,
    truncate: Annotated[
        bool | None, _option(_PAIR, "Cut longer pairs, and do not refuse them.")
    ] = None,
    bf16: Annotated[bool | None, _option(_PAIR, "Run the backbone in bfloat16.")] = None,
    gradient_checkpointing: Annotated[
        bool | None, _option(_PAIR, "Use less memory and more time.")
    ] = None,
    model: Annotated[
        str | None, _option(_FINDING, "The model to start from. By default the bundled one.")
    ] = None,
    model_revision: Annotated[str | None, _option(_FINDING, "Its revision on the Hub.")] = None,
    rating_column: RatingColumn = None,
    errors_column: ErrorsColumn = None,
    criterion: CriterionColumn = None,
    cluster_column: Annotated[
        str | None, _option(_FINDING, "Hold out rated rows by this column, such as the patient.")
    ] = None,
    skip_empty_references: Annotated[
        bool,
        _option(_FINDING, "Leave out rated rows with no reference.", "--skip-empty-references"),
    ] = False,
    prediction_column: PredictionColumn = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
    c: Annotated[
        float | None,
        _option(_LOSS, "How far rewards may differ where their labels tie. Default 0.01.", "--c"),
    ] = None,
    total_weight: Annotated[
        float | None,
        _option(
            _LOSS,
            "The weight of the total's margin. Default 1, or 0.1 for ratings.",
            "--lambda",
            "--total-weight",
        ),
    ] = None,
    individual_weight: Annotated[
        float | None, _option(_LOSS, "The weight of the criteria's margins. The same default.")
    ] = None,
    regression_weight: Annotated[
        float | None, _option(_LOSS, "Gives rewards their units; 0 is the paper's loss. Default 1.")
    ] = None,
    epochs: Annotated[float | None, _option(_RUN, "Default 1 for pair, 20 for finding.")] = None,
    max_steps: Annotated[
        int | None, _option(_RUN, "A number of steps, in place of epochs.")
    ] = None,
    batch_size: Annotated[
        int | None,
        _option(_RUN, "Pairs a step in each process. Default 8 for pair, 32 for finding."),
    ] = None,
    gradient_accumulation: Annotated[
        int | None, _option(_RUN, "Batches a step. Default 1.")
    ] = None,
    learning_rate: Annotated[
        float | None, _option(_RUN, "Default 0.0002 for pair, 0.003 for finding, 0.01 for ratings.")
    ] = None,
    validation_share: Annotated[
        float | None, _option(_RUN, "References to hold out if the data names none. Default 0.2.")
    ] = None,
    save_steps: Annotated[
        int | None, _option(_RUN, "Steps between resume points. Default 100.")
    ] = None,
    seed: Annotated[int | None, _option(_RUN, "Default 0.")] = None,
    cpu: Annotated[bool | None, _option(_RUN, "Leave the GPU alone.")] = None,
) -> None:
    """Train a reward model on pairs, or tune the bundled one to your own ratings."""
    flags = dict(locals())
    from refine_metric.analysis.ratings import RatingColumns, read_ratings
    from refine_metric.rubrics import load_rubric
    from refine_metric.synthetic.pair_dataset import holds_ratings, read_pair_dataset
    from refine_metric.training.recipe import Recipe
    from refine_metric.training.run import train_on_pairs, tune_to_ratings
    from refine_metric.training.summary import summarise

    text = Columns(prediction_column, reference_column, id_column)
    columns = RatingColumns(
        text, rating_column or (), errors_column or (), criterion or (), cluster_column
    )
    encoding = file_options["encoding"]
    tuning = columns != RatingColumns() or (rubric is None and holds_ratings(data, encoding))
    if tuning and rubric:
        raise ValueError("--rubric is for pairs, and the column options for ratings. Drop one.")
    if not tuning and file_options["split"] is not None:
        raise ValueError("--split is for a table of ratings. Pairs train on their own train split.")
    settings = {name: value for name, value in flags.items() if hasattr(Recipe, name)}
    chosen = Recipe.build(recipe, tuning=tuning, **settings)
    if tuning:
        ratings = read_ratings(
            data, columns, skip_empty_references=skip_empty_references, **file_options
        )
        report = tune_to_ratings(ratings, chosen, output)
    else:
        own = load_rubric(rubric) if rubric else None
        dataset = read_pair_dataset(
            data, own, validation=chosen.validation_share, seed=chosen.seed, encoding=encoding
        )
        report = train_on_pairs(dataset, chosen, output)

    if os.environ.get("RANK", "0") != "0":  # under `accelerate launch`, one process speaks
        return
    if as_json:
        typer.echo(json.dumps(report, indent=1))
    else:
        summarise(report).show()
    typer.echo(f"Saved the model to {output}.", err=True)
