"""Ways of stating a cause that take more than one word. Patterns match tokens joined by spaces."""


def _up_to(count: int) -> str:
    """That many words or fewer."""
    return rf"(?:\w+ ){{0,{count}}}"


_IS = r"(?:is|are|was|were|be|been|becomes?|remains?)"
_ADVERB = r"(?:\w+ly )?"
_HAS = r"(?:ha(?:s|ve|d|ving)|exerts?)"
_GIVES = r"(?:offer(?:s|ed)?|provide[sd]?|gives?|gave|brings?|affords?|delivers?)"
_MAKES = r"(?:makes?|made(?! to)|making|leaves?|keeps?)"
_COMPARED = r"(?:more|less|worse|better|\w+ier|(?:fatt|smart|strong|weak|old|young|hard|slimm)er)"
_STATE = (
    "fat|away|at bay|sick|ill|look|feel|healthy|unable|happy|prone|vulnerable|resistant|thin|gain"
    "|lose|grow"
)
_BOON = (
    "protection|benefits?|relief|boost|chance|advantage|resistance|edge|improvements?"
    "|better (?:outcomes|results|survival|control)"
)
_CHANGED = (
    "prevented|avoided|reduced|improved|saved|cut|cured|reversed|halved|lowered|treated|eased"
    "|increased|suppressed|stopped|slowed|delayed|averted|boosted|controlled|restored|relieved"
)
_GOOD_OR_BAD = "beneficial|harmful|protective|detrimental|damaging"
_WEIGHTY = (
    rf"{_GOOD_OR_BAD}|negative|positive|lasting|devastating|shocking|dramatic|profound|toxic"
    "|deleterious|serious|health"
)
_EFFECTS = "(?:effects?|impacts?|consequences|influence)"
_JUDGED = "proves?|proved|found|more|most|and|not|percent"
_NEEDED = "key|secret|crucial|critical|vital|essential"
_ORIGIN = (
    r"(?:causes?|culprits?|drivers?|triggers?|contributors?|determinants?|(?<!risk )factor in)"
)
_ADVICE = (
    "eat|drink|take|give|get|ditch|avoid|try|walk|sleep|exercise|cut|stop|quit|go|keep|forget|step"
    "|stay"
)
_DISCOVERS = r"(?:finds?|found|discover\w*|identif\w+|pinpoint\w*|reveals?|uncover\w*)"
# "Deaths due to overdose" names a kind of death.
_NOT_A_TALLY = "".join(
    rf"(?<!{word} )" for word in ("death", "deaths", "mortality", "admissions", "visits")
)

