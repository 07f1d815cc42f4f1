"""The demo's opening. The dice are real, so every scene copes with any result."""

from cogs.demo.group import Group


async def take_seats(group: Group) -> None:
    """The group sits down"""
    await group.command(group.gm, "gm add", user=group.gm)
    for player, name in ((group.alice, "Sava"), (group.bob, "Hex"), (group.cara, "Whisper")):
        await group.command(player, "character sample", name=name)
    for player in (group.bob, group.cara):
        await group.command(player, "character set", field="Strain", value="Swarm")
        for sleight in ("Swarm Mind", "Swarm Aid"):
            await group.command(player, "character set", field="Sleight", value=sleight)


async def sneak_aboard(group: Group) -> None:
    """Sava slips aboard a silent habitat"""
    await group.command(group.alice, "test", skill="Infiltrate", modifier=-10)


async def meet_the_crew(group: Group) -> None:
    """Whisper finds what is left of the crew"""
    await group.command(group.cara, "stress test", sv="1d6+2/half")
    await group.see_through(group.cara)


async def fork_and_merge(group: Group) -> None:
    """A fork of Sava searches the habitat's mesh, and comes home three days later"""
    await group.command(group.alice, "fork create", name="Sava Two")
    await group.command(group.gm, "clock advance", by="3 days")
    await group.command(group.alice, "merge fork", fork="Sava Two")
    await group.press(group.alice, "Merge")
    await group.see_through(group.alice)


async def link_minds(group: Group) -> None:
    """Hex and Whisper link minds"""
    await group.command(group.bob, "swarm link", other="Whisper")
    await group.press(group.cara, "Agree")


# A scene's docstring is its heading in the transcript.
SCENES = (take_seats, sneak_aboard, meet_the_crew, fork_and_merge, link_minds)
