# Model-written and model-labelled.
- reference: "INDICATION: 58-year-old man with fever and productive cough.\nFINDINGS: There is dense consolidation in the right lower lobe. A small right pleural effusion is present. The left lung is clear. Heart size is normal. Mild degenerative changes of the thoracic spine.\nIMPRESSION: Right lower lobe pneumonia with a small parapneumonic effusion."
  candidates:
    - text: "History: Febrile, coughing up sputum, male aged 58.\nFindings: Confluent airspace disease occupies the right lower lobe, and a small amount of pleural fluid lies on the same side. Nothing abnormal in the left lung. The cardiac silhouette is not enlarged. Slight thoracic spondylosis.\nImpression: Pneumonia of the right lower lobe and small right effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "**Clinical history:** Cough with sputum and fever.\n\n**Findings:**\n- **Lungs:** Left lower lobe airspace consolidation.\n- **Pleura:** Small effusion on the left.\n- **Heart:** Normal size.\n- **Bones:** Unremarkable.\n\n**Impression:** Left lower lobe pneumonia with a small adjacent effusion."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Ankle swelling.\nFindings: The heart is moderately enlarged. Upper lobe vessels are distended. No consolidation or pleural fluid is seen. The skeleton is normal.\nImpression: Cardiomegaly with pulmonary venous congestion."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: Intubated for status epilepticus. Check tubes.\nFindings: The endotracheal tube ends 4.5 cm above the carina. A nasogastric tube terminates in the stomach. The right internal jugular line tip is in the SVC. There is mild left basal atelectasis. No pneumothorax.\nImpression: Satisfactory position of lines and tubes. Mild left basal atelectasis."
  candidates:
    - text: "HISTORY: Prolonged seizures, now ventilated; confirm tube position.\nFINDINGS: ETT tip lies in the mid trachea, 4.5 cm from the carina. Gastric tube tip is intragastric. Right IJ catheter reaches the superior vena cava. Slight subsegmental atelectasis at the right base. No pleural air.\nIMPRESSION: Well-positioned support devices. Slight right basilar atelectasis."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Seizures requiring intubation, tube check.\nFindings: The breathing tube has gone down into the right main airway. The feeding tube stops in the gullet. A drip line from the right side of the neck ends in the big vein above the heart. The lungs look clear and neither has popped.\nImpression: The breathing tube and feeding tube are both in the wrong place."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 2
    - text: "Findings: Endotracheal tube is 1 cm above the carina. A right jugular catheter extends into the right ventricle. There is a new moderate right pneumothorax. Both lungs are free of opacity.\nImpression: Right pneumothorax. Low endotracheal tube and deep central line, both to be withdrawn."
      errors: {wrong_severity: 1, wrong_location: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "HISTORY: Pre-employment screening.\nFINDINGS: The lungs are clear. No pleural effusion or pneumothorax. Cardiomediastinal contours are within normal limits. The bones are intact.\nIMPRESSION: Normal chest radiograph."
  candidates:
    - text: "Reason for exam: Occupational health check before starting a job.\nFindings: Both lung is well aerate and no of any opacity. Heart and mediastinum normal size are. Pleural spaces are clear. No osseous lesion.\nImpression: No abnormality."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "History: Screening for a new employer.\nFindings: A small calcified granuloma is noted in the right upper zone. There is mild dextroscoliosis and an old healed left clavicle fracture. Heart size is normal and there is no consolidation.\nImpression: No acute cardiopulmonary abnormality."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "## Chest X-ray\n**Indication:** Night sweats and weight loss.\n**Findings:**\n1. Thick-walled cavity in the left upper lobe.\n2. Right hilar lymphadenopathy.\n3. Small left pleural effusion.\n4. Right lower lobe consolidation.\n5. Mild cardiomegaly.\n**Impression:** Left upper lobe cavity, right basal consolidation, adenopathy and effusion."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "Indication: Known heart failure, worsening dyspnea.\nComparison: Two days earlier.\nFindings: Moderate cardiomegaly is unchanged. Moderate pulmonary edema has worsened. Small bilateral pleural effusions are new. A left chest dual-lead pacemaker has leads in the right atrium and right ventricle. No pneumothorax.\nImpression: Worsening pulmonary edema with new small effusions."
  candidates:
    - text: "History: CHF with increasing breathlessness.\nFindings: Left pectoral pacing system with right atrial and right ventricular electrodes. The heart remains moderately large. There has been progression of oedema, now moderate. Small effusions are seen at both bases.\nImpression: Progressive pulmonary oedema and small bilateral effusions."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "CLINICAL: Heart failure, more short of breath.\nLUNGS: Mild edema, improved from the prior study.\nPLEURA: Small effusions on both sides have decreased.\nHEART: Stable moderate enlargement.\nDEVICES: Left-sided pacer, RA and RV leads.\nIMPRESSION: Improving edema and effusions."
      errors: {wrong_severity: 1, false_comparison: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Cough after choking on food.\nFindings: Heart are severe enlarged, more bigger from before. There is right upper lobe consolidation. Left pleura having a large effusion which new. No edema. Left pacemaker with right atrial and ventricular leads.\nImpression: Right upper lobe consolidation and large left effusion."
      errors: {wrong_severity: 2, false_comparison: 1, false_finding: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "FINDINGS: A 14 mm nodule projects over the left upper lobe. The lungs are hyperinflated. Aortic arch calcification is noted. There is no effusion, and the heart is of normal size.\nIMPRESSION: 14 mm left upper lobe nodule. CT is recommended."
  candidates:
    - text: "Findings: Large-volume lungs. In the left upper lobe there is a rounded nodular density of 1.4 cm. Calcified plaque outlines the aortic knob. Normal cardiac size and clear costophrenic angles.\nImpression: Solitary 1.4 cm pulmonary nodule in the left upper lobe, for chest CT."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is a spot about 6 mm across in the lower part of the right lung. The lungs hold too much air. The heart is a normal size and there is no water around the lungs.\nImpression: A 6 mm spot low in the right lung."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 2
    - text: "FINDINGS: Normal lung volumes without focal lesion. Moderate hiatal hernia behind the heart. Mild wedge compression of a lower thoracic vertebra. Aorta unremarkable.\nIMPRESSION: Hiatal hernia and vertebral compression deformity."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Fell from a ladder, left-sided chest pain.\nFindings: There are acute displaced fractures of the left fifth and sixth ribs. A small left apical pneumothorax is present. Subcutaneous emphysema tracks along the left chest wall. The mediastinum is not widened. The right lung is clear.\nImpression: Left rib fractures with a small left pneumothorax."
  candidates:
    - text: "Indication: Left chest pain following a ladder fall.\nFindings: Left ribs 5 and 6 are acutely fractured and displaced, with gas in the overlying soft tissues. There may be a small pneumothorax at the left apex. Normal mediastinal width.\nImpression: Acute left rib fractures and possible small left pneumothorax."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Old healed fractures of the left fifth and sixth ribs. No pneumothorax is identified. Soft tissues are unremarkable and the lungs are clear.\nImpression: Remote left rib fractures; nothing acute."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
    - text: "**History:** Fall from height with pain in the left chest.\n**Findings:** A large right pneumothorax is seen. Acute fractures involve the right ninth and tenth ribs. Right chest wall subcutaneous air is present. There is also a right clavicle fracture.\n**Impression:** Right rib fractures with a large right pneumothorax."
      errors: {wrong_location: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description]
      rating: 1
- reference: "Clinical history: 9-month-old with wheeze and coryza.\nFindings: The lungs are mildly hyperinflated. There is bilateral perihilar peribronchial thickening. A band of atelectasis is seen in the right upper lobe. The cardiothymic silhouette is normal. No effusion.\nImpression: Appearances in keeping with viral bronchiolitis, with right upper lobe atelectasis."
  candidates:
    - text: "History: Infant with runny nose and wheezing.\nFindings: Central bronchial cuffing on both sides with slight overinflation. No focal opacity. Heart and thymus are normal for age.\nImpression: Likely bronchiolitis."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, completeness]
      rating: 4
    - text: "Indication: Swallowed a coin.\nFindings: Slight air trapping and perihilar cuffing bilaterally, suggesting bronchiolitis. Subsegmental atelectasis in the left lower lobe. Small left effusion. The stomach is distended with gas.\nImpression: Probable bronchiolitis with left lower lobe atelectasis."
      errors: {wrong_location: 1, false_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 3
    - text: "History: Wheezy baby with a cold.\nFindings: Lung volume is lows. The heart it enlarged moderately, vessels are plethoric in the both. Airways are normal. No atelectasis.\nImpression: Cardiomegaly and pulmonary plethora."
      errors: {false_finding: 3, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "INDICATION: Metastatic colon cancer on chemotherapy, restaging.\nFINDINGS: A right chest port ends at the cavoatrial junction. Multiple bilateral pulmonary nodules have increased in size, the largest measuring 2.8 cm. A moderate left pleural effusion is new. Heart size is normal.\nIMPRESSION: Progression of pulmonary metastases. New moderate left effusion."
  candidates:
    - text: "History: Restaging of stage IV colonic carcinoma during treatment.\nFindings: Metastatic nodules in both lungs have grown and now reach 28 mm. Moderate pleural fluid has developed on the left. Right-sided Port-a-Cath with its tip in the right atrium. Normal heart.\nImpression: Enlarging lung metastases and a new moderate left pleural effusion."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Bowel cancer that has spread, check-up on chemo.\nFindings: The cancer spots in both lungs have shrunk and the biggest is now 1.2 cm. A small amount of water has newly gathered around the left lung. The chemo port on the right ends where the big vein meets the heart.\nImpression: Cancer spots in the lungs are shrinking. A little new water on the left."
      errors: {false_comparison: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description, terminology]
      rating: 1
    - text: "Indication: Preoperative assessment for hernia repair.\nFindings: Solitary 8 mm nodule in the right lung, stable. Mild cardiomegaly. Pleural spaces are dry. No lines are seen.\nImpression: Stable small right lung nodule. Mild cardiac enlargement."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical information: Sudden severe epigastric pain, rigid abdomen.\nReport: Erect film. There is a large volume of free gas beneath both hemidiaphragms. Minor linear atelectasis at the right base. The heart is not enlarged. No pleural fluid.\nConclusion: Pneumoperitoneum. Surgical team informed."
  candidates:
    - text: "HISTORY: Acute upper abdominal pain with peritonism.\nFINDINGS: Extensive subdiaphragmatic free air bilaterally. A slight plate of atelectasis lies in the right lower zone. Cardiac size normal.\nIMPRESSION: Free intraperitoneal air, needing urgent surgical review."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Large amount of free air under the right and left diaphragm. Mild atelectasis in the left base. Small left pleural effusion. The aorta is tortuous.\nImpression: Pneumoperitoneum."
      errors: {wrong_location: 1, false_finding: 2}
      fails: [lesion_description, clinical_history]
      rating: 3
    - text: "History: Abrupt epigastric pain and guarding.\nFindings: No subphrenic gas. Left lower lobe consolidation with a moderate left effusion. The heart is mildly enlarged. Right lung clear.\nImpression: Left basal consolidation and effusion."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: PICC placement.\nFindings: A new left PICC terminates in the left brachiocephalic vein. Lung volumes are low. There is mild bibasilar atelectasis. No pneumothorax or effusion. The heart is top normal in size."
  candidates:
    - text: "History: Check position of peripherally inserted line.\nFindings: Since prior a left arm PICC have been insert, tip it lie at left innominate vein. Shallow inspiration with slight atelectasis at both bases. No pleural abnormality."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "Indication: New PICC.\nDevices: Left PICC, tip in the lower SVC.\nLungs: Well expanded. Mild atelectasis at both bases.\nPleura: Clear.\nHeart: Normal."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Indication: Hemoptysis.\nFindings: The right PICC is unchanged, ending at the cavoatrial junction. Lungs are hyperinflated and clear. Moderate cardiomegaly."
      errors: {wrong_location: 1, false_comparison: 1, false_finding: 2, omitted_finding: 2}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "HISTORY: Long-term smoker with exertional dyspnea.\nFINDINGS: Severe emphysema is present, with upper lobe predominance. There is mild scarring at the right apex. The central pulmonary arteries are enlarged. No consolidation or effusion. Bones are osteopenic.\nIMPRESSION: Severe emphysema without acute disease."
  candidates:
    - text: "Clinical details: Breathless on exertion, heavy smoking history.\nFindings: Advanced emphysematous change, worst in the upper lobes. Prominent main pulmonary arteries. Slight right apical scar. No pneumonia.\nImpression: Advanced emphysema."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Smoker who gets out of breath when walking.\nFindings: There is mild smoker's lung damage at the tops of the lungs. A little scar sits at the top of the left lung. The bones look thin. The blood vessels look fine.\nImpression: Mild smoker's lung."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 3
    - text: "### Findings\n- Basal reticulation in both lungs, consistent with pulmonary fibrosis\n- Small right pleural effusion\n- Normal hila and pulmonary arteries\n- Diffuse bone demineralization\n### Impression\nProbable pulmonary fibrosis."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Median sternotomy wires are intact. A prosthetic aortic valve is in place. The heart is mildly enlarged. The small left pleural effusion has decreased. The right chest tube has been removed, and there is no pneumothorax.\nImpression: Decreasing small left effusion. No pneumothorax after tube removal."
  candidates:
    - text: "FINDINGS: Sternal closure wires and aortic valve replacement. Slight cardiomegaly. Left pleural fluid is small in volume and less than before. No pleural air.\nIMPRESSION: Improving small left pleural effusion."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Patient have sternotomy and the aortic valve prosthesis. Right drain was took out. Left effusion it is moderate and have increase. Heart size is normal. No pneumothorax.\nImpression: Enlarging moderate left effusion."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 2
    - text: "Findings: A right chest tube is directed toward the apex. Mild pulmonary edema is present. The heart is markedly enlarged. Sternotomy wires noted. No pleural fluid.\nImpression: Marked cardiomegaly with mild edema."
      errors: {false_finding: 2, wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Clinical details: 71F, haemoptysis and weight loss.\nFindings: There is a 5 cm right hilar mass, suspicious for bronchogenic carcinoma. The right upper lobe is collapsed. A small right pleural effusion is noted. The left lung is clear. No destructive bone lesion.\nImpression: Right hilar mass with right upper lobe collapse, likely malignant. Urgent CT advised."
  candidates:
    - text: "Indication: Coughing blood and losing weight.\nFindings: A mass at the right hilum measures 3 cm and is concerning for lung cancer. There is complete atelectasis of the right upper lobe. Small volume of right pleural fluid.\nImpression: Probable central right lung cancer with upper lobe collapse."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Routine follow-up of pacemaker.\nFindings: 5 cm mass in the left hilum, worrisome for malignancy. Left upper lobe collapse. Small left effusion. Right lung normal.\nImpression: Suspected left hilar neoplasm collapsing the left upper lobe."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 2
    - text: "History: Blood in the sputum, weight loss.\nFindings: The heart is a good deal too big. The main artery from the heart is twisty. The lungs are fully open with no lumps. No water around the lungs.\nImpression: Big heart."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "INDICATION: Atypical chest pain.\nFINDINGS: Heart size and mediastinal contours are normal. Pulmonary vascularity is normal. No focal airspace disease, effusion or pneumothorax.\nIMPRESSION: No acute cardiopulmonary process."
  candidates:
    - text: "History: Nonspecific pain in the chest.\nFindings: Questionable faint opacity at the left base. Otherwise clear lungs and pleura, with a normal cardiomediastinal silhouette.\nImpression: Possible subtle left basal opacity."
      errors: {false_finding: 0.75}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 3
    - text: "History: Persistent cough.\nFindings: There is mild cardiomegaly and mild vascular congestion. Trace fluid in the right pleural space. No consolidation.\nImpression: Mild cardiomegaly and congestion with a trace right effusion."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 2
    - text: "Indication: Chest pain, atypical.\nFindings: Aorta are unfold. Is seen clips of surgery in right axilla, and spine have osteophyte. Right hemidiaphragm is mildly elevated. Calcified granuloma at the left base.\nImpression: No acute disease in the chest."
      errors: {false_finding: 5}
      fails: [lesion_description, grammar]
      rating: 3
- reference: "History: Preterm infant born at 27 weeks, respiratory distress.\nFindings: Diffuse granular opacities are present in both lungs, consistent with surfactant deficiency. The endotracheal tube tip is in the right main bronchus. An umbilical venous catheter ends in the right atrium. The orogastric tube reaches the stomach. No pneumothorax.\nImpression: Respiratory distress syndrome. Right mainstem intubation; withdraw the tube."
  candidates:
    - text: "Indication: 27-week premature neonate with increased work of breathing.\nFindings: ETT enters the right mainstem bronchus. UVC tip overlies the inferior vena cava. OG tube is in the stomach. Widespread bilateral ground-glass haze, typical of RDS.\nImpression: Neonatal RDS. Endotracheal tube in the right bronchus requires retraction."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "**Findings**\n* Fine granular opacification throughout both lungs, compatible with RDS.\n* Endotracheal tube in good position in the mid trachea.\n* Gastric tube ends in the distal esophagus.\n\n**Impression**\nRDS. High gastric tube."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
    - text: "History: Term baby, meconium at delivery.\nFindings: Moderate left pneumothorax. Clear right lung and no granular opacity. Tracheal tube lies in the trachea, above the carina. Several dilated bowel loops in the upper abdomen.\nImpression: Left pneumothorax."
      errors: {false_finding: 2, omitted_finding: 3, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A large hiatus hernia lies behind the heart. There is mild atelectasis in the adjacent left lower lobe. The thoracic aorta is unfolded. Heart size is normal. The pleural spaces are clear.\nImpression: Large hiatus hernia."
  candidates:
    - text: "Findings: A big part of the stomach has slid up into the chest. Beside it a small bit of the bottom of the left lung is squashed flat. The main artery takes a winding path. The heart is not too big.\nImpression: A big part of the stomach sits in the chest."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "FINDINGS: Small hiatal hernia. Both lungs clear. Normal aortic contour and heart size. No effusion.\nIMPRESSION: Small hiatal hernia."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Cavitating lesion in the left lower lobe, likely an abscess. Moderate left pleural effusion. Mild right basal atelectasis has worsened. The mediastinum and aorta are normal.\nImpression: Probable left lower lobe abscess with effusion."
      errors: {false_finding: 2, omitted_finding: 2, wrong_location: 1, false_comparison: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Reason for study: Follow-up of spontaneous pneumothorax after drain insertion.\nFindings: A right pigtail catheter has been inserted, with its tip at the apex. The right pneumothorax has decreased and now measures 8 mm. There is mild right basal atelectasis. The mediastinum is midline.\nImpression: Smaller right pneumothorax following catheter placement."
  candidates:
    - text: "History: Spontaneous pneumothorax, post chest drain.\nFindings: New right apical pleural pigtail. Pleural air on the right is reduced, with 0.8 cm of separation remaining. Faint opacity at the right base. No shift.\nImpression: Improving right pneumothorax with a drain now in place."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "History: Check after drainage of spontaneous pneumothorax.\nFindings: Right pneumothorax are more larger, measure now 35 mm. New pigtail drain on right is end in the base. Mild atelectasis of the right lower lobe.\nImpression: Enlarging right pneumothorax despite the drain."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, grammar]
      rating: 2
    - text: "Indication: Stab wound.\nFindings: There is a new left pneumothorax measuring 3 cm. The mediastinum is displaced to the right. Lungs otherwise clear. No tubes.\nImpression: New left pneumothorax with mediastinal shift."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "CLINICAL HISTORY: End-stage renal disease, missed dialysis.\nFINDINGS: A tunneled right internal jugular dialysis catheter ends in the right atrium. The heart is moderately enlarged. Mild interstitial edema is present. There are trace bilateral effusions. No focal consolidation.\nIMPRESSION: Cardiomegaly and mild interstitial edema."
  candidates:
    - text: "Indication: ESRD, skipped hemodialysis.\nFindings: Moderate cardiac enlargement with mild pulmonary edema. Small effusions on each side. Right IJ permcath, tip right atrium.\nImpression: Enlarged heart with mild edema."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 5
    - text: "History: Kidney failure; did not attend dialysis.\nFindings: A catheter for dialysis from the right jugular terminates in the brachiocephalic vein. Moderate cardiomegaly. Mild interstitial oedema. Moderate right-sided effusion, with none on the left.\nImpression: Cardiomegaly with mild pulmonary oedema."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Findings: There is a chest infection in the middle part of the right lung. The heart is a normal size. No water in or around the lungs. No tubes are seen.\nImpression: Chest infection on the right."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, terminology]
      rating: 1
- reference: "Findings: There is symmetrical bilateral hilar lymphadenopathy. Fine reticulonodular opacities are seen in both upper zones. The heart is normal in size. No pleural effusion."
  candidates:
    - text: "Findings: Both hila are prominent. A delicate reticulonodular pattern involves the upper lungs bilaterally. Normal heart and pleura."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "**Hila:** Enlarged lymph nodes on the left only.\n**Lungs:** Reticulonodular opacities at both bases, increased since the last examination.\n**Heart:** Normal.\n**Pleura:** No fluid."
      errors: {wrong_location: 2, false_comparison: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Findings: Hilum is normal the two. Lingula show a consolidation and there small left effusion are. The heart is mildly enlarged. No interstitial abnormality."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness, grammar]
      rating: 1
- reference: "Indication: Stroke, new oxygen requirement.\nFindings: Patchy right lower lobe opacity is new and may represent aspiration. A feeding tube terminates in the distal esophagus. The heart is mildly enlarged. There is calcification of the aortic knob. No effusion.\nImpression: 1. New right lower lobe opacity, possibly aspiration. 2. Feeding tube in the esophagus; advance before use."
  candidates:
    - text: "History: Desaturation in a patient with recent CVA.\nFindings: An ill-defined opacity has appeared in the right lower lobe; aspiration is a possibility. The enteric tube stops short, in the lower oesophagus. Mild cardiomegaly and a calcified aortic arch.\nImpression: Oesophageal position of the enteric tube, which needs advancing. New right basal shadowing, query aspiration."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Post-stroke hypoxia.\nFindings: Dobhoff tube tip is in the stomach. Patchy opacity in the right lower lobe has improved, and could be aspiration. Mildly enlarged heart. Normal aorta.\nImpression: Appropriately placed feeding tube. Improving right basal opacity."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "History: Fever after knee replacement.\nFindings: Left upper lobe patchy opacity, possibly from aspiration. Severe cardiomegaly. Moderate right effusion. Calcified aorta.\nImpression: Severe cardiomegaly and right pleural effusion."
      errors: {wrong_location: 1, omitted_comparison: 1, wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: Retired shipyard worker, breathless.\nFindings: Calcified pleural plaques are present bilaterally. There is mild reticulation at both bases, suggesting early fibrosis. The left costophrenic angle is blunted. Heart size is normal. No mass.\nImpression: Asbestos-related pleural plaques with probable mild basal fibrosis."
  candidates:
    - text: "History: Short of breath, used to work in a shipyard.\nFindings: There are chalky patches on the lining of both lungs. The bottoms of both lungs look slightly lacy, probably from stiff scarred lung. The heart is a normal size.\nImpression: Chalky patches from asbestos, and probably some mild stiff lung at the bottom."
      errors: {omitted_finding: 1}
      fails: [completeness, terminology]
      rating: 4
    - text: "INDICATION: Dyspnea, former dockyard employment.\nFINDINGS: Pleural calcification on the right only. Severe bibasilar fibrosis. Blunting of the right costophrenic sulcus. Normal cardiac silhouette.\nIMPRESSION: Right pleural plaque and severe basilar fibrosis."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Indication: Palpitations.\nFindings: The lungs and pleural surfaces are clear, with sharp angles. Moderate cardiomegaly. A loop recorder projects over the left chest.\nImpression: Moderate cardiomegaly."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "FINDINGS: Frontal and lateral views show well-inflated, clear lungs. The heart is not enlarged. The hila and mediastinum are unremarkable. No pleural abnormality is seen.\nIMPRESSION: Negative chest."
  candidates:
    - text: "**Findings:** No consolidation, effusion or pneumothorax. Normal cardiac, hilar and mediastinal outlines.\n\n**Impression:** Normal study."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The left effusion has resolved. A 9 mm nodule is present in the right mid lung. The right hilum is enlarged. Mild left basal atelectasis.\nImpression: Right lung nodule with hilar enlargement."
      errors: {false_comparison: 0.5, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: Tube endotracheal is 4 cm of above carina. Enteric tube go to in stomach. Moderate pulmonary edema, small bilateral effusions and an enlarged heart.\nImpression: Edema, effusions and cardiomegaly."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, grammar]
      rating: 1
- reference: "HISTORY: Breast cancer, new back pain.\nFINDINGS: The patient has had a left mastectomy. Clips are present in the left axilla. There is a new moderate compression fracture of T7. A lytic lesion is seen in the right sixth rib. The lungs are clear.\nIMPRESSION: New T7 compression fracture and lytic right rib lesion, concerning for osseous metastases."
  candidates:
    - text: "Indication: Back pain in a woman with breast carcinoma.\nFindings: T7 has lost a moderate amount of height since the previous study, a new fracture. Destructive lesion of the right 6th rib. Absent left breast shadow. No lung lesion.\nImpression: Suspected bone metastases, with a new T7 fracture and a destructive right sixth rib lesion."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Right mastectomy with right axillary surgical clips. Newly developed severe compression of T7. Right sixth rib lytic focus. Clear lungs.\nImpression: New T7 vertebral fracture and lytic right rib lesion, likely metastatic."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [lesion_description, clinical_history]
      rating: 3
    - text: "History: Breast cancer and a sore back.\nFindings: One of the back bones low down, T12, is slightly squashed, the same as last time. The ribs look fine. The left breast has been taken away. The lungs are clear.\nImpression: A slightly squashed back bone that has not changed."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 1
- reference: "ICU portable chest.\nHistory: Cardiogenic shock.\nFindings: The intra-aortic balloon pump marker is 2 cm below the top of the aortic arch. A right jugular Swan-Ganz catheter ends in the right pulmonary artery. Severe pulmonary edema has improved slightly. The heart is markedly enlarged. Moderate right pleural effusion is unchanged.\nImpression: Severe edema, slightly improved. Stable moderate right effusion."
  candidates:
    - text: "Indication: Shock of cardiac origin.\nFindings: IABP tip sit 2 cm under of the arch apex. PA catheter from right IJ are in right pulmonary artery. Extensive edema, a little better. Marked cardiomegaly. Persistent small right effusion.\nImpression: Slightly better but extensive edema. Persistent small right effusion."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description, grammar]
      rating: 4
    - text: "History: Septic shock from a urinary source.\nLines: Balloon pump marker 7 cm below the arch. Right IJ pulmonary artery catheter terminates in the right ventricle.\nLungs: Severe edema with slight interval clearing.\nPleura: Stable moderate right effusion.\nHeart: Mildly enlarged.\nImpression: Slight improvement in severe edema; moderate right effusion as before."
      errors: {wrong_severity: 2, wrong_location: 1}
      fails: [lesion_description, clinical_history]
      rating: 2
    - text: "History: Cardiogenic shock.\nFindings: Mild edema has developed. A moderate left effusion is larger. Severe cardiomegaly. A right-sided Swan-Ganz catheter reaches the right pulmonary artery; no other device is seen.\nImpression: New mild edema and an increasing left effusion."
      errors: {wrong_severity: 1, false_comparison: 2, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
