"""The page's words: one file for each language and topic, served as one for each language."""

import json
from functools import cache
from importlib.resources import files

from domain.language import Language


@cache
def catalog(language: Language) -> dict[str, str | list[str]]:
    """What a language lacks is in English."""
    folders = [files("api.page") / "static" / "texts" / each for each in ("en", language)]
    topics = [topic for folder in folders if folder.is_dir() for topic in sorted(folder.iterdir(), key=str)]
    return {key: text for topic in topics for key, text in json.loads(topic.read_text("utf-8")).items()}
