"""Short noun phrases, cut from a sentence so that they can be dropped into another."""

import re

from evidence_atlas.reading.sentences import Sentence

BRACKETED = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")
_DANGLING = re.compile(
    r"(?:[ ,]+(?:and|or|of|the|a|an|with|without|in|to|for|at|on|by|from|either|both|plus|but|not))+$"
)
_KEEPS_CAPITAL = re.compile(
    r"\w+['’]s?$|\w+(?:ese|ian|ican|pean|ish)$|(?:Dutch|French|German|Greek|Thai|Swiss|Korean|Saudi"
    r"|Hispanic|Black|White|Lyme|Down|Gulf|War|Wistar|Sprague|Dawley|Epstein|Barr|Mediterranean"
    r"|Alzheimer|Parkinson|Crohn|Huntington|Duchenne|Hodgkin|Pakistani|Bangladeshi|Nordic|Pilates"
    r"|Lactobacillus|Bifidobacterium|Helicobacter|Ginkgo|Rhodiola|Withania|Panax|Bacopa)$"
)
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+(?:['’]s?)?(?![A-Za-z\d])")


def without_brackets(text: str) -> str:
    return BRACKETED.sub("", BRACKETED.sub("", text))


def tidy(text: str, sentence: Sentence, longest: int) -> str | None:
    """None if what is left is too long, or is not a whole phrase."""
    phrase = " ".join(without_brackets(text).split()).strip(" ,.;:")
    if sentence.part == "title" or sentence.text.startswith(text):
        phrase = _CAPITALISED.sub(_in_running_case, phrase)
    phrase = _DANGLING.sub("", phrase)
    is_whole = not re.search(r"[()\[\]=;:]", phrase) and any(map(str.isalpha, phrase))
    return phrase if is_whole and len(phrase.split()) <= longest else None


def _in_running_case(word: re.Match[str]) -> str:
    return word[0] if _KEEPS_CAPITAL.match(word[0]) and word[0] != "Fish" else word[0].lower()
