"""A score as the JSON object that commands print and exports hold."""

from typing import Any

from evidence_atlas.domain.scores import Score

# Enough for any use, and few enough that platforms' last bits never show in a diff.
_DECIMALS = 6


def score_row(
    score: Score,
    ingredient: str | None,
    form: str | None,
    dose_band: str | None,
    outcome: str,
    population: str | None,
) -> dict[str, Any]:
    """`internal` and `displayed` are null when unavailable or withheld, never zero."""
    ecu = {
        "ingredient": ingredient,
        "form": form,
        "dose_band": dose_band,
        "outcome": outcome,
        "population": population,
    }
    return ecu | {name: _rounded(value) for name, value in score.model_dump().items()}


def _rounded(value: object) -> object:
    if isinstance(value, dict):
        return {name: _rounded(inner) for name, inner in value.items()}
    # Adding zero turns -0.0 into 0.0.
    return round(value, _DECIMALS) + 0.0 if isinstance(value, float) else value
