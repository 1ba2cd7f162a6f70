# Model-written and model-labelled.
- reference: "History: Right lower quadrant pain.\nFindings: The appendix is dilated to 13 mm and inflamed, in keeping with acute appendicitis. A small amount of free fluid lies in the pelvis. There is a 2 cm simple cyst in the left kidney. Small fat-containing umbilical hernia. No abscess or free air.\nImpression: Acute appendicitis with a small amount of pelvic fluid."
  candidates:
    - text: "History: RLQ pain.\nFindings: Acutely inflamed appendix measuring 1.3 cm across, without perforation or collection. Small volume pelvic free fluid. Incidental note is made of a small umbilical hernia containing fat and a simple 20 mm left renal cyst.\nImpression: Uncomplicated acute appendicitis. Small volume free fluid in the pelvis."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Pain in the right iliac fossa.\nFindings: Appearances are those of acute appendicitis, with a calibre of 13 mm. The pelvis holds a large volume of fluid. The right kidney bears a 2 cm simple cyst. Abdominal wall intact.\nImpression: Acute appendicitis and large volume pelvic fluid."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "History: Right lower abdominal pain.\nFindings: A normal appendix is identified. A 4 mm calculus obstructs the distal right ureter. Neither kidney shows a focal lesion. No ascites or hernia.\nImpression: Obstructing right ureteral stone."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A 6 mm calculus is lodged in the proximal left ureter. There is moderate left hydronephrosis. A nonobstructing 3 mm stone is seen in the lower pole of the right kidney. The liver is diffusely steatotic. Sigmoid diverticulosis without inflammation. The bladder is unremarkable."
  candidates:
    - text: "Left collecting system moderately dilated above a 6 mm upper ureteric stone. Right lower pole calyceal calculus, 3 mm, not obstructing. Fatty liver. Bowel and bladder appear normal."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Kidneys: Mild dilatation of the left pelvicalyceal system. 3 mm right inferior pole nephrolith.\nUreters: 6 mm stone at the left ureterovesical junction.\nLiver: Normal attenuation.\nBowel: Uncomplicated sigmoid diverticula."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "No urinary tract calculi are identified and neither collecting system is dilated. Hepatic attenuation is diffusely low from fatty infiltration. Several stones layer in the gallbladder. Normal colon."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Colon cancer on chemotherapy.\nFindings: The segment VII liver metastasis has increased to 38 mm. There is a new 9 mm nodule in the right lower lobe. Left para-aortic lymphadenopathy has enlarged. Small volume ascites is present. Right hemicolectomy has been performed. No suspicious bone lesion.\nImpression: Enlarging liver metastasis and para-aortic nodes, with a new right lower lobe nodule."
  candidates:
    - text: "Indication: Restaging of colonic carcinoma during chemotherapy.\nFindings: Status post right hemicolectomy. Interval growth of the hepatic deposit in segment 7, now 3.8 cm, and of the left para-aortic adenopathy. A 9 mm right lower lobe nodule has appeared. A little ascites.\nImpression: Growth of hepatic metastasis and para-aortic adenopathy; new right lower lobe nodule."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Treated colon cancer.\nFindings: Right hemicolectomy changes. A 38 mm metastasis in hepatic segment VII is smaller than before, as are the enlarged left para-aortic nodes. Clear lung bases. Small amount of peritoneal fluid.\nImpression: Responding liver and nodal disease."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Indication: Colon cancer follow-up.\nFindings: Prior right hemicolectomy. Segment III contains a stable 15 mm metastasis. No enlarged nodes or free fluid. Nothing is seen at the lung bases.\nImpression: Stable solitary liver metastasis."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Ultrasound shows multiple mobile gallstones. The gallbladder wall is thickened to 6 mm. The common bile duct is dilated at 11 mm. Mild hepatic steatosis. The spleen and both kidneys are normal. No free fluid."
  candidates:
    - text: "Cholelithiasis with several mobile calculi and 6 mm mural thickening of the gallbladder. CBD is widened, measuring 1.1 cm. Moderately fatty liver. Unremarkable kidneys and spleen."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "A solitary calculus lies within a thin-walled gallbladder. There is no biliary dilatation. The liver shows mild fatty change. No ascites is seen."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The gallbladder is stone-free and has a normal wall. Bile ducts are of normal calibre. Liver echotexture is normal. The spleen is enlarged at 16 cm and the right kidney is mildly hydronephrotic."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Elevated PSA.\nFindings: The prostate is enlarged, with a volume of 62 mL. A 15 mm PI-RADS 5 lesion lies in the left posterolateral peripheral zone. There is left seminal vesicle invasion. An enlarged left obturator node measures 12 mm. The bladder wall is trabeculated. No marrow lesion."
  candidates:
    - text: "History: Raised PSA.\nFindings: Prostatomegaly, 62 cc. Left posterolateral peripheral zone lesion of 1.5 cm, scored PI-RADS 5, invading the ipsilateral seminal vesicle. 12 mm left obturator adenopathy. Bladder trabeculation. Bones are clear."
      errors: {}
      fails: []
      rating: 5
    - text: "History: PSA rise.\nFindings: Enlarged 62 mL gland beneath a trabeculated bladder. On the right, the posterolateral peripheral zone harbours a PI-RADS 5 focus of 15 mm. Seminal vesicles are spared. No pelvic adenopathy."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Haematuria.\nFindings: Gland volume is increased at 62 mL, with no suspicious focus. Symmetric normal seminal vesicles. Smooth bladder wall. No enlarged nodes. A sclerotic lesion is present in the right ilium."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Multiple loops of small bowel are dilated up to a transition point in the right lower quadrant, consistent with high-grade obstruction. A nasogastric tube terminates in the stomach. There is a small amount of ascites. The gallbladder is surgically absent. Small left pleural effusion. No pneumatosis or free gas.\nImpression: High-grade small bowel obstruction with right lower quadrant transition."
  candidates:
    - text: "Findings: High-grade SBO, with abrupt calibre change in the right lower quadrant. NG tube tip is intragastric. Small volume free fluid. Cholecystectomy. No pleural fluid.\nImpression: High-grade obstruction of the small bowel, transitioning in the right lower quadrant."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: The small bowel shows low-grade obstruction with a transition in the left upper quadrant. The enteric tube ends in the distal esophagus. Post cholecystectomy. Small amounts of peritoneal and left pleural fluid.\nImpression: Low-grade small bowel obstruction, left upper quadrant."
      errors: {wrong_severity: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Bowel calibre is normal throughout. There is pneumoperitoneum but no fluid. The gallbladder appears normal. Pleural spaces are clear. Gastric tube in the stomach.\nImpression: Free intraperitoneal air."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "The liver is cirrhotic. A 27 mm hepatocellular carcinoma is present in segment VIII on this MRI. The spleen is enlarged to 16 cm. There are paraesophageal varices. Moderate ascites. The portal vein is patent."
  candidates:
    - text: "Nodular cirrhotic liver containing a 2.7 cm segment 8 HCC with arterial enhancement and washout. Splenomegaly (16 cm), varices alongside the esophagus and a moderate volume of free fluid. No portal thrombus."
      errors: {}
      fails: []
      rating: 5
    - text: "Morphologic changes of cirrhosis, with a 5 cm HCC in segment II. Thrombus occludes the main portal vein. Moderate volume ascites, paraesophageal variceal vessels and a 16 cm enlarged spleen are noted."
      errors: {wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Smooth, normal liver with no focal lesion. Spleen size is within normal limits. No collateral vessels or peritoneal fluid are seen."
      errors: {omitted_finding: 5}
      fails: [completeness]
      rating: 1
- reference: "History: Pelvic pain.\nFindings: There is a 4 cm intramural fibroid in the posterior uterine wall. The endometrium is thickened at 18 mm. The right ovary contains a 35 mm hemorrhagic cyst. A small amount of fluid is present in the cul-de-sac. The left ovary is normal.\nImpression: Right hemorrhagic ovarian cyst, uterine fibroid and thickened endometrium."
  candidates:
    - text: "History: Pain in the pelvis.\nFindings: Posterior intramural leiomyoma, 40 mm. Thick endometrial stripe of 1.8 cm. 3.5 cm hemorrhagic cyst of the left ovary. Small volume pouch of Douglas fluid.\nImpression: Leiomyoma, endometrial thickening and left ovarian hemorrhagic cyst."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Pelvic pain.\nFindings: The anterior myometrium holds a 4 cm intramural myoma. Thin endometrium. A simple right ovarian cyst measures 35 mm. No free fluid.\nImpression: Myoma and simple right ovarian cyst."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Homogeneous myometrium with a normal endometrial echo. An IUD sits in the cavity. Both ovaries look normal. Left hydrosalpinx. Cul-de-sac is dry.\nImpression: Left hydrosalpinx."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "History: Motor vehicle collision.\nFindings: There is a grade III splenic laceration. Moderate hemoperitoneum is present. The left tenth rib is fractured. A 3 cm right adrenal hematoma is seen. There is a nondisplaced fracture of the left superior pubic ramus. Liver, pancreas and kidneys are intact."
  candidates:
    - text: "History: MVC.\nFindings: Laceration of the spleen, AAST grade 3, with a moderate amount of intraperitoneal blood. Hematoma of the right adrenal, 30 mm. Bone windows show a left 10th rib fracture and an undisplaced left superior pubic ramus fracture."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Car crash.\nFindings: The spleen has a grade I laceration. Moderate volume of blood in the peritoneal cavity. Normal adrenals. Fractures involve the left 10th rib and, without displacement, the right superior pubic ramus."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Road traffic accident.\nFindings: Grade III liver laceration with moderate hemoperitoneum. No injury to the spleen or adrenal glands. The ribs and pelvic ring are intact."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: The infrarenal aortic aneurysm has enlarged to 58 mm. There is severe stenosis of the left renal artery. The left kidney is atrophic. A small hiatal hernia is noted. No retroperitoneal hemorrhage.\nImpression: Enlarging 58 mm infrarenal aneurysm. Severe left renal artery stenosis with renal atrophy."
  candidates:
    - text: "Findings: 5.8 cm infrarenal AAA, unruptured. Tight narrowing of the left renal artery supplying an atrophic left kidney. Small hiatus hernia.\nImpression: Infrarenal AAA of 5.8 cm. High-grade left renal artery stenosis and left renal atrophy."
      errors: {omitted_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: No change in the aneurysm of the infrarenal aorta, measuring 42 mm. The left renal artery is mildly narrowed, and that kidney is atrophied. Small hiatus hernia.\nImpression: Stable 42 mm AAA. Mild left renal artery stenosis; atrophic left kidney."
      errors: {false_comparison: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description]
      rating: 1
    - text: "Findings: An aneurysm below the renal arteries is stable at 4 cm. Widely patent renal arteries and symmetric normal kidneys. The gastroesophageal junction is normal.\nImpression: Stable 4 cm infrarenal aortic aneurysm."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "There is acute diverticulitis of the sigmoid colon. An adjacent abscess measures 4 cm. A 15 mm left adrenal adenoma is unchanged. The bladder contains a Foley catheter. Small right inguinal hernia. No bowel obstruction."
  candidates:
    - text: "Acute sigmoid diverticulitis complicated by a 40 mm pericolic abscess. Bladder catheter in situ. Left adrenal adenoma, 1.5 cm. A small hernia is present in the right groin, of inguinal type."
      errors: {}
      fails: []
      rating: 5
    - text: "The sigmoid is acutely inflamed from diverticulitis, without any collection. The right adrenal has a stable 15 mm adenoma. Catheterised bladder. No hernia is shown."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Colon unremarkable, with no inflammatory change or collection. Adrenal glands and groins are normal. A Foley balloon is in the bladder. The pancreas shows acute pancreatitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Crohn disease.\nFindings: MR enterography shows active inflammation of the terminal ileum over 12 cm. There is an ileosigmoid fistula. Mesenteric nodes are enlarged. Bilateral sacroiliitis is present. No abscess or upstream dilatation."
  candidates:
    - text: "History: Known Crohn's.\nFindings: A 12 cm segment of active terminal ileitis fistulises to the sigmoid colon. Mesenteric lymphadenopathy. No collection. Sacroiliac joints look normal."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Crohn's follow-up.\nFindings: Active terminal ileitis involves about 30 cm. No fistulous tract. A 3 cm pelvic abscess is seen, with mesenteric adenopathy. Both sacroiliac joints are inflamed."
      errors: {wrong_severity: 1, omitted_finding: 1, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "History: Crohn disease.\nFindings: Small bowel wall thickness and enhancement are normal. No penetrating disease, adenopathy or sacroiliitis. The gallbladder contains stones."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Epigastric pain with elevation of lipase.\nResults: Aspect of acute oedematous pancreatitis. Presence of a collection of 5 cm in the lesser sac. Gallbladder multilithiasic, with thin walls. Thrombosis of the splenic vein. Left pleural effusion of low abundance. Absence of dilatation of the bile ducts.\nConclusion: Acute pancreatitis with collection of the lesser sac and splenic vein thrombosis."
  candidates:
    - text: "Indication: Epigastric pain, raised lipase.\nFindings: Acute interstitial pancreatitis with a 50 mm lesser sac collection. The splenic vein is thrombosed. Multiple gallstones. Small left pleural effusion.\nImpression: Acute pancreatitis complicated by a lesser sac collection and a thrombosed splenic vein."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Epigastralgia and high lipase.\nResults: The pancreas is the seat of an acute oedematous pancreatitis. The lesser sac contains a 5 cm collection. Splenic vein permeable. Alithiasic gallbladder. Right pleural effusion of small volume.\nConclusion: Acute pancreatitis with lesser sac collection."
      errors: {omitted_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Indication: Epigastric pain, lipase increased.\nResults: Pancreas of normal morphology, without collection. Several vesicular calculi. Venous axes permeable. Free pleural recesses. Splenomegaly at 15 cm.\nConclusion: Gallstones and splenomegaly."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Liver increased in size, with a hyperechoic echostructure of steatosis. Haemangioma of 14 mm in segment VI. Gallbladder polyp of 5 mm. The right kidney is the seat of a cortical cyst of 30 mm. No dilatation of the pyelocaliceal cavities. Absence of intraperitoneal effusion."
  candidates:
    - text: "Enlarged fatty liver with a 1.4 cm hemangioma in segment 4. A 5 mm polyp arises from the gallbladder wall. 3 cm right renal cortical cyst. No hydronephrosis or ascites."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Steatotic hepatomegaly without focal lesion. The gallbladder presents a polypoid formation of 15 mm. One notes a 30 mm cyst of the left renal cortex."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Liver of normal size and echogenicity, homogeneous, without nodule. Gallbladder with free content and regular wall. Kidneys without particularity. No effusion."
      errors: {omitted_finding: 5}
      fails: [completeness]
      rating: 1
- reference: "Indication: Assessment of endometriosis.\nResults: Endometrioma of the left ovary measuring 42 mm. Nodular thickening of the right uterosacral ligament. Diffuse adenomyosis of the uterus. Left haematosalpinx. No involvement of the rectum or of the bladder.\nConclusion: Left endometrioma and haematosalpinx, right uterosacral involvement and adenomyosis."
  candidates:
    - text: "Indication: Endometriosis work-up.\nFindings: The uterus is diffusely adenomyotic. 4.2 cm left ovarian endometrioma with a blood-filled left tube. The right uterosacral ligament is thick and nodular. Rectum and bladder are spared.\nImpression: Adenomyosis, right uterosacral disease, and left-sided endometrioma with hematosalpinx."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Search for endometriosis.\nResults: The right ovary carries a 42 mm endometrioma. Thickened nodular aspect of the left uterosacral ligament. Diffuse adenomyosis. Tubes not dilated.\nConclusion: Right endometrioma, left uterosacral involvement, adenomyosis."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Indication: Menorrhagia.\nResults: Submucosal myoma of 25 mm. Fine junctional zone, without adenomyosis. Ovaries and tubes of habitual aspect. Uterosacral ligaments thin.\nConclusion: Submucosal myoma."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Tissue mass of the head of the pancreas measuring 32 mm. Dilatation of the duct of Wirsung to 7 mm. Marked dilatation of the intrahepatic bile ducts. Appearance of two hepatic metastases since the previous scanner. Effusion of low abundance in the pouch of Douglas. No suspicious bone lesion."
  candidates:
    - text: "A 3.2 cm solid pancreatic head mass is seen, with a dilated 7 mm main pancreatic duct and severe intrahepatic biliary dilatation. The liver contains two metastases. Small amount of fluid in the pouch of Douglas."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "The pancreatic tail contains a solid 32 mm mass. Main pancreatic duct dilated, 7 mm. The intrahepatic ducts are slightly dilated. Two liver metastases are stable. Small effusion of the Douglas."
      errors: {wrong_location: 1, wrong_severity: 1, false_comparison: 1}
      fails: [lesion_description]
      rating: 2
    - text: "Homogeneous pancreas with fine main duct and no mass syndrome. Bile ducts not dilated. The liver presents no secondary lesion. Peritoneal cavity dry."
      errors: {omitted_finding: 5}
      fails: [completeness]
      rating: 1
- reference: "Indication: Macroscopic haematuria.\nResults: Budding lesion of the left lateral wall of the bladder, of 25 mm. Moderate left ureterohydronephrosis. Left external iliac adenomegaly of 14 mm. Prostatic hypertrophy. The right kidney is without anomaly.\nConclusion: Left bladder lesion with upstream dilatation and iliac adenomegaly."
  candidates:
    - text: "Indication: Gross hematuria.\nFindings: A 2.5 cm polypoid mass projects from the left lateral bladder wall, causing moderate left hydroureteronephrosis. Enlarged 14 mm left external iliac node. The prostate is enlarged.\nImpression: Left-sided bladder mass with hydroureteronephrosis and iliac adenopathy."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Visible haematuria.\nResults: The bladder dome presents a vegetating formation of 25 mm. Major dilatation of the left ureter and renal cavities. No adenomegaly. Prostate increased in volume.\nConclusion: Lesion of the bladder dome with major left ureterohydronephrosis."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Indication: Macroscopic haematuria.\nResults: Bladder with thin regular walls. Excretory cavities fine on both sides. Right caliceal calculus of 8 mm. Prostate of normal volume. No lymph node enlargement.\nConclusion: Right renal lithiasis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "MRI finds a tumour of the middle rectum extending over 45 mm in height. There is an invasion of the mesorectal fascia. Presence of three suspicious mesorectal lymph nodes. Sigmoid diverticulosis. Respect of the anal sphincter. No pelvic effusion."
  candidates:
    - text: "Mid rectal tumor, 4.5 cm long, involving the mesorectal fascia and sparing the sphincters. Three mesorectal nodes look suspicious. No free fluid."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Tumoral process of the lower rectum, 45 mm high. The mesorectal fascia remains free. A single suspect node is seen in the mesorectum. Diverticula of the sigmoid."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The upper rectum shows a 2 cm long tumor, well clear of the mesorectal fascia. No suspicious nodes. The sigmoid is normal. Moderate pelvic ascites."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Fever at day 6 of a left colectomy.\nResults: Diminution of the left subphrenic collection, measured at 4 cm. The drain is in place in the left paracolic gutter. Persistence of a pneumoperitoneum of low abundance. Bilateral basal atelectasis. Appearance of a thrombosis of the left common femoral vein. No occlusive syndrome."
  candidates:
    - text: "Indication: Febrile six days after left colectomy.\nFindings: New left common femoral DVT. The collection under the left hemidiaphragm has shrunk to 40 mm. Left paracolic drain. Small volume free air persists. Atelectasis at both bases."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Fever after left colectomy.\nResults: The left subphrenic collection has increased, reaching 9 cm. Drainage catheter in the left paracolic gutter. Small pneumoperitoneum still present. Atelectasis of the two bases. Femoral veins permeable."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Indication: Postoperative fever, left colectomy.\nResults: Majoration of a right subphrenic collection of 4 cm. No drain visible. No extradigestive gas. Lung bases well aerated. The veins opacify normally."
      errors: {false_comparison: 1, wrong_location: 1, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Results: The renal graft is situated in the right iliac fossa. Moderate dilatation of its pyelocaliceal cavities. Perigraft lymphocele of 6 cm. The resistance indices are elevated, at 0.88. The native kidneys are atrophic. The vein of the graft is permeable on Doppler."
  candidates:
    - text: "Right iliac fossa transplant kidney with mild hydronephrosis and an adjacent 60 mm lymphocele. Raised resistive indices (0.88). Patent transplant vein. Atrophied native kidneys."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Transplant kidney in the left iliac fossa, moderately hydronephrotic. A lymphocele of 2 cm adjoins it. Doppler indices are normal. Atrophy of both native kidneys."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Right iliac renal transplant with fine cavities and no surrounding collection. Normal resistance indices. The graft vein is thrombosed. Native kidneys of normal size."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Jaundice.\nResults: The bili-MRI shows a calculus of 9 mm in the lower choledochus. The main bile duct is dilated to 14 mm. Antecedent of cholecystectomy. Cystic lesion of 12 mm of the tail of the pancreas. Biliary cyst of hepatic segment II.\nConclusion: Lithiasis of the lower choledochus with biliary dilatation."
  candidates:
    - text: "Indication: Icterus.\nFindings: Gallbladder surgically absent. The common duct is dilated to 1.4 cm above a 9 mm distal CBD stone. Segment 2 liver cyst. 12 mm pancreatic tail cystic lesion.\nImpression: Distal choledocholithiasis with duct dilatation."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Jaundice.\nFindings: Post cholecystectomy. A 4 mm stone sits in the distal common bile duct, which is dilated to 14 mm. The pancreatic head has a 12 mm cystic lesion. No liver lesion.\nImpression: Small distal CBD stone with ductal dilatation."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Indication: Jaundice.\nResults: Gallbladder in place, normal. Fine bile ducts without lacunar image. Pancreas without lesion. Cirrhotic liver, free of focal lesion.\nConclusion: Cirrhosis."
      errors: {omitted_finding: 5, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Solid mass of the upper pole of the right kidney, of 55 mm. It is associated with a thrombus of the right renal vein. Nodule of the left adrenal of 18 mm. Osteolytic lesion of the body of L3. Calcified atheroma of the aorta. The inferior vena cava is free."
  candidates:
    - text: "A 5.5 cm solid right upper pole renal mass is accompanied by right renal vein thrombus; the IVC is clear. 1.8 cm left adrenal nodule. Lytic focus in the L1 body. The aorta is normal."
      errors: {wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "The right kidney presents at its lower pole a tissue mass of 55 mm. Renal veins permeable. Right adrenal nodule measuring 18 mm. Lytic lesion of the L3 vertebral body. Aortic atheromatous calcifications."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The left kidney has a 25 mm solid upper pole mass. No venous thrombus. Adrenals are thin. No bone lysis. Calcified aortic plaque is present."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Acute abdominal pain.\nResults: Occlusion of the superior mesenteric artery. Parietal pneumatosis of the ileal loops. Presence of portal venous gas. Infarct of the lower pole of the left kidney. Peritoneal effusion of moderate abundance. No pneumoperitoneum."
  candidates:
    - text: "Indication: Acute abdomen.\nFindings: The SMA is occluded. Gas is seen in the ileal wall and portal veins. Left lower pole renal infarction. Moderate ascites without free air."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Sudden abdominal pain.\nResults: The superior mesenteric artery is occluded, with ileal pneumatosis. No aeroportia. The right kidney shows a lower polar infarct. Peritoneal fluid in small quantity."
      errors: {omitted_finding: 1, wrong_location: 1, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Indication: Acute abdominal pain.\nResults: Digestive arteries permeable. Bowel walls normal, with no parietal or portal gas. Homogeneous nephrograms. Moderate ascites. Faecaloma in the rectum."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Results: Solid and cystic mass of the right ovary of 9 cm. Nodules of peritoneal carcinomatosis in the greater omentum. Ascites of great abundance. Right pleural effusion of low abundance. The liver is homogeneous, without focal lesion.\nConclusion: Right ovarian mass with peritoneal carcinomatosis and abundant ascites."
  candidates:
    - text: "Findings: 90 mm mixed cystic and solid right ovarian mass. Omental carcinomatosis and large volume ascites. Small left pleural effusion. Normal liver.\nImpression: Mass of the right ovary, peritoneal carcinomatosis and large ascites."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Results: The left ovary is the seat of a 9 cm solido-cystic mass. No peritoneal implant. Ascites in small quantity. Small right pleural effusion.\nConclusion: Left ovarian mass and slight ascites."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Results: Ovaries of normal size. Peritoneum without nodule or effusion. Pleurae free. Multiple secondary lesions of the liver.\nConclusion: Hepatic metastases."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
