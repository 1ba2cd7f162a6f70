# The findings that the bundled model can name, grouped by organ. Model-written.
#
#   significance  1 incidental, 2 minor, 3 actionable, 4 urgent
#   means         the name that explanations use, then others that clinicians use for it
#   parent        a less specific name for the same thing
#   signs         findings that support it: free beside it, partial credit in its place
#   near          findings that overlap with it: partial credit in either direction
#
# A concept inherits its ancestors' signs. `other` and `other_device` stand for
# everything unlisted, and match by embedding alone.
lungs:
  opacity: {significance: 3, means: "opacity, density, shadowing, haziness, opacification, impaired aeration", signs: [obscured_border]}
  airspace: {significance: 3, parent: opacity, means: "airspace disease, consolidation, infiltrate, alveolar opacity", signs: [air_bronchogram], near: [ground_glass, atelectasis]}
  pneumonia: {significance: 4, parent: infection, means: "pneumonia, bronchopneumonia", signs: [airspace, ground_glass, air_bronchogram, tree_in_bud], near: [aspiration, pneumonitis]}
  infection: {significance: 3, parent: opacity, means: "infection, infectious process", signs: [airspace, interstitial, bronchial_thickening], near: [pneumonitis]}
  aspiration: {significance: 3, parent: opacity, means: "aspiration", signs: [airspace]}
  pneumonitis: {significance: 3, parent: opacity, means: "pneumonitis, inflammation, inflammatory process, drug reaction", signs: [airspace, ground_glass, interstitial]}
  tuberculosis: {significance: 4, parent: infection, means: "tuberculosis, mycobacterial infection", signs: [cavity, miliary, adenopathy]}
  fungal: {significance: 3, parent: infection, means: "fungal infection, aspergilloma, mycetoma", signs: [cavity]}
  abscess: {significance: 4, parent: infection, means: "lung abscess, necrotising infection", signs: [cavity, air_fluid_level]}
  septic_emboli: {significance: 4, parent: infection, means: "septic emboli", signs: [nodule, cavity]}
  ground_glass: {significance: 3, parent: opacity, means: "ground-glass opacity"}
  whiteout: {significance: 4, parent: opacity, means: "white-out, complete opacification of a hemithorax", near: [effusion, collapse]}
  linear_opacity: {significance: 2, parent: opacity, means: "linear opacity, linear, streaky, band-like or strandy opacity"}
  atelectasis: {significance: 2, parent: opacity, means: "atelectasis, subsegmental, discoid or compressive atelectasis", signs: [linear_opacity, volume_loss, elevated_diaphragm], near: [scarring]}
  collapse: {significance: 4, parent: atelectasis, means: "collapse, lobar or whole-lung collapse", signs: [mediastinal_shift, tracheal_deviation, fissure_displacement, hilar_retraction]}
  volume_loss: {significance: 2, means: "volume loss, volume loss of a lobe or one lung", signs: [elevated_diaphragm, mediastinal_shift, hilar_retraction, fissure_displacement]}
  scarring: {significance: 1, parent: opacity, means: "scarring, scar, focal fibrotic or pleuroparenchymal change", signs: [linear_opacity, volume_loss, distortion, hilar_retraction], near: [fibrosis, apical_cap]}
  distortion: {significance: 2, means: "architectural distortion"}
  edema: {significance: 4, parent: opacity, means: "pulmonary edema, interstitial or alveolar oedema", signs: [kerley, congestion, interstitial, airspace, ground_glass, bronchial_thickening, fissure_thickening]}
  ards: {significance: 4, parent: opacity, means: "ARDS, diffuse alveolar damage", signs: [airspace, ground_glass], near: [edema]}
  hemorrhage: {significance: 4, parent: opacity, means: "pulmonary hemorrhage", signs: [airspace, ground_glass], near: [contusion]}
  contusion: {significance: 3, parent: opacity, means: "pulmonary contusion or laceration", signs: [airspace]}
  infarct: {significance: 4, parent: opacity, means: "pulmonary infarct, Hampton hump", near: [embolism]}
  radiation_change: {significance: 2, parent: opacity, means: "radiation change, post-radiation change or fibrosis", signs: [scarring, volume_loss, distortion]}
  interstitial: {significance: 3, parent: opacity, means: "interstitial opacities, prominent or coarse interstitial markings, reticular or reticulonodular pattern", near: [lung_markings]}
  ild: {significance: 3, parent: interstitial, means: "interstitial lung disease, chronic interstitial change", signs: [honeycombing, ground_glass]}
  fibrosis: {significance: 3, parent: ild, means: "pulmonary fibrosis, UIP, fibrotic lung disease", signs: [distortion, low_volumes, bronchiectasis]}
  honeycombing: {significance: 3, parent: interstitial, means: "honeycombing"}
  kerley: {significance: 3, parent: interstitial, means: "Kerley lines, septal thickening"}
  sarcoidosis: {significance: 3, means: "sarcoidosis", signs: [adenopathy, hilar_enlargement, interstitial]}
  pneumoconiosis: {significance: 3, parent: ild, means: "pneumoconiosis, silicosis, asbestosis", signs: [nodule, pleural_plaque]}
  lymphangitic: {significance: 4, parent: metastasis, means: "lymphangitic carcinomatosis", signs: [interstitial, kerley]}
  lung_markings: {significance: 2, means: "prominent lung markings, increased or prominent bronchovascular markings", near: [congestion, crowding, bronchial_thickening]}
  chronic_lung: {significance: 2, means: "chronic lung changes, senescent changes, unspecified chronic lung disease", near: [ild, emphysema, scarring, interstitial]}
  nodule: {significance: 3, parent: opacity, means: "nodule, nodular opacity or density, coin lesion", near: [mass]}
  granuloma: {significance: 1, parent: nodule, means: "granuloma, calcified nodule", near: [lung_calcification]}
  granulomatous: {significance: 1, means: "old granulomatous disease", signs: [granuloma, calcified_node, lung_calcification]}
  lung_calcification: {significance: 1, means: "parenchymal calcification, unspecified thoracic calcification"}
  miliary: {significance: 4, parent: nodule, means: "miliary pattern, innumerable micronodules"}
  tree_in_bud: {significance: 3, parent: nodule, means: "tree-in-bud nodularity, tree-in-bud or centrilobular nodularity"}
  mass: {significance: 4, parent: opacity, means: "lung mass, mass-like opacity, hilar mass, lung lesion"}
  malignancy: {significance: 4, means: "malignancy, neoplasm, lung cancer, tumour", signs: [mass, nodule, adenopathy], near: [mediastinal_mass]}
  metastasis: {significance: 4, parent: malignancy, means: "pulmonary metastases, metastatic disease"}
  cavity: {significance: 4, means: "cavity, cavitary lesion, cavitation", signs: [air_fluid_level], near: [cyst, mass]}
  cyst: {significance: 2, means: "lung cyst, pneumatocele, cystic change", near: [bulla]}
  bulla: {significance: 2, means: "bulla, bleb, bullous change", signs: [lucency]}
  emphysema: {significance: 3, means: "emphysema, COPD, obstructive lung disease", signs: [hyperinflation, flat_diaphragm, lucency, bulla, barrel_chest, oligemia]}
  hyperinflation: {significance: 2, means: "hyperinflation, hyperexpansion, large lung volumes, air trapping", signs: [flat_diaphragm, barrel_chest, lucency]}
  lucency: {significance: 2, means: "hyperlucent lung, focal lucency"}
  low_volumes: {significance: 1, means: "low lung volumes, hypoinflation, shallow inspiration", signs: [crowding]}
  crowding: {significance: 1, means: "bronchovascular crowding"}
  air_bronchogram: {significance: 2, means: "air bronchograms"}
  air_fluid_level: {significance: 3, means: "air-fluid level, air-fluid level in the chest"}
  fissure_displacement: {significance: 2, means: "displaced fissure, displaced or bulging fissure"}
  azygos_lobe: {significance: 1, means: "azygos lobe, azygos lobe or fissure, accessory fissure"}
  lung_resection: {significance: 2, parent: postsurgical, means: "lobectomy, wedge resection, lung resection", signs: [sutures, clips, volume_loss, thoracotomy]}
  pneumonectomy: {significance: 3, parent: lung_resection, means: "pneumonectomy", signs: [whiteout, mediastinal_shift]}
  transplant: {significance: 2, parent: postsurgical, means: "transplant, lung or heart transplant", signs: [sternotomy, clips]}
  rds: {significance: 4, parent: opacity, means: "neonatal respiratory distress syndrome, surfactant deficiency", signs: [ground_glass, low_volumes, air_bronchogram]}
  ttn: {significance: 3, parent: opacity, means: "transient tachypnea of the newborn, retained fetal lung fluid", signs: [interstitial, fissure_thickening, linear_opacity]}
  bpd: {significance: 3, parent: chronic_lung, means: "bronchopulmonary dysplasia, chronic lung disease of prematurity", signs: [interstitial, hyperinflation, cyst]}
