"""Menus of more options than one menu holds."""

from collections.abc import Sequence

from rules.core.base.arithmetic import divide_up
from rules.core.engine.events import Button, Choice, Menu, Option

MENU_SIZE = 25
MORE = "more"


def on_page(options: Sequence[Option], page: int) -> tuple[Option, ...]:
    """One menu's worth. Past the last page it starts over."""
    start = page % _pages(options) * MENU_SIZE
    return tuple(options[start : start + MENU_SIZE])


def paged_menu(
    key: str, label: str, options: Sequence[Option], page: int = 0, *, several: bool = False
) -> list[Choice]:
    """The menu, if there are options, and a `MORE` button if it does not hold them all."""
    shown = on_page(options, page)
    if not shown:
        return []
    menu = Menu(key, label, shown, least=0 if several else 1, most=len(shown) if several else 1)
    pages = _pages(options)
    return [menu, Button(MORE, f"More ({page % pages + 1} of {pages})")] if pages > 1 else [menu]


def _pages(options: Sequence[Option]) -> int:
    return max(1, divide_up(len(options), MENU_SIZE))
