"""What a hypermesh does to /test, and what a secret one keeps to itself."""

import pytest

pytestmark = pytest.mark.usefixtures("chorus")

PASS, MISS = 20, 98


async def test_insight_buys_the_best_skill_with_ones_own_modifiers(alice, bob, cara):
    await cara("hypermesh join", PASS, mesh="Chorus")
    await alice("character set", field="Wounds", value="1")
    await bob("character set", field="Traumas", value="2")
    seen = await alice("test", 91, skill="Guns", spend="borrow")
    assert "against 60" in seen
    assert "Guns borrowed from Hex" in seen
    assert "Spent 1 Insight on the skill (0 left)" in seen


async def test_borrowing_is_the_tests_one_point(alice):
    await alice("character set", field="Ego Flex", value="2")
    assert (await alice("test", skill="Guns", spend="boost", extras="borrow")).refused
    assert not (await alice("test", 91, skill="Guns", extras="borrow")).buttons


async def test_rejoining_does_not_refill_the_point(alice):
    await alice("test", MISS, skill="Guns", spend="borrow")
    await alice("hypermesh leave")
    await alice("hypermesh join", mesh="Chorus")
    assert "no Insight left" in await alice("test", skill="Guns", spend="borrow")


async def test_a_lender_can_be_named(alice, cara):
    await cara("hypermesh join", PASS, mesh="Chorus")
    await cara("character set", field="Name", value="Io-2")
    assert "against 60" in await alice("test", MISS, skill="Guns", extras="borrow from Io-2")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"skill": "WIL"}, "Only a skill"),
        ({"skill": "50"}, "Only a skill"),
        ({"skill": "Deceive"}, "Nobody in Chorus is better"),
        ({"skill": "Guns", "extras": "borrow from Io"}, "not another mind"),
        ({"skill": "Guns", "extras": "borrow from Sava"}, "not another mind"),
        ({"skill": "Melee", "extras": "borrow from Hex"}, "not trained"),
    ],
)
async def test_what_cannot_be_borrowed(alice, options, reason):
    seen = await alice("test", spend="borrow", **options)
    assert seen.refused
    assert reason in seen


async def test_nobody_outside_borrows_or_lends(alice, bob):
    await bob("hypermesh leave")
    assert "not linked" in await bob("test", skill="Deceive", spend="borrow")
    assert (await alice("test", skill="Guns", spend="borrow")).refused


async def test_an_npc_lends_and_rolls_any_skill_at_50(gm, alice, npc, wired):
    await npc("Elder", morph=wired, skills={"Melee": 80})
    await gm("hypermesh join", PASS, mesh="Chorus", character="Elder")
    assert "Guns 70 from Hex\nKinesics 50 from Hex\nAny other skill at 50" in await alice(
        "hypermesh skills"
    )
    assert "against 50" in await alice("test", MISS, skill="Melee", spend="borrow")
    own = await gm("test", MISS, skill="Athletics", character="Elder")
    assert "against 50" in own
    assert "Spent" not in own
    assert "against 80" in await gm("test", MISS, skill="Melee", character="Elder")
    opposed = await gm("test", MISS, MISS, skill="30", against="Elder: Fray")
    assert "Fray 50" in opposed


async def test_the_gm_can_bar_a_skill(gm, alice):
    assert (await alice("hypermesh bar", mesh="Chorus", skill="Guns")).refused
    await gm("hypermesh bar", mesh="Chorus", skill="guns")
    assert "can't be borrowed" in await alice("test", skill="Guns", spend="borrow")
    assert "Not shared: Guns" in await alice("hypermesh skills")
    await gm("hypermesh bar", mesh="Chorus", skill="Guns", barred=False)
    assert "against 70" in await alice("test", MISS, skill="Guns", spend="borrow")


async def test_a_change_of_mood_takes_a_perceive_test(alice):
    assert list(await alice.suggest("hypermesh mood", "other")) == ["Hex"]
    seen = await alice("hypermesh mood", 12, other="Hex", modifier=10)
    assert seen.titles == ["Sava · Sensing Hex's mood: success"]
    assert "Perceive 30" in seen
    assert (await alice("hypermesh mood", other="Io")).refused


async def test_impersonating_a_member_is_at_plus_30(alice):
    assert "against 70" in await alice("test", MISS, skill="Deceive", extras="impersonate Hex")
    assert (await alice("test", skill="Deceive", extras="impersonate Io")).refused


async def test_identifying_a_member_by_kinesics_is_at_minus_30(bob, cara):
    assert "against 30" in await cara("test", MISS, skill="Kinesics", extras="identify Sava")
    assert "against 50" in await bob("test", MISS, skill="Kinesics", extras="identify Io")
    assert "against 60" in await cara("test", MISS, skill="Kinesics")
    assert (await cara("test", skill="Guns", extras="identify Sava")).refused
    assert (await cara("test", skill="Kinesics", extras="identify")).refused


