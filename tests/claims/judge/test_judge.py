import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.facts import Fact, spans_in
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading, ReviewFacts
from evidence_atlas.domain.records import Section
from tests.claims.judge.papers import (
    CELLS,
    COFFEE,
    COLDS,
    MICE,
    NIGHTS,
    PRESSURE,
    read,
    trial,
    verdict,
)

LINKED = Paper.from_text(
    "Weight and health: a cohort study",
    "BACKGROUND: Obesity is linked to diabetes. METHODS: We followed 900 adults for 9 years. "
    "RESULTS: Obesity caused diabetes.",
)
FIGURES = trial("Stroke occurred in 4% of the tensolol group and 5% of the placebo group "
                "(relative risk 0.80, 95% CI 0.66-0.97).")  # fmt: skip


@pytest.mark.parametrize(
    ("claim", "paper", "quoted"),
    [
        ("Zinc shortens colds, researchers say.", COLDS, "Zinc"),
        ("Vitamin C does not shorten colds.", COLDS, "itamin C"),
        ("Tensolol lowers the risk of heart attack.", PRESSURE, "Myocardial infarction"),
        ("Tensolol lowers mortality but increases fainting.", PRESSURE, "tensolol"),
        ("Tensolol prevents strokes.", FIGURES, "relative risk 0.80"),
        ("Coffee is linked to a lower risk of diabetes.", COFFEE, "hazard ratio"),
        ("Coffee may lower the risk of diabetes.", COFFEE, "hazard ratio"),
        ("Obesity causes insulin resistance.", COFFEE, "Obesity"),
        ("Vitrelin improves memory in mice.", MICE, "improved memory"),
        ("Dementia is common in older people.", MICE, "older people"),
        ("Inflammation worsens dementia.", MICE, "Inflammation"),
        ("Vitrelin reduces arthritis pain.", MICE, "arthritis"),
        ("Vitrelin kills breast cancer cells in the laboratory.", CELLS, "in vitro"),
        ("Insomnia is less common in day workers than in night workers.", NIGHTS, "60% vs 40%"),
    ],
)
def test_a_faithful_claim_is_supported_by_the_papers_words(claim, paper, quoted):
    found = verdict(claim, paper)
    assert found.status == "SUPPORTED"
    assert quoted in found.span.quote


@pytest.mark.parametrize(
    ("claim", "paper", "code", "quoted"),
    [
        ("Obesity causes diabetes.", LINKED, "CAUSAL_FROM_OBSERVATIONAL", "cohort"),
        ("Vitrelin improves memory in older adults.", MICE, "SPECIES_MISMATCH", "mice"),
        ("Vitrelin reduces arthritis pain in patients.", MICE, "SPECIES_MISMATCH", "mice"),
        ("Vitrelin eases inflammation in older people.", MICE, "SPECIES_MISMATCH", "mice"),
        ("Vitrelin improves memory.", MICE, "SPECIES_MISMATCH", "mice"),
        ("Vitrelin eases the stiff joints of arthritis.", MICE, "SPECIES_MISMATCH", "mice"),
        ("Vitrelin kills breast cancer in women.", CELLS, "IN_VITRO_AS_HUMAN", "in vitro"),
        ("Coffee prevents diabetes.", COFFEE, "CAUSAL_FROM_OBSERVATIONAL", "cohort"),
        ("Tensolol increases the risk of death.", PRESSURE, "DIRECTION_CONTRADICTED", "Mortality"),
        ("Tensolol does not reduce mortality.", PRESSURE, "DIRECTION_CONTRADICTED", "Mortality"),
        ("Tensolol raises the risk of stroke.", FIGURES, "DIRECTION_CONTRADICTED", "0.80"),
        ("Vitamin C shortens colds.", COLDS, "DIRECTION_CONTRADICTED", "itamin C"),
        ("Tea is linked to a lower risk of diabetes.", COFFEE, "DIRECTION_CONTRADICTED", "Tea"),
        ("Tensolol prevents dementia.", PRESSURE, "NOT_IN_SOURCE", "cardiovascular events"),
        ("Nausea was reported by 70% of participants.", COLDS, "NOT_IN_SOURCE", "12%"),
    ],
)
def test_a_misrepresentation_is_proved_by_a_quote(claim, paper, code, quoted):
    found = verdict(claim, paper)
    assert (found.status, found.reason) == ("NOT_SUPPORTED", code)
    assert quoted in found.misrepresentations[0].span.quote


