# Model-written and model-labelled.
- reference: "Findings: There is mild lumbar dextroscoliosis. At L3-L4 a right foraminal protrusion contacts the right L3 root. At L4-L5 there is moderate canal stenosis and bilateral facet arthropathy. L5-S1 is normal. The conus is unremarkable and there is no fracture.\nImpression: Right L3-L4 foraminal disc herniation touching the L3 nerve. Moderate L4-L5 spinal stenosis."
  candidates:
    - text: "Findings: Slight right-convex lumbar curve. A herniation in the right L3-L4 foramen abuts the right L3 nerve. Both L4-L5 facets are arthritic and the canal there is moderately narrowed.\nImpression: Right L3-L4 protrusion with root contact; moderate stenosis at L4-L5."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: The spine is straight. A right L3-L4 foraminal protrusion touches the right L3 root. Severe canal stenosis at L4-L5, with normal facets.\nImpression: Severe L4-L5 stenosis and right L3-L4 herniation."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 3
    - text: "Findings: Mild left-convex lumbar scoliosis. No disc herniation, root contact or stenosis. Facet joints are preserved. The conus lies at a normal level.\nImpression: Mild levoscoliosis only."
      errors: {wrong_location: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "History: Back pain after lifting.\nFindings: An acute moderate compression fracture involves T11. Vertebroplasty cement is present in L2. The bones are diffusely osteopenic. There is a small left disc protrusion at T8-T9. The canal is not narrowed and the cord has normal signal.\nImpression: Acute osteoporotic T11 fracture. Previous L2 cement augmentation."
  candidates:
    - text: "History: Pain in the back on lifting.\nFindings: Recent moderate collapse of T11 in generally demineralised bone. L2 contains cement. The discs, canal and cord are normal.\nImpression: Fresh T11 compression fracture with osteopenia; L2 vertebroplasty."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "History: Lifting injury.\nFindings: Chronic moderate T11 wedge fracture. Cement is seen in L4. Diffuse osteopenia. A small right T8-T9 protrusion does not touch the cord.\nImpression: Old T11 fracture and L4 vertebroplasty."
      errors: {wrong_severity: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "History: Fever.\nFindings: There is discitis at T5-T6 with an epidural abscess. Vertebral heights and density are normal, with no prior treatment. No disc protrusion.\nImpression: Thoracic spondylodiscitis and epidural abscess."
      errors: {false_finding: 2, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: Anterior fusion hardware at C5-C6 is intact. At C4-C5 a new central disc extrusion causes moderate canal stenosis and indents the cord. There is severe left foraminal stenosis at C6-C7. Cord signal is normal. No fracture or listhesis.\nImpression: New C4-C5 herniation above the fusion with moderate stenosis and cord indentation. Severe left C6-C7 foraminal narrowing."
  candidates:
    - text: "Findings: Uncomplicated C5-C6 ACDF. A midline herniation at C4-C5 narrows the canal moderately and presses on the cord. The left C6-C7 foramen is markedly stenotic.\nImpression: C4-C5 extrusion with moderate stenosis and cord compression; severe left C6-C7 foraminal stenosis."
      errors: {omitted_comparison: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Findings: C5-C6 anterior plate and cage. A new C4-C5 extrusion produces mild canal narrowing without cord contact. Severe right foraminal stenosis at C6-C7.\nImpression: New C4-C5 herniation, mild stenosis, right C6-C7 foraminal stenosis."
      errors: {wrong_severity: 1, omitted_finding: 1, wrong_location: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: There is anterior fixation at C5-C6 with a broken screw. The discs are normal, and the canal and foramina are wide. The cord is not compressed.\nImpression: Hardware failure at C5-C6."
      errors: {false_finding: 1, omitted_finding: 4}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Findings: Steep position of the lumbar spine. Osteochondrosis L5/S1 with Modic II changes. In segment L4/5 left mediolateral disc prolapse of 7 mm with compression of the left L5 root. Schmorl node in the cover plate of L2. Spinal canal sufficiently wide. Conus inconspicuous.\nAssessment: Left L4/5 prolapse with L5 root compression. Degeneration of L5/S1."
  candidates:
    - text: "Findings: Lumbar lordosis is lost. A 7 mm left paracentral L4-5 herniation impinges on the left L5 nerve. Degenerative disc disease with Modic II endplates at L5-S1. L2 Schmorl's node. No stenosis.\nImpression: Left L4-5 herniation compressing L5; L5-S1 degeneration."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: Normal lordosis. A 14 mm left L4-5 herniation compresses the left L5 root. Modic II degeneration at L5-S1. The other endplates are smooth.\nImpression: Left L4-5 disc herniation with root compression and L5-S1 degeneration."
      errors: {omitted_finding: 2, wrong_severity: 1}
      fails: [lesion_description, completeness]
      rating: 3
    - text: "Findings: The lumbar spine is straightened. There is a 7 mm right-sided protrusion at L4-5 with no root contact. The remaining discs and endplates are normal. L5 has bilateral pars defects.\nImpression: Right L4-5 protrusion and spondylolysis."
      errors: {wrong_location: 1, omitted_finding: 3, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Indication: Known myeloma.\nFindings: Multiple lytic lesions are present in the lumbar vertebrae. There is a mild compression fracture of L3. Moderate disc space narrowing is seen at L4-L5. A 20 mm cyst lies in the left kidney. There is no canal stenosis or paraspinal mass.\nImpression: Multiple lumbar lytic lesions with a mild L3 fracture."
  candidates:
    - text: "Indication: Myeloma.\nFindings: Numerous lucent lesions involve the lumbar spine, and L3 is slightly collapsed. The L4-L5 disc is moderately reduced in height. Right renal cyst of 2 cm. The canal is patent.\nImpression: Multifocal lumbar osteolysis and mild L3 compression."
      errors: {wrong_location: 1}
      fails: [lesion_description]
      rating: 4
    - text: "Indication: Multiple myeloma.\nFindings: A solitary lytic lesion is seen in the lumbar spine. Severe L3 compression fracture. Moderate L4-L5 disc narrowing. A 20 mm cyst lies in the liver; the kidneys are normal.\nImpression: Single lytic lesion and severe L3 collapse."
      errors: {wrong_severity: 2, false_finding: 1, omitted_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Indication: Sciatica.\nFindings: The vertebrae are intact, without focal lesions. Disc heights are preserved. There is severe canal stenosis at L2-L3. The kidneys are unremarkable.\nImpression: Severe lumbar spinal stenosis."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, clinical_history, completeness]
      rating: 1
- reference: "Findings: A syrinx extends from C3 to T2 and measures 6 mm in width, larger than on the prior study. There is mild thoracic levoscoliosis. A small disc bulge is present at C5-C6. No enhancing cord lesion is seen. The canal and foramina are patent. Marrow signal is normal.\nImpression: Enlarging cervicothoracic syrinx without an underlying mass."
  candidates:
    - text: "Findings: The cord cavity between C3 and T2 has widened to 6 mm, with no abnormal enhancement. Slight left-convex thoracic curve and minor C5-C6 bulging. No stenosis.\nImpression: Progressive syringomyelia from C3 to T2."
      errors: {}
      fails: []
      rating: 5
    - text: "Findings: A 6 mm syrinx from C3 to T2 has decreased in size. Alignment is normal in both planes and the discs are unremarkable. No enhancing lesion.\nImpression: Improving syrinx."
      errors: {false_comparison: 1, omitted_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 2
    - text: "Findings: The cord has no cavity. The spine is straight and the discs are normal. An enhancing tumour fills the right C7-T1 foramen, and T4 is fractured.\nImpression: Foraminal tumour and T4 fracture."
      errors: {omitted_finding: 3, false_finding: 2}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
- reference: "Alignment: Grade 1 anterolisthesis of L4 on L5.\nDiscs: Annular fissure at L5-S1. No herniation.\nFacets: Severe bilateral L4-L5 arthropathy. A 10 mm right synovial cyst at L4-L5 compresses the right L5 root.\nConus: Normal.\nImpression: Right L4-L5 facet cyst with L5 impingement, on a background of advanced facet arthrosis and grade 1 spondylolisthesis."
  candidates:
    - text: "Findings: L4 slips forward on L5, grade 1. Both L4-L5 facets are severely degenerate, and a 1 cm cyst from the right one impinges on the right L5 nerve. The discs are normal.\nImpression: Right L4-L5 synovial cyst compressing L5, severe facet arthropathy, grade 1 slip."
      errors: {omitted_finding: 1}
      fails: [completeness]
      rating: 4
    - text: "Findings: Grade 1 L4-L5 spondylolisthesis with mild bilateral facet arthrosis. A 10 mm left facet cyst at L4-L5 compresses the left L5 root. L5-S1 annular tear.\nImpression: Left synovial cyst with root compression."
      errors: {wrong_severity: 1, wrong_location: 2}
      fails: [impression_consistency, lesion_description]
      rating: 2
    - text: "Findings: Vertebral alignment is normal. An annular tear is present at L5-S1. The facet joints are preserved and the roots are free. There is a sacral insufficiency fracture.\nImpression: Sacral fracture."
      errors: {omitted_finding: 4, false_finding: 1}
      fails: [impression_consistency, lesion_description, completeness]
      rating: 1
