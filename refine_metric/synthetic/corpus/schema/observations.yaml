# What a finding can be. Model-written.
#
#   significance  1 incidental, 2 minor, 3 actionable, 4 urgent; `at` gives it by site
#   means         the name that explanations use, then others that clinicians use for it
#   site          the one site where it occurs. Without it, the reader says where
#   usual         where it is when a report does not say: the first in the report's own region
#   parent        less specific names for the same thing
#   signs         findings that support it: free beside it, partial credit in its place
#   near          findings that overlap with it: partial credit in either direction
#   alike         names that clinicians use for the same picture: nearly full credit
#   misplaced     a device's significance in the wrong place, if not 4. Level 5 can kill
#   points        its side is a direction, and says nothing of the side of its cause
#   standalone    it never takes its site from the sentence before
#   roams         it matches across sites, and another site is a location error. So does a `device`
#   unlisted      it stands for all that has no name here, and matches by embedding alone
#
# An observation inherits its ancestors' signs. A relation holds within an organ, unless both of
# its ends have a `site`.

# Lesions
abnormality: {significance: 2, means: "abnormality, abnormal signal, density or echotexture that has no better name, heterogeneity"}
lesion: {significance: 3, parent: abnormality, means: "lesion, focus, focal area of other density or signal, space-occupying lesion"}
nodule: {significance: 3, parent: [lesion, opacity], usual: [lung], means: "nodule, nodular opacity, density or shadow", near: [mass], at: {thyroid: 2, adrenal: 2}}
mass: {significance: 4, parent: [lesion, opacity], usual: [lung], means: "mass, mass-like opacity, expansive or tissue formation; any lesion of the lung", at: {breast: 3}}
cyst: {significance: 1, parent: lesion, usual: [lung], means: "cyst, cystic lesion or change, ganglion, follicle", near: [bulla, mass], at: {lung: 2, pancreas: 3, adnexa: 2, intracranial: 2}}
tumor: {significance: 4, parent: lesion, usual: [lung], means: "tumor, neoplasm of unstated nature", signs: [mass, nodule, thickening, enhancement, abnormality], alike: [mass, malignancy]}
malignancy: {significance: 4, parent: tumor, usual: [lung], means: "malignancy, cancer, carcinoma, sarcoma, glioma, recurrence", alike: [mass], signs: [invasion, necrosis, restriction, distortion, lytic_lesion]}
metastasis: {significance: 4, parent: malignancy, usual: [lung], means: "metastasis, secondary deposit, carcinomatosis", signs: [sclerotic_lesion]}
lymphoma: {significance: 4, parent: malignancy, roams: true, means: "lymphoma", signs: [adenopathy, mediastinal_mass, wide_mediastinum]}
benign_tumor: {significance: 2, parent: lesion, means: "benign tumor, hamartoma, focal nodular hyperplasia, osteoma, enchondroma, fibroma", signs: [mass, nodule], near: [tumor]}
hemangioma: {significance: 1, parent: benign_tumor, means: "hemangioma"}
adenoma: {significance: 2, parent: benign_tumor, means: "adenoma, fibroadenoma", at: {pituitary: 3}}
lipoma: {significance: 1, parent: benign_tumor, means: "fatty tumor, lipoma, angiomyolipoma, myelolipoma, dermoid"}
fibroid: {significance: 2, parent: benign_tumor, site: uterus, means: "fibroid, leiomyoma, myoma"}
meningioma: {significance: 3, parent: benign_tumor, site: intracranial, means: "meningioma", signs: [enhancement]}
nerve_tumor: {significance: 3, parent: benign_tumor, means: "nerve sheath tumor, schwannoma, neurofibroma, neuroma"}
polyp: {significance: 2, parent: lesion, means: "polyp, polypoid lesion", near: [cyst, thickening, nodule], at: {sinus: 1}}
granuloma: {significance: 1, parent: nodule, usual: [lung], means: "granuloma, calcified or calcific nodule", near: [calcification]}
invasion: {significance: 4, means: "invasion, infiltration or encasement by a tumor, extension through a capsule"}
necrosis: {significance: 3, means: "necrosis, osteonecrosis, avascular or fat necrosis", at: {breast: 1}}
enhancement: {significance: 3, parent: abnormality, means: "abnormal enhancement, contrast uptake, non-mass enhancement, hyperemia, increased Doppler flow"}
restriction: {significance: 3, parent: abnormality, means: "restricted diffusion"}
calcification: {significance: 1, usual: [lung], means: "calcification, ossification", near: [calculus], at: {pericardium: 2, breast: 2}}
microcalcification: {significance: 3, parent: calcification, means: "microcalcifications"}
calculus: {significance: 2, parent: calcification, means: "calculus, stone, lithiasis, appendicolith", at: {ureter: 3, bile_duct: 3}}
distortion: {significance: 2, usual: [lung], means: "architectural distortion, retraction", at: {breast: 3}}
scarring: {significance: 1, parent: [opacity, abnormality], usual: [lung], means: "scarring, scar, sequela change, fibrotic band, focal fibrosis, adhesion", signs: [distortion]}
radiation_change: {significance: 2, parent: [opacity, abnormality], usual: [lung], means: "radiation change, post-radiation change or fibrosis", signs: [scarring, volume_loss, distortion]}

