# Model-written and model-labelled.
- reference: "Findings: A radial tear involves the body of the lateral meniscus. There is a mild sprain of the medial collateral ligament. Marrow oedema is seen in the lateral tibial plateau. A moderate effusion and a 28 mm Baker cyst are present. The cruciate ligaments and medial meniscus are intact.\nImpression: Lateral meniscal tear, low-grade MCL sprain and moderate knee effusion."
  candidates:
    - text: "Findings: The lateral meniscus is radially torn in its body, above an oedematous lateral tibial plateau. Slight MCL injury. Moderate joint fluid, with a popliteal cyst of 2.8 cm. Normal ACL and PCL.\nImpression: Torn lateral meniscus, mild MCL sprain, moderate effusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Radial tear of the medial meniscal body. Mild sprain of the lateral collateral ligament. Lateral tibial plateau oedema and moderate effusion. No Baker cyst.\nImpression: Medial meniscal tear and LCL sprain with effusion."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The ACL is ruptured. Menisci and collateral ligaments are normal, as is the marrow. There is a moderate effusion but no popliteal cyst.\nImpression: ACL tear with effusion."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Fall from a ladder.\nFindings: There is a displaced fracture of the right lateral malleolus and a nondisplaced fracture of the right medial malleolus. The right ankle is subluxed laterally. Marked soft tissue swelling is present. A plantar calcaneal spur is noted. The talar dome is intact.\nImpression: Right bimalleolar fracture with lateral talar shift."
  candidates:
    - text: "History: Ladder fall.\nFindings: The right distal fibula is fractured and displaced, and the right medial malleolus has an undisplaced fracture. Lateral subluxation of the right ankle with severe swelling. The calcaneus is normal.\nImpression: Bimalleolar fracture-subluxation of the right ankle."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Fell off a ladder.\nFindings: Undisplaced right lateral malleolar fracture with marked swelling. The tibia is intact and the mortise is congruent. Plantar heel spur.\nImpression: Isolated nondisplaced right distal fibular fracture."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Fall from height.\nFindings: The fifth metatarsal base is fractured. Both malleoli are intact and the ankle is aligned. Mild soft tissue swelling. No calcaneal spur.\nImpression: Fifth metatarsal fracture."
      errors: {false_finding: 1, omitted_finding: 4, wrong_severity: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Partial rupture of the articular face of the supraspinatus tendon, of 6 mm. Tendinosis of the subscapularis. Liquid in the sheath of the long portion of the biceps. Slight acromioclavicular arthrosis. The infraspinatus is of conserved thickness. No muscular atrophy is observed.\nConclusion: Partial supraspinatus rupture and subscapular tendinopathy."
  candidates:
    - text: "Findings: A 6 mm partial-thickness undersurface tear of supraspinatus. Subscapularis is tendinopathic. There is a biceps sheath effusion and mild AC joint osteoarthritis. Infraspinatus and the muscles are normal.\nImpression: Partial supraspinatus tear with subscapularis tendinosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Full-thickness 6 mm supraspinatus tear. Infraspinatus tendinosis, with a normal subscapularis. No fluid around the biceps. Mild acromioclavicular degeneration.\nImpression: Complete supraspinatus tear and infraspinatus tendinopathy."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: All cuff tendons and the biceps are normal. The AC joint is unremarkable. A thick axillary capsule indicates adhesive capsulitis.\nImpression: Frozen shoulder with an intact rotator cuff."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: A right total knee arthroplasty is present. New lucency beneath the tibial tray indicates loosening. A moderate right knee effusion has increased. There is calcification of the popliteal artery. The bones are osteopenic. No periprosthetic fracture is seen and the patella is normally located.\nImpression: New loosening of the right knee prosthesis with a larger, moderate effusion."
  candidates:
    - text: "Findings: The tibial component of the right knee replacement has newly loosened. There is a moderate effusion in the right knee. Popliteal arterial calcification and demineralised bones. No fracture.\nImpression: New right prosthetic loosening and moderate effusion."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: The right knee prosthesis is well fixed. The moderate right effusion has decreased. Osteopenia is noted. The soft tissues are otherwise clear.\nImpression: Uncomplicated right arthroplasty with improving effusion."
      errors: {omitted_finding: 2, false_comparison: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Left total knee replacement without loosening or effusion. A fracture crosses the distal femur. Bone density is normal and no vascular calcification is seen.\nImpression: Periprosthetic femoral fracture."
      errors: {wrong_location: 1, omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Indication: Lump on the forearm.\nFindings: The lump corresponds to a single well-defined 30 mm subcutaneous lipoma. There is an 8 mm dorsal wrist ganglion. Mild tenosynovitis affects the first extensor compartment. The median nerve is normal. There is no fluid collection or abnormal vascularity.\nImpression: Solitary 3 cm lipoma. Small dorsal ganglion and mild de Quervain tenosynovitis."
  candidates:
    - text: "Indication: Forearm swelling, palpable.\nFindings: One circumscribed lipoma of 3 cm lies in the subcutaneous fat. A ganglion cyst of 8 mm sits on the back of the wrist. Slight de Quervain tenosynovitis.\nImpression: Lipoma, dorsal wrist ganglion and mild first compartment tenosynovitis."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Forearm lump.\nFindings: Multiple well-defined subcutaneous lipomas, up to 30 mm. An 8 mm ganglion lies on the volar side of the wrist. The tendons are normal.\nImpression: Multiple lipomas and a volar ganglion."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Indication: Redness after a cut.\nFindings: A subcutaneous abscess surrounds a wooden foreign body. There is no fatty mass or ganglion, and the tendon sheaths are normal.\nImpression: Abscess with retained splinter."
      errors: {false_finding: 2, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: There are acute fractures of the left superior and inferior pubic rami. A nondisplaced fracture involves the left acetabulum. A 5 cm haematoma lies in the left obturator muscle. Moderate right hip osteoarthritis is present. The femoral necks are intact. The symphysis is not widened.\nImpression: Acute left pubic and undisplaced left acetabular fractures with muscle haematoma."
  candidates:
    - text: "Findings: Both left pubic rami are freshly broken, and the left acetabulum is fractured without displacement. Left obturator intramuscular haematoma of 2 cm. The right hip is moderately arthritic.\nImpression: Left pubic ramus and acetabular fractures with haematoma."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Old fractures of the left pubic rami. The acetabula are intact. There is a 5 cm left obturator haematoma. Moderate osteoarthritis of the left hip.\nImpression: Healed pubic fractures and muscle haematoma."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The right femoral neck is fractured. The pelvic ring and acetabula are intact. The muscles are normal and both hip joint spaces are preserved.\nImpression: Right neck of femur fracture."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "History: Forefoot pain.\nFindings: Weight-bearing views show moderate left hallux valgus. There is a healing fracture of the left second metatarsal shaft. An accessory navicular is present. Lisfranc alignment is maintained. There are no erosions, and the soft tissues are unremarkable.\nImpression: Healing left second metatarsal stress fracture. Moderate bunion deformity."
  candidates:
    - text: "History: Pain in the forefoot.\nFindings: The shaft of the left second metatarsal has a uniting stress fracture. The left great toe is in moderate valgus. Os tibiale externum. The tarsometatarsal joints are aligned.\nImpression: Healing second metatarsal fracture and moderate hallux valgus, left."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Metatarsalgia.\nFindings: Severe left hallux valgus. A healing fracture involves the left fourth metatarsal. The midfoot is normal, without accessory ossicles.\nImpression: Healing fourth metatarsal fracture and severe bunion."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "History: Forefoot pain.\nFindings: The toes are straight and the metatarsals are intact. There is a Lisfranc dislocation and a plantar calcaneal spur. No accessory bone.\nImpression: Tarsometatarsal dislocation."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
