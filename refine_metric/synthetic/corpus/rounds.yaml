# The rounds that train the bundled reader. Each continues from the one before.
#
#   known    what the reader that the first round starts from was trained on
#   batches  the round's new sentences: patterns under sentences/, without ".txt"
#   epochs   passes over them
#   replay   passes, in all, over the sentences of the earlier rounds
#   rate     the peak learning rate
known: [chest-xray/*]
rounds:
  - epochs: 2
    replay: 0.4
    rate: 0.002
    batches:
      [abdomen/acute-1, abdomen/american-1, abdomen/bowel-1, abdomen/british-1,
       abdomen/conclusions-1, abdomen/dictation-1, abdomen/french-1, abdomen/french-2,
       abdomen/french-3, abdomen/hepatobiliary-1, abdomen/mixed-1, abdomen/oncology-1,
       abdomen/pelvis-1, abdomen/pelvis-2, abdomen/pelvis-3, abdomen/pelvis-4, abdomen/pelvis-5,
       abdomen/pelvis-6, abdomen/pelvis-7, abdomen/pelvis-french-1, abdomen/templates-1,
       abdomen/terse-1, abdomen/translated-1, abdomen/translated-2, abdomen/ultrasound-1,
       abdomen/upper-1, abdomen/urinary-1, breast/breast-1, breast/breast-2, breast/breast-3,
       breast/translated-1, chest-ct/cardiac-1, chest-ct/cardiac-2, chest-ct/native-1,
       chest-ct/native-10, chest-ct/native-2, chest-ct/native-3, chest-ct/native-4,
       chest-ct/native-5, chest-ct/native-6, chest-ct/native-7, chest-ct/native-8,
       chest-ct/native-9, chest-ct/staging-1, chest-ct/staging-2, chest-ct/staging-3,
       chest-ct/staging-4, chest-ct/tr-1, chest-ct/tr-10, chest-ct/tr-11, chest-ct/tr-12,
       chest-ct/tr-13, chest-ct/tr-14, chest-ct/tr-15, chest-ct/tr-16, chest-ct/tr-17,
       chest-ct/tr-2, chest-ct/tr-3, chest-ct/tr-4, chest-ct/tr-5, chest-ct/tr-6, chest-ct/tr-7,
       chest-ct/tr-8, chest-ct/tr-9, chest-ct/zh-1, chest-ct/zh-2, chest-ct/zh-3, chest-ct/zh-4,
       chest-ct/zh-5, head/brain-1, head/brain-american-1, head/brain-anatomy-1,
       head/brain-british-1, head/brain-conclusions-1, head/brain-ct-1, head/brain-french-1,
       head/brain-french-2, head/brain-french-3, head/brain-french-4, head/brain-french-5,
       head/brain-mixed-1, head/brain-mr-1, head/brain-stroke-1, head/brain-templates-1,
       head/brain-translated-1, head/brain-translated-2, head/brain-tumour-1, head/neck-1,
       head/neck-2, head/neck-3, head/neck-4, head/neck-5, head/neck-translated-1, limbs/limbs-1,
       limbs/limbs-10, limbs/limbs-11, limbs/limbs-12, limbs/limbs-13, limbs/limbs-2, limbs/limbs-3,
       limbs/limbs-4, limbs/limbs-5, limbs/limbs-6, limbs/limbs-7, limbs/limbs-8, limbs/limbs-9,
       other/mixed-1, other/mixed-2, other/mixed-3, other/mixed-4, spine/spine-1, spine/spine-10,
       spine/spine-2, spine/spine-3, spine/spine-4, spine/spine-5, spine/spine-6, spine/spine-7,
       spine/spine-8, spine/spine-9, vessels/angio-1, vessels/angio-2, vessels/angio-3,
       vessels/translated-1, wording/kinds-1, wording/kinds-2, wording/kinds-3, wording/kinds-4,
       wording/kinds-5]
  - epochs: 2
    replay: 1
    rate: 0.002
    batches:
      [abdomen/everyday-1, abdomen/long-1, abdomen/long-2, abdomen/long-3, abdomen/long-4,
       abdomen/long-5, abdomen/long-6, abdomen/long-7, abdomen/long-8, abdomen/long-9,
       abdomen/mixed-2, abdomen/pelvis-8, abdomen/pelvis-9, abdomen/staging-2, abdomen/translated-3,
       breast/breast-4, breast/breast-5, breast/breast-6, breast/breast-7, breast/long-1,
       breast/long-2, breast/long-3, breast/long-4, breast/long-5, breast/long-6, breast/long-7,
       breast/long-8, breast/long-9, breast/translated-2, chest-ct/cardiac-3, chest-ct/cardiac-4,
       chest-ct/cardiac-5, chest-ct/long-1, chest-ct/long-2, chest-ct/long-3, chest-ct/long-4,
       chest-ct/long-5, chest-ct/long-6, chest-ct/long-7, chest-ct/long-9, chest-ct/native-11,
       chest-ct/native-12, chest-ct/native-13, chest-ct/staging-10, chest-ct/staging-5,
       chest-ct/staging-6, chest-ct/staging-7, chest-ct/staging-8, chest-ct/staging-9,
       chest-ct/tr-18, chest-ct/tr-19, chest-ct/tr-20, chest-ct/tr-21, chest-ct/tr-22,
       chest-ct/zh-10, chest-ct/zh-11, chest-ct/zh-6, chest-ct/zh-7, chest-ct/zh-8, chest-ct/zh-9,
       head/brain-french-6, head/brain-long-1, head/brain-mixed-2, head/long-1, head/long-2,
       head/long-3, head/long-4, head/long-5, head/long-6, head/long-7, head/long-8, head/long-9,
       head/neck-6, limbs/limbs-14, limbs/limbs-15, limbs/long-1, limbs/long-2, limbs/long-3,
       limbs/long-4, limbs/long-5, limbs/long-6, limbs/long-7, limbs/long-8, limbs/long-9,
       other/mixed-5, other/mixed-6, spine/long-1, spine/long-2, spine/long-3, spine/long-4,
       spine/long-5, spine/long-6, spine/long-7, spine/long-8, spine/long-9, spine/spine-11,
       vessels/angio-4, vessels/angio-5, vessels/angio-6, vessels/angio-7, vessels/long-1,
       vessels/long-2, vessels/long-3, vessels/long-4, vessels/long-5, vessels/long-6,
       vessels/long-7, vessels/long-9, vessels/translated-2, wording/kinds-10, wording/kinds-6,
       wording/kinds-7, wording/kinds-8, wording/kinds-9]
  - epochs: 3
    replay: 1.1
    rate: 0.0015
    batches:
      [abdomen/second-1, abdomen/second-2, abdomen/second-3, abdomen/second-4, abdomen/second-5,
       abdomen/second-6, abdomen/second-7, breast/second-1, breast/second-2, breast/second-3,
       breast/second-4, breast/second-5, breast/second-6, chest-ct/second-1, chest-ct/second-2,
       chest-ct/second-3, chest-ct/second-4, chest-ct/second-5, chest-ct/second-6,
       chest-ct/second-7, chest-ct/third-1, chest-ct/third-10, chest-ct/third-11, chest-ct/third-2,
       chest-ct/third-3, chest-ct/third-4, chest-ct/third-5, chest-ct/third-6, chest-ct/third-7,
       chest-ct/third-8, chest-ct/third-9, head/second-1, head/second-2, head/second-3,
       head/second-4, head/second-5, head/second-6, head/second-7, limbs/second-1, limbs/second-2,
       limbs/second-3, limbs/second-4, limbs/second-5, limbs/second-6, limbs/second-7,
       other/reward-1, other/reward-2, spine/second-1, spine/second-2, spine/second-3,
       spine/second-4, spine/second-5, spine/second-6, vessels/second-1, vessels/second-2,
       vessels/second-3, vessels/second-4, vessels/second-5, vessels/second-6, wording/third-1,
       wording/third-10, wording/third-11, wording/third-2, wording/third-3, wording/third-4,
       wording/third-5, wording/third-6, wording/third-7, wording/third-8, wording/third-9]
  - epochs: 4
    replay: 2.6
    rate: 0.0015
    batches:
      [abdomen/fourth-1, abdomen/fourth-2, abdomen/sites-1, abdomen/sites-2, chest-ct/fourth-1,
       chest-ct/fourth-2, chest-ct/fourth-3, chest-ct/fourth-4, chest-ct/fourth-5,
       chest-ct/fourth-heart-1, chest-ct/fourth-heart-2, head/fourth-1, head/fourth-2, head/sites-1,
       head/sites-2, head/sites-3, head/sites-4, limbs/sites-3, limbs/sites-4, limbs/sites-lower-1,
       limbs/sites-upper-1, spine/fourth-1, spine/sites-1, vessels/fourth-1, vessels/fourth-2,
       vessels/fourth-3, vessels/sites-1, vessels/sites-2, wording/fourth-1, wording/fourth-2,
       wording/fourth-3, wording/fourth-4, wording/fourth-5, wording/fourth-6, wording/fourth-7]
  - epochs: 4
    replay: 1.3
    rate: 0.0008
    batches:
      [abdomen/fifth-1, chest-ct/fifth-1, head/fifth-1, spine/fifth-1, vessels/fifth-1,
       wording/fifth-1, wording/fifth-aspects-1, wording/fifth-aspects-2, wording/fifth-aspects-3,
       wording/fifth-descriptors-1, wording/fifth-descriptors-2, wording/fifth-descriptors-3]
  - epochs: 4
    replay: 1.5
    rate: 0.0008
    batches: [abdomen/sides-*, limbs/sites-5, vessels/sites-3, wording/chest-*]
  - epochs: 6
    replay: 0.25
    rate: 0.0003
    batches: [wording/bare-1]
