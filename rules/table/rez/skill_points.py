"""Buying skill points: all for one skill, or split among several."""

import re
from collections.abc import Mapping

from rules.core.base.arithmetic import divide_up
from rules.core.base.durations import WEEK
from rules.core.base.lists import items_in
from rules.core.base.refusal import Refusal, counted, listed
from rules.core.characters.betas import skill_cap
from rules.core.characters.character import Character
from rules.core.characters.limits import MAX_SKILLS
from rules.core.characters.skills import skill_meant, skill_total
from rules.core.engine.events import Change
from rules.play.training.downtime import TrainingProgress, requeued, with_skill_points
from rules.play.training.orders import POINTS_PER_REZ, PurchaseOrder, Quote, gain_from

SLOW_FROM = 60
_SHARE = re.compile(r"\s*(?P<skill>.*\S)\s+\+?(?P<points>[1-9][0-9]?)\s*")


def skill_points(
    character: Character, order: PurchaseOrder, courses: Mapping[str, TrainingProgress]
) -> Quote:
    """Price skill points.

    `courses` is the training that is under way, whose points count toward each cap.
    """
    split = _split(character, order)
    wanted = split or {_named(character, order.name): order.times * POINTS_PER_REZ}
    if len(character.ego.skills | wanted) > MAX_SKILLS:
        raise Refusal(f"A sheet holds {MAX_SKILLS} skills at most.")
    after, reached, changes, begun = character, [], [], []
    for name, points in wanted.items():
        total, under_way = skill_total(character.ego, name, character.catalog), courses.get(name)
        paid_for, cap = total + (under_way.points if under_way else 0), skill_cap(character, name)
        if split and paid_for + points > cap:
            room = counted(max(0, cap - paid_for), "more point")
            raise Refusal(f"{name} stops at {cap}, so it has room for {room}.")
        gain = points if split else gain_from(name, paid_for, cap, order.times, POINTS_PER_REZ)
        at_once = max(0, min(gain, SLOW_FROM - paid_for))
        if at_once:
            changes.append(Change(name, total, total + at_once))
        if slow := gain - at_once:
            first_in = (divide_up(at_once, POINTS_PER_REZ) + 1) * WEEK
            begun.append(TrainingProgress(name, slow, first_in))
        after = with_skill_points(after, name, at_once)
        reached.append(f"{name} to {paid_for + gain}")
    cost = sum(wanted.values()) // POINTS_PER_REZ
    return Quote(listed(reached), cost, after, tuple(changes), tuple(requeued(courses, begun)))


def _split(character: Character, order: PurchaseOrder) -> dict[str, int]:
    """Read "Guns 3, Fray 2". Empty for anything else, since a field may hold a comma."""
    parts = items_in(order.name)
    shares = [share for part in parts if (share := _SHARE.fullmatch(part))]
    if len(parts) == 1 or len(shares) < len(parts):
        return {}
    split: dict[str, int] = {}
    for share in shares:
        name = _named(character, share["skill"])
        split[name] = split.get(name, 0) + int(share["points"]) * order.times
    if (points := sum(split.values())) % POINTS_PER_REZ:
        raise Refusal(f"A Rez buys {POINTS_PER_REZ} skill points, and those come to {points}.")
    return split


def _named(character: Character, typed: str) -> str:
    return skill_meant(typed, character.catalog, character.ego.skills)
