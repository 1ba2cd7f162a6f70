"""Loading and calling each adapter as its trainer does."""

import importlib.util
from importlib.resources import files


def by_path(name):
    """Runs the file anew, outside of its package and of ``sys.modules``."""
    path = files("refine_metric.integrations") / f"{name}.py"
    spec = importlib.util.spec_from_file_location("reward_func", str(path))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def by_import(name):
    return importlib.import_module(f"refine_metric.integrations.{name}")


def _verl(module, texts, references, **options):
    return [
        module.compute_score(
            data_source="iu", solution_str=text, ground_truth=reference, extra_info={}, **options
        )["score"]
        for text, reference in zip(texts, references, strict=True)
    ]


def _easyr1(module, texts, references, **options):
    rows = [
        {"response": text, "response_length": 9, "ground_truth": reference}
        for text, reference in zip(texts, references, strict=True)
    ]
    return [scores["overall"] for scores in module.compute_score(rows, **options)]


def _openrlhf(module, texts, references, **options):
    prompt = "<|im_start|>user\nLarge left lung mass.<|im_end|>\n<|im_start|>assistant\n"
    queries = [f"{prompt}{text}<|im_end|>" for text in texts]
    given = module.reward_func(queries, [prompt] * len(texts), references, **options)
    return given["rewards"].tolist()


def _swift(module, texts, references, **options):
    return module.RefineORM(args=None, **options)(texts, solution=references, trainer_state=None)


def _coco(module, texts, references, **options):
    gts = {row: [one] if isinstance(one, str) else one for row, one in enumerate(references)}
    res = {row: [text] for row, text in enumerate(texts)}
    return module.RefineScorer(**options).compute_score(gts, res)[1]


TRAINERS = {"verl": _verl, "easyr1": _easyr1, "openrlhf": _openrlhf, "swift": _swift}
ADAPTERS = {**TRAINERS, "coco": _coco}


def totals(name, texts, references, load=by_path, **options):
    return ADAPTERS[name](load(name), texts, references, **options)
