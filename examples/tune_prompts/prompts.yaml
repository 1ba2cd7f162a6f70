# A starting point for tune-prompts. What it leaves out comes from the built-in prompts.
# The reports beside it are model-written, and the three "raters" are model-labelled.
format_version: 1
labels:
  Pleural Effusion: Does the report describe a pleural effusion?
  Hiatal Hernia:  # a label that Ran Score does not have
    question: Does the report describe a hiatal hernia?
    counts: possible
