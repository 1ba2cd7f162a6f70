#!/bin/sh
# The commands of docs/walkthrough.md. Run it from the root of a clone; it writes its files there.
set -e

# The results table.
refine-metric compare --references examples/compare/references.csv \
    examples/compare/careful.csv examples/compare/hasty.csv examples/compare/terse.csv \
    --config clinical --also errors,ran,bleu4,rouge_l,cider --also-column chrF \
    --cluster-column patient --output results.tex --output results.csv --output results.json

# Where each system fails.
refine-metric compare --references examples/compare/references.csv \
    examples/compare/careful.csv examples/compare/hasty.csv examples/compare/terse.csv \
    --config clinical --cluster-column patient --by-finding --group-by site \
    --plot findings.pdf --output errors.md

# What changed between two systems.
refine-metric compare --references examples/compare/references.csv \
    examples/compare/hasty.csv examples/compare/careful.csv \
    --config clinical --cluster-column patient --html changes.html

# The findings as data.
refine-metric findings examples/compare/references.csv --output findings.csv
