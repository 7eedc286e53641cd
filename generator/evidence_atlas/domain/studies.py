"""A paper as the atlas presents it: classified, summarised and moderated."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact, Provenance, Span
from evidence_atlas.domain.readings import Design
from evidence_atlas.domain.works import Work

StudyStatus = Literal["published", "held", "rejected", "out_of_scope"]
PeerReview = Literal["peer_reviewed", "preprint", "unknown"]
EvidenceLevel = Literal["E0", "E1", "E2", "E3"]
Pem = Literal["required", "not_required", "unclear"]


class CaseDefinition(Model):
    criteria: tuple[Fact[str], ...] = ()
    pem: Pem = "unclear"


class Classification(Model):
    publication_type: str
    peer_review: PeerReview
    evidence_level: EvidenceLevel | None = None
    case_definition: CaseDefinition | None = None
    """None where the collection defines no criteria."""
    disease_context: Fact[str] | None = None
    topics: tuple[str, ...] = ()
    provenance: Provenance = Provenance()


class Statement(Model):
    """A sentence in the atlas's voice, a quotation in the authors', or one leading to the other."""

    text: str = ""
    quote: Span | None = None
    """Shown after `text`, in quotation marks."""
    basis: tuple[Span, ...] = ()
    """The words that `text` was composed from."""


class Summary(Model):
    """The nine fields. One that the paper cannot support is empty."""

    plain: tuple[Statement, ...] = ()
    advanced: tuple[Statement, ...] = ()
    why_it_matters: tuple[Statement, ...] = ()
    does_not_prove: tuple[Statement, ...] = ()
    observed: tuple[Statement, ...] = ()
    inferred: tuple[Statement, ...] = ()
    remaining_questions: tuple[Statement, ...] = ()
    strengths: tuple[Statement, ...] = ()
    limitations: tuple[Statement, ...] = ()
    provenance: Provenance = Provenance()


class Flag(Model):
    """A moderation check that fired, and what the policy does about it."""

    check: str
    action: Literal["label", "hold", "report"]
    why: str


class Study(Model):
    work: Work
    status: StudyStatus
    collections: tuple[str, ...] = ()
    design: Design | None = None
    classification: Classification | None = None
    summary: Summary | None = None
    flags: tuple[Flag, ...] = ()
    glossary: tuple[str, ...] = ()
    """Glossary terms that the summary uses."""
    draft: str = ""
    """Digest of the text that a hold decision applies to."""
    starter: bool = False
    """Made from starter facts, because the paper itself is not in the corpus yet."""
    versions: dict[str, str] = {}
    """Of each stage, prompt and policy that produced it."""

    @property
    def id(self) -> str:
        return self.work.id
