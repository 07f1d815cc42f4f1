"""Character files, in and out."""

from data.sheets.yaml_export import write_sheet
from data.sheets.yaml_import import read_yaml_sheet
from rules.characters.catalog import Catalog
from rules.characters.recruit import Recruit

__all__ = ["read_sheet", "write_sheet"]


def read_sheet(content: bytes, catalog: Catalog, now: int) -> Recruit:
    """The character in a file, or a refusal that names the field and what it accepts."""
    return read_yaml_sheet(content, catalog, now)
