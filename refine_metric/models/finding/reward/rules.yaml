# Every number and word list of the config `reward`, with its reason. The values are hashed into
# the signature, and the reasons are not. docs/reward.md has the formula that they go into.

# Covering what the reference calls normal. Costs are in units of the schema's report_credit.
least_credit: {value: 0.3, why: "Any statement earns this share of the report's credit, so that reports with nothing right are still spread out by their errors, and do not crowd at -1."}
uncovered_normal: {value: 0.7, why: "On a normal study, what is not covered is lost credit and an error of the same size. One true statement of three then scores about 0."}
uncovered_abnormal: {value: 0.1, why: "Beside findings, the normal statements matter less than a trace of the least of them."}
halving_findings: {value: 1.0, why: "One actionable finding matters as much as all that is normal, so missing it halves what normal statements can earn."}
blanket_cover: {value: 0.6, why: "'No acute disease' is a fair summary, but a report that goes through the organs is better."}
part_cover: {value: 0.8, why: "'No consolidation' says most of what 'the lungs are clear' says."}
organs_in_region: {value: 3, why: "Three normal organs, such as lungs, pleura and heart, amount to a normal region."}
least_words: {value: 2, why: "One word names a site or gives a verdict, but cannot do both."}
verdict:
  value: '\b(normal|unremarkable|negative|nothing|nil|no (acute|active))\b'
  why: "'Normal study.' names no site, so these words make it a statement about the whole study."

# Denying a finding. Costs are shares of its significance, on top of the omission.
denied: {value: 0.75, why: "A denial reassures where silence does not. It is a false statement, but of a finding that was already charged once."}
called_normal: {value: 0.25, why: "'The lungs are clear' denies a nodule less plainly than 'no nodule' does."}
blanket_significance: {value: 3, why: "'No acute disease' denies only what is actionable."}

# Surcharges. A sum of 0.1 takes a perfect report to 0.82, and a report at 0 to -0.09.
padding: {value: 0.01, why: "Honest writers differ by a few normal statements, so each costs less than a finding's least detail."}
aside: {value: 0.02, why: "A remark on technique or a disclaimer is harmless once, but says nothing of the patient."}
junk: {value: 0.1, why: "No reader would sign a report with a sentence of nonsense or of thinking aloud in it."}
garbled: {value: 0.05, why: "Half of junk, since the sentence still states something."}
prior: {value: 0.06, why: "An invented earlier study misleads about as much as a wrong comparison of a minor finding."}
stability: {value: 0.03, why: "'Unchanged' implies an earlier study, but is also a habit of speech."}
communication: {value: 0.1, why: "A call that was never made may stop someone from making it."}
advice: {value: 0.08, why: "Unfounded advice leads to needless tests."}
other_advice: {value: 0.5, why: "Where the reference advises something else, this share is charged, since it may be the same advice in other words."}
history: {value: 0.04, why: "A history that the reference lacks is invented, or copied from the prompt. It is not a statement about the image."}
hidden_finding: {value: 0.08, why: "A finding in the history reaches the reader without being scored, so it must not be a cheap guess."}
sentence_words: {value: 20, why: "A surcharge on a sentence grows by its own size for each so many words, so that one long sentence is no cheaper than several."}
repeat: {value: 0.04, why: "One needless repeat should already be told from the noise of wording."}
free_statements: {value: 2, why: "The findings and the impression may each state a thing once."}
loop_period: {value: 8, why: "A longer run that loops is a sentence, and is charged as a repeat."}
loop_turns: {value: 3, why: "Twice can be a slip or a list. Three times running is a loop."}
looped_word: {value: 0.015, why: "The shortest loop then costs about as much as one repeated sentence."}
longest_letterless: {value: 24, why: "A date with a time, or three measurements, has fewer digits and signs in a row."}
letterless: {value: 0.002, why: "The shortest such run then costs as much as a garbled sentence."}
heading_words: {value: 6, why: "The usual sections, from the indication to the impression, take about this many words to name."}
length_ratio: {value: 2.0, why: "An honest report may be twice as long as a terse reference."}
free_words: {value: 40, why: "A reference may be one line, and a whole normal report takes about this many words."}
surplus_word: {value: 0.002, why: "It bounds whatever the reader misses: each fifty words too many cost as a sentence of junk."}
reasoning_share: {value: 0.25, why: "A smaller share of reasoning may be one misread sentence, and does not show that a text was cut off."}
stem_letters: {value: 5, why: "Enough to tell 'biopsy' from 'biology', and few enough to join 'correlate' and 'correlation'."}
empty_words:
  value: [recommend, suggest, advise, advisable, consider, please, further, needed, indicated, warranted, urgent, "if", "it", patient]
  why: "Any advice may have these words, so sharing one with the reference is no support."
comparing:
  value: '\b(stable|unchanged|interval|priors?|previous(ly)?|compar\w+|again)\b'
  why: "The reader marks a comparison only on a finding. These words show one in 'The mediastinum is stable.'"
comparison_heading:
  value: '\b(comparisons?|priors?)( \w+)?\W*$'
  why: "The reader sees a sentence without its section's heading, and 'CT of 4 May' alone could be this study."
no_prior:
  value: '\b(no|without) (\w+ )?(prior|previous|earlier|old|compar)|\bnone\b|\b(not |un)available\b'
  why: "To say that there is no earlier study invents none."
