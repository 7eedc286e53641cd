"""Why a paper that names an ingredient is not in one of its scores."""

from evidence_atlas.domain.designs import Term

REASONS: dict[str, Term] = {
    "retracted": Term("retracted", "The paper was withdrawn by its journal, so it weighs nothing."),
    "review": Term(
        "a review", "It sums up other studies. Its trials count once each; the review does not."
    ),
    "protocol": Term("a study plan", "It describes a trial that has no results yet."),
    "animal": Term("not in people", "The work was done in animals, cells or tissue."),
    "observational": Term(
        "not a trial",
        "It measured blood levels, diet or habits, and did not decide who took the supplement.",
    ),
    "not_a_trial": Term(
        "design unclear", "It is an opinion or another kind of paper, or we could not tell."
    ),
    "route": Term(
        "not taken by mouth",
        "It was injected, inhaled, put on the skin, rinsed, fed by tube or used in a procedure.",
    ),
    "no_control": Term(
        "no control group", "We found no group that took a placebo or no supplement."
    ),
    "active_comparison": Term(
        "compared with another treatment",
        "It was compared only with another treatment or form, which cannot show whether it beats "
        "taking nothing.",
    ),
    "dose_comparison": Term(
        "doses compared", "Every group took it, at different doses or on different schedules."
    ),
    "mixture": Term(
        "given in a mixture",
        "The groups differed by more than this ingredient, so no result can be credited to it.",
    ),
    "ruled_out": Term(
        "ruled out by a maintainer", "The corrections log, and the study's page, say why."
    ),
    "population_unlisted": Term(
        "condition not listed",
        "The participants had an illness or deficiency that we do not score. Their results are "
        "never mixed with those of healthy people.",
    ),
    "not_reported": Term(
        "measured but not reported",
        "The outcome was measured, but we could read no comparison of this supplement with the "
        "control. A change within one group, or in a subgroup, is not one.",
    ),
    "outcome_unmapped": Term(
        "outcome not listed", "None of its results is on an outcome that we score."
    ),
    "no_result": Term(
        "no result read", "We could read no comparison of this supplement with the control."
    ),
}
