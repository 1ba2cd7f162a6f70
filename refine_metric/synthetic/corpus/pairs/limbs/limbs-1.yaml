# Model-written and model-labelled.
- reference: "History: Skiing injury.\nFindings: The anterior cruciate ligament is completely torn. There is a vertical tear of the posterior horn of the medial meniscus. Bone contusion is present in the lateral femoral condyle. Large joint effusion. The lateral meniscus, PCL and collateral ligaments are intact. Cartilage is preserved.\nImpression: Complete ACL rupture with medial meniscal tear, lateral condylar bruise and large effusion."
  candidates:
    - text: "History: Injured while skiing.\nFindings: Full-thickness ACL disruption. The medial meniscus is torn posteriorly. The lateral condyle of the femur is bruised and the knee contains a large amount of fluid. Other ligaments are normal.\nImpression: Complete ACL tear, medial meniscus tear, bone bruise, large effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Ski accident.\nFindings: Partial tear of the ACL. The posterior horn of the lateral meniscus is torn; the medial meniscus is intact. Marrow signal is normal. Large effusion.\nImpression: Partial ACL tear and lateral meniscal tear."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Chronic pain.\nFindings: Cruciate ligaments and menisci are normal. No bone bruise or effusion. There is patellar tendinosis and a Baker cyst.\nImpression: Patellar tendinopathy and popliteal cyst."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: There is a 15 mm full-thickness tear of the supraspinatus tendon. Mild infraspinatus tendinosis. The subscapularis and long head of biceps are intact. Fluid distends the subacromial bursa, consistent with bursitis. Moderate acromioclavicular osteoarthritis. No muscle atrophy or labral tear.\nImpression: Complete supraspinatus tear measuring 15 mm, subacromial bursitis and moderate AC joint arthrosis."
  candidates:
    - text: "Findings: The supraspinatus is ruptured through its whole thickness over 1.5 cm. Subacromial-subdeltoid bursitis. The AC joint is moderately degenerate. The other cuff tendons, biceps and labrum are normal.\nImpression: Full-thickness supraspinatus tear, bursitis and moderate acromioclavicular arthropathy."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: A 15 mm full-thickness tear involves the subscapularis; supraspinatus is intact. Slight infraspinatus tendinopathy. The bursa is normal. Severe acromioclavicular osteoarthritis.\nImpression: Subscapularis tear and advanced AC arthrosis."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The rotator cuff is normal in signal and continuity. No bursal fluid. The AC joint is preserved. The anteroinferior labrum is torn, with a Hill-Sachs fracture.\nImpression: Bankart and Hill-Sachs lesions."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Indication: Fall on outstretched hand.\nFindings: There is a dorsally displaced fracture of the left distal radius. A nondisplaced fracture involves the left ulnar styloid. Soft tissue swelling surrounds the wrist. Mild osteoarthritis at the thumb base. The scaphoid is intact and carpal alignment is normal.\nImpression: Displaced left Colles fracture with an undisplaced ulnar styloid fracture."
  candidates:
    - text: "Indication: FOOSH.\nFindings: The left distal radius is broken and displaced dorsally, and the left ulnar styloid is fractured without displacement. The wrist is swollen. Slight first carpometacarpal arthrosis. Normal carpus.\nImpression: Displaced left distal radial fracture and nondisplaced ulnar styloid fracture."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Fell onto the hand.\nFindings: Undisplaced fracture of the left distal radius with soft tissue swelling. The ulna is intact. Joint spaces are normal throughout.\nImpression: Nondisplaced left distal radius fracture."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Fall on the hand.\nFindings: A fracture crosses the waist of the scaphoid. The radius and ulna are intact. No swelling or arthritis is seen.\nImpression: Scaphoid fracture."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: There is a displaced subcapital fracture of the right femoral neck. A left total hip arthroplasty is well aligned without loosening. An old healed fracture of the left inferior pubic ramus is noted. The bones are osteopenic. The sacroiliac joints and symphysis are normal.\nImpression: Displaced right intracapsular hip fracture. Uncomplicated left hip replacement."
  candidates:
    - text: "Findings: Displaced intertrochanteric fracture of the right femur. The left hip prosthesis is in good position. Remote united fracture of the left inferior pubic ramus. Reduced bone density.\nImpression: Displaced right intertrochanteric fracture; satisfactory left arthroplasty."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The left femoral neck is fractured and displaced. A right total hip replacement is well seated. Acute fracture of the left inferior pubic ramus. Osteopenia.\nImpression: Left neck of femur fracture and acute pubic fracture."
      errors: {wrong_location: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 1
    - text: "Findings: No fracture of the pelvis or femora. The left hip prosthesis is well aligned but loose. Bone density is normal. Severe osteoarthritis affects the right hip.\nImpression: Left prosthetic loosening and right coxarthrosis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Diabetic foot ulcer.\nFindings: A plantar ulcer lies beneath the first metatarsal head. Marrow oedema and cortical erosion of the first metatarsal are consistent with osteomyelitis. There is an adjacent 18 mm soft tissue abscess. The intrinsic muscles are atrophic. No fracture. The Lisfranc ligament is intact.\nImpression: First metatarsal osteomyelitis with a plantar ulcer and 18 mm abscess."
  candidates:
    - text: "History: Foot ulcer in a diabetic.\nFindings: The first metatarsal is oedematous and eroded above a plantar skin ulcer, in keeping with bone infection. A 1.8 cm abscess lies in the nearby soft tissues. Wasting of the foot muscles.\nImpression: Osteomyelitis of the first metatarsal, ulcer and abscess."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Diabetes with ulceration.\nFindings: Plantar ulcer. Oedema and erosion of the fifth metatarsal indicate osteomyelitis. No abscess. Muscle bulk is normal.\nImpression: Fifth metatarsal osteomyelitis beneath an ulcer."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Runner with pain.\nFindings: There is a calcaneal stress fracture. The metatarsals have normal marrow and cortex. Skin, subcutaneous tissues and muscles are normal, with no collection.\nImpression: Stress fracture of the calcaneus."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Standing views show severe medial compartment osteoarthritis of the right knee with varus deformity. There is a small right joint effusion and an 8 mm loose body in the right knee. The left knee shows mild osteoarthritis. No fracture or destructive lesion. Patellar alignment is normal.\nImpression: Advanced right and mild left gonarthrosis, with right genu varum."
  candidates:
    - text: "Findings: The right knee has marked medial degenerative change and varus alignment, a little joint fluid and an intra-articular body of 8 mm. Moderate arthrosis of the left knee. No fracture.\nImpression: Severe right and moderate left knee osteoarthritis; right varus."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Severe medial osteoarthritis of the right knee with varus. A large right effusion is present. No loose body. The left knee is normal.\nImpression: Severe right knee osteoarthritis with varus and large effusion."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: The right knee is normal in alignment and joint space, with no fluid or loose body. Mild left knee osteoarthritis. The left patella is fractured.\nImpression: Left patellar fracture and mild arthrosis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Ligaments: Complete tear of the anterior talofibular ligament. The deltoid ligament and syndesmosis are intact.\nTendons: Peroneal tenosynovitis. The Achilles tendon is normal.\nBones: A 7 mm osteochondral lesion of the medial talar dome. No fracture.\nJoint: Small ankle effusion.\nImpression: ATFL rupture, medial talar osteochondral lesion and peroneal tenosynovitis."
  candidates:
    - text: "Findings: The ATFL is fully ruptured. There is inflammation of the peroneal tendon sheath, a 7 mm osteochondral defect in the lateral talar dome and a little tibiotalar fluid. The medial ligaments are normal.\nImpression: Complete ATFL tear, lateral talar osteochondral lesion, peroneal tenosynovitis."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Partial tear of the anterior talofibular ligament. Tenosynovitis of the tibialis posterior, with normal peroneal tendons. The talar dome is smooth. Small ankle effusion.\nImpression: Partial ATFL tear and posterior tibial tenosynovitis."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The Achilles tendon is completely ruptured. The ankle ligaments and peroneal tendons are normal. The talar cartilage is intact and there is no joint fluid.\nImpression: Achilles tendon rupture."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Indication: Enlarging thigh mass.\nFindings: A 9 cm enhancing intramuscular mass in the left thigh is suspicious for sarcoma. It encases the left femoral artery. There are enlarged left inguinal lymph nodes. A 12 mm enchondroma is noted in the distal femur. The femoral cortex is intact. No knee effusion.\nImpression: Probable 9 cm left thigh sarcoma with arterial encasement and inguinal adenopathy."
  candidates:
    - text: "Indication: Growing lump in the thigh.\nFindings: The left thigh musculature contains a 90 mm enhancing tumour, likely sarcoma, surrounding the left femoral artery. Left groin lymphadenopathy. Incidental 12 mm distal femoral enchondroma.\nImpression: Suspected left thigh sarcoma encasing the artery, with inguinal nodal enlargement."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Thigh mass, increasing.\nFindings: A 4 cm enhancing mass in the muscles of the left thigh is concerning for sarcoma. The vessels are clear of it and there is no adenopathy. Distal femoral enchondroma of 12 mm.\nImpression: 4 cm probable sarcoma."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Sports injury.\nFindings: There is a hamstring tendon tear and a knee effusion. No mass is present. The vessels, groin nodes and femur are normal.\nImpression: Hamstring tear."
      errors: {false_finding: 2, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Comparison: Six weeks earlier.\nFindings: An intramedullary nail transfixes a healing fracture of the right tibial shaft. Callus has increased. One distal locking screw is newly broken. A healing right fibular shaft fracture is also seen. Soft tissue swelling has resolved. The knee and ankle are congruent.\nImpression: Healing right tibial and fibular fractures with more callus. New fracture of a distal screw."
  candidates:
    - text: "Findings: Nailed right tibial diaphyseal fracture and right fibular shaft fracture are both healing, with more callus than before. A distal interlocking screw has broken since the last film. The joints are aligned.\nImpression: Progressing union of the right tibia and fibula; new distal screw breakage."
      errors: {omitted_comparison: 0.5}
      fails: []
      rating: 5
    - text: "Findings: A nail crosses the healing right tibial shaft fracture. Callus is unchanged. All screws are intact. The fibula is normal. The swelling has gone.\nImpression: Healing tibial fracture with intact hardware."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is an acute fracture of the left tibial shaft, without callus. No implant is present. The fibula is intact. Earlier soft tissue swelling has resolved.\nImpression: Acute left tibial fracture."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Twisted ankle.\nFindings: There is mild soft tissue swelling over the lateral malleolus. No fracture or dislocation is seen. The mortise is congruent and the talar dome is smooth. The base of the fifth metatarsal is intact. There is no joint effusion. Bone density is normal.\nImpression: Mild lateral swelling without bony injury."
  candidates:
    - text: "History: Ankle sprain.\nFindings: The malleoli, talus and fifth metatarsal are intact and the joint is aligned. The lateral soft tissues are slightly swollen. No fluid in the joint.\nImpression: No fracture; slight lateral soft tissue swelling."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Inversion injury.\nFindings: Mild lateral swelling overlies an undisplaced fracture of the distal fibula. There is an ankle effusion and a plantar calcaneal spur.\nImpression: Lateral malleolar fracture with effusion."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Twisting injury.\nFindings: Fractures of the medial malleolus and calcaneus, with dislocation of the ankle. The bones are osteopenic. The soft tissues are not swollen.\nImpression: Ankle fracture-dislocation and calcaneal fracture."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Results: Horizontal fissure of the posterior horn of the internal meniscus. The external meniscus is without anomaly. Integrity of the cruciate and lateral ligaments. Grade III patellar chondropathy. Intra-articular effusion of small abundance. Popliteal cyst of 35 mm. No bone oedema.\nConclusion: Internal meniscal lesion of the posterior horn, patellar chondropathy and popliteal cyst."
  candidates:
    - text: "Findings: The medial meniscus has a horizontal tear in its posterior horn. Grade III chondromalacia patellae. There is a small knee effusion and a 3.5 cm Baker cyst. Ligaments and lateral meniscus are intact.\nImpression: Medial meniscal tear, patellar cartilage damage and Baker cyst."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Tear of the anterior horn of the medial meniscus. Grade I chondromalacia of the patella. Small effusion. No popliteal cyst. The ligaments are normal.\nImpression: Anterior horn medial meniscal tear and early chondromalacia."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Both menisci and the cartilage are normal. The PCL is torn. There is a large joint effusion, with no cyst behind the knee.\nImpression: Posterior cruciate ligament tear with large effusion."
      errors: {omitted_finding: 3, false_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Procedure: Ultrasound-guided right shoulder injection.\nFindings: Consent was obtained and the skin was prepared. Preliminary scanning shows a 10 mm calcification in the right supraspinatus tendon and right subacromial bursitis. There is no cuff tear. The right subacromial bursa was injected with steroid and anaesthetic. No immediate complication.\nImpression: Successful right subacromial bursal injection. Supraspinatus calcification and bursitis."
  candidates:
    - text: "Findings: After consent, ultrasound showed right subacromial bursitis and a 1 cm calcific deposit in the right supraspinatus, with an intact cuff. Corticosteroid injection of the right subacromial bursa was performed uneventfully.\nImpression: Right bursal injection for bursitis; supraspinatus calcium deposit."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The left supraspinatus contains a 10 mm calcification and the left subacromial bursa is inflamed. Under sterile conditions the left subacromial bursa was injected with steroid.\nImpression: Left subacromial injection, calcification and bursitis."
      errors: {wrong_location: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Diagnostic scan only. The right subscapularis is completely torn and the biceps tendon is dislocated. There is no calcification and the bursa is normal.\nImpression: Subscapularis rupture with biceps dislocation."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: There is avascular necrosis of the left femoral head with a subchondral fracture. A moderate left hip effusion is present. The right hip shows an anterosuperior labral tear. There is mild right gluteus medius tendinopathy. The right femoral head has normal signal. The sacroiliac joints are normal.\nImpression: Left femoral head osteonecrosis with subchondral fracture and effusion. Right labral tear."
  candidates:
    - text: "Findings: The left femoral head is osteonecrotic, with a fracture beneath its articular surface and moderate fluid in the left hip. On the right the anterosuperior labrum is torn. Tendons are normal.\nImpression: Left AVN with subchondral fracture and effusion; torn right labrum."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Osteonecrosis of the right femoral head without fracture. Moderate right hip effusion. Right anterosuperior labral tear and slight right gluteus medius tendinosis.\nImpression: Right avascular necrosis, effusion and labral tear."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Both femoral heads are normal and there is no joint fluid. The labra are intact. Mild tendinopathy of the right gluteus medius. There is bilateral sacroiliitis.\nImpression: Sacroiliitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Fall from a horse.\nFindings: The right humeral head is dislocated anteriorly. There is a displaced fracture of the right greater tuberosity and a fracture of the right anteroinferior glenoid rim. An old right clavicle fracture has healed. The acromioclavicular joint is aligned. The visible lung is clear.\nImpression: Anterior right shoulder dislocation with greater tuberosity and bony Bankart fractures."
  candidates:
    - text: "History: Thrown from a horse.\nFindings: Posterior dislocation of the right glenohumeral joint. The right greater tuberosity is broken off and displaced, and the anteroinferior right glenoid is fractured. Healed right clavicular fracture.\nImpression: Posterior right shoulder dislocation with tuberosity and glenoid fractures."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "History: Riding fall.\nFindings: Anterior dislocation of the right shoulder. The humerus and glenoid are intact. There is an acute fracture of the right clavicle.\nImpression: Right shoulder dislocation and acute clavicle fracture."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Fell off a horse.\nFindings: The ball of the shoulder sits in its socket and no bone is or has been broken. The right collarbone has popped out of its joint at the shoulder tip.\nImpression: Separated right shoulder."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 1
- reference: "Findings: Multiple marginal erosions of the metacarpal heads in both hands have progressed since the prior study. There is bilateral radiocarpal joint space narrowing. Periarticular osteopenia is present. The left second MCP joint is subluxed. No fracture or soft tissue calcification.\nImpression: Worsening bilateral metacarpal erosions, with wrist joint space loss and left second MCP subluxation."
  candidates:
    - text: "Findings: Both hands show more numerous erosions of the metacarpal heads than before. The radiocarpal joints are narrowed on both sides, with juxta-articular demineralisation. Subluxation of the left second MCP joint.\nImpression: Progressive erosive disease, bilateral wrist narrowing and left MCP subluxation."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Multiple bilateral metacarpal head erosions are stable. Both radiocarpal joints are narrowed. Mineralisation is normal. The right second MCP joint is subluxed.\nImpression: Unchanged erosions and right MCP subluxation."
      errors: {false_comparison: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: No erosion is see. Joint space and align are normal, bone have good density. In right thumb is fracture of the distal phalanx.\nImpression: Thumb fracture, no of arthritis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: Moderate tendinosis of the common extensor origin is present, with a partial tear. There is a small elbow effusion. A 5 mm loose body lies in the olecranon fossa. The ulnar nerve is thickened in the cubital tunnel. The distal biceps and collateral ligaments are intact. Marrow signal is normal.\nImpression: Common extensor tendinosis with partial tear. Loose body and ulnar nerve thickening."
  candidates:
    - text: "Findings: The common extensor tendon is moderately tendinopathic and partly torn. Slight fluid in the elbow, with a 5 mm intra-articular body. Swollen ulnar nerve. Biceps and ligaments are normal.\nImpression: Partially torn, tendinotic extensor origin; joint body; enlarged ulnar nerve."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Moderate common extensor tendinosis with a complete tear. Small elbow effusion without loose bodies. The ulnar nerve is of normal calibre.\nImpression: Complete rupture of the common extensor tendon."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is a radial head fracture with a large elbow effusion. The tendons and nerves are normal. No intra-articular fragment is identified.\nImpression: Radial head fracture and effusion."
      errors: {false_finding: 1, wrong_severity: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Indication: Heel pain.\nFindings: The left Achilles tendon shows moderate tendinopathy without a tear. There is left retrocalcaneal bursitis. The left plantar fascia is thickened to 6 mm, consistent with plantar fasciitis. A small left calcaneal spur is present. No ankle effusion. The peroneal tendons are normal.\nImpression: Left Achilles tendinosis, retrocalcaneal bursitis and plantar fasciitis."
  candidates:
    - text: "Indication: Painful heel.\nFindings: Moderate tendinosis of an untorn left Achilles, with an inflamed left retrocalcaneal bursa. The left plantar fascia is 6 mm thick, in keeping with fasciitis. The calcaneus is smooth.\nImpression: Left Achilles tendinopathy, bursitis and plantar fasciitis."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Indication: Talalgia.\nFindings: The left Achilles tendon is moderately tendinopathic and has a partial tear. No bursitis. The plantar fascia is normal. Small left heel spur.\nImpression: Partial left Achilles tear on tendinosis."
      errors: {false_finding: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Forefoot numbness.\nFindings: There is a Morton neuroma in the third web space. The Achilles tendon, bursae, plantar fascia and calcaneus appear normal.\nImpression: Interdigital neuroma."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A 4 cm lytic lesion in the left humeral shaft is suspicious for metastasis. There is a nondisplaced pathological fracture through the left humeral shaft. Mild left glenohumeral osteoarthritis is noted. A 15 mm nodule is visible in the left upper lung. The elbow is normal.\nImpression: Probable left humeral metastasis with undisplaced pathological fracture. Left lung nodule."
  candidates:
    - text: "Findings: The left humeral diaphysis has a 40 mm destructive lucency, likely metastatic, and a displaced fracture. Slight left glenohumeral arthrosis. Left upper lobe pulmonary nodule of 1.5 cm.\nImpression: Displaced pathological fracture through a suspected left humeral metastasis; lung nodule."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: A 4 cm lytic lesion of the left humeral head is concerning for a metastasis. No fracture. Mild left glenohumeral osteoarthritis. The imaged lung is clear.\nImpression: Suspected metastasis in the humeral head."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The humerus is intact, with normal texture. The shoulder joint is preserved and the lung is clear. A calcific deposit lies in the rotator cuff.\nImpression: Rotator cuff calcification."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Ulnar-sided wrist pain.\nFindings: The triangular fibrocartilage and the scapholunate and lunotriquetral ligaments are intact. Carpal alignment and marrow signal are normal. The flexor and extensor tendons are unremarkable. The median nerve has a normal calibre. There is no effusion, erosion or ganglion.\nImpression: Normal MRI of the wrist."
  candidates:
    - text: "History: Pain on the ulnar side of the wrist.\nFindings: No TFCC or intrinsic ligament tear. The carpal bones, tendons and nerves look normal. A 4 mm dorsal ganglion is present. No synovitis.\nImpression: No significant abnormality."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Ulnar wrist pain.\nFindings: The TFCC is perforated centrally. There is marrow oedema in the lunate and tenosynovitis of extensor carpi ulnaris. The scaphoid is normal.\nImpression: TFCC tear, lunate oedema and ECU tenosynovitis."
      errors: {false_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
    - text: "History: Fall.\nFindings: Fractures of the scaphoid and of the distal radius. The scapholunate ligament is torn. There is a wrist effusion and swelling of the soft tissues.\nImpression: Scaphoid and radial fractures with ligament rupture."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history]
      rating: 1
