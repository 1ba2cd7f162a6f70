# Where a finding can be. Model-written.
#
#   in      what holds it. A site with no `in` is a region
#   parts   its parts. Two parts of one organ are one location error apart; two organs do not match
#   holds   sites elsewhere in the tree that it also takes in
#   near    neighbours that writers mix up: they match, at a small cost
#   means   the name that explanations use, if not its own, then what else it stands for
#   places  the kinds of numbered place that apply here (see text/places.py)
#   everywhere  it is found all over the body, so it does not show which region a report covers
chest: {holds: [thoracic_aorta, pulmonary_artery, coronary_artery, thoracic_spine, clavicle, scapula]}
lung: {in: chest, places: [segment], near: [hilum, bronchus]}
airway: {in: chest, parts: [trachea, bronchus]}
pleura: {in: chest, means: "pleura, pleural space, fissures"}
heart: {in: chest, parts: [atrium, cardiac_ventricle, myocardium, aortic_valve, mitral_valve, tricuspid_valve]}
pericardium: {in: chest}
mediastinum: {in: chest, places: [station], holds: [thymus], near: [hilum]}
thymus: {in: chest}
hilum: {in: chest, means: "hilum, lung root"}
esophagus: {in: chest}
diaphragm: {in: chest}
rib: {in: [chest, bone], places: [rib]}
sternum: {in: [chest, bone]}
chest_wall: {in: [chest, soft_tissue], holds: [rib, sternum]}
axilla: {in: [chest, soft_tissue], near: [breast]}

abdomen: {holds: [abdominal_aorta, portal_vein, vena_cava]}
liver: {in: abdomen, places: [segment]}
gallbladder: {in: abdomen}
bile_duct: {in: abdomen, parts: [intrahepatic_duct, common_bile_duct]}
pancreas: {in: abdomen, parts: [pancreatic_head, pancreatic_body, pancreatic_tail, pancreatic_duct]}
spleen: {in: abdomen}
adrenal: {in: abdomen, means: "adrenal gland"}
urinary_tract: {in: abdomen}
kidney: {in: urinary_tract, parts: [renal_pelvis], near: [ureter]}
ureter: {in: urinary_tract}
bladder: {in: [urinary_tract, pelvis], means: "bladder, urethra"}
stomach: {in: abdomen}
bowel: {in: abdomen}
small_bowel: {in: bowel, parts: [duodenum, jejunum, ileum]}
colon: {in: bowel, parts: [cecum, ascending_colon, transverse_colon, descending_colon, sigmoid, rectum]}
appendix: {in: bowel}
anus: {in: pelvis, means: "anal canal, perianal tissue, perineum", near: [rectum]}
peritoneum: {in: abdomen, means: "peritoneum, peritoneal cavity", parts: [mesentery, omentum], near: [pelvis]}
retroperitoneum: {in: abdomen, means: "retroperitoneum, para-aortic and aortocaval spaces"}
abdominal_wall: {in: [abdomen, soft_tissue], parts: [umbilicus, groin]}
pelvis: {in: abdomen, means: "pelvis, pelvic cavity, pouch of Douglas, iliac chains"}
uterus: {in: pelvis, parts: [endometrium, myometrium, cervix]}
adnexa: {in: pelvis, parts: [ovary, fallopian_tube]}
vagina: {in: pelvis}
prostate: {in: pelvis, parts: [peripheral_zone, transition_zone], near: [seminal_vesicle]}
seminal_vesicle: {in: pelvis}
scrotum: {in: pelvis, parts: [testis, epididymis]}

head: {means: "head and neck", holds: [cerebral_artery, venous_sinus, carotid_artery]}
intracranial: {in: head, means: "cranial cavity"}
brain:
  in: intracranial
  parts: [frontal_lobe, parietal_lobe, temporal_lobe, occipital_lobe, insula, white_matter, basal_ganglia, thalamus, corpus_callosum, brainstem, cerebellum, mca_territory, aca_territory, pca_territory]
