"""Age and sex views of the stored questions. Disease, deficiency and pregnancy never transfer."""

from collections.abc import Iterable

from evidence_atlas.content import Content
from evidence_atlas.domain.questions import Question, TrialGrounds
from evidence_atlas.domain.scores import Product
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.product import score_for
from evidence_atlas.supplements.populations import CHILDREN, Population, population_of
from evidence_atlas.supplements.questions import question_id


def questions_for(
    population: Population, questions: Iterable[Question], content: Content
) -> list[Question]:
    """From one ingredient's stored questions, one for each outcome that this population has."""
    adults = population.pool._replace(age=None).id
    stored = {
        question.outcome: question
        # Children's own questions come last, and so replace those that they would borrow.
        for question in sorted(questions, key=lambda one: one.population != adults)
        if question.population in (adults, population.pool.id)
    }
    return [_view(stored[outcome], population, content) for outcome in sorted(stored)]


def _view(question: Question, wanted: Population, content: Content) -> Question:
    if question.population == wanted.id:
        return question
    distances = {one.study: _distance(one, question, wanted, content) for one in question.grounds}
    nearest = min(distances.values(), default=0)
    studies = {study for study, distance in distances.items() if distance == nearest}
    factors = content.scoring.transfer
    transfer = (1, factors.adjacent, factors.different)[nearest]
    scale = content.vocabulary.outcomes[question.outcome].scale
    trials = [one.trial for one in question.evidence.trials if one.trial.study in studies]
    evidence = weigh(
        trials, scale, content.scoring, question.reviews, transfer, leave_one_out=False
    )
    return question.model_copy(
        update={
            "id": question_id(question.ingredient, question.outcome, wanted.id),
            "population": wanted.id,
            "population_name": wanted.name(content.vocabulary),
            "view_of": question.id,
            "transferred_from": question.population_name if nearest else None,
            "evidence": evidence,
            "as_studied": score_for(evidence, Product(), scale, content.scoring),
            "grounds": tuple(one for one in question.grounds if one.study in studies),
        }
    )


def _distance(
    grounds: TrialGrounds, question: Question, wanted: Population, content: Content
) -> int:
    """0 for a trial of the wanted people, 1 for adjacent ones and 2 for different ones."""
    studied = population_of(grounds.participants, question.ingredient, content.vocabulary)
    studied = studied or Population()
    if wanted.age == CHILDREN != Population.from_id(question.population).age:
        return 2
    if wanted.sex and studied.sex not in (None, wanted.sex):
        return 2
    same_age = wanted.age in (None, CHILDREN, studied.age)
    return 0 if same_age and wanted.sex in (None, studied.sex) else 1
