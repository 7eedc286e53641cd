"""Which ingredients a study gave, as opposed to measured or mentioned."""

from collections import Counter
from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import TRIALS, Design
from evidence_atlas.domain.supplement_use import SupplementUse
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.reading.supplements import arms
from evidence_atlas.reading.supplements.controls import compares_doses, control_of
from evidence_atlas.reading.supplements.doses import dose_of, owner_of
from evidence_atlas.reading.supplements.indexing import Indexed
from evidence_atlas.reading.supplements.mentions import (
    Mention,
    abbreviations,
    clipped_names,
    mentions_in,
    with_abbreviations,
)
from evidence_atlas.reading.supplements.own_text import own_sentences
from evidence_atlas.reading.supplements.routes import route_of
from evidence_atlas.reading.supplements.units import amounts_in

_GIVEN_AFTER = regex(
    r"(?: ?\([^()]{1,30}\))?(?:(?:,| and| or| plus) [\w -]{1,25}?)?[ -]"
    r"(?:(?:co-?)?supplement|therapy|treatment|administration|ingestion|capsule|tablet|lozenge|syrup"
    r"|group|arm\b|loading|repletion|replacement|infusion|fortifi|drops|prophylaxis"
    r"|(?:or|versus|vs\.?) (?:an? )?(?:\w+ )?placebo)"
)
_GIVEN_BEFORE = regex(
    r"(?:supplement\w* (?:with|of)|supplemental|oral|intravenous|topical|doses? of|dose|elemental"
    r"|receiv\w+|given|treat\w+ with|administration of|ingest\w+(?: of)?|placebo or|adjunctive"
    r"|daily|weekly|monthly|containing|either) (?:an? |oral |daily )?$"
)
_SUBJECT_OF_TITLE = regex(r"(?:^|(?:effects?|efficacy|trial|impact|safety|use) of )$")
_MEASURED_AFTER = regex(
    r"(?: ?\([^()]{1,20}\))? (?:levels?|status|concentrations?|absorption|metabolism|excretion"
    r"|homeostasis|stores|content|balance|bioavailability|retention|kinetics|uptake|index|ratio"
    r"|intakes?|requirements?|synthesis|oxidation|metabolites?|parameters|indices|biomarkers)\b"
)
_MEASURED_BEFORE = regex(
    r"(?:serum|plasma|blood|urinary|circulating|muscle|cell|erythrocyte|salivary|habitual|total"
    r"|abstain\w* from|avoid\w*|(?<!with or )(?<!with and )without|\bno|\bnon)[ -]$"
)
_MOST_SENTENCES = 40
_CHILDREN = regex(r"child|infant|neonat|newborn|toddler|pa?ediatric")


def supplements_of(
    paper: Paper, vocabulary: Vocabulary, design: Design | None
) -> tuple[SupplementUse, ...]:
    """Of a paper that is no trial, only what its title is about, so that it can be listed."""
    sentences = sentences_of(paper)
    is_trial = design is None or design in TRIALS
    own = own_sentences(sentences) if is_trial else own_sentences(sentences[:1])
    named = [mention for sentence in own for mention in mentions_in(sentence, vocabulary)]
    if not named:
        return ()
    short = _short_names(named, sentences, vocabulary) if is_trial else {}
    named = [one for one in with_abbreviations(named, short, own) if not _is_measured(one)]
    keys = [
        key
        for key in dict.fromkeys(mention.ingredient for mention in named)
        if _was_given(vocabulary.ingredients[key], named, is_trial)
    ]
    titled = [
        key for key in keys if any(m.ingredient == key for m in named if m.sentence is own[0])
    ]
    if any(vocabulary.ingredients[key].blend for key in titled) and not arms.has_many_arms(own):
        keys = titled  # The others are what the blend is made of.
    given = [mention for mention in named if mention.ingredient in keys]
    later = [one for one in sentences[:_MOST_SENTENCES] if one.part == "abstract" and is_trial]
    results = [one for one in later if one.role == "results"]
    concluded = [
        mention
        for sentence in later
        if sentence.role == "conclusion"
        for mention in mentions_in(sentence, vocabulary)
    ]
    uses = [
        _use(vocabulary.ingredients[key], given, own, results, concluded, short) for key in keys
    ]
    if combination := _combination_of(uses, titled, own, vocabulary):
        as_one = [one._replace(ingredient=combination.id, form=None) for one in given]
        use = _use(combination, as_one, own, results, concluded, {})
        uses.append(use.model_copy(update={"dose": None}))
    return tuple(map(Indexed.of(paper).checked_route, uses))


def _combination_of(
    uses: Sequence[SupplementUse],
    titled: Sequence[str],
    own: Sequence[Sentence],
    vocabulary: Vocabulary,
) -> Ingredient | None:
    """The fixed combination that the title names, if its parts were only ever given together."""
    if len(uses) < 2 or len(titled) < len(uses) or arms.has_many_arms(own):
        return None
    if any(value_of(use.alone) is not False for use in uses):
        return None
    every = vocabulary.ingredients.values()
    return next((one for one in every if one.combines and {*one.combines} == {*titled}), None)


