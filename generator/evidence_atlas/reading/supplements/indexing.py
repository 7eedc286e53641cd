"""A second opinion on the participants and the route, from a paper's subject headings."""

from typing import NamedTuple

from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.supplement_use import SupplementUse

_YOUNG = frozenset({"Infant", "Infant, Newborn", "Child", "Child, Preschool"})
_WORKING_AGE = frozenset({"Young Adult", "Adult", "Middle Aged"})
_OLD = frozenset({"Aged", "Aged, 80 and over"})
_SWALLOWED = frozenset({"Administration, Oral", "Dietary Supplements"})
_OTHER_ROUTES = {
    "Administration, Intravenous": "intravenous",
    "Infusions, Intravenous": "intravenous",
    "Injections, Intravenous": "intravenous",
    "Injections, Intramuscular": "injected",
    "Administration, Topical": "topical",
    "Administration, Cutaneous": "topical",
    "Administration, Intravaginal": "topical",
    "Ointments": "topical",
    "Administration, Inhalation": "inhaled",
    "Administration, Intranasal": "inhaled",
    "Aromatherapy": "inhaled",
    "Mouthwashes": "mouth rinse",
}


class Indexed(NamedTuple):
    """What a title says outranks the headings; a passing phrase of the abstract does not."""

    headings: frozenset[str]

    @classmethod
    def of(cls, paper: Paper) -> "Indexed":
        return cls(frozenset(heading for record in paper.records for heading in record.mesh))

    def checked_age(self, read: Fact[str] | None, title: str) -> Fact[str] | None:
        young, old = self.headings & _YOUNG, self.headings & _OLD
        working = self.headings & _WORKING_AGE
        if read is None:
            if working or bool(young) == bool(old) or "Pregnancy" in self.headings:
                return None
            return Fact(value="children" if young else "older-adults", assumed=True)
        if _is_from(read, title):
            return read
        if read.value == "children":
            are_grown = not young and "Adolescent" not in self.headings and (old or working)
            return None if are_grown else read
        return None if working - {"Middle Aged"} else read

    def checked_sex(self, read: Fact[str] | None, title: str) -> Fact[str] | None:
        both = {"Male", "Female"} <= self.headings
        return None if read and both and not _is_from(read, title) else read

    def checked_route(self, use: SupplementUse) -> SupplementUse:
        """A route that was only assumed to be oral gives way to an indexed one."""
        routes = [route for heading, route in _OTHER_ROUTES.items() if heading in self.headings]
        if not (routes and use.route.assumed) or self.headings & _SWALLOWED:
            return use
        return use.model_copy(update={"route": Fact(value=routes[0], assumed=True)})

    def disease(self, vocabulary: Vocabulary) -> Fact[str] | None:
        """A heading may name what a trial prevents, so only a condition that none would counts."""
        conditions = vocabulary.populations.conditions
        for heading in sorted(self.headings):
            # Headings are inverted: "Arthritis, Rheumatoid".
            name = words(" ".join(reversed(heading.split(", "))))
            for key in vocabulary.condition_index.values_in(name):
                if key and not (conditions[key].preventable or conditions[key].background):
                    return Fact(value=key, assumed=True)
        return None


def _is_from(fact: Fact[str], title: str) -> bool:
    return fact.span is not None and fact.span.quote in title
