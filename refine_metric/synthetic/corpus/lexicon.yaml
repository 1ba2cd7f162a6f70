# Words that can replace one another in a marked sentence. Each family maps an attribute value
# to the words that give it. A swap is skipped when the sentence holds a word of `implied`, which
# gives the same attribute in another way.
side:
  families:
    - {left: [left], right: [right]}
    - {left: [leftward], right: [rightward]}
    - {left: [lll], right: [rll]}
    - {left: [lul], right: [rul]}
  implied: [lingula, lingular, retrocardiac, middle, rml, l, r, lt, rt, rij, lij, rue, lue, lmz, rmz, llz, rlz, luz, ruz, levoscoliosis, dextroscoliosis, behind, contralateral]
zone:
  families:
    - {upper: [upper lobe], lower: [lower lobe]}
    - {upper: [upper zone], mid: [mid zone, middle zone], lower: [lower zone]}
    - {upper: [upper lung], mid: [mid lung, midlung], lower: [lower lung]}
    - {upper: [apical], lower: [basal, basilar], hilar: [perihilar]}
    - {upper: [apex], lower: [base]}
    - {upper: [rul], mid: [rml], lower: [rll]}
    - {upper: [lul], lower: [lll]}
  implied: [lingula, lingular, retrocardiac, bibasilar, bibasal, biapical, bases, apices, lobes, zones, rib, ribs, infrahilar, suprahilar]
severity:
  families:
    - {trace: [tiny, trace], mild: [small], moderate: [moderate, moderate-sized, medium-sized], severe: [large, massive]}
    - {trace: [minimal], mild: [mild, slight], moderate: [moderate], severe: [severe, marked, extensive]}
    - {trace: [minimally], mild: [mildly, slightly], moderate: [moderately], severe: [severely, markedly]}
  implied: [very, borderline]
change:
  families:
    - {worse: [worsening, increasing, progressive], better: [improving, decreasing, resolving], same: [persistent, unchanged, stable], new: [new]}
    - {worse: [increased, worsened, progressed], better: [decreased, improved, diminished]}
    - {worse: [worse, larger], better: [smaller]}
    - {worse: [increase, progression], better: [decrease, improvement, reduction]}
  implied: [not, again, remains, remain, persists]
