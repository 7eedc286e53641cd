"""A model as it is stored: compressed JSON, named by the digest of that JSON."""

import zlib
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.model import Model, digest

M = TypeVar("M", bound=Model)

RESTORE = "Restore it from git: `git checkout -- 'corpus*.sqlite'`."


class Packed(NamedTuple):
    digest: str
    body: bytes


def pack(value: Model) -> Packed:
    text = value.canonical()
    return Packed(digest(text), zlib.compress(text))


def unpack(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate_json(zlib.decompress(body))
    except (zlib.error, ValidationError):
        raise AtlasError(f"corpus.sqlite holds a damaged {model.__name__}. {RESTORE}") from None


def is_intact(packed: Packed) -> bool:
    try:
        return digest(zlib.decompress(packed.body)) == packed.digest
    except zlib.error:
        return False
