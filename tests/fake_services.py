"""The five services, stateful and on loopback, holding only invented papers.

    with FakeServices() as services:
        services.point_atlas_at_this(root)
        services.add(Paper("1", "Elm extract and sleep", topic="creatine"))
        services.retract("1")
        services.fail("crossref", status(503))

A paper matches every query whose text holds its `topic`. Changes are dated `services.today`.
"""

import csv
import io
import re
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

import yaml

from tests.fake_papers import (
    Paper,
    Preprint,
    europepmc_json,
    jats_xml,
    preprint_json,
    pubmed_xml,
    trial_json,
)
from tests.loopback import Loopback, Reply

SERVICES = ("pubmed", "europepmc", "crossref", "retraction_watch", "clinicaltrials")


class Request(NamedTuple):
    service: str
    method: str
    path: str
    params: dict
    headers: dict


def status(code, body="", **headers):
    """A failure: this reply in place of the right one."""
    names = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda right: Reply(body, code, names)


def hang_up(right):
    """A failure: the connection closes half-way through the right reply."""
    return right._replace(sent_bytes=len(right.body) // 2)


def cut_short(right):
    """A failure: half the right reply, sent as if it were whole."""
    return right._replace(body=right.body[: len(right.body) // 2])


@dataclass
class _Failure:
    service: str
    spoil: object
    path: str
    after: int
    times: float


class FakeServices:
    def __init__(self, today=date(2027, 1, 4)):
        self.today = today
        self.papers, self.preprints, self.trials = {}, {}, {}
        self.updates = {"crossref": [], "retraction_watch": []}
        """Of each: (paper, Crossref's type, day)."""
        self.requests = []
        self.page_size = 1000
        self.most_ids = 9_999
        self._failures = []

    def __enter__(self):
        self._server = Loopback(self._receive)
        return self

    def __exit__(self, *_):
        self._server.stop()

    def _receive(self, received):
        service, _, path = received.path[1:].partition("/")
        params = dict(parse_qsl(received.body.decode() or received.query))
        return self.answer(Request(service, received.method, path, params, dict(received.headers)))

    def settings(self, **more):
        """The value of `fetch:` in content/atlas.yml, with no waiting."""
        base = self._server.url
        each = {name: {"url": f"{base}/{name}", "per_second": 100_000} for name in SERVICES}
        return {"retry_seconds": 0, "attempts": 2, **each, **more}

    def point_atlas_at_this(self, root, **more):
        path = root / "content" / "atlas.yml"
        settings = yaml.safe_load(path.read_text()) | {"fetch": self.settings(**more)}
        path.write_text(yaml.safe_dump(settings, sort_keys=False))

    def add(self, *items):
        for item in items:
            if isinstance(item, Paper):
                item.added, item.revised = item.added or self.today, item.revised or self.today
                self.papers[item.pmid] = item
            elif isinstance(item, Preprint):
                self.preprints[item.doi] = item
            else:
                item.updated = item.updated or self.today
                self.trials[item.registration] = item

    def revise(self, pmid, **changes):
        vars(self.papers[pmid]).update(changes, revised=self.today)

    def delete(self, pmid):
        return self.papers.pop(pmid)

    def publish(self, preprint_doi, paper):
        self.add(paper)
        self.preprints[preprint_doi].published_as = paper.pmid

    def retract(self, pmid, at=("pubmed", "crossref", "retraction_watch")):
        paper = self.papers[pmid]
        if "pubmed" in at:
            links = [*paper.links, ("RetractionIn", f"9{pmid}")]
            self.revise(pmid, types=(*paper.types, "Retracted Publication"), links=links)
        self.announce(pmid, "retraction", at)

    def announce(self, pmid, kind, at=("crossref", "retraction_watch")):
        """`kind`: retraction, expression_of_concern, reinstatement, correction."""
        for service in set(at) - {"pubmed"}:
            self.updates[service].append((self.papers[pmid], kind, self.today))

    def fail(self, service, spoil, path="", after=0, times=float("inf")):
        """Spoil replies whose path holds `path`, once `after` of them have gone well."""
        self._failures.append(_Failure(service, spoil, path, after, times))

    def recover(self):
        self._failures.clear()

    def asked(self, service, path=""):
        return [one for one in self.requests if one.service == service and path in one.path]

    def answer(self, request):
        self.requests.append(request)
        reply = getattr(self, f"_{request.service}")(request.path, request.params).encoded()
        for failure in self._failures:
            if failure.service == request.service and failure.path in request.path:
                failure.after -= 1
                if failure.after < 0 < failure.times:
                    failure.times -= 1
                    return failure.spoil(reply).encoded()
        return reply

    def _pubmed(self, path, params):
        if path == "efetch.fcgi":
            papers = filter(None, map(self.papers.get, params["id"].split(",")))
            return Reply(f"<PubmedArticleSet>{''.join(map(pubmed_xml, papers))}</PubmedArticleSet>")
        term = params["term"].lower()
        if uids := set(re.findall(r"(\d+)\[uid\]", term)):
            found = [paper for paper in self.papers.values() if paper.pmid in uids]
        else:
            found = [paper for paper in self.papers.values() if paper.topic.lower() in term]
        for first, last, tag in re.findall(r"([\d/]{10}):([\d/]{10})\[(crdt|lr)\]", term):
            day = "added" if tag == "crdt" else "revised"
            found = [one for one in found if first <= f"{getattr(one, day):%Y/%m/%d}" <= last]
        ids = "".join(f"<Id>{paper.pmid}</Id>" for paper in found[: self.most_ids])
        return Reply(
            f"<eSearchResult><Count>{len(found)}</Count><IdList>{ids}</IdList></eSearchResult>"
        )

    def _europepmc(self, path, params):
        if path != "search":
            paper = next(
                (p for p in self.papers.values() if path == f"{p.pmcid}/fullTextXML" and p.methods),
                None,
            )
            return Reply(jats_xml(paper)) if paper else Reply(status=500)
        query = params["query"].lower()
        if "src:ppr" in query:
            found = [one for one in self.preprints.values() if one.topic.lower() in query]
            found = [preprint_json(one) for one in sorted(found, key=lambda one: one.posted)[::-1]]
        else:
            found = [europepmc_json(one) for one in self.papers.values() if _sought(one, query)]
        start = int(params["cursorMark"].replace("*", "0"))
        page = found[start : start + min(self.page_size, int(params["pageSize"]))]
        cursor = str(start + len(page))
        return Reply(
            {"hitCount": len(found), "nextCursorMark": cursor, "resultList": {"result": page}}
        )

    def _crossref(self, path, params):
        works = {paper.doi: self._crossref_json(paper) for paper in self.papers.values()}
        if path != "works":
            work = works.get(unquote(path.removeprefix("works/")))
            return Reply({"status": "ok", "message": work}) if work else Reply("Not found.", 404)
        asked = [name.removeprefix("doi:") for name in params.get("filter", "").split(",")]
        line = params.get("query.bibliographic", "")
        items = [work for doi, work in works.items() if doi in asked or work["title"][0] in line]
        return Reply({"status": "ok", "message": {"items": items}})

    def _crossref_json(self, paper):
        updates = [
            {
                "type": kind,
                "DOI": f"{paper.doi}.{kind}",
                "updated": {"date-parts": [day.timetuple()[:3]]},
            }
            for about, kind, day in self.updates["crossref"]
            if about is paper
        ]
        return {"DOI": paper.doi.upper(), "title": [paper.title], "updated-by": updates}

    def _retraction_watch(self, path, params):
        unrelated = (Paper("999999999"), "retraction", date(2020, 1, 1))
        text = io.StringIO()
        rows = csv.writer(text)
        rows.writerow(_RETRACTION_WATCH_COLUMNS.split())
        for paper, kind, day in (*self.updates["retraction_watch"], unrelated):
            nature, when = (
                kind.replace("_", " ").capitalize(),
                f"{day.month}/{day.day}/{day.year} 0:00",
            )
            rows.writerow(
                (paper.title, when, f"{paper.doi}.{kind}", 0, paper.doi, paper.pmid, nature)
            )
        return Reply(text.getvalue())

    def _clinicaltrials(self, path, params):
        if path == "version":
            return Reply({"dataTimestamp": f"{self.today}T09:00:00"})
        if "filter.ids" in params:
            found = [
                one for one in self.trials.values() if one.registration in params["filter.ids"]
            ]
        else:
            since = "".join(re.findall(r"RANGE\[([\d-]+),", params["filter.advanced"]))
            found = [
                one
                for one in self.trials.values()
                if f'"{one.intervention}"' in params["query.intr"]
                if one.status == params["filter.overallStatus"] and str(one.updated) >= since
            ]
        start = int(params.get("pageToken", 0))
        end = start + self.page_size
        more = {"nextPageToken": str(end)} if end < len(found) else {}
        return Reply({"studies": [trial_json(one) for one in found[start:end]], **more})


_RETRACTION_WATCH_COLUMNS = (
    "Title RetractionDate RetractionDOI RetractionPubMedID OriginalPaperDOI "
    "OriginalPaperPubMedID RetractionNature"
)


def _sought(paper, query):
    names = {
        f"pmcid:{paper.pmcid}",
        f"ext_id:{paper.pmid}",
        f'doi:"{paper.doi}"',
        f'"{paper.registration}"',
    }
    words = re.findall(r'(?:title_abs|auth):"([^"]+)"', query)
    text = " ".join((paper.title, paper.abstract, *paper.authors)).lower()
    by_name = not {name.lower() for name in names}.isdisjoint(query.split())
    return by_name or (bool(words) and all(word in text for word in words))
