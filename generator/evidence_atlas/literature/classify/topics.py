"""The topics of a paper in a literature collection."""

from collections import Counter

from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.scope import words_of

MOST_TOPICS = 5


def topics_of(study: Dossier) -> tuple[str, ...]:
    """Those of its title first, then the most mentioned."""
    if not study.literature:
        return ()
    topics = study.content.topics
    mentions = Counter(topics.named_in(words_of(study.paper).abstract)).most_common()
    often = [key for key, count in mentions if count >= topics.by_id[key].mentions]
    return tuple(dict.fromkeys([*title_topics(study), *often]))[:MOST_TOPICS]


def title_topics(study: Dossier) -> list[str]:
    return list(dict.fromkeys(study.content.topics.named_in(words_of(study.paper).title)))
