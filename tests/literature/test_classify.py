from typing import get_args

import pytest

from evidence_atlas.domain import studies
from evidence_atlas.domain.facts import Fact, Span
from tests.literature.drafts import (
    CASES,
    COHORT,
    MICE,
    PREPRINT,
    TRIAL,
    Rewording,
    changed,
    checks,
    invented,
    study_of,
)

REVIEW = invented(
    "Pacing for ME/CFS: a systematic review and meta-analysis of randomised trials",
    methods="We searched three databases and included 12 randomised controlled trials.",
    results="Fatigue scores were lower with pacing than with usual care.",
    conclusions="Pacing was linked to less fatigue.",
)


@pytest.mark.parametrize(
    ("record", "level"),
    [
        (TRIAL, "E2"),
        (COHORT, "E2"),
        (CASES, "E3"),
        (MICE, "E3"),
        (PREPRINT, "E3"),
        (REVIEW, "E1"),
        (changed(REVIEW, conclusions="There is high-certainty evidence of less fatigue."), "E0"),
        (changed(REVIEW, conclusions="High-certainty trials were inconclusive."), "E2"),
        (changed(COHORT, results="The link was replicated in an independent cohort."), "E1"),
        (changed(COHORT, results="The link was not replicated in an independent cohort."), "E2"),
    ],
)
def test_evidence_level(content, record, level):
    assert study_of(record, content).classification.evidence_level == level


def test_a_retracted_paper_is_labelled_and_has_no_level(content):
    study = study_of(TRIAL, content, retracted=True)
    assert (study.status, checks(study, "label")) == ("published", ["retracted"])
    assert study.classification.evidence_level is None
    assert study.draft == study_of(TRIAL, content).draft, "a retraction must not undo an approval"


@pytest.mark.parametrize(
    ("record", "status"),
    [(TRIAL, "peer_reviewed"), (PREPRINT, "preprint"), (invented("ME/CFS", ""), "unknown")],
)
def test_peer_review(content, record, status):
    assert study_of(record, content).classification.peer_review == status


@pytest.mark.parametrize(
    ("who", "pem", "labels"),
    [
        ("who met the Canadian Consensus Criteria", "required", []),
        ("who met the Oxford criteria", "not_required", ["loose_case_definition"]),
        ("who met the Fukuda or the Canadian Consensus Criteria", "unclear", []),
        ("who met the Fukuda criteria. Post-exertional malaise was required", "required", []),
        ("from a clinic", "unclear", ["missing_case_definition"]),
    ],
)
def test_case_definition(content, who, pem, labels):
    study = study_of(changed(CASES, methods=f"We studied 30 patients {who}."), content)
    assert (study.classification.case_definition.pem, checks(study, "label")) == (pem, labels)


def test_criteria_in_the_background_were_not_used(content):
    record = changed(
        CASES, background="The Oxford criteria are old.", methods="We saw 30 patients."
    )
    assert study_of(record, content).classification.case_definition.criteria == ()


def test_a_mention_of_me_cfs_does_not_make_it_the_subject(content):
    record = changed(COHORT, background="The illness resembles ME/CFS.")
    assert study_of(record, content).classification.disease_context.value == "long COVID"


def test_topics(content):
    assert len(content.topics.by_id) >= 16
    assert study_of(COHORT, content).classification.topics[0] == "sleep"
    named_only = study_of(invented("Genes in chronic fatigue syndrome"), content)
    assert named_only.classification.topics == ("genes",)


def test_a_model_cannot_loosen_the_classification(content):
    invention = Fact(value="Canadian Consensus Criteria", span=Span(record="x", quote="made up"))
    answer = {
        "peer_review": "peer_reviewed",
        "evidence_level": "E0",
        "disease_context": Fact(value="ME/CFS", assumed=True),
        "case_definition": studies.CaseDefinition(criteria=(invention,), pem="required"),
        "topics": ("pain", "astrology"),
    }
    kind = study_of(PREPRINT, content, Rewording(content, classification=answer)).classification
    assert (kind.peer_review, kind.evidence_level, kind.topics) == ("preprint", "E3", ("pain",))
    assert kind.disease_context.value == "long COVID"
    assert kind.case_definition == studies.CaseDefinition()


def test_a_model_can_lower_the_level(content):
    reader = Rewording(content, classification={"evidence_level": "E3"})
    assert study_of(TRIAL, content, reader).classification.evidence_level == "E3"


@pytest.mark.parametrize(
    ("codes", "definitions"),
    [
        (studies.Check, studies.CHECKS),
        (studies.EvidenceLevel, studies.EVIDENCE_LEVELS),
        (studies.PublicationType, studies.PUBLICATION_TYPES),
    ],
)
def test_every_code_is_defined(codes, definitions):
    assert set(get_args(codes)) == set(definitions)


@pytest.mark.parametrize(
    ("title", "level"),
    [
        ("Pacing for ME/CFS: a meta-analysis", "E1"),
        ("Pacing for ME/CFS: a systematic review", "E2"),
        ("Pacing for ME/CFS: a systematic review of case reports", "E3"),
    ],
)
def test_only_a_review_that_pools_is_replicated(content, title, level):
    record = REVIEW.model_copy(update={"title": title})
    assert study_of(record, content).classification.evidence_level == level


@pytest.mark.parametrize(
    ("title", "is_long_covid"),
    [("Weight in long COVID-19", True), ("Weight in the long COVID-19 quarantine", False)],
)
def test_a_long_quarantine_is_not_long_covid(content, title, is_long_covid):
    assert bool(study_of(invented(title), content).collections) is is_long_covid
