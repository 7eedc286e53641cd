import ast
from pathlib import Path

import pytest

from benchmarks import recount
from evidence_atlas.claims.pairs import check_pair
from evidence_atlas.claims.rows import claim_row
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.findings import ArmNumbers, Estimate, Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.records import Record, Table
from tests.claims.judge.papers import CONTENT, NIGHTS, PRESSURE, RULES, codes, read, trial, verdict

OVERSTATED = "RISK_MAGNITUDE_OVERSTATED"


def row_for(claim, paper):
    pair = {"id": 1, "claim": claim, "source_title": paper.title, "source_abstract": paper.abstract}
    return claim_row(check_pair(pair, CONTENT, RULES))


def test_halving_against_sprints_figures():
    row = row_for("Tensolol halves your risk.", PRESSURE)
    finding, risk = row["findings"][0], row["absolute_risk"]
    assert finding["why"] == (
        "“halves” means 50% lower. The paper's largest estimate is 27% lower, so the claim "
        "overstates it 1.85 times."
    )
    assert "0.73" in finding["quote"]
    assert [risk["claimed"][name] for name in ("points", "per_10000", "one_in")] == [1.095, 110, 91]
    assert [risk["found"][name] for name in ("points", "one_in")] == [0.54, 185]
    assert risk["period"] == "year"


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("Tensolol cuts the risk of death by 27%.", "SUPPORTED"),
        ("Tensolol cuts the risk of death by 30%.", "SUPPORTED"),
        ("Tensolol cuts heart attacks by a quarter.", "SUPPORTED"),
        ("Tensolol cuts the risk of death by 5%.", "NOT_CHECKED"),
        ("Tensolol cuts the risk of death by 33%.", "NOT_SUPPORTED"),
        ("Tensolol raises the risk of fainting by 40%.", "SUPPORTED"),
        ("Tensolol doubles the risk of fainting.", "NOT_SUPPORTED"),
        ("It halves your risk.", "NOT_SUPPORTED"),
        ("Tensolol doubles appetite.", "NOT_CHECKED"),
        ("Jogging halves the risk of gout.", "NOT_CHECKED"),
    ],
)
def test_overstated_only_past_the_largest_estimate_with_rounding(claim, status):
    assert verdict(claim, PRESSURE).status == status


def test_an_odds_ratio_is_no_risk_ratio_when_the_outcome_is_common():
    found = verdict("Night workers are twice as likely to have insomnia.", NIGHTS)
    assert found.reason == OVERSTATED
    assert "50% higher" in found.misrepresentations[0].why
    assert "odds ratio of 2.25" in found.misrepresentations[0].why
    assert verdict("Night workers are 50% more likely to have insomnia.", NIGHTS).span
    odds = verdict("Night workers have twice the odds of insomnia.", NIGHTS)
    assert odds.status == "SUPPORTED"
    assert odds.absolute_risk.claimed == pytest.approx(57.14, abs=0.01)


@pytest.mark.parametrize(
    ("more", "accused"),
    [
        ("", True),
        ("In women the figure was 0.5 (0.3 to 0.8).", False),
        ("Scores were 0.5, 0.6 and 0.7.", True),
        ("Scores were 0.5, 0.3 and 0.5.", True),
        ("Gout fell by half.", False),
        ("Gout was less common for each additional dose (hazard ratio 0.7).", False),
    ],
)
def test_every_estimate_in_the_paper_counts(more, accused):
    paper = trial(f"Falls were less common with tensolol (hazard ratio 0.8). {more}")
    assert (OVERSTATED in codes("Tensolol halves the risk of falls.", paper)) == accused


def test_an_estimate_in_a_table_counts():
    table = Table(header=("Outcome", "HR"), rows=(("Death in women", "0.48 (0.30-0.77)"),))
    bare = Record(origin="crossref", title=PRESSURE.title)
    paper = Paper("p", [PRESSURE.main.model_copy(update={"tables": (table,)}), bare])
    assert OVERSTATED not in codes("Tensolol halves the risk of death.", paper)


def test_a_ratio_given_the_other_way_round_backs_a_claim():
    paper = trial("Falls were more common without tensolol (hazard ratio 2.0). Gout was less "
                  "common (hazard ratio 0.9).")  # fmt: skip
    assert OVERSTATED not in codes("Tensolol halves the risk of falls.", paper)


@pytest.mark.parametrize(
    ("results", "risks"),
    [
        ("Falls were rarer with tensolol (10% vs 20%; RR 0.5, 95% CI 0.3-0.8).", (20, 10)),
        ("Falls (20% on placebo, 10% on tensolol) were lower (RR 0.5, 95% CI 0.3-0.8).", (20, 10)),
        ("Falls struck 40% of controls. Tensolol cut falls (OR 0.5, 95% CI 0.3-0.8).", (40, 25)),
        ("The baseline risk was 10%. Tensolol reduced falls (RR 0.5, 95% CI 0.3-0.8).", (10, 5)),
        ("Tensolol reduced falls (RR 0.5, 95% CI 0.3-0.8).", None),
        ("HbA1c was lower with tensolol than with placebo (5.7% vs 6.0%, p=0.01).", None),
        ("Falls were lower with tensolol than with placebo (5.7% vs 6.0%, p=0.01).", (6, 5.7)),
        ("Falls occurred in 40% of controls. Tensolol reduced falls.", None),
    ],
)  # fmt: skip
def test_absolute_risk_wherever_there_is_a_baseline(results, risks):
    risk = verdict("Tensolol reduces falls.", trial(results)).absolute_risk
    assert (risk and (risk.baseline, risk.treated)) == risks


