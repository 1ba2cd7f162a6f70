# Model-written and model-labelled.
- reference: "Findings: There is a 24 mm irregular hypoechoic mass at 11 o'clock in the right breast, 5 cm from the nipple. Microcalcifications are present in the outer right breast. Two enlarged right axillary nodes are seen. The left breast contains a 7 mm cyst. The skin is normal.\nImpression: Suspicious right breast mass with microcalcifications and adenopathy, BI-RADS 5."
  candidates:
    - text: "Findings: An ill-defined hypoechoic 2.4 cm mass lies at 11:00 on the right, with lateral microcalcifications in that breast. Two right axillary nodes are enlarged. Left 7 mm cyst.\nImpression: BI-RADS 5 right mass, microcalcifications and nodal disease."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A 12 mm irregular hypoechoic mass is at 5 o'clock in the right breast. Outer right microcalcifications. Two enlarged nodes in the right axilla. The left breast is normal.\nImpression: Right mass with microcalcifications and adenopathy, BI-RADS 5."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: The right breast and axilla are normal, with no mass or calcification. A 20 mm cyst is present in the left breast, where the ducts are dilated.\nImpression: Left cyst and duct ectasia."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The breasts are almost entirely fatty. Benign vascular calcifications are present bilaterally. There is no mass, asymmetry or architectural distortion. The nipples and skin are unremarkable and the visible axillary nodes are not enlarged. Appearances are the same as two years ago.\nImpression: Benign vascular calcifications only. BI-RADS 2."
  candidates:
    - text: "Findings: Fatty breasts with arterial calcification on both sides. No masses, distortion or asymmetries are identified. Skin, nipples and axillae are normal.\nImpression: Benign bilateral vascular calcification, BI-RADS 2."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The breasts are heterogeneously dense. No calcifications are seen. A 10 mm oval mass is present in the outer left breast. The axillae are normal.\nImpression: Left breast mass, for ultrasound."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There are no calcifications. The right breast shows a spiculated mass and thickened skin. There is a left breast asymmetry. Right axillary nodes are enlarged.\nImpression: Suspicious right mass with adenopathy; left asymmetry."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Sequelae of left tumorectomy. Cytosteatonecrosis of 14 mm in the left breast. Moderate cutaneous thickening of the left breast, in regression. Adenofibroma of 10 mm of the infero-external quadrant of the right breast, stable. Absence of suspicious microcalcifications and of axillary adenomegaly.\nConclusion: Post-therapeutic changes on the left without recurrence. Stable right adenofibroma. ACR 2."
  candidates:
    - text: "Findings: Left lumpectomy with 14 mm of fat necrosis. The left breast skin is moderately thickened. Unchanged 1 cm fibroadenoma in the right lower outer quadrant.\nImpression: Treatment changes on the left, no recurrence. Stable right fibroadenoma, BI-RADS 2."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Prior left lumpectomy. Moderate left skin thickening has worsened. No fat necrosis. A stable 10 mm fibroadenoma is in the upper inner right breast.\nImpression: Increasing left skin thickening. Stable right fibroadenoma, BI-RADS 2."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Left lumpectomy. The skin is normal and there is no fat necrosis or mass in either breast. New left microcalcifications and enlarged left axillary nodes are seen.\nImpression: Suspicious left microcalcifications and adenopathy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Change in implant shape.\nFindings: There are bilateral subpectoral implants. The right implant is ruptured. Right axillary nodes are enlarged. A 9 mm circumscribed mass is seen in the lower left breast. The left implant is intact and there is no surrounding fluid on either side.\nImpression: Right implant rupture with axillary adenopathy. Small left breast mass."
  candidates:
    - text: "History: Altered contour of the implants.\nFindings: Retropectoral prostheses on both sides, the right one ruptured. Right axillary lymphadenopathy. A smooth 9 mm mass lies in the upper left breast.\nImpression: Ruptured right implant, enlarged nodes and a small left mass."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Implant shape has changed.\nFindings: Bilateral implants, with rupture on the left. The axillae are normal. There is a 9 mm spiculated mass in the lower left breast.\nImpression: Left implant rupture and a spiculated left mass."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Both implants are intact. There is a large effusion around the left implant. No masses or enlarged nodes. The right breast contains several cysts.\nImpression: Left peri-implant effusion and right cysts."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The breast tissue is heterogeneously dense. A focal asymmetry is seen in the upper outer left breast. There are multiple cysts in the right breast, the largest 22 mm. A biopsy marker is present on the left. No distortion, suspicious calcification or skin change.\nImpression: Probably benign left asymmetry, BI-RADS 3. Right breast cysts."
  candidates:
    - text: "Findings: Dense breasts. The left upper outer quadrant shows a focal asymmetry. Several right cysts measure up to 2.2 cm. There is a clip from biopsy in the left breast.\nImpression: Left asymmetry, BI-RADS 3, and cysts on the right."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Heterogeneously dense tissue. Focal asymmetry in the upper outer right breast. A solitary 22 mm right cyst. No markers or calcifications are seen.\nImpression: Right asymmetry, BI-RADS 3. Single right cyst."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The breasts are fatty and symmetric, without cysts or clips. The right nipple is retracted. No mass or calcification is identified in either breast.\nImpression: Right nipple retraction, for clinical review."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: The known right breast carcinoma has increased to 41 mm. There is new skin thickening of the right breast. Right axillary adenopathy is unchanged. A 12 mm enhancing lesion in the sternum is likely a metastasis. The left breast has no suspicious enhancement.\nImpression: Progression of right breast cancer with new skin thickening, stable nodes and a probable sternal metastasis."
  candidates:
    - text: "Findings: The right breast cancer is larger, 4.1 cm, and the skin there has become thickened. Enlarged right axillary nodes are again seen. The bones are unremarkable.\nImpression: Progressive right breast carcinoma with new skin thickening and stable adenopathy."
      errors: {omitted_finding: 1}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 3
    - text: "Findings: The right carcinoma has shrunk to 20 mm. New right skin thickening. Right axillary adenopathy has increased. A 12 mm enhancing sternal lesion is probably metastatic.\nImpression: Smaller primary, larger nodes, new skin thickening and likely sternal metastasis."
      errors: {false_comparison: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A 41 mm carcinoma is present in the left breast. Skin and axillary nodes are normal on both sides. The sternum has normal signal.\nImpression: Left breast carcinoma without spread."
      errors: {wrong_location: 1, omitted_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Seat-belt injury.\nFindings: A 4 cm hematoma is present in the upper inner left breast. There is mild edema of the left breast. Two oil cysts are seen in the right breast. No solid mass or duct dilatation is found. Both axillae are normal.\nImpression: Left breast hematoma with mild swelling. Right oil cysts."
  candidates:
    - text: "History: Trauma from a seat belt.\nFindings: The left upper inner quadrant contains a 2 cm haematoma, with slight oedema of that breast. There are two right oil cysts.\nImpression: Left breast haematoma and mild oedema; oil cysts on the right."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Seat-belt trauma.\nFindings: There is a 4 cm haematoma in the lower outer left breast, with severe oedema of the left breast. The right breast is normal.\nImpression: Left breast haematoma with marked swelling."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "History: Nipple discharge.\nFindings: No haematoma, oedema or cyst is seen. The right retroareolar ducts are dilated. Enlarged nodes are present in the left axilla.\nImpression: Right duct ectasia and left adenopathy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
