"""Everything that the checks need to know about one claim and one paper."""

from functools import cached_property

from evidence_atlas.claims.judge.assertions import Assertion, claim_of
from evidence_atlas.claims.judge.matching import Match, matches_of
from evidence_atlas.claims.judge.statements import source_of
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.wording.terms import Keys, Lexicon, Term, acronyms_spelt_out
from evidence_atlas.wording.tokens import tokens_of


class Case:
    def __init__(
        self, claim: str, paper: Paper, reading: Reading, lexicon: Lexicon, article: str
    ) -> None:
        self.paper, self.reading, self.lexicon, self.article = paper, reading, lexicon, article
        self.claim = claim_of(claim, lexicon, paper.abstract.lower())
        acronyms = acronyms_spelt_out(claim, tokens_of(f"{paper.title} . {paper.abstract}"))
        self.source = source_of(paper, reading.findings, lexicon, tuple(acronyms.items()))

    @cached_property
    def topics(self) -> list[Term]:
        return [
            term for assertion in self.claim.assertions for term in assertion.terms if term.is_topic
        ]

    @cached_property
    def shares_a_topic(self) -> bool:
        return any(term.keys & self.source.keys for term in self.topics)

    @cached_property
    def compared(self) -> list[tuple[Assertion, list[Match]]]:
        """Each clause of the claim, fullest first, with the paper's clauses, closest first."""
        assertions = sorted(self.claim.assertions, key=lambda assertion: -assertion.weight)
        return [(assertion, matches_of(assertion, self.source)) for assertion in assertions]

    @property
    def matches(self) -> list[Match]:
        """For the claim's fullest clause."""
        return self.compared[0][1] if self.compared else []

    def keys_in(self, text: str) -> Keys:
        return self.lexicon.keys(tokens_of(text))

    def span_of(self, quote: str) -> Span | None:
        """None unless the paper holds these words verbatim."""
        record = self.paper.record_quoting(quote)
        return Span(record=record, quote=quote) if record else None