# Size and shape
enlargement: {significance: 2, means: "enlargement, hypertrophy or hyperplasia of an organ", near: [dilatation, thickening]}
atrophy: {significance: 2, means: "atrophy, small size, thinning, loss of bulk, involution, hypoplasia", signs: [dilatation], near: [variant]}
dilatation: {significance: 2, means: "dilatation, distension, ectasia, widening", at: {bile_duct: 3, pancreas: 3, ureter: 3}}
thickening: {significance: 2, means: "thickening, of a wall, mucosa, ligament or gland", at: {sinus: 1, nose: 1, bowel: 3}}
stenosis: {significance: 3, means: "stenosis, narrowing, stricture", near: [compression, occlusion], at: {foramen: 2, joint: 1}}
occlusion: {significance: 4, means: "occlusion, of a vessel, graft or duct; absent flow", near: [thrombus]}
obstruction: {significance: 4, means: "obstruction, of bowel, urine or bile; transition point", signs: [dilatation, air_fluid_level, stenosis], alike: [occlusion]}
compression: {significance: 3, means: "compression, impingement, indentation or contact, entrapment, neurovascular conflict", at: {spinal_cord: 4, spinal_canal: 2}}
deviation: {significance: 2, means: "displacement, deviation, extrusion, prolapse or descent of an organ", at: {nose: 1}, points: true}
deformity: {significance: 1, means: "deformity, irregular contour, dysplasia, valgus, varus, remodeling"}
tortuosity: {significance: 1, means: "tortuosity, elongation, kinking, unfolding"}
variant: {significance: 1, means: "anatomical variant, congenital anomaly, accessory spleen or ossicle, duplication, transitional vertebra", standalone: true}
hernia: {significance: 2, means: "hernia", standalone: true}
diverticulum: {significance: 1, means: "diverticulum, diverticulosis", standalone: true}
defect: {significance: 2, means: "defect, gap, dehiscence, absence"}
torsion: {significance: 4, means: "torsion, volvulus, whirl sign"}
fistula: {significance: 3, means: "fistula, sinus tract"}
dysfunction: {significance: 3, means: "impaired function, hypokinesia, low ejection fraction, strain, delayed emptying, residual urine"}
reflux: {significance: 2, means: "reflux, regurgitation, incompetence"}

# Fluid, blood and gas
fluid: {significance: 2, usual: [pleura], means: "fluid, effusion, free fluid", near: [collection], at: {sinus: 1, ear: 1}}
collection: {significance: 3, parent: lesion, means: "fluid collection, seroma, hygroma, pseudocyst, lymphocele, biloma", near: [cyst]}
opacification: {significance: 1, means: "opacification, of a sinus or air cells", near: [fluid, thickening]}
edema: {significance: 2, parent: abnormality, usual: [lung], means: "edema, marrow edema, swelling, anasarca", near: [stranding], at: {brain: 3}}
hemorrhage: {significance: 4, usual: [lung, intracranial], means: "hemorrhage, hematoma, blood", signs: [collection, fluid, lesion, abnormality], near: [contusion], at: {soft_tissue: 2}}
extravasation: {significance: 4, parent: hemorrhage, means: "active leak, contrast extravasation, endoleak"}
microbleed: {significance: 2, parent: hemorrhage, means: "microbleeds, hemosiderin, siderosis"}
gas: {significance: 3, means: "gas, air where there should be none, pneumatosis, pneumobilia"}
air_fluid_level: {significance: 3, usual: [lung], means: "air-fluid level", at: {sinus: 2}}
contents: {significance: 1, means: "retained contents, sludge, debris, secretions, stool burden"}
fatty_change: {significance: 2, means: "fatty change, steatosis, fatty infiltration or replacement", signs: [abnormality]}

