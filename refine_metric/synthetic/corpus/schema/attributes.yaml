# What the reader says about a finding and a sentence. The marking guide defines each value.

# One value each; the first is what a mark means when it gives none. Severities are in order.
core:
  certainty: [present, likely, maybe, "no"]
  side: ["", left, right, both]
  severity: ["", trace, mild, moderate, severe]
  change: ["", new, worse, better, same, gone]
  age: ["", acute, old]
  placement: ["", ok, bad]
# At most one value each. Two different values are a difference of the kind `term` (terms.yaml).
descriptors:
  character: {values: [solid, partsolid, groundglass, calcified, cystic, fatty], term: character}
  density: {values: [hypo, hyper], term: character}
  enhancement: {values: [enhancing, nonenhancing], term: character}
  margin: {values: [smooth, irregular], term: character}
  extent: {values: [partial, complete], term: extent}
  displacement: {values: [displaced, undisplaced], term: extent}
  number: {values: [single, multiple], term: count}
# A descriptor that an observation rules out by its name.
excludes: {cyst: solid, collection: solid}
# Any number of each.
zones: [upper, mid, lower, hilar, diffuse]
tips: ["@svc", "@cavoatrial", "@atrium", "@ventricle", "@vein", "@ivc", "@pulmonary", "@aorta", "@trachea", "@bronchus", "@esophagus", "@stomach", "@bowel"]
# Aspects, along the lines on which two of them exclude each other.
axes: [[anterior, lateral, posterior], [medial, lateral], [proximal, distal]]
# Values that are only a slight error apart.
near:
  - [trace, mild]
  - [new, worse]
  - [partsolid, solid]
  - [partsolid, groundglass]
  - ["@svc", "@cavoatrial"]
  - ["@cavoatrial", "@atrium"]
  - ["@stomach", "@bowel"]
# How explanations word a value, if not as itself.
words:
  both: bilateral
  ok: well placed
  bad: misplaced
  same: unchanged
  better: improved
  partsolid: part-solid
  groundglass: ground-glass
  hypo: low in density or echo
  hyper: high in density or echo
  nonenhancing: non-enhancing
  "@svc": superior vena cava
  "@ivc": inferior vena cava
  "@cavoatrial": cavoatrial junction
  "@vein": a peripheral or tributary vein
  "@pulmonary": pulmonary artery
# What is parsed from a sentence's numbers, besides sizes.
numbers: [places, count, grade, percent]
# The site that a category belongs to, for one that is stated apart from its finding.
scales: {bi-rads: breast, li-rads: liver, lung-rads: lung, pi-rads: prostate, ti-rads: thyroid, o-rads: adnexa, cad-rads: coronary_artery, bosniak: kidney, fazekas: brain}
# Each kind of sentence, and what it is to the rules.
kinds: {report: report, aside: aside, history: history, imaging: elsewhere, prose: prose, heading: heading, reasoning: reasoning, notes: elsewhere, foreign: foreign}
# Any number of these, for a sentence. `elsewhere` is never marked: it follows from the kind.
traits: [garbled, lay, advice, communication, prior, elsewhere]
