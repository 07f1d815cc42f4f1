import pytest

from rules.core.base.durations import DAY
from rules.core.engine.events import Change, Notice, Visibility
from rules.core.engine.recall import view_secret
from rules.core.engine.undo import undoable
from rules.play.clock import ClockShown, show_clock
from rules.table.campaign import campaigns, gms
from rules.table.campaign.campaigns import CampaignsShown, create_campaign, rename, tie, untie
from rules.table.campaign.history import Sieve, look_back
from tests.support.moves import advance, sample
from tests.support.table_moves import dice_roll, known_names, sheet_of
from tests.support.tabletop import TABLE, refused

MARS, LUNA = 20, 30


@pytest.fixture
async def mars(gm, cara):
    """A second campaign, whose GM is Cara."""
    await gm(create_campaign, "Red Sands", MARS, cara.person)


async def campaign_at(player, channel):
    shown = (await player(campaigns.list_campaigns, channel=channel)).one(CampaignsShown)
    return next(venue.name for venue in shown.venues if venue.id == shown.here)


async def test_each_campaign_has_its_own_characters(mars, alice):
    await alice.bring("Ivo")
    with refused("no character"):
        await sheet_of(alice, "Ivo", channel=MARS)
    await alice(sample, "Sava", channel=MARS)
    assert (await sheet_of(alice, channel=MARS)).who.name == "Sava"
    assert await known_names(alice) == ["Ivo"]


async def test_each_has_its_own_gms_clock_and_options(mars, gm, cara):
    for player, channel in [(gm, MARS), (cara, TABLE)]:
        with refused("Only a GM"):
            await player(advance, "1 day", channel=channel)
    await cara(advance, "1 day", channel=MARS)
    await cara(gms.set_options, 80, None, channel=MARS)
    for channel, now, clinic in [(MARS, DAY, 80), (TABLE, 0, 60)]:
        assert (await gm(show_clock, channel=channel)).one(ClockShown).now == now
        assert (await gm(gms.set_options, None, None, channel=channel)).all(Change)[
            0
        ].after == clinic


async def test_each_has_its_own_secrets_history_and_undo(group, mars, gm, alice, cara):
    async def history(player, channel):
        request = player.request(look_back, channel)
        return repr(await group.game.look(request, lambda t: look_back(t, Sieve(), None)))

    blind = await alice(dice_roll, "1d20", "ambush", Visibility.BLIND, dice=[17], channel=MARS)
    with refused("secret"):
        await gm(view_secret, blind.reports[0].id, channel=MARS)
    assert "ambush" not in await history(gm, TABLE) + await history(gm, MARS)
    assert "ambush" not in repr(await gm.looks(undoable, 25))
    assert "ambush" in await history(cara, MARS)


async def test_a_campaign_keeps_all_it_holds_when_it_moves(mars, gm, alice):
    await alice(sample, "Sava", channel=MARS)
    assert not (await gm(untie, MARS)).one(CampaignsShown).venues[1].places
    assert await campaign_at(gm, MARS) == "Main campaign"
    await gm(tie, "Red Sands", LUNA)
    assert (await sheet_of(alice, channel=LUNA)).who.name == "Sava"


async def test_renaming(mars, gm):
    with refused("already has"):
        await gm(rename, "main campaign", channel=MARS)
    await gm(rename, "RED SANDS", channel=MARS)
    assert await campaign_at(gm, MARS) == "RED SANDS"


async def test_mistakes_are_refused(mars, gm, monkeypatch):
    monkeypatch.setattr(campaigns, "MAX_CAMPAIGNS", 2)
    for cause, *action in [
        ("already has", create_campaign, "red sands", TABLE, None),
        ("Red Sands is played there", create_campaign, "New", MARS, None),
        ("Did you mean Red Sands", tie, "Red Sand", TABLE),
        ("already", tie, "Red Sands", MARS),
        ("No campaign is tied", untie, TABLE),
        ("2 campaigns at most", create_campaign, "New", TABLE, None),
    ]:
        with refused(cause):
            await gm(*action)


async def test_arranging_campaigns_takes_manage_server(mars, cara):
    for action in [
        (create_campaign, "Mine", MARS, None),
        (tie, "Main campaign", MARS),
        (untie, MARS),
        (rename, "Mine"),
        (campaigns.set_gm_role, None),
    ]:
        with refused("Manage Server"):
            await cara(*action, channel=MARS)


async def test_gms_are_added_listed_and_removed_by_gms(gm, alice, bob, cara):
    with refused("Only a GM"):
        await alice(gms.appoint, alice.person)
    await gm(gms.appoint, alice.person)
    with refused("a GM already"):
        await gm(gms.appoint, alice.person)
    await alice(gms.appoint, bob.person)
    assert (await bob(gms.list_gms)).one(Notice).people == (gm.person, alice.person, bob.person)
    blind = await cara(dice_roll, "1d6", visibility=Visibility.BLIND, dice=[3])
    assert (await alice(gms.dismiss, bob.person)).public.one(Notice).people == (bob.person,)
    with refused("secret"):
        await bob(view_secret, blind.reports[0].id)
    with refused("Only a GM"):
        await bob(gms.dismiss, alice.person)
    with refused("not a GM"):
        await alice(gms.dismiss, bob.person)


async def test_anyone_sees_the_options_and_a_gm_sets_them(gm, alice):
    with refused("Only a GM"):
        await alice(gms.set_options, 0, None)
    clinic, *_ = (await gm(gms.set_options, 0, None)).public.all(Change)
    assert (clinic.before, clinic.after) == (60, 0)
    await gm(gms.set_options, None, True)
    assert [c.after for c in (await alice(gms.set_options, None, None)).all(Change)] == [
        0,
        "on",
        "off",
        "off",
    ]
