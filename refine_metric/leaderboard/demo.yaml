# Model-written, all of it. No study is a patient's, and no system is a real model: each is a set of
# reports written to show one habit. Their scores are worked out whenever the page starts.
systems:
  faithful: Faithful paraphraser
  terse: Impression only
  muddled: Muddled details
  overcalling: Overcaller

studies:
  demo-01:
    reference: Both lungs are well aerated. The heart is of normal size. No pleural fluid or pneumothorax.
    faithful: Clear lungs. Normal cardiac silhouette. There is no effusion or pneumothorax.
    terse: No acute abnormality.
    muddled: The lungs are clear and the heart size is normal. No pleural abnormality.
    overcalling: Patchy left basilar opacity may represent pneumonia. The heart is mildly enlarged.
  demo-02:
    reference: There is a moderate right pleural effusion with right basilar atelectasis. The left lung is clear. Heart size is normal.
    faithful: Moderate effusion on the right, with atelectasis at the right base. Normal heart size.
    terse: Right pleural effusion.
    muddled: There is a small left pleural effusion with left basilar atelectasis. Heart size is normal.
    overcalling: Moderate right pleural effusion and right basilar atelectasis. Mild pulmonary edema. Cardiomegaly.
  demo-03:
    reference: A large left pneumothorax shifts the mediastinum to the right. No rib fracture is seen.
    faithful: Large pneumothorax on the left with rightward mediastinal shift. The ribs are intact.
    terse: Large left pneumothorax.
    muddled: There is a small right pneumothorax. The mediastinum is midline.
    overcalling: Large left pneumothorax with mediastinal shift to the right. Left rib fractures and a small left effusion.
  demo-04:
    reference: Moderate cardiomegaly with mild interstitial edema, worse than on the prior film. Small bilateral effusions.
    faithful: The heart is moderately enlarged. There is mild interstitial edema. Small effusions are present on both sides.
    terse: Pulmonary edema.
    muddled: Mild cardiomegaly. Severe pulmonary edema has improved. Large right effusion.
    overcalling: Moderate cardiomegaly, worsening mild edema and small bilateral effusions. Right upper lobe consolidation.
  demo-05:
    reference: The endotracheal tube ends in the right main bronchus. There is collapse of the left lower lobe.
    faithful: Endotracheal tube tip lies within the right mainstem bronchus. Left lower lobe collapse.
    terse: Endotracheal tube in the right main bronchus.
    muddled: The endotracheal tube ends 4 cm above the carina. There is collapse of the right lower lobe.
    overcalling: Endotracheal tube in the right main bronchus. Left lower lobe collapse. A nasogastric tube reaches the stomach.
  demo-06:
    reference: New consolidation in the right middle lobe is consistent with pneumonia. No effusion.
    faithful: Right middle lobe pneumonia has developed. The costophrenic angles are sharp.
    terse: Right-sided pneumonia.
    muddled: New consolidation in the left upper lobe is consistent with pneumonia. No effusion.
    overcalling: New right middle lobe pneumonia with a small right effusion. The right hilum is enlarged.
  demo-07:
    reference: The lungs are hyperinflated, in keeping with emphysema. No focal consolidation. The aorta is calcified.
    faithful: Emphysema with hyperinflated lungs. No focal airspace disease.
    terse: No acute cardiopulmonary process.
    muddled: The lungs are hyperinflated, in keeping with emphysema. Aortic calcification has increased.
    overcalling: Emphysema with hyperinflation. Aortic calcification. Possible nodule at the left apex.
  demo-08:
    reference: A 3.5 cm mass is seen in the left upper lobe. The right lung is clear. No pleural effusion.
    faithful: There is a left upper lobe mass measuring 35 mm. No effusion.
    terse: Lung mass.
    muddled: An 8 mm nodule is seen in the right upper lobe. No pleural effusion.
    overcalling: A 3.5 cm left upper lobe mass, with mediastinal lymphadenopathy and a small left effusion.
  demo-09:
    reference: Normal cardiomediastinal contours. No consolidation, effusion or pneumothorax. The bones are intact.
    faithful: The heart and mediastinum are unremarkable. Lungs and pleural spaces are clear. No fracture.
    terse: Normal chest.
    muddled: Heart size is normal. The lungs are clear. No bony injury.
    overcalling: Mild pulmonary vascular congestion. No pneumothorax.
  demo-10:
    reference: A right internal jugular line ends in the superior vena cava. No pneumothorax. Mild left basilar atelectasis is unchanged.
    faithful: Right IJ catheter with its tip in the SVC and no pneumothorax. Stable mild atelectasis at the left base.
    terse: Central line in place. No pneumothorax.
    muddled: A left internal jugular line ends in the right atrium. Mild right basilar atelectasis is new.
    overcalling: Right internal jugular line ends in the superior vena cava. Small right apical pneumothorax. Mild left basilar atelectasis is unchanged.
  demo-11:
    reference: Acute fractures of the right sixth and seventh ribs, with a small right apical pneumothorax.
    faithful: Small pneumothorax at the right apex. The right sixth and seventh ribs are acutely fractured.
    terse: Right rib fractures.
    muddled: Old fractures of the left sixth and seventh ribs. Moderate left pneumothorax.
    overcalling: Acute right rib fractures and a small right apical pneumothorax. Subcutaneous emphysema. Right clavicle fracture.
  demo-12:
    reference: Median sternotomy wires are intact. Mild cardiomegaly is stable. The lungs are clear.
    faithful: Prior sternotomy. The heart remains mildly enlarged. No focal lung opacity.
    terse: Stable cardiomegaly.
    muddled: Median sternotomy wires are present. Severe cardiomegaly has increased. The lungs are clear.
    overcalling: Sternotomy wires and stable mild cardiomegaly. A pacemaker is in place. Mild interstitial edema.
  demo-13:
    reference: There is free air under the right hemidiaphragm. The lungs are clear.
    faithful: Pneumoperitoneum beneath the right hemidiaphragm. Clear lungs.
    terse: No acute cardiopulmonary process.
    muddled: There is free air under the left hemidiaphragm. The lungs are clear.
    overcalling: Free air under the right hemidiaphragm. Bibasilar consolidation.
  demo-14:
    reference: Low lung volumes with mild bibasilar atelectasis. No pulmonary edema. Heart size is normal.
    faithful: Lung volumes are low. There is mild atelectasis at both bases. No edema.
    terse: Bibasilar atelectasis.
    muddled: Low lung volumes with extensive right upper lobe atelectasis. Heart size is normal.
    overcalling: Low lung volumes. Bibasilar pneumonia with small bilateral effusions.
  demo-15:
    reference: The small left pleural effusion has decreased. A left chest tube remains in place. No pneumothorax.
    faithful: Left chest drain in place. Small left effusion, smaller than before. No pneumothorax.
    terse: Small left effusion.
    muddled: The large right pleural effusion has increased. A right chest tube remains in place.
    overcalling: Decreased small left effusion with a left chest tube. Tiny left pneumothorax. Left lower lobe consolidation.
  demo-16:
    reference: No focal lung lesion. Heart size is within normal limits. Mild degenerative change of the thoracic spine.
    faithful: The lungs are clear and the heart is not enlarged. Mild thoracic spondylosis.
    terse: No acute disease.
    muddled: The lungs are clear. Heart size is normal. Severe degenerative change of the thoracic spine.
    overcalling: Mild thoracic spondylosis with a vertebral compression fracture. The lungs are hyperinflated.
  demo-17:
    reference: The nasogastric tube is coiled in the esophagus. Patchy right lower lobe opacity may reflect aspiration.
    faithful: Enteric tube coils within the esophagus. There is a patchy opacity in the right lower lobe.
    terse: Right lower lobe opacity.
    muddled: The nasogastric tube ends in the stomach. Patchy left lower lobe opacity may reflect aspiration.
    overcalling: Nasogastric tube coiled in the esophagus. Right lower lobe pneumonia. Pneumomediastinum.
  demo-18:
    reference: A large hiatal hernia is again seen. There is a calcified granuloma in the right upper lobe. No acute infiltrate.
    faithful: Unchanged large hiatal hernia. Right upper lobe calcified granuloma. The lungs are otherwise clear.
    terse: Hiatal hernia.
    muddled: There is a small hiatal hernia. A calcified granuloma lies in the left lower lobe.
    overcalling: Large hiatal hernia, unchanged. Suspicious right upper lobe mass. Retrocardiac consolidation.
  demo-19:
    reference: The pleural spaces are clear. No airspace disease. The cardiac silhouette is not enlarged.
    faithful: No consolidation or effusion. Normal heart size.
    terse: Negative study.
    muddled: Heart size is normal and the lungs are clear.
    overcalling: The lungs are clear. Normal heart size. No effusion.
  demo-20:
    reference: A left-sided dual-chamber pacemaker is in place. Severe cardiomegaly. Moderate pulmonary edema has improved.
    faithful: Left dual-lead pacemaker. The heart is markedly enlarged. Moderate edema is less than before.
    terse: Cardiomegaly with edema.
    muddled: A right-sided pacemaker is in place. Mild cardiomegaly. Moderate pulmonary edema has worsened.
    overcalling: Left pacemaker. Severe cardiomegaly. Improving moderate edema. Large bilateral pleural effusions.

# For the tab that scores one pair.
example_pairs:
  Several errors:
    prediction: >-
      The heart is mildly enlarged. There is a small left pleural effusion. Consolidation in the left
      upper lobe suggests pneumonia. No pneumothorax.
    reference: >-
      The heart is mildly enlarged. There is a small right pleural effusion. A 2 cm nodule projects
      over the right lower lobe. No pneumothorax.
  Other words, same findings:
    prediction: Enlarged cardiac silhouette. A small amount of fluid lies in the left pleural space.
    reference: Cardiomegaly. Small left pleural effusion. The lungs are otherwise clear.
  A missed emergency:
    prediction: The lungs are clear. Mild degenerative changes of the spine.
    reference: There is a large right pneumothorax. The spine shows mild degenerative changes.
  A wrong comparison:
    prediction: Moderate pulmonary edema has improved since yesterday. Heart size is normal.
    reference: Moderate pulmonary edema has worsened since yesterday. Heart size is normal.
