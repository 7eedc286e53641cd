"""Readings to pages: classify, summarise and moderate each study."""

from collections.abc import Mapping

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Head
from evidence_atlas.corpus.ledger import study_line
from evidence_atlas.domain.studies import CHECKS, Flag, Study
from evidence_atlas.literature import describe
from evidence_atlas.literature.holds import decisions_on
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.study_pass import InHand, Made, Stage


def describing_stage(
    job: Job, works: Mapping[str, Head], assigned: Mapping[str, list[str]]
) -> Stage:
    content, corpus = job.content, job.corpus
    policy = content.policy.model_dump_json(exclude={"publishing", "claims"})
    how = method(describe.VERSION, policy, content.topics, content.glossary)

    def depends_on(study: str) -> str:
        aliases = works[study].values("alias") if content.holds.decisions else []
        decided = [digest(one) for one in decisions_on(study, aliases, content.holds)]
        return f"{how} {decided}"

    def with_brief(study: Study, in_hand: InHand) -> Made:
        return study, {
            "status": [study.status],
            "retracted": ["yes"] if study.work.retracted else [],
            "mark": [digest(study, in_hand.result(corpus.readings))],
            "line": [study_line(study)],
        }

    def make(one: InHand) -> Made:
        reading, chosen = one.result(corpus.readings), assigned.get(one.work.id, [])
        study = describe.describe(one.work, one.paper, reading, chosen, content, job.reader)
        return with_brief(study, one)

    def hold(one: InHand) -> Made:
        flag = Flag(check="no_draft", action="hold", why=CHECKS["no_draft"].definition)
        return with_brief(Study(work=one.work, status="held", flags=(flag,)), one)

    return Stage(corpus.studies, corpus.readings, depends_on, make, on_failure=hold)
