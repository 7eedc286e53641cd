"""Saying that something works, is to blame, is certain or is the best."""

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.literature.gate.cues.acts import act_in
from evidence_atlas.literature.gate.cues.stance import first_asserted, is_asserted

_WORKS = any_of(
    r"works|worked|does work|will work",
    r"(?<!-)help(?:s|ed)?(?! (?:to )?(?:researchers"
    r"|scientists|predict|explain|understand|identify|rule out|show|describe|clarify))",
    r"benefits (?:patients|people)",
    r"(?:is|are|was|were|be|proved?) (?:an? )?(?:\w+ly |very |safe and |safe, )?"
    r"(?:effective|efficacious|beneficial|successful|helpful|good for|the answer|a remedy)",
    r"(?<!who )(?:can be|is|are) (?:\w+ly )?(?:treated|managed|controlled|beaten|overcome"
    r"|reversed) (?:with|by)",
    r"(?:recover|heal|improve|(?:get|feel|do|sleep) better)s? (?:\w+ )?"
    r"(?:when|if|once|after|with|on)",
    r"an effective|successfully treat\w+|treats|heals|healed|fixes|does the (?:job|trick)"
    r"|gets? rid of",
    r"(?:made|makes) (?:\w+ ){1,2}(?:better|well)|thanks to|brings? relief",
    r"(?:treatable|curable|reversible|preventable) (?:with|by)|responds? (?:well|\w+ly) to",
    r"(?:is|was|are|were) (?:enough|sufficient|all it t\w+) to (?!detect|show|say|test|compare)\w+",
)
_CERTAIN = any_of(
    r"prove[sdn]?|proof|cure[sd]?|curing|guarantee[sd]?|beyond (?:any |all |reasonable )?doubt",
    r"definitely|undoubtedly|miracle",
)
_BLAMES = any_of(
    r"to blame|the (?:root |main |real )?(?:cause|reason|culprit)|(?:stems?|results?|arises?) from",
    r"(?:is|are|was|were) (?:\w+ly )?(?:due to|down to|behind|responsible for|the result of)",
    r"(?<=\w )because(?! (?:it|this|there|they|we|no|only|few"
    r"|the (?:study|trial|authors|groups?|paper)))",
    r"(?:is|was) (?:what|why)|accounts? for|explained by"
    r"|(?:can be )?(?:traced|attributed|put down) to",
    r"(?:makes?|made) (?:[\w-]+ ){1,3}(?:last|worse|harder|longer|sick|ill|weaker|more|less)",
    r"explains? why|(?:brings?|brought) (?:on|about)|gives? rise to|because of|as a result of"
    r"|owing to",
    r"(?:origins?|roots?|source|explanation) (?:\w+ ){0,5}(?:lies?|is)|comes? from|sets? off",
    r"(?:discover|show|reveal|found|uncover|identif)\w* (?:out )?why",
    r"(?:leaves?|left) (?:people|patients|them|many) (?:with|unable)|a (?:\w+ )?consequence of",
)
_RANKS = any_of(
    r"(?:best|top|leading|safest|worst|strongest|number one|first-choice"
    r"|most (?:effective|promising"
    r"|reliable|important|convincing|trustworthy)) (?:\w+ )?(?:treatments?|therap(?:y|ies)|options?"
    r"|choices?|drugs?|supplements?|stud(?:y|ies)|trials?|papers?|evidence|remed(?:y|ies))",
    r"(?:(?:high|low|poor|good|top)[ -]quality|excellent|landmark|groundbreaking|flawed|shoddy|weak"
    r"|rigorous|important|impressive|well-designed|poorly designed|bad|good) (?:\w+ )?"
    r"(?:study|trial|paper|review|research)",
    r"(?:study|trial|paper) (?:is|was) (?:\w+ly |very )?(?:excellent|flawed|weak|poor|trustworthy)",
    r"breakthrough(?! infection| covid| case)|game[ -]changer"
    r"|(?:than|beats|outperforms) (?:any|all|every) other",
    r"rank(?:s|ed) (?:first|highest|above|top)",
)

