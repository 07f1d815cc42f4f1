"""Which rules follow each signal, and which add extras to a test."""

import importlib
import pkgutil
from functools import cache

import rules
from rules.core.engine.losses import WORK_LISTED
from rules.core.engine.signals import (
    ALTERED,
    CLOCK_MOVED,
    ENROLLED,
    GEAR_GIVEN,
    LEAVING,
    MERGED,
    MIND_COPIED,
    RESLEEVED,
    STACK_HARMED,
)
from rules.identity.exovirus import spreading
from rules.identity.forks import stale_stacks, tree
from rules.identity.group_minds import (
    bleed,
    body_controls,
    borrowing,
    crew_status,
    hypermesh,
    mesh_status,
    shared_bodies,
)
from rules.identity.morphs import holdings
from rules.identity.morphs.acquiring import OUTFITTED, stop_browsing
from rules.identity.psi import (
    active,
    infection,
    influence,
    interruption,
    modifiers,
    nearness,
    onset,
    possession,
    pushes,
    swarm,
    takeover,
)
from rules.play import clock
from rules.play.checks import claims
from rules.play.checks.extras import EXTRAS
from rules.play.checks.offering import OFFERING
from rules.play.checks.orders import CONSULTING
from rules.play.checks.preparing import PREPARING
from rules.play.drugs import addiction, course
from rules.play.health import (
    bleeding,
    breath,
    conditions,
    confusion,
    countdown,
    damage,
    minds,
    recovery,
)
from rules.play.health.damage import HURT
from rules.play.health.stress import STRESSED
from rules.play.pools.recharge import RESTED
from rules.play.pools.uses import POINTS_SPENT
from rules.play.sheets.gm_effects import INFECTION_DISCLOSED
from rules.play.sheets.membership import ABANDONED
from rules.play.sheets.sheet import SHEET_DRAWN
from rules.play.training import downtime
from rules.table.combat import grappling, kit, last_attacks, stances, turn_actions
from rules.table.drones import hangar, upkeep
from rules.table.initiative import fight, purchases, tracker, turn_card, turns
from rules.table.initiative.tracker import FIGHT_LEFT
from rules.table.initiative.turn_card import TURN_OFFERED
from rules.table.initiative.turns import TURN_CALLED, TURN_ENDED, TURN_TAKEN
from rules.table.mesh import cards, intruding, preparing, puppets
from rules.table.mesh.playing import ALERTED
from rules.table.missions import egocasting, fake_ids
from rules.table.story import crossings, memory


@cache
def wire() -> None:
    """Make the rules ready to run, and every stored kind known."""
    _connect_signals()
    for module in (borrowing, bleed, body_controls, possession, modifiers):
        EXTRAS.extend(module.EXTRAS)
    for found in pkgutil.walk_packages(rules.__path__, "rules."):
        importlib.import_module(found.name)


def _connect_signals() -> None:
    """Connect each signal to its followers.

    Followers run in the order given, which matters: they may roll dice.
    """
    ENROLLED.connect(crossings.note_beginning, memory.copy_diary)
    RESLEEVED.connect(
        crossings.note_resleeving,
        memory.forget_since_backup,
        egocasting.wake_at_home,
        stop_browsing,
        intruding.drop_the_resleeved,
    )
    MERGED.connect(crossings.note_merge, memory.join_diaries, preparing.inherit_ways_in)
    ALTERED.connect(
        crossings.note_body,
        clock.drop_appointments,
        course.end_with_the_dose,
        addiction.end_needless_withdrawal,
        hypermesh.review_links,
        shared_bodies.review_crew,
        damage.wake_in_a_whole_body,
        breath.breathe_again,
        grappling.review_holds,
        active.review_sleights,
        influence.review_influences,
        nearness.drift_apart,
        pushes.fit_free_push,
        swarm.review_links,
        last_attacks.forget_attack,
        turns.pass_on_the_turn,
        puppets.review_puppets,
        intruding.drop_the_dead,
        spreading.review_body,
        upkeep.review_alis,
    )
    CLOCK_MOVED.connect(
        tree.warn_of_drift,
        bleeding.bleed_all,
        recovery.heal_all,
        minds.heal_minds,
        conditions.get_up_in_time,
        intruding.keep_time,
    )
    MIND_COPIED.connect(spreading.follow_the_mind)
    LEAVING.connect(swarm.part_company)
    ALERTED.connect(cards.call_the_defense)
    PREPARING.connect(
        bleed.flag_deceit,
        body_controls.flag_controls,
        borrowing.borrow_the_best,
        borrowing.raise_npc_skills,
        modifiers.apply_sleights,
        possession.flag_the_possessed,
        puppets.flag_the_puppeted,
        conditions.flag_the_hindered,
        claims.offer_from_the_sheets,
        modifiers.offer_sleights,
    )
    INFECTION_DISCLOSED.connect(onset.take_hold)
    OFFERING.connect(borrowing.offer_the_best)
    CONSULTING.connect(fight.note_the_fight)
    SHEET_DRAWN.connect(
        kit.note_on_sheet,
        crew_status.remark_on_body,
        mesh_status.remark_on_mesh,
        bleeding.note_on_sheet,
        recovery.note_on_sheet,
        holdings.note_morphs,
        upkeep.note_on_sheet,
        fake_ids.note_cover,
    )
    OUTFITTED.connect(egocasting.shop_on_arrival)
    ABANDONED.connect(interruption.finish_attempt)
    HURT.connect(bleeding.start_bleeding, recovery.note_the_injury)
    WORK_LISTED.connect(downtime.list_work, holdings.list_work)
    STRESSED.connect(minds.restart_healing)
    RESTED.connect(infection.recover_infection, takeover.check_out, upkeep.recharge_alis)
    STACK_HARMED.connect(stale_stacks.follow_the_stack)
    GEAR_GIVEN.connect(upkeep.pass_drones)
    POINTS_SPENT.connect(purchases.take_place)
    TURN_TAKEN.connect(
        stances.drop_stances, countdown.count_turn, confusion.gather_wits, intruding.defend_in_turn
    )
    TURN_CALLED.connect(tracker.keep_near, turn_card.call_turn)
    TURN_OFFERED.connect(turn_actions.offer_actions, intruding.offer_hacks, hangar.offer_drones)
    TURN_ENDED.connect(countdown.end_spent)
    FIGHT_LEFT.connect(conditions.get_up)
