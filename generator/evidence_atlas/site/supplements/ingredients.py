"""An ingredient's page, with its outcomes for each group of people, and all that hangs from it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from evidence_atlas.base.plurals import counted
from evidence_atlas.content import Content
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.domain.questions import Question
from evidence_atlas.reading.supplements.units import mg_per_shown_unit
from evidence_atlas.scoring.bands import HARM
from evidence_atlas.scoring.words import score_text
from evidence_atlas.site import paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.output.discovery import FeedItem
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.pages import downloads
from evidence_atlas.site.pages.studies import Entry, Use
from evidence_atlas.site.supplements.evidence_map import publish_evidence_map, search_summary
from evidence_atlas.site.supplements.picker import Picker
from evidence_atlas.site.supplements.questions import history_of, publish_questions, title_of
from evidence_atlas.supplements.anchors import Calibration, calibrate
from evidence_atlas.supplements.populations import ADULTS, CHILDREN, OLDER, Population
from evidence_atlas.supplements.products import limit_text, unit_factors
from evidence_atlas.supplements.views import questions_for

VIEWS = (
    Population(),
    Population(sex="women"),
    Population(sex="men"),
    Population(age=OLDER),
    Population(age=CHILDREN),
)


class Group(NamedTuple):
    """One answer to "who is it for?"."""

    id: str
    name: str
    questions: Sequence[Question]
    has_own_trials: bool
    """False for a view of other groups' trials, which only the picker shows."""


@dataclass
class Stamped:
    """What the rest of the site needs to know of one ingredient's pages."""

    ingredient: Ingredient
    titles: dict[str, str] = field(default_factory=dict)
    """Of its public questions, by path."""
    trials: list[tuple[str, Use]] = field(default_factory=list)
    scores: list[downloads.Chunk] = field(default_factory=list)
    news: list[FeedItem] = field(default_factory=list)
    calibration: list[Calibration] = field(default_factory=list)


def publish_ingredient(site: Site, ingredient: Ingredient, question_ids: Sequence[str]) -> Stamped:
    content, stamped = site.content, Stamped(ingredient)
    screening = site.corpus.screenings.get(ingredient.id)
    search = search_summary(site, ingredient, screening)
    questions, public = [site.corpus.questions[name] for name in question_ids], []
    for question, rows in zip(questions, publish_questions(site, questions, search), strict=True):
        if standing := site.shelf.public["question"].get(question.id):
            public.append(question)
            use = Use(paths.question_path(question.id), title_of(question, content.vocabulary))
            stamped.titles[use.path] = use.title
            stamped.trials += [(study, use) for study in _papers_of(question)]
            stamped.scores.append(downloads.of_result("scores", rows, standing))
            if standing.status == "validated":
                moved = (site.shelf.runs[step.run].date for step in history_of(site, question.id))
                day = next(moved, standing.date)
                stamped.news.append(FeedItem(day, day, *use, score_text(question.as_studied)))
    if screening:
        publish_evidence_map(site, ingredient, screening, public)
    if any(anchor.ingredient == ingredient.id for anchor in content.vocabulary.anchors):
        every = calibrate(public, content)
        stamped.calibration = [row for row in every if row.anchor.ingredient == ingredient.id]
    _publish_page(site, ingredient, public, has_map=screening is not None)
    return stamped


def _papers_of(question: Question) -> list[str]:
    trials = (
        s for one in question.evidence.trials for s in (one.trial.study, *one.also_reported_in)
    )
    reviews = (grounds.via_review for grounds in question.grounds if grounds.via_review)
    return list(dict.fromkeys((*trials, *reviews, *(cover.review for cover in question.reviews))))


def _publish_page(
    site: Site, ingredient: Ingredient, questions: Sequence[Question], has_map: bool
) -> None:
    path, groups = paths.ingredient_path(ingredient.id), list(_groups(questions, site.content))
    standings = site.shelf.public["question"]
    experimental = any(standings[one.id].status != "validated" for one in questions)
    body = site.templates.macros("pages/ingredient.html").page(
        ingredient=ingredient,
        limit=limit_text(ingredient),
        harms=[one for one in questions if one.evidence.band in HARM],
        groups=groups,
        units=list(unit_factors(ingredient, None)),
        per_unit=mg_per_shown_unit(ingredient),
        has_compounds=any(ingredient.share_of(form) != (1, 1) for form in ingredient.forms),
        experimental=experimental,
        partial=any(one.partial_search for one in questions),
        has_map=has_map,
    )
    if questions:
        data = Picker(site, ingredient).data([one for group in groups for one in group.questions])
        site.writer.write(paths.twin_path(path), json.dumps(data, separators=(",", ":")))
    outcomes = len({question.outcome for question in questions})
    description = (
        f"What trials found on {counted(outcomes, 'outcome')}, by form, dose and who it is for."
        if outcomes
        else "No scores yet. Its upper intake limit, and what was searched for."
    )
    page = Page(
        path=path,
        title=ingredient.name,
        body=body,
        description=description,
        indexable=not experimental,
        card=Card("supplement", "Supplement", ", ".join(ingredient.phrases()), prominence="names"),
        schema={"about": {"@type": "DietarySupplement", "name": ingredient.name}},
        feed=paths.feed_path(path),
        script="picker.js" if questions else None,
    )
    site.publish(page)


def _groups(questions: Sequence[Question], content: Content) -> Iterator[Group]:
    if not questions:
        return
    vocabulary, pools = content.vocabulary, defaultdict(list)
    for question in questions:
        pools[question.population].append(question)

    def harms_first(question: Question) -> tuple[bool, bool, float, str]:
        evidence, outcome = question.evidence, vocabulary.outcomes[question.outcome]
        return (
            evidence.band not in HARM,
            not outcome.adverse_event,
            -evidence.confidence,
            outcome.name,
        )

    general = [*pools.get(ADULTS, ()), *pools.get(CHILDREN, ())]
    for view in VIEWS:
        own = sorted(questions_for(view, general, content), key=harms_first)
        yield Group(view.id, view.name(vocabulary), own, pools.pop(view.id, None) is not None)
    for pool in sorted(pools.values(), key=lambda pool: pool[0].population_name):
        yield Group(
            pool[0].population, pool[0].population_name, sorted(pool, key=harms_first), True
        )


def write_feeds(site: Site, ingredients: Sequence[Stamped], entries: Sequence[Entry]) -> None:
    """Each one's trials as they arrive, and its scores once a maintainer has validated them."""
    items = {entry.id: entry.item for entry in entries}
    for one in ingredients:
        studies = {items[study] for study, _ in one.trials if study in items}
        path = paths.ingredient_path(one.ingredient.id)
        site.write_feed(path, one.ingredient.name, [*one.news, *studies])
