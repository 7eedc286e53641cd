"""What one of the authors' sentences is good for, as a quotation that stands alone."""

from functools import lru_cache

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.reading.sentences import Sentence

_LINKING_WORD = regex(
    r"(?:In (?:conclusion|summary|addition|contrast|particular)|Overall|However|Taken together"
    r"|Collectively|Furthermore|Moreover|Additionally|Importantly|Interestingly|Notably|Thus"
    r"|Therefore|Altogether|Hence|Finally|Specifically|Indeed|To conclude"
    r"|In (?:this|our|the (?:present|current)) (?:(?!of|among|in )[\w-]+ ){0,4}"
    r"(?:study|trial|cohort|review|article|paper|meta-analysis)|Here|Herein|Together|In sum"
    r"|Based on (?:these|our|the) (?:results|findings)|Consequently|Of note|Remarkably), (?=\w)"
)
_OUR_RESULTS_SHOW = regex(
    r"(?:(?:[Tt]hese|[Oo]ur|[Tt]h(?:e|is)(?: present| current)?) (?:results|findings|data|study"
    r"|analys[ie]s|(?:systematic )?review|meta-analysis|trial|work)"
    r"(?: of (?:this|the present|our) study)?|Results|Findings|[Ww]e|"
    r"[Ii]t (?:is|was|can be)) "
    r"(?:(?P<hedge>suggests?|suggested|indicates?|indicated)|(?:show|reveal)(?:s|ed)?|found"
    r"|(?:demonstrate|conclude|highlight)[sd]?|finds?) that (?=\w)"
)
_SO_WHAT = regex(
    r", (?:thus |thereby )?(?:suggesting|indicating|highlighting|underscoring|emphasi[sz]ing"
    r"|supporting|underlining|warranting|offering|providing|paving|reinforcing|implying"
    r"|which (?:suggests|indicates|highlights|underscores|supports|may explain|could explain)) "
)
_CLOSING_FIGURES = regex(r" ?\((?=[^()]*\d)[^()]{1,200}\)\.?$")
_TURNS_LATER = regex(r"\b(?:but|however|although|whereas|while|not|no)\b|;")
_NARROWING = regex(r"\b(?:n\.?s|not|non|only|except)\b|p ?[>≥]|p ?= ?0?\.(?:[1-9]|0[5-9])")
_LEANS_BACK = regex(
    r"(?:this|these|those|such|it|its|they|their|the (?:same|latter|former|other)|similar\w*"
    r"|both (?:were|of|are|had)|(?:of|among) (?:these|those|them)|no other|other|also|conversely"
    r"|nevertheless|still|we (?:also|then|further)|likewise"
    r"|(?:in addition|furthermore|moreover|additionally),)(?![\w-])"
    r"(?! (?:[\w-]+ ){0,2}(?:study|trial|results|findings|data|review|meta-analysis|analysis|work"
    r"|case|report|article|paper|(?:is|was|can be) concluded|appears|seems)\b)"
)
_POINTS_BACK = regex(r"(?:\w+ ){1,3}these (?!results|findings|data)")
_STATES_AN_AIM = regex(
    r"^to |\b(?:we|our|here|purpose|objectives?|goals?|aims? (?:of|was|is)|aimed to|sought"
    r"|(?:this|present|current|the) (?:[\w-]+ )?"
    r"(?:study|review|trial|article|paper|work|analysis))\b"
)
_UNNAMED_GROUPS = regex(r"\b(?:both|all|these|the two) (?:groups|interventions)|\bgroup [\da-d]\b")
_NAMED_EARLIER = ("the latter", "the former", "the above")
_FOLLOWS_ON = ("in turn", "on top of", "on the other hand", "in this sense", "by contrast")
_TURNS = regex(r"(?:however|but|nevertheless|yet|in contrast|conversely)\b|[^,]{0,60}, however,")
_CALLS_FOR = regex(r"need|requir|warrant|should|necessary|remains? to be|call|must|merit")
_MORE_RESEARCH = regex(
    r"\b(?:further|future|more|additional|larger?|longer|prospective|controlled|designed|clinical)"
    r"[ -](?:[\w-]+,? ){0,4}"
    r"(?:research|stud(?:y|ies)|trials?|investigations?|work|evaluation|validation|rcts)\b"
    r"|\bwarrant|\bremains? to be\b|(?:research|studies|trials) (?:\w+ ){0,5}(?:needed|required)"
)
_OWN_LIMIT = regex(r"limitation|limited by|interpreted with caution|small sample size")
_GAP_WORDS = (
    "little is known", "unknown", "unclear", "poorly understood", " lack", "controvers", "scarce",
    "conflicting", "inconsistent", "limited", "few studies", "uncertain", "elusive", "urgent",
)  # fmt: skip
_NOT_YET = regex(
    r" no(?:t (?:\w+ ){0,2}(?:known|understood|studied|established|investigated|clear)"
    r"| (?:\w+ )?(?:treatment|therap|cure|stud|data))"
)
_RESULT_WORDS = (
    "associat", "correlat", "linked", "higher", "lower", "greater", "increas", "decreas", "reduc",
    "improv", "differ", "no ", " not ", "effect", "common", "frequen", "prevalen", " more ",
    " less ", "similar", "showed", "found", "revealed", "reported", "identified", "safe", "tolerat",
    "impair", "enhanc", "risk", "experienc", "persist", "benefi", "predict", "elevat", "resolv",
    "recover", "themes", "efficac", "induc", "prevent", "inhibit", "exhibit", "alter", "affect",
    "sever",
)  # fmt: skip
_DONE_TO_THEM = regex(
    r"w(?:ere|as|e) (?:(?:\w+ly )?(?:included|enrolled|recruited|randomi|analy[sz]ed|screened"
    r"|retrieved|selected|eligible|considered|classified|divided|female|male|women|men)|older"
    r"|(?:performed|conducted|calculated|expressed as)\W*(?:$|as|using))"
)
_HOUSEKEEPING_OPENS = regex(
    r"the (?:mean|median) (?:time|duration|follow-up) (?:from|since|was)|a total of|at baseline"
)
_SEARCH_COUNT = regex(r"i(?:dentified|ncluded) \d+ (?:\w+ )?(?:studies|trials|articles|records)")
_HOUSEKEEPING = (
    "mean age", "median age", "average age", "inclusion criteria", "completed the", "participated",
    "baseline characteristics", "at baseline.", "demographics", "demographic characteristics",
    "search yielded", "search identified", "are reported as", "risk of bias", " will ",
)  # fmt: skip
_SELF_PRAISE = (
    "highlight", "underscor", "underlin", "emphasi", "importance", "insight", " need",
    "implication", " inform ", "contribute to the", "contributes to", "crucial", "essential to",
    "first study", "first report", "first to", " will ", "awareness", "understanding", "useful",
    "valuable", "this study present", "important to", "should", "strateg", "provide a",
    "the first ", "imperative", "were revealed", "this review", "the review provides", "priority",
    "we hope", "we acknowledge", "we posit", "joint efforts",
)  # fmt: skip


