"""One claim against one paper."""

from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.verdicts import Misrepresentation, NotChecked, NotSupported, Verdict
from evidence_atlas.reading.interface import Reader
from evidence_atlas.wording.checks import cause_from_observation, wrong_subjects

VERSION = "1"


def judge(
    claim: str,
    paper: Paper,
    reading: Reading,
    content: Content,
    reader: Reader,
    article: str = "",
    firm: bool = True,
) -> Verdict:
    if not paper.abstract:
        return NotChecked.because("NO_ABSTRACT")
    found = [wrong_subjects(claim, reading), cause_from_observation(claim, reading)]
    proved = tuple(
        Misrepresentation.quoting(paper, m.code, m.why, m.span.quote) for m in found if m and m.span
    )
    if proved:
        return NotSupported(misrepresentations=proved, confidence=0.8, basis="The study's design.")
    return NotChecked.because("SUPPORT_UNCLEAR")
