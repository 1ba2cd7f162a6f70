# Model-written and model-labelled.
- reference: "Findings: Vertebral heights and alignment are normal. The conus ends at L1. L3-L4: No herniation or stenosis. L4-L5: Mild disc bulge and mild bilateral facet arthropathy. L5-S1: A 9 mm left paracentral disc extrusion compresses the left S1 root. The foramina are patent.\nImpression: Left L5-S1 disc herniation with S1 nerve impingement. Mild bulge and facet degeneration at L4-L5."
  candidates:
    - text: "Findings: At L5-S1 a herniated disc of 9 mm lies left of midline and presses on the left S1 nerve. The L4-L5 disc bulges slightly, with mild arthrosis of both facet joints. Normal conus.\nImpression: Left L5-S1 extrusion compressing S1; minor L4-L5 bulge and facet arthrosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: There is a 9 mm right paracentral extrusion at L5-S1, impinging on the right S1 root. Slight bulging of the L4-L5 disc. The facet joints are normal.\nImpression: Right L5-S1 herniation with root compression."
      errors: {wrong_location: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The discs have normal contours and no root is compressed. Facets are unremarkable. There is an acute compression fracture of L1. The canal is wide and the conus is normal.\nImpression: Acute L1 fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Hand clumsiness and unsteady gait.\nFindings: The cervical lordosis is straightened. At C5-C6 a disc-osteophyte complex causes severe canal stenosis and compresses the cord. T2 hyperintensity in the cord at this level is consistent with myelomalacia. The other levels are unremarkable. No fracture.\nImpression: Severe C5-C6 spinal stenosis with cord compression and myelomalacia."
  candidates:
    - text: "History: Clumsy hands, gait disturbance.\nFindings: A C5-C6 disc-osteophyte bar narrows the canal severely and flattens the cord, which shows high signal in keeping with myelomalacia. Vertebral heights are maintained.\nImpression: High-grade C5-C6 stenosis, cord compression and myelomalacia."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Poor hand dexterity and imbalance.\nFindings: Loss of lordosis. A disc-osteophyte complex at C5-C6 produces mild narrowing of the canal. The cord is not compressed and has normal signal.\nImpression: Mild C5-C6 canal stenosis."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Neck injury.\nFindings: Normal lordosis. There is a disc-osteophyte complex at C3-C4 with severe canal stenosis at C3-C4. The cord is free and of normal signal. A fracture crosses the dens.\nImpression: Odontoid fracture and C3-C4 stenosis."
      errors: {wrong_location: 2, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: The bones are osteopenic. There is a new moderate compression fracture of L1 without retropulsion. An old mild wedge fracture of T8 is unchanged. Thoracic kyphosis is exaggerated. Disc spaces are preserved. The abdominal aorta is calcified.\nImpression: New moderate L1 compression fracture in an osteoporotic spine. Stable old T8 fracture."
  candidates:
    - text: "Findings: Demineralised skeleton with increased thoracic kyphosis. Moderate collapse of L1 is present. Chronic slight wedging of T8 is as before. Aortic atherosclerotic calcification in the abdomen.\nImpression: Moderate L1 fracture, old T8 fracture, osteopenia."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Osteopenia. L3 has newly collapsed to a moderate degree. The old mild T8 wedge deformity is stable. Spinal curves are normal and the soft tissues are unremarkable.\nImpression: New L3 compression fracture; old T8 fracture."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Bone density is normal. All vertebral bodies keep their height. The thoracic kyphosis is accentuated. There is grade 1 anterolisthesis at L4-L5. The soft tissues are clear.\nImpression: L4-L5 spondylolisthesis. No fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Indication: Fever and back pain.\nFindings: Fluid signal in the L2-L3 disc with endplate destruction and marrow edema is consistent with spondylodiscitis. A 25 mm anterior epidural abscess causes moderate canal stenosis. There is a left psoas abscess. The conus is normal. Alignment is preserved.\nImpression: L2-L3 discitis-osteomyelitis with epidural and left psoas abscesses and moderate canal narrowing."
  candidates:
    - text: "Indication: Back pain with pyrexia.\nFindings: The L2-L3 endplates are eroded and oedematous around a fluid-filled disc. A ventral epidural abscess of 2.5 cm narrows the canal moderately. An abscess also lies in the left psoas.\nImpression: Infective spondylodiscitis at L2-L3, epidural and left psoas abscesses, moderate stenosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Indication: Febrile back pain.\nFindings: Endplate erosion and edema at L2-L3 indicate discitis. There is an abscess in the right psoas muscle. No epidural collection, and the canal is patent.\nImpression: L2-L3 spondylodiscitis and right psoas abscess."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Chronic lumbago.\nFindings: A central protrusion is seen at L5-S1, with a hemangioma in L4. No sign of infection, abscess or canal stenosis. The paraspinal muscles are normal.\nImpression: L5-S1 disc protrusion."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Bilateral L5 pars defects are present with grade 2 anterolisthesis of L5 on S1. The L5-S1 disc space is severely narrowed. There is severe right foraminal stenosis at L5-S1, compressing the right L5 root. The central canal is patent. The upper lumbar levels are normal.\nImpression: Grade 2 isthmic spondylolisthesis at L5-S1 with severe right foraminal narrowing and L5 root compression."
  candidates:
    - text: "Findings: Spondylolysis of L5 on both sides, with a grade 1 forward slip on S1 and marked loss of L5-S1 disc height. The right L5-S1 foramen is severely narrowed and the right L5 nerve is pinched.\nImpression: Grade 1 lytic spondylolisthesis, severe right foraminal stenosis with L5 impingement."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 4
    - text: "Findings: L5 has slipped forward on S1, grade 2. The partes are intact. Severe L5-S1 disc narrowing. The left L5-S1 foramen is severely stenotic, with compression of the left L5 root.\nImpression: Grade 2 spondylolisthesis and left foraminal stenosis."
      errors: {omitted_finding: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Alignment is anatomic and the posterior elements are intact. Mild L5-S1 disc space narrowing. The foramina and nerve roots are free. The conus is normal.\nImpression: Mild disc height loss at L5-S1 only."
      errors: {omitted_finding: 4, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Fall down stairs.\nFindings: There is a type II odontoid fracture, displaced posteriorly by 3 mm. A nondisplaced fracture involves the left C6 lamina. Prevertebral soft tissue swelling is present. Moderate spondylosis at C5-C6. The facet joints are aligned. Lung apices are clear.\nImpression: Displaced dens fracture and undisplaced left C6 laminar fracture."
  candidates:
    - text: "History: Fell on the stairs.\nFindings: The base of the dens is fractured (type II) and shifted 3 mm backward, with prevertebral swelling. The left lamina of C6 has an undisplaced fracture. Mild C5-C6 degenerative change.\nImpression: Displaced odontoid fracture; nondisplaced left C6 lamina fracture."
      errors: {wrong_severity: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Stair fall.\nFindings: Nondisplaced type II fracture of the odontoid. The remaining vertebrae are intact. Prevertebral tissues are normal. Moderate degenerative disease at C5-C6.\nImpression: Undisplaced odontoid fracture."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "History: Fall.\nFindings: No cervical fracture. The prevertebral soft tissues are thin and the discs are normal. A small right apical pneumothorax is seen at the edge of the scan.\nImpression: Right pneumothorax; intact cervical spine."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Findings: Multiple enhancing metastases in the thoracic spine have increased in size since the prior study. There is a new pathological fracture of T7. Epidural tumour extension at T7 causes severe cord compression. No cord oedema. The lumbar vertebrae are normal.\nImpression: Progressive thoracic vertebral metastases with new T7 collapse, epidural extension and severe compression of the cord."
  candidates:
    - text: "Findings: Numerous enhancing thoracic vertebral deposits are larger than before. T7 has newly collapsed, and tumour extends into the epidural space there, compressing the cord severely. Cord signal is normal.\nImpression: Worsening thoracic metastases, new T7 pathological fracture, epidural spread and severe cord compression."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Several enhancing thoracic metastases are unchanged. A pathological fracture of T7 is present. Epidural extension at T7 mildly compresses the cord.\nImpression: Stable metastatic disease with T7 fracture and mild cord compression."
      errors: {false_comparison: 1, omitted_comparison: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: A single enhancing thoracic metastasis has become smaller. Vertebral heights are maintained. There is no epidural disease and the cord is not compressed.\nImpression: Responding solitary vertebral metastasis."
      errors: {wrong_severity: 1, false_comparison: 1, omitted_finding: 3}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Clinical details: Low back pain.\nFindings: The lumbar lordosis is preserved. Vertebral body heights and marrow signal are normal. There is mild desiccation of the L5-S1 disc. No disc herniation, canal stenosis or foraminal narrowing at any level. The conus and cauda equina are normal. Paraspinal soft tissues are unremarkable.\nImpression: Mild L5-S1 disc dehydration; otherwise normal."
  candidates:
    - text: "History: Lumbago.\nFindings: Normal alignment and vertebrae. The L5-S1 disc has slightly lost its T2 signal. Canal and foramina are open, with no protrusion. Normal terminal cone.\nImpression: Slight desiccation of the L5-S1 disc."
      errors: {}
      fails: []
      rating: 5
    - text: "History: Lower back pain.\nFindings: Mild L5-S1 disc desiccation. At L4-L5 a left protrusion compresses the left L5 root, and the canal is moderately narrowed. The conus is normal.\nImpression: L4-L5 herniation with stenosis and root compression."
      errors: {false_finding: 3}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Trauma.\nFindings: The discs are well hydrated. There is an L2 burst fracture with an epidural hematoma and compression of the cauda equina. Levoscoliosis is present.\nImpression: L2 fracture with cauda equina compression."
      errors: {false_finding: 4, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Hardware: Posterior pedicle screw fusion from L4 to S1. Lucency around the left S1 screw indicates loosening.\nVertebrae: L5 laminectomy. No fracture.\nLevels: At L3-L4 there is mild retrolisthesis and moderate canal stenosis, which has worsened.\nSoft tissues: No fluid collection.\nImpression: Loose left S1 screw. Progressive moderate stenosis at L3-L4 above the fusion."
  candidates:
    - text: "Findings: L4-S1 posterior instrumentation and L5 laminectomy. The right S1 screw is loose. Slight backward slip at L3-L4, where moderate narrowing of the canal has progressed.\nImpression: Right S1 screw loosening and worsening moderate L3-L4 stenosis."
      errors: {wrong_location: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: Posterior L4-S1 fixation is intact with no loosening. Laminectomy at L5. Alignment is normal. Moderate L3-L4 canal stenosis is stable.\nImpression: Uncomplicated fusion; unchanged L3-L4 stenosis."
      errors: {omitted_finding: 2, false_comparison: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: Rods and screws span L4 to S1 posteriorly and are well fixed. The posterior arches are intact. There is no slip or stenosis. A 5 cm collection lies in the paraspinal soft tissues.\nImpression: Postoperative soft tissue collection."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, completeness]
      rating: 1
- reference: "Indication: Inflammatory back pain.\nFindings: Subchondral marrow oedema at the right sacroiliac joint is consistent with active sacroiliitis. Erosions are present in the left sacroiliac joint, without oedema. There is no ankylosis. L5 is sacralised. A 12 mm Tarlov cyst lies at S2. The hips are normal.\nImpression: Active right sacroiliitis and left sacroiliac erosions."
  candidates:
    - text: "Indication: Back pain of inflammatory type.\nFindings: Bone oedema borders the right SI joint, in keeping with active inflammation. The left SI joint is eroded but not oedematous. Transitional, sacralised L5. Neither joint is fused.\nImpression: Right active sacroiliitis; erosive change on the left."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Indication: Inflammatory lumbar pain.\nFindings: Marrow oedema at the left sacroiliac joint indicates sacroiliitis. No erosion. A 25 mm perineural cyst is present at S2. Sacralisation of L5.\nImpression: Active left sacroiliitis."
      errors: {wrong_location: 1, omitted_finding: 1, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Hip pain.\nFindings: The sacroiliac joints are normal, without oedema or erosion. Normal lumbosacral segmentation and sacrum. The right femoral head shows osteonecrosis.\nImpression: Avascular necrosis of the right hip."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, impression_organs, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Three T2 hyperintense cord lesions at C2, C4 and C6 are consistent with demyelination. None enhances. The cord is mildly atrophic. There is a small central disc protrusion at C5-C6 without canal stenosis. Mild left foraminal narrowing at C6-C7. Alignment is normal.\nImpression: Three non-enhancing demyelinating plaques in the cervical cord with mild cord atrophy."
  candidates:
    - text: "Findings: The slightly thinned cord contains three plaques of demyelination, at C2, C4 and C6, with no contrast uptake. Small median C5-C6 herniation. The left C6-C7 foramen is mildly narrow.\nImpression: Three inactive cervical demyelinating lesions and mild atrophy of the cord."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Three enhancing demyelinating lesions are seen in the cord at C2, C4 and C6. Cord calibre is normal. Small C5-C6 protrusion. Mild right C6-C7 foraminal stenosis.\nImpression: Active cervical cord demyelination."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The cord is normal in size and signal. A large C5-C6 disc extrusion causes severe narrowing of the spinal canal. The foramina are patent.\nImpression: Large C5-C6 herniation with severe canal stenosis."
      errors: {omitted_finding: 3, wrong_severity: 1, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Results: Left-convex lumbar scoliosis. At L4-L5, degenerative antelisthesis of grade I with bilateral posterior interapophyseal arthrosis and thickening of the yellow ligaments, responsible for a tight canal stenosis. No disc hernia. The terminal cone is in place. Absence of vertebral settling.\nConclusion: Severe L4-L5 lumbar stenosis on degenerative spondylolisthesis."
  candidates:
    - text: "Findings: Lumbar levoscoliosis. Grade I anterolisthesis at L4-L5, with arthropathy of both facets and ligamentum flavum hypertrophy, leaves the canal moderately narrowed. No herniation or fracture.\nImpression: Moderate L4-L5 spinal stenosis with degenerative slip."
      errors: {wrong_severity: 1}
      fails: [impression_consistency, lesion_description]
      rating: 3
    - text: "Findings: The lumbar spine curves to the right. There is severe canal stenosis at L4-L5 from bilateral facet arthrosis. No listhesis. The ligamenta flava are thin.\nImpression: Severe L4-L5 stenosis and dextroscoliosis."
      errors: {wrong_location: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Spine are straight and vertebra is align good. Both L4-L5 facet having arthrosis. Canal wide, ligament normal. At L2-L3 is one right disc hernia.\nImpression: L2-L3 hernia of disc, no of stenosis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness, grammar]
      rating: 1
- reference: "Findings: A 16 mm enhancing intradural extramedullary mass at T6 is most likely a meningioma. It compresses the cord, which shows mild oedema. A haemangioma is present in the T10 vertebral body. There is no disc herniation or fracture. Alignment is normal.\nImpression: Probable T6 spinal meningioma, 16 mm, with cord compression and mild cord oedema."
  candidates:
    - text: "Findings: At T6 an enhancing 1.6 cm mass lies within the dura, outside the cord, probably a meningioma. The cord is compressed and slightly oedematous. Vertebral heights and discs are normal.\nImpression: Likely meningioma at T6 compressing the cord, with mild oedema."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: An enhancing intradural mass of 32 mm at T2 favours meningioma and compresses the cord. Cord signal is normal. T10 vertebral haemangioma.\nImpression: 32 mm T2 meningioma with cord compression."
      errors: {wrong_severity: 1, wrong_location: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The spinal canal contains no mass. The cord is of normal shape and signal. The marrow is uniform. There is an old wedge fracture of T12 and increased kyphosis.\nImpression: Old T12 fracture with kyphosis."
      errors: {omitted_finding: 4, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "C3-C4: Normal.\nC4-C5: Mild disc bulge. No stenosis.\nC5-C6: Left uncovertebral hypertrophy with moderate left foraminal stenosis.\nC6-C7: Right foraminal disc protrusion impinging on the right C7 root.\nCord: Normal calibre and signal.\nImpression: Right C6-C7 herniation with C7 root impingement. Moderate left C5-C6 foraminal narrowing from uncovertebral arthrosis."
  candidates:
    - text: "Findings: A herniated C6-C7 disc enters the right foramen and compresses the right C7 nerve. At C5-C6 left uncarthrosis narrows the left foramen moderately. Slight C4-C5 bulging. The cord is normal.\nImpression: Right C6-C7 protrusion with C7 compression; moderate left C5-C6 foraminal stenosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Mild C4-C5 bulge. Left uncovertebral arthrosis at C5-C6 with severe left foraminal stenosis. At C6-C7 a left-sided protrusion impinges on the left C7 root.\nImpression: Left C6-C7 herniation; severe left C5-C6 foraminal stenosis."
      errors: {wrong_severity: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: The C4-C5 disc bulges mildly. The lower cervical discs, uncovertebral joints, foramina and roots are normal. A syrinx extends from C3 to C7.\nImpression: Cervical syringomyelia. No nerve root compression."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Recurrent left sciatica after surgery.\nFindings: Left L4 hemilaminectomy is noted. A new 8 mm left disc extrusion at L4-L5 compresses the left L5 root. Mild epidural fibrosis is present. There are Modic type 1 endplate changes at L5-S1. No collection or arachnoiditis.\nImpression: New recurrent left L4-L5 disc herniation with L5 root compression."
  candidates:
    - text: "History: Left leg pain has returned since the operation.\nFindings: Prior left hemilaminectomy at L4 with slight epidural scar. An 8 mm herniation has developed on the left at L4-L5 and impinges on the left L5 nerve. The endplates are normal.\nImpression: New left L4-L5 extrusion compressing L5."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Postoperative left sciatica.\nFindings: Left L4 hemilaminectomy with extensive epidural fibrosis. No recurrent herniation or root compression. Modic 1 change at L5-S1.\nImpression: Marked epidural scarring without recurrent disc."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The spine has not been operated on and the epidural fat is clear. A right L4-L5 extrusion of 8 mm is smaller than before. No nerve is compressed. Endplate signal is normal.\nImpression: Regressing right L4-L5 herniation."
      errors: {omitted_finding: 4, wrong_location: 1, false_comparison: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: There is an acute burst fracture of T12 with severe height loss. Moderate canal stenosis results. The interspinous ligament is torn. A thin epidural hematoma is present. There are fractures of the right L1 and L2 transverse processes. Cord signal is normal.\nImpression: Unstable acute T12 burst fracture with posterior ligament rupture, epidural blood and moderate canal narrowing."
  candidates:
    - text: "Findings: T12 has burst acutely and is severely collapsed, narrowing the canal moderately. Rupture of the interspinous ligament and a thin epidural haematoma. The left L1 and L2 transverse processes are broken.\nImpression: Acute T12 burst fracture, ligament tear, epidural haematoma and moderate stenosis."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: Old severe burst fracture of T12 with moderate canal narrowing. The ligaments are intact and there is no epidural blood. Right transverse process fractures at L1 and L2.\nImpression: Chronic T12 fracture with moderate stenosis."
      errors: {wrong_severity: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: One of the back bones, T9, is badly and freshly crushed. The tunnel for the nerves is wide open, nothing is torn and there is no bleeding. The other bones look fine.\nImpression: Freshly broken T9 back bone."
      errors: {wrong_location: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness, terminology]
      rating: 1
- reference: "Findings: Standing radiographs show a right thoracic scoliosis, which has increased since last year. There is a mild left lumbar curve. Spina bifida occulta is present at S1. Vertebral body heights are normal and there is no spondylolisthesis. The lungs are clear and the hips are level.\nImpression: Progressive thoracic dextroscoliosis with a mild compensatory lumbar levoscoliosis."
  candidates:
    - text: "Findings: The thoracic curve, convex to the right, is greater than a year ago. The lumbar spine bends slightly to the left. Unfused posterior arch of S1. No slip or fracture.\nImpression: Worsening right thoracic scoliosis and mild left lumbar scoliosis."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Thoracic dextroscoliosis is unchanged from the earlier film. The lumbar spine is straight. The sacrum is normally formed. Vertebral heights are maintained.\nImpression: Stable right thoracic scoliosis."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: A left-convex thoracic curve has improved. No lumbar curvature or congenital anomaly. There is grade 2 anterolisthesis of L5 with bilateral pars defects.\nImpression: Improving thoracic levoscoliosis. Isthmic spondylolisthesis."
      errors: {wrong_location: 1, false_comparison: 1, omitted_finding: 2, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Whiplash.\nFindings: The cervical vertebrae are normal in height and alignment from the skull base to T1. There is no fracture or facet dislocation. The odontoid process is intact. Disc spaces are preserved. Prevertebral soft tissues are of normal thickness. The lung apices are clear.\nImpression: No acute abnormality of the cervical spine."
  candidates:
    - text: "History: Whiplash injury.\nFindings: The cervical lordosis is straightened. Vertebral bodies, dens and facets are intact, with no subluxation. The discs and soft tissues in front of the spine look normal.\nImpression: No traumatic lesion."
      errors: {false_finding: 1}
      fails: [lesion_description]
      rating: 4
    - text: "History: Neck sprain in a collision.\nFindings: A possible fracture of the C7 spinous process. Moderate spondylosis at C5-C6 with left foraminal stenosis. The prevertebral tissues are normal.\nImpression: Questionable C7 fracture and degenerative disease."
      errors: {false_finding: 2.75}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 2
    - text: "History: Whiplash.\nFindings: C5 is fractured and the right C5-C6 facet is dislocated. There is a prevertebral haematoma and severe canal stenosis. A nodule is seen in the left lobe of the thyroid.\nImpression: Unstable C5 fracture-dislocation."
      errors: {false_finding: 5}
      fails: [impression_consistency, impression_organs, lesion_description]
      rating: 1
- reference: "Findings: At L3-4, diffuse bulging was observed. At L4-5, a large central extruded disc causes severe canal stenosis and compresses the cauda equina. A 10 mm hemangioma was observed in the L2 corpus. Vertebral heights are natural. Conus medullaris ends at the normal level.\nResult: Large L4-5 extrusion with severe spinal stenosis and cauda equina compression."
  candidates:
    - text: "Findings: A big midline L4-5 herniation narrows the canal severely, compressing the cauda equina. The L3-4 disc bulges diffusely. There is an 11 mm haemangioma in L2.\nImpression: Cauda equina compression and severe stenosis from a large L4-5 disc extrusion."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Diffuse L3-4 bulge. A small central herniation at L4-5 causes mild canal narrowing, and the cauda equina is free. A 10 mm vertebral hemangioma is seen at L2.\nImpression: Small L4-5 herniation with mild stenosis."
      errors: {wrong_severity: 2, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
    - text: "Findings: A large central extrusion is present at L1-2. The other discs are normal. No canal stenosis or neural compression. A destructive metastasis is seen in the sacrum.\nImpression: L1-2 herniation and sacral metastasis."
      errors: {wrong_location: 1, omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
