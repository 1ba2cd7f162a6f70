# Model-written and model-labelled.
- reference: "HISTORY: Nursing home resident with lethargy and fever.\nFINDINGS: New consolidation is seen in the lingula, compatible with pneumonia. The heart is moderately enlarged. There is exaggerated thoracic kyphosis. No pleural effusion or pneumothorax.\nIMPRESSION: Lingular pneumonia."
  candidates:
    - text: "Clinical details: Drowsy and pyrexial, from a care home.\nFindings: Lingular airspace shadowing has developed and is likely pneumonic. Moderate cardiomegaly. Kyphotic thoracic spine. The pleural spaces are clear.\nImpression: Pneumonia in the lingula."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Febrile, lethargic, lives in a nursing facility.\nFindings: Right upper lobe are consolidate, it suggest for pneumonia. Heart moderately large. The spine is normally aligned.\nImpression: Right upper lobe pneumonia."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 2
    - text: "Indication: Hip fracture, preoperative.\nFindings: Clear lungs. Mild cardiomegaly. Moderate right pleural effusion. Old left rib fractures. Spine unremarkable.\nImpression: Moderate right effusion."
      errors: {omitted_finding: 2, wrong_severity: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Indication: Out-of-hospital cardiac arrest.\nFindings: The endotracheal tube is high, 8 cm above the carina. The enteric tube ends at the gastroesophageal junction. Moderate bilateral perihilar edema is present. There are acute fractures of the left fourth and fifth ribs. No pneumothorax.\nImpression: High endotracheal and enteric tubes, both of which should be advanced. Moderate edema."
  candidates:
    - text: "History: Resuscitated after arrest in the community.\nFindings: ETT lies too proximal, 8 cm from the carina. NG tip only reaches the GE junction. Moderate central pulmonary oedema on both sides. No fracture seen.\nImpression: Advance the ETT and NG tube. Moderate pulmonary oedema."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "**Findings:**\n- Endotracheal tube 4 cm above the carina\n- Enteric tube in the gastric body\n- Mild perihilar edema bilaterally\n- Acute left 4th and 5th rib fractures\n\n**Impression:** Tubes in good position. Mild edema."
      errors: {wrong_severity: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 2
    - text: "History: Heart stopped before reaching hospital.\nFindings: The breathing tube has slipped into the right main airway. The lungs are dry. The right fourth and fifth ribs have old mended breaks. A big air leak surrounds the right lung. The stomach tube stops where the gullet meets the stomach.\nImpression: Big air leak on the right, and the breathing tube is in too far."
      errors: {wrong_location: 2, omitted_finding: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "Clinical details: Palpitations, otherwise well.\nFindings: The heart is of normal size and shape. The lungs are normally expanded and clear. No effusion. The mediastinum is central.\nImpression: Normal appearances."
  candidates:
    - text: "INDICATION: Healthy patient aware of a racing heartbeat.\nFINDINGS: Unremarkable cardiomediastinal silhouette. No airspace disease or pleural abnormality.\nIMPRESSION: No acute findings."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Palpitations.\nFindings: Moderate cardiomegaly. Mitral annular calcification. Upper lobe venous diversion. No pleural fluid.\nImpression: Cardiomegaly with venous congestion."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Smoker with wheeze.\nFindings: Lungs has severe emphysema. In right upper lobe a nodule 2 cm are see. Left basal atelectasis, small left effusion and a wedge fracture of T8.\nImpression: Emphysema and right upper lobe nodule."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, grammar]
      rating: 1
- reference: "FINDINGS: Mild interstitial edema has improved since yesterday. Small bilateral effusions have also decreased. The heart remains moderately enlarged. A transcatheter aortic valve is in place.\nIMPRESSION: Improving edema and effusions."
  candidates:
    - text: "Findings: There is less water in the lungs than yesterday, and only a mild amount is left. The small pools of water under both lungs have shrunk. The heart is still moderately big. A man-made aortic valve is seen.\nImpression: The water in and around the lungs is clearing."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "Findings: TAVR prosthesis. Moderate cardiomegaly. There is mild pulmonary oedema and a small effusion on the right only.\nImpression: Mild oedema with a small right effusion."
      errors: {omitted_comparison: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Lungs: Severe edema, progressed.\nPleura: Large effusions bilaterally, increased.\nHeart: Moderately enlarged.\nHardware: None.\nImpression: Worsening edema and effusions."
      errors: {wrong_severity: 2, false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Renal cell carcinoma, surveillance after nephrectomy.\nFindings: A new 18 mm nodule is present in the right middle lobe. The left hilum is enlarged. Surgical clips project over the left upper abdomen. No effusion or bone destruction.\nImpression: New right middle lobe nodule, suspicious for metastasis. Left hilar enlargement."
  candidates:
    - text: "Indication: Follow-up of resected kidney cancer.\nFindings: Since the last study a 9 mm middle lobe nodule has appeared on the right. Bulky left hilum. Left upper quadrant clips. Pleura and bones are normal.\nImpression: Probable new right middle lobe metastasis and a prominent left hilum."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Indication: Chronic cough.\nFindings: An 18 mm right middle lobe nodule, likely metastatic, is stable. Right hilar enlargement. Upper abdomen unremarkable.\nImpression: Stable presumed metastasis. Enlarged right hilum."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 2
    - text: "History: Post-nephrectomy RCC monitoring.\nFindings: No pulmonary nodules. Normal hila. Mild cardiomegaly with an unfolded aorta. No surgical material.\nImpression: No metastases. Mild cardiomegaly."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical history: 15-year-old, tall and thin, sudden left chest pain.\nFindings: There is a moderate left pneumothorax. A small bleb is seen at the left apex. No mediastinal shift. The right lung is clear.\nImpression: Moderate left pneumothorax without tension."
  candidates:
    - text: "History: Slim teenager with abrupt pain on the left of the chest.\nFindings: Left pleural space have air of moderate size. Mediastinum staying in midline is. Lungs otherwise normal.\nImpression: Moderate left-sided pneumothorax, no tension."
      errors: {omitted_finding: 1}
      fails: [completeness, grammar]
      rating: 4
    - text: "Findings: Tiny right pneumothorax with a small right apical bulla. The heart and mediastinum are central.\nImpression: Tiny right pneumothorax."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 1
    - text: "**History:** Adolescent with acute left chest pain.\n**Findings:** Both lungs are fully expanded, with no pneumothorax or bleb. There is left lower lobe consolidation, a small left effusion and mild scoliosis.\n**Impression:** Left lower lobe pneumonia."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Port not aspirating.\nFindings: The right chest port catheter has migrated, and its tip is in the azygos vein. There is a right breast implant. Mild scarring is seen at the left base. No pneumothorax."
  candidates:
    - text: "History: No blood return from the Port-a-Cath.\nFindings: Right-sided port with its tip displaced into the azygos. Slight left lower zone scar. Right mammary prosthesis. The pleural spaces are normal."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Chemo port will not draw blood.\nFindings: The tube from the port on the right ends nicely in the big vein above the heart. There is a little scar at the bottom of the right lung. Nothing else shows up."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness, terminology]
      rating: 1
    - text: "History: Febrile neutropenia.\nFindings: Left port terminates at the cavoatrial junction. Right upper lobe consolidation. Small right effusion. Clear left lung. Soft tissues unremarkable."
      errors: {wrong_location: 1, false_finding: 2, omitted_finding: 2}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: There is lobulated pleural thickening encasing the right lung, suspicious for mesothelioma. A moderate right pleural effusion is present. The right hemithorax shows volume loss. Calcified plaques are seen on the left diaphragmatic pleura.\nImpression: Suspected right mesothelioma with effusion."
  candidates:
    - text: "FINDINGS: Nodular circumferential right pleural rind, concerning for mesothelioma, with a contracted right lung. Large right effusion. Left basal pleural calcification.\nIMPRESSION: Probable mesothelioma on the right with pleural fluid."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Lobular right pleural thickening, likely mesothelioma. Moderate right effusion has increased. Lung volumes are preserved. The left pleura is normal.\nImpression: Likely right mesothelioma and effusion."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: Heart are enlarge moderate. On left is effusion small, right pleura it smooth. No calcification. Both lungs are of normal volume.\nImpression: Cardiomegaly and a small left effusion."
      errors: {false_finding: 1, wrong_location: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "INDICATION: COPD exacerbation.\nFINDINGS: The lungs are markedly hyperinflated. A 7 cm bulla occupies the right apex. There is mild bronchial wall thickening in both lower lobes. No consolidation or pneumothorax. Heart size is normal.\nIMPRESSION: Hyperinflation and right apical bulla. No pneumonia."
  candidates:
    - text: "Clinical details: Flare of chronic obstructive airways disease.\nFindings: Severely overexpanded lungs. Right upper zone bulla of 7 cm. Slight bibasal peribronchial cuffing. No focal infection; normal heart.\nImpression: Overinflated lungs with a right apical bulla."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Worsening of COPD.\nFindings: Mild hyperinflation. There is a 3 cm bulla at the left apex. Lower lobe bronchial walls are mildly thickened on both sides.\nImpression: Mild hyperinflation and a left apical bulla."
      errors: {wrong_severity: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Moderate right apical pneumothorax. Lung volumes are normal. Left lower lobe consolidation. Airways unremarkable.\nImpression: Right pneumothorax."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: Regurgitation and difficulty swallowing.\nFindings: The oesophagus is markedly dilated. Patchy right lower zone opacity is likely due to aspiration. The left lung is clear. Heart size is normal. No pleural fluid.\nImpression: Dilated oesophagus with probable right basal aspiration."
  candidates:
    - text: "History: Food comes back up and is hard to swallow.\nFindings: The gullet is stretched very wide. A smudge at the bottom of the right lung is probably from food going down the wrong way. The heart is fine.\nImpression: Very wide gullet, and food has probably gone into the right lung."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "INDICATION: Fall.\nFINDINGS: Mild esophageal dilation. Patchy left basilar opacity, probably aspiration. Trace left effusion.\nIMPRESSION: Mildly dilated esophagus and left basilar aspiration."
      errors: {wrong_severity: 1, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 2
    - text: "Indication: Dysphagia with regurgitation.\nFindings: The lungs are clear and no esophageal distension is seen. Aneurysm of the descending aorta. Moderate cardiomegaly. Sternal wires.\nImpression: Aortic aneurysm and cardiomegaly."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "HISTORY: Day 3 after right upper lobectomy.\nFINDINGS: Right upper lobectomy changes are present. The right chest tube is at the apex. A small right pneumothorax has increased. Extensive right chest wall subcutaneous emphysema is new. The left lung is clear.\nIMPRESSION: Increasing right pneumothorax with new subcutaneous emphysema."
  candidates:
    - text: "Indication: Third postoperative day, RUL resection.\nFindings: Post-lobectomy appearance of the right upper chest with an apical drain. The right pneumothorax is small but larger than before. Marked surgical emphysema in the right chest wall.\nImpression: Enlarging right pneumothorax and chest wall emphysema."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Recent right upper lobectomy.\nFindings: Right upper lobe was resect. Drain of right tip in apex. Small pneumothorax right have getting smaller. Mild right subcutaneous air is unchanged.\nImpression: Improving pneumothorax and stable soft-tissue air."
      errors: {false_comparison: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, grammar]
      rating: 2
    - text: "History: Empyema drainage.\nFindings: Left basal chest tube. Moderate left pleural effusion. No pneumothorax or soft-tissue gas. The right hemithorax is normal.\nImpression: Left effusion with a drain in place."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: No focal consolidation is present. The pleural spaces are clear. The cardiac silhouette and pulmonary vessels are within normal limits. No acute osseous abnormality.\nImpression: No active disease."
  candidates:
    - text: "Findings: Lungs is with no opacities and heart not are enlarged. No effusion or pneumothorax. Bones intact.\nImpression: Normal chest."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "**Findings:** Low lung volumes. Mild degenerative change of both shoulders. Calcified aortic knob. No consolidation.\n**Impression:** No acute cardiopulmonary process."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "Findings: The heart is very big and the lungs are waterlogged. Water has pooled under both lungs. There is a heart-pacing box in the left chest and wires in the breastbone.\nImpression: Big heart with water in and around the lungs."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, terminology]
      rating: 1
- reference: "Indication: Ex-premature infant, 3 months old, oxygen dependent.\nFindings: Coarse interstitial opacities throughout both lungs are unchanged, consistent with chronic lung disease of prematurity. Right upper lobe atelectasis is new. A nasogastric tube ends in the stomach. A ductal ligation clip is present.\nImpression: New right upper lobe atelectasis on a background of bronchopulmonary dysplasia."
  candidates:
    - text: "History: Former preterm baby still needing oxygen at three months.\nFindings: Stable diffuse bilateral coarse markings of BPD. Atelectasis has developed in the right upper lobe. Feeding tube tip in the duodenum. PDA clip.\nImpression: BPD with new right upper lobe atelectasis."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Widespread coarse reticulation in both lungs, in keeping with BPD, has worsened. New left lower lobe atelectasis. Gastric tube in the stomach.\nImpression: Progressive BPD and new left basal atelectasis."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 2
    - text: "History: Oxygen requirement in an infant born early.\nFindings: Both lungs are clear. The heart is enlarged. NG tube terminates in the mid oesophagus. No clips.\nImpression: Cardiomegaly. High NG tube."
      errors: {omitted_finding: 3, false_finding: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "HISTORY: Prostate cancer with rising PSA.\nFINDINGS: Widespread sclerotic lesions in the ribs and spine have progressed, consistent with metastases. There is a small left pleural effusion. The aorta is tortuous. The lungs are clear.\nIMPRESSION: Progressive osseous metastases."
  candidates:
    - text: "Clinical details: PSA climbing, known prostatic carcinoma.\nFindings: Diffuse osteoblastic deposits in the vertebrae and ribs are more numerous than before. Unfolded aorta. Possible small left effusion. No lung lesion.\nImpression: Worsening bone metastases."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "History: Prostate malignancy, biochemical progression.\nFindings: Increasing diffuse sclerotic skeletal metastases. Moderate right pleural effusion. The aorta is normal.\nImpression: Progression of skeletal metastatic disease."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "History: Shortness of breath after a flight.\nFindings: Bones is all normal. Wedge opacity at right base, likely a infarct it is. Enlarged pulmonary arteries. No effusion. Normal aorta.\nImpression: Probable right pulmonary infarct."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "Findings: The left lower lobe is collapsed. There is a small left pleural effusion. A right internal jugular catheter ends in the right atrium. The right lung is clear.\nImpression: Left lower lobe collapse. Deep central line; withdraw by 4 cm."
  candidates:
    - text: "FINDINGS: Right IJ line extends too far, into the right atrium. Left lower lobe atelectasis with a small amount of adjacent pleural fluid.\nIMPRESSION: Left lower lobe atelectasis. Retraction of the central catheter is suggested."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Lobar collapse of the right lower lobe. Small right effusion. The right jugular line is well sited in the SVC.\nImpression: Right lower lobe collapse. Satisfactory line."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Both lungs are fully open. A lot of water has newly gathered around the right lung. No drip lines are seen.\nImpression: Lots of new water on the right."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "Clinical details: Stonemason, progressive exertional dyspnoea.\nFindings: Numerous small nodules are present in both upper zones. The hilar nodes are calcified bilaterally. There is mild upper lobe volume loss on both sides. Heart size is normal.\nImpression: Upper zone nodularity in keeping with silicosis."
  candidates:
    - text: "HISTORY: Stone cutter, increasingly short of breath with activity.\nFINDINGS: Both upper lobes are slightly contracted and studded with small nodular opacities. Eggshell calcification of lymph nodes at each hilum. No cardiomegaly.\nIMPRESSION: Upper lung nodules, likely silicosis."
      errors: {}
      fails: []
      rating: 5
    - text: "**History:** Works with stone; worsening breathlessness.\n**Findings:** Many small nodules at both lung bases, suggestive of silicosis. The hila are normal. Lung volumes are preserved.\n**Impression:** Basal nodules, probably pneumoconiosis."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Moderate interstitial oedema with bilateral small effusions. No nodules, nodal calcification or volume loss.\nImpression: Pulmonary oedema."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Indication: Severe influenza on venovenous ECMO.\nFindings: A right jugular ECMO cannula ends in the right atrium. The endotracheal tube is 5 cm above the carina. Severe diffuse bilateral consolidation is unchanged. A small left pneumothorax is new.\nImpression: New small left pneumothorax. Unchanged severe consolidation."
  candidates:
    - text: "History: Flu with respiratory failure, VV ECMO.\nFindings: Small pneumothorax have newly appear at left. Both lung stays extensive consolidated all over. ETT 5 cm from the carina. ECMO cannula via the right neck, tip in the SVC.\nImpression: New small left pneumothorax; persistent extensive consolidation."
      errors: {wrong_location: 1}
      fails: [lesion_description, grammar]
      rating: 4
    - text: "History: Post lung transplant.\nFindings: Right IJ ECMO cannula in the right atrium. Tracheal tube tip 2 cm above the carina. Severe widespread airspace disease in both lungs is improving. No pneumothorax.\nImpression: Improving bilateral airspace disease."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
    - text: "Indication: Influenza, extracorporeal support.\nDevices: ET tube 5 cm above the carina.\nLungs: Mild right lower lobe consolidation only.\nPleura: Large right pneumothorax, new.\nImpression: New large right pneumothorax and mild right basal consolidation."
      errors: {omitted_finding: 1, wrong_location: 2, wrong_severity: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: There is a calcified granuloma in the right upper lobe. Calcified right hilar nodes are also present. Anterior cervical fusion hardware is partly seen. The heart is normal and there is no consolidation."
  candidates:
    - text: "Findings: Benign calcified nodule in the right upper lobe with ipsilateral hilar nodal calcification. No airspace disease or cardiomegaly."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A tiny chalky spot sits low in the left lung. Some glands at the root of the left lung are chalky too. Metalwork joins the neck bones. The heart is a bit big."
      errors: {wrong_location: 2, false_finding: 1}
      fails: [lesion_description, terminology]
      rating: 3
    - text: "FINDINGS: Left lower lobe airspace disease. Small left effusion. No calcification in the lungs or hila. No hardware."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Seizure, unable to move the left arm.\nFindings: The left glenohumeral joint is dislocated. There is faint right lower lobe opacity, possibly aspiration. A vagal nerve stimulator overlies the left chest. No pneumothorax or rib fracture.\nImpression: Left shoulder dislocation. Possible right basal aspiration."
  candidates:
    - text: "Indication: Left arm immobile following a fit.\nFindings: The left humeral head is out of the glenoid. Left-sided VNS generator. Subtle haziness in the right lower lobe could be aspirated material. Ribs and pleura are intact.\nImpression: Dislocated left shoulder; query aspiration at the right base."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Right shoulder are dislocate. Opacity extensive in right lower lobe, maybe is aspiration. No implanted device.\nImpression: Right shoulder dislocation and possible aspiration."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness, grammar]
      rating: 2
    - text: "History: Convulsion, cannot lift the left arm.\nFindings: Both shoulders are in joint. The lungs are clear. A left-sided pacemaker is present. Moderate cardiomegaly.\nImpression: Cardiomegaly."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "INDICATION: Baseline before biologic therapy for psoriasis.\nFINDINGS: The lungs are free of nodules, scarring and consolidation. Hilar contours are normal. The heart is not enlarged. There is no pleural disease.\nIMPRESSION: Normal baseline radiograph."
  candidates:
    - text: "History: Screening prior to starting a biologic for psoriasis.\nFindings: Borderline heart size. Clear lungs, hila and costophrenic angles.\nImpression: No acute abnormality."
      errors: {false_finding: 0.75}
      fails: [lesion_description]
      rating: 4
    - text: "History: Haemoptysis.\nFindings: Right lower lobe bronchiectasis. A 1 cm nodule in the left upper zone. Right apical pleural thickening.\nImpression: Bronchiectasis and an indeterminate nodule."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 2
    - text: "### Indication\nPsoriasis, pre-biologic work-up.\n### Findings\n- Bibasal fibrosis\n- Mediastinal lymphadenopathy\n- Cardiomegaly\n- Small right effusion\n- Osteopenia\n### Impression\nFibrosis, adenopathy and cardiomegaly."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Clinical details: Ovarian cancer, indwelling pleural catheter not draining.\nFindings: A tunnelled pleural catheter lies at the left base. The left pleural effusion is large and has increased. There is left lower lobe atelectasis. A small right effusion is stable.\nImpression: Increasing large left effusion despite the catheter."
  candidates:
    - text: "History: Cancer of the ovary; the chest drain has stopped working.\nFindings: A lot of water surrounds the left lung, more than last time, and it squashes the bottom part of that lung. The drain tube sits low on the left. The right side is dry.\nImpression: More water around the left lung, now a large amount, even with the drain."
      errors: {omitted_finding: 1}
      fails: [completeness, terminology]
      rating: 4
    - text: "INDICATION: Blocked pleural drain, ovarian carcinoma.\nFINDINGS: Large left effusion, larger than before, with left lower lobe atelectasis. Left pleural catheter tip at the apex. Moderate right effusion is new.\nIMPRESSION: Enlarging large left pleural effusion with a catheter in place."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Indication: Heart failure.\nFindings: Small left effusion has decreased. No right effusion. The lungs are clear. No drain is seen.\nImpression: Improving small left effusion."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "FINDINGS: The main and central pulmonary arteries are markedly enlarged. The heart is moderately enlarged. An atrial septal occluder is present. The lungs are clear, without edema or effusion.\nIMPRESSION: Enlarged pulmonary arteries, suggesting pulmonary hypertension. Cardiomegaly."
  candidates:
    - text: "Findings: Pulmonary trunk and it branches is very dilate. Moderate cardiomegaly with ASD closure device are seen. No lung opacity.\nImpression: Probable pulmonary arterial hypertension and an enlarged heart."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "Findings: Mild prominence of the pulmonary arteries, likely from pulmonary hypertension. Severe cardiomegaly. Clear lungs. No implants.\nImpression: Cardiomegaly with probable pulmonary hypertension."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "**Findings:** Normal heart and pulmonary vessels. A right paratracheal mass is present, along with right upper lobe atelectasis.\n**Impression:** Mediastinal mass with atelectasis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Gunshot wound to the left chest.\nFindings: A bullet fragment projects over the left lower lung. There is a moderate left hemopneumothorax. The left eighth rib is acutely fractured. The mediastinum is midline and the right lung is clear.\nImpression: Moderate left hemopneumothorax with retained bullet."
  candidates:
    - text: "Indication: Shot in the left thorax.\nFindings: Moderate left pneumothorax. Metallic ballistic fragment in the left lower zone. Acute fracture of left rib 8. No shift.\nImpression: Retained projectile and moderate left pneumothorax."
      errors: {omitted_finding: 0.5}
      fails: [impression_consistency]
      rating: 3
    - text: "Indication: Penetrating left chest injury from a firearm.\nFindings: Retained bullet over the left apex. Small left hydropneumothorax. Acute left second rib fracture. Right lung normal.\nImpression: Small left hemopneumothorax and a retained bullet."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: No metal is seen and no air or blood lies around the lungs. An old mended break is in the right eighth rib. The top of the right lung is bruised.\nImpression: Bruised right lung."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, terminology]
      rating: 1
- reference: "Indication: Alcohol use disorder, foul sputum.\nFindings: A 6 cm cavity with an air-fluid level lies in the right lower lobe, consistent with abscess. There is a small right pleural effusion. Several healed left rib fractures are noted. Heart size is normal.\nImpression: Right lower lobe lung abscess."
  candidates:
    - text: "History: Heavy drinker with offensive-smelling phlegm.\nFindings: Right lower lobe cavitating lesion, 60 mm, containing a fluid level and likely an abscess. Small right effusion. Old right rib fractures.\nImpression: Pulmonary abscess in the right lower lobe."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Renal transplant work-up.\nFindings: Probable abscess in the left upper lobe, a 2.5 cm cavity with an air-fluid level. No pleural fluid. Remote fractures of left ribs.\nImpression: Left upper lobe abscess."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 2
    - text: "Indication: Malodorous sputum, alcohol dependence.\nFindings: There is hernia hiatal large behind of heart. Lungs and pleura clear is. Acute left rib fractures. Mild cardiomegaly.\nImpression: Hiatal hernia and acute rib fractures."
      errors: {false_finding: 2, omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: The right PICC has been removed. Patchy left upper lobe consolidation has decreased. A 5 mm nodule at the right base is unchanged. No effusion is seen.\nImpression: Improving left upper lobe consolidation."
  candidates:
    - text: "FINDINGS: Partial clearing of the left upper lobe infiltrate. Stable 5 mm right lower lung nodule. The right arm PICC is no longer present. Sharp costophrenic angles.\nIMPRESSION: Resolving left upper lobe airspace disease."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Left upper lobe consolidation is improving. The right basal nodule has enlarged to 13 mm. A right PICC ends in the SVC.\nImpression: Decreasing consolidation in the left upper lobe."
      errors: {false_comparison: 1, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "- **Lungs:** Worsening right lower lobe consolidation. No nodules.\n- **Pleura:** New small right effusion.\n- **Heart:** Mildly enlarged.\n\n**Impression:** Progressive right basal consolidation with effusion."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1, false_finding: 2, omitted_comparison: 0.5}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical details: 2-year-old with stridor and barking cough.\nFindings: There is smooth subglottic narrowing of the trachea. The stomach is moderately distended with gas. The lungs are clear. No radio-opaque foreign body.\nImpression: Subglottic narrowing, as seen in croup."
  candidates:
    - text: "HISTORY: Toddler with seal-like cough and noisy inspiration.\nFINDINGS: Steeple sign of the upper trachea. No consolidation or foreign object. Upper abdomen normal.\nIMPRESSION: Subglottic tracheal narrowing typical of croup."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Little one with a barky cough and squeaky breathing.\nFindings: The windpipe is pinched just under the voice box. The tummy is slightly blown up with air. There is a patch of chest infection low in the left lung, with a little water beside it.\nImpression: Pinched windpipe, as in croup."
      errors: {wrong_severity: 1, false_finding: 2}
      fails: [lesion_description, terminology]
      rating: 2
    - text: "History: Failure to thrive.\nFindings: The trachea is normal. Cardiomegaly with pulmonary plethora. Hepatomegaly. Normal gastric bubble.\nImpression: Enlarged heart and increased pulmonary blood flow."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "INDICATION: Complete heart block, temporary wire placed.\nFINDINGS: A right internal jugular temporary pacing wire terminates in the right ventricle. There is mild pulmonary vascular congestion. The heart is mildly enlarged. Trace left pleural effusion. No pneumothorax.\nIMPRESSION: Pacing wire in the right ventricle. Mild congestion."
  candidates:
    - text: "History: Transvenous pacing for third-degree AV block.\nFindings: Pacing lead from the right neck reaches the RV apex. Slight cardiomegaly and slight venous engorgement. Small left effusion. No pleural air.\nImpression: Right ventricular temporary lead; mild vascular congestion."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 5
    - text: "Findings: Temporary pacer wire via the right IJ stops in the right atrium. Mild congestion has worsened. Mild cardiomegaly. Pleural spaces are clear.\nImpression: Atrial position of the pacing wire. Increasing congestion."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 2
    - text: "History: Heart block, after temporary pacing.\nFindings: No wire are seeing. Heart have severe enlargement, vessels is normal. Moderate right pleural effusion.\nImpression: Severe cardiomegaly and right effusion."
      errors: {omitted_finding: 2, wrong_severity: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "History: Right arm pain and drooping eyelid, smoker.\nFindings: A 4.5 cm mass is present at the right apex. There is destruction of the right second rib. Mild emphysema is noted. No effusion. The heart is normal.\nImpression: Right apical mass with rib destruction, highly suspicious for a Pancoast tumour."
  candidates:
    - text: "Indication: Smoker with ptosis and pain down the right arm.\nFindings: Right superior sulcus mass measuring 45 mm erodes the adjacent second rib. Slightly emphysematous lungs. Normal heart and pleural spaces.\nImpression: Probable right apical lung cancer destroying the second rib."
      errors: {}
      fails: []
      rating: 5
    - text: "**History:** Smoker; right arm pain, lid droop.\n**Findings:** A 2 cm mass at the left apex is concerning for malignancy. The ribs are intact. Mild emphysema.\n**Impression:** Suspected left apical lung cancer."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Pre-anaesthetic assessment.\nFindings: No mass or bone lesion. Severe emphysema. Small bilateral effusions. Hiatus hernia.\nImpression: Severe emphysema and small effusions."
      errors: {omitted_finding: 2, wrong_severity: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical history: Diving medical.\nFindings: Both lungs are clear, with no bulla or cyst. Pleural surfaces are normal. Normal cardiac and mediastinal outline."
  candidates:
    - text: "History: Check-up before scuba diving.\nFindings: The lungs look healthy with no air blisters. The lining of the lungs and the heart look fine."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "Indication: Fitness to dive.\nFindings: Small bleb at the right apex. The lungs are hyperinflated. Blunted left costophrenic angle. Normal heart."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "Findings: Left chest tube at the apex. Small left pneumothorax. Left chest wall emphysema. Left basal atelectasis. Fracture of the left sixth rib."
      errors: {false_finding: 5}
      fails: [lesion_description, clinical_history]
      rating: 1
- reference: "Findings: Lung volumes are low. Several dilated bowel loops are seen in the upper abdomen. There is moderate atelectasis at both bases. A nasogastric tube is coiled in the upper esophagus. No free air.\nImpression: Coiled nasogastric tube, requiring replacement. Dilated bowel."
  candidates:
    - text: "FINDINGS: The enteric tube loops back on itself in the proximal esophagus. Gas-distended bowel below the diaphragm, without pneumoperitoneum. Poor inspiration and mild bibasilar atelectasis.\nIMPRESSION: Malpositioned esophageal tube. Bowel dilatation."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: NG tube go good to the stomach. Bowels loop is dilated. Moderate left basal atelectasis, with the right lung clear. Normal lung volumes.\nImpression: Well-placed NG tube. Dilated bowel."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 2
    - text: "Findings: Free gas is present under the right hemidiaphragm. Bowel calibre is normal. The lungs are well inflated and clear. No tube is identified.\nImpression: Pneumoperitoneum."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "HISTORY: Osteoporosis, acute mid-back pain after lifting.\nFINDINGS: There is a new severe compression fracture of T8. The bones are diffusely demineralized. A moderate hiatal hernia is unchanged. The lungs are clear. Heart size is normal.\nIMPRESSION: New severe T8 compression fracture."
  candidates:
    - text: "Clinical details: Sudden thoracic back pain on lifting; known osteoporosis.\nFindings: T8 is markedly collapsed. Generalised osteopenia. Moderate hiatus hernia as before. No lung or cardiac abnormality.\nImpression: Marked T8 vertebral fracture."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Brittle bones, hurt the back while lifting.\nFindings: The T12 back bone is slightly squashed, just as it was before. The bones look thin all over. A medium-sized part of the stomach has slid up into the chest.\nImpression: A slightly squashed low back bone, no different from before."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [impression_consistency, lesion_description, terminology]
      rating: 2
    - text: "History: Cough and fever.\nFindings: Vertebral heights and bone density are normal. Retrocardiac consolidation. Small left effusion. No hernia.\nImpression: Left lower lobe pneumonia."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Indication: Bilateral lung transplant, falling FEV1.\nFindings: Changes of bilateral lung transplantation are present. Mild ground-glass opacity in the left lower lobe is new. There is a small loculated right pleural effusion. A stent is seen in the left main bronchus. No pneumothorax.\nImpression: New left lower lobe ground-glass opacity, possibly infection."
  candidates:
    - text: "History: Drop in spirometry after double lung transplant.\nFindings: Post-transplant appearance of both lungs, with a left mainstem airway stent. Faint left lower lobe ground-glass haze has developed. Small right pleural effusion.\nImpression: New left basal ground-glass change, which may be infective."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Indication: Double lung allograft, declining function.\nFindings: Both lungs has been transplant. Stent is in right main bronchus locate. New mild left lower lobe ground-glass opacity. Moderate loculated left effusion.\nImpression: New ground-glass opacity in the left lower lobe; infection is possible."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [lesion_description, grammar]
      rating: 3
    - text: "**Findings:** Bilateral lung transplant. Extensive right upper lobe ground-glass opacity has improved and may be infectious. No effusion. No stent is visible.\n**Impression:** Improving right upper lobe opacity."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: Immunosuppressed, pyrexia of unknown origin.\nFindings: Innumerable tiny nodules are distributed throughout both lungs in a miliary pattern. There is right paratracheal lymphadenopathy. The heart is not enlarged. No effusion.\nImpression: Miliary nodules, likely tuberculosis, with mediastinal adenopathy."
  candidates:
    - text: "INDICATION: Unexplained fever in an immunocompromised patient.\nFINDINGS: Diffuse bilateral micronodules, too many to count. Enlarged nodes along the right side of the trachea. Normal heart size and pleura.\nIMPRESSION: Probable miliary TB with right paratracheal lymph node enlargement."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Staging of thyroid cancer.\nFindings: Miliary nodularity in both lungs, suggestive of tuberculosis, has improved. Mediastinal contours are normal. Small left effusion.\nImpression: Improving miliary tuberculosis."
      errors: {false_comparison: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 2
    - text: "History: Fever with no source, on immunosuppressants.\nFindings: No nodules or adenopathy. Left basal atelectasis. Moderate cardiomegaly. A right jugular line ends in the SVC.\nImpression: Cardiomegaly and left basal atelectasis."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
