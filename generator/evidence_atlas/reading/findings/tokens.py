"""A sentence as tagged tokens, with the phrases that name no outcome masked out."""

import operator
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.reading.findings.lexicon import CONTROL_ABBREVIATIONS, NOUN_OR_VERB, TAGS
from evidence_atlas.reading.numbers import NUMBER_WORDS

_BRACKET = r"[(\[](?:[^()\[\]]{1,400}+|[(\[](?:[^()\[\]]{1,200}+|\([^()]{0,80}\))*+[)\]])*+[)\]]"
_BARE_P = r"[pP](?:[ -]values?)?\s?[<>=≤≥]\s?\d?[.·]\d+"
_WORD = r"(?:[^\s,;:()\[\]]++|[,:](?=\d)(?<=\d.)|\([A-Za-z+\d-]{1,5}\)(?<!\s\(.\)))++"
_PLAIN_WORD = r"[a-oq-z][a-z]*+(?= )"  # most tokens, and quicker to match
_TOKEN = regex(rf" ?+({_PLAIN_WORD}|{_BRACKET}|{_BARE_P}|{_WORD}|[,;:])")
_IS_BARE_P = regex(_BARE_P)
_RESPELT = (('"', ""), ("“", ""), ("”", ""), ("‘", ""), ("{", "("), ("}", ")"))
_QUANTITY = regex(r"[-+−–~<>≥≤=±]*[.·]?\d[-+−–\d.·,:/±%]*(?:-?fold|mg|g|kg|ml|mmhg|cm|mm)?")
_DURATION = regex(r"\d+(?:-?(?:week|wk|month|year|day|hour)s?|h|st|nd|rd|th)")

# By their first two words, longest first.
_PHRASES: dict[tuple[str, ...], list[list[str]]] = {}
for _phrase in sorted((term.split() for term in TAGS if " " in term), key=len, reverse=True):
    _PHRASES.setdefault((_phrase[0], _phrase[1]), []).append(_phrase)
_PHRASE_STARTS = frozenset(pair[0] for pair in _PHRASES)

# Patterns over tags: see the lexicon. Repeats are bounded by the longest sentence that is read.
_NAMED = r"[wnACI]"
_LABELS = r"(?:n(?:b?[&,]+n(?![wnT]))*|[AC](?:b?[&,]+[AC](?!w))*)?"  # groups "1 and 2"
_WHO = r"(?:b?[qm]+d?[wnACIV]+)?"  # patients "receiving zinc", "with asthma"
_OTHERS = (
    rf"(?:[AC]{{1,3}}b?,&?){{0,3}}(?:{_NAMED}{{1,5}}b?&d?)?"  # "zinc, iron and" placebo groups
)
_GROUP = rf"d*+{_OTHERS}{_NAMED}{{0,6}}+b?G+{_LABELS}(?!w){_WHO}"
_ARM = r"d?n*(?:[nI]o)?[AC][ACInG]*+(?!w)"
_ARMS = rf"{_ARM}(?:b?&{_ARM})*"
_MASKS = tuple(
    (mask, regex(pattern))
    for mask, pattern in (
        # "more than 50%"
        ("_", r"(?<![az])Jcn+|Jcn+(?=J)"),
        # "than in the placebo group", "compared with those taking zinc"
        ("K", rf"c[zre]*[as]?[ipmo]?(?:{_GROUP}(?:i{_GROUP})?|{_ARMS}|d?[wnACIT]*(?:od?[wACI]+)?)"),
        # "between the two groups", "between zinc and placebo"
        ("B", rf"t(?:{_GROUP}(?:b?&{_GROUP})?|[dwnACITb]*(?:&[dwnACIT]+)?)"),
        # "in the zinc group", "with caffeine", "after light therapy", "40% of the controls"
        ("M", rf"(?:[ipm]|(?<=[nb])o|(?<=[JE])y)!?(?:{_GROUP}|{_ARMS})|[pm]d?[wnA]{{1,3}}I(?!w)"),
        # "at 6 and 12 weeks", "after two months of treatment", "by 12%", "from 5 to 7"
        ("_", r"(?:pd*w?|id*)(?:n[ny&,]*)?T++(?!w)(?:n(?:[&,]+n)*)?(?:[&y]n+T)?(?:od?[wACIT]{1,3})?"
              r"|pd*[wny&]{0,4}T+|[py]z?n+(?:wn*(?![wo]))?|pd?I(?!w)"),
    )
)  # fmt: skip

_AS_MODIFIER = regex(
    r"[Fhs](?:(?<=[dio].)|(?<=wyh))(?=w)"  # "the modified scale", "time to reach peak"
    r"|[VJ](?<=Gm.)(?=w)"  # "patients with reduced ejection fraction"
    r"|[hs](?<=w.)(?=y[^,;x&r]*a)"  # "the time needed to finish was"
)
_ADVERB_ENDINGS = ("ally", "tly", "ely", "edly", "idly", "ably", "ously", "ngly", "sily", "rily")
_PARTICIPLES = word_set("associated_with associated related_to linked_to linked_with")
_BY_NEIGHBOUR = _PARTICIPLES | word_set(
    "a who study arm depressed induced low high indicating suggesting"
)


