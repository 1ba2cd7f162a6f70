# Model-written and model-labelled.
- reference: "Findings: Occlusive thrombus is seen in the right lower lobe pulmonary artery. The right ventricle is dilated. There is a peripheral infarct in the right lower lobe. Small right pleural effusion. No pericardial fluid.\nImpression: Right lower lobe pulmonary embolism with infarct and right ventricular dilatation."
  candidates:
    - text: "Findings: An embolus occludes the artery to the right lower lobe, with infarction of the subpleural lung in that lobe. RV enlargement is noted. A little fluid layers in the right pleural space.\nImpression: PE and pulmonary infarction in the right lower lobe; enlarged RV."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The left lower lobe artery is blocked by clot. Cardiac chambers are of normal caliber. Lungs are clear. A small volume of pleural fluid is present on the right.\nImpression: Left lower lobe PE."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Pulmonary arteries opacify normally. Heart size is normal, although fluid surrounds it in the pericardial sac. Lungs and pleural spaces are clear.\nImpression: Negative for PE. Pericardial effusion."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Severe centrilobular emphysema. There is a new 12 mm spiculated nodule in the right upper lobe. An enlarged right hilar node measures 16 mm. Moderate coronary artery calcification. No pleural effusion."
  candidates:
    - text: "Since the last exam a 1.2 cm nodule with spiculated margins has developed in the RUL. Right hilar adenopathy, 1.6 cm. The lungs show advanced centrilobular emphysematous destruction. Pleural spaces are dry."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The left upper lobe contains a stable spiculated 12 mm nodule. Lungs are severely emphysematous in a centrilobular pattern. Hila are normal. Calcified coronary plaque is moderate."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Centrilobular emphysematous change is mild. No suspicious nodules or adenopathy. Fluid layers in the left pleural space. Heart and vessels are unremarkable."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Dyspnea.\nFindings: The heart is moderately enlarged. There is interstitial pulmonary edema. Moderate bilateral pleural effusions are present. Both lower lobes show compressive atelectasis. No pneumothorax."
  candidates:
    - text: "History: Shortness of breath.\nFindings: Moderate-volume fluid in each pleural space with passive collapse of portions of both lower lobes. Smooth septal lines indicate interstitial edema. Moderate cardiomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Breathlessness.\nFindings: Small effusions layer in both hemithoraces. Lungs are well expanded and clear. Cardiomegaly of moderate degree."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Findings: Right upper lobe pneumonia is identified, and the lungs are otherwise clear. Normal cardiac size. Pleural spaces are free of fluid."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Acute fractures of the left fifth and sixth ribs. Moderate left pneumothorax. There is contusion in the lingula. Subcutaneous emphysema tracks along the left chest wall. The aorta is intact."
  candidates:
    - text: "Left ribs 5 and 6 are acutely fractured, with gas in the overlying soft tissues of the left chest wall. Lingular contusion. A small amount of air is present in the left pleural space."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 3
    - text: "There is a moderate-sized pneumothorax on the right. Old healed deformities involve the left 5th and 6th ribs. The lingula is contused. Soft tissues are normal."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The sternum is fractured and there is a mediastinal hematoma. Ribs and chest wall soft tissues are normal. Clear lungs without pleural air."
      errors: {false_finding: 2, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: Honeycombing is present at both lung bases and has progressed. There is traction bronchiectasis in the lower lobes. The main pulmonary artery is dilated at 36 mm. Small hiatal hernia. No consolidation."
  candidates:
    - text: "Findings: Bibasilar honeycomb change is seen, accompanied by tractional dilatation of the lower lobe bronchi. Enlarged pulmonary trunk, 3.6 cm. A small portion of stomach herniates through the hiatus."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Findings: No interval change in bibasal honeycombing. Lower lobe traction bronchiectasis is seen. The great vessels have normal caliber. A large hiatus hernia is noted."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Findings: The middle lobe is consolidated. No fibrosis or airway dilatation. The mediastinum, esophagus and pulmonary arteries appear normal."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The endotracheal tube terminates in the right main bronchus. The left lower lobe is collapsed. A right internal jugular line ends in the SVC. Small left pleural effusion. No pneumothorax is seen."
  candidates:
    - text: "Right mainstem intubation. Complete atelectasis of the left lower lobe with a little left pleural fluid. Tip of the right IJ catheter lies in the superior vena cava."
      errors: {}
      fails: []
      rating: 5
    - text: "ETT tip sits in the mid trachea. Right jugular catheter reaches the right atrium. Left lower lobe collapse is noted. Pleural spaces are clear."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The patient is intubated with the tube tip in the mid trachea. No vascular lines. There is a right pneumothorax. No atelectasis or pleural fluid."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: A 5.2 cm mass occupies the left upper lobe. Subcarinal lymphadenopathy is present. There is a 2 cm right adrenal nodule. A lytic lesion is seen in T7. No effusion.\nImpression: Left upper lobe mass with subcarinal adenopathy, a right adrenal nodule and a lytic T7 lesion."
  candidates:
    - text: "Findings: LUL mass, 50 mm. Nodes below the carina are enlarged. Osteolytic focus within the T7 body. The left adrenal harbors a 20 mm nodule.\nImpression: Lung mass, enlarged subcarinal nodes, T7 lysis and left adrenal nodule."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: In the left upper lobe there is a mass measuring 3.2 cm. Enlarged subcarinal nodes. Adrenals and skeleton are normal.\nImpression: Lung mass and mediastinal adenopathy."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Right lower lobe mass of 5.2 cm with right pleural fluid. Nodes, adrenal glands and bones are unremarkable.\nImpression: Right lung mass and effusion."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "There is mild bronchiectasis in the middle lobe. Tree-in-bud nodules in the lingula have decreased. Mucus plugging is seen in the right lower lobe. A calcified granuloma lies at the left apex. Heart size is normal."
  candidates:
    - text: "Improving lingular tree-in-bud opacities. Middle lobe airways are mildly dilated. Mucoid impaction of right lower lobe bronchi. Normal heart."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Worsening tree-in-bud nodularity within the lingula. The middle lobe is severely bronchiectatic. No endobronchial secretions. Left apical calcified granuloma."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Airways are patent and normal in caliber. A cavity is present in the right upper lobe. No nodules or calcifications. Cardiomegaly."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The ascending aorta is aneurysmal, measuring 5.4 cm. No dissection. Severe aortic valve calcification. There is a small pericardial effusion. Gallstones are noted incidentally. The lungs are clear."
  candidates:
    - text: "54 mm ascending thoracic aortic aneurysm without an intimal flap. Heavily calcified aortic leaflets. A small amount of fluid lies in the pericardium. Cholelithiasis."
      errors: {}
      fails: []
      rating: 5
    - text: "There is a 54 mm aneurysm of the descending aorta. The aortic valve is mildly calcified. Normal pericardium. Calculi lie within the gallbladder."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Normal caliber thoracic aorta. Cardiac valves and pericardium are unremarkable. The lungs are emphysematous. Nothing of note in the upper abdomen."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Fever.\nFindings: There is pneumonia in the right lower lobe. A moderate right pleural effusion has increased. Right paratracheal lymph nodes are enlarged. The liver is fatty. The left lung is clear."
  candidates:
    - text: "History: Febrile.\nFindings: Right lower lobe airspace disease may represent pneumonia. More pleural fluid on the right than before, now moderate. Right paratracheal adenopathy. Hepatic steatosis."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "History: Pyrexia.\nFindings: Right upper lobe pneumonia. Right-sided pleural fluid is moderate in volume, less than previously. No adenopathy. Steatotic liver."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Trauma.\nFindings: Left clavicle fracture. Both lungs and pleural spaces are clear. Nodes and visualized liver are normal."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Status post right upper lobectomy. A 6 mm left lower lobe nodule is unchanged. There is a 15 mm nodule in the left thyroid lobe. Mild paraseptal emphysema. No adenopathy or effusion."
  candidates:
    - text: "The right upper lobe has been resected. Stable nodule at the left lower lobe, 5 mm. Mild emphysematous change of paraseptal type. Left thyroid nodule, 1.5 cm."
      errors: {}
      fails: []
      rating: 5
    - text: "Prior resection of the right upper lobe. The nodule in the LLL has enlarged to 13 mm. Lungs show mild paraseptal emphysematous change. Homogeneous thyroid."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Both lungs are normal, with no surgical change. Mediastinal nodes are enlarged. The thyroid gland is unremarkable."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Lungs: Ground-glass opacities in both upper lobes are new.\nPleura: Trace left effusion.\nDevices: Right chest port with its tip at the cavoatrial junction.\nBones: Chronic T12 compression fracture.\nHeart: Normal."
  candidates:
    - text: "Interval development of bilateral upper lobe ground glass. Tiny amount of left pleural fluid. Right-sided Port-A-Cath terminates at the cavoatrial junction. T12 shows an acute compression fracture."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Ground-glass attenuation involves the lower lobes bilaterally. A large effusion is present on the left. Right port catheter ends at the cavoatrial junction. Old compression deformity of T12."
      errors: {wrong_location: 1, omitted_comparison: 1, wrong_severity: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Clear lungs. Minimal trace of pleural fluid on the right. A pacemaker is in place. Vertebral heights are maintained."
      errors: {omitted_finding: 3, wrong_location: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Trachea and both main bronchi are open. Heart dimensions have increased. Calcific atheroma plaques are observed in the coronary arteries. In the parenchyma window, peripheral ground glass densities are observed in both lower lobes. A sliding type hiatal hernia was observed. No lytic-destructive lesion was detected in the bones."
  candidates:
    - text: "No occlusive pathology was detected in the central airways. Cardiomegaly is present. The coronary artery walls contain calcified plaque. There are subpleural areas of ground glass in the lower lobe of both lungs. Sliding hernia is seen at the esophageal hiatus."
      errors: {}
      fails: []
      rating: 5
    - text: "Heart contour and size are natural. Coronary wall calcifications draw attention. Peripherally located ground glass areas were seen in the upper lobes of both lungs. The gastroesophageal junction is normal."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Heart, coronary vessels and esophagus are in natural appearance. Aeration of both lungs is normal. Effusion was detected in the right pleural space."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: Mediastinal structures could not be evaluated optimally since contrast was not given. A nodule of 5 mm in diameter is observed in the right lung middle lobe. There are sequelae fibrotic changes in the apex of both lungs. Liver density is decreased in accordance with steatosis. Osteophytes are observed in the thoracic vertebral corners.\nImpression: Nodule in the right middle lobe. Hepatosteatosis."
  candidates:
    - text: "Findings: Biapical scarring. The middle lobe holds a 5 mm nodule. Fatty liver. Bones are unremarkable.\nImpression: Middle lobe nodule and fatty liver."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: In the lingular segment of the left lung, a 14 mm nodule was detected. Fibrotic sequelae are seen at both apices. The liver entering the section is normal. Thoracic vertebrae show osteophytic spurs.\nImpression: Lingular nodule."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No nodular or fibrotic lesion was distinguished in the lungs. The spleen is larger than normal. Liver and bone structures are natural.\nImpression: Splenomegaly."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "The thorax is symmetrical. Patchy consolidation shadow is seen in the lower lobe of the left lung, smaller than before. Cord-like fibrous foci are seen in the right middle lobe. A small amount of fluid is seen in the left pleural cavity. Calcification of the aortic wall. No enlarged lymph nodes in the mediastinum."
  candidates:
    - text: "Left lower lobe patchy consolidation has been partly absorbed compared with the previous film. Small left pleural effusion. Linear scarring of the right middle lobe. The aorta is calcified."
      errors: {}
      fails: []
      rating: 5
    - text: "The range of patchy consolidation in the left lower lobe is enlarged compared with before. Right pleural cavity shows a little effusion. Right middle lobe fibrous strands. Great vessels show no abnormality."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Both lung fields are clear with no abnormal density shadow. Multiple enlarged mediastinal lymph nodes are seen. No pleural fluid. The aorta is normal."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Signs of moderate centrilobular emphysema of upper predominance. Laminar atelectasis in the lingula. Ectasia of the ascending aorta of 42 mm. Simple cortical cyst in the left kidney. Adenopathies of significant size are not identified."
  candidates:
    - text: "Upper zone centrilobular emphysema is moderate. Subsegmental lingular atelectasis. The ascending aorta is dilated to 4.2 cm. Simple right renal cyst."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Severe centrilobular emphysematous affectation, mainly in the upper fields. An atelectatic band is appreciated in the lingula. Aorta of conserved caliber. Kidneys without alterations."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Pulmonary parenchyma without alterations. Pathological axillary adenopathies are objectified. Pericardial effusion. Aorta and kidneys of normal characteristics."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: No proof of a pulmonary artery embolism. Size-progressive mass in the right lower lobe, currently 45 mm. Newly occurred small pleural effusion on the right. Pathologically enlarged lymph nodes right hilar. Degenerative changes of the thoracic spine."
  candidates:
    - text: "Findings: The right lower lobe mass has grown and measures 4.5 cm. Right hilar adenopathy. There is a small right effusion. Thoracic spondylosis. No PE."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Size-constant right lower lobe mass of 32 mm. Right-sided slight pleural effusion, new to the prior examination. Hila inconspicuous. Thoracic spinal degeneration."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Findings: Central pulmonary embolism on the left. The 45 mm mass of the right lower lobe is regressive. No effusion, no lymphadenopathy. Skeleton inconspicuous."
      errors: {false_finding: 1, false_comparison: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The diameter of the pulmonary trunk is 35 mm and is wider than normal. Minimal pericardial effusion is observed. Mosaic attenuation pattern is present in both lungs. There is linear atelectasis in the left lung lower lobe. Pleural effusion-thickening was not detected."
  candidates:
    - text: "Both lungs have a mosaic appearance. An atelectatic band was noted in the left lower lobe. Main pulmonary artery calibration is increased (34 mm). Trace fluid in the pericardial space."
      errors: {}
      fails: []
      rating: 5
    - text: "A massive effusion surrounds the heart in the pericardial space. Vascular calibrations are natural. Bilateral mosaic attenuation was seen. Band atelectasis is noted in the right lower lobe."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Pericardium and main vascular structures are normal. Lung aeration is homogeneous, without atelectasis. The left pleura is thickened."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: A ground-glass nodule of about 8 mm is seen in the apical segment of the right upper lobe. A bulla is seen in the left upper lobe. The left pleura is locally thickened. Stones are seen in the gallbladder. The heart shadow is not large.\nImpression: Ground-glass nodule of the right upper lobe."
  candidates:
    - text: "Findings: 8 mm nonsolid nodule, RUL apical segment. Left upper lobe bulla. Focal pleural thickening on the left. Cholelithiasis.\nImpression: Right upper lobe nonsolid nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The right upper lobe apical segment shows a solid nodule, diameter about 8 mm. Left upper lobe pulmonary bulla. Bilateral pleura is smooth. The gallbladder shows no abnormality.\nImpression: Solid right upper lobe nodule."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No obvious abnormality in both lungs or pleura. The heart is enlarged. The scanned upper abdomen is normal.\nImpression: Cardiac enlargement."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Chronic cough.\nResults: Cylindrical dilatation of the bronchi of the two lower lobes. Focus of alveolar condensation of the middle lobe. Left pleural effusion of low abundance. Old compression of the vertebral body of T9. Absence of mediastinal adenomegaly."
  candidates:
    - text: "History: Long-standing cough.\nFindings: Bilateral lower lobe cylindrical bronchiectasis. The middle lobe is focally consolidated. Small left effusion. Chronic T6 compression fracture."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Indication: Persistent cough.\nResults: Bronchiectasis of cylindrical type in both lower lobes. Lingular consolidation. The left pleura contains an effusion of great abundance. Respect of the vertebral heights."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Results: Right pneumothorax. No anomaly of the parenchyma or bronchi. No liquid effusion. The bone window is without particularity."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Suture materials secondary to sternotomy are observed in the sternum. The left atrium is dilated. Bilateral pleural effusion reaching 30 mm in thickness is observed. There are interlobular septal thickenings in both lungs. No mass was detected in the lung parenchyma."
  candidates:
    - text: "Median sternotomy wires. Left atrial enlargement. Effusions up to 3 cm deep in both pleural spaces. Septal lines throughout both lungs, in keeping with pulmonary edema."
      errors: {false_finding: 0.25}
      fails: []
      rating: 5
    - text: "Sternotomy cerclages are present. Cardiac chambers are of normal width. Fluid 10 mm deep was measured in both pleural spaces. Lung parenchyma is natural."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A mass lesion draws attention in the left upper lobe; the remaining lung is normal. Heart and sternum are natural. No pleural fluid was seen."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A cavitary lesion of 30 mm with thick wall is recognized in the right upper lobe. Centrilobular granular shadows are scattered in the left lower lobe. Calcified lymph nodes are recognized at the right hilum. A cyst is seen in the liver. Pleural fluid retention is not recognized."
  candidates:
    - text: "Thick-walled 3 cm RUL cavity. Scattered centrilobular micronodules, left lower lobe. Right hilar nodal calcification. No effusion."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The left upper lobe shows a 3 cm cavity with thickened wall. No other abnormal shadow can be pointed out in the lung fields. Hilar nodes are normal. Hepatic cyst is present."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "No active lesion can be pointed out in either lung. Bilateral pleural effusion is present. The hila and liver have no remarkable findings."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The thyroid gland is increased in size. A lymph node with a short axis of 18 mm is observed in the prevascular area. An appearance that may belong to pneumonia is observed in the left lower lobe. A 4 mm calculus was observed in the right kidney. Both adrenal glands are normal."
  candidates:
    - text: "Left lower lobe pneumonia. Enlarged prevascular node, 1.8 cm short axis. Thyromegaly. Right nephrolithiasis measuring 4 mm."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "Thyroid dimensions are natural. Subcarinal lymphadenopathy of 18 mm short diameter was detected. Possible pneumonic infiltration in the lower lobe of the left lung. The left kidney has a stone of 4 mm."
      errors: {omitted_finding: 1, wrong_location: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "There is an adenoma in the left adrenal gland. Thyroid and kidneys are natural. No pathological lymph node or lung infiltration was detected."
      errors: {false_finding: 1, omitted_finding: 3.75}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: Compared to the previous control, the multiple bilateral pulmonary metastases are reduced in size. Modest thickening of the distal esophageal wall. Osteosclerotic lesion of the sternal body. Left PICC with apex in the superior vena cava. Pleural cavities free from effusion.\nConclusion: Reduction of the pulmonary metastases."
  candidates:
    - text: "Findings: Numerous metastatic deposits in both lungs have shrunk. The lower esophagus is mildly thick-walled. Sclerotic focus in the body of the sternum. Left-arm PICC terminates in the SVC.\nImpression: Improving lung metastases."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Dimensional increase of the numerous metastases of both lungs. Regular esophagus. The sternal body presents a sclerotic lesion. The left PICC has its extremity in the right atrium.\nConclusion: Progression of lung metastases."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: Focal pulmonary lesions are not appreciated. Ascites is present. Esophagus and skeleton within limits. No catheters.\nConclusion: Ascites."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
