# What IU X-ray's human coding says about Ran Score's labels. This mapping is model-written, from
# the labels' definitions and the list of codes.

# Ran Score's label, and its column among the labels published with NegBio.
published:
  Atelectasis: Atelectasis
  Cardiomegaly: Cardiomegaly
  Pleural Effusion: Effusion
  Pneumonia: Pneumonia
  Pneumothorax: Pneumothorax

# A MeSH heading, then the qualifiers that the code must have; "!" marks one that it must lack.
# No Finding is a report with none of these.
mesh:
  Atelectasis: [Pulmonary Atelectasis]
  Cardiomegaly: [Cardiomegaly, Cardiac Shadow/enlarged]
  Consolidation: [Consolidation, Airspace Disease]
  Edema: [Pulmonary Edema, Heart Failure]
  Enlarged Cardiomediastinum:
    [Cardiomegaly, Cardiac Shadow/enlarged, Mediastinum/prominent, Mediastinum/enlarged]
  Fracture:
    - Fractures, Bone
    - Deformity/thoracic vertebrae
    - Deformity/lumbar vertebrae
    - Deformity/ribs
  Lung Lesion: [Nodule, Mass/lung, Cavitation]
  Pleural Effusion: [Pleural Effusion, Hydropneumothorax]
  Pleural Other: [Thickening/pleura/!mild/!apex]  # the nearest that the codes come to "marked"
  Lung Opacity: [Opacity, Density/lung, Infiltrate, Airspace Disease, Consolidation]
  Pneumonia: [Pneumonia]
  Pneumothorax: [Pneumothorax, Hydropneumothorax]
  Support Devices:
    - Catheters, Indwelling
    - Implanted Medical Device
    - Medical Device
    - Stents
    - Surgical Instruments
    - Tube, Inserted
  emphysema:
    - Emphysema
    - Pulmonary Emphysema
    - Bullous Emphysema
    - Pulmonary Disease, Chronic Obstructive
    - Lung/hyperdistention
    - Diaphragm/flattened
    - Blister
  interstitial lung disease:
    - Lung Diseases, Interstitial
    - Pulmonary Fibrosis
    - Markings/interstitial
    - Lung/interstitial
    - Opacity/interstitial
  calcification(lung and mediastinal):
    [Calcinosis/!abdomen/!ribs/!neck/!shoulder/!breast, Calcified Granuloma, Granuloma, Atherosclerosis]
  Trachea and bronchus: [Trachea, Bronchiectasis, Bronchitis, Bronchiolitis, Thickening/bronchi]
  cavity and cyst: [Cavitation, Cysts/lung]
  mediastinal other: [Mediastinum, Shift/mediastinum, Mass/paratracheal, Mass/mediastinum]
  pulmonary vascular abnormal:
    - Pulmonary Congestion
    - Pulmonary Artery
    - Hypertension, Pulmonary

not_coded: [No Indexing]
few_positives: 10  # with fewer, a label counts as having no outside check
