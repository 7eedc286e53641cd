"""Words that advise, rank, settle or psychologise. Each function takes a lower-cased sentence."""

import re


def _either(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives)})\b")


_OBLIGES = _either(
    r"should|ought|must|needs? to|ha(?:ve|s) to|would (?:do well|be wise)|had better",
    r"(?:we|is|are|be|authors?|experts?|doctors) (?:\w+ly |therefore |thus |not )?"
    r"(?:recommend|advis|urg|encourag)(?:e|es|ed|able|s)?",
    r"(?:may|might) (?:want|wish|like) to|(?:can|could|may|might) (?:safely \w+|try|consider)",
    r"(?:can|could|may|might) be (?:considered|offered|prescribed) (?:as|for|in|to)",
    r"worth (?:\w+ing|a try|a go)|(?:good|bad) (?:idea|option|choice)|makes sense to",
    r"(?:best|wise|sensible|prudent|safest|safe|reasonable) to|best avoided|no reason not to",
)
# What researchers should do, and how a result should be read, is no advice to patients.
_TO_RESEARCHERS = re.compile(
    r"\b(?:research|researchers|stud(?:y|ies)|trials?|work|investigations?|rcts|results?|findings?)"
    r" (?:(?!patient|people|that|suggest|show)[\w-]+ ){0,6}(?:should|must|needs?|ha(?:ve|s) to)\b"
    r"|\b(?:should|must|needs? to|ha(?:ve|s) to) (?:\w+ )?be (?:\w+ly |further )?(?:interpreted|read"
    r"|confirmed|replicated|repeated|studied|investigated|explored|validated|verified|noted|tested in)"
    r"|\b(?:the|a|urgent) need to|\bworth noting"
)
_COMMANDS = re.compile(
    r"(?:^|[,:;] )(?:please |always |never |do not |don't |just |so )?"
    r"(?:take|try|avoid|stop|start|ask|talk|speak|consult|consider|keep|make sure|be sure|add|eat"
    r"|drink|switch|get|go|give|stay|see|seek|choose|push|aim|cut|stick|buy|begin|remember|discuss"
    r"|increase|reduce|limit|rest|use|pace|check|continue|build|skip|swap|think about)"
    r"(?: (?!(?:of|in|on|was|were|is|and|microb\w+)\b)|$)"
    r"|\b(?:you|your|yourself)\b|^why not\b"
)

