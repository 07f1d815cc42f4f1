"""The circumstances of a defense, as extras."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.core.base.refusal import counted
from rules.core.engine.table import Table
from rules.core.gear.entries import Armor
from rules.play.checks.check import Check
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import NAMED_MODIFIER, Extra, Vocabulary, apply_extras
from rules.table.combat.attacks import Guard
from rules.table.combat.circumstances import EXTRA_WEAPONS_WORDS, MAX_EXTRA_WEAPONS, REACH_WORDS


@dataclass
class GuardDraft(Draft):
    """A defense, before it is known who makes it."""

    guard: Guard = field(default_factory=Guard)


DEFENSE = Vocabulary[GuardDraft]()


def defense_extras() -> list[Extra[GuardDraft]]:
    """The words that can describe a defense.

    None that reads a sheet, since the defender's is not the attacker's to see.
    """
    return [*DEFENSE, NAMED_MODIFIER]


async def read_guard(table: Table, typed: str) -> Guard:
    draft = GuardDraft(table, Check(None), None)
    await apply_extras(draft, typed, defense_extras())
    return replace(draft.guard, modifiers=draft.check.modifiers)


@DEFENSE.extra(r"(full)(?: defen[cs]e)?|none|no defen[cs]e|surprised", "full defense", "no defense")
async def _stance(draft: GuardDraft, found: re.Match[str]) -> None:
    draft.guard = replace(draft.guard, full=bool(found[1]), none=not found[1])


@DEFENSE.extra(r"superior position", "superior position")
async def _superior_position(draft: GuardDraft, _: re.Match[str]) -> None:
    draft.add("Superior position", 20)


@DEFENSE.extra(REACH_WORDS, "reach", "reach 20")
async def _outreaching(draft: GuardDraft, found: re.Match[str]) -> None:
    draft.add("Reach", int(found[1] or 10))


@DEFENSE.extra(EXTRA_WEAPONS_WORDS, "1 extra weapon", "2 extra weapons")
async def _parrying(draft: GuardDraft, found: re.Match[str]) -> None:
    weapons = min(MAX_EXTRA_WEAPONS, int(found[1] or 1))
    draft.add(counted(weapons, "extra weapon"), 10 * weapons)


@DEFENSE.extra(r"near (?:cover|(?:the )?edge)", "near cover")
async def _sheltered(draft: GuardDraft, _: re.Match[str]) -> None:
    draft.guard = replace(draft.guard, sheltered=True)


@DEFENSE.extra(r"armor (\d{1,3})(?:/(\d{1,3}))?", "armor 6/12")
async def _armor(draft: GuardDraft, found: re.Match[str]) -> None:
    draft.guard = replace(draft.guard, armor=Armor(int(found[1]), int(found[2] or found[1])))
