"""What a source uploads. Files are named one by one: a folder may hold reports beside them."""

from dataclasses import replace
from pathlib import Path

from huggingface_hub import metadata_load

from refine_metric.models.checkpoint import BUNDLED, FILES
from refine_metric.publishing.model import model_upload
from refine_metric.publishing.space import SCRIPT, SPACE, space_upload
from refine_metric.publishing.upload import CARD, Upload, check_repository
from refine_metric.synthetic.pair_dataset import read_pair_dataset


def prepare(
    source: str, repository: str, wheel: Path | None = None, card: Path | None = None
) -> Upload:
    """``source`` is ``bundled``, or the folder of a checkpoint, a dataset or the Space."""
    check_repository(repository)
    folder = BUNDLED if source == "bundled" else Path(source).expanduser()
    if not folder.is_dir():
        raise FileNotFoundError(f"No folder {folder}. Name a folder to publish, or 'bundled'.")
    if (folder / SPACE).is_dir():
        folder /= SPACE
    if (folder / SCRIPT).is_file():
        if card:
            raise ValueError(f"The Space's card is {folder / CARD}. Edit that, and drop --card.")
        return space_upload(folder, repository, wheel)
    if wheel:
        raise ValueError(f"--wheel applies only to the Space, and {folder} is not its folder.")
    if any((folder / name).exists() for name in FILES):
        upload = model_upload(folder, repository)
        return replace(upload, files={**upload.files, CARD: card.read_bytes()}) if card else upload
    if not (folder / "pairs").is_dir():
        raise ValueError(
            f"{folder} is not a checkpoint from `refine-metric train`, a dataset from "
            f"`refine-metric dataset`, or the Space ({SPACE}/ in a clone). Name one of those."
        )
    if card:
        raise ValueError(f"A dataset's card is {folder / CARD}. Edit that, and drop --card.")
    return _dataset_upload(folder)


def _dataset_upload(folder: Path) -> Upload:
    read_pair_dataset(folder)  # refuses one that is damaged
    configs = (metadata_load(folder / CARD) or {}).get("configs", ())
    names = [CARD, *(entry["path"] for config in configs for entry in config["data_files"])]
    for name in names:
        if not (folder / name).is_file():
            raise FileNotFoundError(f"{folder / name} is missing. Copy or make the dataset again.")
    stale = r"(pairs|preference)/\w+-[0-9a-f]{12}\.parquet"
    return Upload("dataset", {name: folder / name for name in names}, stale)
