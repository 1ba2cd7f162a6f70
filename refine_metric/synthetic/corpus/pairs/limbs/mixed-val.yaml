# Model-written and model-labelled.
- reference: "History: Fall on outstretched hand.\nFindings: Comminuted fracture of the left distal radius. There is also a nondisplaced ulnar styloid fracture. Moderate first carpometacarpal osteoarthritis. The bones are osteopenic. Carpal alignment is maintained.\nImpression: Left distal radius and ulnar styloid fractures."
  candidates:
    - text: "History: FOOSH.\nFindings: Bone density is diffusely reduced. The left radius is broken distally into several fragments, with an undisplaced fracture through the styloid of the ulna. Moderate degenerative change at the thumb base.\nImpression: Fractures of the distal left radius and the ulnar styloid."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Fell onto hand.\nFindings: Mineralization is normal. The thumb CMC joint is severely arthritic. A multifragmentary fracture involves the distal left radius; the ulna is intact.\nImpression: Isolated left distal radial fracture."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 3
    - text: "Findings: A lucent line crosses the waist of the left scaphoid. Radius and ulna appear intact. Joint spaces and bone density are preserved.\nImpression: Scaphoid waist fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "MRI right knee. The anterior cruciate ligament is completely torn. There is a vertical tear of the posterior horn of the medial meniscus. Bone contusion in the lateral femoral condyle. Large joint effusion. The PCL and collateral ligaments are intact."
  candidates:
    - text: "Right knee: A large volume of fluid distends the joint. Full-thickness ACL rupture, with bruising of the lateral condyle of the femur. The lateral meniscus shows a vertically oriented posterior horn tear. Medial meniscus normal."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 3
    - text: "Some fibers of the right ACL remain continuous, in keeping with a partial tear. Both menisci have normal signal and shape. Lateral femoral condylar bone bruise. Only a small effusion is seen."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Cruciates and menisci of the right knee are unremarkable, as is the marrow. The patellar tendon is ruptured. There is prepatellar bursitis. No excess joint fluid."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Left shoulder pain.\nFindings: Full-thickness supraspinatus tear measuring 15 mm. Mild subscapularis tendinosis. There is subacromial-subdeltoid bursitis. The long head of biceps lies in its groove. No glenohumeral effusion.\nImpression: Full-thickness left supraspinatus tear with bursitis."
  candidates:
    - text: "Indication: Painful left shoulder.\nFindings: Sonography shows a 1.4 cm defect through the entire thickness of supraspinatus. The overlying SASD bursa is inflamed. Biceps and subscapularis are normal.\nImpression: Subacromial bursitis and a full-thickness tear of the left supraspinatus."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Indication: Pain, left shoulder.\nFindings: The biceps tendon is dislocated medially. Subscapularis is mildly tendinopathic. A 15 mm articular-sided partial tear involves supraspinatus. The bursa is normal.\nImpression: Partial left supraspinatus tear and biceps dislocation."
      errors: {false_finding: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Indication: Left shoulder ache.\nFindings: All cuff tendons have a normal fibrillar pattern. No bursal thickening. Fluid distends the posterior glenohumeral recess. Advanced acromioclavicular arthrosis.\nImpression: Joint effusion and AC arthrosis."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "A right total hip arthroplasty is in place. There is new lucency around the femoral stem consistent with loosening. Mild heterotopic ossification adjacent to the right greater trochanter is unchanged. Moderate left hip osteoarthritis. No fracture or dislocation."
  candidates:
    - text: "Right THR. Since the last study a radiolucent zone has developed about the femoral component, indicating that it is loose. Stable minor heterotopic bone by the greater trochanter on that side. The native left hip is moderately degenerate."
      errors: {}
      fails: []
      rating: 5
    - text: "The left hip shows end-stage osteoarthritis. On the right, mild peritrochanteric heterotopic bone has increased. The right total hip prosthesis is well seated without surrounding lucency."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Superior dislocation of the right total hip replacement. The components remain well fixed. Acute fracture of the left inferior pubic ramus. Left hip joint and soft tissues are normal."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Inversion injury.\nFindings: Minimally displaced oblique fracture of the right lateral malleolus. Marked lateral soft tissue swelling. Small ankle effusion. A plantar calcaneal spur is noted. The mortise is congruent.\nImpression: Right lateral malleolar fracture."
  candidates:
    - text: "History: Rolled ankle.\nFindings: Pronounced swelling over the outer ankle overlies an oblique break of the right distal fibula with minimal offset. A little tibiotalar joint fluid. No talar shift.\nImpression: Fracture of the right lateral malleolus."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Inverted the ankle.\nFindings: The right distal fibula has a widely displaced oblique fracture. The medial clear space is widened. Soft tissues are very swollen laterally. Plantar heel spur. No joint fluid.\nImpression: Displaced right lateral malleolus fracture with mortise widening."
      errors: {wrong_severity: 1, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Chronic pain.\nFindings: Right ankle views show intact malleoli and a normal calcaneus. There is an osteochondral lesion of the medial talar dome. No swelling or effusion.\nImpression: Talar osteochondral lesion."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "History: Diabetic foot wound.\nFindings: There is a skin ulcer beneath the left fifth metatarsal head. Confluent low T1 marrow signal in the fifth metatarsal head represents osteomyelitis. An adjacent abscess measures 18 mm. Severe atrophy of the intrinsic muscles. Tendons are intact.\nImpression: Left fifth metatarsal osteomyelitis with abscess."
  candidates:
    - text: "History: Diabetes, nonhealing wound.\nFindings: The intrinsic musculature is severely wasted. Plantar ulceration overlies the head of the left fifth metatarsal, where marrow edema could reflect osteomyelitis. A 1.8 cm abscess lies alongside.\nImpression: Abscess and possible osteomyelitis of the left fifth metatarsal."
      errors: {omitted_finding: 0.5}
      fails: [impression_consistency]
      rating: 4
    - text: "History: Foot wound in a diabetic.\nFindings: Bone infection involves the head of the left first metatarsal, deep to a plantar ulcer at the first metatarsal head. No drainable collection. Marked intrinsic muscle wasting.\nImpression: Osteomyelitis, left first metatarsal."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Skin, marrow and muscle bulk of the left forefoot are normal. No collection. A Morton neuroma occupies the third web space.\nImpression: Morton neuroma; no infection."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Left elbow, three views. There is an acute nondisplaced radial head fracture. The fat pads are elevated by a moderate joint effusion. Small olecranon enthesophyte. Alignment is normal."
  candidates:
    - text: "Moderate left elbow effusion, with a sail sign. A fresh hairline fracture runs through the head of the radius without displacement. Small spur at the triceps insertion. No dislocation."
      errors: {}
      fails: []
      rating: 5
    - text: "The head of the left radius shows an old, healed, undisplaced fracture. No fat pad displacement or joint fluid. The olecranon is smooth."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "The left ulna is dislocated posteriorly on the humerus. The medial epicondyle is avulsed. Proximal radius and olecranon are unremarkable. No effusion is visible."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: Marginal erosions at the right second metacarpal head have progressed. There is severe narrowing of the right radiocarpal joint. Periarticular osteopenia is present. Mild ulnar subluxation of the MCP joints. No fracture.\nImpression: Progressive erosions at the right second metacarpal head."
  candidates:
    - text: "Findings: Juxta-articular demineralization in the right hand, with slight ulnar subluxation at the metacarpophalangeal joints. The index metacarpal head is eroded at its margins. Radiocarpal joint space is nearly obliterated.\nImpression: Erosive change of the right index metacarpal head."
      errors: {omitted_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: No change in the erosions on the head of the right index metacarpal. Radiocarpal cartilage space loss is mild. Bone is demineralized around the joints. The fingers are normally aligned.\nImpression: Stable erosions."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Right hand mineralization, alignment and joint spaces are normal, without erosion. The triangular fibrocartilage is calcified. A metallic foreign body lies in the thumb pulp.\nImpression: Chondrocalcinosis and retained foreign body."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Ultrasound of the right heel. There is a complete rupture of the mid Achilles tendon with a 20 mm gap. A small hematoma surrounds the torn ends. Mild retrocalcaneal bursitis. The plantar fascia is normal."
  candidates:
    - text: "The right Achilles is fully torn through its midportion, the stumps lying 4 cm apart with a small blood collection around them. The retrocalcaneal bursa is mildly inflamed."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Partial-thickness tearing is seen at the calcaneal insertion of the right Achilles, with a little surrounding hematoma. No bursal abnormality. Normal plantar fascia."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Right plantar fasciitis. There is also peroneal tenosynovitis. The Achilles is continuous and glides normally, with no adjacent collection or bursal fluid."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Recurrent dislocation.\nFindings: Tear of the anteroinferior labrum of the right shoulder. There is a shallow Hill-Sachs lesion. Mild infraspinatus tendinosis. Small glenohumeral effusion. No glenoid bone loss.\nImpression: Anteroinferior labral tear and Hill-Sachs lesion."
  candidates:
    - text: "History: Repeated shoulder dislocations.\nFindings: Right soft tissue Bankart lesion, with a shallow impaction defect of the posterolateral humeral head. A little joint fluid. Infraspinatus is mildly tendinopathic.\nImpression: Bankart and Hill-Sachs lesions."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Dislocates repeatedly.\nFindings: The right glenoid labrum is torn posterosuperiorly. The humeral head is round and smooth. Cuff signal is normal. There is a small amount of joint fluid.\nImpression: Posterosuperior labral tear."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "History: Stiffness.\nFindings: The right axillary recess capsule is thick and edematous. Labrum, humeral head and rotator cuff look normal. The joint is dry.\nImpression: Adhesive capsulitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Standing views of the left knee show severe medial compartment osteoarthritis. There is mild varus alignment. A 9 mm loose body projects in the suprapatellar recess. Popliteal artery calcification is present. No fracture or effusion."
  candidates:
    - text: "Bone-on-bone degenerative change in the medial tibiofemoral compartment on the left, with slight genu varum. Suprapatellar intra-articular body of about 1 cm. Nothing acute."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Left knee: The popliteal artery is calcified. Advanced arthrosis affects the lateral compartment. Alignment is neutral. No intra-articular bodies are identified."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "A transverse fracture divides the left patella. There is a large effusion. Medial joint space shows only early osteoarthritis. Normal axis. No loose body or vascular calcium."
      errors: {false_finding: 2, wrong_severity: 1, omitted_finding: 3}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Indication: Hip pain on steroids.\nFindings: Osteonecrosis of the left femoral head. There is new subchondral collapse. Moderate left hip effusion. Mild right trochanteric bursitis. The right femoral head is normal.\nImpression: Left femoral head osteonecrosis with new collapse."
  candidates:
    - text: "Indication: Steroid use, painful hip.\nFindings: A double-line sign outlines an infarct in the head of the left femur, whose articular surface has collapsed in the interval. Moderate fluid in that joint. The right trochanteric bursa is slightly inflamed.\nImpression: Left hip AVN, newly collapsed."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Hip pain, corticosteroid therapy.\nFindings: The left femoral head shows avascular necrosis but remains spherical. There is a trace of left hip effusion. Mild bursitis over the left greater trochanter.\nImpression: Precollapse AVN on the left."
      errors: {omitted_finding: 1, wrong_severity: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Runner.\nFindings: Both femoral heads have normal contour and signal. The left hamstring origin is partly torn. No joint or bursal fluid.\nImpression: Partial left hamstring tear."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "An intramedullary nail transfixes the right mid tibial shaft fracture. Callus has increased since the previous examination. One distal locking screw is broken. There is a healing proximal fibular fracture. The ankle joint is normal."
  candidates:
    - text: "Nailed midshaft fracture of the right tibia, with more callus than before. The upper fibular fracture is uniting. Breakage of a single proximal interlocking screw."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Right tibial rod with all screws intact. The amount of callus at the mid-diaphyseal fracture is the same as before. The fibula is normal."
      errors: {omitted_finding: 2, false_comparison: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The right tibia is fractured in its distal third and held with an intact IM nail and screws. No callus has formed. Gas is present in the calf soft tissues. Fibula unremarkable."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Hand numbness.\nFindings: The right median nerve is enlarged at the carpal tunnel inlet. There is mild flexor tenosynovitis. A 12 mm ganglion arises from the dorsal wrist. The ulnar nerve is normal.\nImpression: Right median nerve enlargement."
  candidates:
    - text: "History: Numb hand.\nFindings: Dorsal carpal ganglion cyst, 1.2 cm. Slight synovitis of the flexor tendon sheaths. The median nerve swells as it enters the right carpal tunnel.\nImpression: Swollen right median nerve, consistent with carpal tunnel syndrome."
      errors: {false_finding: 0.25}
      fails: []
      rating: 5
    - text: "History: Numbness of the hand.\nFindings: Thickening of the right median nerve at the tunnel entrance. On the volar aspect is a ganglion of 25 mm. Tendon sheaths are normal.\nImpression: Thickened right median nerve."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: Median nerve caliber is normal on the right, and the flexors are unremarkable. Extensor pollicis longus is ruptured. Radiocarpal effusion is present. No cyst.\nImpression: EPL rupture and wrist effusion."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "There is a displaced subcapital fracture of the left femoral neck. Old healed fracture of the right superior pubic ramus. Mild right hip osteoarthritis. Diffuse osteopenia. The sacroiliac joints are normal."
  candidates:
    - text: "Generalized demineralization. Displaced intracapsular fracture just below the left femoral head. Remote united right superior ramus injury. The right hip has minor degenerative change."
      errors: {}
      fails: []
      rating: 5
    - text: "The bones are diffusely osteopenic. The neck of the right femur has a subcapital fracture with displacement. The right superior pubic ramus is acutely fractured. No arthritis in either hip."
      errors: {wrong_location: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Proximal femora and pubic rami are intact, with normal bone density. Hip joint spaces are maintained. Both sacroiliac joints are fused."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Findings: An enhancing mass in the left vastus lateralis has enlarged to 8 cm. There is mild surrounding muscle edema. An enlarged left inguinal node is new. The femur and neurovascular bundle are uninvolved.\nImpression: Enlarging left thigh mass and new inguinal adenopathy."
  candidates:
    - text: "Findings: Interval growth of the enhancing left vastus lateralis tumor, now 82 mm, with slight edema in the muscle around it. Left groin lymphadenopathy is present. No bone invasion.\nImpression: Growing mass in the left thigh; inguinal adenopathy."
      errors: {omitted_comparison: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: The enhancing lesion within left vastus lateralis has shrunk to 4 cm. A little perilesional muscle edema. Groin nodes are normal in size.\nImpression: Smaller left thigh mass."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
    - text: "Findings: Stable 3 cm enhancing mass in the left adductor magnus. Adjacent muscle signal is normal. No adenopathy. The femoral vein is thrombosed.\nImpression: Unchanged thigh mass. Femoral vein thrombosis."
      errors: {false_comparison: 1, wrong_severity: 1, wrong_location: 1, omitted_finding: 2, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Right foot. Possible nondisplaced fracture at the base of the fifth metatarsal. Moderate hallux valgus. There is mild dorsal soft tissue swelling. An accessory navicular is present. Lisfranc alignment is preserved."
  candidates:
    - text: "There is a definite undisplaced fracture of the right fifth metatarsal base. The dorsum of the foot is slightly swollen. Incidental os tibiale externum and moderate valgus deformity of the great toe."
      errors: {false_finding: 0.5}
      fails: []
      rating: 4
    - text: "No fracture is seen in the right foot. The great toe is in severe valgus. Minor swelling dorsally. No accessory ossicles."
      errors: {omitted_finding: 1.75, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Right Lisfranc diastasis. The metatarsals are intact and the hallux is straight. Tarsal bones and soft tissues are unremarkable."
      errors: {omitted_finding: 3.75, false_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "Ligaments: Complete tear of the left anterior talofibular ligament.\nTendons: Longitudinal split tear of peroneus brevis.\nBones: A 7 mm osteochondral lesion of the medial talar dome.\nJoint: Small tibiotalar effusion.\nImpression: ATFL tear, peroneus brevis split and talar osteochondral lesion."
  candidates:
    - text: "Findings: The left ATFL is fully disrupted. Peroneus brevis is split along its length. The talar dome has a 7 mm osteochondral defect on its lateral shoulder. A little ankle joint fluid.\nImpression: Ruptured ATFL, split brevis tendon and lateral talar OCL."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: Low-grade partial tearing of the left ATFL. The peroneal tendons are normal. Medially in the talar dome is a 16 mm osteochondral defect. Small ankle effusion.\nImpression: Partial ATFL tear and talar OCL."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 2
    - text: "Findings: Left ankle ligaments and tendons are intact. The talus is normal and there is no effusion. A stress fracture traverses the calcaneus.\nImpression: Calcaneal stress fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Bicycle accident.\nFindings: Anterior dislocation of the left humeral head. There is a displaced greater tuberosity fracture. Mild acromioclavicular osteoarthritis. The visible lung is clear.\nImpression: Anterior left shoulder dislocation with greater tuberosity fracture."
  candidates:
    - text: "History: Came off bike.\nFindings: The left humeral head lies out of the glenoid in a subcoracoid position, with the greater tuberosity broken off and displaced. Minor AC joint degeneration.\nImpression: Left anterior glenohumeral dislocation and fractured greater tuberosity."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Cycling crash.\nFindings: The left glenohumeral joint is dislocated posteriorly. No fracture accompanies this. The AC joint is normal.\nImpression: Posterior dislocation of the left shoulder."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "History: Bike injury.\nFindings: Left humerus intact and enlocated. Normal AC joint. The left fourth rib is fractured and there is a small apical pneumothorax.\nImpression: Rib fracture with pneumothorax."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Sonography of the right knee and calf shows a 5 cm Baker cyst. There is a moderate suprapatellar effusion. Mild subcutaneous edema in the calf. The popliteal vein compresses normally. The extensor mechanism is intact."
  candidates:
    - text: "No right popliteal DVT. A popliteal cyst spans 48 mm between semimembranosus and the medial gastrocnemius. Moderate fluid in the knee joint. The calf fat is slightly edematous."
      errors: {}
      fails: []
      rating: 5
    - text: "Thrombus occludes the right popliteal vein. A popliteal cyst measures 2 cm. No fluid within the knee joint. Slight edema under the skin of the calf."
      errors: {false_finding: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 1
    - text: "Right quadriceps tendon is torn. Popliteal artery is aneurysm of 2 cm. No cyst no effusion are the. Calf tissues is is normal."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [lesion_description, completeness, grammar]
      rating: 1
- reference: "MR of the left wrist demonstrates a chronic nonunited scaphoid waist fracture. The proximal pole is osteonecrotic. There is a central perforation of the triangular fibrocartilage. Mild radioscaphoid osteoarthritis. The scapholunate ligament is intact."
  candidates:
    - text: "Longstanding nonunion across the waist of the left scaphoid, complicated by proximal pole AVN. Early degenerative change between radius and scaphoid. The TFCC and intrinsic ligaments are normal."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "The left scaphoid is acutely fractured at its waist; both fragments are viable. The TFC disc is perforated centrally. Cartilage is preserved throughout, without arthritis."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "Left scapholunate ligament rupture. De Quervain tenosynovitis is also seen. The carpal bones, articular surfaces and TFCC are within normal limits."
      errors: {false_finding: 2, omitted_finding: 4}
      fails: [lesion_description, completeness]
      rating: 1
- reference: "History: Knee replacement, follow-up.\nFindings: Left total knee arthroplasty in anatomic alignment. The joint effusion has decreased and is now small. Anterior skin staples remain. Mild prepatellar soft tissue swelling. No periprosthetic fracture.\nImpression: Left knee arthroplasty with decreasing effusion."
  candidates:
    - text: "History: Post TKA check.\nFindings: Well-aligned left total knee prosthesis. Only a small effusion is left, less than before. Slight swelling in front of the patella, with cutaneous staples anteriorly.\nImpression: Left TKA; improving effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Arthroplasty review.\nFindings: The left total knee components are well positioned. Joint fluid has increased and is now large. Staples are seen in the anterior skin. No soft tissue swelling.\nImpression: Worsening effusion around a left TKA."
      errors: {false_comparison: 1, wrong_severity: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A supracondylar femoral fracture lies above a right total knee prosthesis. There is no joint fluid. The soft tissues are normal.\nImpression: Periprosthetic fracture at a right TKA."
      errors: {false_finding: 1, wrong_location: 1, omitted_finding: 3}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Acute fracture of the right fifth metacarpal neck. There is moderate overlying soft tissue swelling. A 3 mm radiopaque foreign body lies dorsal to the third MCP joint. An 8 mm enchondroma is seen in the index proximal phalanx. No dislocation."
  candidates:
    - text: "Fresh boxer's fracture of the right little finger metacarpal, with moderate swelling over it. Dense 3 mm foreign fragment behind the middle finger MCP joint. Incidental 8 mm enchondroma, proximal phalanx of the second digit."
      errors: {}
      fails: []
      rating: 5
    - text: "The right fourth metacarpal is acutely fractured through its neck, and the overlying tissues are moderately swollen. No retained foreign material or focal bone lesion."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [lesion_description, completeness]
      rating: 2
    - text: "The right thumb has popped out of its end joint. None of the bones is cracked or has any spots. Nothing is puffy or stuck under the skin."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [lesion_description, completeness, terminology]
      rating: 1
- reference: "Indication: Weak elbow flexion after lifting.\nFindings: The right distal biceps tendon is completely torn and retracted 5 cm. There is a moderate antecubital hematoma. Mild common extensor tendinosis. Small elbow effusion. Marrow signal is normal.\nImpression: Complete right distal biceps rupture."
  candidates:
    - text: "Indication: Lifting injury with flexion weakness.\nFindings: The right biceps has fully detached from the radial tuberosity, its stump lying 2 cm proximally. Moderate blood collection in the cubital fossa. A little joint fluid. The common extensor origin is normal.\nImpression: Full-thickness tear of the distal right biceps."
      errors: {wrong_severity: 1, omitted_finding: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Indication: Weakness bending the elbow since lifting.\nFindings: Low-grade partial tear at the right biceps insertion. No hematoma or joint fluid. The common extensor origin is mildly tendinopathic.\nImpression: Partial distal biceps tear on the right."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Posterior lump.\nFindings: The right olecranon bursa is distended and inflamed. All tendons insert normally with uniform low signal. The joint and antecubital fossa contain no fluid.\nImpression: Olecranon bursitis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
