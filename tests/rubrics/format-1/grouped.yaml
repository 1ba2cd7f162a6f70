format_version: 1
name: grouped
scale: errors
criteria:
  presence:
    description: A finding is added or left out.
    sum_of: [false_finding, omitted_finding]
    weight: 2
  wrong_location: The place is wrong.
tiers:
  - {name: good, low: 0, high: 1}
