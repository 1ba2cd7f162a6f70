# Model-written and model-labelled.
- reference: "History: Nodule follow-up.\nFindings: The part-solid nodule in the left upper lobe has grown to 14 mm. Moderate emphysema is present. There is mild coronary calcification. A 3 mm stone lies in the left kidney. No lymphadenopathy, consolidation or pleural effusion. The heart is normal in size.\nImpression: Enlarging 14 mm part-solid left upper lobe nodule on a background of moderate emphysema."
  candidates:
    - text: "History: Surveillance of a lung nodule.\nFindings: A subsolid left upper lobe nodule is larger, now 1.4 cm. Moderately emphysematous lungs. Mild calcified coronary plaque. Left renal calculus, 3 mm.\nImpression: Growing part-solid nodule in the left upper lobe; moderate emphysema."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Nodule.\nFindings: Stable 14 mm calcified nodule in the left upper lobe. Moderate emphysema and mild coronary calcium. The kidneys are normal and there are no enlarged nodes.\nImpression: Unchanged calcified nodule. Emphysema."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "History: Fever.\nFindings: No lung nodule or emphysema. Right lower lobe consolidation is present. The coronary arteries are free of calcium and the visible kidneys are unremarkable.\nImpression: Right lower lobe consolidation."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Clinical details: Fall from a ladder.\nFindings: There is a displaced fracture of the right clavicle. A small right pneumothorax is present. Acute moderate compression fracture of T8. Dependent atelectasis in both lower lobes. No haemothorax, mediastinal haematoma or rib fracture. The upper abdominal organs are intact.\nConclusion: Right clavicle and T8 fractures with a small right pneumothorax."
  candidates:
    - text: "History: Ladder fall.\nFindings: Displaced right clavicular fracture. Acute moderate wedge fracture of T11. Small pneumothorax on the right. Bibasilar dependent atelectasis. Ribs and mediastinum are normal.\nImpression: Fractures of the right clavicle and T11; small right pneumothorax."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Fall.\nFindings: Nondisplaced fracture of the left clavicle. No pneumothorax. There is an acute moderate T8 compression fracture and atelectasis at both lung bases.\nImpression: Left clavicle and T8 fractures."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Fell from height.\nFindings: The clavicles and spine are intact. No pneumothorax. Both lower lobes show dependent atelectasis. There are left rib fractures and a left haemothorax.\nImpression: Left rib fractures with haemothorax."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Lungs: Consolidation in both lower lobes is consistent with aspiration.\nPleura: Small left effusion.\nDevices: The endotracheal tube ends 4 cm above the carina. The enteric tube tip is in the stomach.\nHeart: Mild cardiomegaly.\nMediastinum: No adenopathy or gas.\nUpper abdomen and bones: Unremarkable.\nImpression: Bilateral lower lobe aspiration, small left effusion and mild cardiomegaly."
  candidates:
    - text: "Findings: ETT 4 cm from the carina; nasogastric tube in the stomach. Bibasal airspace disease suggests aspiration. A small amount of left pleural fluid. The heart is mildly enlarged.\nImpression: Aspiration in both lower lobes, with a small left effusion and mild cardiac enlargement."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The endotracheal tube is 4 cm above the carina. The feeding tube ends in the esophagus. Both lower lobes are consolidated, likely from aspiration. Large left effusion. Normal heart size.\nImpression: Bibasal aspiration and large left effusion."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No support tubes are present. The lungs are clear and there is no pleural fluid. Mild cardiomegaly. There is pneumomediastinum. The skeleton is normal.\nImpression: Pneumomediastinum and mild cardiomegaly."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Asbestos exposure.\nFindings: Calcified pleural plaques are present bilaterally. There is rounded atelectasis in the right lower lobe. Mild subpleural reticulation at both bases. The ascending aorta is dilated at 43 mm. No pleural mass, effusion or honeycombing. Heart size is normal, with no enlarged nodes.\nImpression: Bilateral calcified plaques, right rounded atelectasis and mild basal reticulation. Dilated ascending aorta."
  candidates:
    - text: "History: Worked with asbestos.\nFindings: Both pleural surfaces bear calcified plaques. Right lower lobe round atelectasis. Slight bibasilar reticular change. The aorta is of normal caliber.\nImpression: Calcified pleural plaques, round atelectasis on the right and mild reticulation."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "History: Asbestos contact.\nFindings: Bilateral calcified pleural plaques. Rounded atelectasis in the left lower lobe. Severe reticulation at both bases. Ascending aorta dilated to 4.3 cm. Moderate right effusion.\nImpression: Plaques, left round atelectasis, severe reticulation, right effusion and dilated aorta."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Cough.\nFindings: The pleura is smooth, without plaques. No atelectasis or interstitial change. Normal aorta. There is a 3 cm mass in the left upper lobe.\nImpression: Left upper lobe mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Bilateral hilar lymphadenopathy has decreased since the prior scan. Multiple tiny nodules in both upper lobes are unchanged. There is mild splenomegaly. A small sliding hiatal hernia is noted. No fibrosis, consolidation or pleural effusion is present. The heart, aorta and bones are normal.\nImpression: Improving bilateral hilar adenopathy with stable upper lobe micronodules. Mild splenomegaly."
  candidates:
    - text: "Findings: The enlarged nodes at both hila are smaller. Numerous micronodules in the upper lobes bilaterally are stable. The spleen is mildly enlarged. Small hiatus hernia.\nImpression: Regressing hilar lymphadenopathy, unchanged micronodules and mild splenic enlargement."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Bilateral hilar adenopathy has increased. Multiple tiny nodules in both lower lobes are stable. Mild splenomegaly. The esophagus is unremarkable and the pleural spaces are clear.\nImpression: Worsening hilar adenopathy, stable basal micronodules, mild splenomegaly."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No enlarged nodes or lung nodules. The spleen is normal and the liver is enlarged. There is a small hiatal hernia. Honeycombing is seen at both bases.\nImpression: Basal honeycombing and hepatomegaly."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
