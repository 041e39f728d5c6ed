"""The service worker's script, with the list of the files that it keeps."""

import hashlib
import json
from functools import cache
from pathlib import Path

from domain.language import LANGUAGES

_STATIC = Path(__file__).with_name("static")


@cache
def service_worker() -> str:
    """It changes whenever any of the page's files does, and that makes a browser replace its copies."""
    found = {path.relative_to(_STATIC).as_posix(): path for path in sorted(_STATIC.rglob("[!.]*")) if path.is_file()}
    version = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in found.items())).hexdigest()
    kept = [name for name in found if not name.startswith("texts/")]
    kept += ["languages.json", *(f"texts/{language}.json" for language in LANGUAGES)]
    release = json.dumps({"version": version[:16], "files": [f"/page/{name}" for name in kept]})
    return found["service-worker.js"].read_text("utf-8").replace('{ version: "", files: [""] }', release)
