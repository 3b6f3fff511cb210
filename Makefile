# make serve          build the site and serve it (FETCH=1 downloads the rules, policy and the cards first)
# make test           run the tests
# make quick          run the tests that take under a minute together
# make lint           run the linters and type checkers (needs npm)

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# The tests start the command hundreds of times, and each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

is_recent = $(shell $(1) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo yes)
# An environment that an older Python left behind is made again.
VENV := $(if $(call is_recent,$(BIN)/python),,venv)

.PHONY: serve test quick lint venv

serve: .venv/.with-nothing
ifeq ($(FETCH),1)
# It has named what did not arrive, and the rest is worth serving. Ctrl-C still stops here.
	$(BIN)/arbitre fetch --all --cards || test $$? = 1
	$(BIN)/arbitre fetch --all --document ipg --document jar --document mtr || test $$? = 1
endif
	$(BIN)/arbitre serve --port $(PORT)

test: .venv/.with-test
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

quick: .venv/.with-test
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder -m "not slow"

lint: .venv/.with-test .venv/.with-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --colors=off --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project site_builder/arbitre_site/web/worker

venv:
	$(if $(call is_recent,$(PYTHON)),,$(error Arbitre needs Python 3.11 or later, which `$(PYTHON)` is not: install one and name it, as in `make serve PYTHON=python3.13`))
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

.venv/.with-nothing: pyproject.toml $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.with-%: pyproject.toml $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund
	touch $@
