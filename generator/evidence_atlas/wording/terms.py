"""What a text is about: its words as stems, with their synonyms and abbreviations."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

import Stemmer

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.content.synonyms import Synonyms
from evidence_atlas.reading.numbers import NUMBER_WORDS
from evidence_atlas.wording.polarity import POLAR_WORDS
from evidence_atlas.wording.tokens import AUXILIARIES, DETERMINERS, MARKS, PREPOSITIONS, tokens_of

_EMPTY = (AUXILIARIES | DETERMINERS | MARKS | PREPOSITIONS) | word_set("""
    and or but that if so then also came once ever until instead rather indeed too very just
    even still yet it they them he she we you us i me who whom which what when where while
    whether how why there here both either because although though however whereas thus
    therefore up down out off s get gets got getting go goes going make makes made making take
    takes took taking taken come comes other others already now around according much many
    several various certain really quite well way ways itself themselves someone one ve ll""")
# Words that any paper might use. They count for little.
_COMMON = """
    study research researcher scientist team author trial analysis data evidence result finding
    find found show shown suggest indicate report reveal demonstrate estimate observe confirm
    say said new recent people person patient participant individual subject group population
    case level rate risk chance odds likelihood likely amount number percent time effect affect
    impact influence associate association link relate relationship correlate cause lead led
    play role use compare significant substantial appear seem tend possible potential probably
    help develop experience occur include involve important major factor type form kind part
    able become known give given receive provide overall general average approximately nearly
    almost roughly far suffer problem health supplement supplementation taking regular day need
    due end mean measure dramatic slight large small great big key change contribute response
    activity process only most all few first last same half second third week month system call
    publish journal paper university common strong ability capacity abilities require exist
    enough instance particular identify detect promise allow represent support total actual
    ordinary various multiple different tell note know record work start normal reason highly
    susceptible step depend body face keep place huge vast plenty tiny merely simply exactly
    especially specifically closely easily largely function characterize mechanism predict
    regulate mediate modulate landmark breakthrough expert hope proof prove powerful striking
    wider piece put add thousands millions describe understand base next idea discover discovery
    focus emerge look try example drug pill tablet medicine condition outcome anyone ago often
    later like thing see seen display exhibit happen document implicate capture fraction proportion
    portion subsequent elsewhere everything something sometimes previous calculate immediately
    approach capable recognize agent usage specialist extensive literature product notice claim
    believe think thought explain learn realize mention announce warn prominent handful actually
    really simple initially originally eventually finally naturally precise precisely able
    certain entire whole extra additional nearly huge massive modest considerable remarkable
    surprising exciting novel latest current modern widely regularly commonly typically usually
    generally mainly mostly stage aspect feature issue matter fact example kind sort version
    range variety series amount size scale extent degree set list today yesterday tuesday
    wednesday thursday monday friday professor colleague institute similar comparable equal disease
    disorder illness contain become became feel detail combat extremely words write alone prof
    reach undertake point picture thanks devise dub"""
# After these, "a" is a name.
_LETTERED = word_set("vitamin drug group arm type hepatitis influenza compound treatment diet")
_LIGHT = 0.25
_NAME, _RELATED = "=", "~"
_MOST_ABBREVIATIONS = 80
_PREFIX = 7
# Openings that many different words share.
_SHARED_OPENINGS = (
    "hyper", "hypo", "anti", "immuno", "cardio", "neuro", "hydroxy", "inter", "trans", "micro",
    "gastro", "pneumo", "osteo", "psycho",
)  # fmt: skip

_BRITISH = regex(r"ae|oe(?=[a-z]{2})|(?<=[a-z]{3})our|(?<=[a-z]{3}[iy])s(?=e|ing|ation)")
_AMERICAN = {"ae": "e", "oe": "e", "our": "or", "s": "z"}
_GREEK = {"α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "κ": "kappa"}
_BRACKETED = regex(r"\(([A-Za-z][A-Za-z0-9-]{0,8}[A-Z0-9])s?\)")
_ACRONYM = regex(r"\b([A-Z]{3,6})s?\b")
_STEMMER = Stemmer.Stemmer("english")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    spelt = _BRITISH.sub(lambda found: _AMERICAN[found[0]], _GREEK.get(word, word))
    return str(_STEMMER.stemWord(spelt))


_COMMON_STEMS = frozenset(map(stem, _COMMON.split()))


Keys = frozenset[str]
LongForms = dict[str, tuple[str, ...]]


class Term(NamedTuple):
    word: str
    at: int
    """Its place among the tokens."""
    keys: Keys
    """A text that has any of these has the term."""
    weight: float
    is_topic: bool
    """It says what the text is about, unlike a word that any paper might use."""
    names: Keys
    """The keys of the things, listed among the synonyms, that this word is part of a name for."""


class Lexicon:
    def __init__(self, synonyms: Synonyms) -> None:
        self._phrases: dict[str, list[tuple[list[str], str]]] = {}
        for mark, groups in ((_NAME, synonyms.groups), (_RELATED, synonyms.related)):
            for group in groups:
                for phrase in group:
                    if stems := _stems(tokens_of(phrase)):
                        self._phrases.setdefault(stems[0], []).append((stems, mark + group[0]))
        self._abbreviations: list[tuple[str, list[str], Keys]] = []
        self._fields = {
            field: [self.terms(tokens_of(name)) for name in names]
            for field, names in synonyms.fields.items()
        }

    def with_abbreviations(self, long_forms: LongForms) -> "Lexicon":
        """For one paper, in which each abbreviation and its long form get the other's keys."""
        lexicon = copy(self)
        lexicon._abbreviations = [
            (stem(short), _stems(long), self.keys(long))
            for short, long in islice(long_forms.items(), _MOST_ABBREVIATIONS)
        ]
        return lexicon

    def terms(self, tokens: Sequence[str]) -> list[Term]:
        stems = _stems(tokens)
        concepts, lengths = self._concepts(stems)
        self._spell_out(stems, concepts)
        terms = []
        for at, (word, root) in enumerate(zip(tokens, stems, strict=True)):
            if word not in _EMPTY or (word == "a" and at and tokens[at - 1] in _LETTERED):
                names = frozenset(key for key in concepts[at] if key[0] == _NAME)
                is_light = word[0].isdigit() or (not names and _says_little(word))
                # The words of one name share the weight of one word, and a little more.
                weight = (_LIGHT if is_light else 1.0) / lengths[at] ** 0.7
                keys = frozenset({root, *concepts[at], *_prefix(root)})
                terms.append(Term(word, at, keys, weight, not is_light, names))
        return terms

    def keys(self, tokens: Sequence[str]) -> Keys:
        return keys_of(self.terms(tokens))

    def fields_in(self, keys: Keys) -> list[str]:
        """The fields of health that a text with these keys touches."""
        return [
            field
            for field, names in self._fields.items()
            if any(name and all(term.keys & keys for term in name) for name in names)
        ]

    def _spell_out(self, stems: list[str], concepts: list[set[str]]) -> None:
        for short, long, keys in self._abbreviations:
            for at, root in enumerate(stems):
                if root.removesuffix("s") == short.removesuffix("s"):
                    concepts[at] |= keys
                elif root == long[0] and stems[at : at + len(long)] == long:
                    concepts[at] |= {short, f"{short}s"}

    def _concepts(self, stems: list[str]) -> tuple[list[set[str]], list[int]]:
        """For each word, the concepts that it helps to name, and the longest such name's length."""
        concepts: list[set[str]] = [set() for _ in stems]
        lengths = [1] * len(stems)
        for start, first in enumerate(stems):
            for phrase, concept in self._phrases.get(first, ()):
                if stems[start : start + len(phrase)] == phrase:
                    for at in range(start, start + len(phrase)):
                        concepts[at].add(concept)
                        lengths[at] = max(lengths[at], len(phrase))
        return concepts, lengths


