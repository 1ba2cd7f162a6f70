format_version: 1
name: errors
scale: errors
criteria:
  false_finding:
    description: The candidate reports a finding that the reference does not.
  omitted_finding:
    description: The candidate leaves out a finding of the reference.
  wrong_location:
    description: A finding in both reports is at another location or position.
  wrong_severity:
    description: A finding in both reports has another severity or size.
  false_comparison:
    description: The candidate makes a comparison with an earlier study that the reference does not.
  omitted_comparison:
    description: The candidate leaves out a comparison that notes a change from an earlier study.
tiers:
  - {name: high, low: 0, high: 2}
  - {name: medium, low: 3, high: 4}
  - {name: low, low: 5, high: 6}
