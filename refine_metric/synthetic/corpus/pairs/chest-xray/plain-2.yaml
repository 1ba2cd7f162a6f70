# Model-written and model-labelled.
- reference: "Cardiac silhouette is mildly prominent. Central pulmonary vessels are congested. I do not see a focal infiltrate or an effusion. There is spurring throughout the dorsal spine."
  candidates:
    - text: "mild cardiomegaly with central pulmonary vascular congestion . no consolidation or pleural effusion . degenerative changes of the thoracic spine ."
      errors: {}
      fails: []
      rating: 5
    - text: "The heart is mildly enlarged, and the perihilar vessels appear engorged, indicating venous congestion. Small effusions blunt both costophrenic angles. There is also a focal consolidation in the right upper lobe that may represent pneumonia. The bones are unremarkable as far as they can be assessed."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Small heart, normal vascularity. Changes of COPD. Biapical pleural thickening. No bony abnormality."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Large right pneumothorax with leftward mediastinal shift, concerning for tension. The left lung is clear. No pleural effusion. No fracture is seen."
  candidates:
    - text: "The right hemithorax is hyperlucent, with absent lung markings beyond a visceral pleural line, representing a large pneumothorax. The mediastinum is pushed to the left, which suggests tension. This requires immediate decompression."
      errors: {}
      fails: []
      rating: 5
    - text: "Small right pneumothorax. Small right effusion. Fracture of the right sixth rib. Mediastinum is midline."
      errors: {wrong_severity: 1, false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The lungs are hyperinflated. There is left basilar atelectasis. The heart is mildly enlarged. The aorta is tortuous. There is no pneumothorax."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Lungs: Clear. Pleura: No effusion or pneumothorax. Heart and mediastinum: Normal. Bones: No acute abnormality."
  candidates:
    - text: "This is a well-centered chest radiograph with good inspiration. I see no consolidation, nodule or edema in either lung. The heart occupies less than half of the thoracic width, and the diaphragms and costophrenic angles are crisp. Overall the appearances are normal."
      errors: {}
      fails: []
      rating: 5
    - text: "there is a calcified granuloma in the right upper lobe . the lungs are hyperexpanded . there is mild scoliosis . heart size is normal ."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "Right port with tip in the SVC. Numerous bilateral nodules consistent with metastases. Moderate left effusion. Right axillary clips. Lytic lesion of a left rib."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Left subclavian central line has been placed, tip in the left brachiocephalic vein. ETT is 3 cm above the carina. Hazy bibasilar opacities are unchanged. There is no pneumothorax."
  candidates:
    - text: "New left subclavian catheter reaches the lower SVC. Endotracheal tube ends 3 cm over the carina. No change in the haziness at both bases. No pneumothorax."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 3
    - text: "endotracheal tube terminates 6.5 cm above the carina . enteric tube is in the stomach . bibasilar opacities are present . no pneumothorax ."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The patient is not intubated. A newly inserted central venous catheter enters from the right subclavian approach and ends in the left brachiocephalic vein. There is a small right apical pneumothorax, a recognized complication of the procedure. Opacities in both lower zones have become denser than before. The heart is enlarged."
      errors: {omitted_finding: 1, wrong_location: 1, false_finding: 2, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Dense consolidation involves the left upper lobe, with air bronchograms. Findings are those of lobar pneumonia. No cavitation or effusion. The aorta is calcified. Heart size normal."
  candidates:
    - text: "There is an opacity in the left upper lobe. Aortic calcifications are noted. The heart is normal in size. No pleural effusion."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 3
    - text: "Airspace consolidation is present in the left lower lobe, with air-filled bronchi running through it, typical of pneumonia. A small left parapneumonic effusion accompanies it. The heart and aorta look normal. A follow-up film after treatment is recommended."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "No pneumonia. Heart moderately enlarged. Right-sided pacemaker. Elevated right hemidiaphragm."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Following thoracentesis, the right pleural effusion has decreased and is now small. No pneumothorax. Mild right basilar atelectasis remains. Heart is mildly enlarged."
  candidates:
    - text: "Less fluid on the right, with a small residual effusion and slight atelectasis at the right base. No post-procedure pneumothorax. Mild cardiomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "there is a moderate right pleural effusion with mild right basilar atelectasis . heart size is normal . no pneumothorax ."
      errors: {wrong_severity: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "A large right pleural effusion is seen, and it has increased since the previous radiograph. There is also a small pneumothorax at the right apex. The aerated lung is clear. The cardiac silhouette is within normal limits, although its right border is difficult to evaluate."
      errors: {wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Left chest wall ICD with a single lead in the right ventricle. Status post CABG. Marked cardiomegaly is stable. The lungs are clear without edema. No effusion."
  candidates:
    - text: "The heart is severely enlarged. There are sternal wires and mediastinal clips from coronary bypass surgery. A pacemaker is implanted on the left, its lead ending in the right ventricle. The lungs show no sign of fluid overload."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Prior bypass grafting. Left AICD, RV lead. Mild cardiomegaly. Moderate pulmonary edema with small bilateral effusions."
      errors: {wrong_severity: 1, false_finding: 2}
      fails: [lesion_description]
      rating: 2
    - text: "the cardiac silhouette is normal . there is a right lower lobe opacity concerning for pneumonia . a right picc ends in the svc ."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There is a possible 7 mm nodule over the left lower lung. Mild biapical scarring. No consolidation or effusion. The heart and mediastinum are unremarkable."
  candidates:
    - text: "mild scarring at both apices . the lungs are otherwise clear . heart size is normal . no pleural effusion ."
      errors: {omitted_finding: 0.75}
      fails: [completeness]
      rating: 3
    - text: "A well-defined nodule of approximately 2 cm is present in the left lower zone and warrants CT. The apices are clear. There is mild tortuosity of the descending aorta, while the heart size is normal."
      errors: {false_finding: 1.5, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Cardiomegaly. Small right effusion. Hiatal hernia. Lungs are clear, with no nodules."
      errors: {false_finding: 3, omitted_finding: 1.75}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Frontal and lateral radiographs show normal lung volumes. There is no airspace disease or interstitial abnormality. Trachea is midline. The heart is not enlarged. No free air under the diaphragm."
  candidates:
    - text: "Minimal streaky atelectasis at the left base, otherwise clear. Heart and mediastinum normal. No pleural fluid."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "The lungs are mildly hyperinflated, which may indicate obstructive airways disease. A faint opacity in the right middle lobe could represent early pneumonia. The heart size is borderline enlarged. No effusion or pneumothorax is identified."
      errors: {false_finding: 2.75}
      fails: [lesion_description]
      rating: 2
    - text: "Lung volumes are low. Sternotomy wires are present. There is moderate cardiomegaly. There is left basilar atelectasis. The aorta is calcified. There is a small right effusion."
      errors: {false_finding: 6}
      fails: [lesion_description]
      rating: 1
- reference: "NG tube is coiled in the upper esophagus. Lung volumes are low with bibasilar atelectasis. Dilated small bowel loops are seen in the upper abdomen. No free air."
  candidates:
    - text: "The nasogastric tube has looped back on itself within the proximal esophagus and needs to be repositioned. The lungs are underinflated, with atelectatic bands at both bases. Nothing abnormal is seen beneath the diaphragm."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "nasogastric tube tip is in the stomach . low lung volumes . the lungs are clear . no pneumothorax ."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Enteric tube well positioned in the gastric body. Pneumoperitoneum. Lungs are well inflated and clear. Bowel gas pattern is normal."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Postsurgical changes of right upper lobectomy. There is chronic blunting of the right costophrenic angle. Emphysematous changes are present. No new nodule or consolidation. Normal heart size."
  candidates:
    - text: "Emphysema. Right upper lobe has been resected. Longstanding right costophrenic blunting. Nothing acute."
      errors: {}
      fails: []
      rating: 5
    - text: "The lungs are hyperlucent and overinflated, consistent with emphysema. The left costophrenic angle is chronically blunted. A new 15 mm nodule is seen in the left mid zone, concerning for malignancy. The heart is normal in size."
      errors: {omitted_finding: 1, wrong_location: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "there is mild pulmonary edema . the heart is enlarged . costophrenic angles are sharp . no pneumothorax is seen ."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Severe bilateral perihilar alveolar edema has developed since the earlier study. There are moderate bilateral pleural effusions. The heart is enlarged. No pneumothorax."
  candidates:
    - text: "There is new severe pulmonary edema in a bilateral perihilar distribution. Small bilateral pleural effusions. Cardiomegaly is present."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Cardiomegaly with mild bilateral perihilar edema, improved. Costophrenic angles are clear."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The cardiac silhouette is normal and there is no edema or effusion. A thick-walled cavity is present in the right apex, for which tuberculosis should be considered. There are healed fractures of the left lower ribs. The image is somewhat overexposed."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The thoracic aorta is tortuous and calcified. Heart size is at the upper limit of normal. Lungs are clear. Degenerative changes involve both shoulders."
  candidates:
    - text: "There is no consolidation or pleural fluid. The heart is within normal limits. The aorta is elongated and unfolded, with atherosclerotic calcium in its wall, a common finding in older patients. No acute bone abnormality is evident."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "the heart and mediastinum are normal . the lungs are clear . no effusion . the osseous structures are intact ."
      errors: {omitted_finding: 3}
      fails: [completeness]
      rating: 3
    - text: "Moderate cardiomegaly. Uncoiled aorta. Right basilar infiltrate and small left effusion. Bones are normal for age."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There is complete opacification of the left hemithorax with leftward mediastinal shift, new from this morning, consistent with left lung collapse. The endotracheal tube is 5 cm above the carina. Small right pleural effusion."
  candidates:
    - text: "Interval whiteout on the left from collapse of the whole lung, the mediastinum drawn to the left. ETT satisfactory, 5 cm from the carina. Small effusion on the right."
      errors: {}
      fails: []
      rating: 5
    - text: "The left lung is entirely collapsed, producing an opaque left hemithorax and a shift of the heart toward the left. This appearance is unchanged from the previous film. The right lung and pleural space are clear. I do not see any support tubes."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "endotracheal tube is 1 cm above the carina . nasogastric tube is in the stomach . there is a large right pleural effusion . the left lung is clear . there is mild cardiomegaly ."
      errors: {wrong_severity: 2, false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "No comparison is available. The cardiomediastinal contours and hila are normal. Lungs and pleural spaces are clear. Regional soft tissues are unremarkable."
  candidates:
    - text: "no acute cardiopulmonary process . the lungs are clear bilaterally . the heart size is within normal limits ."
      errors: {}
      fails: []
      rating: 5
    - text: "Bilateral hilar adenopathy. Small left effusion. Old right clavicle fracture. Lungs clear."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "A dual-lead pacemaker is present in the left chest. The heart is enlarged, and the aorta is unfolded. Patchy shadowing in the right lower zone may be due to infection or aspiration. There are multilevel osteophytes in the thoracic spine. Clinical correlation is recommended."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Streaky opacity at the right base most likely represents atelectasis. Trace bilateral pleural effusions are seen on the lateral view. Heart size and vascularity are normal. Lower cervical fusion hardware is noted."
  candidates:
    - text: "There is right basilar atelectasis. There are small bilateral pleural effusions. The heart is normal in size. No pneumothorax."
      errors: {wrong_severity: 0.5, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 4
    - text: "A linear band in the left lower zone has the appearance of subsegmental atelectasis. The pleural recesses are clear. A plate and screws from a cervical spinal fusion are visible at the top of the image. The cardiac silhouette is mildly enlarged."
      errors: {wrong_location: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Large bilateral effusions. Cardiomegaly. Left upper lobe mass. Right lung parenchyma clear."
      errors: {wrong_severity: 1, false_finding: 2, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Right-sided Mediport ends in the lower SVC. Multiple bilateral pulmonary nodules have increased in size, consistent with metastatic disease. Left mastectomy. No effusion or pneumothorax."
  candidates:
    - text: "Numerous rounded nodules are distributed through both lungs and are larger than on the prior study, in keeping with progressing metastases. An implanted port on the right has its tip in the superior vena cava. The left breast shadow is absent following mastectomy. The pleural spaces are clear."
      errors: {}
      fails: []
      rating: 5
    - text: "Bilateral lung metastases, stable. Right port tip in the right atrium. No pleural fluid."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "the lungs are clear . there is a small left pleural effusion . the heart is mildly enlarged . no pneumothorax ."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Pneumomediastinum is present. Subcutaneous gas extends into both sides of the neck. No pneumothorax is identified. The lungs are clear and the heart is normal."
  candidates:
    - text: "Possible mediastinal air. Soft tissue emphysema in the neck bilaterally. Lungs expanded and clear."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "There is a small left apical pneumothorax. The mediastinal contours are normal. The lungs are clear. Soft tissues are unremarkable."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The mediastinum and neck appear normal. There is consolidation in the right lower lobe, likely infective, together with a small right effusion. A mild leftward curvature of the thoracic spine is incidentally noted. Exposure is adequate."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "ET tube 2.5 cm above carina. OG tube below the diaphragm. Left PICC in the SVC. Improving right lower lobe consolidation. Stable moderate cardiomegaly. Small right effusion, stable."
  candidates:
    - text: "endotracheal tube ends 2.5 cm above the carina . enteric tube is in the stomach . left picc tip is in the svc . right lower lobe consolidation is unchanged . moderate cardiomegaly . no pleural effusion ."
      errors: {false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "The tip of the endotracheal tube lies about 2.5 cm above the carina, and a gastric tube extends into the stomach. There is airspace disease in the right lower zone, possibly pneumonia, with a small right effusion. The heart is moderately enlarged, and mild pulmonary edema is present."
      errors: {omitted_finding: 1, omitted_comparison: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Worsening left lower lobe consolidation. Small left effusion. ETT is high, 8 cm above the carina. Heart moderately enlarged."
      errors: {false_comparison: 1, wrong_location: 2, wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The superior mediastinum is widened, and aortic injury cannot be excluded. There is a moderate left pleural effusion. Acute fractures of the left first and second ribs. No pneumothorax on this supine film."
  candidates:
    - text: "Widening of the upper mediastinum is present, which in the setting of trauma could indicate an aortic injury; CT angiography is advised. Fluid of moderate volume layers in the left pleural space. I do not identify any fractures or a pneumothorax."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Small left effusion. Old fractures of the left 1st and 2nd ribs. Mediastinum is normal for technique."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "lung volumes are low with right basilar atelectasis . mediastinal contours are normal . there is no pleural effusion . no acute fracture ."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Two views of the chest demonstrate no pneumonia. There is no vascular congestion or pleural fluid. Heart size is normal. There has been no change from last year."
  candidates:
    - text: "Stable normal chest. Lungs, pleura and cardiac silhouette are unremarkable."
      errors: {}
      fails: []
      rating: 5
    - text: "The heart looks a bit too big. There is some water at the bottom of the right lung, in the space around it. The backbone shows wear and tear."
      errors: {false_finding: 3}
      fails: [lesion_description, terminology]
      rating: 2
    - text: "there is a left lower lobe consolidation . small right pleural effusion . the heart is enlarged . there is a hiatal hernia . the bones are demineralized ."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Calcified pleural plaques are seen bilaterally. There is mild scarring at the right lung base. No acute airspace disease. The heart is mildly enlarged. No effusion."
  candidates:
    - text: "Bilateral pleural thickening. Mild right basilar scarring. Mild cardiomegaly. No focal consolidation."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Several ill-defined nodules project over both lungs, which could represent metastatic deposits. The heart is slightly enlarged. The pleural surfaces are smooth, and the lung bases are otherwise clear. CT is suggested for characterization."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Normal heart size. Left upper lobe infiltrate. Moderate left effusion. Right lung and pleura are normal."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The left chest tube has been removed. There is a new tiny left apical pneumothorax. Left lower lobe atelectasis is similar. The right lung remains clear."
  candidates:
    - text: "Since removal of the left pleural drain, a very small pneumothorax has appeared at the left apex. Atelectasis at the left base has not changed. There is no mediastinal shift, and the right lung is normally aerated."
      errors: {}
      fails: []
      rating: 5
    - text: "left chest tube is in place . no pneumothorax . there is left basilar atelectasis and a small left pleural effusion ."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Moderate right apical pneumothorax, unchanged. Increasing atelectasis in the left lower lobe. Heart enlarged."
      errors: {wrong_severity: 1, wrong_location: 1, false_comparison: 2, false_finding: 1, omitted_comparison: 0.5}
      fails: [lesion_description]
      rating: 1
- reference: "Interstitial markings are mildly and diffusely prominent, which may be chronic or reflect mild edema. A prosthetic aortic valve and sternal wires are present. The heart is enlarged. No focal consolidation or effusion."
  candidates:
    - text: "Sternotomy with aortic valve replacement. Cardiomegaly. Mild diffuse interstitial prominence, edema versus chronic change. Possible trace left effusion."
      errors: {false_finding: 0.75}
      fails: [lesion_description]
      rating: 4
    - text: "Median sternotomy wires are seen. The heart is enlarged. The lungs are clear. The aorta is tortuous. No effusion."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "The heart size is normal and there is no sign of prior surgery. A moderate right pleural effusion is present, with a meniscus along the lateral chest wall. The lung markings are normal. No pneumothorax is appreciated on this single view."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A 4 cm cavitary lesion is present in the right upper lobe, with an air-fluid level. This is suspicious for abscess. Small right effusion. Left lung and heart appear normal."
  candidates:
    - text: "there is a 4 cm cavity in the right upper lobe concerning for abscess . no pleural effusion . normal heart size ."
      errors: {omitted_finding: 1.25}
      fails: [completeness]
      rating: 4
    - text: "Left upper lobe abscess, a 7 cm cavity containing a fluid level. Pleural spaces clear. Heart normal."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The upper zones are clear. Mild atelectasis is seen at the left base, next to a raised left hemidiaphragm that may be paralyzed. The cardiac silhouette is enlarged, and there is calcification in the aortic knob. No effusion is demonstrated."
      errors: {false_finding: 4, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Shallow inspiration. Allowing for this, no definite infiltrate. Heart is borderline enlarged. No pleural effusion."
  candidates:
    - text: "The lung volumes are low, causing some crowding of the basal vessels. The heart is mildly enlarged. There is no convincing consolidation, pleural fluid or pneumothorax."
      errors: {false_finding: 0.5, wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 4
    - text: "The lungs are well expanded. There is a right lower lobe pneumonia. Heart size is normal. No effusion."
      errors: {omitted_finding: 1.75, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Hypoinflated lungs. Borderline cardiomegaly. Moderate edema. Large left effusion. Right IJ line in the SVC. NG tube in the stomach. Old right rib fractures."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Right upper extremity PICC courses cranially into the right internal jugular vein. The lungs are clear aside from a calcified granuloma at the left base. Heart size normal. No pneumothorax."
  candidates:
    - text: "Malpositioned right PICC heading up the right jugular; needs repositioning. Incidental left lower lobe granuloma. No acute lung disease."
      errors: {}
      fails: []
      rating: 5
    - text: "right picc line terminates in the mid svc . there is a small right pleural effusion . the lungs are clear . no pneumothorax ."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "No vascular catheters are visible. There is hazy opacification of the right upper zone, possibly inflammatory. The heart is moderately enlarged, and the thoracic spine shows degenerative spurring. The left lung looks entirely normal."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Bilateral lower lobe airspace opacities are new and suggest aspiration. There is a large hiatal hernia. The patient is kyphotic and osteopenic. No effusion. Heart size is normal."
  candidates:
    - text: "New consolidation has developed in both lung bases, a dependent distribution that favors aspiration. A large hiatus hernia lies behind the heart. The cardiac size and pleural spaces are normal."
      errors: {omitted_finding: 2}
      fails: [completeness]
      rating: 4
    - text: "Bibasilar infiltrates, probably aspiration. Small hiatal hernia. Exaggerated thoracic kyphosis. Heart normal."
      errors: {omitted_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "the heart is mildly enlarged . no focal consolidation . no pleural effusion . no acute osseous findings ."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Intra-aortic balloon pump marker lies in the proximal descending aorta. Endotracheal tube tip is 4 cm above the carina. Moderate pulmonary edema is slightly better. The heart remains enlarged. No pneumothorax."
  candidates:
    - text: "endotracheal tube is 4 cm above the carina . moderate pulmonary edema has improved . stable cardiomegaly . no pneumothorax ."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 3
    - text: "IABP tip in the upper descending aorta. ETT 4 cm from the carina. Pulmonary edema is severe and worse. Cardiomegaly. Small left effusion."
      errors: {wrong_severity: 1, false_comparison: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "The patient is intubated, with the tube ending roughly 4 cm above the carina. A right-sided chest drain is present, along with a small right apical pneumothorax. The lungs are otherwise clear and free of edema. The heart is normal in size."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Subtle right infrahilar opacity could represent developing pneumonia. The remainder of the lungs is clear. No pleural effusion. Cardiac silhouette is normal in size."
  candidates:
    - text: "The lungs are clear. The cardiomediastinal silhouette is normal. There is no pleural effusion or pneumothorax."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 2
    - text: "There is an extensive opacity in the left lower zone, which may be due to pneumonia. A small left pleural effusion is also seen. The right lung is clear, and the heart is not enlarged. Please correlate with fever and white cell count."
      errors: {wrong_severity: 1, wrong_location: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "COPD. Mild cardiomegaly. Calcified left hilar nodes. Mid thoracic compression fracture. No infiltrate."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The central pulmonary arteries are enlarged, suggesting pulmonary hypertension. Severe upper lobe emphysema bilaterally. The heart is mildly enlarged. No consolidation or pneumothorax."
  candidates:
    - text: "Advanced emphysema at both apices. Big central pulmonary arteries, likely from pulmonary arterial hypertension. Slight cardiomegaly. No pneumonia."
      errors: {}
      fails: []
      rating: 5
    - text: "there is mild emphysema in the upper lobes . heart size is normal . hilar contours are normal . no focal consolidation ."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Lung volumes are reduced. The heart is markedly enlarged, and there are small effusions on both sides. The hila and pulmonary arteries are of normal caliber. The upper lungs have a normal appearance."
      errors: {false_finding: 2, wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
