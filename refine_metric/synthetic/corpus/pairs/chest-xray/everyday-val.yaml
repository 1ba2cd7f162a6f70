# Model-written and model-labelled.
- reference: "History: Cough and fever.\nFindings: There is patchy airspace opacity in the right lower lobe. A small right pleural effusion is present. The heart is mildly enlarged. No pneumothorax.\nImpression: Right lower lobe pneumonia with small effusion. Mild cardiomegaly."
  candidates:
    - text: "History: Febrile, coughing.\nFindings: Mild enlargement of the cardiac silhouette. Patchy right lower lobe infiltrate with a small amount of pleural fluid on that side.\nImpression: Pneumonia, right lower lobe. Small right effusion and mild cardiac enlargement."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Fever with cough.\nFindings: Cardiac size is normal and the costophrenic angles are sharp. An infiltrate is seen in the left upper lobe.\nImpression: Left upper lobe pneumonia."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Fever with cough.\nFindings: Hyperexpanded lungs without infiltrate or pleural fluid. Normal heart size. Moderate hiatal hernia.\nImpression: Hyperinflation and hiatal hernia. No pneumonia."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Heart size is moderately enlarged. There is mild interstitial pulmonary edema, new from the prior exam. Small bilateral pleural effusions are seen. The aortic knob is calcified. No pneumothorax."
  candidates:
    - text: "Mild interstitial edema has developed in the interval, along with a small amount of fluid in each pleural space. Moderate cardiomegaly."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Severe cardiomegaly. Interstitial edema has improved and is now mild. Both costophrenic angles are sharp. Atherosclerotic calcification of the arch."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The cardiomediastinal contours are normal. Focal consolidation involves the lingula. There is no edema or pleural fluid."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Fall from ladder.\nFindings: There are acute displaced fractures of the left sixth and seventh ribs. A small left apical pneumothorax is present. Subcutaneous emphysema tracks along the left chest wall. Mild left basilar atelectasis. The mediastinum is not widened.\nImpression: Left rib fractures with small left pneumothorax."
  candidates:
    - text: "History: Fell off a ladder.\nFindings: Left ribs 6 and 7 are acutely fractured and displaced, with soft tissue gas in the left chest wall. Small pneumothorax at the left apex. Mild atelectatic change at the left base.\nImpression: Small left pneumothorax and left-sided rib fractures."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Fall.\nFindings: Large pneumothorax over the left apex. Acute, displaced left 6th and 7th rib fractures. Lungs and soft tissues are otherwise clear.\nImpression: Large left pneumothorax with fractured left ribs."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Fall.\nFindings: Both lungs are fully expanded and clear. Ribs and soft tissues appear intact. The heart is enlarged.\nImpression: Cardiomegaly without traumatic injury."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "The lungs are hyperinflated. A 12 mm nodule projects over the right upper lobe and is new since last year. There is mild biapical scarring. Heart size is normal. No effusion or pneumothorax."
  candidates:
    - text: "Right upper lobe nodular density measuring 1.2 cm. Hyperexpanded lungs with mild scarring at both apices. Normal cardiac silhouette."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Stable 5 mm left lower lobe nodule. Lung volumes are increased, and both apices are mildly scarred. Pleural spaces are clear."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 1
    - text: "Normally inflated lungs without focal abnormality. Mild cardiac enlargement is noted, as is a small left pleural effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Preoperative evaluation.\nFindings: The lungs are clear. Cardiac and mediastinal contours are within normal limits. There is no effusion or pneumothorax. Osseous structures are intact.\nImpression: No acute cardiopulmonary process."
  candidates:
    - text: "History: Pre-op clearance.\nFindings: Normal heart and mediastinum. No airspace disease, pleural fluid or pleural air. Unremarkable bones.\nImpression: Negative chest."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Pre-op.\nFindings: The heart is mildly enlarged and the aorta is tortuous. Linear atelectasis at the left base.\nImpression: Mild cardiomegaly and left basilar atelectasis."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Dyspnea.\nFindings: Cardiomegaly with interstitial edema. Moderate right effusion. A right chest port is in place. Healed left clavicle fracture.\nImpression: Cardiomegaly, edema and right effusion."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "A left chest wall dual-chamber pacemaker has leads in the right atrium and right ventricle. Median sternotomy wires are intact. Mild cardiomegaly is unchanged. There is linear atelectasis in the left lung base. No edema or effusion."
  candidates:
    - text: "Post sternotomy with intact wires. Left-sided pacer with right atrial and right ventricular leads. The heart remains mildly enlarged. Platelike left basilar atelectasis, lungs otherwise clear."
      errors: {}
      fails: []
      rating: 5
    - text: "Heart size has increased and is mildly enlarged. Moderate pulmonary edema is seen. Intact sternal wires and a left pacemaker, its leads ending in the RA and RV."
      errors: {false_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Marked enlargement of the heart. Moderate right pleural effusion. The left lung is clear. No implanted hardware is seen."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Severe abdominal pain.\nFindings: There is free air beneath the right hemidiaphragm. Lung volumes are low. Mild bibasilar atelectasis is present. The heart is normal in size.\nImpression: Pneumoperitoneum."
  candidates:
    - text: "History: Abdominal pain.\nFindings: A crescent of free intraperitoneal gas underlies the right diaphragm. Mild atelectatic changes at both bases. Normal heart.\nImpression: Free intraperitoneal air."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Abdominal pain.\nFindings: Shallow inspiration with clear lungs. Small left effusion. No subdiaphragmatic gas.\nImpression: Small left pleural effusion."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: Well-expanded lungs with a right upper lobe consolidation; bases are clear. Enlarged heart. Normal upper abdomen.\nImpression: Right upper lobe consolidation and cardiomegaly."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, clinical_history]
      rating: 1
