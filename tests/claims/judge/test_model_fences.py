"""A model may supply or withhold support. It can neither accuse nor overrule a check."""

import pytest

from evidence_atlas.domain.facts import Provenance, Span
from evidence_atlas.domain.verdicts import SupportOpinion
from tests.claims.judge.papers import COLDS, verdict

PARAPHRASE = "Zinc lozenges see off the sniffles."
BACKING = "Zinc shortened the duration"


class Model:
    def __init__(self, quote=None, failure=None):
        span = Span(record="made up", quote=quote) if quote else None
        self._opinion = SupportOpinion(
            span=span, failure=failure, provenance=Provenance(backend="claude")
        )

    def find_support(self, claim, paper, draft):
        return self._opinion


def test_a_model_can_supply_support_that_the_rules_miss():
    assert verdict(PARAPHRASE, COLDS).reason == "SUPPORT_UNCLEAR"
    found = verdict(PARAPHRASE, COLDS, Model(BACKING))
    assert (found.status, found.provenance.backend, found.confidence) == (
        "SUPPORTED",
        "claude",
        0.6,
    )
    assert found.span == Span(record=COLDS.main.key, quote=BACKING)


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        (Model(), "SUPPORT_UNCLEAR"),
        (Model("Zinc"), "SUPPORT_UNCLEAR"),
        (Model("Zinc cures every cold there is"), "MODEL_UNVERIFIED"),
        (Model(failure="MODEL_UNAVAILABLE"), "MODEL_UNAVAILABLE"),
        (Model(BACKING, failure="MODEL_EMPTY_RESPONSE"), "MODEL_EMPTY_RESPONSE"),
    ],
)
def test_no_usable_quote_means_not_checked(model, reason):
    found = verdict("Zinc shortens colds.", COLDS, model)
    assert (found.status, found.reason) == ("NOT_CHECKED", reason)


@pytest.mark.parametrize(
    ("claim", "quote", "status"),
    [
        ("Zinc lengthens colds.", BACKING, "NOT_SUPPORTED"),
        ("Zinc shortened colds in 4,000 adults.", BACKING, "NOT_CHECKED"),
        ("Zinc shortens colds.", "had no effect on the duration of colds", "NOT_CHECKED"),
    ],
)
def test_a_models_quote_must_pass_every_check(claim, quote, status):
    assert verdict(claim, COLDS, Model(quote)).status == status
