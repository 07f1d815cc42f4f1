"""/morph."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play_as, play_each
from cogs.options.kinds import AnyCharacter, Duration, ModifierOption, OwnCharacter, Seen
from cogs.options.lists import SeveralOwn
from cogs.options.morphs import (
    ComplexityOption,
    JobOption,
    ModelOnSale,
    MorphTrait,
    Sleeve,
    StoredMorph,
    TrainedSkill,
    WareOnSale,
    WareToFit,
)
from cogs.options.sheets import Model
from rules.core.characters.character import Character
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.identity.morphs import death, jobs, spares
from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.holdings import list_morphs
from rules.identity.morphs.making import Makers, offer_making
from rules.identity.morphs.modifying import Modification, offer_modification
from rules.identity.morphs.resleeving import offer_resleeving
from rules.play.roster.finding import named


class Morphs(commands.Cog):
    """Getting, wearing and working on bodies."""

    morph = app_commands.Group(name="morph", description="Get, wear and work on bodies")

    @morph.command()
    async def acquire(
        self,
        interaction: Interaction,
        morph: ModelOnSale | None = None,
        ware: WareOnSale | None = None,
        trait: MorphTrait | None = None,
        gear_points: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Spend Morph Points at the body bank, and resleeve. Run it again to add to the bill.

        Args:
            morph: The morph to try for. Browse them, if left out
            ware: Ware to have installed
            trait: A morph trait: a positive one costs MP, and a negative one gives them
            gear_points: Pay for that ware with Gear Points
        """
        wishes = Wishes(morph, ware, trait, gear_points)
        await play_as(interaction, character, visibility, lambda t, c: acquire(t, c, wishes))

    @morph.command()
    async def resleeve(
        self,
        interaction: Interaction,
        morph: Sleeve,
        modifier: ModifierOption = 0,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Move into a stored morph: as you are, from your stack, or from a backup.

        Args:
            morph: A stored morph, or a digimorph
            modifier: What the GM applies to both resleeving tests
        """
        await play_as(
            interaction, character, visibility, lambda t, c: offer_resleeving(t, c, morph, modifier)
        )

    @morph.command()
    async def store(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Put the morph that you wear into storage, and run on a digimorph."""
        await play_as(
            interaction, character, visibility, lambda t, c: offer_resleeving(t, c, None, 0)
        )

    @morph.command(name="list")
    async def list_(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """List your morphs, the work under way on them and your Morph Points, in private."""
        await play_as(interaction, character, Visibility.PUBLIC, list_morphs)

    @morph.command()
    async def give(
        self,
        interaction: Interaction,
        morph: StoredMorph,
        to: AnyCharacter,
        character: OwnCharacter | None = None,
    ) -> None:
        """Hand a stored morph to another character.

        Args:
            morph: The stored morph
            to: Who gets it
        """

        async def rule(table: Table, giver: Character) -> None:
            await spares.give_morph(table, giver, morph, await named(table, to))

        await play_as(interaction, character, Visibility.PUBLIC, rule)

    @morph.command()
    async def discard(
        self, interaction: Interaction, morph: StoredMorph, character: OwnCharacter | None = None
    ) -> None:
        """Give up a stored morph for good.

        Args:
            morph: The stored morph
        """
        await play_as(
            interaction,
            character,
            Visibility.PUBLIC,
            lambda t, c: spares.discard_morph(t, c, morph),
        )

    @morph.command()
    async def grant(self, interaction: Interaction, character: SeveralOwn, morph: Model) -> None:
        """Put any morph into a character's storage, for no Morph Points and no roll (GM).

        Args:
            character: Who gets it
            morph: The model. One that is not in the catalog is homebrew
        """
        await play_each(
            interaction, character, Visibility.PUBLIC, lambda t, c: spares.grant_morph(t, c, morph)
        )

    @morph.command()
    async def kill(
        self,
        interaction: Interaction,
        morph: StoredMorph | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Mark a morph as dead, when the story kills it without damage dice.

        Args:
            morph: A stored morph. The one that is worn, if left out
        """
        await play_as(interaction, character, visibility, lambda t, c: death.kill(t, c, morph))

    @morph.command()
    async def pop(
        self,
        interaction: Interaction,
        target: AnyCharacter,
        modifier: ModifierOption = 0,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Cut out someone's cortical stack under pressure: Paramedic or Robotics, 4 turns.

        Args:
            target: Whose stack it is
        """

        async def rule(table: Table, popper: Character) -> None:
            await death.pop_stack(table, popper, await named(table, target), modifier)

        await play_as(interaction, character, visibility, rule)

    @morph.command()
    async def upload(
        self,
        interaction: Interaction,
        after: Duration,
        skill: TrainedSkill | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Save the ego of a dead biomorph that has no stack, within 2 hours.

        Args:
            after: How long it has been dead
            skill: The skill that loses 5 points for every 15 minutes
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: death.upload(t, c, read_duration(t, after), skill),
        )

    @morph.command()
    async def modify(
        self,
        interaction: Interaction,
        ware: WareToFit,
        morph: StoredMorph | None = None,
        technician: AnyCharacter | None = None,
        remove: bool = False,
        complexity: ComplexityOption | None = None,
        modifier: ModifierOption = 0,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Install ware in a morph that you have, by a skill test or a professional service.

        Args:
            ware: The ware, which is acquired separately
            morph: A stored morph. The one that is worn, if left out
            technician: Who does the work, if not you
            remove: Take that ware out instead
            complexity: For homebrew ware: how complex it is
        """
        wanted = Modification(ware, morph, remove, complexity, modifier)

        async def rule(table: Table, owner: Character) -> None:
            worker = await named(table, technician) if technician else owner
            await offer_modification(table, owner, wanted, worker)

        await play_as(interaction, character, visibility, rule)

    @morph.command()
    async def make(
        self,
        interaction: Interaction,
        morph: Model,
        blueprints: bool = True,
        technician: AnyCharacter | None = None,
        programmer: AnyCharacter | None = None,
        modifier: ModifierOption = 0,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Grow or build a morph, over weeks or months.

        Args:
            morph: The model to make
            blueprints: False with no blueprints or genetics: it takes 5 to 10 times as long
            technician: Who makes the Biotech or Robotics test, if not you
            programmer: Who makes the Program test, if not you
        """

        async def rule(table: Table, owner: Character) -> None:
            ids = [(await named(table, n)).id if n else owner.id for n in (technician, programmer)]
            await offer_making(table, owner, morph, Makers(*ids), modifier, blueprints=blueprints)

        await play_as(interaction, character, visibility, rule)

    @morph.command()
    async def finish(
        self, interaction: Interaction, character: OwnCharacter, job: JobOption | None = None
    ) -> None:
        """Finish work on a morph or on gear now, without moving the clock (GM).

        Args:
            character: Whose job it is
            job: Which job, if they have several
        """
        await play_as(
            interaction, character, Visibility.PUBLIC, lambda t, c: jobs.finish_job(t, c, job)
        )

    @morph.command()
    async def abandon(
        self,
        interaction: Interaction,
        job: JobOption | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Give up work on a morph or on gear that is under way.

        Args:
            job: Which job, if you have several
        """
        await play_as(
            interaction, character, Visibility.PUBLIC, lambda t, c: jobs.abandon_job(t, c, job)
        )
