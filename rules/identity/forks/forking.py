"""Making forks: one, a party of them, or a copy of a stored one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.base.durations import HOUR, TURN
from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.betas import as_beta
from rules.core.characters.character import Character
from rules.core.characters.copying import copied
from rules.core.characters.ego import Ego, Lineage, State, as_known
from rules.core.characters.morph import DIGIMORPH, Morph
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Audience, Event, Notice, Visibility
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.forks.pruning import Pruning, prune
from rules.identity.forks.psychosurgery import Surgery, refuse_if_under_way
from rules.identity.morphs.resleeving_tests import resleeving_tests
from rules.identity.morphs.spares import take_spare
from rules.identity.morphs.waking import STACK
from rules.play.health.stress import ask_stress_test, stress_check
from rules.play.health.stress_values import SOURCES
from rules.play.roster.lineage import owns_its_rez
from rules.play.sheets.membership import enrol, free_name, numbered_name, pass_belongings


class ForkOrder(Record):
    """What kind of fork is wanted, and what it goes through on waking."""

    kind: ForkKind = ForkKind.ALPHA
    morph: str | None = None
    pruning: Pruning = Pruning.QUICK
    surgery: Surgery = Surgery()
    resleeving_tests: bool = False
    lack: bool = False
    secret: bool = False


class Forked(Tagged, Event):
    """New forks of one ego. `limits` is what being a beta took from them."""

    parent: Who
    forks: tuple[Who, ...]
    owners: tuple[Person | None, ...]
    kind: ForkKind
    morph: str
    time: int
    limits: tuple[str, ...] = ()
    lack: int | None = None  # For a copy of a stored ego: how old that is.
    inherited: tuple[str, ...] = ()  # What it takes over from a stored ego.
    shows_anyway: bool = False

    @property
    def takes(self) -> int:
        return self.time if self.time > TURN else 0


async def fork(table: Table, parent: Ego, name: str | None, order: ForkOrder) -> None:
    """Fork an ego, which may be a stored one: that stays, and its copy wakes."""
    _keep_secret(table, order)
    source = await source_of(table, parent)
    if name:
        name = await free_name(table, name, parent.owner)
    else:
        name = await numbered_name(table, parent.name, parent.owner)
    spare = await take_spare(table, source, order.morph) if order.morph else None
    mind, limits = copy_of(source, order.kind, table.now, secret=order.secret)
    made = await _wake(table, replace(mind, name=name, rez=0), spare)
    inherited: tuple[str, ...] = ()
    if parent.state is State.STORED and owns_its_rez(parent):
        inherited = await pass_belongings(table, parent.id, made.id)
        made = await table.character(made.id)
    _tell(table, source, [made], limits, inherited)
    if is_pruned(parent, order.kind):
        await prune(table, made, order.pruning, order.surgery)
    if order.resleeving_tests:
        await resleeving_tests(table, made.id)
    if order.lack:
        await ask_stress_test(table, replace(stress_check(made.id), label="Lack"), SOURCES["Lack"])


async def activate(table: Table, stored: Ego, name: str | None, order: ForkOrder) -> None:
    if stored.state is not State.STORED:
        raise Refusal(f"{stored.name} is running already. /fork create makes a fork of them.")
    await fork(table, stored, name, order)


async def fork_for_each(
    table: Table, parent: Ego, players: Sequence[Person], order: ForkOrder
) -> None:
    """Give each player a fork of one ego, in a morph like its own."""
    order = replace(order, secret=order.secret or bool(parent.alias))
    _keep_secret(table, order)
    if is_pruned(parent, order.kind):
        table.require_gm("make a party of betas, which skips their pruning")
    source = await source_of(table, parent)
    mind, limits = copy_of(source, order.kind, table.now, secret=order.secret)
    if order.secret or parent.owner is None:
        mind = replace(mind, notes="")
    # Only a GM hands out bodies: a player's forks start on digimorphs, as any fork does.
    body = source.morph and replace(source.morph, damage=0, wounds=0, spent={}, conditions=())
    made = []
    for player in {player.id: player for player in players}.values():
        wanted = (
            f"{player.name[:40]}'s character"
            if order.secret
            else f"{parent.name[:30]} ({player.name[:25]})"
        )
        name = await numbered_name(table, wanted, player)
        ego = replace(mind, name=name, owner=player, alias="", rez=0)
        made.append(await enrol(table, ego, body if body and table.is_gm else Morph("", DIGIMORPH)))
    _tell(table, source, made, limits)
    if order.secret:
        with table.addressing(Audience()):
            names = tuple(character.name for character in made)
            title = f"New characters for {listed(c.ego.owner.name for c in made if c.ego.owner)}"
            table.tell(Notice(title, (*names, "Name yours with /character set.")))


async def source_of(table: Table, parent: Ego) -> Character:
    """An ego as it is to be copied, with nothing left lying that the copy could dodge."""
    await settle_open_rolls(table, parent.id)
    await refuse_if_under_way(table, parent)
    source = await table.at_home(await table.ego(parent.id))
    if source.is_lost:
        raise Refusal(f"{parent.name}'s ego is lost to stress. Fork a backup of them instead.")
    return source


def copy_of(
    source: Character, kind: ForkKind, now: int, *, secret: bool
) -> tuple[Ego, tuple[str, ...]]:
    """A copy of a mind with none of its ties, and what it lost if it is a new beta."""
    parent = as_known(source.ego)
    mind = replace(copied(parent), kind=max(kind, parent.kind, key=list(ForkKind).index))
    limits: tuple[str, ...] = ()
    if is_pruned(parent, kind):
        mind, limits = as_beta(Character(mind, None, source.catalog))
    lineage = Lineage(parent.family, parent.id, now, mind.snapshot, secret)
    secret_traits = tuple(condition for condition in source.ego.conditions if condition.trait)
    return replace(mind, lineage=lineage, conditions=secret_traits), limits


def is_pruned(parent: Ego, kind: ForkKind) -> bool:
    """Whether a copy of that kind has to be cut down from its parent."""
    return kind is ForkKind.BETA and as_known(parent).kind is ForkKind.ALPHA


def copying_time(source: Character, copy: Character) -> int:
    """An ego bridge writes a biological brain, and reads one that has no stack's neural lace."""
    read = source.without_secrets().body
    is_unlaced = read and read.has_biological_brain and not read.has(STACK)
    return HOUR if is_unlaced or copy.sleeve.has_biological_brain else TURN


