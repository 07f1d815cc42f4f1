"""The commands, buttons and cards of a fight."""

from tests.support.trackers import Tracker


async def test_the_commands_of_a_fight(group, party, tracker, gm, alice):
    assert "13" in await alice("initiative join", 5, modifier=2)
    await gm("npc create", name="Guard", count=5, initiative=3)
    await gm("initiative add", 2, 1, 1, who="party, Guard", modifier=1, together=True)
    await gm("initiative set", who="Guard", count=10)
    assert "Guard" in await gm.suggest("initiative leave", "character")
    assert "Guard 2" in await gm("initiative leave", character="Guard 2")
    assert tracker.lines == ["○ 13 Ivo", "○ 10 Guard 1 and Guard 3–5", "○ 9 Una", "○ 8 Kit"]
    await gm("initiative show")
    assert (await gm("initiative next")).pinged == ["Alice"]
    board = tracker.message.id
    await gm("initiative end")
    assert [m.components for m in group.channel.history() if m.id == board] == [[]]
    await gm("initiative start")
    assert tracker.lines == []


async def test_the_buttons_of_a_fight(fight, alice, bob, cara):
    board = fight.message.id
    await (await fight.press("Extra action", cara)).choose("Kit · Insight")
    called = await fight.press("Delay", alice)
    assert called.pinged == ["Bob"]
    assert (await called.press("End turn", by=bob)).pinged == ["Cara"]
    await fight.press("Act now", alice)
    await (await fight.press("Act first", bob)).choose("Una · Vigor")
    await fight.next(2)
    assert "Kit" in fight.title
    assert (await fight.press("Back")).pinged == ["Cara"]
    assert (fight.message.id, fight.message.content) == (board, "")
    await fight.press("End")
    assert "fight is over" in await alice("history", last=1)


async def test_an_ambush_is_planned_in_private_and_sprung_in_public(lined_up, gm, alice):
    await gm("npc create", name="Lantern", alias="A stranger", initiative=2, skill=60)
    await (await lined_up.press("Join")).choose("Lantern", dice=[1])
    before = alice.everything_seen()
    planning = await (await lined_up.press("Ambush")).choose("Ivo", menu="Who notices")
    rolled = await planning.press("Roll who notices", dice=[20, 25, 10, 90])
    assert alice.everything_seen() == before
    assert "A stranger" in (await rolled.press("Spring it")).public_text
    assert "surprised" in lined_up.seen
    await (await lined_up.press("Ambush")).press("No ambush")
    assert "surprised" not in lined_up.seen


async def test_the_largest_fight_fits_and_each_channel_has_its_own(group, tracker, gm):
    group.rng.free = True
    mars = Tracker(group, group.guild.create_text_channel("mars"))
    await gm("initiative start", channel=mars.channel)
    for letter in "ABCDE":
        await gm("npc create", name=letter * 55, count=10)
        await gm("initiative add", who=letter * 55, together=False)
    assert (len(tracker.lines), mars.lines) == (50, [])
