"""Character files, in and out."""

import json
import re
from functools import partial

from data.file_kinds import foreign_kind
from data.sheets import foundry_eclipsephase, foundry_ep2e
from data.sheets.book_text import is_pack_page, is_stat_block, sheet_from_page, text_of
from data.sheets.foundry_bonuses import recruit_of
from data.sheets.foundry_json import Node, read_json
from data.sheets.yaml_export import write_sheet
from data.sheets.yaml_import import read_yaml_sheet, recruit_from
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.recruit import Recruit
from rules.core.engine.table import Table

__all__ = ["read_sheet", "read_upload", "write_sheet"]

_HOW_TO_EXPORT = "In Foundry, right-click the character in the Actors tab and choose Export Data."
_SHEET_KEY = re.compile(rb"""\b(?:name|(?i:aptitudes))["']?\s*:""")
_APTITUDE_LABELS = re.compile(rb"\bCOG\b[^a-z]{1,40}INT\b[^a-z]{1,40}REF\b", re.IGNORECASE)


def read_sheet(content: bytes, catalog: Catalog, now: int) -> Recruit:
    """The character in a file of any format, or a refusal that names what to correct."""
    if kind := foreign_kind(content):
        raise _unread(kind)
    if is_pack_page(content):
        return recruit_from(sheet_from_page(text_of(content), catalog), catalog, now)
    if is_stat_block(content) and not _SHEET_KEY.search(content):
        raise Refusal("That is a stat block. A GM makes an NPC of it with /npc import.")
    try:
        actor = read_json(content)
    except ValueError as error:
        _refuse_what_is_not_yaml(content, error)
        return read_yaml_sheet(content, catalog, now)
    if actor.has("ep2bot"):
        raise Refusal("That is a whole campaign. A GM brings it in with /campaign import.")
    if actor.has("attribs") or actor.has("schema_version"):
        raise _unread("a Roll20 export")
    if not (actor.has("system") or actor.has("data")):
        return recruit_from(actor.value, catalog, now)
    for system in (foundry_eclipsephase, foundry_ep2e):
        if system.recognises(actor):
            return recruit_of(system.read(actor, catalog), now)
    raise Refusal(f"{_what_else(actor)} {_HOW_TO_EXPORT}")


async def read_upload(table: Table, content: bytes) -> Recruit:
    """As `read_sheet`, for a user's file, which may be long enough to hold up other campaigns."""
    return await table.store.apart(partial(read_sheet, content, table.catalog, table.campaign.now))


def _refuse_what_is_not_yaml(content: bytes, error: ValueError) -> None:
    """Refuse the files for which a complaint about YAML would only mislead."""
    if not _SHEET_KEY.search(content) and (row := _APTITUDE_LABELS.search(content)):
        is_table = re.fullmatch(rb'\w+"?[,;]"?\w+"?[,;]"?\w+', row[0])
        raise _unread("a spreadsheet saved as CSV" if is_table else "a stat block")
    if isinstance(error, json.JSONDecodeError) and any(
        key in error.doc for key in ('"skillsIns"', '"fieldSkills"')
    ):
        raise Refusal(
            f"That Foundry file is cut short, damaged or more than one character: line "
            f"{error.lineno} is not valid JSON. {_HOW_TO_EXPORT}"
        )


def _unread(kind: str) -> Refusal:
    return Refusal(
        f"That is {kind}, which this bot cannot read. It reads YAML sheets and Foundry VTT "
        "exports. Type the numbers into a sheet, of which /character export gives an example, "
        "or take one of the book's characters with /character sample."
    )


def _what_else(document: Node) -> str:
    if document.has("items"):
        return "That Foundry actor is not a character of the system eclipsephase or ep2e."
    return "That file holds no character; it may be a single Foundry item."
