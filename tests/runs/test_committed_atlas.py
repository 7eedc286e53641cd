"""The repository is itself an atlas, and `make site` publishes its corpus as it stands."""

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.freshness import is_out_of_date
from evidence_atlas.runs.verify import mismatches


def test_the_committed_corpus_is_what_the_content_gives(content):
    assert mismatches(content) == []
    with Corpus.open(BUNDLED) as corpus:
        assert not is_out_of_date(content, corpus), "run `atlas run`"
        assert corpus.history.latest().partial
