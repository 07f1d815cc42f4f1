PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo run test lint bench screenshots

demo: $(VENV)/.has-demo
	$(BIN)/ep2bot demo $(ARGS)

run: $(VENV)/.has-bot
	$(BIN)/ep2bot run $(ARGS)

test: $(VENV)/.has-dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: $(VENV)/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: $(VENV)/.has-bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: $(VENV)/.has-screenshots
	$(BIN)/python -m tests.tools.screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("ep2bot needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

# Each target installs only the extra that it needs, and again when the pins change.
$(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(filter-out [bot],[$*])'
	@touch $@
