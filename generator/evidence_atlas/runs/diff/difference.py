"""What differs between two states of an atlas."""

from evidence_atlas.base.model import Model
from evidence_atlas.base.plurals import counted
from evidence_atlas.domain.runs import Run
from evidence_atlas.domain.scores import Band, Score

# A question that appears or goes with one of these bands tells a reader nothing new.
_SILENT_BANDS: tuple[Band, ...] = ("unavailable", "barely_studied")


class ScoreMove(Model):
    question: str
    name: str
    before: Score | None
    after: Score | None
    why: tuple[str, ...]
    products: tuple[str, ...] = ()
    """The forms and doses that moved, where the score as studied did not."""

    @property
    def band_changed(self) -> bool:
        if self.before and self.after:
            return self.before.band != self.after.band
        return any(score.band not in _SILENT_BANDS for score in (self.before, self.after) if score)


class VerdictMove(Model):
    report: str
    claim: str
    source: str
    before: str | None
    after: str | None
    new_accusation: bool
    why: tuple[str, ...] = ()


class PageMove(Model):
    study: str
    title: str
    identifier: str
    notes: tuple[str, ...] = ()
    draft: str = ""
    held_for: tuple[str, ...] = ()
    """With `draft`, what a decision on a hold must name."""


class Difference(Model):
    scores: tuple[ScoreMove, ...]
    verdicts: tuple[VerdictMove, ...]
    held: tuple[PageMove, ...]
    retracted: tuple[PageMove, ...]
    disputed: tuple[PageMove, ...]
    """Trials whose direction a model and the rules read differently."""
    added: tuple[PageMove, ...]
    removed: tuple[PageMove, ...]
    revised: tuple[PageMove, ...]
    method: tuple[str, ...]
    statuses: tuple[str, ...]
    runs: tuple[Run, ...]

    @property
    def decisions(self) -> list[str]:
        """Why a person must look at this before it is published. Empty if it is routine."""
        counts = {
            "changed band": sum(move.band_changed for move in self.scores),
            "new accusation": sum(move.new_accusation for move in self.verdicts),
            "held draft": len(self.held),
            "disputed trial": len(self.disputed),
        }
        return [counted(n, thing) for thing, n in counts.items() if n]
