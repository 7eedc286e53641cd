"""Short noun phrases, cut from a sentence so that they can be dropped into another."""

import re
from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.reading.abbreviations import abbreviations_in
from evidence_atlas.reading.sentences import Sentence

BRACKETED = regex(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")
_DANGLING = regex(
    r"(?:[ ,]+(?:and|or|of|the|a|an|with|without|in|to|for|at|on|by|from|either|both|plus|but"
    r"|not))+$"
)
_KEEPS_CAPITAL = regex(
    r"\w+['’]s?$|(?!Obese|Vegetarian|Ovarian|Circadian|Manganese|Cheese)\w{2,}"
    r"(?:ese|ian|ican|pean|ish)$|(?:Dutch|French|German|Greek|Thai|Swiss|Korean|Saudi"
    r"|Hispanic|Black|White|Lyme|Down|Gulf|War|Wistar|Sprague|Dawley|Epstein|Barr|Mediterranean"
    r"|Alzheimer|Parkinson|Crohn|Huntington|Duchenne|Hodgkin|Pakistani|Bangladeshi|Nordic|Pilates"
    r"|Lactobacillus|Bifidobacterium|Helicobacter|Ginkgo|Rhodiola|Withania|Panax|Bacopa)$"
)
_SHORT_FORM = regex(r"(?<![\w/-])[A-Za-z]*[A-Z][a-z]*[A-Z]\w*(?![\w/-])")
_CAPITALISED = regex(r"\b[A-Z][a-z]+(?:['’]s?)?(?![A-Za-z\d])|^A(?= )")


def without_brackets(text: str) -> str:
    has_brackets = "(" in text or "[" in text
    return BRACKETED.sub("", BRACKETED.sub("", text)) if has_brackets else text


def tidy(text: str, sentence: Sentence, longest: int) -> str | None:
    """None if what is left is too long, or is not a whole phrase."""
    phrase = " ".join(without_brackets(text).split()).strip(" ,.;:")
    if sentence.part == "title" or sentence.text.startswith(text):
        phrase = _CAPITALISED.sub(_in_running_case, phrase)
    phrase = _DANGLING.sub("", phrase)
    is_whole = not re.search(r"[()\[\]=;:]", phrase) and any(map(str.isalpha, phrase))
    return phrase if is_whole and len(phrase.split()) <= longest else None


def spelled_out(phrase: Fact[str] | None, sentences: Sequence[Sentence]) -> Fact[str] | None:
    """With the paper's own abbreviations replaced by what they stand for."""
    if not phrase or not _SHORT_FORM.search(phrase.value):
        return phrase
    text = " ".join(sentence.text for sentence in sentences)
    long_forms = {
        short: _CAPITALISED.sub(_in_running_case, long)
        for short, long in abbreviations_in(text).items()
        if "coronavirus" not in long.lower()
    }
    words = _SHORT_FORM.sub(lambda short: long_forms.get(short[0], short[0]), phrase.value)
    return Fact(value=words, span=phrase.span)


def _in_running_case(word: re.Match[str]) -> str:
    return word[0] if _KEEPS_CAPITAL.match(word[0]) else word[0].lower()
