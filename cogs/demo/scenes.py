"""The demo's opening. The dice are real, so every scene copes with any result."""

from cogs.demo.group import Group


async def take_seats(group: Group) -> None:
    """The group sits down"""
    await group.command(group.gm, "gm add", user=group.gm)
    for player, name in ((group.alice, "Sava"), (group.bob, "Hex"), (group.cara, "Whisper")):
        await group.command(player, "character sample", name=name)


async def sneak_aboard(group: Group) -> None:
    """Sava slips aboard the habitat"""
    await group.command(group.alice, "test", skill="Infiltrate", modifier=-10)


async def meet_the_crew(group: Group) -> None:
    """Whisper finds what is left of the crew"""
    await group.command(group.cara, "stress test", sv="1d6+2/half")
    await group.see_through(group.cara)


async def fork_and_merge(group: Group) -> None:
    """A fork of Sava searches a silent habitat's mesh, and comes home three days later"""
    await group.command(group.alice, "fork create", name="Sava Two")
    await group.command(group.gm, "clock advance", by="3 days")
    await group.command(group.alice, "merge fork", fork="Sava Two")
    await group.press(group.alice, "Merge")
    await group.see_through(group.alice)


async def link_minds(group: Group) -> None:
    """The Swarm takes Hex and Whisper, who link minds"""
    for player, name in ((group.bob, "Hex"), (group.cara, "Whisper")):
        await group.command(group.gm, "psi infect", strain="Swarm", character=name)
        await group.command(player, "character set", field="Sleight", value="Swarm Aid")
    await group.command(group.bob, "swarm link", other="Whisper")
    await group.press(group.cara, "Agree")
    await group.command(group.cara, "swarm say", thought="Stay close. We board at dawn.")


async def join_a_hypermesh(group: Group) -> None:
    """Sava and Hex open a hypermesh, and Sava borrows Hex's way with words"""
    for player in (group.alice, group.bob):
        await group.command(player, "character set", field="Ware", value="Hypermesh Link")
        await group.command(player, "hypermesh join", mesh="Chorus")
        await group.see_through(player)
    await group.command(group.alice, "test", skill="Persuade", spend="borrow")


async def share_a_body(group: Group) -> None:
    """A fork of Sava takes the laser of Bastion's fenrir"""
    await group.command(group.gm, "character create", name="Bastion", morph="Fenrir")
    await group.command(group.alice, "fork create", name="Gunner")
    await group.command(group.alice, "body join", host="Bastion", character="Gunner")
    await group.press(group.gm, "Agree")
    await group.command(
        group.gm, "body assign", function="Battle Laser", to="Gunner", character="Bastion"
    )


async def take_stock(group: Group) -> None:
    """The group comes back to its game"""
    await group.command(group.gm, "gm party")


# A scene's docstring is its heading in the transcript. The page opens on the last, so the plainest
# come there.
SCENES = (
    take_seats,
    fork_and_merge,
    link_minds,
    join_a_hypermesh,
    share_a_body,
    sneak_aboard,
    meet_the_crew,
)
RETURN = (take_stock,)
