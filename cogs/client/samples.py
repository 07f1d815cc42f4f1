"""A sample of each kind of message that the bot sends, drawn as every reply is."""

from base64 import b64decode
from dataclasses import replace

from cogs.replies.layout import PAGE
from cogs.replies.messages import Illustration, Message, message_of
from rules.core.base.people import Person
from rules.core.engine.events import (
    Attachment,
    Audience,
    Button,
    Change,
    Choice,
    Event,
    Menu,
    Notice,
    Offer,
    Option,
    Report,
    SecretRoll,
)
from rules.core.engine.secrets import CHANNEL

_ID = "sample"  # No prompt or report has it, so a press in the moment that one is up does nothing.
_TITLE = "A sample from /gm check"
_CARD = Notice(_TITLE, ("It is removed in a moment.",), (Change("Stress", 4, 10, 30),))
_LONG = Notice(_TITLE, ("This fills a page. " * (PAGE // 10),))
_PIXEL = b64decode("UklGRhwAAABXRUJQVlA4TBAAAAAvAAAAAAdQwChg/wMR0f8A")
_PORTRAIT = Illustration(0, "sample.webp", _PIXEL, "A sample", is_portrait=True)
_OPTIONS = (Option("a", "One", "With a detail", chosen=True), Option("b", "Another"))
_BUTTONS = (Button("a", "Main", "main"), Button("b", "Plain"), Button("c", "Danger", "danger"))


def samples(gm: Person) -> dict[str, Message]:
    """By what /gm check calls each. A new kind of message takes a line here."""
    return {
        "a card": drawn(),
        "buttons": drawn(_CARD, *_BUTTONS),
        "a menu": drawn(_CARD, Menu("a", "Choose one", _OPTIONS)),
        "an optional menu": drawn(_CARD, Menu("a", "Choose any", _OPTIONS, least=0, most=2)),
        "a board": drawn(_CARD, *_BUTTONS, Menu("d", "Choose one", _OPTIONS), standing=True),
        "buttons beside rows": _in_rows(),
        "pages": drawn(_LONG),
        "a secret roll's note": drawn(SecretRoll(gm, blind=False)),
        "a ping": drawn(pings=(gm.id,)),
        "a portrait": replace(drawn(), images=(_PORTRAIT,)),
        "a file": drawn(Attachment(_TITLE, "sample.txt", b"A sample.\n")),
    }


def _in_rows() -> Message:
    message = drawn(_CARD, Button("e", "Beside", beside=True), *_BUTTONS)
    message.embeds[0].add_field(name="A row", value="With a button of its own.")
    return message


def drawn(
    event: Event = _CARD, *choices: Choice, standing: bool = False, pings: tuple[int, ...] = ()
) -> Message:
    offer = Offer(_ID, choices, standing=standing) if choices else None
    return message_of(Report(_ID, _ID, 0, Audience(), (event,), offer, pings), CHANNEL)
