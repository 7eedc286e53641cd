"""Speaking of a result as settled. Only a preprint's draft is asked about this."""

from itertools import takewhile

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.literature.gate.cues.acts import DESCRIBES, THE_STUDY, has_a_verb
from evidence_atlas.literature.gate.cues.stance import (
    clauses_of,
    first_asserted,
    is_cautious,
    is_disclaimed,
)
from evidence_atlas.wording.tokens import AUXILIARIES, DETERMINERS, PREPOSITIONS

# "An established questionnaire" and "confirmed infection" say nothing of the result.
_OF_A_METHOD = (
    r"(?! (?:[\w-]+ )?(?:questionnaire|scale|tool|measure|test|method|criteri|instrument|case"
    r"|infection|diagnos|covid|sars)| by (?:pcr|an? (?:\w+ )?test))"
)
_SETTLED = any_of(
    rf"(?:confirm|validat|verifi|establish)(?:s|es|ed){_OF_A_METHOD}",
    r"prove[sdn]?|proof|settl(?:e[sd]?|ing)|certainty|(?:experts|scientists|all) agree|correct",
    r"conclusive(?:ly)?|(?<!what )(?:now|we|scientists|researchers|doctors) (?:now )?knows?",
    r"now (?:known|clear)|for (?:certain|sure|good)|(?:is|are|be|now|\w+ly) certain|facts?",
    r"gospel|textbook|official(?:ly)?|known that|consensus(?! criteria| definition)",
    r"peer[ -]reviewed|once and for all|(?:strong|clear|robust|hard) evidence|accepted",
    r"(?:clearly|firmly) (?:show|demonstrat)\w+|demonstrates|(?:final|last) word",
    rf"(?:can|to) (?:be )?rel(?:y|ied)|reliable{_OF_A_METHOD}",
    r"(?:passed|after|through|underwent|survived) (?:\w+ ){0,2}(?:review|scrutiny)",
    r"(?:have|has|been|was) (?:\w+ly )?reviewed",
    r"overwhelming|compelling|convincing|decisive\w*|beyond (?!the|\d)\w+|truth",
    r"(?:un|in|ir)(?:deni|disput|question|controvert|refut|argu|contest|assail|mistak)[ai]bl[ey]",
    r"trust(?:ed|worthy)?|sure|confident\w*|vetted|checked|scrutini[sz]ed|refereed|endorsed|approved",
    r"(?:is|are) (?:now |very |quite )?(?:clear|real|true|closed|final|sound|robust)",
    r"solid|watertight|airtight|ironclad|firm(?:ly)?|reviewers|this published",
    r"(?:nobody|no one) (?:can|could|doubts|disputes)",
    r"journal|to rest|unequivocal\w*|certainly|definit(?:e|ive)(?:ly)?|finally|at last",
)
_DOUBT = (
    r"(?:doubts?|questions?|uncertainty|debate|argument|dispute|controversy|mystery|puzzle"
    r"|speculation|guesswork|sceptics|skeptics)"
)
_NO_DOUBT = any_of(
    rf"(?:no|little|without|any|all|removes?|ends?|not in) (?:\w+ ){{0,3}}{_DOUBT}",
    r"no (?:\w+ ){0,2}(?:research|stud(?:y|ies)|evidence|confirmation) "
    r"(?:is|are) (?:need|requir)ed",
    r"no need (?:for|to)|(?:need|require)s? no|(?:does|do) not (?:need|require)|no longer",
    r"(?:cannot|not|never|unlikely to|nothing (?:will|can)) (?:be |going to )?"
    r"(?:denied|doubted|disputed|questioned|overturn\w*|challenged|wrong)|will not change",
    rf"(?:clos|resolv|answer|solv|silenc|dispel|decid)(?:e?s|ed) (?:\w+ ){{0,3}}{_DOUBT}",
)
# Whatever is flatly said of the state of knowledge counts, unless it is a word of caution.
_VERDICT = any_of(
    rf"(?:{_DOUBT}|matter|case|issue|science|evidence|results?|findings?|link|conclusions?|answer"
    r"|verdict|jury)(?: (?:of|on|about|over) (?:[\w/-]+ ){0,3}[\w/-]+)? (?:is|are|ha(?:s|ve) been) "
    r"(?!(?:\w+ ){0,2}(?:based|from|similar|new|consistent|in line|reported"
    r"|specific|relevant|important|indirect|early|hard|difficult)\b)\w+"
)
_KNOWLEDGE = "|".join(sorted(THE_STUDY | word_set("science link conclusion numbers jury verdict")))
_STUDY_DOES = regex(
    rf"^(?:(?:(?:the|this|these|their|its) (?:\w+ )??)?(?:{_KNOWLEDGE})|this(?= \w+s )) "
    r"(?P<auxiliary>(?:has|have|will|can) (?:now |be )?)?(?P<verb>[a-z]+)(?P<rest>.*)"
)
_NO_VERB = THE_STUDY | AUXILIARIES | PREPOSITIONS | DETERMINERS | word_set("also only and")
_MODEST = DESCRIBES | word_set("""
    took gave drew came made chose kept built split hint raise give come agree fit write think
    believe put sets touches reviews starting view propose argue conclude increases informs
    inform guide hints raises gives proposes outlines presents draws comes analyses analyzes
    argues concludes builds fits agrees extends summarises summarizes proposed posted""")
_SAYS_SO = regex(r"\bauthors (?:\w+ )?(?:say|said|report|argue|claim|believe|suggest|describe)")


def settling_in(lower: str) -> str | None:
    found = _NO_DOUBT.search(lower)
    if found and not is_disclaimed(lower, found.start()):
        return found[0]
    flat = (one for one in clauses_of(lower) if not (is_cautious(one) or _SAYS_SO.search(one)))
    return next(filter(None, map(_settles, flat)), None)


def _settles(clause: str) -> str | None:
    if found := _VERDICT.search(clause):
        return found[0]
    return _grand_verb(clause) or first_asserted(_SETTLED, clause)


def _grand_verb(clause: str) -> str | None:
    """An unreviewed study reports, describes or suggests. It does nothing grander."""
    does = _STUDY_DOES.search(clause)
    if not does or does["verb"] in _MODEST or does["verb"] in _NO_VERB:
        return None
    # With no auxiliary it may be the past, which only narrates, or a noun: "study visits were".
    following = takewhile(lambda word: word not in DETERMINERS, words(does["rest"])[:3])
    is_present = not has_a_verb([does["verb"], *following])
    return does["verb"] if does["auxiliary"] or is_present else None
