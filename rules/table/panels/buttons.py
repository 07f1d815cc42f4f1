"""The panels' buttons. A feature that is used often adds its own to a list here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.characters.ego import Ego
from rules.core.characters.points import gauges
from rules.core.engine.shortcuts import Shortcut
from rules.identity.forks.backups import is_gone
from rules.table.initiative.fight import Fight
from rules.table.missions.missions import Readiness
from rules.table.panels.situation import Situation

S = TypeVar("S")
FORKS_OUT = "forks"  # The page on which to pick a fork to merge.
HEALING = "Healing"  # The page of every way to heal.


@dataclass(frozen=True)
class Scene:
    """What decides which buttons the GM's screen has."""

    fight: Fight | None


@dataclass(frozen=True)
class Offered(Generic[S]):
    """A button that runs a command or, given a name, turns to that subject's page.

    One with a `when` is shown only then, and stands out unless it is `routine`.
    """

    label: str
    does: Shortcut | str | Callable[[S], Shortcut | str]
    when: Callable[[S], object] | None = None
    routine: bool = False


def _is_there(now: Situation) -> bool:
    return not is_gone(now.character)


def merge_back(fork: Ego) -> Shortcut:
    return Shortcut("merge fork", {"fork": fork.id})


def _merging(now: Situation) -> Shortcut | str:
    """With one fork out, there is nothing to ask before the forecast."""
    return FORKS_OUT if now.forks[1:] else merge_back(now.forks[0])


def _is_hurt(now: Situation) -> bool:
    morph = now.character.morph
    return bool(morph and (morph.damage or morph.wounds)) and not is_gone(now.character)


def _is_shaken(now: Situation) -> bool:
    ego = now.character.ego
    return bool(ego.stress or ego.traumas) and not is_gone(now.character)


def _is_spent(now: Situation) -> bool:
    return not now.fight and any(pool.left < pool.rating for pool in gauges(now.character))


def _has_drone_out(now: Situation) -> bool:
    return any(drone.mode for drone in now.drones)


def _is_fighting(now: Situation) -> bool:
    return now.fight is not None and now.character.id in now.fight.present


def _could_back_up(now: Situation) -> bool:
    return _is_there(now) and not _is_fighting(now)


def _could_fight(now: Situation) -> bool:
    return bool(now.fight) and not (_is_fighting(now) or is_gone(now.character))


# The first nine that fit the moment are shown. The menu by subject reaches the rest.
PLAYER_BUTTONS: list[Offered[Situation]] = [
    Offered("Restore", Shortcut("restore"), lambda now: is_gone(now.character)),
    Offered("Answer what waits", Shortcut("pending"), lambda now: now.waits),
    Offered("Join the fight", Shortcut("initiative join"), _could_fight),
    Offered("Tracker", Shortcut("initiative show"), _is_fighting),
    Offered("Egocast", Shortcut("egocast"), lambda now: now.readiness is Readiness.TO_EGOCAST),
    Offered("Get a morph", Shortcut("morph acquire"), lambda now: now.character.morph is None),
    Offered("Shop", Shortcut("gear shop"), lambda now: now.readiness is Readiness.TO_SHOP),
    Offered("Heal", HEALING, lambda now: _is_hurt(now) or _is_shaken(now)),
    Offered("Merge", _merging, lambda now: now.forks),
    Offered("Spend Rez", Shortcut("rez spend", asks=()), lambda now: now.character.ego.rez > 0),
    Offered("Recharge", Shortcut("recharge short"), _is_spent),
    Offered(
        "Use psi",
        Shortcut("psi use", asks=("target",)),
        lambda now: now.character.sleights,
        routine=True,
    ),
    Offered("Test…", Shortcut("test", asks=("modifier", "spend"))),
    Offered(
        "Attack", Shortcut("attack", asks=("target", "weapon", "mode")), _is_there, routine=True
    ),
    Offered("Sheet", Shortcut("sheet")),
    Offered("Gear", Shortcut("gear list")),
    Offered("Undo", Shortcut("undo")),
    Offered(
        "Drone…", Shortcut("drone deploy", asks=("mode",)), lambda now: now.drones, routine=True
    ),
    Offered("Recall…", Shortcut("drone recall", asks=()), _has_drone_out, routine=True),
    Offered("Back up", Shortcut("backup"), _could_back_up, routine=True),
    Offered("Say…", Shortcut("say")),
    Offered("Journal", Shortcut("journal read")),
    Offered("Dice…", Shortcut("roll", asks=("visibility",))),
]

NEWCOMER_BUTTONS = (
    Shortcut("character sample").button("Take a sample", "main"),
    Shortcut("new guided").button("Build one"),
    Shortcut("new random", asks=()).button("Roll one up"),
    Shortcut("character import").button("Import a file"),
)

GM_BUTTONS: list[Offered[Scene]] = [
    Offered("Next turn", Shortcut("initiative next"), lambda now: now.fight),
    Offered("End fight", Shortcut("initiative end"), lambda now: now.fight, routine=True),
    Offered("Request", Shortcut("gm request", asks=("skill", "who", "visibility"))),
    Offered("Stress test", Shortcut("gm request", asks=("sv", "who", "reason"))),
    Offered("Add NPCs", Shortcut("npc sample", asks=("count", "hidden"))),
    Offered("Encounters", Shortcut("npc encounter"), lambda now: not now.fight, routine=True),
    Offered("Award", Shortcut("rez award", asks=("character", "reason"))),
    Offered("Undo", Shortcut("undo")),
]
