"""/npc."""

import discord
from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.options.kinds import Name, OneOf, Suggested, Suggestions, among, download, from_list
from cogs.options.lists import Npcs, next_in_list
from data.sheets import read_upload
from data.sheets.book_text import is_stat_block, text_of
from data.sheets.samples import load_npc, npc_names
from data.store.unit_of_work import Rule
from data.yaml_files import MAX_BYTES
from rules.core.base.lists import MAX_LIST
from rules.core.engine.table import Table
from rules.play.npcs import hiding, mustering
from rules.play.npcs.guides import EVEN, GUIDES, Guide
from rules.play.npcs.mustering import MAX_GROUP, Muster
from rules.play.npcs.stat_blocks import KINDS, StatBlock
from rules.play.roster.groups import group_of, known_npcs
from rules.table.opposition import meeting, pasting
from rules.table.opposition.encounter_pages import prepare_encounter
from rules.table.opposition.encounters import encounters
from rules.table.party.status import show_npcs


async def _gear(table: Table, typed: str, _: Namespace) -> Suggestions:
    known = next_in_list(typed, table.catalog.weapons.names + table.catalog.armor.names)
    # What is typed comes first, so that Enter never swaps it for a suggestion.
    return dict.fromkeys([*among("", [typed.strip()]), *known])


async def _encounters(table: Table, typed: str, _: Namespace) -> Suggestions:
    return among(typed, [saved.name for saved in await encounters(table)], or_new=True)


async def _opposition(table: Table, typed: str, _: Namespace) -> Suggestions:
    own = dict.fromkeys(group_of(npc.name) for npc in await known_npcs(table))
    return dict.fromkeys([*among("", [typed.strip()]), *next_in_list(typed, [*own, *npc_names()])])


EncounterName = Transform[str, Suggested(_encounters)]
Opposition = Transform[str, Suggested(_opposition, longest=MAX_LIST)]
Gear = Transform[str, Suggested(_gear, longest=MAX_LIST)]
Body = Transform[str, from_list(lambda table: [*KINDS, *table.catalog.morphs.names])]
GuideOption = Transform[
    Guide, OneOf(GUIDES, {key: f"{g.name.capitalize()}: {g.ranges}" for key, g in GUIDES.items()})
]
Sample = Transform[str, from_list(lambda _: npc_names())]
Count = Range[int, 1, MAX_GROUP]
ThreatRating = Range[int, 0, 99]

_MUSTER = app_commands.describe(
    count="How many. A group is numbered, and shares one Threat pool",
    threat="A Threat pool, which stands in for all four. 0 for none",
    hidden="Keep its name and numbers from the players",
    alias="Hide it, and give the name under which it acts in public",
)


async def _import(file: discord.Attachment | None, order: Muster, name: str | None) -> Rule[None]:
    if file is None:
        return lambda table: pasting.offer_block(table, "", order, name)
    content = await download(file, MAX_BYTES)

    async def rule(table: Table) -> None:
        table.require_gm("make an NPC")
        if is_stat_block(content):
            await pasting.offer_block(table, text_of(content), order, name)
        else:
            await meeting.bring_on(table, await read_upload(table, content), order, name)

    return rule


