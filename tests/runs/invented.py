"""Invented papers, and an atlas to put them in."""

import re
import subprocess
from datetime import date
from pathlib import Path

from tests.fake_papers import Paper, pubmed_xml

_TREES = ["Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Rowan", "Spruce", "Willow"]
_SPORTS = ["rowers", "climbers", "wrestlers", "sprinters", "throwers", "swimmers", "skiers"]


def article(pmid, title, abstract, types=("Journal Article",), links=()):
    """One PubmedArticle element, with an author and a year that follow from its PMID."""
    paper = Paper(
        str(pmid),
        title,
        abstract,
        types=types,
        authors=(f"{_TREES[pmid % 10]}, A",),
        year=2000 + pmid % 21,
        doi=f"10.5555/invented.{pmid}",
        links=links,
        revised=date(2020, 1, 1),
    )
    return pubmed_xml(paper)


def trial_text(pmid):
    sport = _SPORTS[pmid % 7]
    return (
        f"Creatine supplementation and muscle strength in {sport}: a randomised controlled trial",
        f"METHODS: In this double-blind, placebo-controlled trial, {200 + pmid % 100} healthy "
        "adults were randomised by a computer-generated sequence to oral creatine monohydrate "
        "(5 g/day) or placebo for 12 weeks. Analysis was by intention to treat, and 4% dropped "
        "out. RESULTS: Muscle strength increased significantly more with creatine than with "
        "placebo (p < 0.01). CONCLUSIONS: Creatine increased muscle strength.",
    )


def trial(pmid):
    return article(pmid, *trial_text(pmid), ("Randomized Controlled Trial",))


def survey_text(pmid):
    return (
        f"Sleep and fatigue in former {_SPORTS[pmid % 7]} with ME/CFS: a cross-sectional study",
        f"METHODS: In this cross-sectional study, {40 + pmid % 100} patients with ME/CFS who met "
        "the Canadian Consensus Criteria completed questionnaires. RESULTS: Poor sleep was "
        "significantly associated with higher fatigue scores (p = 0.01). CONCLUSIONS: Sleep and "
        "fatigue were associated in ME/CFS.",
    )


def survey(pmid, title=None):
    usual, abstract = survey_text(pmid)
    return article(pmid, title or usual, abstract)


def retraction(pmid, of):
    return article(pmid, "Retraction", "", ("Retraction Notice",), [("RetractionOf", str(of))])


def write_xml(path, *articles):
    Path(path).write_text(f"<PubmedArticleSet>{''.join(articles)}</PubmedArticleSet>", "utf-8")
    return path


def edit(path, pattern, replacement):
    text, made = re.subn(pattern, replacement, Path(path).read_text("utf-8"), count=1, flags=re.M)
    assert made, f"{pattern} is not in {path}"
    Path(path).write_text(text, "utf-8")


def git(*arguments, cwd=None):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    done = subprocess.run(
        ["git", *identity, *map(str, arguments)], cwd=cwd, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit_all(message="Edit"):
    git("add", "--all")
    git("commit", "--quiet", "-m", message)


def files_under(root):
    paths = (path for path in Path(root).rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
