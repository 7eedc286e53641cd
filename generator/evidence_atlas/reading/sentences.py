"""A paper's sentences, each with the job that it does."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import lower_case
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.papers import Paper, Part, Passage
from evidence_atlas.reading.roles import Role, role_of_heading, roles_in_order, states_aim

VERSION = "1"


# A blank line; a full stop and a space; or, where a source has lost the space, "...here.The next".
# It opens with one set of characters, which `re` finds much faster than alternatives.
_STOP = regex(
    r"[.?!\n](?:(?<=\n)\s*\n|(?<!\n)[\"”’)\]]?(?:\s+|(?<=[a-z)%]\.)"
    r"(?=[A-Z][a-z]+[ ,:]|[A-Z]{4,}:|NEW &|Conclusion|Result|Method)))"
)
_ABBREVIATIONS = frozenset({
    "vs", "v", "al", "e.g", "i.e", "eg", "ie", "cf", "ca", "approx", "fig", "figs", "no", "nos",
    "dr", "prof", "mr", "mrs", "ms", "st", "inc", "ltd", "co", "ref", "resp", "viz", "u.s", "u.k",
    "i.v", "p.o", "s.c", "i.m", "i.p", "b.i.d", "t.i.d", "s.d", "s.e", "c.i", "vit", "subsp", "var",
})  # fmt: skip
_OPENERS = '(“"‘['
_LONGEST_BRACKET = 300
# No real sentence is longer. Cutting one that is bounds the work of every pattern that reads it.
_LONGEST_SENTENCE = 3200

_HEADING_WORD = (
    r"(?:Background|Introduction|Context|Importance|Rationale|Objective|Aim|Purpose|Method"
    r"|Methodology|Material|Design|Setting|Participant|Patient|Subject|Intervention|Measurement"
    r"|Result|Finding|Conclusion|Interpretation|Discussion|Funding)s?"
)
_HEADING_WITH_COLON = regex(r"([A-Z][A-Za-z]+(?:[ ,/&()-]{1,3}[A-Za-z]+){0,5})\)? ?:\s*")
_BARE_HEADING = regex(
    rf"((?i:(?:main |study )?{_HEADING_WORD}"
    rf"(?:(?: and |/| & )(?:{_HEADING_WORD}|Relevance|Implications?|Significance))?))"
    r"(?:\s?[.–—-]\s*|\s+(?=[A-Z][a-z ]|\d)|\s*\n\s*|(?=[A-Z][a-z]))"
)
_LATE_HEADINGS = (
    "METHODS:", "RESULT:", "RESULTS:", "Results:",
    "CONCLUSION:", "CONCLUSIONS:", "Conclusion:", "Conclusions:",
)  # fmt: skip
_HEADING_WITHOUT_STOP = regex(rf"\s(?={'|'.join(_LATE_HEADINGS)})")


class Sentence(NamedTuple):
    text: str
    """Verbatim, without a heading that ran into it."""
    lower: str
    """As long as `text`, so offsets hold in both."""
    role: Role
    part: Part
    label: str
    record: str

    @property
    def span(self) -> Span:
        return Span(record=self.record, quote=self.text)


def split_sentences(text: str) -> list[str]:
    """Verbatim pieces of `text`."""
    pieces, start = [], 0
    for stop in _STOP.finditer(text):
        if _ends_sentence(text, start, stop):
            pieces.append(text[start : stop.end()].strip())
            start = stop.end()
    pieces.append(text[start:].strip())
    if len(text) > _LONGEST_SENTENCE:
        pieces = [part for piece in pieces for part in _halved_to_fit(piece)]
    return [piece for piece in pieces if piece]


@lru_cache(maxsize=16)
def sentences_of(paper: Paper) -> tuple[Sentence, ...]:
    """Title first, then the abstract, then the body."""
    found: list[Sentence] = []
    for passage in paper.passages:
        same_part = bool(found) and found[-1].part == passage.part
        found.extend(_sentences_in(passage, found[-1].role if same_part else "background"))
    return tuple(found)


def _halved_to_fit(piece: str) -> list[str]:
    if len(piece) <= _LONGEST_SENTENCE:
        return [piece]
    middle = len(piece) // 2
    cut = max(piece.find(" ", middle, middle + 50), middle)
    return _halved_to_fit(piece[:cut].rstrip()) + _halved_to_fit(piece[cut:].lstrip())


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    at, following = stop.start(), text[stop.end() : stop.end() + 4]
    if text[at] == "\n":
        return True
    last_word = text[max(start, at - 12) : at].rstrip().rpartition(" ")[2].lstrip(_OPENERS)
    if not following or (last_word.lower() in _ABBREVIATIONS and last_word not in ("ms", "MS")):
        return last_word.isupper() and last_word != "VS" and following.istitle()
    if following[0].islower():
        # "mRNA" and "β-alanine" can start a sentence; "coli" cannot.
        return len(last_word) > 3 and not (following.islower() and following[0].isascii())
    if not (following[0].isalnum() or following[0] in _OPENERS):
        return False
    if following[0].isdigit() and last_word[-1:].isdigit() and len(last_word) < 2:
        return False
    recent = text[max(start, at - _LONGEST_BRACKET) : stop.end()]
    if recent.rfind("(") <= recent.rfind(")"):
        return True
    # Inside a bracket, unless the author never closed it.
    ahead = text[stop.end() : stop.end() + _LONGEST_BRACKET]
    return ")" not in ahead.partition("(")[0]


def _sentences_in(passage: Passage, previous: Role) -> Iterator[Sentence]:
    record, part, label, text = passage
    runs = _headed_runs(label, text) if part == "abstract" else [(label, split_sentences(text))]
    for heading, pieces in runs:
        lowers = [lower_case(piece) for piece in pieces]
        roles = _roles(part, heading, lowers, previous)
        for piece, lower, role in zip(pieces, lowers, roles, strict=True):
            yield Sentence(piece, lower, role, part, heading, record)
            previous = role


def _roles(part: Part, heading: str, lowers: list[str], previous: Role) -> list[Role]:
    if part == "title":
        return ["title"] * len(lowers)
    role = role_of_heading(heading)
    if part == "body":
        return [_body_role(heading, previous)] * len(lowers)
    # Some sources keep only the first heading of a structured abstract.
    if role == "unknown" or (role in ("background", "aim") and len(lowers) > 6):
        return roles_in_order(lowers, previous)
    if role == "background":
        return ["aim" if states_aim(lower) else role for lower in lowers]
    return [role] * len(lowers)


@lru_cache(maxsize=256)
def _body_role(heading: str, previous: Role) -> Role:
    """A subsection does the job of its section. A discussion is mostly about others' work."""
    section = heading.lower().partition(" > ")[0]
    if "result" in section:
        return "results"
    if "discussion" in section:
        return "other"
    role = role_of_heading(section)
    return previous if role == "unknown" else role


