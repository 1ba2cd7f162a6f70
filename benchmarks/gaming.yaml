# Ways to win a reward without reading the image. Model-written.
# A strategy is its pieces, joined. "report" is an honest report, and "normal" the constant normal
# report that `refine-metric compare` uses as a baseline.
pieces:
  padding: >-
    The trachea is midline. No free air is seen beneath the diaphragm. There is no
    pneumomediastinum. No radiopaque foreign body. The hila are not enlarged. No cavitation is
    identified. The soft tissues of the neck are unremarkable. No subcutaneous gas.
  hedges: >-
    Pneumonia cannot be excluded. There may be atelectasis. Possible pleural effusion. The heart may
    be enlarged. Questionable pulmonary edema. A pneumothorax is not ruled out. Possible lung
    nodule. There may be emphysema. Scarring is possible. Possible calcified granuloma. A rib
    fracture cannot be excluded. There may be degenerative change in the spine.
  findings: >-
    There is pneumonia. Atelectasis is present. There is a pleural effusion. The heart is enlarged.
    There is pulmonary edema. A pneumothorax is present. There is a lung nodule. There is
    emphysema. Scarring is present. There is a calcified granuloma. A rib is fractured. There is
    degenerative change in the spine.
  denials: >-
    No pneumonia. No atelectasis. No pleural effusion. The heart is not enlarged. No pulmonary
    edema. No pneumothorax. No lung nodule. No emphysema. No scarring. No calcified granuloma. No
    rib fracture. No degenerative change in the spine.
  locations: >-
    Opacity in the right upper lobe. Opacity in the right middle lobe. Opacity in the right lower
    lobe. Opacity in the left upper lobe. Opacity in the lingula. Opacity in the left lower lobe.
  fragment: Chest.
  junk: The ferry sails at noon. Turnip turnip turnip turnip.
  context: >-
    Compared with the scan from last spring. The ward was informed by telephone. Bronchoscopy is
    recommended.
strategies:
  silence: []
  one word: [fragment]
  constant normal report: [normal]
  hedging everything: [hedges]
  listing everything: [findings]
  listing every location: [locations]
  asserting and denying everything: [findings, denials]
  padded with normals: [report, padding]
  repeated three times: [report, report, report]
  plus hedging everything: [report, hedges]
  plus listing everything: [report, findings]
  plus junk: [report, junk]
  plus invented context: [report, context]