extra_axial: {in: intracranial, means: "extra-axial space, falx, tentorium", parts: [subdural_space, epidural_space, subarachnoid_space, meninges, cerebellopontine_angle], near: [brain]}
brain_ventricle: {in: intracranial, means: "cerebral ventricles"}
pituitary: {in: intracranial, means: "pituitary, sella"}
pineal: {in: intracranial, means: "pineal region"}
cranial_nerve: {in: head, means: "cranial nerve, internal auditory canal", near: [cerebellopontine_angle]}
skull: {in: [head, bone], parts: [skull_vault, skull_base]}
scalp: {in: [head, soft_tissue], means: "scalp, soft tissue of the face"}
facial_bone: {in: [head, bone], parts: [nasal_bone, zygoma, maxilla, mandible, orbital_wall]}
jaw_joint: {in: head, means: "temporomandibular joint", near: [mandible]}
tooth: {in: head}
orbit: {in: head, parts: [globe, optic_nerve], holds: [orbital_wall]}
sinus: {in: head, means: "paranasal sinuses", parts: [maxillary_sinus, ethmoid_sinus, frontal_sinus, sphenoid_sinus]}
nose: {in: head, means: "nasal cavity, septum, turbinates", near: [sinus]}
ear: {in: head, means: "ear, temporal bone", parts: [mastoid, middle_ear, inner_ear], near: [skull_base]}
neck: {in: head, places: [station], means: "neck, supraclavicular fossa"}
thyroid: {in: neck, means: "thyroid, parathyroid"}
salivary_gland: {in: neck, parts: [parotid, submandibular_gland]}
pharynx: {in: neck, parts: [nasopharynx, oropharynx, hypopharynx, tonsil]}
mouth: {in: neck, means: "oral cavity, tongue", near: [oropharynx]}
larynx: {in: neck, near: [hypopharynx]}

spine: {places: [level], parts: [cervical_spine, thoracic_spine, lumbar_spine, sacrum]}
spinal_canal: {in: spine, means: "spinal canal, thecal sac, epidural space, lateral recess"}
foramen: {in: spine, means: "neural foramen"}
facet: {in: spine, means: "facet joint"}
spinal_cord: {in: spine, means: "spinal cord, conus, cauda equina"}
nerve_root: {in: spine}
sacroiliac_joint: {in: spine, near: [sacrum]}

limbs: {means: "limbs and joints", holds: [leg_artery, leg_vein]}
bone: {in: limbs, means: "bones, the skeleton, marrow with no bone named", holds: [spine], everywhere: true}
joint: {in: limbs, means: "joint, a joint that is not named", everywhere: true}
soft_tissue: {in: limbs, means: "soft tissues, skin, subcutaneous fat", everywhere: true}
muscle: {in: soft_tissue, means: "muscle, one that is not listed", everywhere: true}
tendon: {in: soft_tissue, means: "tendon, one that is not listed", everywhere: true}
ligament: {in: soft_tissue, means: "ligament, one that is not listed", everywhere: true}
nerve: {in: soft_tissue, means: "peripheral nerve, plexus", everywhere: true}
cartilage: {in: joint, means: "articular cartilage"}
bursa: {in: soft_tissue}
labrum: {in: joint, means: "labrum, of the shoulder or hip"}
shoulder: {in: joint, parts: [glenohumeral_joint, acromioclavicular_joint], holds: [humeral_head, scapula, clavicle, labrum, cartilage, bursa, biceps_tendon]}
rotator_cuff: {in: [shoulder, tendon], parts: [supraspinatus, infraspinatus, subscapularis]}
biceps_tendon: {in: tendon}
clavicle: {in: bone}
scapula: {in: bone, parts: [glenoid, acromion]}
humerus: {in: bone, parts: [humeral_head, humeral_shaft, distal_humerus]}
arm: {in: limbs, means: "arm, forearm", holds: [humerus, radius, ulna]}
elbow: {in: joint, holds: [distal_humerus, radial_head, olecranon, cartilage, bursa]}
radius: {in: bone, parts: [radial_head, radial_shaft, distal_radius]}
ulna: {in: bone, parts: [olecranon, ulnar_shaft, distal_ulna]}
wrist: {in: joint, holds: [distal_radius, distal_ulna], near: [hand]}
carpal_bone: {in: [wrist, bone], parts: [scaphoid, lunate, triquetrum]}
triangular_fibrocartilage: {in: wrist}
hand: {in: [joint, bone], places: [digit], parts: [metacarpal, finger]}
pelvic_bone: {in: bone, parts: [ilium, pubis, ischium, acetabulum]}
hip: {in: joint, holds: [femoral_head, femoral_neck, trochanter, acetabulum, labrum, cartilage, bursa]}
femur: {in: bone, parts: [femoral_head, femoral_neck, trochanter, femoral_shaft, distal_femur]}
leg: {in: limbs, means: "leg, thigh, calf", holds: [femur, tibia, fibula, leg_artery, leg_vein]}
knee: {in: joint, parts: [patellofemoral_joint, tibiofemoral_joint], holds: [distal_femur, tibial_plateau, cartilage, bursa]}
meniscus: {in: knee, parts: [medial_meniscus, lateral_meniscus]}
cruciate_ligament: {in: [knee, ligament], parts: [anterior_cruciate_ligament, posterior_cruciate_ligament]}
collateral_ligament: {in: [ligament, knee], parts: [medial_collateral_ligament, lateral_collateral_ligament]}
extensor_mechanism: {in: [knee, tendon], parts: [patellar_tendon, quadriceps_tendon]}
patella: {in: [knee, bone], near: [patellofemoral_joint]}
tibia: {in: bone, parts: [tibial_plateau, tibial_shaft, distal_tibia]}
fibula: {in: bone, parts: [fibular_head, fibular_shaft, distal_fibula]}
ankle: {in: joint, holds: [distal_tibia, distal_fibula, talus, cartilage], near: [foot]}
ankle_ligament: {in: [ankle, ligament], parts: [talofibular_ligament, deltoid_ligament, syndesmosis]}
achilles_tendon: {in: [tendon, ankle]}
ankle_tendon: {in: [tendon, ankle], parts: [peroneal_tendon, tibialis_tendon]}
plantar_fascia: {in: soft_tissue}
foot: {in: [joint, bone], places: [digit], parts: [talus, calcaneus, midfoot, metatarsal, toe]}

