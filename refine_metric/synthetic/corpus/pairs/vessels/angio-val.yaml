# Model-written and model-labelled.
- reference: "Findings: The abdominal aorta has a 4.4 cm aneurysm, increased from the last scan. Calcified plaque lines both common iliac arteries. The inferior mesenteric artery is occluded. There is a 12 mm splenic artery aneurysm. Renal arteries are patent, and there is no sign of leak.\nImpression: Growing 4.4 cm AAA. Small splenic artery aneurysm. IMA occlusion."
  candidates:
    - text: "Findings: Abdominal aortic aneurysm of 44 mm. Bilateral calcific iliac atheroma. The IMA is blocked, and the splenic artery bears a 1.2 cm aneurysm. No rupture.\nImpression: AAA, splenic artery aneurysm and occluded inferior mesenteric artery."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The aneurysm of the abdominal aorta has enlarged to 6.5 cm. Both common iliacs carry calcified plaque. All mesenteric and splenic arteries are normal.\nImpression: Enlarging 6.5 cm abdominal aortic aneurysm."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 4.4 cm abdominal aortic aneurysm is stable. The iliac and mesenteric vessels are free of disease. The right renal artery is severely stenosed.\nImpression: Stable AAA and severe right renal artery stenosis."
      errors: {false_comparison: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The left internal carotid artery is occluded. On the right there is 60% stenosis of the internal carotid artery and calcified plaque in the common carotid. The right vertebral artery is tortuous. Both external carotids and the left vertebral artery show normal flow.\nImpression: Left ICA occlusion with 60% contralateral ICA stenosis."
  candidates:
    - text: "Findings: No flow in the occluded left ICA. The right ICA is narrowed by 60%. Calcific atheroma of the right common carotid and a winding right vertebral artery.\nImpression: Occluded left and 60% stenosed right internal carotid."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Occlusion of the left external carotid artery. The right internal carotid has a 90% stenosis. Calcified right common carotid plaque. Vertebral arteries are straight.\nImpression: Left ECA occlusion and 90% right ICA stenosis."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Both internal carotids are widely patent. Soft plaque is seen in the left common carotid. The vertebral arteries have a normal course and antegrade flow.\nImpression: Soft left carotid plaque without stenosis."
      errors: {omitted_finding: 3, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Right calf pain.\nFindings: There is acute thrombus in the right peroneal veins. The right small saphenous vein is incompetent. A small right knee effusion is present. The femoral and popliteal veins are compressible, with normal augmentation and respiratory variation.\nImpression: Acute right calf DVT. Short saphenous reflux."
  candidates:
    - text: "History: Painful right calf.\nFindings: Fresh clot in the right peroneal veins, with clear veins above the knee. The right short saphenous vein refluxes. The knee is unremarkable.\nImpression: Acute below-knee DVT and saphenous incompetence on the right."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Pain in the right calf.\nFindings: Acute thrombus lies in the right femoral vein and the calf veins are clear. Superficial veins are competent. Large right knee effusion.\nImpression: Acute right femoral DVT. Large effusion."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The veins of the right leg are patent and competent and the knee is dry. The right posterior tibial artery is occluded. There is a right calf haematoma.\nImpression: Tibial artery occlusion and calf haematoma."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The thoracic and abdominal aorta are normal in calibre, with no intramural haematoma, ulcer or dissection. The arch branches and the coeliac, mesenteric, renal and iliac arteries are patent. There is mild coronary artery calcification. The lungs and pleural spaces are clear.\nImpression: No acute aortic syndrome. Mild coronary calcium."
  candidates:
    - text: "Findings: Normal aorta and branch vessels, without flap or aneurysm. A little calcified plaque is present in the coronary arteries. Clear lungs and no effusion.\nImpression: Slight coronary calcification; aorta normal."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The ascending aorta is dilated to 45 mm. Coronary calcification is severe. There is a small right pleural effusion. No dissection is identified.\nImpression: Dilated ascending aorta, heavy coronary calcium and right effusion."
      errors: {false_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: There is a dissection of the descending aorta. The left renal artery is occluded and the spleen is infarcted. A moderate pericardial effusion is seen. No coronary calcium.\nImpression: Type B dissection with visceral complications and pericardial fluid."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Iliac arteries: Severe stenosis of the right common iliac artery.\nFemoral arteries: A left superficial femoral stent is patent. Moderate plaque in the right common femoral artery.\nCalf: The left posterior tibial artery is occluded. The other crural vessels reach the ankle.\nImpression: Tight right iliac stenosis. Left posterior tibial occlusion. Patent left SFA stent."
  candidates:
    - text: "Findings: High-grade narrowing of the left common iliac. The stent in the left SFA is open. Moderate right CFA atheroma. Blocked left posterior tibial artery.\nImpression: Severe left iliac stenosis, left tibial occlusion and patent stent."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The right common iliac artery is mildly narrowed. Patent left femoral stent. The common femoral arteries are clean. The left popliteal artery is occluded, with normal calf vessels.\nImpression: Left popliteal occlusion and mild right iliac stenosis."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Iliac and femoral arteries are normal and no stent is seen. Three vessels run to each ankle. There is a 3 cm aneurysm of the right popliteal artery.\nImpression: Right popliteal aneurysm."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A TIPS is present and patent. Portal vein thrombus has decreased since the previous ultrasound. The spleen is enlarged to 15 cm. There is a small volume of ascites. Hepatic artery and hepatic vein waveforms are normal, as is the inferior vena cava.\nImpression: Patent shunt with improving portal thrombosis. Splenomegaly and mild ascites."
  candidates:
    - text: "Findings: The transjugular shunt is open. There is less clot in the portal vein than before. A 15 cm enlarged spleen and minimal free fluid are noted.\nImpression: Working TIPS, resolving portal thrombus, splenomegaly and trace ascites."
      errors: {wrong_severity: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Patent TIPS. Thrombus in the portal vein has extended. The spleen is of normal size. There is a large amount of ascites throughout the abdomen.\nImpression: Worsening portal thrombosis and large ascites."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No shunt is present. The portal vein is clear and the spleen is normal. The hepatic artery is severely stenosed. Gallstones are seen. Mild ascites.\nImpression: Hepatic artery stenosis, gallstones and mild ascites."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Intramural hematoma of the descending aorta, 8 mm thick. Ectasia of the ascending aorta at 42 mm. Left pleural effusion of low abundance. Moderate stenosis of the coeliac trunk. The supra-aortic trunks and the renal arteries are permeable. No pericardial effusion.\nConclusion: Type B aortic wall hematoma with a small left effusion."
  candidates:
    - text: "Findings: An 8 mm intramural haematoma lines the descending aorta. The ascending segment is dilated to 4.2 cm. A small amount of left pleural fluid. The celiac axis is moderately narrowed.\nImpression: Descending aortic intramural haematoma and small left effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is an 8 mm intramural hematoma of the ascending aorta, which is dilated at 42 mm. Small right pleural effusion. The celiac trunk is widely patent.\nImpression: Type A intramural hematoma with right effusion."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: The aorta is normal in size and wall thickness. Visceral arteries are patent. The pleural spaces are dry, but there is a small pericardial effusion.\nImpression: Small pericardial effusion; no aortic disease."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
