"""Open full texts of supplement trials and reviews, whose methods and tables bear on scores."""

from evidence_atlas.corpus.inputs import pack_record
from evidence_atlas.runs.fetching.holdings import Held
from evidence_atlas.runs.fetching.job import Job
from evidence_atlas.sources.services.web import ServiceError

# One text that Europe PMC cannot send looks just like an outage; a run of them is one.
_MOST_UNSENT_IN_A_ROW = 20


def fetch_full_texts(job: Job) -> None:
    room = job.room_for(job.settings.max_new_full_texts) if job.backfilling else 0
    papers = _without_full_text(job) if room else {}
    europe_pmc, unsent = job.services.europepmc, 0
    for pmcid in job.progress.track(europe_pmc.open_access(list(papers)), "Full texts"):
        text = europe_pmc.full_text(pmcid)
        if text is None or (text.pmcid or pmcid) != pmcid:
            job.progress.warn(f"Europe PMC did not send {pmcid}; the next fetch asks again")
            if (unsent := unsent + 1) >= _MOST_UNSENT_IN_A_ROW:
                raise ServiceError("Europe PMC: it sent none of the open full texts asked for")
            continue
        text = text.model_copy(update={"pmcid": pmcid, "pmid": papers[pmcid].pmid or text.pmid})
        job.corpus.records.add([pack_record(text)])
        job.tally["full_texts"] += 1
        unsent = 0
        if job.tally["full_texts"] >= room:
            return


def _without_full_text(job: Job) -> dict[str, Held]:
    """By PMCID, newest first."""
    scored = {name for name, collection in job.content.collections.items() if collection.scored}
    assignments, papers = job.corpus.records.assignments(), job.held.papers()
    texts = [paper for paper in papers if paper.origin == "jats"]
    have = {name for text in texts for name in (text.pmcid, text.pmid) if name}

    def is_scored(paper: Held) -> bool:
        # An imported paper has no collection until a run sorts it.
        if paper.key not in assignments:
            return bool(scored) and paper.names_supplement
        return not scored.isdisjoint(assignments[paper.key])

    wanted = {
        paper.pmcid: paper
        for paper in papers
        if paper.pmcid and have.isdisjoint((paper.pmcid, paper.pmid))
        if paper.trial_or_review and is_scored(paper)
    }
    return dict(sorted(wanted.items(), key=lambda item: -int(item[0].removeprefix("PMC"))))
