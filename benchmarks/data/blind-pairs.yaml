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
- reference: 'History: Melanoma, restaging.

    Findings: Multiple bilateral pulmonary metastases have decreased in size, the largest now 9 mm. Right axillary lymphadenopathy
    has also improved. There is new patchy ground-glass opacity in both lower lobes, suspicious for drug-related pneumonitis.
    A left chest port ends at the cavoatrial junction. No effusion or bone lesion.

    Impression: Responding lung metastases and right axillary nodes. New probable pneumonitis in the lower lobes.'
  text: 'History: Melanoma.

    Findings: Multiple bilateral lung metastases have grown, now up to 9 mm. Right axillary adenopathy has increased. No ground-glass
    opacity. The left port terminates at the cavoatrial junction.

    Impression: Progression in the lungs and right axilla.'
  errors: {omitted_finding: 1.0, false_comparison: 2.0}
  fails: [impression_consistency, lesion_description, completeness]
  rating: 1
- reference: 'Findings: Patchy and flocculent high-density shadows with blurred edges are seen in the right lower lobe. A
    small amount of liquid density shadow is seen in the right chest cavity. The left pleura is hypertrophied. No enlarged
    lymph nodes in the mediastinum. The liver density is diffusely reduced. A dense nodule is seen in the gallbladder.

    Impression: Right lower lobe pneumonia. Small right pleural effusion. Left pleural hypertrophy. Fatty liver. Gallstone.'
  text: 'Findings: Flaky fuzzy shadows in the left lower lobe. Large amount of right pleural effusion. Left pleura is thickened.
    Liver density is low. A stone is seen in the right kidney.

    Impression: Left lower lobe pneumonia; large right effusion; left pleural thickening; fatty liver; right kidney stone.'
  errors: {wrong_location: 1.0, wrong_severity: 1.0, false_finding: 1.0, omitted_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description]
  rating: 2
