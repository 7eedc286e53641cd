"""Which collections a paper belongs in, from its words alone: no reading, and no model."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.content import Content
from evidence_atlas.content.collections import Collection
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.papers import Paper

# Tells a paper on zinc in the body from one on zinc in batteries.
_LIVING = word_set("""
    supplement supplements supplementation supplemented supplemental dietary diet diets intake
    nutrient nutrients nutrition nutritional micronutrient micronutrients deficiency deficient
    ingestion ingested oral orally placebo dose doses trial trials patient patients humans human
    participants women men children infants adults athletes exercise health disease serum plasma
    blood clinical therapy treatment rats mice animals fed toxicity vitamin""")
_SUPPLEMENTS = word_set("supplement supplements supplementation nutraceutical nutraceuticals")
_NOT_A_PRODUCT = word_set("oxygen medium media journal")
_OFTEN = 5
_TAKEN = regex(
    r"supplement|nutri[et]|dietary|intake|ingest|placebo|deficien|fortifi|capsule|\boral|\biu\b"
    r"|\bm?g ?(?:/d|per day|daily|of )|receiv|consum|randomi[sz]ed|assigned|vitamins"
)


class PaperWords(NamedTuple):
    title: list[str]
    abstract: list[str]
    indexed: list[str]
    """Of its keywords and subject headings."""


@lru_cache(maxsize=4)
def words_of(paper: Paper) -> PaperWords:
    terms = [term for record in paper.records for term in (*record.keywords, *record.mesh)]
    # The filler keeps the end of one term and the start of the next from making a phrase.
    return PaperWords(words(paper.title), words(paper.abstract), words(" and ".join(terms)))


@lru_cache(maxsize=4)
def collections_of(paper: Paper, content: Content) -> tuple[str, ...]:
    """Empty for a paper that is out of scope."""
    return tuple(
        name
        for name, collection in content.collections.items()
        if _uses_its_words(words_of(paper), collection)
        or (collection.scored and _is_about_an_ingredient(paper, content.vocabulary))
    )


def _uses_its_words(said: PaperWords, collection: Collection) -> bool:
    conditions = collection.condition_index
    if any(one.role != "background" for one in conditions.values_in(said.title)):
        return True
    return bool(collection.words or collection.conditions) and any(
        collection.word_index.values_in(tokens)
        or any(one.role == "subject" for one in conditions.values_in(tokens))
        for tokens in said
    )


def _is_about_an_ingredient(paper: Paper, vocabulary: Vocabulary) -> bool:
    def names_one(tokens: list[str]) -> bool:
        return bool(ingredients_in(tokens, vocabulary))

    said = words_of(paper)
    if names_one(said.title):
        return not said.abstract or any(not _LIVING.isdisjoint(tokens) for tokens in said)
    if not _SUPPLEMENTS.isdisjoint(said.title) and _NOT_A_PRODUCT.isdisjoint(said.title):
        return True
    if "supplements" in said.indexed and names_one(said.indexed + said.abstract):
        return True
    mentions = Counter(ingredients_in(said.abstract, vocabulary))
    if not mentions:
        return False
    most_named, count = mentions.most_common(1)[0]
    if (
        count >= _OFTEN
        and "humans" in said.indexed
        and most_named in ingredients_in(said.indexed, vocabulary)
    ):
        return True
    return any(
        _TAKEN.search(piece) and names_one(words(piece))
        for piece in paper.abstract.lower().split(". ")
    )


def ingredients_in(tokens: list[str], vocabulary: Vocabulary) -> list[str]:
    named = vocabulary.ingredient_index.values_in(tokens)
    return [one.ingredient for one in named if one.ingredient]