def shows_anyway(table: Table, copy: Character) -> bool:
    """Whether a copy is made in secret, and yet has its name among those that all can list."""
    return table.audience.is_secret and not copy.ego.alias


def _keep_secret(table: Table, order: ForkOrder) -> None:
    if order.secret:
        table.require_gm("keep a fork's origin secret")
        table.set_visibility(Visibility.BLIND)


async def _wake(table: Table, mind: Ego, spare: Morph | None) -> Character:
    if spare is None:
        return await enrol(table, mind, Morph("", DIGIMORPH))
    made = Character(
        replace((await enrol(table, mind, None)).ego, morph_id=spare.id), spare, table.catalog
    )
    table.save(made)
    await ALTERED.send(table, made.id)
    return await table.character(made.id)


def _tell(
    table: Table,
    source: Character,
    made: list[Character],
    limits: tuple[str, ...],
    inherited: tuple[str, ...] = (),
) -> None:
    parent = source.ego
    table.tell(
        Forked(
            parent.who,
            tuple(character.who for character in made),
            tuple(character.ego.owner for character in made),
            made[0].ego.kind,
            made[0].sleeve.morph.model,
            copying_time(source, made[0]),
            limits,
            table.now - parent.stored_at if parent.state is State.STORED else None,
            inherited,
            shows_anyway(table, made[0]),
        )
    )
