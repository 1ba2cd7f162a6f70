# The task of benchmarks/grpo.py. Model-written. Words and full stops are separated by spaces.
# A study has one state of each part. The first state is the normal one, and a state's name is its
# code in the prompt. Each state has the ways of saying it, and each abnormal one a key word.
parts:
  - L0: {says: [the lungs are clear ., no focal consolidation .]}
    L1: {says: [left lower lobe pneumonia .], key: [left, pneumonia]}
    L2: {says: [right upper lobe pneumonia .], key: [right, pneumonia]}
  - E0: {says: [no pleural effusion .]}
    E1: {says: [small left effusion .], key: [left, effusion]}
    E2: {says: [large right effusion .], key: [right, effusion]}
  - P0: {says: [no pneumothorax .]}
    P1: {says: [left apical pneumothorax .], key: [left, pneumothorax]}
  - H0: {says: [the heart size is normal .]}
    H1: {says: [the heart is enlarged .], key: [enlarged]}
normal_share: 0.5  # of studies. The rest have one abnormal part, or two
# The pretrained policy has the faults of a base model, so that training has something to remove.
heeds_prompt: 0.5  # the share of its pretraining reports that describe the study in the prompt
skips_part: 0.25
strays: 0.4  # the share that end with one of these
stray_sentences:
  - compared with the prior radiograph .
  - the ward was informed by telephone .
  - biopsy is recommended .
  - turnip turnip turnip .
