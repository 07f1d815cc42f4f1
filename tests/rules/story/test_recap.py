"""The recap."""

from rules.core.engine.events import Visibility
from rules.core.engine.revealing import reveal
from rules.identity.forks import forking
from rules.identity.forks.custody import set_origin_secret
from rules.identity.morphs.death import kill
from rules.play.roster.finding import controlled
from rules.table.rez.awards import award_rez
from rules.table.story.recap import Recapped, recap
from tests.support.moves import award, fork


async def test_it_covers_what_has_happened_since_the_last_shared_one(alice, gm, ivo):
    await gm(award, 3, "Ivo")
    await alice(recap, share=False)
    assert (await alice(recap)).one(Recapped).chapters[0].rez_earned == 3
    again = (await gm(recap)).one(Recapped)
    assert (again.again, again.chapters[0].rez_earned) == (True, 3)
    await alice.acts(kill, None)
    (chapter,) = (await gm(recap)).one(Recapped).chapters
    assert ([line.text for line in chapter.milestones], chapter.rez_earned) == (
        ["Died · Splicer"],
        0,
    )


async def test_even_a_gms_holds_no_secret(alice, gm, ivo):
    await alice(fork, "Twin")
    await alice(fork, "Mole")
    await gm(set_origin_secret, "Mole", secret=True)
    await gm(award_rez, "Ivo", 2, "", Visibility.PRIVATE, forks=False)
    await gm.acts(kill, None, character="Ivo", visibility=Visibility.BLIND)
    told = (await gm(recap, share=False)).one(Recapped)
    assert (told.chapters, [out.fork.name for out in told.forks]) == ((), ["Twin"])


async def test_a_secret_death_is_told_once_it_is_revealed_and_only_once(alice, gm, ivo):
    async def told():
        (chapter,) = (await alice(recap)).one(Recapped).chapters
        return [line.text for line in chapter.milestones], chapter.rez_earned

    death = await gm.acts(kill, None, character="Ivo", visibility=Visibility.BLIND)
    await gm(award, 1, "Ivo")
    assert await told() == ([], 1)
    await gm(reveal, death.reports[0].id)
    assert await told() == await told() == (["Died · Splicer"], 0)
    await gm(award, 2, "Ivo")
    assert await told() == ([], 2)


async def test_a_fork_made_in_private_is_not_listed_until_that_is_revealed(alice, gm, ivo):
    async def fork_in_private(table):
        parent = await controlled(table, None)
        table.set_visibility(Visibility.PRIVATE, parent)
        await forking.fork(table, parent, "Quiet", forking.ForkOrder())

    async def out():
        return [each.fork.name for each in (await alice(recap)).one(Recapped).forks]

    made = await alice(fork_in_private)
    await gm(fork, "Mole", "Ivo", secret=True)
    assert await out() == []
    await gm(set_origin_secret, "Mole", secret=False)
    assert await out() == ["Mole"]
    await gm(reveal, made.reports[0].id)
    assert await out() == ["Quiet", "Mole"]
