"""The pictures of forks, links and odds."""

import io
from dataclasses import replace

import discord
import pytest
from PIL import Image

from cogs.client.samples import samples
from cogs.pictures import fork_tree, links
from cogs.pictures.drawing import png_of
from cogs.replies.delivery import post_in
from cogs.replies.messages import Illustration
from rules.core.base.durations import DAY
from rules.core.base.people import Person, Who
from rules.core.characters.ego import State
from rules.core.characters.terms import ForkKind
from rules.identity.forks.merge_table import row_for
from rules.identity.forks.tree import Branch, Distance, FamilyTree
from rules.identity.group_minds.mesh_status import MeshShown, Mind
from rules.identity.group_minds.meshes import Presence
from rules.identity.psi.swarm import Member, SwarmShown
from tests.support.playing import components_of

NOW = 200 * DAY


def who(n):
    return Who(str(n), f"#panic() *{n}* 影武者, whose name runs on and on")


def branch(n, depth, state=State.ACTIVE):
    apart = NOW - n * DAY
    distance = Distance(who(n), who(0), apart, row_for(apart)) if depth else None
    return Branch(who(n), depth, ForkKind.ALPHA, None, state, distance, left_at=n * DAY)


def pictures_in(seen):
    return [file for message in seen.messages for file in message.attachments]


@pytest.mark.parametrize("count", [1, 12, 200])
async def test_any_number_is_drawn_in_a_shape_that_fits_a_phone(count):
    everyone = range(count)
    family = FamilyTree("0", tuple(branch(n, min(n, 1)) for n in everyone), NOW)
    swarm = SwarmShown(tuple(Member(who(n), (who(n * 7 % count),), ()) for n in everyone))
    minds = (Mind(who(n), Presence.LINKED, 0, False, False, False, None, ()) for n in everyone)
    mesh = MeshShown("Chorus", False, tuple(minds), ())
    for picture in (fork_tree.picture(family), links.of_swarm(swarm), links.of_mesh(mesh)):
        image = Image.open(io.BytesIO(await png_of(picture)))
        assert image.height < 1.3 * image.width


def test_a_fork_that_is_gone_is_folded_into_its_parent_which_takes_on_its_forks():
    branches = branch(0, 0), branch(1, 1, State.DELETED), branch(198, 2), branch(199, 3)
    lines = fork_tree.picture(FamilyTree("0", branches, NOW)).facts["lines"]
    assert [(line["parent"], line["folded"]) for line in lines] == [(None, 1), (0, 0), (1, 0)]
    assert 0 == lines[0]["start"] < lines[1]["start"] < lines[2]["start"] < 1


async def test_a_secret_fork_leaves_no_trace_in_a_players_picture(gm, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    await gm("clock advance", by="2 weeks")
    (before,) = pictures_in(await alice("fork tree", character="Ivo"))
    assert "1 fork apart 1 week to 1 month: merge −20" in before.description
    await gm("fork create", name="Shade", character="Ivo")
    await gm("fork origin", fork="Shade", secret=True)
    (hers,), (his,) = [pictures_in(await p("fork tree", character="Ivo")) for p in (alice, gm)]
    assert await before.read() == await hers.read() != await his.read()


async def test_the_odds_follow_a_forecast_and_leave_with_it(alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin")
    forecast = await alice("merge fork", fork="Twin", surgeon_skill=50)
    (bars,) = pictures_in(forecast)
    assert "critical success 5%" in bars.description  # 00, 11, 22, 33 and 44.
    changed = await forecast.choose("Safeties")
    assert len(pictures_in(changed)) == 1
    assert not pictures_in(await changed.press("Cancel"))


async def test_a_message_in_rows_has_its_portrait_and_its_picture(group, alice):
    shown = samples(Person(1, "GM"))
    (face,) = shown["a portrait"].images
    bars = Illustration(0, "odds0.webp", face.content, "Bars")
    channel = group.env.bot.get_channel(group.channel.id)
    await post_in(channel, replace(shown["buttons beside rows"], images=(face, bars)))
    message = group.channel.history(viewer=alice.member)[-1]
    (thumbnail,) = components_of(message, discord.ThumbnailComponent)
    (gallery,) = components_of(message, discord.MediaGalleryComponent)
    alts = [image.description for image in (thumbnail, *gallery.items)]
    assert alts == [file.description for file in message.attachments] == [face.alt, "Bars"]