airways:
  bronchial_thickening: {significance: 2, means: "bronchial thickening, bronchial wall or peribronchial thickening, cuffing"}
  airways_disease: {significance: 2, means: "airways disease, bronchitis, bronchiolitis, reactive or small airways disease, asthma, viral airways illness", signs: [bronchial_thickening, hyperinflation, lung_markings]}
  bronchiectasis: {significance: 3, means: "bronchiectasis, tram-tracking, cystic fibrosis changes", signs: [bronchial_thickening, mucus_plug]}
  mucus_plug: {significance: 3, means: "mucus plugging, mucus plugging or impaction", near: [airway_obstruction]}
  airway_obstruction: {significance: 4, means: "airway obstruction, endobronchial lesion or obstruction, bronchial cut-off"}
  tracheal_deviation: {significance: 3, means: "tracheal deviation", near: [mediastinal_shift]}
  tracheal_narrowing: {significance: 3, means: "tracheal narrowing, stenosis or compression, steeple sign"}
  airway_calcification: {significance: 1, means: "tracheobronchial calcification"}
pleura:
  effusion: {significance: 3, means: "pleural effusion, pleural fluid", signs: [blunting, meniscus, obscured_border, fissure_thickening]}
  loculated_effusion: {significance: 3, parent: effusion, means: "loculated pleural effusion"}
  empyema: {significance: 4, parent: effusion, means: "empyema", signs: [loculated_effusion, air_fluid_level]}
  hemothorax: {significance: 4, parent: effusion, means: "hemothorax"}
  blunting: {significance: 2, means: "blunted costophrenic angle"}
  meniscus: {significance: 2, means: "meniscus sign"}
  fissure_thickening: {significance: 2, means: "thickened fissure, fluid in a fissure"}
  pneumothorax: {significance: 4, means: "pneumothorax, pleural air", signs: [pleural_line, deep_sulcus, lucency]}
  tension: {significance: 4, parent: pneumothorax, means: "tension pneumothorax, tension physiology", signs: [mediastinal_shift, tracheal_deviation, flat_diaphragm, collapse]}
  hydropneumothorax: {significance: 4, parent: pneumothorax, means: "hydropneumothorax, hemopneumothorax", signs: [air_fluid_level, effusion]}
  pleural_line: {significance: 3, means: "visceral pleural line, absent peripheral lung markings"}
  deep_sulcus: {significance: 3, means: "deep sulcus sign"}
  pleural_thickening: {significance: 2, means: "pleural thickening, pleural thickening or scarring", signs: [blunting]}
  apical_cap: {significance: 1, parent: pleural_thickening, means: "apical pleural thickening, apical cap"}
  pleural_plaque: {significance: 2, parent: pleural_thickening, means: "pleural plaque, pleural calcification, asbestos-related pleural disease"}
  pleural_mass: {significance: 4, means: "pleural mass, pleural mass or nodularity, mesothelioma", near: [pleural_thickening, mass]}