# Inflammation
inflammation: {significance: 3, parent: abnormality, usual: [lung], means: "inflammation, any -itis that has no name of its own, Crohn disease", signs: [stranding, thickening, dilatation, enlargement, edema, fluid, enhancement, opacification], at: {sinus: 2, ear: 2, joint: 2, soft_tissue: 2}}
infection: {significance: 3, parent: abnormality, usual: [lung], means: "infection, osteomyelitis, discitis, septic arthritis, cellulitis", signs: [stranding, edema, enhancement, erosion], near: [inflammation], at: {bone: 4, intracranial: 4}}
abscess: {significance: 4, parent: infection, usual: [lung], means: "abscess, phlegmon, necrotizing infection", signs: [collection, cavity, air_fluid_level, gas, restriction, lesion]}
tuberculosis: {significance: 4, parent: infection, usual: [lung], means: "tuberculosis, mycobacterial infection", signs: [cavity, miliary, adenopathy, tree_in_bud]}
fungal: {significance: 3, parent: infection, usual: [lung], means: "fungal infection, aspergilloma, mycetoma", signs: [cavity]}
stranding: {significance: 2, parent: abnormality, means: "fat stranding, haziness or infiltration of fat"}
ulcer: {significance: 3, means: "ulcer, penetrating ulcer"}
erosion: {significance: 3, means: "erosion, cortical destruction", near: [lytic_lesion]}

# Injury
injury: {significance: 3, means: "injury, sprain, strain, traumatic change", signs: [edema, abnormality, thickening]}
contusion: {significance: 3, parent: injury, usual: [lung], means: "contusion, bruise", at: {brain: 4, limbs: 2}}
tear: {significance: 3, parent: injury, means: "tear, rupture, laceration, perforation, annular fissure", signs: [defect], at: {abdomen: 4, vessels: 4, spine: 1}}
fracture: {significance: 3, parent: injury, usual: [bone], means: "fracture, vertebral compression, wedging or height loss, healed rib deformity, pars defect", near: [deformity], at: {femur: 4, skull: 4, cervical_spine: 4}}
dislocation: {significance: 3, means: "dislocation, subluxation, separation, diastasis, malalignment"}
foreign_body: {significance: 3, roams: true, means: "foreign body, bullet, shrapnel, swallowed or inhaled object"}

# Vessels
atherosclerosis: {significance: 1, parent: calcification, usual: [artery], means: "atherosclerosis, plaque, calcification of an artery", at: {coronary_artery: 2, carotid_artery: 2}, standalone: true}
aneurysm: {significance: 4, parent: dilatation, usual: [artery], means: "aneurysm, pseudoaneurysm, aneurysmal dilatation"}
dissection: {significance: 4, usual: [artery], means: "dissection, intimal flap, intramural hematoma, traumatic injury of a vessel", signs: [dilatation]}
thrombus: {significance: 4, means: "thrombus, thrombosis, embolus, filling defect in a vessel", at: {aorta: 2}}
varices: {significance: 2, means: "varices, varicose veins, collaterals, varicocele", near: [dilatation]}
malformation: {significance: 3, parent: lesion, means: "vascular malformation, cavernoma, developmental venous anomaly, arteriovenous fistula"}
infarct: {significance: 4, usual: [lung, brain], means: "infarct, ischemic stroke or lesion, lacune", signs: [restriction, lesion, abnormality, edema, gliosis], alike: [ischemia]}
ischemia: {significance: 4, means: "ischemia, hypoperfusion, perfusion defect, penumbra", signs: [abnormality, restriction, lesion]}

# Lymph nodes
node: {significance: 1, roams: true, means: "lymph nodes, small, reactive or merely measured"}
adenopathy: {significance: 3, parent: node, roams: true, means: "lymphadenopathy, enlarged, suspicious or metastatic nodes"}
calcified_node: {significance: 1, roams: true, means: "calcified lymph nodes, hilar or mediastinal calcification", near: [granuloma, calcification, node]}

# Abdomen and pelvis
cirrhosis: {significance: 3, site: liver, means: "cirrhosis, chronic liver disease, nodular liver", signs: [deformity, abnormality, atrophy]}
portal_hypertension: {significance: 3, site: abdomen, means: "portal hypertension", signs: [varices, splenomegaly, ascites]}
ileus: {significance: 3, site: bowel, means: "ileus", signs: [dilatation, air_fluid_level], near: [obstruction]}
intussusception: {significance: 4, site: bowel, means: "intussusception"}
kidney_disease: {significance: 2, site: kidney, means: "renal parenchymal disease, nephropathy, poor corticomedullary differentiation", signs: [abnormality, atrophy]}
endometriosis: {significance: 3, means: "endometriosis, endometrioma", signs: [cyst, nodule, thickening, lesion, scarring]}
adenomyosis: {significance: 2, means: "adenomyosis, adenomyomatosis", signs: [thickening, abnormality, cyst, enlargement]}
polycystic: {significance: 2, parent: cyst, means: "polycystic change, of the ovaries, kidneys or liver", signs: [enlargement]}

