"""Invented papers, and readers that stand in for a model."""

import shutil

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.describe import describe
from evidence_atlas.reading.rules import RulesReader
from tests.literature.invented import works


def invented(title, journal="Journal of Invented Medicine", **sections):
    abstract = tuple(Section(label=name.upper(), text=text) for name, text in sections.items())
    return Record(
        origin="file",
        doi=f"10.5555/{len(title)}",
        title=title,
        authors=("Ashgrove, Ann",),
        journal=journal,
        date="2024",
        abstract=abstract,
    )


def changed(record, **sections):
    texts = {section.label.lower(): section.text for section in record.abstract} | sections
    return invented(record.title, record.journal, **texts)


TRIAL = invented(
    "Creatine for muscle strength in older adults: a randomised placebo-controlled trial",
    background="Strength is lost with age, and that loss makes daily tasks harder for many. "
    "Whether supplements slow the loss is unclear.",
    methods="In this double-blind trial, 120 older adults were randomly assigned to creatine or "
    "placebo for 12 weeks. The primary outcome was grip strength. All visits took place at one "
    "invented clinic, in the morning, and the same two nurses made every measurement.",
    results="Grip strength was higher with creatine than with placebo (p = 0.01). "
    "Walking speed did not differ between the groups (p = 0.6).",
    conclusions="Creatine increased grip strength in older adults. Further trials are needed.",
)
COHORT = invented(
    "Sleep in long COVID: a prospective cohort study",
    background="Many people sleep badly after an infection, and little is known about how long "
    "that lasts. Clinics have few records of it.",
    methods="We followed 240 adults with long COVID for 6 months in a prospective cohort study. "
    "Each filled in a diary at home and came to an invented clinic at the start and at the end.",
    results="Short sleep was associated with higher fatigue scores (p = 0.02).",
    conclusions="Poor sleep was common and was associated with fatigue.",
)
CASES = invented(
    "Lactate after exercise in ME/CFS: a case-control study",
    background="The cause of the illness is unknown, and no blood test for it exists at present.",
    methods="We compared 30 patients with ME/CFS who met the Canadian Consensus Criteria with 25 "
    "healthy controls. Blood was drawn before and after a short ride on an exercise bicycle.",
    results="Lactate levels were higher in patients with ME/CFS than in healthy controls.",
    conclusions="Lactate after exercise was higher in this group of patients.",
)
MICE = invented(
    "Zinc supplementation and wound healing in mice",
    background="Wounds heal slowly when the diet is poor, and the reasons for this are unclear.",
    methods="Forty mice were fed a zinc-supplemented diet or a control diet for 4 weeks. Each cage "
    "held five animals, and the wounds were photographed every second morning.",
    results="Wound closure was faster in zinc-fed mice than in controls (p = 0.01).",
    conclusions="Zinc sped up wound healing in mice.",
)
PREPRINT = COHORT.model_copy(update={"journal": "medRxiv", "publication_types": ("Preprint",)})


class Rewording(RulesReader):
    """Changes fields of the rules' answers, as a model might."""

    def __init__(self, content, summary=None, classification=None):
        super().__init__(content)
        self.summary, self.classification, self.calls = summary or {}, classification or {}, 0

    def classify(self, paper, reading, draft):
        self.calls += 1
        return draft.model_copy(update=self.classification)

    def summarise(self, paper, reading, classification, draft):
        self.calls += 1
        return draft.model_copy(update=self.summary)


def study_of(record, content, reader=None, assigned=(), reading=None, **work):
    reader, paper = reader or RulesReader(content), Paper.of(record)
    found = works(record)[0].model_copy(update=work)
    return describe(found, paper, reading or reader.read(paper), assigned, content, reader)


def saying(sentence, record, content, field="plain"):
    return study_of(record, content, Rewording(content, {field: (Statement(text=sentence),)}))


def text_of(statements):
    return " ".join(map(str, statements))


def checks(study, action="hold"):
    return [flag.check for flag in study.flags if flag.action == action]


def content_with(folder, file, old="", new=""):
    """The bundled content, with one file edited or, given no `old`, written."""
    if not (folder / "content").exists():
        shutil.copytree(BUNDLED / "content", folder / "content")
    path = folder / "content" / file
    if old:
        assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new) if old else new)
    return Content(folder)
