"""Getting in, and what a hacker does there."""

from itertools import product

import pytest

from rules.core.base.durations import HOUR, MINUTE
from rules.identity.morphs.death import kill
from rules.identity.morphs.resleeving import offer_resleeving
from rules.play.checks.check import Spend, Use
from rules.play.clock import advance
from rules.table.mesh import playing
from rules.table.mesh.audits import Audited
from rules.table.mesh.intruding import show_status
from rules.table.mesh.playing import MOVES, MoveMade
from rules.table.mesh.records import Mark
from rules.table.mesh.showing import IntrusionShown
from rules.table.mesh.terms import Alert, Device, IntruderStatus, Privilege
from tests.support.hacking import ADMIN, HIDDEN, SECURITY, USER, Run
from tests.support.tabletop import refused


@pytest.mark.parametrize(
    ("method", "dice", "outcome"),
    [
        ("subtle", (12, 70), "user covert none"),
        ("subtle", (45, 70), "security covert none"),
        ("subtle", (67, 70), "admin covert none"),
        ("subtle", (30, 20), "user covert passive"),
        ("subtle", (11, 40), "user hidden none"),
        ("subtle", (44, 70), "security hidden none"),
        ("subtle", (77, 70), "admin hidden none"),
        ("subtle", (20, 30), "passive"),
        ("subtle", (90, 30), "passive"),
        ("subtle", (90, 70), "none"),
        ("brute force", (12, 70), "user spotted active"),
        ("brute force", (45, 20), "security spotted active"),
        ("brute force", (22, 40), "user covert passive"),
        ("brute force", (44, 70), "security covert passive"),
        ("brute force", (51, 20), "passive"),
        ("brute force", (51, 70), "passive"),
    ],
)
async def test_each_outcome_of_an_intrusion(vault, method, dice, outcome):
    card = (await vault.enter(dice, method)).public.one(IntrusionShown)
    parts = card.standing.privileges, card.standing.status, card.system.alert
    assert " ".join(part.name.lower() for part in parts if part is not None) == outcome
    assert (await vault.last_roll()).target.value == {"subtle": 80, "brute force": 50}[method]


def counted_by_hand(skill, target, firewall):
    """The pairs of dice that win, and of those the criticals and the firewall's failures."""
    wins = quiet = 0
    for mine, its in product(range(100), repeat=2):
        i_succeed, it_succeeds = mine <= target and mine != 99, its <= firewall
        i_crit, it_crits = mine % 11 == 0, its % 11 == 0
        if not i_succeed:
            continue
        if not it_succeeds:
            won = True
        elif i_crit != it_crits:
            won = i_crit
        else:
            won = mine > its or (mine == its and i_crit and skill > firewall)
        wins += won
        quiet += won and (i_crit or not it_succeeds)
    return wins, quiet


@pytest.mark.parametrize(("device", "usual"), [("mote", 30), ("host", 50), ("server", 70)])
async def test_the_odds_match_a_count_and_keep_the_real_firewall_secret(vault, gm, device, usual):
    await vault.set(device=Device(device), firewall=85)
    await vault.enter((), "look first")
    for viewer, firewall in ((None, usual), (gm, 85)):
        subtle, brute = (await vault.shown(by=viewer)).standing.prospects
        assert (subtle.gets_in, subtle.unnoticed) == counted_by_hand(80, 80, firewall)
        assert (brute.gets_in, brute.unnoticed) == (counted_by_hand(80, 50, firewall)[0], 0)


async def test_only_the_gm_sees_the_firewall(vault, gm, alice, bob):
    told = await vault.enter((45, 23))
    assert told.seen_by(alice).one(MoveMade).step.system is None
    assert MoveMade not in told.seen_by(bob)
    card = told.public.one(IntrusionShown)
    assert (card.defenses, card.steps[0].system) == (None, None)
    truth = (await told.press("GM", by=gm)).one(IntrusionShown)
    assert (truth.steps[0].system.roll, truth.defenses.firewall) == (23, 50)
    with refused("Only the hacker's player"):
        await told.press("Log off", by=bob)
    with refused("Only a GM"):
        await told.press("GM")


async def test_privileges_decide_what_takes_a_test(vault):
    await vault.enter(USER)
    await vault.do("Operate a device")
    await vault.do("Open a secured door", 30, 90)
    await vault.do("Raise your privileges", 30, 90)
    await vault.do("Open a secured door")
    assert (await vault.state()).intrusion.spent == HOUR + 12


@pytest.mark.parametrize(
    ("label", "target"),
    [
        ("Loop a sensor", 90),
        ("Disable safety", 60),
        ("Install a backdoor (user", 90),
        ("Install a backdoor (sec", 70),
        ("Install a backdoor (admin", 60),
        ("Hide a file", 90),
    ],
)
async def test_a_hidden_hacker_subverts_at_plus_10(vault, label, target):
    await vault.enter(HIDDEN)
    await vault.do(label, *([30] if "Hide" in label else [30, 90]))
    assert (await vault.last_roll()).target.value == target


@pytest.mark.parametrize(
    ("die", "status", "alert"),
    [(70, "COVERT", "NONE"), (60, "COVERT", "PASSIVE"), (88, "SPOTTED", "ACTIVE")],
)
async def test_a_bad_failure_exposes(vault, die, status, alert):
    await vault.enter(USER)
    await vault.do("Disable safety", die, 90)
    hack = await vault.state()
    assert (hack.status.name, hack.system.alert.name) == (status, alert)


