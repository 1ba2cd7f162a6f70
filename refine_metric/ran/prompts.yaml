# The LLM extractor's prompts. They are this project's own and model-written, after the paper's
# definitions of the labels. docs/ran-score.md describes the keys.
format_version: 1

# The most tokens in a reply, reasoning included. Greedy decoding can loop for ever without it.
max_tokens: 2048

# The report comes before the question, so that a server can reuse the prefix for every label.
template: |
  Read this chest radiograph report and answer one question about it.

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

  Is this text something other than a chest radiograph report, such as a refusal, unrelated prose
  or a report of another examination? A very short or normal report is still a report.
  Answer with one digit and nothing else: 1 if it is something else, 0 if it is such a report.

supporting_sentence: |
  These are the numbered sentences of a chest radiograph report.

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
  An assistant labels chest radiograph reports for "$label" by answering this question:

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

labels:
  Atelectasis:
    question: Does the report describe atelectasis, or collapse of a segment, lobe or lung?
  Cardiomegaly:
    question: >-
      Does the report describe an enlarged heart? Borderline enlargement counts, unless the report
      puts it down to technique.
  Consolidation:
    question: Does the report describe consolidation or airspace disease?
  Edema:
    question: Does the report describe pulmonary edema, of any degree?
  Enlarged Cardiomediastinum:
    question: >-
      Does the report describe a widened mediastinum, an enlarged cardiomediastinal silhouette or
      an enlarged heart?
  Fracture:
    question: >-
      Does the report describe a broken bone? Healed fractures and vertebral compression
      deformities count.
  Lung Lesion:
    question: Does the report describe a nodule, mass or cavity in a lung?
  Pleural Effusion:
    question: Does the report describe a pleural effusion? Trace and improving ones count.
  Pleural Other:
    question: >-
      Does the report describe marked pleural disease, such as thickening, plaques or a pleural
      mass? A plain effusion or a pneumothorax does not count.
  Lung Opacity:
    question: >-
      Does the report describe an opacity, an infiltrate, airspace disease or consolidation in a
      lung? Scarring alone does not count.
  Pneumonia:
    question: Does the report describe pneumonia? The word "infection" alone does not count.
  Pneumothorax:
    question: Does the report describe a pneumothorax?
  Support Devices:
    question: >-
      Does the report describe a medical device that is in the patient now? Tubes, lines,
      pacemakers, clips, wires, stents and valves count. Removed ones do not.
  emphysema:
    question: >-
      Does the report describe emphysema of the lungs, COPD, hyperinflation, flattened diaphragms
      or bullae? Air in the soft tissues does not count.
  interstitial lung disease:
    question: >-
      Does the report describe interstitial lung disease, pulmonary fibrosis or increased
      interstitial markings?
  calcification(lung and mediastinal):
    question: >-
      Does the report describe calcification in a lung or the mediastinum? Calcified granulomas and
      aortic, coronary, valvular and lymph node calcification count.
  Trachea and bronchus:
    question: >-
      Does the report describe an abnormality of the trachea or bronchi, such as deviation,
      narrowing, wall thickening or bronchiectasis? A tube in the airway does not count.
  cavity and cyst:
    question: Does the report describe a cavity or a cyst in a lung?
  mediastinal other:
    question: >-
      Does the report describe mediastinal widening, a mediastinal mass, mediastinal shift or
      pneumomediastinum?
  pulmonary vascular abnormal:
    question: >-
      Does the report describe abnormal pulmonary vessels, such as congestion or enlarged pulmonary
      arteries? Edema alone does not count.
