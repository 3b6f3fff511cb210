# make serve          build the site and serve it (FETCH=1 downloads every edition first)
# make test           run the tests
# make quick          run the tests that take under a minute together
# make lint           run the linters and type checkers (needs npm)

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: serve test quick lint

serve: .venv/.with-nothing
ifeq ($(FETCH),1)
	$(BIN)/arbitre fetch --all
endif
	$(BIN)/arbitre serve --port $(PORT)

test: .venv/.with-test
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile

quick: .venv/.with-test
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile -m "not slow"

lint: .venv/.with-test .venv/.with-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --colors=off --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project site_builder/arbitre_site/web/worker

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.with-nothing: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund
	touch $@
