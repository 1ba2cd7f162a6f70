# Model-written and model-labelled.
- reference: "Clinical details: Cirrhosis with increasing breathlessness.\nFindings: There is a large right pleural effusion, larger than on the previous film. Compressive atelectasis affects the right lower lobe. The mediastinum is shifted slightly to the left. The left lung is clear.\nImpression: Enlarging large right pleural effusion."
  candidates:
    - text: "INDICATION: Chronic liver disease, progressive dyspnea.\nFINDINGS: Right pleural fluid has increased and is large in amount, causing mild leftward mediastinal displacement and passive atelectasis of the right lower lobe. No left-sided abnormality.\nIMPRESSION: Interval increase in a large right effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Scarred liver, harder to breathe.\nFindings: A small amount of water lies around the right lung, less than last time. The bottom of the right lung is a bit squashed. The heart and windpipe sit in the middle.\nImpression: A little water around the right lung, getting better."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 2
    - text: "Indication: Motor vehicle collision.\nFindings: Moderate left effusion. Left lower lobe atelectasis. Acute left eighth rib fracture. Midline mediastinum and clear right hemithorax.\nImpression: Left rib fracture with a moderate left effusion."
      errors: {wrong_location: 2, wrong_severity: 1, omitted_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "HISTORY: 4-year-old with five days of fever.\nFINDINGS: A 3 cm rounded opacity in the left lower lobe is most consistent with round pneumonia. The right lung is clear. No pleural fluid. Normal heart size and bones.\nIMPRESSION: Left lower lobe round pneumonia."
  candidates:
    - text: "Clinical history: Preschool child, febrile for nearly a week.\nFindings: In left lower lobe are seeing a round opacity of 30 mm, it probable a pneumonia. No effusion. The heart is normal.\nImpression: Round pneumonia in the left lower lobe."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "**History:** Child with fever for 5 days.\n**Findings:** There is a 6 cm round opacity in the right upper lobe, likely pneumonia. A small right effusion is present. Heart size is normal.\n**Impression:** Right upper lobe pneumonia."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: No focal lung opacity. Anterior mediastinal mass. The trachea is narrowed. Small bilateral pleural effusions. The spleen is enlarged.\nImpression: Mediastinal mass with airway narrowing."
      errors: {omitted_finding: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A left-sided single-lead ICD ends in the right ventricle. Post-CABG changes are present. The heart is severely enlarged. There is mild pulmonary vascular congestion without edema. No effusion.\nImpression: Severe cardiomegaly with mild congestion."
  candidates:
    - text: "FINDINGS: Marked enlargement of the cardiac silhouette. Slight cephalization of flow. Prior coronary bypass. Left pectoral pacemaker with one right ventricular lead. Dry pleural spaces.\nIMPRESSION: Marked cardiomegaly and mild venous hypertension."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Very large heart with mildly engorged vessels. Right chest defibrillator, its lead in the right atrium. Small left pleural effusion. No evidence of previous surgery.\nImpression: Severe cardiac enlargement and mild vascular congestion."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Heart: Mildly enlarged, smaller than previously.\nVessels: Normal.\nLungs: Right upper lobe consolidation.\nDevices: None.\nPostoperative: Bypass grafting.\nImpression: Right upper lobe consolidation."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Positive IGRA, no symptoms.\nFindings: No cavitation, consolidation or nodule is seen. There is no hilar or mediastinal adenopathy. The heart is normal. Costophrenic angles are sharp.\nImpression: No radiographic evidence of active tuberculosis."
  candidates:
    - text: "History: Feels well, but the TB blood test was positive.\nFindings: The lungs look clean, with no holes or spots. The glands in the chest are not swollen. The heart is a normal size.\nImpression: No sign of TB on the picture."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "History: Asymptomatic, positive interferon-gamma assay.\nFindings: Right apical scarring. Calcified left hilar lymph nodes. Mild blunting of the right costophrenic angle. No cavity.\nImpression: No active tuberculosis."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "Indication: Chest trauma.\nFindings: Fractures of the right fourth rib and the right clavicle. Small right pneumothorax. Right mid lung contusion. Soft-tissue gas in the right neck.\nImpression: Right-sided fractures, contusion and pneumothorax."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "INDICATION: ARDS, daily film.\nFINDINGS: Endotracheal tube tip is 3 cm above the carina. Left subclavian catheter terminates in the mid SVC. Enteric tube courses into the stomach. Extensive bilateral airspace opacities have worsened. New pneumomediastinum is present. No pneumothorax.\nIMPRESSION: Worsening bilateral airspace disease and new pneumomediastinum."
  candidates:
    - text: "History: Routine morning radiograph, acute respiratory distress syndrome.\nFindings: Air now outlines the mediastinum, not seen yesterday. Severe consolidation in both lungs has progressed. ETT 6 cm from the carina. Left subclavian line in the SVC; NG tube in the stomach.\nImpression: New mediastinal air. Progressive bilateral consolidation."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The ET tube end 3 cm over carina and gastric tube are into stomach. Right subclavian line tip in the SVC. Extensive airspace opacity of both lung is no changed. Mediastinum is normal.\nImpression: Stable bilateral airspace disease."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, grammar]
      rating: 2
    - text: "**Indication:** ARDS follow-up.\n**Support devices:** The patient has been extubated. Left subclavian catheter ends in the azygos vein. Enteric tube tip in the stomach.\n**Lungs:** Mild bilateral airspace opacities, improved.\n**Mediastinum:** Unremarkable.\n**Impression:** Improving mild airspace disease."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Tearing chest pain radiating to the back.\nFindings: The mediastinum is widened, measuring 10 cm. The trachea is deviated to the right. There is a small left pleural effusion. The lungs are clear and the heart is mildly enlarged.\nImpression: Widened mediastinum, concerning for aortic dissection. Emergency CT angiography is recommended."
  candidates:
    - text: "Indication: Ripping pain from chest to back.\nFindings: Mediastinal width is increased at 10 cm, with rightward tracheal displacement. Slight cardiomegaly. No pleural fluid or lung opacity.\nImpression: Mediastinal widening suspicious for dissection of the aorta; obtain CTA now."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Indication: Dysphagia.\nFindings: Broad mediastinum, 10 cm across, suggestive of aortic dissection. Trachea pushed to the left. Small right effusion. The heart is severely enlarged.\nImpression: Wide mediastinum, probable dissection."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [lesion_description, clinical_history]
      rating: 3
    - text: "History: Severe chest pain going through to the back.\nFindings: Mediastinal contours are normal, with a central trachea. Heart size is normal. There is lingular consolidation. No effusion.\nImpression: Lingular pneumonia."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical history: Cystic fibrosis, increased sputum.\nFindings: There is severe bronchiectasis in both upper lobes. Mucus plugging in the right upper lobe has increased. The lungs are hyperinflated. A left chest port ends in the SVC. No pneumothorax.\nImpression: Severe bronchiectasis with increased right upper lobe mucus plugging."
  candidates:
    - text: "History: CF exacerbation with more secretions.\nFindings: Overexpanded lungs with advanced bilateral upper lobe bronchiectasis. Mucoid impaction is seen in the right upper lobe. Left-sided implanted port, tip in the superior vena cava.\nImpression: Advanced bronchiectasis and right upper lobe mucoid impaction."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Cystic fibrosis, bringing up more phlegm.\nFindings: The air pipes at the bottom of both lungs are slightly stretched wide. More gunk is blocking the pipes at the top of the right lung than before. The lungs are over-puffed.\nImpression: Slightly widened air pipes, with more gunk at the top right."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 3
    - text: "Findings: A right port terminates in the right atrium. Moderate left pneumothorax is new. Lung volumes are normal. The airways are unremarkable.\nImpression: New left pneumothorax."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "FINDINGS: The right hemidiaphragm is moderately elevated. There is linear atelectasis at the right base. Cholecystectomy clips are present. The heart is normal in size. No effusion or pneumothorax.\nIMPRESSION: Elevated right hemidiaphragm with adjacent atelectasis."
  candidates:
    - text: "Findings: Right diaphragm sit moderate high, with above it a discoid atelectasis in base. Clips from gallbladder removal is there. Normal heart and pleura.\nImpression: Raised right hemidiaphragm and right basal atelectasis."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "Findings: Moderate elevation of the left hemidiaphragm, new since the prior exam, with plate-like left basilar atelectasis. Evidence of cholecystectomy. Heart size normal.\nImpression: Newly elevated left hemidiaphragm with basal atelectasis."
      errors: {wrong_location: 2, false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "## Findings\nThe heart is moderately enlarged and there are small bilateral pleural effusions. The lungs are clear. The diaphragm and upper abdomen are normal.\n## Impression\nCardiomegaly with small effusions."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Neutropenic fever, AML.\nFindings: There is a new 2 cm cavitary lesion in the right upper lobe, suspicious for fungal infection. A right PICC ends at the cavoatrial junction. The left lung is clear. No pleural effusion.\nImpression: New right upper lobe cavity, likely fungal infection."
  candidates:
    - text: "History: Leukaemia with fever and low neutrophils.\nFindings: A 20 mm cavity has developed in the right upper lobe, probably infective. Right arm PICC tip at the junction of the SVC and right atrium. Pleura clear.\nImpression: New cavitating right upper lobe lesion, probably infection."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "History: Annual transplant review.\nFindings: Stable 4.5 cm right upper lobe cavity, favored to be fungal. The right PICC turns upward into the internal jugular vein. No effusion.\nImpression: Unchanged probable fungal cavity. Malpositioned PICC."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 2
    - text: "Indication: AML, febrile neutropenia.\nFindings: Mild interstitial edema. Small bilateral effusions. Enlarged heart. No cavity or nodule. Left PICC ending in the axillary vein.\nImpression: Mild pulmonary edema."
      errors: {false_finding: 3, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Clinical details: Mechanical fall, right shoulder pain, 86 years old.\nFindings: There is an acute fracture of the right humeral neck. Old healed left rib fractures are noted. The bones are osteopenic. The aorta is unfolded. The lungs are clear, with no pneumothorax."
  candidates:
    - text: "History: Elderly, tripped and hurt the right shoulder.\nFindings: The top of the right arm bone is freshly broken. Some left ribs were broken long ago and have mended. The bones look thin. The lungs are fine."
      errors: {omitted_finding: 1}
      fails: [completeness, terminology]
      rating: 4
    - text: "HISTORY: Right shoulder injury after a fall.\nFINDINGS: Chronic healed fracture of the proximal right humerus. Acute left rib fractures. Generalized demineralization. Normal aorta. Clear lungs."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Confusion.\nFindings: Left lower lobe have consolidate, and small of effusion at left. Old rib fractures is on right. The humeri are intact and bone density is normal. Tortuous aorta."
      errors: {false_finding: 2, wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "HISTORY: Six-week follow-up of pneumonia.\nFINDINGS: The right middle lobe consolidation has resolved. Minimal linear scarring remains in the right middle lobe. A 4 mm calcified granuloma in the left lower lobe is stable. Heart size is normal.\nIMPRESSION: Resolved pneumonia with minimal residual scarring."
  candidates:
    - text: "Indication: Check for clearing after treated pneumonia.\nFindings: Previous middle lobe airspace disease has cleared, leaving a tiny scar in that lobe. Unchanged 4 mm left lower lobe calcified nodule. Normal heart.\nImpression: Pneumonia has cleared; trace right middle lobe scar."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Pneumonia, interval film at six weeks.\nFindings: Consolidation in the right middle lobe persists. A calcified granuloma of 12 mm is seen in the right upper lobe. Minimal middle lobe scarring.\nImpression: Non-resolving right middle lobe consolidation."
      errors: {false_finding: 1, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "**Findings:**\n- Extensive scarring in the left upper lobe, progressed\n- Moderate left pleural effusion\n- No nodule or granuloma\n\n**Impression:** Moderate left pleural effusion."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 1, omitted_comparison: 0.5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: There has been a left pneumonectomy, with the expected opacification of the left hemithorax. A new 11 mm nodule is present in the right lower lobe. No right effusion. There is mild thoracic scoliosis.\nImpression: New right lower lobe nodule, worrying for metastasis."
  candidates:
    - text: "FINDINGS: The left lung is surgically absent and that hemithorax is opaque. Since the last study an 11 mm right lower lobe nodule has appeared. Right pleural space clear.\nIMPRESSION: New nodule in the right lower lobe, suspicious for metastatic disease."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Opaque left chest after pneumonectomy. Right upper lobe nodule of 25 mm, likely a metastasis. Slight curvature of the thoracic spine.\nImpression: Probable right upper lobe metastasis."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: A huge amount of water has collected around the left lung. The right lung has no spots. The heart is too big. The backbone is straight.\nImpression: Lots of water around the left lung."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "Indication: Sudden right pleuritic pain and hypotension.\nFindings: There is a large right pneumothorax. The mediastinum is shifted to the left. The right hemidiaphragm is depressed. The left lung is clear. No rib fracture.\nImpression: Right tension pneumothorax. Result telephoned to the emergency department."
  candidates:
    - text: "History: Low blood pressure with abrupt right chest pain on inspiration.\nFindings: A very large volume of right pleural air displaces the heart and mediastinum leftward. Ribs intact.\nImpression: Tension pneumothorax on the right."
      errors: {omitted_finding: 0.25}
      fails: []
      rating: 5
    - text: "History: Acute pleuritic right-sided pain, hypotensive.\nFindings: Left lung have big pneumothorax, is push mediastinum to the right. Left diaphragm flattened are.\nImpression: Left tension pneumothorax."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description, grammar]
      rating: 1
    - text: "History: COPD review.\nFindings: Moderate emphysema. Left apical scarring. The pulmonary arteries are enlarged. An old left rib fracture is seen. No pneumothorax or mediastinal shift.\nImpression: Emphysema with no acute finding."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: GP request. Cough for four weeks, non-smoker.\nFindings: Normal heart size and mediastinal contour. The lungs and pleural spaces are clear. The visualised skeleton is unremarkable.\nOpinion: No cause for cough demonstrated."
  candidates:
    - text: "INDICATION: Knee arthroplasty planned.\nFINDINGS: No focal opacity, effusion or pneumothorax. Cardiac silhouette within normal limits. Osseous structures intact.\nIMPRESSION: Normal chest."
      errors: {}
      fails: [clinical_history]
      rating: 4
    - text: "History: A month of coughing in a never-smoker.\nFindings: Mild perihilar bronchial wall thickening. Patchy consolidation in the lingula. Small left effusion. Normal heart.\nImpression: Lingular consolidation with a small effusion."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Cough lasting a month, does not smoke.\nFindings: There is a lump in the top of the right lung. The glands in the middle of the chest are swollen. Water lies around the right lung. One right rib has been eaten away. The heart is too big.\nImpression: A lung lump with swollen glands and a damaged rib."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, terminology]
      rating: 1
- reference: "HISTORY: Postoperative day 1 after esophagectomy.\nFINDINGS: Changes of esophagectomy with gastric pull-through are present. A right chest tube terminates at the apex. There is a tiny right apical pneumothorax. Moderate left lower lobe atelectasis has increased. Small left pleural effusion.\nIMPRESSION: Tiny right pneumothorax. Increased left lower lobe atelectasis."
  candidates:
    - text: "Clinical details: Day one post oesophagectomy.\nFindings: Gastric conduit in the mediastinum. Right intercostal drain with an apical tip, and a small pneumothorax at the right apex. Worsening moderate atelectasis of the left lower lobe, with a small left effusion.\nImpression: Small right apical pneumothorax and worsening left basal atelectasis."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 5
    - text: "Findings: Right thoracostomy tube ends at the lung base. Trace right apical pneumothorax. Moderate left lower lobe atelectasis is worse. Large left effusion. Normal mediastinum.\nImpression: Trace right pneumothorax; progressive left lower lobe atelectasis."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, clinical_history, completeness]
      rating: 3
    - text: "History: First day after esophageal resection.\nFindings: Is status of gastric pull-up. Chest tube on left go to apex. Mild right base atelectasis which it improving. No pneumothorax or pleural fluid.\nImpression: Improving right basal atelectasis."
      errors: {wrong_location: 2, wrong_severity: 1, false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: Lung volumes are low. Hazy opacity at the left base may reflect atelectasis or early pneumonia. There is a possible trace left effusion. The heart size is normal. No pneumothorax.\nImpression: Left basilar atelectasis versus pneumonia."
  candidates:
    - text: "Findings: Hypoinflated lungs. Ill-defined left lower zone density, either atelectatic or infective consolidation from pneumonia. A tiny left pleural effusion is present. Normal heart.\nImpression: Atelectasis or pneumonia at the left base."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "**Findings:** The lungs are well expanded. A hazy right basal opacity could be atelectasis or pneumonia. The costophrenic angles are sharp. Heart size is normal.\n**Impression:** Right basal atelectasis or pneumonia."
      errors: {omitted_finding: 1.75, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Clear lungs of normal volume. Moderate cardiomegaly. Ectatic ascending aorta. Sternotomy wires. No effusion.\nImpression: Cardiomegaly and aortic ectasia."
      errors: {omitted_finding: 2.75, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Toddler with choking episode.\nFindings: A 2.3 cm round metallic foreign body, consistent with a coin, projects over the upper esophagus. The trachea is of normal caliber. The lungs are symmetrically inflated and clear. No pneumomediastinum.\nImpression: Coin in the upper esophagus."
  candidates:
    - text: "History: Small child who choked.\nFindings: A swallowed coin, 23 mm wide, is stuck high up in the food pipe. The windpipe is open and both lungs look fine.\nImpression: Coin stuck at the top of the food pipe."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "Indication: Barking cough.\nFindings: Metallic disc of 1 cm in the lower esophagus. The right lung is hyperinflated. No mediastinal air.\nImpression: Distal esophageal foreign body."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 2
    - text: "History: Witnessed choking in a 2-year-old.\nFindings: No radiopaque foreign body. There is subglottic tracheal narrowing. Right lower lobe consolidation and a small right effusion are seen. Pneumomediastinum is present.\nImpression: Right basal consolidation and pneumomediastinum."
      errors: {omitted_finding: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "CLINICAL HISTORY: Idiopathic pulmonary fibrosis, declining lung function.\nFINDINGS: Severe fibrosis at both lung bases has progressed since last year. Lung volumes are reduced. The heart is mildly enlarged. There is a small hiatal hernia. No superimposed consolidation.\nIMPRESSION: Progressive basal pulmonary fibrosis."
  candidates:
    - text: "History: IPF with falling spirometry.\nFindings: Small lungs with advanced bibasal fibrotic change, more extensive than a year ago. Slight cardiac enlargement. Small hiatus hernia.\nImpression: Worsening fibrosis in the lower lungs."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Known IPF, PFTs worse.\nFindings: There is fibrosis severe in both of upper lobe, it stay same than prior. Lungs volume small. Heart size is normal. Small hiatal hernia.\nImpression: Stable upper lobe fibrosis."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 2
    - text: "Indication: Orthopnea.\nFindings: Mild bibasilar interstitial opacities. The heart is severely enlarged. Moderate bilateral effusions. Normal lung volumes. Small hiatal hernia.\nImpression: Severe cardiomegaly with effusions."
      errors: {omitted_finding: 1.5, wrong_severity: 2, omitted_comparison: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A tracheostomy tube is in the midline trachea. Ventriculoperitoneal shunt tubing crosses the right chest. There is severe dextroscoliosis. Mild atelectasis is present in the left lower lobe. No effusion."
  candidates:
    - text: "Findings: Marked rightward spinal curvature. Well-seated tracheostomy. VP shunt catheter descends over the left hemithorax. Slight left lower lobe atelectasis. Pleural spaces clear."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Airway: Tracheostomy cannula within the trachea.\nLungs: Mild left lower lobe atelectasis.\nSpine: Mild levoscoliosis.\nOther: Nothing further."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: Right upper lobe consolidation is present with a small right effusion. Fusion rods span the thoracic spine, which is severely curved to the right. The left lung is clear. No tubes or catheters."
      errors: {false_finding: 3, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Central line insertion.\nFindings: A new right subclavian central venous catheter courses cranially into the right internal jugular vein. There is a new small right apical pneumothorax. The lungs are otherwise clear. Heart size is normal.\nImpression: Malpositioned central line and small right pneumothorax."
  candidates:
    - text: "Indication: Post CVC placement.\nFindings: The just-inserted right subclavian line heads up the neck, tip in the ipsilateral internal jugular. A small pneumothorax has developed over the right apex. No consolidation.\nImpression: Small right pneumothorax. The line is misplaced and should be resited."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Right subclavian catheter ends in the superior vena cava. No pneumothorax. The lungs are clear and the heart is normal.\nImpression: Satisfactory line position."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
    - text: "History: A drip line was put into a big vein.\nFindings: The new line under the left collarbone ends deep in the pumping chamber of the heart. There is a big air leak around the left lung, which has grown since last time. The heart is too big.\nImpression: Line in too far and a big air leak on the left."
      errors: {wrong_location: 2, wrong_severity: 1, false_comparison: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, terminology]
      rating: 1
- reference: "INDICATION: Lupus, positional chest pain.\nFINDINGS: The cardiac silhouette is markedly enlarged and globular, increased from one month ago, suggesting pericardial effusion. There are small bilateral pleural effusions. The lungs are clear. No vascular congestion.\nIMPRESSION: Enlarging cardiac silhouette, probably pericardial effusion. Echocardiography is advised."
  candidates:
    - text: "History: SLE with chest pain eased by leaning forward.\nFindings: Heart shadow have grew and now very large, like flask, is likely from pericardial fluid. Small left pleural effusion only. No edema.\nImpression: Increasing heart size, suspicious for pericardial effusion."
      errors: {wrong_location: 1}
      fails: [lesion_description, grammar]
      rating: 4
    - text: "History: Hypertension check.\nFindings: Mild cardiomegaly is unchanged. The lungs and pleural spaces are clear.\nImpression: Stable mild cardiomegaly."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1.5}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
    - text: "**Indication:** Positional chest pain in systemic lupus.\n**Findings:** Normal heart size. Bilateral lower lobe consolidation. A large right pleural effusion is new; the left pleural space is clear.\n**Impression:** Bibasal consolidation and a large right effusion."
      errors: {omitted_finding: 1, false_finding: 1, wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical details: Swinging fevers despite antibiotics.\nFindings: There is a moderate loculated left pleural collection, concerning for empyema. Left lower lobe consolidation has improved. The right lung is clear. Heart size is normal.\nImpression: Probable left empyema."
  candidates:
    - text: "HISTORY: Ongoing spiking temperatures on antibiotic treatment.\nFINDINGS: Moderate left pleural effusion. Airspace disease in the left lower lobe is clearing. Normal right lung and heart.\nIMPRESSION: Moderate left pleural effusion."
      errors: {omitted_finding: 0.5}
      fails: [impression_consistency]
      rating: 3
    - text: "History: Fever not settling with antibiotics.\nFindings: Moderate loculated fluid in the left pleural space, likely empyema. Worsening right lower lobe consolidation. Mild cardiomegaly.\nImpression: Suspected empyema on the left."
      errors: {wrong_location: 1, false_comparison: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Findings: Small free effusion in right are present. Lungs is hyperinflate and no have consolidation. Healed left clavicle fracture.\nImpression: Small right effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1.5, false_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "Findings: The cardiomediastinal silhouette is normal. Both lungs are clear. There is no pneumothorax or pleural fluid. No displaced rib fracture is identified.\nImpression: No acute traumatic injury in the chest."
  candidates:
    - text: "Findings: Ribs appear intact. No pleural air or effusion. Slight atelectasis at the left base. Heart and mediastinum unremarkable.\nImpression: No evidence of thoracic trauma."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The left seventh rib is cracked. A little air has leaked out around the left lung, and the bottom of that lung is bruised.\nImpression: Cracked rib, small air leak and bruised lung."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, terminology]
      rating: 1
    - text: "FINDINGS: Widened mediastinum. Moderate left hemothorax. Fractures of the sternum and the left scapula. Endotracheal tube 5 cm above the carina.\nIMPRESSION: Major thoracic injury with mediastinal widening, hemothorax and fractures."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "HISTORY: Hodgkin lymphoma, after two cycles of chemotherapy.\nFINDINGS: The anterior mediastinal mass has decreased and now measures 6 cm. A left chest port terminates in the lower SVC. The right pleural effusion has resolved. The lungs are clear.\nIMPRESSION: Decreased mediastinal mass."
  candidates:
    - text: "Indication: Interim assessment of Hodgkin disease on treatment.\nFindings: Interval shrinkage of the mass in the anterior mediastinum, currently 6 cm. No pleural fluid. Left MediPort tip in the SVC. No lung opacity.\nImpression: Smaller anterior mediastinal mass."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 5
    - text: "Indication: Myasthenia gravis.\nFindings: A 10 cm anterior mediastinal mass has enlarged. Right-sided port ends in the SVC. Previous right effusion has cleared.\nImpression: Growing mediastinal mass."
      errors: {wrong_severity: 1, false_comparison: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 1
    - text: "### History\nHodgkin lymphoma on chemotherapy.\n### Findings\n- Normal mediastinal contours\n- Multiple nodules in both lungs\n- Moderate right effusion\n- Mild cardiomegaly\n- No indwelling catheter\n### Impression\nBilateral lung nodules and right effusion."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