async def test_in_an_opposed_test_the_kinesics_side_does_the_identifying(alice, cara):
    asked = await cara("test", MISS, skill="Kinesics", against="Sava: Deceive", extras="identify")
    assert "Personality bleed -30" in asked
    asked = await alice("test", MISS, skill="Deceive", against="Io: Kinesics", extras="identify")
    assert "Target 30" in asked


async def test_deceiving_a_member_is_flagged_as_impossible(alice):
    assert "Impossible" in await alice("test", MISS, skill="Deceive", against="Hex: Kinesics")
    assert "Impossible" not in await alice("test", MISS, skill="Deceive", against="Io: Kinesics")


@pytest.fixture
async def cabal(gm, alice, bob):
    """Sava and Hex move to a secret mesh. Returns how much of the channel Cara had seen before."""
    for player in (alice, bob):
        await player("hypermesh leave")
    before = len(gm.group.cara.everything_seen())
    await gm("hypermesh secret", mesh="Cabal")
    for name in ("Sava", "Hex"):
        await gm("hypermesh join", PASS, mesh="Cabal", character=name)
    return before


async def test_a_secret_mesh_leaks_nothing_to_outsiders(cabal, gm, alice, cara):
    assert "2 minds linked" in await alice("hypermesh status")
    assert "borrowed from Hex" in await alice("test", MISS, skill="Guns", spend="borrow")
    assert "Impossible" in await alice("test", MISS, skill="Deceive", against="Hex: Kinesics")
    await alice("test", MISS, skill="Deceive", extras="impersonate Hex")
    await alice("hypermesh mood", MISS, other="Hex")
    await gm("hypermesh bar", mesh="Cabal", skill="Melee")
    assert "GM modifier -30" in await cara("test", MISS, skill="Kinesics", extras="identify Hex")
    await gm("clock advance", by="8 days")
    await alice("hypermesh leave")
    await gm("clock advance", by="2 days")
    await (await alice("pending")).press("Roll", dice=[PASS, 2])
    assert "GM modifier -10" in await alice("test", MISS, skill="Guns")
    await alice("sheet", share=True)
    await gm("damage take", amount=45, character="Hex")
    everything = cara.everything_seen()[cabal:].lower()
    for word in ("cabal", "hypermesh", "borrow", "bleed", "withdrawal", "impossible", "mood"):
        assert word not in everything


async def test_to_an_outsider_a_secret_mesh_does_not_exist(cabal, gm, alice, cara):
    assert not await cara.suggest("hypermesh status", "mesh")
    assert "There is no hypermesh called" in await cara("hypermesh status", mesh="Cabal")
    assert "Linked with" not in await cara("hypermesh join", PASS, mesh="Cabal")
    assert (await gm("hypermesh status", mesh="Cabal")).refused
    meshes = await gm.suggest("hypermesh status", "mesh")
    assert "2 minds" in await gm("hypermesh status", mesh=meshes["Cabal (secret)"])
    assert (await cara("hypermesh status", mesh=meshes["Cabal (secret)"])).refused


async def test_secrecy_can_be_lifted(cabal, gm, alice, cara):
    assert (await alice("hypermesh secret", mesh="Cabal", secret=False)).refused
    await gm("hypermesh secret", mesh="Cabal", secret=False)
    assert "2 minds" in (await cara("hypermesh status", mesh="Cabal")).public_text
    assert "Hypermesh (+1" in (await alice("sheet", share=True)).public_text


async def test_a_hidden_member_is_never_named(gm, alice, cara, npc, wired):
    await npc("Mole", alias="A stranger", morph=wired)
    assert not (await gm("hypermesh join", PASS, mesh="Chorus", character="Mole")).public_text
    await cara("hypermesh join", PASS, mesh="Chorus")
    assert "3 minds linked" in await alice("hypermesh status")
    assert "4 minds linked" in await gm("hypermesh status", mesh="Chorus")
    assert "from another mind" in await alice("test", MISS, skill="Melee", spend="borrow")
    assert "Mole" not in await alice.suggest("hypermesh mood", "other")
    assert "Mole" not in alice.everything_seen()
    assert "stranger" not in alice.everything_seen()


async def test_a_mesh_does_not_tell_of_kinship_through_a_secret_fork(gm, alice, bob):
    await gm("fork party", player1=alice, character="Hex", secret=True)
    await alice("fork create", name="Errand", character="Alice's character")
    await alice("character set", character="Errand", field="Ware", value="Hypermesh Link")
    joined = await alice("hypermesh join", 20, character="Errand", mesh="Chorus")
    assert "Linked with Sava and Hex" in joined
    await bob("hypermesh status")
    await bob("hypermesh leave")
    assert "sync with" not in alice.everything_seen()
