"""Prompts: whatever a rule needs a person to answer.

A `Question` holds its own state, and what to do with the answer. Each answer closes the prompt;
a question with more to ask asks again, under a new id, so no button ever acts twice.
"""

from abc import abstractmethod

from msgspec.structs import replace

from rules.core.base.records import Document, Variant
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego
from rules.core.engine.answers import Answer, Posed, fits, require_offered
from rules.core.engine.events import (
    Audience,
    Button,
    Event,
    LeftToGm,
    Notice,
    Offer,
    Visibility,
)
from rules.core.engine.secrets import admits
from rules.core.engine.table import Sequel, Table

OPEN = "open"
CANCEL = Button("cancel", "Cancel")
PENDING_AT_ONCE = 4
_LAPSING = "lapsing"


class Question(Variant):
    """One kind of prompt."""

    __slots__ = ()

    @property
    def binding(self) -> bool:
        """Whether an answer counts only while what was shown still holds."""
        return False

    @property
    def lapses(self) -> bool:
        """Whether it is closed, by `lapse`, once its character or the clock moves on."""
        return False

    @property
    def lapses_in_time(self) -> bool:
        """Whether the clock's moving on closes it, even if its character's does not."""
        return self.lapses

    @property
    def standing(self) -> bool:
        """Whether it stays open when answered. See `Board`."""
        return False

    @property
    def trails(self) -> bool:
        """Whether, as a board, it goes under what was just told, which stays when it moves on."""
        return False

    @property
    def key(self) -> str:
        """The key by which the rule that asked finds the prompt again, through `Store.find`."""
        return ""

    @property
    def waits(self) -> bool:
        """Whether anything hangs on the answer. If not, /pending leaves it out."""
        return True

    @property
    def absent_answer(self) -> Button | None:
        """What is pressed for a player who stays away. It only rolls, or lets a roll stand."""
        return None

    @abstractmethod
    async def pose(self, table: Table) -> Posed:
        """Put the question from the present state. This changes nothing and rolls nothing."""

    @abstractmethod
    async def answer(self, table: Table, answer: Answer) -> None:
        """Act on one of the posed choices."""

    async def lapse(self, table: Table) -> None:
        """Do what follows when nobody answered."""

    async def cancel(self, table: Table) -> None:
        """Act on the `CANCEL` button."""
        table.tell(Notice("Cancelled"))


class Prompt(Document):
    """An open question. A GM may answer any, and so may its character's owner or its user."""

    question: Question
    root: str
    audience: Audience = Audience()
    shown: Event | None = None
    ego_id: str | None = None
    user_id: int | None = None
    about: tuple[str, ...] = ()  # More egos without whom it makes no sense.

    def keys(self) -> frozenset[str]:
        keys = {_about(ego) for ego in (self.ego_id, *self.about) if ego}
        keys |= {OPEN if self.question.waits else "", self.question.key} - {""}
        # A blind result waits for the GM: settling it unasked would give it away.
        if self.question.lapses_in_time and self.audience.visibility is not Visibility.BLIND:
            keys |= {_LAPSING, *[f"{_LAPSING}:{self.ego_id}"] * self.question.lapses}
        return frozenset(keys)


async def ask(
    table: Table,
    question: Question,
    *,
    ego_id: str | None = None,
    user_id: int | None = None,
    about: tuple[str, ...] = (),
    quietly: bool = False,
) -> str:
    """Open a prompt for a character's owner, for a user, or with neither for the GMs.

    Returns its id. One that is opened `quietly` is reached through a board or /pending.
    """
    audience = await _audience_for(table, question, ego_id)
    posed = await question.pose(table)
    shown = posed.event if question.binding else None
    prompt = Prompt(
        table.store.new_id(), question, table.root, audience, shown, ego_id, user_id, about
    )
    table.store.put(prompt)
    if not quietly:
        with table.addressing(audience):
            await put_to(table, prompt, posed)
    return prompt.id


async def answerable(table: Table, prompt_id: str) -> Prompt:
    """An open prompt that the actor may answer."""
    prompt = await table.store.get(Prompt, prompt_id)
    if prompt is None:
        raise Refusal("That has been settled already. /pending shows what still waits on you.")
    if not (prompt.question.standing or await _may_answer(table, prompt)):
        raise Refusal("That one is not yours to answer: it is for its own player, or a GM.")
    return prompt


async def answer_prompt(table: Table, prompt_id: str, answer: Answer) -> None:
    """Act on a button or a menu of any prompt."""
    prompt = await answerable(table, prompt_id)
    if prompt.question.standing:
        await _answer_board(table, prompt, answer)
    else:
        await close_with(table, prompt, answer)


async def close_with(table: Table, prompt: Prompt, answer: Answer, *preface: Event) -> None:
    """Act on an answer, as part of the action that asked and in its prompt's message."""
    table.store.remove(prompt)
    table.root, table.audience = prompt.root, prompt.audience
    if prompt.audience.visibility is Visibility.PERSONAL:
        table.answer_privately()
    with table.following(await _sequel_to(table, prompt)):
        for event in preface:
            table.tell(event)
        await _act_on(table, prompt, answer)


