# Model-written and model-labelled.
- reference: "History: Fall on warfarin.\nFindings: Acute subdural hematoma over the left convexity measures 12 mm. There is 6 mm of rightward midline shift. Nondisplaced left parietal bone fracture. Moderate left parietal scalp hematoma. No hydrocephalus.\nImpression: Acute left subdural hematoma with midline shift and left parietal fracture."
  candidates:
    - text: "History: Anticoagulated, fell.\nFindings: A 1.2 cm crescent of fresh subdural blood covers the left hemisphere, pushing the septum pellucidum 6 mm to the right. Beneath a moderate left parietal subgaleal hematoma, the parietal bone is fractured without displacement.\nImpression: Left parietal skull fracture and acute left SDH causing midline shift."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Fall, on Coumadin.\nFindings: The calvarium is intact under a moderate hematoma of the left parietal scalp. Acute subdural blood, 5 mm thick, layers along the left cerebrum. Midline structures remain central.\nImpression: Thin acute left subdural bleed."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Headache.\nFindings: Skull and scalp are unremarkable. No extra-axial collection or shift. A chronic lacune is seen in the right thalamus.\nImpression: Old right thalamic lacunar infarct."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Restricted diffusion in the left insula represents an acute infarct. The left M1 segment is occluded. Moderate chronic small vessel ischemic change. Old right cerebellar infarct. No hemorrhage."
  candidates:
    - text: "There is no flow in the left M1, and the left insular cortex is acutely infarcted, without bleeding. Mild microangiopathy. A remote infarct involves the right cerebellar hemisphere."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "DWI shows an acute right insular stroke. The circle of Willis is patent. White matter microvascular disease is moderate. The posterior fossa is normal."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "No infarct, recent or remote. White matter signal is preserved and the arteries are patent. A 5 mm aneurysm arises from the basilar tip."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: The right frontal metastasis has enlarged to 22 mm. Surrounding vasogenic edema has increased. New 6 mm metastasis in the left cerebellum. Small right mastoid effusion. No herniation.\nImpression: Enlarging right frontal metastasis with more edema and a new left cerebellar metastasis."
  candidates:
    - text: "Findings: Interval growth of the metastatic deposit in the right frontal lobe, now 2.2 cm, with worsening perilesional edema. A 6 mm left cerebellar metastasis has appeared. Mastoids are clear.\nImpression: Larger right frontal metastasis, worse edema, new metastasis in the left cerebellum."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A little fluid is in the right mastoid. At 22 mm, the metastasis in the right frontal lobe is stable, and the edema around it has lessened. No other enhancing lesion.\nImpression: Stable solitary metastasis with improving edema."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: A right frontal metastasis has shrunk to 9 mm and incites no edema. Cerebellum and temporal bones appear normal.\nImpression: Regressing right frontal metastasis."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "There is a 25 mm left peritonsillar abscess. The oropharyngeal airway is mildly narrowed. Enlarged left level II nodes. Incidental 8 mm right thyroid nodule. The jugular veins are patent."
  candidates:
    - text: "A rim-enhancing abscess beside the left palatine tonsil spans 2.5 cm and slightly narrows the oropharynx. Left level 2 adenopathy. The right thyroid lobe contains an 8 mm nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "Severe oropharyngeal narrowing results from a right peritonsillar abscess of 2.5 cm. Lymphadenopathy at left level II. Homogeneous thyroid."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Symmetric tonsils, no drainable collection, widely patent airway. Nodes and thyroid are normal. Thrombus fills the left internal jugular vein."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Thunderclap headache.\nFindings: Extensive subarachnoid hemorrhage fills the basal cisterns. Small amount of blood in both occipital horns. Mild hydrocephalus. A 7 mm anterior communicating artery aneurysm is present. No infarct."
  candidates:
    - text: "History: Sudden severe headache.\nFindings: Saccular ACom aneurysm, 7 mm, with a large volume of SAH throughout the basal cisterns. Small intraventricular hemorrhage layers in the occipital horns bilaterally. Hydrocephalus is moderate."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Worst headache of life.\nFindings: The ventricles are normal in size and free of blood. Widespread basal cisternal subarachnoid blood. CTA shows a 7 mm aneurysm at the right MCA bifurcation."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Findings: Trace subarachnoid blood lies in a left frontal sulcus. Normal ventricles. Angiography reveals no aneurysm."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 3}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Severe mucosal thickening in the right maxillary sinus. The right ostiomeatal unit is obstructed. The nasal septum deviates to the left. Right concha bullosa. No bone erosion."
  candidates:
    - text: "Marked right antral mucosal disease with a blocked right ostiomeatal complex. The right middle turbinate is pneumatized. Leftward septal deviation."
      errors: {}
      fails: []
      rating: 5
    - text: "The lining of the right maxillary antrum is mildly thickened. Both drainage pathways are open. Septum bows rightward. A concha bullosa is noted on the right."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Well-aerated antra with patent outflow tracts. Straight septum and normal turbinates. There is an osteoma in the left frontal sinus."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: A 14 mm vestibular schwannoma in the right internal auditory canal is unchanged. Mild generalized volume loss. Partially empty sella. Left maxillary retention cyst. The brainstem is normal.\nImpression: Stable right vestibular schwannoma."
  candidates:
    - text: "Findings: No growth of the right intracanalicular acoustic neuroma (1.4 cm). Slight diffuse atrophy. The sella is partly empty. A mucous retention cyst sits in the left antrum.\nImpression: Right acoustic neuroma without interval change."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The right IAC vestibular schwannoma has grown and now reaches 21 mm. Mild global atrophy and a partly empty sella. Sinuses are clear.\nImpression: Enlarging right vestibular schwannoma."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Within the left IAC is a newly seen 14 mm vestibular schwannoma. Brain volume, sella and sinuses are unremarkable.\nImpression: New left vestibular schwannoma."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Displaced fracture of the left orbital floor. Left orbital emphysema. Blood fills the left maxillary sinus. Comminuted nasal bone fractures. Globes and mandible are intact."
  candidates:
    - text: "The floor of the left orbit shows a displaced blowout fracture, with left maxillary hemosinus. The nasal bones are broken in several fragments. No globe injury."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Gas in the left orbit accompanies a nondisplaced break in its floor. Hemorrhage opacifies the left antrum. Nasal bones are intact. The right mandibular condyle is fractured."
      errors: {wrong_severity: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Orbital walls and nose show no injury. No intraorbital air or sinus fluid. The right lens is dislocated."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "A right frontal ventricular catheter ends in the third ventricle. Moderate hydrocephalus has improved. Small volume pneumocephalus. The left thalamic hematoma is stable at 28 mm. No new hemorrhage."
  candidates:
    - text: "EVD enters via the right frontal lobe, tip in the third ventricle. There is moderate hydrocephalus and a little intracranial air. No change in the 2.8 cm left thalamic bleed."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Worsening moderate hydrocephalus despite a right frontal drain that terminates in the left frontal horn. The 28 mm hemorrhage in the left thalamus is as before. No intracranial gas."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Hemorrhage in the right thalamus has expanded to 4.5 cm. Ventricular caliber is normal. No hardware or intracranial air is seen."
      errors: {wrong_location: 1, false_comparison: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Severe stenosis of the proximal right internal carotid artery. Mild calcified plaque at the left carotid bulb. The left vertebral artery is occluded. Multinodular goiter. No dissection."
  candidates:
    - text: "High-grade narrowing affects the right ICA just beyond its origin. The left bulb has minor calcific atheroma. No opacification of the left vertebral artery, in keeping with occlusion. Enlarged thyroid with multiple nodules."
      errors: {}
      fails: []
      rating: 5
    - text: "The right ICA is mildly narrowed proximally. Slight calcific plaque in the left bulb. Occlusion of the right vertebral. Thyroid within normal limits."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Carotid and vertebral arteries are widely patent and free of plaque. Normal thyroid. A 2 cm mass occupies the left parotid."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: A 3 cm enhancing mass involves the right tongue base. Necrotic right level II adenopathy measures 24 mm. The left submandibular gland is atrophic. Moderate cervical spondylosis. The larynx is normal.\nImpression: Right tongue base mass with ipsilateral necrotic adenopathy."
  candidates:
    - text: "Findings: Right base of tongue mass, enhancing, 30 mm. An enlarged 2.4 cm node with central necrosis lies at right level III. Left submandibular atrophy. Moderate degenerative change in the cervical spine.\nImpression: Mass of the right base of tongue and necrotic right level III node."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: On the left, the base of tongue harbors a 30 mm enhancing mass. No pathologic nodes. Salivary glands are symmetric. Cervical spondylosis is moderate.\nImpression: Left base of tongue mass."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: Tongue, nodes, salivary glands and spine are unremarkable. The left vocal cord is paralyzed.\nImpression: Left cord palsy."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "The cerebellar tonsils lie 9 mm below the foramen magnum. A small syrinx is seen at C3. There is a 10 mm pineal cyst. Possible right pituitary microadenoma. Ventricles are normal."
  candidates:
    - text: "Tonsillar ectopia of 9 mm, with a small cord syrinx at the C3 level. The pineal gland contains a 1 cm cyst. A microadenoma is present in the right side of the pituitary."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "Cerebellar tonsillar descent measures 4 mm. The upper cord is normal, as is the pineal region. A right-sided pituitary microadenoma cannot be excluded."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Normal craniocervical junction and cord. Pituitary and pineal glands are unremarkable. There is a left temporal cavernoma."
      errors: {omitted_finding: 3.75, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Assessment of memory disorders.\nResults: Marked bilateral hippocampal atrophy. Moderate vascular leukopathy. Lacunar sequela of the left lenticular nucleus. Presence of multiple lobar microbleeds. Absence of expansive process.\nConclusion: Marked hippocampal atrophy and moderate vascular leukopathy."
  candidates:
    - text: "History: Memory loss.\nFindings: Both hippocampi are severely atrophic. Moderate small vessel white matter disease. Old left lentiform lacune. SWI shows numerous lobar microhemorrhages.\nImpression: Severe hippocampal volume loss with moderate microangiopathy."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Memory complaint.\nResults: The two hippocampi are discreetly atrophied. Microangiopathy of the white substance of moderate degree. No hemorrhagic stigma on T2*. An old lacuna is found at the right lenticular level.\nConclusion: Discreet hippocampal atrophy, moderate microangiopathy."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Vertigo.\nResults: Hippocampal trophicity preserved. No signal anomaly of the white matter or gray nuclei, no microbleed. Meningioma of the falx.\nConclusion: Falcine meningioma."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Right temporal extradural hematoma measured at 15 mm in thickness. Non-displaced fracture line of the right temporal squama. Left frontal edemato-hemorrhagic contusion focus. Right uncal engagement. The ventricular system is not dilated."
  candidates:
    - text: "An undisplaced fracture of the right squamous temporal bone overlies a 1.5 cm right temporal epidural hematoma, with herniation of the right uncus. Hemorrhagic contusion in the left frontal lobe."
      errors: {}
      fails: []
      rating: 5
    - text: "We find a biconvex epidural blood collection of 6 mm in the right temporal region, facing a fracture of the right temporal squama without displacement. No sign of engagement. Parenchyma without contusion."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Absence of intra- or pericerebral bleeding, of herniation and of lesion of the vault. Tetraventricular hydrocephalus."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Stability of the multiple periventricular demyelinating lesions. Appearance of an 8 mm enhancing plaque of the left middle cerebellar peduncle. Discreet atrophy of the corpus callosum. Right optic neuritis. The venous sinuses are permeable."
  candidates:
    - text: "Numerous periventricular demyelinating plaques are unchanged. One 8 mm plaque in the left brachium pontis takes up gadolinium. Mild callosal atrophy. Neuritis of the right optic nerve."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Increase in number of the multiple demyelination plaques around the ventricles. The infratentorial level is spared. Aspect of optic neuritis on the left. Slightly atrophic corpus callosum."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The multiple periventricular plaques have regressed. Posterior fossa, corpus callosum and optic nerves without particularity. Thrombosis of the straight sinus."
      errors: {false_comparison: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Results: Thrombosis of the left transverse sinus. Left temporal venous infarction. Thin left parietal subarachnoid hemorrhage. Complete filling of the left mastoid cells. Median structures in place.\nConclusion: Left transverse sinus thrombosis complicated by venous infarction."
  candidates:
    - text: "Findings: Clot occupies the left transverse sinus, with a venous infarct in the left temporal lobe. Small volume SAH in left parietal sulci. The left mastoid is fully opacified.\nImpression: Venous infarct due to a thrombosed left transverse sinus."
      errors: {}
      fails: []
      rating: 5
    - text: "Results: The superior sagittal sinus is the seat of a thrombus. Infarct of venous origin in the left temporal lobe. No meningeal hemorrhage. Good aeration of the mastoids.\nConclusion: Superior sagittal thrombosis with venous infarct."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Results: Good permeability of the dural sinuses. Neither infarct nor bleeding. Mastoids free. Colloid cyst of the third ventricle.\nConclusion: Colloid cyst."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Lithiasis of 7 mm in the right Wharton duct. Moderate dilatation of the duct upstream. Right submandibular sialadenitis. Right level IB adenomegalies. No collection is individualized."
  candidates:
    - text: "The right submandibular gland is inflamed and its duct moderately dilated behind a 7 mm ductal stone. No abscess or enlarged nodes."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The right submandibular duct, moderately distended, contains a calculus of 14 mm. Sialadenitis of the homolateral submandibular gland. Abscess of the floor of the mouth. Lymph node areas are free."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Salivary glands of habitual aspect, without calculus or ductal ectasia. No adenopathy. Median cyst of the thyroglossal tract."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Chronic left otorrhea.\nResults: Left attic cholesteatoma of 9 mm. Erosion of the left scutum. Lysis of the long process of the left incus. Dehiscence of the left tegmen tympani. Integrity of the facial canal."
  candidates:
    - text: "History: Long-standing left ear discharge.\nFindings: A 9 mm cholesteatoma in the left epitympanum erodes the scutum and the incus long process. The left tegmen tympani may be dehiscent."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Indication: Chronic discharge of the left ear.\nResults: On the left, epitympanic cholesteatoma measuring 9 mm, with an eroded scutum. The ossicular chain and the tegmen are respected. Fistula of the left lateral semicircular canal."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Indication: Tinnitus.\nResults: Well-aerated tympanic cavities, with intact walls and ossicles. Right prestapedial otospongiosis focus."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Results: Pituitary macroadenoma measuring 24 mm in height. It compresses the optic chiasm. Invasion of the right cavernous sinus. Discreet mucosal thickening of the sphenoid sinus. No hydrocephalus.\nConclusion: Macroadenoma with chiasmatic compression and right cavernous invasion."
  candidates:
    - text: "Findings: A 2.4 cm tall macroadenoma of the pituitary invades the left cavernous sinus and causes chiasmal compression. Mildly thickened sphenoid mucosa.\nImpression: Macroadenoma compressing the chiasm and invading the left cavernous sinus."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Results: The hypophysis is the seat of a macroadenoma of 12 mm, remaining at a distance from the optic pathways. Cavernous lodges are free. Slight thickening of the sphenoidal mucosa.\nConclusion: Non-invasive macroadenoma."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Results: Hypophysis, chiasm and cavernous sinuses of normal morphology. Sphenoid well aerated. Left temporal arachnoid cyst.\nConclusion: Arachnoid cyst."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Stigmata of right parietal craniotomy. Majoration of the nodular contrast uptake at the edge of the operative cavity, measured at 18 mm. Important right parietal edema. Deviation of the midline of 5 mm to the left. No hemorrhagic rearrangement."
  candidates:
    - text: "Prior right parietal craniotomy. The enhancing nodule along the resection margin has grown to 1.8 cm. Extensive edema in the right parietal lobe, with 5 mm leftward midline shift."
      errors: {}
      fails: []
      rating: 5
    - text: "Right parietal craniotomy flap. The 18 mm enhancing nodule bordering the cavity has diminished. Edema of the right parietal lobe is slight. Median line in place."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Status after left parietal craniotomy. No pathological enhancement, edema or shift. A chronic subdural hematoma lines the left convexity."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Tissular mass of the left vocal cord of 16 mm. Lysis of the thyroid cartilage. Left level III adenopathy. Moderate emphysema of the pulmonary apices. The subglottic level is respected."
  candidates:
    - text: "A 1.6 cm soft tissue mass arises from the left true cord, and the thyroid cartilage is destroyed. Enlarged node at level 3 on the left. Both lung apices are moderately emphysematous."
      errors: {}
      fails: []
      rating: 5
    - text: "The right vocal fold carries a solid mass with a long axis of 16 mm. Laryngeal cartilages are intact. Absence of cervical adenomegaly. Moderate apical emphysema."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Larynx and its cartilages without anomaly. No suspicious ganglion. The apices are clear. Plunging thyroid goiter."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness, terminology]
      rating: 1
- reference: "Bilateral grade II exophthalmos. Thickening of the two inferior rectus muscles. Hypertrophy of the intraorbital fat on both sides. Polyp of the right maxillary sinus. The optic nerves are of normal caliber."
  candidates:
    - text: "Both globes are proptotic (grade 2), with expanded orbital fat and enlarged inferior recti bilaterally. The paranasal sinuses are clear."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Proptosis of the two globes is classed grade III. The lateral recti are thickened bilaterally. Orbital fat of normal volume. Right maxillary sinus polyp."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Globes in normal position. Oculomotor muscles, fat and facial sinuses without particularity. Meningioma of the left optic nerve sheath."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Results: Dissection of the cervical left internal carotid artery. Recent ischemic lesion of the left frontal lobe. Hypoplasia of the right vertebral artery. Sacciform aneurysm of 4 mm of the right sylvian bifurcation. No hemorrhagic transformation.\nConclusion: Left carotid dissection with recent left frontal ischemia."
  candidates:
    - text: "Findings: Acute nonhemorrhagic left frontal infarct. The left ICA is dissected in the neck. A 4 mm saccular aneurysm arises at the right MCA bifurcation. Hypoplastic right vertebral.\nImpression: Acute left frontal infarct and left ICA dissection."
      errors: {}
      fails: []
      rating: 5
    - text: "Results: Old ischemic sequela in the left frontal region. The left internal carotid is dissected in its cervical portion. Left vertebral artery is hypoplastic. Polygon of Willis without aneurysm.\nConclusion: Left carotid dissection and old frontal infarct."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Results: Supra-aortic trunks and intracranial arteries of regular caliber. No ischemic lesion. Cavernoma of the pons.\nConclusion: Pontine cavernoma."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Regression of the right hemispheric chronic subdural hematoma, measured at 7 mm. Right frontal trepanation hole. Moderate diffuse cortico-subcortical atrophy. Calcified left parietal meningioma of 11 mm. No mass effect."
  candidates:
    - text: "Right frontal burr hole. The chronic subdural collection of blood over the right hemisphere has thinned to 7 mm. Moderate generalized volume loss. An 11 mm calcified meningioma lies in the right parietal region."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "The chronic subdural hematoma of the right convexity has progressed and attains 15 mm. Burr hole in the right frontal bone. Global atrophy of moderate degree. No extra-axial tumor."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Appearance of a left hemispheric chronic subdural hematoma 7 mm thick. Cranial vault intact. Cerebral volume is normal. No expansive lesion otherwise."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
