"""Invented papers, preprints and trials, and each as its service would send it."""

from dataclasses import dataclass, field
from datetime import date
from xml.sax.saxutils import escape

RCT = ("Journal Article", "Randomized Controlled Trial")


@dataclass
class Paper:
    pmid: str
    title: str = ""
    abstract: str = ""
    topic: str = "chronic fatigue syndrome"
    types: tuple = ("Journal Article",)
    authors: tuple = ("Elm, Ada", "Oak, Ben")
    year: int = 2026
    doi: str = ""
    pmcid: str = ""
    registration: str = ""
    methods: str = ""
    """With a PMCID, this makes the full text open."""
    links: list = field(default_factory=list)
    """Pairs of PubMed's RefType and a PMID."""
    added: date | None = None
    revised: date | None = None

    def __post_init__(self):
        self.title = self.title or f"Invented paper {self.pmid}"
        self.doi = self.doi or f"10.5555/paper.{self.pmid}"


@dataclass
class Preprint:
    doi: str
    title: str
    abstract: str = ""
    topic: str = "chronic fatigue syndrome"
    authors: tuple = ("Elm, Ada", "Oak, Ben")
    posted: str = "2026-01-05"
    published_as: str = ""
    """A PMID."""


@dataclass
class Trial:
    registration: str
    intervention: str = "creatine"
    title: str = "An invented trial"
    status: str = "COMPLETED"
    submitted: str = "2019-01-10"
    started: str = "2019-03"
    completed: str = "2020-06-30"
    conditions: tuple = ("Healthy",)
    outcomes: tuple = ("Muscle strength",)
    pmids: tuple = ()
    updated: date | None = None


def _names(authors):
    return [name.split(", ") for name in authors]


def _each(template, values):
    return "".join(template.format(*map(escape, parts)) for parts in values if all(parts))


def pubmed_xml(paper):
    """One PubmedArticle element."""
    day = paper.revised or date(2026, 1, 1)
    author = "<Author><LastName>{}</LastName><ForeName>{}</ForeName></Author>"
    link = '<CommentsCorrections RefType="{}"><PMID>{}</PMID></CommentsCorrections>'
    bank = (
        "<DataBankList><DataBank><DataBankName>ClinicalTrials.gov</DataBankName>"
        "<AccessionNumberList><AccessionNumber>{}</AccessionNumber></AccessionNumberList>"
        "</DataBank></DataBankList>"
    )
    ids = [("doi", paper.doi), ("pmc", paper.pmcid)]
    return f"""<PubmedArticle><MedlineCitation><PMID>{paper.pmid}</PMID>
<DateRevised><Year>{day.year}</Year><Month>{day.month}</Month><Day>{day.day}</Day></DateRevised>
<Article><Journal><JournalIssue><PubDate><Year>{paper.year}</Year></PubDate></JournalIssue>
<Title>Journal of Invented Results</Title></Journal>
<ArticleTitle>{escape(paper.title)}</ArticleTitle>
{_each("<Abstract><AbstractText>{}</AbstractText></Abstract>", [[paper.abstract]])}
<AuthorList>{_each(author, _names(paper.authors))}</AuthorList>{_each(bank, [[paper.registration]])}
<PublicationTypeList>{_each("<PublicationType>{}</PublicationType>", zip(paper.types))}
</PublicationTypeList></Article>
<CommentsCorrectionsList>{_each(link, paper.links)}</CommentsCorrectionsList></MedlineCitation>
<PubmedData><ArticleIdList>{_each('<ArticleId IdType="{}">{}</ArticleId>', ids)}</ArticleIdList>
</PubmedData></PubmedArticle>"""


def jats_xml(paper):
    return f"""<article><front><article-meta>
<article-id pub-id-type="pmcid">{paper.pmcid}</article-id>
<title-group><article-title>{escape(paper.title)}</article-title></title-group>
<permissions><license><license-p>CC BY 4.0</license-p></license></permissions>
</article-meta></front><body>
<sec><title>Methods</title><p>{escape(paper.methods)}</p></sec></body></article>"""


def _described(item):
    authors = [{"lastName": last, "firstName": first} for last, first in _names(item.authors)]
    text = {"title": item.title, "abstractText": item.abstract}
    return {"doi": item.doi, **text, "authorList": {"author": authors}}


def europepmc_json(paper):
    return _described(paper) | {
        "source": "MED",
        "id": paper.pmid,
        "pmid": paper.pmid,
        "pmcid": paper.pmcid,
        "pubYear": str(paper.year),
        "pubTypeList": {"pubType": list(paper.types)},
        "isOpenAccess": "Y" if paper.methods else "N",
    }


def preprint_json(preprint):
    link = {"type": "Preprint of", "source": "MED", "id": preprint.published_as}
    return _described(preprint) | {
        "source": "PPR",
        "id": f"PPR{preprint.doi}",
        "firstPublicationDate": preprint.posted,
        "bookOrReportDetails": {"publisher": "InventedRxiv"},
        "commentCorrectionList": {"commentCorrection": [link] if preprint.published_as else []},
    }


def trial_json(trial):
    protocol = {
        "identificationModule": {"nctId": trial.registration, "briefTitle": trial.title},
        "statusModule": {
            "overallStatus": trial.status,
            "studyFirstSubmitDate": trial.submitted,
            "startDateStruct": {"date": trial.started},
            "completionDateStruct": {"date": trial.completed},
        },
        "conditionsModule": {"conditions": trial.conditions},
        "armsInterventionsModule": {"interventions": [{"name": trial.intervention}]},
        "outcomesModule": {"primaryOutcomes": [{"measure": name} for name in trial.outcomes]},
        "referencesModule": {
            "references": [{"pmid": one, "type": "RESULT"} for one in trial.pmids]
        },
    }
    return {"protocolSection": protocol, "hasResults": False}
