"""What rules say: events, gathered into reports, each with its audience."""

from abc import abstractmethod
from enum import StrEnum
from typing import Literal, Self

from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged, Variant


class Event(Variant):
    """The result of a rule: plain facts, with every character that it names held as a `Who`."""

    __slots__ = ()

    @property
    def takes(self) -> int:
        """The game time that this took, by which the GM is offered to advance the clock."""
        return 0

    @property
    def has_more_for_gms(self) -> bool:
        """Whether it takes a View button, even if it names no hidden character."""
        return False

    @property
    def survives_masking(self) -> bool:
        """Whether players may see this, masked, when it names a hidden character."""
        return False

    @property
    def stands_alone(self) -> bool:
        """Whether, as a secret, it has a message to itself, so that Reveal shows nothing else."""
        return False

    @property
    def hides_its_actor(self) -> bool:
        """Whether the record keeps from the other players whose action this was part of."""
        return False

    @property
    def confidant(self) -> int | None:
        """The one player who sees its discreet parts, whoever else is shown it."""
        return None


class Concealable:
    """A part of an event that can hold a secret."""

    __slots__ = ()

    @abstractmethod
    def masked(self, user_id: int | None) -> Self | None:
        """What its own player, or with None anyone else, sees of it. None leaves it out."""


class Change(Record):
    """One thing before and after, such as Stress from 4 to 10 of 30."""

    label: str
    before: int | str
    after: int | str
    of: int | None = None


class Notice(Tagged, Event):
    """Housekeeping that needs no type of its own.

    `about` holds every character that it names, and `people` every user, for their erasure.
    """

    title: str
    lines: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    about: tuple[Who, ...] = ()
    people: tuple[Person, ...] = ()


class SecretRoll(Tagged, Event):
    """What the channel learns of a player's secret roll, whatever the dice."""

    roller: Person
    blind: bool


class LeftToGm(Tagged, Event, Concealable):
    """A hidden NPC's question. The players learn only that it waits."""

    who: Who
    question: Event | None

    @property
    def survives_masking(self) -> bool:
        return True

    def masked(self, user_id: int | None) -> Self:
        return type(self)(self.who, None)


class Attachment(Tagged, Event):
    """A file to hand over."""

    title: str
    filename: str
    content: bytes


class Visibility(StrEnum):
    """Who a result is for."""

    PUBLIC = "public"
    PRIVATE = "private"  # The audience's users and the GMs.
    BLIND = "blind"  # The GMs.
    PERSONAL = "personal"  # The audience's users: an answer, and no part of the game's record.


class Audience(Record):
    """A visibility, and the users whom it lets in."""

    visibility: Visibility = Visibility.PUBLIC
    users: tuple[int, ...] = ()
    quiet: bool = False  # A board shows it to the channel, so only the actor gets a message.
    unsent: bool = False  # A card shows it to all who may see it, so it goes only on the record.
    kept_from: tuple[str, ...] = ()  # Egos whose players are let in only once it touches them.

    @property
    def is_public(self) -> bool:
        return self.visibility is Visibility.PUBLIC

    @property
    def is_secret(self) -> bool:
        return self.visibility in (Visibility.PRIVATE, Visibility.BLIND)

    @property
    def for_later(self) -> "Audience":
        """Who hears of what follows by the clock: a secret stays one, and all else is public."""
        return self if self.is_secret else Audience()


class Button(Tagged):
    """One answer to a prompt. The key is short and has no colon."""

    key: str
    label: str
    style: Literal["plain", "main", "danger"] = "plain"
    gm_only: bool = False
    beside: bool = False  # Those that lead a panel's choices stand by its card's fields, in order.


class Option(Record):
    """One line of a menu."""

    value: str
    label: str
    detail: str = ""
    chosen: bool = False


class Menu(Tagged):
    """A choice among at most 25 options."""

    key: str
    label: str
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1
    gm_only: bool = False


class Blank(Record):
    """One thing that a form asks: text, or with `options` a pick."""

    key: str
    label: str
    hint: str = ""
    filled: str = ""
    required: bool = False
    long: bool = False  # Several lines, of up to 4,000 characters.
    options: tuple[Option, ...] = ()
    most: int = 1
    takes: Literal["text", "attachment", "user", "role", "channel"] = "text"


class Form(Tagged):
    """A button that opens up to five blanks. Nobody else sees what is typed into them."""

    key: str
    label: str
    blanks: tuple[Blank, ...]
    style: Literal["plain", "main", "danger"] = "plain"
    gm_only: bool = False
    opens: bool = False  # As a command's whole answer, it opens with no press.

    def read(self, values: tuple[str, ...]) -> dict[str, str]:
        """An answer's values by their blanks' keys. Several picks have a line each."""
        return dict(zip((blank.key for blank in self.blanks), values, strict=True))


Choice = Button | Menu | Form


class Offer(Record):
    """The answers that a report offers to one open prompt."""

    prompt_id: str
    choices: tuple[Choice, ...]
    gms_only: bool = False  # Even the labels are secret.
    standing: bool = False  # A board, whose message is kept up to date.
    waits: bool = False  # Its question says that something is waiting, which must not outlast it.
    trails: bool = False  # A board that shares its message with what was told before it.
    panel: bool = False  # The id is a panel's address.


class Report(Record):
    """One message's worth of events. The last of them is the offer's question, if it has one."""

    id: str
    root: str
    at: int
    audience: Audience
    events: tuple[Event, ...]
    offer: Offer | None = None
    pings: tuple[int, ...] = ()
    revealed: bool = False
    is_repeat: bool = False
    follows: str = ""  # The prompt, or the panel, whose message this one takes the place of.
    above: tuple[str, ...] = ()  # The reports whose events, less their questions, stay above it.
    readers: tuple[str, ...] = ()  # Of a secret one, by name.
    bookmark: str = ""  # A view's address, stored in place of its events.
