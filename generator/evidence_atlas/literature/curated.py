"""Entries in `content/studies/` as records, and laid over what was read and worded."""

from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.content.collections import pem_under
from evidence_atlas.content.curated import Correction, Starter
from evidence_atlas.content.study_facts import StudyFacts
from evidence_atlas.domain.entries import Entered
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.identifiers import clean_doi, clean_pmid
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Relation
from evidence_atlas.domain.studies import CaseDefinition, Classification, Statement, Summary
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise import qualifiers


def record_of(starter: Starter) -> Record:
    """The citation alone."""
    return Record(
        origin="curated",
        pmid=starter.pmid,
        doi=starter.doi,
        title=starter.title,
        authors=starter.authors,
        journal=starter.journal,
        date=str(starter.year),
        publication_types=("Preprint",) if starter.preprint else (),
    )


def notice_of(correction: Correction) -> Record:
    """A retraction that a maintainer knows of travels as any other notice does."""
    paper = correction.study
    return Record(
        origin="curated",
        own_id=f"retraction-{digest(paper)}",
        title=f"Retraction: {paper}",
        publication_types=("Retraction Notice",),
        relations=(Relation(kind="retraction_of", pmid=clean_pmid(paper), doi=clean_doi(paper)),),
    )


def has_own_text(paper: Paper) -> bool:
    """Whether starter facts give way. A title is not enough."""
    return bool(paper.with_abstract or paper.with_body)


def description_with(entered: Entered, facts: StudyFacts, by: str, content: Content) -> Entered:
    """Takes from `facts` what the classifier and the summariser would find in an abstract."""
    every = content.collections.values()
    changes: dict[str, object] = {}
    if homes := _collections_of(facts, content):
        changes["collections"] = homes
    if facts.topics is not None:
        changes["topics"] = facts.topics
    if facts.conditions:
        names = {key: one.name for each in every for key, one in each.conditions.items()}
        both = " and ".join(names[key] for key in facts.conditions)
        changes["condition"] = Fact(value=both, entered_by=by)
    if facts.case_definitions is not None:
        known = {key: one for each in every for key, one in each.case_definitions.items()}
        used = [known[key] for key in facts.case_definitions]
        changes["criteria"] = tuple(Fact(value=one.name, entered_by=by) for one in used)
        changes["pem"] = pem_under(used)
    if facts.summary:
        changes["summary"] = Fact(value=facts.summary, entered_by=by)
    return entered.model_copy(update=changes)


def classified(kind: Classification, entered: Entered | None) -> Classification:
    if entered is None:
        return kind
    changes: dict[str, object] = {}
    if entered.topics is not None:
        changes["topics"] = entered.topics
    if entered.condition:
        changes["disease_context"] = entered.condition
    if entered.criteria is not None:
        changes["case_definition"] = CaseDefinition(criteria=entered.criteria, pem=entered.pem)
    return kind.model_copy(update=changes)


def summarised(summary: Summary, study: Dossier, kind: Classification) -> Summary:
    """An entered summary is the plain one, led by the qualifiers that any other would get."""
    entered = study.reading.entered
    if not (entered and entered.summary):
        return summary
    sentences = (*qualifiers.scope(study, kind), entered.summary.value)
    plain = tuple(Statement(text=sentence) for sentence in sentences)
    return summary.model_copy(update={"plain": plain})


def _collections_of(facts: StudyFacts, content: Content) -> tuple[str, ...]:
    """A starter has no abstract to be sorted by, so its facts sort it."""
    if facts.collection:
        return (facts.collection,)
    if not isinstance(facts, Starter):
        return ()
    return tuple(
        name
        for name, one in content.collections.items()
        if (one.scored and facts.supplements) or one.conditions.keys() & set(facts.conditions)
    )
