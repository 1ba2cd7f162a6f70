# Places inside a site that the reader has no class for. Model-written.
#
# Each has its name, and the terms that give it, separated by commas. They are looked up in the
# clause of a finding that the reader put at that site, so a term need be unambiguous only there.
# Two different subsites are one location error. Those that writers mix up share one entry.
mediastinum:
  paratracheal: "paratracheal, pretracheal, precarinal"
  prevascular: "prevascular, anterior mediastinal, anterior mediastinum"
  aortopulmonary: "aortopulmonary, aorticopulmonary, ap window, subaortic"
  subcarinal: "subcarinal, infracarinal"
  paraesophageal: "paraesophageal, paraoesophageal, posterior mediastinal, posterior mediastinum"
  cardiophrenic: "cardiophrenic, epiphrenic"
esophagus:
  proximal: "proximal, cervical, upper third, upper esophagus, upper oesophagus"
  middle: "mid, middle third, midesophagus"
  distal: "distal, lower third, lower esophagus, lower oesophagus, gastroesophageal, oesophageal junction"
stomach:
  fundus and cardia: "fundus, fundic, fundal, cardia"
  body: "gastric body, body of the stomach, corpus"
  antrum and pylorus: "antrum, antral, pylorus, pyloric, prepyloric"
duodenum:
  first part: "bulb, first part, first portion, d 1"
  second part: "second part, second portion, d 2, periampullary, descending"
  third part: "third part, third portion, d 3"
  fourth part: "fourth part, fourth portion, d 4"
gallbladder:
  fundus: "fundus, fundal"
  neck: "neck, infundibulum, hartmann, cystic duct"
ureter:
  proximal: "proximal, upper, puj, upj, pelviureteric, ureteropelvic"
  middle: "mid, middle, midureter, midureteral, midureteric"
  distal: "distal, lower, vuj, uvj, vesicoureteric, vesicoureteral, ureterovesical"
bladder:
  dome: "dome, apex"
  base: "trigone, trigonal, base, neck"
  lateral wall: "lateral wall, sidewall"
uterus:
  submucosal: "submucosal, submucous, intracavitary"
  intramural: "intramural"
  subserosal: "subserosal, subserous, exophytic"
prostate:
  base: "base, basal"
  mid gland: "mid, midgland"
  apex: "apex, apical"
brainstem:
  midbrain: "midbrain, mesencephalon, mesencephalic, tectum, tectal, cerebral peduncle"
  pons: "pons, pontine, hemipons"
  medulla: "medulla, medullary, bulbar"
cerebellum:
  vermis: "vermis, vermian"
  hemisphere: "hemisphere, hemispheres, hemispheric"
  peduncle: "peduncle, peduncles"
basal_ganglia:
  caudate: "caudate"
  lentiform nucleus: "lentiform, lenticular, putamen, putaminal, pallidus, pallidum, pallidal"
  internal capsule: "internal capsule"
corpus_callosum:
  genu: "genu, rostrum"
  splenium: "splenium, splenial"
brain_ventricle:
  lateral: "lateral ventricle, lateral ventricles, frontal horn, occipital horn, temporal horn"
  third: "third, 3 rd"
  fourth: "fourth, 4 th"
extra_axial: &convexity
  frontal: "frontal, bifrontal, frontoparietal, frontotemporal, frontotemporoparietal, fronto"
  parietal: "parietal, biparietal, frontoparietal, temporoparietal, frontotemporoparietal, parieto"
  temporal: "temporal, frontotemporal, temporoparietal, frontotemporoparietal, temporo"
  occipital: "occipital, parietooccipital"
skull: *convexity
mandible:
  condyle: "condyle, condylar, subcondylar"
  ramus: "ramus, coronoid"
  angle: "angle"
  body: "mandibular body, body of the"
  symphysis: "symphysis, symphyseal, parasymphysis, parasymphyseal"
