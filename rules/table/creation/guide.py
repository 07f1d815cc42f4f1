"""Guided creation: one stored message, whose menus change as the build does."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import Difference, Workpiece, between
from rules.core.engine.events import Button, Menu, Notice, Option
from rules.core.engine.losses import Forewarned
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.prompts import CANCEL, Prompt, ask, withdraw
from rules.core.engine.table import Table
from rules.play.sheets.membership import free_name
from rules.table.creation.audit import is_ready
from rules.table.creation.budget import budget_of
from rules.table.creation.build import Build, BuildPlan
from rules.table.creation.build_menus import BuildMenu, MenuGroup
from rules.table.creation.chance import completed
from rules.table.creation.finishing import finish
from rules.table.creation.preview import changed_parts, shown
from rules.table.creation.steps import GuideStep, SheetPart, steps_of
from rules.table.creation.typed import with_typed

_STEP = "step"
_BACK = Button("back", "Back")
_NEXT = Button("next", "Next", "main")
_ROLL = Button("roll", "Roll the rest")
_FINISH = Button("finish", "Finish", "main")
_RESUME = Button("resume", "Keep building", "main")
_DISCARD = Button("discard", "Discard", "danger")


class GuidedCreation(Tagged, Workpiece):
    """A character in the making."""

    user_id: int
    plan: BuildPlan
    step: str = ""
    opened: tuple[str, ...] = ()  # What is picked in each drawer of the step.
    typed: tuple[SheetPart, ...] = ()  # What /new set has just changed, shown whatever the step.
    cancelling: bool = False

    @property
    def key(self) -> str:
        return _key(self.user_id)

    def discarded(self) -> Difference:
        plan, blank = self.plan, BuildPlan()
        picks = [*plan.ego.profile.values(), plan.template, plan.morph.label if plan.morph else ""]
        added = between("", plan.ego, blank.ego).gone
        name = f"{plan.ego.name or 'The character'} in the making"
        return Difference(name, gone=(*filter(None, picks), *added), fate="discarded")

    async def pose(self, table: Table) -> Posed:
        if self.cancelling:
            asked = Forewarned(Notice("Discard this character?"), (self.discarded(),))
            return Posed(asked, (_RESUME, _DISCARD))
        build = Build(self.plan, table.catalog)
        steps, step = self._steps(build)
        menus = [
            _menu(str(row), control, chosen)
            for row, (control, chosen) in enumerate(self._controls(build, step))
        ]
        titles = (Option(str(n), f"Step {n + 1}: {s.title}") for n, s in enumerate(steps))
        ready, budget = is_ready(build), budget_of(build)
        applies = {
            _BACK: step is not steps[0],
            _NEXT: step is not steps[-1],
            _ROLL: not ready or budget.cp or budget.mp,
            _FINISH: ready,
            CANCEL: step in (steps[0], steps[-1]),
        }
        buttons = (button for button, shows in applies.items() if shows)
        jump = Menu(_STEP, "Go to another step", tuple(titles))
        return Posed(shown(build, steps, step, self.typed), (*menus, *buttons, jump))

    async def answer(self, table: Table, answer: Answer) -> None:
        build = Build(self.plan, table.catalog)
        if answer.key == _FINISH.key:
            await finish(table, build)
        elif answer.key == _DISCARD.key:
            table.tell(Notice("Discarded"))
        elif answer.key == _RESUME.key:
            await ask(table, replace(self, cancelling=False), user_id=self.user_id)
        else:
            await ask(table, self._after(table, build, answer), user_id=self.user_id)

    async def cancel(self, table: Table) -> None:
        if (
            self.plan.ego == replace(BuildPlan().ego, name=self.plan.ego.name)
            and not self.plan.morph
        ):
            await super().cancel(table)
        else:
            await ask(table, replace(self, cancelling=True), user_id=self.user_id)

    def _after(self, table: Table, build: Build, answer: Answer) -> "GuidedCreation":
        steps, step = self._steps(build)
        if answer.key == _ROLL.key:
            return GuidedCreation(self.user_id, completed(build, table.dice).plan, steps[-1].title)
        if answer.key.isdecimal():
            return self._picked(list(self._controls(build, step)), answer)
        turn = {_BACK.key: -1, _NEXT.key: 1}.get(answer.key)
        to = steps.index(step) + turn if turn else int(answer.values[0])
        return GuidedCreation(self.user_id, self.plan, steps[to].title)

    def _picked(
        self, rows: list[tuple[BuildMenu | MenuGroup, str]], answer: Answer
    ) -> "GuidedCreation":
        row = int(answer.key)
        control, _ = rows[row]
        names = list(control.contents if isinstance(control, MenuGroup) else control.offered)
        picked = [names[int(value)] for value in answer.values]
        if isinstance(control, MenuGroup):
            return replace(self, opened=(*(name for _, name in rows[:row]), *picked))
        return replace(self, plan=control.turn(picked).plan, typed=())

    def _steps(self, build: Build) -> tuple[list[GuideStep], GuideStep]:
        steps = steps_of(build)
        return steps, next((step for step in steps if step.title == self.step), steps[0])

    def _controls(
        self, build: Build, step: GuideStep
    ) -> Iterator[tuple[BuildMenu | MenuGroup, str]]:
        """The step's rows. Each drawer comes with the name of what is open in it."""
        for control in step.menus(build):
            opened = iter(self.opened)
            while isinstance(control, MenuGroup):
                name = next(opened, "")
                name = name if name in control.contents else next(iter(control.contents))
                yield control, name
                control = control.contents[name]
            yield control, ""


