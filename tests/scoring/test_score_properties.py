"""What must never change a score."""

from hypothesis import example, given
from hypothesis import strategies as st

from evidence_atlas.domain.findings import ArmNumbers
from evidence_atlas.domain.scores import OutcomeScale, Product, ReviewCover, Trial
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.product import score_for

SCALE = OutcomeScale(better="lower")
FORMS = st.sampled_from([None, "citrate", "oxide"])
DOSES = st.none() | st.integers(1, 900).map(lambda mg: Dose(low=mg, high=mg))
ARMS = {"n_treatment": st.integers(30, 3000), "n_control": st.integers(30, 3000)}
EVENTS = st.builds(
    ArmNumbers, **ARMS, events_treatment=st.integers(0, 30), events_control=st.integers(0, 30)
)
MEANS = st.builds(
    ArmNumbers,
    **ARMS,
    mean_treatment=st.floats(-5, 5),
    mean_control=st.just(0),
    sd_treatment=st.floats(0.5, 5),
    sd_control=st.floats(0.5, 5),
)
PAPER = st.builds(
    Trial,
    study=st.text("abcdef", min_size=1, max_size=3),
    registrations=st.sampled_from([(), (), ("A",), ("B",)]),
    design=st.sampled_from(["rct", "rct", "cohort", "animal"]),
    n=st.none() | st.integers(1, 5000),
    rob_items=st.integers(0, 6),
    access=st.sampled_from(["full_text", "abstract"]),
    result=st.sampled_from(["benefit", "trivial", "null", "harm"]),
    numbers=st.none() | EVENTS | MEANS,
    form=FORMS,
    dose=DOSES,
)
PAPERS = st.lists(PAPER, min_size=1, max_size=7, unique_by=lambda paper: paper.study)
# A copy of the first must not make the outcome one that counts events.
ONE_OF_EACH_KIND = [
    Trial(
        study="a",
        numbers=ArmNumbers(n_treatment=30, n_control=30, events_treatment=3, events_control=9),
    ),
    Trial(
        study="b",
        numbers=ArmNumbers(
            n_treatment=30,
            n_control=30,
            mean_treatment=0,
            mean_control=1,
            sd_treatment=1,
            sd_control=1,
        ),
    ),
    Trial(study="c", n=60, result="null"),
]
CITRATE = Product(form="citrate", dose=Dose(low=300, high=300))


def score(content, papers, reviews=(), product=CITRATE):
    return score_for(
        weigh(papers, SCALE, content.scoring, reviews), product, SCALE, content.scoring
    )


@given(st.lists(PAPER, max_size=7), st.data())
def test_order(content, papers, data):
    shuffled = data.draw(st.permutations(papers))
    assert weigh(shuffled, SCALE, content.scoring) == weigh(papers, SCALE, content.scoring)


@given(PAPERS)
@example(papers=ONE_OF_EACH_KIND)
def test_a_duplicate_paper(content, papers):
    papers[0] = papers[0].model_copy(update={"doi": "10.5555/a"})
    copy = papers[0].model_copy(update={"study": "copy"})
    assert score(content, [*papers, copy]) == score(content, papers)


@given(PAPERS)
def test_another_review_of_the_same_trials(content, papers):
    studies = tuple(paper.study for paper in papers[::2])
    reviews = [ReviewCover(review=name, quality="moderate", studies=studies) for name in "ab"]
    assert score(content, papers, reviews) == score(content, papers, reviews[:1])


@given(PAPERS, PAPER)
def test_a_retracted_trial(content, papers, extra):
    retracted = extra.model_copy(update={"study": "withdrawn", "retracted": True})
    assert score(content, [*papers, retracted]) == score(content, papers)


@given(PAPERS, FORMS, DOSES)
def test_form_and_dose_leave_the_internal_score(content, papers, form, dose):
    product = score(content, papers, product=Product(form=form, dose=dose))
    as_studied = score(content, papers, product=Product())
    assert (product.internal, product.band) == (as_studied.internal, as_studied.band)
    assert product.displayed is None or 0 <= product.displayed <= as_studied.displayed
