"""The checker's rules for clubs: their members, boards, leagues and posts.

Points are worked out from the tables and the register, with none of the server's rules.
"""

import itertools
from collections import defaultdict

from samedeal.engine.games import GAMES
from samedeal.words import english
from tests.faults.api import get
from tests.faults.chat import BUSY
from tests.faults.check_people import misnamed
from tests.faults.check_results import board_adds_up
from tests.faults.journal import Finding
from tests.faults.recount import Recount
from tests.faults.snapshot import ranked

_SECONDS_BETWEEN_TRIES = (60, 300, 1800, 7200)


async def clubs_add_up(site, snapshot, journal):
    findings, register, today = [], journal.register, journal.days[-1]
    for player in register.present if register.clubs else ():
        listed = {c["id"] for c in (await get(site, journal.tokens[player], "/clubs"))["clubs"]}
        if listed != {each for each, club in register.clubs.items() if player in club.members}:
            findings.append(Finding("clubs", f"{player} is told that they are in {listed}"))
    for club_id, club in register.clubs.items():
        token = journal.tokens[club.owner]
        members = (await get(site, token, f"/clubs/{club_id}"))["members"]
        served = sorted((each["id"], each["name"]) for each in members)
        if served != (joined := sorted((each, register.names[each]) for each in club.members)):
            findings.append(Finding("clubs", f"{club_id} has {served}, not {joined}"))
        for game in club.games:
            recount = Recount(snapshot, register, game, today)
            for name in ("daily", "month", "fastest", "rating"):
                board = (name, journal.days[-2], club_id)
                findings += await board_adds_up(site, token, recount, register, *board)
            findings += await _league(site, snapshot, journal, club_id, game)
    return findings


def posts(snapshot, journal):
    tries = defaultdict(list)
    for post in journal.posts:
        tries[post.club, post.day].append(post)
    for (club_id, day), made in tries.items():
        waits_s = itertools.chain(_SECONDS_BETWEEN_TRIES, itertools.repeat(float("inf")))
        for (one, then), wait_s in zip(itertools.pairwise(made), waits_s, strict=False):
            if one.answer != BUSY or then.at_s - one.at_s < wait_s:
                detail = f"again {then.at_s - one.at_s} s after the answer {one.answer}"
                yield Finding("posted once", f"{club_id} posted {day} {detail}")
    for day, (register, tried) in journal.closings.items():
        for club_id, club in register.clubs.items():
            boards = _boards(snapshot, register, club, day)
            if bool(boards) != (club_id in tried):
                yield Finding("posts", f"{club_id} had {len(boards)} boards to post for {day}")
            # A later try has the club as it is by then.
            if (made := tries.get((club_id, day))) and not _says(made[0].text, boards):
                yield Finding("posts", f"{club_id} posted {made[0].text!r}, not {boards}")


async def _league(site, snapshot, journal, club_id, game):
    """A month that is over goes by the register as it stood when its last day closed."""
    findings, token = [], journal.tokens[journal.register.clubs[club_id].owner]
    for month, its_days in itertools.groupby(journal.days, lambda day: f"{day:%Y-%m}"):
        days = list(its_days)
        final = days[-1] != journal.days[-1]
        register = journal.closings[days[-1]].register if final else journal.register
        league = await get(site, token, f"/clubs/{club_id}/league/{game}", month=month)
        served = [(r["rank"], r["player"]["id"], r["points"], r["played"]) for r in league["rows"]]
        counted = _month(snapshot, register, register.clubs[club_id], game, days)
        if (league["final"], served) != (final, counted):
            detail = f"{served}, final {league['final']}, not {counted}"
            findings.append(Finding("leagues", f"{club_id} in {game} {month} has {detail}"))
        findings += misnamed(league["rows"], journal.register, f"the league of {club_id}")
    return findings


def _month(snapshot, register, club, game, days):
    recount, won = Recount(snapshot, register, game, days[-1]), defaultdict(list)
    for day in days:
        joined = {player for player, since in club.members.items() if since <= day}
        rows = recount.board("daily", day, joined)
        for row in rows:
            won[row["player"]].append(1 + sum(other["rank"] > row["rank"] for other in rows))
    points = {p: sum(sorted(each, reverse=True)[: club.best_days]) for p, each in won.items()}
    ranks = ranked([-total for total in points.values()])
    return sorted((r, p, points[p], len(won[p])) for r, p in zip(ranks, points, strict=True))


def _boards(snapshot, register, club, day):
    """The words of each line, by the title of each game that a member played."""
    boards = {}
    for game in club.games:
        if rows := Recount(snapshot, register, game, day).board("daily", day, club.members):
            boards[english(f"game.{game}.names.title")] = [
                f"{row['rank']}. {_result(row, game)} {register.names[row['player']]}".split()
                for row in rows
            ]
    return boards


def _result(row, game):
    if row["time_ms"] is None:
        return f"{row['progress']}/{GAMES[game].goal}"
    seconds, tenths = divmod(row["time_ms"] // 100, 10)
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else f"{minutes}") + f":{seconds % 60:02}.{tenths}"


def _says(text, boards):
    """A board that would not fit is cut short, and says how many more it has."""
    _, *parts = text.strip("`\n").split("\n\n")
    posted = {title: lines for title, *lines in map(str.splitlines, parts)}
    for title, rows in boards.items():
        lines = [line.split() for line in posted.get(title, ())]
        shown = len(lines) - 1
        if lines not in (rows, [*rows[:shown], ["…", "and", str(len(rows) - shown), "more"]]):
            return False
    return posted.keys() == boards.keys()
