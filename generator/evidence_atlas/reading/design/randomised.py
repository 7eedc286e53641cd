"""Whether this study's participants were allocated by chance."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Span
from evidence_atlas.reading.cues import Cues, holding
from evidence_atlas.reading.sentences import Sentence

_RANDOM_ALLOCATION = regex(
    r"randomi[sz]ed|randomi[sz]ation|\brct\b|latin square"
    r"|random,? (?:and )?(?:order|assign|allocat|sequence|counter-?balanced|cross-?over|double)"
    r"|randomly,? (?:\w+ ){0,2}(?:assign|allocat|divid|receiv|given|plac|split|separat|distribut"
    r"|treat|supplement|ingest|consum|underw|included in|administ|classif|categori|group|order|to "
    r"|into )"
    r"|randomly (?:provided|performed|completed|exposed|took)"
    r"|(?:assigned|allocated|divided|given|administered|received|placed),? (?:\w+ ){0,2}"
    r"(?:randomly|at random)"
)
# In sports science a "trial" is one session.
_SESSIONS = regex(
    r"(?:completed|performed|underwent|participated in) (?:[\w-]+,? ){1,3}randomi[sz]ed"
)
_ALLOCATED = regex(r"were (?:randomi[sz]ed|randomly (?:assigned|allocated))|in random order")
_TREATMENT_TITLE = regex(
    r"effects? of|efficacy|supplement|versus|\bvs\b|treatment|therapy|intervention|placebo"
)
_ANOTHER_TRIAL = regex(
    r"\b(?:future|planned|definitive|subsequent|larger|earlier|previous|prior to|recent"
    r"|inconclusive"
    r"|the only|need(?:s|ed)? for|to conduct|inform|before an?|confirmed (?:with|by|in)|lack of"
    r"|await)"
    r" (?:an? )?(?:[\w-]+,? ){0,2}(?:randomi[sz]ed|rct)|\bet al\b|\bno randomi[sz]"
)
# Prediction models are built on one random part of the data and checked on the rest.
_DATA_SPLIT = regex(
    r"(?:training|derivation|development|discovery)\b.{0,80}\b"
    r"(?:validation|test(?:ing)? (?:set|cohort|data))"
)
_OBSERVATIONAL = (
    "case_control",
    "cohort",
    "cross_sectional",
    "retrospective",
    "mendelian_randomisation",
)


def randomisation(cues: Cues) -> Sentence | Span | None:
    if cues.own("not_random") and not (cues.title("random") or cues.own("random_assignment")):
        return None
    stated = [sentence for sentence in cues.own("random") if _is_of_this_study(cues, sentence)]
    stated += [s for s in cues.own("of_trials") if _SESSIONS.search(s.lower)]
    if _observes_a_trial(cues, stated):
        return None
    in_body = (s for s in cues.body if s.role != "other" and _ALLOCATED.search(s.lower))
    return (
        next(iter(stated), None)
        or cues.indexed("randomized controlled trial")
        or next((s for s in in_body if not _DATA_SPLIT.search(s.lower)), None)
        or _blind_comparison(cues)
    )


def _is_of_this_study(cues: Cues, sentence: Sentence) -> bool:
    if not _RANDOM_ALLOCATION.search(sentence.lower) or _DATA_SPLIT.search(sentence.lower):
        return False
    if sentence.part == "title" or cues.holds(sentence, "random_assignment"):
        return True
    return not _ANOTHER_TRIAL.search(sentence.lower)


def _blind_comparison(cues: Cues) -> Sentence | None:
    """Older reports leave out the word, but a blind comparison with placebo is drawn by chance."""
    placebo = cues.own("placebo")
    is_controlled = len(placebo) > 1 or (
        placebo and cues.own("crossover", "counterbalanced", "assigned")
    )
    if not is_controlled or cues.indexed("controlled clinical trial"):
        return None
    return next(iter(cues.own("double_blind")), None)


def _observes_a_trial(cues: Cues, stated: list[Sentence]) -> bool:
    """A trial's participants may be studied for something that was not randomised."""
    if cues.title("mendelian_randomisation", "qualitative", "cross_sectional", "case_control"):
        return not cues.title("random") or bool(cues.title("qualitative"))
    if cues.own("secondary_analysis") and holding(cues.own("borrowed_data"), "baseline data"):
        return True
    if _compares_arms(cues, stated):
        return False
    is_secondary = cues.own("secondary_analysis") or holding(
        stated, "data from", "nested", "embedded", "recorded in"
    )
    if cues.title("random", "trial") and not (is_secondary or cues.own("borrowed_data")):
        return False
    if cues.own(*_OBSERVATIONAL):
        return not cues.title("random")
    if _TREATMENT_TITLE.search(cues.paper.title.lower()):
        return False
    about_links = cues.title("association")
    return bool(about_links and not stated) or bool(
        is_secondary and (about_links or not cues.title("random"))
    )


def _compares_arms(cues: Cues, stated: list[Sentence]) -> bool:
    placebo = len(cues.own("placebo")) + bool(cues.indexed("randomized controlled trial"))
    return placebo > 1 or any(
        cues.holds(sentence, "random_assignment")
        or (
            cues.holds(sentence, "assigned", "crossover")
            and not cues.holds(sentence, "borrowed_data")
        )
        for sentence in stated
    )
