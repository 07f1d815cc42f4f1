"""A question as it is put, and the answers that fit it."""

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Choice, Event, Form, Menu
from rules.core.engine.table import Table


class Posed(Record):
    """A question as it is put now."""

    event: Event
    choices: tuple[Choice, ...]


class Answer(Record):
    """The key of the choice that was used, and what was picked in a menu or put in a form."""

    key: str
    values: tuple[str, ...] = ()
    prompt_id: str = ""  # Lets a board save its new state.


def fits(choice: Choice, answer: Answer) -> bool:
    if choice.key != answer.key:
        return False
    if isinstance(choice, Menu):
        offered = {option.value for option in choice.options}
        return choice.least <= len(answer.values) <= choice.most and offered >= set(answer.values)
    return not isinstance(choice, Form) or len(answer.values) == len(choice.blanks)


def require_offered(table: Table, posed: Posed, answer: Answer) -> None:
    _require_open(table, next((c for c in posed.choices if fits(c, answer)), None))


def form_of(table: Table, posed: Posed, key: str) -> Form:
    """The form that a button opens, as it now stands."""
    form = next((c for c in posed.choices if isinstance(c, Form) and c.key == key), None)
    _require_open(table, form)
    assert form is not None
    return form


def _require_open(table: Table, choice: Choice | None) -> None:
    if choice is None:
        raise Refusal("That no longer applies.")
    if choice.gm_only:
        table.require_gm("do that")
