import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.facts import Fact, Span, spans_in
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import BiasItems, Reading
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.summarise import limits
from evidence_atlas.reading.rules import RulesReader
from evidence_atlas.reading.sentences import split_sentences
from tests.literature.drafts import (
    CASES,
    COHORT,
    MICE,
    PREPRINT,
    TRIAL,
    Rewording,
    changed,
    checks,
    invented,
    saying,
    study_of,
    text_of,
)

RECORDS = (TRIAL, COHORT, CASES, MICE, PREPRINT)
SENTENCES = sorted(
    {one for record in RECORDS for part in record.abstract for one in split_sentences(part.text)}
)


def plain(record, content):
    return text_of(study_of(record, content).summary.plain)


def test_a_trial_says_who_what_and_what_was_found(content):
    said = plain(TRIAL, content)
    assert "a trial in 120 older adults. It compared creatine with a placebo." in said
    assert "It found higher grip strength with creatine than with a placebo." in said
    assert "The authors say: “Creatine increased grip strength in older adults.”" in said


@pytest.mark.parametrize(
    "result",
    [
        "Grip strength was higher with creatine than with placebo only among women.",
        "Grip strength tended to be higher with creatine than with placebo.",
        "The decline in grip strength was lower with creatine than with placebo.",
    ],
)
def test_a_result_with_a_catch_is_quoted_and_not_reworded(content, result):
    study = study_of(changed(TRIAL, results=result, conclusions="More trials are needed."), content)
    assert "It found" not in text_of(study.summary.plain)
    assert result in text_of(study.summary.plain)


def test_a_conclusion_keeps_its_however(content):
    record = changed(
        TRIAL, conclusions="Creatine increased strength in a month. However, the gain did not last."
    )
    assert "They add: “However, the gain did not last.”" in plain(record, content)


def test_a_trimmed_quotation_keeps_its_hedge(content):
    record = changed(
        TRIAL, conclusions="Our results suggest that creatine increases grip strength."
    )
    assert "The authors suggest: “creatine increases grip strength.”" in plain(record, content)


def test_an_unearned_cause_stays_out_of_the_plain_summary(content):
    study = study_of(
        changed(COHORT, conclusions="Poor sleep causes fatigue in long COVID."), content
    )
    assert "causes fatigue" not in text_of(study.summary.plain)
    assert text_of(study.summary.inferred).startswith("In the authors' view:")
    assert "not that one causes the other" in text_of(study.summary.does_not_prove)


def test_the_authors_advice_is_not_passed_on(content):
    study = study_of(
        changed(TRIAL, conclusions="Older adults should take creatine daily."), content
    )
    assert study.status == "published"
    assert not any("should" in str(one) for _, one in study.summary.statements())


def test_a_comparison_and_a_link_are_reworded_without_a_cause(content):
    assert "higher lactate levels in patients with ME/CFS than in healthy people" in plain(
        CASES, content
    )
    assert "It found a link between short sleep and higher fatigue scores." in plain(
        COHORT, content
    )


def test_one_group_is_not_given_as_the_whole(content):
    assert "30 people" not in plain(CASES, content)
    assert "240 adults with long COVID" in plain(COHORT, content)


def test_an_abbreviation_in_a_quotation_is_spelled_out(content):
    record = changed(
        COHORT,
        background="Restless waking (RW) is common after an infection, and is seldom measured.",
        conclusions="RW was common and was associated with fatigue.",
    )
    assert "“RW” stands for restless waking." in plain(record, content)


@pytest.mark.parametrize("by_model", [False, True])
@pytest.mark.parametrize(
    ("record", "in_plain", "caveat"),
    [
        (MICE, "in mice, not in people", "does not show that the same happens in people"),
        (COHORT, "long COVID", "ME/CFS, which is not the same as long COVID"),
        (PREPRINT, "long COVID", "have not yet checked this preprint"),
    ],
)
def test_qualifiers_are_there_whoever_writes(content, record, in_plain, caveat, by_model):
    silent = {"plain": (Statement(text="Levels were measured."),), "does_not_prove": ()}
    summary = study_of(record, content, Rewording(content, silent) if by_model else None).summary
    assert in_plain in text_of(summary.plain)
    assert caveat in text_of(summary.does_not_prove)


def test_a_study_of_me_cfs_needs_no_qualifier(content):
    assert "may not apply" not in text_of(study_of(CASES, content).summary.does_not_prove)


def test_a_quotation_that_is_not_in_the_paper_is_dropped(content):
    true, false = (Span(record=TRIAL.key, quote=text) for text in ("Walking speed", "It is magic"))
    reader = Rewording(content, {"observed": (Statement(quote=true), Statement(quote=false))})
    assert study_of(TRIAL, content, reader).summary.observed == (Statement(quote=true),)


