"""The default reader. It needs no key, model or network."""

from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import Classification, Summary
from evidence_atlas.domain.verdicts import SupportOpinion

VERSION = "1"


class RulesReader:
    def __init__(self, content: Content) -> None:
        self._content = content

    def stamp(self, subject: str) -> str:
        return VERSION

    def read(self, paper: Paper) -> Reading:
        return Reading()

    def classify(self, paper: Paper, reading: Reading, draft: Classification) -> Classification:
        return draft

    def summarise(
        self, paper: Paper, reading: Reading, classification: Classification, draft: Summary
    ) -> Summary:
        return draft

    def find_support(self, claim: str, paper: Paper, draft: SupportOpinion) -> SupportOpinion:
        return draft
