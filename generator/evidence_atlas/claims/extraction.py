"""Which sentences are health claims."""

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.claims.sentences import Sentence
from evidence_atlas.content import Content
from evidence_atlas.wording.clauses import without_attribution
from evidence_atlas.wording.magnitude import magnitudes_in
from evidence_atlas.wording.polarity import DIRECTION_OF
from evidence_atlas.wording.strength import wording_of
from evidence_atlas.wording.terms import lexicon_of, stem
from evidence_atlas.wording.tokens import MODALS, tokens_of

_TEAM = r"(?:researchers|scientists|team|study|trial|they|we|authors|colleagues)"
_FINDS = (
    r"(?:f(?:ou|i)nds?|show(?:s|ed|n)?|reveal(?:s|ed)?|discovered|suggest(?:s|ed)?|conclude[sd]?"
    r"|demonstrate[sd]?|indicate[sd]?|confirm(?:s|ed)?|observed?|report(?:s|ed)?)"
)
_PEOPLE = r"(?:participants|patients|people|volunteers|women|men|children|adults|those|them)"
_REMEDIES = r"(?:treatments?|therap\w+|drugs?|approaches|strategies|ways?|vaccines?|medicines?)"

_REPORTS_A_FINDING = any_of(
    rf"{_FINDS} (?:\w+ )?(?:that|no)",
    rf"{_TEAM} (?:also |have |has )?(?:found|finds)(?! a (?:\w+ )?way)",
)
_STATES_A_RESULT = any_of(
    r"(?:leading|main|most common) causes? of",
    r"no (?:\w+ )?(?:differences?|effect|benefit|link|change|evidence|better)|did not \w+",
    r"(?:is|are|was|were|proved?) (?:\w+ )?(?:safe|unsafe|effective|ineffective|toxic|harmless)",
    r"(?:is|are|was|were) (?:good|bad) for|as (?:effective|good) as|work(?:s|ed) (?:for|against)",
    rf"(?:{_PEOPLE}|group|mice|rats) (?:\S+ ){{0,8}}(?:lost|gained|lived|scored|slept)"
    r" (?:\S+ ){0,3}\d+",
    r"percent (?:\S+ ){0,12}(?:compared|versus|vs|against) (?:\S+ ){0,4}percent",
    r"(?:have|has) (?:risen|fallen|grown)|(?:is|are) (?:rising|falling)",
)
_SHARE_OF_PEOPLE = any_of(
    rf"(?:half|thirds?|quarters?|fifths?|percent|\w+ in \w+) of (?:\w+ ){{0,2}}{_PEOPLE}"
    r" (?:\S+ ){0,8}(?:had|reported|developed|experienced|died|recovered|felt|saw|lost|suffered"
    r"|got|slept|improved|responded)"
)
# About the research rather than about health: its worth, its future, its limits.
_COMMENTARY = any_of(
    r"(?:further|more|future|larger|additional) (?:\w+ ){0,2}(?:research|studies|trials|work)",
    rf"(?:{_TEAM}|he|she|experts) (?:now |also )?(?:hopes?|plans?|wants?|needs?)|next steps?",
    r"paves? the way|sheds? (?:\w+ )?light|opens? (?:\w+ ){0,3}(?:door|way|avenues?)",
    r"(?:our|better|new|deeper|greater|to) (?:understand(?:ing)?|knowledge|insights?)",
    r"insights? into|implications|too early to|limitations?|(?:funded|supported) (?:in part )?by",
    rf"(?:lead\w* to|develop\w*(?: of)?|design\w*(?: of)?|targets? for) (?:\w+ ){{0,4}}{_REMEDIES}",
    r"not (?:\w+ )?(?:prove|establish|show cause|necessarily)",
    r"(?:is|are|remains?) (?:\w+ ){0,2}(?:unclear|unknown|understood|a mystery)|little is known",
    r"(?:talk|speak) to (?:your|their|a) (?:doctor|gp)|should (?:be|not|consider|consult)",
    r"if (?:\S+ ){2,30}(?:would|could)|might (?:also )?consider",
    r"(?:is|are|was) (?:\w+ )?(?:exciting|encouraging|surprising)|made possible|hailed",
    r"(?:is|was|being) the first (?:\w+ ){0,3}(?:study|trial|designed|of its kind)",
    r"adds? (?:\w+ )?weight to|(?:build|paint)s? an? (?:\w+ )?picture",
    r"if (?:scientists|researchers|we) could",
)
_METHOD = any_of(
    r"^it (?:focused|involved|looked|included|followed)",
    r"whether|randomly|randomi[sz]ed to|were (?:asked|assigned|recruited|given|divided|enrolled)",
    rf"(?:{_TEAM}|work|paper) (?:\w+ ){{0,2}}?(?:analy[sz]ed?|examined?|looked|recruited|enrolled"
    r"|followed|tracked|included|involved|used?|measured|compared|tested|asked|studied|focused"
    r"|investigate[sd]?|assessed|evaluated|gave|collected|surveyed|monitored|checked|relied"
    r"|conducted|carried out|describes?|created|bred|sought|set out|wanted|aim(?:s|ed)?)",
    r"^to (?:test|examine|find out|see|determine)|(?:is|was|be) (?:published|found) in",
)
_HEALTH_WORDS = word_set("""
    health healthy disease illness ill sick patient symptom treatment therapy drug medicine
    medication medical pill dose supplement vitamin diet nutrition death die died dying mortality
    survival lifespan longevity infection virus bacteria vaccine immune inflammation blood brain
    lung liver kidney gut skin muscle tumour pain fatigue disorder syndrome injury surgery hospital
    clinical cholesterol hormone exercise smoking alcohol cure fever flu covid ageing wound
    eyesight dental teeth nausea toxic placebo allergy gene""")
