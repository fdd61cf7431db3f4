PYTHON ?= python3
BIN := .venv/bin
SOURCE := layers/core/grammar_quest functions benchmarks tools
COMPILE := uv pip compile --quiet --custom-compile-command "make lock"
LAMBDA := --no-annotate --python-version 3.13 --python-platform x86_64-manylinux_2_34 --constraint requirements.txt

.PHONY: play class install test-servers test lint format bench baselines openapi lock

play: install
	$(BIN)/grammar-quest serve

# Like `play`, but phones on the same network can join.
class: install
	$(BIN)/grammar-quest serve --host 0.0.0.0

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one with PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q layers/core/grammar_quest
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt
	@touch $@

# Before the tests, or two workers would each begin to install them.
test-servers: .venv/installed-dev
	$(BIN)/python -m tests.support.postgres
	$(BIN)/python -m tests.platforms.openedx.process

test: test-servers
	PYTHONHASHSEED=0 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

# Only `lint` needs Node.js, to check the pages' scripts.
node_modules/installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy $(SOURCE)
	$(BIN)/lint-imports
	npm run --silent lint

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.turn

baselines: install
	for suite in evals/*/; do \
		$(BIN)/grammar-quest eval run $$(basename $$suite) --preset embedded --no-html --out $${suite}baseline.json || exit; \
	done

openapi: install
	$(BIN)/python -m tools.openapi > docs/openapi.json

lock:
	$(COMPILE) --universal --python-version 3.11 pyproject.toml --output-file requirements.txt
	$(COMPILE) --universal --python-version 3.11 pyproject.toml --extra dev --constraint requirements.txt --output-file requirements-dev.txt
	$(COMPILE) $(LAMBDA) pyproject.toml layers/core/requirements-core.in \
		--excludes layers/core/requirements-core.excludes --output-file layers/core/requirements-core.txt
	$(COMPILE) $(LAMBDA) layers/core/requirements-analyzer.in --output-file layers/core/requirements-analyzer.txt
