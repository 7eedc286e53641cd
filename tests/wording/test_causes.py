"""Which words state a cause, each beside a like sentence that does not. All are invented."""

import pytest

from evidence_atlas.wording.strength import strength_of, wording_of
from evidence_atlas.wording.subjects import implies_people, spoken_of

CAUSE_AND_CONTROL = [
    ("Noise hits your memory", "Flu hits Leeds"),
    ("Walks positively impact mood.", "Walks have become common."),
    ("Eating less cuts gout risk", "Report reveals sharp cuts in funding"),
    ("Vaccines have reduced child deaths.", "Smokers have reduced lung function."),
    ("Gout was triggered by a virus.", "Gout was reduced by a third."),
    ("Kale reduced by half the number of falls.", "Gout has increased fourfold."),
    ("Kale, which is linked to long life, improves mood.", "Kale is linked to improved mood."),
    ("A gene linked to gout damages joints.", "Gout linked to joint damage"),
    ("In people at high risk, kale prevents gout.", "People who prevent falls are at low risk."),
    ("The Heart Association says kale cuts falls.", "An association with reduced falls."),
    ("Kale stops gout.", "Most patients stop taking kale."),
    ("Noise affects children in later life.", "Gout affects 8 million adults."),
    ("Kale kills germs.", "Gout kills 5,000 people a year."),
    ("Noise is a leading cause of falls, a study finds.", "Gout is a leading cause of pain."),
    ("An enzyme that weakens muscles", "Gout is a painful condition that damages joints."),
    ("Although it is dear, kale prevents gout.", "Although kale prevents gout, few eat it."),
    ("We examined 90 adults and report that kale cut falls.", "We asked if kale cut falls."),
    ("Kale has harmful effects on teeth.", "The effect of kale merits further study."),
    ("LEEDS, May 5 - Kale prevents gout.", "In Leeds, kale may prevent gout."),
    ("A potentially fatal germ in raw kale causes gout.", "Kale potentially causes gout."),
    ("Kale makes you seem taller.", "Kale seems to make you taller."),
    ("Doctors should know that kale causes gout.", "Kale should prevent gout."),
    ("Shift work increased falls.", "Night workers develop increased blood sugar."),
    ("While it was thought safe, kale causes gout.", "Kale is thought to cause gout."),
    ("They found a germ that causes gout.", "Gout, which causes pain, is common."),
    ("Noise puts a strain on the heart.", "Lean people are better protected against gout."),
    ("Kale prevents gout.", "Gout (which kale prevents) is rare."),
]


@pytest.mark.parametrize(("cause", "control"), CAUSE_AND_CONTROL)
def test_an_unhedged_cause(cause, control):
    assert wording_of(cause).asserts_cause
    assert strength_of(control) != "direct_causal"


def test_an_effect_that_was_only_looked_into_is_not_asserted():
    assert wording_of("The team showed the effect of kale on gout.").asserts_cause
    assert not wording_of("The team studied the effect of kale on gout.").asserts_cause


@pytest.mark.parametrize(
    ("news", "control"),
    [
        ("Scientists have made a pill to end migraine.", "A potential new pill for migraine."),
        ("Kale eases asthma.", "Previous work has shown that kale eases asthma."),
        ("Stress causes dementia.", "Stress inside the cell causes dementia."),
    ],
)
def test_news_of_health_implies_people(news, control):
    assert implies_people(news)
    assert not implies_people(control)


def test_people_who_gave_samples_are_not_the_subject():
    assert spoken_of("The virus harms patients.") == "human"
    assert spoken_of("They sequenced viruses from patients.") is None
