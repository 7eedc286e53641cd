"""An article's claims with their sources and verdicts."""

from evidence_atlas.base.model import Model
from evidence_atlas.domain.verdicts import Strength, Verdict

# The rules that can tie a claim to a paper, in plain words.
ATTRIBUTIONS = {
    "given": "The paper was supplied with the claim.",
    "cited": "The sentence itself cites or links the paper.",
    "footnote": "The sentence has a footnote that cites the paper.",
    "same_passage": "The sentence belongs to a passage about this paper.",
    "names_study": "The sentence speaks of the article's main study, its authors or its subjects.",
    "headline": "The headline and opening lines are taken to be about the article's main study.",
    "continues": "The sentence goes on with the results of the article's main study.",
    "same_topic": "The sentence names no source, but is on the subject of the main study.",
}


class CitedSource(Model):
    """A paper as the article cites it, even if it could not be read."""

    doi: str | None = None
    pmid: str | None = None
    pmcid: str | None = None
    registration: str | None = None
    url: str | None = None
    """A link to the paper that holds no identifier."""
    title: str = ""
    study: str | None = None
    """Its id in the corpus."""
    retracted: bool = False
    preprint: bool = False
    main: bool = False
    """It is the study that the article is about."""
    inferred: bool = False
    """The article only describes its paper, and this is the one that fits."""


class CheckedClaim(Model):
    id: str
    """Stable while the claim's words are; the anchor of its link."""
    text: str
    strength: Strength
    source: CitedSource | None = None
    attribution: str | None = None
    """The rule that tied the claim to its source: a key of ATTRIBUTIONS."""
    verdict: Verdict
    questions: tuple[str, ...] = ()
    """Ids of the scored questions that the claim is about."""


class Report(Model):
    id: str
    title: str
    url: str | None = None
    outlet: str = ""
    date: str = ""
    claims: tuple[CheckedClaim, ...] = ()
    claims_left_out: int = 0
    """Claims that are not shown, so that the report does not reprint the article."""
    versions: dict[str, str] = {}