async def guide(table: Table, name: str | None) -> None:
    """Start a character, or show again the one that the actor has in the making."""
    guided = await _open(table) or GuidedCreation(table.actor.id, BuildPlan())
    if name is not None:
        named = replace(guided.plan.ego, name=await free_name(table, name, table.actor))
        guided = replace(guided, plan=replace(guided.plan, ego=named))
    await _post(table, guided)


async def set_typed(table: Table, field: str, value: str) -> None:
    guided = await _begun(table)
    before = Build(guided.plan, table.catalog)
    after = with_typed(before, field, value)
    await _post(table, replace(guided, plan=after.plan, typed=changed_parts(before, after)))


async def under_way(table: Table) -> Build:
    return Build((await _begun(table)).plan, table.catalog)


async def _open(table: Table) -> GuidedCreation | None:
    questions = (p.question for p in await table.store.find(Prompt, _key(table.actor.id)))
    return next((q for q in questions if isinstance(q, GuidedCreation)), None)


async def _begun(table: Table) -> GuidedCreation:
    if guided := await _open(table):
        return guided
    raise Refusal(
        "You have no character in the making. Start one with /new guided, "
        "or change a finished one with /character set."
    )


async def _post(table: Table, guided: GuidedCreation) -> None:
    """Show the guide in a new message, which takes over from the last."""
    await withdraw(table, guided.key)
    table.answer_privately()
    await ask(table, replace(guided, cancelling=False), user_id=guided.user_id)


def _menu(key: str, control: BuildMenu | MenuGroup, opened: str) -> Menu:
    """Make a menu. Options are sent by number, since a name can be longer than a value may be."""
    if isinstance(control, MenuGroup):
        offered = {name: inner.summary for name, inner in control.contents.items()}
        chosen, several = [opened], False
    else:
        offered, chosen, several = dict(control.offered), list(control.chosen), control.several
    options = tuple(
        Option(str(number), name, detail, name in chosen)
        for number, (name, detail) in enumerate(offered.items())
    )[:MENU_SIZE]
    return Menu(key, control.label, options, *((0, len(options)) if several else (1, 1)))


def _key(user_id: int) -> str:
    return f"creation:{user_id}"
