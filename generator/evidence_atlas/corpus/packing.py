"""A model as it is stored: compressed JSON, named by the digest of that JSON."""

from pathlib import Path
from typing import NamedTuple, TypeVar

import zstandard
from pydantic import ValidationError

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.model import Model, digest

M = TypeVar("M", bound=Model)

RESTORE = "Restore it from git: `git checkout -- 'corpus*.sqlite'`."

# Bodies are too small to compress well alone, so each starts from the field names and stock
# sentences that they share. Every stored body depends on this file: never edit it.
COMMON_PHRASES = Path(__file__).with_name("common_phrases.txt").read_bytes()

_DICTIONARY = zstandard.ZstdCompressionDict(COMMON_PHRASES, zstandard.DICT_TYPE_RAWCONTENT)
# These are not safe to share between threads; forked workers each get their own.
_compress = zstandard.ZstdCompressor(level=3, dict_data=_DICTIONARY).compress
_decompress = zstandard.ZstdDecompressor(dict_data=_DICTIONARY).decompress


class Packed(NamedTuple):
    digest: str
    body: bytes


def pack(value: Model) -> Packed:
    text = value.canonical()
    return Packed(digest(text), _compress(text))


def unpack(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate_json(_decompress(body))
    except (zstandard.ZstdError, ValidationError):
        raise AtlasError(f"corpus.sqlite holds a damaged {model.__name__}. {RESTORE}") from None


def is_intact(packed: Packed) -> bool:
    try:
        return digest(_decompress(packed.body)) == packed.digest
    except zstandard.ZstdError:
        return False
