"""The book's conditions: making one from the catalog, giving it, and asking what it prevents."""

import re
from collections.abc import Iterator
from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.durations import MINUTE
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog, ConditionEntry
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.morph import AILING, Morph
from rules.core.characters.terms import MorphKind, Pool
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.checks.drafts import Draft
from rules.play.checks.subjects import is_skill_test, linked_pool

UNCONSCIOUS = Condition("Unconscious", key="unconscious", bodily=True)
DISRUPTED = Condition("Disrupted", key="disrupted", bodily=True)
"""What each pulse or glue leaves a swarm with, until it is whole again."""

_PER_DEGREE = 10
_GRADED = re.compile(r"(.+?)[\s(]*[-−–]?(\d{1,4})\)?")


class Ailment(StrEnum):
    """The conditions of the catalog that a rule gives or asks after."""

    BLINDED = "Blinded"
    CONFUSED = "Confused"
    GRAPPLED = "Grappled"
    GRAPPLING = "Grappling"
    IMPAIRED = "Impaired"
    INCAPACITATED = "Incapacitated"
    PRONE = "Prone"
    STUNNED = "Stunned"
    UNCONSCIOUS = "Unconscious"


def condition_named(table: Table, typed: str, lasts: int | None = None) -> Condition:
    """One of the catalog's, such as "Stunned" or "Impaired -20", for so many seconds."""
    graded = _GRADED.fullmatch(typed.strip())
    entry = table.catalog.conditions[graded[1] if graded else typed]
    degree, rest = divmod(int(graded[2]), _PER_DEGREE) if graded else (1, 0)
    if graded and (rest or entry.degrees == 1 or not 1 <= degree <= entry.degrees):
        raise Refusal(f"There is no “{typed}”. Try {listed(_names(entry), 'or')}.")
    condition = Condition(
        _names(entry)[degree - 1],
        {effect: n * degree for effect, n in entry.effects.items()},
        key=entry.key if entry.degrees == 1 else f"{entry.key}:{degree}",
        bodily=entry.bodily,
    )
    return condition if lasts is None else condition.lasting(lasts, table.now)


def condition_names(catalog: Catalog) -> list[str]:
    """Those that can be given by hand."""
    return [name for entry in catalog.conditions if not entry.comes_from for name in _names(entry)]


def _names(entry: ConditionEntry) -> list[str]:
    if entry.degrees == 1:
        return [entry.name]
    return [f"{entry.name} (−{_PER_DEGREE * n})" for n in range(1, entry.degrees + 1)]


def is_immune(character: Character, name: str) -> bool:
    entry, body = character.catalog.conditions.get(name), character.body
    if entry and entry.needs_a_frame and (not body or body.is_swarm or body.kind is MorphKind.INFO):
        return True
    return entry is not None and bool(character.having(entry.immunity))


def prolonged(character: Character, condition: Condition) -> Character:
    """With that condition, unless they are immune to it or have it already for longer."""
    held = character.condition(condition.key)
    if held and (held.until is None or (condition.until and held.until > condition.until)):
        return character
    if is_immune(character, condition.name):
        return character
    return character.with_condition(
        condition if character.morph else replace(condition, bodily=False)
    )


def ailments(character: Character) -> Iterator[tuple[Condition, ConditionEntry]]:
    """Their conditions that the catalog knows. It is the name that counts, whoever gave it."""
    for condition in character.conditions:
        if entry := character.catalog.conditions.get(condition.name):
            yield condition, entry


def suffers(character: Character, name: str) -> Condition | None:
    return next((held for held, entry in ailments(character) if entry.name == name), None)


def cured(character: Character, name: str) -> Character:
    ending = [held for held, entry in ailments(character) if entry.name == name]
    return character.without_conditions(ending.__contains__)


def is_helpless(character: Character) -> bool:
    """Whether they can neither act nor defend."""
    return character.is_down or any(
        entry.defenseless and entry.bars == "actions" for _, entry in ailments(character)
    )


def is_defenseless(character: Character) -> bool:
    return character.is_down or any(entry.defenseless for _, entry in ailments(character))


def hindrance(character: Character, *, physical: bool) -> str:
    """Why they can't take an action of that kind, if a condition that is no secret prevents it."""
    for held, entry in ailments(character):
        if (
            entry.bars
            and (physical or entry.bars == "actions")
            and not (held.secret or held.discreet)
        ):
            return f"{entry.name}: no {entry.bars}."
    return ""


async def flag_the_hindered(_: Table, draft: Draft) -> None:
    """Warn of a skill test that a condition prevents. One that a rule calls has a label."""
    roller, check = draft.character, draft.check
    if not (roller and roller.conditions and is_skill_test(check)) or check.label:
        return
    if check.skill == "Fray" and not is_defenseless(roller):
        return
    if why := hindrance(roller, physical=linked_pool(check, roller) is Pool.VIGOR):
        draft.remark(f"⚠ {why}")


def can_stand_up(character: Character) -> bool:
    is_held = any(entry.bars == "physical actions" for _, entry in ailments(character))
    return bool(suffers(character, Ailment.PRONE)) and not (is_held or is_helpless(character))


async def get_up(table: Table, ego_id: str) -> None:
    """Have someone who is able to get up do so, with nothing said."""
    character = await table.sleeved(await table.ego(ego_id))
    if can_stand_up(character):
        table.save(cured(character, Ailment.PRONE))


async def get_up_in_time(table: Table, since: int) -> None:
    """Stand up whoever can, once the clock has moved by a minute."""
    if table.now - since >= MINUTE:
        for morph in await table.store.find(Morph, AILING):
            if ego := await table.occupant(morph.id):
                await get_up(table, ego.id)


def veiled(table: Table, condition: Condition) -> Condition:
    """A condition that is as secret as what is being told."""
    is_blind = table.audience.visibility is Visibility.BLIND
    return replace(condition, secret=is_blind, discreet=table.audience.is_secret and not is_blind)
