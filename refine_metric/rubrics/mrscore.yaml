# The names and points are MRScore's (arXiv 2404.17778). The definitions are this project's.
format_version: 1
name: mrscore
scale: points
criteria:
  impression_consistency:
    description: The impression states the same findings as the reference's.
    points: 30
  impression_organs:
    description: The impression covers the same organs as the reference's.
    points: 20
  lesion_description:
    description: Each lesion described is in the reference, with the same place, size and change.
    points: 20
  clinical_history:
    description: The clinical history says the same thing as the reference's.
    points: 10
  completeness:
    description: No finding of the reference is left out.
    points: 10
  grammar:
    description: The prose is grammatical.
    points: 5
  terminology:
    description: The terms are those that a radiologist would use.
    points: 5
tiers:
  - {name: high, low: 70, high: 100}
  - {name: medium, low: 40, high: 70}
  - {name: low, low: 0, high: 40}
