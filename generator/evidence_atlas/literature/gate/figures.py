"""Whether a sentence's figures are in the paper, or among the facts that a person entered."""

from collections.abc import Sequence

from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate.scan import Scan
from evidence_atlas.wording.quantities import Quantity, numbers_not_in, quantities_in


def number_not_in_source(
    sentence: str, said: Scan, study: Dossier, kind: Classification
) -> str | None:
    missing = [one.said for one in said.proportions if not study.mentions(one.signs)]
    if said.figures and not _are_among_the_facts(said.figures, study):
        criteria = kind.case_definition.criteria if kind.case_definition else ()
        source = "\n".join((study.facts, *(fact.value for fact in criteria), study.source))
        missing += numbers_not_in(sentence, source) or _in_other_units(said.figures, source)
    return f"“{missing[0]}” is not in the paper." if missing else None


def _are_among_the_facts(figures: Sequence[Quantity], study: Dossier) -> bool:
    """Nearly every figure is, and most word for word, which spares parsing the whole paper."""
    return all(
        f" {one.words} " in study.facts
        or any(
            fact.value == one.value and one.unit in ("", fact.unit) for fact in study.fact_figures
        )
        for one in figures
    )


def _in_other_units(figures: Sequence[Quantity], source: str) -> list[str]:
    """Such as "12 months", where the source has only "12 weeks"."""
    given = quantities_in(source)
    return [one.words for one in figures if one.unit and not any(map(one.stands_for, given))]
