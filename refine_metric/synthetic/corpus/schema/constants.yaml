# Every tolerance and threshold of the rules, with the reason for its value.

# Reading
site_share: {value: 0.3, why: "A further site counts if it is this likely beside the likeliest, so that a finding at two or three sites keeps them all."}
sure_organ: {value: 0.5, why: "Unless one organ is more likely than not, the context is a better guide to a finding's site."}
stray_organ: {value: 0.9, why: "A site outside the regions of its report is believed only with this confidence."}
several_organs: {value: 0.25, why: "Missing one of two organs is a whole error, and a doubtful second one seldom has the share to count."}
sure_mention: {value: 0.9, why: "A terse statement can look like prose. A finding read with this confidence makes it a statement."}
stray_share: {value: 0.25, why: "A smaller share of one kind of text may be a misreading, and does not decide what a report is."}
elsewhere_share: {value: 0.3, why: "A text is flagged if this share of its words read as another field's. On validation text it flags 96% of those and under 1% of reports."}
elsewhere_words: {value: 10, why: "Every text starts with this many words of a report, so that one short doubtful sentence raises no flag."}
region_share: {value: 0.4, why: "A report covers a region if this share of its sited sentences do. A chest report also speaks of the spine and the abdomen."}
region_sentences: {value: 2, why: "One sentence is too little to tell that a report is of another body part."}
unordered_regions: {value: [chest], why: "Reports of these regions jump from organ to organ, so the sentence before says nothing of where a finding is."}
sided_regions: {value: [limbs], why: "A study of these regions is of one side, which its report often gives only once."}
fault_chance: {value: 0.5, why: "A sentence has a trait, such as broken grammar, when that is more likely than not."}

# Merging and grouping
presence: {value: {present: 1.0, likely: 0.9, maybe: 0.5, "no": 0.0}, why: "How far each certainty asserts a finding. A hedge lies halfway."}
same_length: {value: 1.25, why: "An impression rounds sizes, so lengths within this ratio can be one lesion."}
same_meaning: {value: 1.0, why: "The similarity of embeddings at which two unnamed findings are one. Training chooses it on validation text."}
least_share: {value: 0.5, why: "The members of a differential share one error, but none has less than this, so that a long list is never free."}
alternatives: {value: ["or", "versus", "vs", "/"], why: "Two possible findings with one of these words between them are guesses at one thing."}
vague_organs: {value: [lung], why: "An opacity with no place could be any of a lung's findings. In other organs, 'the lesion' is the one that was named."}

# Matching
unsure_concept: {value: 0.6, why: "Below this confidence in its observation, a finding may also match by embedding."}
affinity: {value: {near: 2, sign: 3, diagnosis: 3, vaguer: 6, finer: 7, alike: 9, same: 16}, why: "Steep, so that two loose links never outbid one exact link."}
misplaced_affinity: {value: 0.4, why: "The same finding elsewhere ranks just below a more specific one in the right place."}
unplaced_affinity: {value: 0.7, why: "A related finding with no side ranks below the same finding on the wrong side, so that it cannot hide that error."}
tie_break: {value: 0.02, why: "Each differing detail lowers an affinity by at most this, which settles ties and nothing else."}

# Comparing
partial_credit: {value: 0.5, why: "A vaguer name or a sign earns half of a finding."}
minor_significance: {value: 2, why: "Up to this level, a description beside its diagnosis is taken for part of it."}
sentence_ties: {value: true, why: "Findings in one sentence belong together, so a sign there supports the diagnosis beside it."}
borderline: {value: 0.15, why: "Borderline and mild are neighbouring degrees, so the hedge between them counts for this share."}
alike: {value: 0.2, why: "Two names for one picture mostly match, but the reference's own name is still better."}
slight: {value: 0.3, why: "The share of an error between values that readers often disagree on, such as trace and mild."}
severity_steps: {value: [0.0, 0.85, 1.0, 1.15], why: "About one error for any wrong degree, rising so that a larger gap always costs more."}
size_tolerance: {value: 0.18, why: "The logarithm of 1.2. Sizes within 20% agree, as in RadMatch."}
size_millimetres: {value: 2.0, why: "Sizes within 2 mm agree, as in RadMatch."}
size_scale: {value: 0.35, why: "Half as large again is about 0.7 of an error."}
size_most: {value: 1.25, why: "A far wrong size is a little worse than a wrong degree."}
percent_tolerance: {value: 10, why: "A stenosis is estimated to about ten points."}
percent_scale: {value: 20, why: "Thirty points is the width of a class of stenosis, and a whole error."}
dropped_place: {value: 0.7, why: "With dropped_detail, one detail of place left out is a whole unit of its term."}
dropped_detail: {value: 0.3, why: "Each further detail left out adds a little."}
unchanged_added: {value: 0.25, why: "'Remains' and 'persistent' are habits of speech more than claims about an earlier study."}
mirrored_side: {value: 1.0, why: "The reference's own sentence with the other side is a wrong side, also where the reader tied that side to no finding."}
distance_decides: {value: true, why: "Two tubes at the same distance from a landmark are in the same place, whatever was read of their position."}
gone_place: {value: 0.5, why: "The wrong side for what has resolved matters less than for what is there."}
same_history: {value: 0.05, why: "A cosine distance that rounding and word order stay within."}

# The clinical scale
level_weights: {value: [0.3, 0.6, 1.0, 1.5, 2.5], why: "Incidental, minor, actionable, urgent, and a tube placed where it can kill. An actionable finding is the unit."}
severity_weights: {value: {trace: 0.7, mild: 0.85, severe: 1.3}, why: "Degree moves a finding by less than one level."}
false_alarm: {value: 2.0, why: "A false finding in a normal study is wrong twice: in itself, and in calling the study abnormal."}
old_weight: {value: 0.6, why: "An old or resolved finding weighs about one level less."}
report_credit: {value: 1.0, why: "The credit for being a report at all, which a normal study earns. Training chooses it on validation text."}
