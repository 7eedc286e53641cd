"""The base of every stored or configured value."""

from hashlib import blake2b

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Immutable and closed to unknown fields. Validators are built on first use, to start fast."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def canonical(self) -> bytes:
        """The bytes that are stored and hashed. Use no sets in a model: their order varies."""
        return self.model_dump_json(exclude_defaults=True).encode()


def digest(*parts: str | bytes | Model) -> str:
    """A short, stable hash of the parts, in order."""
    state = blake2b(digest_size=10)
    for part in parts:
        if isinstance(part, Model):
            part = part.canonical()
        state.update(part.encode() if isinstance(part, str) else part)
        state.update(b"\0")
    return state.hexdigest()
