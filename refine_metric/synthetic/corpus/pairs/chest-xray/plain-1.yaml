# Model-written and model-labelled.
- reference: "There is patchy consolidation in the right lower lobe, compatible with pneumonia. A small right pleural effusion is present. The left lung is clear. Heart size is normal. No pneumothorax."
  candidates:
    - text: "The radiograph is adequately penetrated. An area of airspace opacification containing air bronchograms is seen at the right lung base, most likely representing pneumonia. The adjacent costophrenic angle is blunted by a small amount of right-sided pleural fluid. The cardiac silhouette is not enlarged, and I see no evidence of pneumothorax."
      errors: {}
      fails: []
      rating: 5
    - text: "Left lower lobe infiltrate, likely pneumonia. Mild cardiac enlargement. Pleural spaces are clear."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "the heart is mildly enlarged . the aorta is tortuous . the lungs are clear . there is no pleural effusion or pneumothorax . there are degenerative changes of the spine ."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The lungs are well expanded and clear. Cardiac and mediastinal contours are normal. No pleural fluid or pneumothorax is identified. The visualized skeleton is unremarkable."
  candidates:
    - text: "heart size is normal . no focal consolidation , pleural effusion or pneumothorax . no acute bony abnormality ."
      errors: {}
      fails: []
      rating: 5
    - text: "On this frontal view the cardiac silhouette appears mildly enlarged. There is a hazy opacity in the left lower zone, which could reflect atelectasis or an early infection. I also note a small left pleural effusion. The trachea is midline and the bones appear intact."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "Hyperinflated lungs. 9 mm right upper lobe nodule. Linear scar at the left base. Calcified aortic knob. Old right rib fractures. Heart size normal."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Endotracheal tube terminates 4.2 cm above the carina. Enteric tube reaches the stomach. Right IJ catheter tip is in the mid SVC. Diffuse bilateral airspace opacities have worsened. Small left pleural effusion. No pneumothorax."
  candidates:
    - text: "Increasing widespread consolidation in both lungs. ET tube about 4 cm from the carina, NG tip gastric, right jugular line in the superior vena cava. No appreciable pleural fluid or air."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "endotracheal tube tip is 4 cm above the carina . nasogastric tube ends in the stomach . diffuse bilateral airspace disease is improved . there is no pleural effusion or pneumothorax ."
      errors: {omitted_finding: 2, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "This portable image shows an intubated patient, with the endotracheal tube extending into the right main bronchus. A feeding tube stops in the distal esophagus. Extensive areas of alveolar opacity are scattered through both lungs, for which edema, pneumonia and ARDS would all be considerations. The heart is moderately enlarged. The costophrenic angles look sharp."
      errors: {wrong_location: 2, omitted_finding: 2, omitted_comparison: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Moderate cardiomegaly. Mild interstitial pulmonary edema. There are small bilateral pleural effusions with bibasilar atelectasis. Atherosclerotic calcification of the aortic arch."
  candidates:
    - text: "The heart is moderately enlarged. There is mild pulmonary edema. Small bilateral pleural effusions are seen. There is no pneumothorax."
      errors: {omitted_finding: 2}
      fails: [completeness]
      rating: 4
    - text: "The cardiac silhouette is markedly enlarged, even allowing for the AP projection. Fine septal lines and peribronchial cuffing are visible, in keeping with mild pulmonary edema. Both costophrenic angles are blunted by small effusions. The mediastinum and bony thorax show no obvious abnormality."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Heart is mildly enlarged. Vascularity is normal and the lungs are clear. Costophrenic sulci sharp. Thoracic spondylosis."
      errors: {wrong_severity: 1, omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Small left apical pneumothorax, measuring 12 mm. Mildly displaced fractures of the left fifth and sixth ribs. There is subcutaneous emphysema along the left chest wall. The mediastinum is midline. Right lung is clear."
  candidates:
    - text: "A thin visceral pleural line is visible at the left apex, indicating a small pneumothorax with roughly 1.2 cm of separation. The left 5th and 6th ribs are fractured with slight displacement. There is no mediastinal shift to indicate tension, and the heart and soft tissues appear unremarkable."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Left 5th and 6th rib fractures with mild offset. Small left effusion. No pneumothorax is seen. Normal heart size."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "lung volumes are low . there is mild cardiomegaly . no pneumothorax or pleural effusion . no displaced rib fracture is seen ."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Lungs are hyperinflated with flattening of the diaphragms, consistent with COPD. No superimposed infiltrate. Heart size is within normal limits. Mild degenerative change in the thoracic spine."
  candidates:
    - text: "the lungs are hyperexpanded compatible with emphysema . no focal airspace consolidation . normal heart size . mild thoracic spondylosis ."
      errors: {}
      fails: []
      rating: 5
    - text: "Emphysematous overinflation. There is a right middle lobe infiltrate and a small right effusion. Heart not enlarged. Bones unremarkable."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The heart appears moderately enlarged and the thoracic aorta is unfolded. Lung volumes are normal. A rounded mass projects over the left upper zone, raising concern for a neoplasm, and CT would be helpful. No skeletal abnormality is apparent."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A left subclavian dual-chamber pacemaker is present with leads in the right atrium and right ventricle. The heart is mildly enlarged. The aorta is tortuous. No edema, consolidation or effusion."
  candidates:
    - text: "Mild cardiomegaly with an unfolded thoracic aorta. Left-sided pacer, wires ending in the RA and RV. Clear lungs and pleural spaces."
      errors: {}
      fails: []
      rating: 5
    - text: "A pulse generator overlies the right upper chest, with pacemaker leads running to the right atrium and right ventricle. The cardiac silhouette is slightly enlarged. There is mild prominence of the upper lobe vessels, indicating pulmonary venous congestion. The aortic contour is normal, and no pleural fluid is evident."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "The patient is status post median sternotomy. Heart size is normal. There is a small left pleural effusion. Mediastinal contours are unremarkable."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There is a 1.8 cm nodule in the right upper lobe, new since the prior exam. The lungs are otherwise clear. No adenopathy or effusion. Normal heart size. CT is recommended."
  candidates:
    - text: "The principal abnormality is a rounded nodular opacity in the right upper zone measuring about 18 mm. Possible explanations include a granuloma or a primary lung neoplasm, and cross-sectional imaging is advised. The hila, heart and pleural spaces look normal."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Stable 6 mm left upper lobe nodule. Nothing acute in the lungs or pleura. Cardiac size normal."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description]
      rating: 1
    - text: "there is mild cardiomegaly . the aorta is calcified . there is bibasilar atelectasis . small right pleural effusion . no suspicious pulmonary nodule ."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Low lung volumes. Mild bibasilar atelectasis. Heart size is normal for technique. No pneumothorax or sizable effusion."
  candidates:
    - text: "lung volumes are low . the cardiomediastinal silhouette is normal . no focal consolidation , effusion or pneumothorax ."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The inspiratory effort is shallow, which limits assessment. Slight linear atelectasis is present at both bases. The heart is moderately enlarged and there is mild interstitial edema. A small effusion blunts the right costophrenic angle."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "Lungs are overinflated. Dense right upper lobe pneumonia. Bases are clear. Moderate hiatal hernia. Heart size normal."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Interval placement of a right PICC with its tip at the cavoatrial junction. No pneumothorax. Moderate left pleural effusion is unchanged, as is left basilar atelectasis. The heart is not enlarged."
  candidates:
    - text: "New right arm PICC ends in the right atrium. Persistent moderate effusion on the left with atelectasis at that base. No pleural air."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 3
    - text: "A right picc terminates at the cavoatrial junction. There is a small left pleural effusion. The lungs are clear. Heart size is normal."
      errors: {omitted_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Compared with the earlier image, a moderate effusion on the right has increased in size and now forms a clear meniscus. The left lung is well aerated throughout. The cardiac silhouette is mildly enlarged. I do not identify any lines or tubes."
      errors: {omitted_finding: 2, wrong_location: 1, false_comparison: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "PA and lateral views were obtained. Heart and pulmonary vessels are normal. No infiltrate, mass or effusion. No acute process."
  candidates:
    - text: "Both lungs are evenly aerated, with no consolidation or pleural fluid. There may be a tiny calcified granuloma in the right lower zone. The heart is of normal size, and the mediastinal outlines are preserved."
      errors: {false_finding: 0.75}
      fails: [lesion_description]
      rating: 4
    - text: "the heart is normal in size . the aorta is tortuous . there is minimal left basilar atelectasis . mild degenerative changes are seen in the thoracic spine ."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "Sternal wires. Left chest AICD. Marked cardiomegaly. Moderate right effusion with right basilar atelectasis."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Median sternotomy wires are intact. There is mild enlargement of the cardiac silhouette. Pulmonary vascular congestion has improved. Trace left effusion. No new airspace disease."
  candidates:
    - text: "Decreasing vascular congestion. Mild cardiomegaly, prior sternotomy. Small left pleural effusion."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 5
    - text: "Sternal wires are seen in the midline from earlier surgery. The heart is mildly enlarged. The pulmonary vessels are more congested than on the previous examination, and there is a patchy right lower lobe opacity that may be infectious. Both costophrenic angles are sharp."
      errors: {false_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "the lungs are hyperinflated but clear . heart size and pulmonary vascularity are within normal limits . no effusion ."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Large right pleural effusion with compressive atelectasis of the right lower lung. There is a left chest port with its tip in the SVC. The left lung is clear. No pneumothorax."
  candidates:
    - text: "there is a moderate right pleural effusion with right basilar atelectasis . left port-a-cath terminates in the superior vena cava . no pneumothorax ."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Large effusion on the left with passive atelectasis at the left base. Right lung and pleura clear. No support devices."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The study is slightly rotated. A small quantity of fluid is present in the right pleural space. There is a focal consolidation in the left upper lobe, which would fit with pneumonia in the appropriate setting. The heart is enlarged. The right lung itself appears fully expanded and clear."
      errors: {wrong_severity: 1, false_finding: 2, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Free air is present beneath the right hemidiaphragm. There is mild left basilar atelectasis. Heart size is normal. No effusion or pneumothorax."
  candidates:
    - text: "A crescent of gas is seen under the right dome of the diaphragm, indicating pneumoperitoneum; urgent surgical review is advised. A thin band of subsegmental atelectasis, mild in degree, lies at the left base. The heart and pleural spaces are unremarkable."
      errors: {}
      fails: []
      rating: 5
    - text: "The right hemidiaphragm is elevated. There is mild atelectasis at the right lung base. No free air below the diaphragm. The heart is normal in size."
      errors: {false_finding: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Mild cardiomegaly and a calcified aorta. Small right effusion. Lungs clear. Upper abdomen is unremarkable."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Questionable early infiltrate in the lingula. Right lung clear. Heart normal. Mild dextroscoliosis of the thoracic spine."
  candidates:
    - text: "There is lingular consolidation. Slight rightward thoracic scoliosis. Cardiac size is normal and there is no effusion."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "the lungs are clear . there is mild cardiomegaly . no pleural effusion or pneumothorax . osseous structures are unremarkable ."
      errors: {omitted_finding: 1.75, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The left lung is clear. On the right there is a moderate pleural effusion, and the right hilum looks enlarged, which could be due to lymphadenopathy. The aorta is tortuous. The spine is straight, and the heart size is within the expected range."
      errors: {omitted_finding: 1.75, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The ET tube tip lies in the right mainstem bronchus and should be retracted. There is new left lower lobe collapse. An orogastric tube ends in the stomach. No pneumothorax is seen."
  candidates:
    - text: "Right main bronchus intubation; pull back 4 cm. Left lower lobe has collapsed in the interval. OG tube tip is gastric."
      errors: {}
      fails: []
      rating: 5
    - text: "The endotracheal tube appears appropriately positioned in the mid trachea. A gastric tube passes below the diaphragm into the stomach. There is a dense retrocardiac opacity on the left. In addition, a small right pleural effusion is present. No pneumothorax is visible on this supine view."
      errors: {wrong_location: 1, omitted_finding: 0.5, omitted_comparison: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 1
    - text: "et tube is in standard position in the trachea . right internal jugular line ends in the svc . the heart is enlarged . lungs are clear ."
      errors: {wrong_location: 1, false_finding: 2, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A moderate-sized hiatal hernia is noted. Calcified granuloma in the left upper lobe. The bones are osteopenic. There is an old compression deformity of T12. No acute infiltrate. Heart size is normal."
  candidates:
    - text: "Behind the heart there is a moderate hiatus hernia containing an air-fluid level. The skeleton appears demineralized, with chronic wedging of the T12 vertebral body. The lungs are free of consolidation and nodules, and the cardiac silhouette is normal."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "There is a moderate hiatal hernia. The lungs are clear. The heart is not enlarged. No acute osseous abnormality."
      errors: {omitted_finding: 3}
      fails: [completeness]
      rating: 3
    - text: "Acute T12 compression fracture. Calcified right upper lobe granuloma. Mild cardiomegaly. Mediastinum is unremarkable."
      errors: {wrong_severity: 1, wrong_location: 1, false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "Single upright portable view. No focal pulmonary opacity. No pleural abnormality. Cardiomediastinal silhouette is within normal limits."
  candidates:
    - text: "Clear lungs, normal heart, no effusion or pneumothorax. Negative chest."
      errors: {}
      fails: []
      rating: 5
    - text: "there are low lung volumes . there is mild pulmonary vascular congestion . the aorta is calcified . there is a small right pleural effusion ."
      errors: {false_finding: 4}
      fails: [lesion_description]
      rating: 2
    - text: "This appears to be a critically ill patient. An endotracheal tube ends above the carina, and a nasogastric tube courses into the stomach. There is consolidation in the right lower lobe, probably pneumonia or aspiration. The heart is enlarged, and a small left effusion is present."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Right chest tube remains in place, directed toward the apex. The small right apical pneumothorax has decreased. Minimal right basilar atelectasis. The left lung is clear and the heart is normal in size."
  candidates:
    - text: "right apical chest tube is in place . there is a small right apical pneumothorax . minimal atelectasis at the right base . heart size is normal ."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Enlarging right apical pneumothorax, now moderate, despite the apically directed right thoracostomy tube. Lung bases are clear."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A pleural drain is seen on the left, with its tip near the apex. Both lungs are fully expanded and I cannot identify a pneumothorax. There is a small left pleural effusion, as well as gas within the soft tissues of the left chest wall. The lung parenchyma is clear."
      errors: {wrong_location: 1, omitted_finding: 2, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Multifocal patchy airspace opacities are present in both lungs, concerning for pneumonia. There is no effusion. The heart is mildly enlarged. Surgical clips are seen in the right upper quadrant."
  candidates:
    - text: "There are scattered areas of patchy consolidation throughout both lungs. The pattern is most suggestive of multifocal pneumonia, including viral causes. The cardiac silhouette is slightly enlarged. The costophrenic angles remain sharp."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Cloudy patches are spread through both lungs and are probably pneumonia. The heart is a normal size. A little water has collected around the left lung."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness, terminology]
      rating: 3
    - text: "the lungs are clear without focal consolidation . heart size is normal . there is a tortuous aorta . old left rib fractures are noted ."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Tunneled right IJ dialysis catheter terminates in the right atrium. Severe cardiomegaly. Moderate pulmonary edema, increased from yesterday. Small bilateral effusions persist."
  candidates:
    - text: "Worsening moderate edema. The heart is markedly enlarged and there is a small effusion on each side. Right jugular permcath tip in the RA."
      errors: {}
      fails: []
      rating: 5
    - text: "There is severe cardiomegaly. There is mild pulmonary edema. Small bilateral pleural effusions are present. No pneumothorax."
      errors: {omitted_finding: 1, wrong_severity: 1, omitted_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "A large-bore hemodialysis catheter enters from the left neck and ends in the right atrium. The heart is only mildly enlarged. Mild pulmonary edema is present and has improved since the last study, with better definition of the vessels. There is no pleural effusion on either side."
      errors: {wrong_location: 1, wrong_severity: 2, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "There is elevation of the right hemidiaphragm. Linear scarring is seen in the left lung base. No consolidation, edema or effusion. The cardiac silhouette is normal."
  candidates:
    - text: "elevated right hemidiaphragm . left basilar scarring . otherwise the lungs are clear . the heart is normal in size ."
      errors: {}
      fails: []
      rating: 5
    - text: "The left hemidiaphragm sits higher than expected, which can be seen with phrenic nerve palsy. Both lungs appear clear. The heart is mildly enlarged, although this could be partly exaggerated by the projection. No pneumothorax is seen."
      errors: {wrong_location: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Right upper lobe consolidation. Small left effusion. Aortic atherosclerosis. Diaphragms are normally positioned."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A 5 cm left hilar mass is suspicious for malignancy. There is a small left pleural effusion. Background emphysema. Heart size is normal. No destructive bone lesion."
  candidates:
    - text: "Emphysematous lungs with a 3 cm mass at the left hilum, likely bronchogenic carcinoma. Small effusion on the same side, the left."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "The lungs are overinflated with attenuated vessels, typical of emphysema. Hilar contours are symmetric and normal. There is mild enlargement of the cardiac silhouette. The pleural spaces are clear, and no mass is appreciated."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "low lung volumes . there is right basilar atelectasis . no pleural effusion . mediastinal and hilar contours are normal ."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Weighted feeding tube tip projects over the distal esophagus; recommend advancing. Tracheostomy tube is in place. Patchy right basilar opacity may reflect aspiration or atelectasis. No pneumothorax."
  candidates:
    - text: "A tracheostomy cannula is present. The feeding tube is followed down to the stomach, where its tip appears well positioned. There is an ill-defined opacity in the right lower zone, for which atelectasis and aspiration are both possibilities. No pleural air is seen."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Tracheostomy tube is present. There is a left basilar opacity which may represent atelectasis. There is mild cardiomegaly. No pneumothorax."
      errors: {omitted_finding: 1, wrong_location: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Left PICC to the SVC. Dobhoff ends in the duodenum. Moderate left pleural effusion. Right lung is clear."
      errors: {false_finding: 2, wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The heart is normal in size and configuration. Both lungs are free of active disease. The costophrenic angles are sharp. No rib fracture is demonstrated."
  candidates:
    - text: "The lungs are clear. Heart size is normal. There are mild degenerative changes of the thoracic spine. No pneumothorax."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Acute right seventh rib fracture with a tiny right apical pneumothorax. Mild atelectasis at the right base. Normal mediastinum."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 1
    - text: "The film shows several chronic-appearing abnormalities. Coarse reticular markings at both bases suggest fibrosis. The heart is enlarged and the aortic arch is calcified. The bones look osteopenic. There is also a possible small effusion on the left."
      errors: {false_finding: 4.75}
      fails: [lesion_description]
      rating: 1
- reference: "Previously seen right middle lobe pneumonia has resolved. No new opacity. Stable mild cardiomegaly. Healed left rib fractures are again noted."
  candidates:
    - text: "Lungs are now clear. Heart remains slightly enlarged. Old left-sided rib fractures."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 4
    - text: "there is a right middle lobe consolidation concerning for pneumonia . heart size is normal . the bony structures are intact ."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The cardiac silhouette is severely enlarged and has grown since the comparison study. There are acute fractures of several left ribs, accompanied by a small left pleural effusion. No consolidation is seen within either lung."
      errors: {wrong_severity: 2, false_comparison: 1, false_finding: 1, omitted_comparison: 0.5}
      fails: [lesion_description]
      rating: 2
- reference: "Coarse reticular opacities at both lung bases are compatible with pulmonary fibrosis and have progressed. Lung volumes are reduced. The heart is top normal in size. No effusion."
  candidates:
    - text: "The lungs are small in volume. A basal reticular pattern is present bilaterally and is more pronounced than on the prior study, most in keeping with advancing fibrotic lung disease. The heart is not enlarged, and the pleural spaces are dry."
      errors: {}
      fails: []
      rating: 5
    - text: "Bibasilar fibrosis, no change. Normal lung volumes. Moderate cardiomegaly."
      errors: {false_comparison: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "lungs are hyperinflated and clear . there is a small right pleural effusion . right chest port tip is in the svc ."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Acute displaced fracture of the mid right clavicle. No pneumothorax or pulmonary contusion. Mediastinal width is normal. No displaced rib fracture."
  candidates:
    - text: "there is an acute fracture of the left clavicle . the lungs are clear . no pneumothorax ."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 3
    - text: "The right clavicle shows an old, healed fracture. The upper mediastinum is widened, which may be due to the supine technique, though CT is suggested if injury is suspected. There is a small left pleural effusion. Both lungs are expanded."
      errors: {wrong_severity: 1, false_finding: 2}
      fails: [lesion_description]
      rating: 2
    - text: "Left third and fourth rib fractures, small left pneumothorax and left chest wall emphysema. Contusion in the left upper lobe. Clavicles intact."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The patient has been extubated. Right IJ Swan-Ganz catheter tip is in the main pulmonary artery. A mediastinal drain and a left chest tube remain. Sternotomy wires are aligned. Left basilar atelectasis has increased. Small left effusion. No pneumothorax."
  candidates:
    - text: "ETT is out. Right jugular PA catheter ends in the pulmonary trunk. Left pleural tube and mediastinal drain unchanged after sternotomy. More atelectasis at the left base. No pneumothorax."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The patient is status post median sternotomy. The endotracheal tube has been removed. Right Swan-Ganz catheter terminates in the pulmonary artery. There is left basilar atelectasis and a small left pleural effusion."
      errors: {omitted_finding: 2, omitted_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Midline sternal wires are present. An endotracheal tube is seen with its tip about 5 cm above the carina. There is a small left pleural effusion, and the atelectasis at the left base has improved since the previous film. No other tubes or catheters are identified."
      errors: {false_finding: 1, omitted_finding: 3, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There is mild perihilar peribronchial thickening bilaterally, suggesting viral or reactive airways disease. No lobar consolidation. The cardiothymic silhouette is normal. No effusion."
  candidates:
    - text: "Mild cuffing of the central bronchi is seen in both lungs. In a young patient this most likely reflects viral bronchiolitis or asthma. The lungs show no focal pneumonia, and the heart size is appropriate for age."
      errors: {}
      fails: []
      rating: 5
    - text: "Round pneumonia in the left lower lobe with a trace left effusion. Airways are normal. Heart normal."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "heart is enlarged is enlarged . aorta tortuous the and . there are spine degenerative of changes . small right effusion are is . lungs clear the ."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness, grammar]
      rating: 1
- reference: "Retrocardiac opacity is present, atelectasis versus pneumonia. Heart is moderately enlarged. Right shoulder arthroplasty is partly seen. No pulmonary edema."
  candidates:
    - text: "moderate cardiomegaly . left lower lobe opacity may represent atelectasis or pneumonia . no pulmonary edema or pneumothorax ."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Moderate cardiac enlargement with mild interstitial edema. No focal opacity. Left shoulder prosthesis."
      errors: {false_finding: 1, omitted_finding: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The heart is normal in size. A 1 cm nodule projects over the right upper zone and could be a granuloma or a small tumor. The lung bases are clear. The thoracic spine has a mild scoliotic curve, and no hardware is visible."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
