"""Reading predictions with their references, from one file or two."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Unpack

from refine_metric.files.columns import Columns, choose_id, choose_text
from refine_metric.files.file_warnings import warn
from refine_metric.files.guesses import check_guesses
from refine_metric.files.ids import as_id, repeated
from refine_metric.files.joining import Match, Matches, join
from refine_metric.files.names import list_some, meaning
from refine_metric.files.options import FileOptions
from refine_metric.files.reading import read_table
from refine_metric.files.source import StrPath
from refine_metric.files.splits import check_split
from refine_metric.files.table import Record, Table, as_number
from refine_metric.files.text_column import TextColumn

_RECOGNISED = Columns()


@dataclass(frozen=True)
class Pair:
    """A prediction and its reference, as the files gave them.

    Args:
        number: its row in the predictions' file, from 1.
        id: the files' id, or ``number`` where neither file has ids.
        prediction: the generated report.
        reference: the reference. It is a list only if there are several.
        extra: the further columns that were asked for, under the names asked for.
        reference_number: its row in the references' file, from 1.
    """

    number: int
    id: str
    prediction: str
    reference: str | list[str]
    extra: dict[str, Any]
    reference_number: int

    @property
    def references(self) -> list[str]:
        """The references as a list, even if there is only one."""
        return [self.reference] if isinstance(self.reference, str) else self.reference


@dataclass(frozen=True)
class Pairs:
    """Columns of equal length, ready for ``Scorer.score``.

    Args:
        ids: each row's id.
        predictions: the generated reports.
        references: for each prediction a report, or a list of them.
        extra: the further columns that were asked for, by name.
    """

    ids: list[str]
    predictions: list[str]
    references: list[str | list[str]]
    extra: dict[str, list[Any]]

    def __len__(self) -> int:
        return len(self.ids)

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> "Pairs":
        """Turn rows into columns.

        Args:
            pairs: at least one row.
        """
        return cls(
            [pair.id for pair in pairs],
            [pair.prediction for pair in pairs],
            [pair.reference for pair in pairs],
            {name: [pair.extra[name] for pair in pairs] for name in pairs[0].extra},
        )


@dataclass(frozen=True)
class PairStream:
    """Iterating reads the files again, a pair at a time."""

    matches: Matches
    prediction: TextColumn
    reference: TextColumn
    extra: dict[str, Callable[[Match], Any]]

    def __iter__(self) -> Iterator[Pair]:
        for match in self.matches():
            prediction = self.prediction.one(match.left, match.left_number)
            references = self.reference.several(match.right, match.right_number)
            yield Pair(
                match.left_number,
                match.id,
                prediction,
                references if len(references) > 1 else references[0],
                {name: read(match) for name, read in self.extra.items()},
                match.right_number,
            )


def open_pairs(
    predictions: StrPath | Table,
    references: StrPath | Table | None = None,
    columns: Columns = _RECOGNISED,
    *,
    extra: Sequence[str] = (),
    optional: Sequence[str] = (),
    scores: Sequence[str] = (),
    common_ids: bool = False,
    **options: Unpack[FileOptions],
) -> PairStream:
    """Choose the columns and check the ids now; read the text later, in the predictions' order.

    Args:
        predictions: A file or a table. Without ``references``, it holds both columns.
        references: A second file or table.
        columns: The columns to read, where their names do not tell.
        extra: Further columns, such as a patient id, from either file.
        optional: The same, but read only if a file has them.
        scores: Further columns of numbers, from the predictions' file alone.
        common_ids: Leave out ids that only one file has, with a warning, instead of refusing.
        options: ``encoding``, ``split`` and ``quotes``, as ``read_table`` takes them.
    """
    left = _opened(predictions, (*columns.named, *extra, *scores), options)
    right = left if references is None else _opened(references, (*columns.named, *extra), options)
    check_split(options.get("split"), left, right)
    if references is None:
        prediction, reference = _both_texts(left, columns)
        matches = _own_rows(left, choose_id(left, columns.id))
    else:
        prediction = choose_text(left, "prediction", columns.prediction, "--prediction-column")
        reference = choose_text(right, "reference", columns.reference, "--reference-column")
        matches = join(left, right, columns.id, common_ids, (prediction.names, reference.names))
    extra = [*extra, *(name for name in optional if left.get(name) or right.get(name))]
    if both := [name for name in scores if left.get(name) in prediction.names]:
        raise ValueError(
            f"{left.name}: the column {both[0]} cannot hold both the predictions and their scores."
        )
    readers = {name: _extra_reader(name, left, right) for name in extra}
    readers |= {name: _score_reader(name, left) for name in scores}
    stream = PairStream(matches, prediction, reference, readers)
    check_guesses(prediction, reference, (pair.prediction in pair.references for pair in stream))
    return stream


def read_pairs(
    predictions: StrPath | Table,
    references: StrPath | Table | None = None,
    columns: Columns = _RECOGNISED,
    *,
    extra: Sequence[str] = (),
    common_ids: bool = False,
    **options: Unpack[FileOptions],
) -> Pairs:
    """Read every pair into memory. ``open_pairs`` reads them one at a time.

    From one table, the rows line up with ``table.numbers(...)``.

    Args:
        predictions: a file or a table. Without ``references``, it holds both columns.
        references: a second file or table.
        columns: the columns to read, where their names do not tell.
        extra: further columns, such as a patient id, from either file.
        common_ids: leave out ids that some file lacks, with a warning, instead of refusing.
        **options: ``encoding``, ``split`` and ``quotes``, as ``read_table`` takes them.
    """
    stream = open_pairs(
        predictions, references, columns, extra=extra, common_ids=common_ids, **options
    )
    if not (pairs := list(stream)):
        raise ValueError(f"{stream.prediction.table.name} has no rows.")
    return Pairs.of(pairs)


def read_systems(
    systems: Sequence[StrPath],
    references: StrPath,
    columns: Columns = _RECOGNISED,
    *,
    extra: Sequence[str] = (),
    optional: Sequence[str] = (),
    scores: Sequence[str] = (),
    common_ids: bool = False,
    **options: Unpack[FileOptions],
) -> dict[str, Pairs]:
    """Each system under its file's stem, all with the same rows, in the references' order.

    Args:
        systems: a file of predictions for each system.
        references: the file of references.
        columns: the columns to read, where their names do not tell.
        extra: further columns, such as a patient id, from either file.
        optional: the same, but read only if a file has them.
        scores: further columns of numbers, from each system's file alone.
        common_ids: leave out ids that some file lacks, with a warning, instead of refusing.
        **options: ``encoding``, ``split`` and ``quotes``, as ``read_table`` takes them.
    """
    table = _opened(references, (*columns.named, *extra), options)
    read = {
        name: {
            pair.reference_number: pair
            for pair in open_pairs(
                path,
                table,
                columns,
                extra=extra,
                optional=optional,
                scores=scores,
                common_ids=common_ids,
                **options,
            )
        }
        for name, path in zip(_system_names(systems), systems, strict=True)
    }
    if not (shared := sorted(set.intersection(*map(set, read.values())))):
        raise ValueError("No id is in every system's file.")
    if any(len(pairs) > len(shared) for pairs in read.values()):
        warn(f"Using only the {len(shared):,} ids that every system has.")
    first = next(iter(read.values()))
    return {
        name: Pairs.of([replace(pairs[number], id=first[number].id) for number in shared])
        for name, pairs in read.items()
    }


def match_rows(
    left: Table, right: Table, id_column: str | None = None, *, common_ids: bool = False
) -> list[tuple[str, Record, Record]]:
    """Join any two tables, such as label files, as reports are: the id, and a row of each.

    Args:
        left: the first table.
        right: the second table.
        id_column: the column of ids, if its name does not tell.
        common_ids: leave out ids that only one table has, with a warning, instead of refusing.
    """
    return [(m.id, m.left, m.right) for m in join(left, right, id_column, common_ids)()]


def _opened(file: StrPath | Table, wanted: Iterable[str | None], options: FileOptions) -> Table:
    return file if isinstance(file, Table) else read_table(file, wanted, **options)


def _both_texts(table: Table, columns: Columns) -> tuple[TextColumn, TextColumn]:
    """In one file, a plain name such as "report" is whichever of the two the other is not."""
    if len(table.columns) == 1 or table.columns == ("id", "text"):
        raise ValueError(
            f"{table.name} has one column of text. Give the references as a second file, or use "
            "a file whose header names a prediction and a reference column."
        )
    given = {"prediction": columns.prediction, "reference": columns.reference}
    named = {known.role for column in table.columns if (known := meaning(column))}
    first, second = sorted(given, key=lambda role: (given[role] is None, role not in named))
    chosen = {first: choose_text(table, first, given[first], f"--{first}-column")}
    taken = chosen[first].names
    chosen[second] = choose_text(table, second, given[second], f"--{second}-column", taken)
    return chosen["prediction"], chosen["reference"]


def _own_rows(table: Table, id_column: str | None) -> Matches:
    if id_column and (twice := repeated([as_id(value) for value in table.values(id_column)])):
        warn(f"{table.name} has duplicate ids ({list_some(twice, 5)}). Every row counts.")
    return lambda: (
        Match(as_id(record.get(id_column) if id_column else number), record, record, number, number)
        for number, record in enumerate(table, 1)
    )


def _extra_reader(name: str, left: Table, right: Table) -> Callable[[Match], Any]:
    if right.get(name) is None and (ours := left.get(name)):
        return lambda match: match.left.get(ours)
    theirs = right.find(name)
    return lambda match: match.right.get(theirs)


def _score_reader(name: str, table: Table) -> Callable[[Match], float | None]:
    table.numbers(name)  # it names the first row that holds something else
    column = table.find(name)
    return lambda match: as_number(match.left.get(column))


def _system_names(systems: Sequence[StrPath]) -> list[str]:
    """File stems, with as much more of the path as tells equal stems apart."""
    paths = [Path(path).absolute() for path in systems]
    names = [Path(path.name.removesuffix(".gz")).stem for path in paths]
    for longer in (
        [f"{path.parent.name}/{name}" for path, name in zip(paths, names, strict=True)],
        [str(path) for path in systems],
        [f"{name} ({number})" for number, name in enumerate(names, 1)],
    ):
        twice = repeated(names)
        names = [b if a in twice else a for a, b in zip(names, longer, strict=True)]
    return names
