"""Who follows which events. A feature that reacts to results adds its subscriber here."""

from samedeal.play.accounts.cleanup import Cleanup
from samedeal.play.leagues.service import Leagues
from samedeal.play.packing.service import Packing
from samedeal.play.pending.company import Company
from samedeal.play.pending.runner import Subscriber
from samedeal.play.results.counting import Counting
from samedeal.play.webhooks.service import Webhooks


def subscribers(
    counting: Counting,
    cleanup: Cleanup,
    company: Company,
    leagues: Leagues,
    webhooks: Webhooks,
    packing: Packing,
) -> list[Subscriber]:
    return [
        Subscriber("careers", {"table": counting.follow_table}, at_once=32),
        Subscriber("ratings", {"race": lambda race: counting.count_race(_id_in(race))}),
        # One subscriber for all, so that a rename cannot overtake a deletion and undo it.
        Subscriber(
            "accounts",
            {
                "player": cleanup.follow_up,
                "name": cleanup.follow_name,
                "orphan": cleanup.follow_orphan,
            },
            at_once=16,
            frees_memory=True,
        ),
        Subscriber("company", {"table": company.follow_table}, at_once=32),
        Subscriber("leagues", {"month": leagues.close_month}),
        Subscriber("webhooks", {"post": webhooks.post_day}, at_once=16),
        Subscriber(
            "packing",
            {"table": packing.pack_table, "race": lambda race: packing.pack_race(_id_in(race))},
            at_once=8,
            frees_memory=True,
        ),
    ]


def _id_in(race: str) -> str:
    return race.partition(":")[2]
