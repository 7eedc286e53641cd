"""A page for each scored question: its trials, their weights and quotations, and its history."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from evidence_atlas.base.plurals import counted
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.questions import Question, TrialGrounds
from evidence_atlas.domain.runs import Change
from evidence_atlas.domain.scores import Score, WeighedTrial
from evidence_atlas.site import exports, figures, paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.formats import thousands
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.pages import study_facts
from evidence_atlas.site.pages.study_facts import Named, ShownFacts
from evidence_atlas.site.quotes import Quoter, abstract_of
from evidence_atlas.supplements.anchors import FEWEST_TRIALS
from evidence_atlas.supplements.products import dose_text

RESULTS = {
    "benefit": "benefit",
    "trivial": "small or partial benefit",
    "null": "no clear difference",
    "harm": "worse",
}


class ShownTrial(NamedTuple):
    weighed: WeighedTrial
    label: str
    grounds: TrialGrounds | None
    share: float
    form: str
    dose: str
    findings: Sequence[tuple[str, str, str]]
    """Each one's outcome, its quotation, and else what it rests on."""
    facts: Sequence[ShownFacts]
    unreported: str
    """The risk-of-bias items that the paper says nothing of."""


def title_of(question: Question, vocabulary: Vocabulary) -> str:
    ingredient = vocabulary.ingredients[question.ingredient]
    outcome = vocabulary.outcomes[question.outcome]
    return f"{ingredient.name}: {outcome.name} ({question.population_name})"


def publish_questions(
    site: Site, questions: Sequence[Question], search: Markup
) -> list[list[exports.Row]]:
    """`search` is the ingredient's query and flow. Gives each question's ECUs."""
    rows = [list(exports.score_rows(question, site.content)) for question in questions]
    trials = [list(_trials(site, question)) for question in questions]
    pages = [_page(site, *one, search) for one in zip(questions, rows, trials, strict=True)]
    site.publisher.publish_all(pages)
    for page, own in zip(pages, rows, strict=True):
        site.writer.write(paths.twin_path(page.path), json.dumps(own))
    return rows


def _page(
    site: Site,
    question: Question,
    rows: Sequence[exports.Row],
    trials: Sequence[ShownTrial],
    search: Markup,
) -> Page:
    path, standing = site.shelf.place("question", question.id)
    vocabulary = site.content.vocabulary
    twin = paths.twin_path(path)
    body = site.templates.macros("pages/question.html").page(
        question=question,
        ingredient=vocabulary.ingredients[question.ingredient],
        outcome=vocabulary.outcomes[question.outcome],
        standing=standing,
        ecus=[(row, _score_in(row)) for row in rows[1:]],
        trials={one.weighed.trial.study: one for one in trials},
        labels={grounds.study: grounds.label for grounds in question.grounds},
        results=RESULTS,
        forest=figures.forest(question.evidence),
        history=history_of(site, question.id),
        search=search,
        twin=twin,
    )
    well_studied = len(trials) >= FEWEST_TRIALS
    return Page(
        path=path,
        title=title_of(question, vocabulary),
        body=body,
        description=f"What {counted(len(trials), 'trial')} found, with weights and quotations.",
        standing=standing,
        versions=question.versions,
        indexable=standing.status == "validated",
        card=Card("score", "Supplement evidence", prominence="question" if well_studied else None),
        twin=twin,
    )


def history_of(site: Site, question: str) -> list[Change]:
    """Newest first, without the steps whose runs the public may not see."""
    shelf, current = site.shelf, site.shelf.place("question", question)[1].run
    changes = site.corpus.history.changes("question", question)
    return [
        change
        for change in reversed(changes)
        if change.run == current or shelf.shows("question", shelf.status_of(change.run))
    ]


def _score_in(row: exports.Row) -> Score:
    """The page shows the very figures that the downloads hold."""
    return Score.model_validate({name: row[name] for name in Score.model_fields})


def _trials(site: Site, question: Question) -> Iterator[ShownTrial]:
    vocabulary = site.content.vocabulary
    ingredient = vocabulary.ingredients[question.ingredient]
    grounds_of = {grounds.study: grounds for grounds in question.grounds}
    total = sum(one.weight.total for one in question.evidence.trials) or 1
    for number, weighed in enumerate(question.evidence.trials, 1):
        trial, grounds = weighed.trial, grounds_of.get(weighed.trial.study)
        quoter = Quoter(abstract_of(site.corpus, site.corpus.works.get(trial.study)))
        findings = [
            (finding.outcome, quoter.whole(finding.span), study_facts.grounds(finding))
            for finding in (grounds.findings if grounds else ())
        ]
        form = ingredient.forms[trial.form].name if trial.form in ingredient.forms else ""
        title = grounds.title if grounds and site.shelf.link("study", trial.study) else ""
        assumed = grounds and grounds.use.form and grounds.use.form.assumed
        yield ShownTrial(
            weighed=weighed,
            label=grounds.label if grounds else f"Trial {number}",
            grounds=grounds,
            share=weighed.weight.total / total,
            form=f"{form} (assumed)" if assumed else form,
            dose=dose_text(ingredient, trial.dose) if trial.dose else "",
            findings=findings,
            facts=study_facts.shown(_facts(grounds, vocabulary), quoter, title) if grounds else (),
            unreported=", ".join(
                item.name for item in study_facts.bias_facts(grounds.bias) if item.fact is None
            ).lower()
            if grounds
            else "",
        )


def _facts(grounds: TrialGrounds, vocabulary: Vocabulary) -> Iterator[Named]:
    yield from study_facts.use_facts(grounds.use, vocabulary)
    yield Named("Control", grounds.use.control, lambda control: control.replace("_", " "))
    yield Named("Participants", grounds.sample_size, thousands)
    if who := grounds.participants:
        known = vocabulary.populations.groups | vocabulary.populations.conditions
        for fact in (who.disease, who.nutrient_status, who.age, who.sex):
            yield Named("Who", fact, lambda key: known[key].name if key in known else key)
        yield Named("Pregnant", who.pregnancy, lambda pregnant: "yes" if pregnant else "no")
    yield from study_facts.bias_facts(grounds.bias)
    yield study_facts.funding_fact(grounds.funding)
