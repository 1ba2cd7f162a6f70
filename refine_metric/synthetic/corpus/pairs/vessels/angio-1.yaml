# Model-written and model-labelled.
- reference: "Findings: There is a 5.6 cm fusiform infrarenal aortic aneurysm containing mural thrombus. The right common iliac artery is aneurysmal at 2.4 cm. Mild stenosis of the left renal artery. The celiac trunk and SMA are patent. No retroperitoneal hematoma.\nImpression: Unruptured 5.6 cm abdominal aortic aneurysm with thrombus lining. Right iliac aneurysm. Mild left renal artery narrowing."
  candidates:
    - text: "Findings: Below the renal arteries the aorta forms a partly thrombosed aneurysm of 55 mm. A 24 mm aneurysm involves the right common iliac. The left renal artery is slightly narrowed. Nothing suggests rupture.\nImpression: Infrarenal AAA, right iliac aneurysm and mild left renal artery stenosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Infrarenal aortic aneurysm measuring 3.8 cm with laminated thrombus. The left common iliac artery has a 2.4 cm aneurysm. Renal and mesenteric arteries are widely patent.\nImpression: Small abdominal aortic aneurysm and left iliac aneurysm."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 5.6 cm aneurysm of the descending thoracic aorta is free of thrombus. The iliac and renal arteries look normal. There is severe narrowing of the superior mesenteric artery.\nImpression: Thoracic aortic aneurysm. Severe SMA stenosis."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Transient left arm weakness.\nRight carotid: Calcified plaque at the bulb. The proximal internal carotid artery shows 80% stenosis.\nLeft carotid: Mild intima-media thickening of the common carotid. No internal carotid stenosis.\nVertebrals: The left vertebral artery is hypoplastic. Flow is antegrade bilaterally.\nImpression: 80% right ICA stenosis with calcified bulb plaque. Hypoplastic left vertebral artery."
  candidates:
    - text: "History: Brief weakness of the left arm.\nFindings: Calcific atheroma in the right bulb, with 50% narrowing of the proximal right ICA. Slightly thickened left common carotid wall. Small-calibre, hypoplastic left vertebral.\nImpression: Right internal carotid stenosis of 50% and bulb plaque. Left vertebral hypoplasia."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: TIA affecting the left arm.\nFindings: The left bulb contains calcified plaque and the proximal left ICA is 80% narrowed. Mild left common carotid intimal thickening. Vertebral arteries are symmetric and normal.\nImpression: Left carotid plaque with 80% ICA stenosis."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: Soft plaque is present in the right bulb. Both internal carotids have normal velocities without stenosis, and the common carotid walls are thin. The left vertebral artery is of normal size. The left subclavian artery is occluded.\nImpression: Left subclavian occlusion. Soft right carotid plaque."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Acute occlusive thrombus fills the left femoral vein. The popliteal and calf veins compress normally. There is a 4 cm left Baker cyst and mild subcutaneous edema of the left calf. The right common femoral vein is patent with phasic flow.\nImpression: Acute occlusive left femoral DVT. Left popliteal cyst. Mild calf swelling."
  candidates:
    - text: "Findings: The left femoral vein is completely blocked by fresh clot. Veins below the knee are clear. A popliteal fossa cyst on the left measures 4 cm.\nImpression: Acute left femoral deep vein thrombosis and a Baker cyst."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, completeness]
      rating: 4
    - text: "Findings: Chronic occlusive thrombus is seen in the right femoral vein. There is slight oedema under the skin of the left calf. No cyst is present behind the knee.\nImpression: Old right femoral vein thrombosis. Mild left calf oedema."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: All deep veins of the left leg are compressible. The left great saphenous vein is incompetent. There is a 2 cm left popliteal artery aneurysm. Soft tissues are normal.\nImpression: No DVT. Saphenous reflux and popliteal aneurysm."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Comparison: CTA one year ago.\nFindings: An aortic stent graft is patent. There is a new type II endoleak. The aneurysm sac has enlarged to 6.4 cm. A 2 cm left renal cyst is unchanged. The visceral arteries enhance normally and there is no periaortic stranding.\nImpression: New type II endoleak with growth of the aneurysm sac after endovascular repair."
  candidates:
    - text: "Findings: The aortic endograft is open. Since last year a type II leak has appeared, and the excluded aneurysm has grown, now 63 mm. Stable 2 cm cyst in the left kidney.\nImpression: Enlarging sac with a new type II endoleak following EVAR."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Patent aortic endoprosthesis. A type II endoleak is seen. The aneurysm sac is stable at 6.4 cm. Both kidneys are normal in appearance and the mesenteric vessels are patent.\nImpression: Type II endoleak with a stable sac."
      errors: {omitted_comparison: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Aortic stent graft without endoleak. The sac has shrunk to 4.2 cm. A 2 cm cyst lies in the liver. The kidneys are unremarkable and the graft limbs are patent.\nImpression: Successful repair with a shrinking aneurysm."
      errors: {omitted_finding: 2, false_comparison: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Sudden chest pain.\nFindings: A dissection flap is present in the ascending aorta. The ascending aorta is dilated to 4.8 cm. There is a moderate pericardial effusion and a small left pleural effusion. The arch vessels are patent. The descending aorta is normal. No pulmonary embolus.\nImpression: Type A dissection of a dilated ascending aorta with moderate pericardial fluid."
  candidates:
    - text: "History: Abrupt onset of chest pain.\nFindings: The ascending aorta measures 47 mm, is widened, and is dissected. Moderate fluid surrounds the heart. A little pleural fluid lies on the right.\nImpression: Stanford A dissection, ascending dilatation and moderate pericardial effusion."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Acute chest pain.\nFindings: An intimal flap is confined to the descending aorta. The ascending aorta is dilated at 4.8 cm. Trace pericardial fluid. The pleural spaces are clear.\nImpression: Type B dissection. Ascending aortic dilatation."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "History: Leg swelling.\nFindings: The aorta is normal in size with no flap. There is an embolus in the right pulmonary artery. Large left pleural effusion. The pericardium is normal.\nImpression: Pulmonary embolism and large left effusion."
      errors: {omitted_finding: 3, false_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Aorta: Diffuse calcified atheroma without aneurysm.\nRight leg: The superficial femoral artery is occluded over 12 cm. Three-vessel runoff is preserved.\nLeft leg: A common iliac stent is patent. There is severe popliteal artery stenosis. The anterior tibial artery is occluded.\nImpression: Long right SFA occlusion. Tight left popliteal stenosis and left anterior tibial occlusion. Patent left iliac stent."
  candidates:
    - text: "Findings: Widespread aortic wall calcification. A 12 cm segment of the right SFA is blocked. On the left the iliac stent is open, the popliteal artery is moderately narrowed and the anterior tibial is occluded.\nImpression: Right femoral and left tibial occlusions, moderate left popliteal stenosis, patent stent."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Diffusely calcified aorta. The left superficial femoral artery is occluded for 12 cm. High-grade left popliteal narrowing. The iliac arteries and all calf vessels are normal.\nImpression: Left SFA occlusion and severe popliteal stenosis."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a 4 cm abdominal aortic aneurysm with no calcification. A right common iliac stent is patent. The right SFA has a 3 cm occlusion. Left leg arteries are normal throughout.\nImpression: AAA and short right femoral occlusion."
      errors: {false_finding: 1, omitted_finding: 3, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The deep veins of both legs are permeable, compressible and continent from the groin to the ankle. The flow is well modulated by breathing. The saphenous trunks are not dilated and show no reflux. No collection of the soft parts and no popliteal cyst.\nConclusion: Absence of deep or superficial venous thrombosis of the lower limbs."
  candidates:
    - text: "Findings: Both legs have patent, fully compressible deep veins with phasic flow. Superficial veins are competent and the popliteal fossae are clear.\nImpression: Normal bilateral venous duplex, with no DVT or thrombophlebitis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Clot is present in the right popliteal vein. The left great saphenous vein refluxes. A 3 cm Baker cyst lies behind the left knee.\nImpression: Right popliteal DVT, left saphenous incompetence and Baker cyst."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
    - text: "Findings: Left femoral vein have thrombus. Right small saphenous is incompetent, and varices in right calf there is. Haematoma in left groin. Right knee having effusion.\nImpression: Left DVT, right reflux and varices, groin haematoma, knee effusion."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, grammar]
      rating: 1
- reference: "Findings: The liver is cirrhotic. There is non-occlusive thrombus in the main portal vein. Large esophageal varices are present. The spleen is enlarged at 17 cm. Moderate ascites. The hepatic veins, hepatic artery and inferior vena cava are patent, and no focal liver lesion is seen.\nImpression: Cirrhosis with partial portal thrombosis, large varices, splenomegaly and moderate ascites."
  candidates:
    - text: "Findings: Nodular cirrhotic liver. Clot completely occludes the portal trunk. Bulky varices surround the oesophagus. A 17 cm enlarged spleen and a moderate volume of free fluid.\nImpression: Cirrhosis, occlusive portal vein thrombosis, varices, splenomegaly and ascites."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Cirrhosis. The portal vein is patent, but there is partial thrombus in the inferior vena cava. Large oesophageal varices. Splenomegaly of 17 cm. Trace ascites.\nImpression: Cirrhosis with caval thrombus, varices and splenomegaly."
      errors: {false_finding: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The liver is cirrhotic and contains a 3 cm mass. Portal flow is normal, with no thrombus or collateral veins. The spleen is of normal size. There is no free fluid.\nImpression: Liver mass in cirrhosis."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Resistant hypertension.\nFindings: There is 75% stenosis at the origin of the left renal artery. The left kidney is atrophic. An accessory artery supplies the right kidney. Mild aortic atherosclerosis is present. The mesenteric arteries are patent and the adrenal glands are normal.\nImpression: Significant ostial left renal artery stenosis with a small left kidney."
  candidates:
    - text: "History: Blood pressure uncontrolled on medication.\nFindings: The left renal ostium is narrowed by 75% and that kidney is shrunken. Slight plaque in the aorta. Normal adrenals and mesenteric vessels.\nImpression: Left renal artery stenosis and left renal atrophy."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Hypertension resistant to treatment.\nFindings: The right renal artery origin is 75% stenosed and the right kidney is atrophic. There is an accessory right renal artery. Severe aortic atheroma.\nImpression: Right renal artery stenosis with atrophy."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Single widely patent renal arteries supply kidneys of normal size. There is 75% narrowing at the origin of the celiac trunk. A 2 cm left adrenal nodule is seen. Mild aortic plaque.\nImpression: Celiac stenosis. Left adrenal nodule."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The right great saphenous vein is incompetent from the junction to the knee. There are varicose veins in the right medial calf. Chronic thrombus is present in the right popliteal vein. The femoral vein and the small saphenous vein are patent and competent.\nImpression: Right great saphenous reflux with calf varicosities. Old popliteal thrombosis."
  candidates:
    - text: "Findings: Reflux runs down the right long saphenous vein and fills varices on the inner calf. The right popliteal vein holds old clot. Other veins are normal.\nImpression: Right GSV incompetence and varices, with chronic popliteal thrombus."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The left great saphenous vein refluxes, feeding varicosities of the left medial calf. There is acute thrombus in the right popliteal vein. The femoral veins are normal.\nImpression: Acute right popliteal DVT. Left saphenous reflux and varices."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The veins of the right leg are open and their valves work. There is a bag of fluid, a Baker cyst, behind the right knee, and a bruise in the right calf muscle.\nImpression: Baker cyst and calf bruise."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, terminology]
      rating: 1
- reference: "Findings: An embolus occludes the superior mesenteric artery. The ileum is ischemic. There is a small amount of ascites and an infarct in the spleen. The celiac trunk and inferior mesenteric artery are patent. No pneumatosis or free gas. The aorta is of normal calibre.\nImpression: SMA embolism with ileal ischaemia. Splenic infarction."
  candidates:
    - text: "Findings: Occlusive clot lies in the SMA. Jejunal loops are ischaemic. Splenic infarct and a little free fluid. No bowel wall gas, and the other visceral arteries are open.\nImpression: Superior mesenteric embolus, jejunal ischemia and splenic infarct."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The superior mesenteric artery is blocked by an embolus. The bowel enhances normally. There is an infarct in the left kidney; the spleen is normal. Small volume ascites.\nImpression: SMA embolus and renal infarct."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The mesenteric arteries are patent and the small bowel is normal. There is portal vein thrombosis. Large volume ascites is present. The spleen enhances uniformly.\nImpression: Portal thrombosis with large ascites."
      errors: {omitted_finding: 3, false_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Groin swelling after catheterization.\nFindings: A 2.5 cm pseudoaneurysm arises from the right common femoral artery. There is a 6 cm hematoma in the right groin. Mild calcified plaque is present in the right superficial femoral artery. The femoral vein is compressible. No arteriovenous fistula.\nImpression: Right femoral false aneurysm with adjacent groin hematoma."
  candidates:
    - text: "History: Swollen groin following angiography.\nFindings: There is a possible 2.5 cm false aneurysm of the right CFA beside a 6 cm right groin haematoma. Slight calcific plaque in the right SFA. No fistula or DVT.\nImpression: Groin haematoma and possible femoral pseudoaneurysm."
      errors: {omitted_finding: 0.5}
      fails: [impression_consistency]
      rating: 4
    - text: "History: Post-catheter groin lump.\nFindings: The right common femoral artery has a 1 cm pseudoaneurysm. A 2 cm haematoma lies in the right groin. The remaining arteries are free of plaque.\nImpression: Small right femoral pseudoaneurysm and haematoma."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "History: Calf pain.\nFindings: The right femoral arteries are normal, without pseudoaneurysm or plaque. There is thrombus in the right femoral vein. Enlarged right inguinal nodes are seen, with no haematoma.\nImpression: Right femoral DVT and groin adenopathy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: There is a dissection of the left vertebral artery. The right internal carotid artery is tortuous. Mild calcified plaque lies at the left carotid bifurcation without stenosis. A 14 mm right thyroid nodule is noted. The arch and subclavian arteries are normal, and the lung apices are clear.\nImpression: Left vertebral artery dissection. Incidental right thyroid nodule."
  candidates:
    - text: "Findings: The left vertebral artery is dissected. Looping of the right ICA. A little calcific atheroma in the left bulb causes no narrowing. The right thyroid lobe contains a 1.4 cm nodule.\nImpression: Dissected left vertebral artery; right thyroid nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A dissection involves the left internal carotid artery. Both vertebral arteries are normal. Tortuous right ICA and mild calcified left bulb plaque. A 14 mm nodule is in the left thyroid lobe.\nImpression: Left carotid dissection. Thyroid nodule."
      errors: {false_finding: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The carotid arteries are straight and free of plaque. The vertebral arteries and thyroid are normal. There is severe stenosis of the left subclavian artery at its origin.\nImpression: Severe left subclavian stenosis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A right PICC is present. Thrombus in the right axillary vein has increased since last week. There is new thrombus in the right internal jugular vein. Mild edema of the right arm. The brachial, cephalic and left subclavian veins are patent with normal waveforms.\nImpression: Progressive catheter-related right axillary thrombosis, with new jugular involvement."
  candidates:
    - text: "Findings: Right-sided PICC in place. Clot in the right axillary vein is more extensive than before, and the right jugular vein is newly thrombosed. The cephalic and brachial veins are clear.\nImpression: Worsening right axillary and new jugular DVT."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: There is a right PICC. The right axillary vein thrombus has decreased. The jugular veins compress normally. The right arm shows marked soft tissue oedema.\nImpression: Improving right axillary thrombosis."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No catheter is seen. The neck and arm veins are all patent and there is no swelling. The right radial artery has a small pseudoaneurysm at the wrist.\nImpression: Radial artery pseudoaneurysm. No venous thrombosis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Left femoro-popliteal bypass in place, permeable. Tight stenosis of the left external iliac artery. Aneurysm of the right popliteal artery of 22 mm. Diffuse mediacalcosis of the calf arteries on both sides. The abdominal aorta is of normal calibre with parallel edges.\nConclusion: Permeable bypass below a tight left iliac stenosis. Right popliteal aneurysm."
  candidates:
    - text: "Findings: The left fem-pop graft is patent. The left external iliac is narrowed. There is a 2.2 cm right popliteal aneurysm. Both sets of tibial arteries are diffusely calcified.\nImpression: Left iliac stenosis, patent graft and right popliteal aneurysm."
      errors: {wrong_severity: 0.25}
      fails: []
      rating: 4
    - text: "Findings: Patent right femoropopliteal graft. Mild left external iliac narrowing. The right popliteal artery has a 40 mm aneurysm. Diffuse bilateral calf artery calcification.\nImpression: Large right popliteal aneurysm, mild iliac stenosis and patent graft."
      errors: {wrong_location: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The left femoropopliteal bypass is occluded. The iliac, popliteal and calf arteries are normal on both sides. A 35 mm aneurysm of the abdominal aorta is present.\nImpression: Occluded graft and small AAA."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Two penetrating ulcers are seen in the descending thoracic aorta. There is severe atherosclerosis of the aortic arch. An aberrant right subclavian artery is noted. The ascending aorta measures 33 mm and is normal. Moderate emphysema. No intramural hematoma, dissection or pleural effusion.\nImpression: Two penetrating ulcers of the descending aorta on a background of heavy arch atheroma."
  candidates:
    - text: "Findings: The descending aorta has five penetrating ulcers. Extensive arch plaque. The right subclavian artery takes an aberrant course. Lungs are moderately emphysematous. No dissection.\nImpression: Five descending aortic ulcers with severe arch atherosclerosis."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: A pair of penetrating ulcers lies in the abdominal aorta. Minimal plaque in the arch, which branches conventionally. Moderate emphysema is present in the lungs.\nImpression: Two abdominal aortic ulcers."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 52 mm aneurysm involves the ascending aorta. The arch and descending aorta are smooth, with normal branches. Moderate emphysema and a small left pleural effusion.\nImpression: Ascending aneurysm and left effusion."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Both main carotid arteries have normal diameter and intima-media thickness. A 7 mm soft plaque is observed in the left carotid bulb and does not cause stenosis. Flow velocities and spectral patterns in both ICAs and ECAs are natural. Vertebral flow directions and total volume are normal.\nConclusion: Non-stenosing soft plaque of the left bulb."
  candidates:
    - text: "Findings: There is a 7 mm calcified plaque at the left carotid bifurcation, without narrowing. All velocities are normal and vertebral flow is antegrade on both sides.\nImpression: Calcified left bulb plaque, no stenosis."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: A 7 mm soft plaque sits in the right bulb. The right internal carotid is 70% stenosed. The left vertebral artery is hypoplastic.\nImpression: Right carotid plaque and 70% ICA stenosis. Left vertebral hypoplasia."
      errors: {wrong_location: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
    - text: "Findings: No plaque is seen. The right ICA is occluded. The left external carotid is severely narrowed. There is a right vertebral dissection and a left thyroid nodule.\nImpression: Right ICA occlusion, left ECA stenosis and right vertebral dissection."
      errors: {omitted_finding: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: An IVC filter is present. The left common iliac vein is compressed by the right iliac artery. There is acute thrombus in the left external iliac vein. Pelvic varices are seen on the left. The cava, renal veins and right iliac veins are patent.\nImpression: May-Thurner compression with acute left iliac thrombosis and pelvic collaterals. Caval filter in place."
  candidates:
    - text: "Findings: Fresh clot occupies the left external iliac vein, below a compressed left common iliac vein. Left pelvic varices and a caval filter are present. The IVC is clear.\nImpression: Acute left iliac DVT with iliac vein compression, pelvic varices and an IVC filter."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is acute thrombus in the left popliteal vein. The iliac veins are patent and not compressed. A filter lies in the inferior vena cava. No pelvic collaterals.\nImpression: Acute left popliteal DVT. IVC filter."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Old thrombus is seen in the right external iliac vein. The left iliac veins are normal in calibre. No filter or varices are identified in the abdomen or pelvis.\nImpression: Chronic right iliac thrombosis."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The ascending aorta has been replaced with a graft. Residual dissection of the descending aorta is unchanged. A descending aortic aneurysm has grown to 5.8 cm. The left pleural effusion has resolved. Mild cardiomegaly. The visceral arteries arise from the true lumen and are patent.\nImpression: Enlarging descending aneurysm with stable residual dissection after ascending repair."
  candidates:
    - text: "Findings: Ascending aortic graft. The descending aorta remains dissected and its aneurysm is larger, at 58 mm. The heart is slightly enlarged. No pleural fluid is present.\nImpression: Growing descending aortic aneurysm; stable dissection following repair."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Graft repair of the ascending aorta. The descending dissection has progressed. The 5.8 cm descending aneurysm is unchanged. The left effusion has cleared. Heart size is normal.\nImpression: Extending dissection with a stable aneurysm."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The native ascending aorta is normal. The descending aorta has a 4 cm aneurysm that has decreased, and no dissection. The left effusion has resolved. Severe cardiomegaly.\nImpression: Smaller descending aneurysm. Marked cardiac enlargement."
      errors: {omitted_finding: 2, wrong_severity: 2, false_comparison: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
