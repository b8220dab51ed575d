"""``samedeal admin``: the host's commands. They work whether or not the site is running."""

import inspect
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from samedeal.cli.failure import fail
from samedeal.cli.flags import (
    DataDir,
    NoDownload,
    PublicUrl,
    RedisUrl,
    flag,
    invitation_path,
    read_origin,
)
from samedeal.cli.offline import listings
from samedeal.settings import Settings

if TYPE_CHECKING:
    from samedeal.play.services import Play

admin = typer.Typer(
    help="Look after the site, its players and their results.", no_args_is_help=True
)

Who = Annotated[str, typer.Argument(help="A player's id, or a name that only one player has.")]

_LOCAL_ORIGIN = "http://127.0.0.1:8080"


def _command(act: Callable[..., Awaitable[str]]) -> Callable[..., Awaitable[str]]:
    """Makes a command of `act`, with the flags that find the store in place of its `play`."""

    def run(
        data_dir: DataDir = None,
        redis_url: RedisUrl = None,
        no_download: NoDownload = False,
        **own: Any,  # noqa: ANN401
    ) -> None:
        # The file commands should not wait for the store to be imported.
        from samedeal.cli.offline.admin_action import run_admin_action
        from samedeal.cli.offline.store_access import StoreAddress

        run_admin_action(
            StoreAddress(data_dir, redis_url, not no_download), lambda play: act(play, **own)
        )

    _, *own_flags = inspect.signature(act).parameters.values()
    *store_flags, _ = inspect.signature(run).parameters.values()
    vars(run)["__signature__"] = inspect.Signature([*own_flags, *store_flags])
    admin.command(act.__name__.replace("_", "-"), help=act.__doc__)(run)
    return act


@_command
async def status(play: "Play") -> str:
    """Show who is online, the rooms, today's games, Redis's memory and pending work."""
    return listings.status_lines(await play.overview.status())


@_command
async def rooms(play: "Play") -> str:
    """List the rooms that have members, the busiest first."""
    return listings.room_lines(await play.overview.rooms())


@_command
async def clubs(play: "Play") -> str:
    """List the clubs, the largest first."""
    return listings.club_lines(await play.overview.clubs())


@_command
async def reports(
    play: "Play",
    dismiss: Annotated[
        str | None, typer.Option("--dismiss", metavar="WHO", help="Drop a player's, or all.")
    ] = None,
) -> str:
    """List the players whose names others have reported. A rename or a ban settles theirs."""
    if dismiss is not None:
        listed = [each.player for each in await play.reports.read()]
        if dismiss != "all":
            listed = [dismiss if dismiss in listed else (await play.moderation.player(dismiss)).id]
        await play.reports.dismiss(*listed)
    return listings.report_lines(await play.reports.read())


@_command
async def players(
    play: "Play", text: Annotated[str, typer.Argument(help="Part of a name.")] = ""
) -> str:
    """List players, with their ids and the days they came."""
    lines = [
        f"{player.id}  {datetime.fromtimestamp(player.created_ms / 1000, UTC):%Y-%m-%d}  "
        f"{player.barred or ('locked' if player.name_locked else ''):6}  {player.name}"
        for player in await play.moderation.search(text)
    ]
    return "\n".join(lines) or "Nobody was found."


@_command
async def rename(
    play: "Play",
    who: Who,
    name: str,
    max_name_length: Annotated[
        int, flag("max-name-length", "The site's limit, in visible characters.", min=1)
    ] = Settings().max_name_length,
) -> str:
    """Give a player another name, in their past races too, and lock it."""
    player = await play.moderation.player(who)
    name = await play.moderation.rename(player, name, max_name_length)
    return f"{player.name!r} is now {name!r}. To let them choose: samedeal admin unlock {player.id}"


@_command
async def unlock(play: "Play", who: Who) -> str:
    """Let a player whom you renamed choose their own name again."""
    player = await play.moderation.player(who)
    await play.moderation.unlock_name(player)
    return f"{player.name!r} may change their name."


@_command
async def ban(play: "Play", who: Who) -> str:
    """Sign a player out, and take them off the boards and out of their rooms and clubs."""
    player = await play.moderation.player(who)
    await play.moderation.bar(player, "banned")
    return f"{player.name!r} is banned. To undo it: samedeal admin unban {player.id}"


@_command
async def unban(play: "Play", who: Who) -> str:
    """Let a banned player back in, and back on the boards."""
    player = await play.moderation.player(who)
    await play.moderation.bar(player, None)
    return f"{player.name!r} may play again."


@_command
async def delete(
    play: "Play",
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", help="It cannot be undone.")] = False,
) -> str:
    """Delete a player's name, games and places on boards, as they could themselves."""
    player = await play.moderation.player(who)
    if not yes:
        fail(f"This would delete {player.name!r} for good. Add --yes to go ahead.")
    await play.moderation.bar(player, "erased")
    return f"{player.name!r} is deleted."


@_command
async def remove_result(
    play: "Play", table: Annotated[str, typer.Argument(help="Its id, or its replay's link.")]
) -> str:
    """Take a game off every board, for good. A daily attempt stays used."""
    game = await play.moderation.remove_result(re.sub(r"^.*/(replay|t)/", "", table.strip()))
    return f"That {game.spec.kind} game of {game.spec.game} ({game.status}) no longer counts."


@_command
async def recovery_link(play: "Play", who: Who, public_url: PublicUrl = None) -> str:
    """Make a link that signs a player in. It works once, within a day."""
    site = _origin(public_url)
    code = (await play.moderation.rescue(await play.moderation.player(who))).code
    return f"{site}/link#{code}"


@_command
async def invitation(
    play: "Play",
    replace: Annotated[bool, typer.Option("--replace", help="Cancel the old one.")] = False,
    public_url: PublicUrl = None,
) -> str:
    """Print the link that admits people to an invite-only site."""
    return _origin(public_url) + invitation_path(await play.admission.invitation(replace=replace))


def _origin(public_url: str | None) -> str:
    return read_origin(public_url) if public_url else _LOCAL_ORIGIN
