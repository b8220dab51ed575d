"""What a club's posts say."""

from collections.abc import Mapping, Sequence
from datetime import date

from samedeal.chat.shapes import MOST_UNITS, Post, units
from samedeal.engine.games import GAMES
from samedeal.model.clubs import StoredClub
from samedeal.model.webhooks import Webhook
from samedeal.words import clock_time, in_language
from samedeal_protocol.resources import Row

MOST_ROWS = 20


def trial_post(club: StoredClub, hook: Webhook) -> Post:
    summary = in_language(hook.language, "webhook_post.test")
    return Post(summary, f"{club.name}\n{summary}", _link(club, hook))


def results_post(
    club: StoredClub, hook: Webhook, day: date, boards: Mapping[str, tuple[int, Sequence[Row]]]
) -> Post:
    """Each game has its board's size and first rows. All are cut alike until the post fits."""
    summary = in_language(hook.language, "webhook_post.results", day=str(day))

    def body(most: int) -> str:
        parts = (
            _board(hook.language, game, total, rows[:most])
            for game, (total, rows) in boards.items()
        )
        return "\n\n".join([f"{club.name}\n{summary}", *parts])

    fitting = (text for text in map(body, range(MOST_ROWS, 0, -1)) if units(text) <= MOST_UNITS)
    return Post(summary, next(fitting, body(0)), _link(club, hook))


def _board(language: str, game: str, total: int, rows: Sequence[Row]) -> str:
    lines = [in_language(language, f"game.{game}.names.title")]
    for row in rows:
        won = row.time_ms is not None
        result = clock_time(row.time_ms or 0) if won else f"{row.progress}/{GAMES[game].goal}"
        # The name comes last, where one that is written right to left can reorder nothing.
        lines.append(f"{row.rank:>2}. {result:>7}  {row.label}")
    if total > len(rows):
        lines.append(in_language(language, "webhook_post.more", more=total - len(rows)))
    return "\n".join(lines)


def _link(club: StoredClub, hook: Webhook) -> str | None:
    return hook.site and f"{hook.site}/club/{club.id}"
