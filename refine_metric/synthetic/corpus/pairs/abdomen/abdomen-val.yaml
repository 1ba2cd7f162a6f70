# Model-written and model-labelled.
- reference: "Findings: A 7 cm abscess occupies the right lobe of the liver. The right portal vein is thrombosed. The gallbladder contains sludge. There is a small right pleural effusion. The bile ducts are not dilated. The spleen, pancreas, adrenals and kidneys are normal, and no free fluid is present.\nImpression: Right hepatic abscess with right portal vein thrombosis."
  candidates:
    - text: "Findings: Abscess of 70 mm in the right liver, with clot in the right portal branch. Biliary sludge in the gallbladder. A little right pleural fluid. Other organs unremarkable.\nImpression: Right lobe liver abscess and thrombosed right portal vein."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is a 7 cm abscess in the left hepatic lobe. The portal veins are patent. Gallbladder sludge. A large right pleural effusion is present.\nImpression: Left liver abscess."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The liver and portal vein are normal. A 7 cm abscess is seen in the right kidney. The gallbladder is clear. There is no pleural or peritoneal fluid.\nImpression: Right renal abscess."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Fever and right loin pain.\nFindings: The right kidney shows striated enhancement, indicating pyelonephritis. There is a 9 mm stone in the proximal right ureter with mild right hydronephrosis. A urinary catheter is in the bladder. The left kidney is normal. No abscess or free fluid is seen.\nImpression: Right pyelonephritis with a proximal ureteric stone and mild hydronephrosis."
  candidates:
    - text: "History: Febrile right flank pain.\nFindings: Striated right nephrogram of pyelonephritis. A 9 mm calculus of the upper right ureter mildly dilates the right collecting system. The bladder is unremarkable.\nImpression: Right kidney infection, proximal ureteral calculus and mild hydronephrosis."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Right loin pain with fever.\nFindings: The kidneys enhance evenly. A 4 mm stone in the distal right ureter causes mild right hydronephrosis. Foley catheter in the bladder.\nImpression: Distal right ureteric stone with mild hydronephrosis."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Left pyelonephritis with a striated nephrogram. No stone or hydronephrosis on either side. The bladder is normal, without a catheter. The spleen is enlarged.\nImpression: Left pyelonephritis and splenomegaly."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Total gastrectomy. Multiple peritoneal metastases have increased in size. Moderate ascites is new. A 15 mm left adrenal adenoma is stable. The liver has no focal lesion. The bowel is not obstructed, the kidneys are not dilated, and no suspicious bone lesion is seen.\nImpression: Progressive peritoneal carcinomatosis with new moderate ascites."
  candidates:
    - text: "Findings: The stomach has been completely removed. Several peritoneal deposits have grown. There is a moderate amount of free fluid. Unchanged left adrenal adenoma of 15 mm. Clear liver.\nImpression: Worsening peritoneal metastases and moderate ascites."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Total gastrectomy. The multiple peritoneal implants are smaller. No ascites. Stable 15 mm adenoma of the right adrenal gland. There is no hepatic lesion.\nImpression: Regressing peritoneal carcinomatosis."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: Post total gastrectomy. The peritoneum is clear and dry. Adrenals are normal. There are multiple liver metastases, and the small bowel is obstructed.\nImpression: Hepatic metastases and small bowel obstruction."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Liver: Two cysts in the left lobe.\nGallbladder: A single 18 mm stone; the wall is thin.\nBile ducts: Not dilated.\nPancreas: Normal where seen.\nSpleen: Mildly enlarged.\nKidneys: Normal in size, with no stones or hydronephrosis.\nAorta: Normal calibre.\nImpression: Solitary gallstone without cholecystitis. Mild splenomegaly. Two left hepatic cysts."
  candidates:
    - text: "Findings: One gallbladder calculus of 1.8 cm, with no inflammation. A pair of cysts in the left liver. Slight enlargement of the spleen. The kidneys and ducts are normal.\nImpression: Single gallstone, two liver cysts and mild splenomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Numerous stones up to 18 mm fill the gallbladder. Two cysts lie in the right hepatic lobe. The spleen is massively enlarged. Kidneys are unremarkable.\nImpression: Multiple gallstones, right liver cysts and severe splenomegaly."
      errors: {wrong_severity: 2, wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The liver, gallbladder and spleen are normal. Two cysts are seen in the left kidney. An 18 mm stone lies in the right kidney. No biliary dilatation.\nImpression: Left renal cysts and right nephrolithiasis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A right femoral hernia contains a loop of ileum. The small bowel is obstructed at this level. There is no pneumatosis or free air. Trace free fluid is present. The sigmoid colon has diverticula. The pancreas is atrophic. The liver, spleen and kidneys are unremarkable.\nImpression: Right femoral hernia causing small bowel obstruction."
  candidates:
    - text: "Findings: Ileum enters a left crural hernia, with mechanical obstruction of the small intestine. Minimal ascites. Sigmoid diverticulosis and pancreatic atrophy. No pneumoperitoneum.\nImpression: Small bowel obstruction from a left femoral hernia."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: There is a right femoral hernia containing ileum, but the bowel is not obstructed. No free fluid. Diverticula of the sigmoid. The pancreas is of normal bulk.\nImpression: Uncomplicated right femoral hernia."
      errors: {omitted_finding: 3}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 2
    - text: "Findings: No hernia are see. Small bowel is not of obstruct. Sigmoid having diverticula. Pancreas are normal. There is large the ascites and liver are cirrhosis.\nImpression: Cirrhosis with large ascites."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: The liver is dysmorphic, with the contours of cirrhosis. A 14 mm enhancing nodule of segment IV is classified LI-RADS 3. The portal trunk is partially thrombosed. The spleen is increased in size. There is no peritoneal effusion. The pancreas, the adrenals and the kidneys are without particularity.\nImpression: Cirrhosis with a LI-RADS 3 nodule, partial portal thrombosis and splenomegaly."
  candidates:
    - text: "Findings: Cirrhotic liver. Enhancing 14 mm segment 4 nodule, LR-5. Nonocclusive thrombus in the main portal vein. Enlarged spleen. There is no ascites.\nImpression: Cirrhosis, an LR-5 nodule, nonocclusive portal thrombus and splenomegaly."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Cirrhosis with a 14 mm enhancing LI-RADS 3 nodule in segment VII. The portal vein is completely thrombosed. Splenomegaly. Moderate free fluid is present.\nImpression: Cirrhosis, segment VII nodule, occlusive portal thrombosis, splenomegaly and ascites."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: The liver has smooth contours and no nodule. The portal vein is patent and the spleen is normal. A 3 cm mass is present in the left adrenal gland.\nImpression: Left adrenal mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "The unenhanced kidneys are of normal size, with no calculus or hydronephrosis. The ureters are not dilated and the bladder is smooth-walled. The liver, spleen and pancreas are grossly normal. The appendix is normal. A small fat-containing umbilical hernia is noted. There is no free fluid, and the bones show no lesion."
  candidates:
    - text: "No urinary tract stone or obstruction is identified. The solid organs, bladder and appendix look normal on this noncontrast study. There is a small umbilical hernia that holds only fat. No ascites."
      errors: {}
      fails: []
      rating: 5
    - text: "A 3 mm stone is present in the left kidney. The liver is fatty. The ureters, bladder and appendix are normal. The abdominal wall is intact and there is no free fluid."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "There is a calculus in the left ureter and moderate left hydronephrosis. The bladder wall is thickened. Gallstones are seen. No hernia is present, and the appendix is of normal calibre."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Fall from height.\nFindings: There is a 5 cm laceration in liver segment VII. A hematoma enlarges the right adrenal gland. A small hemoperitoneum is present. There is a possible contusion of the right kidney. No active extravasation or free air is seen. The spleen and pancreas are intact.\nImpression: Liver laceration, right adrenal hematoma and small hemoperitoneum."
  candidates:
    - text: "History: Fell from a height.\nFindings: Hepatic tear of 5 cm in segment 7. Right adrenal haemorrhage. A little intraperitoneal blood. The kidneys and spleen are uninjured, and there is no blush.\nImpression: Lacerated liver, right adrenal haematoma and small haemoperitoneum."
      errors: {omitted_finding: 0.75}
      fails: [completeness]
      rating: 4
    - text: "History: Fall.\nFindings: A 5 cm laceration of liver segment II. Left adrenal hematoma. Large hemoperitoneum. The right kidney may be contused. No active bleeding is seen.\nImpression: Liver laceration, left adrenal hematoma and large hemoperitoneum."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The spleen has a 5 cm laceration. The liver, adrenal glands and kidneys are normal. A small hemoperitoneum is present, along with free intraperitoneal air.\nImpression: Splenic laceration, hemoperitoneum and pneumoperitoneum."
      errors: {false_finding: 2, omitted_finding: 2.75}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The wall of the descending colon is thickened, with adjacent stranding, representing colitis. There is no pneumatosis, abscess or free air. The mesenteric arteries are patent. A 3.8 cm aneurysm of the abdominal aorta is present. There are bilateral renal cysts. The uterus has been removed.\nImpression: Colitis of the descending colon. Abdominal aortic aneurysm of 3.8 cm."
  candidates:
    - text: "Findings: Inflamed, thick-walled descending colon with hazy surrounding fat and no perforation. The abdominal aorta is aneurysmal at 38 mm. Cysts in both kidneys. Prior hysterectomy.\nImpression: Descending colitis and a 38 mm AAA."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Mural thickening and stranding of the transverse colon, due to colitis. The abdominal aortic aneurysm measures 6 cm. The kidneys are normal. Hysterectomy.\nImpression: Transverse colitis and a 6 cm aortic aneurysm."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The colon and aorta are normal. Both kidneys contain cysts. The uterus is present and unremarkable. The pancreas is acutely inflamed, and the gallbladder holds stones.\nImpression: Acute pancreatitis and gallstones."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The uterus is enlarged. It contains three fibroids, the largest measuring 60 mm in the anterior wall. A 10 mm polyp is seen in the endometrium. The right ovary has a 28 mm cyst. The left ovary is normal. No free fluid or hydronephrosis is present.\nImpression: Enlarged uterus with three myomas. Endometrial polyp."
  candidates:
    - text: "Findings: Bulky uterus with three leiomyomas, up to 6 cm anteriorly. Endometrial polyp of 1 cm. A 28 mm cyst lies in the left ovary. The pelvis is dry.\nImpression: Uterine enlargement, three fibroids and an endometrial polyp."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The uterus is enlarged by a solitary 60 mm anterior fibroid. The endometrium is thin and regular. Both ovaries are normal. There is no pelvic fluid.\nImpression: Enlarged uterus with a single fibroid."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Normal-sized uterus with no myoma or polyp. The right ovary contains a 70 mm cyst. There is moderate free fluid in the pouch of Douglas.\nImpression: Right ovarian cyst and ascites."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The prostate is enlarged at 55 mL. An 11 mm lesion in the right anterior transition zone is scored PI-RADS 4. There is post-biopsy hemorrhage in the left peripheral zone. The capsule and the seminal vesicles are intact. The bladder wall is thickened. No lymphadenopathy is seen.\nImpression: PI-RADS 4 lesion of the right transition zone in an enlarged prostate."
  candidates:
    - text: "Findings: Prostatic hypertrophy, 55 cc. Right anterior transitional zone focus of 11 mm, PI-RADS 4. Blood products in the left peripheral zone. Thick-walled bladder. No extracapsular spread.\nImpression: Enlarged gland with a right transition zone PI-RADS 4 lesion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Enlarged 55 mL prostate. An 11 mm PI-RADS 4 lesion lies in the left anterior transition zone. Left peripheral zone haemorrhage. The left seminal vesicle is invaded. Normal bladder.\nImpression: Left PI-RADS 4 lesion with seminal vesicle invasion; enlarged prostate."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The prostate is of normal volume with no suspicious lesion or hemorrhage. The bladder wall is thin. A sclerotic metastasis is present in the left ilium.\nImpression: Left iliac bone metastasis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Painless scrotal lump.\nFindings: The left testis contains a solid hypoechoic mass of 24 mm. There is bilateral testicular microlithiasis. A small left hydrocele is present. The right testis has no focal lesion. Both epididymides are normal, and there is no varicocele or inguinal hernia.\nImpression: Solid left testicular mass on a background of microlithiasis."
  candidates:
    - text: "History: Non-tender lump in the scrotum.\nFindings: Hypoechoic solid 2.4 cm intratesticular mass on the left. Microliths in both testes. No hydrocele or varicocele. Epididymides unremarkable.\nImpression: Left testicular solid mass and bilateral microlithiasis."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Painless lump.\nFindings: A solid hypoechoic 10 mm mass lies in the right testis. Microlithiasis is seen on both sides. There is a small right hydrocele.\nImpression: Right testicular mass with microlithiasis."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Infertility.\nFindings: Both testes are homogeneous, with no mass or calcification. No hydrocele. There is a left varicocele and a cyst of the right epididymis.\nImpression: Left varicocele and right epididymal cyst."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A 50 mm tumour replaces the uterine cervix. It invades the left parametrium. There is moderate left hydronephrosis. Enlarged left external iliac lymph nodes are present. The bladder and rectum are not involved. The ovaries are normal, and there is no free fluid or bone lesion.\nImpression: Cervical tumour with left parametrial invasion, left hydronephrosis and pelvic adenopathy."
  candidates:
    - text: "Findings: Neoplasm of the cervix, 5 cm, infiltrating the left parametrial fat. Mild dilatation of the left renal cavities. Left external iliac lymphadenopathy. Bladder and rectum spared.\nImpression: Cervical tumor invading the left parametrium, with mild left hydronephrosis and iliac adenopathy."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: There is a 50 mm cervical tumour with invasion of the right parametrium and moderate right hydronephrosis. No lymph nodes are enlarged. The ovaries are normal.\nImpression: Cervical tumour, right parametrial invasion and right hydronephrosis."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 20 mm tumor is confined to the cervix. The parametria are clear. The kidneys are not dilated and there is no adenopathy. A right ovarian cyst is present.\nImpression: Small cervical tumor and right ovarian cyst."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: There is a 6 cm abscess in the right adnexa, smaller than on the previous examination. The left fallopian tube is dilated. A small amount of free fluid is present. An intrauterine device lies in the uterus. The appendix and the sigmoid colon are normal. There is no free air.\nImpression: Decreasing right tubo-ovarian abscess. Left hydrosalpinx."
  candidates:
    - text: "Findings: The right tubo-ovarian abscess has shrunk to 60 mm. Fluid distends the left tube. Mild pelvic ascites. A coil is in the uterine cavity. Normal appendix.\nImpression: Improving right adnexal abscess and a left hydrosalpinx."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The right adnexal abscess has enlarged to 6 cm. The right tube is dilated. Small free fluid. The uterine cavity is empty and the appendix is normal.\nImpression: Growing right tubo-ovarian abscess with right hydrosalpinx."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Both adnexa are normal. The sigmoid colon shows acute diverticulitis. There is free intraperitoneal air but no fluid. An IUD is present in the uterus.\nImpression: Sigmoid diverticulitis with pneumoperitoneum."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
