"""Which sentences are health claims."""

from evidence_atlas.base.phrases import words
from evidence_atlas.claims.sentences import Sentence
from evidence_atlas.content import Content
from evidence_atlas.wording.clauses import without_attribution
from evidence_atlas.wording.magnitude import magnitudes_in
from evidence_atlas.wording.polarity import DIRECTION_OF
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.terms import lexicon_of, stem
from evidence_atlas.wording.tokens import any_of, tokens_of, word_set

_REPORTS_A_FINDING = any_of(
    r"(?:f(?:ou|i)nds?|show(?:s|ed|n)?|reveal(?:s|ed)?|discovered|suggest(?:s|ed)?|conclude[sd]?"
    r"|demonstrate[sd]?|indicate[sd]?|confirm(?:s|ed)?|observed?|reports?|reported) (?:\w+ )?(?:that|no)",
    r"(?:researchers|scientists|team|study|trial|they|we|authors) (?:also |have |has )?(?:found|finds)",
    r"no (?:\w+ )?(?:difference|effect|benefit|link|change|evidence|better)",
    r"(?:is|are|was|were|proved?) (?:\w+ )?(?:safe|unsafe|effective|ineffective|toxic|harmless)",
    r"as (?:well|effective|good) as|work(?:s|ed) (?:for|against|in)|wards? off|staves? off|fights?",
)
_SHARE_OF_PEOPLE = any_of(
    r"(?:half|third|thirds|quarters?|fifths?|percent|per cent|\w+ in \w+) of (?:\w+ ){0,2}"
    r"(?:participants|patients|people|volunteers|women|men|children|adults|those|them)"
    r" (?:\S+ ){0,8}(?:had|reported|developed|experienced|died|recovered|felt|saw|lost|suffered|got|slept)"
)
# About the research rather than about health: its methods, its future, its worth.
_ABOUT_THE_RESEARCH = any_of(
    r"(?:further|more|future|larger|additional) (?:\w+ ){0,2}(?:research|studies|trials|work)",
    r"(?:funded|supported) (?:in part )?by|(?:we|they|researchers|team|he|she) (?:now |also )?(?:hopes?|plans?|wants?)",
    r"next steps?|paves? the way|pave the way|sheds? (?:new )?light|opens? (?:up )?(?:the|a|new) (?:\w+ )?(?:door|way|avenues?)",
    r"(?:our|better|new|deeper|greater) (?:understand(?:ing)?|knowledge|insights?)|insights? into|too early to",
    r"(?:lead|leads|leading) to (?:\w+ ){0,4}(?:treatments?|therapies|drugs|approaches|strategies|ways)",
    r"(?:development|design) of (?:\w+ ){0,2}(?:treatments?|therapies|drugs|strategies|vaccines)|implications for",
    r"(?:cannot|can not|does not|do not|did not|not) (?:\w+ )?(?:prove|establish|show cause)|limitations?",
    r"(?:talk|speak) to (?:your|their|a) (?:doctor|gp)|set out to|wanted to|aim(?:s|ed)? (?:was |is )?to",
    r"(?:is|are|remains?) (?:\w+ ){0,2}(?:unclear|unknown|understood|a mystery)|little is known",
)
_METHOD = any_of(
    r"whether|randomly|randomi[sz]ed to|were (?:asked|assigned|recruited|given|divided|split|enrolled)",
    r"(?:researchers|scientists|team|study|trial|they|we|authors|colleagues) (?:\w+ ){0,2}?"
    r"(?:analy[sz]ed?|examined?|looked|recruited|enrolled|followed|tracked|included|involved|used?"
    r"|measured|compared|tested|asked|studied|investigated?|assessed|evaluated|gave|collected|surveyed)",
)
_HEALTH_WORDS = word_set("""
    health healthy disease illness ill sick patient symptom treatment therapy drug medicine
    medication medical pill dose supplement vitamin diet nutrition death die died dying mortality
    survival lifespan longevity infection virus bacteria vaccine immune inflammation blood brain
    lung liver kidney gut skin muscle tumour pain fatigue disorder syndrome injury surgery hospital
    clinical cholesterol hormone exercise smoking alcohol cure fever flu cold covid ageing wound
    vision hearing dental teeth nausea toxic placebo allergy cell gene""")
_HEALTH_STEMS = frozenset(map(stem, _HEALTH_WORDS))
_MEDICAL_ENDINGS = ("itis", "osis", "emia", "pathy", "algia", "oma", "mab", "statin", "cillin")
_FEWEST_WORDS = 3


def makes_a_claim(sentence: Sentence) -> bool:
    """Whether it asserts a link, an effect or a result."""
    tokens = tokens_of(sentence.bare)
    if sentence.kind == "note" or len(tokens) < _FEWEST_WORDS or tokens[-1] == "?":
        return False
    text, said = " ".join(tokens), without_attribution(sentence.bare)
    if magnitudes_in(sentence.bare) or _SHARE_OF_PEOPLE.search(text):
        return True
    reports = _REPORTS_A_FINDING.search(text)
    if _ABOUT_THE_RESEARCH.search(text) and not (reports and "that" in reports[0]):
        return False
    if reports:
        return True
    if _METHOD.search(text):
        return False
    is_title = sentence.kind == "heading" and len(tokens) < 2 * _FEWEST_WORDS
    changes = any(word in DIRECTION_OF and word.endswith(("ed", "ell", "ose")) for word in said)
    strength = strength_of(sentence.bare)
    return strength.endswith("causal") if is_title else changes or strength != "none"


def is_about_health(text: str, content: Content) -> bool:
    tokens, lexicon = tokens_of(text), lexicon_of(content.synonyms)
    return bool(
        any(stem(word) in _HEALTH_STEMS or word.endswith(_MEDICAL_ENDINGS) for word in tokens)
        or lexicon.fields_in(lexicon.keys(tokens))
        or any(content.vocabulary.condition_index.values_in(words(text)))
        or any(one.ingredient for one in content.vocabulary.ingredient_index.values_in(words(text)))
    )
