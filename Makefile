# Each target makes its own environment. PORT, REDIS_URL and UNDERGROUND_* reach the server from yours.
PYTHON ?= $(firstword $(foreach name,python3.11 python3,$(shell command -v $(name))))
DEV := .venv-dev/bin

.PHONY: run test lint spec bench

run: .venv/ready
	@exec .venv/bin/underground serve

test: lint
	$(DEV)/pytest --numprocesses 3 --dist worksteal

lint: .venv-dev/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

spec: .venv-dev/ready
	$(DEV)/python -m api.spec.document > openapi.yaml.new && mv openapi.yaml.new openapi.yaml

bench: .venv-dev/bench-ready
	@$(DEV)/python -m bench $(ONLY)

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv-dev/ready: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	$(DEV)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

.venv-dev/bench-ready: .venv-dev/ready
	$(DEV)/pip install --quiet --disable-pip-version-check --editable '.[dev,bench]'
	@touch $@
