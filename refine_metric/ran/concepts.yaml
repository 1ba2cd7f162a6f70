# Which of the finding model's concepts (synthetic/corpus/concepts.yaml) give which label. This
# follows the paper's definitions of the labels, and is fitted to no data. Model-written.
#
# An entry is a concept, or a mapping with:
#   concept    one concept, or
#   kinds_of   a concept and all its descendants, less those under `except`
#   worded     only where a word in the finding's clause starts with one of these
#   severity   only with one of these severities; "" is a finding with none stated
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

# The model's certainties (docs/marking-guide.md) as the labels'. It reads some wordings as hedges
# that the labels do not: "borderline" is a degree, and "consistent with" states a diagnosis. A
# finding with one of the `definite_if` phrases in its clause is definite.
certainties:
  present: {is: definite}
  likely: {is: probable, definite_if: [consistent with, compatible with, in keeping with]}
  maybe: {is: possible, definite_if: [borderline]}