class NPCs(commands.Cog):
    """The GM's characters."""

    npc = app_commands.Group(name="npc", description="The GM's characters")

    @npc.command()
    @_MUSTER
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        guide: GuideOption = EVEN,
        count: Count = 1,
        hidden: bool = False,
        alias: Name | None = None,
        skill: Range[int, 0, 100] | None = None,
        durability: Range[int, 5, 999] | None = None,
        armor: Range[str, 1, 20] = "",
        threat: ThreatRating | None = None,
        gear: Gear = "",
        ratings: Range[str, 1, 1000] = "",
        initiative: Range[int, 1, 12] | None = None,
        lucidity: Range[int, 0, 60] | None = None,
        morph: Body = "",
    ) -> None:
        """Make an NPC, or a group, from a threat guide and any numbers that you give (GM).

        Args:
            name: Its name
            guide: Supplies the numbers that you leave out. An even match, if left out
            skill: Its rating in all the common skills
            durability: Its DUR
            armor: Such as 8, or energy/kinetic as in 6/12
            gear: Weapons and the rest, such as: Heavy Pistol, Claws 2d6 melee
            ratings: Skills and aptitudes that differ, such as: Guns 70, Pilot: Air 50, SOM 25
            initiative: Its Initiative
            lucidity: Its LUC. With 0 it takes no stress
            morph: A kind of morph, or a model with its DUR and ware. A biomorph, if left out
        """
        block = StatBlock(
            guide, skill, ratings, durability, armor, initiative, lucidity, gear, morph
        )
        order = Muster(count, threat, hidden, alias)
        await play(interaction, lambda t: mustering.create(t, name, block, order))

    @npc.command()
    @_MUSTER
    async def sample(
        self,
        interaction: Interaction,
        sample: Sample,
        name: Name | None = None,
        count: Count = 1,
        hidden: bool = False,
        alias: Name | None = None,
        threat: ThreatRating | None = None,
    ) -> None:
        """Make an NPC, or a group, from a stat block or a sample character (GM).

        Args:
            sample: A threat, a creature, a bot, an everyday transhuman or a sample character
            name: Its name. The sample's, if left out
        """
        order = Muster(count, threat, hidden, alias)
        await play(interaction, lambda t: meeting.bring_on(t, load_npc(sample), order, name))

    @npc.command(name="import")
    @_MUSTER
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: Name | None = None,
        count: Count = 1,
        hidden: bool = False,
        alias: Name | None = None,
        threat: ThreatRating | None = None,
    ) -> None:
        """Make an NPC, or a group, from a file or a pasted stat block (GM).

        Args:
            file: A stat block as text, or any sheet file. Leave it out to paste a block
            name: Its name. The file's, if left out
        """
        await play(interaction, _import(file, Muster(count, threat, hidden, alias), name))

    @npc.command()
    async def encounter(
        self,
        interaction: Interaction,
        name: EncounterName | None = None,
        npcs: Opposition | None = None,
        hidden: bool = False,
    ) -> None:
        """Save NPCs as an encounter, or open one, to launch into a fight with one press (GM).

        Args:
            name: What you call it. With nothing given, all are listed
            npcs: Stat blocks, samples and your own NPCs, such as: 2 Headhunter, Whipper, Lantern
            hidden: Keep the names and numbers of the new NPCs from the players
        """
        await play(interaction, lambda t: prepare_encounter(t, name, npcs, load_npc, hidden=hidden))

    @npc.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List the NPCs, with their health, pools and effects, in private (GM)."""
        await play(interaction, show_npcs)

    @npc.command()
    async def hide(self, interaction: Interaction, npc: Npcs, alias: Name | None = None) -> None:
        """Keep an NPC's name and numbers from the players, or change its alias (GM).

        Args:
            npc: An NPC or a group, or several with commas between
            alias: The name under which it acts in public
        """
        await play(interaction, lambda t: hiding.hide(t, npc, alias))

    @npc.command()
    async def introduce(self, interaction: Interaction, npc: Npcs) -> None:
        """Bring a hidden NPC into view, so that players can target it by its alias (GM).

        Args:
            npc: An NPC or a group, or several with commas between
        """
        await play(interaction, lambda t: hiding.introduce(t, npc))

    @npc.command()
    async def reveal(self, interaction: Interaction, npc: Npcs) -> None:
        """Tell the channel a hidden NPC's name, and stop hiding it (GM).

        Args:
            npc: An NPC or a group, or several with commas between
        """
        await play(interaction, lambda t: hiding.reveal(t, npc))

    @npc.command()
    async def threat(self, interaction: Interaction, npc: Npcs, rating: ThreatRating) -> None:
        """Give NPCs one full Threat pool to share (GM).

        Args:
            npc: An NPC or a group, or several with commas between
            rating: Its points. With 0 they use pools of their own
        """
        await play(interaction, lambda t: mustering.set_threat(t, npc, rating))

    @npc.command()
    async def delete(self, interaction: Interaction, npc: Npcs) -> None:
        """Delete NPCs, without a word in the channel (GM).

        Args:
            npc: An NPC or a group, or several with commas between
        """
        await play(interaction, lambda t: mustering.dismiss(t, npc))
