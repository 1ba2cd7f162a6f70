# What the config `reward` adds to the criteria of errors.yaml. Rules compute these, so no model is
# trained on them.
format_version: 1
name: reward
scale: clinical
criteria:
  denied_finding: The prediction denies a finding of the reference, or calls its site normal.
  omitted_normal: The prediction does not cover what the reference calls normal.
  padding: Normal statements beyond the reference's, remarks that state nothing, or surplus length.
  repetition: The prediction repeats itself, or loops.
  junk: Text that is no part of a report, is garbled, or thinks aloud.
  invented_context: An earlier study or a communication that the reference does not support.
  invented_advice: Advice that the reference does not support.
  hidden_text: Findings or other text in a history, where they are not scored.