- reference: "The moderate left pleural effusion has increased since the prior study. There is adjacent left basilar atelectasis. A right chest port terminates at the cavoatrial junction. The right lung is clear. No pneumothorax."
  candidates:
    - text: "Right-sided Port-A-Cath, tip at the junction of the SVC and right atrium. Interval enlargement of left pleural fluid, now moderate in volume, with compressive atelectasis at the left base."
      errors: {}
      fails: []
      rating: 5
    - text: "Left pleural fluid has decreased and is now small. Atelectasis is seen at the left base. The right port catheter ends in the right brachiocephalic vein."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description]
      rating: 2
    - text: "There is a small right apical pneumothorax and an acute right fourth rib fracture. Both lungs are clear without effusion. No lines are present."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Chest pain.\nFindings: A large hiatal hernia is present with an air-fluid level. The thoracic aorta is tortuous. There is a calcified granuloma in the right middle lobe. Mild thoracic spondylosis. No consolidation or effusion.\nImpression: Large hiatal hernia."
  candidates:
    - text: "History: Pain in the chest.\nFindings: Small retrocardiac hiatus hernia. Aortic tortuosity. Right middle lobe calcified granuloma. Mild degenerative change of the thoracic spine.\nImpression: Small hiatus hernia."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Chest pain.\nFindings: Gas and fluid are seen within a large hiatal hernia behind the heart. Lungs, aorta and bones are unremarkable.\nImpression: Large hiatal hernia, no acute disease."
      errors: {omitted_finding: 3}
      fails: [completeness]
      rating: 3
    - text: "History: Chest pain.\nFindings: Dense left lower lobe airspace disease. The right lung, mediastinum and skeleton are normal.\nImpression: Left lower lobe pneumonia."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "There is a 4.5 cm mass in the left upper lobe. Left hilar adenopathy is present. The left hemidiaphragm is elevated. Heart size is normal. No pleural effusion is identified."
  candidates:
    - text: "Left upper lobe mass, approximately 45 mm, with enlarged nodes at the left hilum. Elevation of the left diaphragm. No pleural fluid or cardiomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "A right lower lobe mass measures 4.5 cm, accompanied by right hilar lymph node enlargement. The diaphragms are normally positioned."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Clear lungs with normal hila and diaphragms. Moderate cardiac enlargement. A compression fracture is seen at T8."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Follow-up pneumonia.\nFindings: Right middle lobe consolidation has improved. A trace right pleural effusion remains. There are old healed left rib fractures. The cardiac silhouette is normal.\nImpression: Improving right middle lobe pneumonia."
  candidates:
    - text: "History: Pneumonia recheck.\nFindings: Partial clearing of the airspace disease in the right middle lobe. Trace pleural fluid on the right. Heart size normal.\nImpression: Resolving right middle lobe pneumonia."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Pneumonia recheck.\nFindings: The right middle lobe infiltrate has progressed. Large right effusion. Acute fractures of left ribs.\nImpression: Worsening right middle lobe pneumonia, large effusion and acute rib fractures."
      errors: {false_comparison: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description]
      rating: 1
    - text: "History: Pneumonia.\nFindings: Increasing left lower lobe consolidation. The heart is enlarged. No pleural fluid. Normal ribs.\nImpression: Worse left lower lobe pneumonia. Cardiomegaly."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "There is a large right pneumothorax. The mediastinum is shifted to the left. The right lung is collapsed. The left lung is clear. No rib fracture is seen."
  candidates:
    - text: "A large volume of right pleural air causes collapse of the right lung and leftward mediastinal displacement. Ribs are intact."
      errors: {}
      fails: []
      rating: 5
    - text: "Tiny pneumothorax on the right. The lungs are well aerated and the mediastinum is midline."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Midline mediastinum with an enlarged heart. Both lungs are expanded, with no pneumothorax. There is a displaced left clavicle fracture."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Wheezing.\nFindings: There is mild central peribronchial thickening. The lungs are hyperinflated. No focal consolidation is seen. Mild thoracic dextroscoliosis is noted.\nImpression: Peribronchial thickening and hyperinflation."
  candidates:
    - text: "History: Wheeze.\nFindings: Hyperexpansion with mild perihilar bronchial cuffing. No pneumonia. The thoracic spine has a mild curvature convex to the right.\nImpression: Hyperexpanded lungs with bronchial wall thickening."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Wheeze.\nFindings: Increased lung volumes with a focal lingular infiltrate. Normal airways. The spine is straight.\nImpression: Lingular pneumonia and hyperinflation."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Wheeze.\nFindings: Gas outlines the mediastinum. Small left pleural effusion. Lung volumes, airways and bones are normal.\nImpression: Pneumomediastinum and left effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "A right internal jugular dialysis catheter ends in the right atrium. The heart is moderately enlarged. There is mild pulmonary vascular congestion. A small right pleural effusion is new. No focal consolidation."
  candidates:
    - text: "Moderate cardiomegaly with mildly congested pulmonary vessels and small right effusion. Right IJ hemodialysis line, tip within the right atrium."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 3
    - text: "A small effusion has developed on the left. Moderate cardiac enlargement with normal vascularity. The right jugular dialysis line terminates in the upper SVC."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A 2 cm nodule overlies the left mid lung. The heart and pulmonary vessels are normal, as are the pleural spaces."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Chronic dyspnea.\nFindings: There is moderate bibasilar pulmonary fibrosis, progressed from prior. Lung volumes are low. The central pulmonary arteries are enlarged. No pleural effusion.\nImpression: Progressive bibasilar fibrosis."
  candidates:
    - text: "History: Long-standing shortness of breath.\nFindings: Diminished lung volumes with moderate fibrotic change at both bases, not significantly changed. Enlargement of the central pulmonary arteries.\nImpression: Stable basilar fibrosis."
      errors: {false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Dyspnea.\nFindings: Both apices show moderate fibrosis. The lungs are underinflated. Normal caliber pulmonary arteries.\nImpression: Biapical fibrosis."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Dyspnea.\nFindings: Moderate bilateral effusions and an enlarged heart. The lungs are clear and normal in volume. Hila are normal.\nImpression: Cardiomegaly with effusions."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "There is a possible early pneumonia in the left lower lobe. The right lung is clear. Cholecystectomy clips are seen in the right upper quadrant. Heart size is normal. No effusion."
  candidates:
    - text: "Left lower lobe pneumonia is present. Normal cardiac silhouette and pleural spaces. Right upper quadrant clips from gallbladder removal."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "Mild cardiomegaly. No evidence of pneumonia in either lung. Sharp costophrenic angles."
      errors: {omitted_finding: 1.75, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Sternal wires are present and the heart is enlarged. Moderate right pleural effusion. The lungs are free of infiltrate."
      errors: {omitted_finding: 1.75, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Motor vehicle collision.\nFindings: The superior mediastinum is widened. There is a displaced fracture of the right mid clavicle. A right upper lobe pulmonary contusion is present. A small left pleural effusion is seen. No pneumothorax.\nImpression: Widened mediastinum, right clavicle fracture, right lung contusion and small left effusion."
  candidates:
    - text: "History: MVC.\nFindings: Right clavicular midshaft fracture with displacement. Contused right upper lobe. Upper mediastinal widening. Small volume left pleural fluid.\nImpression: Mediastinal widening, fractured right clavicle, right pulmonary contusion, small left effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: MVC.\nFindings: Normal mediastinal width. The left clavicle has a displaced midshaft fracture. Contusion in the right upper lobe. Pleural spaces are clear.\nImpression: Left clavicle fracture and right lung contusion."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "History: Car accident.\nFindings: Free gas lies under the diaphragm. The lungs, pleura, mediastinum and bones appear normal.\nImpression: Pneumoperitoneum."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Severe upper lobe emphysema is again seen. There is a new consolidation in the left lower lobe. The bones are osteopenic. A chronic T7 compression fracture is unchanged. The heart is not enlarged."
  candidates:
    - text: "Interval development of left lower lobe airspace consolidation. Advanced emphysema in the upper lobes. Demineralized bones with a stable old compression deformity of T7."
      errors: {}
      fails: []
      rating: 5
    - text: "Mild emphysematous change of the upper lobes. Right lower lobe consolidation. Old T7 compression deformity. Bone density is normal."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The heart is moderately enlarged. Both lungs appear normal. Vertebral heights and mineralization are preserved."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: PICC placement.\nFindings: A left PICC terminates in the mid superior vena cava. There is mild right basilar atelectasis. The right hemidiaphragm is elevated. No pneumothorax.\nImpression: Left PICC tip in the mid SVC."
  candidates:
    - text: "History: Check PICC position.\nFindings: The tip of the left arm PICC overlies the mid SVC. Elevation of the right diaphragm. No pleural air.\nImpression: Left PICC ending in the mid SVC."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: PICC check.\nFindings: Left peripherally inserted central catheter reaches the right ventricle. Clear lungs and normal diaphragms.\nImpression: PICC tip in the right ventricle."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: PICC check.\nFindings: The left PICC ascends into the internal jugular vein. Moderate left pneumothorax. Enlarged heart. Lungs are clear.\nImpression: Malpositioned PICC and left pneumothorax."
      errors: {wrong_location: 1, omitted_finding: 2, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "A thick-walled 3 cm cavitary lesion is seen in the right upper lobe. There is patchy consolidation in the lingula. Right apical pleural thickening is noted. No effusion. Cardiac contours are normal."
  candidates:
    - text: "Patchy lingular airspace consolidation. The right upper lobe contains a 5 cm cavity with a thick wall. Thickened pleura at the right apex."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Lingular patchy consolidation, with the right lung and apex clear. Small left pleural effusion. Normal heart."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "No focal lung or pleural abnormality. The cardiac silhouette is enlarged, and there is a left-sided defibrillator."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Chest pain after vomiting.\nFindings: Pneumomediastinum is present. There is subcutaneous emphysema in the neck. A small left pleural effusion is seen. The lungs are clear.\nImpression: Pneumomediastinum with small left effusion."
  candidates:
    - text: "History: Emesis followed by chest pain.\nFindings: Streaks of mediastinal air, with gas in the cervical soft tissues. Small amount of left pleural fluid. No infiltrate.\nImpression: Mediastinal air and a small left pleural effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Vomiting, chest pain.\nFindings: Heart, mediastinum and soft tissues are unremarkable. No infiltrate or pleural fluid.\nImpression: Normal study."
      errors: {omitted_finding: 3}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 1
    - text: "History: Vomiting, chest pain.\nFindings: Large right effusion. Right lower lobe consolidation. Normal mediastinum and soft tissues.\nImpression: Right lower lobe pneumonia with large effusion."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Multiple bilateral pulmonary nodules have increased in size. There has been a right mastectomy. A moderate right pleural effusion is stable. The heart is normal. No pneumothorax is seen."
  candidates:
    - text: "Interval growth of numerous nodules in both lungs. No change in the moderate amount of right pleural fluid. The right breast is surgically absent."
      errors: {}
      fails: []
      rating: 5
    - text: "The multiple nodules in both lungs are smaller. Right pleural fluid has increased and is moderate. Normal heart size."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Small effusion on the left. Mild cardiomegaly. No pulmonary nodules. Breast shadows are symmetric."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Annual physical.\nFindings: The heart is mildly enlarged. The aortic arch is calcified. There is linear scarring in the lingula. No consolidation, effusion or pneumothorax.\nImpression: Mild cardiomegaly without acute disease."
  candidates:
    - text: "History: Routine yearly exam.\nFindings: Thin lingular scar, lungs otherwise clear. Cardiac silhouette mildly increased in size.\nImpression: Mildly enlarged heart. Nothing acute."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Routine exam.\nFindings: Marked cardiac enlargement with interstitial edema. Calcific atherosclerosis of the arch.\nImpression: Severe cardiomegaly and pulmonary edema."
      errors: {wrong_severity: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Routine exam.\nFindings: A 3 cm right lower lobe mass is seen with a small right effusion. The left lung, heart and aorta are normal.\nImpression: Right lung mass and effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Bilateral hilar lymphadenopathy is present. There are reticulonodular opacities in both upper lobes. Anterior cervical fusion hardware is partly imaged. Heart size is normal. The pleural spaces are clear."
  candidates:
    - text: "Enlarged lymph nodes at both hila, with a reticulonodular pattern in the upper lobes bilaterally. Partially visualized ACDF. No effusion or cardiomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "Reticulonodular changes involve the bilateral lower lobes. The hilar contours and cardiac silhouette are normal."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Small left pneumothorax with an acute left fifth rib fracture. Clear lungs and normal hila."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
