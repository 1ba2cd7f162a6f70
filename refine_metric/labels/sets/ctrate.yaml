# CT-RATE's 18 labels, in its authors' order and spelling. docs/ran-score.md describes the keys.
#
# The names do not settle every case, so `means` says how CT-RATE's labellers used each one, as far
# as 491 of their labelled reports show. The definitions, the questions and the mapping are
# model-written.
title: CT-RATE F1
examination: chest CT
crg: true

# The labellers mostly counted a finding that is only raised as a possibility.
labels:
  Medical material:
    counts: possible
    means: >-
      Anything that treatment has put into the body and that is still there, in any region:
      catheters, ports, tubes, pacemakers, stents, prostheses, breast implants, screws, clips,
      sutures and sternal wires. An operation does not count unless its material is mentioned.
    question: >-
      Does the report describe medical material that is in the patient now, in any region?
      Catheters, ports, tubes, pacemakers, stents, prostheses, implants, screws, clips, sutures and
      sternal wires count. An operation with no material mentioned does not.
  Arterial wall calcification:
    counts: possible
    means: >-
      Calcification or atheroma of the aorta or its branches, or atherosclerosis with no vessel
      named. The coronary arteries alone do not count, and nor does a calcified valve. The labellers
      were split on the abdominal aorta alone, which counts here.
    question: >-
      Does the report describe calcification, atheroma plaques or atherosclerosis of the aorta or
      its branches? The coronary arteries alone do not count, and nor do the heart's valves.
  Cardiomegaly:
    counts: possible
    means: >-
      An enlarged heart of any degree, including a raised cardiothoracic ratio or index. A heart at
      the upper limit of normal does not count.
    question: >-
      Does the report describe an enlarged heart, or an increased cardiothoracic ratio or index?
      Mild enlargement counts. A heart at the upper limit of normal does not.
  Pericardial effusion:
    counts: possible
    means: >-
      Fluid in the pericardium, however little: a minimal amount or a thin smear counts. Thickening
      alone does not.
    question: >-
      Does the report describe pericardial effusion or fluid? A minimal amount or a thin smear
      counts. Pericardial thickening alone does not.
  Coronary artery wall calcification:
    counts: possible
    means: >-
      Calcification, atheroma or atherosclerosis of the coronary arteries, or of a named one such as
      the LAD. A stent or a bypass alone does not count.
    question: >-
      Does the report describe calcification, atheroma plaques or atherosclerosis of a coronary
      artery, such as the LAD, the circumflex or the RCA? A stent or a bypass alone does not count.
  Hiatal hernia:
    counts: possible
    means: >-
      A hernia through the esophageal hiatus, of any size: sliding, mixed or paraesophageal. Other
      hernias of the diaphragm or the body wall do not count.
    question: >-
      Does the report describe a hiatal hernia, of any size? Sliding and paraesophageal hernias
      count. Hernias elsewhere do not.
  Lymphadenopathy:
    counts: possible
    means: >-
      Any lymph node of the mediastinum, the hila or the axillae that the report describes as seen,
      whatever its size. Nodes that are millimetric, calcified or called not pathological all count.
      A statement that no node is enlarged does not, and nor does a lymph node inside the lung.
    question: >-
      Does the report describe any mediastinal, hilar or axillary lymph node as present, whatever
      its size? Small, calcified and non-pathological nodes count. A statement that no enlarged node
      was seen does not count, and nor does a lymph node inside the lung.
  Emphysema:
    counts: possible
    means: >-
      Emphysema or emphysematous change of the lungs, of any kind and degree, and bullae or blebs.
      An air cyst, air trapping or increased aeration alone does not count, and nor does air in the
      soft tissues.
    question: >-
      Does the report describe emphysema or emphysematous changes of the lungs, bullae or blebs? An
      air cyst, air trapping or air in the soft tissues alone does not count.
  Atelectasis:
    counts: possible
    means: >-
      Atelectasis of any extent: linear, subsegmental, passive or lobar, or a collapsed lung.
      "Fibroatelectatic" change does not count, as it is a fibrotic sequela. Nor does volume loss
      alone.
    question: >-
      Does the report describe atelectasis of any extent, or a collapsed lobe or lung?
      Fibroatelectatic changes do not count, and nor does volume loss alone.
  Lung nodule:
    counts: possible
    means: >-
      A nodule in a lung, of any size or density. Millimetric, nonspecific, calcified, subpleural,
      fissural and centrilobular nodules count. A mass alone does not, nor does a consolidation or
      an infiltrate that is called nodular, nor a nodule in another organ.
    question: >-
      Does the report describe a nodule in a lung, of any size? Nonspecific, calcified, subpleural
      and fissural nodules count. A mass, a nodular consolidation or a nodule in another organ does
      not.
  Lung opacity:
    counts: possible
    means: >-
      Ground glass of any shape, including a ground-glass nodule, or an opacity or increase in
      density of the lung that is given no other name, including a dependent one. Consolidation,
      atelectasis, scarring or pneumonia alone does not count.
    question: >-
      Does the report describe ground glass in a lung, or a lung opacity or density increase that it
      gives no other name? Dependent densities count. Consolidation, atelectasis, sequelae or
      pneumonia alone does not.
  Pulmonary fibrotic sequela:
    counts: possible
    means: >-
      Scarring of a lung: sequelae, fibrotic or fibroatelectatic change, parenchymal bands and
      pleuroparenchymal densities. Linear atelectasis alone does not count, and nor do sequelae in
      another organ.
    question: >-
      Does the report describe scarring in a lung? Sequelae changes, fibrotic or fibroatelectatic
      changes, parenchymal bands and pleuroparenchymal densities count. Linear atelectasis alone
      does not, and nor do sequelae in other organs.
  Pleural effusion:
    counts: possible
    means: >-
      Fluid in a pleural space, however little, free or loculated. Thickening alone does not count.
    question: >-
      Does the report describe pleural effusion or fluid? Minimal and loculated ones count. Pleural
      thickening alone does not.
  Mosaic attenuation pattern:
    counts: possible
    means: >-
      Mosaic attenuation, density or perfusion of the lungs, whatever its cause. Air trapping alone
      does not count.
    question: >-
      Does the report describe a mosaic attenuation, density or perfusion pattern in the lungs? Air
      trapping alone does not count.
  Peribronchial thickening:
    counts: possible
    means: >-
      Thickening that the report calls peribronchial or peribronchovascular. The labellers went by
      that word: thickening of the bronchial walls does not count.
    question: >-
      Does the report describe peribronchial or peribronchovascular thickening? Thickening that it
      only places in the bronchial walls does not count.
  Consolidation:
    counts: possible
    means: >-
      What the report calls consolidation or consolidative, of any size or shape. An infiltrate,
      pneumonia or ground glass without that word does not count.
    question: >-
      Does the report describe consolidation in a lung, of any size? An infiltrate, pneumonia or
      ground glass that it does not call consolidation does not count.
  Bronchiectasis:
    counts: possible
    means: >-
      Bronchiectasis of any kind and degree, including traction bronchiectasis, and bronchi or
      bronchioles that are called ectatic.
    question: >-
      Does the report describe bronchiectasis, or ectatic bronchi or bronchioles? Minimal and
      traction bronchiectasis count.
  Interlobular septal thickening:
    counts: possible
    means: >-
      Thickening or prominence of the interlobular or intralobular septa. A crazy-paving or
      reticular pattern does not count unless the septa are mentioned.
    question: >-
      Does the report describe thickened or prominent interlobular or intralobular septa in a lung?
      A crazy-paving or reticular pattern alone does not count.

