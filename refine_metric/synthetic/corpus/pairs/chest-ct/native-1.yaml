# Model-written and model-labelled.
- reference: "History: Lung cancer screening.\nFindings: A 7 mm solid nodule in the right upper lobe is new. Mild centrilobular emphysema. Moderate coronary artery calcification. There is a small hiatal hernia. No lymphadenopathy or pleural effusion. The heart is normal in size and the upper abdomen is unremarkable.\nImpression: New 7 mm right upper lobe nodule, for CT in three months. Mild emphysema and moderate coronary calcium."
  candidates:
    - text: "History: Screening CT.\nFindings: Interval development of a solid right upper lobe nodule measuring 7 mm. Slight emphysema. The coronaries are moderately calcified. Small hiatus hernia. No enlarged nodes.\nImpression: Newly appeared right upper lobe nodule; mild emphysema; moderate coronary calcification."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Lung screening.\nFindings: There is a 7 mm ground-glass nodule in the right upper lobe. Emphysema is mild. Severe calcified coronary plaque. A small hiatal hernia is noted. Pleural spaces are clear.\nImpression: Right upper lobe ground-glass nodule, mild emphysema, severe coronary calcification."
      errors: {wrong_severity: 2, omitted_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Chest trauma.\nFindings: No pulmonary nodule or emphysema. No coronary calcium. The esophagus is normal. A small left pleural effusion is present. Heart size is within normal limits.\nImpression: Small left effusion."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: Progressive breathlessness.\nFindings: There is subpleural honeycombing in both lower lobes, worse than last year, in keeping with progressive fibrosis. Traction bronchiectasis is present at both bases. The pulmonary trunk is dilated at 34 mm. Moderate hiatus hernia. No consolidation, effusion or enlarged nodes.\nConclusion: Progressive basal pulmonary fibrosis with traction bronchiectasis. Enlarged pulmonary artery."
  candidates:
    - text: "History: Worsening dyspnea.\nFindings: Bibasilar honeycombing has increased, consistent with advancing fibrosis, and there is traction bronchiectasis in both lower lobes. The main pulmonary artery is enlarged, 3.4 cm. No effusion.\nImpression: Worsening lower lobe fibrosis and bronchiectasis; dilated pulmonary trunk."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Short of breath.\nFindings: Honeycombing in both upper lobes is unchanged and compatible with fibrosis. Bibasal traction bronchiectasis. Normal calibre pulmonary arteries. A moderate hiatal hernia is seen.\nImpression: Stable upper lobe fibrosis with basal bronchiectasis."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Breathlessness.\nFindings: There is no fibrosis or bronchiectasis. Severe emphysema affects both lungs. The great vessels and oesophagus are normal. No pleural fluid or lymphadenopathy is identified.\nImpression: Severe emphysema."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Motor vehicle collision.\nFindings: Nondisplaced fracture of the sternum. Small anterior mediastinal hematoma. The aorta is intact. Acute fractures of the right third and fourth ribs. Right upper lobe contusion. There is a moderate right hemothorax, without pneumothorax. The thoracic spine is normal.\nImpression: Sternal and right rib fractures, retrosternal hematoma, right lung contusion and moderate hemothorax. No aortic injury."
  candidates:
    - text: "History: Car crash.\nFindings: Undisplaced sternal fracture with a little haematoma in the anterior mediastinum. Right ribs 3 and 4 are acutely fractured. Contused right upper lobe. Small right haemothorax. Normal aorta.\nImpression: Fractured sternum and right ribs, mediastinal haematoma, contusion and small haemothorax."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: MVC.\nFindings: Displaced sternal fracture and small anterior mediastinal hematoma. Old fractures of the right third and fourth ribs. The lungs are clear. Moderate right hemothorax.\nImpression: Displaced sternal fracture, retrosternal hematoma and right hemothorax."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Road accident.\nFindings: The sternum and mediastinum are normal. Acute fractures of the left third and fourth ribs. A left pneumothorax is present. No contusion or pleural fluid.\nImpression: Left rib fractures with pneumothorax."
      errors: {omitted_finding: 4, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Lungs: Spiculated 4.2 cm right lower lobe mass, consistent with primary lung cancer.\nPleura: Small right effusion.\nMediastinum: Enlarged subcarinal node, 18 mm.\nHeart: Normal size, no pericardial effusion.\nUpper abdomen: Simple 2 cm liver cyst. Normal adrenals.\nBones: Lytic lesion in the left seventh rib.\nImpression: Right lower lobe carcinoma with subcarinal adenopathy, small effusion and a lytic left rib lesion."
  candidates:
    - text: "Findings: A 42 mm irregular mass in the right lower lobe is likely bronchogenic carcinoma. Subcarinal adenopathy measures 1.8 cm. A little right pleural fluid. Destructive lesion of left rib 7. A 20 mm hepatic cyst.\nImpression: Right lower lobe cancer, enlarged subcarinal node, small effusion and lytic rib lesion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Spiculated 2.5 cm right lower lobe mass suspicious for cancer. An 18 mm enlarged subcarinal node. Small right effusion. A 2 cm left renal cyst; the liver is normal. The skeleton is intact.\nImpression: Right lower lobe cancer with adenopathy and effusion."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a 4.2 cm spiculated left upper lobe mass, compatible with lung cancer. No enlarged nodes or pleural fluid. The liver and bones are normal. A right adrenal nodule is present.\nImpression: Left upper lobe cancer and right adrenal nodule."
      errors: {wrong_location: 1, omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Sepsis on ITU.\nFindings: Tracheostomy tube is well sited. A left PICC ends in the SVC. There is a loculated left pleural collection with enhancing pleura, consistent with empyema. The left lower lobe is collapsed. Tree-in-bud nodules are seen in the right lower lobe. No pneumothorax. The heart is not enlarged.\nImpression: Left empyema with lower lobe collapse. Right basal tree-in-bud change."
  candidates:
    - text: "History: Septic intensive care patient.\nFindings: Satisfactory tracheostomy. Right PICC with its tip in the SVC. Loculated left pleural fluid with pleural enhancement suggests empyema. Left lower lobe collapse. Right lower lobe tree-in-bud nodularity.\nImpression: Empyema and lobar collapse on the left; tree-in-bud at the right base."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Sepsis.\nFindings: The tracheostomy is in good position. No venous catheter is seen. A loculated right pleural collection with enhancing walls is compatible with empyema. The right lower lobe is collapsed and contains tree-in-bud nodules.\nImpression: Right empyema, collapse and tree-in-bud nodules."
      errors: {omitted_finding: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A well-positioned tracheostomy tube is present. Both lungs are fully expanded and clear, and there is no pleural fluid. The heart is enlarged. No lines are identified.\nImpression: Cardiomegaly. No source of infection."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "History: Chronic cough.\nFindings: The central airways are patent. There is mild bronchial wall thickening in both lower lobes. No bronchiectasis, emphysema or fibrosis. No suspicious nodule. The heart and great vessels are normal, and there is no adenopathy or effusion. The imaged abdomen and bones are unremarkable.\nImpression: Mild lower lobe airway thickening, otherwise normal."
  candidates:
    - text: "History: Longstanding cough.\nFindings: Slight peribronchial thickening at both bases. The lungs are otherwise clear and the bronchi are not dilated. Normal heart, mediastinum and pleura.\nImpression: Mild bibasal bronchial thickening only."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Cough.\nFindings: Severe bronchial wall thickening in both lower lobes. There is bronchiectasis in the middle lobe, and expiratory air trapping. No effusion or enlarged nodes.\nImpression: Marked airway thickening, middle lobe bronchiectasis and air trapping."
      errors: {wrong_severity: 1, false_finding: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Weight loss.\nFindings: Airway walls are normal. There is a 2 cm left upper lobe nodule, left hilar adenopathy and a small left effusion. Moderate emphysema is present.\nImpression: Left lung nodule with adenopathy, effusion and emphysema."
      errors: {omitted_finding: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "History: Melanoma, restaging.\nFindings: Multiple bilateral pulmonary metastases have decreased in size, the largest now 9 mm. Right axillary lymphadenopathy has also improved. There is new patchy ground-glass opacity in both lower lobes, suspicious for drug-related pneumonitis. A left chest port ends at the cavoatrial junction. No effusion or bone lesion.\nImpression: Responding lung metastases and right axillary nodes. New probable pneumonitis in the lower lobes."
  candidates:
    - text: "History: Restaging of melanoma.\nFindings: Numerous metastases in both lungs are smaller, up to 9 mm. Enlarged right axillary nodes are present. New bibasal ground glass is likely pneumonitis. Left port, cavoatrial tip.\nImpression: Shrinking lung metastases, right axillary adenopathy and new lower lobe pneumonitis."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Melanoma.\nFindings: Multiple bilateral lung metastases have grown, now up to 9 mm. Right axillary adenopathy has increased. No ground-glass opacity. The left port terminates at the cavoatrial junction.\nImpression: Progression in the lungs and right axilla."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "History: Melanoma follow-up.\nFindings: Multiple metastases in both lungs have enlarged to 25 mm. The axillae are clear. No ground glass and no catheter. There is a new right pleural effusion.\nImpression: Progressive lung metastases and new effusion."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The ascending aorta is aneurysmal at 5.0 cm, unchanged. There is severe aortic valve calcification. The heart is mildly enlarged. Calcified granuloma in the right lower lobe. Diffuse hepatic steatosis. There is no pericardial effusion, consolidation or thoracic lymphadenopathy, and no acute bone abnormality.\nImpression: Stable 5.0 cm ascending aortic aneurysm with heavy aortic valve calcification and mild cardiomegaly."
  candidates:
    - text: "Findings: Stable 50 mm aneurysm of the ascending aorta. The aortic valve is severely calcified. Mild cardiac enlargement. Right lower lobe calcified nodule. The liver is diffusely fatty.\nImpression: Unchanged ascending aneurysm, severe aortic valvular calcium, mildly enlarged heart."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A 5.0 cm aneurysm of the descending aorta has enlarged. Severe mitral valve calcification. Mild cardiomegaly. There is a calcified right lower lobe granuloma and diffuse fatty liver.\nImpression: Growing descending aortic aneurysm, mitral calcification, mild cardiomegaly."
      errors: {wrong_location: 2, false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Normal-caliber aorta and normal valves. The heart is severely enlarged, with a moderate pericardial effusion. The lungs are clear. Diffuse steatosis of the liver is noted.\nImpression: Severe cardiomegaly and pericardial effusion."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical details: Night sweats and haemoptysis.\nFindings: There is a 3 cm thick-walled cavity in the left upper lobe. Tree-in-bud nodularity is present in the left lower lobe. An enlarged right paratracheal node measures 15 mm. Small left pleural effusion. The right lung is clear. Heart, upper abdomen and bones are normal.\nConclusion: Left upper lobe cavity and left basal tree-in-bud nodules, with mediastinal adenopathy and a small effusion."
  candidates:
    - text: "History: Hemoptysis, sweats at night.\nFindings: Left upper lobe cavitary lesion, 30 mm. Branching centrilobular nodules in the left lower lobe. A 1.5 cm enlarged right paratracheal node. Left pleural effusion.\nImpression: Cavity and tree-in-bud change in the left lung, mediastinal adenopathy and left effusion."
      errors: {wrong_severity: 0.25}
      fails: []
      rating: 5
    - text: "History: Haemoptysis and night sweats.\nFindings: A 6 cm cavity occupies the right upper lobe. Left lower lobe tree-in-bud nodules. Small left effusion. No enlarged lymph nodes.\nImpression: Right apical cavity, left basal tree-in-bud and small effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Pre-operative check.\nFindings: No cavity, nodule or effusion. The mediastinal nodes are not enlarged. There is linear scarring in the right middle lobe. Gallstones are noted.\nImpression: Middle lobe scar and cholelithiasis."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Moderate right pneumothorax has decreased following placement of a right apical chest tube, which is new. Several blebs are seen at the right apex. There is mild right lower lobe atelectasis. Gas is present in the right chest wall. The left lung is clear. No mediastinal shift or pleural effusion.\nImpression: Smaller right pneumothorax after new chest tube insertion. Right apical blebs."
  candidates:
    - text: "Findings: A right chest drain has been inserted, tip at the apex, and the moderate right pneumothorax is smaller. Multiple right apical bullae. Slight right basal atelectasis. The chest wall is normal.\nImpression: Improving right pneumothorax with a new drain; apical bullae."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: The moderate right pneumothorax has increased. A right apical chest tube is present. No blebs are identified. Mild atelectasis in the right lower lobe and right subcutaneous emphysema.\nImpression: Enlarging right pneumothorax despite a chest tube."
      errors: {false_comparison: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a large left pneumothorax, smaller than before. No drain is seen. The right lung is normal, and there is no gas in the soft tissues.\nImpression: Decreasing large left pneumothorax."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Myasthenia gravis.\nFindings: A smooth 3.8 cm anterior mediastinal mass is consistent with thymoma. No vascular invasion or pleural deposit. There is a 12 mm left thyroid nodule. Mild elevation of the left hemidiaphragm. Healed right rib fractures. The lungs are clear, and the heart is of normal size.\nImpression: Anterior mediastinal mass, probably thymoma. Left thyroid nodule."
  candidates:
    - text: "History: Myasthenia.\nFindings: Well-defined 38 mm mass in the anterior mediastinum, likely a thymoma. A 1.2 cm nodule in the left thyroid lobe. The left diaphragm is slightly raised. Old right rib fractures. Clear lungs.\nImpression: Probable thymoma and a left thyroid nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Myasthenia gravis.\nFindings: Irregular 7 cm anterior mediastinal mass, compatible with thymoma. Right thyroid nodule of 12 mm. Mildly elevated left hemidiaphragm and healed right rib fractures.\nImpression: Likely thymoma. Right thyroid nodule."
      errors: {wrong_severity: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Muscle weakness from myasthenia.\nFindings: The mediastinum and thyroid are normal. A 3.8 cm mass lies in the left lower lobe. Both hemidiaphragms are normally positioned and the ribs are intact.\nImpression: Left lower lobe mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Varicose bronchiectasis involves the right middle lobe. There is mucus plugging in the lingula. Three solid nodules in the right lower lobe measure up to 5 mm. Mild pectus excavatum. Bilateral breast implants are intact. No cavity, lymphadenopathy or pleural effusion. The heart and upper abdomen are normal.\nImpression: Middle lobe bronchiectasis, lingular mucus plugs and three small right lower lobe nodules."
  candidates:
    - text: "Findings: Dilated bronchi in the right middle lobe and mucoid impaction in the lingula. A single 5 mm solid right lower lobe nodule. Slight pectus excavatum. Implants in both breasts.\nImpression: Middle lobe bronchiectasis, lingular plugging and a solitary right lower lobe nodule."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Bronchiectasis affects the left lower lobe. Mucous plugs are seen in the lingula. Three solid right lower lobe nodules, largest 5 mm. The chest wall and breasts are unremarkable.\nImpression: Left lower lobe bronchiectasis, lingular plugging and right lung nodules."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: The airways are normal and clear. No nodules. There is right upper lobe consolidation. Both breast implants appear intact. The sternum has a normal contour and the heart is not enlarged.\nImpression: Right upper lobe consolidation."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Dyspnea after bypass surgery.\nFindings: Median sternotomy wires are intact. There is a moderate pericardial effusion, new since the prior study. A large left pleural effusion has increased. Compressive atelectasis affects the left lower lobe. The right lung is clear. No pneumothorax or mediastinal collection.\nImpression: New moderate pericardial effusion. Enlarging large left pleural effusion with atelectasis."
  candidates:
    - text: "History: Breathless following CABG.\nFindings: Sternal wires. Moderate pericardial fluid has developed. The left pleural effusion is larger and now large, with passive left lower lobe atelectasis. No pneumothorax.\nImpression: New pericardial effusion; increasing left effusion and atelectasis."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Post-bypass dyspnea.\nFindings: Intact sternotomy wires. A trace pericardial effusion is present. The large left pleural effusion has decreased. Left lower lobe atelectasis.\nImpression: Trace pericardial fluid and improving left effusion with atelectasis."
      errors: {wrong_severity: 1, omitted_comparison: 1, false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Dyspnea after heart surgery.\nFindings: Sternotomy wires are seen. No pericardial fluid. There is a small right pleural effusion, larger than before. The left lung is fully aerated. A left pneumothorax is present.\nImpression: Increasing small right effusion and left pneumothorax."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