async def _act_on(table: Table, prompt: Prompt, answer: Answer) -> None:
    question = prompt.question
    if answer.key == CANCEL.key and await _can_cancel(table, question):
        await question.cancel(table)
        return
    posed = await question.pose(table)
    choice = next((c for c in posed.choices if fits(c, answer)), None)
    if choice and choice.gm_only:
        table.require_gm("choose that")
    if choice is None or (question.binding and posed.event != prompt.shown):
        table.tell(Notice("Things have changed since that was shown", ("Here it is afresh.",)))
        await ask(table, question, ego_id=prompt.ego_id, user_id=prompt.user_id, about=prompt.about)
    else:
        await question.answer(table, answer)


async def _answer_board(table: Table, prompt: Prompt, answer: Answer) -> None:
    with table.store.glancing():
        require_offered(table, await prompt.question.pose(table), answer)
    await prompt.question.answer(table, Answer(answer.key, answer.values, prompt.id))


async def settle_open_rolls(table: Table, ego_id: str | None = None) -> None:
    """Settle what one character, or everyone, has rolled and left lying."""
    key = f"{_LAPSING}:{ego_id}" if ego_id else _LAPSING
    while lying := await table.store.find(Prompt, key):
        await let_lapse(table, lying[0])


async def let_lapse(table: Table, prompt: Prompt) -> None:
    table.store.remove(prompt)
    sequel = await _sequel_to(table, prompt)
    with table.addressing(prompt.audience, prompt.root), table.following(sequel):
        async with table.deferred("A roll that was left open", prompt.ego_id, *prompt.about):
            await prompt.question.lapse(table)


async def prompts_about(table: Table, ego_id: str) -> list[Prompt]:
    return await table.store.find(Prompt, _about(ego_id))


async def drop_prompts(table: Table, ego_id: str) -> None:
    """Close every prompt that needs an ego who is leaving play."""
    await withdraw(table, _about(ego_id))


async def withdraw(table: Table, key: str) -> None:
    """Close, unanswered, the prompts whose question has that key."""
    for prompt in await table.store.find(Prompt, key):
        table.store.remove(prompt)


async def waiting(table: Table) -> list[Prompt]:
    """The prompts that wait on an answer which the actor may give."""
    return [
        prompt
        for prompt in await table.store.find(Prompt, OPEN)
        if await _may_answer(table, prompt)
    ]


async def show_pending(table: Table, page: int = 1) -> None:
    """Put the actor's open prompts to them again, newest first."""
    table.answer_privately()
    prompts = (await waiting(table))[::-1]
    if not prompts:
        table.tell(Notice("Nothing is waiting on you"))
        return
    start = min(page - 1, (len(prompts) - 1) // PENDING_AT_ONCE) * PENDING_AT_ONCE
    for prompt in prompts[start : start + PENDING_AT_ONCE]:
        try:
            posed = await prompt.question.pose(table)
        except Refusal as refusal:
            posed = Posed(Notice("This can no longer go ahead", (str(refusal),)), (CANCEL,))
        await put_to(table, prompt, posed)
    if (more := len(prompts) - start - PENDING_AT_ONCE) > 0:
        following = start // PENDING_AT_ONCE + 2
        table.tell(Notice(f"{more} more", (f"See them with /pending page:{following}.",)))


async def put_to(table: Table, prompt: Prompt, posed: Posed) -> None:
    """Tell a prompt's question, and ping whoever has to answer it."""
    ego = await table.ego(prompt.ego_id) if prompt.ego_id else None
    event, waits = posed.event, prompt.question.waits
    if ego and ego.met and waits and not (table.is_gm or event.survives_masking):
        event = LeftToGm(ego.who, event)
    table.tell(event, offer_of(prompt, posed, gms_only=bool(ego and ego.alias)))
    answerer = ego.owner.id if ego and ego.owner else prompt.user_id
    if waits and (answerer or not table.is_gm):
        table.ping(*([answerer] if answerer else (gm.id for gm in table.campaign.gms)))


def offer_of(prompt: Prompt, posed: Posed, *, gms_only: bool = False) -> Offer:
    question = prompt.question
    return Offer(
        prompt.id, posed.choices, gms_only, question.standing, question.waits, question.trails
    )


async def _audience_for(table: Table, question: Question, ego_id: str | None) -> Audience:
    """A private question lets in its character's player. A GM's does only if it waits on them."""
    ego = await table.ego(ego_id) if ego_id else None
    if not (ego and ego.owner and table.audience.visibility is Visibility.PRIVATE):
        return table.audience
    if question.waits:
        table.let_in(ego)
    elif table.is_gm or ego.id in table.audience.kept_from:
        return table.audience
    return replace(table.audience, users=tuple(sorted({*table.audience.users, ego.owner.id})))


async def _sequel_to(table: Table, prompt: Prompt) -> Sequel:
    """What follows from a prompt goes in its message, under all that was above the question."""
    posing = await table.store.journal.posing(prompt.root, prompt.id)
    above = (*posing.above, *[posing.id] * (len(posing.events) > 1)) if posing else ()
    return Sequel(prompt.id, prompt.audience.visibility, above)


async def _may_answer(table: Table, prompt: Prompt) -> bool:
    if not admits(prompt.audience, table.viewer):
        return False
    if table.is_gm or prompt.user_id == table.actor.id:
        return True
    ego = await table.store.get(Ego, prompt.ego_id) if prompt.ego_id else None
    return ego is not None and table.controls(ego)


async def _can_cancel(table: Table, question: Question) -> bool:
    """A question that can no longer be put can always be cancelled."""
    try:
        return CANCEL in (await question.pose(table)).choices
    except Refusal:
        return True


def _about(ego_id: str) -> str:
    return f"about:{ego_id}"