def _short_names(
    named: Sequence[Mention], sentences: Sequence[Sentence], vocabulary: Vocabulary
) -> dict[str, Mention]:
    abstract = [one for one in sentences[:_MOST_SENTENCES] if one.part == "abstract"]
    introduced = [
        mention
        for sentence in abstract
        if sentence.role == "background" and "(" in sentence.text
        for mention in mentions_in(sentence, vocabulary)
    ]
    titled = [mention for mention in named if mention.sentence.part == "title"]
    return clipped_names(titled, abstract) | abbreviations([*named, *introduced])


def _use(
    ingredient: Ingredient,
    given: Sequence[Mention],
    own: Sequence[Sentence],
    results: Sequence[Sentence],
    concluded: Sequence[Mention],
    short: dict[str, Mention],
) -> SupplementUse:
    mine = [mention for mention in given if mention.ingredient == ingredient.id]
    form = _form_of(ingredient, mine)
    route = route_of(mine, ingredient.forms[form.value].usual_route if form else None)
    if route.assumed:
        # Some abstracts say "topical" only when they sum up.
        late = route_of([one for one in concluded if one.ingredient == ingredient.id], route.value)
        route = route if late.assumed else late
    many_arms = arms.has_many_arms(own)
    isolation = arms.isolation_of(ingredient, given, own, many_arms)
    has_rivals = (
        mine[0].sentence.part != "title"
        or len(mine) < len(given)
        or any(map(arms.is_listed_with_a_rival, mine))
        or (isolation is not None and not arms.has_two_arms(own))
        or (many_arms and not compares_doses(own))
    )
    return SupplementUse(
        ingredient=Fact(value=ingredient.id, span=mine[0].sentence.span),
        form=form,
        dose=dose_of(
            ingredient, form.value if form else None, given, not _CHILDREN.search(own[0].lower)
        ),
        route=route,
        control=control_of(own, results),
        alone=Fact(value=isolation.alone, span=isolation.sentence.span) if isolation else None,
        labels=tuple(key.lower() for key, at in short.items() if at.ingredient == ingredient.id),
        other_arms=has_rivals and not (isolation and isolation.added_on),
    )


def _is_measured(mention: Mention) -> bool:
    return bool(
        _MEASURED_BEFORE.search(mention.before(20))
        or (_MEASURED_AFTER.match(mention.after()) and not _is_intake_of_a_dose(mention))
    )


def _is_intake_of_a_dose(mention: Mention) -> bool:
    return mention.after(7) == " intake" and mention.sentence.part == "title"


def _was_given(ingredient: Ingredient, named: Sequence[Mention], is_trial: bool) -> bool:
    mine = [mention for mention in named if mention.ingredient == ingredient.id]
    if mine[0].sentence.part == "title":
        if not ingredient.in_body or not is_trial or _SUBJECT_OF_TITLE.search(mine[0].before()):
            return True
        return any(one.form or _has_giving_cue(one) or _has_dose(one, named) for one in mine)
    allocated = [
        one for one in mine if one.sentence.part != "body" and arms.allocates(one.sentence)
    ]
    return any(_has_giving_cue(one) or _has_dose(one, named) for one in allocated)


def _has_giving_cue(mention: Mention) -> bool:
    return bool(_GIVEN_AFTER.match(mention.after(80)) or _GIVEN_BEFORE.search(mention.before(35)))


def _has_dose(mention: Mention, named: Sequence[Mention]) -> bool:
    beside = [one for one in named if one.sentence is mention.sentence]
    return any(owner_of(one, beside) is mention for one in amounts_in(mention.sentence.lower))


def _form_of(ingredient: Ingredient, mine: Sequence[Mention]) -> Fact[str] | None:
    """A trial of two forms has no one form, unless its title picks one."""
    parts = {one.form for one in mine if one.form and ingredient.forms[one.form].part}
    formed = [one for one in mine if one.form and not (len(parts) > 1 and one.form in parts)]
    if not formed:
        formed = [found for mention in mine if (found := _form_named_apart(ingredient, mention))]
    if not formed:
        assumed = ingredient.assumed_form
        return Fact(value=assumed, assumed=True) if assumed else None
    deciding = [one for one in formed if one.sentence.part == "title"] or formed
    (form, count), *rest = Counter(one.form for one in deciding).most_common()
    if form is None or (rest and rest[0][1] == count):
        return None
    return Fact(value=form, span=next(one for one in deciding if one.form == form).sentence.span)


def _form_named_apart(ingredient: Ingredient, mention: Mention) -> Mention | None:
    """As in "magnesium (as citrate)"."""
    after = mention.after(40)
    for key in ingredient.forms:
        if f"as {key}" in after or f"as the {key}" in after:
            return mention._replace(form=key)
    return None