_HEALTH_STEMS = frozenset(map(stem, _HEALTH_WORDS))
_MEDICAL_ENDINGS = ("itis", "osis", "emia", "algia", "noma", "mab", "statin", "cillin")
_OPENS_A_GUIDE = word_set("how what why when")
_FEWEST_WORDS = 3
_LONGEST_LABEL = 8


def makes_a_claim(sentence: Sentence) -> bool:
    """Whether it asserts a link, an effect or a result."""
    tokens = tokens_of(sentence.bare)
    if sentence.kind == "note" or len(tokens) < _FEWEST_WORDS or tokens[-1] in "?:":
        return False
    text = " ".join(tokens)
    if magnitudes_in(sentence.bare) or _SHARE_OF_PEOPLE.search(text):
        return True
    if _COMMENTARY.search(text) and not (sentence.kind == "headline" or _has_found(text)):
        return False
    if _REPORTS_A_FINDING.search(text):
        return True
    if _METHOD.search(text) and not sentence.cites:
        return False
    wording = wording_of(sentence.bare)
    if sentence.kind == "heading" and len(tokens) <= _LONGEST_LABEL:
        return wording.strength.endswith("causal") and not wording.cue.endswith((" of", " on"))
    said = without_attribution(sentence.bare)
    if sentence.kind == "headline" and any(word in DIRECTION_OF or word in MODALS for word in said):
        return said[0] not in _OPENS_A_GUIDE
    changed = any(word in DIRECTION_OF and word.endswith(("ed", "ell", "ose")) for word in said)
    return changed or wording.strength != "none" or bool(_STATES_A_RESULT.search(text))


def is_about_health(text: str, content: Content) -> bool:
    tokens, lexicon, vocabulary = tokens_of(text), lexicon_of(content.synonyms), content.vocabulary
    return bool(
        any(stem(word) in _HEALTH_STEMS or word.endswith(_MEDICAL_ENDINGS) for word in tokens)
        or lexicon.fields_in(lexicon.keys(tokens))
        or any(vocabulary.condition_index.values_in(words(text)))
        or any(one.ingredient for one in vocabulary.ingredient_index.values_in(words(text)))
    )


def _has_found(text: str) -> bool:
    """A finding comes before any commentary in the sentence."""
    finding, commentary = _REPORTS_A_FINDING.search(text), _COMMENTARY.search(text)
    return bool(finding and commentary and commentary.start() > finding.end() + 30)
