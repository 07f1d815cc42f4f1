"""Reading a typed list of gear into its lines."""

import re

from rules.core.base.lists import items_in
from rules.core.base.names import clean, pick_or_new, unquoted
from rules.core.characters.catalog import Catalog
from rules.core.characters.limits import MAX_LINE
from rules.play.items.gear_lines import read_item

# What follows a comma in "Grin, 3 doses" or "Zapper 2d10, SA/BF, range 30" is no item.
_STATS = re.compile(
    r"""(?: [-+−x×/:.()\s] | \d*d\d+ | \d+m?
          | (?: dv|av|ss|sa|bf|fa|ammo|shots?|rounds?|range|reach|doses?|uses?|charges?|left|worn
              | armou?r.piercing|ap|shock|stun|pain|knockdown|concealable|fragile|silent|long|fixed
              | (?:one|two).handed|single.use|touch.only|blinding|entangling|steady|no.close
              | melee|thrown|energy|kinetic|cone|blast|radius|skill\ .+
            ) \b
        )++""",
    re.IGNORECASE | re.VERBOSE,
)


def gear_in(typed: str, catalog: Catalog) -> list[str]:
    """The lines for `read_item` in "Knife, Grin x3, Zapper 2d10, SA/BF".

    A slip in a name of the catalog is asked about, unless the item is in quotes.
    """
    lines: list[str] = []
    for part in items_in(typed):
        if lines and _STATS.fullmatch(part):
            lines[-1] += f", {part}"
        else:
            lines.append(part)
    return [_checked(line, catalog) for line in lines]


def _checked(typed: str, catalog: Catalog) -> str:
    line = clean(unquoted(typed), "gear", MAX_LINE)
    item, shelves = read_item(line, catalog), (catalog.weapons, catalog.armor, catalog.gear)
    is_known = item.weapon or item.armor or any(shelf.get(item.name) for shelf in shelves)
    if not is_known and unquoted(typed) == typed:
        pick_or_new(item.name, [n for shelf in shelves for n in shelf.names], "gear", MAX_LINE)
    return line