@pytest.mark.parametrize(
    ("claim", "paper"),
    [
        ("Echinacea shortens colds.", COLDS),
        ("Vitamin D shortens colds.", COLDS),
        ("Zinc reduces fever.", COLDS),
        ("Zinc always shortens colds.", COLDS),
        ("Zinc shortened colds in 4,000 adults.", COLDS),
        ("Tensolol does not reduce deaths.", trial("Two patients given tensolol died.")),
        ("Most adults reported nausea.", COLDS),
        ("Tensolol reduces falls.", trial("Tensolol may reduce falls.")),
        ("Tensolol reduces falls.", trial("We could not tell whether tensolol reduces falls.")),
    ],
)
def test_neither_support_nor_accusation(claim, paper):
    assert verdict(claim, paper).reason == "SUPPORT_UNCLEAR"


def test_an_unclear_verdict_shows_the_nearest_sentence_and_its_objection():
    found = verdict("Zinc shortened colds in 4,000 adults.", COLDS)
    assert "4,000" in found.basis
    assert "Zinc" in found.nearest.quote


def test_a_null_for_another_arm_accuses_no_one():
    paper = trial("Aspirin did not reduce falls compared with placebo.")
    assert verdict("Tensolol reduces falls.", paper).status == "NOT_CHECKED"
    paper = trial("Falls did not differ between the groups.")
    assert verdict("Tensolol reduces falls.", paper).reason == "DIRECTION_CONTRADICTED"


def test_arms_that_differ_by_a_letter_are_kept_apart():
    paper = trial("Drug A reduced pain compared with placebo. Drug B did not reduce pain.")
    assert verdict("Drug A reduces pain.", paper).status == "SUPPORTED"
    assert verdict("Drug B reduces pain.", paper).reason == "DIRECTION_CONTRADICTED"


def test_an_article_may_repeat_the_authors_own_causal_words():
    claim = "Obesity causes diabetes, the study found."
    assert verdict(claim, LINKED, article=claim).status == "SUPPORTED"


def test_several_figures_from_one_sentence_are_support():
    paper = trial("Gout struck 7.04% of the tensolol group and 10.6% of the placebo group.")
    claim = "Gout fell from {}% on placebo to 7% on tensolol."
    assert verdict(claim.format(11), paper).status == "SUPPORTED"
    assert verdict(claim.format(14), paper).status == "NOT_CHECKED"


def test_the_primary_outcome_is_what_the_methods_define():
    paper = Paper.from_text(
        "A randomised trial of tensolol",
        "METHODS: We randomly assigned 900 adults. The primary outcome was stroke or hip fracture. "
        "RESULTS: Tensolol lowered the rate of the primary outcome.",
    )
    assert verdict("Tensolol prevents strokes.", paper).status == "SUPPORTED"
    assert verdict("Tensolol increases strokes.", paper).reason == "DIRECTION_CONTRADICTED"


def test_an_acronym_matches_what_the_paper_spells_out():
    paper = trial("Proton pump inhibitors increased fractures.")
    assert verdict("PPIs increase fractures.", paper).status == "SUPPORTED"
    assert verdict("SSRIs increase fractures.", paper).status == "NOT_CHECKED"


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        ("Coffee prevents diabetes.", "NOT_SUPPORTED"),
        ("Your morning cup prevents diabetes.", "NOT_SUPPORTED"),
        ("The drink protects the pancreas, the researchers found.", "NOT_SUPPORTED"),
        ("Coffee is already known to prevent diabetes.", "NOT_CHECKED"),
        ("Smoking damages the lungs.", "NOT_CHECKED"),
    ],
)
def test_in_an_article_only_a_report_of_the_study_can_misreport_it(sentence, status):
    assert verdict(sentence, COFFEE).status == "NOT_SUPPORTED"
    assert verdict(sentence, COFFEE, article=sentence).status == status


def test_a_null_for_another_outcome_accuses_no_one():
    paper = trial("Tensolol reduced colon cancer but not skin cancer.")
    assert verdict("Tensolol reduces colon cancer.", paper).status == "SUPPORTED"
    assert verdict("Tensolol reduces skin cancer.", paper).reason == "DIRECTION_CONTRADICTED"


def test_vague_claims_and_missing_abstracts():
    assert verdict("This is big news.", COLDS).reason == "CLAIM_TOO_VAGUE"
    assert verdict("Zinc is the one.", COLDS).reason == "CLAIM_TOO_VAGUE"
    assert verdict("Zinc shortens colds.", Paper.from_text("Zinc")).reason == "NO_ABSTRACT"


