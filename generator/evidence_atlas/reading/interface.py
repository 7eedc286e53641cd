"""What the stages ask of a reader, whether it is the rules, Claude or Ollama."""

from typing import Protocol

from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import Classification, Summary
from evidence_atlas.domain.verdicts import SupportOpinion


class Reader(Protocol):
    """A `draft` is the rules' own answer. A reader returns it, or something better."""

    def stamp(self, subject: str) -> str:
        """Changes whenever this reader's answers about the study or article could."""

    def read(self, paper: Paper) -> Reading: ...

    def classify(self, paper: Paper, reading: Reading, draft: Classification) -> Classification: ...

    def summarise(
        self, paper: Paper, reading: Reading, classification: Classification, draft: Summary
    ) -> Summary: ...

    def find_support(self, claim: str, paper: Paper, draft: SupportOpinion) -> SupportOpinion: ...
