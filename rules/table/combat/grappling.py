"""A hold on a body, by a grappler or a net: taking it, keeping it and breaking it."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Document, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, Spend, TestResult
from rules.play.checks.flow import roll_test
from rules.play.checks.opposed import Opposed, Prize, oppose
from rules.play.checks.preparing import forecast
from rules.play.health.conditions import (
    Ailment,
    condition_named,
    cured,
    is_defenseless,
    is_immune,
    prolonged,
    suffers,
)
from rules.play.health.damage import Bodily, occupant
from rules.play.health.resisting import Affliction, Resisted


class Grapple(Document):
    """A hold, kept under the id of the morph that is held. With no `holder` a net has it."""

    egos: tuple[str, ...]
    holder: str | None = None  # A morph's id.
    escape: int = 0  # The modifier to breaking free of a net.

    @property
    def caption(self) -> str:
        return ""

    def keys(self) -> frozenset[str]:
        return frozenset(map(_key, (*self.egos, self.holder or self.id)))


class Struggled(Tagged, Event):
    """An attempt to break a grappler's hold."""

    who: Who
    holder: Who
    outcome: Opposed
    turned: bool = False  # They have the hold now.

    @property
    def survives_masking(self) -> bool:
        return True


class Snaring(Bodily):
    """What hangs on avoiding a snare: a failure is caught."""

    escape: int

    @property
    def stakes(self) -> str:
        return "Grappled on a failure."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        caught = not result.grade.success
        table.tell(Resisted(result, (Affliction(Ailment.GRAPPLED),) if caught else ()))
        if caught:
            await take_hold(table, None, await self.patient(table, check.ego_id), self.escape)


class Wriggling(Bodily):
    """What hangs on struggling in a net: a success is out of it."""

    @property
    def stakes(self) -> str:
        return "A success breaks free."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        table.tell(Resisted(result, upshot="breaks free" if result.grade.success else "still held"))
        if result.grade.success and self.morph_id:
            await release(table, self.morph_id)


class BreakingFree(Tagged, Prize):
    """The hold that a struggle is over. A deadlock leaves it as it is."""

    morph_id: str
    reverses: bool = False

    def worth(self, outcome: Opposed, index: int) -> tuple[int, ...]:
        gain = (outcome.winner == 0, self._turns(outcome))
        return tuple(-n for n in gain) if index else gain

    def _turns(self, outcome: Opposed) -> bool:
        return self.reverses and outcome.winner == 0 and outcome.first.grade.rank > 0

    async def award(self, table: Table, outcome: Opposed) -> None:
        victim, holder = await occupant(table, self.morph_id), await holder_of(table, self.morph_id)
        if not (victim and holder):
            table.tell(outcome)
            return
        turned = self._turns(outcome) and not is_immune(holder, Ailment.GRAPPLED)
        table.tell(Struggled(victim.who, holder.who, outcome, turned))
        if outcome.winner == 0:
            await release(table, self.morph_id)
        if turned:
            freed, former = await table.at_home(victim.ego), await table.at_home(holder.ego)
            await take_hold(table, freed, former)

    async def unopposed(self, table: Table, result: TestResult) -> None:
        await Wriggling(morph_id=self.morph_id).settle(table, Check(None), result)


async def take_hold(
    table: Table, holder: Character | None, victim: Character, escape: int = 0
) -> None:
    """Grapple a body, which ends any other hold on it."""
    held = victim.sleeve.morph.id
    await release(table, held)
    holding = holder.sleeve.morph.id if holder else None
    for morph_id, name in ((held, Ailment.GRAPPLED), (holding, Ailment.GRAPPLING)):
        if morph_id and (bearer := await occupant(table, morph_id)):
            table.save(prolonged(bearer, condition_named(table, name)))
    egos = (victim.id, holder.id) if holder else (victim.id,)
    table.store.put(Grapple(held, egos, holding, escape))


async def release(table: Table, morph_id: str) -> None:
    if victim := await occupant(table, morph_id):
        table.save(cured(victim, Ailment.GRAPPLED))
    if grapple := await table.store.get(Grapple, morph_id):
        table.store.remove(grapple)
        holder = await occupant(table, grapple.holder) if grapple.holder else None
        if holder and not await held_by(table, holder):
            table.save(cured(holder, Ailment.GRAPPLING))


async def holder_of(table: Table, morph_id: str) -> Character | None:
    grapple = await table.store.get(Grapple, morph_id)
    return await occupant(table, grapple.holder) if grapple and grapple.holder else None


async def held_by(table: Table, holder: Character) -> list[str]:
    """The ids of the morphs that a character has hold of."""
    own = holder.sleeve.morph.id
    return [g.id for g in await table.store.find(Grapple, _key(own)) if g.holder == own]


async def review_holds(table: Table, ego_id: str) -> None:
    """End a hold whose grappler is out, or whose condition has been taken off either side."""
    for grapple in await table.store.find(Grapple, _key(ego_id)):
        victim, holder = await occupant(table, grapple.id), await holder_of(table, grapple.id)
        grips = holder and suffers(holder, Ailment.GRAPPLING) and not is_defenseless(holder)
        if not (victim and suffers(victim, Ailment.GRAPPLED) and (grips or not grapple.holder)):
            await release(table, grapple.id)


async def break_free(
    table: Table, character: Character, spend: Spend | None = None, *, reverses: bool = False
) -> None:
    """Struggle against a grappler, or with a SOM Check against whatever else holds them."""
    if not suffers(character, Ailment.GRAPPLED):
        raise Refusal("Only someone who is grappled can break free.")
    morph_id, label = character.sleeve.morph.id, "Breaking free"
    if holder := await holder_of(table, morph_id):
        sides = (
            await wrestling(table, character, label),
            await wrestling(table, holder, "Holding on"),
        )
        await oppose(table, *sides, BreakingFree(morph_id, reverses), spend)
        return
    grapple = await table.store.get(Grapple, morph_id)
    bonds = Modifier("Bonds", grapple.escape if grapple else 0)
    check = Check(character.id, Aptitude.SOM, None, label, (bonds,))
    await roll_test(table, check, Wriggling(morph_id=morph_id), spend)


async def wrestling(table: Table, character: Character, label: str, *modifiers: Modifier) -> Check:
    """The better of Melee and a SOM Check."""
    melee = Check(character.id, "Melee", None, label, modifiers, at_home=not character.is_remote)
    brawn = replace(melee, skill=Aptitude.SOM)
    is_trained = (await forecast(table, melee)).value > (await forecast(table, brawn)).value
    return melee if is_trained else brawn


def _key(either_id: str) -> str:
    return f"grapple:{either_id}"
