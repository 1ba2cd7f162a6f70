"""Seeded damage to real files: each is read, or refused by name, and never crashes."""

import gzip
import json
import os
import random

import pytest

from refine_metric.files import read_pairs, write_rows

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
SECRET = "Zebulon has a left effusion, 30°.\nHe is otherwise quite well."
CHAT = [{"role": "user", "content": "Describe it."}, {"role": "assistant", "content": SECRET}]
ROWS = [{"path": f"{n}.png", "prediction": CHAT, "reference": [SECRET, "Clear."]} for n in range(3)]
DEBRIS = [*b'" , \n \r \t [ ] { } : \\ \0 \xff \xc3 null 1e999 ``` \xef\xbb\xbf'.split(b" "), b""]
KEYS = (
    "id report text prediction gt label messages role content from value boxes data columns index "
    "annotations image_id train test split 0 1"
).split()

pytestmark = pytest.mark.filterwarnings("ignore")


def damaged(content, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content) + 1)
        end = start + chance.choice([0, 0, 1, 1, 8, len(content)])
        new = chance.choice([*DEBRIS, chance.randbytes(1), content[start:end] * 2])
        content = content[:start] + new + content[end:]
    return content


def nested(chance, depth):
    kind = chance.choice(["leaf", "list", "object", "object"]) if depth else "leaf"
    if kind == "list":
        return [nested(chance, depth - 1) for _ in range(chance.randint(0, 3))]
    if kind == "object":
        return {key: nested(chance, depth - 1) for key in chance.sample(KEYS, chance.randint(0, 3))}
    return chance.choice([None, 0, 1.5, True, "", "assistant", "test", SECRET])


def assert_read_or_refused(path, **options):
    for paths in ([path], [path, path]):
        try:
            pairs = read_pairs(*paths, **options)
        except (ValueError, TypeError) as error:
            assert path.name in str(error)
            assert SECRET[:30] not in str(error)
        else:
            assert all(isinstance(text, str) for text in pairs.predictions)


@pytest.mark.parametrize("extension", ["csv", "tsv", "json", "jsonl", "parquet", "xlsx", "csv.gz"])
def test_a_damaged_file(tmp_path, file, extension):
    write_rows(whole := tmp_path / f"whole.{extension.removesuffix('.gz')}", ROWS)
    content = whole.read_bytes()
    content = gzip.compress(content, mtime=0) if extension.endswith(".gz") else content
    chance = random.Random(extension)
    for _ in range(ROUNDS // 4 if extension == "xlsx" else ROUNDS):
        assert_read_or_refused(file(f"damaged.{extension}", damaged(content, chance)))


def test_json_of_any_shape(file):
    chance = random.Random(0)
    for _ in range(8 * ROUNDS):
        lines = [json.dumps(nested(chance, 4)) for _ in range(chance.choice([1, 1, 2]))]
        path = file("shape.json", "\n".join(lines))
        assert_read_or_refused(path, split=chance.choice([None, None, "test"]))
