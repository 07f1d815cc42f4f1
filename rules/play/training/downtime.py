"""The downtime that Rez takes, and the skill points that come a week at a time."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.core.base.durations import WEEK
from rules.core.base.records import Document, Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.betas import skill_cap
from rules.core.characters.character import Character
from rules.core.characters.ego import Skill
from rules.core.characters.skills import skill_total
from rules.core.engine.events import Change, Notice
from rules.core.engine.table import Table
from rules.play.clock import Happening, book, booked, unbook

_TRAINING = "training:"


class Downtime(Document):
    """When an ego will have had the weeks that its spent Rez calls for. Its id is the ego's."""

    until: int = 0

    @property
    def caption(self) -> str:
        return "Downtime owed"


class Training(Tagged, Happening):
    """Skill points that are paid for, of which one falls due each week once their turn comes."""

    skill: str
    points: int

    async def happen(self, table: Table, ego_id: str) -> None:
        character = await table.character(ego_id)
        change = _learn(table, character, self.skill, 1)
        if left := self.points - 1:
            await _book(table, ego_id, replace(self, points=left), table.now + WEEK)
        title = f"{character.name} {'trains' if left else 'finishes training'} {self.skill}"
        table.tell(Notice(title, changes=(change,), about=(character.who,)))


class TrainingProgress(Record):
    """Training as it stands: the points still to come, and how long until the next."""

    skill: str
    points: int
    next_in: int

    @property
    def ends_in(self) -> int:
        return self.next_in + (self.points - 1) * WEEK


def with_skill_points(character: Character, name: str, points: int) -> Character:
    ego = character.ego
    held = skill_total(ego, name, character.catalog)
    total = max(held, min(skill_cap(character, name), held + points))
    skill = replace(ego.skills.get(name, Skill(0)), total=total)
    return character.with_ego(skills=ego.skills | {name: skill})


async def courses(table: Table, ego_id: str) -> dict[str, TrainingProgress]:
    return {
        due.what.skill: TrainingProgress(due.what.skill, due.what.points, due.at - table.now)
        for due in await booked(table, ego_id, _TRAINING)
        if isinstance(due.what, Training)
    }


def requeued(
    under_way: Mapping[str, TrainingProgress], added: Iterable[TrainingProgress]
) -> list[TrainingProgress]:
    """The courses that are new or changed once more points join the line.

    One point is learned a week in all, so each course waits for the one before it.
    """
    line = {c.skill: c for c in sorted(under_way.values(), key=lambda course: course.next_in)}
    for course in added:
        own = line.get(course.skill)
        line[course.skill] = replace(own, points=own.points + course.points) if own else course
    free_in = 0
    for skill, course in line.items():
        line[skill] = replace(course, next_in=max(course.next_in, free_in))
        free_in = line[skill].ends_in + WEEK
    return [course for skill, course in line.items() if course != under_way.get(skill)]


async def start_course(table: Table, ego_id: str, course: TrainingProgress) -> None:
    await _book(table, ego_id, Training(course.skill, course.points), table.now + course.next_in)


async def take_up(table: Table, ego_id: str, inherited: Iterable[TrainingProgress]) -> None:
    """Go on with a merged fork's training, after one's own."""
    in_order = sorted(inherited, key=lambda course: course.next_in)
    for course in requeued(await courses(table, ego_id), in_order):
        await start_course(table, ego_id, course)


async def downtime_owed(table: Table, ego_id: str) -> int:
    downtime = await table.store.get(Downtime, ego_id)
    return max(0, downtime.until - table.now) if downtime else 0


async def finish_training(table: Table, character: Character) -> None:
    """Count all of a character's downtime as spent, without moving the clock."""
    table.require_gm("finish training early")
    under_way = await courses(table, character.id)
    if not under_way and not await downtime_owed(table, character.id):
        raise Refusal(f"{character.name} has no training under way.")
    changes = []
    for skill, course in under_way.items():
        changes.append(_learn(table, await table.character(character.id), skill, course.points))
        await unbook(table, character.id, _TRAINING + skill)
    if downtime := await table.store.get(Downtime, character.id):
        table.store.remove(downtime)
    title = f"{character.name} finishes training"
    table.tell(Notice(title, ("No downtime is owed.",), tuple(changes), (character.who,)))


async def _book(table: Table, ego_id: str, training: Training, at: int) -> None:
    await book(table, at, ego_id, _TRAINING + training.skill, training)


def _learn(table: Table, character: Character, skill: str, points: int) -> Change:
    trained = with_skill_points(character, skill, points)
    table.save(trained)
    before = skill_total(character.ego, skill, character.catalog)
    return Change(skill, before, trained.ego.skills[skill].total)


async def list_work(table: Table, listing: tuple[str, list[str]]) -> None:
    ego_id, work = listing
    for course in (await courses(table, ego_id)).values():
        work += [f"{course.skill} points in training"] * course.points
