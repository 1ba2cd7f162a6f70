# Model-written and model-labelled.
- reference: "Findings: Trachea and both main bronchi are open. Heart size is natural. Calcific atheroma plaques are observed in the coronary arteries. A sliding hiatal hernia is seen. When the parenchyma window is examined, peripheral ground glass densities are observed in the lower lobes of both lungs. Pleural effusion-thickening was not detected. The liver density is decreased in favor of steatosis.\nImpression: Appearance compatible with viral pneumonia in both lower lobes. Coronary atherosclerosis, hiatal hernia, hepatosteatosis."
  candidates:
    - text: "Findings: Both lower lobes show subpleural ground-glass opacity. Calcified coronary plaque. Sliding hiatus hernia. Fatty liver. Normal heart size and no pleural fluid.\nImpression: Bilateral lower lobe ground glass in keeping with viral pneumonia. Coronary calcification, hiatus hernia and hepatic steatosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Ground glass areas are seen at the periphery of both upper lobes. There are calcified plaques in the coronary arteries. The esophagus and the liver are natural. No effusion is present.\nImpression: Findings in favor of viral pneumonia in the upper lobes. Coronary atherosclerosis."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: The airways are patent. The heart is larger than normal. No infiltration is seen in either lung. There is a right pleural effusion. The upper abdominal organs and the esophagus have a natural appearance.\nImpression: Cardiomegaly and right pleural effusion."
      errors: {false_finding: 2, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Mediastinal structures could not be evaluated optimally without contrast. The ascending aorta is wider than normal at 44 mm. No pathological lymph node was seen. Mild emphysematous changes are present in both lungs. A 5 mm nodule is observed in the upper lobe of the right lung. Linear atelectasis is seen in the lingula. No lytic lesion was detected in the bones.\nImpression: Dilatation of the ascending aorta. Mild emphysema. Right upper lobe nodule. Lingular atelectasis."
  candidates:
    - text: "Findings: Ascending aortic ectasia measures 4.4 cm. Both lungs are mildly emphysematous. There is a 5 mm nodule in the left upper lobe and a thin band of atelectasis in the lingula. No adenopathy.\nImpression: Ectatic ascending aorta, mild emphysema, left upper lobe nodule and lingular atelectasis."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The calibration of the ascending aorta has increased to 44 mm. Severe emphysema is observed bilaterally. A nodule of 14 mm is seen in the right upper lobe. No atelectasis or infiltration was detected.\nImpression: Dilated ascending aorta, severe emphysema, nodule in the right upper lobe."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The aorta is of normal calibration. Enlarged lymph nodes are observed in the mediastinum. Slight emphysema is present in the two lungs. No nodule was seen. There are stones in the gallbladder.\nImpression: Mediastinal lymphadenopathy, mild emphysema, cholelithiasis."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical information: Shortness of breath.\nFindings: The cardiothoracic index has increased in favor of the heart. Metallic sutures are seen in the sternum. Pleural effusion is observed on both sides, reaching 40 mm, with compressive atelectasis in both lower lobes. Smooth interlobular septal thickenings in both lungs were evaluated in favor of pulmonary edema. Pericardial effusion was not detected.\nImpression: Cardiomegaly, pulmonary edema, bilateral pleural effusion and adjacent atelectasis."
  candidates:
    - text: "History: Dyspnea.\nFindings: The heart is enlarged. Bilateral pleural effusions up to 4 cm deep compress the lower lobes, which are partly atelectatic. Septal lines in both lungs suggest edema. No pericardial fluid.\nImpression: Enlarged heart with likely pulmonary edema, bilateral effusions and passive atelectasis."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Breathlessness.\nFindings: Sternotomy wires are present. Heart size is normal. A 40 mm effusion is seen in the right pleural space only. Both lower lobes show compression atelectasis. Septal thickening in both lungs is compatible with edema. There is a pericardial effusion.\nImpression: Pulmonary edema, right pleural and pericardial effusion, atelectasis."
      errors: {omitted_finding: 1, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Fever.\nFindings: Heart dimensions have increased. The pleural spaces are free. A cavitary lesion is observed in the left upper lobe, and the remaining parenchyma is natural. The bone structures are unremarkable.\nImpression: Cardiomegaly. Left upper lobe cavity."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Trachea and main bronchi are open. Mediastinal main vascular structures and heart size are normal. Pericardial effusion-thickening was not observed. No enlarged lymph node was detected. Aeration of both lungs is natural, with no mass-infiltration. A 3 mm nonspecific nodule is seen in the right middle lobe. Upper abdominal organs and bones within the sections are natural.\nImpression: Within normal limits except for a millimetric nodule in the right lung."
  candidates:
    - text: "Findings: A tiny 3 mm nodule lies in the middle lobe of the right lung. The lungs are otherwise clear. Heart, great vessels and nodes are unremarkable. No effusion.\nImpression: Tiny right middle lobe nodule, otherwise normal chest CT."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: No nodule was observed in the lungs. Sequela fibrotic changes are present at both apices. A small hiatal hernia is seen. The heart is of natural size and there is no lymphadenopathy.\nImpression: Apical sequelae and hiatal hernia."
      errors: {omitted_finding: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 12 mm nodule is observed in the left lower lobe. The heart is enlarged and there is pericardial fluid. Subcarinal lymphadenopathy is present. The airways are open and the bones are natural.\nImpression: Left lower lobe nodule, mediastinal LAP, cardiomegaly, pericardial effusion."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Clinical information: Lung ca, control.\nFindings: A port catheter placed from the right ends in the superior vena cava. The mass in the left upper lobe measures 52 mm and has grown since the previous examination. Subcarinal lymphadenopathy of 20 mm is stable. A left pleural effusion has newly developed. A 25 mm mass in the right adrenal gland is compatible with metastasis.\nImpression: Progression of the left lung mass, new left effusion, stable mediastinal LAP, right adrenal metastasis."
  candidates:
    - text: "History: Follow-up of lung cancer.\nFindings: Right port with its tip in the SVC. Enlarging 5.2 cm left upper lobe mass. Unchanged 2 cm enlarged subcarinal node. Left pleural fluid. Right adrenal mass of 2.5 cm, likely metastatic.\nImpression: Larger left lung mass, left effusion, stable adenopathy and right adrenal metastasis."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Known lung carcinoma.\nFindings: The right-sided port terminates in the SVC. The left upper lobe mass has regressed to 30 mm. The 20 mm subcarinal LAP is unchanged. New effusion on the left. A 25 mm mass in the left adrenal suggests metastasis.\nImpression: Smaller lung mass, new left effusion, stable LAP, left adrenal metastasis."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Lung cancer.\nFindings: A 52 mm mass in the right lower lobe has increased in size. There is no lymphadenopathy or pleural fluid. The adrenals are normal. Multiple liver metastases are seen.\nImpression: Growing right lower lobe mass with liver metastases."
      errors: {wrong_location: 1, omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Heart contour and size are natural. Millimetric lymph nodes are observed in the mediastinum. Tubular bronchiectasis and peribronchial thickening are present in the left lower lobe. Budding tree appearances are seen in the right middle lobe. There is a mosaic attenuation pattern in both lungs. Pleural effusion was not observed. The upper abdomen is natural.\nImpression: Left lower lobe bronchiectasis with thick bronchial walls, tree-in-bud nodules in the middle lobe, mosaic attenuation."
  candidates:
    - text: "Findings: Left lower lobe bronchi are dilated and thick-walled. Tree-in-bud nodularity involves the right middle lobe. Both lungs show mosaic attenuation. Tiny mediastinal nodes. Normal heart.\nImpression: Bronchiectasis and bronchial wall thickening in the left lower lobe, middle lobe tree-in-bud change and mosaic lung attenuation."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Cylindrical bronchiectasis and thickened bronchial walls are observed in the right upper lobe. Centriacinar nodules with a budded tree look are present in the right middle lobe. A few millimetric mediastinal lymph nodes are seen. Parenchymal density is homogeneous.\nImpression: Right upper lobe bronchiectasis and wall thickening, middle lobe tree-in-bud."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The bronchial structures are natural. Mosaic density differences are observed in both lungs. Consolidation is present in the left upper lobe. No lymph node is seen in the mediastinum. Heart size is normal.\nImpression: Left upper lobe consolidation, mosaic attenuation."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: A 15 mm hypodense nodule is observed in the right thyroid lobe. The heart is of normal size. Both lungs are normally aerated, without nodule or infiltration. In the upper abdominal sections, multiple stones are seen in the gallbladder and a 30 mm cortical cyst in the left kidney. There is a hemangioma in the T8 vertebra.\nImpression: No lung pathology. Right thyroid nodule, cholelithiasis, left renal cyst, vertebral hemangioma."
  candidates:
    - text: "Findings: Clear lungs and normal heart. Low-density 1.5 cm right thyroid nodule. Several gallstones. A 3 cm cyst arises from the left kidney. Hemangioma of the T11 body.\nImpression: Normal lungs; incidental thyroid nodule, gallstones, left renal cyst and vertebral hemangioma."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The lung parenchyma is natural. A hypodense nodule of 15 mm is seen in the right lobe of the thyroid. A single calculus is present in the gallbladder. A 30 mm cyst is observed in the liver. T8 contains a hemangioma.\nImpression: Thyroid nodule, gallstone, liver cyst, hemangioma."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: A 15 mm nodule is seen in the right lung. The thyroid is natural. Multiple stones are observed in the left kidney. The gallbladder is normal. A hemangioma is present at T8. Heart size is normal.\nImpression: Right lung nodule, left nephrolithiasis, vertebral hemangioma."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical information: Fall.\nFindings: Displaced fractures are observed in the left 5th, 6th and 7th ribs. There is a small pneumothorax on the left. Ground glass densities in the left lower lobe were evaluated in favor of contusion. Subcutaneous emphysema is seen in the left chest wall. No mediastinal hematoma was detected. Vertebral heights are preserved.\nImpression: Left rib fractures, small left pneumothorax, left lower lobe contusion, subcutaneous air."
  candidates:
    - text: "History: Fell.\nFindings: Left ribs 5 to 7 are fractured and displaced. A large left pneumothorax is present, with gas in the left chest wall. Left lower lobe ground glass is consistent with contusion. Normal mediastinum.\nImpression: Left rib fractures with large pneumothorax, contusion and surgical emphysema."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Fall.\nFindings: Non-displaced fractures are seen in the left 9th, 10th and 11th ribs. A small left pneumothorax is observed. Ground glass in the left lower lobe suggests contusion. The soft tissues are natural.\nImpression: Left rib fractures, small pneumothorax and contusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Cough.\nFindings: Displaced fractures of the right 5th to 7th ribs are observed. No pneumothorax is seen. The lungs are clear and the chest wall soft tissues are normal. There is a compression fracture of T12.\nImpression: Right rib fractures and T12 fracture."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A pacemaker is observed on the left chest wall. Heart size has increased. There is a smear-like pericardial effusion. Calcified atheroma plaques are seen in the aorta and coronary arteries. The pulmonary trunk is dilated at 35 mm. Pleuroparenchymal sequela densities are observed at both apices. No mass or infiltration was detected in the lungs.\nImpression: Cardiomegaly, minimal pericardial fluid, atherosclerosis, wide pulmonary trunk, apical sequelae."
  candidates:
    - text: "Findings: Left chest pacemaker. Enlarged heart with a trace of pericardial fluid. Aortic and coronary calcified plaque. Main pulmonary artery enlarged to 3.5 cm. Biapical scarring; no consolidation.\nImpression: Cardiomegaly, trace pericardial effusion, atherosclerotic disease, dilated pulmonary artery and apical scars."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is a left-sided pacemaker. The heart is larger than normal and a massive pericardial effusion surrounds it. Calcific plaques are seen in the aorta and coronaries. The ascending aorta is dilated; the pulmonary trunk is normal. Fibrotic sequelae at both apices.\nImpression: Cardiomegaly, massive pericardial effusion, atherosclerosis, dilated aorta, sequelae."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The heart and pericardium are natural. Main vascular structures are of normal calibration, with calcified plaques in the aorta and coronary arteries. Sequela changes are seen at the two apices. Ground glass areas are observed in the right lower lobe.\nImpression: Atherosclerosis, apical sequelae, right lower lobe ground glass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Compared with the examination of ten days ago, the widespread ground glass densities in both lungs have increased. Consolidation has newly developed in the right lower lobe. Minimal left pleural effusion is unchanged. The heart is of normal size. No pathological lymph node was observed. The trachea and main bronchi are open.\nImpression: Progressive ground glass opacities in both lungs with new right lower lobe consolidation. Stable minimal left effusion."
  candidates:
    - text: "Findings: Diffuse bilateral ground-glass opacity has worsened. There is new airspace consolidation in the right lower lobe. A small left effusion is as before. Normal heart size, no adenopathy.\nImpression: Worse ground glass, new right basal consolidation, stable small left effusion."
      errors: {wrong_severity: 0.5}
      fails: []
      rating: 5
    - text: "Findings: The diffuse ground glass areas in both lungs have regressed. Consolidation is observed in the right lower lobe. No pleural effusion is seen. Heart size is natural and the airways are open.\nImpression: Regression of the ground glass densities. Right lower lobe consolidation."
      errors: {false_comparison: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Widespread ground glass in both lungs has decreased. There is no consolidation. A large effusion has newly appeared on the left. Enlarged mediastinal lymph nodes are observed. The heart is normal.\nImpression: Improving ground glass, new large left effusion, mediastinal lymphadenopathy."
      errors: {false_comparison: 2, omitted_finding: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A 7 mm diverticulum is observed at the right posterolateral aspect of the trachea. Remnant thymic tissue is seen in the anterior mediastinum. Bilateral gynecomastia is present. A 9 mm air cyst is observed in the left lower lobe. No nodule or infiltration was detected. An accessory spleen is seen at the splenic hilum. The bones are natural.\nImpression: No pneumonia. Tracheal diverticulum, thymic remnant, gynecomastia, left lung air cyst, accessory spleen."
  candidates:
    - text: "Findings: Right posterolateral tracheal diverticulum, 7 mm. Residual thymus. Gynaecomastia on both sides. Thin-walled 9 mm cyst in the left lower lobe. No consolidation. Upper abdomen unremarkable.\nImpression: No infection. Incidental tracheal diverticulum, residual thymus, gynaecomastia and lung cyst."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: The trachea is natural. Thymic residue is present in the prevascular area. Gynecomastia is seen on both sides. An air cyst of 9 mm is observed in the right upper lobe. There is an accessory spleen. The liver is steatotic.\nImpression: Thymic remnant, gynecomastia, air cyst, accessory spleen, hepatosteatosis."
      errors: {omitted_finding: 1, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: The airways, mediastinum and chest wall are normal. Both lungs are clear, with no cyst, nodule or infiltrate. The visible upper abdominal organs and the skeleton show no abnormality.\nImpression: Thorax CT within normal limits."
      errors: {omitted_finding: 5}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 2
- reference: "Clinical information: Fever and cough.\nFindings: Consolidation containing air bronchograms is observed in the right lower lobe and was evaluated in favor of pneumonia. A right pleural effusion of 15 mm accompanies it. A 13 mm enlarged lymph node is seen in the right hilum. Osteophytes are present in the thoracic vertebrae. The left lung and the heart are natural.\nImpression: Right lower lobe pneumonia, right effusion, right hilar LAP."
  candidates:
    - text: "History: Cough with fever.\nFindings: Right lower lobe airspace disease with air bronchograms is compatible with pneumonia. There is 1.5 cm of right pleural fluid and a 13 mm enlarged right hilar node. Thoracic spurs.\nImpression: Pneumonia in the right lower lobe with effusion and hilar adenopathy."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Febrile, coughing.\nFindings: In the left lower lobe, consolidation with air bronchograms suggests pneumonia. An effusion of 15 mm is seen on the left. No enlarged node was detected. Thoracic osteophytes are observed.\nImpression: Left lower lobe pneumonia and left effusion."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Lungs is without infiltration and pleura are free of. Emphysema in both lung observed. Hilum natural is. Osteophytes in thoracic vertebrae there are. Heart big than normal.\nImpression: Emphysema and cardiomegaly is."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "Findings: Multiple nodules, the largest 18 mm, are observed in both lungs and were evaluated in favor of metastasis. The left breast is operated. Surgical clips are seen in the left axilla. Sclerotic metastases are present in the T6 and T9 vertebrae. No pleural or pericardial effusion was detected. No lesion is seen in the liver within the sections.\nImpression: Left mastectomy. Lung and vertebral metastases."
  candidates:
    - text: "Findings: Post left mastectomy, with left axillary clips. Numerous bilateral pulmonary nodules up to 1.8 cm are consistent with metastases. Lytic metastases involve T6 and T9. No effusions. Normal liver.\nImpression: Pulmonary and spinal metastatic disease after left mastectomy."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The right breast was not observed (mastectomy). Clips are present in the right axilla. Many nodules reaching 18 mm in both lungs are compatible with metastasis. The bones are natural. There is no effusion.\nImpression: Right mastectomy, lung metastases."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Left mastectomy is observed. The lungs contain no nodule. Multiple metastases are seen in the liver. There is a right pleural effusion. No pathology was detected in the vertebrae or the axillae.\nImpression: Left mastectomy, liver metastases, right effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Mediastinum: Calcified lymph nodes are observed in the right hilum. The heart is natural.\nLungs: Fibrotic sequelae and traction bronchiectasis are seen in the right upper lobe. A 4 mm calcific nodule is present in the left lower lobe. No active infiltration was detected.\nPleura: No effusion.\nAbdomen: A 16 mm adenoma is observed in the left adrenal gland.\nImpression: Right upper lobe sequelae with bronchiectasis, calcified nodule and nodes, left adrenal adenoma."
  candidates:
    - text: "Findings: Right upper lobe scarring with traction bronchiectasis. A 4 mm calcified granuloma in the left lower lobe. Calcified right hilar nodes. A 1.6 cm right adrenal adenoma. No consolidation or effusion.\nImpression: Right upper lobe scar and bronchiectasis, calcified granuloma and nodes, right adrenal adenoma."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Lungs: Sequela changes are observed in the right upper lobe. The bronchi are natural. A 4 mm ground glass nodule is seen in the left lower lobe.\nMediastinum: No lymph node.\nAbdomen: Left adrenal adenoma of 16 mm.\nImpression: Right upper lobe sequelae, ground glass nodule, adrenal adenoma."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: A thick-walled cavity is observed in the left upper lobe. Calcific lymph nodes are present at the right hilum. The right lung is natural and no nodule is seen. Both adrenal glands are normal.\nImpression: Left upper lobe cavity, calcified hilar nodes."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The endotracheal tube ends 3 cm above the carina. A nasogastric tube extends to the stomach. A right jugular catheter terminates in the superior vena cava. Widespread consolidation is observed in both lungs, compatible with ARDS. Pneumomediastinum is present. Pneumothorax and pleural effusion were not detected. The heart is of normal size.\nImpression: Intubated patient with findings of ARDS in both lungs and pneumomediastinum."
  candidates:
    - text: "Findings: ET tube tip 3 cm above the carina, gastric tube in the stomach, right IJ line in the SVC. Diffuse bilateral airspace disease is in keeping with ARDS. There is mediastinal gas but no pneumothorax.\nImpression: ARDS and pneumomediastinum in an intubated patient."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The intubation tube ends 3 cm proximal to the carina. The NG tube remains in the esophagus. The right jugular catheter reaches the right ventricle. Diffuse consolidation in both lungs suggests ARDS. The mediastinum is natural.\nImpression: ARDS. Malpositioned NG tube and catheter."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No tube or catheter is seen. Both lungs are diffusely consolidated, in favor of ARDS. There is a right pneumothorax, and no air in the mediastinum. The heart is not enlarged.\nImpression: ARDS with right pneumothorax."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The trachea and both main bronchi are open. Calibration of the main vascular structures is natural. Heart contour and size are normal. No pericardial or pleural effusion was seen. There is no lymph node of pathological size. No mass, nodule or infiltration was detected in either lung. Upper abdominal organs in the sections and bone structures are natural.\nImpression: Thorax CT examination within normal limits."
  candidates:
    - text: "Findings: Clear lungs and patent airways. The heart, aorta and pulmonary arteries are of normal size. No adenopathy and no effusions. The upper abdomen and skeleton are unremarkable.\nImpression: Normal chest CT."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Linear atelectasis is observed in the right middle lobe. There are a few millimetric nodules in both lungs. The liver shows fatty change. The heart and mediastinum are natural.\nImpression: Atelectasis, nonspecific nodules, hepatosteatosis."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: The heart is enlarged. Calcific plaques are seen in the aorta. Both lungs are emphysematous. There is consolidation in the left lower lobe and fluid in the left pleural space.\nImpression: Cardiomegaly, atherosclerosis, emphysema, left consolidation and effusion."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Findings: A large mixed type hiatal hernia is observed. Passive atelectasis is seen in the left lower lobe. A stent is present in the LAD. There is an old moderate height loss in the T12 vertebra, and scoliosis convex to the right at the thoracic level. No infiltration or nodule was detected. The heart is of natural size.\nImpression: Large hiatal hernia with left basal atelectasis. Coronary stent. Old T12 compression and scoliosis."
  candidates:
    - text: "Findings: Large hiatus hernia with compressive left lower lobe atelectasis. LAD stent. Acute moderate compression fracture of T12. Thoracic dextroscoliosis. No consolidation; normal heart size.\nImpression: Large hiatus hernia and atelectasis, coronary stent, acute T12 fracture, scoliosis."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: A small hiatal hernia is seen. The left lower lobe shows atelectasis. A stent is observed in the right coronary artery. Chronic moderate height loss is present at T7. The thoracic spine curves to the right.\nImpression: Small hernia, atelectasis, coronary stent, old T7 compression, scoliosis."
      errors: {wrong_severity: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The esophagus is natural. Atelectasis is observed in the left lower lobe. The vertebrae have normal height and alignment. The coronary arteries are unremarkable. A stone is seen in the right kidney.\nImpression: Left lower lobe atelectasis, right nephrolithiasis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Paraseptal emphysema is observed in both upper lobes, with a 35 mm bulla at the right apex. A spiculated solid nodule of 16 mm is seen in the left upper lobe and is suspicious for malignancy. Calcific plaques are present in the aortic arch. No pathological lymph node or pleural effusion was detected. The adrenal glands are normal.\nImpression: Suspicious nodule in the left upper lobe. Emphysema and right apical bulla."
  candidates:
    - text: "Findings: A 1.6 cm solid, spiculated left upper lobe nodule is concerning for cancer. Upper lobe paraseptal emphysema bilaterally, and a 3.5 cm right apical bulla. The aorta is normal. No adenopathy.\nImpression: Probable left upper lobe malignancy on a background of emphysema with a bulla."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A smooth, calcified nodule of 6 mm is observed in the left upper lobe. Paraseptal emphysema is present in the two upper lobes. A 35 mm bulla is seen at the left base. The aortic arch has calcified plaques.\nImpression: Calcified left upper lobe nodule, emphysema, left basal bulla."
      errors: {wrong_severity: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 1
    - text: "Findings: The lungs show no nodule, bulla or emphysema. Calcified atheroma is seen in the aortic arch. There are enlarged lymph nodes in the mediastinum. The left adrenal gland is thickened.\nImpression: Mediastinal lymphadenopathy and left adrenal thickening."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Dependent density increases are observed in both lower lobes. Fibrotic bands are seen in the right middle lobe. A focal ground glass area in the left upper lobe may belong to early viral pneumonia. The heart is natural and no effusion was detected. A 3 mm calculus is present in the right kidney. The gallbladder is operated.\nImpression: Left upper lobe ground glass (viral pneumonia?). Middle lobe sequelae. Right nephrolithiasis, cholecystectomy."
  candidates:
    - text: "Findings: Focal left upper lobe ground-glass opacity, possibly viral pneumonia. Dependent opacities at both bases. Right middle lobe scarring. A 3 mm right renal stone. Prior cholecystectomy. Normal heart.\nImpression: Possible early viral pneumonia in the left upper lobe; middle lobe scar, right renal calculus and absent gallbladder."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A ground glass focus in the right lower lobe could be viral pneumonia. Sequela bands are observed in the middle lobe. Dependent densities are seen in both lower lobes. A 3 mm stone is present in the left kidney. The gallbladder is natural.\nImpression: Possible viral pneumonia on the right, sequelae, left kidney stone."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The lungs look clean all over, with nothing cloudy or scarred. The heart is a normal size. The gallbladder has been taken out. The kidneys are fine. There is water around the left lung.\nImpression: Water around the left lung; gallbladder removed."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "Findings: Multiple enlarged lymph nodes, the largest 24 mm, are observed in the mediastinum. Both axillae are free. A pericardial effusion of 14 mm is present. Subsegmental atelectasis is seen in the left lower lobe. The spleen is larger than normal. No nodule or consolidation was detected, and the bones are natural.\nImpression: Mediastinal lymphadenopathies, pericardial effusion, splenomegaly, left basal atelectasis."
  candidates:
    - text: "Findings: Several mediastinal nodes are enlarged, up to 2.4 cm. Pericardial fluid measures 25 mm. Left lower lobe subsegmental atelectasis. Enlarged spleen. No lung nodules.\nImpression: Mediastinal adenopathy, pericardial effusion, splenomegaly and left lower lobe atelectasis."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Many LAPs reaching 24 mm are seen in the mediastinum. The pericardium is natural; there is an effusion of 14 mm in the left pleura. Linear atelectasis is present in the left lower lobe. The liver is enlarged and the spleen normal.\nImpression: Mediastinal LAP, left pleural effusion, hepatomegaly, atelectasis."
      errors: {false_finding: 2, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No lymph node of pathological size is observed. There is no pericardial fluid. Atelectasis is seen in the right upper lobe. The spleen is of natural size. A sliding hiatal hernia is present.\nImpression: Right upper lobe atelectasis, hiatal hernia."
      errors: {omitted_finding: 3, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A prosthesis is observed in the mitral valve and wire sutures in the sternum. The left atrium is dilated. Mosaic attenuation is present in both lungs (small airway disease?). Minimal pleural effusion is seen on the right. No consolidation or mass was detected. Upper abdominal organs are natural as far as they can be observed.\nImpression: Mitral valve replacement, left atrial dilatation, mosaic attenuation, minimal right effusion."
  candidates:
    - text: "Findings: Median sternotomy with a prosthetic aortic valve. Left atrial enlargement. Bilateral mosaic attenuation may reflect small airways disease. Trace right pleural fluid. No consolidation.\nImpression: Aortic valve replacement, enlarged left atrium, mosaic lungs and trace right effusion."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Sternal wires and an artificial mitral valve are seen. The heart chambers are of normal width. Both lungs have a mosaic pattern, perhaps from small airway disease. A large effusion is observed on the left.\nImpression: Mitral prosthesis, mosaic attenuation, large left effusion."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A pacemaker is observed. The heart is natural and the sternum is intact. The lung parenchyma has a homogeneous density. Minimal fluid is present in the right pleural space.\nImpression: Pacemaker, minimal right pleural effusion."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The nodule in the right lower lobe, 6 mm in the previous examination, now measures 11 mm. The consolidation in the lingula has completely regressed. Moderate centriacinar emphysema in both lungs is unchanged. Grade 2 hepatosteatosis is observed. No lymphadenopathy or effusion was detected. The heart and the main vessels are natural.\nImpression: Growing right lower lobe nodule. Resolved lingular consolidation. Emphysema, hepatosteatosis."
  candidates:
    - text: "Findings: The right lower lobe nodule has enlarged to 11 mm. Moderate bilateral centrilobular emphysema is stable. There is no consolidation. Grade 2 fatty liver. No enlarged nodes.\nImpression: Enlarging right lower lobe nodule, with emphysema and steatosis."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 5
    - text: "Findings: An 11 mm nodule in the right lower lobe is stable. The lingular consolidation is no longer seen. Mild emphysema is observed in both lungs. The liver shows grade 3 steatosis. No effusion.\nImpression: Stable nodule, resolved consolidation, mild emphysema, hepatosteatosis."
      errors: {false_comparison: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A nodule of 4 mm in the left upper lobe has become smaller. The consolidation in the lingula has disappeared. The lungs are otherwise normally aerated. Liver density is natural.\nImpression: Regressing left upper lobe nodule, resolved consolidation."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Both thyroid lobes are enlarged and extend retrosternally. The trachea is deviated to the right. Calcified pleural plaques are observed on both sides. Band atelectasis is seen in the right lower lobe. Degenerative changes are present in the thoracic vertebrae. Heart size is normal. No mass or effusion was detected.\nImpression: Plunging goiter with tracheal deviation, bilateral calcified pleural plaques, right basal atelectasis."
  candidates:
    - text: "Findings: Retrosternal goitre of both lobes pushes the trachea rightward. There are bilateral calcified pleural plaques and linear right lower lobe atelectasis. Thoracic spondylosis. Normal heart.\nImpression: Goitre displacing the trachea; calcified plaques of the pleura; right lower lobe atelectasis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The thyroid is enlarged on both sides, and the trachea is displaced to the left. Calcified plaques are seen in the aorta. The pleura is natural. Atelectasis is observed in the right lower lobe. The thoracic spine is degenerative.\nImpression: Goiter with tracheal deviation, aortic atherosclerosis, atelectasis."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: The thyroid is natural and the trachea is in the midline. The pleural surfaces are regular. A mass is observed in the right upper lobe; no atelectasis is seen. There are degenerative changes in the thoracic vertebrae.\nImpression: Right upper lobe mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Crazy paving areas are observed in both lungs, compatible with Covid-19 pneumonia. Lymph nodes not reaching pathological size are seen in the mediastinum. There is a 10 mm hypodense lesion in liver segment 7. Diffuse thickening is present in the left adrenal gland. The heart is natural. Pleural effusion was not observed.\nImpression: Covid-19 pneumonia in both lungs. Hypodense liver lesion, left adrenal thickening."
  candidates:
    - text: "Findings: Bilateral crazy paving is consistent with COVID pneumonia. Nonenlarged mediastinal nodes. A 1 cm low-density lesion in hepatic segment 3. The left adrenal is diffusely thickened. No effusion.\nImpression: Bilateral COVID pneumonia, with a liver hypodensity and thick left adrenal."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: A crazy paving pattern in the two lungs suggests Covid-19 pneumonia. No lymph node is seen in the mediastinum. The liver is homogeneous. The right adrenal gland is diffusely thick. Heart size is normal.\nImpression: Covid-19 pneumonia, right adrenal thickening."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: No finding in favor of pneumonia was detected. Small lymph nodes are present in the mediastinum. The heart is enlarged and there is bilateral pleural fluid. The liver and adrenal glands are natural.\nImpression: Cardiomegaly, bilateral effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The right upper lobe is operated, and suture materials are observed at the right hilum. No mass in favor of recurrence was detected. A loculated effusion of 30 mm is seen in the right hemithorax. Two nodules, the larger 4 mm, are present in the left lower lobe and are stable. The heart is natural. There is no lymphadenopathy.\nImpression: Right upper lobectomy without recurrence, loculated right effusion, stable left lung nodules."
  candidates:
    - text: "Findings: Right upper lobectomy with right hilar sutures and no recurrent tumor. A 3 cm loculated right pleural effusion. Two unchanged left lower lobe nodules up to 4 mm. No adenopathy.\nImpression: No recurrence after right upper lobectomy. Loculated right effusion and stable left nodules."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Right lower lobectomy was performed, with sutures at the right hilum. There is a 30 mm loculated effusion on the right. Six nodules up to 4 mm have newly developed in the left lower lobe.\nImpression: Right lower lobectomy, loculated effusion, new left lung nodules."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The right upper lobe has been resected. A recurrent mass is observed at the stump. Enlarged subcarinal lymph nodes are present. The pleural spaces are free and the left lung is clear.\nImpression: Recurrence after right upper lobectomy, with mediastinal LAP."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