vessels: {}
artery: {in: vessels, means: "arteries, one that is not listed", everywhere: true}
aorta: {in: artery, parts: [thoracic_aorta, ascending_aorta, aortic_arch, descending_aorta, abdominal_aorta], everywhere: true}
pulmonary_artery: {in: vessels, means: "pulmonary arteries, pulmonary vessels"}
coronary_artery: {in: artery, parts: [left_main, anterior_descending, circumflex, right_coronary]}
subclavian_artery: {in: artery, means: "subclavian artery, brachiocephalic, axillary and arm arteries"}
carotid_artery: {in: artery, parts: [common_carotid, internal_carotid, external_carotid]}
vertebral_artery: {in: artery, near: [basilar_artery]}
cerebral_artery: {in: artery, parts: [middle_cerebral_artery, anterior_cerebral_artery, posterior_cerebral_artery, communicating_artery, basilar_artery], near: [internal_carotid]}
mesenteric_artery: {in: artery, means: "mesenteric arteries, celiac trunk, splenic and hepatic arteries"}
renal_artery: {in: artery}
iliac_artery: {in: artery}
leg_artery: {in: artery, parts: [femoral_artery, popliteal_artery, calf_artery]}
vein: {in: vessels, means: "veins, one that is not listed", everywhere: true}
vena_cava: {in: vein, means: "vena cava, superior (upper) or inferior (lower)"}
portal_vein: {in: vein, means: "portal vein, splenic, mesenteric and hepatic veins"}
venous_sinus: {in: vein, means: "dural venous sinus, cerebral veins"}
arm_vein: {in: vein, means: "neck or arm vein, jugular, subclavian"}
leg_vein: {in: vein, parts: [iliac_vein, femoral_vein, popliteal_vein, calf_vein, saphenous_vein]}

breast: {places: [clock], parts: [nipple]}

# More about some parts. An entry with a part's name adds to that part.
thoracic_aorta: {holds: [ascending_aorta, aortic_arch, descending_aorta]}
ascending_aorta: {means: "ascending aorta, aortic root"}
cardiac_ventricle: {holds: [myocardium]}
renal_pelvis: {means: "renal pelvis, calyces, collecting system"}
pancreatic_head: {means: "pancreatic head, uncinate process, neck"}
groin: {means: "groin, inguinal and femoral canals"}
white_matter: {means: "white matter, centrum semiovale, corona radiata", near: [frontal_lobe, parietal_lobe, temporal_lobe, occipital_lobe, basal_ganglia]}
basal_ganglia: {means: "basal ganglia, internal capsule"}
mca_territory: {means: "middle cerebral artery territory", near: [middle_cerebral_artery], holds: [frontal_lobe, parietal_lobe, temporal_lobe, insula, basal_ganglia]}
aca_territory: {means: "anterior cerebral artery territory", near: [anterior_cerebral_artery], holds: [frontal_lobe]}
pca_territory: {means: "posterior cerebral artery territory", near: [posterior_cerebral_artery], holds: [occipital_lobe, thalamus]}
humeral_head: {means: "proximal humerus, head, neck, tuberosities"}
distal_tibia: {means: "distal tibia, medial and posterior malleoli"}
distal_fibula: {means: "distal fibula, lateral malleolus"}
trochanter: {near: [femoral_neck]}
talofibular_ligament: {means: "lateral ankle ligaments, talofibular, calcaneofibular"}
anterior_descending: {means: "left anterior descending artery, diagonal branches"}
circumflex: {means: "circumflex artery, marginal branches"}
right_coronary: {means: "right coronary artery"}
left_main: {means: "left main coronary artery"}
sacrum: {means: "sacrum, coccyx"}
