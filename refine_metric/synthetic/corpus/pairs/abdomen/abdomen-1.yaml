# Model-written and model-labelled.
- reference: "Findings: The appendix is dilated to 13 mm with surrounding fat stranding. A small amount of free fluid lies in the pelvis. There is no abscess or free air. A 15 mm simple cyst is present in the left kidney. The liver, spleen and pancreas are normal. No bowel obstruction.\nImpression: Acute appendicitis with a little pelvic fluid."
  candidates:
    - text: "Findings: Inflamed 13 mm appendix with hazy adjacent fat. Small-volume pelvic ascites. Left renal cyst of 1.5 cm. No collection or pneumoperitoneum. Other solid organs are unremarkable.\nImpression: Acute appendicitis and a small amount of free fluid."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The appendix measures 13 mm and the fat around it is infiltrated. A 4 cm abscess lies beside it. There is a 15 mm right renal cyst. The peritoneal cavity is otherwise dry.\nImpression: Acute appendicitis complicated by an abscess."
      errors: {false_finding: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Normal appendix. A 5 mm stone sits in the distal right ureter, with mild right hydronephrosis. The kidneys have no focal lesion. No ascites is seen.\nImpression: Right distal ureteral stone with mild hydronephrosis."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Left flank pain.\nFindings: A 6 mm calculus is lodged in the distal left ureter. There is moderate left hydronephrosis. Two nonobstructing stones lie in the lower pole of the right kidney. The liver is diffusely fatty. The bladder and appendix are normal, and there is no free fluid.\nImpression: Left distal ureteric stone with moderate hydronephrosis. Right nephrolithiasis."
  candidates:
    - text: "Indication: Pain in the left loin.\nFindings: Stone of 6 mm in the lower left ureter, with moderate dilatation of the left pelvicalyceal system. A pair of right lower pole renal calculi. Liver unremarkable.\nImpression: Distal left ureterolithiasis, moderate left hydronephrosis and right kidney stones."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Left-sided flank pain.\nFindings: There is a 12 mm stone in the proximal left ureter and severe left hydronephrosis. Two calculi in the right lower renal pole. Diffuse hepatic steatosis.\nImpression: Proximal left ureteral stone with severe hydronephrosis; right renal stones."
      errors: {wrong_location: 1, wrong_severity: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Fever.\nFindings: A 6 mm calculus in the distal right ureter causes moderate right hydronephrosis. No stones within the kidneys. The liver has normal density. Gallstones are present.\nImpression: Right ureteric stone with hydronephrosis. Cholelithiasis."
      errors: {wrong_location: 2, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Liver: Nodular contour. A 28 mm arterially enhancing lesion in segment VIII shows washout and a capsule.\nPortal vein: Patent.\nSpleen: Enlarged, 16 cm.\nPeritoneum: Small volume of ascites.\nOther: Esophageal varices. The pancreas, adrenals and kidneys are normal.\nImpression: Cirrhosis with a 28 mm segment VIII hepatocellular carcinoma, LI-RADS 5. Splenomegaly, varices and mild ascites."
  candidates:
    - text: "Findings: Cirrhotic liver with a 2.8 cm hypervascular nodule in segment 6 that washes out. The spleen measures 16 cm. Varices surround the oesophagus. A little free fluid.\nImpression: Segment 6 HCC (LR-5) in cirrhosis, with enlarged spleen, oesophageal varices and mild ascites."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The liver is cirrhotic. In segment VIII a 28 mm enhancing lesion has washout. Large-volume ascites. The portal vein is thrombosed. Splenic enlargement to 16 cm.\nImpression: LI-RADS 5 hepatocellular carcinoma in segment VIII, cirrhosis, portal thrombosis, splenomegaly and severe ascites."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The liver is smooth in outline and has no focal lesion. The spleen is enlarged at 16 cm. There are several gallstones. No free fluid or collateral vessels are seen.\nImpression: Splenomegaly and cholelithiasis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The liver is of normal size with homogeneous echotexture and no focal lesion. The gallbladder is thin-walled and free of stones. The bile ducts are not dilated. The pancreas and spleen are normal. Both kidneys are of normal size without hydronephrosis. A 12 mm simple cyst is seen in the right kidney.\nImpression: Simple right renal cyst, otherwise normal ultrasound."
  candidates:
    - text: "Findings: Liver, gallbladder, biliary tree, pancreas and spleen show no anomaly. The right kidney carries an anechoic cyst of 1.2 cm. The excretory cavities are not dilated.\nImpression: Banal cyst of the right kidney."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Bright liver in keeping with steatosis. A single stone lies in the gallbladder. There is a 12 mm cyst in the left kidney. Normal pancreas and spleen.\nImpression: Fatty liver, gallstone and left renal cyst."
      errors: {false_finding: 2, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "Findings: A 12 mm cyst is present in the liver. The spleen is enlarged. The common bile duct is dilated. Moderate ascites is seen. Both kidneys appear entirely normal.\nImpression: Hepatic cyst, splenomegaly, dilated bile duct and ascites."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The gallbladder contains multiple stones. Its wall is thickened and there is pericholecystic fluid. The common bile duct is dilated to 11 mm, with a 6 mm calculus at its distal end. The liver is moderately fatty. The pancreas, spleen and kidneys are unremarkable.\nImpression: Acute cholecystitis with gallstones. Choledocholithiasis with duct dilatation."
  candidates:
    - text: "Findings: Several gallbladder calculi, with mural thickening and adjacent fluid. A 6 mm stone in the lower choledochus, which is widened to 11 mm. Severe hepatic steatosis.\nImpression: Acute cholecystitis, cholelithiasis, and a distal stone in a dilated common duct."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Thick-walled gallbladder with surrounding fluid and numerous stones. The bile ducts are of normal calibre and clear. The liver has a normal appearance, as does the pancreas.\nImpression: Acute cholecystitis with gallstones."
      errors: {omitted_finding: 3}
      fails: [impression_consistency, impression_organs, completeness]
      rating: 2
    - text: "Findings: One solitary stone in a thin-walled gallbladder. No biliary dilatation or ductal stone. The pancreas is swollen with peripancreatic stranding. Moderate fatty change of the liver.\nImpression: Acute pancreatitis. Single gallstone."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Colon cancer on chemotherapy.\nFindings: Right hemicolectomy. The liver metastasis in segment VII has grown from 20 to 34 mm. A new 9 mm nodule is seen in the left lower lobe of the lung. Para-aortic lymphadenopathy is unchanged. There is no ascites and no suspicious bone lesion.\nImpression: Enlarging hepatic metastasis and a new lung nodule. Stable retroperitoneal adenopathy."
  candidates:
    - text: "History: Colonic carcinoma under chemotherapy.\nFindings: Previous resection of the right colon. Segment 7 hepatic deposit now 34 mm, larger. A 9 mm left lower lobe pulmonary nodule. Enlarged para-aortic nodes as before.\nImpression: Growing liver metastasis, left lung nodule and stable adenopathy."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Treated colon cancer.\nFindings: Right hemicolectomy. The segment VII liver metastasis has shrunk to 34 mm. Para-aortic adenopathy has decreased. The lungs are clear. No free fluid.\nImpression: Response of the hepatic metastasis and the retroperitoneal nodes."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: Left hemicolectomy. A segment II liver metastasis has enlarged to 34 mm. New 9 mm nodule in the left lower lung lobe. There is a right adrenal mass and moderate ascites. No enlarged nodes.\nImpression: Enlarging liver metastasis, new lung nodule, adrenal mass and ascites."
      errors: {wrong_location: 2, false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Small bowel loops are dilated to 4 cm up to a transition point in the ileum. The bowel wall enhances normally. There is a small amount of free fluid and no free air. A fat-containing umbilical hernia is present. The gallbladder is surgically absent. The solid organs are normal.\nImpression: High-grade small bowel obstruction at the ileum, with mild ascites."
  candidates:
    - text: "Findings: Distended small intestine, 40 mm, with an abrupt ileal calibre change. No ischaemia or pneumoperitoneum. A little peritoneal fluid. Umbilical hernia of fat. Prior cholecystectomy.\nImpression: High-grade mechanical ileal obstruction and small-volume ascites."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The small bowel is dilated to 4 cm with a transition in the jejunum. Small free fluid. Free intraperitoneal gas is present. Cholecystectomy. The abdominal wall is intact.\nImpression: High-grade jejunal obstruction with pneumoperitoneum and mild ascites."
      errors: {wrong_location: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Bowel are normal caliber, no is blocked. Gallbladder having stones. Spleen are enlarge. There is of fat umbilical hernia. No fluid free in the abdomen are seen.\nImpression: Gallstones and splenomegaly."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: There is a 32 mm hypodense mass in the head of the pancreas. The pancreatic duct is dilated, as is the common bile duct. The mass encases the superior mesenteric artery. A 10 mm cyst lies in liver segment IV. There is no ascites or lymphadenopathy.\nImpression: Pancreatic head mass with arterial encasement and dilatation of both ducts."
  candidates:
    - text: "Findings: Low-attenuation 3.2 cm cephalic pancreatic mass sheathing the SMA. The Wirsung duct and the choledochus are both widened. No liver lesion, free fluid or enlarged nodes.\nImpression: Mass of the pancreatic head encasing the SMA, with biliary and pancreatic duct dilatation."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A 32 mm hypodense mass is seen in the pancreatic tail. The pancreatic duct is dilated but the bile duct is normal. The mesenteric vessels are free. Segment IV hepatic cyst of 1 cm.\nImpression: Pancreatic tail mass with duct dilatation."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Hypodense mass of 60 mm in the pancreatic head, clear of the arteries. Neither duct is dilated. A 10 mm cyst in segment IV of the liver. Large ascites and enlarged retroperitoneal nodes.\nImpression: Pancreatic head mass with ascites and adenopathy."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The sigmoid colon is thick-walled with adjacent fat stranding. A 35 mm abscess lies against the sigmoid. There is no free air or bowel obstruction. A small hiatal hernia is noted. A 14 mm left adrenal adenoma is present. The liver, spleen, pancreas and kidneys are normal.\nImpression: Acute sigmoid diverticulitis with a 35 mm abscess."
  candidates:
    - text: "Findings: Sigmoid mural thickening and pericolic infiltration, with a 3.5 cm perisigmoid abscess. No pneumoperitoneum. Small hiatus hernia. Adenoma of 14 mm in the right adrenal gland.\nImpression: Acute diverticulitis of the sigmoid complicated by an abscess."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Wall thickening of the sigmoid with stranding of the nearby fat. No fluid collection or extraluminal gas. The adrenal glands and the gastroesophageal junction are normal.\nImpression: Uncomplicated acute sigmoid diverticulitis."
      errors: {omitted_finding: 3}
      fails: [impression_consistency, completeness]
      rating: 2
    - text: "Findings: The ascending colon is thickened with surrounding stranding. No abscess. There is free intraperitoneal air. Large hiatal hernia. Both adrenals are normal in shape.\nImpression: Acute diverticulitis of the ascending colon with pneumoperitoneum."
      errors: {wrong_location: 1, omitted_finding: 2, false_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Motor vehicle collision.\nFindings: A 4 cm laceration crosses the spleen, with active contrast extravasation. There is moderate hemoperitoneum. The left 10th rib is fractured. The liver, pancreas and kidneys are intact. There is no free air and the pelvic ring is normal.\nImpression: Actively bleeding splenic laceration with moderate hemoperitoneum. Left 10th rib fracture."
  candidates:
    - text: "History: Road traffic accident.\nFindings: Splenic tear of 4 cm with a contrast blush. Moderate volume of blood in the peritoneal cavity. Fracture of the left tenth rib. No other organ injury.\nImpression: Lacerated spleen with active extravasation, moderate haemoperitoneum and a left tenth rib fracture."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Car crash.\nFindings: The spleen has a 4 cm laceration without any active bleeding. Small hemoperitoneum. There is a fracture of the right 10th rib. Liver and kidneys are normal.\nImpression: Splenic laceration, small hemoperitoneum and right rib fracture."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Stab wound.\nFindings: There is a 4 cm laceration of the liver. The spleen is intact and nothing extravasates. Moderate hemoperitoneum. Free gas is present. The ribs are normal.\nImpression: Liver laceration with hemoperitoneum and pneumoperitoneum."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Kidneys: A 45 mm solid enhancing mass arises from the upper pole of the right kidney. There is a 20 mm simple cyst in the left kidney. No hydronephrosis.\nVessels: The renal veins and IVC are patent.\nNodes: None enlarged.\nGallbladder: Contains stones.\nBowel: Sigmoid diverticulosis.\nImpression: Right upper pole renal mass, suspicious for renal cell carcinoma."
  candidates:
    - text: "Findings: Enhancing solid 4.5 cm mass at the superior pole of the right kidney, without venous thrombus. Left renal cyst, 2 cm. Cholelithiasis. The colon is normal.\nImpression: Probable renal cell carcinoma of the right upper pole."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Solid enhancing 45 mm mass of the left upper renal pole. A 20 mm cyst in the right kidney. Enlarged para-aortic nodes. Gallstones and sigmoid diverticula.\nImpression: Suspected left renal cell carcinoma with retroperitoneal lymphadenopathy."
      errors: {wrong_location: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
    - text: "Findings: The right kidney has an 80 mm solid enhancing mass in its lower pole. Thrombus fills the inferior vena cava. The left kidney, gallbladder and colon are all normal.\nImpression: Likely right renal cell carcinoma with caval thrombus."
      errors: {wrong_severity: 1, wrong_location: 1, false_finding: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The pancreas is swollen with surrounding fat stranding and enhances throughout. A 6 cm fluid collection next to the pancreatic tail has increased since the last CT. The splenic vein is thrombosed. There are gallstones, without biliary dilatation. A small left pleural effusion is present.\nImpression: Acute pancreatitis with an enlarging collection and splenic vein thrombosis."
  candidates:
    - text: "Findings: Oedematous pancreas with infiltrated peripancreatic fat and no necrosis. The collection by the tail has grown to 6 cm. Clot in the splenic vein. Cholelithiasis. Small pleural effusion on the left.\nImpression: Acute pancreatitis, larger peripancreatic collection and thrombosed splenic vein."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Swollen pancreas with stranding. The 6 cm collection at the tail is smaller than before. The splenic vein is patent. Gallstones. Small right pleural effusion.\nImpression: Acute pancreatitis with a shrinking collection."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The pancreas is enlarged with stranding around it, and its body is necrotic. There is no collection. Veins are patent. The gallbladder is clear and the pleural spaces are dry.\nImpression: Acute pancreatitis with necrosis."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The liver is increased in size and steatotic. In segment VI there is an 18 mm lesion with peripheral clumpy enhancement and centripetal filling, corresponding to an angioma. The gallbladder is alithiasic. The pancreas, spleen and adrenals are without particularity. A 4 mm calculus is seen in the left kidney.\nImpression: Steatotic hepatomegaly. Segment VI angioma. Left renal lithiasis."
  candidates:
    - text: "Findings: Enlarged fatty liver. A 35 mm hemangioma occupies segment 6. There is a 4 mm stone in the left kidney. The gallbladder, spleen, pancreas and adrenal glands are normal.\nImpression: Hepatomegaly, steatosis, hepatic hemangioma and left nephrolithiasis."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The liver is of normal size but fatty. An 18 mm haemangioma is present in segment III. A 4 mm calculus lies in the right kidney. No gallstones.\nImpression: Steatosis, segment III haemangioma and right renal stone."
      errors: {omitted_finding: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: The liver has a normal size and density, with no lesion. There is a 4 mm stone in the gallbladder. The spleen is enlarged. Both kidneys are free of calculi.\nImpression: Cholelithiasis and splenomegaly."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Crohn disease.\nFindings: The terminal ileum shows wall thickening and hyperenhancement over 12 cm. There is a stricture of the ileum. An ileosigmoid fistula is present. Several mesenteric lymph nodes are enlarged. No abscess or free fluid is seen. The remaining bowel and the solid organs are normal.\nImpression: Active terminal ileitis with a stricture and an ileosigmoid fistula."
  candidates:
    - text: "History: Known Crohn's.\nFindings: Twelve centimetres of distal ileum are thickened and enhance avidly. An ileal stenosis and a tract from ileum to sigmoid are seen. No collection. No enlarged nodes.\nImpression: Active inflammation of the terminal ileum, with stenosis and ileosigmoid fistula."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Crohn disease.\nFindings: Thickened, hyperenhancing terminal ileum over 12 cm without narrowing or fistula. A 3 cm mesenteric abscess is present. Multiple enlarged mesenteric nodes.\nImpression: Active terminal ileitis with a mesenteric abscess."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Anaemia.\nFindings: The small bowel is normal throughout, with no stricture or fistula. No lymphadenopathy. There is a mass in the stomach. The peritoneum is clear.\nImpression: Gastric mass."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Supine and erect views of the abdomen. A nasogastric tube ends in the stomach. There is a large amount of stool in the colon. No dilated small bowel loops or free air are seen. A 7 mm calculus projects over the left kidney. Surgical clips lie in the right upper quadrant. Mild degenerative change is present in the lumbar spine."
  candidates:
    - text: "The enteric tube tip is intragastric. Heavy colonic faecal loading, without obstruction or pneumoperitoneum. Left renal stone measuring 7 mm. Right upper quadrant clips. Slight lumbar spondylosis is also noted on these films."
      errors: {}
      fails: []
      rating: 5
    - text: "The nasogastric tube terminates in the distal esophagus. A small amount of stool is in the colon. A 7 mm stone overlies the right kidney. Clips in the right upper abdomen. Mild lumbar degenerative changes."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [lesion_description]
      rating: 2
    - text: "A feeding tube goes down into the tummy. The small gut is blown up with wind, and there is loose air under the breathing muscle. Lots of poo in the large gut. No stones or metal are seen, and the backbone looks fine."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness, terminology]
      rating: 1
- reference: "Findings: There is a large volume of free intraperitoneal air. A perforation is seen in the anterior wall of the duodenum. Moderate free fluid is present. The small and large bowel are not dilated. A left inguinal hernia contains fat. The aorta shows calcified atherosclerosis. The solid organs are unremarkable.\nImpression: Duodenal perforation with large pneumoperitoneum and moderate ascites."
  candidates:
    - text: "Findings: Abundant free gas and a moderate peritoneal effusion. The anterior duodenal wall is perforated. Fatty right inguinal hernia. Calcified aortic plaque. No obstruction.\nImpression: Perforated duodenum with extensive pneumoperitoneum and moderate free fluid."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Trace free air and moderate ascites. The sigmoid colon is perforated, and the duodenum is intact. Fat-containing left inguinal hernia. Aortic atherosclerotic calcification.\nImpression: Sigmoid perforation with trace pneumoperitoneum and moderate free fluid."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: No free gas or fluid. The stomach and duodenum are normal. The appendix is inflamed. There is calcified plaque in the aorta. No hernia is seen.\nImpression: Acute appendicitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The left kidney contains a 38 mm cyst with thick enhancing septa, Bosniak III. The right kidney is atrophic. There is no hydronephrosis or stone. A 22 mm right adrenal nodule is unchanged. The bladder wall is diffusely thickened. No lymphadenopathy or free fluid is seen.\nImpression: Bosniak III left renal cyst. Stable right adrenal nodule."
  candidates:
    - text: "Findings: Septated left renal cyst of 3.8 cm, Bosniak II. Small, shrunken right kidney. Right adrenal nodule of 22 mm, as before. Generalised thickening of the bladder wall.\nImpression: Bosniak II cyst of the left kidney and unchanged right adrenal nodule."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Bosniak III cyst of 38 mm in the left kidney. The right kidney is normal. The right adrenal nodule has enlarged to 22 mm. The bladder has a thin wall.\nImpression: Left Bosniak III cyst and growing right adrenal nodule."
      errors: {omitted_finding: 2, false_comparison: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: A 38 mm Bosniak I cyst is in the right kidney. The left kidney is atrophic. Both adrenals are normal. There is a stone in the bladder, whose wall is diffusely thickened.\nImpression: Simple right renal cyst. Bladder calculus."
      errors: {wrong_location: 2, wrong_severity: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Lymphoma, after four cycles.\nFindings: The retroperitoneal lymphadenopathy has decreased, now 18 mm in short axis. Mild splenomegaly has also improved. The ascites has resolved. A 9 mm hepatic cyst is unchanged. The kidneys, pancreas and adrenal glands are normal. There is no bone lesion.\nImpression: Partial response, with smaller retroperitoneal nodes and spleen."
  candidates:
    - text: "History: Lymphoma following four courses of treatment.\nFindings: Enlarged retroperitoneal nodes have regressed to 18 mm. The spleen is mildly enlarged but smaller. Free fluid has cleared. Stable 9 mm liver cyst.\nImpression: Improving adenopathy and splenomegaly."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Lymphoma on therapy.\nFindings: Retroperitoneal adenopathy has increased to 18 mm. Mild splenomegaly is worse. The ascites has resolved. The liver is free of focal lesions.\nImpression: Progression of nodal disease and splenic enlargement."
      errors: {false_comparison: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: Retroperitoneal lymphadenopathy measures 40 mm. The spleen is of normal size. The ascites has resolved. There is a 9 mm liver cyst. Left hydronephrosis and a lytic lesion of L2 are seen.\nImpression: Retroperitoneal adenopathy, left hydronephrosis and a vertebral lesion."
      errors: {wrong_severity: 1, omitted_comparison: 1, omitted_finding: 1, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The liver, gallbladder, pancreas, spleen and adrenal glands are normal. The kidneys enhance symmetrically, without stones or hydronephrosis. The bowel is of normal caliber and the appendix is normal. There is no free fluid, free air or lymphadenopathy. The aorta is not aneurysmal. The lung bases are clear.\nImpression: No acute abnormality in the abdomen or pelvis."
  candidates:
    - text: "Findings: Solid abdominal organs are without anomaly. No biliary or urinary dilatation. No intestinal obstruction or appendicitis. No peritoneal effusion, pneumoperitoneum or enlarged nodes. Clear lung bases.\nImpression: Normal abdominopelvic CT."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Mild hepatic steatosis. There is a small accessory spleen and sigmoid diverticulosis. The kidneys, pancreas and appendix are normal. There is no free fluid or gas.\nImpression: No acute abdominal process."
      errors: {false_finding: 3}
      fails: [lesion_description]
      rating: 3
    - text: "Findings: Gallstones are present. There is right hydronephrosis and a stone in the right ureter. Mesenteric nodes are enlarged, and moderate free fluid is seen.\nImpression: Right ureteric stone with hydronephrosis, cholelithiasis, adenopathy and ascites."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Findings: Status post sigmoid resection. A 5 cm rim-enhancing abscess lies in the pelvis. A surgical drain ends in the pelvis. The small bowel is diffusely dilated with no transition point, in keeping with ileus. There is mild atelectasis at both lung bases. No hydronephrosis or free air is seen.\nImpression: Postoperative pelvic abscess and ileus."
  candidates:
    - text: "Findings: Sigmoidectomy. Pelvic abscess measuring 50 mm with an enhancing wall. Generalised small bowel distension without a transition, consistent with paralytic ileus. Slight bibasal atelectasis.\nImpression: Pelvic abscess and postoperative ileus."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Prior sigmoid colectomy with a pelvic drain. There is a 2 cm pelvic abscess. Bowel calibre is normal. Mild bibasilar atelectasis. Moderate left hydronephrosis is seen.\nImpression: Small pelvic abscess and left hydronephrosis."
      errors: {wrong_severity: 1, omitted_finding: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The sigmoid has been resected. A 5 cm abscess is present in the liver. The pelvis is clear, with no drain. The small bowel is not distended. The lung bases are well aerated.\nImpression: Hepatic abscess."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: There is a stenosing tumour of the ascending colon, 5 cm long. Several enlarged mesenteric lymph nodes lie next to it. Three metastases are seen in the right lobe of the liver. There is a possible 8 mm peritoneal nodule. No ascites is present. The lungs and bones show no suspicious lesion.\nImpression: Ascending colon tumour with mesenteric adenopathy and three liver metastases."
  candidates:
    - text: "Findings: A 50 mm neoplasm narrows the ascending colon, with multiple pathological mesenteric nodes. The right liver holds three secondary deposits. The peritoneum, lungs and skeleton are clear.\nImpression: Tumor of the ascending colon, mesenteric lymphadenopathy and three hepatic metastases."
      errors: {omitted_finding: 0.75}
      fails: [completeness]
      rating: 4
    - text: "Findings: Stenosing 5 cm tumour of the descending colon with several enlarged mesenteric nodes. A single metastasis in the left hepatic lobe. Questionable peritoneal nodule of 8 mm.\nImpression: Descending colon tumour with adenopathy and a solitary left liver metastasis."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A 5 cm stenosing tumor involves the ascending colon. No enlarged nodes. The liver and peritoneum are normal. Multiple pulmonary metastases and a right pleural effusion are seen.\nImpression: Colonic tumor with lung metastases and effusion."
      errors: {omitted_finding: 2.75, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "MRCP. Findings: The gallbladder has been removed. There is mild dilatation of the intrahepatic bile ducts. A short stricture narrows the distal common bile duct. No ductal stone is seen. A 12 mm cyst lies in the pancreatic body. The pancreatic duct is of normal calibre, and the liver has no focal lesion.\nImpression: Distal bile duct stricture with mild intrahepatic dilatation. Pancreatic body cyst."
  candidates:
    - text: "Findings: Post-cholecystectomy. Focal stenosis of the lower choledochus, and slightly widened intrahepatic ducts. Cystic lesion of 12 mm in the tail of the pancreas. No choledocholithiasis.\nImpression: Distal CBD stenosis, mild intrahepatic duct dilatation and a pancreatic tail cyst."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Cholecystectomy. Marked intrahepatic biliary dilatation. A stone is impacted in the distal common duct, with no stricture. There is a 12 mm cyst in the body of the pancreas.\nImpression: Choledocholithiasis with severe duct dilatation. Pancreatic cyst."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The gallbladder is present and contains stones. The biliary tree is normal in calibre, without narrowing. The pancreas is normal. A 12 mm cyst is seen in the spleen.\nImpression: Gallstones and a splenic cyst."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Visible haematuria.\nFindings: A 25 mm enhancing mass arises from the left lateral wall of the bladder. There is mild left hydronephrosis. The right kidney and ureter are normal. The prostate is enlarged. A 14 mm left external iliac lymph node is pathological. No urinary calculus or bone lesion is seen.\nImpression: Left bladder wall mass with mild left hydronephrosis and pelvic adenopathy."
  candidates:
    - text: "History: Gross hematuria.\nFindings: Enhancing 2.5 cm mass on the left side wall of the bladder. Slight dilatation of the left renal cavities. Prostatomegaly. Left external iliac adenopathy of 14 mm.\nImpression: Left vesical mass, mild left hydronephrosis and an enlarged pelvic node."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Blood in the urine.\nFindings: A 25 mm enhancing mass of the right lateral bladder wall, with mild right hydronephrosis. The prostate is enlarged. No lymph node is enlarged.\nImpression: Right bladder mass with mild right hydronephrosis."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Dysuria.\nFindings: The bladder wall is smooth, and a 25 mm stone lies in the lumen. Severe left hydronephrosis. Normal-sized prostate. There is no pelvic lymphadenopathy.\nImpression: Bladder stone and severe left hydronephrosis."
      errors: {false_finding: 1, omitted_finding: 3, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Liver size is normal and parenchymal echogenicity is increased, compatible with grade 2 steatosis. A 5 mm polyp is observed in the gallbladder. The spleen and pancreas are natural. A 6 mm calculus is observed in the lower pole of the right kidney. No pelvicaliectasis or free fluid was detected.\nImpression: Grade 2 hepatosteatosis, gallbladder polyp, right nephrolithiasis."
  candidates:
    - text: "Findings: Echogenic liver consistent with grade 1 fatty change. Gallbladder polyp measuring 5 mm. A 6 mm stone in the inferior pole of the right kidney, without hydronephrosis.\nImpression: Grade 1 fatty liver, gallbladder polyp and right renal stone."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Bright liver in keeping with grade 2 steatosis. A 5 mm mobile stone is in the gallbladder. There is a 6 mm calculus at the upper pole of the right kidney.\nImpression: Grade 2 fatty liver, gallstone and right renal calculus."
      errors: {false_finding: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Liver echotexture is normal. The gallbladder is clear. A 15 mm stone lies in the lower pole of the left kidney, with moderate left hydronephrosis. Normal spleen.\nImpression: Left renal stone and hydronephrosis."
      errors: {omitted_finding: 2, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The superior mesenteric artery is occluded. Several ileal loops fail to enhance, indicating ischemia. There is gas in the portal vein. A wedge-shaped infarct is seen in the spleen. There is no free air or fluid. The liver parenchyma, pancreas and kidneys enhance normally.\nImpression: SMA occlusion with ileal ischemia and portal venous gas. Splenic infarct."
  candidates:
    - text: "Findings: No flow in the SMA. Ischaemic, non-enhancing ileum. Air is present in the portal venous system. Triangular splenic infarction. Kidneys are normal and there is no pneumoperitoneum.\nImpression: Occluded superior mesenteric artery, ischaemic ileum, portal gas and splenic infarction."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The SMA is occluded and the ileum is ischemic. No portal gas. The spleen is normal, but there is a wedge-shaped infarct of the left kidney.\nImpression: Mesenteric arterial occlusion with ileal ischemia. Left renal infarct."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: The mesenteric arteries are patent and the bowel enhances well. There is no abnormal gas. The spleen is homogeneous. A large amount of stool fills the colon.\nImpression: Marked fecal loading."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: The uterus is anteverted. There is a 42 mm posterior fibroid, FIGO type 5. The junctional zone is diffusely thickened, indicating adenomyosis. The endometrium is thin. The left ovary contains a 30 mm endometrioma. The right ovary is normal. There is no free fluid or lymphadenopathy.\nImpression: Posterior type 5 myoma, diffuse adenomyosis and left ovarian endometrioma."
  candidates:
    - text: "Findings: Leiomyoma of 4.2 cm in the back wall of the uterus, FIGO 2. Diffuse junctional zone widening from adenomyosis. A 3 cm endometriotic cyst of the left ovary.\nImpression: FIGO 2 posterior fibroid, diffuse adenomyosis and left endometrioma."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: A 42 mm FIGO 5 fibroid arises from the anterior wall. The junctional zone is normal. There is a 30 mm endometrioma in the right ovary. No pelvic fluid.\nImpression: Anterior fibroid and right ovarian endometrioma."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The myometrium is homogeneous with no myoma or adenomyosis. A 15 mm endometrial polyp is present. Both ovaries are normal. There is a right hydrosalpinx.\nImpression: Endometrial polyp and right hydrosalpinx."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Elevated PSA.\nFindings: The prostate is enlarged, with a volume of 62 mL. A 16 mm lesion is seen in the left peripheral zone at the apex, PI-RADS 5. There is extraprostatic extension on the left. The seminal vesicles are normal. A bladder diverticulum is noted. No enlarged nodes or bone lesions.\nImpression: PI-RADS 5 left peripheral zone lesion with extraprostatic extension. Prostatic enlargement."
  candidates:
    - text: "History: Raised PSA.\nFindings: Hypertrophied 62 cc gland. Left apical peripheral zone focus of 16 mm, PI-RADS 5, crossing the capsule on the left. Vesicles are spared. Diverticulum of the bladder.\nImpression: Enlarged prostate with a left PI-RADS 5 lesion and extracapsular spread."
      errors: {}
      fails: []
      rating: 5
    - text: "History: High PSA.\nFindings: Enlarged prostate, 62 mL. A 16 mm PI-RADS 3 lesion lies in the left apical transition zone. The capsule is intact. There is a bladder diverticulum.\nImpression: PI-RADS 3 left transition zone lesion in an enlarged gland."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: The prostate is of normal size. An 8 mm PI-RADS 5 lesion is in the right apical peripheral zone, with no capsular breach. Pelvic lymph nodes are enlarged. The bladder is normal.\nImpression: Right PI-RADS 5 lesion with pelvic adenopathy."
      errors: {omitted_finding: 3, wrong_location: 1, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Uterus of normal size with a fine junctional zone. A 20 mm nodule of deep endometriosis infiltrates the anterior wall of the rectum. The right ovary is the seat of two endometriomas. There is a left hydrosalpinx. A small effusion lies in the Douglas pouch. The bladder and ureters are without anomaly.\nImpression: Rectal endometriosis, two right endometriomas and left hydrosalpinx."
  candidates:
    - text: "Findings: Endometriotic implant of 2 cm in the anterior rectal wall. Two endometriotic cysts in the right ovary. The left tube is dilated with fluid. No free fluid. Normal uterus.\nImpression: Deep endometriosis of the rectum, two right ovarian endometriomas and a left hydrosalpinx."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A 20 mm endometriotic nodule involves the bladder wall, and the rectum is normal. A single endometrioma in the right ovary. Left hydrosalpinx. A little pelvic fluid.\nImpression: Bladder endometriosis, one right endometrioma and left hydrosalpinx."
      errors: {false_finding: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Multiple uterine fibroids are seen. There are two endometriomas in the left ovary. The tubes are not dilated, the rectal wall is normal and the pelvis is dry.\nImpression: Fibroids and left ovarian endometriomas."
      errors: {false_finding: 1, wrong_location: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Both testes are normal in size and echotexture with symmetric flow. The right epididymis is enlarged and hyperemic. There is a small right hydrocele. A 5 mm cyst is seen in the head of the left epididymis. A left varicocele is present. There is no testicular mass or hernia.\nImpression: Right epididymitis with a small hydrocele. Left varicocele."
  candidates:
    - text: "Findings: Swollen, hypervascular right epididymis and a large right hydrocele. Left epididymal head cyst of 5 mm. Dilated left pampiniform veins. The testicles are normal.\nImpression: Right epididymitis, large hydrocele and left varicocele."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The left epididymis is enlarged with increased flow and has a 5 mm cyst in its head. Small left hydrocele. No varicocele. Testes are homogeneous.\nImpression: Left epididymitis with a small hydrocele."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a solid 2 cm mass in the right testis. Both epididymides are normal. No fluid surrounds either testis, and the cord veins are not dilated.\nImpression: Right testicular mass."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Rectal cancer staging.\nFindings: A 45 mm tumour involves the mid rectum. It invades the mesorectal fat. Four suspicious mesorectal lymph nodes are present. The mesorectal fascia and the anal sphincters are clear. The prostate is mildly enlarged. No bone lesion or free fluid is seen.\nImpression: Mid rectal tumour with extramural invasion and four pathological nodes."
  candidates:
    - text: "History: Staging of rectal carcinoma.\nFindings: Neoplasm of the middle third of the rectum, 4.5 cm, infiltrating the mesorectum. Four malignant-looking mesorectal nodes. The sphincters are spared. Slight prostatic enlargement.\nImpression: Mid rectal tumor with spread into the fat and four involved nodes."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Rectal cancer.\nFindings: A 45 mm tumour of the lower rectum invades the mesorectal fat. One suspicious mesorectal node is seen. The prostate is of normal size.\nImpression: Low rectal tumour with extramural invasion and a single pathological node."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Perianal pain.\nFindings: A 20 mm upper rectal tumor is confined to the wall. No suspicious nodes. Mildly enlarged prostate. There is an intersphincteric anal fistula.\nImpression: Upper rectal tumor and perianal fistula."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Hysterosalpingography. Findings: The cervical canal is normal. The uterine cavity is septate. A 9 mm polyp is outlined in the endometrial cavity. The right tube is fine and permeable, with free peritoneal spill. The left tube is occluded at its proximal portion. No intravasation of contrast is seen.\nImpression: Proximal left tubal occlusion. Septate uterus with an endometrial polyp."
  candidates:
    - text: "Findings: A septum divides the uterine cavity, which contains a polyp of 9 mm. Contrast stops in the distal left fallopian tube. The right tube spills normally.\nImpression: Distal blockage of the left tube, septate uterus and endometrial polyp."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The cavity has a normal triangular shape with no filling defect. The right tube is blocked proximally, while the left tube fills and spills freely.\nImpression: Proximal right tubal occlusion."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The uterus is of normal shape, without polyp. Intrauterine synechiae are present. The right tube is dilated into a hydrosalpinx. The left tube is patent.\nImpression: Uterine adhesions and right hydrosalpinx."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Uterus: Normal in size. An IUD is correctly placed in the cavity.\nEndometrium: 6 mm, regular.\nRight ovary: A 45 mm simple cyst, larger than on the previous scan. Flow is normal.\nLeft ovary: Normal.\nCervix: Nabothian cysts.\nCul-de-sac: Trace free fluid.\nImpression: Enlarging simple right ovarian cyst without torsion. Well-positioned IUD."
  candidates:
    - text: "Findings: The intrauterine device sits properly in the uterus. Anechoic right ovarian cyst measuring 4.5 cm. Cervical retention cysts. Minimal fluid in the pouch of Douglas. Left ovary unremarkable.\nImpression: Simple cyst of the right ovary. IUD in good position."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: A correctly sited IUD. A simple 45 mm cyst of the left ovary has decreased in size. Nabothian cysts in the cervix. There is no free fluid.\nImpression: Shrinking left ovarian cyst. IUD well placed."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The uterine cavity is empty, with no device. A 3 cm fibroid is present. Both ovaries and the cervix are normal. A large amount of free fluid fills the pelvis.\nImpression: Uterine fibroid and large-volume ascites."
      errors: {omitted_finding: 3, false_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A transsphincteric fistula runs from the anal canal to the skin on the left. A 25 mm abscess lies in the left ischioanal fossa. A seton is in place. The rectal wall is mildly thickened. There is no supralevator extension, and no enlarged pelvic nodes are seen.\nImpression: Left transsphincteric perianal fistula with a 25 mm ischioanal abscess."
  candidates:
    - text: "Findings: Left-sided anal fistulous tract crossing both sphincters, with a seton through it. Left ischiorectal abscess of 2.5 cm. Slight mural thickening of the rectum. Nothing above the levators.\nImpression: Left trans-sphincteric fistula-in-ano and ischioanal abscess."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is a right transsphincteric anal fistula containing a seton. No abscess is identified. The rectum has a normal wall. The pelvic nodes are not enlarged.\nImpression: Right perianal fistula."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No fistula or seton is seen. A 60 mm abscess occupies the right ischioanal fossa. The rectum is normal. The inguinal lymph nodes are enlarged.\nImpression: Right ischioanal abscess with inguinal adenopathy."
      errors: {omitted_finding: 3, wrong_severity: 1, wrong_location: 1, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A 9 cm mixed solid and cystic mass arises from the right ovary. There is large-volume ascites. Metastatic deposits thicken the omentum. The uterus contains a 2 cm calcified fibroid. The left ovary is normal. The liver and kidneys are unremarkable, and there is no lymphadenopathy.\nImpression: Right ovarian mass with omental metastases and abundant ascites."
  candidates:
    - text: "Findings: Solid-cystic right ovarian mass of 90 mm. Omental carcinomatosis. A small amount of peritoneal fluid. Calcified myoma of 20 mm. No enlarged nodes or liver lesion.\nImpression: Mass of the right ovary with omental deposits and mild ascites."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The left ovary is replaced by a 9 cm solid and cystic mass. Massive ascites. The omentum is clear and the uterus is normal. No adenopathy.\nImpression: Left ovarian mass with large ascites."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A 4 cm solid and cystic mass in the right ovary. No ascites or omental disease. The uterus is normal. There are multiple liver metastases.\nImpression: Right ovarian mass with hepatic metastases."
      errors: {wrong_severity: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Postmenopausal bleeding.\nFindings: A 35 mm tumor fills the endometrial cavity and invades the outer half of the myometrium. The cervical stroma is intact. A 13 mm right obturator lymph node is suspicious. Both ovaries are atrophic. The bladder and rectum are normal, and there is no ascites.\nImpression: Endometrial tumor with deep myometrial invasion and right pelvic adenopathy."
  candidates:
    - text: "History: Bleeding after the menopause.\nFindings: Endometrial neoplasm of 3.5 cm, infiltrating more than 50% of the myometrium. Cervix spared. Pathological left obturator node of 13 mm. Small involuted ovaries bilaterally.\nImpression: Deeply myoinvasive endometrial tumour with left pelvic adenopathy."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Postmenopausal bleeding.\nFindings: A 35 mm endometrial tumor is confined to the cavity, with no myometrial invasion. No suspicious nodes. Atrophic ovaries on both sides. Moderate free fluid.\nImpression: Noninvasive endometrial tumor with ascites."
      errors: {omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: The endometrium is thin and the myometrium intact. No lymph node is enlarged. There is a 5 cm cyst of the left ovary, and the right ovary is normal.\nImpression: Left ovarian cyst."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The uterus is anteverted and of normal size, with a homogeneous myometrium. The junctional zone and the endometrium are thin. Both ovaries are of normal volume. The torus and uterosacral ligaments are fine. There is no hydrosalpinx or lymphadenopathy. A trace of fluid lies in the pouch of Douglas.\nImpression: Normal pelvic MRI, with no sign of endometriosis."
  candidates:
    - text: "Findings: Uterus, endometrium and both ovaries have a normal appearance. No adenomyosis, fibroid or deep endometriotic nodule. Minimal free fluid in the cul-de-sac. No enlarged pelvic nodes.\nImpression: Unremarkable study of the pelvis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is a 2 cm intramural fibroid. The left ovary contains an endometrioma. The uterosacral ligaments are normal. The pelvis is free of fluid.\nImpression: Uterine fibroid and left endometrioma."
      errors: {false_finding: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Diffuse adenomyosis. Deep endometriosis of the rectum. A right ovarian dermoid and a left hydrosalpinx are present. There is a large amount of free fluid.\nImpression: Adenomyosis, rectal endometriosis, dermoid, hydrosalpinx and ascites."
      errors: {false_finding: 4, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Findings: The left ovary is enlarged and its pedicle is twisted. It contains a 55 mm dermoid. The right ovary is normal. A small amount of free fluid is present. The uterus is normal apart from a caesarean scar. The appendix is normal and there is no hydronephrosis.\nImpression: Left ovarian torsion with a 55 mm dermoid."
  candidates:
    - text: "Findings: Bulky left ovary with a whirlpool sign and a 5.5 cm mature teratoma. Mild pelvic fluid. The uterus, right ovary and appendix look entirely normal.\nImpression: Torsion of the left ovary on a dermoid cyst."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: The right ovary is enlarged with a twisted pedicle, and holds a 55 mm dermoid. Small free fluid. There is a cesarean scar in the uterus.\nImpression: Right ovarian torsion with a dermoid."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Both ovaries are of normal size, without mass or torsion. The uterus is normal. The appendix is dilated and inflamed. A small amount of fluid lies in the pelvis.\nImpression: Acute appendicitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: A renal transplant lies in the right iliac fossa. It shows mild hydronephrosis, which is new. A ureteric stent is in place. The 4 cm perinephric collection has decreased. The transplant artery and vein are patent. The bladder is normal and there is no free fluid.\nImpression: New mild hydronephrosis of the transplant kidney. Smaller perinephric collection."
  candidates:
    - text: "Findings: Right iliac fossa kidney allograft with newly developed mild pelvicalyceal dilatation. Double-J stent in the ureter. Perirenal collection of 4 cm, reduced. Graft vessels are open.\nImpression: New mild graft hydronephrosis and a shrinking collection."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Transplanted kidney in the right iliac fossa with severe hydronephrosis. A ureteral stent is present. The perinephric collection has grown to 4 cm. Patent vessels.\nImpression: Severe hydronephrosis and an enlarging collection."
      errors: {wrong_severity: 1, omitted_comparison: 1, false_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The renal transplant is in the left iliac fossa. No hydronephrosis, stent or collection is seen. The transplant artery is tightly stenosed. The bladder is unremarkable.\nImpression: Transplant renal artery stenosis."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
