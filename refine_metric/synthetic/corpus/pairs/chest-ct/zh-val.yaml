# Model-written and model-labelled.
- reference: "Findings: The thorax is symmetrical. A ground glass nodular shadow of about 8 mm is seen in the right middle lobe. A few cord shadows are seen in the right lower lobe. The left pleura is locally hypertrophied. The hili are not large and the heart shadow is normal. A stone is seen in the gallbladder.\nImpression: Ground glass nodule of the middle lobe. Cord foci in the right lower lobe. Left pleural hypertrophy. Gallstone."
  candidates:
    - text: "Findings: An 8 mm non-solid nodule lies in the right middle lobe. Linear bands at the right base. Focal left pleural thickening. Cholelithiasis. Normal heart and hila.\nImpression: Middle lobe ground-glass nodule, right basal bands, left pleural thickening and a gallstone."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A solid nodule of 8 mm in the right middle lobe. Strip shadows in the left lower lobe. Left pleura is thick. The gallbladder has no stone.\nImpression: Solid middle lobe nodule; left lower strip foci; left pleural thickening."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The two lungs are clear without nodule or cord. The pleura is smooth. The heart shadow is enlarged. The gallbladder and liver are normal in density.\nImpression: Enlargement of the heart; no lung lesion."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Compared with the last film, the consolidation shadow in the left upper lobe is larger. A small amount of liquid density is seen in the left chest cavity. Multiple lung bullae are seen in the right upper lobe. The aortic wall is calcified. No enlarged mediastinal lymph nodes, pericardial effusion.\nImpression: Left upper lobe consolidation, progressed. Small left effusion. Right upper lobe bullae. Aortic calcification."
  candidates:
    - text: "Findings: There is airspace disease in the left upper lobe and a small left pleural effusion. Several right apical bullae. Calcified aortic plaque. No adenopathy.\nImpression: Left upper lobe consolidation, small effusion, right bullae and aortic atherosclerosis."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The left upper lobe consolidation is absorbed more than before. A large left effusion is seen. Multiple bullae in the right upper lobe. The aorta is normal.\nImpression: Improving left consolidation; large left effusion; right bullae."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Consolidation of the right lower lobe has become smaller. No pleural fluid and no bulla. The aorta has no calcification. The mediastinal nodes are swollen.\nImpression: Improving right lower lobe consolidation with mediastinal adenopathy."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Struck on the right chest.\nFindings: The cortex of the right 7th and 8th ribs is interrupted, and the broken ends are dislocated. Gas density is seen in the soft tissue of the right chest wall. A little effusion is seen in the right chest cavity. Both lungs are clear. No pneumothorax.\nImpression: Displaced fractures of the right 7th and 8th ribs. Right chest wall emphysema. Small right pleural effusion."
  candidates:
    - text: "History: Blow to the right side of the chest.\nFindings: Right ribs 7 and 8 show displaced fractures. Subcutaneous air tracks along the right chest wall. Small right effusion. Clear lungs.\nImpression: Displaced right rib fractures with subcutaneous emphysema and a small effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Right chest injury.\nFindings: The right 2nd and 3rd ribs are broken without displacement. The chest wall soft tissue is normal. A small effusion is on the right.\nImpression: Undisplaced right upper rib fractures; small right effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The ribs are continuous and the chest wall has no gas. No effusion. A nodule is seen in the left lower lobe. The liver density is reduced.\nImpression: Left lower lobe nodule. Fatty liver."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A space occupying lesion of 38 mm is seen in the left lower lobe. The left hilar lymph nodes are swollen. A low-density nodule is seen in the right thyroid lobe. A cyst is seen in the right kidney. The trachea is unobstructed. The heart shadow is not large, and no pleural effusion is seen.\nImpression: Left lower lobe mass. Left hilar lymph node enlargement. Right thyroid nodule. Right renal cyst."
  candidates:
    - text: "Findings: A 3.8 cm mass occupies the left lower lobe, with left hilar adenopathy. Hypodense right thyroid nodule. Left renal cyst. No effusion.\nImpression: Left lower lobe mass and hilar adenopathy; right thyroid nodule; left kidney cyst."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: A 70 mm mass is in the left lower lobe. The hili are not large and have no swollen nodes. The thyroid is even. Right kidney has a cyst.\nImpression: Left lower lung space occupying; right renal cyst."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No mass is seen in the lungs. The hili, thyroid and kidneys are as usual. The bronchi of the middle lobe are dilated. The heart is normal.\nImpression: Bronchiectasis of the right middle lobe."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The thorax is symmetrical and the mediastinum is in the middle. The lung markings are clear, and the transparency of the lung fields is normal. A 3 mm calcified nodule is seen in the left upper lobe. The hili are not large. The heart and great vessels are normal. No pleural hypertrophy, effusion.\nImpression: Small calcified focus in the left upper lobe, otherwise no abnormality."
  candidates:
    - text: "Findings: A calcified granuloma measuring 3 mm is present in the left upper lobe. The lungs are otherwise clear. Heart, hila, mediastinum and pleura are normal.\nImpression: Tiny left upper lobe granuloma only."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A 3 mm calcified nodule is in the right lower lobe. Lung markings of both sides are increased. The coronary artery is calcified. No effusion.\nImpression: Right lower calcified focus; increased markings; coronary calcification."
      errors: {wrong_location: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: No calcification in the lungs. Both lungs have emphysema. There is a right pleural effusion. The heart is enlarged and the thoracic spine is bent sideways.\nImpression: Emphysema, right effusion, cardiomegaly and scoliosis."
      errors: {omitted_finding: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Flocculent ground glass shadows are seen in both upper lobes. Two solid nodules are seen in the left lower lobe, the larger 7 mm. A small amount of pericardial effusion is seen. The spleen is enlarged. The bronchi are unobstructed. No swollen lymph nodes in the mediastinum, no pleural effusion.\nImpression: Ground glass shadows of both upper lungs. Left lower lobe nodules. Small pericardial effusion. Splenomegaly."
  candidates:
    - text: "Findings: Bilateral upper lobe ground-glass opacity. Five solid nodules in the left lower lobe measure up to 7 mm. A little pericardial fluid. Large spleen.\nImpression: Upper lobe ground glass, left basal nodules, small pericardial effusion and splenomegaly."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Ground glass shadows in both lower lobes. Two solid nodules up to 7 mm in the left lower lobe. The pericardium is normal. Small left pleural effusion. The spleen is big.\nImpression: Bilateral lower ground glass; left nodules; small left pleural effusion; splenomegaly."
      errors: {wrong_location: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Lung fields are clean, with no ground glass or nodule. No fluid around the heart. The spleen is not big. The 9th right rib has an old fracture.\nImpression: Old fracture of the right 9th rib."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The right middle lobe is reduced in volume and atelectatic. The bronchial walls of both lower lobes are thickened. A tracheal diverticulum is seen. The edges of the thoracic vertebrae show bone hyperplasia. The hili are not large, the heart shadow is not large, and the pleura is smooth on both sides.\nImpression: Right middle lobe atelectasis. Bronchial wall thickening in both lower lobes. Tracheal diverticulum. Thoracic vertebral hyperplasia."
  candidates:
    - text: "Findings: Atelectasis of the middle lobe. Bilateral lower lobe peribronchial thickening. A diverticulum arises from the trachea. The spine is normal, as are the heart and pleura.\nImpression: Middle lobe atelectasis, basal bronchial thickening and tracheal diverticulum."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: The left lingual segment is atelectatic. Bronchial walls of both upper lobes are thick. The trachea is normal. Thoracic osteophytes are seen.\nImpression: Lingular atelectasis; upper lobe bronchial thickening; thoracic spurs."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: All lobes are well inflated. The trachea and bronchi are smooth. The vertebrae are regular. A left pneumothorax is seen, and the liver has a cyst.\nImpression: Left pneumothorax; liver cyst."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Pleuritic pain after surgery.\nFindings: Acute emboli are seen in the left lower lobe arteries. There is no right heart strain. Subsegmental atelectasis is present at the right base. A small left pleural effusion is seen. The thyroid contains a 14 mm left nodule. The aorta is normal.\nImpression: Acute left lower lobe pulmonary embolism. Right basal atelectasis. Small left effusion. Left thyroid nodule."
  candidates:
    - text: "History: Postoperative pleuritic chest pain.\nFindings: Fresh thrombus fills left basal pulmonary branches. Normal RV. Right lower lobe atelectatic bands. A little left pleural fluid. Left thyroid nodule of 1.4 cm.\nImpression: Acute left basal PE, right atelectasis, small left effusion and a thyroid nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Pain on breathing after an operation.\nFindings: Acute emboli in the right upper lobe arteries. Right basal atelectasis. Large left effusion. The thyroid is normal.\nImpression: Right upper lobe PE, right atelectasis and large left effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Weight loss.\nFindings: No embolus is found. The lungs, pleura and thyroid are normal. The descending aorta is aneurysmal. Heart size is within normal limits.\nImpression: Aneurysm of the descending aorta. No PE."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The left main artery is normal. Calcified plaque in the proximal circumflex causes moderate stenosis. The distal LAD has a mild stenosis. The right coronary artery is dominant and free of disease. The ascending aorta is dilated at 43 mm. The visible lungs are clear and there is no pericardial fluid.\nImpression: Moderate proximal circumflex stenosis from calcified plaque. Mild distal LAD stenosis. Dilated ascending aorta."
  candidates:
    - text: "Findings: The proximal LCx is moderately narrowed by calcific plaque. Mild narrowing of the proximal LAD. RCA and left main are clear. Ascending aortic ectasia, 4.3 cm.\nImpression: Moderate circumflex and mild proximal LAD stenosis; ectatic ascending aorta."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Soft plaque in the proximal circumflex causes severe stenosis. Mild distal LAD narrowing. The aorta is of normal calibre. The RCA is normal.\nImpression: Severe circumflex stenosis from non-calcified plaque and mild LAD stenosis."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The coronary arteries show no plaque or narrowing. The aorta is normal in size. A moderate pericardial effusion surrounds the heart. The lungs are clear.\nImpression: Normal coronary arteries. Moderate pericardial effusion."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The left ventricle is mildly dilated. The inferior wall is hypokinetic. Subendocardial late enhancement is present in the inferior wall. There is moderate aortic regurgitation. The right ventricle has normal size and function. No thrombus or pericardial effusion is identified, and the atria are not enlarged.\nImpression: Old inferior infarct with hypokinesia. Mild left ventricular dilatation. Moderate aortic regurgitation."
  candidates:
    - text: "Findings: Slight LV enlargement. Reduced inferior wall motion with subendocardial LGE there. The aortic valve leaks moderately. Normal RV and atria.\nImpression: Chronic inferior myocardial infarction and hypokinesis, mildly dilated left ventricle and moderate aortic insufficiency."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Mildly dilated left ventricle. The anterior wall is hypokinetic and shows subendocardial enhancement. All valves are competent. There is no thrombus.\nImpression: Old anterior infarct with hypokinesia and mild LV dilatation."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The left ventricle is normal in size and contraction, with no enhancement. The valves are normal. There is an atrial septal defect. No pericardial fluid.\nImpression: Atrial septal defect; normal left ventricle."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: The right lower lobe mass has decreased to 28 mm. Enlarged mediastinal nodes are also smaller. A new sclerotic lesion is seen in T10. A left chest port ends in the superior vena cava. There is no pleural effusion, and the liver and adrenal glands are normal.\nImpression: Smaller right lower lobe mass and mediastinal adenopathy. New T10 sclerotic lesion."
  candidates:
    - text: "Findings: Right lower lobe mass, now 2.8 cm, has shrunk, as has the mediastinal adenopathy. A sclerotic focus has appeared in T4. Left port with its tip in the SVC.\nImpression: Regressing lung mass and nodes. New sclerotic T4 lesion."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The 28 mm right lower lobe mass has grown. Mediastinal adenopathy has increased. The bones are normal. A left chest port terminates in the SVC.\nImpression: Progression of the lung mass and mediastinal nodes."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: A 55 mm left upper lobe mass is smaller than before. No enlarged nodes, bone lesions or devices. Multiple liver metastases are present. No effusion.\nImpression: Decreasing left upper lobe mass. Hepatic metastases."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Areas of frosted glass of the two lower lobes. Bubble of emphysema of 2 cm of the left apex. Absence of pulmonary embolism. Pericardial effusion of low abundance. Sliding hiatal hernia. No mediastinal adenomegaly, no pleural effusion. The cuts passing by the upper abdomen are without particularity.\nConclusion: Bibasal frosted glass. Left apical bulla. Small pericardial effusion. Hiatal hernia."
  candidates:
    - text: "Findings: Ground-glass opacity in both lower lobes. A 2 cm left apical bulla. Small pericardial effusion. The oesophagus and stomach are normal. No emboli.\nImpression: Bilateral basal ground glass, left apical bulla and small pericardial effusion."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: Bibasal ground-glass change. A 6 cm bulla at the right apex. Large pericardial effusion. Hiatus hernia. The pulmonary arteries are clear.\nImpression: Basal ground glass, right apical bulla, large pericardial effusion and hiatus hernia."
      errors: {wrong_location: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Bilateral pulmonary emboli are present. The lung parenchyma is normal, without ground glass or bullae. No pericardial fluid or hernia. The upper abdomen is unremarkable.\nImpression: Bilateral pulmonary embolism."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Infiltrate in the right upper lobe. Narrow angle effusion on the right. Moderate pulmonary emphysema. Older cover plate fracture of the 8th thoracic vertebra. Heart normal-sized. No suspicious round foci, no enlarged lymph nodes. The central bronchial system is free, and the adrenal glands are slender.\nAssessment: Right upper lobe infiltrate with a small effusion. Moderate emphysema. Old T8 fracture."
  candidates:
    - text: "Findings: Right upper lobe consolidation and a small right pleural effusion. The lungs are moderately emphysematous. Chronic T8 endplate fracture. Normal heart size.\nImpression: Right upper lobe airspace disease, small effusion, moderate emphysema and a remote T8 fracture."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Consolidation in the right upper lobe. No pleural fluid. Minimal emphysema. An acute fracture involves T8. The heart and adrenals are normal.\nImpression: Right upper lobe consolidation, minimal emphysema and acute T8 fracture."
      errors: {omitted_finding: 1, wrong_severity: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The left lower lobe is infiltrated. No effusion or emphysema. Vertebral heights are preserved. There is a right adrenal nodule. The heart is not enlarged.\nImpression: Left lower lobe infiltrate. Right adrenal nodule."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Lung cancer screening.\nFindings: A 6 mm solid nodule in the left lower lobe is unchanged. There is mild paraseptal emphysema in both upper lobes. Moderate coronary calcification is present. The airways are patent. No adenopathy, effusion or suspicious bone lesion is seen.\nImpression: Stable 6 mm left lower lobe nodule. Mild emphysema. Moderate coronary artery calcification."
  candidates:
    - text: "History: Screening for lung cancer.\nFindings: Solid left lower lobe nodule, 6 mm, as before. Slight bilateral upper lobe emphysema. The coronary arteries are severely calcified.\nImpression: Unchanged small nodule, mild emphysema and severe coronary calcification."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Screening CT for lung cancer.\nFindings: The solid left lower lobe nodule has grown to 13 mm. Mild emphysema at both apices. No coronary calcium is seen.\nImpression: Enlarging left lower lobe nodule and mild emphysema."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Fever.\nFindings: No nodule, emphysema or coronary calcification. The middle lobe is consolidated. There is a moderate right pleural effusion. The bones are normal.\nImpression: Middle lobe consolidation with a moderate right effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
