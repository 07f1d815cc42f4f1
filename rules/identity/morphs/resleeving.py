"""Moving an ego into another morph."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.durations import HOUR, TURN
from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.body import Body
from rules.core.characters.character import Character
from rules.core.characters.morph import DIGIMORPH, Morph
from rules.core.characters.points import Gauge, gauges
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import Difference
from rules.core.engine.events import Button, Change, Event
from rules.core.engine.losses import losses
from rules.core.engine.prompts import CANCEL, Question, ask, prompts_about, settle_open_rolls
from rules.core.engine.signals import ALTERED, RESLEEVED, Awakening
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import count_death, is_one_of_several
from rules.identity.morphs.departures import morph_at_home
from rules.identity.morphs.resleeving_tests import (
    INTEGRATING,
    Prospects,
    prospects,
    resleeving_tests,
)
from rules.identity.morphs.spares import require_alive, spare_morphs, stored_morph, vacate
from rules.identity.morphs.specs import Specs, specs_of
from rules.identity.morphs.waking import (
    UPLOADED,
    WAKING,
    Waking,
    chosen,
    restored,
    waking_menu,
    wakings,
)
from rules.play.checks.check import Modifier, situational
from rules.play.checks.flow import AskedTest
from rules.play.health.bleeding import Stabilizing
from rules.play.health.damage import Bodily

_RESLEEVE = Button("resleeve", "Resleeve", "main")


class Fate(StrEnum):
    """What became of the morph that an ego left."""

    STORED = auto()
    LEFT = auto()
    DEAD = auto()
    SHARED = auto()  # Other egos are still in it.


class Resleeved(Tagged, Event):
    """An ego is in another morph. `reverted` is what waking from a backup changed."""

    who: Who
    morph: Specs
    pools: tuple[Gauge, ...]
    old: str
    fate: Fate | None
    time: int
    woke: str = ""
    reverted: tuple[Change, ...] = ()
    psi_dormant: bool = False

    @property
    def takes(self) -> int:
        return self.time if self.time > TURN else 0


class ResleevePlan(Record):
    """A resleeving as it is foreseen."""

    model: str
    waking: Waking
    tests: Prospects
    stills_psi: bool = False
    lost: tuple[Difference, ...] = ()
    goes_home: bool = False


class ResleevingOffered(Tagged, Event):
    """A morph, and the tests that moving into it would take."""

    who: Who
    morph: Specs
    move: ResleevePlan


class ResleevingOffer(Tagged, Question):
    """Waits for the go-ahead to move into a stored morph or, with none, a fresh digimorph."""

    ego_id: str
    morph_id: str | None
    modifier: int = 0
    waking: str = ""

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        character = await in_own_morph(table, self.ego_id)
        morph, ways = await self._morph(table), await wakings(table, character)
        waking = chosen(ways, self.waking)
        move = await foreseen(table, character, morph, waking, situational(self.modifier))
        event = ResleevingOffered(character.who, specs_of(morph, table.catalog), move)
        return Posed(event, (*waking_menu(ways, self.waking), _RESLEEVE, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == WAKING:
            await ask(table, replace(self, waking=answer.values[0]), ego_id=self.ego_id)
            return
        morph = await self._morph(table)
        await resleeve(table, self.ego_id, morph, self.waking, situational(self.modifier))

    async def _morph(self, table: Table) -> Morph:
        if self.morph_id is None:
            return Morph("", DIGIMORPH)
        spares = await spare_morphs(table, await table.ego(self.ego_id))
        morph = next((spare for spare in spares if spare.id == self.morph_id), None)
        if morph is None:
            raise Refusal("That morph is no longer in storage.")
        require_alive(table, morph)
        return morph


async def in_own_morph(table: Table, ego_id: str) -> Character:
    character = await table.character(ego_id)
    character.ego.require_independent("change morphs or travel by itself")
    if character.is_remote:
        raise Refusal(f"{character.name} is running another morph, and must let go of it first.")
    return character


async def offer_resleeving(
    table: Table, character: Character, typed: str | None, modifier: int
) -> None:
    """Offer a stored morph. With none named it is a digimorph, which is always to be had."""
    spares = await spare_morphs(table, character.ego)
    morph_id = None
    if typed and (fold(typed) != fold(DIGIMORPH) or any(m.model == DIGIMORPH for m in spares)):
        morph_id = (await stored_morph(table, character, typed)).id
    elif character.morph and character.morph.model == DIGIMORPH and not character.is_dead:
        raise Refusal(f"{character.name} is running on a digimorph already.")
    await ask(table, ResleevingOffer(character.id, morph_id, modifier), ego_id=character.id)


async def foreseen(
    table: Table,
    character: Character,
    morph: Morph,
    waking: Waking,
    modifiers: tuple[Modifier, ...] = (),
) -> ResleevePlan:
    """The two tests as the player can foresee them, without the GM's secret conditions."""
    ego = await table.ego(waking.backup) if waking.backup else character.ego
    known = tuple(c for c in ego.conditions if not c.secret and c.key != INTEGRATING)
    mind = replace(ego, id=character.id, name=character.name, conditions=known)
    tests = await prospects(table, Character(mind, morph, table.catalog), modifiers)
    lost = await losses(table, lambda t: _move(t, character, morph, waking), character.id)
    goes_home = morph.id == await morph_at_home(table, character.id)
    return ResleevePlan(morph.model, waking, tests, stills_psi(character, morph), lost, goes_home)