- reference: 'Findings: Compared with the examination of ten days ago, the widespread ground glass densities in both lungs
    have increased. Consolidation has newly developed in the right lower lobe. Minimal left pleural effusion is unchanged.
    The heart is of normal size. No pathological lymph node was observed. The trachea and main bronchi are open.

    Impression: Progressive ground glass opacities in both lungs with new right lower lobe consolidation. Stable minimal left
    effusion.'
  text: 'Findings: The diffuse ground glass areas in both lungs have regressed. Consolidation is observed in the right lower
    lobe. No pleural effusion is seen. Heart size is natural and the airways are open.

    Impression: Regression of the ground glass densities. Right lower lobe consolidation.'
  errors: {false_comparison: 1.0, omitted_comparison: 1.0, omitted_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 2
- reference: 'Findings: The endotracheal tube ends 4 cm above the carina. Diffuse ground-glass opacity in both lungs has worsened.
    There is a new small right pneumothorax. Pneumomediastinum is also new. The heart is of normal size. No pleural effusion
    or pulmonary embolus is identified.

    Impression: Worsening bilateral ground-glass opacity. New small right pneumothorax and new pneumomediastinum. Satisfactory
    endotracheal tube.'
  text: 'Findings: The endotracheal tube enters the right main bronchus. Diffuse bilateral ground-glass opacity is improving.
    New small left pneumothorax and new pneumomediastinum.

    Impression: Malpositioned tube. Improving ground glass. New left pneumothorax and mediastinal gas.'
  errors: {wrong_location: 2.0, false_comparison: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 1
- reference: 'Findings: Moderate right pneumothorax has decreased following placement of a right apical chest tube, which
    is new. Several blebs are seen at the right apex. There is mild right lower lobe atelectasis. Gas is present in the right
    chest wall. The left lung is clear. No mediastinal shift or pleural effusion.

    Impression: Smaller right pneumothorax after new chest tube insertion. Right apical blebs.'
  text: 'Findings: A right chest drain has been inserted, tip at the apex, and the moderate right pneumothorax is smaller.
    Multiple right apical bullae. Slight right basal atelectasis. The chest wall is normal.

    Impression: Improving right pneumothorax with a new drain; apical bullae.'
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 4
- reference: 'Findings: The thorax is symmetrical and the trachea is centered. The lung markings of both lungs are increased.
    A solid nodular shadow of about 6 mm is seen in the right upper lobe (Se3, Im48). Cord shadows are seen in the left lower
    lobe. The hili are not large. The heart shadow is normal. No pleural effusion.

    Impression: Solid nodule of the right upper lobe. Fibrous foci in the left lower lobe. Increased lung texture.'
  text: 'Findings: Bronchovascular markings are prominent bilaterally. The right upper lobe holds a 6 mm solid nodule. Linear
    scarring lies in the left lower lobe. Heart and hila are normal, and the pleural spaces are dry.

    Impression: Right upper lobe solid nodule, left basal scarring and prominent markings.'
  errors: {}
  fails: []
  rating: 5
- reference: 'Findings: The uterus is anteverted and of normal size, with a homogeneous myometrium. The junctional zone and
    the endometrium are thin. Both ovaries are of normal volume. The torus and uterosacral ligaments are fine. There is no
    hydrosalpinx or lymphadenopathy. A trace of fluid lies in the pouch of Douglas.

    Impression: Normal pelvic MRI, with no sign of endometriosis.'
  text: 'Findings: There is a 2 cm intramural fibroid. The left ovary contains an endometrioma. The uterosacral ligaments
    are normal. The pelvis is free of fluid.

    Impression: Uterine fibroid and left endometrioma.'
  errors: {false_finding: 2.0, omitted_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description]
  rating: 1
- reference: 'Hysterosalpingography. Findings: The cervical canal is normal. The uterine cavity is septate. A 9 mm polyp is
    outlined in the endometrial cavity. The right tube is fine and permeable, with free peritoneal spill. The left tube is
    occluded at its proximal portion. No intravasation of contrast is seen.

    Impression: Proximal left tubal occlusion. Septate uterus with an endometrial polyp.'
  text: 'Findings: A septum divides the uterine cavity, which contains a polyp of 9 mm. Contrast stops in the distal left
    fallopian tube. The right tube spills normally.

    Impression: Distal blockage of the left tube, septate uterus and endometrial polyp.'
  errors: {wrong_location: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 3
- reference: 'Findings: The left ovary is enlarged and its pedicle is twisted. It contains a 55 mm dermoid. The right ovary
    is normal. A small amount of free fluid is present. The uterus is normal apart from a caesarean scar. The appendix is
    normal and there is no hydronephrosis.

    Impression: Left ovarian torsion with a 55 mm dermoid.'
  text: 'Findings: Both ovaries are of normal size, without mass or torsion. The uterus is normal. The appendix is dilated
    and inflamed. A small amount of fluid lies in the pelvis.

    Impression: Acute appendicitis.'
  errors: {omitted_finding: 3.0, false_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'MRCP. Findings: The gallbladder has been removed. There is mild dilatation of the intrahepatic bile ducts. A
    short stricture narrows the distal common bile duct. No ductal stone is seen. A 12 mm cyst lies in the pancreatic body.
    The pancreatic duct is of normal calibre, and the liver has no focal lesion.

    Impression: Distal bile duct stricture with mild intrahepatic dilatation. Pancreatic body cyst.'
  text: 'Findings: Cholecystectomy. Marked intrahepatic biliary dilatation. A stone is impacted in the distal common duct,
    with no stricture. There is a 12 mm cyst in the body of the pancreas.

    Impression: Choledocholithiasis with severe duct dilatation. Pancreatic cyst.'
  errors: {wrong_severity: 1.0, false_finding: 1.0, omitted_finding: 1.0}
  fails: [impression_consistency, lesion_description, completeness]
  rating: 2
- reference: 'History: Postmenopausal bleeding.

    Findings: A 35 mm tumor fills the endometrial cavity and invades the outer half of the myometrium. The cervical stroma
    is intact. A 13 mm right obturator lymph node is suspicious. Both ovaries are atrophic. The bladder and rectum are normal,
    and there is no ascites.

    Impression: Endometrial tumor with deep myometrial invasion and right pelvic adenopathy.'
  text: 'History: Postmenopausal bleeding.

    Findings: A 35 mm endometrial tumor is confined to the cavity, with no myometrial invasion. No suspicious nodes. Atrophic
    ovaries on both sides. Moderate free fluid.

    Impression: Noninvasive endometrial tumor with ascites.'
  errors: {omitted_finding: 2.0, false_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'Findings: There is a 32 mm hypodense mass in the head of the pancreas. The pancreatic duct is dilated, as is
    the common bile duct. The mass encases the superior mesenteric artery. A 10 mm cyst lies in liver segment IV. There is
    no ascites or lymphadenopathy.

    Impression: Pancreatic head mass with arterial encasement and dilatation of both ducts.'
  text: 'Findings: Low-attenuation 3.2 cm cephalic pancreatic mass sheathing the SMA. The Wirsung duct and the choledochus
    are both widened. No liver lesion, free fluid or enlarged nodes.

    Impression: Mass of the pancreatic head encasing the SMA, with biliary and pancreatic duct dilatation.'
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 4
- reference: 'Findings: Right ear: a 10 mm soft tissue mass in the attic, in favor of a cholesteatoma, with erosion of the
    incus. The right mastoid cells are opacified. The inner ear and facial canal are normal. Left ear: high-riding jugular
    bulb; the tympanic cavity is aerated.

    Impression: Right attic cholesteatoma with ossicular erosion and mastoid opacification.'
  text: 'Findings: A 1 cm right epitympanic cholesteatoma erodes the incus. The right mastoid is filled. The labyrinths are
    normal, and the left middle ear is clear.

    Impression: Right cholesteatoma, eroded ossicle and opaque mastoid.'
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 4
- reference: 'History: Minor head injury.

    Findings: There is no intracranial hemorrhage, mass effect or extra-axial collection. Gray-white differentiation is preserved.
    The ventricles and basal cisterns are normal. No skull fracture. A small left frontal scalp hematoma is present. The sinuses
    and mastoids are clear.

    Impression: No acute intracranial abnormality. Small left frontal scalp hematoma.'
  text: 'History: Mild head trauma.

    Findings: Brain, ventricles and cisterns look normal, with no bleed. The vault is intact. There is a small haematoma in
    the right frontal scalp.

    Impression: Small right scalp haematoma only.'
  errors: {wrong_location: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 3
- reference: 'History: Memory disorders.

    Findings: Confluent hypersignals of the periventricular white matter, Fazekas 3. Bilateral hippocampal atrophy, Scheltens
    3. Old lacuna of the left lenticular nucleus. Multiple microbleeds of the thalami. No recent ischemic lesion, no hydrocephalus,
    no expansive process.

    Impression: Fazekas 3 vascular leukopathy. Bilateral hippocampal atrophy.'
  text: 'History: Cognitive decline.

    Findings: Fazekas 3 small vessel disease of the periventricular white matter. Both hippocampi are atrophic (MTA 3). Chronic
    left putaminal lacunar infarct. No acute infarct or mass.

    Impression: Fazekas 3 microangiopathy and atrophy of both hippocampi.'
  errors: {omitted_finding: 1.0}
  fails: [completeness]
  rating: 4
- reference: 'Findings: A 24 mm enhancing sellar and suprasellar mass is consistent with a macroadenoma. It compresses the
    optic chiasm and invades the right cavernous sinus. The brain parenchyma and ventricles are normal. There is mild mucosal
    thickening in the sphenoid sinus.

    Impression: Pituitary macroadenoma with chiasmal compression and right cavernous sinus invasion.'
  text: 'Findings: The pituitary, optic chiasm and cavernous sinuses are normal. A 24 mm enhancing mass is present in the
    pineal region. The sinuses are clear and the ventricles are not enlarged.

    Impression: Pineal mass.'
  errors: {false_finding: 1.0, omitted_finding: 4.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'Findings: The thyroid is increased in volume. Left lower pole solid nodule of 36 mm, EU-TIRADS 3. Right mid-lobar
    cystic nodule of 8 mm, EU-TIRADS 2. The trachea is deviated to the right. No cervical adenomegaly. The submaxillary and
    parotid glands are normal.

    Impression: Nodular goiter with a dominant left EU-TIRADS 3 nodule and tracheal deviation.'
  text: 'Findings: Enlarged thyroid containing a 3.6 cm solid EU-TIRADS 3 nodule inferiorly on the left and an 8 mm cystic
    EU-TIRADS 2 nodule in the mid right lobe. No adenopathy.

    Impression: Goitre with a dominant left nodule.'
  errors: {omitted_finding: 1.0}
  fails: [impression_consistency, impression_organs, completeness]
  rating: 4
- reference: 'Findings:

    Right lobe: solid hypoechoic nodule of 18 mm at the upper pole, TI-RADS 4.

    Left lobe: 5 mm colloid cyst.

    Isthmus: thin. The thyroid is of normal volume and vascularity.

    Nodes: one enlarged right level III lymph node of 14 mm. Salivary glands are normal.

    Impression: TI-RADS 4 right thyroid nodule with right level III adenopathy. FNA is recommended.'
  text: 'Findings: A 1.8 cm solid, hypoechoic TR3 nodule sits in the superior right thyroid. There is a 5 mm cyst in the left
    lobe. Right level III adenopathy measures 1.4 cm.

    Impression: TR3 right thyroid nodule and an enlarged right neck node.'
  errors: {wrong_severity: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 3
- reference: 'Findings: A 16 mm enhancing intradural extramedullary mass at T6 is most likely a meningioma. It compresses
    the cord, which shows mild oedema. A haemangioma is present in the T10 vertebral body. There is no disc herniation or
    fracture. Alignment is normal.

    Impression: Probable T6 spinal meningioma, 16 mm, with cord compression and mild cord oedema.'
  text: 'Findings: An enhancing intradural mass of 32 mm at T2 favours meningioma and compresses the cord. Cord signal is
    normal. T10 vertebral haemangioma.

    Impression: 32 mm T2 meningioma with cord compression.'
  errors: {wrong_severity: 1.0, wrong_location: 1.0, omitted_finding: 1.0}
  fails: [impression_consistency, lesion_description, completeness]
  rating: 2
- reference: 'Findings: Vertebral heights and alignment are normal. The conus ends at L1. L3-L4: No herniation or stenosis.
    L4-L5: Mild disc bulge and mild bilateral facet arthropathy. L5-S1: A 9 mm left paracentral disc extrusion compresses
    the left S1 root. The foramina are patent.

    Impression: Left L5-S1 disc herniation with S1 nerve impingement. Mild bulge and facet degeneration at L4-L5.'
  text: 'Findings: There is a 9 mm right paracentral extrusion at L5-S1, impinging on the right S1 root. Slight bulging of
    the L4-L5 disc. The facet joints are normal.

    Impression: Right L5-S1 herniation with root compression.'
  errors: {wrong_location: 2.0, omitted_finding: 1.0}
  fails: [impression_consistency, lesion_description, completeness]
  rating: 2
- reference: 'Indication: Fever and back pain.

    Findings: Fluid signal in the L2-L3 disc with endplate destruction and marrow edema is consistent with spondylodiscitis.
    A 25 mm anterior epidural abscess causes moderate canal stenosis. There is a left psoas abscess. The conus is normal.
    Alignment is preserved.

    Impression: L2-L3 discitis-osteomyelitis with epidural and left psoas abscesses and moderate canal narrowing.'
  text: 'Indication: Febrile back pain.

    Findings: Endplate erosion and edema at L2-L3 indicate discitis. There is an abscess in the right psoas muscle. No epidural
    collection, and the canal is patent.

    Impression: L2-L3 spondylodiscitis and right psoas abscess.'
  errors: {omitted_finding: 2.0, wrong_location: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 2
- reference: 'Findings: At L3-4, diffuse bulging was observed. At L4-5, a large central extruded disc causes severe canal
    stenosis and compresses the cauda equina. A 10 mm hemangioma was observed in the L2 corpus. Vertebral heights are natural.
    Conus medullaris ends at the normal level.

    Result: Large L4-5 extrusion with severe spinal stenosis and cauda equina compression.'
  text: 'Findings: A large central extrusion is present at L1-2. The other discs are normal. No canal stenosis or neural compression.
    A destructive metastasis is seen in the sacrum.

    Impression: L1-2 herniation and sacral metastasis.'
  errors: {wrong_location: 1.0, omitted_finding: 4.0, false_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'Hardware: Posterior pedicle screw fusion from L4 to S1. Lucency around the left S1 screw indicates loosening.

    Vertebrae: L5 laminectomy. No fracture.

    Levels: At L3-L4 there is mild retrolisthesis and moderate canal stenosis, which has worsened.

    Soft tissues: No fluid collection.

    Impression: Loose left S1 screw. Progressive moderate stenosis at L3-L4 above the fusion.'
  text: 'Findings: Rods and screws span L4 to S1 posteriorly and are well fixed. The posterior arches are intact. There is
    no slip or stenosis. A 5 cm collection lies in the paraspinal soft tissues.

    Impression: Postoperative soft tissue collection.'
  errors: {omitted_finding: 4.0, false_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'History: Recurrent left sciatica after surgery.

    Findings: Left L4 hemilaminectomy is noted. A new 8 mm left disc extrusion at L4-L5 compresses the left L5 root. Mild
    epidural fibrosis is present. There are Modic type 1 endplate changes at L5-S1. No collection or arachnoiditis.

    Impression: New recurrent left L4-L5 disc herniation with L5 root compression.'
  text: 'Findings: The spine has not been operated on and the epidural fat is clear. A right L4-L5 extrusion of 8 mm is smaller
    than before. No nerve is compressed. Endplate signal is normal.

    Impression: Regressing right L4-L5 herniation.'
  errors: {omitted_finding: 4.0, wrong_location: 1.0, false_comparison: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
  rating: 1
- reference: 'Ligaments: Complete tear of the anterior talofibular ligament. The deltoid ligament and syndesmosis are intact.

    Tendons: Peroneal tenosynovitis. The Achilles tendon is normal.

    Bones: A 7 mm osteochondral lesion of the medial talar dome. No fracture.

    Joint: Small ankle effusion.

    Impression: ATFL rupture, medial talar osteochondral lesion and peroneal tenosynovitis.'
  text: 'Findings: The Achilles tendon is completely ruptured. The ankle ligaments and peroneal tendons are normal. The talar
    cartilage is intact and there is no joint fluid.

    Impression: Achilles tendon rupture.'
  errors: {false_finding: 1.0, omitted_finding: 4.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'History: Fall from a horse.

    Findings: The right humeral head is dislocated anteriorly. There is a displaced fracture of the right greater tuberosity
    and a fracture of the right anteroinferior glenoid rim. An old right clavicle fracture has healed. The acromioclavicular
    joint is aligned. The visible lung is clear.

    Impression: Anterior right shoulder dislocation with greater tuberosity and bony Bankart fractures.'
  text: 'History: Thrown from a horse.

    Findings: Posterior dislocation of the right glenohumeral joint. The right greater tuberosity is broken off and displaced,
    and the anteroinferior right glenoid is fractured. Healed right clavicular fracture.

    Impression: Posterior right shoulder dislocation with tuberosity and glenoid fractures.'
  errors: {wrong_location: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 3
- reference: 'Indication: Fall on outstretched hand.

    Findings: There is a dorsally displaced fracture of the left distal radius. A nondisplaced fracture involves the left
    ulnar styloid. Soft tissue swelling surrounds the wrist. Mild osteoarthritis at the thumb base. The scaphoid is intact
    and carpal alignment is normal.

    Impression: Displaced left Colles fracture with an undisplaced ulnar styloid fracture.'
  text: 'Indication: Fell onto the hand.

    Findings: Undisplaced fracture of the left distal radius with soft tissue swelling. The ulna is intact. Joint spaces are
    normal throughout.

    Impression: Nondisplaced left distal radius fracture.'
  errors: {wrong_severity: 1.0, omitted_finding: 2.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 2
- reference: 'Procedure: Ultrasound-guided right shoulder injection.

    Findings: Consent was obtained and the skin was prepared. Preliminary scanning shows a 10 mm calcification in the right
    supraspinatus tendon and right subacromial bursitis. There is no cuff tear. The right subacromial bursa was injected with
    steroid and anaesthetic. No immediate complication.

    Impression: Successful right subacromial bursal injection. Supraspinatus calcification and bursitis.'
  text: 'Findings: After consent, ultrasound showed right subacromial bursitis and a 1 cm calcific deposit in the right supraspinatus,
    with an intact cuff. Corticosteroid injection of the right subacromial bursa was performed uneventfully.

    Impression: Right bursal injection for bursitis; supraspinatus calcium deposit.'
  errors: {}
  fails: []
  rating: 5
- reference: 'Findings: There is a displaced subcapital fracture of the right femoral neck. A left total hip arthroplasty
    is well aligned without loosening. An old healed fracture of the left inferior pubic ramus is noted. The bones are osteopenic.
    The sacroiliac joints and symphysis are normal.

    Impression: Displaced right intracapsular hip fracture. Uncomplicated left hip replacement.'
  text: 'Findings: The left femoral neck is fractured and displaced. A right total hip replacement is well seated. Acute fracture
    of the left inferior pubic ramus. Osteopenia.

    Impression: Left neck of femur fracture and acute pubic fracture.'
  errors: {wrong_location: 2.0, wrong_severity: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 1
- reference: 'History: Diabetic foot ulcer.

    Findings: A plantar ulcer lies beneath the first metatarsal head. Marrow oedema and cortical erosion of the first metatarsal
    are consistent with osteomyelitis. There is an adjacent 18 mm soft tissue abscess. The intrinsic muscles are atrophic.
    No fracture. The Lisfranc ligament is intact.

    Impression: First metatarsal osteomyelitis with a plantar ulcer and 18 mm abscess.'
  text: 'History: Foot ulcer in a diabetic.

    Findings: The first metatarsal is oedematous and eroded above a plantar skin ulcer, in keeping with bone infection. A
    1.8 cm abscess lies in the nearby soft tissues. Wasting of the foot muscles.

    Impression: Osteomyelitis of the first metatarsal, ulcer and abscess.'
  errors: {}
  fails: []
  rating: 5
- reference: 'Findings: Acute occlusive thrombus fills the left femoral vein. The popliteal and calf veins compress normally.
    There is a 4 cm left Baker cyst and mild subcutaneous edema of the left calf. The right common femoral vein is patent
    with phasic flow.

    Impression: Acute occlusive left femoral DVT. Left popliteal cyst. Mild calf swelling.'
  text: 'Findings: The left femoral vein is completely blocked by fresh clot. Veins below the knee are clear. A popliteal
    fossa cyst on the left measures 4 cm.

    Impression: Acute left femoral deep vein thrombosis and a Baker cyst.'
  errors: {omitted_finding: 1.0}
  fails: [impression_consistency, completeness]
  rating: 4
- reference: 'Findings: There is a 5.6 cm fusiform infrarenal aortic aneurysm containing mural thrombus. The right common
    iliac artery is aneurysmal at 2.4 cm. Mild stenosis of the left renal artery. The celiac trunk and SMA are patent. No
    retroperitoneal hematoma.

    Impression: Unruptured 5.6 cm abdominal aortic aneurysm with thrombus lining. Right iliac aneurysm. Mild left renal artery
    narrowing.'
  text: 'Findings: Below the renal arteries the aorta forms a partly thrombosed aneurysm of 55 mm. A 24 mm aneurysm involves
    the right common iliac. The left renal artery is slightly narrowed. Nothing suggests rupture.

    Impression: Infrarenal AAA, right iliac aneurysm and mild left renal artery stenosis.'
  errors: {}
  fails: []
  rating: 5
- reference: 'Findings: Both main carotid arteries have normal diameter and intima-media thickness. A 7 mm soft plaque is
    observed in the left carotid bulb and does not cause stenosis. Flow velocities and spectral patterns in both ICAs and
    ECAs are natural. Vertebral flow directions and total volume are normal.

    Conclusion: Non-stenosing soft plaque of the left bulb.'
  text: 'Findings: A 7 mm soft plaque sits in the right bulb. The right internal carotid is 70% stenosed. The left vertebral
    artery is hypoplastic.

    Impression: Right carotid plaque and 70% ICA stenosis. Left vertebral hypoplasia.'
  errors: {wrong_location: 1.0, false_finding: 2.0}
  fails: [impression_consistency, impression_organs, lesion_description]
  rating: 2
- reference: 'Findings: Left femoro-popliteal bypass in place, permeable. Tight stenosis of the left external iliac artery.
    Aneurysm of the right popliteal artery of 22 mm. Diffuse mediacalcosis of the calf arteries on both sides. The abdominal
    aorta is of normal calibre with parallel edges.

    Conclusion: Permeable bypass below a tight left iliac stenosis. Right popliteal aneurysm.'
  text: 'Findings: Patent right femoropopliteal graft. Mild left external iliac narrowing. The right popliteal artery has
    a 40 mm aneurysm. Diffuse bilateral calf artery calcification.

    Impression: Large right popliteal aneurysm, mild iliac stenosis and patent graft.'
  errors: {wrong_location: 1.0, wrong_severity: 2.0}
  fails: [impression_consistency, lesion_description]
  rating: 2
- reference: 'Findings: There is a dissection of the left vertebral artery. The right internal carotid artery is tortuous.
    Mild calcified plaque lies at the left carotid bifurcation without stenosis. A 14 mm right thyroid nodule is noted. The
    arch and subclavian arteries are normal, and the lung apices are clear.

    Impression: Left vertebral artery dissection. Incidental right thyroid nodule.'
  text: 'Findings: A dissection involves the left internal carotid artery. Both vertebral arteries are normal. Tortuous right
    ICA and mild calcified left bulb plaque. A 14 mm nodule is in the left thyroid lobe.

    Impression: Left carotid dissection. Thyroid nodule.'
  errors: {false_finding: 1.0, omitted_finding: 1.0, wrong_location: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description]
  rating: 2
- reference: 'Findings: An embolus occludes the superior mesenteric artery. The ileum is ischemic. There is a small amount
    of ascites and an infarct in the spleen. The celiac trunk and inferior mesenteric artery are patent. No pneumatosis or
    free gas. The aorta is of normal calibre.

    Impression: SMA embolism with ileal ischaemia. Splenic infarction.'
  text: 'Findings: Occlusive clot lies in the SMA. Jejunal loops are ischaemic. Splenic infarct and a little free fluid. No
    bowel wall gas, and the other visceral arteries are open.

    Impression: Superior mesenteric embolus, jejunal ischemia and splenic infarct.'
  errors: {wrong_location: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 3
- reference: 'Right breast: At 10 o''clock, 4 cm from the nipple, a 14 mm circumscribed hypoechoic mass is probably a fibroadenoma.
    Mild retroareolar duct ectasia.

    Left breast: Three simple cysts, the largest 8 mm. No solid lesion.

    Axillae: No adenopathy.

    Impression: Probable right fibroadenoma, BI-RADS 3. Left breast cysts and mild right duct dilatation.'
  text: 'Findings: The right breast has a 30 mm smooth hypoechoic mass at 10 o''clock, probably a fibroadenoma. The ducts
    are normal. A single 8 mm cyst is seen in the left breast.

    Impression: Probable right fibroadenoma, BI-RADS 3. Solitary left cyst.'
  errors: {wrong_severity: 2.0, omitted_finding: 1.0}
  fails: [impression_consistency, lesion_description, completeness]
  rating: 3
- reference: 'Findings: Dense breasts, type C. Nodule of regular contours of the supero-internal quadrant of the right breast,
    measuring 11 mm. Scattered benign macrocalcifications of the left breast. Bilateral galactophoric ectasia. Absence of
    architectural disorganization. The axillary hollows are free.

    Conclusion: Right breast nodule, probably benign, classified ACR 3. Bilateral ductal ectasia.'
  text: 'Findings: Dense tissue. There is an 11 mm spiculated nodule in the lower outer right breast. Both breasts show dilated
    ducts. No calcifications or abnormal nodes are seen.

    Impression: Right breast nodule, BI-RADS 3, and duct ectasia.'
  errors: {wrong_severity: 1.0, wrong_location: 1.0, omitted_finding: 1.0}
  fails: [lesion_description, completeness]
  rating: 2
- reference: 'Findings: Bilateral silicone implants are present. There is intracapsular rupture on the left. A small amount
    of fluid surrounds the right implant, which is intact. A 6 mm cyst is seen in the right breast. Background enhancement
    is minimal, and there is no suspicious enhancement or adenopathy.

    Impression: Left intracapsular implant rupture. Small right peri-implant effusion.'
  text: 'Findings: Both implants are intact with no surrounding fluid. No cysts. Segmental non-mass enhancement is present
    in the left breast, with enlarged left axillary nodes.

    Impression: Suspicious left breast enhancement and adenopathy.'
  errors: {omitted_finding: 3.0, false_finding: 2.0}
  fails: [impression_consistency, impression_organs, lesion_description, completeness]
  rating: 1
- reference: 'Findings: Post-lumpectomy change and surgical clips are present in the right breast. A right breast seroma has
    decreased to 15 mm. There are new pleomorphic microcalcifications in the upper outer right breast. The left breast is
    unremarkable, and neither axilla shows abnormal nodes.

    Impression: New suspicious right microcalcifications, BI-RADS 4. Shrinking postoperative seroma.'
  text: 'Findings: Right lumpectomy with clips. The seroma there is smaller, 1.5 cm. Pleomorphic microcalcifications are seen
    in the right upper outer quadrant. Normal left breast.

    Impression: Suspicious right microcalcifications, BI-RADS 4; decreasing seroma.'
  errors: {omitted_comparison: 1.0}
  fails: [impression_consistency, lesion_description]
  rating: 4
- reference: 'Findings: The breasts are extremely dense. Grouped amorphous calcifications span 8 mm in the lower inner left
    breast. A 17 mm circumscribed mass in the upper right breast has increased in size. There is an oil cyst in the left breast.
    No distortion or adenopathy.

    Impression: Enlarging right breast mass and grouped left calcifications. BI-RADS 4.'
  text: 'Findings: Very dense parenchyma. An 8 mm group of amorphous calcifications is in the left breast. The well-defined
    superior right mass has grown to 1.7 cm. Left oil cyst.

    Impression: Growing right mass and left calcifications, BI-RADS 4.'
  errors: {wrong_location: 0.25}
  fails: []
  rating: 4
- reference: 'History: Breastfeeding with fever.

    Findings: There is a 3.5 cm abscess in the retroareolar right breast. The overlying skin of the right breast is thickened.
    Reactive right axillary nodes are seen. A 12 mm galactocele is present in the left breast. No solid mass on either side.

    Impression: Right breast abscess with skin thickening. Left galactocele.'
  text: 'History: Screening.

    Findings: Right breast are normal, no collection and skin is thin. Axilla nothing. Left breast have calcifications in
    group, and no cyst is seen there.

    Impression: Left calcifications for biopsy.'
  errors: {omitted_finding: 4.0, false_finding: 1.0}
  fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, grammar]
  rating: 1
