# FROZEN. What release 0.1.0 held in its code, and a format-1 checkpoint therefore does not store.
# The files in synthetic/corpus/schema explain each key. A constant that format 1 did not have
# takes the value at which its rule does nothing.
name: chest-v1
subject: chest radiograph report
scope: [chest]
attributes:
  core: {certainty: [present, likely, maybe, 'no'], side: ['', left, right, both], severity: ['', trace, mild, moderate, severe], change: ['', new, worse, better, same, gone], age: ['', acute, old], placement: ['', ok, bad]}
  descriptors: {}
  zones: [upper, mid, lower, hilar, diffuse]
  tips: ['@svc', '@cavoatrial', '@atrium', '@ventricle', '@vein', '@ivc', '@pulmonary', '@aorta', '@trachea', '@bronchus', '@esophagus', '@stomach', '@bowel']
  axes: []
  near: [[trace, mild], [new, worse], ['@svc', '@cavoatrial'], ['@cavoatrial', '@atrium'], ['@stomach', '@bowel']]
  words: {both: bilateral, ok: well placed, bad: misplaced, same: unchanged, better: improved, '@svc': superior vena cava, '@ivc': inferior vena cava, '@cavoatrial': cavoatrial junction, '@vein': a peripheral or tributary vein, '@pulmonary': pulmonary artery}
  numbers: []
  scales: {}
  kinds: {chest: report, aside: aside, history: history, imaging: elsewhere, prose: prose}
  traits: [garbled, lay]
constants:
  site_share: {value: 0.3}
  sure_organ: {value: 0.0}
  stray_organ: {value: 0.0}
  several_organs: {value: 1.0}
  sure_mention: {value: 0.9}
  stray_share: {value: 0.25}
  elsewhere_share: {value: 1.0}
  elsewhere_words: {value: 0}
  region_share: {value: 0.4}
  region_sentences: {value: 2}
  unordered_regions: {value: [chest]}
  sided_regions: {value: []}
  fault_chance: {value: 0.5}
  presence: {value: {present: 1.0, likely: 0.9, maybe: 0.5, 'no': 0.0}}
  same_length: {value: 1.25}
  least_share: {value: 0.4}
  alternatives: {value: []}
  vague_organs: {value: [lungs]}
  unsure_concept: {value: 0.6}
  affinity: {value: {near: 2, sign: 3, diagnosis: 3, vaguer: 6, finer: 7, alike: 9, same: 16}}
  misplaced_affinity: {value: 0.4}
  unplaced_affinity: {value: 1.0}
  tie_break: {value: 0.02}
  partial_credit: {value: 0.5}
  minor_significance: {value: 2}
  sentence_ties: {value: false}
  borderline: {value: 1.0}
  alike: {value: 0.2}
  slight: {value: 0.4}
  severity_steps: {value: [0.0, 0.85, 1.0, 1.15]}
  size_tolerance: {value: 0.05}
  size_millimetres: {value: 0.0}
  size_scale: {value: 0.55}
  size_most: {value: 1.25}
  percent_tolerance: {value: 10}
  percent_scale: {value: 20}
  dropped_place: {value: 0.7}
  dropped_detail: {value: 0.3}
  unchanged_added: {value: 1.0}
  mirrored_side: {value: 0.0}
  distance_decides: {value: false}
  gone_place: {value: 0.0}
  same_history: {value: 0.05}
  level_weights: {value: [0.3, 0.6, 1.0, 1.5]}
  severity_weights: {value: {trace: 0.7, mild: 0.85, severe: 1.3}}
  false_alarm: {value: 1.0}
  old_weight: {value: 0.6}
terms:
  false_finding:
    added: "Reports {finding}, which the reference does not."
    added_hedge: "Raises possible {finding}, which the reference does not."
    added_diagnosis: "Puts the reference's {expected} down to {finding}."
    added_sign: "Reports {finding} apart from the {expected} that could account for it."
    added_second: "Reports {finding} as a further finding, where the reference has one {expected}."
    firmer: "Is surer of {finding} than the reference."
    overcalled: "Reports {predicted} where the reference has only {expected}."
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
  wrong_severity:
    severity: "Severity of {finding}: {predicted}, but {expected} in the reference."
    size: "Size of {finding}: {predicted}, but {expected} in the reference."
    age: "Age of {finding}: {predicted}, but {expected} in the reference."
    severity_dropped: "Does not give the severity of {finding} ({expected})."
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
