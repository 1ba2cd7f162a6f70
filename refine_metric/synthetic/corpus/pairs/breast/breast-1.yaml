# Model-written and model-labelled.
- reference: "Findings: The breasts are heterogeneously dense. There is a 19 mm spiculated mass in the upper outer left breast. An enlarged left axillary node is present. A 9 mm simple cyst lies in the right breast. No suspicious calcifications or skin thickening.\nImpression: Highly suspicious left breast mass with ipsilateral adenopathy, BI-RADS 5. Benign right cyst."
  candidates:
    - text: "Findings: Dense tissue. An irregular, spiculated 2 cm mass occupies the left upper outer quadrant, with an abnormal enlarged node in the left axilla. Right breast cyst of 9 mm.\nImpression: Left breast mass and axillary adenopathy, BI-RADS 5. Simple right cyst."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Heterogeneously dense breasts. A 19 mm spiculated mass is in the lower inner left breast. The axillae are normal. There is a 9 mm cyst in the left breast.\nImpression: Suspicious left mass, BI-RADS 5, and a left cyst."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The breasts are fatty. No mass or cyst is seen and the axillary nodes are normal. Scattered benign calcifications are present in both breasts.\nImpression: Benign calcifications, BI-RADS 2."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Right breast: At 10 o'clock, 4 cm from the nipple, a 14 mm circumscribed hypoechoic mass is probably a fibroadenoma. Mild retroareolar duct ectasia.\nLeft breast: Three simple cysts, the largest 8 mm. No solid lesion.\nAxillae: No adenopathy.\nImpression: Probable right fibroadenoma, BI-RADS 3. Left breast cysts and mild right duct dilatation."
  candidates:
    - text: "Findings: A well-defined hypoechoic 14 mm mass at 4 o'clock in the right breast likely represents a fibroadenoma. Slightly dilated right subareolar ducts. Three left cysts up to 8 mm.\nImpression: Likely right fibroadenoma, BI-RADS 3; left cysts; mild right duct ectasia."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The right breast has a 30 mm smooth hypoechoic mass at 10 o'clock, probably a fibroadenoma. The ducts are normal. A single 8 mm cyst is seen in the left breast.\nImpression: Probable right fibroadenoma, BI-RADS 3. Solitary left cyst."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: The right breast is normal, without mass or ductal dilatation. No cysts are seen. The left breast shows skin thickening, and there are enlarged left axillary nodes.\nImpression: Left skin thickening and axillary adenopathy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Routine screening.\nFindings: There are scattered areas of fibroglandular density. No suspicious mass, calcification or architectural distortion is seen in either breast. The skin and nipples are normal. There is no axillary lymphadenopathy and no change from the previous mammogram.\nImpression: No mammographic evidence of malignancy. BI-RADS 1."
  candidates:
    - text: "History: Screening examination.\nFindings: Scattered glandular tissue in both breasts. Neither breast shows a mass, distortion or worrying calcifications. The axillae, skin and nipples are unremarkable.\nImpression: Negative mammogram, BI-RADS 1."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Screening.\nFindings: The breasts are extremely dense. There is a focal asymmetry in the upper right breast, and grouped microcalcifications in the outer left breast.\nImpression: Right asymmetry and left microcalcifications requiring further views."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Left lump.\nFindings: A 2 cm irregular mass lies in the left breast with nipple retraction and skin thickening. Left axillary nodes are enlarged. There is a right breast implant.\nImpression: Suspicious left mass with adenopathy."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