# Brain
small_vessel_disease: {significance: 1, site: brain, means: "small vessel disease, leukoaraiosis, microangiopathy, vascular leukoencephalopathy", signs: [lesion, abnormality, gliosis]}
demyelination: {significance: 3, means: "demyelination, multiple sclerosis plaques", signs: [lesion, abnormality]}
gliosis: {significance: 2, parent: abnormality, means: "gliosis, encephalomalacia, porencephaly, myelomalacia, hippocampal sclerosis", alike: [scarring]}
mass_effect: {significance: 3, site: intracranial, means: "mass effect, effaced sulci, cisterns or ventricles"}
midline_shift: {significance: 4, site: intracranial, parent: mass_effect, means: "midline shift", near: [brain_herniation]}
brain_herniation: {significance: 4, site: intracranial, parent: mass_effect, means: "brain herniation, subfalcine, uncal or tonsillar"}
hydrocephalus: {significance: 4, site: brain_ventricle, means: "hydrocephalus", signs: [dilatation], alike: [ventriculomegaly]}
empty_sella: {significance: 1, site: pituitary, means: "empty sella"}

# Spine and joints
degenerative: {significance: 1, means: "degenerative change, osteoarthritis, spondylosis, disc disease, Modic change, mucoid degeneration", signs: [osteophyte, space_loss, sclerotic_lesion, chondral_loss, cyst, abnormality], standalone: true}
osteophyte: {significance: 1, parent: degenerative, means: "osteophytes, spur, enthesophyte", standalone: true, alike: [degenerative]}
space_loss: {significance: 1, parent: degenerative, means: "narrowed joint or disc space, disc desiccation, vacuum phenomenon"}
chondral_loss: {significance: 2, parent: degenerative, means: "cartilage loss, chondropathy, chondromalacia, osteochondral lesion"}
tendinopathy: {significance: 2, means: "tendinopathy, tendinosis, tendinitis, enthesopathy, fasciitis", signs: [thickening, abnormality], near: [inflammation, degenerative]}
loose_body: {significance: 2, means: "loose body"}
disc_bulge: {significance: 1, site: spine, means: "disc bulge, disc-osteophyte complex", near: [disc_herniation, degenerative]}
disc_herniation: {significance: 3, site: spine, means: "disc herniation, protrusion, extrusion, sequestration"}
schmorl: {significance: 1, site: spine, parent: degenerative, means: "Schmorl node"}
listhesis: {significance: 2, site: spine, means: "spondylolisthesis, anterolisthesis, retrolisthesis"}
straightening: {significance: 1, site: spine, means: "altered lordosis, straightening, reversal"}
syrinx: {significance: 3, site: spinal_cord, means: "syrinx, syringomyelia"}
ankylosis: {significance: 1, usual: [spine], means: "ankylosis, DISH, ankylosing spondylitis, syndesmophytes, bony fusion", near: [degenerative], standalone: true}
osteopenia: {significance: 2, usual: [bone], means: "osteopenia, osteoporosis, demineralization", standalone: true}
lytic_lesion: {significance: 4, parent: lesion, usual: [bone], means: "lytic lesion, lucent or destructive bone lesion, myeloma"}
sclerotic_lesion: {significance: 2, parent: lesion, usual: [bone], means: "sclerotic lesion, bone island, sclerosis, hyperostosis"}
periosteal_reaction: {significance: 2, means: "periosteal reaction, callus"}

# Breast
asymmetry: {significance: 2, means: "asymmetry, focal or global", near: [mass]}
dense_breast: {significance: 1, site: breast, means: "dense breast tissue, density C or D"}
fibrocystic: {significance: 1, site: breast, means: "fibrocystic change, mastopathy", signs: [cyst]}

