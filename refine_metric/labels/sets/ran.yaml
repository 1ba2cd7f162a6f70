# Ran Score's labels (arXiv 2603.22935), in the order and spelling of the authors' CSV files.
# docs/ran-score.md describes the keys. The questions and the mapping are model-written, after the
# paper's definitions of the labels, and are fitted to no data.
title: Ran Score
examination: chest radiograph
no_finding: No Finding

# `counts` is `possible` where the paper's definition takes in hedged findings.
labels:
  Atelectasis:
    counts: probable
    question: Does the report describe atelectasis, or collapse of a segment, lobe or lung?
  Cardiomegaly:
    counts: probable
    question: >-
      Does the report describe an enlarged heart? Borderline enlargement counts, unless the report
      puts it down to technique.
  Consolidation:
    counts: probable
    question: Does the report describe consolidation or airspace disease?
  Edema:
    counts: possible
    question: Does the report describe pulmonary edema, of any degree?
  Enlarged Cardiomediastinum:
    counts: probable
    question: >-
      Does the report describe a widened mediastinum, an enlarged cardiomediastinal silhouette or
      an enlarged heart?
  Fracture:
    counts: probable
    question: >-
      Does the report describe a broken bone? Healed fractures and vertebral compression
      deformities count.
  Lung Lesion:
    counts: possible
    question: Does the report describe a nodule, mass or cavity in a lung?
  No Finding: {}
  Pleural Effusion:
    counts: possible
    question: Does the report describe a pleural effusion? Trace and improving ones count.
  Pleural Other:
    counts: probable
    question: >-
      Does the report describe marked pleural disease, such as thickening, plaques or a pleural
      mass? A plain effusion or a pneumothorax does not count.
  Lung Opacity:
    counts: probable
    question: >-
      Does the report describe an opacity, an infiltrate, airspace disease or consolidation in a
      lung? Scarring alone does not count.
  Pneumonia:
    counts: possible
    question: Does the report describe pneumonia? The word "infection" alone does not count.
  Pneumothorax:
    counts: probable
    question: Does the report describe a pneumothorax?
  Support Devices:
    counts: probable
    question: >-
      Does the report describe a medical device that is in the patient now? Tubes, lines,
      pacemakers, clips, wires, stents and valves count. Removed ones do not.
  emphysema:
    counts: probable
    question: >-
      Does the report describe emphysema of the lungs, COPD, hyperinflation, flattened diaphragms
      or bullae? Air in the soft tissues does not count.
  interstitial lung disease:
    counts: probable
    question: >-
      Does the report describe interstitial lung disease, pulmonary fibrosis or increased
      interstitial markings?
  calcification(lung and mediastinal):
    counts: probable
    question: >-
      Does the report describe calcification in a lung or the mediastinum? Calcified granulomas and
      aortic, coronary, valvular and lymph node calcification count.
  Trachea and bronchus:
    counts: probable
    question: >-
      Does the report describe an abnormality of the trachea or bronchi, such as deviation,
      narrowing, wall thickening or bronchiectasis? A tube in the airway does not count.
  cavity and cyst:
    counts: probable
    question: Does the report describe a cavity or a cyst in a lung?
  mediastinal other:
    counts: probable
    question: >-
      Does the report describe mediastinal widening, a mediastinal mass, mediastinal shift or
      pneumomediastinum?
  pulmonary vascular abnormal:
    counts: probable
    question: >-
      Does the report describe abnormal pulmonary vessels, such as congestion or enlarged pulmonary
      arteries? Edema alone does not count.

subsets:
  chexpert_14:
    title: CheXpert 14
    labels:
      [Atelectasis, Cardiomegaly, Consolidation, Edema, Enlarged Cardiomediastinum, Fracture,
       Lung Lesion, No Finding, Pleural Effusion, Pleural Other, Lung Opacity, Pneumonia,
       Pneumothorax, Support Devices]
  chexpert_5:
    title: CheXpert 5
    labels:
      [Atelectasis, Cardiomegaly, Consolidation, Edema, Pleural Effusion]

