"""``refine-metric dataset``."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.shared_options import IdColumn, ReferenceColumn
from refine_metric.files import FileOptions

if TYPE_CHECKING:
    from refine_metric.synthetic.generation import Generator

OWN_PAIRS = 3000


def _llm_option(text: str, **settings: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Pairs from your references", **settings)


@with_file_options
def dataset(
    file_options: FileOptions,
    output: Annotated[Path, typer.Option("--output", "-o", help="The dataset's folder.")],
    pairs: Annotated[
        int | None,
        typer.Option(
            min=1, help="How many pairs.", show_default=f"{OWN_PAIRS}; with --references, all"
        ),
    ] = None,
    rubric: Annotated[
        str, typer.Option(help="errors, mrscore or, with --references, a YAML file.")
    ] = "errors",
    validation: Annotated[float, typer.Option(min=0, help="The validation split's share.")] = 0.1,
    test: Annotated[float, typer.Option(min=0, help="The test split's share.")] = 0.1,
    seed: Annotated[int, typer.Option(help="Decides every random choice.")] = 0,
    references: Annotated[Path | None, _llm_option("A file of reference reports.")] = None,
    endpoint: Annotated[
        str | None,
        _llm_option(
            "The OpenAI-compatible server that is sent your reports, such as "
            "http://localhost:8000/v1. Its key, if any, goes in REFINE_LLM_API_KEY."
        ),
    ] = None,
    llm: Annotated[str | None, _llm_option("The name of the LLM there.")] = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
    skip_empty_references: Annotated[
        bool, typer.Option("--skip-empty-references", help="Leave out empty rows of --references.")
    ] = False,
    concurrency: Annotated[int, _llm_option("Requests at a time.", min=1)] = 8,
    timeout: Annotated[float, _llm_option("Seconds to wait for a reply.")] = 120.0,
    retries: Annotated[int, _llm_option("After a time-out or a server's error.", min=0)] = 4,
    attempts: Annotated[int, _llm_option("Tries at a valid, whole reply.", min=1)] = 2,
    max_tokens: Annotated[int, _llm_option("A reply's limit, reasoning included.", min=1)] = 2048,
    temperature: Annotated[float, _llm_option("For writing candidates.", min=0, max=2)] = 0.8,
) -> None:
    """Make a dataset of accepted and rejected reports: the project's own, or with your LLM."""
    from refine_metric.rubrics import load_rubric
    from refine_metric.synthetic.packaging import check_folder, package
    from refine_metric.synthetic.pair_dataset import split_pairs

    given = {"--references": references, "--endpoint": endpoint, "--llm": llm}
    missing = [flag for flag, value in given.items() if value is None]
    if 0 < len(missing) < len(given):
        raise ValueError(f"Generation also needs {' and '.join(missing)}. There is no default.")
    if references is None and any(value is not None for value in file_options.values()):
        raise ValueError("--encoding, --split and --quotes describe --references. Pass that too.")
    if not validation + test < 1:
        raise ValueError("--validation and --test are shares, and must sum to less than 1.")
    output = output.expanduser()
    check_folder(output)
    chosen = load_rubric(rubric)

    if references is None or endpoint is None or llm is None:
        from refine_metric.synthetic.own_pairs import own_splits

        shares = {"validation": validation, "test": test}
        splits = own_splits(rubric, pairs or OWN_PAIRS, shares, seed)
        package(output, chosen, splits, seed)
    else:
        from refine_metric.llm import Client
        from refine_metric.synthetic.generation import Generator, Sampling

        client = Client(endpoint, llm, concurrency=concurrency, timeout=timeout, retries=retries)
        texts = _read_references(
            references, reference_column, id_column, skip_empty_references, file_options
        )
        sampling = Sampling(seed, temperature, max_tokens, attempts)
        generator = Generator(client, chosen, output, sampling)
        made = generator.pairs(texts, pairs)
        splits = split_pairs(made, validation=validation, test=test, seed=seed)
        package(output, chosen, splits, seed, llm, generator.tally.calls)
        _report(generator, len(made), pairs)
    sizes = ", ".join(f"{len(members):,} {name}" for name, members in splits.items())
    typer.echo(f"Wrote {sum(map(len, splits.values())):,} pairs to {output}: {sizes}.")


def _read_references(
    path: Path, column: str | None, id_column: str | None, skip_empty: bool, options: FileOptions
) -> list[str]:
    from refine_metric.files import read_reports
    from refine_metric.scoring.rows import as_report, is_blank, list_rows

    read = read_reports(
        path, column, id_column, role="reference", flag="--reference-column", **options
    )
    texts = [as_report(text, str(path), number) for number, text in enumerate(read.texts, 1)]
    empty = [number for number, text in enumerate(texts, 1) if is_blank(text)]
    if len(empty) == len(texts):
        raise ValueError(f"Every reference in {path} is empty. Check --reference-column.")
    if empty and not skip_empty:
        raise ValueError(
            f"{path}: the reference is empty in {list_rows(empty)}. "
            "Pass --skip-empty-references to leave such rows out."
        )
    return texts


def _report(generator: "Generator", made: int, wanted: int | None) -> None:
    typer.echo(f"{generator.tally}. This run made {generator.tally.sent} calls.", err=True)
    if generator.last_error:
        advice = "The same command tries the unanswered calls again."
        warnings.warn(f"{generator.last_error} {advice}", stacklevel=1)
    if wanted and made < wanted:
        warnings.warn(f"The references gave {made:,} of {wanted:,} pairs.", stacklevel=1)
