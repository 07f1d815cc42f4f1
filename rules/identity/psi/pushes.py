"""What a push can buy, and the one that a deep infection gives for free."""

from enum import StrEnum

from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Notice
from rules.core.engine.prompts import Prompt, Question, ask
from rules.core.engine.table import Table
from rules.identity.psi.sleights import GAMMA_LEVEL

FREE_PUSH_AT = 66
_FREE = "free-push"


class Push(StrEnum):
    """One way to make a sleight stronger."""

    RANGE = "range"
    EFFECT = "effect"
    POWER = "power"
    PENETRATION = "penetration"
    DURATION = "duration"
    TARGET = "target"

    @property
    def label(self) -> str:
        return PUSHES[self]


PUSHES = {
    Push.RANGE: "Double range",
    Push.EFFECT: "Double effect",
    Push.POWER: "Halve their WIL Check",
    Push.PENETRATION: "Halve their Psi Shield",
    Push.DURATION: "Double duration",
    Push.TARGET: "One more target",
}


class PickFreePush(Tagged, Question):
    """Which push every psi-gamma sleight gets while the rating stays this high."""

    ego_id: str

    @property
    def key(self) -> str:
        return f"{_FREE}:{self.ego_id}"

    async def pose(self, table: Table) -> Posed:
        who = (await table.ego(self.ego_id)).who
        line = f"At Infection Rating {FREE_PUSH_AT} or more, every psi-gamma sleight gets it."
        return Posed(
            Notice(f"{who.name} picks a free push", (line,), about=(who,)),
            tuple(Button(push, push.label) for push in Push),
        )

    async def answer(self, table: Table, answer: Answer) -> None:
        character, push = await table.character(self.ego_id), Push(answer.key)
        name = f"Free push: {push.label}"
        table.save(character.with_condition(Condition(name, key=f"{_FREE}:{push}")))
        line = f"It holds until the rating falls below {FREE_PUSH_AT}."
        table.tell(Notice(f"{character.name} · {name}", (line,), about=(character.who,)))


def free_push(character: Character) -> Push | None:
    return next((push for push in Push if character.condition(f"{_FREE}:{push}")), None)


async def fit_free_push(table: Table, ego_id: str) -> None:
    """Offer the free push to an async who has earned it, and take it from one who has not."""
    character, question = await table.sleeved(await table.ego(ego_id)), PickFreePush(ego_id)
    held, asked = free_push(character), await table.store.find(Prompt, question.key)
    if character.infection >= FREE_PUSH_AT and character.psi_level >= GAMMA_LEVEL:
        if character.ego.is_active and not (held or asked):
            await ask(table, question, ego_id=ego_id)
        return
    for prompt in asked:
        table.store.remove(prompt)
    if held:
        table.save(character.without_condition(f"{_FREE}:{held}"))
