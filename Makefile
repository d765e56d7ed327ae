PYTHON ?= python3
BIN := .venv/bin

.PHONY: example install test lint generated benchmark

example: install
	rm -rf build/example
	git init --quiet build/example
	$(BIN)/agcheck init --example build/example
	$(BIN)/agcheck audit --root build/example

install: .venv/installed

test: .venv/installed-dev
	$(BIN)/pytest -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generated: .venv/installed
	$(BIN)/python -m tests.support.generated

benchmark: .venv/installed
	.ci/tools peers
	PATH="$(CURDIR)/.tools/bin:$$PATH" PEERS_PYTHON="$(CURDIR)/.tools/python/bin/python" $(BIN)/python -m benchmarks $(ARGS)

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