findings:
  chest-v1:
    labels:
      Atelectasis: [{kinds_of: atelectasis}]
      Cardiomegaly: [{kinds_of: cardiomegaly}]
      Consolidation:
        # The concept also covers a bare "infiltrate", which is only a Lung Opacity.
        - {concept: airspace, worded: [consolidat, air, alveol, acinar]}
      Edema: [edema, heart_failure]
      Enlarged Cardiomediastinum: [{kinds_of: cardiomegaly}, wide_mediastinum]
      Fracture: [{kinds_of: fracture}]
      Lung Lesion: [nodule, miliary, mass, cavity, abscess, septic_emboli, malignancy, metastasis]
      Pleural Effusion: [{kinds_of: effusion}, hydropneumothorax]
      Pleural Other:
        - pleural_plaque
        - pleural_mass
        - empyema
        - hemothorax
        - {concept: pleural_thickening, severity: ["", moderate, severe]}
        - {concept: apical_cap, severity: [moderate, severe]}
      Lung Opacity:
        - opacity
        - airspace
        - ground_glass
        - whiteout
        - linear_opacity
        - {concept: interstitial, worded: [opaci, infiltrat]}
        - {concept: nodule, worded: [opaci]}
        - {concept: mass, worded: [opaci]}
      Pneumonia: [pneumonia]
      Pneumothorax: [{kinds_of: pneumothorax}]
      Support Devices:
        - {kinds_of: device, except: [cement, breast_implant]}
        - sternotomy
        - clips
        - broken_hardware
      emphysema: [emphysema, hyperinflation, flat_diaphragm, bulla]
      interstitial lung disease: [{kinds_of: interstitial, except: [kerley]}]
      calcification(lung and mediastinal):
        - {kinds_of: atherosclerosis}
        - granuloma
        - lung_calcification
        - calcified_node
        - valve_calcification
        - pericardial_calcification
        - airway_calcification
        - {concept: granulomatous, worded: [calci]}
      Trachea and bronchus:
        - bronchial_thickening
        - airways_disease
        - bronchiectasis
        - mucus_plug
        - airway_obstruction
        - tracheal_deviation
        - tracheal_narrowing
      cavity and cyst: [cavity, cyst, abscess]
      mediastinal other:
        - {kinds_of: mediastinal_contour}
        - wide_mediastinum
        - mediastinal_hematoma
        - mediastinal_shift
        - pneumomediastinum
        - {concept: adenopathy, worded: [mediastin, paratrach, subcarin]}
      pulmonary vascular abnormal:
        - congestion
        - pulmonary_artery
        - pulmonary_hypertension
        - oligemia
        - embolism

    # The model's certainties (docs/marking-guide.md) as the labels'. It reads some wordings as
    # hedges that the labels do not: "borderline" is a degree, and "consistent with" states a
    # diagnosis.
    certainties:
      present: {is: definite}
      likely: {is: probable, definite_if: [consistent with, compatible with, in keeping with]}
      maybe: {is: possible, definite_if: [borderline]}

  body-v1:
    at: [chest]
    labels:
      Atelectasis: [{kinds_of: atelectasis}]
      Cardiomegaly: [{kinds_of: cardiomegaly}]
      Consolidation:
        # The observation also covers a bare "infiltrate", which is only a Lung Opacity.
        - {concept: airspace, worded: [consolidat, air, alveol, acinar]}
      Edema: [{concept: edema, at: [lung]}, heart_failure]
      Enlarged Cardiomediastinum: [{kinds_of: cardiomegaly}, wide_mediastinum]
      Fracture: [{kinds_of: fracture}]
      Lung Lesion:
        - {kinds_of: nodule, except: [granuloma, tree_in_bud], at: [lung]}
        - {concept: mass, at: [lung, hilum]}
        - {kinds_of: tumor, except: [lymphoma, lymphangitic], at: [lung, hilum, bronchus]}
        - {concept: abscess, at: [lung]}
        - cavity
        - septic_emboli
      Pleural Effusion: [{kinds_of: effusion}, hydropneumothorax]
      Pleural Other:
        - pleural_plaque
        - pleural_mass
        - empyema
        - hemothorax
        - {concept: pleural_thickening, severity: ["", moderate, severe]}
        - {concept: apical_cap, severity: [moderate, severe]}
      Lung Opacity:
        - opacity
        - airspace
        - {kinds_of: ground_glass}
        - whiteout
        - linear_opacity
        - {concept: interstitial, worded: [opaci, infiltrat]}
        - {concept: nodule, at: [lung], worded: [opaci]}
        - {concept: mass, at: [lung], worded: [opaci]}
      Pneumonia: [pneumonia]
      Pneumothorax: [{kinds_of: pneumothorax}]
      Support Devices:
        - {kinds_of: device, except: [cement, breast_implant, iud, urinary_catheter, nephrostomy]}
        - {concept: enteric_tube, at: [chest, stomach, bowel]}
        - sternotomy
        - clips
        - broken_hardware
      emphysema: [emphysema, hyperinflation, flat_diaphragm, bulla]
      interstitial lung disease: [{kinds_of: interstitial, except: [kerley]}]
      calcification(lung and mediastinal):
        - {kinds_of: calcification, at: [lung, airway, heart, pericardium, mediastinum, hilum, thoracic_aorta, coronary_artery]}
        - {concept: granuloma, at: [lung, hilum, mediastinum]}
        - {concept: nodule, at: [lung], having: [calcified]}
        - {concept: calcified_node, at: [hilum, mediastinum]}
        - {concept: granulomatous, worded: [calci]}
      Trachea and bronchus:
        - bronchial_thickening
        - airways_disease
        - bronchiectasis
        - mucus_plug
        - airway_obstruction
        - tracheal_deviation
        - {concept: stenosis, at: [airway]}
      cavity and cyst: [cavity, {concept: cyst, at: [lung]}, {concept: abscess, at: [lung]}]
      mediastinal other:
        - {kinds_of: mediastinal_contour}
        - wide_mediastinum
        - mediastinal_hematoma
        - mediastinal_shift
        - pneumomediastinum
        - mediastinal_adenopathy
      pulmonary vascular abnormal:
        - congestion
        - pulmonary_artery
        - pulmonary_hypertension
        - oligemia
        - embolism
    certainties:
      present: {is: definite}
      likely: {is: probable, definite_if: [consistent with, compatible with, in keeping with]}
      maybe: {is: possible, definite_if: [borderline]}
