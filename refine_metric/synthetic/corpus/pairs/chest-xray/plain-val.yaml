# Model-written and model-labelled.
- reference: "Focal airspace disease has appeared in the left lower lobe and likely represents pneumonia. The heart is mildly enlarged. The aorta is elongated. No pleural effusion is evident."
  candidates:
    - text: "New left basilar consolidation, suspicious for pneumonia. Slight cardiomegaly and aortic tortuosity. Sharp costophrenic angles."
      errors: {}
      fails: []
      rating: 5
    - text: "An infiltrate is visible behind the heart in the left lower zone, partly hiding the diaphragm, and is most consistent with pneumonia. The heart and mediastinum are within normal limits. There is no pleural fluid or pneumothorax."
      errors: {omitted_comparison: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "the lungs are hyperexpanded . no focal airspace disease . cardiomediastinal contours are normal . there is a small right pleural effusion ."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There is no acute pulmonary abnormality. The heart is of normal size. Hilar and pleural surfaces are unremarkable. Osseous structures are age appropriate."
  candidates:
    - text: "I do not find any abnormality on this radiograph. The lung fields are symmetrically lucent without consolidation, the heart is not enlarged, and both costophrenic recesses are well defined."
      errors: {}
      fails: []
      rating: 5
    - text: "The heart is mildly enlarged. There is a small hiatal hernia. There is scarring in the left lung base. No pneumothorax."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "Right hilar mass. Small left effusion. Emphysema. Calcified aorta. Compression fracture at L1."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "The tip of the endotracheal tube is 1 cm above the carina and should be pulled back. A nasogastric tube terminates in the stomach. Right subclavian line ends at the cavoatrial junction. There is moderate pulmonary edema. Small right pleural effusion."
  candidates:
    - text: "endotracheal tube is low , 1 cm above the carina . enteric tube is in the stomach . right subclavian catheter tip is at the cavoatrial junction . mild pulmonary edema . small right effusion ."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "ETT is satisfactory at 5 cm above the carina. Gastric tube in the stomach. Moderate edema. Small effusion on the left."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "An endotracheal tube is present and lies low, about 1 cm from the carina. No other lines are seen. The lungs are free of edema and the costophrenic angles are sharp, but there is a moderate left pneumothorax with a visible pleural edge."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Cardiac enlargement is moderate and stable. Bilateral pleural effusions are small and have decreased. Pulmonary edema has resolved. Sternotomy wires are noted."
  candidates:
    - text: "The lungs have cleared, with resolution of the earlier edema. Small effusions remain on both sides but are smaller than before. The heart is still moderately enlarged, and midline sternal wires are present."
      errors: {}
      fails: []
      rating: 5
    - text: "moderate cardiomegaly with mild pulmonary edema . there are small bilateral pleural effusions . no pneumothorax ."
      errors: {false_finding: 1, omitted_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Enlarging large bilateral effusions. Severe edema. Heart mildly enlarged. Left pacemaker."
      errors: {false_comparison: 1, wrong_severity: 2, false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A moderate right pneumothorax is present, with 3 cm of apical pleural separation. There is no mediastinal shift. Bullous changes are seen at the left apex. Heart size is normal."
  candidates:
    - text: "Right pneumothorax of moderate size, about 3 cm at the apex, without tension. Left lung unremarkable."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "A small pneumothorax is visible at the left apex. There is a small amount of pleural fluid at the right base. The lung parenchyma appears normal, and the trachea and heart are central."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "There is no pneumothorax. There is bibasilar atelectasis. The heart is enlarged. Degenerative changes are seen in the spine."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Emphysema is again demonstrated. There is scarring in the right upper lobe. A 1.2 cm nodular density overlies the left mid lung. No effusion. The heart is small and the vessels are not congested."
  candidates:
    - text: "emphysematous changes . right upper lobe scarring . there is a possible 12 mm nodule in the left mid lung . no pleural effusion ."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "COPD. Scar at the left apex. Small right effusion. No pulmonary nodule."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The heart is enlarged and the patient has had a sternotomy. Lung volumes are normal, with no focal lesions in either lung. Both pleural spaces are clear. The film is of acceptable diagnostic quality."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Dobhoff tube has entered the right lower lobe bronchus and must be removed. No pneumothorax. There is mild atelectasis at the left base. Heart size is normal."
  candidates:
    - text: "The feeding tube is misplaced in the airway, following the right bronchial tree into the lower lobe bronchus; it should not be used. Slight left basilar atelectasis is present. There is no pneumothorax, and the heart is not enlarged."
      errors: {}
      fails: []
      rating: 5
    - text: "feeding tube tip is in the stomach . there is mild cardiomegaly . the lungs are clear . no pneumothorax ."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Right PICC in the SVC. Tracheostomy. Moderate right effusion. Left lung clear. No enteric tube is seen."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Both lungs are adequately inflated, with no consolidation. No pleural collection. Normal cardiac silhouette and pulmonary vascularity. Nothing is seen to explain the chest pain."
  candidates:
    - text: "The lungs are clear. The aorta is mildly tortuous. Heart size is normal. There is no effusion or pneumothorax."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Possible lingular infiltrate. Trace right effusion. Mild cardiomegaly."
      errors: {false_finding: 2.75}
      fails: [lesion_description]
      rating: 2
    - text: "The mediastinum is widened, and an aortic dissection cannot be ruled out. The heart is enlarged. A moderate effusion is present on the left. There is atelectasis at the right base, and the thoracic spine shows degenerative changes."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "There is a moderate right and there is a trace left pleural effusion. Right basilar opacity is likely compressive atelectasis. A right chest port terminates in the SVC. No pneumothorax."
  candidates:
    - text: "Moderate effusion on the right with underlying right lower lobe atelectasis. Tiny left effusion. Right Port-a-Cath tip in the superior vena cava."
      errors: {}
      fails: []
      rating: 5
    - text: "There is a large right pleural effusion with a meniscus, and the adjacent right lung base is atelectatic. The left costophrenic angle is sharp. No indwelling catheters are identified, and there is no pneumothorax."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "left chest port ends in the svc . the heart is enlarged . the lungs are clear . no pleural effusion is seen ."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Nondisplaced acute fracture of the left ninth rib. Minimal left basilar atelectasis. There is no pneumothorax or hemothorax. The heart and mediastinum look normal."
  candidates:
    - text: "acute left ninth rib fracture . mild atelectasis at the left lung base . no pneumothorax or effusion ."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 5
    - text: "A recent, acute fracture is seen in the right ninth rib. A small right pleural effusion is present and could represent blood. The lungs are clear and fully expanded, and the mediastinum is of normal width."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Ribs intact. Mild cardiomegaly. Right upper lobe granuloma. Hiatal hernia. Bases clear."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Biventricular ICD is present on the left. The heart is severely enlarged. Mild pulmonary venous congestion without frank edema. Aortic knob calcification. No effusion."
  candidates:
    - text: "There is marked enlargement of the cardiac silhouette, with a left-sided resynchronization defibrillator in place. The upper lobe veins are mildly distended, indicating congestion, but there is no alveolar edema or pleural fluid."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Left AICD. Moderate cardiomegaly. Mild vascular congestion. Small bilateral effusions. Retrocardiac consolidation. Calcified arch."
      errors: {wrong_severity: 1, false_finding: 2}
      fails: [lesion_description]
      rating: 3
    - text: "heart size and vascularity are normal . there is a calcified granuloma in the right lung . no effusion or pneumothorax ."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Peripheral patchy opacities in both lower lungs have improved and are consistent with resolving pneumonia. Lung volumes remain low. No pleural effusion or pneumothorax. Normal heart size."
  candidates:
    - text: "Clearing bibasilar pneumonia. Continued hypoinflation. Heart and pleural spaces are normal."
      errors: {}
      fails: []
      rating: 5
    - text: "bilateral lower lobe opacities have worsened concerning for pneumonia . there is a small left pleural effusion . heart size is normal ."
      errors: {false_comparison: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The lungs are well inflated. A new opacity in the right upper lobe is suggestive of pneumonia, and the bases are clear. The cardiac silhouette is enlarged. A left PICC is seen ending in the superior vena cava."
      errors: {omitted_finding: 1, wrong_location: 1, false_comparison: 1, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There has been a left pneumonectomy, with expected opacification of the left hemithorax. The right lung shows a new 2 cm lower lobe nodule. No right effusion or pneumothorax."
  candidates:
    - text: "The left hemithorax is opaque following pneumonectomy. In the right lower lobe there is a nodule of about 1 cm which was not present before. The right pleural space is clear."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "There is a large left pleural effusion. The right lung is clear. There is no pneumothorax."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Left pneumonectomy. Stable 5 mm right upper lobe nodule. Small right effusion. Right chest port."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1, false_finding: 2}
      fails: [lesion_description]
      rating: 2
- reference: "Preoperative two-view chest. Pulmonary parenchyma is clear. Cardiac and aortic contours are within normal limits. No effusions."
  candidates:
    - text: "No active disease. Heart size is normal, and the lungs and pleural spaces are clear."
      errors: {}
      fails: []
      rating: 5
    - text: "The bronchovascular markings are somewhat increased in both lungs. The right hemidiaphragm is mildly elevated. There are degenerative changes in both acromioclavicular joints. The heart is normal in size and no consolidation is seen."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "status post cabg . the heart is moderately enlarged . the aorta is tortuous . there is a right lower lobe opacity . there is a small left pleural effusion ."
      errors: {false_finding: 5}
      fails: [lesion_description]
      rating: 1
- reference: "Two right chest tubes are unchanged. There is no visible pneumothorax. Extensive right chest wall subcutaneous emphysema has increased. Multiple right rib fractures are redemonstrated. Right mid lung opacity is consistent with contusion."
  candidates:
    - text: "right chest tubes remain in place . extensive right subcutaneous emphysema . multiple right rib fractures . right mid lung contusion . no pneumothorax ."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Right pleural drains in place with a small right apical pneumothorax. Mild soft tissue gas on the right, decreasing. Right-sided rib fractures. Contusion of the right mid lung."
      errors: {false_finding: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 2
    - text: "A chest tube is seen on the right. Both lungs are clear and expanded. The ribs and overlying soft tissues look normal. There is a moderate left pleural effusion, and the cardiac silhouette is enlarged."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "There may be a trace right pleural effusion. Lungs are otherwise clear. Mild cardiac enlargement. Bridging osteophytes are present in the thoracic spine."
  candidates:
    - text: "The heart is mildly enlarged. No consolidation, edema or pleural fluid is identified. The thoracic spine shows spondylosis with prominent osteophytes, which is a common age-related finding."
      errors: {omitted_finding: 0.75}
      fails: [completeness]
      rating: 4
    - text: "Moderate right effusion. Normal heart size. Thoracic degenerative disc disease. No infiltrate."
      errors: {false_finding: 0.5, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Heart size is normal. There is a left upper lobe consolidation. Lung volumes are low. No pleural effusion. The bones are unremarkable."
      errors: {omitted_finding: 2.75, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Right middle lobe collapse is present. The right hilum is enlarged. The left lung is clear. No pleural effusion. CT is advised."
  candidates:
    - text: "Prominent right hilum with atelectasis in the middle lobe. Pleural spaces and left lung are normal."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "the hilar contours are normal . the lungs are clear . there is mild cardiomegaly . no pleural effusion ."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "There is collapse of the left lower lobe, seen as a triangular density behind the heart. The left hilum is bulky. A small left effusion is present. The aorta is calcified and there are old right rib fractures. The right lung appears clear."
      errors: {wrong_location: 2, false_finding: 3}
      fails: [lesion_description]
      rating: 1
- reference: "Interval intubation, with the tube 3.5 cm above the carina. New dense right lower lobe consolidation is concerning for aspiration. The heart is mildly enlarged. No pneumothorax."
  candidates:
    - text: "An endotracheal tube has been inserted and ends approximately 3.5 cm above the carina, a satisfactory position. Airspace consolidation has developed at the right base, most likely from aspiration. There is mild cardiomegaly. No pneumothorax is seen."
      errors: {}
      fails: []
      rating: 5
    - text: "Endotracheal tube terminates 3.5 cm above the carina. There is right lower lobe consolidation. Heart size is normal. No pneumothorax."
      errors: {omitted_comparison: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "New ETT is in the right mainstem. Improving left lower lobe consolidation. NG tube in the stomach. Severe cardiomegaly."
      errors: {wrong_location: 2, false_comparison: 1, false_finding: 1, wrong_severity: 1}
      fails: [lesion_description]
      rating: 1
- reference: "Large retrocardiac hiatal hernia containing an air-fluid level. Mild compressive atelectasis at the left base. No pneumonia. Heart size is normal."
  candidates:
    - text: "there is a small hiatal hernia . mild left basilar atelectasis . the heart is normal in size . no consolidation ."
      errors: {wrong_severity: 1, omitted_finding: 0.25}
      fails: [lesion_description]
      rating: 4
    - text: "A big part of the stomach has slipped up into the chest. The heart is too large, and there is a little water around the right lung. The lungs themselves are fully open and clear."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness, terminology]
      rating: 2
    - text: "Cardiomegaly. Right upper lobe pneumonia. Small right effusion. Left lung clear. No hernia."
      errors: {false_finding: 3, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Sclerotic lesions throughout the ribs and spine are compatible with osseous metastases. There is a small left pleural effusion. No focal lung opacity. The aorta is tortuous. Heart size is normal."
  candidates:
    - text: "Widespread blastic bone metastases. Small effusion at the left base. Unfolded aorta. Lungs clear."
      errors: {}
      fails: []
      rating: 5
    - text: "The lungs are clear, although a small right pleural effusion blunts the costophrenic angle. The aorta is mildly unfolded. The bones show only ordinary degenerative changes of the spine, with no suspicious lesion."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "there is mild pulmonary edema . the heart is enlarged . no pleural effusion . mediastinal contours and bony structures are normal ."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "No radiopaque foreign body is seen. The lungs are symmetrically inflated and clear. The airway is patent. Heart size is normal."
  candidates:
    - text: "The lungs are equally aerated, without air trapping or consolidation. There is mild peribronchial cuffing centrally, which could reflect a viral illness. The heart is normal, and no swallowed or inhaled object is visible."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Coin in the upper esophagus. Right lower lobe infiltrate. Gaseous distension of the stomach."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 1
    - text: "sternotomy wires is the are . cardiomegaly moderate there . left effusion small of the is . aorta calcified calcified . right base atelectasis with the ."
      errors: {false_finding: 5}
      fails: [lesion_description, grammar]
      rating: 1
- reference: "Left PICC has been retracted and now ends in the left axillary vein. Moderate cardiomegaly persists. There is bibasilar subsegmental atelectasis. No pneumothorax or edema."
  candidates:
    - text: "Left picc tip is in the left axillary vein. The heart is moderately enlarged. The lungs are clear. No pneumothorax."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "A peripherally inserted catheter from the left arm terminates appropriately in the superior vena cava. The heart is mildly enlarged. Linear atelectasis is present in both lower zones, and there is a small right pleural effusion."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "No lines. Heart size normal. Right apical mass. Moderate left effusion. Lung bases are aerated."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The descending thoracic aorta is aneurysmal, measuring about 6 cm. An aortic stent graft is in place. The lungs are hyperinflated but clear. No effusion. Heart size is normal."
  candidates:
    - text: "Endograft within a 6 cm aneurysm of the descending aorta. Large lung volumes. No infiltrate, pleural fluid or cardiomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "the aorta is ectatic . the lungs are clear . normal heart size . there is no pleural effusion or pneumothorax ."
      errors: {omitted_finding: 2.5, wrong_severity: 0.25}
      fails: [completeness]
      rating: 2
    - text: "The aortic contour is normal and no implants are seen. The heart is moderately enlarged. Lung volumes are normal, with a patchy opacity at the right base that may be atelectasis or infection."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings of congestive failure with cardiomegaly, moderate interstitial edema and small bilateral effusions. Superimposed right lower lobe pneumonia is possible. No pneumothorax."
  candidates:
    - text: "The heart is enlarged, and there is moderate pulmonary edema with septal lines. Small effusions are present bilaterally. Together these appearances indicate congestive heart failure. I see no focal pneumonia."
      errors: {omitted_finding: 0.75}
      fails: [completeness]
      rating: 4
    - text: "Right lower lobe pneumonia. Enlarged heart without edema. No effusions."
      errors: {false_finding: 0.5, omitted_finding: 2}
      fails: [completeness]
      rating: 2
    - text: "The heart is normal in size. The lungs are hyperinflated and clear. No pleural effusion. There is mild scoliosis."
      errors: {omitted_finding: 3.75, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Right axillary surgical clips are present. There is radiation fibrosis in the right apex. No new consolidation or nodule. Heart size is normal. No pleural fluid."
  candidates:
    - text: "surgical clips in the right axilla . there is right apical scarring . no focal consolidation or effusion ."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Post-radiation change at the left apex. Left axillary clips. Small right effusion. Heart normal."
      errors: {wrong_location: 2, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "The apices are clear. Multiple small nodules are seen in both lower zones and are concerning for metastases. There is a left-sided infusion port with its tip in the SVC. The heart appears enlarged. The chest wall soft tissues are unremarkable."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Swan-Ganz catheter from the right neck ends in the right pulmonary artery. Endotracheal tube is 5 cm above the carina, and the enteric tube is in the stomach. Sternotomy and mitral valve replacement. Mild edema. Left lower lobe atelectasis. No pneumothorax."
  candidates:
    - text: "Post sternotomy with a mitral prosthesis. Right IJ PA catheter tip in the right PA. ETT 5 cm above the carina. NG tip gastric. Mild pulmonary edema and retrocardiac atelectasis."
      errors: {}
      fails: []
      rating: 5
    - text: "Sternal wires indicate recent cardiac surgery. The endotracheal tube ends 5 cm above the carina, and a nasogastric tube reaches the stomach. A pulmonary artery catheter inserted on the right stops in the right ventricle. The lungs show mild edema, with no focal collapse or atelectasis."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "median sternotomy wires are intact . endotracheal tube is 5 cm above the carina . there is left basilar atelectasis . small right pleural effusion . no pulmonary edema ."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "A small calcified granuloma is present in the right lower lobe. The lungs are otherwise clear. Cardiomediastinal silhouette is normal. No acute bony finding."
  candidates:
    - text: "The heart, mediastinum and hila have a normal appearance. Both lungs are clear, and there is no pleural effusion or pneumothorax. No acute cardiopulmonary disease is demonstrated."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "small calcified granuloma in the left upper lobe . the heart is mildly enlarged . there are degenerative changes in the spine ."
      errors: {wrong_location: 1, false_finding: 2}
      fails: [lesion_description]
      rating: 3
    - text: "Left lower lobe pneumonia. Small left effusion. Cardiomegaly. Calcified aorta. Right lung is clear."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "The left pleural effusion has increased and is now large. The mediastinum is shifted to the right. Left lower lobe atelectasis is present. Right lung is clear. No pneumothorax."
  candidates:
    - text: "Large left effusion, bigger than before, pushing the mediastinum rightward. Atelectatic left base. Nothing on the right."
      errors: {}
      fails: []
      rating: 5
    - text: "There is a small left pleural effusion, unchanged. There is left basilar atelectasis. The mediastinum is midline. No pneumothorax."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A moderate right pleural effusion has decreased in size compared with the previous study. There is some atelectasis in the right lower lobe. The left hemithorax is clear, and the trachea and mediastinum are central."
      errors: {wrong_location: 2, wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Examination of the chest shows clear lung fields. The diaphragms are smooth and the angles are free. Heart size is normal. No significant abnormality is seen."
  candidates:
    - text: "the cardiomediastinal silhouette is within normal limits . no consolidation . no pleural effusion . no pneumothorax ."
      errors: {}
      fails: []
      rating: 5
    - text: "The inspiration is poor. There is a vague nodular density in the right mid zone, which could be a true nodule or a confluence of vessels. Mild atelectasis is seen at the left base. The heart size is normal."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 2
    - text: "Tracheostomy tube. Right IJ line to the SVC. Dense left lower lobe consolidation. Moderate right effusion. Enlarged heart. Osteopenia."
      errors: {false_finding: 6}
      fails: [lesion_description]
      rating: 1
- reference: "Chronic interstitial lung disease is again seen at both bases. There is a superimposed new left upper lobe infiltrate. Mild cardiomegaly. VP shunt tubing crosses the right chest. No effusion."
  candidates:
    - text: "A new area of consolidation is present in the left upper lobe and may be infectious. It is seen against a background of longstanding bibasilar interstitial lung disease. The heart is mildly enlarged. The pleural spaces are clear."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Stable bibasilar chronic interstitial changes with no acute infiltrate. Heart size normal. Small left effusion. Right-sided ventriculoperitoneal shunt."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "there is right upper lobe consolidation . the heart is severely enlarged . lung bases are clear . no pleural effusion ."
      errors: {wrong_location: 1, omitted_comparison: 1, wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
- reference: "The right apical pneumothorax seen earlier is no longer visible. A right pigtail catheter remains. There is a small right pleural effusion. Lungs are clear. Heart size is normal."
  candidates:
    - text: "Resolved right pneumothorax with the right pleural pigtail still in place. Trace right effusion. No parenchymal disease."
      errors: {wrong_severity: 0.5}
      fails: [lesion_description]
      rating: 5
    - text: "there is a small right apical pneumothorax . no pleural effusion . the lungs are clear . heart size is normal ."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "A pigtail drain projects over the left chest. There is a large left pleural effusion, and the heart is enlarged. Consolidation in the right upper lobe may represent pneumonia. No pneumothorax is identified."
      errors: {wrong_location: 2, wrong_severity: 1, false_finding: 2, omitted_comparison: 0.5}
      fails: [lesion_description]
      rating: 1
- reference: "Ill-defined opacity in the right perihilar region is suspicious for pneumonia. Mild hyperinflation. The cardiac silhouette is normal. There is no effusion or pneumothorax."
  candidates:
    - text: "There is a right perihilar opacity concerning for pneumonia. The lungs are mildly hyperexpanded. Heart size is normal. No effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Hazy opacity around the left hilum is probably due to pneumonia. Lung volumes are normal. There may be a small pleural effusion on the left. The heart is not enlarged, and the bony thorax is intact."
      errors: {wrong_location: 1, omitted_finding: 1, false_finding: 0.75}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Clear, normally expanded lungs. Moderate cardiomegaly. Left pacemaker. Old right rib fractures."
      errors: {omitted_finding: 2, false_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