heart:
  cardiomegaly: {significance: 3, means: "cardiomegaly, enlarged heart or cardiac silhouette, enlarged cardiomediastinal silhouette", signs: [atrial_enlargement, ventricular_enlargement]}
  atrial_enlargement: {significance: 2, parent: cardiomegaly, means: "atrial enlargement, double density, splayed carina"}
  ventricular_enlargement: {significance: 2, parent: cardiomegaly, means: "ventricular enlargement, hypertrophy or configuration"}
  heart_failure: {significance: 4, means: "congestive heart failure, fluid or volume overload", signs: [edema, congestion, cardiomegaly, effusion, kerley]}
  pericardial_effusion: {significance: 4, means: "pericardial effusion", signs: [cardiomegaly]}
  pneumopericardium: {significance: 4, means: "pneumopericardium", near: [pneumomediastinum]}
  pericardial_calcification: {significance: 2, means: "pericardial calcification"}
  valve_calcification: {significance: 1, means: "valve calcification, mitral annular or aortic valve calcification"}
  coronary_calcification: {significance: 2, parent: atherosclerosis, means: "coronary artery calcification"}
  dextrocardia: {significance: 2, means: "dextrocardia, situs inversus"}
  congenital_heart: {significance: 3, means: "congenital heart disease, shunt, boot-shaped heart", signs: [cardiomegaly, congestion]}
  fat_pad: {significance: 1, means: "fat pad, epicardial or cardiophrenic fat pad, mediastinal fat"}
  pericardial_cyst: {significance: 2, parent: mediastinal_mass, means: "mediastinal cyst, pericardial or bronchogenic cyst"}
  cabg: {significance: 2, parent: postsurgical, means: "coronary artery bypass grafting, CABG", signs: [sternotomy, clips]}
  valve_prosthesis: {significance: 2, parent: device, means: "prosthetic valve, valve replacement, TAVR, annuloplasty ring, mitral clip", signs: [sternotomy]}
