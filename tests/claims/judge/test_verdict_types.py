from typing import get_args

import pytest
from pydantic import TypeAdapter, ValidationError

from evidence_atlas.domain import verdicts
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.verdicts import Misrepresentation, NotChecked, NotSupported, Supported
from tests.claims.judge.papers import COLDS, verdict

ONE_OF_EACH = ["Zinc shortens colds.", "Zinc lengthens colds.", "Echinacea shortens colds."]


@pytest.mark.parametrize("claim", ONE_OF_EACH)
def test_a_verdict_has_no_truth_value(claim):
    with pytest.raises(TypeError):
        bool(verdict(claim, COLDS))


def test_verdicts_keep_their_type_through_storage():
    adapter = TypeAdapter(verdicts.Verdict)
    made = [verdict(claim, COLDS) for claim in ONE_OF_EACH]
    assert [type(each) for each in made] == [Supported, NotSupported, NotChecked]
    assert [adapter.validate_json(each.canonical()) for each in made] == made


def test_every_code_is_in_one_family_and_is_defined():
    families = (
        verdicts.MisrepresentationCode,
        verdicts.OmissionCode,
        verdicts.UncheckedReason,
        verdicts.Strength,
        Supported.model_fields["reason"].annotation,
    )
    codes = [code for family in families for code in get_args(family)]
    codes += [kind.status for kind in get_args(verdicts.Verdict)]
    assert sorted(codes) == sorted(verdicts.DEFINITIONS)


def test_not_checked_cannot_accuse_or_be_confident():
    assert NotChecked.because("NO_CITATION").confidence == 0
    for extra in ({"confidence": 0.5}, {"misrepresentations": ()}, {"reason": "NOT_IN_SOURCE"}):
        with pytest.raises(ValidationError):
            NotChecked(**{"reason": "NO_CITATION", "basis": "b"} | extra)


def test_an_unread_claim_explains_itself():
    assert NotChecked.because("NO_CITATION").basis == verdicts.DEFINITIONS["NO_CITATION"]
    assert NotChecked.because("FETCH_FAILED", "Timed out.").basis == "Timed out."


def test_not_supported_needs_a_misrepresentation():
    with pytest.raises(ValidationError):
        NotSupported(misrepresentations=(), confidence=0.9, basis="b")


@pytest.mark.parametrize("span", [None, Span(record="r", quote="  ")])
def test_a_misrepresentation_needs_a_quote(span):
    with pytest.raises(ValidationError):
        Misrepresentation(code="NOT_IN_SOURCE", why="w", span=span)


def test_a_quote_must_be_verbatim():
    made = Misrepresentation.quoting(COLDS, "NOT_IN_SOURCE", "w", "Vitamin C had no effect")
    assert made.span.record == COLDS.main.key
    with pytest.raises(ValueError, match="not in the paper"):
        Misrepresentation.quoting(COLDS, "NOT_IN_SOURCE", "w", "Vitamin C had no real effect")
