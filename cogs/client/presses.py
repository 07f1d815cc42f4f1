"""What a button, a menu or a form does: run a rule, or only show something."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from discord.ui import Modal

from cogs.replies.components import OPEN_FORM, Subject
from cogs.replies.forms import modal_of
from cogs.replies.layout import off_the_loop_if_long
from cogs.replies.messages import Action, details_of, message_of
from cogs.replies.sending import Reply
from data.store.unit_of_work import Rule
from rules.core.base.refusal import Refusal
from rules.core.engine import recall, revealing
from rules.core.engine.answers import Answer, form_of
from rules.core.engine.events import Form, Report
from rules.core.engine.panels import answer_panel, panel_at
from rules.core.engine.prompts import answer_prompt, answerable, show_pending
from rules.core.engine.secrets import CHANNEL, Viewer, view
from rules.core.engine.table import Table
from rules.play import clock

T = TypeVar("T")

_REPORT_RULES: dict[Action, Callable[[Table, str], Awaitable[None]]] = {
    Action.VIEW: recall.view_secret,
    Action.REVEAL: revealing.reveal,
    Action.ADVANCE: clock.advance_past,
    Action.PENDING: lambda table, _: show_pending(table),
}


class Look(Protocol):
    """Runs a rule for what it returns, and keeps nothing."""

    def __call__(self, rule: Rule[T], /) -> Awaitable[T]: ...


@dataclass(frozen=True)
class Used:
    """A component that someone has used: whose it is, and their answer."""

    subject: Subject
    id: str
    answer: Answer

    async def rule(self, table: Table) -> None:
        if self.subject is Subject.REPORT:
            # A report's menu lists other reports, and acts on the one that is picked.
            report_id = self.answer.values[0] if self.answer.values else self.id
            await _REPORT_RULES[Action(self.answer.key)](table, report_id)
        elif self.subject is Subject.PANEL:
            await answer_panel(table, self.id, self.answer)
        else:
            await answer_prompt(table, self.id, self.answer)


async def show_only(used: Used, look: Look, reply: Reply) -> bool:
    """Turn a page, show details or open a form. Returns False for a component that acts."""
    action, *rest = used.answer.key.split(":")
    if used.subject is Subject.REPORT and action == Action.PAGE:
        public = not (reply.source and reply.source.flags.ephemeral)
        page, leaf = int(rest[0]), int(rest[2]) if rest[2:] else 0
        report, viewer = await look(partial(_seen, report_id=used.id, public=public, leaf=leaf))
        draw = partial(message_of, report, viewer, page)
        await reply.replace(await off_the_loop_if_long([report], draw))
    elif used.subject is Subject.REPORT and action == Action.DETAILS:
        seen = await look(partial(_seen, report_id=used.id, public=False))
        await reply.send(details_of(*seen))
    elif action == OPEN_FORM and rest:
        form = await look(partial(_form, used=used, key=rest[0]))
        await open_form(reply, modal_of(used.subject, used.id, form))
    else:
        return False
    return True


async def open_form(reply: Reply, form: Modal) -> None:
    if not await reply.open(form):
        raise Refusal("That form could not be opened in time. Press its button again.")


async def _seen(
    table: Table, report_id: str, *, public: bool, leaf: int = 0
) -> tuple[Report, Viewer]:
    viewer = CHANNEL if public else table.viewer
    seen = view(await recall.as_it_stands(table, report_id, leaf), viewer)
    if seen is None:
        raise Refusal("That is not yours to see.")
    return seen, viewer


async def _form(table: Table, used: Used, key: str) -> Form:
    if used.subject is Subject.PANEL:
        return form_of(table, await panel_at(used.id).pose(table), key)
    prompt = await answerable(table, used.id)
    return form_of(table, await prompt.question.pose(table), key)
