"""A PubMed query in Europe PMC's syntax, as far as it can apply to preprints."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(r'[()]|\[[^\]]*\]|"[^"]*"|[^\s()"\[\]]+')
_OPERATORS = ("AND", "OR", "NOT")
_MAX_DEPTH = 30

# Preprints have no subject headings or publication types, so those are sought as words.
_TEXT_TAGS = (
    "", "tiab", "title/abstract", "tw", "text word", "all", "all fields", "ot", "nm", "pt",
    "publication type", "mh", "mesh", "mesh terms", "majr", "mesh major topic",
)  # fmt: skip
_FIELDS = {"ti": "TITLE", "title": "TITLE", "au": "AUTH", "author": "AUTH"}
_FIELDS |= dict.fromkeys(_TEXT_TAGS, "TITLE_ABS")
# PubMed's filters and its indexers' check tags, which authors do not write.
_FILTERS = ("hasabstract", "hasstructuredabstract")
_CHECK_TAGS = ("humans", "animals", "male", "female", "adult")
_RANDOMISED = "(TITLE_ABS:randomized OR TITLE_ABS:randomised)"


def preprint_query(pubmed_query: str) -> str | None:
    """Terms with no counterpart, such as a language, are left out. None if nothing remains."""
    return _group(iter(_terms(pubmed_query)), 0)


def _terms(query: str) -> list[str | None]:
    """Brackets, operators and translated terms, with None for a term that has no counterpart."""
    terms: list[str | None] = []
    words: list[str] = []
    for token in (*_TOKEN.findall(query), ")"):
        if token.startswith("["):
            terms.append(_term(" ".join(words), token[1:-1].partition(":")[0].lower().strip()))
            words = []
        elif token in ("(", ")", *_OPERATORS):
            terms += [*(_term(word, "") for word in words), token]
            words = []
        else:
            words.append(token)
    return terms


def _term(words: str, tag: str) -> str | None:
    text = words.replace('"', "").replace("\\", "").strip()
    unwritten = _CHECK_TAGS if tag.startswith("m") else _FILTERS
    if not text or tag not in _FIELDS or text.lower() in unwritten:
        return None
    if tag.startswith("p") and text.lower() == "randomized controlled trial":
        return _RANDOMISED
    if re.fullmatch(r"\w+\*?", text):
        return f"{_FIELDS[tag]}:{text}"
    return f'{_FIELDS[tag]}:"{text.replace("*", "")}"'


def _group(terms: Iterator[str | None], depth: int) -> str | None:
    """PubMed applies operators from left to right, so each change of operator is bracketed."""
    built, operator, last_used = None, "AND", None
    for term in terms:
        if term == ")":
            break
        if term in _OPERATORS:
            operator = term
            continue
        if term == "(":
            term = _group(terms, depth + 1) if depth < _MAX_DEPTH else None
        if term and built:
            left = built if last_used in (None, operator) else f"({built})"
            built, last_used = f"{left} {operator} {term}", operator
        elif term and operator != "NOT":
            built = term
        operator = "AND"
    return f"({built})" if last_used else built
