"""Where each page lives in the site.

Every page but the home page and the 404 is exactly one folder deep, so `../` and a path make a
link that works from any of them, under any sub-path.
"""

HOME = "index.html"
EXAMPLE = "example/"
TOUR = "about/tour.html"
ABOUT = "about/about.html"
REPORTING = "about/report-a-problem.html"
NOT_FOUND = "404.html"
SEARCH = "search/index.html"
CLAIMS = "claims/index.html"
DOWNLOADS = "downloads/index.html"
LAB = "lab/index.html"
POLICY = "about/policy.html"
METHOD = "about/scoring.html"
PIPELINE = "reference/how-a-study-gets-here.html"
GLOSSARY = "reference/glossary.html"
PROMPTS = "reference/prompts.html"
RETRACTIONS = "updates/retractions.html"
CORRECTIONS = "updates/corrections.html"
CHANGES = "updates/changes.html"
RUNS = "updates/runs.html"


def study_path(study: str) -> str:
    return f"studies/{study}.html"


def question_path(question: str) -> str:
    return f"scores/{question}.html"


def report_path(report: str) -> str:
    return f"claims/report-{report}.html"


def ingredient_path(ingredient: str) -> str:
    return f"supplements/{ingredient}.html"


def evidence_map_path(ingredient: str) -> str:
    return f"evidence/{ingredient}.html"


def collection_path(collection: str) -> str:
    return f"collections/{collection}.html"


def topic_path(topic: str) -> str:
    return f"topics/{topic}.html"


def run_path(run: str) -> str:
    return f"runs/{run}.html"


def feed_path(page: str) -> str:
    """The feed of a collection's, topic's or ingredient's page."""
    return f"feeds/{page.removesuffix('.html').replace('/', '-')}.xml"


def lab_path(page: str) -> str:
    """Where a page goes when the run that made its result is marked invalid."""
    return f"lab/{page.replace('/', '-')}"


def variant_path(page: str, *parts: object) -> str:
    """A filtered or later page of a list."""
    return "--".join(map(str, (page.removesuffix(".html"), *parts))) + ".html"


def download_path(name: str, extension: str) -> str:
    return f"downloads/{name}.{extension}"


def twin_path(page: str) -> str:
    """The same result as JSON."""
    return f"{page.removesuffix('.html')}.json"
