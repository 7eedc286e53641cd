"""What kind of paper it is and what it is about. These values decide the wording allowed."""

from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.classify.conditions import case_definition_of, context_of
from evidence_atlas.literature.classify.kinds import level_of, peer_review_of, publication_type_of
from evidence_atlas.literature.classify.topics import topics_of
from evidence_atlas.literature.dossier import Dossier

VERSION = "2"


def classify(study: Dossier) -> Classification:
    kind, context = publication_type_of(study), context_of(study)
    return Classification(
        publication_type=kind,
        peer_review=peer_review_of(study, kind),
        evidence_level=level_of(study, kind),
        case_definition=case_definition_of(study, context),
        disease_context=context,
        topics=topics_of(study),
    )


def fenced(answer: Classification, draft: Classification, study: Dossier) -> Classification:
    """A reader's answer, without anything in it that could loosen the checks."""
    if answer == draft:
        return draft
    level = draft.evidence_level
    if level and answer.evidence_level:
        level = max(level, answer.evidence_level)  # "E3" is the weakest.
    known = study.content.topics.by_id if study.literature else {}
    return answer.model_copy(
        update={
            "peer_review": draft.peer_review,
            "evidence_level": level,
            "disease_context": draft.disease_context,
            "case_definition": case_definition_of(
                study, draft.disease_context, answer.case_definition
            ),
            "topics": tuple(topic for topic in answer.topics if topic in known),
        }
    )