vessels:
  congestion: {significance: 3, means: "pulmonary vascular congestion, venous hypertension, cephalization, prominent or indistinct vasculature, plethora"}
  pulmonary_artery: {significance: 3, means: "enlarged pulmonary arteries", near: [hilar_enlargement, congestion]}
  pulmonary_hypertension: {significance: 3, means: "pulmonary arterial hypertension", signs: [pulmonary_artery, hilar_enlargement, oligemia]}
  oligemia: {significance: 2, means: "oligemia, attenuated or pruned vessels"}
  embolism: {significance: 4, means: "pulmonary embolism", signs: [oligemia]}
  atherosclerosis: {significance: 1, means: "atherosclerosis, vascular calcification"}
  aortic_calcification: {significance: 1, parent: atherosclerosis, means: "aortic calcification, atherosclerotic aorta"}
  tortuous_aorta: {significance: 1, means: "tortuous aorta, tortuous, unfolded, uncoiled or elongated aorta", near: [dilated_aorta]}
  dilated_aorta: {significance: 2, means: "dilated aorta, ectatic, dilated or prominent aorta or aortic knob"}
  aneurysm: {significance: 4, parent: dilated_aorta, means: "aortic aneurysm", signs: [wide_mediastinum]}
  dissection: {significance: 4, means: "aortic dissection, aortic dissection or traumatic aortic injury", signs: [wide_mediastinum, dilated_aorta]}
  right_arch: {significance: 1, means: "right aortic arch, right-sided or double aortic arch"}
  coarctation: {significance: 3, means: "aortic coarctation, rib notching"}
  dilated_vein: {significance: 2, means: "distended central vein, distended azygos vein or vena cava, wide vascular pedicle", near: [congestion]}
