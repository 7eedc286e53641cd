"""Invented papers, and a short way to judge a claim against one."""

from functools import cache

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.claims.judge import judge
from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.verdicts import findings_in
from evidence_atlas.reading.rules import RulesReader

CONTENT = Content(BUNDLED)
RULES = RulesReader(CONTENT)

# The risks and hazard ratios are SPRINT's (PMID 26551272); the drug and the words are invented.
PRESSURE = Paper.from_text(
    "Tensolol for cardiovascular events: a randomised trial",
    "METHODS: We randomly assigned 9000 adults to tensolol or placebo for 3 years. RESULTS: "
    "Myocardial infarction was less frequent with tensolol than with placebo (1.65% per year vs. "
    "2.19% per year; hazard ratio, 0.75; 95% CI, 0.64 to 0.89). Mortality was lower with tensolol "
    "(hazard ratio, 0.73; 95% CI, 0.60 to 0.90). Fainting was more common with tensolol (hazard "
    "ratio, 1.4; 95% CI, 1.1 to 1.8). CONCLUSIONS: Tensolol reduced cardiovascular events.",
)
COLDS = Paper.from_text(
    "Zinc or vitamin C for colds: a randomised trial",
    "BACKGROUND: Vitamin C is thought to shorten colds. METHODS: We randomly assigned 60 adults "
    "to zinc, vitamin C or placebo for 2 weeks. RESULTS: Zinc shortened the duration of colds "
    "compared with placebo (p=0.01). Vitamin C had no effect on the duration of colds (p=0.6). "
    "Nausea was reported by 12% of participants. CONCLUSIONS: Zinc, but not vitamin C, shortens "
    "colds.",
)
COFFEE = Paper.from_text(
    "Coffee and diabetes: a prospective cohort study",
    "BACKGROUND: Obesity causes insulin resistance. METHODS: We followed 50,000 adults for 12 "
    "years. RESULTS: Coffee was associated with a lower risk of diabetes (hazard ratio 0.80, 95% "
    "CI 0.72-0.89). Tea was not associated with diabetes.",
)
MICE = Paper.from_text(
    "Vitrelin and ageing in mice",
    "BACKGROUND: Dementia is common in older people. Inflammation worsens dementia. METHODS: We "
    "fed vitrelin to 40 male C57BL/6 mice for 8 weeks. RESULTS: Vitrelin improved memory in the "
    "mice. Vitrelin reduced arthritis pain.",
)
CELLS = Paper.from_text(
    "Vitrelin kills breast cancer cells in vitro",
    "We treated MCF-7 cell lines with vitrelin in vitro. Vitrelin reduced cell viability.",
)
NIGHTS = Paper.from_text(
    "Night work and insomnia: a cross-sectional survey",
    "METHODS: We surveyed 2,000 nurses. RESULTS: Insomnia was more common in night workers than "
    "in day workers (60% vs 40%; odds ratio 2.25, 95% CI 1.9-2.7).",
)

read = cache(RULES.read)


def trial(results):
    methods = "METHODS: We randomly assigned 900 adults to tensolol or placebo for 3 years."
    return Paper.from_text("A randomised trial of tensolol", f"{methods} RESULTS: {results}")


def verdict(claim, paper, reader=RULES, reading=None, **options):
    return judge(claim, paper, reading or read(paper), CONTENT, reader, **options)


def codes(claim, paper, **options):
    return [finding.code for finding in findings_in(verdict(claim, paper, **options))]
