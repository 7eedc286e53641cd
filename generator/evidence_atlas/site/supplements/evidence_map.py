"""For reviewers: an ingredient's search, what was left out, the gaps, and its trials as files."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.domain.questions import LeftOut, Question, Screening
from evidence_atlas.site import exports, paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.output.page import Page
from evidence_atlas.site.pages.downloads import BYTE_ORDER_MARK

TRIAL_COLUMNS = (
    *("study", "outcome", "population", "registration", "doi", "pmid", "design", "n", "form"),
    *("dose_low_mg", "dose_high_mg", "result", "rob_items", "funding", "access", "weight", "s"),
    *("measure", "estimate", "low", "high"),
)


def search_summary(site: Site, ingredient: Ingredient, screening: Screening | None) -> Markup:
    """The query and the flow, which each of the ingredient's questions also shows."""
    macro = site.templates.macros("pages/evidence_map.html").search
    return Markup(macro(ingredient, screening, _by_reason(screening))) if screening else Markup()


def publish_evidence_map(
    site: Site, ingredient: Ingredient, screening: Screening, questions: Sequence[Question]
) -> None:
    gaps: dict[str, Counter[str | None]] = defaultdict(Counter)
    for question in questions:
        forms = (one.trial.form for one in question.evidence.trials)
        gaps[question.outcome].update(form if form in ingredient.forms else None for form in forms)
    tested = {form for counts in gaps.values() for form in counts}
    body = site.templates.macros("pages/evidence_map.html").page(
        ingredient=ingredient,
        screening=screening,
        left_out=_by_reason(screening),
        gaps=sorted(gaps.items(), key=lambda item: (-item[1].total(), item[0])),
        forms=[form for form in (*ingredient.forms, None) if form in tested],
    )
    description = "The search, the papers left out and why, and the gaps in the research."
    title = f"{ingredient.name}: the search and the gaps"
    site.publish(Page(paths.evidence_map_path(ingredient.id), title, body, description))
    if questions:
        _write_trials(site, ingredient, questions)


def _by_reason(screening: Screening) -> list[tuple[str, list[LeftOut]]]:
    groups = defaultdict(list)
    for paper in screening.left_out:
        groups[paper.reason].append(paper)
    return sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))


def _write_trials(site: Site, ingredient: Ingredient, questions: Sequence[Question]) -> None:
    rows = [row for question in questions for row in _trial_rows(site, question)]
    lines = exports.csv_lines(rows, TRIAL_COLUMNS)
    studies = sorted(
        {one.trial.study for question in questions for one in question.evidence.trials}
    )
    public = [site.corpus.studies[study] for study in studies if site.shelf.link("study", study)]
    files = {
        "csv": BYTE_ORDER_MARK + exports.csv_header(TRIAL_COLUMNS) + lines,
        "json": f"[{','.join(map(exports.json_line, rows))}]\n",
        "ris": "".join(map(exports.ris_entry, public)),
    }
    for extension, text in files.items():
        site.writer.write(paths.download_path(f"{ingredient.id}-trials", extension), text)


def _trial_rows(site: Site, question: Question) -> Iterator[exports.Row]:
    labels = {grounds.study: grounds.label for grounds in question.grounds}
    for one in question.evidence.trials:
        trial, dose, effect = one.trial, one.trial.dose, one.effect
        is_public = site.shelf.link("study", trial.study) is not None
        values = (
            *(labels.get(trial.study), question.outcome, question.population),
            list(trial.registrations),
            *((trial.doi, trial.pmid) if is_public else (None, None)),
            *(trial.design, trial.n, trial.form),
            *((dose.low, dose.high) if dose else (None, None)),
            *(one.result, trial.rob_items, trial.funding, trial.access),
            *(round(one.weight.total, 6), round(one.s, 6)),
            *((effect.measure, effect.value, effect.low, effect.high) if effect else (None,) * 4),
        )
        yield dict(zip(TRIAL_COLUMNS, values, strict=True))
