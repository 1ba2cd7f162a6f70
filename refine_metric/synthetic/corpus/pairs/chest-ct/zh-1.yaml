# Model-written and model-labelled.
- reference: "Findings: The thorax is symmetrical and the trachea is centered. The lung markings of both lungs are increased. A solid nodular shadow of about 6 mm is seen in the right upper lobe (Se3, Im48). Cord shadows are seen in the left lower lobe. The hili are not large. The heart shadow is normal. No pleural effusion.\nImpression: Solid nodule of the right upper lobe. Fibrous foci in the left lower lobe. Increased lung texture."
  candidates:
    - text: "Findings: Bronchovascular markings are prominent bilaterally. The right upper lobe holds a 6 mm solid nodule. Linear scarring lies in the left lower lobe. Heart and hila are normal, and the pleural spaces are dry.\nImpression: Right upper lobe solid nodule, left basal scarring and prominent markings."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Texture of the two lungs is heavy. A 14 mm solid nodule is seen in the left upper lobe. The lower lobes are clear. Mediastinum is in the middle, and the heart is not large.\nImpression: Left upper lobe nodule; increased lung markings."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The lung texture is clear and natural. No nodule or cord shadow is seen. The heart shadow is enlarged, and liquid density is seen in the right chest cavity.\nImpression: Heart enlargement and right pleural effusion."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Patchy and flocculent high-density shadows with blurred edges are seen in the right lower lobe. A small amount of liquid density shadow is seen in the right chest cavity. The left pleura is hypertrophied. No enlarged lymph nodes in the mediastinum. The liver density is diffusely reduced. A dense nodule is seen in the gallbladder.\nImpression: Right lower lobe pneumonia. Small right pleural effusion. Left pleural hypertrophy. Fatty liver. Gallstone."
  candidates:
    - text: "Findings: Ill-defined right lower lobe opacity with a small effusion on that side. Left pleural thickening. The liver is steatotic. The gallbladder looks normal.\nImpression: Right lower lobe pneumonia, small right effusion, thickened left pleura and hepatic steatosis."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: Flaky fuzzy shadows in the left lower lobe. Large amount of right pleural effusion. Left pleura is thickened. Liver density is low. A stone is seen in the right kidney.\nImpression: Left lower lobe pneumonia; large right effusion; left pleural thickening; fatty liver; right kidney stone."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The right lower lobe shows patchy shadows. Both pleurae are smooth, without effusion. Multiple swollen lymph nodes are in the mediastinum. Liver and gallbladder are not special.\nImpression: Pneumonia of the right lower lobe with mediastinal lymph node enlargement."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
