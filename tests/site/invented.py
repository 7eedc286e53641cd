"""A small atlas of invented papers that has every kind of page."""

from datetime import date

from lxml import html

from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.derived import Row
from evidence_atlas.corpus.inputs import pack_record
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.reports import CheckedClaim, CitedSource, Report
from evidence_atlas.domain.verdicts import (
    AbsoluteRisk,
    Misrepresentation,
    NotChecked,
    NotSupported,
    Supported,
)
from evidence_atlas.runs.pipeline import run_atlas
from evidence_atlas.runs.recording import record_run
from evidence_atlas.runs.scaffold import create_atlas
from evidence_atlas.sources.files import read_records
from tests.runs.invented import article, retraction, survey, survey_text, trial, write_xml

SITE_URL = "https://example.org/atlas/"
REPOSITORY_URL = "https://example.org/owner/atlas"
HOSTILE = '<script>window.hacked=1</script> {{ 7*7 }} **bold** [a](b) "x"="../ &amp;'
RCT = ("Randomized Controlled Trial",)

STUDY, HOSTILE_STUDY, RETRACTED, HELD, OUT_OF_SCOPE = 9100001, 9100900, 9100002, 9100901, 9100902
STRENGTH = "creatine--strength--adults"


def _magnesium(pmid, form, result):
    return article(
        pmid,
        f"Magnesium {form} and sleep quality: randomised trial {pmid}",
        f"METHODS: In this double-blind, placebo-controlled trial, {300 + pmid % 50} healthy "
        f"adults were randomised to oral magnesium {form} (300 mg/day elemental magnesium) or "
        f"placebo for 8 weeks. RESULTS: {result} Diaries were returned by post each week.",
        RCT,
    )


def _fractures(pmid, ratio):
    return article(
        pmid,
        f"Vitamin D and fractures: randomised trial {pmid}",
        f"METHODS: In this double-blind trial, {2000 + pmid % 50} healthy adults were randomised "
        "to oral vitamin D3 (2000 IU/day) or placebo for 3 years. RESULTS: Fractures did not "
        f"differ between vitamin D and placebo (RR {ratio}, 95% CI 0.85 to 1.2). Diaries were "
        "returned by post each month, and the clinic checked each one against its own records.",
        RCT,
    )


def _papers():
    better = "Sleep quality improved significantly more with magnesium than with placebo (p=0.01)."
    same = "Sleep quality did not differ between magnesium and placebo (p=0.6)."
    title, abstract = survey_text(HOSTILE_STUDY)
    return [
        *(
            survey(pmid, f"{survey_text(pmid)[0]} of group {pmid}")
            for pmid in range(STUDY, STUDY + 45)
        ),
        *(trial(pmid) for pmid in range(9200001, 9200007)),
        *(_magnesium(pmid, "citrate", better) for pmid in range(9300001, 9300007)),
        _magnesium(9300007, "oxide", same),
        _fractures(9400001, 0.98),
        _fractures(9400002, 1.04),
        retraction(9500001, RETRACTED),
        article(
            HOSTILE_STUDY,
            f"{HOSTILE} {title}",
            abstract.replace("Poor sleep", f"Poor sleep {HOSTILE}"),
        ),
        article(
            HELD,
            "Quillwort beliefs: chronic fatigue syndrome is a psychosomatic disorder",
            "We interviewed 12 patients with ME/CFS. CONCLUSIONS: Chronic fatigue syndrome is a "
            "psychosomatic disorder maintained by unhelpful illness beliefs.",
        ),
        article(OUT_OF_SCOPE, "Quillwort spores in upland ponds", "We counted spores in 9 ponds."),
    ]


def _report():
    quote = (
        "Muscle strength increased significantly more with creatine than with placebo (p < 0.01)."
    )
    span = Span(record="pubmed:9200001", quote=quote)
    source = CitedSource(doi="10.5555/invented.9200001", study="pmid-9200001")
    overstated = Misrepresentation(code="RISK_MAGNITUDE_OVERSTATED", why="It says half.", span=span)
    risk = AbsoluteRisk(outcome="falls", baseline=8, treated=6.2, claimed=4, span=span)
    verdicts = {
        "Creatine made people stronger.": Supported(
            reason="BACKED_BY_SOURCE", span=span, confidence=0.8, basis="The words match."
        ),
        "Creatine halves the risk of falls.": NotSupported(
            misrepresentations=(overstated,),
            confidence=0.9,
            basis="Arithmetic.",
            absolute_risk=risk,
        ),
        f"Tea cures {HOSTILE}": NotChecked.because("NO_CITATION"),
    }
    claims = [
        CheckedClaim(
            id=f"claim-{number}",
            text=text,
            strength="direct_causal",
            verdict=verdict,
            source=source if number < 3 else None,
            questions=(STRENGTH,) if number == 1 else (),
        )
        for number, (text, verdict) in enumerate(verdicts.items(), 1)
    ]
    return Report(id="gym", title=f"Gym news {HOSTILE}", url="javascript:alert(1)", claims=claims)


def add_papers(root, day, *papers):
    records = read_records(write_xml(root / "papers.xml", *papers))
    with Corpus.open(root, write=True) as corpus:
        corpus.records.add(map(pack_record, records))
        return run_atlas(Content(root), corpus, date(2030, 1, day))


def make_atlas(root):
    """Two runs: the first has the papers, and the second the claim report."""
    create_atlas(root, empty=True)
    title = f"{survey_text(STUDY)[0]} of group {STUDY}"
    with Corpus.open(root, write=True) as corpus:
        same_paper = Record(origin="file", doi=f"10.5555/invented.{STUDY}", title=title)
        corpus.records.add([pack_record(same_paper)])
    first = add_papers(root, 1, *_papers())
    with Corpus.open(root, write=True) as corpus, corpus.atomic():
        corpus.reports.put([Row.of("gym", "", _report(), mark=["1"], line=["gym"])])
        record_run(Content(root), corpus, date(2030, 1, 2), first.versions, None)


def mark_runs(root, status):
    with Corpus.open(root) as corpus:
        lines = "".join(f"  {run}: {status}\n" for run in corpus.history.run_ids())
    (root / "content/runs.yml").write_text(f"runs:\n{lines}")


def parse(path):
    return html.fromstring(path.read_bytes())


def text_of(path):
    return " ".join(parse(path).body.text_content().split())


def files_holding(site, words):
    files = (file for file in site.rglob("*") if file.is_file())
    return sorted(f.relative_to(site).as_posix() for f in files if words.encode() in f.read_bytes())
