import pytest

from refine_metric.training.recipe import Recipe


def test_flags_override_a_version_1_file(tmp_path):
    file = tmp_path / "recipe.yaml"
    file.write_text("format_version: 1\nbackbone: a/b\nlearning_rate: 1e-4\nepochs: 3\n")
    recipe = Recipe.build(file, epochs=5, learning_rate=None)
    assert (recipe.backbone, recipe.learning_rate, recipe.epochs) == ("a/b", 1e-4, 5)


def test_the_llama_recipe_trains_as_many_parameters_as_the_paper():
    import torch
    from transformers import LlamaConfig, LlamaModel

    from refine_metric.training.pair import _adapt

    with torch.device("meta"):
        shape = LlamaConfig(intermediate_size=14336, num_key_value_heads=8, vocab_size=128256)
        adapted = _adapt(LlamaModel(shape), Recipe.build("llama-3-8b"))
    assert adapted.get_nb_trainable_parameters()[0] == pytest.approx(6.8e6, rel=0.01)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("format_version: 2", "Upgrade"),
        ("- a list", "maps settings"),
        ("epochs: 1", "needs --backbone"),
        ("backbone: b\nepoch: 1", "Valid settings.*epochs"),
        ("backbone: b\nepochs: 0", "epochs must be above 0"),
        ("backbone: b\nepochs: many", "epochs must be a number"),
        ("backbone: b\nbatch_size: 1.5", "batch_size must be of type int"),
        ("backbone: b\nc: -1", "c must be 0 or more"),
        ("backbone: b\nvalidation_share: 1", "less than 1"),
        ("architecture: other", "pair"),
        ("architecture: finding\nbackbone: b", "only to the 'pair'"),
        ("model: m\ntotal_weight: 0\nindividual_weight: 0\nregression_weight: 0", "nothing"),
    ],
)
def test_a_bad_recipe_says_what_is_wrong(tmp_path, content, message):
    (tmp_path / "recipe.yaml").write_text(content)
    with pytest.raises((ValueError, TypeError), match=message):
        Recipe.build(tmp_path / "recipe.yaml")


def test_a_missing_recipe_lists_the_shipped_ones():
    with pytest.raises(FileNotFoundError, match="llama-3-8b"):
        Recipe.build("llama")
