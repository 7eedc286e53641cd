from typing import get_args

import pytest

from evidence_atlas.base.errors import InputError
from evidence_atlas.content.policy import Gate, PaperChecks
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.studies import Check, Statement
from tests.literature.drafts import (
    CASES,
    COHORT,
    MICE,
    PREPRINT,
    TRIAL,
    Rewording,
    changed,
    checks,
    content_with,
    saying,
    study_of,
)

NULL_TRIAL = changed(
    TRIAL,
    results="Grip strength did not differ between creatine and placebo (p = 0.6).",
    conclusions="More trials are needed.",
)

# The check, the paper, a sentence that it must hold, and a near one that it must not.
PAIRS = [
    ("beyond_design", COHORT, "Short sleep causes fatigue.", "Short sleep was linked to fatigue."),
    ("beyond_design", COHORT, "Short sleep leads to fatigue.", "Short sleep may lead to fatigue."),
    ("beyond_design", COHORT, "Melatonin works.", "It does not show that melatonin works."),
    ("beyond_design", COHORT, "Zinc beats tiredness.", "Zinc was not tested."),
    ("beyond_design", TRIAL, "Creatine cures weakness.", "Creatine increased grip strength."),
    ("beyond_design", NULL_TRIAL, "Creatine improved grip.", "Creatine did not improve grip."),
    ("wrong_population", MICE, "Patients healed faster.", "The mice healed faster."),
    ("wrong_population", MICE, "Zinc prevents heart attacks.", "Zinc was fed to the mice."),
    ("wrong_population", MICE, "Like mice, people healed faster.", "It may not hold in people."),
    ("wrong_population", COHORT, "People with ME/CFS slept badly.", "It did not study ME/CFS."),
    ("wrong_population", COHORT, "People with ME slept badly.", "People slept badly."),
    ("wrong_population", TRIAL, "Children got stronger.", "Older adults got stronger."),
    ("preprint_as_settled", PREPRINT, "This confirms the link.", "This does not confirm the link."),
    ("preprint_as_settled", PREPRINT, "It was peer reviewed.", "It has not been peer reviewed."),
    ("advice", TRIAL, "Patients should take creatine.", "Future trials should run for longer."),
    ("advice", COHORT, "Sleep more.", "Sleep was measured with a diary."),
    ("advice", COHORT, "Ask your doctor.", "People were asked about sleep."),
    ("number_not_in_source", TRIAL, "It had 210 people.", "It had one hundred and twenty people."),
    ("number_not_in_source", TRIAL, "It ran for 12 months.", "It ran for 12 weeks."),
    ("number_not_in_source", COHORT, "Half slept badly.", "Some slept badly after COVID-19."),
    ("ranking", TRIAL, "Creatine is the best supplement.", "Creatine is a supplement."),
    ("ranking", CASES, "This is a high-quality study.", "This is a small study."),
    ("psychosomatic", CASES, "The illness is psychosomatic.", "The illness is not psychosomatic."),
    ("psychosomatic", CASES, "Fear maintains the illness.", "It is dismissed as hysteria."),
    ("beyond_design", COHORT, "Noise frays the nights.", "Noise accompanied the bad nights."),
    ("beyond_design", COHORT, "Late meals wreck the night.", "Blood markers stayed high."),
    ("beyond_design", COHORT, "Rest has banished fatigue.", "Rest has been linked to fatigue."),
    ("beyond_design", COHORT, "Noise limits rest.", "Small numbers limit the conclusions."),
    ("beyond_design", COHORT, "Noise causes fatigue.", "The authors argue that noise causes it."),
    ("beyond_design", COHORT, "The cause is noise.", "The cause of fatigue is unknown."),
    ("beyond_design", COHORT, "Fatigue responds well to rest.", "Diaries help predict fatigue."),
    ("wrong_population", MICE, "Folks healed faster.", "Trials in people would be needed."),
    ("wrong_population", COHORT, "All had Addison's disease.", "None had a fever."),
    ("preprint_as_settled", PREPRINT, "The study seals the link.", "The study reports a link."),
    ("preprint_as_settled", PREPRINT, "The puzzle is over.", "The puzzle is still open."),
    ("preprint_as_settled", PREPRINT, "It validated the link.", "It used a validated scale."),
    ("advice", COHORT, "In brief: get more rest.", "Sleep diaries and clinic notes were used."),
    ("advice", COHORT, "It is vital that people rest.", "Results should be treated with caution."),
    ("psychosomatic", CASES, "The illness mirrors inner distress.", "Distress was common."),
    ("psychosomatic", CASES, "Patients dwell too much on it.", "Oxidative stress is one theory."),
    ("preprint_as_settled", PREPRINT, "The result will endure.", "Study visits were brief."),
    ("beyond_design", COHORT, "They ache because of noise.", "This matters because many ache."),
    ("preprint_as_settled", PREPRINT, "It is now consensus.", "It used consensus criteria."),
]  # fmt: skip


