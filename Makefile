# Each target makes its own environment. PORT, REDIS_URL and UNDERGROUND_* reach the server from yours.
PYTHON ?= $(firstword $(foreach name,python3.11 python3,$(shell command -v $(name))))
DEV := .venv-dev/bin
# The last line of requirements.txt installs the project, for platforms that run only that. Here it is editable instead.
PINS := grep -vx '[.]' requirements.txt
# Or every process would compile the whole program again as it starts.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint spec requirements bench

run: .venv/ready
	@exec .venv/bin/underground serve

test: lint
	$(DEV)/pytest --numprocesses 3 --dist worksteal

quick: lint
	$(DEV)/pytest --quick --quiet --numprocesses auto --dist worksteal

lint: .venv-dev/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

spec: .venv-dev/ready
	$(DEV)/python -m api.spec.document > openapi.yaml.new && mv openapi.yaml.new openapi.yaml

requirements: .venv-dev/ready
	$(DEV)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml > requirements.new
	echo . >> requirements.new && mv requirements.new requirements.txt

bench: .venv-dev/bench-ready
	@$(DEV)/python -m bench $(ONLY)

.venv/ready: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(PINS) > .venv/pins.txt
	.venv/bin/pip install --quiet --disable-pip-version-check --requirement .venv/pins.txt --editable .
	@touch $@

.venv-dev/ready: pyproject.toml requirements.txt library/pyproject.toml
	$(PYTHON) -m venv .venv-dev
	$(PINS) > .venv-dev/pins.txt
	$(DEV)/pip install --quiet --disable-pip-version-check --requirement .venv-dev/pins.txt --editable '.[dev]' --editable library
	@touch $@

.venv-dev/bench-ready: .venv-dev/ready
	$(DEV)/pip install --quiet --disable-pip-version-check --editable '.[dev,bench]'
	@touch $@
