"""The scored questions that a claim is about. They stand apart from its verdict."""

from evidence_atlas.base.phrases import words
from evidence_atlas.claims.finder import Finder
from evidence_atlas.content.vocabulary import Vocabulary

_GENERAL_POPULATION = "adults"
_STANDS_FOR_IT = frozenset({"supplement", "supplements", "it", "pills", "capsules", "placebo"})
_MOST_QUESTIONS = 3


def questions_about(
    claim: str, paper_title: str, vocabulary: Vocabulary, finder: Finder
) -> tuple[str, ...]:
    said, titled = words(claim), words(paper_title)
    ingredients = _ingredients_in(said, vocabulary)
    if not ingredients and _STANDS_FOR_IT.intersection(said):
        ingredients = _ingredients_in(titled, vocabulary)
    if not ingredients:
        return ()
    outcomes = [one.outcome for one in vocabulary.measure_index.values_in(said) if one.outcome]
    conditions = set(vocabulary.condition_index.values_in([*said, *titled]))
    found = []
    for ingredient in ingredients:
        scored = finder.questions_on(ingredient)
        for outcome in dict.fromkeys(outcomes):
            pools = {one: one.split("--")[2] for one in scored if one.split("--")[1] == outcome}
            named = [one for one, pool in pools.items() if conditions.issuperset(pool.split("_"))]
            general = [one for one, pool in pools.items() if pool == _GENERAL_POPULATION]
            found += (named or general or list(pools))[:1]
    return tuple(found[:_MOST_QUESTIONS])


def _ingredients_in(tokens: list[str], vocabulary: Vocabulary) -> list[str]:
    named = vocabulary.ingredient_index.values_in(tokens)
    return list(dict.fromkeys(one.ingredient for one in named if one.ingredient))
