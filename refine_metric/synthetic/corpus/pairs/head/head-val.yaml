# Model-written and model-labelled.
- reference: "Findings: Restricted diffusion in the right occipital lobe corresponds to a recent infarct. The right posterior cerebral artery is occluded. Sequellar lacuna of the left caudate nucleus. Discreet vascular leukopathy. No bleeding on the T2* sequence. The ventricles and midline are normal.\nImpression: Acute right occipital infarct with right posterior cerebral occlusion."
  candidates:
    - text: "Findings: There is a fresh infarct of the right occipital cortex and the right PCA is blocked. An old left caudate lacune and mild small vessel disease are noted. No hemorrhage.\nImpression: Acute right occipital stroke from PCA occlusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Acute right parietal infarct. The cerebral arteries are all patent. Chronic left caudate lacunar infarct. Severe microangiopathic change in the white matter.\nImpression: Acute right parietal infarct without occlusion."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: An old infarct is seen in the left occipital lobe. Diffusion and angiography are normal. The basal ganglia and white matter are unremarkable.\nImpression: Chronic left occipital infarct, nothing acute."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Sudden ataxia.\nFindings: A 30 mm acute hematoma is centered in the left cerebellar hemisphere with mild surrounding edema. Blood extends into the fourth ventricle. There is moderate hydrocephalus. No supratentorial hemorrhage or skull lesion is seen.\nImpression: Left cerebellar hemorrhage with ventricular extension and moderate hydrocephalus."
  candidates:
    - text: "History: Abrupt unsteadiness.\nFindings: Fresh 3 cm left cerebellar bleed with slight oedema and blood in the fourth ventricle. Mild hydrocephalus has resulted.\nImpression: Left cerebellar haematoma, intraventricular blood and mild hydrocephalus."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Acute ataxia.\nFindings: Acute right cerebellar hemorrhage measuring 30 mm with a little edema. The ventricles are normal in size and free of blood. The skull is intact.\nImpression: Right cerebellar hemorrhage."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: An acute 10 mm hematoma lies in the pons, without edema. Ventricles are unremarkable. There is a right frontal skull fracture.\nImpression: Small pontine hemorrhage and a frontal fracture."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Extra-axial enhancing formation of the right frontal convexity of 38 mm, evoking a meningioma. Moderate edema of the right frontal lobe. Midline shift of 4 mm to the left. Hyperostosis of the adjacent vault. The posterior fossa is without anomaly and the venous sinuses are free.\nImpression: Right frontal meningioma with edema and slight shift."
  candidates:
    - text: "Findings: A 3.8 cm enhancing right convexity meningioma causes moderate right frontal vasogenic edema and 4 mm of leftward shift. The venous sinuses are patent.\nImpression: Right convexity meningioma with edema and shift."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Enhancing right frontal meningioma of 15 mm with overlying calvarial hyperostosis. The underlying brain is normal and the midline is not displaced.\nImpression: Small right meningioma without effect on the brain."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 38 mm enhancing meningioma lies over the left convexity. No oedema, shift or bone change. An acute right cerebellar infarct is present.\nImpression: Left meningioma and acute cerebellar infarct."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: The left thyroid lobe contains a 13 mm solid hypoechoic nodule at the lower pole, TI-RADS 5, larger than before. The right lobe contains a stable 6 mm cyst. An enlarged left level IV node of 12 mm is new. The gland is normal in size.\nImpression: Growing TI-RADS 5 left nodule with new left adenopathy."
  candidates:
    - text: "Findings: The solid hypoechoic TR5 nodule in the inferior left thyroid has grown to 1.3 cm. Unchanged 6 mm right thyroid cyst. A 12 mm pathological node has appeared at left level IV.\nImpression: Enlarging TR5 nodule and new left neck adenopathy."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Stable solid hypoechoic 13 mm nodule at the left lower pole, TI-RADS 3. The 6 mm right cyst is unchanged. No abnormal lymph nodes.\nImpression: Stable TI-RADS 3 left thyroid nodule."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: The thyroid is enlarged. A 13 mm solid hypoechoic nodule at the right lower pole is TI-RADS 3 and has shrunk. No cyst or adenopathy.\nImpression: Goiter with a regressing right nodule."
      errors: {false_finding: 1, wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Dizziness.\nFindings: The cerebral parenchyma is of normal signal. No recent ischemic lesion or hemorrhage. The ventricular system is of normal size. The ponto-cerebellar angles are free. The arteries of the polygon of Willis are permeable. Discreet mucosal thickening of the right maxillary sinus.\nImpression: Brain MRI without anomaly."
  candidates:
    - text: "History: Vertigo.\nFindings: No infarct, bleed or mass. Ventricles, cerebellopontine angles and intracranial arteries are normal. The paranasal sinuses are clear.\nImpression: Normal brain MRI."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Dizzy spells.\nFindings: An old left cerebellar infarct is seen. There is mild cerebral atrophy. Mild mucosal thickening lines the left maxillary sinus. Arteries are patent.\nImpression: Old cerebellar infarct and mild atrophy."
      errors: {false_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Dizziness.\nFindings: Right vestibular schwannoma. Severe basilar stenosis. Moderate small vessel disease. Left mastoid effusion. The sinuses are well aerated and the ventricles are normal.\nImpression: Right schwannoma and basilar stenosis."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The right frontal sinus is completely opacified. An air-fluid level is present in the right maxillary sinus. There are polyps in the left nasal cavity. The septum deviates to the left. The sphenoid sinuses, orbits and skull base are normal.\nImpression: Right frontal opacification and maxillary fluid level. Left nasal polyps."
  candidates:
    - text: "Findings: Total filling of the right frontal sinus. Hydro-aeric level of the right maxillary sinus. Polyps of the left nasal fossa and left septal deviation. Sphenoid free.\nImpression: Right frontal filling, right maxillary level and left polyps."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The right sphenoid sinus is fully opacified, while the frontal sinuses are clear. Right maxillary fluid level. No polyps. Septum deviated to the right.\nImpression: Right sphenoid opacification and maxillary fluid level."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Every paranasal sinus is aerated. The nasal cavity is clear and the septum is midline. There is a fracture of the left orbital floor.\nImpression: Left orbital floor fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Two enhancing metastases are present in the right parietal lobe, the larger 19 mm, both increased. Surrounding edema is marked. A lytic lesion of the left frontal bone is new. There is an old right cerebellar infarct. No hemorrhage or midline shift.\nImpression: Progression of right parietal metastases with marked edema. New left frontal skull lesion."
  candidates:
    - text: "Findings: Two right parietal enhancing secondary lesions, up to 19 mm, with extensive edema. A new lytic focus has appeared in the left frontal calvarium. Chronic right cerebellar infarct.\nImpression: Right parietal metastases, extensive edema and a new skull lesion."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Findings: A solitary enhancing right parietal metastasis of 19 mm has decreased. Marked oedema surrounds it. The skull is normal. Old right cerebellar infarct.\nImpression: Smaller single right parietal metastasis."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Two enhancing left temporal metastases, up to 19 mm, are stable. There is no edema. The calvarium and cerebellum are unremarkable.\nImpression: Stable left temporal metastases."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Gait disturbance.\nFindings: The ventricles are markedly dilated out of proportion to the sulci, suggesting normal pressure hydrocephalus. Moderate chronic microangiopathy. An old lacune is seen in the right pons. A 4 mm left subdural hygroma is present. No acute infarct or mass.\nImpression: Probable normal pressure hydrocephalus. Moderate small vessel disease."
  candidates:
    - text: "History: Walking difficulty.\nFindings: Marked disproportionate ventriculomegaly, in keeping with NPH. Moderate leukoaraiosis and a chronic right pontine lacunar infarct. Left hygroma, 4 mm thick.\nImpression: Likely NPH, with moderate leukoaraiosis."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Abnormal gait.\nFindings: Severe ventricular enlargement suggests normal pressure hydrocephalus. Mild small vessel change. Old right thalamic lacune. No extra-axial collection.\nImpression: Probable NPH and mild microangiopathy."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "History: Headache.\nFindings: Ventricles is normal size and white matter have no lesion. Acute lacunar infarct are in right pons. None collection. A pituitary adenoma is seeing.\nImpression: Acute pontine infarct and pituitary adenoma."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "Findings: There is a displaced fracture of the right zygomatic arch. A nondisplaced fracture crosses the left mandibular condyle. Gas is present in the right orbit. There is a right cheek hematoma. The nasal bones and globes are intact, and the temporomandibular joints are aligned.\nImpression: Right zygomatic and left mandibular fractures. Right orbital emphysema."
  candidates:
    - text: "Findings: Right zygomatic arch fracture with displacement. Displaced left condylar fracture of the mandible. Right orbital emphysema and a haematoma of the right cheek.\nImpression: Fractures of the right zygoma and left mandible, with orbital air."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Displaced left zygomatic arch fracture. The mandible is intact. Air is seen in the right orbit. No facial soft tissue hematoma.\nImpression: Left zygomatic fracture and right orbital emphysema."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The zygomas and mandible are normal. The orbits contain no gas and the soft tissues are unremarkable. The left globe is ruptured.\nImpression: Left globe rupture without fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Multiple demyelinating lesions of the periventricular white matter, stable. Appearance of a non-enhanced plaque of 9 mm of the right cerebellar hemisphere. Moderate cerebral atrophy. Left maxillary retention cyst. No contrast uptake. The optic nerves are of normal signal.\nImpression: Multiple sclerosis with one new right cerebellar lesion, without activity."
  candidates:
    - text: "Findings: Numerous periventricular MS plaques have not changed. A new nonenhancing 9 mm plaque lies in the right cerebellum. Moderate brain volume loss. Mucous cyst in the left maxillary sinus.\nImpression: MS with a new, inactive right cerebellar plaque."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Unchanged multiple periventricular plaques. A new 9 mm right cerebellar plaque enhances. Brain volume is normal. The paranasal sinuses are clear.\nImpression: MS with a new active right cerebellar lesion."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The many periventricular plaques have increased. The cerebellum is normal. Mild cerebral atrophy. Left optic neuritis is present. Sinuses are unremarkable.\nImpression: Progressive supratentorial MS and left optic neuritis."
      errors: {false_comparison: 1, omitted_finding: 2, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Sore throat and trismus.\nFindings: A 23 mm rim-enhancing left peritonsillar collection is an abscess. The oropharyngeal airway is mildly narrowed. Enlarged left level II lymph nodes are present. A 10 mm nodule is seen in the right thyroid lobe. The epiglottis and jugular veins are normal.\nImpression: Left peritonsillar abscess with left cervical adenopathy."
  candidates:
    - text: "History: Throat pain, cannot open mouth.\nFindings: Left quinsy measuring 2.3 cm, slightly narrowing the oropharynx. Left level II lymphadenopathy. The larynx and thyroid are unremarkable.\nImpression: Left tonsillar abscess and left neck adenopathy."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Trismus and sore throat.\nFindings: A 23 mm right peritonsillar abscess severely narrows the oropharynx. Enlarged nodes at right level II. Right thyroid nodule, 10 mm.\nImpression: Right peritonsillar abscess with right adenopathy."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Sore throat.\nFindings: The tonsils are normal, with no collection, and the pharynx is wide open. There is epiglottitis. No adenopathy. The thyroid is homogeneous.\nImpression: Epiglottitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Coils are present in the anterior communicating artery. Subarachnoid hemorrhage has decreased. There is a new infarct in the left frontal lobe. Severe narrowing of the left anterior cerebral artery indicates vasospasm. A right frontal ventricular drain is in place. No hydrocephalus.\nImpression: Severe left ACA vasospasm with a new left frontal infarct. Decreasing subarachnoid blood."
  candidates:
    - text: "Findings: ACom coil mass and right frontal EVD. Less SAH than before. The left ACA is in severe spasm and a left frontal infarct has developed. Ventricles are not dilated.\nImpression: New left frontal infarct from severe ACA vasospasm; improving SAH."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Anterior communicating coils. The subarachnoid haemorrhage has increased. Mild vasospasm of the left anterior cerebral artery. No infarct. Right frontal ventricular drain.\nImpression: More subarachnoid blood and mild vasospasm."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Coils lie in the basilar artery. Subarachnoid blood is present. The arteries are normal in caliber and the parenchyma is normal. There is new hydrocephalus.\nImpression: Subarachnoid hemorrhage with new hydrocephalus."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Hyperprolactinemia.\nFindings: A 6 mm hypoenhancing nodule in the left side of the pituitary is compatible with a microadenoma. The stalk is deviated to the right. A 25 mm left temporal arachnoid cyst is seen. Mild sphenoid mucosal thickening. The chiasm and cavernous sinuses are normal.\nImpression: Left pituitary microadenoma, 6 mm."
  candidates:
    - text: "History: Raised prolactin.\nFindings: Right-sided 6 mm pituitary microadenoma. The infundibulum is displaced rightward. Left middle fossa arachnoid cyst of 2.5 cm. Slight thickening of the sphenoid sinus lining.\nImpression: Right microadenoma."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: High prolactin.\nFindings: A 16 mm left pituitary adenoma pushes the stalk to the right and compresses the chiasm. Mild sphenoid mucosal thickening. No cyst.\nImpression: Left macroadenoma with chiasmal compression."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The pituitary enhances uniformly and its stalk is central. The extra-axial spaces and sinuses are clear. There is an aneurysm of the right internal carotid artery.\nImpression: Right carotid aneurysm; no adenoma."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Chronic right hemispheric subdural hematoma of 17 mm thickness. Deviation of the median structures of 6 mm to the left. Left frontal encephalomalacia. Moderate leukoaraiosis. No recent bleeding and no fracture of the vault. The cisterns of the base are free.\nImpression: Chronic right subdural hematoma with leftward midline shift."
  candidates:
    - text: "Findings: An old subdural haematoma 1.7 cm deep over the right convexity shifts the midline 6 mm leftwards. Gliotic cavity in the left frontal lobe. Moderate small vessel disease.\nImpression: Right chronic subdural causing shift."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Acute right subdural hematoma measuring 17 mm with 12 mm of shift to the left. Moderate microangiopathy. The frontal lobes are normal and the skull is intact.\nImpression: Acute right subdural hematoma with midline shift."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a 5 mm chronic subdural hematoma on the left. No shift is present. The brain parenchyma, including the white matter, is normal.\nImpression: Thin chronic left subdural hematoma."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
