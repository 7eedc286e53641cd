"""Papers that report no study of their own: plans, reviews, guidelines and opinions."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.readings import Design, Trait
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.sentences import Sentence

_SYSTEMATIC = ("systematic", "meta_analysis", "scoping_review", "umbrella_review")
_OPINION_TYPES = ("editorial", "comment", "news", "interview")
_GUIDELINE_TYPES = ("practice guideline", "guideline", "consensus development conference")
_NOTICE_TYPES = ("retraction notice", "published erratum", "expression of concern")
_PLAN_TITLE = regex(r"[:.–—-] (?:a |the )?protocol\b|^protocol\b")
_ABOUT_GUIDELINES = regex(r"adheren|complian|implement|impact of|according to|survey|effect")
_ANOTHER_REVIEW = regex(
    r"(?:recent|previous|earlier|prior) (?:\w+ )?(?:meta|systematic)|published in 20"
)
_SHOWS = regex(r"\bwe (?:\w+ )?(?:show|found|find|demonstrate|report|identif)")
_PLANNED = regex(
    r"\bwill (?:be |also |then )?(?:recruit|random|enrol|receiv|conduct|assess|measur|includ"
    r"|collect"
    r"|perform|compar|evaluat|assign|allocat|search|undergo|complet|analy|follow|test|use)"
)


def publication_design(cues: Cues) -> Fact[Design] | None:
    if source := cues.indexed(*_NOTICE_TYPES):
        return fact("other", source)
    if plan := _plan(cues):
        return fact("protocol", plan)
    if statement := opinion_or_guideline(cues):
        return Fact(value="other", span=statement.span)
    if systematic := _systematic_review(cues):
        return fact("systematic_review", systematic)
    if review := _narrative_review(cues):
        return fact("review", review)
    return None


def opinion_or_guideline(cues: Cues) -> Fact[Trait] | None:
    if _reports_own_data(cues) or cues.title(*_SYSTEMATIC, "case_report"):
        return None
    titled = [s for s in cues.title("guideline") if not _ABOUT_GUIDELINES.search(s.lower)]
    if source := next(iter(titled), None) or cues.indexed(*_GUIDELINE_TYPES):
        return fact("guideline", source)
    if source := next(iter(cues.title("editorial")), None) or cues.indexed(*_OPINION_TYPES):
        return fact("editorial", source)
    return None


def _reports_own_data(cues: Cues) -> bool:
    studied = cues.own("taking_part", "random_assignment", "retrospective", "alive")
    return len(cues.own("past_tense")) >= 2 and any(cues.holds(s, "past_tense") for s in studied)


def _plan(cues: Cues) -> Sentence | Span | None:
    past = len(cues.own("past_tense"))
    planned = [s for s in cues.anywhere("will") if _PLANNED.search(s.lower)]
    # "Protocol" also names a regimen: "a protocol for the loading of creatine".
    for title in cues.title("plan_title", "protocol"):
        if "study protocol" in title.lower or _PLAN_TITLE.search(title.lower):
            return title
        if planned or (cues.holds(title, "plan_title") and past < 2) or "rationale" in title.lower:
            return title
    studies = cues.anywhere("random", "trial", "taking_part", "database", "cohort")
    if studies and planned and len(planned) + len(cues.anywhere("plan")) >= max(2, past):
        return None if cues.anywhere("this_review") and not cues.own("database") else planned[0]
    return cues.indexed("clinical trial protocol")


def _systematic_review(cues: Cues) -> Sentence | Span | None:
    if titled := cues.title(*_SYSTEMATIC):
        pools_genotypes = "genome-wide" in titled[0].lower and not cues.own("database")
        return None if pools_genotypes or cues.title("case_report") else titled[0]
    if cues.title("case_report", "random", "cohort") and not cues.own("database"):
        return None
    if "narrative review" in cues.paper.title.lower():
        return None
    named = [s for s in cues.own(*_SYSTEMATIC) if not _ANOTHER_REVIEW.search(s.lower)]
    searched = cues.own("database")
    selected = cues.own("selection", "pooling")
    narrative = any("narrative review" in s.lower for s in cues.own("this_review"))
    if named and (searched or selected or cues.own("of_trials", "of_observations")):
        return None if cues.own("mendelian_randomisation") and not searched else named[0]
    if searched and (selected or cues.own("of_trials")) and not narrative:
        return searched[0]
    if cues.own("random_assignment", "mendelian_randomisation") or narrative:
        return None
    ours = [s for s in named if cues.holds(s, "systematic") and cues.holds(s, "this_study")]
    return next(iter(ours), None) or cues.indexed("systematic review", "meta-analysis")


def _narrative_review(cues: Cues) -> Sentence | Span | None:
    if cues.title("case_report", "case_series") or cues.own("random_assignment"):
        return None
    if cues.anywhere("case_report") and cues.anywhere("aged_person", "reporting"):
        return None
    has_data = _reports_own_data(cues)
    stated = cues.anywhere("this_review")
    if stated and not (has_data and cues.own("retrospective", "taking_part")):
        return stated[0]
    return None if has_data else _implied_review(cues)


def _implied_review(cues: Cues) -> Sentence | Span | None:
    past = len(cues.anywhere("past_tense"))
    if (titled := cues.title("review_word")) and (past < 2 or "review" in titled[0].lower):
        return titled[0]
    if indexed := cues.indexed("review"):
        return indexed
    if past or any(_SHOWS.search(s.lower) for s in cues.anywhere("this_study")):
        return None
    return next(iter(cues.anywhere("discussion")), None)
