"""The calibration anchors on all the literature files, whatever `--part` says.

Exits 1 if one with five or more trials has the wrong sign.
"""

import sys
from collections import defaultdict

from benchmarks.common import parser
from benchmarks.supplement_corpus import placed_papers
from evidence_atlas.content import Content
from evidence_atlas.scoring.words import score_text
from evidence_atlas.supplements.anchors import calibrate
from evidence_atlas.supplements.questions import questions_of


def main() -> int:
    arguments = parser(__doc__).parse_args()
    content = Content.here_or_bundled()
    by_ingredient = defaultdict(list)
    for _, _, placement in placed_papers(arguments.data, content, arguments.backend):
        for ingredient in placement.ingredients if placement else ():
            by_ingredient[ingredient].append(placement)
    questions = [
        question
        for ingredient in sorted({anchor.ingredient for anchor in content.vocabulary.anchors})
        for question in questions_of(ingredient, by_ingredient[ingredient], [], content, True)[0]
    ]
    rows = calibrate(questions, content)
    for row in rows:
        print(
            f"{row.agreement:15}{row.trials:4} trials  {row.anchor.question}: {row.anchor.expected}"
        )
        if row.score:
            print(f"{'':28}{score_text(row.score)}")
    return int(any(row.agreement == "wrong_sign" for row in rows))


if __name__ == "__main__":
    sys.exit(main())
