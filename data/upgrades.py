"""Converting what release 0.1 stored: in a database of schema 1, or a campaign file of format 1."""

from typing import Any

import msgspec

from data.catalog import load_catalog
from rules.core.base.records import encode
from rules.core.characters.control import Control, ControlMode
from rules.play.items.gear_lines import read_gear

BODILY_ON_EGOS = frozenset({"unconscious", "incapacitated", "stunned"})
"""The keys of bodily conditions that 0.1 kept on egos. They stay there until the ego moves out."""


def upgraded(stored: str) -> str:
    """Any stored JSON, with every ego in it converted. Prompts and the journal hold egos too."""
    return encode(_converted(msgspec.json.decode(stored)))


def _converted(value: object) -> object:
    if isinstance(value, list):
        return [_converted(part) for part in value]
    if not isinstance(value, dict):
        return value
    if {"id", "name"} <= value.keys() and isinstance(value.get("aptitudes"), dict):
        return dict(_field_of_ego(*field) for field in value.items())
    return {key: _converted(part) for key, part in value.items()}


def _field_of_ego(name: str, value: Any) -> tuple[str, object]:  # noqa: ANN401
    match name:
        case "gear":
            return name, read_gear(msgspec.convert(value, list[str]), load_catalog())
        case "jamming":
            return "remote", value and Control(value, ControlMode.POSSESSING)
        case "conditions":
            held = msgspec.convert(value, list[dict[str, object]])
            return name, [
                c | {"bodily": True} if str(c.get("key")) in BODILY_ON_EGOS else c for c in held
            ]
    return name, value
