PYTHON ?= python3
BIN := .venv/bin

.PHONY: site test lint docs

site: .venv/installed
	$(BIN)/atlas build --example example
	@echo
	@echo "To view it: $(BIN)/python -m http.server --bind 127.0.0.1 --directory site"
	@echo "and open http://127.0.0.1:8000/"

# Without a browser, the tests that need one say so themselves.
test: .venv/installed-for-tests
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| $(BIN)/playwright install chromium || true
	$(BIN)/pytest -n auto

lint: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed
	$(BIN)/python -m evidence_atlas.cli.reference > docs/commands.md

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/installed-for-tests: .venv/installed
	$(BIN)/pip install --quiet -c constraints.txt -e '.[test,lint]'
	touch $@
