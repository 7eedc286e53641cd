"""How near a sentence is to a paper's subject, and to the paper's own findings."""

from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.sentences import sentences_of
from evidence_atlas.wording.clauses import without_attribution
from evidence_atlas.wording.terms import Keys, Lexicon, Term, share_found
from evidence_atlas.wording.tokens import tokens_of

_ON_SUBJECT = 0.6
_RESTATES = 0.75
_FEWEST_SHARED = 2


class Subject:
    def __init__(self, lexicon: Lexicon, told: str, paper: Paper | None) -> None:
        """`told` is what the article says of the study in sentences that name it."""
        self._lexicon = lexicon
        sentences = [s for s in sentences_of(paper) if s.part != "body"] if paper else []
        self._background = self._keys(*(s.text for s in sentences if s.role == "background"))
        self._findings = self._keys(*(s.text for s in sentences if s.role != "background"))
        self._is_unknown = not (told or paper)
        self._title = self._keys(paper.title if paper else "")
        self._all = self._background | self._findings | self._keys(told)

    def touches(self, text: str) -> bool:
        return any(term.keys & self._findings for term in self._topics(text))

    def covers(self, claim: str) -> bool:
        """True also when nothing is known of the subject, as of a bare "Source:" line."""
        return self._is_unknown or self._holds(self._topics(claim), self._all, _ON_SUBJECT)

    def is_told_by(self, claim: str, is_prominent: bool) -> bool:
        """Whether the claim retells the paper's findings, rightly or wrongly."""
        topics = self._topics(claim)
        if is_prominent:
            return self._holds(topics, self._findings, _ON_SUBJECT)
        # A sentence that the paper's introduction covers as well may be background.
        is_nearer = share_found(topics, self._findings) > share_found(topics, self._background)
        return self._holds(topics, self._findings if is_nearer else self._title, _RESTATES)

    def _holds(self, topics: list[Term], keys: Keys, share: float) -> bool:
        shared = sum(1 for term in topics if term.keys & keys)
        return shared >= _FEWEST_SHARED and share_found(topics, keys) >= share

    def _topics(self, text: str) -> list[Term]:
        return [term for term in self._lexicon.terms(without_attribution(text)) if term.is_topic]

    def _keys(self, *texts: str) -> Keys:
        return self._lexicon.keys(tokens_of(" ".join(texts)))
