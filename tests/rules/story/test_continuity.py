"""The continuity record."""

from rules.core.base.durations import DAY
from rules.core.characters.continuity import Continuity
from rules.identity.forks.custody import set_origin_secret
from rules.identity.forks.merging import offer_merge
from rules.identity.morphs.death import kill
from rules.play.roster.finding import find_ego
from rules.table.story.continuity import continuity_record
from tests.support.moves import advance, back_up, fork


async def record(player, name):
    async def read(table):
        return await continuity_record(table, await find_ego(table, name), table.viewer)

    return [(line.at // DAY, line.text) for line in await player.looks(read)]


async def live(alice, gm, restore):
    await alice(back_up, "Spring")
    await gm(advance, "1 day")
    await alice.acts(kill, None)
    await restore("From Spring")
    await alice(fork, "Twin")
    await (await alice(offer_merge, "Twin", surgeon_skill=60)).press("Merge", dice=[20])


async def test_it_has_every_body_death_restore_fork_and_merge_in_order(alice, gm, ivo, restore):
    await live(alice, gm, restore)
    assert await record(alice, "Ivo") == [
        (0, "Entered play · Splicer"),
        (0, "Backed up as Spring"),
        (1, "Died · Splicer"),
        (1, "Restored from Spring · Digimorph"),
        (1, "Forked off Twin"),
        (1, "Merged with Twin"),
    ]
    assert await record(alice, "Twin") == [
        (1, "Forked from Ivo · Digimorph"),
        (1, "Merged into Ivo"),
    ]


async def test_an_ego_with_no_record_has_what_history_and_lineage_tell(alice, gm, ivo, restore):
    async def as_released(table):
        for document in await table.store.everything():
            if isinstance(document, Continuity):
                table.store.remove(document)

    await live(alice, gm, restore)
    await gm(as_released)
    assert await record(alice, "Ivo") == [
        (0, "Entered play"),
        (0, "Backed up as Spring"),
        (1, "Forked off Twin"),
        (1, "Died"),
        (1, "Restored from a backup · Digimorph"),
        (1, "Merged with Twin"),
    ]


async def test_a_secret_origin_is_on_neither_record_but_for_the_gm(alice, gm, ivo):
    await alice(fork, "Twin")
    await gm(set_origin_secret, "Twin", secret=True)
    assert await record(alice, "Ivo") == [(0, "Entered play · Splicer")]
    assert await record(alice, "Twin") == [(0, "Entered play · Digimorph")]
    assert await record(gm, "Twin") == [(0, "Forked from Ivo · Digimorph")]
