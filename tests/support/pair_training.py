"""Tiny backbones and a tiny pair dataset, so that the real training path runs in seconds."""

import runpy
from pathlib import Path

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from refine_metric.training.recipe import Recipe
from refine_metric.training.run import train_on_pairs

EXAMPLE = Path(__file__).parents[2] / "examples" / "custom_rubric"
CONTEXT = 96
CRITERIA = ("hedging", "cites_prior", "no_recommendation")


def example_pairs(train=64, validation=16):
    return runpy.run_path(str(EXAMPLE / "make_pairs.py"))["make_dataset"](train, validation, 0)


def save_backbone(folder, kind="llama", padding_side="left", width=32):
    """A random backbone whose pad token is its EOS token, ``</s>``."""
    core = Tokenizer(models.BPE())
    core.pre_tokenizer, core.decoder = pre_tokenizers.ByteLevel(False), decoders.ByteLevel()
    texts = [f"{p.reference} {p.accepted} {p.rejected}" for p in example_pairs().splits["train"]]
    core.train_from_iterator(
        [*texts, *[Recipe.prompt] * 20],
        trainers.BpeTrainer(
            vocab_size=500,
            special_tokens=["<s>", "</s>"],
            initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
            show_progress=False,
        ),
    )
    core.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 1)]
    )
    PreTrainedTokenizerFast(
        tokenizer_object=core,
        bos_token="<s>",
        eos_token="</s>",
        pad_token="</s>",
        padding_side=padding_side,
    ).save_pretrained(folder)
    config = AutoConfig.for_model(
        kind,
        vocab_size=core.get_vocab_size(),
        hidden_size=width,
        intermediate_size=width,
        initializer_range=0.2,
        num_hidden_layers=1,
        num_attention_heads=2,
        max_position_embeddings=CONTEXT,
        bos_token_id=0,
        eos_token_id=1,
        pad_token_id=1,
    )
    torch.manual_seed(0)
    AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def train_tiny(output, backbone, dataset=None, **settings):
    settings = {"max_steps": 4, "learning_rate": 0.01, "cpu": True, **settings}
    recipe = Recipe.build(backbone=backbone, **settings)
    return train_on_pairs(dataset or example_pairs(), recipe, output)