- reference: "Findings: Post-lumpectomy change and surgical clips are present in the right breast. A right breast seroma has decreased to 15 mm. There are new pleomorphic microcalcifications in the upper outer right breast. The left breast is unremarkable, and neither axilla shows abnormal nodes.\nImpression: New suspicious right microcalcifications, BI-RADS 4. Shrinking postoperative seroma."
  candidates:
    - text: "Findings: Right lumpectomy with clips. The seroma there is smaller, 1.5 cm. Pleomorphic microcalcifications are seen in the right upper outer quadrant. Normal left breast.\nImpression: Suspicious right microcalcifications, BI-RADS 4; decreasing seroma."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Clips and lumpectomy change on the right. The right seroma has enlarged to 35 mm. New pleomorphic microcalcifications lie in the upper outer left breast.\nImpression: New left microcalcifications, BI-RADS 4. Growing right seroma."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The right breast is normal, with no sign of surgery, fluid or calcification. A 12 mm oval mass is present in the left breast. The axillae are clear.\nImpression: Left breast mass for ultrasound."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: Bilateral silicone implants are present. There is intracapsular rupture on the left. A small amount of fluid surrounds the right implant, which is intact. A 6 mm cyst is seen in the right breast. Background enhancement is minimal, and there is no suspicious enhancement or adenopathy.\nImpression: Left intracapsular implant rupture. Small right peri-implant effusion."
  candidates:
    - text: "Findings: Silicone prostheses on both sides. The left has ruptured within its capsule. A little fluid lies around the intact right one. No abnormal enhancement in either breast.\nImpression: Ruptured left implant and small right periprosthetic effusion."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Implants are seen bilaterally. The right implant shows intracapsular rupture and the left is intact. There is a large right peri-implant effusion. A 6 mm left breast cyst.\nImpression: Right implant rupture with a large effusion."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Both implants are intact with no surrounding fluid. No cysts. Segmental non-mass enhancement is present in the left breast, with enlarged left axillary nodes.\nImpression: Suspicious left breast enhancement and adenopathy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Left breast cancer on neoadjuvant chemotherapy.\nFindings: The left breast carcinoma has decreased to 16 mm. Non-mass enhancement in the lower left breast has also decreased. Left axillary adenopathy has resolved. A 10 mm right fibroadenoma is stable. There is no chest wall invasion.\nImpression: Partial response of the left breast cancer and associated enhancement. Stable right fibroadenoma."
  candidates:
    - text: "History: Chemotherapy before surgery for left breast carcinoma.\nFindings: The left cancer is smaller at 1.6 cm, and there is less non-mass enhancement inferiorly. The enlarged left axillary nodes have resolved. Unchanged 1 cm right fibroadenoma.\nImpression: Responding left breast carcinoma and enhancement; right fibroadenoma as before."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Left breast cancer under neoadjuvant treatment.\nFindings: The left carcinoma has grown to 32 mm. Lower left non-mass enhancement has lessened. The axillary adenopathy has resolved. The right breast is normal.\nImpression: Enlarging left breast cancer."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: A 16 mm carcinoma in the right breast is unchanged and invades the chest wall. There is no non-mass enhancement or other mass. Left axillary adenopathy has resolved.\nImpression: Stable right breast cancer with chest wall invasion."
      errors: {wrong_location: 1, false_comparison: 1, false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Dense breasts, type C. Nodule of regular contours of the supero-internal quadrant of the right breast, measuring 11 mm. Scattered benign macrocalcifications of the left breast. Bilateral galactophoric ectasia. Absence of architectural disorganization. The axillary hollows are free.\nConclusion: Right breast nodule, probably benign, classified ACR 3. Bilateral ductal ectasia."
  candidates:
    - text: "Findings: Heterogeneously dense parenchyma. An 11 mm circumscribed nodule lies in the right upper inner quadrant. Scattered coarse left calcifications. The ducts are dilated on both sides.\nImpression: Right breast nodule, BI-RADS 4. Bilateral duct ectasia."
      errors: {wrong_severity: 1}
      fails: [impression_consistency]
      rating: 3
    - text: "Findings: Dense tissue. There is an 11 mm spiculated nodule in the lower outer right breast. Both breasts show dilated ducts. No calcifications or abnormal nodes are seen.\nImpression: Right breast nodule, BI-RADS 3, and duct ectasia."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Findings: Fatty breasts with no nodule, calcification or duct dilatation. There is architectural distortion in the upper left breast. The axillae are normal.\nImpression: Left breast distortion needing biopsy."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Breastfeeding with fever.\nFindings: There is a 3.5 cm abscess in the retroareolar right breast. The overlying skin of the right breast is thickened. Reactive right axillary nodes are seen. A 12 mm galactocele is present in the left breast. No solid mass on either side.\nImpression: Right breast abscess with skin thickening. Left galactocele."
  candidates:
    - text: "History: Febrile lactating patient.\nFindings: A 35 mm abscess lies behind the right nipple, under thickened skin. Right axillary nodes look reactive. The left breast holds a 12 mm galactocele.\nImpression: Right subareolar abscess and skin thickening; galactocele on the left."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Fever during lactation.\nFindings: A 1.5 cm retroareolar abscess is seen in the right breast, with thick overlying skin. The axillae are unremarkable and the left breast is normal.\nImpression: Small right breast abscess with skin thickening."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "History: Screening.\nFindings: Right breast are normal, no collection and skin is thin. Axilla nothing. Left breast have calcifications in group, and no cyst is seen there.\nImpression: Left calcifications for biopsy."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness, grammar]
      rating: 1
- reference: "Findings: A 28 mm irregular mass is present in the lower outer right breast. There is retraction of the right nipple and diffuse right skin thickening. Three enlarged right axillary nodes are seen. The left breast and left axilla are normal. The pectoral muscle is not involved.\nImpression: Right breast mass with nipple retraction, skin thickening and nodal disease. BI-RADS 5."
  candidates:
    - text: "Findings: Irregular 2.8 cm mass in the right lower outer quadrant. The right nipple is drawn in and the skin diffusely thickened. One enlarged right axillary node.\nImpression: BI-RADS 5 right breast mass with nipple and skin changes and adenopathy."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: There is a 28 mm irregular mass in the upper inner right breast. Skin and nipples are normal. Three abnormal enlarged nodes lie in the right axilla.\nImpression: Right breast mass and adenopathy, BI-RADS 5."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: A 10 mm circumscribed mass lies in the lower outer right breast. There is no nipple retraction, skin change or axillary adenopathy. The left breast is normal.\nImpression: Benign right breast mass, BI-RADS 2."
      errors: {wrong_severity: 3, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Tender swelling in a 70-year-old man.\nFindings: There is moderate gynecomastia on the left. A 15 mm lipoma lies in the upper right breast. Vascular calcifications are present in both breasts. No suspicious mass, nipple retraction or axillary adenopathy is seen.\nImpression: Moderate left gynecomastia and a right lipoma. BI-RADS 2."
  candidates:
    - text: "History: Man of 70 with a sore breast swelling.\nFindings: Mild left gynaecomastia. A 1.5 cm lipoma is in the superior right breast. Bilateral arterial calcification of the breasts. Normal axillae.\nImpression: Mild left gynaecomastia, right lipoma, BI-RADS 2."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Elderly man with tender breast enlargement.\nFindings: Moderate gynecomastia is present on the right. There is no fatty lesion or calcification in either breast. The nipples and axillae are normal.\nImpression: Right gynecomastia, BI-RADS 2."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is no gynecomastia, lipoma or calcification. The left nipple is retracted. Several enlarged lymph nodes are present in the left axilla.\nImpression: Left nipple retraction and axillary adenopathy."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Architectural distortion is seen in the upper left breast. There is a new focal asymmetry in the medial right breast. A biopsy clip is present in the right breast. A 5 mm intramammary node in the outer left breast is stable. No suspicious calcifications.\nImpression: Left distortion and new right asymmetry need further imaging. BI-RADS 0."
  candidates:
    - text: "Findings: Possible distortion in the superior left breast. An asymmetry has appeared in the inner right breast, which also contains a marker clip. Unchanged 5 mm lateral left intramammary node.\nImpression: New right asymmetry and questionable left distortion, BI-RADS 0."
      errors: {omitted_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: There is distortion in the upper right breast. A focal asymmetry in the medial right breast is unchanged. Right biopsy marker. No intramammary nodes or calcifications.\nImpression: Right breast distortion and stable asymmetry, BI-RADS 0."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Both breasts have normal architecture without asymmetry, nodes or clips. Linear branching calcifications are present in the lower right breast.\nImpression: Suspicious right breast calcifications; biopsy is advised."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Bloody left nipple discharge.\nFindings: A dilated duct is seen behind the left nipple. It contains a 7 mm solid mass, likely a papilloma. Multiple cysts are present in the right breast. A 13 mm fibroadenoma lies at 6 o'clock on the right. The axillae are normal.\nImpression: Probable left intraductal papilloma in a dilated duct, BI-RADS 4A."
  candidates:
    - text: "History: Blood-stained discharge from the left nipple.\nFindings: A 7 mm solid mass within an ectatic left subareolar duct suggests a papilloma. The right breast has several cysts and a 1.3 cm fibroadenoma at 6:00.\nImpression: Likely left papilloma with duct dilatation, BI-RADS 4A."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Left bloody discharge.\nFindings: A left retroareolar duct is dilated but empty. Multiple right breast cysts. There is a 25 mm fibroadenoma at 12 o'clock in the right breast.\nImpression: Left duct ectasia. Right cysts and fibroadenoma."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The milk tubes look fine and there are no lumps or water blisters in either breast. Some glands in the left armpit are swollen and too big.\nImpression: Swollen glands in the left armpit."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness, terminology]
      rating: 1
- reference: "Findings: Segmental non-mass enhancement spans 45 mm in the outer right breast, suspicious for DCIS. A 9 mm enhancing mass is present in the upper left breast. There is a 2 cm hepatic cyst. No axillary or internal mammary adenopathy. The skin and chest wall are normal.\nImpression: Right breast enhancement concerning for in situ carcinoma. Indeterminate left breast mass."
  candidates:
    - text: "Findings: In the lateral right breast, 4.5 cm of segmental enhancement suggests DCIS. The upper left breast has a 9 mm enhancing mass. Nodes and chest wall are normal.\nImpression: Suspected right DCIS and a small left breast mass."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: There is 20 mm of segmental enhancement in the outer right breast, suspicious for DCIS. A 9 mm enhancing mass lies in the upper left breast. A 2 cm cyst is in the spleen.\nImpression: Probable right DCIS. Left breast mass."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: Neither breast shows a mass or abnormal enhancement. The liver is normal. There are enlarged right axillary nodes and a small right pleural effusion.\nImpression: Right axillary adenopathy and pleural effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Status post left mastectomy. A new 12 mm nodule is seen in the left chest wall. There is a 3 cm left axillary seroma. The right breast contains a stable 8 mm cyst and no solid mass. Right axillary lymph nodes are not enlarged.\nImpression: New left chest wall nodule after mastectomy, for biopsy. Left axillary seroma."
  candidates:
    - text: "Findings: The left breast has been removed. A 1.2 cm nodule has developed in the left chest wall. A 30 mm seroma occupies the left axilla. Unchanged 8 mm right breast cyst.\nImpression: New chest wall nodule on the mastectomy side; axillary seroma."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Left mastectomy. A 12 mm left chest wall nodule is unchanged. The left axillary seroma measures 6 cm. The right breast is entirely normal.\nImpression: Stable chest wall nodule and large left axillary seroma."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Right mastectomy with a normal chest wall. No fluid collection is present. The left breast shows no cyst but has a group of microcalcifications.\nImpression: Left breast microcalcifications after right mastectomy."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Skin and subcutaneous tissues of both breasts are natural. A few millimetric cysts are observed in the left breast. No solid lesion was detected in either breast. Retroareolar ducts are of normal width. No lymph node of pathological size or appearance was observed in the axillae.\nConclusion: Tiny left breast cysts, BI-RADS 2."
  candidates:
    - text: "Findings: Several tiny cysts are present in the right breast. There is no solid mass, duct dilatation or axillary adenopathy, and the skin is normal.\nImpression: Minute right breast cysts, BI-RADS 2."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The left breast contains several large cysts. There is a 12 mm solid nodule in the right breast, and the left retroareolar ducts are dilated.\nImpression: Large left cysts, right nodule and left duct ectasia."
      errors: {wrong_severity: 1, false_finding: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: No cysts. A 25 mm irregular mass is in the right breast, with skin thickening and nipple inversion. Right axillary nodes are enlarged.\nImpression: Suspicious right breast mass with nodal disease."
      errors: {omitted_finding: 1, false_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The breasts are extremely dense. Grouped amorphous calcifications span 8 mm in the lower inner left breast. A 17 mm circumscribed mass in the upper right breast has increased in size. There is an oil cyst in the left breast. No distortion or adenopathy.\nImpression: Enlarging right breast mass and grouped left calcifications. BI-RADS 4."
  candidates:
    - text: "Findings: Very dense parenchyma. An 8 mm group of amorphous calcifications is in the left breast. The well-defined superior right mass has grown to 1.7 cm. Left oil cyst.\nImpression: Growing right mass and left calcifications, BI-RADS 4."
      errors: {wrong_location: 0.25}
      fails: []
      rating: 4
    - text: "Findings: Extremely dense breasts. Amorphous calcifications cover 30 mm of the lower inner left breast. A 17 mm circumscribed upper right mass has decreased. No cysts are present.\nImpression: Left calcifications, BI-RADS 4. Shrinking right mass."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Fatty breasts without calcifications or cysts. A stable 17 mm circumscribed mass lies in the upper left breast. The right breast is normal.\nImpression: Stable left mass, BI-RADS 2."
      errors: {omitted_finding: 3, wrong_location: 1, false_comparison: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: Two irregular masses are seen in the upper outer right breast, the larger 21 mm. Tumour invades the right pectoral muscle. There is mild edema of the right breast. A right axillary node is enlarged to 18 mm. The left breast shows no abnormal enhancement.\nImpression: Two suspicious right breast masses with pectoral invasion and axillary adenopathy."
  candidates:
    - text: "Findings: The right upper outer quadrant holds four irregular masses up to 2.1 cm, invading the pectoralis. Slight right breast oedema. An 18 mm enlarged right axillary node.\nImpression: Four right breast masses, muscle invasion and adenopathy."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Two irregular masses up to 21 mm lie in the upper outer right breast. The pectoral muscle is spared and there is no oedema. An 18 mm enlarged node is in the left axilla.\nImpression: Two right masses with left axillary adenopathy."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: A solitary irregular 21 mm mass is present in the upper outer left breast. There is no muscle invasion, oedema or nodal enlargement. The right breast is normal.\nImpression: Single left breast mass."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Changes of bilateral reduction mammoplasty are present. There is an 11 mm area of fat necrosis in the lower left breast. Dystrophic calcifications are seen in the right breast. There is a possible asymmetry in the upper right breast. No mass or axillary adenopathy.\nImpression: Postsurgical changes with left fat necrosis. Questionable right asymmetry, for spot views."
  candidates:
    - text: "Findings: Both breasts have been surgically reduced. Fat necrosis of 11 mm lies inferiorly on the left. Right dystrophic calcifications. An asymmetry is present in the upper right breast.\nImpression: Right asymmetry; left fat necrosis after reduction surgery."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "Findings: Bilateral reduction changes. There is 11 mm of fat necrosis in the lower right breast. No calcification or asymmetry is seen, and the axillae are normal.\nImpression: Postoperative breasts with right fat necrosis."
      errors: {wrong_location: 1, omitted_finding: 1.75}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Bilateral implants are in place. The breast tissue is otherwise normal, without scarring, fat necrosis, calcifications or asymmetry. No enlarged nodes.\nImpression: Intact implants and no other finding."
      errors: {false_finding: 1, omitted_finding: 3.75}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: Solid hypoechoic nodule of 9 mm at 2 o'clock in the left breast, 30 mm from the nipple, without changes. Simple cyst of 20 mm at 8 o'clock in the right breast, of new appearance. Accessory breast tissue in the right axilla. No adenopathies are observed.\nConclusion: Stable left nodule and new right cyst. BI-RADS 2."
  candidates:
    - text: "Findings: The 9 mm solid hypoechoic left breast nodule at 2:00 is stable. A 2 cm simple cyst has appeared at 8:00 on the right. Right axillary accessory glandular tissue.\nImpression: New right cyst, unchanged left nodule, BI-RADS 2."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A solid hypoechoic nodule at 2 o'clock on the left has grown to 30 mm. There is a new 20 mm cyst at 8 o'clock in the right breast. The axillae are normal.\nImpression: Enlarging left nodule and new right cyst."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The left breast is normal. A 7 mm cyst is seen at 1 o'clock in the right breast. Both axillae are unremarkable, with no accessory tissue.\nImpression: Small right breast cyst, BI-RADS 2."
      errors: {omitted_finding: 2, wrong_severity: 1, wrong_location: 1, omitted_comparison: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