# Surgery
postsurgical: {significance: 1, roams: true, means: "postsurgical change, repair, anastomosis, craniotomy, laminectomy, stoma", signs: [clips, sutures, sternotomy]}
resection: {significance: 2, parent: postsurgical, means: "resection, any -ectomy, surgical absence, amputation", signs: [clips, sutures]}
transplant: {significance: 2, parent: postsurgical, means: "transplant", signs: [sternotomy, clips]}
procedure: {significance: 2, means: "image-guided procedure, biopsy, injection, aspiration, embolization or angioplasty that this report performs", standalone: true}

# Lungs and airways
opacity: {significance: 3, site: lung, means: "opacity, density, shadowing, haziness, opacification or impaired aeration of the lung", signs: [obscured_border]}
airspace: {significance: 3, site: lung, parent: opacity, means: "airspace disease, consolidation, infiltrate, alveolar opacity", signs: [air_bronchogram], near: [ground_glass, atelectasis]}
pneumonia: {significance: 4, site: lung, parent: lung_infection, means: "pneumonia, bronchopneumonia, viral or COVID pneumonia", signs: [airspace, ground_glass, air_bronchogram, tree_in_bud, halo, crazy_paving], near: [aspiration, pneumonitis], alike: [airspace, lung_infection, aspiration]}
aspiration: {significance: 3, site: lung, parent: opacity, means: "aspiration", signs: [airspace]}
septic_emboli: {significance: 4, site: lung, parent: lung_infection, means: "septic emboli", signs: [nodule, cavity]}
ground_glass: {significance: 3, site: lung, parent: opacity, means: "ground-glass opacity"}
whiteout: {significance: 4, site: lung, parent: opacity, means: "white-out, complete opacification of a hemithorax", near: [effusion, collapse]}
linear_opacity: {significance: 2, site: lung, parent: opacity, means: "linear opacity, linear, streaky, band-like or strandy opacity"}
atelectasis: {significance: 2, site: lung, parent: opacity, means: "atelectasis, subsegmental, discoid or compressive atelectasis", signs: [linear_opacity, volume_loss, elevated_diaphragm], near: [lung_scarring]}
collapse: {significance: 4, site: lung, parent: atelectasis, means: "collapse, lobar or whole-lung collapse", signs: [mediastinal_shift, tracheal_deviation, fissure_displacement, hilar_retraction]}
volume_loss: {significance: 2, site: lung, means: "volume loss, volume loss of a lobe or one lung", signs: [elevated_diaphragm, mediastinal_shift, hilar_retraction, fissure_displacement]}
ards: {significance: 4, site: lung, parent: opacity, means: "ARDS, diffuse alveolar damage", signs: [airspace, ground_glass], near: [pulmonary_edema]}
interstitial: {significance: 3, site: lung, parent: opacity, means: "interstitial opacities, prominent or coarse interstitial markings, reticular or reticulonodular pattern", near: [lung_markings]}
ild: {significance: 3, site: lung, parent: interstitial, means: "interstitial lung disease, chronic interstitial change", signs: [honeycombing, ground_glass]}
fibrosis: {significance: 3, site: lung, parent: ild, means: "pulmonary fibrosis, UIP, fibrotic lung disease", signs: [distortion, low_volumes, bronchiectasis], alike: [ild]}
honeycombing: {significance: 3, site: lung, parent: interstitial, means: "honeycombing"}
kerley: {significance: 3, site: lung, parent: interstitial, means: "septal thickening, Kerley lines, interlobular septal thickening"}
sarcoidosis: {significance: 3, site: chest, means: "sarcoidosis", signs: [adenopathy, hilar_enlargement, interstitial]}
pneumoconiosis: {significance: 3, site: lung, parent: ild, means: "pneumoconiosis, silicosis, asbestosis", signs: [nodule, pleural_plaque]}
lymphangitic: {significance: 4, site: lung, parent: metastasis, means: "lymphangitic carcinomatosis", signs: [interstitial, kerley]}
lung_markings: {significance: 2, site: lung, means: "prominent lung markings, increased or prominent bronchovascular markings", near: [congestion, crowding, bronchial_thickening]}
chronic_lung: {significance: 2, site: lung, means: "chronic lung changes, senescent changes, unspecified chronic lung disease", near: [ild, emphysema, lung_scarring, interstitial]}
granulomatous: {significance: 1, site: chest, means: "old granulomatous disease", signs: [granuloma, calcified_node, calcification], alike: [granuloma]}
miliary: {significance: 4, site: lung, parent: nodule, means: "miliary pattern, innumerable micronodules"}
tree_in_bud: {significance: 3, site: lung, parent: nodule, means: "tree-in-bud nodularity, tree-in-bud or centrilobular nodularity"}
cavity: {significance: 4, site: lung, means: "cavity, cavitary lesion, cavitation", signs: [air_fluid_level, lung_mass], near: [cyst]}
bulla: {significance: 2, site: lung, means: "bulla, bleb, bullous change", signs: [lucency]}
emphysema: {significance: 3, site: lung, means: "emphysema, COPD, obstructive lung disease", signs: [hyperinflation, flat_diaphragm, lucency, bulla, barrel_chest, oligemia], alike: [hyperinflation]}
hyperinflation: {significance: 2, site: lung, means: "hyperinflation, hyperexpansion, large lung volumes", signs: [flat_diaphragm, barrel_chest, lucency]}
lucency: {significance: 2, site: lung, means: "hyperlucent lung, focal lucency"}
low_volumes: {significance: 1, site: lung, means: "low lung volumes, hypoinflation, shallow inspiration", signs: [crowding]}
crowding: {significance: 1, site: lung, means: "bronchovascular crowding"}
air_bronchogram: {significance: 2, site: lung, means: "air bronchograms"}
fissure_displacement: {significance: 2, site: lung, means: "displaced fissure, displaced or bulging fissure"}
azygos_lobe: {significance: 1, site: lung, means: "azygos lobe, azygos lobe or fissure, accessory fissure"}
pneumonectomy: {significance: 3, site: lung, parent: lung_resection, means: "pneumonectomy", signs: [whiteout, mediastinal_shift]}
rds: {significance: 4, site: lung, parent: opacity, means: "neonatal respiratory distress syndrome, surfactant deficiency", signs: [ground_glass, low_volumes, air_bronchogram]}
ttn: {significance: 3, site: lung, parent: opacity, means: "transient tachypnea of the newborn, retained fetal lung fluid", signs: [interstitial, fissure_thickening, linear_opacity]}
bpd: {significance: 3, site: lung, parent: chronic_lung, means: "bronchopulmonary dysplasia, chronic lung disease of prematurity", signs: [interstitial, hyperinflation, cyst]}
airways_disease: {significance: 2, site: bronchus, means: "airways disease, bronchitis, bronchiolitis, reactive or small airways disease, asthma, viral airways illness", signs: [bronchial_thickening, hyperinflation, lung_markings, mosaic, air_trapping]}
mucus_plug: {significance: 3, site: bronchus, means: "mucus plugging, mucus plugging or impaction", near: [airway_obstruction]}
mosaic: {significance: 2, site: lung, means: "mosaic attenuation, mosaic perfusion", near: [air_trapping, ground_glass]}
air_trapping: {significance: 2, site: lung, means: "air trapping", near: [hyperinflation]}
crazy_paving: {significance: 3, site: lung, parent: ground_glass, means: "crazy paving", signs: [kerley]}
halo: {significance: 2, site: lung, means: "halo sign, reversed halo", near: [ground_glass]}

