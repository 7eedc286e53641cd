"""The phrases by which a lower-cased sentence shows whose findings it gives."""

from evidence_atlas.base.patterns import any_of

STUDY = (
    r"(?:study|trial|paper|analysis|meta-analysis|review|experiment|survey|report|preprint"
    r"|investigation)"
)
WORK = rf"(?:{STUDY}|research|work|findings?|results?|experiments|data|evidence|discovery|tests)"
TEAM = r"(?:researchers?|scientists?|investigators?|authors?|team|academics|colleagues)"
_STUDIES = r"(?:studies|trials|papers|reports|reviews|analyses)"
_STUDIES_AT_LARGE = rf"(?<!the )(?<!these )(?<!new ){_STUDIES}"
_ADJECTIVE = r"(?:(?!(?:of|in|to|and|the|that|for|with|an?) )(?:[\w'’-]|,(?=\d))+ )"
# After "older" or "other", any other word is likely to be the noun: "older people, study finds".
_KIND = (
    r"(?:(?:[\w-]+(?:ed|al|ic|ive|ory|er|scale|term)|large|small|recent|such|human|mouse|cohort"
    r"|\d{4})(?<!cancer) )"
)
_SHOWN = r"(?:shown|found|linked|suggested|indicated|reported|demonstrated|established|associated)"
_FINDS = (
    r"(?:f(?:ou|i)nds?|show(?:s|ed)?|suggest(?:s|ed)?|reveal(?:s|ed)?|says?|said|warn(?:s|ed)?"
    r"|claims?|discovered|observed?|saw|noticed|noted|conclude[sd]?|report(?:s|ed)?|identif\w+"
    r"|demonstrate[sd]?|estimate[sd]?|confirm(?:s|ed)?|detected|linked|calculated)"
)
_OLDER = r"(?:previous|prior|earlier|past|older|other|existing|separate|unrelated|different)"
_AGO = r"(?:last year|years ago|decade ago)"
_AGENCY = (
    r"(?:cdc|nhs|nih|fda|world health|centers for|national \w+|american \w+|charity|guidelines?"
    r"|officials?)"
)

