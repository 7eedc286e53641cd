"""What can be read from one sentence. Every sentence here is invented."""

import pytest

from evidence_atlas.wording.clauses import clauses_of, without_attribution
from evidence_atlas.wording.magnitude import magnitudes_in, states_absolute_risk
from evidence_atlas.wording.opposites import opposed
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.quantities import numbers_not_in, quantities_in
from evidence_atlas.wording.strength import strength_of, wording_of
from evidence_atlas.wording.subjects import spoken_of
from evidence_atlas.wording.terms import abbreviations_in, lexicon_of, share_found
from evidence_atlas.wording.tokens import tokens_of

STRENGTHS = {
    "direct_causal": [
        "Kale lowers blood pressure",
        "Kale can lead to weight loss.",
        "Sleep is strongly affected by noise.",
        "Kale has been shown to reduce falls.",
        "Scientists discover gene that causes gout",
        "Eat kale to live longer",
        "Kale does not prevent gout.",
    ],
    "conditional_causal": ["Kale may prevent gout.", "Kale appears to reduce falls."],
    "correlational": [
        "Kale is linked to reduced risk of gout.",
        "Kale eaters had lower blood pressure.",
        "Kale eaters may be less likely to fall.",
        "A new score helps doctors predict falls.",
    ],
    "none": [
        "We examined whether kale prevents gout.",
        "There was an increase in sales of kale.",
        "The finding raises hopes.",
        "He had a stroke caused by a clot.",
        "",
    ],
}


@pytest.mark.parametrize(("strength", "sentences"), STRENGTHS.items())
def test_strength(strength, sentences):
    assert [strength_of(sentence) for sentence in sentences] == [strength] * len(sentences)


@pytest.mark.parametrize(
    "sentence",
    [
        "Kale doesn't prevent gout.",
        "Does kale prevent gout?",
        "There is no evidence kale cures gout.",
    ],
)
def test_a_cause_that_is_denied_or_asked_about_is_not_asserted(sentence):
    assert wording_of("Kale prevents gout.").asserts_cause
    assert not wording_of(sentence).asserts_cause


@pytest.mark.parametrize(
    ("sentence", "subjects"),
    [
        ("Kale keeps you young.", "human"),
        ("It killed cancer cells in patients.", "human"),
        ("It helped mice, and may help people.", "animal"),
        ("It killed human cancer cells.", "in_vitro"),
        ("This helps us understand the enzyme.", None),
    ],
)
def test_whom_a_sentence_speaks_of(sentence, subjects):
    assert spoken_of(sentence) == subjects


@pytest.mark.parametrize(
    ("sentence", "ratio"),
    [
        ("It halves the risk", 0.5), ("It cuts the risk in half", 0.5), ("twice as likely", 2),
        ("It tripled deaths", 3), ("a 30% lower risk", 0.7), ("40 per cent more likely", 1.4),
        ("It raises risk by a fifth", 1.2), ("It fell by three-quarters", 0.25),
        ("a 2.5-fold increase", 2.5), ("four times lower", 0.25), ("a reduction of 12%", 0.88),
        ("It fell by 3 percentage points", None), ("30% of adults", None), ("twice a day", None),
        ("a double-blind trial", None), ("three times a week", None), ("used by half of us", None),
        ("an absolute reduction of 2%", None), ("reported by 20%", None),
    ],
)  # fmt: skip
def test_relative_size(sentence, ratio):
    assert [magnitude.ratio for magnitude in magnitudes_in(sentence)] == ([ratio] if ratio else [])


@pytest.mark.parametrize(
    ("words", "fair", "unfair"),
    [("halves", 0.54, 0.6), ("nearly halves", 0.6, 0.7), ("doubles", 1.85, 1.6),
     ("30% lower", 0.73, 0.78), ("28% lower", 0.73, 0.75), ("halves", 0.3, 2)],
)  # fmt: skip
def test_rounding_allowed(words, fair, unfair):
    (magnitude,) = magnitudes_in(words)
    assert magnitude.reached_by(fair)
    assert not magnitude.reached_by(unfair)


def test_absolute_risk_is_told_from_relative():
    assert states_absolute_risk("It struck 3 people in every 100.")
    assert not states_absolute_risk("Risk fell by 30%, and 40 took part in 2019.")


def test_numbers_not_in_the_source():
    source = "Forty-two adults with type 2 diabetes lost 3·5 kg."
    assert numbers_not_in("In one COVID-19 trial, 42 adults lost 3.5 kg.", source) == []
    assert numbers_not_in("Of 48 adults, 35% lost weight.", source) == ["48", "35%"]


@pytest.mark.parametrize(
    ("claimed", "given", "same"),
    [("about 40%", "43%", True), ("41%", "43%", False), ("three months", "12 weeks", True),
     ("1.2 million", "1,230,000", True), ("12%", "12 days", False), ("10 to 20%", "14%", True)],
)  # fmt: skip
def test_a_rounded_figure_stands_for_the_exact_one(claimed, given, same):
    assert quantities_in(claimed)[0].stands_for(quantities_in(given)[0]) == same


@pytest.mark.parametrize(
    ("clause", "is_null"),
    [
        ("Kale didn't help", True),
        ("Rates were similar", True),
        ("There was little or no change", True),
        ("Kale not only helped", False),
        ("Those who did not eat kale fell", False),
        ("They were three times as likely to fall", False),
    ],
)
def test_scope_of_negation(clause, is_null):
    assert polarity_of(tokens_of(clause)).is_null == is_null


def test_an_exception_is_its_own_clause():
    clauses = clauses_of(tokens_of("Kale, but not rice, reduced falls (p=0.1); gout rose."))
    assert [" ".join(clause.tokens) for clause in clauses] == [
        "kale , reduced falls", "gout rose", "not rice",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "sentence",
    [
        "Kale prevents gout, according to a new study.",
        "Kale prevents gout, the researchers said.",
        "Kale prevents gout, Oak said.",
        "A study, published in a journal today, found that kale prevents gout.",
    ],
)
def test_attribution_is_not_part_of_the_claim(sentence):
    assert without_attribution(sentence) == ("kale", "prevents", "gout")


def test_opposites():
    assert opposed(["stable", "early"], ["unstable"])
    assert not opposed(["early"], ["early", "late"])


@pytest.mark.parametrize(
    ("claim", "source", "share"),
    [
        ("heart attacks", "myocardial infarction", 1),
        ("tumours", "tumor", 1),
        ("grip strength", "GS", 1),
        ("hypertension", "hypotension", 0),
    ],
)
def test_terms_match_through_synonyms_spellings_and_abbreviations(content, claim, source, share):
    lexicon = lexicon_of(content.synonyms)
    in_paper = lexicon.with_abbreviations(abbreviations_in("We measured grip strength (GS)."))
    assert share_found(lexicon.terms(tokens_of(claim)), in_paper.keys(tokens_of(source))) == share