# Pleura, heart and mediastinum
loculated_effusion: {significance: 3, site: pleura, parent: effusion, means: "loculated pleural effusion"}
empyema: {significance: 4, site: pleura, parent: effusion, means: "empyema", signs: [loculated_effusion, air_fluid_level]}
blunting: {significance: 2, site: pleura, means: "blunted costophrenic angle"}
meniscus: {significance: 2, site: pleura, means: "meniscus sign"}
fissure_thickening: {significance: 2, site: pleura, means: "thickened fissure, fluid in a fissure"}
pneumothorax: {significance: 4, site: pleura, means: "pneumothorax, pleural air", signs: [pleural_line, deep_sulcus, lucency]}
tension: {significance: 4, site: pleura, parent: pneumothorax, means: "tension pneumothorax, tension physiology", signs: [mediastinal_shift, tracheal_deviation, flat_diaphragm, collapse]}
hydropneumothorax: {significance: 4, site: pleura, parent: pneumothorax, means: "hydropneumothorax, hemopneumothorax", signs: [air_fluid_level, effusion]}
pleural_line: {significance: 3, site: pleura, means: "visceral pleural line, absent peripheral lung markings"}
deep_sulcus: {significance: 3, site: pleura, means: "deep sulcus sign"}
apical_cap: {significance: 1, site: pleura, parent: pleural_thickening, means: "apical pleural thickening, apical cap"}
pleural_plaque: {significance: 2, site: pleura, parent: pleural_thickening, means: "pleural plaque, pleural calcification, asbestos-related pleural disease"}
heart_failure: {significance: 4, site: heart, means: "congestive heart failure, fluid or volume overload", signs: [pulmonary_edema, congestion, cardiomegaly, effusion, kerley], alike: [pulmonary_edema]}
dextrocardia: {significance: 2, site: heart, means: "dextrocardia, situs inversus"}
congenital_heart: {significance: 3, site: heart, means: "congenital heart disease, shunt, boot-shaped heart", signs: [cardiomegaly, congestion]}
fat_pad: {significance: 1, site: mediastinum, means: "fat pad, epicardial or cardiophrenic fat pad, mediastinal fat"}
cabg: {significance: 2, site: heart, parent: postsurgical, means: "coronary artery bypass grafting, CABG", signs: [sternotomy, clips]}
valve_prosthesis: {significance: 2, site: heart, parent: device, means: "prosthetic valve, valve replacement, TAVR, annuloplasty ring, mitral clip", signs: [sternotomy], device: true}
congestion: {significance: 3, site: lung, means: "pulmonary vascular congestion, venous hypertension, cephalization, prominent or indistinct vasculature, plethora"}
pulmonary_hypertension: {significance: 3, site: pulmonary_artery, means: "pulmonary arterial hypertension", signs: [pulmonary_artery, hilar_enlargement, oligemia]}
oligemia: {significance: 2, site: lung, means: "oligemia, attenuated or pruned vessels"}
coarctation: {significance: 3, site: aorta, means: "aortic coarctation, rib notching"}
mediastinal_contour: {significance: 3, site: mediastinum, means: "abnormal mediastinal contour, paratracheal fullness, thickened or obscured stripe", near: [wide_mediastinum]}
wide_mediastinum: {significance: 3, site: mediastinum, means: "wide mediastinum, widened or prominent mediastinum"}
obscured_border: {significance: 2, site: chest, means: "obscured border, obscured heart border or hemidiaphragm, silhouette sign"}
hilar_retraction: {significance: 2, site: hilum, means: "displaced hilum, elevated, depressed or retracted hilum"}
hiatal_hernia: {significance: 2, site: esophagus, means: "hiatal hernia, intrathoracic stomach", signs: [air_fluid_level]}
cardiomyopathy: {significance: 3, site: heart, means: "cardiomyopathy", signs: [cardiomegaly, dysfunction, thickening, enhancement]}

