"""Saying that one thing acts on another, in whatever words.

There is no end to the verbs that claim an effect, but those that only describe are few. So a
clause counts unless its subject is a person or the study, or its verb is known to describe.
"""

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.base.verbs import inflections
from evidence_atlas.literature.gate.cues.stance import clauses_of, is_cautious
from evidence_atlas.wording.tokens import AUXILIARIES, DETERMINERS, PREPOSITIONS

_DESCRIBING = word_set("""
    show report describe include involve cover contain consist mean refer suggest indicate
    point reveal predict track match mirror resemble reflect accompany follow precede
    correlate link associate relate differ vary range remain stay persist last continue occur
    appear seem tend emerge become look measure assess test record compare examine study use
    need require receive experience score provide offer add support share overlap lack exist
    exceed reach average apply matter depend rely represent identify detect capture collect
    list note say ask rank present call name rate feature affect start end return warrant
    deserve merit highlight focus aim help top try seek adjust gather explore investigate
    evaluate estimate discuss""")
DESCRIBES = (
    _DESCRIBING
    | {form for verb in _DESCRIBING for form in inflections(verb)}
    | word_set(
        "found find finds said saw seen became began fell rose ran referred occurred meant topped"
    )
)
THE_STUDY = word_set("""
    study studies trial trials paper preprint review research work analysis analyses survey data
    result results finding findings evidence author authors researcher researchers team
    scientists investigators experts""")
_ITS_METHODS = word_set("""
    design sample size method methods approach model models questionnaire questionnaires test
    tests scans interviews bias chance randomisation randomization blinding follow lack absence
    reliance recruitment criteria definition group groups""")
_PEOPLE = word_set("""
    it they we he she people person patient patients participants adults children women men
    volunteers respondents survivors controls those most many some few half others everyone
    doctors nurses clinicians individuals who""")
_CANNOT_ACT = THE_STUDY | _ITS_METHODS | _PEOPLE
_IRREGULAR = word_set("""
    took made got kept put cut gave let beat brought left set threw drove broke wore held sent
    paid did won shut hit hurt led""")
_ARTICLES = word_set("a an the your our their")
_JOINING = word_set("and or that which who when while where because")
_PARTICLES = word_set("up down off out away back")
_ASIDE = regex(r", (?:which|who|an?|such as) [^,]{1,120},| \([^()]{0,120}\)")
_LEAD_IN = regex(
    r"^(?:.{0,80}\b(?:show|found|find|mean|reveal|determine|discover)\w* that "
    r"|(?:\w+ly|(?:in|by|after|over|with|for|among|during|however)\b[^,]{0,60}), )"
)
_LABEL = regex(r"\w+(?: \w+)?: ")
_WORD = regex(r"[\w/'’-]+")
_LONGEST_SUBJECT = 6


def act_in(lower: str) -> str | None:
    """The verb by which something is flatly said to act, with the word after it."""
    if _LABEL.match(lower):  # What follows "Population:" has no verb.
        return None
    for clause in clauses_of(_ASIDE.sub("", lower)):
        if not is_cautious(clause) and (act := _act(_WORD.findall(_LEAD_IN.sub("", clause)))):
            return act
    return None


def _act(tokens: list[str]) -> str | None:
    if tokens and tokens[0].isdigit():  # What is counted is those who took part.
        return None
    tokens = _without_has(tokens)
    verbs = []
    for at, word in enumerate(tokens[: _LONGEST_SUBJECT + 1]):
        if word in AUXILIARIES or word in DESCRIBES or word in _CANNOT_ACT:
            break
        if 0 < at < len(tokens) - 1 and _is_transitive(*tokens[at - 1 : at + 2]):
            verbs.append(at)
    for at in verbs:
        # "Blood markers stayed high": a plural is no verb if the clause has a likelier one.
        rest = tokens[at + 1 :]
        if rest[0] in DETERMINERS or rest[0] in _PARTICLES or not has_a_verb(rest):
            return f"{tokens[at]} {rest[0]}"
    return None


def _without_has(tokens: list[str]) -> list[str]:
    """ "Has cut deaths" is read as "cut deaths"."""
    following = [*tokens[1:], ""]
    return [
        word
        for word, after in zip(tokens, following, strict=False)
        if not (word == "has" and (after.endswith("ed") or after in _IRREGULAR))
    ]


def _is_transitive(before: str, word: str, after: str) -> bool:
    if before in DETERMINERS or before in PREPOSITIONS:
        return False
    if not word.isalpha() or word in PREPOSITIONS or word in _JOINING:
        return False
    if before.endswith("s") and after in _ARTICLES:  # "Clots starve the muscles."
        return not word.endswith("ing")
    is_inflected = word.endswith(("s", "ed")) and not word.endswith(("ss", "us", "is"))
    has_object = after.isalpha() and after not in PREPOSITIONS and after not in _JOINING
    is_adverb = after.endswith(("ly", "er", "est")) or after in ("again", "too")
    return (is_inflected or word in _IRREGULAR) and has_object and not is_adverb


def has_a_verb(tokens: list[str]) -> bool:
    return any(word in AUXILIARIES or word in DESCRIBES or word.endswith("ed") for word in tokens)
