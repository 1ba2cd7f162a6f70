# Model-written and model-labelled.
- reference: "Clinical details: NG tube inserted, no aspirate obtained.\nFindings: The nasogastric tube passes down the right main bronchus into the lower lobe. There is mild patchy consolidation at the right base. No pneumothorax. The heart is moderately enlarged.\nImpression: Nasogastric tube in the right bronchial tree. Remove immediately; do not feed."
  candidates:
    - text: "INDICATION: Confirm nasogastric placement, unable to aspirate.\nFINDINGS: The enteric tube has entered the airway, with its tip in a right lower lobe bronchus. Slight right basilar airspace disease. Moderate cardiomegaly. No pleural air.\nIMPRESSION: Endobronchial enteric tube on the right, which must be removed."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Feeding tube check, nothing drawn back.\nFindings: The feeding tube goes down into the tummy. There is a small patch of infection-like cloudiness at the bottom of the left lung. The heart is a normal size.\nImpression: Feeding tube is in the right place and safe to use."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 1
    - text: "History: Breathless overnight.\nFindings: NG tube tip in the stomach. Moderate perihilar oedema and small bilateral effusions. The heart is mildly enlarged. No consolidation.\nImpression: Pulmonary oedema with effusions."
      errors: {wrong_location: 1, false_finding: 2, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "INDICATION: Night sweats, recent travel, cough for two months.\nFINDINGS: There is a 3.5 cm thick-walled cavity in the right upper lobe. Scattered small nodules are seen in the left mid lung. The right hilum is retracted upward. No pleural effusion. Normal heart size.\nIMPRESSION: Right upper lobe cavity and left lung nodules, suspicious for active tuberculosis."
  candidates:
    - text: "History: Traveller with chronic cough and sweats at night.\nFindings: Right upper lobe contain cavity with wall thick, 35 mm it measuring. Several small nodule in left midzone is. Hila are normally positioned.\nImpression: Likely active TB, with a right upper lobe cavity and left-sided nodules."
      errors: {omitted_finding: 1}
      fails: [completeness, grammar]
      rating: 4
    - text: "**Findings**\n- Left upper lobe cavitary lesion, 3.5 cm\n- Small nodules in the right mid zone\n- Elevated left hilum\n\n**Impression**\nLeft upper lobe cavity with right lung nodules; tuberculosis is likely."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 2
    - text: "Indication: Two months of cough with night sweats after a trip abroad.\nFindings: Mild emphysema. Subsegmental atelectasis at the left base. No cavity or nodule. Hila normal.\nImpression: Mild emphysema and basal atelectasis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: The heart is mildly enlarged. The aorta is tortuous and calcified. There are moderate degenerative changes in the thoracic spine. The lungs are clear and there is no effusion.\nImpression: Mild cardiomegaly. No acute disease."
  candidates:
    - text: "Findings: The heart is a little bigger than it should be. The main artery is winding and has chalky build-up. The backbone shows a medium amount of wear and tear. The lungs look fine.\nImpression: Slightly big heart, nothing urgent."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "FINDINGS: Slight cardiac enlargement. Normal aortic contour, without calcification. Severe thoracic spondylosis. No consolidation.\nIMPRESSION: Mildly enlarged heart."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: Severe cardiomegaly has increased. There is moderate interstitial edema with a small right effusion. Calcified, unfolded aorta. Bones are normal.\nImpression: Worsening cardiomegaly with edema and effusion."
      errors: {wrong_severity: 1, false_comparison: 1, false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: 7-year-old, heart murmur.\nFindings: Situs is normal, with a left aortic arch. Heart size and pulmonary vascularity are normal. The lungs are clear. No bony abnormality.\nImpression: Normal examination for age."
  candidates:
    - text: "Indication: Murmur heard in a school-age child.\nFindings: The cardiac silhouette is not enlarged and there is no plethora. Left-sided arch. No lung, pleural or skeletal abnormality.\nImpression: Unremarkable paediatric chest."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Child with cardiac murmur.\nFindings: Heart are mild enlarge. Arch of aorta on the right side it go. Pulmonary vascularity is increased.\nImpression: Cardiomegaly, right aortic arch and plethora."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, grammar]
      rating: 1
    - text: "History: Asthma attack.\nFindings: Hyperinflated lungs. Right middle lobe atelectasis. Pneumomediastinum is present, and there is subcutaneous emphysema in the neck. Tiny left pneumothorax.\nImpression: Air leak with pneumomediastinum and left pneumothorax."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "HISTORY: Ventilated patient with acute desaturation.\nFINDINGS: The endotracheal tube extends into the right mainstem bronchus. There is new complete collapse of the left lung. The right lung is clear. An orogastric tube ends in the stomach. A left internal jugular line terminates in the upper SVC.\nIMPRESSION: Right mainstem intubation with left lung collapse."
  candidates:
    - text: "Indication: Sudden hypoxia on the ventilator.\nFindings: The entire left lung has collapsed since the last film. ETT tip is down the right main bronchus. Gastric tube in the stomach. Left IJ catheter tip in the left brachiocephalic vein.\nImpression: Left lung collapse due to right bronchial intubation."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Drop in saturations while intubated.\nFindings: ET tube is well placed in the trachea. A large left pleural effusion has developed. OG tube reaches the stomach, and a left jugular line ends in the SVC.\nImpression: New large left effusion."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: Endotracheal tube 4 cm above the carina. Right upper lobe collapse is improving. Left lung clear. Enteric tube coiled in the esophagus. No vascular catheter.\nImpression: Improving right upper lobe collapse. Malpositioned enteric tube."
      errors: {wrong_location: 3, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Indication: Lung cancer treated with radiotherapy, surveillance.\nFindings: Left perihilar radiation fibrosis is stable. There is mild elevation of the left hemidiaphragm. A small left pleural effusion has increased. The right lung is clear. No new nodule.\nImpression: Increased small left effusion. Stable post-radiation change."
  candidates:
    - text: "History: Follow-up after irradiation of a lung tumour.\nFindings: Unchanged scarring around the left hilum. Slightly raised left diaphragm. Left pleural fluid, though still small, is more than before. Right lung normal.\nImpression: Growing small left effusion; unchanged perihilar scarring."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "History: Rheumatoid arthritis, starting methotrexate.\nFindings: Post-radiation fibrosis at left hilum have got more worse. Effusion of left is moderate and not change. The left hemidiaphragm is slightly high.\nImpression: Progressive radiation fibrosis. Stable moderate left effusion."
      errors: {false_comparison: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, clinical_history, grammar]
      rating: 2
    - text: "**Indication:** Surveillance of irradiated lung cancer.\n**Findings:** A new 4 cm mass is seen in the right lower lobe. A destructive lesion involves the right seventh rib. The left lung, diaphragm and pleural spaces are normal.\n**Impression:** New right lung mass with rib destruction."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A smooth superior mediastinal mass, likely a retrosternal goitre, is present. The trachea is deviated to the left and mildly narrowed. The lungs are clear. Heart size is normal.\nImpression: Probable retrosternal goitre with tracheal displacement."
  candidates:
    - text: "FINDINGS: Soft-tissue mass at the thoracic inlet in the upper mediastinum, most likely substernal thyroid, pushes the trachea leftward. No lung opacity. Normal cardiac size.\nIMPRESSION: Likely substernal goiter deviating the trachea."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A lump at the top of the chest, probably an overgrown thyroid gland, has got bigger since last time. It shoves the windpipe to the right and squeezes it badly. The lungs are fine.\nImpression: Growing neck gland lump pressing on the windpipe."
      errors: {false_comparison: 1, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, terminology]
      rating: 2
    - text: "Findings: The mediastinum is normal and the trachea is central and patent. Bibasal atelectasis. Small right pleural effusion.\nImpression: Basal atelectasis and a small right effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "CLINICAL INDICATION: Pacemaker implanted today.\nFINDINGS: A new left pectoral dual-chamber pacemaker has leads in the right atrium and right ventricle. There is no pneumothorax. Mild cardiomegaly is unchanged. A right shoulder arthroplasty is noted.\nIMPRESSION: New pacemaker in expected position, without complication."
  candidates:
    - text: "Clinical details: Post pacing check.\nFindings: Interval insertion of a left-sided permanent pacemaker; the electrodes lie in the right atrial appendage and at the right ventricular apex. Heart remains slightly large. Prosthetic right shoulder. No pleural air.\nImpression: Satisfactory appearance of the newly inserted pacemaker."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Syncope.\nFindings: Newly placed left pacer with RA and RV leads. Moderate cardiomegaly, increased. Left shoulder replacement. No pneumothorax.\nImpression: Well-positioned new pacemaker."
      errors: {wrong_severity: 1, false_comparison: 1, wrong_location: 1}
      fails: [lesion_description, clinical_history]
      rating: 3
    - text: "History: Same-day pacemaker insertion.\nFindings: Pacemaker on right chest, lead are ends in the SVC. There is pneumothorax moderate of the right. Heart size is normal. Both shoulders are normal.\nImpression: Displaced lead and right pneumothorax."
      errors: {wrong_location: 1, omitted_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "History: Sickle cell disease, chest pain and fever.\nFindings: There is new consolidation in both lower lobes. The heart is mildly enlarged. Sclerosis of both humeral heads is again seen. No pleural effusion or pneumothorax."
  candidates:
    - text: "Indication: Febrile sickle crisis with pain in the chest.\nFindings: Bibasilar airspace disease has developed. Borderline heart size. Persistent sclerotic change in the humeral heads bilaterally. Pleural spaces are clear."
      errors: {omitted_finding: 0.5, wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Left lower lobe consolidation; the right lung is clear. Mild cardiomegaly. Normal bones. No effusion."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, clinical_history, completeness]
      rating: 3
    - text: "History: Sickle cell, with a temperature and a sore chest.\nFindings: The solid cloudy patches at the top of both lungs are clearing up. The heart is very big. There is some water around the right lung. The bones look fine."
      errors: {wrong_location: 1, false_comparison: 1, wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness, terminology]
      rating: 1
- reference: "Clinical details: Forceful vomiting followed by chest pain.\nFindings: There is extensive pneumomediastinum. Surgical emphysema is present in both sides of the neck. A moderate left pleural effusion is seen. There is left basal atelectasis. No free gas under the diaphragm.\nImpression: Pneumomediastinum and left effusion. Urgent CT is needed to assess the oesophagus."
  candidates:
    - text: "HISTORY: Chest pain after retching.\nFINDINGS: A large amount of mediastinal gas extends into the cervical soft tissues bilaterally. Moderate-sized left effusion with atelectasis at the left base. No pneumoperitoneum.\nIMPRESSION: Mediastinal air with a left pleural effusion; emergent CT recommended."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Pain in the chest after repeated emesis.\nFindings: Possible trace pneumomediastinum. Moderate right pleural effusion. Atelectasis at the left base. Neck soft tissues are normal.\nImpression: Questionable pneumomediastinum; right effusion."
      errors: {omitted_finding: 1.5, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Abdominal distension.\nFindings: Free air lies under the right hemidiaphragm. Dilated small bowel loops are seen. Mediastinum and soft tissues are normal. No effusion. Left basal atelectasis.\nImpression: Pneumoperitoneum and bowel dilatation."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "FINDINGS: Following thoracentesis, the right pleural effusion has decreased and is now small. There is no pneumothorax. Right basilar atelectasis has improved. A moderate left effusion is unchanged.\nIMPRESSION: Smaller right effusion, with no pneumothorax. Stable left effusion."
  candidates:
    - text: "Findings: Only small fluid remain in right pleura, less as before the tap. Left effusion moderate, it same. Atelectasis is present at the right base. No pleural air.\nImpression: Reduced right and unchanged left effusion."
      errors: {omitted_comparison: 1}
      fails: [lesion_description, grammar]
      rating: 4
    - text: "**Pleura:** Small right effusion, reduced. Large left effusion, increased. Small right apical pneumothorax.\n**Lungs:** Less atelectasis at the right base.\n**Impression:** Post-procedure right pneumothorax and an enlarging left effusion."
      errors: {wrong_severity: 1, false_comparison: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The right effusion is large and has grown. Right lower lobe atelectasis is worse. The left pleural space is clear. Moderate pulmonary edema is present.\nImpression: Increasing large right effusion and pulmonary edema."
      errors: {wrong_severity: 1, false_comparison: 2, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: HIV, dry cough and hypoxia.\nFindings: Diffuse ground-glass opacities are present in both lungs. A 2 cm thin-walled cyst is seen in the left upper lobe. No effusion or pneumothorax. The heart and hila are normal.\nImpression: Diffuse ground-glass opacity, concerning for Pneumocystis pneumonia."
  candidates:
    - text: "History: Non-productive cough and low saturations, HIV positive.\nFindings: Widespread bilateral ground-glass haze. Left upper lobe pneumatocele measuring 5 cm. Clear pleural spaces and normal heart.\nImpression: Bilateral ground-glass change, likely PJP pneumonia."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Post-partum breathlessness.\nFindings: Ground-glass opacity confined to the right lower lobe, probably pneumonia. Small right effusion. No cysts.\nImpression: Probable right lower lobe pneumonia with effusion."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 2
    - text: "History: HIV with a dry cough and low oxygen.\nFindings: The lungs look clear. The glands at both lung roots are swollen. The heart is somewhat big, and there is a little water around the left lung.\nImpression: Swollen chest glands and a big heart."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "HISTORY: Term newborn, tachypnea after cesarean delivery.\nFINDINGS: There are mild streaky perihilar opacities bilaterally. Fluid thickens the minor fissure. A trace right pleural effusion is present. Cardiothymic silhouette is normal. No pneumothorax.\nIMPRESSION: Findings consistent with transient tachypnea of the newborn."
  candidates:
    - text: "Clinical details: Fast breathing in a term baby born by caesarean section.\nFindings: Faint linear densities radiate from both hila. There is fluid in the horizontal fissure and a tiny right effusion. Normal heart size.\nImpression: Likely retained fetal lung fluid."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Mild perihilar streaking in both lungs with minor fissure fluid. Moderate left pleural effusion. An orogastric tube ends in the stomach.\nImpression: Probable TTN."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description, clinical_history]
      rating: 3
    - text: "History: Tachypneic neonate, C-section at term.\nFindings: Bowel loop fills in left chest, is hernia of diaphragm. Mediastinum are push to right. Small right pneumothorax. Right lung and fissures are clear, without fluid.\nImpression: Left congenital diaphragmatic hernia."
      errors: {false_finding: 3, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: Heart size is within normal limits. No consolidation, collapse or pleural fluid. The hila are normal. There is no subphrenic free gas."
  candidates:
    - text: "Findings: The heart is the right size and both lungs look healthy. There is no water around them and no stray air under the breathing muscle."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "FINDINGS: Small hiatal hernia. Mild biapical pleural thickening. Possible nodule in the left lower zone. Normal heart."
      errors: {false_finding: 2.75}
      fails: [lesion_description]
      rating: 3
    - text: "- **Heart:** Moderately enlarged\n- **Vessels:** Congested\n- **Lungs:** Left lower lobe collapse\n- **Pleura:** Small left effusion\n- **Devices:** Right PICC in the SVC"
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Reason for exam: Status post CT-guided lung biopsy.\nFindings: There is a new left apical pneumothorax measuring 12 mm. The 3.2 cm left lower lobe mass is again seen. Mild surrounding ground-glass opacity likely represents hemorrhage. Background emphysema is moderate.\nImpression: New left apical pneumothorax after biopsy."
  candidates:
    - text: "History: Check film following percutaneous lung biopsy.\nFindings: 1.2 cm of pleural air has appeared at the left apex. Known left lower lobe mass, 32 mm, with a faint halo of probable haemorrhage. Mild emphysema.\nImpression: New post-biopsy left pneumothorax."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Indication: After needle biopsy of the lung.\nFindings: No pneumothorax. A 5.5 cm mass lies in the left upper lobe. Slight left lower lobe ground-glass opacity is probably blood. Moderate emphysematous change.\nImpression: Left lung mass, with no pneumothorax."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Indication: Chest drain removal.\nFindings: Right apical pneumothorax has decreased to 4 mm. No mass or other lung opacity. Moderate emphysema.\nImpression: Resolving right pneumothorax."
      errors: {wrong_location: 1, false_comparison: 1, wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical history: Myeloma, generalised bone pain.\nFindings: Multiple lytic lesions are present in the ribs bilaterally. There is an old fracture of the left clavicle. Vertebroplasty cement is seen in a lower thoracic vertebra. The lungs are clear. Heart size is normal.\nImpression: Lytic rib lesions in keeping with known myeloma."
  candidates:
    - text: "History: Aching bones in a patient with multiple myeloma.\nFindings: Ribs of both side has many lucent destructive lesion. Left clavicle with fracture healed is. Cement augmentation in the lower thoracic spine. No lung abnormality.\nImpression: Myelomatous lytic lesions of the ribs."
      errors: {}
      fails: [grammar]
      rating: 5
    - text: "INDICATION: Multiple myeloma with diffuse skeletal pain.\nFINDINGS: Bilateral osteolytic rib lesions. Acute right clavicle fracture. The spine is unremarkable. Clear lungs.\nIMPRESSION: Osteolytic rib disease consistent with myeloma."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: Right lower lobe consolidation with a small right pleural effusion. The ribs, clavicles and spine are normal.\nImpression: Right basal pneumonia and effusion."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "INDICATION: POD 2 after CABG.\nFINDINGS: Sternotomy wires are aligned. The endotracheal tube has been removed. A right IJ sheath ends in the upper SVC. There is moderate left lower lobe atelectasis and a small left effusion. Mild pulmonary edema has improved.\nIMPRESSION: Improving mild edema. Left basal atelectasis and small effusion."
  candidates:
    - text: "History: Second day after bypass surgery.\nFindings: Now extubated. Right jugular introducer tip in the SVC. Intact sternal wires. Less oedema, now mild. Small left effusion with mild left lower lobe atelectasis.\nImpression: Resolving mild oedema; small left effusion and basal atelectasis."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Two days after a heart bypass.\nFindings: Wires hold the breastbone together. The breathing tube is still in the windpipe. A short tube in the right neck ends in the big chest vein. There is a little more water in the lungs than yesterday, though still mild. The bottom of the left lung is moderately squashed. No water around the lungs.\nImpression: More water in the lungs, and a squashed left lung base."
      errors: {false_finding: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 2
    - text: "History: Pancreatitis.\nFindings: Median sternotomy. Severe edema is new. Large right pleural effusion. No atelectasis. Right IJ sheath terminates in the SVC.\nImpression: New severe edema and a large right effusion."
      errors: {wrong_severity: 2, false_comparison: 1, wrong_location: 1, omitted_finding: 1, omitted_comparison: 0.5}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A 7 mm nodular density over the right lower zone may be a nipple shadow. The lungs are otherwise clear. There is mild pectus excavatum. The heart is not enlarged.\nImpression: Right lower zone nodular density, possibly the nipple. Repeat with markers."
  candidates:
    - text: "Findings: Slight pectus deformity. Rounded 7 mm opacity at the right base, which could represent the nipple. No consolidation; normal heart size.\nImpression: Possible right nipple shadow versus small nodule. A marker view would settle this."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Nodule of 18 mm are project in left upper zone, it new from before. Chest wall have mild pectus excavatum. Normal heart.\nImpression: New left upper zone nodule."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [impression_consistency, lesion_description, grammar]
      rating: 2
    - text: "**Findings:** No nodule is seen. There is right middle lobe consolidation, mild cardiomegaly and a trace right effusion. The chest wall is normal.\n**Impression:** Right middle lobe pneumonia."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Injection drug use, bacteremia.\nFindings: Multiple peripheral nodules are present in both lungs, likely septic emboli. A small right pleural effusion is new. A left PICC terminates in the SVC. Heart size is normal.\nImpression: Probable septic emboli. New small right effusion."
  candidates:
    - text: "Indication: Positive blood cultures in a person who injects drugs.\nFindings: Numerous nodular opacities at the periphery of each lung, in keeping with septic embolism. Small right-sided effusion has developed. Normal cardiac silhouette.\nImpression: Likely septic pulmonary emboli with a new small right effusion."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Bilateral nodules suggestive of septic emboli are improving. Small left effusion, new. Left PICC tip in the subclavian vein.\nImpression: Improving septic emboli; new small left effusion."
      errors: {false_comparison: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description, clinical_history]
      rating: 2
    - text: "History: IVDU with bloodstream infection.\nFindings: The lungs are clear. Marked cardiomegaly. Prosthetic tricuspid valve. Large right pleural effusion. No venous catheter.\nImpression: Marked cardiomegaly and a large right effusion."
      errors: {omitted_finding: 2, false_finding: 2, wrong_severity: 1, omitted_comparison: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "CLINICAL: Visa medical.\nFINDINGS: Lung fields are clear. Cardiothoracic ratio is normal. Both hemidiaphragms are smooth and the costophrenic recesses are sharp. Soft tissues and bones are normal.\nCONCLUSION: No abnormality detected."
  candidates:
    - text: "History: Immigration screening.\nFindings: Incidental azygos fissure. No lung opacity or pleural fluid. Normal heart size.\nImpression: Normal chest."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Fever and rigors.\nFindings: Left upper lobe shows of consolidation. Hilum left are enlarge too. Small left pleural effusion.\nImpression: Left upper lobe consolidation, hilar enlargement and effusion."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, grammar]
      rating: 1
    - text: "Indication: Medical examination for a visa.\nFindings: Mild levoscoliosis. Right cervical rib. Eventration of the right hemidiaphragm. Left cardiophrenic fat pad. Tiny calcified granuloma in the right mid zone.\nImpression: No active chest disease."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 3
- reference: "Indication: Hoarseness.\nFindings: The aortic arch is aneurysmal, measuring 6.5 cm. There is calcification of the aortic wall. The left hemidiaphragm is mildly elevated. The lungs are clear. Heart size is normal.\nImpression: 6.5 cm aortic arch aneurysm. CT angiography is recommended."
  candidates:
    - text: "History: Croaky voice.\nFindings: The main artery balloons out to 6.5 cm where it curves over the heart, and its wall is chalky. The breathing muscle on the left sits a bit high. The lungs are fine.\nImpression: A 6.5 cm ballooning of the main artery; a scan is needed."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "Clinical details: Change in voice.\nFindings: Prominent aortic knuckle of 4 cm, with mural calcification. Slightly raised right hemidiaphragm. Clear lungs and normal heart.\nImpression: Ectatic aortic arch."
      errors: {omitted_finding: 0.5, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Indication: Weight loss.\nFindings: There is a 6 cm left upper lobe mass. Small left pleural effusion. The aorta is normal in caliber and not calcified. Diaphragms are normally positioned.\nImpression: Left upper lobe mass."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A left ventricular assist device is in place. A left chest ICD lead ends in the right ventricle. Severe cardiomegaly is stable. Retrocardiac atelectasis is mild. There is no pulmonary edema.\nImpression: Stable severe cardiomegaly without edema."
  candidates:
    - text: "FINDINGS: LVAD and left-sided defibrillator with an RV lead. The heart remains markedly enlarged. Faint left lower lobe opacity. Vessels are distinct.\nIMPRESSION: Unchanged marked cardiac enlargement; no edema."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 5
    - text: "Findings: Heart is very enlarged same like before. Defibrillator of left, its lead are in right atrium. Mild atelectasis at the right base. No edema.\nImpression: Severe cardiomegaly, unchanged."
      errors: {omitted_finding: 1, wrong_location: 2}
      fails: [lesion_description, completeness, grammar]
      rating: 3
    - text: "Devices: Ventricular assist pump.\nHeart: Mildly enlarged, decreased.\nLungs: New moderate edema. No atelectasis.\nPleura: Small bilateral effusions.\nImpression: New pulmonary edema and effusions."
      errors: {omitted_finding: 2, wrong_severity: 1, false_comparison: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "HISTORY: Melanoma on immunotherapy, new cough.\nFINDINGS: New patchy airspace opacities in both mid lungs may reflect pneumonitis or infection. A 15 mm right lower lobe nodule has decreased in size. Right axillary clips are present. No effusion.\nIMPRESSION: New bilateral opacities, pneumonitis versus infection. Smaller right lower lobe nodule."
  candidates:
    - text: "Indication: Cough during checkpoint inhibitor therapy for melanoma.\nFindings: Patchy consolidation has appeared in the midzones bilaterally; drug reaction and infection are both possible. The right lower lobe nodule is smaller, at 1.5 cm. Surgical clips in the left axilla.\nImpression: New bilateral consolidation, either pneumonitis or infective. Shrinking right basal nodule."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "**History:** Melanoma, on immunotherapy, coughing.\n**Findings:**\n1. Airspace opacities in both mid lungs, possibly pneumonitis or infection.\n2. Right lower lobe nodule has grown to 27 mm.\n3. Right axillary clips.\n**Impression:** Enlarging nodule. Bilateral pneumonitis or infection."
      errors: {omitted_comparison: 1, false_comparison: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A 15 mm spot at the top of the left lung is the same as before. The rest of the lungs look clean. There is a fair amount of water around the left lung. No metal is seen.\nImpression: Unchanged lung spot, and water on the left."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, terminology]
      rating: 1
- reference: "Clinical details: Motorcycle crash.\nFindings: There is a displaced acute fracture of the right clavicle. Patchy opacity in the right upper zone is consistent with contusion. A moderate right haemothorax is present. A right chest drain ends at the base. The mediastinum is normal.\nImpression: Right clavicle fracture, pulmonary contusion and haemothorax."
  candidates:
    - text: "INDICATION: Motorbike accident.\nFINDINGS: Basal right thoracostomy tube. Moderate right pleural effusion. Probable contusion in the upper right lung. Acutely fractured, displaced right clavicle. No mediastinal widening.\nIMPRESSION: Right lung contusion, right pleural fluid and right clavicular fracture."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "History: Came off a motorcycle.\nFindings: Acute displaced left clavicular fracture. Likely right upper lobe contusion. Small right haemothorax. The right drain tip is at the apex.\nImpression: Left clavicle fracture with right contusion and haemothorax."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Productive cough.\nFindings: Old healed right clavicle fracture. The lungs are clear. Mild cardiomegaly. No pleural fluid or drains.\nImpression: Mild cardiomegaly; nothing acute."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
