"""A paper as the atlas presents it: classified, summarised and moderated."""

from collections.abc import Iterator
from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.designs import Term
from evidence_atlas.domain.facts import Fact, Provenance, Span
from evidence_atlas.domain.readings import Design
from evidence_atlas.domain.works import Work

StudyStatus = Literal["published", "held", "rejected", "out_of_scope"]
PeerReview = Literal["peer_reviewed", "preprint", "unknown"]
EvidenceLevel = Literal["E0", "E1", "E2", "E3"]
Pem = Literal["required", "not_required", "unclear"]
PublicationType = Literal[
    "research", "systematic_review", "review", "guideline", "opinion", "protocol", "other"
]
Check = Literal[
    "retracted", "concern", "preprint", "loose_case_definition", "missing_case_definition",
    "suspected_duplicate", "psychosomatic", "rejected_before",
    "beyond_design", "wrong_population", "preprint_as_settled", "advice", "number_not_in_source",
    "ranking", "copied_text", "no_draft",
]  # fmt: skip

PUBLICATION_TYPES: dict[PublicationType, Term] = {
    "research": Term("research paper", "It reports new results."),
    "systematic_review": Term("systematic review", "It gathers earlier studies by stated rules."),
    "review": Term("review", "It discusses earlier studies of the authors' choosing."),
    "guideline": Term("guideline", "It sets out what a panel of experts agreed."),
    "opinion": Term("opinion piece", "It is an editorial, a comment or a letter."),
    "protocol": Term("study plan", "It describes a study that has no results yet."),
    "other": Term("other kind of paper", "Its kind could not be read."),
}

EVIDENCE_LEVELS: dict[EvidenceLevel, Term] = {
    "E0": Term(
        "consensus",
        "A guideline or consensus statement, or a systematic review of trials that calls its "
        "evidence highly certain. Never one that says the evidence is inconclusive.",
    ),
    "E1": Term(
        "replicated",
        "A meta-analysis that reaches a conclusion, or a sizeable study that found the same "
        "result again in a separate group of people.",
    ),
    "E2": Term(
        "moderate",
        "One sizeable randomised trial or observational study, or a systematic review that "
        "pools no results or finds the evidence weak, mixed or inconclusive.",
    ),
    "E3": Term(
        "preliminary",
        "A small, pilot or uncontrolled study, a case report, work in animals or cells, a "
        "preprint, or a study whose size could not be read.",
    ),
}

CHECKS: dict[Check, Term] = {
    "no_draft": Term("no draft", "The program failed while summarising this paper."),
    "retracted": Term("retracted", "The paper has been withdrawn from the record."),
    "concern": Term("expression of concern", "The journal warns that it may be unreliable."),
    "preprint": Term("preprint", "Other scientists have not yet reviewed the paper."),
    "loose_case_definition": Term(
        "loose case definition", "The criteria used also take in people with other illnesses."
    ),
    "missing_case_definition": Term(
        "no case definition", "The text that we read does not say how the illness was diagnosed."
    ),
    "suspected_duplicate": Term("suspected duplicate", "It may be the same paper as another."),
    "psychosomatic": Term(
        "presented as psychosomatic",
        "The illness is put down to the mind, with less than consensus behind that.",
    ),
    "rejected_before": Term(
        "rejected before", "A maintainer rejected an earlier draft, and the text has changed."
    ),
    "beyond_design": Term(
        "beyond the design",
        "The draft says that a treatment works, or that one thing causes another, and the "
        "study's design cannot show that.",
    ),
    "wrong_population": Term(
        "wrong population", "The draft speaks of people or an illness that were not studied."
    ),
    "preprint_as_settled": Term(
        "preprint treated as settled", "The draft words an unreviewed result as established."
    ),
    "advice": Term("advice", "The draft tells patients or their doctors what to do."),
    "number_not_in_source": Term(
        "number not in the source", "The draft gives a figure that the paper does not."
    ),
    "ranking": Term("ranking", "The draft ranks a treatment or passes judgement on the study."),
    "copied_text": Term("too much copied", "The draft reproduces most of the abstract."),
}


class CaseDefinition(Model):
    criteria: tuple[Fact[str], ...] = ()
    pem: Pem = "unclear"


class Classification(Model):
    publication_type: PublicationType
    peer_review: PeerReview
    evidence_level: EvidenceLevel | None = None
    """None for a paper with no results of its own, or a retracted one."""
    case_definition: CaseDefinition | None = None
    """None where the collection defines no criteria, or the paper diagnosed no one."""
    disease_context: Fact[str] | None = None
    """The name of one of the collection's conditions, or several joined by "and"."""
    topics: tuple[str, ...] = ()
    provenance: Provenance = Provenance()


class Statement(Model):
    """A sentence in the atlas's voice, a quotation in the authors', or one leading to the other."""

    text: str = ""
    quote: Span | None = None
    """Shown after `text`, in quotation marks."""
    basis: tuple[Span, ...] = ()
    """The words that `text` was composed from."""

    def __str__(self) -> str:
        return f"{self.text} “{self.quote.quote}”".lstrip() if self.quote else self.text


SUMMARY_FIELDS = (
    "plain", "advanced", "why_it_matters", "does_not_prove", "observed", "inferred",
    "remaining_questions", "strengths", "limitations",
)  # fmt: skip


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

    def statements(self) -> Iterator[tuple[str, Statement]]:
        """Each statement, with the name of its field."""
        return ((field, one) for field in SUMMARY_FIELDS for one in getattr(self, field))


class Flag(Model):
    """A moderation check that fired, and what the policy does about it."""

    check: Check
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

    @property
    def held_for(self) -> list[Flag]:
        return [flag for flag in self.flags if flag.action == "hold"]
