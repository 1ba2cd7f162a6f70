# What the constant baseline says of every study. Model-written.
normal_report: >-
  The lungs are clear. There is no pleural effusion or pneumothorax. Heart size and mediastinal
  contours are normal. No acute osseous abnormality.