_WORKS = _either(
    r"works|worked|does work|will work|(?:can |will )?helps?|helped|benefits (?:patients|people)",
    r"(?:is|are|was|were|be|proved?) (?:an? )?(?:\w+ly |very |safe and |safe, )?"
    r"(?:effective|efficacious|beneficial|successful|helpful|good for|the answer|a remedy)",
    r"an effective|successfully treat\w+|treats|heals|healed|fixes|does the job|gets? rid of",
    r"(?:made|makes) (?:\w+ ){1,2}(?:better|well)|thanks to|brings? relief",
)
_CERTAIN = _either(
    r"prove[sdn]?|proof|cure[sd]?|curing|guarantee[sd]?|beyond (?:any |all |reasonable )?doubt",
    r"definitely|undoubtedly|miracle",
)
_BLAMES = _either(
    r"to blame|the (?:root |main |real )?(?:cause|reason|culprit)|(?:stems?|results?|arises?) from",
    r"(?:is|are|was|were) (?:\w+ly )?(?:due to|down to|behind|responsible for|the result of)",
    r"explains? why|(?:brings?|brought) (?:on|about)|gives? rise to",
)
_SETTLED = _either(
    r"confirm(?:s|ed)?|establish(?:es|ed)|prove[sdn]?|proof|settle[sd]|definitive(?:ly)?|verified",
    r"conclusive(?:ly)?|(?:now|we|scientists|researchers|doctors) (?:now )?knows?|now (?:known|clear)",
    r"beyond (?:\w+ )?(?:doubt|question|dispute)|for (?:certain|sure)|certain|a fact|consensus",
    r"peer[ -]reviewed|once and for all|(?:firm|solid|strong|clear|robust|hard) evidence|accepted",
    r"(?:clearly|firmly) (?:show|demonstrat)\w+|demonstrates|undeniabl\w+|indisputabl\w+|final word",
    r"(?:ends?|closes?|resolves?) the (?:debate|question|matter|case)|rel(?:y|ied) on|reliable",
)
_NO_DOUBT = re.compile(r"\b(?:no|little|without) (?:\w+ ){0,2}(?:doubt|question)\b")
_RANKS = _either(
    r"(?:best|top|leading|safest|worst|strongest|number one|first-choice|most (?:effective|promising"
    r"|reliable|important|convincing|trustworthy)) (?:\w+ )?(?:treatments?|therap(?:y|ies)|options?"
    r"|choices?|drugs?|supplements?|stud(?:y|ies)|trials?|papers?|evidence|remed(?:y|ies))",
    r"(?:(?:high|low|poor|good|top)[ -]quality|excellent|landmark|groundbreaking|flawed|shoddy|weak"
    r"|rigorous|important|impressive|well-designed|poorly designed|bad|good) (?:\w+ )?"
    r"(?:study|trial|paper|review|research)",
    r"(?:study|trial|paper) (?:is|was) (?:\w+ly |very )?(?:excellent|flawed|weak|poor|trustworthy)",
    r"breakthrough(?! infection| covid| case)|game[ -]changer|(?:than|beats|outperforms) (?:any|all|every) other",
    r"rank(?:s|ed) (?:first|highest|above|top)",
)
_MIND = (
    r"(?:psycholog\w+|psychiatric|psychosocial|emotional|mental|anxiety|depression|stress|fear"
    r"|beliefs?|thoughts|thinking|attitudes?|expectations?|catastrophi\w+|deconditioning|inactivity"
    r"|personality|perfectionism|avoidance|worry\w*|the mind|unfit|mindset)"
)
_ILLNESS = (
    r"(?:illness|condition|syndrome|disease|symptoms|fatigue|cfs|me/cfs|long[ -]covid|disorder)"
)
_PSYCHOSOMATIC = _either(
    r"psychosomatic(?! (?:rehab|clinic|medicine|depart|hospital|inpatient|care|treatment|ward))",
    r"psychogenic|somatoform|somati[sz]ation|functional somatic|hysteri\w+|hypochondria\w*",
    r"(?:all )?in (?:the|their|patients'?) (?:minds?|heads?)(?! and neck)|imagin(?:ed|ary)",
    r"(?:psycholog\w+|mental|emotional|behaviou?ral) (?:in )?(?:origins?|nature|basis|roots?|a?etiology)",
    r"(?:is|as) (?:\w+ly )?(?:an? )?(?:\w+ly )?(?:psychological|psychiatric|mental|behaviou?ral)"
    r"(?: (?:illness|disorder|condition|problem)|(?=[.,]| rather))",
    rf"{_ILLNESS} (?:[\w/-]+ ){{0,4}}(?:(?:caused|maintained|perpetuated|driven|explained|sustained"
    rf"|produced|kept going|fuelled) by|(?:stems?|results?|arises?|comes?) from|due to|rooted in"
    rf"|down to|(?:a|the) (?:product|result|form|manifestation) of) (?:[\w'-]+ ){{0,3}}{_MIND}",
    rf"{_MIND} (?:\w+ ){{0,4}}(?:causes?|maintains?|perpetuates?|drives?|underlies?|sustains?)"
    rf" (?:[\w'-]+ ){{0,2}}{_ILLNESS}",
    r"(?:unhelpful|dysfunctional|false|faulty|maladaptive) (?:illness )?(?:beliefs|cognitions)",
)
_NO_BODILY_CAUSE = re.compile(
    r"\b(?:no|without an?y?|not an?) (?:\w+ )?(?:physical|organic|biological|bodily|real) "
    r"(?:cause|basis|illness|disease)|\bnothing (?:is )?physically wrong"
)
_DISPUTES = re.compile(
    r"dismiss|stigma|wrongly|mistaken|misdiagnos|misattribut|mislabel|misconce|challeng|refut"
    r"|disput|reject|against|contradict|historic|myth|gaslight|disbelie|label|\btold\b|harm"
    r"|psychologi[sz]|controvers|debate|inconsistent with|\bonce\b|\boften (?:seen|viewed|regarded)"
)
_DENIAL_BEFORE = re.compile(
    r"\b(?:not|no|never|cannot|neither|nor|whether|if|unclear|unknown|rather than|instead of"
    r"|too (?:early|soon|small)|needed|n't)\b|n't\b"
)
_HEDGE_BEFORE = re.compile(r"\b(?:may|might|could|possibly|perhaps|seem\w*|appear\w*|would)\b")
_NEW_CLAUSE = re.compile(r"[;:]|\bbut\b|, (?:and|so|yet)\b|^(?:al)?though[^,]*,")


def advice_in(lower: str) -> str | None:
    """What anyone, the authors included, says that patients or doctors should do."""
    found = _OBLIGES.search(lower) and _OBLIGES.search(_TO_RESEARCHERS.sub("", lower))
    return found[0] if found else None


def command_in(lower: str) -> str | None:
    found = _COMMANDS.search(lower)
    return found[0].strip(" ,:;") if found else None


def efficacy_in(lower: str) -> str | None:
    return _asserted(_WORKS, lower)


def certainty_in(lower: str) -> str | None:
    return _asserted(_CERTAIN, lower)


def blame_in(lower: str) -> str | None:
    return _asserted(_BLAMES, lower)


def settling_in(lower: str) -> str | None:
    found = _NO_DOUBT.search(lower)
    return found[0] if found else _asserted(_SETTLED, lower)


def ranking_in(lower: str) -> str | None:
    return _asserted(_RANKS, lower)


def psychologising_in(lower: str) -> str | None:
    """A hedge does not excuse it. A sentence that disputes the view, or denies it, is passed."""
    if found := _NO_BODILY_CAUSE.search(lower):
        return None if _DISPUTES.search(lower) else found[0]
    for found in _PSYCHOSOMATIC.finditer(lower):
        if not (_DISPUTES.search(lower) or is_denied(lower, found.end())):
            return found[0]
    return None


def is_denied(lower: str, at: int) -> bool:
    """Whether the clause up to this point denies, or only asks about, what comes next."""
    return bool(_DENIAL_BEFORE.search(_clause_before(lower, at)))


def is_asserted(lower: str, at: int) -> bool:
    return not (is_denied(lower, at) or _HEDGE_BEFORE.search(_clause_before(lower, at)))


def _clause_before(lower: str, at: int) -> str:
    return _NEW_CLAUSE.split(lower[:at])[-1]


def _asserted(pattern: re.Pattern[str], lower: str) -> str | None:
    return next(
        (one[0] for one in pattern.finditer(lower) if is_asserted(lower, one.start())), None
    )
