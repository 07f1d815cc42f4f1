"""Influence effects: what the infection makes its host do, and for how long."""

from msgspec.structs import replace

from rules.core.base.durations import DAY, HOUR, MINUTE
from rules.core.base.names import fold, pick
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.character import CHI_DOUBLES_AT, Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Trait
from rules.core.characters.terms import Aptitude
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, Notice
from rules.core.engine.prompts import Question, ask, prompts_about, withdraw
from rules.core.engine.table import Table
from rules.identity.psi.active import impose
from rules.identity.psi.harm import soothe_mind, toll
from rules.identity.psi.pushes import FREE_PUSH_AT
from rules.identity.psi.sleights import require_async
from rules.identity.psi.strains import HARM, Influence, Urge, influences_of, strain_named
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.clock import Happening, book, booked
from rules.play.health.stress import take_stress
from rules.play.health.stress_values import StressValue

THWARTED = -10  # For each level of the behavior.
FRENZY = {"melee": 10, Stat.MELEE_DAMAGE_D6: 1, Stat.WOUNDS_IGNORED: 1}
UNMET = StressValue("1d6", source="Unmet motivation")
_ACTIVE = "influence:"
_LATENT = "latent:"
_MET = Button("met", "Fulfilled", "main")
_UNMET = Button("unmet", "Given up")
_TRIGGERS = {
    Urge.FRENZY: (Aptitude.WIL, "Bloodshed: roll to hold back"),
    Urge.HALLUCINATION: (Aptitude.INT, "It comes: roll to see through it"),
}


class Influenced(Tagged, Event):
    """An influence effect has taken hold. `level` is a behavior's."""

    who: Who
    influence: Influence
    level: int
    lasts: int


class Outburst(Tagged, Event):
    """The check against a frenzy or a hallucination. A frenzy that breaks out `lasts`."""

    test: TestResult
    kind: Urge
    lasts: int = 0


class MotivationUnmet(Tagged, Happening):
    """A motivation's time runs out."""

    async def happen(self, table: Table, ego_id: str) -> None:
        await take_stress(table, ego_id, UNMET)


class HoldingBack(Tagged, Consequence):
    """The check when a frenzy or a hallucination is set off."""

    kind: Urge

    @property
    def stakes(self) -> str:
        return f"On a failure, the {self.kind.lower()} takes hold."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        raging = self.kind is Urge.FRENZY and not result.grade.success
        lasts = table.dice.die(6) * MINUTE if raging else 0
        if raging:
            key = _key(Influence(self.kind), _ACTIVE)
            frenzy = Condition(self.kind.value, dict(FRENZY), key=key).lasting(lasts, table.now)
            await impose(table, check.ego_id, frenzy, check.ego_id)
        table.tell(Outburst(result, self.kind, lasts))


class InfluencePlaysOut(Tagged, Question):
    """An effect that waits on the story: a motivation, a frenzy or a hallucination."""

    shown: Influenced
    condition: str  # Its key.

    @property
    def key(self) -> str:
        return f"{self.condition}:{self.shown.who.id}"

    async def pose(self, table: Table) -> Posed:
        trigger = _TRIGGERS.get(self.shown.influence.kind)
        shown = replace(self.shown, who=(await table.ego(self.shown.who.id)).who)
        return Posed(shown, (Button("trigger", trigger[1]),) if trigger else (_MET, _UNMET))

    async def answer(self, table: Table, answer: Answer) -> None:
        character, influence = await table.character(self.shown.who.id), self.shown.influence
        table.save(character.without_condition(self.condition))
        await review_influences(table, character.id)
        if answer.key == _UNMET.key:
            await take_stress(table, character.id, UNMET)
        elif answer.key == _MET.key:
            die, title = table.dice.die(6), f"{character.name} fulfils {influence.detail}"
            table.tell(Notice(title, (f"Heals 1d6 = {die} stress.",), about=(character.who,)))
            await soothe_mind(table, character.id, die)
        else:
            check = Check(character.id, _TRIGGERS[influence.kind][0], label=influence.label)
            await roll_test(table, check, HoldingBack(influence.kind))


def behavior(kind: Urge, level: int, detail: str) -> Condition:
    return Condition(Trait(kind.value, level, detail).label, {Stat.THWARTED: THWARTED * level})


def behavior_level(rating: int) -> int:
    return 1 + (rating >= CHI_DOUBLES_AT) + (rating >= FREE_PUSH_AT)


def influences_on(character: Character) -> list[Condition]:
    """Those that are at work. A frenzy or a hallucination that has yet to come is not."""
    return [c for c in character.ego.conditions if c.key.startswith(_ACTIVE)]


async def influence_by_die(table: Table, ego_id: str, source: Character, total: int) -> None:
    """Give an ego that line of an async's table: their own, as a rule."""
    strain = strain_named(source.ego.psi.strain)
    if strain or total == 1:
        await take_hold(table, ego_id, strain.at(total) if strain else HARM, source.infection)
    else:
        line = "Their sub-strain has no table here. The GM picks an effect with /psi influence."
        table.tell(Notice(f"Influence {total} for {source.name}", (line,), about=(source.who,)))


async def impose_influence(table: Table, character: Character, typed: str | None) -> None:
    table.require_gm("bring on an influence effect")
    require_async(character)
    if typed is None:
        await influence_by_die(table, character.id, character, table.dice.die(6))
    else:
        known = influences_of(character.ego.psi.strain)
        known |= {each.detail: each for each in known.values() if each.detail}
        chosen = known[pick(typed, known, "influence effect")]
        await take_hold(table, character.id, chosen, character.infection)


async def take_hold(table: Table, ego_id: str, influence: Influence, rating: int) -> None:
    """Put an influence effect in force. The same effect a second time starts over."""
    kind, level = influence.kind, 0
    if kind is Urge.DAMAGE:
        await toll(table, ego_id, "The infection lashes out")
        return
    latent = kind in _TRIGGERS
    lasts = DAY if latent else table.dice.die(6) * (HOUR if kind is Urge.MOTIVATION else MINUTE)
    condition = Condition(f"{kind} to come" if latent else influence.label)
    if kind in (Urge.ENHANCED, Urge.RESTRICTED):
        level = behavior_level(rating)
        condition = behavior(kind, level, influence.detail)
    key, until = _key(influence, _LATENT if latent else _ACTIVE), table.now + lasts
    await impose(table, ego_id, replace(condition, until=until, key=key), ego_id)
    shown = Influenced((await table.ego(ego_id)).who, influence, level, lasts)
    if kind is Urge.MOTIVATION:
        await book(table, until, ego_id, key, MotivationUnmet())
    if latent or kind is Urge.MOTIVATION:
        question = InfluencePlaysOut(shown, key)
        await withdraw(table, question.key)
        await ask(table, question, ego_id=ego_id)
    else:
        table.tell(shown)


def _key(influence: Influence, prefix: str) -> str:
    return prefix + fold(influence.label)


async def review_influences(table: Table, ego_id: str) -> None:
    """Close the effects that have ended.

    An effect that is over asks nothing more, and one that ended early costs no stress.
    """
    held = {condition.key for condition in (await table.ego(ego_id)).conditions}
    for prompt in await prompts_about(table, ego_id):
        if isinstance(prompt.question, InfluencePlaysOut) and prompt.question.condition not in held:
            table.store.remove(prompt)
    for appointment in await booked(table, ego_id, _ACTIVE):
        if appointment.key not in held and appointment.at > table.now:
            table.store.remove(appointment)
