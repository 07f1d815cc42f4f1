"""Which version of a mind wakes in a new morph, and what becomes of the old one."""

from msgspec.structs import replace

from rules.core.base.durations import MONTH, spoken
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.control import ControlMode
from rules.core.characters.copying import with_mind_of
from rules.core.characters.ego import Ego
from rules.core.engine.events import Menu, Option
from rules.core.engine.signals import MIND_COPIED, MindCopy
from rules.core.engine.table import Table
from rules.identity.morphs.resleeving_tests import ORDINARY
from rules.play.clock import booked
from rules.play.health.stress import is_hardened
from rules.play.health.stress_values import SOURCES, StressValue
from rules.play.roster.lineage import backups_of, owns_its_rez
from rules.play.training.downtime import Training

WAKING = "waking"
STACK = "Cortical Stack"
UPLOADED = "uploaded"
FEED_CUT = (
    "feed-cut:"  # Begins the key of a condition, before the id of the ego as the stack has it.
)
ERASED = "erased"
LONG_LACK = 3 * MONTH
_BACKUPS_OFFERED = 20


class Waking(Record):
    """One way into a new morph."""

    key: str
    label: str
    stress: StressValue
    keeps_old: bool = False
    backup: str | None = None  # A stored ego.
    continuous: bool = True  # The mind goes on from where the old morph left it.

    @property
    def least_lack(self) -> int:
        """How old a backup that is not on file is known to be."""
        return LONG_LACK if self.key == "Long lack" else 0


async def wakings(table: Table, character: Character) -> list[Waking]:
    """The ways that are open to a character, the likeliest first."""
    backups = [_from_backup(table, character, b) for b in await known_backups(table, character.ego)]
    if character.is_lost:
        if not backups:
            raise Refusal(
                f"{character.name}'s ego is lost to stress, and has no backup on file. "
                "A GM can set their stress to an older copy's with /character set."
            )
        return backups
    if character.is_dead or character.condition(ERASED):
        stack = await _from_a_stale_stack(table, character) or _from_the_body(character)
        return [*stack, *backups, *_from_unfiled_backups(character)]
    if character.morph is None:
        return [Waking("keep", "Wake as you are", ORDINARY), *backups]
    model = character.morph.model
    if character.mode is ControlMode.GUEST:
        return [Waking("keep", f"Leave the shared {model}", ORDINARY, keeps_old=True), *backups]
    return [
        Waking("keep", f"Keep the old {model} in storage", ORDINARY, keeps_old=True),
        Waking("leave", f"Leave the old {model} behind for good", ORDINARY),
        *backups,
    ]


def chosen(ways: list[Waking], key: str) -> Waking:
    return next((way for way in ways if way.key == key), ways[0])


def waking_menu(ways: list[Waking], key: str) -> list[Menu]:
    now = chosen(ways, key)
    options = tuple(
        Option(way.key, way.label, f"{way.stress.source}: SV {way.stress.notation}", way is now)
        for way in ways
    )
    return [Menu(WAKING, "How to resleeve", options)] if len(ways) > 1 else []


async def restored(table: Table, ego: Ego, backup_id: str) -> Ego:
    """An ego as its backup has it. Its timed effects and its training are gone with the rest."""
    backup = await table.ego(backup_id)
    for appointment in await booked(table, ego.id):
        if isinstance(appointment.what, Training):
            table.store.remove(appointment)
    if owns_its_rez(backup):  # A fork's Rez is no earlier state of this ego's, and stays with it.
        backup = replace(backup, rez=ego.rez)
    await MIND_COPIED.send(table, MindCopy(backup_id, ego.id, replaces=True))
    lasting = tuple(c for c in ego.conditions if c.until is None or c.secret)
    return replace(with_mind_of(ego, backup), conditions=lasting)


async def known_backups(table: Table, ego: Ego) -> list[Ego]:
    """An ego's backups, newest first, and only those that its own player may know of."""
    own = [
        backup
        for backup in await backups_of(table, ego)
        if backup.owner_id == ego.owner_id
        and (ego.alias or not backup.alias)
        and not backup.is_secret_fork
    ]
    return own[::-1][:_BACKUPS_OFFERED]


def _from_the_body(character: Character) -> list[Waking]:
    stress = _worst(character, "Remembering own death")
    if character.sleeve.has(STACK):
        return [Waking("stack", "From the stack, remembering the death", stress)]
    if character.condition(UPLOADED):
        return [Waking("stack", "From the upload, remembering the death", stress)]
    return []


async def _from_a_stale_stack(table: Table, character: Character) -> list[Waking]:
    """A stack whose feed a hacker cut holds the ego as it was then."""
    keys = (
        c.key.removeprefix(FEED_CUT) for c in character.conditions if c.key.startswith(FEED_CUT)
    )
    held = [ego for key in keys if (ego := await table.store.get(Ego, key))]
    if not (held and character.sleeve.has(STACK)):
        return []
    label = f"From the stack, which stops {spoken(table.now - held[0].stored_at)} short"
    return [replace(_from_backup(table, character, held[0]), key="stack", label=label)]


def _from_backup(table: Table, character: Character, backup: Ego) -> Waking:
    lack = table.now - backup.stored_at
    stress = _worst(character, "Long lack" if lack >= LONG_LACK else "Lack")
    label = f"From {backup.name}" + (f": lack of {spoken(lack)}" if lack else "")
    return Waking(backup.id, label, stress, not character.is_dead, backup.id, continuous=False)


def _from_unfiled_backups(character: Character) -> list[Waking]:
    """Backups that the story has and the bot has not. The sheet stays as it is."""
    ages = {"Lack": f"under {spoken(LONG_LACK)} old", "Long lack": f"{spoken(LONG_LACK)} or older"}
    return [
        Waking(lack, f"From an unfiled backup, {age}", _worst(character, lack), continuous=False)
        for lack, age in ages.items()
    ]


def _worst(character: Character, source: str) -> StressValue:
    """The stress of waking.

    Someone who is hardened to the worse factor still faces the ordinary one.
    """
    return ORDINARY if is_hardened(character, SOURCES[source].kind) else SOURCES[source]
