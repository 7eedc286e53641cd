"""Writing a small file whole or not at all."""

from pathlib import Path

from evidence_atlas.base.errors import InputError


def save_text(path: Path, text: str) -> None:
    """A full disk or a killed command leaves the earlier text in place."""
    draft = path.with_name(f".{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        if draft.is_file():
            draft.unlink()
        raise InputError(path, f"could not be saved: {error.strerror}") from None