_BRINGS_ABOUT = (
    r"(?:leads?|led|leading|contribut(?:es?|ed|ing)|translates?) (?:in)?to|adds? to",
    r"leads? (?:people|patients|children|women|men|us|you|them) to|(?:wreaks?|plays?) havoc",
    r"(?:breaks?|shuts?|slows?|brings?|wears?) down (?!in|on|by)(?=\w)",
    r"(?:switch(?:es)?|turns?) (?:off|on) (?=\w)|(?:goes|go) a long way",
    r"(?<!ly )(?:pushe[sd]|tip(?:s|ped)|puts?|forces?|drives?) (?:\w+ ){1,6}into",
    r"is (?:necessary|required) for|(?:is|are) determined (?:in|at|before)",
    r"(?<!\bthe )(?<!\ba )(?<!ed )(?<!test )result(?:s|ed|ing)? in|stems? from",
    r"gives? rise to|brings? (?:on|about)",
    rf"{_IS} {_up_to(2)}(?:due to|down to|attributable to|behind|(?:result|consequence) of)",
    r"(?<!doctors )(?<!those )responsible for",
    r"to blame|blamed?|root cause|(?:is|was|are|were) caused",
    rf"{_IS} {_up_to(3)}{_ORIGIN}|not (?:affected|impacted|influenced)|driven (?:\w+ ){{1,2}}by",
    rf"play(?:s|ed)? {_up_to(4)}(?:roles?|part)",
    rf"accounts? for {_up_to(4)}(?:effects?|link|differences?)",
    rf"(?:{_NEEDED}) (?:to|for|in) \w+ing|{_IS} (?:the )?(?:{_NEEDED}) (?:to|for|in)",
    r"(?:allows?|lets) (?:\w+ ){1,3}to|would not have (?:died|developed|occurred)",
    rf"{_DISCOVERS} {_up_to(3)}(?:causes?|cure|trigger)(?= of| for| behind|$)|(?:cause|cure) found",
    rf"(?:is|are|was|were) {_ADVERB}(?:{_CHANGED}) through",
    rf"accounts? for {_up_to(4)}of {_up_to(2)}(?:cases|deaths)",
    rf"(?:takes?|knocks?|shaves?) {_up_to(4)}years off",
    r"(?:piles?|packs?) on (?:the )?(?:pounds|weight)",
    rf"(?:puts?|places?) {_up_to(2)}(?:strain|stress) on|{_IS} (?:at the root of|a recipe for)",
    rf"sends? {_up_to(4)}(?:soaring|plummeting)|holds? the (?:key|secret) to|{_IS} the secret of",
    r"more harm than good|costs? (?:\w+ ){0,3}(?:lives|[mb]illions)",
    r"keeps? (?:\w+ ){1,2}from \w+ing",
    r"works? (?:as well as|better than|best)",
    r"shown in (?:\w+ ){1,4}to (?:reduce|lower|cut|prevent)",
    r"ha(?:s|ve) (?:\w+ ){1,2}causes|way of (?:prevent|treat|tackl|reduc|lower|revers|stopp)ing",
)
_HELPS_OR_HARMS = (
    rf"(?:{_IS}|{_JUDGED}) {_ADVERB}(?:(?:in)?effective|efficacious)",
    rf"{_IS} an? {_up_to(1)}effective|(?:in)?effective (?:in|at|for|against|as)|\w+ly effective",
    rf"(?:{_IS}|not) {_up_to(1)}(?:{_GOOD_OR_BAD}|healthier)|(?:{_GOOD_OR_BAD}) (?:for|to)",
    r"(?<!\bas )(?<!^)(?:good|bad) for|interfer(?:es?|ed) with",
    r"(?:best|good) (?:way|defen[cs]e)",
    r"(?:is|are|was|were|be|proves?|proved) (?:\w+ly |as )?successful (?:in|at)",
    r"(?:is|are) (?:an? )?(?:\w+ )?(?:barrier|danger|threat|boon) to|too (?:harmful|dangerous)",
    rf"{_IS} (?:dangerous|toxic) (?:to|for)|{_IS} (?:the|a) {_up_to(2)}reasons? (?:for|why)",
    rf"{_HAS} {_up_to(5)}(?:effects?|impacts?|influence|benefits?|consequences)(?<!side effects)",
    rf"{_GIVES} {_up_to(5)}(?:{_BOON})",
    rf"(?:shows?|showed|shown) (?:\w+ )?(?:benefits?|efficacy)|leaves? {_up_to(3)}(?:scars?|mark)",
    r"(?:do|does|did) (?:little|nothing|wonders) (?:for|to)|(?<=\w )key in \w+ing",
    rf"{_MAKES} (?!much )(?:\w+ ){{1,3}}(?:{_COMPARED}|{_STATE})",
    r"(?:makes?|keeps?|gives?) (?:you|us|people|them|your|children|women|men)|help you",
    rf"makes? {_up_to(2)}difference",
    rf"(?:puts?|putting|places?|leaves?) (?:\w+ ){{1,5}}(?:at {_up_to(3)}risk|in danger)",
    rf"(?:can|could|may|might|would) (?:have )?be(?:en)? {_ADVERB}(?:{_CHANGED})",
    rf"adds? {_up_to(4)}years|pays? off|tak(?:es?|ing) {_up_to(2)}toll|benefit(?:s|ed)? from",
    rf"no {_up_to(1)}(?:[ae]ffect|impact|benefit|bearing|influence)",
    r"(?:does|do|did) (?:not )?work|works(?! (?:at|in|for|with|as))|can be (?:lethal|deadly|fatal)",
    rf"^(?:{_ADVICE}) {_up_to(12)}to (?:live|reduce|cut|lower|beat|prevent|boost|lose|keep|avoid)",
)
STATED = "|".join((*_BRINGS_ABOUT, *_HELPS_OR_HARMS))

NAMED = "|".join(
    (
        r"(?<!^)because(?! it| the | we| this)|thanks to|as a (?:direct )?(?:result|consequence)",
        rf"{_NOT_A_TALLY}due to",
        rf"(?<!about the )(?:{_WEIGHTY}) {_EFFECTS} (?:of|on|that|can)",
        r"(?<!side )(?<!adverse )(?:impacts?|effects?) (?:of|on|that)|impact \w+ (?:has|have)",
        r"benefits? of|protection against|(?<!\ball )causes? (?:of|for|behind)(?! death| concern)",
        r"(?:by|in|at|thereby|,) (?:reduc|prevent|improv|lower|cutt|boost|rais)ing",
        r"(?<!cancer )(?<!disease )causing|role (?:of|for) (?:\w+ ){1,5}in",
    )
)
"""A cause that is mentioned rather than stated."""

# "Raises hopes", "adds to the evidence", "helps doctors predict": nothing in a body is changed.
ONLY_KNOWLEDGE = (
    rf"{_up_to(3)}(?:hopes?|questions?|prospects?|concerns?|doubts?|calls|awareness|possibility"
    r"|understanding|evidence|literature|body of|debate|beliefs|predict|forecast|identify|explain"
    r"|diagnose|detect|spot|understand|discover|catch|models?|maps?|databases?|tools?|charts?)\b"
    r"|(?:scientists|researchers|whether|debate|fears|alarm|issues|the bar)\b"
)
