"""The bundled starter corpus."""

from pathlib import Path

from evidence_atlas.corpus import Corpus


def test_every_bundled_starter_is_published_and_every_trial_is_placed(atlas, content):
    atlas.ok("init", ".")
    atlas.ok("run")
    starters = content.curated.starters
    assert len(starters) >= 80
    assert all("model-labelled" in starter.entered_by for starter in starters)
    with Corpus.open(Path()) as corpus:
        studies = list(corpus.studies.all())
        assert {one.id: one.flags for one in studies if one.status != "published"} == {}
        assert sum(one.starter for one in studies) == len(starters)
        questions = list(corpus.questions.all())
        listed = {one.study for q in questions for one in (*q.grounds, *q.left_out)}
        assert listed == {f"pmid-{one.pmid}" for one in starters if one.supplements}
        assert all(question.partial_search for question in questions)
        assert all(
            found.entered_by for q in questions for one in q.grounds for found in one.findings
        )
