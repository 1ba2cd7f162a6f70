# Every way in which two readings can differ: the criterion that it counts under, and the reason
# that explanations give. The reward head learns a price for each. {ours} is the prediction's
# value and {theirs} the reference's.
false_finding:
  added: "Reports {finding}, which the reference does not."
  added_hedge: "Raises possible {finding}, which the reference does not."
  added_diagnosis: "Puts the reference's {theirs} down to {finding}."
  added_sign: "Reports {finding} apart from the {theirs} that could account for it."
  added_second: "Reports {finding} as a further finding, where the reference has one {theirs}."
  firmer: "Is surer of {finding} than the reference."
  overcalled: "Reports {ours} where the reference has only {theirs}."
omitted_finding:
  omitted: "Leaves out {finding}."
  omitted_hedge: "Leaves out possible {finding}."
  omitted_support: "Leaves out {finding}, which supports the {ours} that it reports."
  omitted_sign: "Leaves out {finding}, though it reports {ours}."
  omitted_second: "Reports one {ours} where the reference has {finding} as a further finding."
  hedged: "Is less sure of {finding} than the reference."
  disputed: "Both asserts and denies {finding}."
  vaguer: "Reports {ours}, which is less specific than {theirs}."
  sign_only: "Reports {ours}, a sign of {theirs}, but not the diagnosis."
  related: "Reports {ours} in place of the related {theirs}."
wrong_location:
  side: "Side of {finding}: {ours}, but {theirs} in the reference."
  sides: "Sides of {finding}: {ours}, but {theirs} in the reference."
  zone: "Zone of {finding}: {ours}, but {theirs} in the reference."
  zones: "Extent of {finding}: {ours}, but {theirs} in the reference."
  tip: "Tip of {finding}: {ours}, but {theirs} in the reference."
  tip_near: "Tip of {finding}: {ours}, close to the reference's {theirs}."
  placement: "Position of {finding}: {ours}, but {theirs} in the reference."
  distance: "Position of {finding}: {ours} from the landmark, but {theirs} in the reference."
  place_dropped: "Does not place {finding} as closely as the reference ({theirs})."
wrong_severity:
  severity: "Severity of {finding}: {ours}, but {theirs} in the reference."
  size: "Size of {finding}: {ours}, but {theirs} in the reference."
  age: "Age of {finding}: {ours}, but {theirs} in the reference."
  severity_dropped: "Does not give the severity of {finding} ({theirs})."
false_comparison:
  change_added: "Calls {finding} {ours}, but the reference makes no comparison."
  change: "Calls {finding} {ours}, but the reference calls it {theirs}."
  gone_added: "Says that {finding} has gone, which the reference does not."
omitted_comparison:
  change_dropped: "Does not say that {finding} is {theirs}."
  gone_dropped: "Does not say that {finding} has gone."
impression_organs:
  organ_added: "The impression has a finding of the {ours}, and the reference's has none."
  organ_dropped: "The impression has no finding of the {theirs}, and the reference's has."
clinical_history:
  history_dropped: "Gives no clinical history."
  history: "The clinical history differs from the reference's."
grammar:
  garbled: "This sentence is not grammatical."
terminology:
  lay: "This sentence does not use a radiologist's terms."