def test_a_weak_attribution_supports_but_never_finds_a_claim_absent():
    assert verdict("Zinc shortens colds.", COLDS, firm=False).status == "SUPPORTED"
    found = verdict("Tensolol prevents dementia.", PRESSURE, firm=False)
    assert found.status == "NOT_CHECKED"
    assert any(gap.startswith("Not in source") for gap in found.checks_not_run)


def test_full_text_is_read_before_a_claim_is_found_absent():
    body = (Section(label="Results", text="Tensolol reduced the incidence of dementia."),)
    paper = Paper.of(PRESSURE.main.model_copy(update={"body": body}))
    found = verdict("Tensolol prevents dementia.", paper)
    assert found.status == "SUPPORTED"
    assert not any(gap.startswith("Full text") for gap in found.checks_not_run)


@pytest.mark.parametrize(
    ("claim", "accused"),
    [
        ("Vitrelin improves memory.", False),
        ("Vitrelin might one day improve memory in patients.", False),
        ("Vitrelin improves memory in patients.", True),
        ("Smoking kills people.", False),
    ],
)
def test_in_an_article_that_names_its_mice_only_a_flat_claim_about_people_misleads(claim, accused):
    found = verdict(claim, MICE, article="The work was done in mice.")
    assert (found.reason == "SPECIES_MISMATCH") == accused


def test_in_an_article_people_are_implied_only_by_a_headline():
    short = "Vitrelin improves memory."
    long = f"{short[:-1]} by a wide margin, and does so after only a short while on the compound."
    assert verdict(short, MICE, article=short).reason == "SPECIES_MISMATCH"
    assert verdict(long, MICE, article=long).reason != "SPECIES_MISMATCH"
    assert verdict(long, MICE).reason == "SPECIES_MISMATCH"


def test_a_study_with_people_too_is_no_species_mismatch():
    mixed = read(MICE).model_copy(update={"also_studied": (Fact(value="human", assumed=True),)})
    claim = "Vitrelin improves memory in older adults."
    assert verdict(claim, MICE, reading=mixed).reason != "SPECIES_MISMATCH"


def test_a_fact_without_the_papers_words_cannot_accuse():
    entered = Reading(design=Fact(value="cohort", entered_by="a maintainer"))
    assert verdict("Coffee prevents diabetes.", COFFEE, reading=entered).status != "NOT_SUPPORTED"


@pytest.mark.parametrize(("reviewed", "accused"), [("observational", True), ("trials", False)])
def test_a_review_is_as_causal_as_the_studies_in_it(reviewed, accused):
    review = ReviewFacts(reviewed=Fact(value=reviewed, span=read(COFFEE).design.span))
    found = verdict("Coffee prevents diabetes.", COFFEE, reading=Reading(review=review))
    assert (found.reason == "CAUSAL_FROM_OBSERVATIONAL") == accused


def test_a_verdict_says_which_checks_could_not_run():
    def gaps(claim, paper, **options):
        return [gap.split(":")[0] for gap in verdict(claim, paper, **options).checks_not_run]

    assert gaps("Tensolol cuts heart attacks by 25%.", PRESSURE) == ["Full text"]
    assert gaps("Zinc shortens colds.", COLDS) == ["Full text"]
    assert gaps("Zinc halves colds.", COLDS, reading=Reading()) == [
        "Species", "Cause", "Size of effect", "Absolute risk", "Sample size", "Duration",
        "Full text",
    ]  # fmt: skip


def test_confidence_follows_the_strongest_ground_or_the_closeness():
    both = verdict("Coffee halves the risk of diabetes.", COFFEE)
    assert (len(both.misrepresentations), both.confidence) == (2, 0.9)
    assert verdict("Zinc shortens colds.", COLDS).confidence == 0.95
    assert 0.6 < verdict("Zinc lozenges shorten colds.", COLDS).confidence < 0.9


WORDS = "zinc not but halves by 0% 100% risk times colds than people , ( ) ? twice causes 1".split()  # noqa: SIM905


@given(
    st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)),
    st.sampled_from([COLDS, PRESSURE, MICE, NIGHTS]),
)
def test_any_text_gets_a_verdict_whose_quotes_are_verbatim(claim, paper):
    assert all(paper.record_quoting(span.quote) for span in spans_in(verdict(claim, paper)))
