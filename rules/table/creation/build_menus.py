"""Menus that change a build, and drawers that hold more of them than one message can show."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules.core.base.arithmetic import divide_up
from rules.core.engine.menus import MENU_SIZE
from rules.table.creation.build import Build

Offered = Mapping[str, str]  # Each thing on offer, with a few words about it.


@dataclass(frozen=True)
class BuildMenu:
    """One menu. `turn` takes what was picked. The `summary` describes it in a drawer."""

    label: str
    offered: Offered
    chosen: Sequence[str]
    turn: Callable[[Sequence[str]], Build]
    several: bool = False
    summary: str = ""


@dataclass(frozen=True)
class MenuGroup:
    """A menu that picks which menu is shown under it."""

    label: str
    contents: Mapping[str, "BuildMenu | MenuGroup"]
    summary: str = ""


def one_of(
    label: str, offered: Offered, chosen: str | None, put: Callable[[str], Build]
) -> BuildMenu:
    fitting = dict(list(offered.items())[:MENU_SIZE])
    return BuildMenu(label, fitting, [chosen or ""], lambda picked: put(picked[0]))


def any_of(
    label: str, offered: Offered, held: Sequence[str], put: Callable[[tuple[str, ...]], Build]
) -> BuildMenu:
    """A menu of ticks on a list. What is held but not on offer here stays as it is."""

    def turn(picked: Sequence[str]) -> Build:
        kept = [name for name in held if name in picked or name not in offered]
        return put((*kept, *(name for name in picked if name not in held)))

    summary = ", ".join(name for name in held if name in offered)
    return BuildMenu(label, offered, held, turn, several=True, summary=summary)


def number(name: str, values: Iterable[int], now: int, put: Callable[[int], Build]) -> BuildMenu:
    scale = {f"{name} {value}": value for value in sorted({*values, now})}
    return BuildMenu(
        f"Set {name}",
        {label: f"{value - now:+}" if value != now else "" for label, value in scale.items()},
        [f"{name} {now}"],
        lambda picked: put(scale[picked[0]]),
        summary=str(now),
    )


def sections(title: str, names: Iterable[str]) -> dict[str, list[str]]:
    """A list in order, cut evenly into parts that each fit a menu and say what they span."""
    ordered = sorted(set(names), key=str.casefold)
    count = divide_up(len(ordered), MENU_SIZE)
    parts = [
        ordered[len(ordered) * n // count : len(ordered) * (n + 1) // count] for n in range(count)
    ]
    if count == 1:
        return {title: ordered}
    return {f"{title}: {_short(part[0])} to {_short(part[-1])}": part for part in parts}


def shelves(
    title: str, offered: Offered, held: Sequence[str], put: Callable[[tuple[str, ...]], Build]
) -> dict[str, BuildMenu]:
    """`any_of`, for a drawer, over a list of any length."""
    return {
        heading: any_of("Tick what you want", {name: offered[name] for name in names}, held, put)
        for heading, names in sections(title, offered).items()
    }


def _short(name: str) -> str:
    return name.rpartition(": ")[2][:30]