def stills_psi(character: Character, morph: Morph) -> bool:
    """Whether they are an async whose Psi would not work in that morph."""
    return character.psi_level > 0 and not Body(morph, character.catalog).has_biological_brain


async def resleeve(
    table: Table, ego_id: str, morph: Morph, way: str, modifiers: tuple[Modifier, ...] = ()
) -> None:
    """Move an ego into a stored morph, or one with no id yet, and roll the two tests."""
    await settle_open_rolls(table, ego_id)
    before = await in_own_morph(table, ego_id)
    waking = chosen(await wakings(table, before), way)
    await _move(table, before, morph, waking)
    await resleeving_tests(table, ego_id, waking.stress, modifiers)


async def _move(table: Table, before: Character, morph: Morph, waking: Waking) -> None:
    fate = await leave_morph(table, before, keep=waking.keeps_old)
    ego = await table.ego(before.id)
    if waking.backup:
        ego = await restored(table, ego, waking.backup)
    spent = before.morph.spent if before.morph and waking.continuous else {}
    morph = replace(morph, id=morph.id or table.store.new_id(), keeper=None, spent=spent)
    after = Character(replace(ego, morph_id=morph.id), morph, table.catalog, before.threat)
    table.save(after := after.without_condition(INTEGRATING).without_condition(UPLOADED))
    table.tell(
        Resleeved(
            after.who,
            specs_of(morph, table.catalog),
            gauges(after),
            before.morph.model if before.morph else "",
            fate,
            _time(before, after, waking),
            waking.label if before.is_dead or waking.backup else "",
            _reverted(before, after),
            psi_dormant=stills_psi(after, morph),
        )
    )
    woken = Awakening(before.id, waking.continuous, waking.backup, waking.least_lack)
    await RESLEEVED.send(table, woken)
    await ALTERED.send(table, before.id)


async def leave_morph(table: Table, character: Character, *, keep: bool) -> Fate | None:
    """Take an ego out of its morph, and count a death in it.

    A dead morph that was one of several stays on the books until it is replaced.
    """
    if (old := character.morph) is None:
        return None
    await _drop_bodily_checks(table, character.id)
    if character.is_dead:
        keep = await is_one_of_several(table, character.ego, old)
        if not keep:
            await count_death(table, character)
    stored = await vacate(table, character.id, keeper=character.id)
    if (left := await table.store.get(Morph, old.id)) is None:
        return None
    if stored and keep:
        # Spent points go with the ego, and Flex that was bought lasts only until it moves.
        table.store.put(replace(left, spent={}, extra_flex=0))
    elif stored:
        table.store.remove(left)
    if character.is_dead:
        return Fate.DEAD
    return (Fate.STORED if keep else Fate.LEFT) if stored else Fate.SHARED


async def _drop_bodily_checks(table: Table, ego_id: str) -> None:
    """Drop the unrolled checks for the old morph's wounds and bleeding."""
    for prompt in await prompts_about(table, ego_id):
        at_stake = prompt.question.consequence if isinstance(prompt.question, AskedTest) else None
        if prompt.ego_id == ego_id and isinstance(at_stake, Bodily | Stabilizing):
            table.store.remove(prompt)


def _time(before: Character, after: Character, waking: Waking) -> int:
    """How long a resleeve takes.

    A biological brain takes an hour to write to, and a living one an hour to read.
    """
    read = before.body if waking.continuous and not before.is_dead else None
    slow = any(body and body.has_biological_brain for body in (read, after.body))
    return HOUR if slow else TURN


def _reverted(before: Character, after: Character) -> tuple[Change, ...]:
    def numbers(character: Character) -> dict[str, int]:
        ego = character.ego
        return (
            {aptitude.name: score for aptitude, score in ego.aptitudes.items()}
            | {name: skill.total for name, skill in ego.skills.items()}
            | {"Ego Flex": ego.flex, "Rez": ego.rez, "Stress": ego.stress, "Traumas": ego.traumas}
        )

    was, now = numbers(before), numbers(after)
    changes = [
        Change(name, was.get(name, "untrained"), now.get(name, "untrained"))
        for name in was | now
        if was.get(name) != now.get(name)
    ]
    had, has = before.ego.traits, after.ego.traits
    changes += (Change(trait.label, "held", "gone") for trait in had if trait not in has)
    changes += (Change(trait.label, "gone", "held") for trait in has if trait not in had)
    return tuple(changes)
