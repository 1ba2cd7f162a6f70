# Model-written and model-labelled.
- reference: "Findings: Diffusion hypersignal with low ADC in the left superficial sylvian territory. Occlusion of the left M2 segment on the TOF. No hemorrhagic stigma on T2*. Moderate periventricular FLAIR hypersignals of vascular origin. Old lacuna of the right thalamus. Median structures in place.\nImpression: Recent left sylvian ischemic stroke on M2 occlusion. Moderate vascular leukopathy."
  candidates:
    - text: "Findings: An acute infarct involves the left MCA territory, and a left M2 branch is occluded. There is no bleeding or shift. Moderate small vessel disease and a chronic right thalamic lacune are present.\nImpression: Acute left MCA infarct with M2 occlusion; moderate microangiopathy."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Acute infarction of the right middle cerebral artery territory with a blocked right M2. Moderate chronic microangiopathic change. The deep grey nuclei look normal and there is no haemorrhage.\nImpression: Acute right MCA stroke and branch occlusion, with moderate small vessel disease."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Diffusion imaging is negative and the intracranial arteries are patent. Mild leukoaraiosis is seen. There is a thin left subdural hematoma. The thalami are unremarkable.\nImpression: Thin left subdural hematoma and mild leukoaraiosis, without stroke."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Fall on warfarin.\nFindings: An acute right convexity subdural hematoma measures 14 mm. There is 8 mm of leftward midline shift. A small contusion is present in the left temporal lobe. Nondisplaced right parietal bone fracture with overlying scalp hematoma. No hydrocephalus.\nImpression: Acute right subdural hematoma with midline shift. Left temporal contusion. Right parietal fracture."
  candidates:
    - text: "History: Anticoagulated, fell.\nFindings: Fresh subdural blood 13 mm thick covers the right hemisphere and pushes the midline 8 mm to the left. Small left temporal contusion. Undisplaced fracture of the right parietal vault.\nImpression: Right acute subdural with shift, left temporal contusion and right skull fracture."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Fall while on warfarin.\nFindings: Acute right subdural haemorrhage, 5 mm deep, with no displacement of the midline. Small left frontal contusion. Undisplaced right parietal fracture under a scalp haematoma.\nImpression: Shallow right subdural, left frontal contusion, right parietal fracture."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A chronic 14 mm subdural collection of old blood lies over the left hemisphere. The midline is central and the parenchyma is normal. The skull and scalp are intact.\nImpression: Chronic left subdural hematoma."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Right temporal intra-axial expansive process of 48 mm, necrotic, with thick annular enhancement. Important perilesional edema. Deviation of the median line of 7 mm to the left. Right uncal engagement. The posterior fossa is normal. The venous sinuses are permeable.\nImpression: Right temporal mass evoking a glioblastoma, with edema, midline shift and uncal herniation."
  candidates:
    - text: "Findings: A 4.7 cm ring-enhancing necrotic mass occupies the right temporal lobe with extensive vasogenic edema. The midline is shifted 7 mm leftward and the right uncus herniates.\nImpression: Probable right temporal glioblastoma with marked edema, shift and uncal herniation."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Necrotic rim-enhancing 25 mm mass in the right frontal lobe with marked surrounding oedema. Leftward shift of 7 mm. The basal cisterns are open, with no herniation.\nImpression: Right frontal mass, likely glioblastoma, with oedema and shift."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a 20 mm necrotic enhancing mass in the left temporal lobe with mild edema. No shift or herniation. The superior sagittal sinus is thrombosed.\nImpression: Left temporal tumor, likely glioblastoma. Sagittal sinus thrombosis."
      errors: {wrong_location: 1, wrong_severity: 2, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Headaches.\nFindings: No diffusion restriction, hemorrhage or mass. The brain parenchyma has normal signal. Ventricles and sulci are normal for age. The posterior fossa and craniocervical junction are unremarkable. Flow voids are preserved. There is a small retention cyst in the left maxillary sinus.\nImpression: Normal MRI of the brain."
  candidates:
    - text: "History: Cephalalgia.\nFindings: Grey and white matter are of normal signal, with no infarct, bleed or expansive process. Ventricular system of normal size. Small left maxillary mucous cyst, incidental.\nImpression: No intracranial abnormality."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Headache.\nFindings: Mild small vessel disease is present in the white matter. There is a partially empty sella. No infarct or mass. The paranasal sinuses are clear.\nImpression: Mild microangiopathy and partial empty sella."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "History: Seizure.\nFindings: A 15 mm right frontal meningioma is seen. Old left cerebellar infarct. Moderate cerebral atrophy. Fluid fills the right mastoid. Small retention cyst in the right maxillary sinus.\nImpression: Meningioma, old infarct and atrophy."
      errors: {false_finding: 4, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "History: Multiple sclerosis, annual follow-up.\nFindings: Multiple periventricular demyelinating plaques are unchanged. A new 7 mm enhancing plaque is seen in the left pons. Mild atrophy of the corpus callosum. A 6 mm pineal cyst is stable. No hydrocephalus or infarct.\nImpression: New active left pontine plaque. Otherwise stable periventricular demyelination."
  candidates:
    - text: "History: Yearly MS check.\nFindings: Numerous periventricular MS lesions as before. An enhancing 7 mm demyelinating lesion lies in the left side of the pons. The corpus callosum is slightly thinned. Unchanged 6 mm pineal cyst.\nImpression: Active left pontine lesion, stable periventricular disease."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: MS surveillance.\nFindings: The multiple periventricular plaques have progressed. A new 7 mm enhancing plaque has appeared in the right pons. Mild callosal atrophy. The pineal region is normal.\nImpression: Progressive periventricular demyelination and a new right pontine plaque."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Known MS.\nFindings: The periventricular plaques, which are multiple, have regressed. Brainstem and corpus callosum are normal. The right optic nerve shows neuritis. No cyst is seen.\nImpression: Improving demyelination. Right optic neuritis."
      errors: {false_comparison: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings:\nRight lobe: solid hypoechoic nodule of 18 mm at the upper pole, TI-RADS 4.\nLeft lobe: 5 mm colloid cyst.\nIsthmus: thin. The thyroid is of normal volume and vascularity.\nNodes: one enlarged right level III lymph node of 14 mm. Salivary glands are normal.\nImpression: TI-RADS 4 right thyroid nodule with right level III adenopathy. FNA is recommended."
  candidates:
    - text: "Findings: A 1.8 cm solid, hypoechoic TR3 nodule sits in the superior right thyroid. There is a 5 mm cyst in the left lobe. Right level III adenopathy measures 1.4 cm.\nImpression: TR3 right thyroid nodule and an enlarged right neck node."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Solid hypoechoic 18 mm nodule in the upper left thyroid lobe, TI-RADS 4. No cysts. An enlarged 14 mm node lies at right level V. Normal parotids.\nImpression: Left TI-RADS 4 nodule with right level V adenopathy."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The thyroid is diffusely enlarged. A solid hypoechoic nodule of 7 mm at the right upper pole is TI-RADS 2. The left lobe has no focal lesion. No enlarged neck nodes.\nImpression: Goiter with a benign right nodule."
      errors: {false_finding: 1, wrong_severity: 2, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Severe mucosal thickening of the left maxillary sinus. The left ostiomeatal unit is obstructed. A 12 mm retention cyst lies in the right maxillary sinus. The nasal septum is deviated to the right. Left concha bullosa. The frontal, ethmoid and sphenoid sinuses are clear. No bone erosion.\nImpression: Severe left maxillary mucosal disease with ostiomeatal obstruction. Rightward septal deviation."
  candidates:
    - text: "Findings: The lining of the left antrum is markedly thickened and its drainage pathway is blocked. Right antral mucous cyst, 12 mm. The septum bows to the right, and the left middle turbinate is pneumatized.\nImpression: Marked left maxillary thickening, blocked left ostiomeatal complex, septum deviated right."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Mild thickening of the left maxillary mucosa with an occluded left ostiomeatal complex. A 12 mm right maxillary retention cyst. Leftward septal deviation. Turbinates are normal.\nImpression: Mild left maxillary disease with outflow obstruction; septum deviated left."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Severe mucosal thickening in the left sphenoid sinus. Both maxillary sinuses and ostiomeatal units are clear. The septum is straight and the turbinates are normal. Right mastoid effusion.\nImpression: Left sphenoid disease and right mastoid fluid."
      errors: {wrong_location: 1, omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Thunderclap headache.\nFindings: Extensive subarachnoid hemorrhage fills the basal cisterns. A small amount of blood lies in the lateral ventricles. There is mild hydrocephalus. CTA shows a 7 mm aneurysm of the anterior communicating artery. No vasospasm or infarct.\nImpression: Extensive subarachnoid hemorrhage from a 7 mm anterior communicating aneurysm, with intraventricular blood and mild hydrocephalus."
  candidates:
    - text: "History: Sudden severe headache.\nFindings: Large-volume cisternal SAH with a little intraventricular haemorrhage. Mild hydrocephalus. A 7 mm aneurysm arises from the basilar artery.\nImpression: Large SAH, small IVH and mild hydrocephalus due to a basilar aneurysm."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Explosive headache.\nFindings: Massive meningeal hemorrhage in the cisterns of the base. Ventricles of normal size, without blood. Aneurysm of the anterior communicating of 3 mm.\nImpression: Massive meningeal hemorrhage on a 3 mm anterior communicating aneurysm."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Head injury.\nFindings: Trace subarachnoid blood is present. The ventricles are clear and not dilated. No aneurysm on angiography. There is a left occipital skull fracture.\nImpression: Trace traumatic subarachnoid hemorrhage and occipital fracture."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The left frontal metastasis has decreased to 8 mm. The right cerebellar metastasis has increased to 17 mm. A new 4 mm metastasis is seen in the right occipital lobe. Mild edema surrounds the cerebellar lesion. No leptomeningeal enhancement. Ventricles are normal.\nImpression: Mixed response, with a smaller left frontal, a larger right cerebellar and a new right occipital metastasis."
  candidates:
    - text: "Findings: Regression of the left frontal secondary lesion, now 8 mm. Progression of the right cerebellar one, 17 mm, with discreet edema. Appearance of a right occipital localization of 4 mm.\nImpression: Dissociated evolution: left frontal metastasis smaller, right cerebellar larger, right occipital new."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: An 8 mm left frontal metastasis and a 17 mm right cerebellar metastasis are both unchanged. There is slight cerebellar oedema around the latter. No new deposit.\nImpression: Stable left frontal and right cerebellar metastases."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The left frontal metastasis has grown to 20 mm. The posterior fossa and occipital lobes are clear, without edema. There is new hydrocephalus.\nImpression: Enlarging left frontal metastasis and new hydrocephalus."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Memory disorders.\nFindings: Confluent hypersignals of the periventricular white matter, Fazekas 3. Bilateral hippocampal atrophy, Scheltens 3. Old lacuna of the left lenticular nucleus. Multiple microbleeds of the thalami. No recent ischemic lesion, no hydrocephalus, no expansive process.\nImpression: Fazekas 3 vascular leukopathy. Bilateral hippocampal atrophy."
  candidates:
    - text: "History: Cognitive decline.\nFindings: Fazekas 3 small vessel disease of the periventricular white matter. Both hippocampi are atrophic (MTA 3). Chronic left putaminal lacunar infarct. No acute infarct or mass.\nImpression: Fazekas 3 microangiopathy and atrophy of both hippocampi."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Forgetfulness.\nFindings: Periventricular small vessel change, Fazekas 1. The hippocampi are well preserved. Old right lentiform lacune. Several thalamic microhemorrhages.\nImpression: Fazekas 1 small vessel disease."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Memory loss.\nFindings: The white matter and hippocampi are normal. An acute lacunar infarct is seen in the left lentiform nucleus. No microbleeds. There is communicating hydrocephalus.\nImpression: Acute left lacunar infarct and hydrocephalus."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A 24 mm enhancing sellar and suprasellar mass is consistent with a macroadenoma. It compresses the optic chiasm and invades the right cavernous sinus. The brain parenchyma and ventricles are normal. There is mild mucosal thickening in the sphenoid sinus.\nImpression: Pituitary macroadenoma with chiasmal compression and right cavernous sinus invasion."
  candidates:
    - text: "Findings: Enhancing pituitary macroadenoma, 2.4 cm, pressing on the chiasm and extending into the left cavernous sinus. Slight sphenoid mucosal thickening. The brain is otherwise normal.\nImpression: Macroadenoma compressing the chiasm, with left cavernous invasion."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: There is an 8 mm enhancing adenoma of the pituitary. The chiasm is free and the cavernous sinuses are normal. Mild thickening of the sphenoid mucosa is noted.\nImpression: Small pituitary adenoma with no local extension."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The pituitary, optic chiasm and cavernous sinuses are normal. A 24 mm enhancing mass is present in the pineal region. The sinuses are clear and the ventricles are not enlarged.\nImpression: Pineal mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Assault.\nFindings: Displaced fracture of the left orbital floor with herniation of orbital fat. Nondisplaced nasal bone fracture. Blood is present in the left maxillary sinus. Left periorbital soft tissue swelling. The globes, zygomatic arches and mandible are intact.\nImpression: Left orbital floor blowout fracture with fat herniation. Nondisplaced nasal fracture."
  candidates:
    - text: "History: Assaulted.\nFindings: The floor of the left orbit is broken and depressed, with fat herniating through it. Left maxillary hemosinus and swelling around the left eye. Undisplaced fracture of the nasal bones.\nImpression: Left blow-out fracture with herniated fat; undisplaced nasal fracture."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Assault.\nFindings: Displaced left orbital floor fracture without herniation. Displaced nasal bone fracture. Left antral blood and left periorbital swelling. A fracture crosses the right mandibular angle.\nImpression: Left orbital floor, displaced nasal and right mandibular fractures."
      errors: {omitted_finding: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The bone under the right eye is cracked and pushed out of place. The nose is not broken. No fat is sticking out, the air pockets in the cheeks are empty, and nothing is puffy.\nImpression: Broken right eye socket floor."
      errors: {wrong_location: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, clinical_history, completeness, terminology]
      rating: 1
- reference: "Findings: Spontaneously hyperdense left capsulo-lenticular hematoma of 42 mm, with moderate peripheral edema. Ventricular flooding. Deviation of the midline of 5 mm towards the right. Old right cerebellar infarct. No lesion of the cranial vault. The sinuses of the face are aerated.\nImpression: Acute deep left hematoma with intraventricular hemorrhage and midline shift."
  candidates:
    - text: "Findings: A 4.1 cm acute hemorrhage in the left basal ganglia has ruptured into the ventricles. Moderate surrounding edema and 5 mm rightward shift. The skull is normal.\nImpression: Left basal ganglia bleed with IVH and shift."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Acute left thalamic haematoma measuring 20 mm with moderate oedema. The ventricles contain no blood. Midline displaced 5 mm to the right. Mature right cerebellar infarct.\nImpression: Left thalamic haemorrhage with midline shift."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is an acute infarct of the right occipital lobe. No intracranial hemorrhage, edema or shift is identified. An old infarct is present in the right cerebellum.\nImpression: Acute right occipital infarct."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Left hearing loss.\nFindings: A 16 mm enhancing mass in the left cerebellopontine angle extends into the internal auditory canal, consistent with a vestibular schwannoma. The brainstem is not compressed. Mild chronic small vessel disease. Small right mastoid effusion. The right internal auditory canal is normal.\nImpression: Left vestibular schwannoma, 16 mm."
  candidates:
    - text: "History: Deafness on the left.\nFindings: Enhancing left acoustic neurinoma of 15 mm in the ponto-cerebellar angle and auditory conduit. Discreet vascular leukopathy. Slight liquid in the right mastoid.\nImpression: Left acoustic neurinoma."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Left-sided hearing loss.\nFindings: A 30 mm enhancing vestibular schwannoma fills the left CP angle and compresses the pons. Mild microangiopathy. Both mastoids are clear.\nImpression: Left vestibular schwannoma with brainstem compression."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Tinnitus.\nFindings: There is a 6 mm enhancing schwannoma in the right cerebellopontine angle. Severe small vessel disease is present. The mastoids are aerated. Old left frontal infarct.\nImpression: Right vestibular schwannoma and severe microangiopathy."
      errors: {wrong_location: 1, wrong_severity: 2, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Occlusive thrombus fills the left transverse and sigmoid sinuses. There is a venous infarct in the left temporal lobe with a 15 mm hematoma. Fluid is present in the left mastoid. The superior sagittal sinus and deep veins are patent. No midline shift.\nImpression: Left lateral sinus thrombosis with left temporal venous infarction and hemorrhage."
  candidates:
    - text: "Findings: Complete thrombophlebitis of the left lateral sinus. Possible left temporal venous infarct. Left temporal hematoma of 15 mm. Left mastoid effusion. Median line in place.\nImpression: Left lateral sinus thrombophlebitis, temporal hematoma and possible infarct."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Nonocclusive clot is seen in the left transverse and sigmoid sinuses. A left temporal venous infarct shows no hemorrhage. The mastoid air cells are clear.\nImpression: Partial left sinus thrombosis with a bland temporal infarct."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: All dural sinuses enhance normally. A 35 mm haematoma lies in the right temporal lobe. There is no infarct. Both mastoids are well aerated.\nImpression: Right temporal lobar haemorrhage."
      errors: {omitted_finding: 3, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Odynophagia in a smoker.\nFindings: A 32 mm enhancing mass of the right palatine tonsil is suspicious for carcinoma. Two necrotic right level II lymph nodes measure up to 25 mm. There is a 9 mm left thyroid nodule. The larynx and salivary glands are normal. The jugular veins are patent.\nImpression: Probable right tonsillar carcinoma with right level II adenopathy."
  candidates:
    - text: "History: Smoker with painful swallowing.\nFindings: Enhancing right tonsil tumour, 3.2 cm, likely squamous carcinoma. Two necrotic nodes at right level IV, the larger 2.5 cm. Left thyroid nodule of 9 mm.\nImpression: Likely right tonsil cancer with level IV nodal disease."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Painful swallowing, tobacco use.\nFindings: A 32 mm enhancing mass in the right side of the larynx suggests carcinoma. The tonsils are normal. Two necrotic right level II nodes reach 25 mm. Normal thyroid.\nImpression: Laryngeal carcinoma with right neck adenopathy."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Fever.\nFindings: The pharynx is symmetric with no mass. No enlarged nodes. A stone obstructs the left submandibular duct. The right jugular vein is thrombosed. There is a 9 mm right thyroid nodule.\nImpression: Left sialolithiasis and right jugular thrombosis."
      errors: {omitted_finding: 2, false_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Right frontal craniotomy with an underlying resection cavity. A new 11 mm enhancing nodule at the posterior margin of the cavity is suspicious for recurrence. Right frontal edema has increased. A thin right subdural collection is unchanged. No midline shift or hydrocephalus.\nImpression: New nodule suspicious for right frontal tumor recurrence, with increased edema."
  candidates:
    - text: "Findings: Right frontal bone flap and excision cavity. Appearance of an enhanced nodule of 11 mm at its posterior edge, in favor of a recurrence. Majoration of the right frontal edema. Stable fine right subdural collection.\nImpression: Probable right frontal recurrence with more edema."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Prior right frontal craniotomy and resection. An 11 mm enhancing nodule behind the cavity is stable and likely recurrent tumor. Right frontal edema has decreased. No extra-axial fluid.\nImpression: Stable recurrent nodule with less edema."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Left frontal craniotomy and left frontal resection cavity. There is no nodular enhancement, oedema or surface collection. The ventricles are normal in size and the midline is central.\nImpression: No evidence of recurrence."
      errors: {wrong_location: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Refractory seizures.\nFindings: The left hippocampus is small and hyperintense on FLAIR, consistent with mesial temporal sclerosis. A 9 mm cavernoma lies in the right frontal lobe. There is a 20 mm retrocerebellar arachnoid cyst. No cortical dysplasia, heterotopia or acute infarct.\nImpression: Left mesial temporal sclerosis. Right frontal cavernoma."
  candidates:
    - text: "History: Drug-resistant epilepsy.\nFindings: Left hippocampal sclerosis, with volume loss and high signal. Right parietal cavernous malformation, 9 mm. A 2 cm arachnoid cyst behind the cerebellum.\nImpression: Left hippocampal sclerosis and right parietal cavernoma."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Intractable epilepsy.\nFindings: Sclerosis of the right hippocampus, which is atrophic and bright. Three cavernomas in the right frontal lobe, up to 9 mm. The posterior fossa is normal.\nImpression: Right mesial temporal sclerosis and multiple right frontal cavernomas."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Seizures resistant to drugs.\nFindings: Hippocampi is symmetric and normal. There are heterotopia of grey matter along left ventricle. No vascular malformation and no cyst is seeing. Cerebellum have atrophy.\nImpression: Left heterotopia and cerebellar atrophy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: A right frontal ventriculoperitoneal shunt ends in the right lateral ventricle. Moderate hydrocephalus has worsened since the previous study. There is new periventricular edema. Encephalomalacia in the left parietal lobe is unchanged. No hemorrhage or extra-axial collection. The visible tubing is intact.\nImpression: Worsening moderate hydrocephalus with new transependymal edema."
  candidates:
    - text: "Findings: Right frontal VP shunt in the right lateral ventricle. Hydrocephalus is moderate and has progressed, and transependymal oedema has appeared. Left parietal encephalomalacia as before. No bleed.\nImpression: Progressive hydrocephalus and new periventricular oedema."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Right frontal shunt catheter in place. Mild hydrocephalus has improved. The periventricular white matter is normal. Stable left parietal encephalomalacia. No collection.\nImpression: Improving mild hydrocephalus."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: A shunt enters from the left frontal region. The ventricles are normal in size. New bilateral subdural hygromas are present. The brain parenchyma is normal, without edema.\nImpression: New bilateral hygromas; no hydrocephalus."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Right ear: a 10 mm soft tissue mass in the attic, in favor of a cholesteatoma, with erosion of the incus. The right mastoid cells are opacified. The inner ear and facial canal are normal. Left ear: high-riding jugular bulb; the tympanic cavity is aerated.\nImpression: Right attic cholesteatoma with ossicular erosion and mastoid opacification."
  candidates:
    - text: "Findings: A 1 cm right epitympanic cholesteatoma erodes the incus. The right mastoid is filled. The labyrinths are normal, and the left middle ear is clear.\nImpression: Right cholesteatoma, eroded ossicle and opaque mastoid."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A 10 mm cholesteatoma lies in the left attic, with erosion of the left incus and opacification of the left mastoid. The left jugular bulb is high. The right ear is normal.\nImpression: Left cholesteatoma with ossicular erosion and mastoid opacification."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Both middle ears and mastoids are aerated, with intact ossicles. There is dehiscence of the right superior semicircular canal. The jugular bulbs are normal in position.\nImpression: Right superior canal dehiscence."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: At the infratentorial level, recent ischemic lesion of 12 mm of the right hemi-pons. Tight stenosis of the basilar trunk. At the supratentorial level, left occipital ischemic sequela and discreet cortico-subcortical atrophy. No hemorrhage. Ventricular system in place.\nImpression: Recent right pontine infarct with severe basilar stenosis. Old left occipital infarct."
  candidates:
    - text: "Findings: Acute 12 mm infarct in the right pons. The basilar artery is moderately narrowed. Chronic left occipital infarct and mild generalized volume loss. No bleeding.\nImpression: Acute right pontine stroke, moderate basilar stenosis, remote left occipital infarct."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: A fresh 12 mm infarct is seen in the right cerebellum. The basilar artery is widely patent. There is also an acute left occipital infarct. Mild brain atrophy.\nImpression: Acute right cerebellar and left occipital infarcts."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No restricted diffusion or old infarct. Severe cerebral atrophy is present. The posterior circulation is normal. A 5 mm aneurysm arises from the left middle cerebral artery.\nImpression: Severe atrophy and left MCA aneurysm."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Minor head injury.\nFindings: There is no intracranial hemorrhage, mass effect or extra-axial collection. Gray-white differentiation is preserved. The ventricles and basal cisterns are normal. No skull fracture. A small left frontal scalp hematoma is present. The sinuses and mastoids are clear.\nImpression: No acute intracranial abnormality. Small left frontal scalp hematoma."
  candidates:
    - text: "History: Mild head trauma.\nFindings: Brain, ventricles and cisterns look normal, with no bleed. The vault is intact. There is a small haematoma in the right frontal scalp.\nImpression: Small right scalp haematoma only."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "History: Minor blow to the head.\nFindings: A large left frontal scalp hematoma overlies a left frontal bone fracture. A trace of subarachnoid hemorrhage is possible. Ventricles are normal.\nImpression: Left frontal fracture, large scalp hematoma and possible subarachnoid blood."
      errors: {wrong_severity: 1, false_finding: 1.75}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Head injury.\nFindings: Right epidural hematoma with leftward midline shift. Depressed right temporal skull fracture and pneumocephalus. The scalp is unremarkable and the sinuses are aerated.\nImpression: Right epidural hematoma, shift and skull fracture."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A calcified extra-axial mass of 22 mm along the left side of the falx is typical of a meningioma and is unchanged. No adjacent edema. Mild leukoaraiosis. An old lacunar infarct is present in the right caudate nucleus. Partially empty sella. The superior sagittal sinus is patent.\nImpression: Stable 22 mm left parafalcine meningioma."
  candidates:
    - text: "Findings: Left falcine calcified meningioma measuring 2.2 cm, with no oedema. Mild small vessel change, a chronic right caudate lacune and a partly empty sella are also seen.\nImpression: Left falx meningioma of 2.2 cm."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The calcified left parafalcine meningioma has grown to 34 mm and there is adjacent left frontal edema. Mild microangiopathy. Old right caudate lacune. Partial empty sella.\nImpression: Enlarging left meningioma with edema."
      errors: {false_comparison: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A new calcified 22 mm meningioma lies on the right of the falx. The white matter and basal ganglia are normal. The pituitary fills the sella normally.\nImpression: New right parafalcine meningioma."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
- reference: "History: Fever and confusion.\nFindings: A 27 mm ring-enhancing lesion with central restricted diffusion in the right frontal lobe is consistent with an abscess. Marked surrounding edema. A 5 mm right subdural empyema is present. The right frontal sinus is opacified. No venous thrombosis or hydrocephalus.\nImpression: Right frontal abscess and subdural empyema, with frontal sinus disease."
  candidates:
    - text: "History: Febrile and confused.\nFindings: Right frontal lobe abscess, 2.7 cm, with extensive vasogenic oedema. Right subdural empyema 5 mm deep. Opacification of the right frontal sinus. The venous sinuses are patent.\nImpression: Right frontal abscess, right empyema and opacified frontal sinus."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Confusion with fever.\nFindings: A 27 mm abscess in the right frontal lobe has only slight edema around it. The extra-axial spaces are clear. The right maxillary sinus is opacified.\nImpression: Right frontal abscess and maxillary sinus disease."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a 12 mm abscess in the left parietal lobe without edema. No subdural collection is seen and the paranasal sinuses are clear. Hydrocephalus is present.\nImpression: Left parietal abscess and hydrocephalus."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The thyroid is increased in volume. Left lower pole solid nodule of 36 mm, EU-TIRADS 3. Right mid-lobar cystic nodule of 8 mm, EU-TIRADS 2. The trachea is deviated to the right. No cervical adenomegaly. The submaxillary and parotid glands are normal.\nImpression: Nodular goiter with a dominant left EU-TIRADS 3 nodule and tracheal deviation."
  candidates:
    - text: "Findings: Enlarged thyroid containing a 3.6 cm solid EU-TIRADS 3 nodule inferiorly on the left and an 8 mm cystic EU-TIRADS 2 nodule in the mid right lobe. No adenopathy.\nImpression: Goitre with a dominant left nodule."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 4
    - text: "Findings: Goiter. A solid 36 mm nodule at the left lower pole is EU-TIRADS 5. The right lobe is free of nodules. The trachea is pushed rightward. Enlarged left cervical nodes.\nImpression: Goiter, highly suspicious left nodule and left adenopathy."
      errors: {wrong_severity: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Normal-sized thyroid with one solid 12 mm nodule at the left upper pole, EU-TIRADS 3. The right lobe is normal and the trachea is central. Right parotid cyst.\nImpression: Small left thyroid nodule and parotid cyst."
      errors: {omitted_finding: 3, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Preterm infant, day 10.\nFindings: Left germinal matrix hemorrhage extends into the lateral ventricle, grade 2. The lateral ventricles are mildly dilated, more than last week. A 4 mm right choroid plexus cyst is seen. The periventricular white matter, corpus callosum and cerebellum are normal.\nImpression: Left grade 2 intraventricular hemorrhage with increasing mild ventriculomegaly."
  candidates:
    - text: "History: Premature baby, tenth day.\nFindings: Grade 2 IVH on the left. Mild ventricular dilatation is present. There is a 4 mm cyst in the right choroid plexus. No leukomalacia.\nImpression: Left grade 2 IVH and mild ventriculomegaly."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Prematurity.\nFindings: Left intraventricular haemorrhage, grade 3. The ventricles are severely dilated and have enlarged. The choroid plexuses are normal. No white matter abnormality.\nImpression: Grade 3 left IVH with worsening severe ventriculomegaly."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Preterm neonate.\nFindings: There is no hemorrhage or choroid cyst, and ventricular size is normal. Cystic periventricular leukomalacia is present. The corpus callosum is absent.\nImpression: Cystic PVL and callosal agenesis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: TOF angiography shows a 5 mm saccular aneurysm at the right middle cerebral bifurcation, unchanged. The left A1 segment is hypoplastic. The right posterior cerebral artery has a fetal origin. There is moderate stenosis of the left carotid siphon. No occlusion or vascular malformation. The brain is normal.\nImpression: Stable 5 mm right MCA aneurysm. Moderate left siphon stenosis."
  candidates:
    - text: "Findings: Right sylvian aneurysm of 5 mm, without modification. Hypoplasia of left A1 and fetal type right posterior cerebral. Moderate narrowing of the left intracavernous internal carotid.\nImpression: Unchanged right sylvian aneurysm; moderate left carotid siphon stenosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The right MCA aneurysm has enlarged to 9 mm. Hypoplastic left A1. Fetal right PCA. Both internal carotid arteries are of normal calibre.\nImpression: Growing right MCA aneurysm."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A stable 5 mm aneurysm arises from the left middle cerebral artery. The circle of Willis is conventional. The right carotid siphon is severely stenosed. No malformation.\nImpression: Stable left MCA aneurysm and severe right siphon stenosis."
      errors: {wrong_location: 2, wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: Left parietal burr hole with a left subdural drain. The left chronic subdural hematoma has decreased to 8 mm. Midline shift has improved and measures 3 mm. There is a small amount of new pneumocephalus. No fresh bleeding or infarct. The ventricles are normal.\nImpression: Smaller left subdural hematoma and less shift after drainage."
  candidates:
    - text: "Findings: A drain enters the left subdural space through a parietal burr hole. The old left subdural is thinner, at 8 mm, and the shift is down to 3 mm. A little intracranial air has appeared.\nImpression: Improved left subdural and shift."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Left parietal burr hole and subdural drain. The chronic left subdural haematoma has increased to 16 mm. Shift has lessened to 3 mm. No intracranial gas.\nImpression: Enlarging left subdural despite drainage."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is an 8 mm chronic subdural hematoma on the right. The midline is central. The calvarium is intact and no air or catheter is seen.\nImpression: Right chronic subdural hematoma."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Painful swelling under the left jaw.\nFindings: A single 7 mm calculus lies in the left submandibular duct, which is dilated. The left submandibular gland is enlarged and inflamed. Small reactive left level I lymph nodes. No abscess. The parotids and thyroid are normal.\nImpression: Obstructing left submandibular stone with sialadenitis."
  candidates:
    - text: "History: Tender left submandibular lump.\nFindings: Three stones up to 7 mm sit in a distended left Wharton duct. Left submandibular sialadenitis with gland swelling. Small benign left level I nodes.\nImpression: Left sialolithiasis and sialadenitis."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Left jaw swelling and pain.\nFindings: One 3 mm stone in a dilated left submandibular duct, with an inflamed, swollen gland. A 2 cm abscess lies in the floor of the mouth. No nodes are seen.\nImpression: Left stone, sialadenitis and abscess."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Neck lump.\nFindings: The submandibular glands and ducts are normal, without calculi. A 2 cm nodule is present in the right thyroid lobe. No cervical lymph nodes are identified.\nImpression: Right thyroid nodule."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Several punctiform recent ischemic lesions in the right junctional territories. Occlusion of the right internal carotid. Left capsulo-lenticular ischemic sequelae. Vascular leukoencephalopathy Fazekas 2. No hemorrhagic transformation. The ventricles are of normal size and the venous sinuses are permeable.\nImpression: Recent right watershed infarcts on right carotid occlusion."
  candidates:
    - text: "Findings: Multiple tiny acute border zone infarcts in the right hemisphere. The right ICA is occluded. Old left basal ganglia infarct. Fazekas 2 small vessel disease. No hemorrhage.\nImpression: Acute right watershed strokes and right ICA occlusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A single tiny acute watershed infarct on the right. The left internal carotid artery is occluded. Fazekas 2 microangiopathy. The basal ganglia are normal.\nImpression: One acute right infarct and left carotid occlusion."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No acute infarct. Both carotids show normal flow. Old right basal ganglia infarct. Fazekas 3 leukoaraiosis. Multiple lobar microbleeds are present.\nImpression: Chronic small vessel disease with microbleeds."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Painful right visual loss.\nFindings: The right optic nerve is swollen and enhances, consistent with optic neuritis. Three periventricular white matter lesions suggest demyelination. Mild mucosal thickening of the ethmoid sinuses. The globes, extraocular muscles and chiasm are normal. No orbital mass.\nImpression: Right optic neuritis with periventricular lesions suggestive of multiple sclerosis."
  candidates:
    - text: "History: Right eye pain with reduced vision.\nFindings: Right optic neuritis, with nerve oedema and enhancement. Three periventricular plaques, likely demyelinating. The other orbital contents are normal.\nImpression: Right optic neuritis and probable MS."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Painful loss of sight on the right.\nFindings: Enhancement and swelling of the left optic nerve indicate neuritis. The white matter is normal. Mild ethmoid mucosal thickening. There is left proptosis.\nImpression: Left optic neuritis and proptosis."
      errors: {wrong_location: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Diplopia.\nFindings: The optic nerves and cerebral white matter are normal. A pituitary macroadenoma is present. There is an old right cerebellar infarct. The sinuses are clear.\nImpression: Pituitary macroadenoma."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A 35 mm cystic mass in the cerebellar vermis is likely a pilocytic astrocytoma. It effaces the fourth ventricle. There is severe obstructive hydrocephalus. The cerebellar tonsils herniate through the foramen magnum. No supratentorial lesion or leptomeningeal enhancement is seen.\nImpression: Cystic vermian tumor with severe hydrocephalus and tonsillar herniation."
  candidates:
    - text: "Findings: A solid 3.5 cm vermian mass, probably pilocytic astrocytoma, compresses the fourth ventricle. Marked hydrocephalus and tonsillar herniation result. The meninges are normal.\nImpression: Solid cerebellar tumour, marked hydrocephalus, tonsillar herniation."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Cystic 35 mm mass of the brainstem, in favor of a pilocytic astrocytoma, laminating the V4. Discreet hydrocephalus. The tonsils are in place.\nImpression: Cystic brainstem tumor with mild hydrocephalus."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 12 mm cystic vermian mass suggests pilocytic astrocytoma. All ventricles are normal, with no mass effect or herniation. Leptomeningeal metastases coat the brainstem.\nImpression: Small cerebellar tumor with leptomeningeal spread."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The thyroid has a normal size and homogeneous echotexture. The right lobe measures 45 x 15 x 14 mm and the left lobe 43 x 14 x 13 mm. There is a 3 mm cyst in the right lobe. No solid nodule. Vascularity is normal. No cervical lymphadenopathy.\nImpression: Tiny right thyroid cyst, otherwise normal."
  candidates:
    - text: "Findings: Eutrophic, homogeneous and normally vascularized thyroid. An anechoic cyst of 3 mm is noted on the right. No tissue nodule and no adenomegaly in the neck.\nImpression: Millimetric right thyroid cyst without other anomaly."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The thyroid is enlarged. Its coarse texture indicates thyroiditis. There is a 3 mm cyst in the left lobe. The neck nodes are not enlarged.\nImpression: Goiter and thyroiditis with a tiny left cyst."
      errors: {false_finding: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Goitre with a solid 22 mm left lobe nodule. The right lobe has no cyst. Enlarged left level IV nodes are present and the trachea is deviated to the right.\nImpression: Goitre, left nodule and left adenopathy."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings:\nBrain: Moderate generalized atrophy. Severe chronic small vessel disease. Possible acute infarct in the left insula.\nVessels: Calcified atherosclerosis of both carotid siphons.\nExtra-axial spaces: No hemorrhage or collection.\nSkull: Intact.\nOrbits and sinuses: Unremarkable.\nImpression: Possible early left insular infarct; MRI is advised. Moderate atrophy and severe microangiopathy."
  candidates:
    - text: "Findings: There is an acute infarct of the left insula. Advanced leukoaraiosis and moderate diffuse volume loss are seen. Both cavernous carotids are calcified. No bleed.\nImpression: Acute left insular infarct on a background of atrophy and severe small vessel disease."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: No sign of acute ischaemia. Mild small vessel change and moderate generalised involution. The intracranial arteries are unremarkable. No haemorrhage or fracture.\nImpression: Chronic changes only: moderate atrophy and mild microangiopathy."
      errors: {omitted_finding: 1.75, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Brain volume and white matter are normal, and there is no infarct. The arteries are free of calcium. Acute right subdural hematoma. Left maxillary sinusitis.\nImpression: Acute right subdural hematoma."
      errors: {omitted_finding: 3.75, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Hoarseness.\nFindings: An enhancing 21 mm mass of the left vocal cord is consistent with carcinoma. There is erosion of the thyroid cartilage. The laryngeal lumen is moderately narrowed. An enlarged left level III node measures 15 mm. The pharynx, thyroid gland and lung apices are normal.\nImpression: Left glottic carcinoma with cartilage erosion and left level III adenopathy."
  candidates:
    - text: "History: Dysphonia.\nFindings: Left glottic enhancing tumor of 2 cm, in favor of a carcinoma, with lysis of the thyroid cartilage and moderate stenosis of the larynx. Left group III adenopathy of 15 mm.\nImpression: Left laryngeal cancer eroding cartilage, with homolateral adenopathy."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Hoarse voice.\nFindings: A 21 mm enhancing right vocal cord mass is likely carcinoma. The cartilages are intact. Moderate laryngeal narrowing. Enlarged 15 mm node at right level III.\nImpression: Right glottic carcinoma with right adenopathy."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Hoarseness.\nFindings: The larynx is normal, with a wide airway and intact cartilage. A 21 mm enhancing mass is seen in the left parotid gland. There are no enlarged nodes.\nImpression: Left parotid mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Left fronto-insular infiltrating lesion of 45 mm in FLAIR hypersignal, not enhanced, compatible with a low grade glioma, increased compared with the previous MRI. Discreet mass effect on the left lateral ventricle. Right cerebellar developmental venous anomaly. No hemorrhage or hydrocephalus.\nImpression: Growth of the left fronto-insular low grade glioma."
  candidates:
    - text: "Findings: The nonenhancing left frontal and insular glioma is larger, now 4.5 cm, and mildly effaces the left lateral ventricle. The posterior fossa is normal.\nImpression: Enlarging low-grade glioma of the left frontal lobe and insula."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: An enhancing 45 mm left fronto-insular glioma is unchanged. Mild mass effect on the left ventricle. There is a venous angioma in the left cerebellum.\nImpression: Stable enhancing left fronto-insular glioma."
      errors: {wrong_severity: 1, false_comparison: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A nonenhancing right occipital glioma has shrunk to 20 mm. There is no mass effect. The cerebellum is unremarkable and no vascular anomaly is seen.\nImpression: Regressing right occipital glioma."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Road traffic accident.\nFindings: An 18 mm left temporal extradural haematoma underlies a displaced left temporal skull fracture. There are contusions in both frontal lobes. Trace right-sided subarachnoid haemorrhage. The basal cisterns are patent and the midline is central.\nImpression: Left extradural haematoma with skull fracture, bifrontal contusions and trace subarachnoid blood."
  candidates:
    - text: "History: Motor vehicle collision.\nFindings: Left subdural hematoma, 18 mm, beneath a displaced left temporal calvarial fracture. Bifrontal contusions and minimal right SAH. No shift.\nImpression: Left subdural hematoma, skull fracture, bifrontal contusions, minimal SAH."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Car crash.\nFindings: Left epidural hematoma of 6 mm with a nondisplaced left temporal fracture. Both frontal lobes are contused. The sulci contain no blood.\nImpression: Small left epidural hematoma, fracture and bifrontal contusions."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No extra-axial hemorrhage or fracture. A contusion is present in the right occipital lobe. There is intraventricular hemorrhage. The cisterns are open.\nImpression: Right occipital contusion and intraventricular blood."
      errors: {omitted_finding: 3, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A few punctate nonspecific FLAIR hyperintensities are seen in the frontal white matter. The cerebellar tonsils descend 8 mm below the foramen magnum. A 10 mm pineal cyst is present. There is no hydrocephalus, infarct or abnormal enhancement. The visible cervical cord is normal.\nImpression: Chiari I malformation. Incidental pineal cyst."
  candidates:
    - text: "Findings: Tonsillar ectopia of 8 mm. Cyst of the epiphysis of 1 cm. Some punctiform aspecific hypersignals of the frontal white matter. Ventricles of normal size.\nImpression: Chiari type 1 and a pineal cyst."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The tonsils lie 15 mm below the foramen magnum and there is a cervical syrinx. A 10 mm pineal cyst is noted. The white matter is normal.\nImpression: Chiari I with syringomyelia; pineal cyst."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The craniocervical junction, white matter and pineal gland are normal. There is a 10 mm cyst in the pituitary gland. Moderate hydrocephalus is present.\nImpression: Pituitary cyst and hydrocephalus."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