class Tokens(NamedTuple):
    texts: list[str]
    words: list[str]
    """In lower case."""
    tags: str
    shape: str
    """The tags with phrases masked: K a comparator, B between whom, M an arm, _ when, how much."""

    def cut(self, start: int, end: int) -> "Tokens":
        texts, words, tags, shape = self
        if not start and end == len(tags):
            return self
        return Tokens(texts[start:end], words[start:end], tags[start:end], shape[start:end])

    def without(self, start: int, end: int) -> "Tokens":
        return self.cut(0, start).then(self.cut(end, len(self.tags)))

    def then(self, more: "Tokens") -> "Tokens":
        return Tokens._make(map(operator.add, self, more))

    def brackets(self, start: int = 0, end: int | None = None) -> list[str]:
        found, at = [], self.tags.find("b", start, end)
        while at >= 0:
            found.append(self.texts[at])
            at = self.tags.find("b", at + 1, end)
        return found

    def text(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(self.texts[start:end])


def tokenise(sentence: str, arms: Mapping[str, str]) -> Tokens:
    """`arms` gives the tag, A or C, of each lower-cased word that names one of the paper's arms."""
    for odd, plain in _RESPELT:
        sentence = sentence.replace(odd, plain)
    texts = _TOKEN.findall(sentence.rstrip(".!? "))
    words = list(map(str.lower, texts))
    _join_phrases(texts, words)
    tags = list(map(_tag, texts))
    for index, word in enumerate(words):
        if word in NOUN_OR_VERB:
            tags[index] = NOUN_OR_VERB[word][_is_verb(words, tags, index)]
        elif word in arms and tags[index] in "wAC":
            tags[index] = tag_of(texts[index], arms)
        elif word in _BY_NEIGHBOUR and index:
            _retag(texts, words, tags, index)
    shape = joined = _AS_MODIFIER.sub("w", "".join(tags))
    for mask, pattern in _MASKS:
        for match in pattern.finditer(shape):
            start, end = match.span()
            shape = shape[:start] + mask * (end - start) + shape[end:]
    return Tokens(texts, words, joined, shape)


def tag_of(word: str, arms: Mapping[str, str]) -> str:
    """The tag of a word on its own."""
    tag = _tag(word)
    return arms.get(word.lower(), tag) if tag in "wAC" else tag


def _join_phrases(texts: list[str], words: list[str]) -> None:
    # The lists shrink as they are walked, so a joined word is not met again.
    for index, word in enumerate(words):
        if word in _PHRASE_STARTS:
            for phrase in _PHRASES.get((word, *words[index + 1 : index + 2]), ()):
                span = slice(index, index + len(phrase))
                if words[span] == phrase:
                    texts[span], words[span] = [" ".join(texts[span])], [" ".join(phrase)]
                    break


@lru_cache(maxsize=1 << 16)
def _tag(text: str) -> str:
    word = text.lower()
    if text in CONTROL_ABBREVIATIONS:
        return "C"
    # "NO", "OR" and "Mg" are not the words that they spell.
    if word in TAGS and (text == "A" or not text.isupper()) and text != "Mg":
        return TAGS[word]
    if word[0] in "([" or _IS_BARE_P.match(word) or word.startswith("=", 1):
        return "b"
    if _QUANTITY.fullmatch(word):
        return "n"
    if _DURATION.fullmatch(word):
        return "w" if "-" in word else "T"
    if word.startswith(("post-ex", "pre-ex", "postex", "post-supp", "post-train", "post-op")):
        return "T"
    if word.endswith(_ADVERB_ENDINGS):
        return "z"
    if NUMBER_WORDS.issuperset(word.split("-")):
        return "n"
    if word.endswith(("-treated", "-supplemented", "-group")):
        return "C" if word.rpartition("-")[0] in ("placebo", "control", "sham", "saline") else "A"
    return "w"


def _retag(texts: list[str], words: list[str], tags: list[str], index: int) -> None:
    """Settles the words whose class depends on those around them."""
    word, before = words[index], tags[index - 1]
    after = tags[index + 1] if index + 1 < len(tags) else ""
    if word in _PARTICIPLES and before not in "az!&x":
        tags[index] = "m"
    elif texts[index] == "A" and before in "G&":
        tags[index] = "A"
    elif word == "who" and after in ("a", "h", "s"):
        tags[index + 1] = "q"
    elif word in ("low", "high") and (words[index - 1] == "significantly" or before == "R"):
        tags[index], words[index] = "J", f"{word}er"
    elif word == "study" and after == "G":
        tags[index] = "I"
    elif word in ("induced", "arm"):
        tags[index] = "w" if after == "w" else tags[index]
    elif word == "depressed":
        tags[index] = "V" if before in "az" and after != "G" else "w"
    elif word.endswith("ing") and before != ",":
        tags[index] = "q"


def _is_verb(words: list[str], tags: list[str], index: int) -> bool:
    """Tells "did not increase pain" from "an increase in pain"."""
    before = words[index - 1] if index else "the"
    if before in ("not", "to") or before.endswith("ly") or TAGS.get(before) == "a":
        return tags[index + 1 : index + 2] != ["i"] or before == "not" or before.endswith("ly")
    is_modified = not index or tags[index - 1] in "dJ!nzVoim"
    following = tags[index + 1] if index + 1 < len(tags) else ""
    return not is_modified and following in ("w", "d", "A", "C") and "change" not in words[index]