- reference: "History: Chest pain after a fall.\nFindings: The cortex of the left 5th and 6th ribs is discontinuous, without dislocation. A small amount of gas shadow is seen in the left chest cavity. Patchy ground glass shadows are seen in the left lower lobe. The mediastinum is centered. The heart is not large.\nImpression: Undisplaced fractures of the left 5th and 6th ribs. Small left pneumothorax. Contusion of the left lower lung."
  candidates:
    - text: "History: Fell, now with chest pain.\nFindings: Nondisplaced breaks of left ribs 8 and 9. A small pneumothorax is present on the left. Hazy left lower lobe opacity reflects bruised lung.\nImpression: Left eighth and ninth rib fractures, small left pneumothorax and left lower lobe contusion."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Thoracic pain following a fall.\nFindings: The left 5th and 6th ribs are broken with dislocated ends. A large amount of gas is in the left chest. Both lung fields are clear.\nImpression: Displaced left rib fractures and large left pneumothorax."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Cough for one week.\nFindings: Each rib is continuous. No gas in the chest cavity. Multiple bullae at the right apex. The coronary arteries are calcified. The remaining lungs are clear.\nImpression: Right apical bullae; coronary calcification."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Compared with the film of six months ago, the ground glass nodule in the left upper lobe is enlarged, now about 12 mm. A calcified nodule is seen in the right lower lobe. The bronchi are unobstructed. No swollen mediastinal lymph nodes, pleural effusion. A round cyst is seen in the left lobe of the liver.\nImpression: Left upper lobe ground glass nodule, larger than before. Right lower lobe calcified focus. Liver cyst."
  candidates:
    - text: "Findings: A 12 mm non-solid nodule lies in the left upper lobe. There is a calcified granuloma in the right lower lobe and a simple cyst in the left hepatic lobe. No adenopathy.\nImpression: Left upper lobe ground-glass nodule, right granuloma and hepatic cyst."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The 12 mm solid nodule of the left upper lobe is the same as before. Calcified nodule in the right lower lobe. A cyst is seen in the left kidney; the liver is even.\nImpression: Stable left upper lobe solid nodule. Right lung calcification. Left renal cyst."
      errors: {wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Ground glass nodule of 5 mm in the right middle lobe, smaller than the front. No calcification in the lungs. Bilateral pleural effusion. The liver has no abnormal density.\nImpression: Shrinking middle lobe nodule. Effusion on both sides."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The two sides of the thorax are symmetrical. The texture of both lungs is clear, the transparency is normal, and no abnormal density shadow is seen. The trachea and bronchi are unobstructed. The hili are not large. The heart shadow and great vessels are normal. No pleural hypertrophy, effusion. Spot calcification is seen in the right liver.\nImpression: No obvious abnormality of the chest. Calcification focus in the liver."
  candidates:
    - text: "Findings: Lungs are clear and the airways patent. Normal heart, hila and mediastinum. No pleural fluid or thickening. A punctate calcification is noted in the right hepatic lobe.\nImpression: Normal chest CT, with an incidental liver calcification."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The markings of both lungs are increased and disordered. The right pleura is hypertrophied. Heart shadow is not large. The scanned liver is uniform, without calcification.\nImpression: Increased lung texture; right pleural hypertrophy."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A space occupying lesion is in the left lower lobe. The right hilum is large. Pericardial effusion and left pleural effusion are seen. The upper abdomen has no special.\nImpression: Left lung mass, right hilar enlargement, pericardial and left pleural effusion."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The transparency of both lungs is increased, with multiple wall-less lucent areas. A thin-walled cystic lucent shadow of 3 cm is seen at the right apex. The bronchi of the left lower lobe are dilated. The main pulmonary artery is widened to 35 mm. Calcified plaques are seen in the aorta. No pleural effusion.\nImpression: Emphysema of both lungs. Right apical bulla. Left lower lobe bronchiectasis. Widened pulmonary artery. Aortic sclerosis."
  candidates:
    - text: "Findings: Bilateral emphysema with a 3 cm bulla in the right apex. Bronchiectasis involves the right lower lobe. The pulmonary trunk is dilated at 35 mm. Calcific aortic atheroma.\nImpression: Emphysema, right apical bulla, right basal bronchiectasis, enlarged pulmonary artery and aortic atherosclerosis."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Both lungs are emphysematous. A 7 cm bulla occupies the right lung tip. The bronchi are not expanded. The pulmonary artery is normal in width. The aortic wall is calcified.\nImpression: Emphysema with right apical bulla; aortic calcification."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: Lung transparency normal is. Left lower lobe see bronchus expand. Right middle lobe have consolidation shadow. Big vessel all no abnormal, wall no calcify. Pleura is smooth being.\nImpression: Left lower bronchiectasis, middle lobe consolidation."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: A lobulated soft tissue mass of 45 mm is seen in the right upper lobe. Multiple enlarged lymph nodes are seen in the mediastinum. A moderate amount of effusion is seen in the right chest cavity. The left adrenal gland has a nodule. The T7 vertebral body shows bone destruction. The left lung is clear.\nImpression: Right upper lobe space occupying, lung cancer is considered. Mediastinal lymph node enlargement. Right pleural effusion. Left adrenal nodule. T7 bone destruction."
  candidates:
    - text: "Findings: Right upper lobe mass, 4.5 cm, with several enlarged mediastinal nodes and a moderate right effusion. Left adrenal nodule. Lytic lesion in T7.\nImpression: Probable right upper lobe carcinoma with mediastinal adenopathy, right effusion, a left adrenal nodule and a destructive T7 lesion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A 45 mm mass is in the right lower lobe. Mediastinal nodes are swollen. Medium right pleural effusion. Adrenals are normal. Bone destruction of T11.\nImpression: Right lower lobe lung cancer is likely, with mediastinal adenopathy, effusion and T11 destruction."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A mass of 20 mm is seen in the right upper lobe. The mediastinum has no swollen lymph nodes. No effusion. Adrenal glands and bones show no abnormality.\nImpression: Right upper lobe lung cancer is considered, with no other lesion."
      errors: {wrong_severity: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Compared with the previous CT, the patchy shadows in both lower lobes are absorbed and reduced. The small left pleural effusion is newly seen. The heart shadow is enlarged. The coronary arteries are calcified. The trachea is unobstructed, and no enlarged lymph nodes are seen in the mediastinum.\nImpression: Infection of both lower lungs, better than before. New small left effusion. Heart enlargement. Coronary calcification."
  candidates:
    - text: "Findings: Bilateral lower lobe opacities have partly cleared. There is a small left pleural effusion. Cardiomegaly and coronary artery calcium are present. No adenopathy.\nImpression: Improving bibasal infection. Small left effusion. Enlarged heart with coronary calcification."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The shadows of the two lower lobes are more than before. A new small effusion is in the right chest. The heart is not large. Calcified coronary walls.\nImpression: Progress of bilateral lower lung infection; new right effusion; coronary calcification."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Patchy shadows in the two upper lobes have increased. No pleural effusion. Heart and coronary arteries are normal. The thyroid has a low-density nodule.\nImpression: Worsening infection of both upper lungs. Thyroid nodule."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Head: Spot low-density shadows are seen in the left basal ganglia. The sulci are widened and deepened. The midline is centered.\nChest: Cord shadows are seen in the right middle lobe. Bilateral pleura is hypertrophied. The heart shadow is not large. No effusion in the chest cavity.\nImpression: Lacunar infarction of the left basal ganglia. Brain atrophy. Fibrous focus of the right middle lobe. Bilateral pleural hypertrophy."
  candidates:
    - text: "Findings: Left basal ganglia lacunes and generalised cerebral volume loss, with no shift. A fibrotic band crosses the middle lobe. The pleura is thickened on both sides.\nImpression: Left basal ganglia lacunar infarcts, cerebral atrophy, middle lobe scar and bilateral pleural thickening."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Small low-density foci in the left thalamus. Sulci are not wide. Fibrous cord in the right middle lobe. Only the left pleura is thick.\nImpression: Lacunar infarction of the left thalamus. Middle lobe fibrous focus. Left pleural thickening."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A crescent high-density shadow is under the right skull plate. The brain substance and sulci are normal. Both lungs are clear and the pleura is smooth.\nImpression: Right subdural hematoma. No abnormality in the chest."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Three solid nodules are seen in the right lower lobe, the largest about 5 mm. The remaining lung fields are clear. The hili are not large and the mediastinum is centered. The left lobe of the thyroid has a low-density nodule. A punctate dense shadow is seen in the right kidney. Bone hyperplasia of the thoracic vertebrae.\nImpression: Multiple small nodules of the right lower lobe. Left thyroid nodule. Right kidney stone. Thoracic spine degeneration."
  candidates:
    - text: "Findings: A single 5 mm solid nodule sits in the right lower lobe. Hypodense left thyroid nodule. Tiny right renal calculus. Thoracic osteophytes.\nImpression: Solitary right lower lobe nodule, left thyroid nodule, right nephrolithiasis and thoracic spondylosis."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Three ground glass nodules up to 5 mm in the right lower lobe. The right thyroid lobe has a low-density nodule. A tiny stone in the left kidney. Vertebral margins are hyperplastic.\nImpression: Right lower lobe ground glass nodules; right thyroid nodule; left renal stone; thoracic degeneration."
      errors: {wrong_severity: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: There are three little lumps, up to 5 mm, in the bottom part of the right lung. The neck gland, kidneys and backbone look fine. The heart is too big and there are stones in the gallbladder.\nImpression: Little right lung lumps, a big heart and gallstones."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "History: Low fever and night sweats.\nFindings: Patchy shadows and a thick-walled cavity of 22 mm are seen in the left upper lobe. Tree bud signs are scattered in the left lower lobe. Calcified lymph nodes are seen in the mediastinum. The right lung is clear. No pleural effusion, thickening.\nImpression: Secondary tuberculosis of the left upper lobe with cavity. Bronchial dissemination in the left lower lobe. Mediastinal lymph node calcification."
  candidates:
    - text: "History: Sweats at night and mild fever.\nFindings: Left upper lobe opacity contains a 2.2 cm thick-walled cavity. Tree-in-bud nodularity in the left lower lobe. The mediastinum is normal.\nImpression: Cavitary left upper lobe tuberculosis with endobronchial spread to the lower lobe."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "History: Fever, night sweating.\nFindings: Patchy shadows with a 22 mm cavity in the left upper lobe. The lower lobes are clear. No mediastinal calcification. A left pleural effusion is seen.\nImpression: Left upper lobe cavitary tuberculosis with left pleural effusion."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "History: Health examination.\nFindings: Both lungs are clean, without patch, hollow or nodule shadows. The mediastinum has no lymph nodes. The ascending aorta is widened and there is a hiatal hernia.\nImpression: Ascending aortic dilatation; esophageal hiatus hernia."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: After resection of the left lower lobe, no soft tissue mass is seen at the stump. A small amount of effusion in the left chest cavity is less than before. A 4 mm nodule in the right middle lobe is the same as before. An infusion port is seen in the right chest wall, with the tip in the superior vena cava.\nImpression: Postoperative left lower lobe. Left effusion reduced. Stable right middle lobe nodule."
  candidates:
    - text: "Findings: Left lower lobectomy with a clean stump. The small left effusion has decreased. Middle lobe nodule of 4 mm, unchanged. A right chest port ends in the SVC.\nImpression: Left lower lobectomy, improving left effusion and stable 4 mm middle lobe nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The left lower lobe has been removed. Small left effusion is more than before. The right middle lobe nodule is 4 mm and newly seen. The right port tip is in the right atrium.\nImpression: After left lower lobectomy; increasing effusion; new middle lobe nodule."
      errors: {false_comparison: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: After right upper lobe resection, a soft tissue mass is seen at the cut edge. No effusion on either side. The middle lobe has no nodule. No catheter shadow.\nImpression: Right upper lobectomy with a mass at the stump."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Grid shadows and honeycomb shadows are seen under the pleura of both lower lungs. The lower lobe bronchi on both sides are pulled and dilated. The esophagus is dilated. A small amount of pericardial effusion is seen. The hili are not large, and there is no pleural effusion.\nImpression: Interstitial fibrosis of both lower lungs with traction bronchiectasis. Esophageal dilatation. Small pericardial effusion."
  candidates:
    - text: "Findings: Bibasal subpleural reticulation and honeycombing, with traction bronchiectasis in both lower lobes. Patulous, dilated oesophagus. Moderate pericardial fluid.\nImpression: Bibasal pulmonary fibrosis and traction bronchiectasis, a dilated oesophagus and a moderate pericardial effusion."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Net-like and honeycomb changes in both lower lungs with widened lower lobe bronchi. The esophagus and pericardium are normal. A small left pleural effusion is seen.\nImpression: Fibrosis and bronchiectasis of both lower lungs. Small left pleural effusion."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: The lung interstitium is normal and the bronchi are not wide. A calcified nodule is in the right upper lobe. The esophagus walks normally. No pericardial fluid. The spleen is big.\nImpression: Right upper lobe calcified nodule; splenomegaly."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The heart shadow is obviously enlarged. Ground glass shadows and thickened interlobular septa are seen around the hila of both lungs. A moderate amount of water-like density is seen in both chest cavities, and the lower lobes of both lungs are incompletely expanded. The trachea is unobstructed. No bone destruction is seen.\nImpression: Heart enlargement. Pulmonary edema of both lungs. Bilateral moderate pleural effusion with atelectasis of both lower lobes."
  candidates:
    - text: "Findings: Cardiomegaly. Bilateral perihilar ground-glass opacity with septal lines. Moderate effusions on both sides. The airways are patent and the bones intact.\nImpression: Enlarged heart, bilateral pulmonary oedema and moderate bilateral pleural effusions."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, completeness]
      rating: 4
    - text: "Findings: The heart is not large. Perihilar ground glass shadows and septal thickening in the two lungs. A trace of effusion only on the left. Both lower lobes are partly atelectatic.\nImpression: Bilateral pulmonary edema; trace left effusion; bilateral lower lobe atelectasis."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Heart size is acceptable. The lung fields are clear and fully expanded, apart from a 9 mm nodule in the left upper lobe. The chest cavity has no fluid.\nImpression: Nodule of the left upper lobe, follow-up is recommended."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The bone cortex of the right 4th rib is twisted, with callus. The T12 vertebral body is wedge-shaped flattened. Strip shadows are seen in the lingual segment of the left lung. The gallbladder is absent after surgery. The heart shadow and great vessels are normal. No pneumothorax, pleural effusion.\nImpression: Old fracture of the right 4th rib. Compression fracture of T12. Strip foci in the left lingual segment. After cholecystectomy."
  candidates:
    - text: "Findings: An acute fracture crosses the right fourth rib. T12 is wedged. Linear opacity in the lingula. The gallbladder has been removed. No pleural air or fluid.\nImpression: Acute right fourth rib fracture, T12 compression fracture, lingular band and cholecystectomy."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Healed fracture of the left 4th rib. The T8 vertebra is compressed. Cord shadows in the left tongue segment. The gallbladder is normal in size.\nImpression: Old left rib fracture; T8 compression fracture; lingual cord foci."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The ribs and vertebrae are complete. The lungs are clear. Several stones are in the gallbladder. A small amount of gas is seen in the right chest cavity.\nImpression: Gallbladder stones. Small right pneumothorax."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The lung markings are clear and no abnormal density is seen in both lungs. A soft tissue nodule of about 18 mm with a smooth edge is seen in the anterior mediastinum. The hili are not large. The heart is normal. A cystic low-density shadow of 25 mm is seen in the left kidney. A small accessory spleen is seen.\nImpression: Anterior mediastinal nodule. Left renal cyst. Accessory spleen."
  candidates:
    - text: "Findings: Clear lungs. There is a well-defined 1.8 cm anterior mediastinal nodule. The left kidney contains a 2.5 cm cyst, and a small splenule is noted. Normal heart.\nImpression: Nodule in the anterior mediastinum, left kidney cyst and splenule."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A smooth 18 mm nodule is seen in the right lower lobe. The mediastinum is clear. A 25 mm cyst is in the right kidney. Small accessory spleen.\nImpression: Right lung nodule. Right renal cyst. Accessory spleen."
      errors: {false_finding: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Both lungs have emphysema. The mediastinum shows no occupying lesion. The liver has a 25 mm cyst. Kidneys and spleen are not special. The heart is not large.\nImpression: Emphysema of two lungs; liver cyst."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Multiple nodules of different sizes are seen in both lungs, more and larger than before, the biggest about 16 mm. Multiple low-density shadows are seen in the liver. The right breast is absent. The right axilla has enlarged lymph nodes. The heart is not large. No pleural effusion.\nImpression: After right mastectomy. Metastases of both lungs, progressed. Multiple liver metastases are considered. Right axillary lymph node enlargement."
  candidates:
    - text: "Findings: Right mastectomy. Numerous bilateral lung nodules have grown, now up to 16 mm. Several hypodense hepatic lesions. Enlarged left axillary nodes.\nImpression: Progressive pulmonary metastases, probable liver metastases and left axillary adenopathy after right mastectomy."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The many nodules in both lungs are smaller than before, the largest 16 mm. The liver is uniform. The right breast has been removed. No axillary nodes are swollen.\nImpression: Right mastectomy; bilateral lung metastases, improved."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The lung fields have no nodules. The left breast is absent after surgery. The liver and armpits are normal. A large effusion is in the left chest cavity.\nImpression: After left mastectomy. Large left pleural effusion."
      errors: {omitted_finding: 3, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Physical examination.\nFindings: The thorax is symmetrical, and the mediastinum and trachea are centered. Both lung fields are clear with natural markings. No nodular shadow, patchy shadow is seen. The bronchi of each lobe are unobstructed. The hili are not large. The heart shadow is not large. The pleura is not thickened. The ribs are complete.\nImpression: No obvious abnormality on chest CT plain scan."
  candidates:
    - text: "History: Routine health check.\nFindings: The lungs are clear, apart from a possible tiny nodule in the left upper lobe. Airways, hila, heart, pleura and ribs are normal.\nImpression: Questionable tiny left upper lobe nodule."
      errors: {false_finding: 0.75}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 4
    - text: "History: Check-up.\nFindings: Cord shadows are seen in the right middle lobe. The left pleura is hypertrophied. The aorta has calcified plaques. The heart shadow is normal.\nImpression: Middle lobe cord foci; left pleural hypertrophy; aortic calcification."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: Consolidation of the left lower lobe and a right upper lobe bulla are seen. The heart shadow is increased. The mediastinal lymph nodes are swollen. The right 6th rib is discontinuous.\nImpression: Left consolidation, right bulla, cardiomegaly, adenopathy and rib fracture."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "Findings: A part-solid nodule of 15 mm with burrs is seen in the right lower lobe. Localized emphysema is seen in the left upper lobe. The ascending aorta is widened, about 44 mm. The liver density is reduced. The trachea is unobstructed, the hili are not large, and no effusion is seen in the chest cavity.\nImpression: Mixed ground glass nodule of the right lower lobe. Left upper lobe emphysema. Ascending aortic dilatation. Fatty liver."
  candidates:
    - text: "Findings: Spiculated 15 mm subsolid nodule with a solid component in the right lower lobe. Focal left upper lobe emphysema. The ascending aorta is ectatic at 4.4 cm. Hepatic steatosis.\nImpression: Right lower lobe part-solid nodule, focal emphysema, dilated ascending aorta and steatosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A smooth solid nodule of 15 mm is in the right lower lobe. Left upper lobe emphysema. The descending aorta is widened to 44 mm. The liver is normal.\nImpression: Solid right lower lobe nodule; left emphysema; descending aortic dilatation."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 4 mm part-solid nodule is seen in the left lower lobe. The transparency of the lungs is even. The aorta is not wide. The liver has normal density.\nImpression: Small mixed nodule in the left lower lobe."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Sudden dyspnea.\nFindings: Acute filling defects are present in the right lower lobe segmental arteries. The right ventricle is dilated. A wedge-shaped peripheral opacity lies in the right lower lobe. There is a small right pleural effusion. The aorta is normal and there is no adenopathy.\nImpression: Acute right lower lobe pulmonary emboli with a pulmonary infarct, right ventricular enlargement and a small effusion."
  candidates:
    - text: "History: Abrupt breathlessness.\nFindings: Fresh clot fills segmental branches to the right lower lobe, with a subpleural wedge of infarcted lung beyond. Enlarged right ventricle. A little right pleural fluid.\nImpression: Acute right basal PE and infarct, dilated RV, small right effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Sudden shortness of breath.\nFindings: Chronic thrombus is seen in the left lower lobe arteries. The ventricles are of normal size. Right lower lobe infarct and small right effusion.\nImpression: Chronic left lower lobe embolism. Right basal infarct and small effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Acute dyspnoea.\nFindings: The pulmonary arteries opacify normally. Heart chambers are not enlarged. The lungs and pleural spaces are clear. A moderate hiatal hernia is seen.\nImpression: No pulmonary embolism. Moderate hiatal hernia."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: No filling defect is seen in the pulmonary arteries to the subsegmental level. There is consolidation in the left lower lobe. Mild centrilobular emphysema affects both upper lobes. A 13 mm subcarinal node is enlarged. The heart is of normal size, with no pericardial or pleural fluid.\nImpression: No pulmonary embolism. Left lower lobe pneumonia. Mild emphysema. Enlarged subcarinal node."
  candidates:
    - text: "Findings: Negative for embolus. Left lower lobe airspace disease. Severe emphysema in both upper lobes. Subcarinal adenopathy measures 13 mm. No effusions.\nImpression: Left basal pneumonia, severe emphysema and subcarinal adenopathy, without PE."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Emboli are present in the left upper lobe arteries. The right lower lobe is consolidated. Slight bilateral upper lobe emphysema. No enlarged nodes.\nImpression: Left pulmonary embolism, right lower lobe pneumonia and mild emphysema."
      errors: {false_finding: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: A saddle embolus is present. The lungs are normal, without consolidation or emphysema. Mediastinal nodes are not enlarged. There is a large pericardial effusion.\nImpression: Saddle pulmonary embolism and large pericardial effusion."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Left main: Patent.\nLAD: Non-calcified plaque in the proximal segment causes severe stenosis.\nCircumflex: No plaque or stenosis.\nRCA: Dominant. Calcified plaque in the mid segment causes mild stenosis.\nOther: The heart is of normal size. A 5 mm nodule is seen in the right middle lobe.\nImpression: Severe proximal LAD stenosis from soft plaque. Mild mid RCA stenosis from calcified plaque. Small middle lobe nodule."
  candidates:
    - text: "Findings: Soft plaque tightly narrows the proximal left anterior descending artery. Calcific plaque mildly narrows the mid right coronary. Left main and LCx are normal. The visible lungs are clear.\nImpression: High-grade proximal LAD stenosis and mild RCA stenosis."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: Calcified proximal LAD plaque gives mild stenosis. Calcified plaque in the mid RCA gives severe stenosis. The circumflex is clear. Middle lobe nodule, 5 mm.\nImpression: Severe RCA and mild LAD stenosis. Small lung nodule."
      errors: {wrong_severity: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: All coronary arteries are smooth and widely patent, with no plaque. The heart is not enlarged. A 5 mm nodule lies in the middle lobe. The ascending aorta is dilated.\nImpression: Normal coronaries. Dilated ascending aorta. Small lung nodule."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Heart failure, viability assessment.\nFindings: The left ventricle is severely dilated, with severely reduced systolic function. Transmural late enhancement involves the anterior wall. A 12 mm thrombus lies at the left ventricular apex. There is mild mitral regurgitation. The right ventricle and pericardium are normal.\nImpression: Old anterior infarct with a severely dilated and impaired left ventricle, apical thrombus and mild mitral regurgitation."
  candidates:
    - text: "History: Cardiac failure; is the myocardium viable?\nFindings: Marked LV enlargement and severe systolic impairment. Full-thickness anterior wall LGE. Apical LV clot of 12 mm. Slight mitral incompetence.\nImpression: Chronic anterior myocardial infarction, severe LV dilatation and dysfunction, LV thrombus and mild MR."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Heart failure, viability study.\nFindings: Severely dilated left ventricle with mildly reduced function. Transmural enhancement of the inferior wall. No thrombus. Mild mitral regurgitation.\nImpression: Old inferior infarct, dilated LV with mild dysfunction, and mild mitral regurgitation."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Palpitations.\nFindings: Left ventricular size and function are normal. No late enhancement or thrombus. Mild mitral regurgitation is seen. There is a moderate pericardial effusion.\nImpression: Moderate pericardial effusion and mild mitral regurgitation."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Biventricular volumes and ejection fractions are normal. There is myocardial edema and subepicardial late enhancement in the lateral wall of the left ventricle. A small pericardial effusion is present. The aortic valve is bicuspid, without stenosis. The atria are of normal size and no thrombus is seen.\nImpression: Acute myocarditis of the lateral wall. Small pericardial effusion. Bicuspid aortic valve."
  candidates:
    - text: "Findings: Ventricular function is preserved. The lateral wall is oedematous and enhances subepicardially. A little pericardial fluid. The aortic valve has three normal cusps.\nImpression: Acute lateral wall myocarditis with a small pericardial effusion."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, completeness]
      rating: 4
    - text: "Findings: Edema and subepicardial enhancement affect the anterior wall. Large pericardial effusion. The aortic valve is bicuspid and severely stenotic. Ventricular volumes are normal.\nImpression: Acute anterior myocarditis, large pericardial effusion and severe bicuspid aortic stenosis."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Myocardial signal is normal, with no enhancement. The pericardium is dry and the aortic valve trileaflet. The left atrium is dilated and contains thrombus.\nImpression: Left atrial enlargement with atrial thrombus."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A spiculated 24 mm solid nodule in the left upper lobe has grown since the prior CT. There is a new enlarged left hilar node. Moderate emphysema is present. A 15 mm right adrenal adenoma is unchanged. No pleural effusion or bone lesion is seen.\nImpression: Enlarging left upper lobe nodule with new left hilar adenopathy. Moderate emphysema. Stable right adrenal adenoma."
  candidates:
    - text: "Findings: The irregular solid left upper lobe nodule is larger, at 2.4 cm. Left hilar lymphadenopathy has appeared. Moderately emphysematous lungs. Right adrenal adenoma, 1.5 cm.\nImpression: Growing left upper lobe nodule, new left hilar adenopathy, emphysema and a right adrenal adenoma."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Spiculated solid nodule of 24 mm in the left upper lobe, stable. An enlarged left hilar node is present. Moderate emphysema. A 15 mm adenoma is seen in the left adrenal.\nImpression: Stable left lung nodule with hilar adenopathy, emphysema and left adrenal adenoma."
      errors: {false_comparison: 1, omitted_comparison: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A 9 mm solid nodule in the right upper lobe has shrunk. The hila are normal. No emphysema. Both adrenal glands are unremarkable, as are the bones and pleura.\nImpression: Decreasing small right upper lobe nodule."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Tearing chest pain.\nFindings: An intimal flap is seen in the ascending aorta, which is dilated to 52 mm. There is a moderate pericardial effusion. A small left pleural effusion is present with left lower lobe atelectasis. The pulmonary arteries are patent. No pneumothorax.\nImpression: Dissection of a dilated ascending aorta. Moderate pericardial effusion. Small left effusion and basal atelectasis."
  candidates:
    - text: "History: Ripping pain in the chest.\nFindings: The ascending aorta is dissected and enlarged at 5.2 cm. Moderate fluid surrounds the heart. Small left pleural effusion. The lungs are clear.\nImpression: Ascending aortic dissection and dilatation with moderate pericardial and small left pleural effusions."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "History: Severe tearing chest pain.\nFindings: A dissection flap is confined to the descending aorta. The ascending aorta is dilated to 52 mm. No pericardial fluid. Small right effusion. Left lower lobe atelectasis.\nImpression: Descending aortic dissection, dilated ascending aorta, small right effusion and left atelectasis."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: The aorta is of normal calibre, with no flap. The pericardium is normal. There is a small left effusion. Emboli are seen in the right pulmonary artery. Both lungs are fully aerated.\nImpression: Right pulmonary embolism and small left effusion."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Cylindrical bronchiectasis is present in the right middle lobe, with mucus plugging. Tree-in-bud nodules are seen in the right lower lobe. There is mosaic attenuation in both lungs. A small hiatal hernia is noted. The heart is normal, and there is no adenopathy or effusion.\nImpression: Middle lobe bronchiectasis and mucus plugging. Right lower lobe tree-in-bud nodularity. Mosaic attenuation. Small hiatal hernia."
  candidates:
    - text: "Findings: The middle lobe airways are dilated and contain mucoid impaction. Centrilobular branching nodules in the right lower lobe. Bilateral mosaic pattern. Small sliding hiatus hernia.\nImpression: Middle lobe bronchiectasis with plugging, right basal tree-in-bud, mosaic lungs and a small hiatus hernia."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Middle lobe bronchiectasis without plugging. Tree-in-bud nodules in the left upper lobe. Both lungs show mosaic attenuation. A large hiatal hernia is present.\nImpression: Bronchiectasis, left upper lobe tree-in-bud, mosaic attenuation and large hiatal hernia."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: The airways are of normal calibre and clear. Lung attenuation is uniform, with no nodules. There is a small hiatal hernia. The thyroid is enlarged.\nImpression: Goitre and small hiatal hernia. Normal lungs."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Asymmetric septal hypertrophy measures 21 mm. There is patchy mid-wall late enhancement in the septum. The left atrium is moderately enlarged. Moderate mitral regurgitation is present. Left ventricular ejection fraction is normal at 68%. The right ventricle is normal and there is no pericardial effusion.\nImpression: Hypertrophic cardiomyopathy with septal enhancement. Moderate left atrial enlargement and moderate mitral regurgitation."
  candidates:
    - text: "Findings: The septum is thickened to 21 mm and shows patchy LGE. Moderately dilated left atrium. Mild mitral insufficiency. Systolic function is preserved.\nImpression: HCM with septal late enhancement, moderate left atrial dilatation and mild mitral regurgitation."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Septal hypertrophy of 21 mm with patchy enhancement. The right atrium is moderately enlarged, the left normal. Moderate tricuspid regurgitation; the mitral valve is competent. Small pericardial effusion.\nImpression: Hypertrophic cardiomyopathy with septal enhancement, right atrial enlargement, tricuspid regurgitation and small pericardial effusion."
      errors: {wrong_location: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: Wall thickness is normal and nothing enhances. The atria and valves are normal. The right ventricle is dilated. There is no fluid around the heart.\nImpression: Isolated right ventricular enlargement, with no cardiomyopathy."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: The endotracheal tube ends 4 cm above the carina. Diffuse ground-glass opacity in both lungs has worsened. There is a new small right pneumothorax. Pneumomediastinum is also new. The heart is of normal size. No pleural effusion or pulmonary embolus is identified.\nImpression: Worsening bilateral ground-glass opacity. New small right pneumothorax and new pneumomediastinum. Satisfactory endotracheal tube."
  candidates:
    - text: "Findings: ETT tip is 4 cm from the carina. Widespread bilateral ground glass has progressed. A small right pneumothorax has developed. There is mediastinal air.\nImpression: Progressive ground-glass change, new small right pneumothorax, and pneumomediastinum. Tube well placed."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The endotracheal tube enters the right main bronchus. Diffuse bilateral ground-glass opacity is improving. New small left pneumothorax and new pneumomediastinum.\nImpression: Malpositioned tube. Improving ground glass. New left pneumothorax and mediastinal gas."
      errors: {wrong_location: 2, false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: No tubes are present. The bilateral diffuse ground-glass opacity is unchanged. No pleural or mediastinal air. Moderate bilateral effusions and cardiomegaly are seen.\nImpression: Stable ground glass, with effusions and an enlarged heart."
      errors: {omitted_finding: 3, false_comparison: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Atypical chest pain.\nFindings: The calcium score is zero. The coronary arteries arise normally and the circulation is right dominant. The left main, LAD, circumflex and right coronary arteries show no plaque or stenosis. A short myocardial bridge covers the mid LAD. Cardiac chambers, pericardium and visible lungs are normal.\nImpression: No coronary atherosclerosis. Myocardial bridge of the mid LAD."
  candidates:
    - text: "History: Chest pain, not typical of angina.\nFindings: No coronary calcium, plaque or narrowing. The mid left anterior descending artery takes a brief intramyocardial course. Heart and lungs are unremarkable.\nImpression: Mid LAD bridging in otherwise normal coronary arteries."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Atypical pain in the chest.\nFindings: Calcified plaque is present in the circumflex. The right coronary artery has a moderate stenosis. The LAD runs an entirely epicardial course.\nImpression: Circumflex plaque and moderate RCA stenosis."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Syncope.\nFindings: The right coronary artery is occluded. A stent lies in the circumflex. The LAD is normal. The left ventricle is dilated and there is a right pleural effusion.\nImpression: RCA occlusion, circumflex stent, dilated LV and right effusion."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A loculated left pleural collection has thick enhancing walls and contains gas. The left lower lobe is consolidated. A left chest drain is in place. Several enlarged mediastinal nodes measure up to 14 mm. The right lung is clear. The heart and pericardium are normal.\nImpression: Left empyema with a drain in place. Left lower lobe consolidation. Mediastinal lymphadenopathy."
  candidates:
    - text: "Findings: Left-sided empyema with gas locules and an enhancing rind, drained by a left pleural catheter. Airspace disease fills the left lower lobe. No enlarged nodes.\nImpression: Drained left empyema and left lower lobe consolidation."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: A gas-containing, rim-enhancing loculated collection lies in the right pleural space, with a right drain. The right lower lobe is consolidated. Multiple mediastinal nodes reach 14 mm.\nImpression: Right empyema with drain, right basal consolidation and mediastinal adenopathy."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The pleural spaces are clear, with no tubes. There is no consolidation or adenopathy. A 3 cm mass is seen in the right upper lobe. Normal heart size.\nImpression: Right upper lobe mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Focus of parenchymal condensation of the middle lobe. Micronodule of 3 mm of the left lower lobe. Right pleural effusion of low abundance. Absence of mediastinal adenomegaly. No pericardial effusion. Calcified atheroma of the aortic arch. On the bone window, absence of suspicious lesion.\nConclusion: Pneumopathy of the middle lobe with a small right effusion. Left lower micronodule. Aortic atheroma."
  candidates:
    - text: "Findings: The right middle lobe is consolidated, with a small effusion on that side. A 3 mm left lower lobe nodule is present. The arch shows calcified plaque. No adenopathy.\nImpression: Middle lobe pneumonia, small right effusion, tiny left basal nodule and aortic atherosclerosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Consolidation of the lingula. Left lower lobe nodule measuring 11 mm. Small right pleural effusion. The aorta is normal, and the bones are intact.\nImpression: Lingular pneumonia, left lower lobe nodule and small right effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No condensation or nodule. Left pleural effusion of great abundance. Mediastinal adenomegalies are present. Calcified atheroma of the aortic arch. No suspicious bone lesion.\nConclusion: Large left effusion, mediastinal adenopathy and aortic atheroma."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Condition after sternotomy. Size-constant round focus of 7 mm in the right upper lobe. Dystelectases in both lower lobes. No pneumonic infiltrates, no effusion. Heart moderately enlarged. Pronounced coronary sclerosis. No pathologically enlarged lymph nodes. The co-recorded upper abdominal organs are inconspicuous.\nAssessment: Unchanged right upper lobe round focus. Bibasal dystelectases. Moderate cardiomegaly and severe coronary sclerosis."
  candidates:
    - text: "Findings: Median sternotomy. The 7 mm right upper lobe nodule has enlarged. Bibasilar atelectasis. Moderate cardiomegaly with heavy coronary calcification. No pleural fluid.\nImpression: Growing right upper lobe nodule, basal atelectasis, moderate cardiomegaly and severe coronary disease."
      errors: {false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Stable 7 mm nodule in the right upper lobe. Atelectasis at both bases. The heart is normal in size. Minimal coronary calcium. The sternum is intact and unoperated.\nImpression: Stable nodule, bibasal atelectasis and minimal coronary calcification."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Sternal wires. No nodule or atelectasis. The left upper lobe is infiltrated. Heart size and coronary arteries are normal. No enlarged nodes or effusion.\nImpression: Left upper lobe infiltrate after sternotomy."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Road traffic collision.\nFindings: There are displaced fractures of the right 3rd to 6th ribs. A moderate right hemothorax is present. Patchy ground-glass opacity in the right upper lobe represents contusion. The sternum has an undisplaced fracture. The aorta is intact. No pneumothorax or mediastinal hematoma.\nImpression: Displaced right 3rd to 6th rib fractures, moderate right hemothorax, right upper lobe contusion and sternal fracture."
  candidates:
    - text: "History: Car crash.\nFindings: Right ribs three through six are broken and displaced. Moderate blood in the right pleural space. Contused right upper lobe. Nondisplaced sternal break. Normal aorta.\nImpression: Right rib and sternal fractures with moderate haemothorax and upper lobe contusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Motor vehicle accident.\nFindings: Displaced fractures of the right 9th and 10th ribs. Small right hemothorax. Right upper lobe contusion. The sternum is normal. No pneumothorax.\nImpression: Right lower rib fractures, small hemothorax and lung contusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Traffic collision.\nFindings: Left 3rd to 6th ribs is fracture displace. Left side have pneumothorax. Lung no contusion, pleura no blood. Sternum are good and aorta normal being.\nImpression: Left rib fracture with pneumothorax is."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: The stent in the proximal LAD is patent. The mid right coronary artery is occluded. There is moderate stenosis of the circumflex. The left main is normal. The inferior wall of the left ventricle is thinned. No intracardiac thrombus or pericardial effusion is seen, and the included lungs are clear.\nImpression: Patent LAD stent. Mid RCA occlusion. Moderate circumflex stenosis. Inferior wall thinning."
  candidates:
    - text: "Findings: Proximal LAD stent without restenosis. Total occlusion of the mid RCA. The LCx is severely narrowed. Thin inferior myocardium. Normal left main.\nImpression: Occluded RCA, severe circumflex stenosis, a patent LAD stent and a thinned inferior wall."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: A patent stent lies in the proximal RCA. The mid LAD is occluded. Moderate circumflex narrowing. Myocardial thickness is normal throughout. No thrombus.\nImpression: LAD occlusion, patent RCA stent and moderate circumflex stenosis."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No stents are seen. The RCA and circumflex are widely patent. Wall thickness is normal. A thrombus lies in the left atrial appendage. The lungs are clear.\nImpression: Left atrial appendage thrombus; unobstructed coronaries."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Both hila and the mediastinum contain multiple enlarged lymph nodes. Numerous small perilymphatic nodules are present in both upper lobes. There is no fibrosis or pleural fluid. The spleen is mildly enlarged. A 4 mm stone lies in the left kidney. The heart is normal.\nImpression: Hilar and mediastinal adenopathy and upper lobe nodules, consistent with sarcoidosis. Mild splenomegaly. Left renal calculus."
  candidates:
    - text: "Findings: Bilateral hilar and mediastinal lymphadenopathy with many small nodules along the lymphatics of both upper lobes. Slightly big spleen. The kidneys are normal.\nImpression: Nodal and pulmonary disease in keeping with sarcoid. Mild splenic enlargement."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: Enlarged mediastinal and bilateral hilar nodes. Multiple small nodules in both lower lobes. The liver is mildly enlarged, and the spleen is normal. A 4 mm left renal stone.\nImpression: Probable sarcoidosis. Mild hepatomegaly. Left nephrolithiasis."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: No lymphadenopathy or lung nodules. A right pleural effusion and coronary calcification are present. The spleen and kidneys are unremarkable. Heart size is normal.\nImpression: Right pleural effusion. Coronary atherosclerosis."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Eccentric chronic thrombus lines the right main pulmonary artery. The pulmonary trunk is dilated to 38 mm. The right atrium is enlarged. Both lungs show mosaic perfusion. There is a small pericardial effusion. No acute embolus, consolidation or pleural effusion is seen.\nImpression: Chronic right pulmonary thromboembolism with a dilated pulmonary trunk, right atrial enlargement, mosaic perfusion and a small pericardial effusion."
  candidates:
    - text: "Findings: Old mural clot in the right pulmonary artery. Main PA enlarged, 3.8 cm. Dilated right atrium. Bilateral mosaic attenuation. A little pericardial fluid.\nImpression: Chronic right-sided PE, enlarged main pulmonary artery and right atrium, mosaic lungs and small pericardial effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Acute embolus in the right main pulmonary artery. The trunk is dilated at 38 mm. The left atrium is enlarged. Mosaic perfusion bilaterally. No pericardial fluid.\nImpression: Acute right PE, dilated pulmonary trunk, left atrial enlargement and mosaic perfusion."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Pulmonary arteries are normal in size and free of clot. The heart chambers are normal. Lung density is even. There is a small pericardial effusion and a T6 compression fracture.\nImpression: Small pericardial effusion. T6 fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Calcified pleural plaques are present on both sides. A rounded subpleural opacity with a comet tail in the right lower lobe is round atelectasis. Mild reticulation is seen at both lung bases. The aortic valve is heavily calcified. No effusion, mass or adenopathy. The upper abdomen is normal.\nImpression: Bilateral calcified pleural plaques. Right lower lobe round atelectasis. Mild basal reticulation. Severe aortic valve calcification."
  candidates:
    - text: "Findings: Bilateral calcific plaques of the pleura. Rounded atelectasis in the left lower lobe. Slight bibasal reticular change. Dense, extensive calcium in the aortic valve.\nImpression: Pleural plaques, left basal round atelectasis, mild reticulation and severe aortic valve calcification."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Calcified plaques on both pleural surfaces. The right lower lobe has round atelectasis. No interstitial change. The mitral valve is heavily calcified. Small left effusion.\nImpression: Pleural plaques, round atelectasis, severe mitral calcification and small left effusion."
      errors: {omitted_finding: 1, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: The lining of the lungs is smooth and the lungs themselves look healthy. The heart valves have no chalk in them. The glands in the middle of the chest are swollen.\nImpression: Swollen glands in the middle of the chest."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
