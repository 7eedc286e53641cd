"""Authors who sum up their own paper are its wording. A story that quotes them is not."""

import pytest

from tests.claims.judge.papers import COFFEE, MICE, codes

LONG = "Vitrelin improves memory in older people, and does so after no more than eight weeks on it."


@pytest.mark.parametrize(
    ("claim", "paper", "code"),
    [
        ("Coffee prevents diabetes.", COFFEE, "CAUSAL_FROM_OBSERVATIONAL"),
        (LONG, MICE, "SPECIES_MISMATCH"),
    ],
)
def test_only_the_story_is_accused(claim, paper, code):
    assert code not in codes(claim, paper, article=f"We found something new. {claim}")
    assert code in codes(claim, paper, article=f"“We found something new,” she said. {claim}")


def test_a_headline_about_people_is_accused_even_in_the_authors_own_account():
    claim = "Vitrelin improves memory in older people."
    assert "SPECIES_MISMATCH" in codes(claim, MICE, article=f"{claim} We found something new.")