def test_the_baseline_is_that_of_the_outcome_claimed():
    span = Span(record=PRESSURE.main.key, quote="Mortality was lower")

    def finding(outcome, primary=False, **numbers):
        arms = ArmNumbers(**numbers)
        return Finding(
            outcome=outcome, direction="decreased", primary=primary, numbers=arms, span=span
        )

    findings = (
        finding("gout", percent_control=140, percent_treatment=100),
        finding("acne", percent_control=4, events_treatment=3),
        finding("falls", events_control=30, n_control=200, events_treatment=0, n_treatment=200),
        finding("colds", percent_control=100, percent_treatment=90),
        finding("stroke", primary=True, percent_control=8, percent_treatment=6),
    )
    reading = Reading(findings=findings)

    def risks(claim):
        risk = verdict(claim, PRESSURE, reading=reading).absolute_risk
        return risk and (risk.outcome, risk.baseline, risk.treated, risk.claimed)

    assert risks("Tensolol halves falls.") == ("falls", 15, 0, 7.5)
    assert risks("Tensolol reduces colds.") == ("colds", 100, 90, None)
    assert risks("Tensolol reduces gout and acne.") == ("stroke", 8, 6, None)
    assert risks("Tensolol doubles fainting.") == ("stroke", 8, 6, None)
    assert risks("Jogging helps knees.") is None


def test_a_claim_that_is_not_about_risk_is_compared_only_through_its_outcome():
    paper = trial("Tensolol increased speed by 20%. Appetite rose by 10%.")
    assert OVERSTATED in codes("Tensolol doubles speed but lowers gout.", paper)
    assert OVERSTATED not in codes("Tensolol doubles height.", paper)


def test_the_primary_outcome_is_what_the_conclusion_calls_it():
    paper = trial(
        "The primary outcome was lower with tensolol (hazard ratio 0.6, 95% CI 0.4-0.9). Gout was "
        "lower (hazard ratio 0.8, 95% CI 0.7-0.9). CONCLUSIONS: Tensolol reduced falls."
    )
    assert verdict("Tensolol reduces falls by 40%.", paper).status == "SUPPORTED"
    assert verdict("Tensolol reduces falls by 15%.", paper).status == "NOT_CHECKED"
    assert verdict("Tensolol reduces gout by 40%.", paper).status == "NOT_CHECKED"


@pytest.mark.parametrize(
    ("figures", "ratio", "risks"),
    [("0% vs 100%", 0.5, None), ("20% vs 20%", 0.95, None), ("10% vs 20%", 0.9, None),
     ("10% vs 20%", None, None), ("20% vs 10%", 0.55, (20, 10))],
)  # fmt: skip
def test_two_percentages_are_risks_only_if_the_ratio_beside_them_fits(figures, ratio, risks):
    paper = trial(f"Falls were fewer ({figures}).")
    estimate = Estimate(measure="RR", value=ratio) if ratio else None
    span = Span(record=paper.main.key, quote=figures)
    reading = Reading(
        findings=(Finding(outcome="falls", direction="decreased", estimate=estimate, span=span),)
    )
    risk = verdict("Tensolol reduces falls.", paper, reading=reading).absolute_risk
    assert (risk and (risk.baseline, risk.treated)) == risks


def test_an_estimate_that_names_no_outcome_is_about_the_titles():
    paper = Paper.from_text(
        "Tensolol and falls: a randomised trial",
        "RESULTS: Tensolol reduced falls. Tensolol reduced gout (hazard ratio 0.8, 95% CI "
        "0.7-0.9). Per protocol, the figures were 0.4 (0.2 to 0.7).",
    )
    assert verdict("Tensolol reduces falls by 60%.", paper).status == "SUPPORTED"
    assert verdict("Tensolol reduces gout by 60%.", paper).status == "NOT_CHECKED"
    assert verdict("Tensolol reduces falls by 20%.", paper).status == "NOT_CHECKED"


def test_a_case_control_study_gives_no_baseline():
    reading = read(NIGHTS).model_copy(update={"design": Fact(value="case_control", assumed=True)})
    assert (
        verdict("Night work is linked to insomnia.", NIGHTS, reading=reading).absolute_risk is None
    )


def test_an_independent_recount_agrees_and_would_notice_a_slip():
    rows = [
        row_for("Tensolol halves your risk.", PRESSURE),
        row_for("Night workers are three times as likely to have insomnia.", NIGHTS),
    ]
    assert all(row["absolute_risk"]["claimed"] for row in rows)
    assert [fault for row in rows for fault in recount.disagreements(row)] == []
    rows[0]["absolute_risk"]["found"]["one_in"] += 1
    rows[0]["findings"][0]["why"] = rows[0]["findings"][0]["why"].replace("1.85", "2.00")
    assert len(list(recount.disagreements(rows[0]))) == 2


def test_the_recount_imports_nothing_from_the_package():
    nodes = ast.walk(ast.parse(Path(recount.__file__).read_text()))
    imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
    assert not [line for line in imports if "evidence_atlas" in line or "benchmarks" in line]
