# Model-labelled a second time, without sight of the corpus's marks.
- reference: A 4 cm cavitary lesion is present in the right upper lobe, with an air-fluid level. This is suspicious for abscess.
    Small right effusion. Left lung and heart appear normal.
  text: there is a 4 cm cavity in the right upper lobe concerning for abscess . no pleural effusion . normal heart size .
  errors: {omitted_finding: 1.25}
  fails: [completeness]
  rating: 3
- reference: 'Indication: Hoarseness.

    Findings: The aortic arch is aneurysmal, measuring 6.5 cm. There is calcification of the aortic wall. The left hemidiaphragm
    is mildly elevated. The lungs are clear. Heart size is normal.

    Impression: 6.5 cm aortic arch aneurysm. CT angiography is recommended.'
  text: 'Indication: Weight loss.

    Findings: There is a 6 cm left upper lobe mass. Small left pleural effusion. The aorta is normal in caliber and not calcified.
    Diaphragms are normally positioned.

    Impression: Left upper lobe mass.'
  errors: {false_finding: 2.0, omitted_finding: 3.0}
  fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
  rating: 1
- reference: Previously seen right middle lobe pneumonia has resolved. No new opacity. Stable mild cardiomegaly. Healed left
    rib fractures are again noted.
  text: The cardiac silhouette is severely enlarged and has grown since the comparison study. There are acute fractures of
    several left ribs, accompanied by a small left pleural effusion. No consolidation is seen within either lung.
  errors: {false_finding: 1.0, wrong_severity: 2.0, false_comparison: 1.0, omitted_comparison: 0.5}
  fails: [lesion_description]
  rating: 1
- reference: Tracheostomy tube is midline. Right PICC tip overlies the SVC. There are moderate layering bilateral pleural
    effusions, increased. Bibasilar atelectasis. Cardiomegaly is unchanged.
  text: tracheostomy tube is unchanged . small bilateral pleural effusions are stable . bibasilar atelectasis . the heart
    is enlarged .
  errors: {omitted_finding: 1.0, wrong_severity: 1.0, false_comparison: 1.0}
  fails: [lesion_description, completeness]
  rating: 3
- reference: 'Findings: There is symmetrical bilateral hilar lymphadenopathy. Fine reticulonodular opacities are seen in both
    upper zones. The heart is normal in size. No pleural effusion.'
  text: 'Findings: Both hila are prominent. A delicate reticulonodular pattern involves the upper lungs bilaterally. Normal
    heart and pleura.'
  errors: {omitted_finding: 0.5}
  fails: []
  rating: 4
