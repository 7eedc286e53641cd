PYTHON ?= python3
BIN := .venv/bin
EXAMPLE := build/example

.PHONY: site example test lint docs

site: example
	$(BIN)/atlas build --example $(EXAMPLE)
	@echo
	@echo "To view it: $(BIN)/python -m http.server --bind 127.0.0.1 --directory site"
	@echo "and open http://127.0.0.1:8000/"

# The default content, with the example's own files laid over it. A fixed date gives fixed bytes.
example: export SOURCE_DATE_EPOCH := 1736942400
example: .venv/installed
	rm -rf "$(EXAMPLE)"
	$(BIN)/atlas init "$(EXAMPLE)" --empty >/dev/null
	cp -R example/content example/papers.csv "$(EXAMPLE)"
	cd "$(EXAMPLE)" && atlas="$(abspath $(BIN))/atlas" \
		&& "$$atlas" import papers.csv >/dev/null && "$$atlas" run >/dev/null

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