def test_a_title_alone_supports_few_fields(content):
    summary = study_of(invented("Living with ME/CFS"), content).summary
    assert "only its title" in text_of(summary.plain)
    assert not (summary.observed or summary.inferred or summary.why_it_matters)


def test_entered_facts_are_worded_and_are_the_source_of_numbers(content):
    by = {"entered_by": "A. Maintainer"}
    reading = Reading(
        design=Fact(value="rct", **by),
        sample_size=Fact(value=1510, **by),
        duration_days=Fact(value=84.0, **by),
        population=Fact(value="adults with ME/CFS", **by),
        intervention=Fact(value="elm bark", **by),
        comparator=Fact(value="placebo", **by),
        findings=(Finding(outcome="fatigue", direction="no_difference", **by),),
    )
    record = invented("Elm bark in ME/CFS")
    study = study_of(record, content, reading=reading)
    assert study.status == "published"
    for said in ("1,510 adults", "12 weeks", "no clear difference in fatigue between elm bark and"):
        assert said in text_of(study.summary.plain)
    wrong = Rewording(content, {"plain": (Statement(text="It included 1,520 adults."),)})
    assert checks(study_of(record, content, wrong, reading=reading)) == ["number_not_in_source"]


def test_jargon_is_listed_for_the_glossary(content):
    terms = saying("It measured PEM and cytokines.", CASES, content).glossary
    assert {"PEM", "cytokines"} <= set(terms) <= set(content.glossary.spellings)


def test_every_item_of_bias_has_words():
    assert set(limits.BIAS_SENTENCES) == set(BiasItems.model_fields)


@given(
    st.sampled_from(RECORDS),
    st.lists(st.sampled_from(SENTENCES) | st.text(max_size=40), max_size=10, unique=True),
)
def test_any_abstract_is_quoted_verbatim_and_in_part(content, base, sentences):
    abstract = " ".join(sentences).strip()
    record = invented(base.title, abstract=abstract) if abstract else invented(base.title)
    study = study_of(record, content)
    assert all(span.quote in record.quotable() for span in spans_in(study))
    assert "copied_text" not in checks(study)
    assert study.summary.plain


def read_as(record, content, **values):
    """The study, had the reader taken these values from the first sentence of the methods."""
    quote = split_sentences(record.abstract[1].text)[0]
    span = Span(record=record.key, quote=quote)
    facts = {name: Fact(value=value, span=span) for name, value in values.items()}
    reading = RulesReader(content).read(Paper.of(record)).model_copy(update=facts)
    return study_of(record, content, reading=reading).summary


@pytest.mark.parametrize(
    ("people", "read", "said"),
    [
        ("120 older women", "older women", "120 older women"),
        ("120 older women and men", "older women", "120 people"),
        ("120 patients and healthy controls", "patients and healthy controls", "120 people"),
        ("120 selected runners", "selected runners", "120 people"),
        ("120 adult Nepali runners", "nepali runners", "120 Nepali runners"),
    ],
)
def test_some_of_the_people_are_not_given_as_all(content, people, read, said):
    record = changed(TRIAL, methods=f"In all, {people} were randomised to creatine or placebo.")
    summary = read_as(record, content, population=read, sample_size=120)
    assert f"a trial in {said}." in text_of(summary.plain)


@pytest.mark.parametrize(("then", "is_said"), [("", True), (", then less for 8 weeks", False)])
def test_a_loading_dose_is_not_the_length_of_the_trial(content, then, is_said):
    methods = f"Adults were randomly assigned to creatine or placebo for 5 days{then}."
    summary = read_as(changed(TRIAL, methods=methods), content, duration_days=5.0)
    assert ("It ran for 5 days." in text_of(summary.plain)) is is_said


@pytest.mark.parametrize(
    ("comparator", "said"),
    [
        ("whey", "It compared creatine with whey."),
        ("equimolar creatine", "It tested creatine."),
        ("other medications", "It tested creatine."),
    ],
)
def test_a_comparator_must_say_something(content, comparator, said):
    assert said in text_of(read_as(TRIAL, content, comparator=comparator).plain)


def test_a_method_is_not_given_as_a_finding(content):
    results = "Grip strength was higher with creatine. Data are reported as higher or lower."
    observed = text_of(study_of(changed(TRIAL, results=results), content).summary.observed)
    assert "Grip strength" in observed
    assert "Data are" not in observed


def test_a_conclusion_that_ends_by_asking_for_more_is_still_quoted(content):
    said = "Poor sleep was common in this group, indicating the need for more studies."
    assert "“Poor sleep was common in this group”" in plain(
        changed(COHORT, conclusions=said), content
    )


def test_a_reworded_result_is_not_quoted_as_well(content):
    said = plain(changed(COHORT, conclusions="More studies are needed."), content)
    assert "It found a link between short sleep" in said
    assert "was associated with" not in said
