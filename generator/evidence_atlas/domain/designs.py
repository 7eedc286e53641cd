"""Plain-language names and definitions of what a reader can find a study to be."""

from typing import NamedTuple

from evidence_atlas.domain.readings import (
    Access,
    Design,
    Funding,
    Reviewed,
    ReviewQuality,
    Subjects,
    Trait,
)


class Term(NamedTuple):
    name: str
    """In lower case, to go inside a sentence."""
    definition: str


DESIGNS: dict[Design, Term] = {
    "rct": Term(
        "randomised trial",
        "Chance decided who got which treatment, or in what order. This is the fairest way to "
        "test whether a treatment makes a difference.",
    ),
    "nonrandomised_trial": Term(
        "non-randomised trial",
        "People were given a treatment, but the paper does not say that chance decided who got "
        "it. Any change may have had other causes.",
    ),
    "cohort": Term(
        "cohort study",
        "A group of people was followed over time, in person or through records. This can show "
        "links, but not that one thing causes another.",
    ),
    "case_control": Term(
        "case-control study",
        "People with a condition were compared with people without it. This can show how they "
        "differ, but not why.",
    ),
    "cross_sectional": Term(
        "cross-sectional study",
        "People were measured or questioned at one point in time. This cannot show which thing "
        "came first.",
    ),
    "case_series": Term(
        "case series",
        "Doctors describe several patients, with no group to compare them with.",
    ),
    "case_report": Term(
        "case report", "Doctors describe one patient. Others may fare quite differently."
    ),
    "systematic_review": Term(
        "systematic review",
        "The authors searched for all the studies on a question, by stated rules, and summed "
        "them up. It is only as sound as those studies.",
    ),
    "review": Term(
        "review",
        "The authors discuss earlier research of their own choosing. It has no new results.",
    ),
    "protocol": Term("study plan", "The plan of a study. It has no results yet."),
    "animal": Term(
        "animal study", "The work was done in animals. What happens in people may differ."
    ),
    "in_vitro": Term(
        "laboratory study",
        "The work was done on cells, tissue or molecules outside the body. What happens in a "
        "living person may differ.",
    ),
    "other": Term(
        "other kind of paper",
        "A paper of none of the usual designs, such as a guideline, an opinion piece, a set of "
        "interviews or a computer model.",
    ),
}

TRAITS: dict[Trait, Term] = {
    "observational": Term(
        "observational study",
        "The researchers measured what happened and did not decide who got what.",
    ),
    "mendelian_randomisation": Term(
        "Mendelian randomisation study",
        "Inherited gene variants stand in for an exposure. This can hint at a cause, but only "
        "if assumptions hold that are hard to check.",
    ),
    "secondary_analysis": Term(
        "secondary analysis", "A later look at data that were gathered for another question."
    ),
    "survey": Term("survey", "People answered questions about themselves."),
    "qualitative": Term(
        "qualitative study",
        "People described their experience in their own words. It does not say how common that "
        "experience is.",
    ),
    "modelling": Term(
        "modelling study", "The results come from a computer model and rest on its assumptions."
    ),
    "meta_analysis": Term(
        "meta-analysis", "The results of several studies were combined into one estimate."
    ),
    "scoping_review": Term(
        "scoping review", "A map of what research exists. It does not judge what works."
    ),
    "umbrella_review": Term("umbrella review", "A review of other reviews."),
    "guideline": Term(
        "guideline or consensus statement", "Advice or definitions agreed by a panel of experts."
    ),
    "editorial": Term("opinion piece", "An editorial, comment or letter: its authors' view."),
    "pilot": Term("pilot study", "A small first study, run to see if a larger one is worthwhile."),
    "open_label": Term("open-label study", "Everyone knew which treatment was being given."),
    "allocation_unstated": Term(
        "randomisation not stated",
        "There was a comparison, but the text that we could read does not say how people were "
        "put into groups. The trial may have been randomised.",
    ),
    "uncontrolled": Term("single-group study", "There was no other group to compare with."),
}

SUBJECTS: dict[Subjects, Term] = {
    "human": Term("people", "People took part, or their records or samples were measured."),
    "animal": Term("animals", "Living animals were studied."),
    "in_vitro": Term("cells or tissue", "Cells, tissue or molecules were studied in a laboratory."),
}

REVIEWED: dict[Reviewed, Term] = {
    "trials": Term("trials", "The review gathered studies that tested a treatment."),
    "observational": Term(
        "observational studies", "The review gathered studies that can show links but not causes."
    ),
    "mixed": Term("studies of several designs", "The review gathered trials and other studies."),
}

REVIEW_QUALITIES: dict[ReviewQuality, Term] = {
    "high": Term("high", "The review reports at least five of six good practices."),
    "moderate": Term("moderate", "The review reports three or four of six good practices."),
    "low": Term("low", "The text that we could read reports at most two of six good practices."),
}

FUNDINGS: dict[Funding, Term] = {
    "independent": Term(
        "independent", "Paid for by a public body, university or charity, or not funded at all."
    ),
    "industry": Term("industry", "A company paid for some of the work, or employs its authors."),
    "brand": Term("the brand tested", "The maker of the product tested paid for some of the work."),
    "undisclosed": Term("undisclosed", "The text that we could read does not say who paid."),
}

ACCESSES: dict[Access, Term] = {
    "full_text": Term("full text", "The whole paper was read."),
    "review_table": Term("a review's table", "Only a review's short description was read."),
    "abstract": Term("abstract", "Only the paper's own summary was read."),
}

# Keyed by the fields of BiasItems.
BIAS_ITEMS: dict[str, Term] = {
    "randomisation_method": Term(
        "randomisation method", "The paper says how the random order was made, and it is sound."
    ),
    "double_blind_placebo": Term(
        "double-blind with placebo",
        "Neither participants nor researchers knew who got the treatment and who got a dummy.",
    ),
    "registered_in_advance": Term(
        "registered in advance", "The trial was entered in a public registry before it began."
    ),
    "outcome_as_registered": Term(
        "primary outcome as registered", "The main outcome is the one chosen in advance."
    ),
    "low_attrition": Term("attrition under 20%", "Fewer than one in five people dropped out."),
    "intention_to_treat": Term(
        "intention to treat",
        "People were counted in the group that they were put in, even if they stopped treatment.",
    ),
}