NEW_STUDY = any_of(
    rf"(?:new|latest|current|present|our|fresh) {_ADJECTIVE}{{0,3}}(?:{WORK}|{_STUDIES})",
    rf"here,? we|we (?:\w+ ){{0,2}}(?:{_FINDS}|{_SHOWN}|discover|provide)",
    r"published (?:online )?(?:today|this (?:week|month)|yesterday|(?:on )?\w+day)",
    rf"{TEAM} (?:\w+ ){{0,8}}(?:have|has) now|today['’]s {STUDY}",
)
ANOTHER_STUDY = any_of(
    rf"(?:{_OLDER}|another|a second|a third|a similar) {_KIND}{{0,3}}{STUDY}",
    rf"(?:another|a different|a separate) (?:team|group) of {TEAM}",
    rf"{_AGO}\b.{{0,40}}\b(?:a|one) {STUDY}|{STUDY}\b.{{0,30}}\b{_AGO}|last year['’]s {STUDY}",
)
EARLIER_WORK = any_of(
    rf"(?:{_OLDER}|some|several|many|most|numerous|multiple) {_KIND}{{0,2}}"
    rf"(?:{_STUDIES}|research|work|evidence|findings|experiments)",
    rf"(?:{_STUDIES_AT_LARGE}|(?<!the )(?<!this )(?<!new )(?:research|evidence))"
    rf" (?:\w+ ){{0,4}}ha(?:ve|s|d) (?:\w+ )?{_SHOWN}",
    rf"{_STUDIES_AT_LARGE} (?:\w+ )?{_FINDS}",
    rf"previously,? (?:\w+ )?(?:{_SHOWN}|{_FINDS}|described)|(?:{_SHOWN}|showed) previously",
    rf"ha(?:ve|s|d) (?:long|already|previously) (?:been )?(?:{_SHOWN}|known|thought|viewed)",
    rf"ha(?:ve|s) (?:also )?been (?:{_SHOWN}|implicated|proposed)",
    rf"(?:body|decades|years) of {_ADJECTIVE}?(?:research|evidence)",
    r"in (?:19|20)\d\d,? it was|until now|in the past(?! \w)|for decades",
)
A_STUDY = any_of(
    rf"(?:an?|one) (?:\w+, )?{_ADJECTIVE}{{0,4}}{STUDY}",
    rf"^(?:an?|one) (?:[^ ,]+ ){{0,10}}{STUDY} {_FINDS}|(?<!the )(?:research|data) published",
)
NAMES_THE_STUDY = any_of(rf"(?:the|this) {_ADJECTIVE}{{0,3}}(?:{STUDY}|research)")
THE_STUDY = any_of(
    rf"(?:the|this|these|that|their|his|her|its|whose) {_ADJECTIVE}{{0,3}}{WORK}",
    rf"(?:the|his|her|lead|senior) {_ADJECTIVE}{{0,2}}{TEAM}|and colleagues|et al",
    rf"{TEAM}\b[^.;]{{0,120}}? {_FINDS}|(?:{_FINDS}|according to) {_ADJECTIVE}?{TEAM}",
    rf"(?:{WORK}|they) (?:also |then )?{_FINDS}",
    r"participants?|volunteers?|respondents?|enrollees|(?:study|the) subjects|placebo",
    rf"the {_ADJECTIVE}{{0,3}}(?:(?:groups?|arm)(?! of)|cohort|mice|rats|rodents|monkeys)",
    r"published in|in the journal|(?:was|were) found to",
)
BACKGROUND = any_of(
    rf"according to (?:the )?{_AGENCY}",
    rf"{_AGENCY} (?:\w+ ){{0,2}}(?:says?|estimates?|recommends?|advises?|warns?|states?)",
    r"(?:is|are) (?:\w+ )?(?:known|thought|believed|estimated|recommended)",
    r"(?:leading|major|main|biggest|common|commonest) (?:cause|killer|form|type)s?|most common",
    r"(?:affects?|affecting|kills?|diagnosed|suffers?|lives? with|dies?)\b.{0,80}"
    r"\b(?:millions?|worldwide|globally|(?:each|every) year|annually|in the (?:uk|us|united))",
    r"millions?\b.{0,60}\b(?:suffer|live with|have|die|are affected|are diagnosed|take)",
    r"(?:is|are) (?:an?|the) (?:\w+ ){0,3}(?:condition|disease|disorder|infection|hormone|mineral)",
    r"(?:is|are) (?:\w+ly |often )?(?:used|prescribed) (?:to|for|as)",
    r"(?:symptoms|side.effects) (?:\w+ ){0,4}include",
)
OUTSIDER = any_of(
    r"(?:not|w(?:as|ere)n['’]t) (?:\w+ )?(?:involved|part|affiliated|connected|associated)"
    rf" (?:in|of|with|to) (?:the|this) (?:\w+ )?{WORK}|who (?:was not|wasn['’]t) involved",
    r"who (?:did not|didn['’]t) (?:work on|take part in the|participate in the)",
    rf"no (?:role|part|involvement) in (?:the|this) (?:\w+ )?{WORK}",
    r"(?:independent|outside|other|some) (?:experts?|researchers?|scientists?|doctors)",
    r"commenting on|(?:accompanying|linked|an) (?:editorial|commentary)",
    r"critics|s[ck]eptics|spokes(?:man|woman|person)|experts (?:say|recommend|advise|believe)",
)
SPEAKS_FOR_THE_TEAM = any_of(
    rf"our (?:\w+ )?{WORK}", r"we (?:\w+ ){0,2}(?:found|shown|showed|discovered)"
)
# Past-tense comparisons, such as a story uses to go on with a study's results.
RESULT = any_of(
    r"those (?:who|given|taking|with|in|on)|compared (?:with|to)|than (?:those|people|in)",
    r"(?:was|were|had) (?:\S+ ){0,4}(?:more|less|lower|higher|fewer|linked|associated|likely)",
    r"who (?:took|ate|drank|had|were|got|[a-z]+ed)|did not",
    r"(?<!be )(?<!is )(?<!are )(?<!been )(?:fell|rose|dropped|halved|doubled|improved|lowered)",
)
