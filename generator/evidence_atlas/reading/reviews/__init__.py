"""What a systematic review gathered, and how."""

from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.readings import ReviewFacts
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.reviews.included import included_studies
from evidence_atlas.reading.reviews.quality import good_practices, quality_of
from evidence_atlas.reading.reviews.scope import reviewed_designs, studies_included


def review_of(cues: Cues, vocabulary: Vocabulary) -> ReviewFacts:
    practices = good_practices([*cues.sentences, *cues.body])
    reviewed = reviewed_designs(cues)
    return ReviewFacts(
        quality=quality_of(len(practices), read_in_full=bool(cues.body)),
        methods=practices,
        studies_included=studies_included(cues),
        reviewed=reviewed,
        included=included_studies(cues, reviewed, vocabulary),
    )
