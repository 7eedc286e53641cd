"""Articles to claim reports, from what the corpus holds."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from evidence_atlas.base.model import digest
from evidence_atlas.claims import check, judge
from evidence_atlas.claims.report import report_of
from evidence_atlas.content.articles import ListedArticle
from evidence_atlas.corpus.derived import Head, Row
from evidence_atlas.corpus.ledger import claim_lines
from evidence_atlas.runs.cited.listed import source_given, text_of
from evidence_atlas.runs.cited.stored import EVERY_STUDY, StoredPapers
from evidence_atlas.runs.stages.job import Job, method


def check_articles(job: Job) -> None:
    """Each row lists what it consulted, so its basis can be told without reading the article."""
    corpus, articles = job.corpus, job.content.articles
    stored, inputs = corpus.reports.heads(), _Inputs(job)
    fetched = corpus.documents.digests("article")
    texts = {}
    for name, listed in articles.items():
        if listed.url is None or listed.url in fetched:
            texts[name] = digest(listed.path.read_bytes(), fetched.get(listed.url or "", ""))
        else:
            job.progress.warn(f"{listed.path} has no report until `atlas fetch` has its text.")
    stale = [
        name
        for name, text in texts.items()
        if name not in stored
        or stored[name].basis != inputs.basis(name, text, stored[name].values("consulted"))
    ]
    corpus.reports.delete(stored.keys() - texts.keys())
    for name in job.progress.track(stale, "Checking articles", len(stale)):
        corpus.reports.put([_row(job, inputs, name, articles[name], texts[name])])


def _row(job: Job, inputs: "_Inputs", name: str, listed: ListedArticle, text: str) -> Row:
    content, papers = job.content, StoredPapers(job.corpus, job.content)
    article = text_of(listed, job.corpus)
    assert article is not None
    given = source_given(article, listed.path)
    claims = check.check_article(article, papers, content, job.reader, given)
    versions = {
        "policy": content.policy.version,
        "articles": check.VERSION,
        "claims": judge.VERSION,
    }
    report = report_of(name, article, claims, versions)
    consulted = sorted(papers.consulted)
    return Row.of(
        name,
        inputs.basis(name, text, consulted),
        report,
        study=sorted({c.source.study for c in report.claims if c.source and c.source.study}),
        consulted=consulted,
        mark=[digest(report)],
        line=claim_lines(report),
    )


class _Inputs:
    """The present state of each thing that a check can consult."""

    def __init__(self, job: Job) -> None:
        self._job, self._corpus = job, job.corpus

    def basis(self, name: str, text: str, consulted: Iterable[str]) -> str:
        return digest(self._how, text, self._job.reader.stamp(name), *map(self._state, consulted))

    def _state(self, line: str) -> str:
        kind, _, name = line.partition(":")
        if kind == "study":
            return self._study(name)
        if kind == "search":
            return self._searches.get(name, "")
        if kind == "ingredient":
            return " ".join(self._corpus.questions.ids(line))
        if kind == "id":
            return " ".join(self._corpus.find(name))
        return self._years.get(line, "")

    def _study(self, study: str) -> str:
        if study not in self._works:
            return ""
        work, stamp = self._works[study], self._job.reader.stamp(study)
        records = self._corpus.packed_records(work.values("record"))
        return digest(work.digest, stamp, self._corpus.readings.body(study), *records)

    @cached_property
    def _how(self) -> str:
        content = self._job.content
        settings = (content.policy, content.synonyms, content.vocabulary.revision)
        return method(check.VERSION, judge.VERSION, *settings)

    @cached_property
    def _works(self) -> dict[str, Head]:
        return self._corpus.works.heads()

    @cached_property
    def _searches(self) -> dict[str, str]:
        return self._corpus.documents.digests("source")

    @cached_property
    def _years(self) -> dict[str, str]:
        digests = defaultdict(list)
        for head in self._works.values():
            for line in (EVERY_STUDY, *(f"year:{year}" for year in head.values("year"))):
                digests[line].append(head.digest)
        return {line: digest(*of_year) for line, of_year in digests.items()}