@lru_cache(maxsize=2)
def lexicon_of(synonyms: Synonyms) -> Lexicon:
    return Lexicon(synonyms)


def keys_of(terms: Iterable[Term]) -> Keys:
    return frozenset(key for term in terms for key in term.keys)


def share_found(terms: Sequence[Term], keys: Keys) -> float:
    """By weight. Of no terms, all are found."""
    total = sum(term.weight for term in terms)
    return sum(term.weight for term in terms if term.keys & keys) / total if total else 1.0


def compounds(terms: Sequence[Term]) -> list[tuple[Term, Term]]:
    """Neighbours that name one thing, such as "colon cancer" and "drug B"."""
    return [
        (first, second)
        for first, second in pairwise(terms)
        if second.at == first.at + 1
        and second.is_topic
        and (first.is_topic or len(second.word) == 1)
    ]


def abbreviations_in(text: str) -> LongForms:
    """Each "long form (LF)": the short form's first token, and the long form's tokens."""
    found = {}
    for bracket in _BRACKETED.finditer(text):
        short = tokens_of(bracket[1])[0]
        before = tokens_of(text[max(0, bracket.start() - 90) : bracket.start()])[-len(short) - 1 :]
        starts = [at for at, word in enumerate(before) if word[0] == short[0]]
        if starts and len(short) > 1 and short not in _EMPTY:
            found[short] = before[starts[0] :]
    return found


def acronyms_spelt_out(sentence: str, source: Sequence[str]) -> LongForms:
    """The sentence's acronyms, each with a run of the source's tokens that has its initials."""
    initials = "".join(token[0] for token in source)
    places = {name.lower(): initials.find(name.lower()) for name in _ACRONYM.findall(sentence)}
    runs = {name: tuple(source[at : at + len(name)]) for name, at in places.items() if at >= 0}
    return {
        name: run for name, run in runs.items() if _EMPTY.isdisjoint(run) and name not in source
    }


def _says_little(word: str) -> bool:
    is_adverb = word.endswith(("ably", "ingly", "edly", "ously", "antly", "ently"))
    return is_adverb or stem(word) in _COMMON_STEMS or word in POLAR_WORDS or word in NUMBER_WORDS


def _stems(tokens: Sequence[str]) -> list[str]:
    return [stem(token) for token in tokens]


def _prefix(root: str) -> tuple[str, ...]:
    """Joins forms that the stemmer leaves apart, such as "predictor" and "predictive"."""
    joins = len(root) >= _PREFIX and root.isalpha() and not root.startswith(_SHARED_OPENINGS)
    return (root[:_PREFIX] + "-",) if joins else ()
