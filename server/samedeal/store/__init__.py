"""Everything that is kept, and the only code that talks to Redis."""

from dataclasses import dataclass
from typing import Self

from samedeal.store.accounts import InvitationStore
from samedeal.store.accounts.reports import ReportStore
from samedeal.store.challenges import ChallengeStore
from samedeal.store.clubs import ClubStore
from samedeal.store.dailies import DailyStore
from samedeal.store.deals import PoolStore
from samedeal.store.leaderboards import BoardStore
from samedeal.store.leagues import LeagueStore
from samedeal.store.live import NewsStore
from samedeal.store.matchmaking import MatchStore
from samedeal.store.news import InboxStore
from samedeal.store.packing import PackingStore
from samedeal.store.pending import PendingStore
from samedeal.store.players import PlayerStore
from samedeal.store.redis.link import RedisLink
from samedeal.store.results import CareerStore
from samedeal.store.rooms import RoomStore
from samedeal.store.statistics import OutcomeStore
from samedeal.store.status import StatusStore
from samedeal.store.tables import TableStore
from samedeal.store.tables.workers import WorkerStore
from samedeal.store.webhooks import WebhookStore


@dataclass(frozen=True, slots=True)
class Store:
    link: RedisLink
    players: PlayerStore
    tables: TableStore
    rooms: RoomStore
    pool: PoolStore
    news: NewsStore
    pending: PendingStore
    careers: CareerStore
    boards: BoardStore
    clubs: ClubStore
    challenges: ChallengeStore
    dailies: DailyStore
    invitation: InvitationStore
    matches: MatchStore
    workers: WorkerStore
    outcomes: OutcomeStore
    inbox: InboxStore
    leagues: LeagueStore
    webhooks: WebhookStore
    packing: PackingStore
    reports: ReportStore
    status: StatusStore

    @classmethod
    def over(cls, link: RedisLink, keep_ms: int) -> Self:
        """`keep_ms` is how long idle rooms, unfinished solo games and unused players are kept."""
        return cls(
            link,
            PlayerStore(link, keep_ms),
            TableStore(link, keep_ms),
            RoomStore(link, keep_ms),
            PoolStore(link),
            NewsStore(link),
            PendingStore(link),
            CareerStore(link),
            BoardStore(link),
            ClubStore(link),
            ChallengeStore(link),
            DailyStore(link),
            InvitationStore(link),
            MatchStore(link),
            WorkerStore(link),
            OutcomeStore(link),
            InboxStore(link, keep_ms),
            LeagueStore(link),
            WebhookStore(link),
            PackingStore(link),
            ReportStore(link),
            StatusStore(link),
        )
