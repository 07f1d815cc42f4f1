"""A morph's death, and getting the ego out of the body."""

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MINUTE, TURN, spoken
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.skills import (
    PARAMEDIC,
    ROBOTICS,
    skill_meant,
    untrained_total,
)
from rules.core.characters.terms import MorphKind
from rules.core.dice import roll
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Change, Event, Notice
from rules.core.engine.losses import keeper_of
from rules.core.engine.table import Table
from rules.identity.morphs.spares import require_alive, stored_morph
from rules.identity.morphs.specs import specs_of
from rules.identity.morphs.waking import STACK, UPLOADED
from rules.play.checks.check import Check, TestResult, situational
from rules.play.checks.flow import TestRolled, roll_test
from rules.play.checks.tasks import Task
from rules.play.health.damage import Bodily, in_person, injure
from rules.play.health.stress import ask_stress_test, stress_check
from rules.play.health.stress_values import SOURCES

POPPING_SKILLS = {MorphKind.BIO: PARAMEDIC, MorphKind.SYNTH: ROBOTICS}
POPPING_TIME = 4 * TURN
POPPING_DAMAGE = "3d10+10"
UPLOAD_WITHIN = 2 * HOUR
DECAY_EVERY = 15 * MINUTE
DECAY = 5
AFTER_DEATH = "/restore brings them back."


class StackAtStake(Bodily):
    """The stack that hangs on a test."""

    target: str

    @property
    def stakes(self) -> str:
        return f"A success frees the stack, and does DV {POPPING_DAMAGE} to a living morph."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        table.tell(TestRolled(result, time=Task(POPPING_TIME).time(result.grade)))
        if not result.grade.success:
            return
        target, stress = await self.patient(table, self.target), SOURCES["Popping a stack"]
        lines = [f"Everyone else present rolls /stress test sv:{stress.source}."]
        damage = roll(POPPING_DAMAGE, table.dice) if target.morph and not target.is_dead else None
        lines.insert(0, f"DV {POPPING_DAMAGE} = {damage.total}" if damage else AFTER_DEATH)
        table.tell(Notice(f"{target.name}'s stack is out", tuple(lines), about=(target.who,)))
        if damage:
            await injure(table, target, damage.total)
        await ask_stress_test(table, stress_check(check.ego_id), stress)


class StackPopping(Tagged, Proposal):
    """One character cuts out another's stack, under pressure."""

    popper: str
    target: str
    modifier: int

    async def describe(self, table: Table) -> Event:
        popper, target = await table.character(self.popper), await in_person(table, self.target)
        _popping_skill(target)
        title = f"{popper.name} would cut out {target.name}'s stack"
        harm = f"A living morph takes DV {POPPING_DAMAGE}."
        return Notice(title, (harm,), about=(popper.who, target.who))

    async def carry_out(self, table: Table) -> None:
        target = await in_person(table, self.target)
        skill, at_stake = (
            _popping_skill(target),
            StackAtStake(target.id, morph_id=target.ego.morph_id),
        )
        check = Check(self.popper, skill, None, "Popping a stack", situational(self.modifier))
        await roll_test(table, check, at_stake, about=(self.target,))


class Killing(Tagged, Proposal):
    """The morph that an ego is in is marked as dead."""

    ego_id: str
    morph_id: str

    async def describe(self, table: Table) -> Event:
        character = await self._victim(table)
        title = f"{character.name} would kill the shared {character.sleeve.morph.label}"
        return Notice(title, ("Everyone in it dies with it.",), about=(character.who,))

    async def carry_out(self, table: Table) -> None:
        character = await self._victim(table)
        await injure(table, character, character.death_rating - character.sleeve.morph.damage)

    async def _victim(self, table: Table) -> Character:
        character = await in_person(table, self.ego_id)
        if character.ego.morph_id != self.morph_id:
            raise Refusal(f"{character.name} is no longer in that morph.")
        require_alive(table, character.sleeve.morph)
        return character


async def kill(table: Table, character: Character, typed: str | None) -> None:
    """Mark the morph that is worn, or a stored one, as dead."""
    character = await table.at_home(character.ego)
    morph = await stored_morph(table, character, typed) if typed else character.sleeve.morph
    require_alive(table, morph)
    if not typed:
        keeper = await keeper_of(table, morph) or character.ego
        await with_consent(table, Killing(character.id, morph.id), (keeper.id,))
        return
    specs = specs_of(morph, table.catalog)
    table.store.put(replace(morph, damage=specs.death_rating, keeper=character.id))
    hint = f"/morph acquire replaces it, with {max(0, specs.cost - 1)} MP."
    table.tell(Notice(f"{character.name}'s {morph.model} is dead", (hint,), about=(character.who,)))


async def pop_stack(table: Table, popper: Character, target: Character, modifier: int) -> None:
    """Cut out a cortical stack.

    A dead character's player is not asked, but the GM always is for an NPC.
    """
    if popper.id == target.id:
        raise Refusal("Nobody can pop their own stack. Name who does it with the character option.")
    asked = () if (await in_person(table, target.id)).is_dead and target.ego.owner else (target.id,)
    await with_consent(table, StackPopping(popper.id, target.id, modifier), asked)


async def upload(table: Table, character: Character, after: int, skill: str | None) -> None:
    """Scan the brain of a corpse that has no stack. What has decayed comes off one skill."""
    body = character.sleeve
    if not (character.is_dead and body.has_biological_brain) or body.has(STACK):
        raise Refusal("Only a dead morph with a biological brain and no stack needs uploading.")
    if character.condition(UPLOADED):
        raise Refusal(f"{character.name} is uploaded already. {AFTER_DEATH}")
    changes = []
    if loss := DECAY * (after // DECAY_EVERY):
        name = skill_meant(skill, table.catalog) if skill else ""
        if (held := character.ego.skills.get(name)) is None:
            raise Refusal(f"That costs {loss} points of a trained skill. Name one with skill.")
        floor = min(held.total, untrained_total(character.ego, name, table.catalog))
        left = replace(held, total=max(floor, held.total - loss))
        character = character.with_ego(skills=character.ego.skills | {name: left})
        changes.append(Change(name, held.total, left.total))
    table.save(character.with_condition(Condition("Uploaded", key=UPLOADED)))
    late = f"⚠ That is past the limit of {spoken(UPLOAD_WITHIN)}: the GM's call."
    lines = (late, AFTER_DEATH) if after > UPLOAD_WITHIN else (AFTER_DEATH,)
    table.tell(Notice(f"{character.name} is uploaded", lines, tuple(changes), (character.who,)))


def _popping_skill(target: Character) -> str:
    body = target.sleeve
    if not body.has(STACK) or body.kind not in POPPING_SKILLS:
        raise Refusal(
            f"{target.name}'s morph has no stack to pop. /morph upload can save a fresh corpse."
        )
    return POPPING_SKILLS[body.kind]
