"""Where a paper names ingredients, by their names or by its own abbreviations for them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.reading.sentences import Sentence

_OF_THE_ARM = (
    r"(?:group|supplement\w*|condition|trial|ingestion|intake|extract|only|alone|capsules?|root"
    r"|juice|oil|powder|isolate|hydrolysate|concentrate|drink|beverage|treatment|fatty|acids?)"
)
# "caffeine (CAF)", "creatine group (Cr; n = 9)", "6 mg/kg of caffeine (3 mg/kg, CAF)".
_DEFINITION = regex(
    rf"[®™]?(?:[ -]{_OF_THE_ARM}){{0,3}}"
    r" ?[(\[](?:[^()\[\]]{1,40}[;,] )?([A-Z][A-Za-z0-9]{0,5})(?: group)?(?=[)\];,:])"
)
_INITIALISM = regex(r"(?:[ -](?!and |plus |with )[a-z]+){1,3} \(([A-Z]{2,6})[);,]")
_CLIPPED = regex(r"\b(?:[A-Z]{2,4}|Cr)\b")
_MOST_IN_A_SENTENCE = 16
_NOT_LABELS = frozenset(
    {"n", "iu", "group", "pla", "pl", "rct", "iv", "a", "i", "ii", "bl", "ci", "se", "co", "con"}
)


class Mention(NamedTuple):
    ingredient: str
    form: str | None
    sentence: Sentence
    start: int
    end: int

    def before(self, reach: int = 60) -> str:
        return self.sentence.lower[max(0, self.start - reach) : self.start]

    def after(self, reach: int = 60) -> str:
        return self.sentence.lower[self.end : self.end + reach]


def mentions_in(sentence: Sentence, vocabulary: Vocabulary) -> list[Mention]:
    return [
        Mention(named.ingredient, named.form, sentence, start, end)
        for named, start, end in vocabulary.ingredient_index.find(sentence.text)
        if named.ingredient and not named.deficiency
    ][:_MOST_IN_A_SENTENCE]


def abbreviations(mentions: Sequence[Mention]) -> dict[str, Mention]:
    """Each short name, as printed, with the mention that it was defined at."""
    found: dict[str, Mention] = {}
    for mention in mentions:
        defined = _DEFINITION.match(mention.sentence.text, mention.end) or _initialism(mention)
        if defined and defined[1].lower() not in _NOT_LABELS and not _ends_a_pair(mention):
            found.setdefault(defined[1], mention)
    return found


def clipped_names(titled: Sequence[Mention], sentences: Sequence[Sentence]) -> dict[str, Mention]:
    """Abbreviations that are used without being defined, as "CAF" and "Cr" often are."""
    tokens = {token for sentence in sentences for token in _CLIPPED.findall(sentence.text)}
    return {
        token: mention._replace(form=None)
        for token in sorted(tokens)
        for mention in titled
        if mention.sentence.lower.startswith(token.lower(), mention.start, mention.end)
        if token.lower() not in _NOT_LABELS
    }


def with_abbreviations(
    mentions: Sequence[Mention], short: dict[str, Mention], sentences: Sequence[Sentence]
) -> list[Mention]:
    """The mentions, then the places where an abbreviation stands alone for one."""
    extra = [
        Mention(meant.ingredient, meant.form, sentence, *use.span())
        for label, meant in short.items()
        if len(label) > 1
        for sentence in sentences
        if label in sentence.text
        for use in re.finditer(rf"(?<![\w(\[]){label}\b", sentence.text)
    ]
    return [*mentions, *extra]


def _initialism(mention: Mention) -> re.Match[str] | None:
    """As in "red ginseng extract powder (RGEP)": letters that run on from its own initial."""
    found = _INITIALISM.match(mention.sentence.text, mention.end)
    if not found:
        return None
    name = words(mention.sentence.lower[mention.start : found.start(1)])
    return found if found[1].lower().endswith("".join(word[0] for word in name)) else None


def _ends_a_pair(mention: Mention) -> bool:
    """In "carbohydrate plus caffeine (CC)", the label is the pair's."""
    return mention.before(12).rstrip().endswith(("+", "/", " plus", "combined with"))
