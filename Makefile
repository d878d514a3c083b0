# Every target sets up what it needs in .venv. Choose a Python with: make PYTHON=python3.12 lab
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
NPM := PATH="$(BIN):$$PATH" npm --prefix js
FRONT_END := $(shell find js/src js/lab -type f ! -name wire.ts) js/build.mjs
PACKAGES := pyproject.toml js/package-lock.json
# What test-fast leaves out, besides property tests and those marked slow.
SWEEPS := browser course docs outside files/test_fuzz.py

.PHONY: lab dev test test-fast fit lint format notebooks site hosts bench bench-site strength soak browser

lab: .venv/installed .venv/built ## Open the course. Flags for Jupyter go in ARGS.
	exec "$(BIN)/rulewidgets" lab $(ARGS)

dev: .venv/dev .venv/built ## As lab, and each save of the front end shows in the open boards.
	PATH="$(BIN):$$PATH" node js/build.mjs --watch & trap "kill $$!" EXIT; trap : INT TERM; \
	PYTHONSTARTUP="$(CURDIR)/js/dev_kernel.py" "$(BIN)/rulewidgets" lab build/dev-course --reset $(ARGS)

test-fast: .venv/dev .venv/built ## The unit tests, in under a minute.
	$(NPM) test
	"$(BIN)/pytest" -q -n 2 -m "not slow and not hypothesis" tests $(SWEEPS:%=--ignore tests/%) $(ARGS)

test: lint browser ## Every check that is not marked Slow below.
	$(NPM) test
	"$(BIN)/pytest" -q -n 2

lint: .venv/dev
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	"$(BIN)/python" js/wire_types.py
	$(NPM) run check

format: .venv/dev
	"$(BIN)/ruff" check --fix .
	"$(BIN)/ruff" format .
	$(NPM) run format

notebooks: .venv/dev ## Refresh the notebooks' committed outputs, and the docs' rulebooks.
	"$(BIN)/python" -m tools.refresh_notebooks notebooks/*.ipynb
	"$(BIN)/python" -m tools.rulebook_pages
	"$(BIN)/python" -m tools.reference

site: .venv/dev ## Build the browser-only course in build/site.
	PATH="$(BIN):$$PATH" "$(BIN)/python" binder/build_site.py $(SITE_FLAGS)

fit: browser ## Slow: every lesson's boards, measured on a laptop's page and on a projector.
	EVERY_LESSON=1 "$(BIN)/pytest" -q -n 2 --dist load tests/browser/test_fit.py tests/browser/test_projector.py

hosts: site browser ## Slow: other installs, Jupyter hosts, browsers and Pythons.
	"$(BIN)/pip" install -q -r tests/hosts/requirements.txt
	"$(BIN)/pytest" -q tests/hosts $(ARGS)

bench: browser ## Speed beside the peers, and growth with size.
	"$(BIN)/pip" install -q --target build/peers --upgrade -r tools/bench/requirements.txt
	PYTHONPATH=build/peers "$(BIN)/python" -m tools.bench.speed
	"$(BIN)/python" -m tools.bench.growth
	"$(BIN)/python" -m tools.bench.clicks
	"$(BIN)/python" -m tools.bench.stepping
	"$(BIN)/python" -m tools.bench.opening
	"$(BIN)/python" -m tools.bench.playback
	"$(BIN)/python" -m tools.bench.progress
	"$(BIN)/python" -m tools.bench.classroom
	"$(BIN)/python" -m tools.bench.asking
	"$(BIN)/python" -m tools.bench.first_game

bench-site: SITE_FLAGS = --bare-too
bench-site: site browser ## The browser-only site from a cold cache, beside a bare JupyterLite.
	"$(BIN)/python" -m tools.bench.opening --site

strength: .venv/dev ## Slow: the computer players' win rates, and the starter decks' balance.
	"$(BIN)/python" -m tools.bench.strength
	"$(BIN)/python" -m tools.bench.review

soak: .venv/dev ## Slow: 10,000 random games of each game, and a long fuzz.
	"$(BIN)/python" -m tools.soak 10000
	FUZZ_ROUNDS=20000 "$(BIN)/pytest" -q -n 2 --dist load tests/files/test_fuzz.py

browser: .venv/dev .venv/built
	"$(BIN)/python" -m tests.browser.chromium

.venv/built: $(FRONT_END) | .venv/installed
	$(NPM) run build
	touch $@

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: $(PACKAGES) | .venv/pyvenv.cfg
	"$(BIN)/pip" install -q -e ".[data]"
	touch $@

.venv/dev: $(PACKAGES) | .venv/pyvenv.cfg
	"$(BIN)/pip" install -q -e ".[dev]"
	$(NPM) ci --ignore-scripts --no-audit --no-fund
	touch $@ .venv/installed
