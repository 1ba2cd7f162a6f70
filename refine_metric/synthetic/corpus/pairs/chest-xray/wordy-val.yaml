# Model-written and model-labelled.
- reference: "Heart mildly enlarged. Right lower lobe consolidation. Small right effusion. Left lung clear. No pneumothorax."
  candidates:
    - text: "The radiograph demonstrates an area of consolidation within the lower lobe of the right lung, accompanied by a small amount of pleural fluid on the same side. The cardiac silhouette is mildly increased in size. There is no evidence to suggest a pneumothorax."
      errors: {}
      fails: []
      rating: 5
    - text: "On this frontal view, there is consolidation involving the left lower lobe, along with a small collection of fluid in the left pleural space. The right lung is well aerated. The size of the cardiac silhouette falls within normal limits."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The image shows a heart of normal size and configuration. A small pneumothorax can be appreciated at the left apex, in association with a fracture of the left fourth rib. There are no areas of consolidation, and both costophrenic angles appear sharp."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "ETT 4 cm above carina. NG tip in stomach. Right IJ line tip mid SVC. Moderate pulmonary edema, worse. No pneumothorax."
  candidates:
    - text: "The patient is intubated, with the endotracheal tube ending approximately 4 cm from the carina. An enteric tube is seen coursing into the stomach, and a right internal jugular catheter terminates in the middle portion of the superior vena cava. The lungs demonstrate a moderate degree of pulmonary edema."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Support devices include an endotracheal tube positioned about 4 cm above the carina and a right jugular central venous catheter that extends into the right atrium. When compared with the previous study, there has been improvement in the pulmonary edema, which is now mild."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "This portable image reveals an endotracheal tube that has entered the right main bronchus. No other tubes or catheters are visualized. A large pleural effusion occupies the left hemithorax. The pulmonary vasculature appears normal, without any signs of edema."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Fall.\nFindings: Displaced left sixth rib fracture. Small left apical pneumothorax. Left chest wall subcutaneous emphysema. Heart size normal.\nImpression: Left rib fracture with small pneumothorax."
  candidates:
    - text: "History: The patient presents after a fall.\nFindings: A small pneumothorax is visible over the apex of the left lung. Evaluation of the bones reveals a displaced fracture through the sixth rib on the left, and air is seen tracking in the soft tissues of the left chest wall.\nImpression: The study shows a small left pneumothorax associated with a left rib fracture."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Evaluation following a fall.\nFindings: Both lungs appear fully expanded, with no pleural line identified. There is a displaced fracture involving the right sixth rib. The overlying soft tissues are unremarkable.\nImpression: Right-sided rib fracture without associated complication."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: The cardiac silhouette appears moderately enlarged, and there is evidence of mild interstitial edema. No pneumothorax is appreciated. The visualized bones and soft tissues are within normal limits.\nImpression: Moderate cardiomegaly with mild pulmonary edema."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Lungs hyperinflated. New 2 cm right upper lobe nodule. Aortic knob calcified. No effusion. Normal heart size."
  candidates:
    - text: "Since the earlier examination, a rounded nodule measuring approximately 20 mm has developed in the upper lobe of the right lung. The lungs are overexpanded. The heart is not enlarged, and the pleural spaces appear clear."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "There is hyperexpansion of both lungs. A nodule of about 8 mm projects over the left upper lobe and appears unchanged from the prior study. Atherosclerotic calcification is noted along the aortic arch."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 1
    - text: "The lungs are normally inflated, and no nodules or masses are identified. There is consolidation in the left lower lobe together with a small left pleural effusion. The aorta and mediastinum have an unremarkable appearance."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Lungs clear. No effusion or pneumothorax. Heart and mediastinum normal. Bones intact."
  candidates:
    - text: "Both lung fields appear well aerated, with no signs of focal consolidation, pleural fluid, or pneumothorax. The cardiomediastinal silhouette is within the expected limits. Overall, the image does not reveal any acute abnormality."
      errors: {}
      fails: []
      rating: 5
    - text: "The heart appears to be mildly enlarged, and the thoracic aorta follows a tortuous course. In addition, there is linear atelectasis at the base of the left lung. No pleural abnormality is observed."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "The image demonstrates moderate cardiomegaly along with pulmonary edema. A small right pleural effusion is also present. A pacemaker is seen overlying the left chest, and there is a healed fracture of the right clavicle."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Sternotomy wires intact. Severe cardiomegaly. Mild interstitial edema. Small left effusion. No consolidation."
  candidates:
    - text: "Intact wires from a previous median sternotomy are visible in the midline. The cardiac silhouette is markedly enlarged, and the lungs show a mild degree of interstitial edema. There is also a moderate amount of fluid within the left pleural space."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "The patient has undergone a sternotomy, with the wires appearing intact. There is mild enlargement of the heart. A small pleural effusion is observed on the right side. The lungs themselves are clear, with no indication of edema."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The most notable finding is an area of consolidation in the right upper lobe. The heart is of normal size, and there is no evidence of pulmonary edema or pleural fluid. No surgical material is seen."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Left PICC tip at cavoatrial junction. Moderate right effusion, decreased. Right basilar atelectasis. No pneumothorax. Heart normal."
  candidates:
    - text: "In comparison with the prior radiograph, the right pleural effusion has become smaller and is now moderate in volume, with atelectasis of the adjacent right lung base. A peripherally inserted central catheter enters from the left and ends at the junction of the superior vena cava and right atrium."
      errors: {}
      fails: []
      rating: 5
    - text: "A left-sided PICC is visualized with its tip in the left brachiocephalic vein. There has been an interval increase in the right pleural effusion, which is now large. Atelectatic changes are noted at the right base."
      errors: {wrong_location: 1, false_comparison: 1, wrong_severity: 1}
      fails: [lesion_description]
      rating: 2
    - text: "The radiograph shows a moderate pleural effusion on the left that has grown since the last examination. The heart appears enlarged. The right lung is fully aerated, and no indwelling lines can be identified."
      errors: {wrong_location: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Abdominal pain.\nFindings: Free air under right hemidiaphragm. Mild left basilar atelectasis. Large hiatal hernia. No effusion.\nImpression: Pneumoperitoneum."
  candidates:
    - text: "History: Pain in the abdomen.\nFindings: A crescent of free intraperitoneal gas is seen beneath the right side of the diaphragm. A large hiatus hernia projects behind the heart. The lungs appear clear throughout.\nImpression: The examination demonstrates free intraperitoneal air."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Abdominal pain.\nFindings: There is a small hiatal hernia in the retrocardiac region. Mild atelectatic change is present at the right lung base. No free gas is appreciated below the diaphragm.\nImpression: A small hiatal hernia is noted."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "History: Cough.\nFindings: The right middle lobe is consolidated, and there is a small accompanying right pleural effusion. The left lung, mediastinum and upper abdomen have a normal appearance.\nImpression: Right middle lobe consolidation with a small effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Left dual-lead pacer, leads in RA and RV. Moderate cardiomegaly, stable. Tortuous aorta. Lungs clear. No effusion."
  candidates:
    - text: "A pacemaker generator overlies the left chest, with its two leads extending to the right atrium and right ventricle. The heart remains moderately enlarged, and the thoracic aorta is unfolded. No focal abnormality is seen within either lung."
      errors: {}
      fails: []
      rating: 5
    - text: "There is moderate enlargement of the cardiac silhouette, which has progressed since the previous study. Mild pulmonary edema is evident. A left-sided pacing device is in place, with leads ending in the right atrium and ventricle. The aortic contour is normal."
      errors: {false_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The image shows a right-sided chest port. A mass measuring about 4 cm is seen in the left upper lobe, with a small left pleural effusion. The heart and great vessels appear to be within normal limits."
      errors: {false_finding: 3, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Right chest tube tip at apex. Small right pneumothorax, smaller than prior. Old left clavicle fracture. Left lung clear. No shift."
  candidates:
    - text: "A thoracostomy tube is directed to the apex of the right hemithorax. The pneumothorax on that side has decreased, with only a small amount of pleural air remaining. The mediastinum is central. A healed fracture of the left clavicle is incidentally noted."
      errors: {}
      fails: []
      rating: 5
    - text: "Despite the presence of a right apical chest drain, the right pneumothorax has enlarged and is now large. Review of the osseous structures also shows an acute fracture of the left clavicle."
      errors: {false_comparison: 1, wrong_severity: 2}
      fails: [lesion_description]
      rating: 2
    - text: "There is no visible pneumothorax, and no tubes are seen. Consolidation is noted in the left lower lobe, and the cardiac silhouette appears mildly enlarged. The bony thorax is unremarkable."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Possible lingular pneumonia. Calcified granuloma right upper lobe. Mild thoracic dextroscoliosis. No effusion. Heart normal."
  candidates:
    - text: "The lingula shows definite evidence of pneumonia. A calcified granuloma is incidentally seen within the upper lobe of the right lung, and the thoracic spine has a mild scoliotic curve convex to the right. The heart size is normal."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "There are no findings to suggest pneumonia on this examination. A calcified granuloma is visible in the left lower lobe. The spine appears straight, and the cardiac and pleural contours are unremarkable."
      errors: {omitted_finding: 1.75, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The chest radiograph reveals an enlarged heart and a moderate right-sided pleural effusion. The lung parenchyma is free of nodules or infection, and the alignment of the spine is maintained."
      errors: {omitted_finding: 2.75, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Supine neonatal chest. ETT tip at T2. UVC tip in right atrium. Diffuse bilateral granular opacities. Low lung volumes. No pneumothorax."
  candidates:
    - text: "In this newborn, the lungs are underinflated and show a widespread granular pattern of opacity on both sides. The endotracheal tube ends at the level of the second thoracic vertebra, while the umbilical venous catheter reaches the right atrium."
      errors: {}
      fails: []
      rating: 5
    - text: "The infant has an endotracheal tube whose tip lies in the right main bronchus. An umbilical venous line terminates in the left portal vein. Both lungs are normally expanded but demonstrate diffuse granular opacification."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "This image of an infant's chest shows a moderate pneumothorax on the left. The lungs are otherwise clear and of normal volume. There are no support lines or tubes in the field of view."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: 5 cm left hilar mass. Left upper lobe collapse. Left hemidiaphragm elevated. Right lung clear.\nImpression: Left hilar mass with upper lobe collapse."
  candidates:
    - text: "Findings: The left hilum is occupied by a mass of approximately 5 cm, and there is associated collapse of the left upper lobe. The diaphragm is raised on the left side. No abnormality is seen in the right lung.\nImpression: The left upper lobe is collapsed in the setting of a left hilar mass."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A mass measuring roughly 3 cm is observed at the left hilum. All lobes remain aerated, and both hemidiaphragms are in their normal position.\nImpression: There is a left hilar mass, for which CT would be helpful."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The hila and diaphragm appear normal, and the lungs are well expanded. The heart is moderately enlarged, with a small effusion in the right pleural space.\nImpression: Cardiomegaly and a small right pleural effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Feeding tube tip in distal esophagus. Tracheostomy in place. New right lower lobe consolidation. No effusion. Heart size normal."
  candidates:
    - text: "A tracheostomy tube is present. The feeding tube does not reach the stomach, terminating instead in the lower esophagus. The lower lobe of the right lung contains an area of consolidation, without accompanying pleural fluid."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "The feeding tube appears appropriately positioned, with its tip in the stomach, and a tracheostomy cannula is also seen. Consolidation in the left lower lobe has improved relative to the earlier image."
      errors: {wrong_location: 2, false_comparison: 1}
      fails: [lesion_description]
      rating: 1
    - text: "A left subclavian central line is seen terminating in the superior vena cava and is the only device present. The cardiac silhouette is enlarged. Both lungs are clear, with no focal airspace disease."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Bilateral calcified pleural plaques. Mild bibasilar fibrosis. Heart mildly enlarged. No consolidation. No effusion."
  candidates:
    - text: "Plaques containing calcium are seen along the pleural surfaces on both sides of the chest. There are mild fibrotic changes at the bases of both lungs. The cardiac silhouette is enlarged. No superimposed consolidation is identified."
      errors: {wrong_severity: 0.25}
      fails: []
      rating: 4
    - text: "The lungs demonstrate severe fibrosis that involves both upper zones. The pleural surfaces appear smooth and unremarkable. There is a mild degree of cardiac enlargement."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A cavitary lesion is visible in the right upper lobe, and there is enlargement of the right paratracheal lymph nodes. The remaining lung, the pleura and the heart all appear normal."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Right port, tip low SVC. Multiple bilateral lung nodules, increased. Small left effusion, new. Right mastectomy. No pneumothorax."
  candidates:
    - text: "The numerous nodules scattered through both lungs have progressed since the prior study, and a small left pleural effusion has developed in the interval. An implanted port on the right has its catheter ending in the lower superior vena cava. The right breast is surgically absent."
      errors: {}
      fails: []
      rating: 5
    - text: "Several pulmonary nodules are again seen in both lungs and appear stable. There is a small amount of fluid in the left pleural space. A right chest port terminates in the lower portion of the superior vena cava."
      errors: {false_comparison: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The lungs appear clear, with no discrete nodules. A large right pleural effusion is present and has decreased since the previous radiograph. No devices or postoperative changes are evident."
      errors: {omitted_finding: 3, wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: MVC.\nFindings: Mediastinum widened. Right upper lobe contusion. Moderate left hemothorax. Right scapular fracture. No pneumothorax."
  candidates:
    - text: "History: Motor vehicle collision.\nFindings: There is abnormal widening of the mediastinal contour. A moderate volume of blood has collected in the left pleural space, and the upper lobe of the right lung is contused. The visualized bones appear intact."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 3
    - text: "History: Car accident.\nFindings: The width of the mediastinum is within normal limits. The image shows a small hemothorax on the left and a pulmonary contusion in the right upper lobe. A fracture is seen through the left scapula."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Findings: A small pneumothorax is appreciated at the right apex. Otherwise, the lungs are clear and there is no pleural fluid. The mediastinal contours and the skeleton show no evidence of injury."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "ETT removed. Swan-Ganz tip in right pulmonary artery. Mild edema, improved. Left lower lobe atelectasis. No pneumothorax."
  candidates:
    - text: "A pulmonary artery catheter is visualized with its tip in the right pulmonary artery. Pulmonary edema has lessened since the prior image and is now mild. There is atelectasis involving the lower lobe of the left lung."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 4
    - text: "The patient has been extubated in the interval. The Swan-Ganz catheter ends in the right ventricle. Pulmonary edema has progressed and is now severe, and there is atelectasis of the left lower lobe."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Following removal of the endotracheal tube, no support devices remain. A moderate right pneumothorax is identified, along with pneumomediastinum. The lungs show no edema or atelectasis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "PA and lateral. Moderate T8 compression fracture, unchanged. Osteopenia. Biapical scarring. No consolidation. Heart normal."
  candidates:
    - text: "Frontal and lateral views show that the bones are diffusely demineralized, with a stable, moderate compression deformity of the eighth thoracic vertebra. Scarring is present at the apices of both lungs. There is no sign of acute airspace disease."
      errors: {}
      fails: []
      rating: 5
    - text: "On the lateral projection, there is a newly developed severe compression fracture of the T12 vertebral body. The skeleton appears osteopenic. Both lung apices show areas of scarring."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 2
    - text: "The vertebral heights and bone density appear preserved. There is consolidation within the right lower lobe, while the rest of the lungs are clear. A moderate hiatal hernia is seen behind the heart."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: 4 cm right upper lobe cavity. Left mid lung consolidation. Right hilar adenopathy. No effusion.\nImpression: Right upper lobe cavity, left lung consolidation and right hilar adenopathy."
  candidates:
    - text: "Findings: The upper lobe of the right lung contains a cavitary lesion approximately 2 cm across. The lymph nodes at the right hilum are enlarged, and the middle zone of the left lung is consolidated.\nImpression: A right upper lobe cavitary lesion is accompanied by right hilar lymphadenopathy and left-sided consolidation."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: A cavity of about 4 cm can be seen in the left upper lobe. The lungs are otherwise clear, and both hila are normal in size and density.\nImpression: Isolated cavitary lesion of the left upper lobe."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No focal lung lesion or hilar enlargement is appreciated. The heart is markedly enlarged, and a moderate effusion is present on the left.\nImpression: Marked cardiomegaly with a left pleural effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Large left pneumothorax. Mediastinum shifted right. Right lung clear. No rib fracture."
  candidates:
    - text: "A large amount of air is present within the left pleural space, consistent with a pneumothorax, and it displaces the mediastinal structures toward the right. The opposite lung appears clear, and the ribs are intact."
      errors: {}
      fails: []
      rating: 5
    - text: "The image demonstrates a small pneumothorax on the right side. The trachea and mediastinum remain in the midline, and no fractures are identified."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The lungs appear emphysematous, with no evidence of pneumothorax or mediastinal displacement. There is consolidation at the right base and a small right pleural effusion."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Right IJ dialysis catheter, tip in right atrium. Mild vascular congestion. Trace right effusion. Moderate cardiomegaly. No focal consolidation."
  candidates:
    - text: "A hemodialysis catheter placed through the right internal jugular vein extends to the right atrium. The heart is moderately enlarged, and the pulmonary vessels appear mildly congested. There is a small pleural effusion on the right."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 4
    - text: "The cardiac silhouette shows moderate enlargement, although the pulmonary vasculature is normal. A large effusion is seen in the right pleural space. A right jugular dialysis line ends in the upper superior vena cava."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A solitary nodule measuring about 1 cm projects over the left lower lobe. The heart size and pulmonary vascularity are normal, the costophrenic angles are sharp, and no catheters are visible."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Child, swallowed coin.\nFindings: Coin in upper esophagus. Mild peribronchial thickening. No consolidation. No pneumomediastinum."
  candidates:
    - text: "History: Pediatric patient with coin ingestion.\nFindings: A round metallic object, consistent with a coin, is lodged within the proximal esophagus. The bronchial walls are mildly thickened. There is no evidence of mediastinal air or airspace disease."
      errors: {}
      fails: []
      rating: 5
    - text: "History: A child who has swallowed a coin.\nFindings: The ingested coin is visualized in the distal esophagus. There is consolidation in the right lower lobe. The airways appear normal, without wall thickening."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Fever.\nFindings: No radiopaque foreign body or airway abnormality is identified. The left lower lobe is consolidated, with a small adjacent left pleural effusion. The heart appears enlarged for age."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Right lower lobe pneumonia resolved. Linear scar left base. Aortic valve prosthesis. Thoracic spondylosis. No effusion."
  candidates:
    - text: "The pneumonia previously seen in the right lower lobe has now cleared completely. A thin band of scarring is noted at the base of the left lung. The patient has a prosthetic aortic valve, and the thoracic spine shows degenerative changes."
      errors: {}
      fails: []
      rating: 5
    - text: "There has been resolution of the earlier right lower lobe pneumonia. Linear scarring is observed at the right apex. A prosthetic aortic valve is visible within an enlarged heart. The spine appears unremarkable."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Although the right lower lobe pneumonia has cleared, the image shows a moderate left pleural effusion and mild pulmonary edema. No scarring, implanted material or bony abnormality is identified."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
