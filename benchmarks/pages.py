"""Saved web pages: is the main study's DOI found wherever it is shown, and never another's?"""

import json
import re

from benchmarks.common import in_part, parser, share
from evidence_atlas.claims.attribution import story_of
from evidence_atlas.claims.text import read_article


def main() -> None:
    options = parser(__doc__).parse_args()
    folder = options.data / "claims" / "pages"
    pages = map(json.loads, (folder / "pages.jsonl").read_text("utf-8").splitlines())
    pages = [page for page in pages if in_part(page["file"], options.part)]
    shown = found = wrong = 0
    for page in pages:
        story = story_of(read_article(folder / page["file"]))
        main_doi = story.main.doi if story.main else None
        # A DOI that a link only implies is given in the note.
        implied = re.search(r"implies (10\.\S+\w)", page["note"] or "")
        right = (page["doi"] or (implied[1] if implied else "")).lower()
        shown += bool(page["doi"])
        found += bool(page["doi"]) and right in (cited.doi for cited in story.papers())
        wrong += main_doi not in (None, right)
        print(f"{page['file']:42} expected {right or '-':34} main study {main_doi or '-'}")
    print(f"DOI found where shown: {share(found, shown)}")
    print(f"Another paper taken for the main study: {share(wrong, len(pages))}")


if __name__ == "__main__":
    main()
