# Model-written and model-labelled.
- reference: "Small left pleural effusion with adjacent left basilar atelectasis. The right lung is clear. Cardiac size is normal. There is a mild levoscoliosis."
  candidates:
    - text: "A small amount of fluid blunts the left costophrenic angle, representing an effusion, and the neighboring left lower lobe shows some passive atelectasis. The thoracic spine curves gently to the left, a mild scoliosis. Heart size and the right lung are normal."
      errors: {}
      fails: []
      rating: 5
    - text: "small right pleural effusion . right basilar atelectasis . the left lung is clear . heart size is normal ."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Cardiomegaly. Right apical scarring. No effusion or basilar disease. Spine is normally aligned."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "EKG leads overlie the chest. Lungs are clear bilaterally. Heart size and mediastinal contours are normal. There is no evidence of pneumothorax."
  candidates:
    - text: "lung volumes are low . no focal consolidation is seen . the cardiac silhouette is normal . no pneumothorax ."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "A pacemaker overlies the left chest with leads directed toward the heart. The cardiac silhouette is mildly enlarged. There may be a trace effusion on the left. The lung fields themselves are clear."
      errors: {false_finding: 2.75}
      fails: [lesion_description]
      rating: 2
    - text: "Moderate right pneumothorax with a right chest tube. Several right rib fractures. Subcutaneous air on the right. Left basilar atelectasis."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Compared with two days ago, right upper lobe pneumonia has worsened. A small right pleural effusion is new. Left IJ catheter terminates in the SVC. Heart size is stable and normal."
  candidates:
    - text: "Progressive pneumonia in the right upper lobe, with interval development of a small right effusion. Left jugular line, tip in the superior vena cava."
      errors: {}
      fails: []
      rating: 5
    - text: "There is right upper lobe consolidation consistent with pneumonia. There is a small right pleural effusion. The heart is normal in size."
      errors: {omitted_comparison: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Pneumonia in the right lower lobe is clearing when compared with the earlier radiograph. A left internal jugular central line extends into the right atrium. There is no pleural effusion. The heart appears moderately enlarged, though the portable technique limits precision."
      errors: {wrong_location: 2, false_comparison: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Heart is enlarged. There is cephalization of flow with Kerley B lines, consistent with mild interstitial edema. Small right effusion. A loop recorder projects over the left chest."
  candidates:
    - text: "cardiomegaly with mild pulmonary edema . small right pleural effusion . no pneumothorax ."
      errors: {omitted_finding: 1.5}
      fails: [completeness]
      rating: 4
    - text: "The cardiac silhouette is enlarged. Upper lobe venous diversion and septal lines indicate mild pulmonary edema. There is a moderate effusion on the left, while the right costophrenic angle is sharp. No implanted devices are seen."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Normal heart and vessels. 1.5 cm nodule in the lingula. Lungs otherwise clear, pleural spaces dry. Sternal wires."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There are acute fractures of the right eighth through tenth ribs. A small right hemothorax is suspected. Mild right basilar atelectasis. No pneumothorax. The mediastinum is not widened."
  candidates:
    - text: "The right 8th, 9th and 10th ribs are acutely fractured. There is a small right pleural effusion, with slight atelectasis in the right lower lobe. I see no pleural line to suggest a pneumothorax, and the mediastinal contour is preserved."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Healed right lower rib fractures. Lungs and pleural spaces are clear. Mediastinum normal."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "the heart is enlarged . the aorta is tortuous . the lungs are clear . no effusion . no displaced fracture is identified ."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Tracheostomy tube is midline. Right PICC tip overlies the SVC. There are moderate layering bilateral pleural effusions, increased. Bibasilar atelectasis. Cardiomegaly is unchanged."
  candidates:
    - text: "Larger, now moderate, effusions on both sides with atelectasis in both lower lobes. Enlarged heart as before. Trach in place. Left PICC ends in the SVC."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "tracheostomy tube is unchanged . small bilateral pleural effusions are stable . bibasilar atelectasis . the heart is enlarged ."
      errors: {omitted_finding: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "A tracheostomy cannula is seen in the airway, and a feeding tube passes to the stomach. The lungs are well aerated down to the bases, with sharp costophrenic angles. The heart is of normal size. No venous catheter is identified."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Symmetric bilateral hilar lymphadenopathy is present. There are reticulonodular opacities in both upper lobes. Heart size is normal. No pleural effusion."
  candidates:
    - text: "Both hila are enlarged. There are interstitial opacities in the bilateral upper lungs. Normal heart size. No effusion."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "The right hilum is lobulated from enlarged lymph nodes, while the left is normal. A reticulonodular pattern is seen at both lung bases. There is a small right pleural effusion. The cardiac outline is unremarkable."
      errors: {wrong_location: 2, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Clear lungs and normal hila. Mild cardiomegaly. Small hiatal hernia. Degenerative thoracic spine."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The chest is negative. Specifically, there is no infiltrate, effusion or pneumothorax. Heart, aorta and pulmonary vasculature appear normal."
  candidates:
    - text: "The patient is minimally rotated, but the study is diagnostic. Each lung is clear from apex to base. The cardiac silhouette and mediastinum have normal dimensions. No pleural or skeletal abnormality is detected."
      errors: {}
      fails: []
      rating: 5
    - text: "Mild cardiomegaly. Atherosclerotic aorta. Small calcified granuloma on the left. Mild osteopenia. No infiltrate."
      errors: {false_finding: 4}
      fails: [lesion_description]
      rating: 3
    - text: "endotracheal tube is in place . enteric tube courses below the diaphragm . right ij line ends in the svc . there is moderate pulmonary edema . there is a small left pleural effusion ."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "A spiculated 3.5 cm mass is seen in the right upper lobe. The lungs are hyperinflated. There is aortic atherosclerosis. No pleural effusion. Heart size is within normal limits."
  candidates:
    - text: "35 mm right upper lobe mass with spiculated margins, worrisome for lung cancer. Overinflated lungs. Calcified aorta. Recommend CT."
      errors: {}
      fails: []
      rating: 5
    - text: "there is an opacity in the right upper lobe . the heart is normal in size . lung volumes are normal . no pleural effusion ."
      errors: {omitted_finding: 2.5, wrong_severity: 0.25}
      fails: [completeness]
      rating: 2
    - text: "A 6 cm mass occupies the left upper lobe and is highly suspicious for a primary tumor. There is a moderate left pleural effusion. The right lung is normal in volume and clear. The heart and aorta are unremarkable."
      errors: {wrong_severity: 1, wrong_location: 1, false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "Pigtail catheter projects over the right lung base. The loculated right pleural effusion is smaller. Right lower lobe consolidation persists. No pneumothorax. Left lung is clear."
  candidates:
    - text: "right basilar pigtail catheter is in place . right pleural effusion has decreased . there is persistent right lower lobe consolidation . no pneumothorax ."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "A small-bore pleural drain is coiled in the lower right chest. The loculated fluid collection on the right has grown since the last examination. A small right pneumothorax is also present. The underlying lung shows no consolidation."
      errors: {false_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Left lower lobe consolidation, new. Heart enlarged. Right lung and pleural space are clear. No tubes."
      errors: {wrong_location: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Mild cardiomegaly, unchanged. Lungs are clear. There is no failure or effusion. Cholecystectomy clips are incidentally seen."
  candidates:
    - text: "The heart is slightly larger than normal, without pulmonary edema or pleural fluid to indicate decompensation. No focal lung lesion is seen. The bones and upper abdomen are unremarkable."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Heart size has increased and is now moderately enlarged. There is pulmonary venous congestion. Prior cholecystectomy."
      errors: {false_comparison: 1, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Heart size is normal. The lungs are hyperinflated. There is a left upper lobe nodule. There is a small right pleural effusion."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Endotracheal tube is high, 8.5 cm above the carina. Enteric tube tip is in the gastric fundus. The stomach is distended with gas. Right upper lobe atelectasis is present. No effusion or pneumothorax."
  candidates:
    - text: "ETT sits about 8.5 cm over the carina and should be advanced. NG tube ends in a gas-distended stomach. Atelectatic right upper lobe."
      errors: {}
      fails: []
      rating: 5
    - text: "The endotracheal tube is well positioned, ending 4 cm above the carina. An orogastric tube terminates within the stomach. There is atelectasis in the left lower lobe. The pleural spaces and upper abdomen appear normal."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "tube endotracheal 3 cm the carina above is . lungs is are clear clear . there mild cardiomegaly of the . no no pneumothorax ."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness, grammar]
      rating: 1
- reference: "There is a new moderate compression fracture of T7. Bones are diffusely demineralized. The lungs are clear. The aorta is unfolded, and heart size is normal."
  candidates:
    - text: "There is a moderate compression deformity of a mid thoracic vertebral body. Diffuse osteopenia. The aorta is tortuous. The lungs are clear."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Stable mild wedging of T12. Generalized osteoporosis. Tortuous aorta. No active lung disease."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Vertebral body heights and bone density appear preserved. The mediastinal contours are normal. There is a patchy infiltrate in the lingula that could be infectious, and a small amount of pleural fluid is seen on the right."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Heart size normal. Lungs clear. No adenopathy. No radiographic evidence of active tuberculosis."
  candidates:
    - text: "the lungs are clear . there is no cavitary lesion or pleural effusion . the cardiac and hilar contours are normal ."
      errors: {}
      fails: []
      rating: 5
    - text: "Fibrotic scarring is present at the right apex, which may be the result of previous tuberculosis. The left hilum is prominent. The right costophrenic angle is slightly blunted. The heart is normal in size, and no cavitation is seen."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "Left apical cavity. Right lower lobe consolidation. Mediastinal adenopathy. Moderate left effusion. Thoracic scoliosis."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Diffuse ground-glass opacities are present throughout both lungs. Differential includes atypical infection and edema. Lung volumes are low. The cardiac silhouette is normal. No effusion."
  candidates:
    - text: "Both lungs show widespread hazy ground-glass change, which could be due to a viral or other atypical infection, edema or hemorrhage. The inspiration is shallow. There may be a tiny right effusion. The heart is not enlarged."
      errors: {false_finding: 0.75}
      fails: [lesion_description]
      rating: 4
    - text: "Poor inspiration. No parenchymal abnormality. Mild cardiomegaly with a calcified arch."
      errors: {omitted_finding: 1, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "the lungs are hyperinflated and clear . there is a left chest wall pacemaker . degenerative changes are present in the spine ."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "New left-sided pacemaker with leads in the right atrium and right ventricle. There is a small left apical pneumothorax. Transcatheter aortic valve is again seen. Mild cardiomegaly. No edema."
  candidates:
    - text: "Interval left pacer insertion, RA and RV leads in good position. No pneumothorax. TAVR. Heart mildly enlarged."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 2
    - text: "left pacemaker leads terminate in the right atrium and right ventricle . mild cardiomegaly . there is no pneumothorax or pleural effusion ."
      errors: {omitted_comparison: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A dual-chamber pacemaker on the left is unchanged, with leads in the right atrium and ventricle. A large pneumothorax is seen at the right apex. The heart is mildly enlarged, and there is moderate interstitial edema. No valve prosthesis is visible."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Platelike atelectasis is noted in the left mid lung. Otherwise the lungs are clear. The heart is not enlarged. Pleural spaces are normal."
  candidates:
    - text: "There is a linear opacity in the left mid lung. No consolidation, effusion or pneumothorax. Normal cardiac silhouette."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "A band of discoid atelectasis crosses the right lower zone. The heart is mildly enlarged, and the aortic knob contains calcification. I see no pneumonia or pleural effusion."
      errors: {wrong_location: 1, false_finding: 2}
      fails: [lesion_description]
      rating: 3
    - text: "Right lower lobe pneumonia with a moderate right effusion. Left lung clear. Cardiomegaly. Prior sternotomy."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The cardiac silhouette is markedly enlarged and globular, increased from prior, raising concern for pericardial effusion. Small left pleural effusion. The pulmonary vasculature is normal. No consolidation."
  candidates:
    - text: "The heart shadow has grown since the earlier study and is now severely enlarged, with a water-bottle shape that suggests a pericardial effusion. Echocardiography is recommended. A small effusion is seen in the left pleural space. The lungs are clear."
      errors: {}
      fails: []
      rating: 5
    - text: "stable mild cardiomegaly . the lungs are clear . there is no pleural effusion or pneumothorax ."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Heart size normal. Large right effusion. Left upper lobe infiltrate. Right chest port."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Bronchiectasis is seen in both upper lobes. The lungs are hyperexpanded. There is a new patchy opacity in the right middle lobe. A left chest port ends at the cavoatrial junction. No pneumothorax."
  candidates:
    - text: "Right middle lobe opacity has developed on a background of hyperinflation and bilateral upper lobe bronchiectasis. Left port, tip at the SVC-RA junction."
      errors: {}
      fails: []
      rating: 5
    - text: "The lungs are large in volume. There is an ill-defined opacity in the right middle lobe, obscuring the heart border, which may be pneumonia. The upper zones are clear. No catheter or pneumothorax is seen."
      errors: {omitted_comparison: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Right port-a-cath terminates at the cavoatrial junction. The lungs are clear. There is a small left pleural effusion. Heart size is normal."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Study is limited by body habitus. Moderate cardiomegaly and pulmonary vascular congestion. A small left effusion cannot be excluded. No pneumothorax."
  candidates:
    - text: "moderate cardiomegaly . there is pulmonary vascular congestion . there is a small left pleural effusion . no pneumothorax ."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "Heart is moderately enlarged. Vessels are normal. Right lower lobe pneumonia. No pleural fluid."
      errors: {omitted_finding: 1.75, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Underpenetration reduces the detail at the bases. The heart size and pulmonary vessels are within normal limits. The right hemidiaphragm is elevated, and there is a small nodule in the left upper zone. The costophrenic angles are clear."
      errors: {omitted_finding: 2.75, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Inspiratory and expiratory views show no pneumothorax. The lungs are normally aerated. Mediastinal structures and cardiac size are normal. The ribs are intact."
  candidates:
    - text: "No pneumothorax or other acute finding. Borderline heart size. Mild thoracic dextroscoliosis."
      errors: {false_finding: 1.75}
      fails: [lesion_description]
      rating: 4
    - text: "There is a small right apical pneumothorax. There is left basilar atelectasis. A trace left pleural effusion is present. The heart size is normal."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 1
    - text: "The lungs show changes of emphysema, with hyperinflation and flattened diaphragms. A 12 mm nodule is seen in the left lower zone. The aorta is tortuous. There are old fractures of the right ribs, as well as a moderate retrocardiac hiatal hernia."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Right IJ central venous catheter tip is deep in the right atrium. Mild pulmonary edema has decreased. Left retrocardiac consolidation is unchanged. Small bilateral pleural effusions. Enteric tube has been removed."
  candidates:
    - text: "A right jugular central line extends into the right atrium and could be withdrawn a few centimeters. The lungs show mild edema, less than before. Consolidation persists in the left lower lobe, and there are small effusions bilaterally."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 5
    - text: "NG tube is out. Right IJ line ends in the SVC. Mild edema, increased. Small effusions on both sides. No focal consolidation."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "nasogastric tube terminates in the stomach . there is mild pulmonary edema . moderate cardiomegaly . no pleural effusion or focal consolidation ."
      errors: {false_finding: 2, omitted_comparison: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A metallic bullet fragment projects over the left lower chest. There is left lower lobe pulmonary contusion. Moderate left pneumothorax. The heart and mediastinum are midline and normal."
  candidates:
    - text: "Ballistic fragment in the lower left hemithorax with contused left lower lobe. Small left pneumothorax. No shift."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 3
    - text: "there is a left lower lobe opacity . no pneumothorax is seen . the cardiomediastinal silhouette is normal ."
      errors: {omitted_finding: 2.5}
      fails: [completeness]
      rating: 1
    - text: "There is a moderate pneumothorax on the right, with a visible lung edge. A right chest tube has its tip at the apex. The right clavicle is fractured. The left lung is clear, and no radiopaque foreign body is identified."
      errors: {wrong_location: 1, false_finding: 2, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Stable 8 mm nodule in the right mid lung. Calcified mediastinal lymph nodes are again noted. Mild thoracic spondylosis. No acute consolidation or effusion. Normal cardiac size."
  candidates:
    - text: "unchanged 8 mm right mid lung nodule . calcified mediastinal nodes . mild degenerative changes of the spine . no acute disease ."
      errors: {}
      fails: []
      rating: 5
    - text: "The nodule in the right mid zone has enlarged and now measures 16 mm, which is concerning and should be evaluated with CT. The mediastinum appears normal. Small osteophytes are present along the thoracic spine. The pleural spaces are clear."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Left basilar infiltrate. Enlarged heart. No nodules. Mediastinum and bones unremarkable."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The trachea is deviated to the right by a left upper mediastinal mass, likely a goiter. Lungs are clear. Heart size is mildly increased. No pleural effusion."
  candidates:
    - text: "A soft tissue mass in the left superior mediastinum displaces the trachea rightward. The most probable cause is a substernal thyroid goiter. The heart is normal in size and both lungs are clear."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The heart is mildly enlarged. The aorta is calcified. There is bibasilar atelectasis. The trachea is midline and the mediastinum is normal."
      errors: {false_finding: 2, omitted_finding: 1.25}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Normal heart and mediastinum. Right middle lobe pneumonia. Small left effusion. Old left rib fractures."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Patchy bibasilar infiltrates, right greater than left. Background changes of COPD. Heart size normal. Old healed right clavicle fracture. No effusion."
  candidates:
    - text: "Emphysema with superimposed airspace disease in both lower lobes, worse on the right than the left. Remote fracture of the right clavicle. Pleural spaces clear."
      errors: {}
      fails: []
      rating: 5
    - text: "there is airspace disease at the left lung base . the right lung is clear . the heart is normal in size . no bony abnormality ."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The lungs are normally inflated and free of consolidation. The heart is moderately enlarged, with an unfolded aorta. An acute fracture is seen through the right clavicle. No pneumothorax is present."
      errors: {omitted_finding: 2, false_finding: 2, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "An LVAD is in unchanged position. Left ICD lead ends in the right ventricle. Sternal wires are intact. Severe cardiomegaly. Small left effusion and left basilar atelectasis. No pulmonary edema."
  candidates:
    - text: "Left ventricular assist device and left AICD with right ventricular lead are present. Median sternotomy. The heart is severely enlarged. Small left pleural effusion."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The heart is massively enlarged. Sternotomy wires are seen, and a defibrillator in the left chest has a lead in the right ventricle. There is moderate pulmonary edema. The costophrenic angles are clear, though some atelectasis is present at the left base."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Post sternotomy. Mild cardiomegaly. Small right effusion. Clear lungs."
      errors: {omitted_finding: 3, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "AP view of the chest at the bedside. The lungs show no edema or consolidation. Both costophrenic sulci are preserved. Heart size is normal given projection."
  candidates:
    - text: "Your lungs look clear, with no sign of infection or water. The heart is a healthy size."
      errors: {}
      fails: [terminology]
      rating: 4
    - text: "Left PICC ends in the SVC. Bibasilar atelectasis. Small right effusion. Heart normal."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "The cardiac silhouette is enlarged, and the aortic arch is calcified. A right-sided dialysis catheter ends in the right atrium. There is a retrocardiac opacity, possibly atelectasis or pneumonia. A moderate effusion is seen on the right."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "The left hemidiaphragm is chronically elevated. Mild atelectasis lies at the left base. Spinal cord stimulator leads project over the mid thoracic spine. No pneumonia or edema. The heart is normal."
  candidates:
    - text: "Longstanding elevation of the left diaphragm is seen, with a little compressive atelectasis in the left lower lobe above it. Thin electrodes of a neurostimulator overlie the mid thoracic canal. There is no acute airspace process, and cardiac size is normal."
      errors: {}
      fails: []
      rating: 5
    - text: "there is a moderate left pleural effusion with mild left basilar atelectasis . the heart size is normal . no pneumothorax ."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "High right hemidiaphragm with mild right basilar atelectasis. Cardiomegaly and mild edema."
      errors: {wrong_location: 2, omitted_finding: 1, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "Extensive bilateral airspace disease, compatible with ARDS, is not significantly changed. ECMO cannula enters via the right jugular vein. ETT ends 4.5 cm above the carina. Feeding tube tip is postpyloric. There is no pneumothorax."
  candidates:
    - text: "Stable severe consolidation in both lungs, likely ARDS. Right IJ ECMO cannula. Endotracheal tube 4.5 cm from the carina. Feeding tube ends in the stomach."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Dense, extensive alveolar opacities fill both lungs and have progressed since the previous image, in keeping with ARDS. The endotracheal tube is about 4.5 cm above the carina. Small bilateral effusions are present. A feeding tube continues into the duodenum."
      errors: {false_comparison: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "mild bilateral airspace opacities have improved . there is mild cardiomegaly . no pleural effusion or pneumothorax ."
      errors: {wrong_severity: 1, false_comparison: 1, false_finding: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The right humeral head is dislocated anteriorly. Lung volumes are low. No pneumothorax, consolidation or effusion. Cardiomediastinal silhouette is unremarkable."
  candidates:
    - text: "low lung volumes . the lungs are clear . heart size is normal . no acute osseous abnormality ."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 2
    - text: "Anterior dislocation of the left shoulder. Left fourth rib fracture. Lungs are well inflated and clear."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A good inspiration has been achieved. The heart is mildly enlarged. There is a small left effusion, and a patchy opacity in the right upper zone might reflect infection. Both shoulders are normally aligned."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
