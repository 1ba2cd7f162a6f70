# Model-written and model-labelled.
- reference: "Findings: The trachea is open. Calcific plaques are observed in the thoracic aorta. Heart size is natural. Subsegmental atelectasis is seen in the right middle lobe. A 6 mm nodule is present in the left lower lobe. Pleural effusion was not detected. A 20 mm cyst is observed in the right kidney within the sections.\nImpression: Left lower lobe nodule, middle lobe atelectasis, aortic atherosclerosis, right renal cyst."
  candidates:
    - text: "Findings: A 6 mm left lower lobe nodule. Linear atelectasis of the right middle lobe. The thoracic aorta has calcified atheroma. A 2 cm right kidney cyst. Normal heart; no effusion.\nImpression: Nodule in the left lower lobe, middle lobe atelectasis, aortic calcification and a renal cyst."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A nodule of 15 mm is observed in the right upper lobe. Atelectasis is present in the middle lobe. Calcified plaques are seen in the thoracic aorta. Both kidneys are natural.\nImpression: Right upper lobe nodule, atelectasis, atherosclerosis."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The aorta is natural. The heart is enlarged. No nodule or atelectasis was seen in the lungs. There is a left pleural effusion. A cyst of 20 mm is present in the right kidney.\nImpression: Cardiomegaly, left effusion, right renal cyst."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical information: Fever.\nFindings: Patchy ground glass densities in the right upper lobe were evaluated in favor of pneumonia. Mild emphysematous changes are observed in both lungs. There is a minimal pericardial effusion. A sliding hiatal hernia is seen. No pathological lymph node was detected. The bones and the upper abdominal organs are natural.\nImpression: Right upper lobe pneumonia, mild emphysema, minimal pericardial fluid, hiatal hernia."
  candidates:
    - text: "History: Pyrexia.\nFindings: Right upper lobe patchy ground glass is consistent with pneumonia. Both lungs show mild emphysema. A trace of pericardial fluid. The oesophagus is normal. No adenopathy.\nImpression: Pneumonia of the right upper lobe, mild emphysema and trace pericardial effusion."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "History: Fever.\nFindings: Ground glass areas in the left lower lobe suggest pneumonia. Advanced emphysema is present bilaterally. The pericardium is free of fluid. There is a sliding hernia at the hiatus.\nImpression: Left lower lobe pneumonia, severe emphysema, hiatal hernia."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Trauma.\nFindings: Aeration of both lungs is natural, without infiltration. No pericardial effusion or hernia was observed. Fractures are seen in the left ribs. The mediastinum is normal.\nImpression: Left rib fractures."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A dialysis catheter placed from the right ends in the right atrium. Heart size has increased. A moderate pleural effusion is observed on the right and has increased since the previous examination. Interlobular septal thickening is seen in both lungs. Both kidneys are atrophic. No consolidation or lymphadenopathy was detected.\nImpression: Cardiomegaly, septal thickening, increasing right effusion, atrophic kidneys."
  candidates:
    - text: "Findings: Right hemodialysis line with its tip in the right atrium. Enlarged heart. Moderate right pleural effusion. Septal lines in both lungs. Small shrunken kidneys bilaterally.\nImpression: Cardiomegaly with septal thickening and right effusion; renal atrophy."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The heart is larger than normal. The moderate effusion on the right has decreased. The interlobular septa are thick in both lungs. The kidneys are natural. No catheter is seen.\nImpression: Cardiomegaly, septal thickening, regressing right effusion."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A right dialysis catheter terminates in the right atrium. Heart size is natural. Minimal fluid on the left has increased. The lung parenchyma and the kidneys have a normal appearance.\nImpression: Increasing minimal left pleural effusion."
      errors: {omitted_finding: 3, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The main airways are open and the mediastinal vascular structures are natural. The heart is of normal size. No effusion or lymph node in pathological dimensions was observed. No mass-infiltration was detected in the lungs. The liver parenchyma density has decreased in keeping with mild steatosis. The adrenal glands and the bones are natural.\nImpression: No thoracic pathology. Mild hepatosteatosis."
  candidates:
    - text: "Findings: The lungs, pleura, heart and mediastinum are normal. The liver is slightly low in attenuation, consistent with mild fatty infiltration. No adrenal or bone lesion.\nImpression: Normal chest. Mild fatty liver."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A calcific nodule is observed in the right lung. There are osteophytes in the vertebrae. The liver has a natural density. The heart is normal and no effusion is seen.\nImpression: Calcified nodule, vertebral osteophytes."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: Severe fatty change is seen in the liver. Ground glass densities are observed in both lungs. There is bronchiectasis in the lingula. Mediastinal lymphadenopathy and a right effusion are present.\nImpression: Ground glass, bronchiectasis, LAP, effusion, severe hepatosteatosis."
      errors: {wrong_severity: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Findings: A mass of 45 mm is observed in the right upper lobe. An enlarged lymph node of 17 mm is seen in the right hilum. Sequela fibrotic bands are present in the left lower lobe. Multiple hypodense lesions in the liver were evaluated in favor of metastasis. No pleural effusion or bone lesion was detected.\nImpression: Right upper lobe mass, right hilar LAP, liver metastases."
  candidates:
    - text: "Findings: There is a 4.5 cm right upper lobe mass and a 17 mm enlarged left hilar node. Left lower lobe scarring. Several low-density liver lesions are consistent with metastases.\nImpression: Right lung mass with left hilar adenopathy and hepatic metastases."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: A 20 mm mass is seen in the right upper lobe. Right hilar LAP of 17 mm is observed. The left lung is natural. No lesion is present in the liver.\nImpression: Right upper lobe mass and hilar lymphadenopathy."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No mass was detected in the lungs. The hila are natural. Fibrotic sequelae are seen in the left lower lobe. The liver is homogeneous. There are gallstones and a hiatal hernia.\nImpression: Sequelae, cholelithiasis, hiatal hernia."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Cystic bronchiectasis is observed in the right lower lobe. Peribronchial thickening is present in both lungs. A mosaic attenuation pattern is seen bilaterally. The pulmonary trunk is wider than normal at 33 mm. There is mild thoracic scoliosis. Heart size is natural, and no consolidation or effusion was detected.\nImpression: Right lower lobe bronchiectasis, bronchial wall thickening, mosaic attenuation, dilated pulmonary trunk."
  candidates:
    - text: "Findings: The right lower lobe has cystic bronchiectasis. Bronchial walls are thickened in both lungs, with bilateral mosaicism. The main pulmonary artery is enlarged at 3.3 cm. Slight thoracic spinal curvature.\nImpression: Right basal bronchiectasis, airway thickening, mosaic lungs and pulmonary artery dilatation."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Cystic bronchiectasis is seen in the left upper lobe. The bronchial walls are thick bilaterally. Both lungs show mosaic density. The vascular calibrations and the spine are natural.\nImpression: Left upper lobe bronchiectasis, peribronchial thickening, mosaic pattern."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The bronchi and the parenchymal density are natural. The pulmonary trunk is of normal width. A pneumothorax is observed on the right. Mild scoliosis is present at the thoracic level.\nImpression: Right pneumothorax."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Sternotomy sutures are observed. A stent is seen in the circumflex artery. An air cyst of 12 mm is present in the right upper lobe. A single stone is observed in the gallbladder. There is mild height loss in the L1 vertebra. No infiltration, effusion or enlarged lymph node was detected.\nImpression: Sternotomy and coronary stent. Right lung air cyst, cholelithiasis, mild L1 compression."
  candidates:
    - text: "Findings: Sternal wires and a circumflex stent. A 12 mm thin-walled cyst in the right upper lobe. Multiple gallstones. Mild L1 compression deformity. The lungs are otherwise clear.\nImpression: Post sternotomy and stenting; lung cyst, gallstones and mild L1 fracture."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Wire sutures are seen in the sternum and a stent in the LAD. A 12 mm air cyst is observed in the right upper lobe. One gallstone is present. Severe height loss is seen at T6.\nImpression: Sternotomy, stent, air cyst, gallstone, severe T6 compression."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: There are sutures in the sternum. A solid nodule of 12 mm is observed in the left lower lobe. The coronary arteries, the gallbladder and the vertebrae are natural. No cyst is seen.\nImpression: Sternotomy, left lung nodule."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: In comparison with the previous CT, the consolidation in the left lower lobe has regressed. A right pleural effusion of 20 mm has newly appeared. Millimetric nodules in both lungs are stable. Bilateral gynecomastia is observed. The heart is natural, and no pathological lymph node was detected in the mediastinum.\nImpression: Regressing left lower lobe consolidation, new right effusion, stable nodules."
  candidates:
    - text: "Findings: Left lower lobe consolidation has improved. There is a new 2 cm right pleural effusion. Tiny bilateral lung nodules are unchanged. Gynecomastia on both sides. Normal heart.\nImpression: Improving left basal consolidation, new right effusion and unchanged micronodules."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The left lower lobe consolidation has progressed. An effusion of 20 mm is seen on the right. Millimetric nodules in both lungs show no change. The chest wall is natural.\nImpression: Progressive consolidation, right effusion, stable nodules."
      errors: {false_comparison: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Consolidation has newly developed in the right upper lobe. No pleural fluid or nodule is observed. The heart and the breast regions are natural, with no lymphadenopathy.\nImpression: New right upper lobe consolidation."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Centriacinar nodules with a budded tree appearance are observed in the left upper lobe. Calcified lymph nodes are seen in the mediastinum. Pleural thickening is present on the right. A 14 mm adenoma is observed in the right adrenal gland. The heart is of normal size. No cavity or effusion was detected.\nImpression: Tree-in-bud nodules in the left upper lobe, calcific mediastinal nodes, right pleural thickening, right adrenal adenoma."
  candidates:
    - text: "Findings: Left upper lobe tree-in-bud nodularity. Calcified mediastinal nodes. The left pleura is thickened. A 1.4 cm right adrenal adenoma. No cavitation or fluid.\nImpression: Tree-in-bud change in the left upper lobe, calcified nodes, left pleural thickening and adrenal adenoma."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Budding tree appearances are seen in the left upper lobe. The mediastinum is natural. There is thickening of the pericardium, and the pleura is normal. A right adrenal adenoma of 14 mm is present.\nImpression: Tree-in-bud nodules, pericardial thickening, adrenal adenoma."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: The lung parenchyma, pleura and mediastinum are natural. The adrenal glands are normal. The heart is larger than normal, and calcific plaques are seen in the coronary arteries.\nImpression: Cardiomegaly, coronary atherosclerosis."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