- reference: Low lung volumes. Mild bibasilar atelectasis. Heart size is normal for technique. No pneumothorax or sizable
    effusion.
  text: lung volumes are low . the cardiomediastinal silhouette is normal . no focal consolidation , effusion or pneumothorax
    .
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 4
- reference: Large right pleural effusion with compressive atelectasis of the right lower lung. There is a left chest port
    with its tip in the SVC. The left lung is clear. No pneumothorax.
  text: Large effusion on the left with passive atelectasis at the left base. Right lung and pleura clear. No support devices.
  errors: {wrong_location: 2.0, omitted_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 2
- reference: 'HISTORY: Hodgkin lymphoma, after two cycles of chemotherapy.

    FINDINGS: The anterior mediastinal mass has decreased and now measures 6 cm. A left chest port terminates in the lower
    SVC. The right pleural effusion has resolved. The lungs are clear.

    IMPRESSION: Decreased mediastinal mass.'
  text: 'Indication: Interim assessment of Hodgkin disease on treatment.

    Findings: Interval shrinkage of the mass in the anterior mediastinum, currently 6 cm. No pleural fluid. Left MediPort
    tip in the SVC. No lung opacity.

    Impression: Smaller anterior mediastinal mass.'
  errors: {omitted_comparison: 0.5}
  fails: []
  rating: 5
- reference: Extensive bilateral airspace disease, compatible with ARDS, is not significantly changed. ECMO cannula enters
    via the right jugular vein. ETT ends 4.5 cm above the carina. Feeding tube tip is postpyloric. There is no pneumothorax.
  text: Dense, extensive alveolar opacities fill both lungs and have progressed since the previous image, in keeping with
    ARDS. The endotracheal tube is about 4.5 cm above the carina. Small bilateral effusions are present. A feeding tube continues
    into the duodenum.
  errors: {false_comparison: 1.0, omitted_finding: 1.0, false_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 2
- reference: A moderate-sized hiatal hernia is noted. Calcified granuloma in the left upper lobe. The bones are osteopenic.
    There is an old compression deformity of T12. No acute infiltrate. Heart size is normal.
  text: Behind the heart there is a moderate hiatus hernia containing an air-fluid level. The skeleton appears demineralized,
    with chronic wedging of the T12 vertebral body. The lungs are free of consolidation and nodules, and the cardiac silhouette
    is normal.
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 4
- reference: Small left pleural effusion with adjacent left basilar atelectasis. The right lung is clear. Cardiac size is
    normal. There is a mild levoscoliosis.
  text: small right pleural effusion . right basilar atelectasis . the left lung is clear . heart size is normal .
  errors: {wrong_location: 2.0, omitted_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 2
- reference: 'Clinical history: 9-month-old with wheeze and coryza.

    Findings: The lungs are mildly hyperinflated. There is bilateral perihilar peribronchial thickening. A band of atelectasis
    is seen in the right upper lobe. The cardiothymic silhouette is normal. No effusion.

    Impression: Appearances in keeping with viral bronchiolitis, with right upper lobe atelectasis.'
  text: 'Indication: Swallowed a coin.

    Findings: Slight air trapping and perihilar cuffing bilaterally, suggesting bronchiolitis. Subsegmental atelectasis in
    the left lower lobe. Small left effusion. The stomach is distended with gas.

    Impression: Probable bronchiolitis with left lower lobe atelectasis.'
  errors: {wrong_location: 1.0, false_finding: 2.0}
  fails: [impression_consistency, lesion_description, clinical_history]
  rating: 2
- reference: Interval placement of a right PICC with its tip at the cavoatrial junction. No pneumothorax. Moderate left pleural
    effusion is unchanged, as is left basilar atelectasis. The heart is not enlarged.
  text: Compared with the earlier image, a moderate effusion on the right has increased in size and now forms a clear meniscus.
    The left lung is well aerated throughout. The cardiac silhouette is mildly enlarged. I do not identify any lines or tubes.
  errors: {omitted_finding: 2.0, wrong_location: 1.0, false_comparison: 1.0, false_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: 'Reason for exam: Status post CT-guided lung biopsy.

    Findings: There is a new left apical pneumothorax measuring 12 mm. The 3.2 cm left lower lobe mass is again seen. Mild
    surrounding ground-glass opacity likely represents hemorrhage. Background emphysema is moderate.

    Impression: New left apical pneumothorax after biopsy.'
  text: 'History: Check film following percutaneous lung biopsy.

    Findings: 1.2 cm of pleural air has appeared at the left apex. Known left lower lobe mass, 32 mm, with a faint halo of
    probable haemorrhage. Mild emphysema.

    Impression: New post-biopsy left pneumothorax.'
  errors: {wrong_severity: 1.0}
  fails: [lesion_description]
  rating: 4
- reference: The trachea is deviated to the right by a left upper mediastinal mass, likely a goiter. Lungs are clear. Heart
    size is mildly increased. No pleural effusion.
  text: The heart is mildly enlarged. The aorta is calcified. There is bibasilar atelectasis. The trachea is midline and the
    mediastinum is normal.
  errors: {false_finding: 2.0, omitted_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: Following thoracentesis, the right pleural effusion has decreased and is now small. No pneumothorax. Mild right
    basilar atelectasis remains. Heart is mildly enlarged.
  text: there is a moderate right pleural effusion with mild right basilar atelectasis . heart size is normal . no pneumothorax
    .
  errors: {wrong_severity: 1.0, omitted_comparison: 1.0, omitted_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 2
- reference: A left subclavian dual-chamber pacemaker is present with leads in the right atrium and right ventricle. The heart
    is mildly enlarged. The aorta is tortuous. No edema, consolidation or effusion.
  text: A pulse generator overlies the right upper chest, with pacemaker leads running to the right atrium and right ventricle.
    The cardiac silhouette is slightly enlarged. There is mild prominence of the upper lobe vessels, indicating pulmonary
    venous congestion. The aortic contour is normal, and no pleural fluid is evident.
  errors: {wrong_location: 1.0, false_finding: 1.0, omitted_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 3
- reference: Questionable early infiltrate in the lingula. Right lung clear. Heart normal. Mild dextroscoliosis of the thoracic
    spine.
  text: The left lung is clear. On the right there is a moderate pleural effusion, and the right hilum looks enlarged, which
    could be due to lymphadenopathy. The aorta is tortuous. The spine is straight, and the heart size is within the expected
    range.
  errors: {omitted_finding: 1.75, false_finding: 3.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: There is a new moderate compression fracture of T7. Bones are diffusely demineralized. The lungs are clear. The
    aorta is unfolded, and heart size is normal.
  text: There is a moderate compression deformity of a mid thoracic vertebral body. Diffuse osteopenia. The aorta is tortuous.
    The lungs are clear.
  errors: {omitted_comparison: 1.0}
  fails: []
  rating: 4
- reference: Pigtail catheter projects over the right lung base. The loculated right pleural effusion is smaller. Right lower
    lobe consolidation persists. No pneumothorax. Left lung is clear.
  text: A small-bore pleural drain is coiled in the lower right chest. The loculated fluid collection on the right has grown
    since the last examination. A small right pneumothorax is also present. The underlying lung shows no consolidation.
  errors: {false_comparison: 1.0, false_finding: 1.0, omitted_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 2
- reference: Median sternotomy wires are intact. There is mild enlargement of the cardiac silhouette. Pulmonary vascular congestion
    has improved. Trace left effusion. No new airspace disease.
  text: the lungs are hyperinflated but clear . heart size and pulmonary vascularity are within normal limits . no effusion
    .
  errors: {omitted_finding: 4.0, false_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: Postsurgical changes of right upper lobectomy. There is chronic blunting of the right costophrenic angle. Emphysematous
    changes are present. No new nodule or consolidation. Normal heart size.
  text: Emphysema. Right upper lobe has been resected. Longstanding right costophrenic blunting. Nothing acute.
  errors: {}
  fails: []
  rating: 5
- reference: The ET tube tip lies in the right mainstem bronchus and should be retracted. There is new left lower lobe collapse.
    An orogastric tube ends in the stomach. No pneumothorax is seen.
  text: The endotracheal tube appears appropriately positioned in the mid trachea. A gastric tube passes below the diaphragm
    into the stomach. There is a dense retrocardiac opacity on the left. In addition, a small right pleural effusion is present.
    No pneumothorax is visible on this supine view.
  errors: {wrong_location: 1.0, omitted_finding: 0.5, false_finding: 1.0, omitted_comparison: 1.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: 'Clinical details: Intubated for status epilepticus. Check tubes.

    Findings: The endotracheal tube ends 4.5 cm above the carina. A nasogastric tube terminates in the stomach. The right
    internal jugular line tip is in the SVC. There is mild left basal atelectasis. No pneumothorax.

    Impression: Satisfactory position of lines and tubes. Mild left basal atelectasis.'
  text: 'HISTORY: Prolonged seizures, now ventilated; confirm tube position.

    FINDINGS: ETT tip lies in the mid trachea, 4.5 cm from the carina. Gastric tube tip is intragastric. Right IJ catheter
    reaches the superior vena cava. Slight subsegmental atelectasis at the right base. No pleural air.

    IMPRESSION: Well-positioned support devices. Slight right basilar atelectasis.'
  errors: {wrong_location: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 3
- reference: Mild cardiomegaly, unchanged. Lungs are clear. There is no failure or effusion. Cholecystectomy clips are incidentally
    seen.
  text: Heart size has increased and is now moderately enlarged. There is pulmonary venous congestion. Prior cholecystectomy.
  errors: {wrong_severity: 1.0, false_comparison: 1.0, false_finding: 1.0}
  fails: [lesion_description]
  rating: 2
- reference: PA and lateral views were obtained. Heart and pulmonary vessels are normal. No infiltrate, mass or effusion.
    No acute process.
  text: Both lungs are evenly aerated, with no consolidation or pleural fluid. There may be a tiny calcified granuloma in
    the right lower zone. The heart is of normal size, and the mediastinal outlines are preserved.
  errors: {false_finding: 0.75}
  fails: [lesion_description]
  rating: 4
- reference: 'Clinical details: NG tube inserted, no aspirate obtained.

    Findings: The nasogastric tube passes down the right main bronchus into the lower lobe. There is mild patchy consolidation
    at the right base. No pneumothorax. The heart is moderately enlarged.

    Impression: Nasogastric tube in the right bronchial tree. Remove immediately; do not feed.'
  text: 'INDICATION: Confirm nasogastric placement, unable to aspirate.

    FINDINGS: The enteric tube has entered the airway, with its tip in a right lower lobe bronchus. Slight right basilar airspace
    disease. Moderate cardiomegaly. No pleural air.

    IMPRESSION: Endobronchial enteric tube on the right, which must be removed.'
  errors: {}
  fails: []
  rating: 5
- reference: 'Indication: Known heart failure, worsening dyspnea.

    Comparison: Two days earlier.

    Findings: Moderate cardiomegaly is unchanged. Moderate pulmonary edema has worsened. Small bilateral pleural effusions
    are new. A left chest dual-lead pacemaker has leads in the right atrium and right ventricle. No pneumothorax.

    Impression: Worsening pulmonary edema with new small effusions.'
  text: 'CLINICAL: Heart failure, more short of breath.

    LUNGS: Mild edema, improved from the prior study.

    PLEURA: Small effusions on both sides have decreased.

    HEART: Stable moderate enlargement.

    DEVICES: Left-sided pacer, RA and RV leads.

    IMPRESSION: Improving edema and effusions.'
  errors: {wrong_severity: 1.0, false_comparison: 2.0}
  fails: [impression_consistency, lesion_description]
  rating: 2
- reference: There is elevation of the right hemidiaphragm. Linear scarring is seen in the left lung base. No consolidation,
    edema or effusion. The cardiac silhouette is normal.
  text: elevated right hemidiaphragm . left basilar scarring . otherwise the lungs are clear . the heart is normal in size
    .
  errors: {}
  fails: []
  rating: 5
- reference: There is a possible 7 mm nodule over the left lower lung. Mild biapical scarring. No consolidation or effusion.
    The heart and mediastinum are unremarkable.
  text: mild scarring at both apices . the lungs are otherwise clear . heart size is normal . no pleural effusion .
  errors: {omitted_finding: 0.75}
  fails: [completeness]
  rating: 3
- reference: 'History: Preterm infant born at 27 weeks, respiratory distress.

    Findings: Diffuse granular opacities are present in both lungs, consistent with surfactant deficiency. The endotracheal
    tube tip is in the right main bronchus. An umbilical venous catheter ends in the right atrium. The orogastric tube reaches
    the stomach. No pneumothorax.

    Impression: Respiratory distress syndrome. Right mainstem intubation; withdraw the tube.'
  text: '**Findings**

    * Fine granular opacification throughout both lungs, compatible with RDS.

    * Endotracheal tube in good position in the mid trachea.

    * Gastric tube ends in the distal esophagus.


    **Impression**

    RDS. High gastric tube.'
  errors: {wrong_location: 2.0, omitted_finding: 1.0}
  fails: [impression_consistency, lesion_description, clinical_history, completeness]
  rating: 1
- reference: 'History: Preterm infant born at 27 weeks, respiratory distress.

    Findings: Diffuse granular opacities are present in both lungs, consistent with surfactant deficiency. The endotracheal
    tube tip is in the right main bronchus. An umbilical venous catheter ends in the right atrium. The orogastric tube reaches
    the stomach. No pneumothorax.

    Impression: Respiratory distress syndrome. Right mainstem intubation; withdraw the tube.'
  text: 'Indication: 27-week premature neonate with increased work of breathing.

    Findings: ETT enters the right mainstem bronchus. UVC tip overlies the inferior vena cava. OG tube is in the stomach.
    Widespread bilateral ground-glass haze, typical of RDS.

    Impression: Neonatal RDS. Endotracheal tube in the right bronchus requires retraction.'
  errors: {wrong_location: 1.0}
  fails: [lesion_description]
  rating: 4
- reference: PA and lateral views were obtained. Heart and pulmonary vessels are normal. No infiltrate, mass or effusion.
    No acute process.
  text: the heart is normal in size . the aorta is tortuous . there is minimal left basilar atelectasis . mild degenerative
    changes are seen in the thoracic spine .
  errors: {false_finding: 3.0}
  fails: [lesion_description]
  rating: 3
- reference: 'History: Fell from a ladder, left-sided chest pain.

    Findings: There are acute displaced fractures of the left fifth and sixth ribs. A small left apical pneumothorax is present.
    Subcutaneous emphysema tracks along the left chest wall. The mediastinum is not widened. The right lung is clear.

    Impression: Left rib fractures with a small left pneumothorax.'
  text: 'Findings: Old healed fractures of the left fifth and sixth ribs. No pneumothorax is identified. Soft tissues are
    unremarkable and the lungs are clear.

    Impression: Remote left rib fractures; nothing acute.'
  errors: {wrong_severity: 1.0, omitted_finding: 2.0}
  fails: [impression_consistency, lesion_description, clinical_history, completeness]
  rating: 1
- reference: 'Clinical history: 9-month-old with wheeze and coryza.

    Findings: The lungs are mildly hyperinflated. There is bilateral perihilar peribronchial thickening. A band of atelectasis
    is seen in the right upper lobe. The cardiothymic silhouette is normal. No effusion.

    Impression: Appearances in keeping with viral bronchiolitis, with right upper lobe atelectasis.'
  text: 'History: Wheezy baby with a cold.

    Findings: Lung volume is lows. The heart it enlarged moderately, vessels are plethoric in the both. Airways are normal.
    No atelectasis.

    Impression: Cardiomegaly and pulmonary plethora.'
  errors: {false_finding: 3.0, omitted_finding: 4.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
  rating: 1
- reference: Tracheostomy tube is midline. Right PICC tip overlies the SVC. There are moderate layering bilateral pleural
    effusions, increased. Bibasilar atelectasis. Cardiomegaly is unchanged.
  text: A tracheostomy cannula is seen in the airway, and a feeding tube passes to the stomach. The lungs are well aerated
    down to the bases, with sharp costophrenic angles. The heart is of normal size. No venous catheter is identified.
  errors: {false_finding: 1.0, omitted_finding: 4.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: Low lung volumes. Mild bibasilar atelectasis. Heart size is normal for technique. No pneumothorax or sizable
    effusion.
  text: The inspiratory effort is shallow, which limits assessment. Slight linear atelectasis is present at both bases. The
    heart is moderately enlarged and there is mild interstitial edema. A small effusion blunts the right costophrenic angle.
  errors: {false_finding: 3.0}
  fails: [lesion_description]
  rating: 2
- reference: Left chest wall ICD with a single lead in the right ventricle. Status post CABG. Marked cardiomegaly is stable.
    The lungs are clear without edema. No effusion.
  text: the cardiac silhouette is normal . there is a right lower lobe opacity concerning for pneumonia . a right picc ends
    in the svc .
  errors: {omitted_finding: 3.0, false_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: There is a 1.8 cm nodule in the right upper lobe, new since the prior exam. The lungs are otherwise clear. No
    adenopathy or effusion. Normal heart size. CT is recommended.
  text: there is mild cardiomegaly . the aorta is calcified . there is bibasilar atelectasis . small right pleural effusion
    . no suspicious pulmonary nodule .
  errors: {omitted_finding: 1.0, false_finding: 4.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: 'HISTORY: Pre-employment screening.

    FINDINGS: The lungs are clear. No pleural effusion or pneumothorax. Cardiomediastinal contours are within normal limits.
    The bones are intact.

    IMPRESSION: Normal chest radiograph.'
  text: 'Reason for exam: Occupational health check before starting a job.

    Findings: Both lung is well aerate and no of any opacity. Heart and mediastinum normal size are. Pleural spaces are clear.
    No osseous lesion.

    Impression: No abnormality.'
  errors: {}
  fails: [grammar]
  rating: 4
- reference: 'Indication: Lung cancer treated with radiotherapy, surveillance.

    Findings: Left perihilar radiation fibrosis is stable. There is mild elevation of the left hemidiaphragm. A small left
    pleural effusion has increased. The right lung is clear. No new nodule.

    Impression: Increased small left effusion. Stable post-radiation change.'
  text: 'History: Rheumatoid arthritis, starting methotrexate.

    Findings: Post-radiation fibrosis at left hilum have got more worse. Effusion of left is moderate and not change. The
    left hemidiaphragm is slightly high.

    Impression: Progressive radiation fibrosis. Stable moderate left effusion.'
  errors: {false_comparison: 2.0, wrong_severity: 1.0}
  fails: [impression_consistency, lesion_description, clinical_history, grammar]
  rating: 2
- reference: A 5 cm left hilar mass is suspicious for malignancy. There is a small left pleural effusion. Background emphysema.
    Heart size is normal. No destructive bone lesion.
  text: low lung volumes . there is right basilar atelectasis . no pleural effusion . mediastinal and hilar contours are normal
    .
  errors: {omitted_finding: 3.0, false_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: ET tube 2.5 cm above carina. OG tube below the diaphragm. Left PICC in the SVC. Improving right lower lobe consolidation.
    Stable moderate cardiomegaly. Small right effusion, stable.
  text: The tip of the endotracheal tube lies about 2.5 cm above the carina, and a gastric tube extends into the stomach.
    There is airspace disease in the right lower zone, possibly pneumonia, with a small right effusion. The heart is moderately
    enlarged, and mild pulmonary edema is present.
  errors: {omitted_finding: 1.0, false_finding: 1.0, omitted_comparison: 1.0}
  fails: [lesion_description, completeness]
  rating: 3
- reference: The heart is normal in size and configuration. Both lungs are free of active disease. The costophrenic angles
    are sharp. No rib fracture is demonstrated.
  text: Acute right seventh rib fracture with a tiny right apical pneumothorax. Mild atelectasis at the right base. Normal
    mediastinum.
  errors: {false_finding: 3.0}
  fails: [lesion_description]
  rating: 1
- reference: The right humeral head is dislocated anteriorly. Lung volumes are low. No pneumothorax, consolidation or effusion.
    Cardiomediastinal silhouette is unremarkable.
  text: low lung volumes . the lungs are clear . heart size is normal . no acute osseous abnormality .
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 2
- reference: Tunneled right IJ dialysis catheter terminates in the right atrium. Severe cardiomegaly. Moderate pulmonary edema,
    increased from yesterday. Small bilateral effusions persist.
  text: Worsening moderate edema. The heart is markedly enlarged and there is a small effusion on each side. Right jugular
    permcath tip in the RA.
  errors: {}
  fails: []
  rating: 5
- reference: 'FINDINGS: A 14 mm nodule projects over the left upper lobe. The lungs are hyperinflated. Aortic arch calcification
    is noted. There is no effusion, and the heart is of normal size.

    IMPRESSION: 14 mm left upper lobe nodule. CT is recommended.'
  text: 'Findings: There is a spot about 6 mm across in the lower part of the right lung. The lungs hold too much air. The
    heart is a normal size and there is no water around the lungs.

    Impression: A 6 mm spot low in the right lung.'
  errors: {wrong_location: 1.0, wrong_severity: 1.0, omitted_finding: 1.0}
  fails: [impression_consistency, lesion_description, completeness, terminology]
  rating: 2
- reference: Calcified pleural plaques are seen bilaterally. There is mild scarring at the right lung base. No acute airspace
    disease. The heart is mildly enlarged. No effusion.
  text: Several ill-defined nodules project over both lungs, which could represent metastatic deposits. The heart is slightly
    enlarged. The pleural surfaces are smooth, and the lung bases are otherwise clear. CT is suggested for characterization.
  errors: {false_finding: 1.0, omitted_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: 'HISTORY: Pre-employment screening.

    FINDINGS: The lungs are clear. No pleural effusion or pneumothorax. Cardiomediastinal contours are within normal limits.
    The bones are intact.

    IMPRESSION: Normal chest radiograph.'
  text: 'History: Screening for a new employer.

    Findings: A small calcified granuloma is noted in the right upper zone. There is mild dextroscoliosis and an old healed
    left clavicle fracture. Heart size is normal and there is no consolidation.

    Impression: No acute cardiopulmonary abnormality.'
  errors: {false_finding: 3.0}
  fails: [lesion_description]
  rating: 3
- reference: 'Findings: The cardiomediastinal silhouette is normal. Both lungs are clear. There is no pneumothorax or pleural
    fluid. No displaced rib fracture is identified.

    Impression: No acute traumatic injury in the chest.'
  text: 'Findings: Ribs appear intact. No pleural air or effusion. Slight atelectasis at the left base. Heart and mediastinum
    unremarkable.

    Impression: No evidence of thoracic trauma.'
  errors: {false_finding: 1.0}
  fails: [lesion_description]
  rating: 4
- reference: 'ICU portable chest.

    History: Cardiogenic shock.

    Findings: The intra-aortic balloon pump marker is 2 cm below the top of the aortic arch. A right jugular Swan-Ganz catheter
    ends in the right pulmonary artery. Severe pulmonary edema has improved slightly. The heart is markedly enlarged. Moderate
    right pleural effusion is unchanged.

    Impression: Severe edema, slightly improved. Stable moderate right effusion.'
  text: 'History: Septic shock from a urinary source.

    Lines: Balloon pump marker 7 cm below the arch. Right IJ pulmonary artery catheter terminates in the right ventricle.

    Lungs: Severe edema with slight interval clearing.

    Pleura: Stable moderate right effusion.

    Heart: Mildly enlarged.

    Impression: Slight improvement in severe edema; moderate right effusion as before.'
  errors: {wrong_location: 1.0, wrong_severity: 2.0}
  fails: [lesion_description, clinical_history]
  rating: 2
- reference: Retrocardiac opacity is present, atelectasis versus pneumonia. Heart is moderately enlarged. Right shoulder arthroplasty
    is partly seen. No pulmonary edema.
  text: The heart is normal in size. A 1 cm nodule projects over the right upper zone and could be a granuloma or a small
    tumor. The lung bases are clear. The thoracic spine has a mild scoliotic curve, and no hardware is visible.
  errors: {omitted_finding: 3.0, false_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: Single upright portable view. No focal pulmonary opacity. No pleural abnormality. Cardiomediastinal silhouette
    is within normal limits.
  text: there are low lung volumes . there is mild pulmonary vascular congestion . the aorta is calcified . there is a small
    right pleural effusion .
  errors: {false_finding: 4.0}
  fails: [lesion_description]
  rating: 2
- reference: 'Clinical history: 9-month-old with wheeze and coryza.

    Findings: The lungs are mildly hyperinflated. There is bilateral perihilar peribronchial thickening. A band of atelectasis
    is seen in the right upper lobe. The cardiothymic silhouette is normal. No effusion.

    Impression: Appearances in keeping with viral bronchiolitis, with right upper lobe atelectasis.'
  text: 'History: Infant with runny nose and wheezing.

    Findings: Central bronchial cuffing on both sides with slight overinflation. No focal opacity. Heart and thymus are normal
    for age.

    Impression: Likely bronchiolitis.'
  errors: {omitted_finding: 1.0}
  fails: [impression_consistency, completeness]
  rating: 3
- reference: 'Reason for study: Follow-up of spontaneous pneumothorax after drain insertion.

    Findings: A right pigtail catheter has been inserted, with its tip at the apex. The right pneumothorax has decreased and
    now measures 8 mm. There is mild right basal atelectasis. The mediastinum is midline.

    Impression: Smaller right pneumothorax following catheter placement.'
  text: 'History: Spontaneous pneumothorax, post chest drain.

    Findings: New right apical pleural pigtail. Pleural air on the right is reduced, with 0.8 cm of separation remaining.
    Faint opacity at the right base. No shift.

    Impression: Improving right pneumothorax with a drain now in place.'
  errors: {omitted_finding: 0.5}
  fails: []
  rating: 4
- reference: Large right pneumothorax with leftward mediastinal shift, concerning for tension. The left lung is clear. No
    pleural effusion. No fracture is seen.
  text: The right hemithorax is hyperlucent, with absent lung markings beyond a visceral pleural line, representing a large
    pneumothorax. The mediastinum is pushed to the left, which suggests tension. This requires immediate decompression.
  errors: {}
  fails: []
  rating: 5
- reference: EKG leads overlie the chest. Lungs are clear bilaterally. Heart size and mediastinal contours are normal. There
    is no evidence of pneumothorax.
  text: A pacemaker overlies the left chest with leads directed toward the heart. The cardiac silhouette is mildly enlarged.
    There may be a trace effusion on the left. The lung fields themselves are clear.
  errors: {false_finding: 2.75}
  fails: [lesion_description]
  rating: 2
- reference: A moderate-sized hiatal hernia is noted. Calcified granuloma in the left upper lobe. The bones are osteopenic.
    There is an old compression deformity of T12. No acute infiltrate. Heart size is normal.
  text: There is a moderate hiatal hernia. The lungs are clear. The heart is not enlarged. No acute osseous abnormality.
  errors: {omitted_finding: 3.0}
  fails: [completeness]
  rating: 3
- reference: 'INDICATION: 58-year-old man with fever and productive cough.

    FINDINGS: There is dense consolidation in the right lower lobe. A small right pleural effusion is present. The left lung
    is clear. Heart size is normal. Mild degenerative changes of the thoracic spine.

    IMPRESSION: Right lower lobe pneumonia with a small parapneumonic effusion.'
  text: '**Clinical history:** Cough with sputum and fever.


    **Findings:**

    - **Lungs:** Left lower lobe airspace consolidation.

    - **Pleura:** Small effusion on the left.

    - **Heart:** Normal size.

    - **Bones:** Unremarkable.


    **Impression:** Left lower lobe pneumonia with a small adjacent effusion.'
  errors: {wrong_location: 2.0}
  fails: [impression_consistency, lesion_description]
  rating: 2
- reference: 'INDICATION: ARDS, daily film.

    FINDINGS: Endotracheal tube tip is 3 cm above the carina. Left subclavian catheter terminates in the mid SVC. Enteric
    tube courses into the stomach. Extensive bilateral airspace opacities have worsened. New pneumomediastinum is present.
    No pneumothorax.

    IMPRESSION: Worsening bilateral airspace disease and new pneumomediastinum.'
  text: 'Findings: The ET tube end 3 cm over carina and gastric tube are into stomach. Right subclavian line tip in the SVC.
    Extensive airspace opacity of both lung is no changed. Mediastinum is normal.

    Impression: Stable bilateral airspace disease.'
  errors: {wrong_location: 1.0, false_comparison: 1.0, omitted_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, grammar]
  rating: 1
- reference: PA and lateral views were obtained. Heart and pulmonary vessels are normal. No infiltrate, mass or effusion.
    No acute process.
  text: Sternal wires. Left chest AICD. Marked cardiomegaly. Moderate right effusion with right basilar atelectasis.
  errors: {false_finding: 5.0}
  fails: [lesion_description]
  rating: 1
- reference: 'Indication: Known heart failure, worsening dyspnea.

    Comparison: Two days earlier.

    Findings: Moderate cardiomegaly is unchanged. Moderate pulmonary edema has worsened. Small bilateral pleural effusions
    are new. A left chest dual-lead pacemaker has leads in the right atrium and right ventricle. No pneumothorax.

    Impression: Worsening pulmonary edema with new small effusions.'
  text: 'History: CHF with increasing breathlessness.

    Findings: Left pectoral pacing system with right atrial and right ventricular electrodes. The heart remains moderately
    large. There has been progression of oedema, now moderate. Small effusions are seen at both bases.

    Impression: Progressive pulmonary oedema and small bilateral effusions.'
  errors: {omitted_comparison: 1.0}
  fails: []
  rating: 4
- reference: 'Clinical details: 71F, haemoptysis and weight loss.

    Findings: There is a 5 cm right hilar mass, suspicious for bronchogenic carcinoma. The right upper lobe is collapsed.
    A small right pleural effusion is noted. The left lung is clear. No destructive bone lesion.

    Impression: Right hilar mass with right upper lobe collapse, likely malignant. Urgent CT advised.'
  text: 'History: Routine follow-up of pacemaker.

    Findings: 5 cm mass in the left hilum, worrisome for malignancy. Left upper lobe collapse. Small left effusion. Right
    lung normal.

    Impression: Suspected left hilar neoplasm collapsing the left upper lobe.'
  errors: {wrong_location: 3.0}
  fails: [impression_consistency, lesion_description, clinical_history]
  rating: 1
- reference: Dense consolidation involves the left upper lobe, with air bronchograms. Findings are those of lobar pneumonia.
    No cavitation or effusion. The aorta is calcified. Heart size normal.
  text: There is an opacity in the left upper lobe. Aortic calcifications are noted. The heart is normal in size. No pleural
    effusion.
  errors: {omitted_finding: 0.75}
  fails: [completeness]
  rating: 3
- reference: A metallic bullet fragment projects over the left lower chest. There is left lower lobe pulmonary contusion.
    Moderate left pneumothorax. The heart and mediastinum are midline and normal.
  text: There is a moderate pneumothorax on the right, with a visible lung edge. A right chest tube has its tip at the apex.
    The right clavicle is fractured. The left lung is clear, and no radiopaque foreign body is identified.
  errors: {wrong_location: 1.0, false_finding: 2.0, omitted_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: 'ICU portable chest.

    History: Cardiogenic shock.

    Findings: The intra-aortic balloon pump marker is 2 cm below the top of the aortic arch. A right jugular Swan-Ganz catheter
    ends in the right pulmonary artery. Severe pulmonary edema has improved slightly. The heart is markedly enlarged. Moderate
    right pleural effusion is unchanged.

    Impression: Severe edema, slightly improved. Stable moderate right effusion.'
  text: 'Indication: Shock of cardiac origin.

    Findings: IABP tip sit 2 cm under of the arch apex. PA catheter from right IJ are in right pulmonary artery. Extensive
    edema, a little better. Marked cardiomegaly. Persistent small right effusion.

    Impression: Slightly better but extensive edema. Persistent small right effusion.'
  errors: {wrong_severity: 1.0}
  fails: [impression_consistency, lesion_description, grammar]
  rating: 3
- reference: The left hemidiaphragm is chronically elevated. Mild atelectasis lies at the left base. Spinal cord stimulator
    leads project over the mid thoracic spine. No pneumonia or edema. The heart is normal.
  text: High right hemidiaphragm with mild right basilar atelectasis. Cardiomegaly and mild edema.
  errors: {wrong_location: 2.0, omitted_finding: 1.0, false_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: Mild cardiomegaly, unchanged. Lungs are clear. There is no failure or effusion. Cholecystectomy clips are incidentally
    seen.
  text: Heart size is normal. The lungs are hyperinflated. There is a left upper lobe nodule. There is a small right pleural
    effusion.
  errors: {omitted_finding: 2.0, false_finding: 3.0}
  fails: [lesion_description, completeness]
  rating: 1
- reference: 'Findings: Lung volumes are low. Hazy opacity at the left base may reflect atelectasis or early pneumonia. There
    is a possible trace left effusion. The heart size is normal. No pneumothorax.

    Impression: Left basilar atelectasis versus pneumonia.'
  text: '**Findings:** The lungs are well expanded. A hazy right basal opacity could be atelectasis or pneumonia. The costophrenic
    angles are sharp. Heart size is normal.

    **Impression:** Right basal atelectasis or pneumonia.'
  errors: {wrong_location: 1.0, omitted_finding: 1.75}
  fails: [impression_consistency, lesion_description, completeness]
  rating: 2
- reference: The left chest tube has been removed. There is a new tiny left apical pneumothorax. Left lower lobe atelectasis
    is similar. The right lung remains clear.
  text: left chest tube is in place . no pneumothorax . there is left basilar atelectasis and a small left pleural effusion
    .
  errors: {omitted_finding: 1.0, false_finding: 2.0}
  fails: [lesion_description, completeness]
  rating: 1
