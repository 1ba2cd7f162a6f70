# A department's house style. None of these criteria is one that the bundled model knows.
format_version: 1
name: house_style
scale: errors
criteria:
  hedging:
    description: The candidate hedges a finding that the reference states plainly.
  cites_prior:
    description: The candidate cites a prior study, and the reference cites none.
  no_recommendation:
    description: The candidate does not recommend what to do next.
tiers:
  - {name: high, low: 0, high: 0}
  - {name: medium, low: 1, high: 1}
  - {name: low, low: 2, high: 3}
