PYTHON ?= python3
BIN := .venv/bin

# evaluate and Gradio call out unless told not to.
export HF_EVALUATE_OFFLINE := 1
export HF_UPDATE_DOWNLOAD_COUNTS := 0
export HF_HUB_DISABLE_TELEMETRY := 1
export GRADIO_ANALYTICS_ENABLED := False

.PHONY: demo test lint model

demo: .venv/.package
	$(BIN)/refine-metric score examples/predictions.jsonl examples/references.jsonl --explain

test: .venv/.dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# Retrains the bundled weights. Run it again to resume.
model: .venv/.package
	$(BIN)/python -m refine_metric.training.bundled

.venv/.package: setup.cfg constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt torch
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/.dev: .venv/.package
	$(BIN)/pip install -q -c constraints.txt -e ".[dev]"
	touch $@
