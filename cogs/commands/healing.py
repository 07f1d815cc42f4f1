"""/heal."""

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as, play_each
from cogs.options.kinds import (
    ModifierOption,
    OneOf,
    OwnCharacter,
    Seen,
    SkillNumber,
    SpendOption,
    Suggested,
    Suggestions,
    TargetOption,
    among,
)
from cogs.options.lists import SeveralOwn
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.health.minds import disorders_of, meet_goal
from rules.play.health.rates import TREATMENTS, Conditions
from rules.play.health.recovery import NO_TREATMENT
from rules.play.health.resting import rest
from rules.play.health.tending import Care, HealerVisit, tend
from rules.play.roster.finding import acting


async def _disorders(table: Table, typed: str, options: Namespace) -> Suggestions:
    patient = await acting(table, options.patient or None)
    return among(typed, (trait.label for trait in disorders_of(patient)))


Disorder = Transform[str, Suggested(_disorders)]
Treatment = Transform[str, OneOf({name.lower(): name for name in (*TREATMENTS, NO_TREATMENT)})]
ConditionsOption = Transform[Conditions, OneOf({c.name.lower(): c for c in Conditions})]

_TENDING = app_commands.describe(
    patient="Who is treated",
    healer_skill="The skill of a healer who is no character, such as a clinic or a muse",
    character="The healer. Your active character, if left out",
)


class Healing(commands.Cog):
    """Getting better."""

    heal = app_commands.Group(name="heal", description="First aid, repair, therapy and rest")

    @heal.command()
    @_TENDING
    async def stabilize(
        self,
        interaction: Interaction,
        patient: TargetOption,
        healer_skill: SkillNumber | None = None,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Stop someone bleeding out, with Medicine: Paramedic."""
        visit = HealerVisit(patient, character, healer_skill, modifier, spend)
        await play(interaction, lambda t: tend(t, Care.STABILIZING, visit, visibility))

    @heal.command(name="first-aid")
    @_TENDING
    async def first_aid(
        self,
        interaction: Interaction,
        patient: TargetOption | None = None,
        healer_skill: SkillNumber | None = None,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Heal a wound and 1d10 damage with Medicine: Paramedic, once for a set of injuries."""
        visit = HealerVisit(patient, character, healer_skill, modifier, spend)
        await play(interaction, lambda t: tend(t, Care.FIRST_AID, visit, visibility))

    @heal.command()
    @_TENDING
    async def repair(
        self,
        interaction: Interaction,
        patient: TargetOption | None = None,
        healer_skill: SkillNumber | None = None,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Repair a synthmorph with Hardware: Robotics."""
        visit = HealerVisit(patient, character, healer_skill, modifier, spend)
        await play(interaction, lambda t: tend(t, Care.REPAIR, visit, visibility))

    @heal.command()
    @_TENDING
    async def therapy(
        self,
        interaction: Interaction,
        patient: TargetOption | None = None,
        healer_skill: SkillNumber | None = None,
        disorder: Disorder | None = None,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Heal stress, then traumas, then disorders, with Medicine: Psychosurgery.

        Args:
            disorder: Which one to treat, once stress and traumas are gone. The newest, if left out
        """
        visit = HealerVisit(patient, character, healer_skill, modifier, spend, disorder)
        await play(interaction, lambda t: tend(t, Care.THERAPY, visit, visibility))

    @heal.command()
    async def rest(
        self,
        interaction: Interaction,
        treatment: Treatment | None = None,
        conditions: ConditionsOption | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """See how fast time heals you, and start meds, a spray or a healing vat.

        Args:
            treatment: Healing tech to start now, in place of any other
            conditions: Poor ones double the healing times, and harsh ones triple them
        """
        await play_each(
            interaction, character, visibility, lambda t, c: rest(t, c, treatment, conditions)
        )

    @heal.command()
    async def goal(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Heal 1d6 stress, or else a trauma, for reaching a goal that a motivation set."""
        await play_as(interaction, character, visibility, meet_goal)
