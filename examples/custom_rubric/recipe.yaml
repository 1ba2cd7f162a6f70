# Small enough for two CPU cores.
format_version: 1
architecture: pair
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
pooling: mean # these criteria show in single words, which a mean reaches directly
lora_rank: 8
epochs: 1
batch_size: 4
learning_rate: 0.001
save_steps: 20
