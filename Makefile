PYTHON ?= python3
BIN := .venv/bin

# evaluate and Gradio call out unless told not to.
export HF_EVALUATE_OFFLINE := 1
export HF_UPDATE_DOWNLOAD_COUNTS := 0
export HF_HUB_DISABLE_TELEMETRY := 1
export GRADIO_ANALYTICS_ENABLED := False

.PHONY: demo test test-oldest lint model

demo: .venv/.package
	$(BIN)/refine-metric score examples/predictions.jsonl examples/references.jsonl --explain

test: .venv/.dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile

# The lowest versions that setup.cfg declares, in an environment of their own. Gradio and TRL need
# newer ones, so the tests of those extras, and those that serve a real LLM, are left out.
OLDEST_TESTS ?= tests --ignore-glob='*leaderboard*' --ignore-glob='*trl*' --ignore=tests/release/test_interface.py \
	--ignore=tests/test_docs.py -m 'not real_llm'
test-oldest: .venv-oldest/.dev
	OMP_NUM_THREADS=1 .venv-oldest/bin/pytest -n 2 --dist loadfile $(OLDEST_TESTS)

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

.venv-oldest/.dev: setup.cfg
	$(PYTHON) -m venv --clear .venv-oldest
	sed -nE 's/^ +([a-z0-9-]+)>=([0-9.]+).*/\1==\2/p' setup.cfg >.venv-oldest/floors.txt
	.venv-oldest/bin/pip install -q -c .venv-oldest/floors.txt -e ".[llm,onnx,plot,text,benchmarks]" \
		build hypothesis markdown-it-py playwright pytest pytest-xdist
	touch $@