_TREATMENT = (
    r"treatment|therapy|drug|medicine|medication|supplement(?:ation)?|pill|programme|program|diet"
    r"|rehabilitation|pacing|vaccine|remedy|[a-z]{3,}"
    r"(?:mab|vir|one|azole|statin|cillin|mycin|formin)"
)
_NAMED_TREATMENT = regex(rf"\b(?:{_TREATMENT})s?\b(?<!everyone)(?<!anyone)(?<!someone)(?<!hormone)")
# A treatment that is the subject of any other verb is being said to do something.
_DOES_NOTHING = regex(
    r"(?:was|were|had|lasted|took|began|ended|involved|included|consisted|contained|ran|may|might"
    r"|could|seem\w*|appear\w*|and|or|of|in|for|with|plus|groups?|arms?|levels?|users|use|intake"
    r"|(?:is|are|has been|have been) (?:\w+ly |often |not |sometimes )?"
    r"(?:used|given|sold|taken|studied|tested"
    r"|linked|associated|found in|made|a (?:kind|type|form|mineral|vitamin|drug|hormone"
    r"|substance)))\b"
    r"|[^a-z]|$"
)
_LONGEST_SUBJECT = 5
_NOT_IN_A_SUBJECT = word_set(
    "it they we on with in who given its after before no got took was were study"
)
_VERB = regex(
    r"(?:[a-z]+ly )?(?:[a-z]+(?:s|ed)|can|will|did|made|got|kept|put|cut|gave|let|beat)\b"
)
_PAST_REPORT = regex(r"^\w+ (?:was|were|had)\b")
_BENEFIT = any_of(
    r"benefits?|efficacy|effectiveness|success(?:ful)?|relief|recovery|useful|valuable|worthwhile",
    r"powerful|potent|hope|good news|better|improved?|respond(?:s|ed)? well|real difference",
)
_MAKES_IT_A_CLAIM = any_of(
    r"is|are|will|because|as a result|thanks|due to|demonstrated|shown|established|confirmed",
    r"a success",
)
_ONLY_REPORTS = any_of(r"link\w*|associated|about|unclear|unknown|whether|research|means|covers")


def efficacy_in(lower: str, treatments_end_at: list[int]) -> str | None:
    """`treatments_end_at`: where each name that the caller knows for a treatment ends."""
    if found := first_asserted(_WORKS, lower):
        return found
    named = [one.end() for one in _NAMED_TREATMENT.finditer(lower)]
    ends = sorted({*treatments_end_at, *named})
    if not ends or _ONLY_REPORTS.search(lower):
        return None
    if _MAKES_IT_A_CLAIM.search(lower) and (benefit := first_asserted(_BENEFIT, lower)):
        return benefit
    return _acts(lower, max(end for end in ends if end - ends[0] < 16))


def certainty_in(lower: str) -> str | None:
    return first_asserted(_CERTAIN, lower)


def blame_in(lower: str) -> str | None:
    return first_asserted(_BLAMES, lower) or act_in(lower)


def ranking_in(lower: str) -> str | None:
    return first_asserted(_RANKS, lower)


def _acts(lower: str, end: int) -> str | None:
    """The words after a treatment that opens its sentence, if they say what it does."""
    before, rest = lower[:end].split(), lower[end + 1 :]
    opens = (
        len(before) <= _LONGEST_SUBJECT
        and _NOT_IN_A_SUBJECT.isdisjoint(before)
        and ":" not in lower[:end]
    )
    if not opens or lower[end : end + 1] != " " or _DOES_NOTHING.match(rest):
        return None
    is_verb = _VERB.match(rest) and not _PAST_REPORT.search(rest)
    return (
        " ".join(rest.split()[:2]) if is_verb and is_asserted(lower, end + len(rest) // 2) else None
    )