mediastinum:
  mediastinal_contour: {significance: 3, means: "abnormal mediastinal contour, paratracheal fullness, thickened or obscured stripe", near: [wide_mediastinum]}
  wide_mediastinum: {significance: 3, means: "wide mediastinum, widened or prominent mediastinum"}
  mediastinal_mass: {significance: 4, parent: mediastinal_contour, means: "mediastinal mass, thymoma", signs: [wide_mediastinum, tracheal_deviation], near: [mass, adenopathy]}
  mediastinal_hematoma: {significance: 4, means: "mediastinal hematoma", signs: [wide_mediastinum]}
  obscured_border: {significance: 2, means: "obscured border, obscured heart border or hemidiaphragm, silhouette sign"}
  mediastinal_shift: {significance: 3, means: "mediastinal shift, mediastinal or cardiac shift"}
  pneumomediastinum: {significance: 4, means: "pneumomediastinum, mediastinal air"}
  hilar_enlargement: {significance: 3, means: "hilar enlargement, prominence or fullness", near: [mass]}
  hilar_retraction: {significance: 2, means: "displaced hilum, elevated, depressed or retracted hilum"}
  adenopathy: {significance: 3, means: "lymphadenopathy, hilar or mediastinal lymphadenopathy", signs: [hilar_enlargement, mediastinal_contour, wide_mediastinum]}
  lymphoma: {significance: 4, parent: malignancy, means: "lymphoma", signs: [mediastinal_mass, wide_mediastinum]}
  calcified_node: {significance: 1, means: "calcified lymph nodes, hilar or mediastinal calcification", near: [granuloma, lung_calcification]}
  goiter: {significance: 2, parent: mediastinal_mass, means: "goiter, enlarged thyroid"}
  thymus: {significance: 1, means: "prominent thymus"}
  hiatal_hernia: {significance: 2, means: "hiatal hernia, intrathoracic stomach", signs: [air_fluid_level]}
  dilated_esophagus: {significance: 3, means: "dilated esophagus, achalasia", signs: [air_fluid_level]}
  esophagectomy: {significance: 2, parent: postsurgical, means: "esophagectomy, gastric pull-through"}
diaphragm:
  elevated_diaphragm: {significance: 2, means: "elevated hemidiaphragm", near: [eventration]}
  eventration: {significance: 1, means: "eventration, diaphragmatic eventration or hump"}
  flat_diaphragm: {significance: 2, means: "flat diaphragm, flattened or depressed diaphragm"}
  tenting: {significance: 1, means: "diaphragmatic tenting, juxtaphrenic peak"}
  diaphragm_paralysis: {significance: 3, means: "diaphragmatic paralysis, phrenic nerve palsy", signs: [elevated_diaphragm]}
  diaphragm_hernia: {significance: 3, means: "diaphragmatic hernia, diaphragmatic hernia or rupture, Bochdalek or Morgagni hernia", near: [hiatal_hernia, eventration]}
abdomen:
  free_air: {significance: 4, means: "pneumoperitoneum, free subdiaphragmatic air, perforation"}
  distended_stomach: {significance: 2, means: "gastric distension", near: [dilated_bowel]}
  dilated_bowel: {significance: 3, means: "dilated bowel loops, ileus, obstruction"}
  interposition: {significance: 1, means: "colonic interposition, Chilaiditi sign"}
  abdominal_calcification: {significance: 1, means: "abdominal calcification, gallstones, renal stones, splenic or other abdominal calcification"}
  organomegaly: {significance: 2, means: "organomegaly, hepatomegaly, splenomegaly"}
  contrast: {significance: 1, means: "retained contrast, retained contrast or barium"}
  cholecystectomy: {significance: 1, parent: postsurgical, means: "cholecystectomy", signs: [clips]}