# Diaphragm and chest wall
elevated_diaphragm: {significance: 2, site: diaphragm, means: "elevated hemidiaphragm", near: [eventration]}
eventration: {significance: 1, site: diaphragm, means: "eventration, diaphragmatic eventration or hump", alike: [elevated_diaphragm]}
flat_diaphragm: {significance: 2, site: diaphragm, means: "flat diaphragm, flattened or depressed diaphragm"}
tenting: {significance: 1, site: diaphragm, means: "diaphragmatic tenting, juxtaphrenic peak"}
diaphragm_paralysis: {significance: 3, site: diaphragm, means: "diaphragmatic paralysis, phrenic nerve palsy", signs: [elevated_diaphragm]}
interposition: {significance: 1, site: colon, means: "colonic interposition, Chilaiditi sign"}
contrast: {significance: 1, means: "retained contrast, retained contrast or barium", roams: true}
flail_chest: {significance: 4, site: rib, parent: rib_fracture, means: "flail chest or segment"}
scoliosis: {significance: 1, site: spine, means: "scoliosis, spinal curvature, kyphoscoliosis", near: [kyphosis]}
kyphosis: {significance: 1, site: spine, means: "exaggerated thoracic kyphosis"}
pectus: {significance: 1, site: chest_wall, parent: deformity, means: "pectus deformity, pectus excavatum or carinatum"}
barrel_chest: {significance: 1, site: chest_wall, means: "barrel chest, increased AP diameter or retrosternal airspace"}
thoracotomy: {significance: 1, site: chest_wall, parent: postsurgical, means: "thoracotomy, rib resection, thoracoplasty"}
nipple_shadow: {significance: 1, site: chest, means: "nipple shadow", near: [nodule]}

