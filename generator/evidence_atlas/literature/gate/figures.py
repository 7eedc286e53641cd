"""Whether a sentence's figures are in the paper, or among the facts that a person entered."""

import re

from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate.scan import Scan
from evidence_atlas.wording.quantities import Quantity, numbers_not_in, quantities_in


def number_not_in_source(
    sentence: str, said: Scan, study: Dossier, kind: Classification
) -> str | None:
    missing = [one.said for one in said.proportions if not study.mentions(one.signs)]
    # Nearly every figure stands as it is among the facts, which spares parsing the whole paper.
    if not all(_stands_in(study.facts, figure) for figure in said.figures):
        criteria = kind.case_definition.criteria if kind.case_definition else ()
        known = "\n".join((study.facts, *(fact.value for fact in criteria)))
        if _not_in(known, sentence, said):
            missing += _not_in(f"{known}\n{study.source}", sentence, said)
    return f"“{missing[0]}” is not in the paper." if missing else None


def _stands_in(text: str, figure: Quantity) -> bool:
    start = text.find(figure.words)
    end = start + len(figure.words)
    around = f"{text[max(start - 1, 0) : start]}|{text[end : end + 2]}"
    return start >= 0 and not re.search(r"[\w.,·]\||\|[.,·]?\w", around)


def _not_in(source: str, sentence: str, said: Scan) -> list[str]:
    """Also "12 months", where the source has only "12 weeks"."""
    measured = [figure for figure in said.figures if figure.unit]
    given = quantities_in(source) if measured else []
    in_other_units = [one.words for one in measured if not any(map(one.stands_for, given))]
    return numbers_not_in(sentence, source) or in_other_units
