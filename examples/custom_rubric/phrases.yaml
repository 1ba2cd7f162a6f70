# Model-written wording for make_pairs.py. Each criterion has phrases that pass and that fail,
# of like length.
sizes: [small, large, new, subtle]
places: [left, right, left basal, right basal, left apical, right apical]
findings: [effusion, nodule, mass, opacity, pneumonia, cavity, collapse, pneumothorax]
criteria:
  hedging:
    pass: ["There is a {}.", "A {} is present.", "Definite {}.", "A {} is seen.", "{}.", "Clearly a {}."]
    fail: ["Possible {}.", "There may be a {}.", "Questionable {}.", "Perhaps a {}.", "Cannot exclude a {}.", "A {} is suspected."]
  cites_prior:
    pass: [Heart size is normal., Bones are intact., Trachea is central., No free air., Normal hila., ""]
    fail: [Worse than before., Unchanged from prior., Similar to last film., Stable since May., As previously., Larger than on prior.]
  no_recommendation:
    pass: [Recommend CT., Follow-up is advised., Suggest repeat film., Please refer urgently., CT is recommended., Advise review.]
    fail: [Upright film., No rib fracture., Soft tissues are normal., Portable technique., Aorta is normal., ""]
