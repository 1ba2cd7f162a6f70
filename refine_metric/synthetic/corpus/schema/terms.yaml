# Every way in which two readings can differ: the criterion that it counts under, and the reason
# that explanations give. The reward head learns a price for each. {predicted} is the prediction's
# value and {expected} the reference's.
false_finding:
  added: "Reports {finding}, which the reference does not."
  added_hedge: "Raises possible {finding}, which the reference does not."
  added_diagnosis: "Puts the reference's {expected} down to {finding}."
  added_sign: "Reports {finding} apart from the {expected} that could account for it."
  added_second: "Reports {finding} as a further finding, where the reference has one {expected}."
  firmer: "Is surer of {finding} than the reference."
  overcalled: "Reports {predicted} where the reference has only {expected}."
  unreadable: "This sentence cannot be read, and the reference does not hold it."
omitted_finding:
  omitted: "Leaves out {finding}."
  omitted_hedge: "Leaves out possible {finding}."
  omitted_support: "Leaves out {finding}, which supports the {predicted} that it reports."
  omitted_sign: "Leaves out {finding}, though it reports {predicted}."
  omitted_second: "Reports one {predicted} where the reference has {finding} as a further finding."
  hedged: "Is less sure of {finding} than the reference."
  disputed: "Both asserts and denies {finding}."
  vaguer: "Reports {predicted}, which is less specific than {expected}."
  sign_only: "Reports {predicted}, a sign of {expected}, but not the diagnosis."
  related: "Reports {predicted} in place of the related {expected}."
  alike: "Reports {predicted} where the reference calls it {expected}."
wrong_location:
  side: "Side of {finding}: {predicted}, but {expected} in the reference."
  sides: "Sides of {finding}: {predicted}, but {expected} in the reference."
  zone: "Zone of {finding}: {predicted}, but {expected} in the reference."
  zones: "Extent of {finding}: {predicted}, but {expected} in the reference."
  tip: "Tip of {finding}: {predicted}, but {expected} in the reference."
  tip_near: "Tip of {finding}: {predicted}, close to the reference's {expected}."
  placement: "Position of {finding}: {predicted}, but {expected} in the reference."
  distance: "Position of {finding}: {predicted} from the landmark, but {expected} in the reference."
  place_dropped: "Does not place {finding} as closely as the reference ({expected})."
  site: "Site of {finding}: {predicted}, but {expected} in the reference."
  site_near: "Site of {finding}: {predicted}, next to the reference's {expected}."
  place: "Place of {finding}: {predicted}, but {expected} in the reference."
  places: "Extent of {finding}: {predicted}, but {expected} in the reference."
  aspect: "Aspect of {finding}: {predicted}, but {expected} in the reference."
wrong_severity:
  severity: "Severity of {finding}: {predicted}, but {expected} in the reference."
  size: "Size of {finding}: {predicted}, but {expected} in the reference."
  age: "Age of {finding}: {predicted}, but {expected} in the reference."
  severity_dropped: "Does not give the severity of {finding} ({expected})."
  count: "Number of {finding}: {predicted}, but {expected} in the reference."
  grade: "Grade of {finding}: {predicted}, but {expected} in the reference."
  character: "Character of {finding}: {predicted}, but {expected} in the reference."
  extent: "Degree of {finding}: {predicted}, but {expected} in the reference."
false_comparison:
  change_added: "Calls {finding} {predicted}, but the reference makes no comparison."
  change: "Calls {finding} {predicted}, but the reference calls it {expected}."
  gone_added: "Says that {finding} has gone, which the reference does not."
omitted_comparison:
  change_dropped: "Does not say that {finding} is {expected}."
  gone_dropped: "Does not say that {finding} has gone."
impression_organs:
  organ_added: "The impression has a finding of the {predicted}, and the reference's has none."
  organ_dropped: "The impression has no finding of the {expected}, and the reference's has."
clinical_history:
  history_dropped: "Gives no clinical history."
  history: "The clinical history differs from the reference's."
grammar:
  garbled: "This sentence is not grammatical."
terminology:
  lay: "This sentence does not use a radiologist's terms."