# Devices
device: {significance: 2, device: true, means: "a device, unnamed lines, tubes, catheter or support devices"}
ett: {significance: 3, device: true, parent: device, means: "endotracheal tube, intubation", near: [tracheostomy], misplaced: 5}
tracheostomy: {significance: 3, device: true, parent: device, means: "tracheostomy tube", misplaced: 5}
enteric_tube: {significance: 3, device: true, parent: device, means: "enteric tube, nasogastric, orogastric, enteric, Dobhoff or feeding tube", misplaced: 5}
gastrostomy: {significance: 1, device: true, parent: device, means: "gastrostomy, gastrostomy or PEG tube"}
central_line: {significance: 3, device: true, parent: device, means: "central venous catheter, jugular or subclavian line, sheath"}
picc: {significance: 3, device: true, parent: central_line, means: "PICC, peripherally inserted central catheter, midline", near: [port]}
port: {significance: 2, device: true, parent: central_line, means: "chest port, Port-a-Cath, MediPort", near: [dialysis_catheter]}
dialysis_catheter: {significance: 3, device: true, parent: central_line, means: "dialysis catheter, permcath"}
swan_ganz: {significance: 3, device: true, parent: central_line, means: "pulmonary artery catheter, Swan-Ganz or pulmonary artery catheter"}
umbilical_line: {significance: 3, device: true, parent: device, means: "umbilical catheter, umbilical venous or arterial catheter"}
chest_tube: {significance: 3, device: true, parent: device, means: "chest tube, pleural drain, pigtail or pleural catheter", near: [drain]}
drain: {significance: 2, device: true, parent: device, means: "drain, mediastinal, pericardial or surgical drain"}
pacemaker: {significance: 2, device: true, parent: device, means: "pacemaker, pacing device or wires, cardiac conduction device", near: [defibrillator]}
defibrillator: {significance: 2, device: true, parent: device, means: "ICD, AICD, implanted defibrillator, CRT-D"}
loop_recorder: {significance: 1, device: true, parent: device, means: "implantable loop recorder"}
assist_device: {significance: 3, device: true, parent: device, means: "ventricular assist device, LVAD, Impella"}
balloon_pump: {significance: 3, device: true, parent: device, means: "intra-aortic balloon pump", misplaced: 5}
ecmo: {significance: 3, device: true, parent: device, means: "ECMO cannula", misplaced: 5}
occluder: {significance: 1, device: true, parent: device, means: "septal occluder, atrial appendage clip or closure device"}
stent: {significance: 1, device: true, parent: device, means: "vascular stent, coronary stent, TIPS"}
aortic_graft: {significance: 2, device: true, parent: stent, means: "aortic stent graft, aortic repair"}
luminal_stent: {significance: 2, device: true, parent: device, means: "luminal stent, esophageal, airway, biliary or ureteric stent, endobronchial valve"}
ivc_filter: {significance: 1, device: true, parent: device, means: "vena cava filter"}
coils: {significance: 1, device: true, parent: device, means: "embolization coils, aneurysm clip, fiducial or biopsy marker"}
stimulator: {significance: 1, device: true, parent: device, means: "nerve stimulator, spinal, vagal or deep brain stimulator"}
vp_shunt: {significance: 1, device: true, parent: device, means: "ventricular shunt, shunt tubing, external ventricular drain"}
sternotomy: {significance: 1, device: true, parent: postsurgical, means: "median sternotomy, sternal wires"}
broken_hardware: {significance: 3, device: true, means: "broken hardware, fractured, loosened or migrated wire, lead or hardware"}
clips: {significance: 1, device: true, parent: postsurgical, means: "surgical clips", near: [sutures]}
sutures: {significance: 1, device: true, parent: postsurgical, means: "chain sutures, staple line, skin staples"}
hardware: {significance: 1, device: true, parent: device, means: "orthopedic hardware, plate, screws, anchors"}
spinal_hardware: {significance: 1, device: true, parent: hardware, means: "spinal fusion, rods or fixation"}
arthroplasty: {significance: 1, device: true, parent: hardware, means: "arthroplasty, joint prosthesis"}
cement: {significance: 1, device: true, parent: device, means: "bone cement, vertebroplasty, kyphoplasty"}
breast_implant: {significance: 1, device: true, parent: device, means: "breast implant, breast implant or tissue expander"}
gastric_band: {significance: 1, device: true, parent: device, means: "gastric band"}
other_device: {significance: 2, device: true, parent: device, means: "an unlisted device, another implanted device", unlisted: true}
urinary_catheter: {significance: 1, device: true, parent: device, means: "urinary catheter, Foley, suprapubic catheter"}
nephrostomy: {significance: 2, device: true, parent: drain, means: "nephrostomy"}
iud: {significance: 1, device: true, parent: device, means: "intrauterine device, pessary"}
mesh: {significance: 1, device: true, parent: postsurgical, means: "surgical mesh"}
graft: {significance: 2, device: true, parent: device, means: "vascular graft, bypass outside the heart, dialysis access", near: [stent]}

# Everything else
other: {significance: 2, unlisted: true, means: "an unlisted finding, another abnormality"}
