"""The recap."""

from rules.core.engine.events import Visibility
from rules.identity.forks.custody import set_origin_secret
from rules.identity.morphs.death import kill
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