findings:
  # A model of radiographs. It has no concept for mosaic attenuation or for a small lymph node.
  chest-v1:
    labels:
      Medical material: [{kinds_of: device}, sternotomy, clips, sutures, broken_hardware]
      Arterial wall calcification:
        - atherosclerosis
        - aortic_calcification
        # One finding often stands for both, as in "the aorta and the coronary arteries".
        - {concept: coronary_calcification, worded: [aort]}
      Cardiomegaly: [cardiomegaly]
      Pericardial effusion: [pericardial_effusion]
      Coronary artery wall calcification: [{kinds_of: atherosclerosis, worded: [coronar, lad]}]
      Hiatal hernia: [hiatal_hernia]
      Lymphadenopathy: [adenopathy, calcified_node]
      Emphysema: [emphysema, bulla]
      Atelectasis: [{kinds_of: atelectasis}]
      Lung nodule: [nodule, granuloma, miliary]
      Lung opacity: [ground_glass, opacity]
      Pulmonary fibrotic sequela: [scarring, fibrosis]
      Pleural effusion: [{kinds_of: effusion}, hydropneumothorax]
      Mosaic attenuation pattern:
        - {kinds_of: opacity, worded: [mosaic]}
        - {concept: other, worded: [mosaic]}
      Peribronchial thickening: [{concept: bronchial_thickening, worded: [peribronch]}]
      Consolidation: [{concept: airspace, worded: [consolidat]}]
      Bronchiectasis: [bronchiectasis]
      Interlobular septal thickening: [kerley, {concept: interstitial, worded: [sept]}]
    certainties:
      present: {is: definite}
      likely: {is: probable, definite_if: [consistent with, compatible with, in keeping with]}
      maybe: {is: possible}

  body-v1:
    labels:
      Medical material:
        - {kinds_of: device}
        - clips
        - sutures
        - mesh
        - broken_hardware
        - {concept: sternotomy, worded: [sutur, wire, metal, cerclage, material]}
      Arterial wall calcification:
        - {kinds_of: calcification, at: [aorta, subclavian_artery, carotid_artery, mesenteric_artery, renal_artery, iliac_artery]}
      Cardiomegaly: [cardiomegaly]
      Pericardial effusion: [pericardial_effusion]
      Coronary artery wall calcification: [{kinds_of: calcification, at: [coronary_artery]}]
      Hiatal hernia: [hiatal_hernia]
      Lymphadenopathy:
        - {kinds_of: node, at: [mediastinum, hilum, axilla, neck]}
        - {concept: calcified_node, at: [mediastinum, hilum, axilla]}
      Emphysema: [emphysema, bulla]
      Atelectasis: [{kinds_of: atelectasis, unless_worded: [fibro]}]
      Lung nodule: [{kinds_of: nodule, except: [tree_in_bud], at: [lung, pleura]}]
      Lung opacity: [ground_glass, {concept: nodule, at: [lung], having: [groundglass]}, opacity]
      Pulmonary fibrotic sequela:
        - {concept: scarring, at: [lung, pleura]}
        - fibrosis
        - {concept: atelectasis, worded: [fibroatel]}
      Pleural effusion: [effusion, loculated_effusion, empyema, hydropneumothorax]
      Mosaic attenuation pattern: [mosaic]
      Peribronchial thickening: [{concept: bronchial_thickening, worded: [peribronch]}]
      Consolidation: [{concept: airspace, worded: [consolidat]}]
      Bronchiectasis: [bronchiectasis]
      Interlobular septal thickening: [kerley, {concept: interstitial, worded: [sept]}]
    certainties:
      present: {is: definite}
      likely: {is: probable, definite_if: [consistent with, compatible with, in keeping with]}
      maybe: {is: possible}