@lru_cache(maxsize=64)
def trimmed(sentence: Sentence) -> str:
    """Without "Our results show that" in front, or the moral and the figures behind."""
    lead = _LINKING_WORD.match(sentence.text)
    text = sentence.text[lead.end() if lead else 0 :]
    if shown := _OUR_RESULTS_SHOW.match(text):
        rest = text[shown.end() :]
        text = text if " and that " in rest or " but that " in rest else rest
    if (so_what := _SO_WHAT.search(text)) and not _TURNS_LATER.search(text, so_what.end()):
        text = text[: so_what.start()]
    figures = _CLOSING_FIGURES.search(text, max(len(text) - 205, 0)) if ")" in text[-2:] else None
    if figures and not _NARROWING.search(figures[0].lower()):
        return text[: figures.start()].rstrip(",;")
    return text


def only_suggests(sentence: Sentence) -> bool:
    """Its hedge is among the words that `trimmed` takes off."""
    shown = " that " in sentence.text[:120] and _OUR_RESULTS_SHOW.search(sentence.text, 0, 120)
    return bool(shown and shown["hedge"] and shown[0] not in trimmed(sentence))


@lru_cache(maxsize=64)
def leans_back(sentence: Sentence) -> bool:
    """It cannot be understood without the sentence before."""
    lead = _LINKING_WORD.match(sentence.text)
    starts = {0, lead.end() if lead else 0}
    follows_on = sentence.lower.startswith(_FOLLOWS_ON) or _points_back(sentence.lower)
    return follows_on or any(_LEANS_BACK.match(sentence.lower, start) for start in starts)


def _points_back(lower: str) -> bool:
    return bool(_POINTS_BACK.match(lower)) or holds_any(lower, _NAMED_EARLIER)


def names_no_groups(sentence: Sentence) -> bool:
    return "group" in sentence.lower and bool(_UNNAMED_GROUPS.search(sentence.lower))


def turns(sentence: Sentence) -> bool:
    """It takes back part of the sentence before."""
    return bool(_TURNS.match(sentence.lower))


def asks_for_more(sentence: Sentence) -> bool:
    return _asks_for_more(sentence.lower)


def only_asks_for_more(sentence: Sentence) -> bool:
    """Unlike "It was common, indicating the need for more studies"."""
    return asks_for_more(sentence) and _asks_for_more(trimmed(sentence).lower())


@lru_cache(maxsize=64)
def _asks_for_more(lower: str) -> bool:
    return bool(_CALLS_FOR.search(lower) and _MORE_RESEARCH.search(lower))


def states_an_aim(sentence: Sentence) -> bool:
    return bool(_STATES_AN_AIM.search(sentence.lower))


def admits_a_limit(sentence: Sentence) -> bool:
    if "limitation" in sentence.label.lower():
        return True
    return "stud" in sentence.lower and bool(_OWN_LIMIT.search(sentence.lower))


def names_a_gap(sentence: Sentence) -> bool:
    lower = f" {sentence.lower}"
    return holds_any(lower, _GAP_WORDS) or bool(_NOT_YET.search(lower))


def sounds_like_a_result(sentence: Sentence) -> bool:
    return holds_any(sentence.lower, _RESULT_WORDS)


def is_housekeeping(sentence: Sentence) -> bool:
    """It says who was counted, and not what was found."""
    lower = sentence.lower
    return holds_any(lower, _HOUSEKEEPING) or bool(
        _DONE_TO_THEM.search(lower)
        or _HOUSEKEEPING_OPENS.match(lower)
        or _SEARCH_COUNT.search(lower)
    )


def talks_of_itself(sentence: Sentence) -> bool:
    """It says that the study matters, and not what was found."""
    lower = trimmed(sentence).lower()
    return holds_any(lower, _SELF_PRAISE)
