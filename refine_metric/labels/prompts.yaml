# The LLM extractor's prompts, which are model-written. docs/ran-score.md describes the keys. Each
# label's question, and the words that $examination stands for, are in the label set's own file.
format_version: 1

# The most tokens in a reply, reasoning included. Greedy decoding can loop for ever without it.
max_tokens: 2048

# The report comes before the question, so that a server can reuse the prefix for every label.
template: |
  Read this $examination report and answer one question about it.

  <report>
  $report
  </report>

  Label: $label
  Question: $question
  Judge only what the report says of this study. What is denied, has resolved, or is named only in
  the history or a recommendation does not count. $hedges
  Answer with one digit and nothing else: 1 for yes, 0 for no.

hedges:
  possible: Any hedged statement counts, even "possible" or "cannot be excluded".
  probable: >-
    A statement that calls it likely, probable or suspected counts. One that calls it only
    possible, or not excluded, does not.
  definite: >-
    A hedged statement does not count, whether "likely", "suspicious for" or "possible".
    "Consistent with" is not a hedge.

# Asked of a text with no other label, because only a report can be No Finding.
not_a_report: |
  <text>
  $report
  </text>

  Is this text something other than a $examination report, such as a refusal, unrelated prose
  or a report of another examination? A very short or normal report is still a report.
  Answer with one digit and nothing else: 1 if it is something else, 0 if it is such a report.

supporting_sentence: |
  These are the numbered sentences of a $examination report.

  $sentences

  The answer to this question is yes: $question
  Which sentence shows that best? Answer with its number and nothing else.

# Added one after another to a prompt whose answer was unreadable: at temperature 0, the same
# prompt would only get the same answer.
reminders:
  - Reply with the number alone, without any explanation.
  - Do not reason at length. Your whole reply must be one number.

# Where the prompt loop starts for a label that has no question yet.
first_question: Does the report describe $label?

revision: |
  An assistant labels $examination reports for "$label" by answering this question:

  $question

  It is also told: $hedges
  Radiologists disagree with its answers on the reports below.

  It should have answered 1 for:
  $false_negatives

  It should have answered 0 for:
  $false_positives

  These revisions were tried and not kept:
  $tried

  Revise the question. First add the phrases that should count, then rules for what should not.
  Keep what already works, stay under 120 words, and copy no sentence from a report.
  Reply with JSON only: {"question": "the revised question"}
