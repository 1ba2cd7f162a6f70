# Ran Score's labels, in the order and spelling of the authors' CSV files.
#
#   counts    the least certain statement that is positive under uncertain="paper": `possible`
#             where the paper's definition takes in hedged findings, and otherwise `probable`
#   chexpert  the CheXpert averages that the label is in: over 14 labels, and over 5
Atelectasis: {counts: probable, chexpert: [14, 5]}
Cardiomegaly: {counts: probable, chexpert: [14, 5]}
Consolidation: {counts: probable, chexpert: [14, 5]}
Edema: {counts: possible, chexpert: [14, 5]}
Enlarged Cardiomediastinum: {counts: probable, chexpert: [14]}
Fracture: {counts: probable, chexpert: [14]}
Lung Lesion: {counts: possible, chexpert: [14]}
No Finding: {chexpert: [14]}  # derived: a report with no other label
Pleural Effusion: {counts: possible, chexpert: [14, 5]}
Pleural Other: {counts: probable, chexpert: [14]}
Lung Opacity: {counts: probable, chexpert: [14]}
Pneumonia: {counts: possible, chexpert: [14]}
Pneumothorax: {counts: probable, chexpert: [14]}
Support Devices: {counts: probable, chexpert: [14]}
emphysema: {counts: probable}
interstitial lung disease: {counts: probable}
calcification(lung and mediastinal): {counts: probable}
Trachea and bronchus: {counts: probable}
cavity and cyst: {counts: probable}
mediastinal other: {counts: probable}
pulmonary vascular abnormal: {counts: probable}
