# Names for an observation (`is`) at a site or any part of it. Model-written. The other keys are
# those of observations.yaml, and add to what the observation has. A `diagnosis` is not a sign of
# what its observation is a sign of: edema supports an infection, but pulmonary edema does not.
pulmonary_edema: {is: edema, site: lung, diagnosis: true, significance: 4, parent: opacity, means: "pulmonary edema", signs: [kerley, congestion, interstitial, airspace, ground_glass, bronchial_thickening, fissure_thickening]}
lung_infection: {is: infection, site: lung, parent: opacity, means: "lung infection", signs: [airspace, ground_glass, interstitial, bronchial_thickening, tree_in_bud], near: [pneumonitis]}
pneumonitis: {is: inflammation, site: lung, parent: opacity, means: "pneumonitis, inflammation of the lung", signs: [airspace, ground_glass, interstitial]}
lung_abscess: {is: abscess, site: lung, parent: lung_infection, means: "lung abscess"}
lung_tuberculosis: {is: tuberculosis, site: lung, parent: lung_infection, means: "pulmonary tuberculosis"}
lung_fungus: {is: fungal, site: lung, parent: lung_infection, means: "fungal infection of the lung"}
pulmonary_hemorrhage: {is: hemorrhage, site: lung, parent: opacity, means: "pulmonary hemorrhage", signs: [airspace, ground_glass]}
pulmonary_contusion: {is: contusion, site: lung, parent: opacity, means: "pulmonary contusion", signs: [airspace, ground_glass]}
pulmonary_infarct: {is: infarct, site: lung, parent: opacity, means: "pulmonary infarct", near: [embolism]}
lung_scarring: {is: scarring, site: lung, means: "lung scarring", signs: [linear_opacity, volume_loss, hilar_retraction], near: [fibrosis, apical_cap, atelectasis]}
lung_mass: {is: mass, site: lung, means: "lung mass"}
lung_cancer: {is: malignancy, site: lung, means: "lung malignancy", signs: [adenopathy], near: [mediastinal_mass]}
lung_resection: {is: resection, site: lung, means: "lung resection, lobectomy, wedge resection", signs: [volume_loss, thoracotomy]}
bronchial_thickening: {is: thickening, site: bronchus, diagnosis: true, means: "bronchial thickening, bronchial wall or peribronchial thickening, cuffing"}
bronchiectasis: {is: dilatation, site: bronchus, diagnosis: true, significance: 3, means: "bronchiectasis", signs: [bronchial_thickening, mucus_plug]}
airway_obstruction: {is: obstruction, site: airway, means: "airway obstruction, endobronchial lesion, bronchial cut-off"}
tracheal_deviation: {is: deviation, site: trachea, significance: 3, means: "tracheal deviation", near: [mediastinal_shift]}
tracheal_narrowing: {is: stenosis, site: trachea, means: "tracheal narrowing"}
effusion: {is: fluid, site: pleura, significance: 3, means: "pleural effusion", signs: [blunting, meniscus, obscured_border, fissure_thickening]}
hemothorax: {is: hemorrhage, site: pleura, parent: effusion, means: "hemothorax"}
pleural_thickening: {is: thickening, site: pleura, means: "pleural thickening", signs: [blunting]}
pleural_mass: {is: mass, site: pleura, means: "pleural mass", near: [pleural_thickening, lung_mass]}
cardiomegaly: {is: enlargement, site: heart, significance: 3, means: "cardiomegaly, enlarged cardiac or cardiomediastinal silhouette"}
atrial_enlargement: {is: enlargement, site: atrium, significance: 2, parent: cardiomegaly, means: "atrial enlargement"}
ventricular_enlargement: {is: enlargement, site: cardiac_ventricle, significance: 2, parent: cardiomegaly, means: "ventricular enlargement"}
pericardial_effusion: {is: fluid, site: pericardium, significance: 4, means: "pericardial effusion", signs: [cardiomegaly]}
pneumopericardium: {is: gas, site: pericardium, significance: 4, means: "pneumopericardium", near: [pneumomediastinum]}
pulmonary_artery: {is: dilatation, site: pulmonary_artery, significance: 3, means: "enlarged pulmonary arteries", near: [hilar_enlargement, congestion]}
embolism: {is: thrombus, site: pulmonary_artery, means: "pulmonary embolism", signs: [oligemia]}
coronary_calcification: {is: atherosclerosis, site: coronary_artery, means: "coronary atherosclerosis"}
aortic_calcification: {is: atherosclerosis, site: aorta, means: "aortic atherosclerosis"}
tortuous_aorta: {is: tortuosity, site: aorta, means: "tortuous aorta", near: [dilated_aorta]}
dilated_aorta: {is: dilatation, site: aorta, means: "dilated aorta"}
aortic_aneurysm: {is: aneurysm, site: aorta, means: "aortic aneurysm", signs: [wide_mediastinum]}
aortic_dissection: {is: dissection, site: aorta, means: "aortic dissection", signs: [wide_mediastinum]}
mediastinal_mass: {is: mass, site: mediastinum, parent: mediastinal_contour, means: "mediastinal mass", signs: [wide_mediastinum, tracheal_deviation], near: [lung_mass, adenopathy]}
mediastinal_hematoma: {is: hemorrhage, site: mediastinum, means: "mediastinal hematoma", signs: [wide_mediastinum]}
mediastinal_shift: {is: deviation, site: mediastinum, significance: 3, means: "mediastinal shift, mediastinal or cardiac shift"}
pneumomediastinum: {is: gas, site: mediastinum, significance: 4, means: "pneumomediastinum"}
hilar_enlargement: {is: enlargement, site: hilum, diagnosis: true, significance: 3, means: "hilar enlargement, prominence or fullness", near: [lung_mass]}
hilar_adenopathy: {is: adenopathy, site: hilum, means: "hilar lymphadenopathy", signs: [hilar_enlargement]}
mediastinal_adenopathy: {is: adenopathy, site: mediastinum, means: "mediastinal lymphadenopathy", signs: [mediastinal_contour, wide_mediastinum]}
goiter: {is: enlargement, site: thyroid, means: "goiter, enlarged thyroid", signs: [tracheal_deviation, nodule], near: [mediastinal_mass]}
diaphragm_hernia: {is: hernia, site: diaphragm, significance: 3, means: "diaphragmatic hernia, Bochdalek or Morgagni hernia", near: [hiatal_hernia, eventration]}
subcutaneous_air: {is: gas, site: soft_tissue, means: "subcutaneous emphysema"}
mastectomy: {is: resection, site: breast, significance: 1, means: "mastectomy or lumpectomy"}
gynecomastia: {is: enlargement, site: breast, significance: 1, means: "gynecomastia"}
rib_fracture: {is: fracture, site: rib, means: "rib fracture"}
vertebral_fracture: {is: fracture, site: spine, means: "vertebral fracture"}
spondylosis: {is: degenerative, site: spine, means: "degenerative change of the spine"}
hepatomegaly: {is: enlargement, site: liver, means: "hepatomegaly"}
steatosis: {is: fatty_change, site: liver, means: "hepatic steatosis"}
splenomegaly: {is: enlargement, site: spleen, means: "splenomegaly"}
gallstones: {is: calculus, site: gallbladder, means: "gallstones"}
cholecystitis: {is: inflammation, site: gallbladder, significance: 4, means: "cholecystitis"}
cholecystectomy: {is: resection, site: gallbladder, significance: 1, means: "cholecystectomy"}
pancreatitis: {is: inflammation, site: pancreas, significance: 4, means: "pancreatitis"}
appendicitis: {is: inflammation, site: appendix, significance: 4, means: "appendicitis"}
hydronephrosis: {is: dilatation, site: kidney, significance: 3, means: "hydronephrosis, pelvicalyceal dilatation"}
ascites: {is: fluid, site: peritoneum, means: "free peritoneal fluid, ascites"}
free_air: {is: gas, site: peritoneum, significance: 4, means: "pneumoperitoneum, free subdiaphragmatic air"}
hydrocele: {is: fluid, site: scrotum, significance: 1, means: "hydrocele"}
ventriculomegaly: {is: dilatation, site: brain_ventricle, means: "enlarged cerebral ventricles"}
brain_atrophy: {is: atrophy, site: brain, significance: 1, means: "brain atrophy, widened sulci", signs: [ventriculomegaly]}
subdural_hematoma: {is: hemorrhage, site: subdural_space, means: "subdural hematoma"}
epidural_hematoma: {is: hemorrhage, site: epidural_space, means: "epidural hematoma"}
subarachnoid_hemorrhage: {is: hemorrhage, site: subarachnoid_space, means: "subarachnoid hemorrhage"}
sinusitis: {is: inflammation, site: sinus, means: "sinusitis", signs: [air_fluid_level], alike: [thickening, opacification]}
joint_effusion: {is: fluid, site: joint, means: "joint effusion"}
leg_thrombosis: {is: thrombus, site: leg_vein, means: "venous thrombosis of the leg"}
