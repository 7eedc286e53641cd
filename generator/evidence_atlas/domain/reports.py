"""An article's claims with their sources and verdicts."""

from evidence_atlas.base.model import Model
from evidence_atlas.domain.verdicts import Strength, Verdict


class CitedSource(Model):
    """A paper as the article cites it, even if it could not be read."""

    doi: str | None = None
    pmid: str | None = None
    title: str = ""
    study: str | None = None
    """Its id in the corpus."""
    retracted: bool = False
    preprint: bool = False


class CheckedClaim(Model):
    id: str
    """Stable while the claim's words are; the anchor of its link."""
    text: str
    strength: Strength
    source: CitedSource | None = None
    attribution: str | None = None
    """The rule that tied the claim to its source."""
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
    versions: dict[str, str] = {}
