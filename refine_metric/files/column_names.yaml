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
# Training code calls the reference by these names, but they may hold a class as well. They count
# where they hold sentences.
answers: [label, answer, solution]
# A chat's last turn by one of the assistants is its report.
chats: [conversation, message, dialog, dialogue, chat]
assistants: [assistant, gpt, model, bot, ai]
# The keys of one sentence of a grounded report.
sentences: [text, sentence, sentence_en, phrase]
boxes: [boxes, box, bbox, bboxes, bounding_box, bounding_boxes]
# Words for text that goes with a report, and is not one.
context:
  [prompt, question, query, instruction, input, context, indication, history, reason, comparison,
   technique, prior, previous, note, comment, description, problem, mesh, label, error, view, exam,
   procedure, protocol, explanation, rationale, reasoning, clinical]
# What pandas calls its index in a file. A column with no name goes by its number.
indexes: [column1, unnamed0, index, indexlevel0, level0]
