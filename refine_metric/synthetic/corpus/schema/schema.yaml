name: body-v1  # label sets choose their mapping by it
subject: radiology report of this study  # what an explanation says that a non-report is not
# The regions that docs/validity.md has figures for. A report of any other is flagged out_of_scope.
scope: [chest, abdomen, head, spine, limbs, vessels, breast]