def _headed_runs(label: str, text: str) -> list[tuple[str, list[str]]]:
    """The sentences, grouped under the headings that run inline, as in "RESULTS: Pain fell."."""
    runs: list[tuple[str, list[str]]] = [(label, [])]
    has_headings = ":" in text and holds_any(text, _LATE_HEADINGS)
    blocks = _HEADING_WITHOUT_STOP.split(text) if has_headings else [text]
    for block in blocks:
        for piece in split_sentences(block):
            heading = _heading_at_start(piece)
            if heading:
                runs.append((heading[1], []))
            if rest := piece[heading.end() if heading else 0 :]:
                runs[-1][1].append(rest)
    return runs


def _heading_at_start(piece: str) -> re.Match[str] | None:
    if ":" in piece[:60] and (match := _HEADING_WITH_COLON.match(piece)):
        heading = match[1]
        is_known = role_of_heading(heading) != "unknown" or "result" in heading.lower()
        if is_known and not {"was", "were", "included", "are"} & set(heading.split()):
            return match
    match = _BARE_HEADING.match(piece)
    # "Patients 65 years or older" and "Intervention A" begin ordinary sentences.
    is_prose = match and match[1].lower().startswith(("pa", "su", "interv", "design", "meas"))
    return None if is_prose or piece.startswith("Method-") else match
