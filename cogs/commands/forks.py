"""/fork."""

import discord
from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.client.runner import player
from cogs.options.choices import labelled, members
from cogs.options.kinds import (
    AnyCharacter,
    Name,
    OwnCharacter,
    OwnOrStored,
    Seen,
    SkillNumber,
    Suggested,
    Suggestions,
    characters,
)
from cogs.options.morphs import spares_of
from rules.core.characters.ego import State
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Visibility
from rules.core.engine.secrets import Access
from rules.core.engine.table import Table
from rules.identity.forks import custody, forking, storage
from rules.identity.forks.forking import ForkOrder
from rules.identity.forks.pruning import Pruning
from rules.identity.forks.psychosurgery import arrange
from rules.identity.forks.tree import show_tree
from rules.play.roster.finding import acting, controlled
from rules.play.sheets.membership import offer_deletion


async def _spares(table: Table, typed: str, options: Namespace) -> Suggestions:
    return await spares_of(table, await controlled(table, options.fork or options.character), typed)


_PRUNINGS = {
    Pruning.QUICK: "Quick: 1 hour",
    Pruning.CAREFUL: "Careful: 30 days, +30",
    Pruning.WAIVED: "No test (GM)",
}

Kind = Transform[ForkKind, members(ForkKind)]
PruningOption = Transform[Pruning, labelled(_PRUNINGS)]
Spare = Transform[str, Suggested(_spares)]
StoredEgo = Transform[str, characters(Access.CONTROL, (State.STORED,))]


class Forks(commands.Cog):
    """Copies of an ego."""

    fork = app_commands.Group(name="fork", description="Copies of an ego")

    @fork.command()
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        kind: Kind = ForkKind.ALPHA,
        character: OwnOrStored | None = None,
        morph: Spare | None = None,
        resleeving_tests: bool = False,
        pruning: PruningOption = Pruning.QUICK,
        surgeon: AnyCharacter | None = None,
        surgeon_skill: SkillNumber | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Fork a character, or an older backup of one.

        Args:
            name: The fork's name
            kind: An exact alpha (if left out), a pruned beta, or a damaged gamma
            morph: A stored morph for it. A digimorph, if left out
            resleeving_tests: Roll the Integration and Resleeving Stress tests
            pruning: For a beta: how it is pruned
            surgeon: For a beta: the character who prunes it
            surgeon_skill: For a beta: the pruner's Psychosurgery. The clinic's, if left out
        """

        async def rule(table: Table) -> None:
            parent = await controlled(table, character)
            surgery = await arrange(table, surgeon, surgeon_skill, 0)
            table.set_visibility(visibility, parent)
            await forking.fork(
                table, parent, name, ForkOrder(kind, morph, pruning, surgery, resleeving_tests)
            )

        await play(interaction, rule)

    @fork.command()
    async def party(
        self,
        interaction: Interaction,
        player1: discord.User,
        player2: discord.User | None = None,
        player3: discord.User | None = None,
        player4: discord.User | None = None,
        player5: discord.User | None = None,
        player6: discord.User | None = None,
        character: OwnOrStored | None = None,
        kind: Kind = ForkKind.ALPHA,
        secret: bool = False,
    ) -> None:
        """Give several players a fork each of one ego.

        Args:
            player1: Who gets a fork
            player2: Another player
            player3: Another player
            player4: Another player
            player5: Another player
            player6: Another player
            kind: What kind of fork they all are. Alphas, if left out
            secret: Keep from the players whose forks they are (GM)
        """

        async def rule(table: Table) -> None:
            users = (player1, player2, player3, player4, player5, player6)
            players = [player(user) for user in users if user]
            await forking.fork_for_each(
                table, await controlled(table, character), players, ForkOrder(kind, secret=secret)
            )

        await play(interaction, rule)

    @fork.command()
    async def store(
        self,
        interaction: Interaction,
        fork: OwnCharacter | None = None,
        name: Name | None = None,
        kind: Kind = ForkKind.ALPHA,
        character: OwnCharacter | None = None,
        pruning: PruningOption = Pruning.QUICK,
        surgeon: AnyCharacter | None = None,
        surgeon_skill: SkillNumber | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Store a backup of a character, or put a running fork away.

        Args:
            fork: A running fork to put away. If left out, a copy of the character is stored
            name: The copy's name
            kind: What kind of copy. An alpha, if left out
            pruning: For a beta: how it is pruned
            surgeon: For a beta: the character who prunes it
            surgeon_skill: For a beta: the pruner's Psychosurgery. The clinic's, if left out
        """

        async def rule(table: Table) -> None:
            ego = (await acting(table, fork or character)).ego
            order = ForkOrder(kind, None, pruning, await arrange(table, surgeon, surgeon_skill, 0))
            table.set_visibility(visibility, ego)
            await (
                storage.store_fork(table, ego)
                if fork
                else storage.store_copy(table, ego, name, order)
            )

        await play(interaction, rule)

    @fork.command()
    async def activate(
        self,
        interaction: Interaction,
        fork: StoredEgo,
        name: Name | None = None,
        morph: Spare | None = None,
        lack: bool = False,
        resleeving_tests: bool = False,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Wake a copy of a stored fork or backup. The stored one stays.

        Args:
            fork: Which one
            name: The copy's name
            morph: A stored morph for it. A digimorph, if left out
            lack: Call for a WIL Check against SV 1d6, for the time that it has missed
            resleeving_tests: Roll the Integration and Resleeving Stress tests
        """

        async def rule(table: Table) -> None:
            ego = await controlled(table, fork)
            table.set_visibility(visibility, ego)
            await forking.activate(
                table,
                ego,
                name,
                ForkOrder(morph=morph, resleeving_tests=resleeving_tests, lack=lack),
            )

        await play(interaction, rule)

    @fork.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List your stored forks and backups, in private."""
        await play(interaction, storage.list_stored)

    @fork.command()
    async def tree(
        self, interaction: Interaction, character: OwnOrStored | None = None, share: bool = False
    ) -> None:
        """Show a family of forks, and how hard each would be to merge today.

        Args:
            share: Show it to the whole channel
        """

        async def rule(table: Table) -> None:
            await show_tree(table, await controlled(table, character), share=share)

        await play(interaction, rule)

    @fork.command()
    async def delete(self, interaction: Interaction, fork: OwnOrStored) -> None:
        """Delete a fork or a backup. It asks first.

        Args:
            fork: Which one
        """
        await play(interaction, lambda t: offer_deletion(t, fork))

    @fork.command()
    async def take(
        self,
        interaction: Interaction,
        fork: OwnOrStored,
        hidden: bool = False,
        alias: Name | None = None,
    ) -> None:
        """Take a fork over as an NPC (GM).

        Args:
            fork: Which one
            hidden: Hide it from the players
            alias: Hide it, and give the name under which it rolls in public
        """
        await play(interaction, lambda t: custody.take_over(t, fork, hidden=hidden, alias=alias))

    @fork.command()
    async def origin(self, interaction: Interaction, fork: OwnOrStored, secret: bool) -> None:
        """Keep secret whose fork someone is, or reveal it (GM).

        Args:
            fork: Which one
            secret: True hides it from the players, and False tells the channel
        """
        await play(interaction, lambda t: custody.set_origin_secret(t, fork, secret=secret))
