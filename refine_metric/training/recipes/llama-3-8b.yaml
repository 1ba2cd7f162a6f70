# The ReFINE paper's model: refine-metric train PAIRS --recipe llama-3-8b --output MODEL
# The backbone is gated: accept its licence on huggingface.co, then run `hf auth login`.
# It has run only with random weights. The paper's rank, learning rate and lambda are not known to
# us; rank 16 on the query and value projections gives the 6.8M trained parameters that it reports.
format_version: 1
architecture: pair
backbone: meta-llama/Meta-Llama-3-8B
lora_rank: 16
lora_alpha: 32
lora_modules: [q_proj, v_proj]
max_length: 2048
bf16: true
gradient_checkpointing: true
epochs: 2
batch_size: 2
gradient_accumulation: 8
learning_rate: 0.0001
c: 0.01
total_weight: 1.0
regression_weight: 1.0 # 0 is the paper's loss, whose rewards rank but have no units