async def test_slipping_out_of_sight_and_calming_the_system(vault):
    await vault.enter(USER, "brute force")
    await vault.do("Improve status", 45, 90)
    hack = await vault.state()
    assert (hack.status, hack.system.alert) == (IntruderStatus.HIDDEN, Alert.ACTIVE)
    assert (await vault.last_roll()).target.value == 70
    await vault.do("Suppress the alarm", 30, 90)
    await vault.do("Suppress the alarm", 30, 90)
    assert (await vault.state()).system.alert is Alert.NONE


async def test_hacking_again_is_for_that_system_alone_until_an_audit(vault, alice, gm):
    other = Run(alice, "Annex")
    await other.set()
    await vault.enter(USER)
    await vault.do("Install a backdoor (admin", 12, 90)
    await vault.do("Log off")
    await other.enter(USER)
    assert (await other.last_roll()).target.value == 80
    await vault.enter(USER)
    assert (await vault.last_roll()).target.value == 110
    await vault.do("Log off")
    settings = await vault.set(defender="60")
    assert (await settings.press("Audit", dice=[12])).one(Audited).backdoors == 0
    await vault.enter((), "backdoor")
    hack = await vault.state()
    assert (hack.privileges, hack.has(Mark.EXPLOIT)) == (Privilege.ADMIN, False)
    await vault.do("Log off")
    assert (await settings.press("Audit", dice=[45])).one(Audited).backdoors == 1
    with refused("no backdoor"):
        await vault.enter((), "backdoor")


async def test_helpers_stay_and_an_exploit_can_be_shared(vault, bob):
    await bob.bring("Una", skills={"Infosec": 40})
    await vault.enter(USER, extras="helped by Una, cable -20")
    assert (await vault.last_roll()).target.value == 70
    await vault.do("Loop a sensor", 30, 90)
    assert (await vault.last_roll()).target.value == 90
    await (await vault.card()).fill("Set up", share="Una")
    una = Run(bob, hacker="Una")
    await una.enter(USER)
    assert (await una.last_roll()).target.value == 70


async def test_a_pool_point_is_offered_on_the_card(alice):
    await alice.bring(
        "Ivo", skills={"Infosec": 80}, morph={"model": "Flat", "pools": {"insight": 2}}
    )
    vault = Run(alice)
    await vault.set()
    told = await vault.enter((86, 70))
    assert told.public.one(IntrusionShown).undecided
    assert all(report.audience.unsent for report in told.reports[:-1])
    await told.press("Flip to 68")
    assert (await vault.state()).privileges is Privilege.ADMIN
    await (await vault.card()).fill("Set up", spend="boost")
    await vault.do("Loop a sensor", 95, 90)
    assert (await vault.last_roll()).target.value == 100
    await vault.do("Log off")
    with refused("no Insight or Flex left"):
        await vault.enter((), spend=Spend(Use.BOOST))


async def test_sniffing_opens_spoofing_and_credentials(vault):
    await vault.enter((30, 90), "sniff")
    await vault.do("Spoof a user", 30, 20, 30, 90)
    await vault.do("Operate a device")
    await vault.do("Force re-auth", 30, 90)
    await vault.do("Log in with credentials")
    assert (await vault.state()).status is IntruderStatus.COVERT


async def test_a_vpn_is_harder_looks_for_spies_and_changes_its_keys(vault, gm):
    await vault.enter((), "look first")
    await vault.do("Sniff a VPN", 45, 90, 2)
    assert (await vault.last_roll()).target.value == 50
    await gm(advance, MINUTE + 3, dice=[41])  # Against 50, less 10 for the superior.
    assert (await vault.state()).system.alert is Alert.NONE
    await gm(advance, MINUTE)
    assert (await vault.state()).intrusion.sniffing is None


async def test_the_gm_puts_the_hacks_time_on_the_clock(vault, gm):
    await vault.enter((45, 20))
    await vault.do("Advance clock 1 hour", by=gm)
    assert (await vault.state()).system.alert is Alert.PASSIVE
    await gm(advance, 10 * MINUTE)
    assert (await vault.state()).system.alert is Alert.NONE


async def test_something_else_is_tested_by_what_it_needs(vault):
    await vault.enter(SECURITY)
    card = await vault.card()
    await card.fill("Something", what="vent the bay", needs="other-security")
    await card.fill("Something", what="fire it", needs="other-admin", extras="-20", dice=[30, 90])
    steps = (await vault.shown()).steps[-2:]
    assert [(s.move, s.hacker and s.hacker.target.value) for s in steps] == [
        ("Vent the bay", None),
        ("Fire it", 60),
    ]


async def test_a_hidden_system_is_no_system_to_a_player(vault, alice):
    await vault.set(hidden=True)
    with refused("There is no system or character called “Vault”. A GM makes one"):
        await alice(show_status, "Vault")


async def test_one_who_is_in_is_not_let_in_twice(vault):
    await vault.enter(ADMIN)
    with refused("in that system already"):
        await vault.enter(())


def test_no_two_moves_share_a_key():
    tables = [value for name, value in vars(playing).items() if type(value) is tuple]
    assert sum(map(len, tables)) == len(MOVES)


async def test_a_hackers_death_ends_the_connection_but_not_the_backdoor(vault, alice):
    await vault.enter(USER)
    await vault.do("Install a backdoor (user)", 12, 98)
    await alice.acts(kill, None)
    hack = await vault.state()
    assert (hack.is_inside, hack.intrusion.is_open) == (False, False)
    assert hack.intrusion.backdoor


async def test_resleeving_ends_the_connection(vault, alice):
    await vault.enter(USER)
    await (await alice.acts(offer_resleeving, None, 0)).press("Resleeve", dice=[12, 12])
    assert not (await vault.state()).is_inside
