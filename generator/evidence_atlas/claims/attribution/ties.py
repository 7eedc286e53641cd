"""Which paper each sentence reports, and how sure that tie is."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from evidence_atlas.claims.attribution.cues import RESULT
from evidence_atlas.claims.attribution.main_study import described
from evidence_atlas.claims.attribution.threads import STUDY_VOICES, Digression, Line
from evidence_atlas.claims.citations.cited import Cited

# firm: every check runs. fair: all but NOT_IN_SOURCE. loose: as fair, but it holds only for a claim
# on the paper's subject, and accuses only one that retells the paper's findings.
Firmness = Literal["firm", "fair", "loose"]

_LEAD_SENTENCES = 3


class Tie(NamedTuple):
    cites: tuple[Cited, ...]
    rule: str
    """A key of ATTRIBUTIONS."""
    firmness: Firmness
    may_accuse: bool = True
    """False where the words at fault could belong to other work."""


def ties_of(lines: Sequence[Line], main: Cited | None) -> list[Tie | None]:
    paragraphs: dict[int, list[Line]] = {}
    for line in lines:
        paragraphs.setdefault(line.sentence.paragraph, []).append(line)
    on_study = {line.sentence.paragraph for line in lines if line.is_on_main_study}
    # A text with no headline that comes to its study later opens with background.
    no_headline = len(lines) if on_study else -1
    top = next((at for at, one in enumerate(lines) if one.sentence.kind == "headline"), no_headline)
    ties = []
    for at, line in enumerate(lines):
        paragraph = line.sentence.paragraph
        tie = _own_citation(line, main)
        if not tie and line.voice not in ("outsider", "background", "earlier_work"):
            if line.digression:
                tie = _to_digression(line, line.digression, main is not None)
            elif not (tie := _to_paragraph(line, paragraphs[paragraph], main)) and main:
                follows = not on_study.isdisjoint(range(paragraph - 2, paragraph + 1))
                tie = _to_main(line, main, at - top, follows)
        ties.append(tie)
    return ties


def _own_citation(line: Line, main: Cited | None) -> Tie | None:
    sentence = line.sentence
    if not sentence.cites:
        return None
    # "The study also found..." may link a definition, which is not where the result comes from.
    cites = [main if main and main.is_same(cited) else cited for cited in sentence.cites]
    if main and line.is_on_main_study and main not in cites:
        is_trial_number = all(cited.identifiers == [cited.registration] for cited in cites)
        if is_trial_number or sentence.link_words:
            return Tie((main,), "names_study", "fair", may_accuse=is_trial_number)
    is_firm = len(cites) == 1 and line.voice not in ("mixed", "outsider", "earlier_work")
    rule = "footnote" if sentence.by_footnote else "cited"
    return Tie(tuple(cites), rule, "firm" if is_firm else "fair", line.voice != "mixed")


def _to_digression(line: Line, digression: Digression, has_main: bool) -> Tie | None:
    opening = digression.opening
    cites = digression.cites
    if not cites and digression.is_one_study:
        description = described([opening])
        cites = (description,) if description.journal or description.authors else ()
    if len(cites) != 1:
        return None
    is_near = line.voice != "plain" and line.sentence.paragraph == opening.paragraph
    is_result = digression.is_one_study and RESULT.search(line.sentence.bare.lower())
    # A paragraph later, "the researchers" could as well be those of the main study.
    may_accuse = line.sentence.paragraph == opening.paragraph or not has_main
    return Tie(cites, "same_passage", "fair" if is_near or is_result else "loose", may_accuse)


def _to_paragraph(line: Line, paragraph: Sequence[Line], main: Cited | None) -> Tie | None:
    """A paragraph may give its one source at the end."""
    citing = [one for one in paragraph if one.sentence.cites]
    if len(citing) != 1 or len(citing[0].sentence.cites) != 1:
        return None
    (cited,), voice = citing[0].sentence.cites, citing[0].voice
    if main and (main.is_same(cited) or line.voice in STUDY_VOICES):
        return None
    if voice in ("another_study", "earlier_work", "background", "outsider"):
        return None
    return Tie((cited,), "same_passage", "fair" if line.voice in STUDY_VOICES else "loose")


def _to_main(line: Line, main: Cited, below_headline: int, follows_study: bool) -> Tie:
    sentence = line.sentence
    if line.voice == "mixed":
        return Tie((main,), "names_study", "fair", may_accuse=False)
    if line.voice in STUDY_VOICES:
        return Tie((main,), "names_study", "firm")
    if sentence.kind == "headline":
        return Tie((main,), "headline", "fair")
    if follows_study and RESULT.search(sentence.bare.lower()):
        return Tie((main,), "continues", "fair")
    return Tie(
        (main,), "headline" if 0 < below_headline <= _LEAD_SENTENCES else "same_topic", "loose"
    )
