"""What a title says of a trial. A result that it states counts as a conclusion."""

from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.supplement_use import SupplementUse
from evidence_atlas.reading.findings import findings_in_sentence
from evidence_atlas.reading.sentences import Sentence

_STATES_A_RESULT = regex(
    r" (?:(?:improve|enhance|increase|reduce|decrease|lower|attenuate|alleviate|ameliorate|augment"
    r"|impair|prevent|raise)s|(?:does|do|did) not|fails? to|has no) "
)
_QUALIFIED = regex(r"\?|[Bb]ut [Nn]ot")
_ONE_PERSON = regex(r"[Cc]ase (?:[Ss]tudy|[Rr]eport)|\b[Nn][ -]of[ -]1\b")


def stated_in_title(own: Sequence[Sentence], use: SupplementUse) -> list[Finding]:
    """With a placebo as the only other arm, "Zinc shortens colds" can mean only one comparison."""
    if not own or own[0].part != "title" or use.other_arms or value_of(use.control) != "placebo":
        return []
    title = own[0]
    for clause in title.text.split(": "):
        if _STATES_A_RESULT.search(clause.lower()) and not _QUALIFIED.search(clause):
            as_concluded = {
                "span": title.span,
                "in_conclusion": True,
                "comparison": "between_groups",
            }
            return [
                finding.model_copy(update=as_concluded)
                for finding in findings_in_sentence(clause)
                if finding.comparison != "association" and finding.outcome.lower() != "performance"
            ]
    return []


def is_of_one_person(own: Sequence[Sentence]) -> bool:
    return any(one.part == "title" and _ONE_PERSON.search(one.text) for one in own[:1])
