"""A review's quality, from the good practices that it reports."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import ReviewQuality
from evidence_atlas.reading.cues import fact, holding
from evidence_atlas.reading.sentences import Sentence

_DATABASE = (
    r"(?:pubmed|medline|embase|cochrane|central\b|scopus|web of science|cinahl|psycinfo|sportdiscus"
    r"|cnki|lilacs|google scholar|science ?direct)"
)


class _Practice(NamedTuple):
    name: str
    cues: tuple[str, ...]
    """One of these must be in a sentence before the pattern is tried."""
    pattern: str


_PRACTICES = (
    _Practice(
        "protocol registered",
        ("regist", "prospero", "crd4"),
        r"prospero|crd42|inplasy|open science framework|\bosf\b|protocol (?:\w+ ){0,3}registered",
    ),
    _Practice(
        "several databases searched",
        ("pubmed", "medline", "embase", "cochrane", "databases"),
        rf"{_DATABASE}.{{1,150}}{_DATABASE}"
        r"|(?:two|three|four|five|six|seven|eight|nine|ten|\d) (?:\w+ )?databases",
    ),
    _Practice(
        "two people selected studies or extracted data",
        ("independent", "duplicate"),
        r"(?:two|three|2|pairs? of) (?:\w+ ){0,2}(?:reviewers|authors|investigators|researchers)"
        r"|in duplicate|independently (?:\w+ )?(?:screen|extract|select|review|assess)"
        r"|(?:screened|extracted) independently",
    ),
    _Practice(
        "risk of bias assessed",
        ("bias", "quality", "pedro", "jadad", "ottawa"),
        r"risk[- ]of[- ]bias|pedro|jadad|newcastle|(?:methodological|study) quality"
        r"|quality (?:assessment|appraisal)",
    ),
    _Practice("heterogeneity examined", ("heterogene", "i2", "i²"), r"heterogeneity|\bi[2²]"),
    _Practice(
        "publication bias or certainty assessed",
        ("publication bias", "funnel", "egger", "grade", "certainty"),
        r"publication bias|funnel|egger|certainty of|\(grade\)|using grade"
        r"|\bgrade (?:approach|system|framework|method|criteria)",
    ),
)
_DENIED = regex(r"\b(?:not|no) (?:\w+ ){0,2}(?:regist|assess|perform|conduct|evaluat|possible)")
_HIGH, _MODERATE = 5, 3


def good_practices(sentences: Sequence[Sentence]) -> tuple[Fact[str], ...]:
    own = [sentence for sentence in sentences if sentence.role != "background"]
    found = []
    for practice, cues, pattern in _PRACTICES:
        about = holding(own, *cues)
        reported = (s for s in about if re.search(pattern, s.lower) and not _DENIED.search(s.lower))
        if sentence := next(reported, None):
            found.append(fact(practice, sentence))
    return tuple(found)


def quality_of(practices: int, read_in_full: bool) -> ReviewQuality | None:
    """An abstract has no room for most practices, so its silence does not make a review poor."""
    if practices >= _MODERATE:
        return "high" if practices >= _HIGH else "moderate"
    return "low" if read_in_full else None
