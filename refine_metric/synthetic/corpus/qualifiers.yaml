# Adjectives that training may put before a finding's name. `of` lists the observations that they
# fit, and `says` maps each value of one attribute to the words that give it. Model-written.
- of: [lesion, nodule, mass, tumor, metastasis, polyp, collection]
  says:
    enhancing: [enhancing, avidly enhancing, ring-enhancing, rim-enhancing, peripherally enhancing, homogeneously enhancing, contrast-enhancing]
    nonenhancing: [non-enhancing, nonenhancing, non enhancing, unenhancing]
- of: [lesion, nodule, mass, tumor, lytic_lesion, sclerotic_lesion, collection]
  says:
    smooth: [well-defined, well defined, circumscribed, well-circumscribed, sharply marginated, smoothly marginated, well-demarcated]
    irregular: [ill-defined, ill defined, poorly defined, spiculated, irregular, poorly marginated, poorly circumscribed]
- of: [lesion, nodule, mass, tumor, metastasis, collection]
  says:
    hypo: [hypodense, hypoechoic, hypoattenuating, low-density, low-attenuation]
    hyper: [hyperdense, hyperechoic, hyperattenuating, echogenic]
- of: [nodule]
  says:
    solid: [solid]
    partsolid: [part-solid, partially solid, semisolid, subsolid]
    groundglass: [ground-glass, ground glass, non-solid, nonsolid]
- of: [mass, tumor]
  says:
    solid: [solid]
    cystic: [cystic, fluid-filled]
    calcified: [calcified, densely calcified]
    fatty: [fatty, fat-containing]
- of: [lesion]
  says:
    solid: [solid]
    cystic: [fluid-filled]
    calcified: [calcified]
    fatty: [fatty, fat-containing]
- of: [tear]
  says:
    partial: [partial, partial-thickness, incomplete]
    complete: [complete, full-thickness]
- of: [obstruction, occlusion]
  says:
    partial: [partial, incomplete]
    complete: [complete, total]
- of: [thrombus]
  says:
    partial: [non-occlusive, nonocclusive, partially occlusive]
    complete: [occlusive, completely occlusive]
- of: [fracture]
  says:
    displaced: [displaced]
    undisplaced: [non-displaced, nondisplaced, undisplaced]
- of: [lesion, nodule, mass, cyst, calculus, polyp, metastasis, fibroid, loose_body, aneurysm]
  says:
    single: [single, solitary]
- of: [lesion, mass, tear, fracture, cyst, thickening, osteophyte, defect, collection, infarct, edema, fibroid]
  says:
    anterior: [anterior, ventral]
    posterior: [posterior, dorsal]
    medial: [medial]
    lateral: [lateral]
- of: [stenosis, occlusion, thrombus, obstruction, aneurysm]
  says:
    proximal: [proximal]
    distal: [distal]