bones:
  fracture: {significance: 3, means: "fracture, fracture of an unnamed or unlisted bone", near: [bone_deformity]}
  rib_fracture: {significance: 3, parent: fracture, means: "rib fracture, healed rib deformity"}
  flail_chest: {significance: 4, parent: rib_fracture, means: "flail chest or segment"}
  clavicle_fracture: {significance: 3, parent: fracture, means: "clavicle fracture"}
  humerus_fracture: {significance: 3, parent: fracture, means: "humeral fracture"}
  scapula_fracture: {significance: 3, parent: fracture, means: "scapular fracture"}
  sternal_fracture: {significance: 3, parent: fracture, means: "sternal fracture"}
  vertebral_fracture: {significance: 3, parent: fracture, means: "vertebral fracture, vertebral compression fracture or deformity, wedging, height loss"}
  dislocation: {significance: 3, means: "dislocation, shoulder dislocation or subluxation, acromioclavicular separation"}
  degenerative: {significance: 1, means: "degenerative change, degenerative changes or arthritis at an unnamed site"}
  spondylosis: {significance: 1, parent: degenerative, means: "degenerative changes of the spine, spondylosis, osteophytes, disc disease"}
  shoulder_arthritis: {significance: 1, parent: degenerative, means: "shoulder arthritis, shoulder or acromioclavicular degenerative change, rotator cuff arthropathy, calcific tendinosis"}
  ankylosis: {significance: 1, means: "spinal ankylosis, DISH, ankylosing spondylitis, syndesmophytes", near: [spondylosis]}
  scoliosis: {significance: 1, means: "scoliosis, spinal curvature, kyphoscoliosis", near: [kyphosis]}
  kyphosis: {significance: 1, means: "exaggerated thoracic kyphosis"}
  osteopenia: {significance: 2, means: "osteopenia, osteoporosis, demineralization"}
  bone_lesion: {significance: 3, means: "bone lesion"}
  lytic_lesion: {significance: 4, parent: bone_lesion, means: "lytic bone lesion, lytic or destructive bone lesion, erosion, myeloma"}
  sclerotic_lesion: {significance: 2, parent: bone_lesion, means: "sclerotic bone lesion, bone island, sclerosis"}
  bone_metastasis: {significance: 4, parent: bone_lesion, means: "osseous metastases", signs: [lytic_lesion, sclerotic_lesion], near: [metastasis]}
  bone_deformity: {significance: 1, means: "bone deformity, chronic or post-traumatic bone or chest wall deformity"}
  rib_anomaly: {significance: 1, means: "rib anomaly, cervical, bifid, fused or hypoplastic rib"}
  pectus: {significance: 1, parent: bone_deformity, means: "pectus deformity, pectus excavatum or carinatum"}
  barrel_chest: {significance: 1, means: "barrel chest, increased AP diameter or retrosternal airspace"}
  costochondral: {significance: 1, means: "costochondral calcification"}
  thoracotomy: {significance: 1, parent: postsurgical, means: "thoracotomy, rib resection, thoracoplasty"}
soft tissues:
  subcutaneous_air: {significance: 3, means: "subcutaneous emphysema, soft-tissue gas"}
  soft_tissue_swelling: {significance: 2, means: "soft-tissue swelling, hematoma or anasarca"}
  chest_wall_mass: {significance: 3, means: "chest wall mass, chest wall, breast, axillary or neck mass"}
  soft_tissue_calcification: {significance: 1, means: "soft-tissue calcification, soft-tissue, breast or neck calcification"}
  mastectomy: {significance: 1, parent: postsurgical, means: "mastectomy, lumpectomy, absent breast shadow", signs: [clips]}
  nipple_shadow: {significance: 1, means: "nipple shadow", near: [nodule]}
  foreign_body: {significance: 3, means: "foreign body, bullet, shrapnel, swallowed or inhaled object"}
  postsurgical: {significance: 1, means: "postsurgical change, unspecified postsurgical or postoperative changes", signs: [clips, sutures, sternotomy]}
