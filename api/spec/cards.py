"""Card ids as enums, so that a generated client does not compile a misspelt one."""

from collections.abc import Iterable

from api.spec.structs import Json, reference
from domain.notation.vocabulary import helps, usables
from domain.rules.cards import FIGURES, FINDS, POWERS, RACES

# Each enum's description, its ids, and the fields that hold them.
_ENUMS: dict[str, tuple[str, Iterable[str], tuple[str, ...]]] = {
    "RaceId": ("A race.", RACES, ("race", "races", "returned_races")),
    "PowerId": ("A power.", POWERS, ("power", "powers", "discarded_powers", "stonehedge")),
    "FindId": ("A place or a relic.", FINDS, ("find", "finds")),
    "FigureId": ("A figure.", FIGURES, ("figure", "figures")),
    "HelpId": ("What can help a conquest.", helps().meanings, ("with",)),
    "EffectId": ("What can be aimed at a region.", usables().meanings, ("effect",)),
}


def with_card_enums(schemas: Json) -> Json:
    enum_of = {field: name for name, (*_, fields) in _ENUMS.items() for field in fields}
    for name, schema in schemas.items():
        fields = schema.get("properties", {}) if name != "EffectUsed" else {}  # which tells of helps too
        fields |= {field: _narrowed(fields[field], enum_of[field]) for field in fields if field in enum_of}
    enums = {
        name: {"description": text, "type": "string", "enum": list(ids)} for name, (text, ids, _) in _ENUMS.items()
    }
    return schemas | enums


def _narrowed(field: Json, enum: str) -> Json:
    if "items" in field:
        return field | {"items": _narrowed(field["items"], enum)}
    if "string" not in field.get("type", ""):
        return field
    described = {"description": field["description"]} if "description" in field else {}
    return described | ({"anyOf": [reference(enum), {"type": "null"}]} if "null" in field["type"] else reference(enum))