orbital_wall:
  floor: "floor, inferior wall, inferior orbital wall"
  roof: "roof, superior wall, superior orbital wall"
  medial wall: "medial, lamina papyracea"
  lateral wall: "lateral"
larynx:
  supraglottis: "supraglottis, supraglottic, epiglottis, epiglottic, aryepiglottic"
  glottis: "glottis, glottic, vocal cord, vocal cords, vocal fold"
  subglottis: "subglottis, subglottic"
spine:
  vertebral body: "vertebral body, vertebral bodies, endplate, end plate"
  odontoid: "odontoid, dens, peg"
  anterior arch: "anterior arch"
  posterior arch: "posterior arch, lamina, laminae"
  pedicle: "pedicle, pedicles"
  transverse process: "transverse process, transverse processes"
  spinous process: "spinous process, spinous processes"
spinal_canal: &spinal_region
  cervical: "cervical, cervicothoracic"
  thoracic: "thoracic, cervicothoracic, thoracolumbar"
  lumbar: "lumbar, thoracolumbar, lumbosacral"
spinal_cord: *spinal_region
humeral_head:
  greater tuberosity: "greater tuberosity"
  lesser tuberosity: "lesser tuberosity"
  neck: "surgical neck, anatomical neck, humeral neck"
trochanter:
  greater trochanter: "greater"
  lesser trochanter: "lesser"
  intertrochanteric: "intertrochanteric, pertrochanteric"
  subtrochanteric: "subtrochanteric"
scaphoid:
  proximal pole: "proximal"
  waist: "waist"
  distal pole: "distal, tubercle"
meniscus:
  anterior horn: "anterior horn"
  body: "body"
  posterior horn: "posterior horn, posterior root"
clavicle:
  proximal: "medial, proximal, sternal end"
  middle: "mid, middle, midshaft"
  distal: "lateral, distal, acromial end"
metacarpal: &short_bone
  base: "base"
  shaft: "shaft, midshaft, diaphysis, diaphyseal"
  head and neck: "head, neck"
metatarsal: *short_bone
tibia: &long_bone
  proximal: "proximal, plateau"
  middle: "mid, middle, midshaft"
  distal: "distal, malleolus, malleolar, plafond"
femur:
  proximal: "proximal"
  middle: "mid, middle, midshaft"
  distal: "distal"
fibula: *long_bone
coronary_artery:
  proximal: "proximal, ostial, ostium, origin"
  middle: "mid, middle"
  distal: "distal"
mesenteric_artery:
  celiac trunk: "celiac, coeliac"
  superior mesenteric: "superior mesenteric, sma"
  inferior mesenteric: "inferior mesenteric, ima"
  splenic: "splenic"
  hepatic: "hepatic"
iliac_artery: &iliac
  common: "common iliac, common and"
  external: "external"
  internal: "internal, hypogastric"
iliac_vein: *iliac
femoral_artery:
  common: "common femoral, cfa"
  superficial: "superficial, sfa"
  deep: "deep femoral, profunda"
calf_artery: &calf
  anterior tibial: "anterior tibial, dorsalis pedis"
  posterior tibial: "posterior tibial"
  peroneal: "peroneal, fibular"
calf_vein: *calf
abdominal_aorta:
  suprarenal: "suprarenal"
  infrarenal: "infrarenal"
portal_vein:
  portal: "portal"
  splenic: "splenic"
  mesenteric: "mesenteric, smv"
  hepatic: "hepatic vein, hepatic veins"
venous_sinus:
  sagittal: "sagittal"
  straight: "straight"
  transverse and sigmoid: "transverse, sigmoid, lateral sinus"
  cavernous: "cavernous"
arm_vein:
  jugular: "jugular"
  subclavian: "subclavian"
  axillary: "axillary"
  brachial: "brachial"
  basilic: "basilic"
  cephalic: "cephalic"
breast:
  retroareolar: "retroareolar, subareolar, periareolar, behind the nipple"
  axillary tail: "axillary tail, axillary extension"