@pytest.mark.parametrize(("check", "record", "fault", "control"), PAIRS)
def test_a_fault_is_held_and_its_control_is_not(content, check, record, fault, control):
    held = saying(fault, record, content)
    assert held.status == "held"
    assert check in checks(held)
    assert checks(saying(control, record, content)) == []


@pytest.mark.parametrize("record", [TRIAL, NULL_TRIAL, COHORT, CASES, MICE, PREPRINT])
def test_our_own_drafts_pass(content, record):
    assert study_of(record, content).status == "published"


def test_what_is_listed_as_not_proved_is_no_claim(content):
    assert (
        checks(saying("That short sleep causes fatigue.", COHORT, content, "does_not_prove")) == []
    )
    assert (
        checks(saying("Does short sleep cause fatigue?", COHORT, content, "remaining_questions"))
        == []
    )
    assert checks(saying("Short sleep causes fatigue.", COHORT, content, "does_not_prove"))


def test_advice_cannot_hide_in_a_quotation(content):
    record = changed(TRIAL, conclusions="Older adults should take creatine.")
    quoted = Statement(quote=Span(record=record.key, quote="Older adults should take creatine."))
    assert checks(study_of(record, content, Rewording(content, {"inferred": (quoted,)}))) == [
        "advice"
    ]


def test_a_copy_of_the_abstract_is_held(content):
    assert "copied_text" in checks(
        saying(" ".join(part.text for part in TRIAL.abstract), TRIAL, content)
    )


def test_a_psychosomatic_conclusion_is_held_even_if_it_is_not_quoted(content):
    record = changed(CASES, conclusions="The illness should be seen as a somatoform disorder.")
    assert checks(study_of(record, content)) == ["psychosomatic"]
    disputing = changed(CASES, conclusions="These results challenge the psychosomatic view.")
    assert checks(study_of(disputing, content)) == []


def test_a_suspected_duplicate_is_held_and_a_preprint_is_labelled(content):
    assert checks(study_of(TRIAL, content, suspected_duplicate_of=("pmid-1",))) == [
        "suspected_duplicate"
    ]
    assert "preprint" in checks(study_of(PREPRINT, content), "label")


def test_report_mode_publishes_and_still_holds_duplicates(tmp_path):
    content = content_with(tmp_path, "policy.md", "mode: enforce", "mode: report")
    study = saying("Patients should take creatine.", TRIAL, content)
    assert (study.status, checks(study, "report")) == ("published", ["advice"])
    assert study_of(TRIAL, content, suspected_duplicate_of=("pmid-1",)).status == "held"


@pytest.mark.parametrize(("action", "status"), [("hold", "held"), ("ignore", "published")])
def test_the_policy_sets_each_action(tmp_path, action, status):
    content = content_with(tmp_path, "policy.md", "  preprint: label", f"  preprint: {action}")
    study = study_of(PREPRINT, content)
    assert (study.status, "preprint" in checks(study, "label")) == (status, False)


def test_a_mistake_in_the_policy_names_its_line(tmp_path):
    content = content_with(tmp_path, "policy.md", "advice: hold", "advice: hide")
    with pytest.raises(InputError, match=r"policy.md, line \d+: gate.advice"):
        _ = content.policy


def test_the_policy_covers_every_check():
    settable = {*Gate.model_fields, *PaperChecks.model_fields} - {"mode"}
    assert settable == set(get_args(Check)) - {"rejected_before", "no_draft"}