devices:
  device: {significance: 2, means: "a device, unnamed lines, tubes, catheter or support devices"}
  ett: {significance: 3, parent: device, means: "endotracheal tube, intubation", near: [tracheostomy]}
  tracheostomy: {significance: 3, parent: device, means: "tracheostomy tube"}
  enteric_tube: {significance: 3, parent: device, means: "enteric tube, nasogastric, orogastric, enteric, Dobhoff or feeding tube"}
  gastrostomy: {significance: 1, parent: device, means: "gastrostomy, gastrostomy or PEG tube"}
  central_line: {significance: 3, parent: device, means: "central venous catheter, jugular or subclavian line, sheath"}
  picc: {significance: 3, parent: central_line, means: "PICC, peripherally inserted central catheter, midline", near: [port]}
  port: {significance: 2, parent: central_line, means: "chest port, Port-a-Cath, MediPort", near: [dialysis_catheter]}
  dialysis_catheter: {significance: 3, parent: central_line, means: "dialysis catheter, permcath"}
  swan_ganz: {significance: 3, parent: central_line, means: "pulmonary artery catheter, Swan-Ganz or pulmonary artery catheter"}
  umbilical_line: {significance: 3, parent: device, means: "umbilical catheter, umbilical venous or arterial catheter"}
  chest_tube: {significance: 3, parent: device, means: "chest tube, pleural drain, pigtail or pleural catheter", near: [drain]}
  drain: {significance: 2, parent: device, means: "drain, mediastinal, pericardial or surgical drain"}
  pacemaker: {significance: 2, parent: device, means: "pacemaker, pacing device or wires, cardiac conduction device", near: [defibrillator]}
  defibrillator: {significance: 2, parent: device, means: "ICD, AICD, implanted defibrillator, CRT-D"}
  loop_recorder: {significance: 1, parent: device, means: "implantable loop recorder"}
  assist_device: {significance: 3, parent: device, means: "ventricular assist device, LVAD, Impella"}
  balloon_pump: {significance: 3, parent: device, means: "intra-aortic balloon pump"}
  ecmo: {significance: 3, parent: device, means: "ECMO cannula"}
  occluder: {significance: 1, parent: device, means: "septal occluder, atrial appendage clip or closure device"}
  stent: {significance: 1, parent: device, means: "stent, coronary or other vascular stent"}
  aortic_graft: {significance: 2, parent: stent, means: "aortic stent graft, aortic repair"}
  luminal_stent: {significance: 2, parent: device, means: "luminal stent, esophageal or airway stent, endobronchial valve"}
  ivc_filter: {significance: 1, parent: device, means: "vena cava filter"}
  coils: {significance: 1, parent: device, means: "embolization coils, fiducial markers"}
  stimulator: {significance: 1, parent: device, means: "nerve stimulator, spinal, vagal or deep brain stimulator"}
  vp_shunt: {significance: 1, parent: device, means: "ventriculoperitoneal shunt tubing"}
  sternotomy: {significance: 1, parent: postsurgical, means: "median sternotomy, sternal wires"}
  broken_hardware: {significance: 3, means: "broken hardware, fractured, loosened or migrated wire, lead or hardware"}
  clips: {significance: 1, parent: postsurgical, means: "surgical clips", near: [sutures]}
  sutures: {significance: 1, parent: postsurgical, means: "chain sutures, staple line, skin staples"}
  hardware: {significance: 1, parent: device, means: "orthopedic hardware, plate, screws, anchors"}
  spinal_hardware: {significance: 1, parent: hardware, means: "spinal fusion, rods or fixation"}
  arthroplasty: {significance: 1, parent: hardware, means: "arthroplasty, shoulder arthroplasty or prosthesis"}
  cement: {significance: 1, parent: device, means: "bone cement, vertebroplasty, kyphoplasty"}
  breast_implant: {significance: 1, parent: device, means: "breast implant, breast implant or tissue expander"}
  gastric_band: {significance: 1, parent: device, means: "gastric band"}
  other_device: {significance: 2, parent: device, means: "an unlisted device, another implanted device"}
other:
  other: {significance: 2, means: "an unlisted finding, another abnormality"}
