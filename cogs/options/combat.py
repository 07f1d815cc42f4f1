"""The options of an attack, and of armor."""

from discord.app_commands import Namespace, Transform

from cogs.options.choices import labelled
from cogs.options.kinds import Suggested, Suggestions, among, chosen_character, exact_first
from cogs.options.lists import next_in_list, next_phrase
from rules.core.base.lists import MAX_LIST
from rules.core.base.names import suggest
from rules.core.characters.character import Character
from rules.core.engine.table import Table
from rules.play.roster.aliases import aliases
from rules.play.roster.finding import is_own, typed_names, visible
from rules.play.roster.groups import group_names
from rules.table.combat.ammunition import arms_of, in_hand, squad
from rules.table.combat.circumstances import attack_extras
from rules.table.combat.firing import Mode
from rules.table.combat.guarding import defense_extras
from rules.table.combat.kit import described
from rules.table.combat.protection import removable
from rules.table.combat.weapons import is_disposable, is_melee, missiles, weapon_named, weapons_of
from rules.table.initiative.fight import fight_in


async def _attacker(table: Table, options: Namespace) -> Character:
    """The first of them, where the command names a group."""
    return (await squad(table, options.character or None))[0]


async def _targets(table: Table, typed: str, _: Namespace) -> Suggestions:
    """Those in this channel's fight come first, and the actor's own come last."""
    fight = await fight_in(table, table.channels[0])
    fighting = fight.present if fight else {}
    known = sorted(
        await visible(table), key=lambda c: (c.id not in fighting, is_own(table.viewer, c))
    )
    names = [*await aliases(table), *typed_names(known), *await group_names(table)]
    return next_in_list(typed, names)


async def _weapons(table: Table, typed: str, options: Namespace) -> Suggestions:
    attacker = await _attacker(table, options)
    own, arms = weapons_of(attacker), await arms_of(table, attacker)
    labels = {name: described(w, arms.shots(attacker, w)) for name, w in own.items()}
    if any(letter.isdigit() for letter in typed):
        return [(typed, typed)]
    held = {*own, *(weapon.mode_of for weapon in own.values() if is_disposable(weapon))}
    others = [w for w in table.catalog.weapons if w.name not in held and typed.strip()]
    labels |= {weapon.name: described(weapon) for weapon in others}
    for launcher in (w for w in (*own.values(), *others) if w.missile_size):
        del labels[launcher.name]
        labels |= {
            name: name for name in (f"{launcher.name} with {m}" for m in missiles(table.catalog))
        }
    fitting = sorted(suggest(typed, labels), key=lambda name: name not in own)
    return exact_first(typed, [(labels[name], name) for name in fitting])


async def _circumstances(table: Table, typed: str, options: Namespace) -> Suggestions:
    attacker = await _attacker(table, options)
    weapon = weapon_named(attacker, options.weapon or await in_hand(table, attacker))
    kinds = attack_extras(melee=is_melee(weapon))
    return next_phrase(typed, (e for kind in kinds for e in kind.examples if "<" not in e))


async def _defenses(_table: Table, typed: str, _: Namespace) -> Suggestions:
    return next_phrase(typed, (example for kind in defense_extras() for example in kind.examples))


def _armor(*, worn: bool) -> Suggested:
    async def suggester(table: Table, typed: str, options: Namespace) -> Suggestions:
        return among(typed, removable(await chosen_character(table, options), worn=worn))

    return Suggested(suggester)


Targets = Transform[str, Suggested(_targets, longest=MAX_LIST)]
Weapon = Transform[str, Suggested(_weapons)]
Circumstances = Transform[str, Suggested(_circumstances, longest=400)]
Defense = Transform[str, Suggested(_defenses, longest=400)]
Carried = Transform[str, _armor(worn=False)]
Worn = Transform[str, _armor(worn=True)]
ModeOption = Transform[Mode, labelled({mode: mode.label for mode in Mode})]
