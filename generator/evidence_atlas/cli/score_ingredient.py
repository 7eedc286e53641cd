"""An ingredient's scores in the terminal: the limit and harms first, then a line per outcome."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.plurals import counted
from evidence_atlas.cli.console import print_json, say
from evidence_atlas.cli.score_output import print_score
from evidence_atlas.content import Content
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.scores import Product
from evidence_atlas.scoring import words
from evidence_atlas.scoring.product import beneficial_doses
from evidence_atlas.supplements import products
from evidence_atlas.supplements.lookup import Answer, Lookup, find_outcome, look_up
from evidence_atlas.supplements.populations import ADULTS, find_population
from evidence_atlas.supplements.reasons import REASONS


class Request(NamedTuple):
    """As the user typed it."""

    ingredient: str
    form: str | None
    dose: str | None
    weight: str | None
    population: str | None
    outcome: str | None


def score_ingredient(request: Request, as_json: bool) -> None:
    name, form, dose, weight, population, outcome = request
    content = Content(Path())
    vocabulary = content.vocabulary
    ingredient, named_form = products.find_ingredient(name, vocabulary)
    product = products.product_for(ingredient, form or named_form, dose, weight == "compound")
    people = None if population == "all" else find_population(population or ADULTS, vocabulary)
    only = find_outcome(outcome, vocabulary) if outcome else None
    with Corpus.open(content.root) as corpus:
        lookup = look_up(corpus, content, ingredient.id, people, only)

    title = ingredient.forms[product.form].name if product.form else ingredient.name
    say(f"{title}. Population: {people.name(vocabulary) if people else 'all'}.", err=as_json)
    for note in _product_notes(ingredient, product, bool(weight)):
        say(note, err=as_json)
    if as_json:
        above = products.exceeds_limit(ingredient, product.dose)
        for question, standing, _ in lookup.answers:
            run = {"run": standing.run, "run_status": standing.status}
            print_json(products.ecu_row(question, product, content) | run | {"above_limit": above})
    else:
        _print_answers(ingredient, product, lookup, content, detail=bool(only))
    for note in _closing_notes(ingredient, lookup):
        say(note, err=as_json)


def _product_notes(ingredient: Ingredient, product: Product, weight_stated: bool) -> Iterator[str]:
    """How the dose was read, and how it stands to the upper limit."""
    if dose := product.dose:
        daily = products.dose_text(ingredient, dose)
        band = f" (dose band: {product.dose_band.as_written})" if product.dose_band else ""
        yield f"Dose: {daily} a day, counting the ingredient alone{band}."
        least, most = ingredient.share_of(product.form)
        if most < 1 and not weight_stated:
            share = "–".join(dict.fromkeys(f"{one:.0%}" for one in (least, most)))
            yield (
                f"If your label gives the weight of the whole compound, add --weight compound: "
                f"{share} of that is the ingredient."
            )
        if products.exceeds_limit(ingredient, dose):
            yield "WARNING: this dose is above the upper intake limit."
    yield products.limit_text(ingredient)


def _print_answers(
    ingredient: Ingredient, product: Product, lookup: Lookup, content: Content, detail: bool
) -> None:
    heading = ""
    several = len({answer.question.population for answer in lookup.answers}) > 1
    for answer in lookup.answers:
        question = answer.question
        group: str = "Harms and side effects" if answer.is_harm else "Outcomes"
        if group != heading:
            heading = group
            say(f"\n{heading}")
        title = content.vocabulary.outcomes[question.outcome].name
        title += f" ({question.population_name})" if several else ""
        score = products.score_of(question, product, content)
        if detail:
            labels = {one.study: one.label for one in question.grounds}
            labels |= {one.study: one.label for one in question.left_out}
            print_score(title, score, question.evidence, labels)
        else:
            say(f"  {title}, {counted(score.trials, 'trial')}")
            say(f"    {words.score_text(score)}")
        for line in (
            *_cautions(answer, ingredient, product),
            *(_grounds(question) if detail else ()),
        ):
            say(f"    {line}")
    say()
    if lookup.answers and not detail:
        say(f"{words.FORM_AND_DOSE_NOTE} Add --outcome NAME for the trials behind a score.")


def _closing_notes(ingredient: Ingredient, lookup: Lookup) -> Iterator[str]:
    if lookup.withheld:
        yield f"Withheld, because their run was declared invalid: {', '.join(lookup.withheld)}."
    elif not lookup.answers:
        yield f"No trial of {ingredient.name} here answers that. This is unavailable, not zero."
    if lookup.other_populations:
        yield f"Scored apart; choose with --population: {', '.join(lookup.other_populations)}."
    if screening := lookup.screening:
        yield f"Papers found: {screening.found}; with a result that counts: {screening.included}."
        if silent := len(screening.never_published):
            yield f"Registered trials that finished and were never published: {silent}."
    if any(answer.question.partial_search for answer in lookup.answers):
        yield "The search was partial, so other trials may exist."
    if statuses := Counter(answer.standing.status for answer in lookup.answers):
        counts = ", ".join(f"{count} {status}" for status, count in sorted(statuses.items()))
        yield f"Status of these scores: {counts}. They are not medical advice."


def _cautions(answer: Answer, ingredient: Ingredient, product: Product) -> Iterator[str]:
    question = answer.question
    if question.transferred_from:
        yield f"Transferred: no trial of these people alone. From: {question.transferred_from}."
    shown = None if answer.is_harm else beneficial_doses(question.evidence)
    if product.dose and shown and product.dose.high < shown.low:
        yield f"Your dose is below those that helped: {products.dose_text(ingredient, shown)}."
    assumed = (one.use.form for one in question.grounds if one.use.form and one.use.form.assumed)
    if count := sum(form.value == product.form for form in assumed):
        yield f"The form was assumed for {count} of the trials, whose papers name none."
    if retracted := sum(one.reason == "retracted" for one in question.left_out):
        yield f"Retracted papers, which weigh nothing: {retracted}."


def _grounds(question: Question) -> Iterator[str]:
    for one in question.grounds:
        for finding in one.findings[:1]:
            source = (
                f'"{finding.span.quote}"' if finding.span else f"entered by {finding.entered_by}"
            )
            yield f"{one.label} ({one.study}): {source}"
    for left_out in question.left_out:
        yield f"Left out, {REASONS[left_out.reason].name}: {left_out.label} ({left_out.study})"
