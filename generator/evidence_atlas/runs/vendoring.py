"""The running generator, packed as a wheel.

It may have come from a file or a private address that a workflow cannot reach, so an atlas
carries its own copy. That also pins the code behind the atlas's results.
"""

from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from evidence_atlas import __version__
from evidence_atlas.base.bundled import BUNDLED, BUNDLED_PATHS, PACKAGE

_STEM = f"evidence_atlas-{__version__}"


def write_wheel(folder: Path) -> Path:
    files = {name: path.read_bytes() for name, path in _files() if not path.name.endswith(".pyc")}
    installed = distribution("evidence-atlas")
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        files[f"{_STEM}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    record = f"{_STEM}.dist-info/RECORD"
    lines = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    path = folder / f"{_STEM}-py3-none-any.whl"
    with ZipFile(path, "w") as wheel:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            wheel.writestr(entry, data, ZIP_DEFLATED)
    return path


def _files() -> Iterator[tuple[str, Path]]:
    for path in _under(PACKAGE):
        yield f"evidence_atlas/{path.relative_to(PACKAGE).as_posix()}", path
    for name in BUNDLED_PATHS:
        for path in _under(BUNDLED / name):
            yield f"evidence_atlas/bundled/{path.relative_to(BUNDLED).as_posix()}", path


def _under(path: Path) -> list[Path]:
    return [found for found in (path, *sorted(path.rglob("*"))) if found.is_file()]


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
