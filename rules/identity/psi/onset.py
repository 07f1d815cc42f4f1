"""Becoming an async in play: the Psi trait, a sub-strain, its sleight and its negative trait."""

from msgspec.structs import replace

from rules.core.base.names import pick
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import sleight_notes
from rules.core.characters.traits import parse_trait, with_trait
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Menu, Notice, Option
from rules.core.engine.prompts import CANCEL, Question, ask, withdraw
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.psi.sleights import GAMMA_LEVEL, PSI
from rules.identity.psi.strains import STRAINS, gift_of, onset_of, scar_of
from rules.play.sheets.gm_effects import conceal_infection, is_behind_their_back

_SLEIGHT, _TRAIT = "sleight", "trait"
_MENUS = {_SLEIGHT: "Free sleight", _TRAIT: "Negative trait"}


class PickOnset(Tagged, Question):
    """The free sleight and the negative trait, where the sub-strain has several."""

    ego_id: str

    @property
    def key(self) -> str:
        return f"onset:{self.ego_id}"

    async def put(self, table: Table) -> None:
        await withdraw(table, self.key)
        if _owed(await table.character(self.ego_id)):
            await ask(table, self, ego_id=self.ego_id)

    async def pose(self, table: Table) -> Posed:
        character = await table.character(self.ego_id)
        owed = _owed(character)
        if not owed:
            raise Refusal(f"{character.name} has all that their sub-strain brings.")
        menus = (
            Menu(kind, _MENUS[kind], tuple(Option(name, name) for name in names))
            for kind, names in owed.items()
        )
        title = f"{character.name} picks {listed(f'a {_MENUS[kind].lower()}' for kind in owed)}"
        return Posed(Notice(title, about=(character.who,)), (*menus, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        character, name = await table.character(self.ego_id), answer.values[0]
        table.save(_granted(character, answer.key, name))
        table.tell(Notice(f"{character.name} gains {name}", about=(character.who,)))
        await ALTERED.send(table, character.id)
        await self.put(table)


async def become_async(table: Table, character: Character, typed: str, level: int | None) -> None:
    strain, ego = pick(typed, [strain.name for strain in STRAINS], "sub-strain"), character.ego
    if character.psi_level and ego.psi.strain and not table.is_gm:
        raise Refusal(f"{ego.name} has the {ego.psi.strain} sub-strain. A GM can change that.")
    psi = Trait(PSI, level or character.psi_level or 1)
    if is_behind_their_back(table, character):
        conceal_infection(table, character, psi, strain)
        return
    gained = [] if psi in ego.traits else [psi.label]
    character = character.with_ego(
        traits=with_trait(ego.traits, psi), psi=replace(ego.psi, strain=strain)
    )
    for kind, names in _owed(character).items():
        if len(names) == 1:
            character = _granted(character, kind, names[0])
            gained += names
    table.save(character)
    former = scar_of(ego)
    kept = former.label if former and former not in onset_of(character.ego).scars else ""
    lines = (
        f"Gains {listed(gained)}." if gained else "",
        f"Infection Rating {character.infection}.",
        f"Keeps {kept}. /character set removes it." if kept else "",
        *sleight_notes(character.ego, table.catalog),
    )
    title = f"{ego.name} is an async of the {strain} sub-strain"
    table.tell(Notice(title, lines, about=(ego.who,)))
    await ALTERED.send(table, ego.id)
    await PickOnset(ego.id).put(table)


async def take_hold(table: Table, disclosed: tuple[str, Condition]) -> None:
    ego_id, infection = disclosed
    level = parse_trait(infection.trait, table.catalog).level
    await become_async(table, await table.character(ego_id), infection.strain, level)


def _owed(character: Character) -> dict[str, list[str]]:
    """The choices for each of the two things that the sub-strain has yet to bring."""
    ego, sleights = character.ego, character.catalog.sleights
    onset, has_gamma = onset_of(ego), character.psi_level >= GAMMA_LEVEL
    gifts = [name for name in onset.gifts if has_gamma or sleights[name].level == "chi"]
    choices = {
        _SLEIGHT: [] if gift_of(ego) else gifts,
        _TRAIT: [] if scar_of(ego) else [trait.label for trait in onset.scars],
    }
    return {kind: names for kind, names in choices.items() if names}


def _granted(character: Character, kind: str, name: str) -> Character:
    ego = character.ego
    if kind == _SLEIGHT:
        return character.with_ego(psi=replace(ego.psi, sleights=(*ego.psi.sleights, name)))
    scar = next(trait for trait in onset_of(ego).scars if trait.label == name)
    return character.with_ego(traits=with_trait(ego.traits, scar))
