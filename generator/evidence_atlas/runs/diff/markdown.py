"""A difference as the body of a pull request: decisions first, and within GitHub's limit."""

import re
from collections.abc import Iterable, Iterator, Sequence

from evidence_atlas.content import holds
from evidence_atlas.domain.runs import Run
from evidence_atlas.domain.scores import Score
from evidence_atlas.runs.diff.difference import Difference, PageMove, ScoreMove, VerdictMove
from evidence_atlas.scoring.words import score_text

# GitHub refuses a body over 65,536 characters. Counting bytes is safe however it counts.
MAX_BYTES = 60_000
_LONGEST_TEXT = 400
_MOST_PAGES_REVISED = 20
_MOST_LINES_OF_FAILURE = 25

_MARKUP = re.compile(r"[\\`*_\[\]~|$]")
_ENTITIES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;"}
# What GitHub would turn into a mention, a reference or a link, even when escaped.
_LIVE = re.compile(r"@|#|GH(?=-\d)|:(?=//)|www(?=\.)", re.I)


def as_text(text: str) -> str:
    """Others' words, made inert."""
    line = " ".join(text.split())
    if len(line) > _LONGEST_TEXT:
        line = line[:_LONGEST_TEXT] + "…"
    escaped = _MARKUP.sub(r"\\\g<0>", line).translate(_ENTITIES)
    return _LIVE.sub("\\g<0>\u200b", escaped)


def as_markdown(difference: Difference, problems: Sequence[str] = ()) -> str:
    """`problems` are services that could not be reached."""
    sections = {title: items for title, items in _sections(difference, problems) if items}
    if not sections:
        return "Nothing changed.\n"
    decisions = difference.decisions
    opening = (
        f"## Needs a decision\n\n{', '.join(decisions).capitalize()}.\n"
        if decisions
        else "## Routine\n\nNo band changed, no one is newly accused and no draft is held.\n"
    )
    return "\n".join([opening, *_fitted(sections, MAX_BYTES - len(opening))])


def failure_as_markdown(heading: str, error: Exception) -> str:
    lines = str(error).splitlines()[:_MOST_LINES_OF_FAILURE]
    return "\n".join([f"## {heading}\n", *_bullets(lines), ""])


def _sections(difference: Difference, problems: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    scores = difference.scores
    verdicts = sorted(difference.verdicts, key=lambda move: not move.new_accusation)
    revised = _pages(difference.revised[:_MOST_PAGES_REVISED])
    if more := len(difference.revised) - len(revised):
        revised[-1] += f"\n- … and {more:,} more"
    yield "Changed bands", [_score(move) for move in scores if move.band_changed]
    yield "Changed verdicts", [_verdict(move) for move in verdicts]
    yield "New holds", [_hold(move) for move in difference.held]
    yield "Trials that the model and the rules read differently", _pages(difference.disputed)
    yield "Retractions", _pages(difference.retracted)
    yield "Other changed scores", [_score(move) for move in scores if not move.band_changed]
    yield "Services that failed", _bullets(problems)
    yield "Run statuses", _bullets(difference.statuses)
    yield "Changes of method", _bullets(difference.method)
    yield "New pages", _pages(difference.added)
    yield "Pages removed", _pages(difference.removed)
    yield "Pages revised", revised
    yield "Runs and cost", [_run(run) for run in difference.runs]


def _fitted(sections: dict[str, list[str]], room: int) -> Iterator[str]:
    """Earlier sections are served first, but every section keeps a share of the room."""
    reserved = room // (3 * len(sections))
    for later, (title, items) in zip(reversed(range(len(sections))), sections.items(), strict=True):
        lines, allowed = [f"### {title}\n"], room - later * reserved - 200
        for shown, item in enumerate(items):
            allowed -= len(item.encode()) + 1
            if allowed < 0:
                lines.append(f"- … and {len(items) - shown:,} more; see `ledger/`")
                break
            lines.append(item)
        text = "\n".join(lines) + "\n"
        room -= len(text.encode()) + 1
        yield text


def _bullets(texts: Iterable[str], indent: str = "") -> list[str]:
    return [f"{indent}- {as_text(text)}" for text in texts]


def _item(heading: str, details: Iterable[str]) -> str:
    return "\n".join([f"- {heading}", *_bullets(details, "  ")])


def _score(move: ScoreMove) -> str:
    def text(score: Score | None) -> str:
        return score_text(score) if score else "not scored"

    states = move.products or (f"Before: {text(move.before)}", f"After: {text(move.after)}")
    return _item(f"**{as_text(move.name)}**", (*states, *(f"Why: {why}" for why in move.why)))


def _verdict(move: VerdictMove) -> str:
    label = "**New accusation:** " if move.new_accusation else ""
    change = f"{move.before or 'new'} → {move.after or 'removed'}"
    about = f"In {move.report}, citing {move.source}"
    return _item(f"{label}“{as_text(move.claim)}”", (change, about, *move.why))


def _pages(moves: Iterable[PageMove]) -> list[str]:
    return [_page(move) for move in moves]


def _page(move: PageMove) -> str:
    return _item(f"{as_text(move.identifier)}: {as_text(move.title)}", move.notes)


def _hold(move: PageMove) -> str:
    """With the file that decides it, for a maintainer who has only a browser."""
    if not move.draft:
        return _page(move)
    checks = ", ".join(move.held_for)
    decision = f"study: {move.study}, decision: approve, draft: {move.draft}, checks: [{checks}]"
    path = f"content/{holds.FOLDER.as_posix()}/{move.study}.yml"
    return f"{_page(move)}\n  - To approve it, create `{path}` with `{{{decision}}}`"


def _run(run: Run) -> str:
    counts = run.counts
    cost = run.cost.in_words() if run.cost else "no model was called, so it cost nothing"
    return f"- `{run.id}`: {counts.records:,} records, {counts.published:,} pages; {cost}."
