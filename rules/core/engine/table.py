"""The table: what a rule is handed. State, dice, game time, and somewhere to say what happened."""

import operator
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import astuple, replace

from rules.core.base.people import Person, Who
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.control import Control, ControlMode
from rules.core.characters.crew import Crew
from rules.core.characters.ego import Ego, Listing, State, sleeve_key
from rules.core.characters.morph import Morph
from rules.core.characters.threat import Threat
from rules.core.dice import Dice
from rules.core.engine.campaign import CAMPAIGN_ID, Campaign
from rules.core.engine.events import Audience, Event, Notice, Offer, Report, SecretRoll, Visibility
from rules.core.engine.secrets import Access, Viewer, access, opened_to, players_of
from rules.core.engine.store import Server, Store

NO_GM = "This campaign has no GM yet. Someone with Manage Server can name one with /gm add."
_ABSENT = {
    State.STORED: "is in storage. /fork activate starts a copy.",
    State.PACKED: "is not deployed. /drone deploy sends it out.",
    State.MERGED: "has been merged.",
    State.DELETED: "has been deleted.",
}


@dataclass(frozen=True)
class Sequel:
    """The message that the next report of that visibility takes the place of."""

    follows: str
    visibility: Visibility
    above: tuple[str, ...] = ()


@dataclass
class Table:
    """One action in one campaign."""

    store: Store
    server: Server
    campaign_id: int
    campaign: Campaign
    catalog: Catalog
    dice: Dice
    actor: Person
    channels: tuple[int, ...]  # Where the action was taken: a thread, its channel, its category.
    root: str
    in_server: bool = True  # Elsewhere the campaign is an empty one, and nothing is kept.
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    audience: Audience = field(default_factory=Audience)
    is_aside: bool = False  # Housekeeping that undo passes over.
    is_drawing: bool = False  # A panel, which shows the table as the action leaves it.
    off_the_record: bool = False  # An erasure, which the journal must not remember.
    absent: frozenset[str] = frozenset()  # Egos whose standing orders answer for their players.
    characters: dict[str, Character] = field(default_factory=dict)  # As last joined, by ego.
    _reports: list[Report] = field(default_factory=list)
    _note: Report | None = None
    _sequel: Sequel | None = None
    _hidden_named: list[Who] = field(default_factory=list)  # Whose true names a GM may be told.

    @property
    def is_gm(self) -> bool:
        return self.campaign.has_gm(self.actor.id) or self.campaign.gm_role in self.roles

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.actor.id, self.is_gm)

    @property
    def now(self) -> int:
        self.store.depend_on(self.campaign)
        return self.campaign.now

    @property
    def reports(self) -> list[Report]:
        return [*self._reports, self._note] if self._note else self._reports

    def require_gm(self, to: str) -> None:
        if not self.is_gm:
            raise Refusal(f"Only a GM can {to}." + ("" if self.campaign.has_gms else f" {NO_GM}"))

    def require_manager(self) -> None:
        if not self.manages_server:
            raise Refusal("That takes the Manage Server permission.")

    def controls(self, ego: Ego) -> bool:
        return access(self.viewer, ego) is Access.CONTROL

    def name_of(self, ego: Ego) -> str:
        """What the actor knows an ego by."""
        return ego.alias if self._is_incognito(ego) else ego.name

    def change_campaign(self, **changes: Any) -> None:  # noqa: ANN401
        self.campaign = replace(self.campaign, **changes)
        self.store.put(self.campaign)

    async def ego(self, ego_id: str) -> Ego:
        """An ego in any state."""
        ego = await self.store.get(Ego, ego_id)
        if ego is None:
            raise Refusal("That character no longer exists.")
        return ego

    async def sleeved(self, ego: Ego) -> Character:
        """An ego in any state, with the morph that it acts through."""
        if ego.remote is None:
            return await self.at_home(ego)
        return await self._through(ego, ego.remote, await self.occupant(ego.remote.morph_id))

    async def at_home(self, ego: Ego) -> Character:
        """An ego in its own morph, even while it runs another."""
        if ego.morph_id is None:
            return await self._through(ego, None)
        crew = await self.store.get(Crew, ego.morph_id)
        if crew and ego.id in crew.ego_ids[1:]:
            host = await self.store.get(Ego, crew.primary)
            return await self._through(ego, Control(crew.id, ControlMode.GUEST), host)
        return await self._through(ego, Control(ego.morph_id))

    async def occupant(self, morph_id: str) -> Ego | None:
        """Whose body a morph is, as the players know it."""
        egos = await self.store.find(Ego, sleeve_key(morph_id))
        return min(egos, key=lambda ego: bool(ego.alias), default=None)

    async def character(self, ego_id: str) -> Character:
        """A character that is in play, as the action has left it so far."""
        ego = await self.ego(ego_id)
        if ego.state is not State.ACTIVE:
            raise Refusal(f"{self.name_of(ego)} {_ABSENT[ego.state]}")
        return await self.sleeved(ego)

    def save(self, character: Character) -> None:
        for document in (character.ego, character.morph, character.threat):
            if document:
                self.store.put(document)
        self.characters[character.id] = character

    async def roster(self) -> list[Listing]:
        """Every ego, in short: as the action found them or, for a panel, as they stand."""
        found = await self.store.roster()
        if not self.is_drawing:
            return found
        listings: dict[str, Listing | None] = {listing.id: listing for listing in found}
        for kind, ego_id in dict.fromkeys(self.store.written()):
            if kind == Ego.stored_as:
                ego = await self.store.get(Ego, ego_id)
                listings[ego_id] = ego.listing if ego else None
        return [listing for listing in listings.values() if listing]

    def tell(self, event: Event, offer: Offer | None = None) -> None:
        """Say what happened, to the present audience."""
        last = self._reports[-1] if self._reports else None
        joins = last and not last.offer and (last.root, last.audience) == (self.root, self.audience)
        stands = offer is not None and offer.standing
        if not stands and (sequel := self._open_sequel()):
            report = self._report(self.audience, event, offer)
            self._reports.append(replace(report, follows=sequel.follows, above=sequel.above))
        elif (
            last
            and joins
            and not (offer and stands and not offer.trails)
            and not self._keeps_apart(last, event)
        ):
            self._reports[-1] = replace(last, events=(*last.events, event), offer=offer)
        else:
            self._reports.append(self._report(self.audience, event, offer))

    def ping(self, *user_ids: int) -> None:
        """Notify those users of what was last told, if it is public. The actor needs no notice."""
        last = self._reports[-1]
        pings = {*last.pings, *user_ids} - {self.actor.id}
        self._reports[-1] = replace(last, pings=tuple(sorted(pings)))

    def repeat(self, report: Report) -> None:
        """Say again, to the present audience, what an earlier report said."""
        copy = replace(report, id=self.store.new_id(), audience=self.audience, revealed=False)
        self._reports.append(replace(copy, is_repeat=True, pings=(), follows="", above=()))

    def answer_privately(self) -> None:
        """From here on, speak only to the actor."""
        self.audience = Audience(Visibility.PERSONAL, (self.actor.id,))

    def speak_publicly(self) -> None:
        self.audience = Audience()

    def set_visibility(self, visibility: Visibility, *egos: Ego) -> None:
        """From here on, speak as a roll of that visibility does, made for those characters.

        A GM's private roll is kept from their players, until `let_in`.
        """
        if visibility is Visibility.PUBLIC:
            return
        blind = visibility is Visibility.BLIND
        if not self.in_server:
            if blind:
                raise Refusal("There is no GM here to read a blind roll. Make it private instead.")
            self.answer_privately()
            return
        if blind and not self.campaign.has_gms:
            raise Refusal(f"Only a GM could read a blind roll. {NO_GM}")
        if blind:
            self.audience = Audience(visibility)
        elif self.is_gm:
            played = tuple(ego.id for ego in egos if ego.owner_id not in (None, self.actor.id))
            self.audience = Audience(visibility, (self.actor.id,), kept_from=played)
        else:
            self.audience = Audience(visibility, tuple(sorted({self.actor.id, *players_of(*egos)})))
        if not self.is_gm:
            self._note = self._report(Audience(), SecretRoll(self.actor, blind))

    def let_in(self, ego: Ego) -> None:
        """Open to an ego's player all of this action that was being kept from them."""
        self.audience = opened_to(ego, self.audience)
        self._reports = [replace(r, audience=opened_to(ego, r.audience)) for r in self._reports]

    @contextmanager
    def addressing(self, audience: Audience, root: str | None = None) -> Iterator[None]:
        """Speak for a while to another audience, or as part of another action."""
        before = self.audience, self.root
        self.audience, self.root = audience, root or self.root
        try:
            yield
        finally:
            self.audience, self.root = before

    @contextmanager
    def following(self, sequel: Sequel | None) -> Iterator[None]:
        """Have what is told meanwhile go on in an earlier message."""
        before, self._sequel = self._sequel, sequel
        try:
            yield
        finally:
            self._sequel = before

    def retell(self, reports: list[Report]) -> None:
        """Replace all that has been told."""
        self._reports = [report for report in reports if report is not self._note]

    @contextmanager
    def silently(self) -> Iterator[None]:
        """Drop whatever is told meanwhile."""
        told = list(self._reports)
        yield
        self._reports = told

    @contextmanager
    def withholding(self) -> Iterator[list[Report]]:
        """Hand over whatever is told meanwhile, in place of telling it."""
        before, self._reports, told = self._reports, [], list[Report]()
        try:
            with self.following(None):
                yield told
        finally:
            told += self._reports
            self._reports = before

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If what runs meanwhile is refused, take back all that it saved and told."""
        before = self.campaign, self.audience, self.root, list(self._reports), self._note
        try:
            with self.store.checkpoint():
                yield
        except Refusal:
            self.campaign, self.audience, self.root, self._reports, self._note = before
            raise

    @asynccontextmanager
    async def deferred(self, what: str, *ego_ids: str | None) -> AsyncIterator[None]:
        """Run work that was left for later. If it is refused, drop it alone and say why.

        Nobody who acts now should be stopped by what an earlier action left behind.
        """
        since = len(self._hidden_named)
        try:
            with self.attempt():
                yield
        except Refusal as refusal:
            egos = [await self.store.get(Ego, ego_id) for ego_id in ego_ids if ego_id]
            about = (*(ego.who for ego in egos if ego), *self._hidden_named[since:])
            self.tell(Notice(f"{what} comes to nothing", (str(refusal),), about=about))

    @asynccontextmanager
    async def visiting(self, campaign_id: int) -> AsyncIterator["Table"]:
        """The actor's table in another campaign, where nothing is said or journalled."""
        async with self.server.visiting(campaign_id) as store:
            campaign = await store.get(Campaign, CAMPAIGN_ID) or Campaign(CAMPAIGN_ID)
            setting = self.catalog, self.dice, self.actor, self.channels, self.root
            yield Table(store, self.server, campaign_id, campaign, *setting)

    async def _through(
        self, ego: Ego, control: Control | None, host: Ego | None = None
    ) -> Character:
        morph = await self.store.get(Morph, control.morph_id) if control else None
        shares_threat = ego.threat_id if ego.owner is None else None
        threat = await self.store.get(Threat, shares_threat) if shares_threat else None
        mode = control.mode if control else ControlMode.SLEEVED
        incognito = self._is_incognito(ego)
        # The same documents give the same character, whose derived stats are then worked out once.
        parts = ego, morph, self.catalog, threat, mode, host, incognito
        known = self.characters.get(ego.id)
        if known is None or not all(map(operator.is_, astuple(known), parts)):
            known = self.characters[ego.id] = Character(*parts)
        return known

    def _is_incognito(self, ego: Ego) -> bool:
        """Whether an ego is hidden from the actor. One that is hidden only from others is noted."""
        if not ego.alias:
            return False
        if knows := access(self.viewer, ego):
            self._hidden_named.append(ego.who)
        return not knows

    def _keeps_apart(self, last: Report, event: Event) -> bool:
        return self.audience.is_secret and (event.stands_alone or last.events[-1].stands_alone)

    def _open_sequel(self) -> Sequel | None:
        sequel = self._sequel
        if sequel is None or sequel.visibility is not self.audience.visibility:
            return None
        return None if any(r.follows == sequel.follows for r in self._reports) else sequel

    def _report(self, audience: Audience, event: Event, offer: Offer | None = None) -> Report:
        return Report(self.store.new_id(), self.root, self.campaign.now, audience, (event,), offer)
