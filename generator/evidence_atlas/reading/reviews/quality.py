"""A review's quality, from the good practices that it reports."""

import re
from collections.abc import Sequence

from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import ReviewQuality
from evidence_atlas.reading.cues import fact
from evidence_atlas.reading.sentences import Sentence

_DATABASE = (
    r"(?:pubmed|medline|embase|cochrane|central\b|scopus|web of science|cinahl|psycinfo|sportdiscus"
    r"|cnki|lilacs|google scholar|science ?direct)"
)
# Each practice: a word that its sentence must hold, and what the sentence must say.
PRACTICES = {
    "protocol registered": (("regist", "prospero", "crd4"), r"prospero|crd42|inplasy|open science framework|\bosf\b|protocol (?:\w+ ){0,3}registered"),
    "several databases searched": (
        ("pubmed", "medline", "embase", "cochrane", "databases"),
        rf"{_DATABASE}.{{1,150}}{_DATABASE}|(?:two|three|four|five|six|seven|eight|nine|ten|\d) (?:\w+ )?databases",
    ),
    "two people selected studies or extracted data": (
        ("independent", "duplicate"),
        r"(?:two|three|2|pairs? of) (?:\w+ ){0,2}(?:reviewers|authors|investigators|researchers)|in duplicate"
        r"|independently (?:\w+ )?(?:screen|extract|select|review|assess)|(?:screened|extracted) independently",
    ),
    "risk of bias assessed": (
        ("bias", "quality", "pedro", "jadad", "ottawa"),
        r"risk[- ]of[- ]bias|pedro|jadad|newcastle|methodological quality|quality (?:assessment|appraisal)|study quality",
    ),
    "heterogeneity examined": (("heterogene", "i2", "i²"), r"heterogeneity|\bi[2²]"),
    "publication bias or certainty assessed": (
        ("publication bias", "funnel", "egger", "grade", "certainty"),
        r"publication bias|funnel|egger|certainty of|\bgrade (?:approach|system|framework|method|criteria)|\(grade\)|using grade",
    ),
}  # fmt: skip
_DENIED = re.compile(
    r"\b(?:not|no) (?:\w+ ){0,2}(?:regist|assess|perform|conduct|evaluat|possible)"
)
_HIGH, _MODERATE = 5, 3


def good_practices(sentences: Sequence[Sentence]) -> tuple[Fact[str], ...]:
    own = [sentence for sentence in sentences if sentence.role != "background"]
    everything = " ".join(sentence.lower for sentence in own)
    found = []
    for practice, (cues, pattern) in PRACTICES.items():
        present = [cue for cue in cues if cue in everything]
        about = (s for s in own for cue in present if cue in s.lower)
        reported = (s for s in about if re.search(pattern, s.lower) and not _DENIED.search(s.lower))
        if sentence := next(reported, None):
            found.append(fact(practice, sentence))
    return tuple(found)


def quality_of(practices: int, read_in_full: bool) -> ReviewQuality | None:
    """An abstract has no room for most practices, so its silence does not make a review poor."""
    if practices >= _MODERATE:
        return "high" if practices >= _HIGH else "moderate"
    return "low" if read_in_full else None
