"""Validate corpus files and count what they hold: ``python -m refine_metric.synthetic.check``."""

import sys
from collections.abc import Sequence
from pathlib import Path

import yaml

from refine_metric.synthetic.corpus_files import read_cases, read_sentences


def describe(path: Path) -> str:
    if path.suffix == ".yaml":
        cases = read_cases(path)
        return f"{len(cases)} references, {sum(len(case.candidates) for case in cases)} pairs"
    sentences = read_sentences(path)
    distinct = len({sentence.text.lower() for sentence in sentences})
    long = sum(len(sentence.text.split()) > 20 for sentence in sentences)
    positive = sum(bool(sentence.positives) for sentence in sentences)
    return (
        f"{distinct} distinct sentences, {long} over 20 words, {positive} with a positive finding"
    )


def main(paths: Sequence[str]) -> int:
    failed = False
    for path in map(Path, paths):
        try:
            sys.stdout.write(f"{path.name}: {describe(path)}\n")
        except (ValueError, yaml.YAMLError) as error:
            sys.stderr.write(f"{error}\n")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
