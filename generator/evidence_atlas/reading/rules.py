"""The default reader. It needs no key, model or network."""

from evidence_atlas.content import Content
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import Classification, Summary
from evidence_atlas.domain.verdicts import SupportOpinion
from evidence_atlas.reading import findings, sentences, supplements
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.design import kind_of
from evidence_atlas.reading.findings import findings_of
from evidence_atlas.reading.methods import methods_of, own_numbers
from evidence_atlas.reading.reviews import review_of
from evidence_atlas.reading.reviews.scope import pooled_size
from evidence_atlas.reading.sentences import sentences_of
from evidence_atlas.reading.setup import setup_of
from evidence_atlas.reading.setup.statements import aim_of, conclusion_of

VERSION = f"1.{sentences.VERSION}.{findings.VERSION}.{supplements.VERSION}"


def skim(paper: Paper) -> Reading:
    """Enough to list and find a paper that will have no page."""
    cues = Cues(paper, sentences_of(paper))
    design = kind_of(cues).design
    return Reading(design=design, registrations=own_numbers(cues, value_of(design)), skimmed=True)


class RulesReader:
    def __init__(self, content: Content) -> None:
        self._content = content

    def stamp(self, subject: str) -> str:
        return VERSION

    def read(self, paper: Paper) -> Reading:
        vocabulary = self._content.vocabulary
        cues = Cues(paper, sentences_of(paper))
        kind = kind_of(cues)
        design = value_of(kind.design)
        setup = setup_of(cues, kind)
        methods = methods_of(cues, design, value_of(setup.size))
        uses = supplements.supplements_of(paper, vocabulary, design)
        is_systematic = design == "systematic_review"
        return Reading(
            design=kind.design,
            subjects=kind.studied.main,
            also_studied=kind.studied.others,
            species=kind.studied.species,
            traits=kind.traits,
            prospective=kind.prospective,
            crossover=kind.crossover,
            sample_size=pooled_size(cues) if is_systematic else setup.size,
            duration_days=setup.duration_days,
            population=setup.population,
            intervention=setup.arms.intervention,
            comparator=setup.arms.comparator,
            findings=findings_of(paper, design),
            aim=aim_of(cues),
            conclusion=conclusion_of(cues),
            bias=methods.bias,
            funding=methods.funding,
            registrations=methods.registrations,
            supplements=uses,
            participants=supplements.participants_of(paper, vocabulary) if uses else None,
            review=review_of(cues, vocabulary) if is_systematic else None,
            access="full_text" if paper.with_body else "abstract",
        )

    def classify(self, paper: Paper, reading: Reading, draft: Classification) -> Classification:
        return draft

    def summarise(
        self, paper: Paper, reading: Reading, classification: Classification, draft: Summary
    ) -> Summary:
        return draft

    def find_support(self, claim: str, paper: Paper, draft: SupportOpinion) -> SupportOpinion:
        return draft
