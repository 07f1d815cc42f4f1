"""The GM's own effects: laying one on characters, revealing a secret one, and ending any.

A secret trait or infection is kept as a secret effect, so no rule that reads traits can let it out.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.base.names import clean, fold, pick
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat, effect_label
from rules.core.characters.ego import Ego, Trait
from rules.core.characters.limits import MAX_ITEMS
from rules.core.characters.terms import Aptitude, Network
from rules.core.characters.traits import parse_trait, with_trait
from rules.core.engine.events import Audience, Notice, Visibility
from rules.core.engine.revealing import Confided
from rules.core.engine.secrets import knows_of, private_to
from rules.core.engine.signals import ALTERED, Signal
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.play.roster.gathering import gather
from rules.play.sheets.sheet import Ongoing, ongoing

UNTIL_RECHARGE = "until a recharge"
_GROUPS = (
    Stat.ALL_TESTS,
    Stat.SKILL_TESTS,
    Stat.APTITUDE_CHECKS,
    Stat.PHYSICAL_ACTIONS,
    Stat.INITIATIVE,
    Stat.STRESS,
    Stat.FEAR,
    Stat.RESIST_PSI,
)
_SITUATIONS = (Stat.RECALL, Stat.RESLEEVING, Stat.INTEGRATION)

INFECTION_DISCLOSED: Signal[tuple[str, Condition]] = Signal()
"""An ego's secret infection has been revealed, and is to take hold."""


class Imposition(Record):
    """An effect as the GM words it. With no modifier it is only a marker, such as "Pinned"."""

    name: str
    modifier: int
    on: str
    lasts: str | None
    secret: bool


class Imposed(Tagged, Confided):
    """Characters have come under an effect. A `dormant` one is a secret trait or infection."""

    bearers: tuple[Who, ...]
    ongoing: Ongoing
    secret: bool
    dormant: bool = False

    async def disclose(self, table: Table) -> None:
        egos = [await table.store.get(Ego, who.id) for who in self.bearers]
        in_play = [ego.id for ego in egos if ego and ego.is_active]
        if not any([await _disclose(table, ego_id, self.ongoing.name) for ego_id in in_play]):
            raise Refusal(f"{self.ongoing.name} has ended, or has been revealed already.")


def modifiable(catalog: Catalog) -> dict[str, str]:
    """All that a GM's effect can modify, each by its name."""
    effects = [*_GROUPS, *(e for aptitude in Aptitude for e in (aptitude.check, aptitude.skills))]
    named = {effect_label(effect): str(effect) for effect in effects}
    skills = {skill.name: skill.effect for skill in catalog.skills}
    return named | skills | {network.value: network.value for network in Network}


def known_conditions(table: Table, character: Character) -> list[Condition]:
    if not table.controls(character.ego):
        return []
    return [c for c in character.conditions if knows_of(table.viewer, c)]


async def impose(table: Table, who: str | None, typed: Imposition) -> None:
    """Lay an effect on characters, in place of the GM's last of that name and kind."""
    table.require_gm("add an effect")
    with table.addressing(_audience(secret=typed.secret)):
        condition = _condition(table, typed)
    _lay_on(table, await gather(table, who), condition)


def is_behind_their_back(table: Table, character: Character) -> bool:
    """Whether a GM is acting blind on a player's character."""
    is_blind = table.audience.visibility is Visibility.BLIND
    return is_blind and table.is_gm and character.ego.owner is not None


def conceal_trait(table: Table, character: Character, trait: Trait, *, bodily: bool) -> None:
    """Give a trait that the player can't see. Until it is revealed, it only modifies tests."""
    entry = table.catalog.traits.get(trait.name)
    unseen = {*modifiable(table.catalog).values(), *_SITUATIONS}
    effects = entry.effects_at(trait.level) if entry else {}
    stand_in = Condition(
        trait.label,
        {effect: value for effect, value in effects.items() if effect in unseen},
        secret=True,
        key=":".join(["trait", *trait.identity]),
        bodily=bodily,
        trait=trait.label,
    )
    _lay_on(table, [character], stand_in)


def conceal_infection(table: Table, character: Character, psi: Trait, strain: str) -> None:
    """Infect a character, who knows nothing of it and has no Psi by it until it is revealed."""
    name = f"{strain} infection ({psi.name} {psi.level})"
    stand_in = Condition(name, secret=True, key="infected", trait=psi.label, strain=strain)
    _lay_on(table, [character], stand_in)


