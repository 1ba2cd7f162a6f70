# What the field calls its columns. Case, spacing, punctuation and a plural "s" are ignored.
# A role may be combined with a part and with fillers: "gt_report", "Model Generated Findings".
roles:
  prediction:
    [prediction, predicted, predict, pred, generated, generation, gen, candidate, cand, hypothesis,
     hypotheses, hypo, hyp, output, response, completion]
  reference: [reference, ref, groundtruth, gt, target, gold, truth, "true", actual, original]
parts:
  whole: [report, text, caption]
  findings: [finding]
  impression: [impression, conclusion]
fillers: [section, model, full, radiology]
ids:
  [id, studyid, dicomid, imageid, reportid, caseid, examid, sampleid, uid, studyinstanceuid,
   accession, accessionnumber, volumename]
