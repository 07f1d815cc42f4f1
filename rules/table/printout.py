"""What a printed sheet holds. Paper gets handed on, so it holds only what the player may know."""

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.portrait import Portrait
from rules.core.engine.events import Audience, Report, Visibility
from rules.core.engine.secrets import Viewer, view
from rules.core.engine.table import Table
from rules.core.gear.entries import Armor, WeaponEntry
from rules.play.health.shelter import armor_of
from rules.play.roster.finding import controlled
from rules.play.sheets.portraits import ego_portrait, morph_portrait
from rules.play.sheets.sheet import Sheet, sheet_of
from rules.table.combat.weapons import weapons_of
from rules.table.story.continuity import Milestone, continuity_record


class Printout(Record):
    """A sheet at a moment of the game, with its arms, its faces and its continuity record."""

    sheet: Sheet
    now: int
    armor: Armor
    weapons: tuple[WeaponEntry, ...]
    record: tuple[Milestone, ...]
    ego_portrait: Portrait | None
    morph_portrait: Portrait | None


async def printout_of(table: Table, typed: str | None) -> Printout:
    ego = await controlled(table, typed)
    character, sheet = await table.sleeved(ego), await sheet_of(table, ego)
    reader = table.viewer
    if ego.owner and not (table.is_gm and ego.owner.id == table.actor.id):
        reader, theirs = Viewer(ego.owner.id), Audience(Visibility.PERSONAL, (ego.owner.id,))
        seen = view(Report("", "", table.campaign.now, theirs, (sheet,)), reader)
        if seen is None or not isinstance(seen.events[0], Sheet):
            raise Refusal(f"{table.name_of(ego)} is hidden, so their sheet can't be handed out.")
        sheet = seen.events[0]
    return Printout(
        sheet,
        table.campaign.now,
        armor_of(character.without_secrets()) if character.body else Armor(),
        tuple(weapons_of(character).values()) if character.body else (),
        await continuity_record(table, ego, reader),
        await ego_portrait(table, ego),
        None if character.is_remote else await morph_portrait(table, ego),
    )