async def reveal_condition(table: Table, who: str, name: str, *, privately: bool) -> None:
    """Let the players know of a secret effect, trait or infection: all of them, or its own."""
    table.require_gm("reveal a secret")
    characters = await gather(table, who)
    held = (c.name for character in characters for c in character.conditions if c.secret)
    name = pick(name, held, f"secret of {listed(c.name for c in characters)}")
    for character in characters:
        with table.addressing(private_to(character.ego) if privately else Audience()):
            await _disclose(table, character.id, name)


async def end_condition(table: Table, who: str, name: str) -> None:
    table.require_gm("end an effect early")
    characters = await gather(table, who)
    held = (c.name for character in characters for c in character.conditions)
    name = pick(name, held, f"effect on {listed(c.name for c in characters)}")
    for ego_id in [character.id for character in characters]:
        character = await table.character(ego_id)
        if ending := [c for c in character.conditions if c.name == name]:
            table.save(character.without_conditions(lambda c: c.name == name))
            with table.addressing(_audience(secret=any(c.secret or c.discreet for c in ending))):
                table.tell(Notice(f"{name} ends for {character.name}", about=(character.who,)))
                await ALTERED.send(table, ego_id)


def _condition(table: Table, typed: Imposition) -> Condition:
    name, known = clean(typed.name), modifiable(table.catalog)
    effect = known[pick(typed.on, known, "skill or kind of test")]
    ends_at_recharge = "recharge" in fold(typed.lasts or "")
    time = read_duration(table, typed.lasts) if typed.lasts and not ends_at_recharge else None
    if time == 0:
        raise Refusal("Give a length of time, such as 3 turns or 2 days, or leave it out.")
    return Condition(
        name,
        {effect: typed.modifier} if typed.modifier else {},
        ends_at_recharge=ends_at_recharge,
        secret=typed.secret,
        key=f"gm:{effect}:{fold(name)}",
    ).lasting(time, table.now)


def _audience(*, secret: bool) -> Audience:
    return Audience(Visibility.BLIND) if secret else Audience()


def _open_and_hidden(characters: Sequence[Character]) -> list[tuple[Who, ...]]:
    """Part the open characters from the hidden.

    Told apart, since players get nothing of an event that names a hidden NPC.
    """
    sides = [tuple(c.who for c in characters if bool(c.ego.alias) is h) for h in (False, True)]
    return [side for side in sides if side]


async def _disclose(table: Table, ego_id: str, name: str) -> bool:
    held = (await table.character(ego_id)).conditions
    found = [c for c in held if (c.secret or c.discreet) and c.name == name]
    for condition in found:
        character = (await table.character(ego_id)).without_conditions(condition.__eq__)
        if condition.strain:
            table.save(character)
            await INFECTION_DISCLOSED.send(table, (ego_id, condition))
            continue
        if condition.trait:
            table.save(_with_trait_of(character, condition))
            table.tell(Notice(f"{character.name} has the trait {name}", about=(character.who,)))
        else:
            known = replace(condition, secret=False, discreet=table.audience.is_secret)
            table.save(character.with_condition(known))
            table.tell(Imposed((character.who,), ongoing(known, table.campaign.now), secret=False))
        await ALTERED.send(table, ego_id)
    return bool(found)


def _with_trait_of(character: Character, stand_in: Condition) -> Character:
    trait = parse_trait(stand_in.trait, character.catalog)
    if stand_in.bodily:
        return character.with_morph(traits=with_trait(character.sleeve.morph.traits, trait))
    return character.with_ego(traits=with_trait(character.ego.traits, trait))


def _lay_on(table: Table, characters: Sequence[Character], condition: Condition) -> None:
    for character in characters:
        affected = character.with_condition(condition)
        if len(affected.ego.conditions) > MAX_ITEMS:
            raise Refusal(f"{character.name} has {MAX_ITEMS} effects. End some first.")
        table.save(affected)
    # The audience keeps the secret, so that Reveal has something to show.
    shown = replace(ongoing(condition, table.campaign.now), secret=False)
    with table.addressing(_audience(secret=condition.secret)):
        for bearers in _open_and_hidden(characters):
            table.tell(Imposed(bearers, shown, condition.secret, dormant=bool(condition.trait)))
