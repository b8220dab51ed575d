"""Clubs: private groups whose members get every board to themselves."""

import asyncio
import contextlib
import hmac
import re
import secrets
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from samedeal.model.clubs import ClubRoom, StoredClub
from samedeal.play.days import Days
from samedeal.play.deals.choosing import check_offered, checked_game
from samedeal.play.players.blocklist import Blocklist
from samedeal.play.players.identity import Caller
from samedeal.play.players.names import clean_name, distinct_labels
from samedeal.settings import Settings
from samedeal.store import Store
from samedeal.turns import Turns
from samedeal.words import refusal
from samedeal_protocol import Code, Refused
from samedeal_protocol.resources import Club, ClubChange, ClubMember, ClubSummary, NewClub

_LONGEST_NAME = 40
_MOST_CLUBS = 20
_INVITE = re.compile(r"([0-9a-f]{24})([0-9a-f]{16})")


class Clubs:
    """Methods raise `Refused` if they cannot do as asked. An outsider learns nothing of a club."""

    def __init__(self, store: Store, blocklist: Blocklist, days: Days, settings: Settings) -> None:
        self._store = store
        self._blocklist = blocklist
        self._days = days
        self._settings = settings
        self._turns = Turns()

    async def create(self, caller: Caller, request: NewClub) -> Club:
        name, club_id = self._checked_name(request.name), caller.own_id("club", request.key)
        await self._note(caller, club_id)
        await self._store.clubs.create(
            StoredClub(club_id, name, caller.id, _secret(), (caller.id,))
        )
        await self._bring_dailies(caller)
        return await self.read(caller, club_id)

    async def read(self, caller: Caller, club_id: str) -> Club:
        return await self._shown(await self.as_member(caller, club_id))

    async def as_member(self, caller: Caller | None, club_id: str) -> StoredClub:
        club = await self._store.clubs.read(club_id)
        if club is None or caller is None or caller.id not in club.members:
            raise _not_yours()
        return club

    async def as_owner(self, caller: Caller, club_id: str) -> StoredClub:
        club = await self.as_member(caller, club_id)
        _check_owner(club, caller)
        return club

    async def of(self, caller: Caller) -> tuple[ClubSummary, ...]:
        return tuple(_summary(club, caller) for club in await self.joined_by(caller.id))

    async def games_of(self, caller: Caller | None) -> set[str]:
        """Those that any of a player's clubs has chosen."""
        clubs = await self.joined_by(caller.id) if caller else []
        return {game for club in clubs for game in club.games}

    def games_played_by(self, club: StoredClub) -> tuple[str, ...]:
        """Those that it has chosen and the site still offers, or else all that the site offers."""
        offered = self._settings.games
        return tuple(game for game in offered if game in club.games) or offered

    async def invited(self, caller: Caller | None, invite: str) -> ClubSummary:
        parts = _INVITE.fullmatch(invite)
        club = await self._store.clubs.read(parts[1]) if parts else None
        if club is None or not _opens(invite, club):
            raise _bad_link()
        return _summary(club, caller)

    async def join(self, caller: Caller, invite: str) -> Club:
        def joined(club: StoredClub) -> StoredClub:
            if not _opens(invite, club):
                raise _bad_link()
            if caller.id in club.members:
                return club
            if caller.id in club.removed:
                raise refusal(Code.FORBIDDEN, "removed_from_club")
            if len(club.members) >= (most := self._settings.max_club_size):
                raise refusal(Code.ROOM_FULL, "club_full", most=most)
            return replace(club, members=(*club.members, caller.id))

        club_id = (await self.invited(caller, invite)).id
        await self._note(caller, club_id)
        try:
            club = await self._change(club_id, joined)
        except Refused:
            # The note says when they joined, from which day their dailies count in the league.
            if not (await self.invited(caller, invite)).member:
                await self._store.clubs.forget(caller.id, club_id)
            raise
        await self._bring_dailies(caller)
        return await self._shown(club)

    async def change(self, caller: Caller, club_id: str, request: ClubChange) -> Club:
        name = None if request.name is None else self._checked_name(request.name)
        games = None if request.games is None else self._checked_games(request.games)

        def changed(club: StoredClub) -> StoredClub:
            _check_owner(club, caller)
            if request.owner is not None and request.owner not in club.members:
                raise refusal(Code.BAD_REQUEST, "new_owner_not_in_club")
            return replace(
                club,
                name=name or club.name,
                owner=request.owner or club.owner,
                games=club.games if games is None else games,
                league_days=request.league_days or club.league_days,
            )

        return await self._shown(await self._change(club_id, changed))

    async def replace_link(self, caller: Caller, club_id: str) -> Club:
        def relinked(club: StoredClub) -> StoredClub:
            _check_owner(club, caller)
            return replace(club, secret=_secret(), removed=())

        return await self._shown(await self._change(club_id, relinked))

    async def remove(self, caller: Caller, club_id: str, player_id: str) -> None:
        """The owner may remove anyone, and anyone themselves."""

        def removed(club: StoredClub) -> StoredClub:
            _check_owner(club, caller)
            if player_id not in club.members:
                raise refusal(Code.NOT_FOUND, "player_not_in_club")
            latest = (*club.removed, player_id)[-self._settings.max_club_size :]
            return replace(_without(club, player_id), removed=latest)

        await self.as_member(caller, club_id)
        leaving = player_id == caller.id
        await self._change(club_id, (lambda c: _without(c, player_id)) if leaving else removed)
        await self._store.clubs.forget(player_id, club_id)

    async def leave_all(self, player_id: str) -> None:
        for club_id in await self._store.clubs.noted(player_id):
            with contextlib.suppress(Refused):
                await self._change(club_id, lambda club: _without(club, player_id))
            await self._store.clubs.forget(player_id, club_id)

    async def joined_by(self, player_id: str) -> list[StoredClub]:
        noted = await self._store.clubs.noted(player_id)
        clubs = await asyncio.gather(*map(self._store.clubs.read, noted))
        return [club for club in clubs if club and player_id in club.members]

    async def move_to_room(self, read: StoredClub, room: ClubRoom) -> ClubRoom:
        """Returns the club's room, which is another if a second member was quicker."""
        moved = await self._change(
            read.id, lambda club: replace(club, room=room) if club.room == read.room else club
        )
        return moved.room or room

    def _checked_name(self, name: str) -> str:
        return self._blocklist.check(clean_name(name, _LONGEST_NAME))

    def _checked_games(self, chosen: Sequence[str]) -> tuple[str, ...]:
        for game in chosen:
            check_offered(checked_game(game), self._settings)
        return tuple(game for game in self._settings.games if game in chosen)

    async def _note(self, caller: Caller, club_id: str) -> None:
        joined = {club.id for club in await self.of(caller)}
        if len(joined - {club_id}) >= _MOST_CLUBS:
            raise refusal(Code.RATE_LIMITED, "too_many_clubs", most=_MOST_CLUBS)
        await self._store.players.keep(caller.id)
        await self._store.clubs.note(caller.id, club_id, member=club_id in joined)

    async def _bring_dailies(self, caller: Caller) -> None:
        """Lists a newcomer's results of the open days again, for the club's month and its post.

        Those are made due by a member's result, and there may be no other.
        """
        now_ms = await self._store.link.now_ms()
        days = self._days.open_at(now_ms)
        tables = (caller.daily_table(game, day) for game in self._settings.games for day in days)
        for game in await asyncio.gather(*map(self._store.tables.summary, tables)):
            if game and game.ended_ms is not None:
                await self._store.pending.schedule("table", game.spec.table, now_ms)

    async def _change(self, club_id: str, change: Callable[[StoredClub], StoredClub]) -> StoredClub:
        # In turn, or of all who read the club at once, only one would get to write it.
        async with self._turns.at(club_id):
            while club := await self._store.clubs.read(club_id):
                changed = change(club)
                if changed == club or await self._store.clubs.replace(changed):
                    return changed
        raise _not_yours()

    async def _shown(self, club: StoredClub) -> Club:
        people = await self._store.players.appearances(club.members)
        labels = distinct_labels({each: shown.name for each, shown in people.items()})
        members = tuple(
            ClubMember(each, name, labels[each], look) for each, (name, look) in people.items()
        )
        return Club(
            club.id,
            club.name,
            club.owner,
            club.id + club.secret,
            members,
            club.games,
            club.league_days,
        )


def _secret() -> str:
    return secrets.token_hex(8)


def _opens(invite: str, club: StoredClub) -> bool:
    return hmac.compare_digest(invite, club.id + club.secret)


def _summary(club: StoredClub, caller: Caller | None) -> ClubSummary:
    member = caller is not None and caller.id in club.members
    return ClubSummary(club.id, club.name, len(club.members), member)


def _without(club: StoredClub, player_id: str) -> StoredClub:
    """An owner who goes leaves the club to its longest-standing member."""
    members = tuple(each for each in club.members if each != player_id)
    owner = members[0] if members and club.owner == player_id else club.owner
    return replace(club, members=members, owner=owner)


def _check_owner(club: StoredClub, caller: Caller) -> None:
    if caller.id not in club.members:
        raise _not_yours()
    if club.owner != caller.id:
        raise refusal(Code.FORBIDDEN, "not_club_owner")


def _not_yours() -> Refused:
    return refusal(Code.NOT_FOUND, "no_such_club")


def _bad_link() -> Refused:
    return refusal(Code.NOT_FOUND, "bad_club_link")
