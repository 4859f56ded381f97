PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: serve test lint bench openapi constraints

serve: $(VENV)/.installed
	$(BIN)/verbspace serve $(ARGS)

test: lint
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: $(VENV)/.installed-bench
	$(BIN)/python scripts/benchmark.py $(ARGS)

openapi: $(VENV)/.installed
	$(BIN)/verbspace openapi > openapi.yaml

# Pins whatever is installed now. Upgrade packages first, then run the tests.
constraints: $(VENV)/.installed-dev $(VENV)/.installed-bench
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing verbspace into $(VENV)"
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing verbspace and its $* tools into $(VENV)"
	$(INSTALL) --editable '.[$*]'
	@touch $@
