"""Several measures, arms or kinds of number from invented trials, counted as one."""

import pytest

from evidence_atlas.domain.findings import ArmNumbers, Estimate
from evidence_atlas.domain.scores import OutcomeScale, Trial
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.merging import result_of_measures

HIGHER = OutcomeScale(better="higher")


@pytest.mark.parametrize(
    ("measures", "result"),
    [
        (["benefit", "harm"], "null"),
        (["benefit", "benefit", "harm"], "benefit"),
        (["benefit", "harm", "harm"], "harm"),
        (["benefit", "null"], "benefit"),
        (["benefit", "null", "null"], "trivial"),
    ],
)
def test_measures_with_no_primary_are_tallied(measures, result):
    assert result_of_measures(measures) == result


def test_arms_that_share_a_control_are_combined_as_one_group(content):
    def arm(n, mean):
        control = {"n_control": 20, "mean_control": 9, "sd_control": 2}
        numbers = ArmNumbers(n_treatment=n, mean_treatment=mean, sd_treatment=2, **control)
        return Trial(study="elm", n=n + 20, numbers=numbers)

    (weighed,) = weigh([arm(10, 10), arm(30, 14)], HIGHER, content.scoring).trials
    combined = weighed.trial.numbers
    assert (combined.n_treatment, combined.n_control, combined.mean_treatment) == (40, 20, 13)
    assert combined.sd_treatment == pytest.approx((272 / 39) ** 0.5)


@pytest.mark.parametrize(("heavier", "lighter"), [("SMD", "RR"), ("RR", "SMD")])
def test_the_measure_with_more_weight_is_the_one_pooled(content, heavier, lighter):
    def trials(measure, count):
        estimate = Estimate(measure=measure, value=1.2, low=1.1, high=1.3)
        return [Trial(study=f"{measure}{i}", n=200, estimate=estimate) for i in range(count)]

    evidence = weigh([*trials(heavier, 4), *trials(lighter, 2)], HIGHER, content.scoring)
    assert (evidence.pooled.measure, evidence.pooled.trials) == (heavier, 4)
