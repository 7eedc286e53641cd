import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from evidence_atlas.domain.costs import Cost, Spend, Tokens
from evidence_atlas.models.asking.accounts import total_of

HAIKU = "claude-haiku-5-5"

spends = st.builds(
    Spend,
    calls=st.just(1),
    input_tokens=st.none() | st.integers(0, 10**6),
    marginal_usd=st.none() | st.floats(0, 5),
)


def test_the_cache_and_batches_change_the_bill_and_not_the_list_price(content):
    tokens = Tokens(input=10**6, output=10**6, cache_write=10**6, cache_read=10**6)
    assert content.prices.listed(HAIKU, tokens) == pytest.approx(0.3 + 0.5)
    billed = 0.1 + 0.125 + 0.01 + 0.5
    assert content.prices.billed(HAIKU, tokens, in_batch=False) == pytest.approx(billed)
    assert content.prices.billed(HAIKU, tokens, in_batch=True) == pytest.approx(billed / 2)


def test_a_missing_count_or_price_gives_no_figure(content):
    assert content.prices.listed(HAIKU, Tokens(input=5)) is None
    assert content.prices.billed("unlisted", Tokens(input=5, output=5), in_batch=False) is None


@given(st.lists(st.tuples(st.sampled_from(["study", "support"]), spends)))
def test_a_total_is_known_only_if_every_part_is_and_survives_storage(content, calls):
    cost = total_of(calls, content.prices)
    assert cost.calls == len(calls)
    assert (cost.marginal_usd is None) == any(one.marginal_usd is None for _, one in calls)
    assert Cost.model_validate_json(cost.canonical()) == cost


@pytest.mark.parametrize("wrong", [{"calls": 3}, {"marginal_usd": 0.4}, {"input_tokens": 0}])
def test_totals_that_do_not_add_up_are_rejected(wrong):
    part = Spend(calls=1, marginal_usd=0.25)
    right = {"calls": 2, "marginal_usd": 0.5, "by_task": {"study": part, "support": part}}
    assert "marginal spend $0.5000, API-equivalent cost unavailable" in Cost(**right).in_words()
    with pytest.raises(ValidationError, match="not the sum"):
        Cost(**right | wrong)
