# The forms that a fault of a built-in criterion takes, in any region of the body. The prompts list
# them, or an LLM would seldom think beyond the side and the degree. They follow the marking guide.
errors:
  false_finding:
    - a finding added
    - &moved a finding moved to another organ, which is one false_finding and one omitted_finding
  omitted_finding:
    - a finding left out or denied
    - *moved
  wrong_location:
    - &side another side
    - &part another part of the same organ, such as a lobe, zone, segment, quadrant or branch
    - &level another numbered place, such as a vertebral level, rib, digit or clock position
    - &tip another position of a device's tip
  wrong_severity:
    - &degree another degree, such as mild for severe, or partial for complete
    - &size a size that differs by more than both 20% and 2 mm
    - &count another number of lesions
    - &grade another grade or category, such as BI-RADS, or another percentage of stenosis
    - &character another character, such as solid for cystic, or smooth for irregular
    - &age acute for old, or old for acute
mrscore:
  impression_organs:
    - a finding of the impression moved to another organ
    - an organ's findings added to the impression, or left out of it
  lesion_description:
    - a lesion added
    - another change since an earlier study
    - *side
    - *part
    - *level
    - *tip
    - *degree
    - *size
    - *count
    - *grade
    - *character
    - *age
