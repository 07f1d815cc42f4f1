"""Reading a typed list into its items."""

import re

MAX_LIST = 1000  # Characters, in an option that takes a list.

# Brackets, quotes and the comma of a number such as 1,000 keep an item together.
_ITEM = re.compile(
    r"""(?: \( (?: [^()] | \([^()]*+\) ){0,200}+ \) | \[ [^\[\]]{0,200}+ \]
          | (?<![^\s,;]) ["“] [^"“”]{0,200}+ ["”]
          | (?<=\d),(?=\d{3}\b)
          | [^,;\n，、；،]
        )++""",
    re.VERBOSE,
)


def items_in(typed: str) -> list[str]:
    """The items between commas, semicolons or line ends. A quoted one keeps its quotes."""
    return [item for found in _ITEM.finditer(typed) if (item := found[0].strip())]


def last_item(typed: str) -> tuple[list[str], str]:
    """Of a list that is still being typed, the finished items and the one under way."""
    *done, last = items_in(f"{typed}_")
    return done, last[:-1]


def as_item(name: str) -> str:
    """A name as a list has to spell it, if it holds a comma."""
    return name if len(items_in(name)) == 1 else f'"{name}"'
