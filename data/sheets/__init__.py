"""Character files, in and out."""

import json

from data.sheets import foundry_eclipsephase, foundry_ep2e
from data.sheets.foundry_bonuses import recruit_of
from data.sheets.foundry_json import Node, read_json
from data.sheets.yaml_export import write_sheet
from data.sheets.yaml_import import read_yaml_sheet, recruit_from
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.recruit import Recruit

__all__ = ["read_sheet", "write_sheet"]

_HOW_TO_EXPORT = "In Foundry, right-click the character in the Actors tab and choose Export Data."


def read_sheet(content: bytes, catalog: Catalog, now: int) -> Recruit:
    """The character in a file of any format, or a refusal that names what to correct."""
    try:
        actor = read_json(content)
    except ValueError as error:
        _refuse_what_is_not_yaml(content, error)
        return read_yaml_sheet(content, catalog, now)
    if not (actor.has("system") or actor.has("data")):
        return recruit_from(actor.value, catalog, now)
    for system in (foundry_eclipsephase, foundry_ep2e):
        if system.recognises(actor):
            return recruit_of(system.read(actor, catalog), now)
    raise Refusal(f"{_what_else(actor)} {_HOW_TO_EXPORT}")


def _refuse_what_is_not_yaml(content: bytes, error: ValueError) -> None:
    """Refuse the files for which a complaint about YAML would only mislead."""
    if b"// Eclipse Phase Second Edition" in content[:40]:
        raise Refusal(
            "That is an Eclipse Helper export, which this bot cannot read. It reads YAML sheets "
            "and Foundry VTT exports. /character export gives an example of a sheet."
        )
    if isinstance(error, json.JSONDecodeError) and any(
        key in error.doc for key in ('"skillsIns"', '"fieldSkills"')
    ):
        raise Refusal(
            f"That Foundry file is cut short, damaged or more than one character: line "
            f"{error.lineno} is not valid JSON. {_HOW_TO_EXPORT}"
        )


def _what_else(document: Node) -> str:
    if document.has("items"):
        return "That Foundry actor is not a character of the system eclipsephase or ep2e."
    return "That file holds no character; it may be a single Foundry item."
